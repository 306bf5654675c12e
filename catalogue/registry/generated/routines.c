/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#include "../registry.h"

#define COUNTED(array) array, sizeof(array) / sizeof *(array)

static const call_value values_vec_zero[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};

static const call_value values_vec_set[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"y", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"z", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"w", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_set_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"x", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"y", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"z", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"w", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_set_binary_constant[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"bit0", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"bit1", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"bit2", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"bit3", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_replicate[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_replicate_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_replicate_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"x", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_replicate_int_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"x", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_splat_constant_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"n", {"int32_t", sizeof(int32_t), sizeof(int32_t), false}, 1, false, ""},
};

static const call_value values_vec_true_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};

static const call_value values_vec_false_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};

static const call_value values_vec_splat_one[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};

static const call_value values_vec_splat_infinity[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};

static const call_value values_vec_splat_qnan[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};

static const call_value values_vec_splat_epsilon[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};

static const call_value values_vec_splat_sign_mask[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};

static const call_value values_vec_splat_x[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_splat_y[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_splat_z[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_splat_w[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_x[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_y[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_z[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_w[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_by_index[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"index", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};

static const call_value values_vec_set_x[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_set_y[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"y", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_set_z[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"z", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_set_w[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"w", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_set_by_index[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"value", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"index", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};

static const call_value values_vec_set_x_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_set_y_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"y", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_set_z_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"z", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_set_w_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"w", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_set_by_index_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"value", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"index", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_x[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"x", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_y[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"y", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_z[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"z", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_w[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"w", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_by_index[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"value", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"index", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_x_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"x", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_y_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"y", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_z_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"z", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_w_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"w", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_set_int_by_index_ptr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"value", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"index", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};

static const call_value values_vec_get_x_ptr[] = {
    {"x", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_y_ptr[] = {
    {"y", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_z_ptr[] = {
    {"z", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_w_ptr[] = {
    {"w", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_by_index_ptr[] = {
    {"value", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"index", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};

static const call_value values_vec_get_int_x[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_int_y[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_int_z[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_int_w[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_int_by_index[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"index", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};

static const call_value values_vec_get_int_x_ptr[] = {
    {"x", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_int_y_ptr[] = {
    {"y", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_int_z_ptr[] = {
    {"z", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_int_w_ptr[] = {
    {"w", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_get_int_by_index_ptr[] = {
    {"value", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"index", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};

static const call_value values_vec_swizzle[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"i0", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"i1", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"i2", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"i3", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_permute[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"i0", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"i1", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"i2", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"i3", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_merge_xy[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_merge_zw[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_vec_shift_left[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"count", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_rotate_left[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"count", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_rotate_right[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"count", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_insert[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"count", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"pick0", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"pick1", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"pick2", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"pick3", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_mat_translation[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"y", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"z", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_mat_translation(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_translation(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static const call_value values_mat_translation_from_vector[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_translation_from_vector(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_translation_from_vector(*(vm_vec *)v[1]);
}

static const call_value values_mat_scaling[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"y", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"z", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_mat_scaling(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_scaling(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static const call_value values_mat_scaling_from_vector[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"scale", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_scaling_from_vector(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_scaling_from_vector(*(vm_vec *)v[1]);
}

static const call_value values_mat_compose[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"translation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"rotation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"scale", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.5..2"},
};
static void call_mat_compose(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_compose(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_mat_compose_sheared[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"translation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"rotation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"scale", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.5..2"},
    {"shear", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_mat_compose_sheared(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_compose_sheared(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static const call_value values_mat_affine_transformation[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"scale", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.5..2"},
    {"pivot", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_affine_transformation(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_affine_transformation(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_mat_affine_transformation_2d[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"scale", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.5..2"},
    {"pivot", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"angle", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_affine_transformation_2d(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_affine_transformation_2d(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_mat_transformation[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"scale_origin", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"scale_q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"scale", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.5..2"},
    {"pivot", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_transformation(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_transformation(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], *(vm_vec *)v[6]);
}

static const call_value values_mat_transformation_2d[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"scale_origin", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"scale_angle", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"scale", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.5..2"},
    {"pivot", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"angle", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_transformation_2d(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_transformation_2d(*(vm_vec *)v[1], *(float *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(float *)v[5], *(vm_vec *)v[6]);
}

static const call_value values_mat_reflect[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "plane"},
};
static void call_mat_reflect(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_reflect(*(vm_vec *)v[1]);
}

static const call_value values_mat_shadow[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "plane"},
    {"light", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_shadow(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_shadow(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_mat_decompose[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"scale", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
};
static void call_mat_decompose(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->mat_decompose((vm_vec *)v[1], (vm_vec *)v[2], (vm_vec *)v[3], (vm_mat *)v[4]);
}

static const call_value values_mat_decompose_sheared[] = {
    {"scale", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"shear", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_decompose_sheared(const vm_table *table, void *const *v)
{
    table->mat_decompose_sheared((vm_vec *)v[0], (vm_vec *)v[1], (vm_vec *)v[2], (vm_vec *)v[3], (vm_mat *)v[4]);
}

static const call_value values_vec_add[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_add(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_add(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_subtract[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_subtract(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_subtract(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_multiply[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_multiply(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_multiply(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_divide[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_divide(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_divide(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_multiply_add[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"c", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_multiply_add(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_multiply_add(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_negative_multiply_subtract[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"c", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_negative_multiply_subtract(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_negative_multiply_subtract(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_negate[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_negate(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_negate(*(vm_vec *)v[1]);
}

static const call_value values_vec_abs[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_abs(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_abs(*(vm_vec *)v[1]);
}

static const call_value values_vec_min[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_min(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_min(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_max[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_max(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_max(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_scale[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"s", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_vec_scale(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_scale(*(vm_vec *)v[1], *(float *)v[2]);
}

static const call_value values_vec_clamp[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"low", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-3..0"},
    {"high", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..3"},
};
static void call_vec_clamp(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_clamp(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_saturate[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..2"},
};
static void call_vec_saturate(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_saturate(*(vm_vec *)v[1]);
}

static const call_value values_vec_copysign[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"magnitude", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"sign", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_copysign(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_copysign(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_sign[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_sign(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_sign(*(vm_vec *)v[1]);
}

static const call_value values_vec_fract[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_fract(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_fract(*(vm_vec *)v[1]);
}

static const call_value values_vec_and_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_and_int(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_and_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_and_c_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_and_c_int(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_and_c_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_or_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_or_int(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_or_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_xor_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_xor_int(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_xor_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_nor_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_nor_int(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_nor_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_select[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"mask", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_select(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_select(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_select_control[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"pick0", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"pick1", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"pick2", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
    {"pick3", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_vec_lerp_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"t", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_lerp_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_lerp_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_lerp[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"t", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
};
static void call_vec_lerp(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_lerp(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static const call_value values_vec_hermite_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"t", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_hermite_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_hermite_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static const call_value values_vec_hermite[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"t", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
};
static void call_vec_hermite(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_hermite(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(float *)v[5]);
}

static const call_value values_vec_catmull_rom_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"t", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_catmull_rom_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_catmull_rom_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static const call_value values_vec_catmull_rom[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"t", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
};
static void call_vec_catmull_rom(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_catmull_rom(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(float *)v[5]);
}

static const call_value values_vec_barycentric_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"f", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"g", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_barycentric_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_barycentric_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static const call_value values_vec_barycentric[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"f", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
    {"g", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
};
static void call_vec_barycentric(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_barycentric(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(float *)v[4],
        *(float *)v[5]);
}

static const call_value values_vec_step[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"edge", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_step(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_step(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_smoothstep[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"low", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-3..-1"},
    {"high", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..3"},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_smoothstep(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_smoothstep(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_mat_look_to[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"eye", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"forward", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"up", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_look_to(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_look_to(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(uint32_t *)v[4]);
}

static const call_value values_mat_look_to_lh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"eye", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"forward", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"up", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_look_to_lh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_look_to_lh(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_mat_look_to_rh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"eye", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"forward", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"up", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_look_to_rh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_look_to_rh(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_mat_try_look_to[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"out", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"eye", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"forward", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"up", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_try_look_to(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->mat_try_look_to((vm_mat *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(uint32_t *)v[5]);
}

static const call_value values_mat_look_at[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"eye", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"target", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"up", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_look_at(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_look_at(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(uint32_t *)v[4]);
}

static const call_value values_mat_look_at_lh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"eye", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"target", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"up", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_look_at_lh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_look_at_lh(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_mat_look_at_rh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"eye", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"target", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"up", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_look_at_rh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_look_at_rh(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_mat_try_look_at[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"out", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"eye", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"target", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"up", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_try_look_at(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->mat_try_look_at((vm_mat *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(uint32_t *)v[5]);
}

static const call_value values_mat_perspective[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_perspective(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_perspective(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(uint32_t *)v[5]);
}

static const call_value values_mat_perspective_lh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_perspective_lh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_perspective_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static const call_value values_mat_perspective_rh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_perspective_rh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_perspective_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static const call_value values_mat_perspective_fov[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"fov_y", {"float", sizeof(float), 4, true}, 1, false, "0.3..2.5"},
    {"aspect", {"float", sizeof(float), 4, true}, 1, false, "0.5..2.5"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_perspective_fov(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_perspective_fov(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(uint32_t *)v[5]);
}

static const call_value values_mat_perspective_fov_lh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"fov_y", {"float", sizeof(float), 4, true}, 1, false, "0.3..2.5"},
    {"aspect", {"float", sizeof(float), 4, true}, 1, false, "0.5..2.5"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_perspective_fov_lh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_perspective_fov_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static const call_value values_mat_perspective_fov_rh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"fov_y", {"float", sizeof(float), 4, true}, 1, false, "0.3..2.5"},
    {"aspect", {"float", sizeof(float), 4, true}, 1, false, "0.5..2.5"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_perspective_fov_rh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_perspective_fov_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static const call_value values_mat_perspective_off_center[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"left", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"right", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"bottom", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"top", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_perspective_off_center(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_perspective_off_center(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(uint32_t *)v[7]);
}

static const call_value values_mat_perspective_off_center_lh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"left", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"right", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"bottom", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"top", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_perspective_off_center_lh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_perspective_off_center_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3],
        *(float *)v[4], *(float *)v[5], *(float *)v[6]);
}

static const call_value values_mat_perspective_off_center_rh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"left", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"right", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"bottom", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"top", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_perspective_off_center_rh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_perspective_off_center_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3],
        *(float *)v[4], *(float *)v[5], *(float *)v[6]);
}

static const call_value values_mat_orthographic[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_orthographic(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_orthographic(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(uint32_t *)v[5]);
}

static const call_value values_mat_orthographic_lh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_orthographic_lh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_orthographic_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static const call_value values_mat_orthographic_rh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_orthographic_rh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_orthographic_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static const call_value values_mat_orthographic_off_center[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"left", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"right", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"bottom", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"top", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_orthographic_off_center(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_orthographic_off_center(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(uint32_t *)v[7]);
}

static const call_value values_mat_orthographic_off_center_lh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"left", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"right", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"bottom", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"top", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_orthographic_off_center_lh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_orthographic_off_center_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3],
        *(float *)v[4], *(float *)v[5], *(float *)v[6]);
}

static const call_value values_mat_orthographic_off_center_rh[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"left", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"right", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"bottom", {"float", sizeof(float), 4, true}, 1, false, "-4..-1"},
    {"top", {"float", sizeof(float), 4, true}, 1, false, "1..4"},
    {"near_z", {"float", sizeof(float), 4, true}, 1, false, "0.1..1"},
    {"far_z", {"float", sizeof(float), 4, true}, 1, false, "10..1000"},
};
static void call_mat_orthographic_off_center_rh(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_orthographic_off_center_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3],
        *(float *)v[4], *(float *)v[5], *(float *)v[6]);
}

static const call_value values_vec3_project_clip[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"y", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..9"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..9"},
    {"min_z", {"float", sizeof(float), 4, true}, 1, false, "0..0.1"},
    {"max_z", {"float", sizeof(float), 4, true}, 1, false, "0.9..1"},
    {"projection", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
    {"view", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "rigid"},
    {"world", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_vec3_project_clip(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_project_clip(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(float *)v[7], (vm_mat *)v[8], (vm_mat *)v[9], (vm_mat *)v[10],
        *(uint32_t *)v[11]);
}

static const call_value values_vec3_unproject_clip[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"y", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..9"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..9"},
    {"min_z", {"float", sizeof(float), 4, true}, 1, false, "0..0.1"},
    {"max_z", {"float", sizeof(float), 4, true}, 1, false, "0.9..1"},
    {"projection", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
    {"view", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "rigid"},
    {"world", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_vec3_unproject_clip(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_unproject_clip(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(float *)v[7], (vm_mat *)v[8], (vm_mat *)v[9], (vm_mat *)v[10],
        *(uint32_t *)v[11]);
}

static const call_value values_sphere_contains_point[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"point", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_sphere_contains_point(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->sphere_contains_point((vm_sphere *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_sphere_contains_triangle[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_sphere_contains_triangle(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->sphere_contains_triangle((vm_sphere *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_sphere_contains_sphere[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"other", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_sphere_contains_sphere(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->sphere_contains_sphere((vm_sphere *)v[1], (vm_sphere *)v[2]);
}

static const call_value values_sphere_contains_box[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_sphere_contains_box(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->sphere_contains_box((vm_sphere *)v[1], (vm_box *)v[2]);
}

static const call_value values_sphere_contains_obox[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
};
static void call_sphere_contains_obox(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->sphere_contains_obox((vm_sphere *)v[1], (vm_obox *)v[2]);
}

static const call_value values_sphere_contains_frustum[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
};
static void call_sphere_contains_frustum(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->sphere_contains_frustum((vm_sphere *)v[1], (vm_frustum *)v[2]);
}

static const call_value values_box_contains_point[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"point", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_box_contains_point(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->box_contains_point((vm_box *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_box_contains_triangle[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_box_contains_triangle(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->box_contains_triangle((vm_box *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_box_contains_sphere[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_box_contains_sphere(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->box_contains_sphere((vm_box *)v[1], (vm_sphere *)v[2]);
}

static const call_value values_box_contains_box[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"other", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_box_contains_box(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->box_contains_box((vm_box *)v[1], (vm_box *)v[2]);
}

static const call_value values_box_contains_obox[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
};
static void call_box_contains_obox(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->box_contains_obox((vm_box *)v[1], (vm_obox *)v[2]);
}

static const call_value values_box_contains_frustum[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
};
static void call_box_contains_frustum(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->box_contains_frustum((vm_box *)v[1], (vm_frustum *)v[2]);
}

static const call_value values_obox_contains_point[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"point", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_obox_contains_point(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->obox_contains_point((vm_obox *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_obox_contains_triangle[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_obox_contains_triangle(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->obox_contains_triangle((vm_obox *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_obox_contains_sphere[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_obox_contains_sphere(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->obox_contains_sphere((vm_obox *)v[1], (vm_sphere *)v[2]);
}

static const call_value values_obox_contains_box[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_obox_contains_box(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->obox_contains_box((vm_obox *)v[1], (vm_box *)v[2]);
}

static const call_value values_obox_contains_obox[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"other", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
};
static void call_obox_contains_obox(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->obox_contains_obox((vm_obox *)v[1], (vm_obox *)v[2]);
}

static const call_value values_obox_contains_frustum[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
};
static void call_obox_contains_frustum(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->obox_contains_frustum((vm_obox *)v[1], (vm_frustum *)v[2]);
}

static const call_value values_frustum_contains_point[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"point", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_frustum_contains_point(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->frustum_contains_point((vm_frustum *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_frustum_contains_triangle[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_frustum_contains_triangle(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->frustum_contains_triangle((vm_frustum *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_frustum_contains_sphere[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_frustum_contains_sphere(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->frustum_contains_sphere((vm_frustum *)v[1], (vm_sphere *)v[2]);
}

static const call_value values_frustum_contains_box[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_frustum_contains_box(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->frustum_contains_box((vm_frustum *)v[1], (vm_box *)v[2]);
}

static const call_value values_frustum_contains_obox[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
};
static void call_frustum_contains_obox(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->frustum_contains_obox((vm_frustum *)v[1], (vm_obox *)v[2]);
}

static const call_value values_frustum_contains_frustum[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"other", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
};
static void call_frustum_contains_frustum(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->frustum_contains_frustum((vm_frustum *)v[1], (vm_frustum *)v[2]);
}

static const call_value values_sphere_intersects_triangle[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_sphere_intersects_triangle(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->sphere_intersects_triangle((vm_sphere *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_sphere_intersects_sphere[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"other", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_sphere_intersects_sphere(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->sphere_intersects_sphere((vm_sphere *)v[1], (vm_sphere *)v[2]);
}

static const call_value values_sphere_intersects_box[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_sphere_intersects_box(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->sphere_intersects_box((vm_sphere *)v[1], (vm_box *)v[2]);
}

static const call_value values_sphere_intersects_obox[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
};
static void call_sphere_intersects_obox(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->sphere_intersects_obox((vm_sphere *)v[1], (vm_obox *)v[2]);
}

static const call_value values_sphere_intersects_frustum[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
};
static void call_sphere_intersects_frustum(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->sphere_intersects_frustum((vm_sphere *)v[1], (vm_frustum *)v[2]);
}

static const call_value values_box_intersects_triangle[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_box_intersects_triangle(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->box_intersects_triangle((vm_box *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static const call_value values_box_intersects_sphere[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_box_intersects_sphere(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->box_intersects_sphere((vm_box *)v[1], (vm_sphere *)v[2]);
}

static const call_value values_box_intersects_box[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"other", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_box_intersects_box(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->box_intersects_box((vm_box *)v[1], (vm_box *)v[2]);
}

static const call_value values_box_intersects_obox[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
};
static void call_box_intersects_obox(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->box_intersects_obox((vm_box *)v[1], (vm_obox *)v[2]);
}

static const call_value values_box_intersects_frustum[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
};
static void call_box_intersects_frustum(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->box_intersects_frustum((vm_box *)v[1], (vm_frustum *)v[2]);
}

static const call_value values_obox_intersects_triangle[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_obox_intersects_triangle(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->obox_intersects_triangle((vm_obox *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static const call_value values_obox_intersects_sphere[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_obox_intersects_sphere(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->obox_intersects_sphere((vm_obox *)v[1], (vm_sphere *)v[2]);
}

static const call_value values_obox_intersects_box[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_obox_intersects_box(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->obox_intersects_box((vm_obox *)v[1], (vm_box *)v[2]);
}

static const call_value values_obox_intersects_obox[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"other", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
};
static void call_obox_intersects_obox(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->obox_intersects_obox((vm_obox *)v[1], (vm_obox *)v[2]);
}

static const call_value values_obox_intersects_frustum[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
};
static void call_obox_intersects_frustum(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->obox_intersects_frustum((vm_obox *)v[1], (vm_frustum *)v[2]);
}

static const call_value values_frustum_intersects_triangle[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_frustum_intersects_triangle(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->frustum_intersects_triangle((vm_frustum *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_frustum_intersects_sphere[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_frustum_intersects_sphere(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->frustum_intersects_sphere((vm_frustum *)v[1], (vm_sphere *)v[2]);
}

static const call_value values_frustum_intersects_box[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_frustum_intersects_box(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->frustum_intersects_box((vm_frustum *)v[1], (vm_box *)v[2]);
}

static const call_value values_frustum_intersects_obox[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
};
static void call_frustum_intersects_obox(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->frustum_intersects_obox((vm_frustum *)v[1], (vm_obox *)v[2]);
}

static const call_value values_frustum_intersects_frustum[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"other", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
};
static void call_frustum_intersects_frustum(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->frustum_intersects_frustum((vm_frustum *)v[1], (vm_frustum *)v[2]);
}

static const call_value values_triangle_intersects_triangle[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"w0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"w1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"w2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_triangle_intersects_triangle(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->triangle_intersects_triangle(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4], *(vm_vec *)v[5], *(vm_vec *)v[6]);
}

static const call_value values_sphere_intersects_plane[] = {
    {"return", {"vm_plane_side", sizeof(vm_plane_side), sizeof(vm_plane_side), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_sphere_intersects_plane(const vm_table *table, void *const *v)
{
    *(vm_plane_side *)v[0] = table->sphere_intersects_plane((vm_sphere *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_box_intersects_plane[] = {
    {"return", {"vm_plane_side", sizeof(vm_plane_side), sizeof(vm_plane_side), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_box_intersects_plane(const vm_table *table, void *const *v)
{
    *(vm_plane_side *)v[0] = table->box_intersects_plane((vm_box *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_obox_intersects_plane[] = {
    {"return", {"vm_plane_side", sizeof(vm_plane_side), sizeof(vm_plane_side), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_obox_intersects_plane(const vm_table *table, void *const *v)
{
    *(vm_plane_side *)v[0] = table->obox_intersects_plane((vm_obox *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_frustum_intersects_plane[] = {
    {"return", {"vm_plane_side", sizeof(vm_plane_side), sizeof(vm_plane_side), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_frustum_intersects_plane(const vm_table *table, void *const *v)
{
    *(vm_plane_side *)v[0] = table->frustum_intersects_plane((vm_frustum *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_triangle_intersects_plane[] = {
    {"return", {"vm_plane_side", sizeof(vm_plane_side), sizeof(vm_plane_side), false}, 1, true, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_triangle_intersects_plane(const vm_table *table, void *const *v)
{
    *(vm_plane_side *)v[0] = table->triangle_intersects_plane(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_sphere_contained_by[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"plane0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane4", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane5", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_sphere_contained_by(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->sphere_contained_by((vm_sphere *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4], *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7]);
}

static const call_value values_box_contained_by[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"plane0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane4", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane5", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_box_contained_by(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->box_contained_by((vm_box *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7]);
}

static const call_value values_obox_contained_by[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"plane0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane4", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane5", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_obox_contained_by(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->obox_contained_by((vm_obox *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4], *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7]);
}

static const call_value values_frustum_contained_by[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"plane0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane4", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane5", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_frustum_contained_by(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->frustum_contained_by((vm_frustum *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4], *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7]);
}

static const call_value values_triangle_contained_by[] = {
    {"return", {"vm_containment", sizeof(vm_containment), sizeof(vm_containment), false}, 1, true, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane4", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"plane5", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_triangle_contained_by(const vm_table *table, void *const *v)
{
    *(vm_containment *)v[0] = table->triangle_contained_by(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4], *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7], *(vm_vec *)v[8], *(vm_vec *)v[9]);
}

static const call_value values_sphere_intersects_ray[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"origin", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"direction", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"distance", {"float", sizeof(float), 4, true}, 1, true, ""},
};
static void call_sphere_intersects_ray(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->sphere_intersects_ray((vm_sphere *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], (float *)v[4]);
}

static const call_value values_box_intersects_ray[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"origin", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"direction", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"distance", {"float", sizeof(float), 4, true}, 1, true, ""},
};
static void call_box_intersects_ray(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->box_intersects_ray((vm_box *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], (float *)v[4]);
}

static const call_value values_obox_intersects_ray[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"origin", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"direction", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"distance", {"float", sizeof(float), 4, true}, 1, true, ""},
};
static void call_obox_intersects_ray(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->obox_intersects_ray((vm_obox *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], (float *)v[4]);
}

static const call_value values_frustum_intersects_ray[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"origin", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"direction", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"distance", {"float", sizeof(float), 4, true}, 1, true, ""},
};
static void call_frustum_intersects_ray(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->frustum_intersects_ray((vm_frustum *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], (float *)v[4]);
}

static const call_value values_triangle_intersects_ray[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"origin", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"direction", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"v2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"distance", {"float", sizeof(float), 4, true}, 1, true, ""},
};
static void call_triangle_intersects_ray(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->triangle_intersects_ray(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], (float *)v[6]);
}

static const call_value values_sphere_transform[] = {
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
};
static void call_sphere_transform(const vm_table *table, void *const *v)
{
    table->sphere_transform((vm_sphere *)v[0], (vm_sphere *)v[1], (vm_mat *)v[2]);
}

static const call_value values_box_transform[] = {
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"out", {"vm_box", sizeof(vm_box), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
};
static void call_box_transform(const vm_table *table, void *const *v)
{
    table->box_transform((vm_box *)v[0], (vm_box *)v[1], (vm_mat *)v[2]);
}

static const call_value values_obox_transform[] = {
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"out", {"vm_obox", sizeof(vm_obox), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
};
static void call_obox_transform(const vm_table *table, void *const *v)
{
    table->obox_transform((vm_obox *)v[0], (vm_obox *)v[1], (vm_mat *)v[2]);
}

static const call_value values_frustum_transform[] = {
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"out", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_frustum_transform(const vm_table *table, void *const *v)
{
    table->frustum_transform((vm_frustum *)v[0], (vm_frustum *)v[1], (vm_mat *)v[2]);
}

static const call_value values_sphere_transform_srt[] = {
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, true, ""},
    {"scale", {"float", sizeof(float), 4, true}, 1, false, "0.5..2"},
    {"rotation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_sphere_transform_srt(const vm_table *table, void *const *v)
{
    table->sphere_transform_srt((vm_sphere *)v[0], (vm_sphere *)v[1], *(float *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static const call_value values_box_transform_srt[] = {
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"out", {"vm_box", sizeof(vm_box), 4, true}, 1, true, ""},
    {"scale", {"float", sizeof(float), 4, true}, 1, false, "0.5..2"},
    {"rotation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_box_transform_srt(const vm_table *table, void *const *v)
{
    table->box_transform_srt((vm_box *)v[0], (vm_box *)v[1], *(float *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static const call_value values_obox_transform_srt[] = {
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"out", {"vm_obox", sizeof(vm_obox), 4, true}, 1, true, ""},
    {"scale", {"float", sizeof(float), 4, true}, 1, false, "0.5..2"},
    {"rotation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_obox_transform_srt(const vm_table *table, void *const *v)
{
    table->obox_transform_srt((vm_obox *)v[0], (vm_obox *)v[1], *(float *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static const call_value values_frustum_transform_srt[] = {
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"out", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, true, ""},
    {"scale", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"rotation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"offset", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_frustum_transform_srt(const vm_table *table, void *const *v)
{
    table->frustum_transform_srt((vm_frustum *)v[0], (vm_frustum *)v[1], *(float *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static const call_value values_sphere_create_merged[] = {
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, true, ""},
    {"a", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"b", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_sphere_create_merged(const vm_table *table, void *const *v)
{
    table->sphere_create_merged((vm_sphere *)v[0], (vm_sphere *)v[1], (vm_sphere *)v[2]);
}

static const call_value values_sphere_create_from_box[] = {
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_sphere_create_from_box(const vm_table *table, void *const *v)
{
    table->sphere_create_from_box((vm_sphere *)v[0], (vm_box *)v[1]);
}

static const call_value values_sphere_create_from_obox[] = {
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, true, ""},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
};
static void call_sphere_create_from_obox(const vm_table *table, void *const *v)
{
    table->sphere_create_from_obox((vm_sphere *)v[0], (vm_obox *)v[1]);
}

static const call_value values_sphere_create_from_frustum[] = {
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, true, ""},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
};
static void call_sphere_create_from_frustum(const vm_table *table, void *const *v)
{
    table->sphere_create_from_frustum((vm_sphere *)v[0], (vm_frustum *)v[1]);
}

static const call_value values_sphere_create_from_points[] = {
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, true, ""},
    {"count", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
    {"points", {"vm_float3", sizeof(vm_float3), 4, true}, 1, false, ""},
    {"stride", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};
static void call_sphere_create_from_points(const vm_table *table, void *const *v)
{
    table->sphere_create_from_points((vm_sphere *)v[0], *(size_t *)v[1], (vm_float3 *)v[2], *(size_t *)v[3]);
}

static const call_value values_box_create_merged[] = {
    {"out", {"vm_box", sizeof(vm_box), 4, true}, 1, true, ""},
    {"a", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"b", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_box_create_merged(const vm_table *table, void *const *v)
{
    table->box_create_merged((vm_box *)v[0], (vm_box *)v[1], (vm_box *)v[2]);
}

static const call_value values_box_create_from_sphere[] = {
    {"out", {"vm_box", sizeof(vm_box), 4, true}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
};
static void call_box_create_from_sphere(const vm_table *table, void *const *v)
{
    table->box_create_from_sphere((vm_box *)v[0], (vm_sphere *)v[1]);
}

static const call_value values_box_create_from_two_points[] = {
    {"out", {"vm_box", sizeof(vm_box), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_box_create_from_two_points(const vm_table *table, void *const *v)
{
    table->box_create_from_two_points((vm_box *)v[0], *(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_box_create_from_points[] = {
    {"out", {"vm_box", sizeof(vm_box), 4, true}, 1, true, ""},
    {"count", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
    {"points", {"vm_float3", sizeof(vm_float3), 4, true}, 1, false, ""},
    {"stride", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};
static void call_box_create_from_points(const vm_table *table, void *const *v)
{
    table->box_create_from_points((vm_box *)v[0], *(size_t *)v[1], (vm_float3 *)v[2], *(size_t *)v[3]);
}

static const call_value values_obox_create_from_box[] = {
    {"out", {"vm_obox", sizeof(vm_obox), 4, true}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
};
static void call_obox_create_from_box(const vm_table *table, void *const *v)
{
    table->obox_create_from_box((vm_obox *)v[0], (vm_box *)v[1]);
}

static const call_value values_obox_create_from_points[] = {
    {"out", {"vm_obox", sizeof(vm_obox), 4, true}, 1, true, ""},
    {"count", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
    {"points", {"vm_float3", sizeof(vm_float3), 4, true}, 1, false, ""},
    {"stride", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};
static void call_obox_create_from_points(const vm_table *table, void *const *v)
{
    table->obox_create_from_points((vm_obox *)v[0], *(size_t *)v[1], (vm_float3 *)v[2], *(size_t *)v[3]);
}

static const call_value values_frustum_create_from_matrix[] = {
    {"out", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, true, ""},
    {"projection", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
    {"right_handed", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
};
static void call_frustum_create_from_matrix(const vm_table *table, void *const *v)
{
    table->frustum_create_from_matrix((vm_frustum *)v[0], (vm_mat *)v[1], *(bool *)v[2]);
}

static const call_value values_frustum_create_from_projection[] = {
    {"out", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, true, ""},
    {"projection", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};
static void call_frustum_create_from_projection(const vm_table *table, void *const *v)
{
    table->frustum_create_from_projection((vm_frustum *)v[0], (vm_mat *)v[1], *(uint32_t *)v[2]);
}

static const call_value values_box_get_corners[] = {
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"corners", {"vm_float3", sizeof(vm_float3), 4, true}, VM_BOX_CORNER_COUNT, true, ""},
};
static void call_box_get_corners(const vm_table *table, void *const *v)
{
    table->box_get_corners((vm_box *)v[0], (vm_float3 *)v[1]);
}

static const call_value values_obox_get_corners[] = {
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, 1, false, ""},
    {"corners", {"vm_float3", sizeof(vm_float3), 4, true}, VM_OBOX_CORNER_COUNT, true, ""},
};
static void call_obox_get_corners(const vm_table *table, void *const *v)
{
    table->obox_get_corners((vm_obox *)v[0], (vm_float3 *)v[1]);
}

static const call_value values_frustum_get_corners[] = {
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"corners", {"vm_float3", sizeof(vm_float3), 4, true}, VM_FRUSTUM_CORNER_COUNT, true, ""},
};
static void call_frustum_get_corners(const vm_table *table, void *const *v)
{
    table->frustum_get_corners((vm_frustum *)v[0], (vm_float3 *)v[1]);
}

static const call_value values_frustum_get_planes[] = {
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, 1, false, ""},
    {"near_plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"far_plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"right", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"left", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"top", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"bottom", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};
static void call_frustum_get_planes(const vm_table *table, void *const *v)
{
    table->frustum_get_planes((vm_frustum *)v[0], (vm_vec *)v[1], (vm_vec *)v[2], (vm_vec *)v[3], (vm_vec *)v[4],
        (vm_vec *)v[5], (vm_vec *)v[6]);
}

static const call_value values_color_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->color_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_color_not_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_not_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->color_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_color_greater[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_greater(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->color_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_color_greater_or_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_greater_or_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->color_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_color_less[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_less(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->color_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_color_less_or_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_less_or_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->color_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_color_is_nan[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"color", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_is_nan(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->color_is_nan(*(vm_vec *)v[1]);
}

static const call_value values_color_is_infinite[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"color", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_is_infinite(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->color_is_infinite(*(vm_vec *)v[1]);
}

static const call_value values_color_negative[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"color", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_negative(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_negative(*(vm_vec *)v[1]);
}

static const call_value values_color_modulate[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_modulate(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_modulate(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_color_adjust_saturation[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"color", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"amount", {"float", sizeof(float), 4, true}, 1, false, "0..2"},
};
static void call_color_adjust_saturation(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_adjust_saturation(*(vm_vec *)v[1], *(float *)v[2]);
}

static const call_value values_color_adjust_contrast[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"color", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"amount", {"float", sizeof(float), 4, true}, 1, false, "0..2"},
};
static void call_color_adjust_contrast(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_adjust_contrast(*(vm_vec *)v[1], *(float *)v[2]);
}

static const call_value values_color_rgb_to_hsl[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"rgb", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_rgb_to_hsl(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_rgb_to_hsl(*(vm_vec *)v[1]);
}

static const call_value values_color_hsl_to_rgb[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"hsl", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_hsl_to_rgb(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_hsl_to_rgb(*(vm_vec *)v[1]);
}

static const call_value values_color_rgb_to_hsv[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"rgb", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_rgb_to_hsv(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_rgb_to_hsv(*(vm_vec *)v[1]);
}

static const call_value values_color_hsv_to_rgb[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"hsv", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_hsv_to_rgb(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_hsv_to_rgb(*(vm_vec *)v[1]);
}

static const call_value values_color_rgb_to_yuv[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"rgb", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_rgb_to_yuv(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_rgb_to_yuv(*(vm_vec *)v[1]);
}

static const call_value values_color_yuv_to_rgb[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"yuv", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_yuv_to_rgb(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_yuv_to_rgb(*(vm_vec *)v[1]);
}

static const call_value values_color_rgb_to_yuv_hd[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"rgb", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_rgb_to_yuv_hd(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_rgb_to_yuv_hd(*(vm_vec *)v[1]);
}

static const call_value values_color_yuv_to_rgb_hd[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"yuv", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_yuv_to_rgb_hd(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_yuv_to_rgb_hd(*(vm_vec *)v[1]);
}

static const call_value values_color_rgb_to_yuv_uhd[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"rgb", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_rgb_to_yuv_uhd(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_rgb_to_yuv_uhd(*(vm_vec *)v[1]);
}

static const call_value values_color_yuv_to_rgb_uhd[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"yuv", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_yuv_to_rgb_uhd(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_yuv_to_rgb_uhd(*(vm_vec *)v[1]);
}

static const call_value values_color_rgb_to_srgb[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"rgb", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_rgb_to_srgb(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_rgb_to_srgb(*(vm_vec *)v[1]);
}

static const call_value values_color_srgb_to_rgb[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"srgb", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_srgb_to_rgb(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_srgb_to_rgb(*(vm_vec *)v[1]);
}

static const call_value values_color_rgb_to_xyz[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"rgb", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_rgb_to_xyz(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_rgb_to_xyz(*(vm_vec *)v[1]);
}

static const call_value values_color_xyz_to_rgb[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"xyz", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_xyz_to_rgb(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_xyz_to_rgb(*(vm_vec *)v[1]);
}

static const call_value values_color_srgb_to_xyz[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"srgb", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_color_srgb_to_xyz(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_srgb_to_xyz(*(vm_vec *)v[1]);
}

static const call_value values_color_xyz_to_srgb[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"xyz", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.2..0.35"},
};
static void call_color_xyz_to_srgb(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->color_xyz_to_srgb(*(vm_vec *)v[1]);
}

static const call_value values_vec_equal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_equal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_equal_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_vec_equal_int(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_not_equal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_not_equal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_not_equal_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_vec_not_equal_int(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_not_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_greater[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_greater(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_greater_or_equal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_greater_or_equal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_less[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_less(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_less_or_equal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_less_or_equal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_in_bounds[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..5"},
};
static void call_vec_in_bounds(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_near_equal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"epsilon", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..5"},
};
static void call_vec_near_equal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_is_nan[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_is_nan(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_is_nan(*(vm_vec *)v[1]);
}

static const call_value values_vec_is_infinite[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_is_infinite(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_is_infinite(*(vm_vec *)v[1]);
}

static const call_value values_vec2_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_equal_int[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_vec2_equal_int(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_not_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_not_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_not_equal_int[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_vec2_not_equal_int(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_not_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_greater[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_greater(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_greater_or_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_greater_or_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_less[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_less(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_less_or_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_less_or_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_in_bounds[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..5"},
};
static void call_vec2_in_bounds(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_near_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"epsilon", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..5"},
};
static void call_vec2_near_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec2_is_nan[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_is_nan(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_is_nan(*(vm_vec *)v[1]);
}

static const call_value values_vec2_is_infinite[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_is_infinite(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_is_infinite(*(vm_vec *)v[1]);
}

static const call_value values_vec3_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_equal_int[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_vec3_equal_int(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_not_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_not_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_not_equal_int[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_vec3_not_equal_int(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_not_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_greater[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_greater(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_greater_or_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_greater_or_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_less[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_less(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_less_or_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_less_or_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_in_bounds[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..5"},
};
static void call_vec3_in_bounds(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_near_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"epsilon", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..5"},
};
static void call_vec3_near_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec3_is_nan[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_is_nan(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_is_nan(*(vm_vec *)v[1]);
}

static const call_value values_vec3_is_infinite[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_is_infinite(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_is_infinite(*(vm_vec *)v[1]);
}

static const call_value values_vec4_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_equal_int[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_vec4_equal_int(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_not_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_not_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_not_equal_int[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_vec4_not_equal_int(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_not_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_greater[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_greater(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_greater_or_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_greater_or_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_less[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_less(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_less_or_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_less_or_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_in_bounds[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..5"},
};
static void call_vec4_in_bounds(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_near_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"epsilon", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..5"},
};
static void call_vec4_near_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec4_is_nan[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_is_nan(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_is_nan(*(vm_vec *)v[1]);
}

static const call_value values_vec4_is_infinite[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_is_infinite(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_is_infinite(*(vm_vec *)v[1]);
}

static const call_value values_scalar_near_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"epsilon", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_near_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->scalar_near_equal(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static const call_value values_vec_equal_r[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_equal_r(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_equal_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_equal_int_r[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_equal_int_r(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_equal_int_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_greater_r[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_greater_r(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_greater_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_greater_or_equal_r[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_greater_or_equal_r(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_greater_or_equal_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec_in_bounds_r[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_in_bounds_r(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_in_bounds_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec2_equal_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_equal_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec2_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_equal_int_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_equal_int_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec2_equal_int_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_greater_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_greater_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec2_greater_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_greater_or_equal_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_greater_or_equal_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec2_greater_or_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_in_bounds_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_in_bounds_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec2_in_bounds_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_equal_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_equal_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec3_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_equal_int_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_equal_int_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec3_equal_int_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_greater_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_greater_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec3_greater_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_greater_or_equal_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_greater_or_equal_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec3_greater_or_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_in_bounds_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_in_bounds_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec3_in_bounds_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_equal_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_equal_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec4_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_equal_int_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_equal_int_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec4_equal_int_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_greater_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_greater_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec4_greater_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_greater_or_equal_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_greater_or_equal_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec4_greater_or_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_in_bounds_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_in_bounds_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec4_in_bounds_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_comparison_all_true[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_comparison_any_true[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_comparison_all_false[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_comparison_any_false[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_comparison_mixed[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_comparison_all_in_bounds[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_comparison_any_out_of_bounds[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"record", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_convert_vector_int_to_float[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"exponent", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..31"},
};
static void call_convert_vector_int_to_float(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->convert_vector_int_to_float(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static const call_value values_convert_vector_float_to_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"exponent", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..31"},
};
static void call_convert_vector_float_to_int(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->convert_vector_float_to_int(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static const call_value values_convert_vector_uint_to_float[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"exponent", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..31"},
};
static void call_convert_vector_uint_to_float(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->convert_vector_uint_to_float(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static const call_value values_convert_vector_float_to_uint[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"exponent", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..31"},
};
static void call_convert_vector_float_to_uint(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->convert_vector_float_to_uint(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static const call_value values_vec_splat_constant[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"n", {"int32_t", sizeof(int32_t), sizeof(int32_t), false}, 1, false, ""},
    {"exponent", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_convert_to_radians[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"degrees", {"float", sizeof(float), 4, true}, 1, false, "-360..360"},
};
static void call_convert_to_radians(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->convert_to_radians(*(float *)v[1]);
}

static const call_value values_convert_to_degrees[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"radians", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_convert_to_degrees(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->convert_to_degrees(*(float *)v[1]);
}

static const call_value values_load_sint2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_int2", sizeof(vm_int2), 4, false}, 1, false, ""},
};
static void call_load_sint2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_sint2((vm_int2 *)v[1]);
}

static const call_value values_load_sint3[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_int3", sizeof(vm_int3), 4, false}, 1, false, ""},
};
static void call_load_sint3(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_sint3((vm_int3 *)v[1]);
}

static const call_value values_load_sint4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_int4", sizeof(vm_int4), 4, false}, 1, false, ""},
};
static void call_load_sint4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_sint4((vm_int4 *)v[1]);
}

static const call_value values_load_uint2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_uint2", sizeof(vm_uint2), 4, false}, 1, false, ""},
};
static void call_load_uint2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_uint2((vm_uint2 *)v[1]);
}

static const call_value values_load_uint3[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_uint3", sizeof(vm_uint3), 4, false}, 1, false, ""},
};
static void call_load_uint3(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_uint3((vm_uint3 *)v[1]);
}

static const call_value values_load_uint4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_uint4", sizeof(vm_uint4), 4, false}, 1, false, ""},
};
static void call_load_uint4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_uint4((vm_uint4 *)v[1]);
}

static const call_value values_store_sint2[] = {
    {"dst", {"vm_int2", sizeof(vm_int2), 4, false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_store_sint2(const vm_table *table, void *const *v)
{
    table->store_sint2((vm_int2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_store_sint3[] = {
    {"dst", {"vm_int3", sizeof(vm_int3), 4, false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_store_sint3(const vm_table *table, void *const *v)
{
    table->store_sint3((vm_int3 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_store_sint4[] = {
    {"dst", {"vm_int4", sizeof(vm_int4), 4, false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_store_sint4(const vm_table *table, void *const *v)
{
    table->store_sint4((vm_int4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_store_uint2[] = {
    {"dst", {"vm_uint2", sizeof(vm_uint2), 4, false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_store_uint2(const vm_table *table, void *const *v)
{
    table->store_uint2((vm_uint2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_store_uint3[] = {
    {"dst", {"vm_uint3", sizeof(vm_uint3), 4, false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_store_uint3(const vm_table *table, void *const *v)
{
    table->store_uint3((vm_uint3 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_store_uint4[] = {
    {"dst", {"vm_uint4", sizeof(vm_uint4), 4, false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_store_uint4(const vm_table *table, void *const *v)
{
    table->store_uint4((vm_uint4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_vec2_reflect[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"incident", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_vec2_reflect(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_reflect(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_refract[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"incident", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"eta", {"float", sizeof(float), 4, true}, 1, false, "0.5..1.5"},
};
static void call_vec2_refract(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_refract(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static const call_value values_vec2_refract_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"incident", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"eta", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_refract_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_refract_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec3_reflect[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"incident", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
};
static void call_vec3_reflect(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_reflect(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_refract[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"incident", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
    {"eta", {"float", sizeof(float), 4, true}, 1, false, "0.5..1.5"},
};
static void call_vec3_refract(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_refract(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static const call_value values_vec3_refract_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"incident", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"eta", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_refract_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_refract_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec4_reflect[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"incident", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_vec4_reflect(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_reflect(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_refract[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"incident", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"eta", {"float", sizeof(float), 4, true}, 1, false, "0.5..1.5"},
};
static void call_vec4_refract(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_refract(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static const call_value values_vec4_refract_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"incident", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"eta", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_refract_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_refract_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_fresnel_term[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"cos_angle", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"eta", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..3"},
};
static void call_fresnel_term(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->fresnel_term(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_components_from_normal[] = {
    {"parallel", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"perpendicular", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
};
static void call_vec3_components_from_normal(const vm_table *table, void *const *v)
{
    table->vec3_components_from_normal((vm_vec *)v[0], (vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec2_orthogonal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_orthogonal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_orthogonal(*(vm_vec *)v[1]);
}

static const call_value values_vec3_orthogonal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_orthogonal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_orthogonal(*(vm_vec *)v[1]);
}

static const call_value values_vec4_orthogonal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_orthogonal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_orthogonal(*(vm_vec *)v[1]);
}

static const call_value values_vec2_angle_between_vectors[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_angle_between_vectors(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_angle_between_vectors(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_angle_between_normals[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_vec2_angle_between_normals(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_angle_between_normals(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_angle_between_normals_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_vec2_angle_between_normals_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_angle_between_normals_est(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_angle_between_vectors[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_angle_between_vectors(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_angle_between_vectors(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_angle_between_normals[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
};
static void call_vec3_angle_between_normals(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_angle_between_normals(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_angle_between_normals_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
};
static void call_vec3_angle_between_normals_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_angle_between_normals_est(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_angle_between_vectors[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_angle_between_vectors(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_angle_between_vectors(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_angle_between_normals[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_vec4_angle_between_normals(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_angle_between_normals(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_angle_between_normals_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_vec4_angle_between_normals_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_angle_between_normals_est(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_line_point_distance[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"point", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_line_point_distance(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_line_point_distance(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec3_line_point_distance[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"point", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_line_point_distance(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_line_point_distance(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec2_intersect_line[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"a1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_intersect_line(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_intersect_line(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static const call_value values_load_float2x4[] = {
    {"return", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, true, ""},
    {"src", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, 1, false, ""},
};

static const call_value values_store_float2x4[] = {
    {"dst", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, 1, true, ""},
    {"d", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, ""},
};

static const call_value values_dual_quat_identity[] = {
    {"return", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, true, ""},
};

static const call_value values_dual_quat_compose[] = {
    {"return", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, true, ""},
    {"translation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"rotation", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_dual_quat_compose(const vm_table *table, void *const *v)
{
    *(vm_dual_quat *)v[0] = table->dual_quat_compose(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_dual_quat_translation[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"d", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, "vm_dual_quat"},
};
static void call_dual_quat_translation(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->dual_quat_translation((vm_dual_quat *)v[1]);
}

static const call_value values_dual_quat_from_matrix[] = {
    {"return", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "rigid"},
};
static void call_dual_quat_from_matrix(const vm_table *table, void *const *v)
{
    *(vm_dual_quat *)v[0] = table->dual_quat_from_matrix((vm_mat *)v[1]);
}

static const call_value values_mat_from_dual_quat[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"d", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, "vm_dual_quat"},
};
static void call_mat_from_dual_quat(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_from_dual_quat((vm_dual_quat *)v[1]);
}

static const call_value values_dual_quat_multiply[] = {
    {"return", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, true, ""},
    {"a", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, "vm_dual_quat"},
    {"b", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, "vm_dual_quat"},
};
static void call_dual_quat_multiply(const vm_table *table, void *const *v)
{
    *(vm_dual_quat *)v[0] = table->dual_quat_multiply((vm_dual_quat *)v[1], (vm_dual_quat *)v[2]);
}

static const call_value values_dual_quat_conjugate[] = {
    {"return", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, true, ""},
    {"d", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, "vm_dual_quat"},
};
static void call_dual_quat_conjugate(const vm_table *table, void *const *v)
{
    *(vm_dual_quat *)v[0] = table->dual_quat_conjugate((vm_dual_quat *)v[1]);
}

static const call_value values_dual_quat_normalize[] = {
    {"return", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, true, ""},
    {"d", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, "vm_dual_quat"},
};
static void call_dual_quat_normalize(const vm_table *table, void *const *v)
{
    *(vm_dual_quat *)v[0] = table->dual_quat_normalize((vm_dual_quat *)v[1]);
}

static const call_value values_dual_quat_blend[] = {
    {"return", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, true, ""},
    {"a", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, "vm_dual_quat"},
    {"b", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, "vm_dual_quat"},
    {"t", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
};
static void call_dual_quat_blend(const vm_table *table, void *const *v)
{
    *(vm_dual_quat *)v[0] = table->dual_quat_blend((vm_dual_quat *)v[1], (vm_dual_quat *)v[2], *(float *)v[3]);
}

static const call_value values_dual_quat_transform_point[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"d", {"vm_dual_quat", sizeof(vm_dual_quat), 4, true}, 1, false, "vm_dual_quat"},
};
static void call_dual_quat_transform_point(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->dual_quat_transform_point(*(vm_vec *)v[1], (vm_dual_quat *)v[2]);
}

static const call_value values_vec_round[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_vec_round(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_round(*(vm_vec *)v[1]);
}

static const call_value values_vec_truncate[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_vec_truncate(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_truncate(*(vm_vec *)v[1]);
}

static const call_value values_vec_floor[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_vec_floor(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_floor(*(vm_vec *)v[1]);
}

static const call_value values_vec_ceiling[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1000..1000"},
};
static void call_vec_ceiling(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_ceiling(*(vm_vec *)v[1]);
}

static const call_value values_vec_mod[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-100..100"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.5..10"},
};
static void call_vec_mod(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_mod(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_mod_angles[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"angles", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-20..20"},
};
static void call_vec_mod_angles(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_mod_angles(*(vm_vec *)v[1]);
}

static const call_value values_vec_add_angles[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-3..3"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-6..6"},
};
static void call_vec_add_angles(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_add_angles(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_subtract_angles[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-3..3"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-6..6"},
};
static void call_vec_subtract_angles(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_subtract_angles(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_scalar_mod_angle[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_mod_angle(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->scalar_mod_angle(*(float *)v[1]);
}

static const call_value values_vec_sin[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_sin(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_sin(*(vm_vec *)v[1]);
}

static const call_value values_vec_cos[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_cos(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_cos(*(vm_vec *)v[1]);
}

static const call_value values_vec_sincos[] = {
    {"sine", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"cosine", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_sincos(const vm_table *table, void *const *v)
{
    table->vec_sincos((vm_vec *)v[0], (vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_tan[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_tan(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_tan(*(vm_vec *)v[1]);
}

static const call_value values_vec_sin_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-3..3"},
};
static void call_vec_sin_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_sin_est(*(vm_vec *)v[1]);
}

static const call_value values_vec_cos_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-3..3"},
};
static void call_vec_cos_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_cos_est(*(vm_vec *)v[1]);
}

static const call_value values_vec_sincos_est[] = {
    {"sine", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"cosine", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-3..3"},
};
static void call_vec_sincos_est(const vm_table *table, void *const *v)
{
    table->vec_sincos_est((vm_vec *)v[0], (vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_tan_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1.5..1.5"},
};
static void call_vec_tan_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_tan_est(*(vm_vec *)v[1]);
}

static const call_value values_scalar_sin[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_sin(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->scalar_sin(*(float *)v[1]);
}

static const call_value values_scalar_cos[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_cos(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->scalar_cos(*(float *)v[1]);
}

static const call_value values_scalar_sincos[] = {
    {"sine", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"cosine", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_sincos(const vm_table *table, void *const *v)
{
    table->scalar_sincos((float *)v[0], (float *)v[1], *(float *)v[2]);
}

static const call_value values_scalar_sin_est[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_sin_est(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->scalar_sin_est(*(float *)v[1]);
}

static const call_value values_scalar_cos_est[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_cos_est(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->scalar_cos_est(*(float *)v[1]);
}

static const call_value values_scalar_sincos_est[] = {
    {"sine", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"cosine", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_sincos_est(const vm_table *table, void *const *v)
{
    table->scalar_sincos_est((float *)v[0], (float *)v[1], *(float *)v[2]);
}

static const call_value values_vec_asin[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_vec_asin(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_asin(*(vm_vec *)v[1]);
}

static const call_value values_vec_acos[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_vec_acos(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_acos(*(vm_vec *)v[1]);
}

static const call_value values_vec_atan[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_atan(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_atan(*(vm_vec *)v[1]);
}

static const call_value values_vec_atan2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"y", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
    {"x", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_atan2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_atan2(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_asin_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_vec_asin_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_asin_est(*(vm_vec *)v[1]);
}

static const call_value values_vec_acos_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_vec_acos_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_acos_est(*(vm_vec *)v[1]);
}

static const call_value values_vec_atan_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_atan_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_atan_est(*(vm_vec *)v[1]);
}

static const call_value values_vec_atan2_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"y", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
    {"x", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_atan2_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_atan2_est(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_scalar_asin[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_asin(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->scalar_asin(*(float *)v[1]);
}

static const call_value values_scalar_acos[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_acos(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->scalar_acos(*(float *)v[1]);
}

static const call_value values_scalar_asin_est[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_asin_est(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->scalar_asin_est(*(float *)v[1]);
}

static const call_value values_scalar_acos_est[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_scalar_acos_est(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->scalar_acos_est(*(float *)v[1]);
}

static const call_value values_vec_exp2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_exp2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_exp2(*(vm_vec *)v[1]);
}

static const call_value values_vec_exp_e[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_exp_e(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_exp_e(*(vm_vec *)v[1]);
}

static const call_value values_vec_exp10[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_exp10(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_exp10(*(vm_vec *)v[1]);
}

static const call_value values_vec_sinh[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_sinh(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_sinh(*(vm_vec *)v[1]);
}

static const call_value values_vec_cosh[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_cosh(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_cosh(*(vm_vec *)v[1]);
}

static const call_value values_vec_tanh[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_tanh(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_tanh(*(vm_vec *)v[1]);
}

static const call_value values_vec_log2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.001..1000"},
};
static void call_vec_log2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_log2(*(vm_vec *)v[1]);
}

static const call_value values_vec_log_e[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.001..1000"},
};
static void call_vec_log_e(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_log_e(*(vm_vec *)v[1]);
}

static const call_value values_vec_log10[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.001..1000"},
};
static void call_vec_log10(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_log10(*(vm_vec *)v[1]);
}

static const call_value values_vec_pow[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.01..10"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-4..4"},
};
static void call_vec_pow(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_pow(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_sqrt[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.001..1000"},
};
static void call_vec_sqrt(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_sqrt(*(vm_vec *)v[1]);
}

static const call_value values_vec_reciprocal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.001..1000"},
};
static void call_vec_reciprocal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_reciprocal(*(vm_vec *)v[1]);
}

static const call_value values_vec_reciprocal_sqrt[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.001..1000"},
};
static void call_vec_reciprocal_sqrt(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_reciprocal_sqrt(*(vm_vec *)v[1]);
}

static const call_value values_vec_sqrt_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.001..1000"},
};
static void call_vec_sqrt_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_sqrt_est(*(vm_vec *)v[1]);
}

static const call_value values_vec_reciprocal_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.001..1000"},
};
static void call_vec_reciprocal_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_reciprocal_est(*(vm_vec *)v[1]);
}

static const call_value values_vec_reciprocal_sqrt_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.001..1000"},
};
static void call_vec_reciprocal_sqrt_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_reciprocal_sqrt_est(*(vm_vec *)v[1]);
}

static const call_value values_sphere_cull[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, 1, false, ""},
    {"planes", {"vm_float4", sizeof(vm_float4), 4, true}, 1, false, "plane"},
    {"plane_count", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};
static void call_sphere_cull(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->sphere_cull((vm_sphere *)v[1], (vm_float4 *)v[2], *(size_t *)v[3]);
}

static const call_value values_box_cull[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, 1, false, ""},
    {"planes", {"vm_float4", sizeof(vm_float4), 4, true}, 1, false, "plane"},
    {"plane_count", {"size_t", sizeof(size_t), sizeof(size_t), false}, 1, false, ""},
};
static void call_box_cull(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->box_cull((vm_box *)v[1], (vm_float4 *)v[2], *(size_t *)v[3]);
}

static const call_value values_mat_cull_planes[] = {
    {"planes", {"vm_float4", sizeof(vm_float4), 4, true}, 6, true, ""},
    {"view_projection", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, "0..15"},
};
static void call_mat_cull_planes(const vm_table *table, void *const *v)
{
    table->mat_cull_planes((vm_float4 *)v[0], (vm_mat *)v[1], *(uint32_t *)v[2]);
}

static const call_value values_vec_sum[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_sum(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_sum(*(vm_vec *)v[1]);
}

static const call_value values_vec2_dot[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_dot(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_dot[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_dot(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_dot[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_dot(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_cross[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_cross(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_cross(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_cross[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_cross(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_cross(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_cross[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"c", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_cross(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_cross(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec2_length_sq[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_length_sq(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_length_sq(*(vm_vec *)v[1]);
}

static const call_value values_vec2_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_length(*(vm_vec *)v[1]);
}

static const call_value values_vec2_length_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_length_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_length_est(*(vm_vec *)v[1]);
}

static const call_value values_vec2_reciprocal_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_reciprocal_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_reciprocal_length(*(vm_vec *)v[1]);
}

static const call_value values_vec2_reciprocal_length_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_reciprocal_length_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_reciprocal_length_est(*(vm_vec *)v[1]);
}

static const call_value values_vec2_normalize[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_normalize(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_normalize(*(vm_vec *)v[1]);
}

static const call_value values_vec2_normalize_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_normalize_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_normalize_est(*(vm_vec *)v[1]);
}

static const call_value values_vec2_try_normalize[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"out", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_try_normalize(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec2_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec2_clamp_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"low", {"float", sizeof(float), 4, true}, 1, false, "1..3"},
    {"high", {"float", sizeof(float), 4, true}, 1, false, "3..5"},
};
static void call_vec2_clamp_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_clamp_length(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3]);
}

static const call_value values_vec2_clamp_length_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"low", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"high", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec2_clamp_length_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_clamp_length_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec3_length_sq[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_length_sq(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_length_sq(*(vm_vec *)v[1]);
}

static const call_value values_vec3_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_length(*(vm_vec *)v[1]);
}

static const call_value values_vec3_length_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_length_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_length_est(*(vm_vec *)v[1]);
}

static const call_value values_vec3_reciprocal_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_reciprocal_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_reciprocal_length(*(vm_vec *)v[1]);
}

static const call_value values_vec3_reciprocal_length_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_reciprocal_length_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_reciprocal_length_est(*(vm_vec *)v[1]);
}

static const call_value values_vec3_normalize[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_normalize(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_normalize(*(vm_vec *)v[1]);
}

static const call_value values_vec3_normalize_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_normalize_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_normalize_est(*(vm_vec *)v[1]);
}

static const call_value values_vec3_try_normalize[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"out", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_try_normalize(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_clamp_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"low", {"float", sizeof(float), 4, true}, 1, false, "1..3"},
    {"high", {"float", sizeof(float), 4, true}, 1, false, "3..5"},
};
static void call_vec3_clamp_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_clamp_length(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3]);
}

static const call_value values_vec3_clamp_length_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"low", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"high", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_clamp_length_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_clamp_length_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_vec4_length_sq[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_length_sq(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_length_sq(*(vm_vec *)v[1]);
}

static const call_value values_vec4_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_length(*(vm_vec *)v[1]);
}

static const call_value values_vec4_length_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_length_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_length_est(*(vm_vec *)v[1]);
}

static const call_value values_vec4_reciprocal_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_reciprocal_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_reciprocal_length(*(vm_vec *)v[1]);
}

static const call_value values_vec4_reciprocal_length_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_reciprocal_length_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_reciprocal_length_est(*(vm_vec *)v[1]);
}

static const call_value values_vec4_normalize[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_normalize(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_normalize(*(vm_vec *)v[1]);
}

static const call_value values_vec4_normalize_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_normalize_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_normalize_est(*(vm_vec *)v[1]);
}

static const call_value values_vec4_try_normalize[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"out", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_try_normalize(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec4_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec4_clamp_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"low", {"float", sizeof(float), 4, true}, 1, false, "1..3"},
    {"high", {"float", sizeof(float), 4, true}, 1, false, "3..5"},
};
static void call_vec4_clamp_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_clamp_length(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3]);
}

static const call_value values_vec4_clamp_length_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"low", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"high", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec4_clamp_length_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_clamp_length_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_load_float[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_load_float2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_float2", sizeof(vm_float2), 4, true}, 1, false, ""},
};

static const call_value values_load_float2a[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_float2a", sizeof(vm_float2a), 4, true}, 1, false, ""},
};

static const call_value values_load_float3[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_float3", sizeof(vm_float3), 4, true}, 1, false, ""},
};

static const call_value values_load_float3a[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_float3a", sizeof(vm_float3a), 4, true}, 1, false, ""},
};

static const call_value values_load_float4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_float4", sizeof(vm_float4), 4, true}, 1, false, ""},
};

static const call_value values_load_float4a[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_float4a", sizeof(vm_float4a), 4, true}, 1, false, ""},
};

static const call_value values_load_int[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, false, ""},
};

static const call_value values_load_int2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 2, false, ""},
};

static const call_value values_load_int2a[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 2, false, ""},
};

static const call_value values_load_int3[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 3, false, ""},
};

static const call_value values_load_int3a[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 3, false, ""},
};

static const call_value values_load_int4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 4, false, ""},
};

static const call_value values_load_int4a[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 4, false, ""},
};

static const call_value values_load_float3x3[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"src", {"vm_float3x3", sizeof(vm_float3x3), 4, true}, 1, false, ""},
};

static const call_value values_load_float4x3[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"src", {"vm_float4x3", sizeof(vm_float4x3), 4, true}, 1, false, ""},
};

static const call_value values_load_float4x3a[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"src", {"vm_float4x3a", sizeof(vm_float4x3a), 4, true}, 1, false, ""},
};

static const call_value values_load_float3x4[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"src", {"vm_float3x4", sizeof(vm_float3x4), 4, true}, 1, false, ""},
};

static const call_value values_load_float3x4a[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"src", {"vm_float3x4a", sizeof(vm_float3x4a), 4, true}, 1, false, ""},
};

static const call_value values_load_float4x4[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"src", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, 1, false, ""},
};

static const call_value values_load_float4x4a[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"src", {"vm_float4x4a", sizeof(vm_float4x4a), 4, true}, 1, false, ""},
};

static const call_value values_store_float[] = {
    {"dst", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_float2[] = {
    {"dst", {"vm_float2", sizeof(vm_float2), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_float2a[] = {
    {"dst", {"vm_float2a", sizeof(vm_float2a), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_float3[] = {
    {"dst", {"vm_float3", sizeof(vm_float3), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_float3a[] = {
    {"dst", {"vm_float3a", sizeof(vm_float3a), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_float4[] = {
    {"dst", {"vm_float4", sizeof(vm_float4), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_float4a[] = {
    {"dst", {"vm_float4a", sizeof(vm_float4a), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_int[] = {
    {"dst", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_int2[] = {
    {"dst", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 2, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_int2a[] = {
    {"dst", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 2, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_int3[] = {
    {"dst", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 3, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_int3a[] = {
    {"dst", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 3, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_int4[] = {
    {"dst", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 4, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_int4a[] = {
    {"dst", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 4, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_store_float3x3[] = {
    {"dst", {"vm_float3x3", sizeof(vm_float3x3), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};

static const call_value values_store_float4x3[] = {
    {"dst", {"vm_float4x3", sizeof(vm_float4x3), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};

static const call_value values_store_float4x3a[] = {
    {"dst", {"vm_float4x3a", sizeof(vm_float4x3a), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};

static const call_value values_store_float3x4[] = {
    {"dst", {"vm_float3x4", sizeof(vm_float3x4), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};

static const call_value values_store_float3x4a[] = {
    {"dst", {"vm_float3x4a", sizeof(vm_float3x4a), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};

static const call_value values_store_float4x4[] = {
    {"dst", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};

static const call_value values_store_float4x4a[] = {
    {"dst", {"vm_float4x4a", sizeof(vm_float4x4a), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};

static const call_value values_mat_multiply[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"a", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
    {"b", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_multiply(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_multiply((vm_mat *)v[1], (vm_mat *)v[2]);
}

static const call_value values_mat_transpose[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_transpose(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_transpose((vm_mat *)v[1]);
}

static const call_value values_mat_inverse[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"determinant", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_inverse(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_inverse((vm_vec *)v[1], (vm_mat *)v[2]);
}

static const call_value values_mat_determinant[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_determinant(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->mat_determinant((vm_mat *)v[1]);
}

static const call_value values_mat_identity[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
};

static const call_value values_mat_set[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"m00", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m01", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m02", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m03", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m10", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m11", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m12", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m13", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m20", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m21", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m22", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m23", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m30", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m31", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m32", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"m33", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_mat_is_nan[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_is_nan(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->mat_is_nan((vm_mat *)v[1]);
}

static const call_value values_mat_is_infinite[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_is_infinite(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->mat_is_infinite((vm_mat *)v[1]);
}

static const call_value values_mat_is_identity[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_is_identity(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->mat_is_identity((vm_mat *)v[1]);
}

static const call_value values_mat_multiply_transpose[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"a", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
    {"b", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_multiply_transpose(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_multiply_transpose((vm_mat *)v[1], (vm_mat *)v[2]);
}

static const call_value values_mat_vector_tensor_product[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_vector_tensor_product(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_vector_tensor_product(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_mat_try_inverse[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"out", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_mat_try_inverse(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->mat_try_inverse((vm_mat *)v[1], (vm_mat *)v[2]);
}

static const call_value values_mat_inverse_affine[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
};
static void call_mat_inverse_affine(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_inverse_affine((vm_mat *)v[1]);
}

static const call_value values_mat_inverse_rigid[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "rigid"},
};
static void call_mat_inverse_rigid(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_inverse_rigid((vm_mat *)v[1]);
}

static const call_value values_mat_normal_matrix[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
};
static void call_mat_normal_matrix(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_normal_matrix((vm_mat *)v[1]);
}

static const call_value values_convert_float_to_half[] = {
    {"return", {"vm_half", sizeof(vm_half), 2, false}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, "-100..100"},
};
static void call_convert_float_to_half(const vm_table *table, void *const *v)
{
    *(vm_half *)v[0] = table->convert_float_to_half(*(float *)v[1]);
}

static const call_value values_convert_half_to_float[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"vm_half", sizeof(vm_half), 2, false}, 1, false, ""},
};
static void call_convert_half_to_float(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->convert_half_to_float(*(vm_half *)v[1]);
}

static const call_value values_load_byte2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_byte2", sizeof(vm_byte2), sizeof(vm_byte2), false}, 1, false, ""},
};
static void call_load_byte2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_byte2((vm_byte2 *)v[1]);
}

static const call_value values_store_byte2[] = {
    {"dst", {"vm_byte2", sizeof(vm_byte2), sizeof(vm_byte2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-127..127"},
};
static void call_store_byte2(const vm_table *table, void *const *v)
{
    table->store_byte2((vm_byte2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_byten2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_byten2", sizeof(vm_byten2), sizeof(vm_byten2), false}, 1, false, ""},
};
static void call_load_byten2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_byten2((vm_byten2 *)v[1]);
}

static const call_value values_store_byten2[] = {
    {"dst", {"vm_byten2", sizeof(vm_byten2), sizeof(vm_byten2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_store_byten2(const vm_table *table, void *const *v)
{
    table->store_byten2((vm_byten2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_ubyte2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_ubyte2", sizeof(vm_ubyte2), sizeof(vm_ubyte2), false}, 1, false, ""},
};
static void call_load_ubyte2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_ubyte2((vm_ubyte2 *)v[1]);
}

static const call_value values_store_ubyte2[] = {
    {"dst", {"vm_ubyte2", sizeof(vm_ubyte2), sizeof(vm_ubyte2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..255"},
};
static void call_store_ubyte2(const vm_table *table, void *const *v)
{
    table->store_ubyte2((vm_ubyte2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_ubyten2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_ubyten2", sizeof(vm_ubyten2), sizeof(vm_ubyten2), false}, 1, false, ""},
};
static void call_load_ubyten2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_ubyten2((vm_ubyten2 *)v[1]);
}

static const call_value values_store_ubyten2[] = {
    {"dst", {"vm_ubyten2", sizeof(vm_ubyten2), sizeof(vm_ubyten2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_store_ubyten2(const vm_table *table, void *const *v)
{
    table->store_ubyten2((vm_ubyten2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_byte4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_byte4", sizeof(vm_byte4), sizeof(vm_byte4), false}, 1, false, ""},
};
static void call_load_byte4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_byte4((vm_byte4 *)v[1]);
}

static const call_value values_store_byte4[] = {
    {"dst", {"vm_byte4", sizeof(vm_byte4), sizeof(vm_byte4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-127..127"},
};
static void call_store_byte4(const vm_table *table, void *const *v)
{
    table->store_byte4((vm_byte4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_byten4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_byten4", sizeof(vm_byten4), sizeof(vm_byten4), false}, 1, false, ""},
};
static void call_load_byten4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_byten4((vm_byten4 *)v[1]);
}

static const call_value values_store_byten4[] = {
    {"dst", {"vm_byten4", sizeof(vm_byten4), sizeof(vm_byten4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_store_byten4(const vm_table *table, void *const *v)
{
    table->store_byten4((vm_byten4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_ubyte4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_ubyte4", sizeof(vm_ubyte4), sizeof(vm_ubyte4), false}, 1, false, ""},
};
static void call_load_ubyte4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_ubyte4((vm_ubyte4 *)v[1]);
}

static const call_value values_store_ubyte4[] = {
    {"dst", {"vm_ubyte4", sizeof(vm_ubyte4), sizeof(vm_ubyte4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..255"},
};
static void call_store_ubyte4(const vm_table *table, void *const *v)
{
    table->store_ubyte4((vm_ubyte4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_ubyten4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_ubyten4", sizeof(vm_ubyten4), sizeof(vm_ubyten4), false}, 1, false, ""},
};
static void call_load_ubyten4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_ubyten4((vm_ubyten4 *)v[1]);
}

static const call_value values_store_ubyten4[] = {
    {"dst", {"vm_ubyten4", sizeof(vm_ubyten4), sizeof(vm_ubyten4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_store_ubyten4(const vm_table *table, void *const *v)
{
    table->store_ubyten4((vm_ubyten4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_short2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_short2", sizeof(vm_short2), sizeof(vm_short2), false}, 1, false, ""},
};
static void call_load_short2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_short2((vm_short2 *)v[1]);
}

static const call_value values_store_short2[] = {
    {"dst", {"vm_short2", sizeof(vm_short2), sizeof(vm_short2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-32767..32767"},
};
static void call_store_short2(const vm_table *table, void *const *v)
{
    table->store_short2((vm_short2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_shortn2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_shortn2", sizeof(vm_shortn2), sizeof(vm_shortn2), false}, 1, false, ""},
};
static void call_load_shortn2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_shortn2((vm_shortn2 *)v[1]);
}

static const call_value values_store_shortn2[] = {
    {"dst", {"vm_shortn2", sizeof(vm_shortn2), sizeof(vm_shortn2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_store_shortn2(const vm_table *table, void *const *v)
{
    table->store_shortn2((vm_shortn2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_ushort2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_ushort2", sizeof(vm_ushort2), sizeof(vm_ushort2), false}, 1, false, ""},
};
static void call_load_ushort2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_ushort2((vm_ushort2 *)v[1]);
}

static const call_value values_store_ushort2[] = {
    {"dst", {"vm_ushort2", sizeof(vm_ushort2), sizeof(vm_ushort2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..65535"},
};
static void call_store_ushort2(const vm_table *table, void *const *v)
{
    table->store_ushort2((vm_ushort2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_ushortn2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_ushortn2", sizeof(vm_ushortn2), sizeof(vm_ushortn2), false}, 1, false, ""},
};
static void call_load_ushortn2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_ushortn2((vm_ushortn2 *)v[1]);
}

static const call_value values_store_ushortn2[] = {
    {"dst", {"vm_ushortn2", sizeof(vm_ushortn2), sizeof(vm_ushortn2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_store_ushortn2(const vm_table *table, void *const *v)
{
    table->store_ushortn2((vm_ushortn2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_short4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_short4", sizeof(vm_short4), sizeof(vm_short4), false}, 1, false, ""},
};
static void call_load_short4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_short4((vm_short4 *)v[1]);
}

static const call_value values_store_short4[] = {
    {"dst", {"vm_short4", sizeof(vm_short4), sizeof(vm_short4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-32767..32767"},
};
static void call_store_short4(const vm_table *table, void *const *v)
{
    table->store_short4((vm_short4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_shortn4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_shortn4", sizeof(vm_shortn4), sizeof(vm_shortn4), false}, 1, false, ""},
};
static void call_load_shortn4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_shortn4((vm_shortn4 *)v[1]);
}

static const call_value values_store_shortn4[] = {
    {"dst", {"vm_shortn4", sizeof(vm_shortn4), sizeof(vm_shortn4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_store_shortn4(const vm_table *table, void *const *v)
{
    table->store_shortn4((vm_shortn4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_ushort4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_ushort4", sizeof(vm_ushort4), sizeof(vm_ushort4), false}, 1, false, ""},
};
static void call_load_ushort4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_ushort4((vm_ushort4 *)v[1]);
}

static const call_value values_store_ushort4[] = {
    {"dst", {"vm_ushort4", sizeof(vm_ushort4), sizeof(vm_ushort4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..65535"},
};
static void call_store_ushort4(const vm_table *table, void *const *v)
{
    table->store_ushort4((vm_ushort4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_ushortn4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_ushortn4", sizeof(vm_ushortn4), sizeof(vm_ushortn4), false}, 1, false, ""},
};
static void call_load_ushortn4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_ushortn4((vm_ushortn4 *)v[1]);
}

static const call_value values_store_ushortn4[] = {
    {"dst", {"vm_ushortn4", sizeof(vm_ushortn4), sizeof(vm_ushortn4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_store_ushortn4(const vm_table *table, void *const *v)
{
    table->store_ushortn4((vm_ushortn4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_color[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_color", sizeof(vm_color), sizeof(vm_color), false}, 1, false, ""},
};
static void call_load_color(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_color((vm_color *)v[1]);
}

static const call_value values_store_color[] = {
    {"dst", {"vm_color", sizeof(vm_color), sizeof(vm_color), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_store_color(const vm_table *table, void *const *v)
{
    table->store_color((vm_color *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_u565[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_u565", sizeof(vm_u565), sizeof(vm_u565), false}, 1, false, ""},
};
static void call_load_u565(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_u565((vm_u565 *)v[1]);
}

static const call_value values_store_u565[] = {
    {"dst", {"vm_u565", sizeof(vm_u565), sizeof(vm_u565), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..31"},
};
static void call_store_u565(const vm_table *table, void *const *v)
{
    table->store_u565((vm_u565 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_u555[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_u555", sizeof(vm_u555), sizeof(vm_u555), false}, 1, false, ""},
};
static void call_load_u555(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_u555((vm_u555 *)v[1]);
}

static const call_value values_store_u555[] = {
    {"dst", {"vm_u555", sizeof(vm_u555), sizeof(vm_u555), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..31"},
};
static void call_store_u555(const vm_table *table, void *const *v)
{
    table->store_u555((vm_u555 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_unibble4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_unibble4", sizeof(vm_unibble4), sizeof(vm_unibble4), false}, 1, false, ""},
};
static void call_load_unibble4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_unibble4((vm_unibble4 *)v[1]);
}

static const call_value values_store_unibble4[] = {
    {"dst", {"vm_unibble4", sizeof(vm_unibble4), sizeof(vm_unibble4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..15"},
};
static void call_store_unibble4(const vm_table *table, void *const *v)
{
    table->store_unibble4((vm_unibble4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_dec4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_dec4", sizeof(vm_dec4), sizeof(vm_dec4), false}, 1, false, ""},
};
static void call_load_dec4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_dec4((vm_dec4 *)v[1]);
}

static const call_value values_store_dec4[] = {
    {"dst", {"vm_dec4", sizeof(vm_dec4), sizeof(vm_dec4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-511..511"},
};
static void call_store_dec4(const vm_table *table, void *const *v)
{
    table->store_dec4((vm_dec4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_xdec4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_xdec4", sizeof(vm_xdec4), sizeof(vm_xdec4), false}, 1, false, ""},
};
static void call_load_xdec4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_xdec4((vm_xdec4 *)v[1]);
}

static const call_value values_store_xdec4[] = {
    {"dst", {"vm_xdec4", sizeof(vm_xdec4), sizeof(vm_xdec4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-511..511"},
};
static void call_store_xdec4(const vm_table *table, void *const *v)
{
    table->store_xdec4((vm_xdec4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_udec4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_udec4", sizeof(vm_udec4), sizeof(vm_udec4), false}, 1, false, ""},
};
static void call_load_udec4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_udec4((vm_udec4 *)v[1]);
}

static const call_value values_store_udec4[] = {
    {"dst", {"vm_udec4", sizeof(vm_udec4), sizeof(vm_udec4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1023"},
};
static void call_store_udec4(const vm_table *table, void *const *v)
{
    table->store_udec4((vm_udec4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_decn4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_decn4", sizeof(vm_decn4), sizeof(vm_decn4), false}, 1, false, ""},
};
static void call_load_decn4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_decn4((vm_decn4 *)v[1]);
}

static const call_value values_store_decn4[] = {
    {"dst", {"vm_decn4", sizeof(vm_decn4), sizeof(vm_decn4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_store_decn4(const vm_table *table, void *const *v)
{
    table->store_decn4((vm_decn4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_xdecn4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_xdecn4", sizeof(vm_xdecn4), sizeof(vm_xdecn4), false}, 1, false, ""},
};
static void call_load_xdecn4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_xdecn4((vm_xdecn4 *)v[1]);
}

static const call_value values_store_xdecn4[] = {
    {"dst", {"vm_xdecn4", sizeof(vm_xdecn4), sizeof(vm_xdecn4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
};
static void call_store_xdecn4(const vm_table *table, void *const *v)
{
    table->store_xdecn4((vm_xdecn4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_udecn4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_udecn4", sizeof(vm_udecn4), sizeof(vm_udecn4), false}, 1, false, ""},
};
static void call_load_udecn4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_udecn4((vm_udecn4 *)v[1]);
}

static const call_value values_store_udecn4[] = {
    {"dst", {"vm_udecn4", sizeof(vm_udecn4), sizeof(vm_udecn4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_store_udecn4(const vm_table *table, void *const *v)
{
    table->store_udecn4((vm_udecn4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_udecn4_xr[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_udecn4", sizeof(vm_udecn4), sizeof(vm_udecn4), false}, 1, false, ""},
};
static void call_load_udecn4_xr(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_udecn4_xr((vm_udecn4 *)v[1]);
}

static const call_value values_store_udecn4_xr[] = {
    {"dst", {"vm_udecn4", sizeof(vm_udecn4), sizeof(vm_udecn4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_store_udecn4_xr(const vm_table *table, void *const *v)
{
    table->store_udecn4_xr((vm_udecn4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_half2[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_half2", sizeof(vm_half2), 2, false}, 1, false, ""},
};
static void call_load_half2(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_half2((vm_half2 *)v[1]);
}

static const call_value values_store_half2[] = {
    {"dst", {"vm_half2", sizeof(vm_half2), 2, false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-100..100"},
};
static void call_store_half2(const vm_table *table, void *const *v)
{
    table->store_half2((vm_half2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_half4[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_half4", sizeof(vm_half4), 2, false}, 1, false, ""},
};
static void call_load_half4(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_half4((vm_half4 *)v[1]);
}

static const call_value values_store_half4[] = {
    {"dst", {"vm_half4", sizeof(vm_half4), 2, false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-100..100"},
};
static void call_store_half4(const vm_table *table, void *const *v)
{
    table->store_half4((vm_half4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_float3pk[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_float3pk", sizeof(vm_float3pk), sizeof(vm_float3pk), false}, 1, false, ""},
};
static void call_load_float3pk(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_float3pk((vm_float3pk *)v[1]);
}

static const call_value values_store_float3pk[] = {
    {"dst", {"vm_float3pk", sizeof(vm_float3pk), sizeof(vm_float3pk), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..100"},
};
static void call_store_float3pk(const vm_table *table, void *const *v)
{
    table->store_float3pk((vm_float3pk *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_float3se[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_float3se", sizeof(vm_float3se), sizeof(vm_float3se), false}, 1, false, ""},
};
static void call_load_float3se(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_float3se((vm_float3se *)v[1]);
}

static const call_value values_store_float3se[] = {
    {"dst", {"vm_float3se", sizeof(vm_float3se), sizeof(vm_float3se), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..100"},
};
static void call_store_float3se(const vm_table *table, void *const *v)
{
    table->store_float3se((vm_float3se *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_shortn2_oct[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_shortn2", sizeof(vm_shortn2), sizeof(vm_shortn2), false}, 1, false, ""},
};
static void call_load_shortn2_oct(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_shortn2_oct((vm_shortn2 *)v[1]);
}

static const call_value values_store_shortn2_oct[] = {
    {"dst", {"vm_shortn2", sizeof(vm_shortn2), sizeof(vm_shortn2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_store_shortn2_oct(const vm_table *table, void *const *v)
{
    table->store_shortn2_oct((vm_shortn2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_load_byten2_oct[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_byten2", sizeof(vm_byten2), sizeof(vm_byten2), false}, 1, false, ""},
};
static void call_load_byten2_oct(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_byten2_oct((vm_byten2 *)v[1]);
}

static const call_value values_store_byten2_oct[] = {
    {"dst", {"vm_byten2", sizeof(vm_byten2), sizeof(vm_byten2), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_store_byten2_oct(const vm_table *table, void *const *v)
{
    table->store_byten2_oct((vm_byten2 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_convert_srgb8_to_float[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, 1, false, ""},
};
static void call_convert_srgb8_to_float(const vm_table *table, void *const *v)
{
    *(float *)v[0] = table->convert_srgb8_to_float(*(uint8_t *)v[1]);
}

static const call_value values_convert_float_to_srgb8[] = {
    {"return", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
};
static void call_convert_float_to_srgb8(const vm_table *table, void *const *v)
{
    *(uint8_t *)v[0] = table->convert_float_to_srgb8(*(float *)v[1]);
}

static const call_value values_load_ubyten4_srgb[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"src", {"vm_ubyten4", sizeof(vm_ubyten4), sizeof(vm_ubyten4), false}, 1, false, ""},
};
static void call_load_ubyten4_srgb(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->load_ubyten4_srgb((vm_ubyten4 *)v[1]);
}

static const call_value values_store_ubyten4_srgb[] = {
    {"dst", {"vm_ubyten4", sizeof(vm_ubyten4), sizeof(vm_ubyten4), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
};
static void call_store_ubyten4_srgb(const vm_table *table, void *const *v)
{
    table->store_ubyten4_srgb((vm_ubyten4 *)v[0], *(vm_vec *)v[1]);
}

static const call_value values_plane_dot[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "plane"},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_dot(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->plane_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_plane_dot_coord[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "plane"},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_dot_coord(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->plane_dot_coord(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_plane_dot_normal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "plane"},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_dot_normal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->plane_dot_normal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_plane_normalize[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_normalize(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->plane_normalize(*(vm_vec *)v[1]);
}

static const call_value values_plane_normalize_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_normalize_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->plane_normalize_est(*(vm_vec *)v[1]);
}

static const call_value values_plane_try_normalize[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"out", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_try_normalize(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->plane_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_plane_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->plane_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_plane_not_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_not_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->plane_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_plane_near_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"epsilon", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0.5..2"},
};
static void call_plane_near_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->plane_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_plane_is_nan[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_is_nan(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->plane_is_nan(*(vm_vec *)v[1]);
}

static const call_value values_plane_is_infinite[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_is_infinite(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->plane_is_infinite(*(vm_vec *)v[1]);
}

static const call_value values_plane_from_point_normal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"point", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
};
static void call_plane_from_point_normal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->plane_from_point_normal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_plane_from_points[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_from_points(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->plane_from_points(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_plane_intersect_line[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "plane"},
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_plane_intersect_line(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->plane_intersect_line(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_plane_intersect_plane[] = {
    {"p0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"p1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "plane"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "plane"},
};
static void call_plane_intersect_plane(const vm_table *table, void *const *v)
{
    table->plane_intersect_plane((vm_vec *)v[0], (vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_quat_slerp[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"t", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
};
static void call_quat_slerp(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_slerp(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static const call_value values_quat_identity[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
};

static const call_value values_quat_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->quat_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_quat_not_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_not_equal(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->quat_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_quat_is_nan[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_is_nan(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->quat_is_nan(*(vm_vec *)v[1]);
}

static const call_value values_quat_is_infinite[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_is_infinite(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->quat_is_infinite(*(vm_vec *)v[1]);
}

static const call_value values_quat_is_identity[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_is_identity(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->quat_is_identity(*(vm_vec *)v[1]);
}

static const call_value values_quat_dot[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_dot(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_quat_length_sq[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_length_sq(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_length_sq(*(vm_vec *)v[1]);
}

static const call_value values_quat_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_length(*(vm_vec *)v[1]);
}

static const call_value values_quat_reciprocal_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_reciprocal_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_reciprocal_length(*(vm_vec *)v[1]);
}

static const call_value values_quat_normalize[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_normalize(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_normalize(*(vm_vec *)v[1]);
}

static const call_value values_quat_normalize_est[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_normalize_est(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_normalize_est(*(vm_vec *)v[1]);
}

static const call_value values_quat_try_normalize[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"out", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_try_normalize(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->quat_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_quat_multiply[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_quat_multiply(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_multiply(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_quat_conjugate[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_conjugate(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_conjugate(*(vm_vec *)v[1]);
}

static const call_value values_quat_inverse[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_inverse(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_inverse(*(vm_vec *)v[1]);
}

static const call_value values_quat_ln[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_quat_ln(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_ln(*(vm_vec *)v[1]);
}

static const call_value values_quat_exp[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1.5..1.5"},
};
static void call_quat_exp(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_exp(*(vm_vec *)v[1]);
}

static const call_value values_quat_slerp_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"t", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_slerp_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_slerp_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static const call_value values_quat_nlerp[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"t", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
};
static void call_quat_nlerp(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_nlerp(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static const call_value values_quat_angle_between[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_quat_angle_between(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_angle_between(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_quat_rotate_towards[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"from", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"to", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"max_angle", {"float", sizeof(float), 4, true}, 1, false, "0..3"},
};
static void call_quat_rotate_towards(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_rotate_towards(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static const call_value values_quat_squad[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"q1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"q2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"q3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"t", {"float", sizeof(float), 4, true}, 1, false, "0..1"},
};
static void call_quat_squad(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_squad(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(float *)v[5]);
}

static const call_value values_quat_squad_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"q1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"q2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"q3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"t", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_squad_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_squad_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static const call_value values_quat_squad_setup[] = {
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"c", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"q1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"q2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"q3", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_quat_squad_setup(const vm_table *table, void *const *v)
{
    table->quat_squad_setup((vm_vec *)v[0], (vm_vec *)v[1], (vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], *(vm_vec *)v[6]);
}

static const call_value values_quat_barycentric[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"q1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"q2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
    {"f", {"float", sizeof(float), 4, true}, 1, false, "0..0.5"},
    {"g", {"float", sizeof(float), 4, true}, 1, false, "0..0.5"},
};
static void call_quat_barycentric(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_barycentric(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(float *)v[4],
        *(float *)v[5]);
}

static const call_value values_quat_barycentric_v[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q0", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"q1", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"q2", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"f", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"g", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_barycentric_v(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_barycentric_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static const call_value values_real_from[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_real_add[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_real_subtract[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_real_multiply[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_real_divide[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_real_min[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_real_max[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_real_less[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_real_less_or_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_real_equal[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"b", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_bool_and[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
    {"b", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
};

static const call_value values_bool_or[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
    {"b", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
};

static const call_value values_bool_not[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"a", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
};

static const call_value values_real_choose[] = {
    {"return", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"condition", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
    {"yes", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"no", {"float", sizeof(float), 4, true}, 1, false, ""},
};

static const call_value values_vec_choose[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"condition", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
    {"yes", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"no", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};

static const call_value values_bool_any[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"condition", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
};

static const call_value values_bool_all[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"condition", {"bool", sizeof(bool), sizeof(bool), false}, 1, false, ""},
};

static const call_value values_mat_rotation_quaternion[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_mat_rotation_quaternion(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_rotation_quaternion(*(vm_vec *)v[1]);
}

static const call_value values_quat_rotation_matrix[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "rigid"},
};
static void call_quat_rotation_matrix(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_rotation_matrix((vm_mat *)v[1]);
}

static const call_value values_mat_rotation_x[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"angle", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_mat_rotation_x(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_rotation_x(*(float *)v[1]);
}

static const call_value values_mat_rotation_y[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"angle", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_mat_rotation_y(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_rotation_y(*(float *)v[1]);
}

static const call_value values_mat_rotation_z[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"angle", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_mat_rotation_z(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_rotation_z(*(float *)v[1]);
}

static const call_value values_mat_rotation_roll_pitch_yaw[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"pitch", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"yaw", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"roll", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_mat_rotation_roll_pitch_yaw(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_rotation_roll_pitch_yaw(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static const call_value values_mat_rotation_roll_pitch_yaw_from_vector[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"angles", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_mat_rotation_roll_pitch_yaw_from_vector(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_rotation_roll_pitch_yaw_from_vector(*(vm_vec *)v[1]);
}

static const call_value values_mat_rotation_normal[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
    {"angle", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_mat_rotation_normal(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_rotation_normal(*(vm_vec *)v[1], *(float *)v[2]);
}

static const call_value values_mat_rotation_axis[] = {
    {"return", {"vm_mat", sizeof(vm_mat), 4, true}, 1, true, ""},
    {"axis", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"angle", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_mat_rotation_axis(const vm_table *table, void *const *v)
{
    *(vm_mat *)v[0] = table->mat_rotation_axis(*(vm_vec *)v[1], *(float *)v[2]);
}

static const call_value values_mat_to_roll_pitch_yaw[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "rigid"},
};
static void call_mat_to_roll_pitch_yaw(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->mat_to_roll_pitch_yaw((vm_mat *)v[1]);
}

static const call_value values_quat_rotation_roll_pitch_yaw[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"pitch", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"yaw", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"roll", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_quat_rotation_roll_pitch_yaw(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_rotation_roll_pitch_yaw(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static const call_value values_quat_rotation_roll_pitch_yaw_from_vector[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"angles", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_rotation_roll_pitch_yaw_from_vector(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_rotation_roll_pitch_yaw_from_vector(*(vm_vec *)v[1]);
}

static const call_value values_quat_rotation_normal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"normal", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit3"},
    {"angle", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_quat_rotation_normal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_rotation_normal(*(vm_vec *)v[1], *(float *)v[2]);
}

static const call_value values_quat_rotation_axis[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"axis", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"angle", {"float", sizeof(float), 4, true}, 1, false, ""},
};
static void call_quat_rotation_axis(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_rotation_axis(*(vm_vec *)v[1], *(float *)v[2]);
}

static const call_value values_quat_rotation_from_to[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"from", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"to", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_rotation_from_to(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_rotation_from_to(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_quat_look_rotation[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"forward", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"up", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_quat_look_rotation(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_look_rotation(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_quat_to_axis_angle[] = {
    {"axis", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"angle", {"float", sizeof(float), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_quat_to_axis_angle(const vm_table *table, void *const *v)
{
    table->quat_to_axis_angle((vm_vec *)v[0], (float *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_quat_to_roll_pitch_yaw[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_quat_to_roll_pitch_yaw(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->quat_to_roll_pitch_yaw(*(vm_vec *)v[1]);
}

static const call_value values_vec2_transform[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_vec2_transform(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_transform(*(vm_vec *)v[1], (vm_mat *)v[2]);
}

static const call_value values_vec2_transform_coord[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_vec2_transform_coord(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_transform_coord(*(vm_vec *)v[1], (vm_mat *)v[2]);
}

static const call_value values_vec2_transform_normal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_vec2_transform_normal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec2_transform_normal(*(vm_vec *)v[1], (vm_mat *)v[2]);
}

static const call_value values_vec3_transform[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_vec3_transform(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_transform(*(vm_vec *)v[1], (vm_mat *)v[2]);
}

static const call_value values_vec3_transform_coord[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_vec3_transform_coord(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_transform_coord(*(vm_vec *)v[1], (vm_mat *)v[2]);
}

static const call_value values_vec3_transform_normal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_vec3_transform_normal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_transform_normal(*(vm_vec *)v[1], (vm_mat *)v[2]);
}

static const call_value values_vec4_transform[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_vec4_transform(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec4_transform(*(vm_vec *)v[1], (vm_mat *)v[2]);
}

static const call_value values_plane_transform[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"plane", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "plane"},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
};
static void call_plane_transform(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->plane_transform(*(vm_vec *)v[1], (vm_mat *)v[2]);
}

static const call_value values_vec3_rotate[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_vec3_rotate(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_rotate(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_inverse_rotate[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"q", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "unit"},
};
static void call_vec3_inverse_rotate(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_inverse_rotate(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_project[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-1..1"},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"y", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..9"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..9"},
    {"min_z", {"float", sizeof(float), 4, true}, 1, false, "0..0.1"},
    {"max_z", {"float", sizeof(float), 4, true}, 1, false, "0.9..1"},
    {"projection", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
    {"view", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "rigid"},
    {"world", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
};
static void call_vec3_project(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_project(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(float *)v[7], (vm_mat *)v[8], (vm_mat *)v[9], (vm_mat *)v[10]);
}

static const call_value values_vec3_unproject[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..1"},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"y", {"float", sizeof(float), 4, true}, 1, false, ""},
    {"width", {"float", sizeof(float), 4, true}, 1, false, "1..9"},
    {"height", {"float", sizeof(float), 4, true}, 1, false, "1..9"},
    {"min_z", {"float", sizeof(float), 4, true}, 1, false, "0..0.1"},
    {"max_z", {"float", sizeof(float), 4, true}, 1, false, "0.9..1"},
    {"projection", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, ""},
    {"view", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "rigid"},
    {"world", {"vm_mat", sizeof(vm_mat), 4, true}, 1, false, "affine"},
};
static void call_vec3_unproject(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_unproject(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(float *)v[7], (vm_mat *)v[8], (vm_mat *)v[9], (vm_mat *)v[10]);
}

const routine_entry routine_entries[] = {
    {"vec_zero", COUNTED(values_vec_zero), NULL},
    {"vec_set", COUNTED(values_vec_set), NULL},
    {"vec_set_int", COUNTED(values_vec_set_int), NULL},
    {"vec_set_binary_constant", COUNTED(values_vec_set_binary_constant), NULL},
    {"vec_replicate", COUNTED(values_vec_replicate), NULL},
    {"vec_replicate_ptr", COUNTED(values_vec_replicate_ptr), NULL},
    {"vec_replicate_int", COUNTED(values_vec_replicate_int), NULL},
    {"vec_replicate_int_ptr", COUNTED(values_vec_replicate_int_ptr), NULL},
    {"vec_splat_constant_int", COUNTED(values_vec_splat_constant_int), NULL},
    {"vec_true_int", COUNTED(values_vec_true_int), NULL},
    {"vec_false_int", COUNTED(values_vec_false_int), NULL},
    {"vec_splat_one", COUNTED(values_vec_splat_one), NULL},
    {"vec_splat_infinity", COUNTED(values_vec_splat_infinity), NULL},
    {"vec_splat_qnan", COUNTED(values_vec_splat_qnan), NULL},
    {"vec_splat_epsilon", COUNTED(values_vec_splat_epsilon), NULL},
    {"vec_splat_sign_mask", COUNTED(values_vec_splat_sign_mask), NULL},
    {"vec_splat_x", COUNTED(values_vec_splat_x), NULL},
    {"vec_splat_y", COUNTED(values_vec_splat_y), NULL},
    {"vec_splat_z", COUNTED(values_vec_splat_z), NULL},
    {"vec_splat_w", COUNTED(values_vec_splat_w), NULL},
    {"vec_get_x", COUNTED(values_vec_get_x), NULL},
    {"vec_get_y", COUNTED(values_vec_get_y), NULL},
    {"vec_get_z", COUNTED(values_vec_get_z), NULL},
    {"vec_get_w", COUNTED(values_vec_get_w), NULL},
    {"vec_get_by_index", COUNTED(values_vec_get_by_index), NULL},
    {"vec_set_x", COUNTED(values_vec_set_x), NULL},
    {"vec_set_y", COUNTED(values_vec_set_y), NULL},
    {"vec_set_z", COUNTED(values_vec_set_z), NULL},
    {"vec_set_w", COUNTED(values_vec_set_w), NULL},
    {"vec_set_by_index", COUNTED(values_vec_set_by_index), NULL},
    {"vec_set_x_ptr", COUNTED(values_vec_set_x_ptr), NULL},
    {"vec_set_y_ptr", COUNTED(values_vec_set_y_ptr), NULL},
    {"vec_set_z_ptr", COUNTED(values_vec_set_z_ptr), NULL},
    {"vec_set_w_ptr", COUNTED(values_vec_set_w_ptr), NULL},
    {"vec_set_by_index_ptr", COUNTED(values_vec_set_by_index_ptr), NULL},
    {"vec_set_int_x", COUNTED(values_vec_set_int_x), NULL},
    {"vec_set_int_y", COUNTED(values_vec_set_int_y), NULL},
    {"vec_set_int_z", COUNTED(values_vec_set_int_z), NULL},
    {"vec_set_int_w", COUNTED(values_vec_set_int_w), NULL},
    {"vec_set_int_by_index", COUNTED(values_vec_set_int_by_index), NULL},
    {"vec_set_int_x_ptr", COUNTED(values_vec_set_int_x_ptr), NULL},
    {"vec_set_int_y_ptr", COUNTED(values_vec_set_int_y_ptr), NULL},
    {"vec_set_int_z_ptr", COUNTED(values_vec_set_int_z_ptr), NULL},
    {"vec_set_int_w_ptr", COUNTED(values_vec_set_int_w_ptr), NULL},
    {"vec_set_int_by_index_ptr", COUNTED(values_vec_set_int_by_index_ptr), NULL},
    {"vec_get_x_ptr", COUNTED(values_vec_get_x_ptr), NULL},
    {"vec_get_y_ptr", COUNTED(values_vec_get_y_ptr), NULL},
    {"vec_get_z_ptr", COUNTED(values_vec_get_z_ptr), NULL},
    {"vec_get_w_ptr", COUNTED(values_vec_get_w_ptr), NULL},
    {"vec_get_by_index_ptr", COUNTED(values_vec_get_by_index_ptr), NULL},
    {"vec_get_int_x", COUNTED(values_vec_get_int_x), NULL},
    {"vec_get_int_y", COUNTED(values_vec_get_int_y), NULL},
    {"vec_get_int_z", COUNTED(values_vec_get_int_z), NULL},
    {"vec_get_int_w", COUNTED(values_vec_get_int_w), NULL},
    {"vec_get_int_by_index", COUNTED(values_vec_get_int_by_index), NULL},
    {"vec_get_int_x_ptr", COUNTED(values_vec_get_int_x_ptr), NULL},
    {"vec_get_int_y_ptr", COUNTED(values_vec_get_int_y_ptr), NULL},
    {"vec_get_int_z_ptr", COUNTED(values_vec_get_int_z_ptr), NULL},
    {"vec_get_int_w_ptr", COUNTED(values_vec_get_int_w_ptr), NULL},
    {"vec_get_int_by_index_ptr", COUNTED(values_vec_get_int_by_index_ptr), NULL},
    {"vec_swizzle", COUNTED(values_vec_swizzle), NULL},
    {"vec_permute", COUNTED(values_vec_permute), NULL},
    {"vec_merge_xy", COUNTED(values_vec_merge_xy), NULL},
    {"vec_merge_zw", COUNTED(values_vec_merge_zw), NULL},
    {"vec_shift_left", COUNTED(values_vec_shift_left), NULL},
    {"vec_rotate_left", COUNTED(values_vec_rotate_left), NULL},
    {"vec_rotate_right", COUNTED(values_vec_rotate_right), NULL},
    {"vec_insert", COUNTED(values_vec_insert), NULL},
    {"mat_translation", COUNTED(values_mat_translation), call_mat_translation},
    {"mat_translation_from_vector", COUNTED(values_mat_translation_from_vector), call_mat_translation_from_vector},
    {"mat_scaling", COUNTED(values_mat_scaling), call_mat_scaling},
    {"mat_scaling_from_vector", COUNTED(values_mat_scaling_from_vector), call_mat_scaling_from_vector},
    {"mat_compose", COUNTED(values_mat_compose), call_mat_compose},
    {"mat_compose_sheared", COUNTED(values_mat_compose_sheared), call_mat_compose_sheared},
    {"mat_affine_transformation", COUNTED(values_mat_affine_transformation), call_mat_affine_transformation},
    {"mat_affine_transformation_2d", COUNTED(values_mat_affine_transformation_2d), call_mat_affine_transformation_2d},
    {"mat_transformation", COUNTED(values_mat_transformation), call_mat_transformation},
    {"mat_transformation_2d", COUNTED(values_mat_transformation_2d), call_mat_transformation_2d},
    {"mat_reflect", COUNTED(values_mat_reflect), call_mat_reflect},
    {"mat_shadow", COUNTED(values_mat_shadow), call_mat_shadow},
    {"mat_decompose", COUNTED(values_mat_decompose), call_mat_decompose},
    {"mat_decompose_sheared", COUNTED(values_mat_decompose_sheared), call_mat_decompose_sheared},
    {"vec_add", COUNTED(values_vec_add), call_vec_add},
    {"vec_subtract", COUNTED(values_vec_subtract), call_vec_subtract},
    {"vec_multiply", COUNTED(values_vec_multiply), call_vec_multiply},
    {"vec_divide", COUNTED(values_vec_divide), call_vec_divide},
    {"vec_multiply_add", COUNTED(values_vec_multiply_add), call_vec_multiply_add},
    {"vec_negative_multiply_subtract", COUNTED(values_vec_negative_multiply_subtract), call_vec_negative_multiply_subtract},
    {"vec_negate", COUNTED(values_vec_negate), call_vec_negate},
    {"vec_abs", COUNTED(values_vec_abs), call_vec_abs},
    {"vec_min", COUNTED(values_vec_min), call_vec_min},
    {"vec_max", COUNTED(values_vec_max), call_vec_max},
    {"vec_scale", COUNTED(values_vec_scale), call_vec_scale},
    {"vec_clamp", COUNTED(values_vec_clamp), call_vec_clamp},
    {"vec_saturate", COUNTED(values_vec_saturate), call_vec_saturate},
    {"vec_copysign", COUNTED(values_vec_copysign), call_vec_copysign},
    {"vec_sign", COUNTED(values_vec_sign), call_vec_sign},
    {"vec_fract", COUNTED(values_vec_fract), call_vec_fract},
    {"vec_and_int", COUNTED(values_vec_and_int), call_vec_and_int},
    {"vec_and_c_int", COUNTED(values_vec_and_c_int), call_vec_and_c_int},
    {"vec_or_int", COUNTED(values_vec_or_int), call_vec_or_int},
    {"vec_xor_int", COUNTED(values_vec_xor_int), call_vec_xor_int},
    {"vec_nor_int", COUNTED(values_vec_nor_int), call_vec_nor_int},
    {"vec_select", COUNTED(values_vec_select), call_vec_select},
    {"vec_select_control", COUNTED(values_vec_select_control), NULL},
    {"vec_lerp_v", COUNTED(values_vec_lerp_v), call_vec_lerp_v},
    {"vec_lerp", COUNTED(values_vec_lerp), call_vec_lerp},
    {"vec_hermite_v", COUNTED(values_vec_hermite_v), call_vec_hermite_v},
    {"vec_hermite", COUNTED(values_vec_hermite), call_vec_hermite},
    {"vec_catmull_rom_v", COUNTED(values_vec_catmull_rom_v), call_vec_catmull_rom_v},
    {"vec_catmull_rom", COUNTED(values_vec_catmull_rom), call_vec_catmull_rom},
    {"vec_barycentric_v", COUNTED(values_vec_barycentric_v), call_vec_barycentric_v},
    {"vec_barycentric", COUNTED(values_vec_barycentric), call_vec_barycentric},
    {"vec_step", COUNTED(values_vec_step), call_vec_step},
    {"vec_smoothstep", COUNTED(values_vec_smoothstep), call_vec_smoothstep},
    {"mat_look_to", COUNTED(values_mat_look_to), call_mat_look_to},
    {"mat_look_to_lh", COUNTED(values_mat_look_to_lh), call_mat_look_to_lh},
    {"mat_look_to_rh", COUNTED(values_mat_look_to_rh), call_mat_look_to_rh},
    {"mat_try_look_to", COUNTED(values_mat_try_look_to), call_mat_try_look_to},
    {"mat_look_at", COUNTED(values_mat_look_at), call_mat_look_at},
    {"mat_look_at_lh", COUNTED(values_mat_look_at_lh), call_mat_look_at_lh},
    {"mat_look_at_rh", COUNTED(values_mat_look_at_rh), call_mat_look_at_rh},
    {"mat_try_look_at", COUNTED(values_mat_try_look_at), call_mat_try_look_at},
    {"mat_perspective", COUNTED(values_mat_perspective), call_mat_perspective},
    {"mat_perspective_lh", COUNTED(values_mat_perspective_lh), call_mat_perspective_lh},
    {"mat_perspective_rh", COUNTED(values_mat_perspective_rh), call_mat_perspective_rh},
    {"mat_perspective_fov", COUNTED(values_mat_perspective_fov), call_mat_perspective_fov},
    {"mat_perspective_fov_lh", COUNTED(values_mat_perspective_fov_lh), call_mat_perspective_fov_lh},
    {"mat_perspective_fov_rh", COUNTED(values_mat_perspective_fov_rh), call_mat_perspective_fov_rh},
    {"mat_perspective_off_center", COUNTED(values_mat_perspective_off_center), call_mat_perspective_off_center},
    {"mat_perspective_off_center_lh", COUNTED(values_mat_perspective_off_center_lh), call_mat_perspective_off_center_lh},
    {"mat_perspective_off_center_rh", COUNTED(values_mat_perspective_off_center_rh), call_mat_perspective_off_center_rh},
    {"mat_orthographic", COUNTED(values_mat_orthographic), call_mat_orthographic},
    {"mat_orthographic_lh", COUNTED(values_mat_orthographic_lh), call_mat_orthographic_lh},
    {"mat_orthographic_rh", COUNTED(values_mat_orthographic_rh), call_mat_orthographic_rh},
    {"mat_orthographic_off_center", COUNTED(values_mat_orthographic_off_center), call_mat_orthographic_off_center},
    {"mat_orthographic_off_center_lh", COUNTED(values_mat_orthographic_off_center_lh), call_mat_orthographic_off_center_lh},
    {"mat_orthographic_off_center_rh", COUNTED(values_mat_orthographic_off_center_rh), call_mat_orthographic_off_center_rh},
    {"vec3_project_clip", COUNTED(values_vec3_project_clip), call_vec3_project_clip},
    {"vec3_unproject_clip", COUNTED(values_vec3_unproject_clip), call_vec3_unproject_clip},
    {"sphere_contains_point", COUNTED(values_sphere_contains_point), call_sphere_contains_point},
    {"sphere_contains_triangle", COUNTED(values_sphere_contains_triangle), call_sphere_contains_triangle},
    {"sphere_contains_sphere", COUNTED(values_sphere_contains_sphere), call_sphere_contains_sphere},
    {"sphere_contains_box", COUNTED(values_sphere_contains_box), call_sphere_contains_box},
    {"sphere_contains_obox", COUNTED(values_sphere_contains_obox), call_sphere_contains_obox},
    {"sphere_contains_frustum", COUNTED(values_sphere_contains_frustum), call_sphere_contains_frustum},
    {"box_contains_point", COUNTED(values_box_contains_point), call_box_contains_point},
    {"box_contains_triangle", COUNTED(values_box_contains_triangle), call_box_contains_triangle},
    {"box_contains_sphere", COUNTED(values_box_contains_sphere), call_box_contains_sphere},
    {"box_contains_box", COUNTED(values_box_contains_box), call_box_contains_box},
    {"box_contains_obox", COUNTED(values_box_contains_obox), call_box_contains_obox},
    {"box_contains_frustum", COUNTED(values_box_contains_frustum), call_box_contains_frustum},
    {"obox_contains_point", COUNTED(values_obox_contains_point), call_obox_contains_point},
    {"obox_contains_triangle", COUNTED(values_obox_contains_triangle), call_obox_contains_triangle},
    {"obox_contains_sphere", COUNTED(values_obox_contains_sphere), call_obox_contains_sphere},
    {"obox_contains_box", COUNTED(values_obox_contains_box), call_obox_contains_box},
    {"obox_contains_obox", COUNTED(values_obox_contains_obox), call_obox_contains_obox},
    {"obox_contains_frustum", COUNTED(values_obox_contains_frustum), call_obox_contains_frustum},
    {"frustum_contains_point", COUNTED(values_frustum_contains_point), call_frustum_contains_point},
    {"frustum_contains_triangle", COUNTED(values_frustum_contains_triangle), call_frustum_contains_triangle},
    {"frustum_contains_sphere", COUNTED(values_frustum_contains_sphere), call_frustum_contains_sphere},
    {"frustum_contains_box", COUNTED(values_frustum_contains_box), call_frustum_contains_box},
    {"frustum_contains_obox", COUNTED(values_frustum_contains_obox), call_frustum_contains_obox},
    {"frustum_contains_frustum", COUNTED(values_frustum_contains_frustum), call_frustum_contains_frustum},
    {"sphere_intersects_triangle", COUNTED(values_sphere_intersects_triangle), call_sphere_intersects_triangle},
    {"sphere_intersects_sphere", COUNTED(values_sphere_intersects_sphere), call_sphere_intersects_sphere},
    {"sphere_intersects_box", COUNTED(values_sphere_intersects_box), call_sphere_intersects_box},
    {"sphere_intersects_obox", COUNTED(values_sphere_intersects_obox), call_sphere_intersects_obox},
    {"sphere_intersects_frustum", COUNTED(values_sphere_intersects_frustum), call_sphere_intersects_frustum},
    {"box_intersects_triangle", COUNTED(values_box_intersects_triangle), call_box_intersects_triangle},
    {"box_intersects_sphere", COUNTED(values_box_intersects_sphere), call_box_intersects_sphere},
    {"box_intersects_box", COUNTED(values_box_intersects_box), call_box_intersects_box},
    {"box_intersects_obox", COUNTED(values_box_intersects_obox), call_box_intersects_obox},
    {"box_intersects_frustum", COUNTED(values_box_intersects_frustum), call_box_intersects_frustum},
    {"obox_intersects_triangle", COUNTED(values_obox_intersects_triangle), call_obox_intersects_triangle},
    {"obox_intersects_sphere", COUNTED(values_obox_intersects_sphere), call_obox_intersects_sphere},
    {"obox_intersects_box", COUNTED(values_obox_intersects_box), call_obox_intersects_box},
    {"obox_intersects_obox", COUNTED(values_obox_intersects_obox), call_obox_intersects_obox},
    {"obox_intersects_frustum", COUNTED(values_obox_intersects_frustum), call_obox_intersects_frustum},
    {"frustum_intersects_triangle", COUNTED(values_frustum_intersects_triangle), call_frustum_intersects_triangle},
    {"frustum_intersects_sphere", COUNTED(values_frustum_intersects_sphere), call_frustum_intersects_sphere},
    {"frustum_intersects_box", COUNTED(values_frustum_intersects_box), call_frustum_intersects_box},
    {"frustum_intersects_obox", COUNTED(values_frustum_intersects_obox), call_frustum_intersects_obox},
    {"frustum_intersects_frustum", COUNTED(values_frustum_intersects_frustum), call_frustum_intersects_frustum},
    {"triangle_intersects_triangle", COUNTED(values_triangle_intersects_triangle), call_triangle_intersects_triangle},
    {"sphere_intersects_plane", COUNTED(values_sphere_intersects_plane), call_sphere_intersects_plane},
    {"box_intersects_plane", COUNTED(values_box_intersects_plane), call_box_intersects_plane},
    {"obox_intersects_plane", COUNTED(values_obox_intersects_plane), call_obox_intersects_plane},
    {"frustum_intersects_plane", COUNTED(values_frustum_intersects_plane), call_frustum_intersects_plane},
    {"triangle_intersects_plane", COUNTED(values_triangle_intersects_plane), call_triangle_intersects_plane},
    {"sphere_contained_by", COUNTED(values_sphere_contained_by), call_sphere_contained_by},
    {"box_contained_by", COUNTED(values_box_contained_by), call_box_contained_by},
    {"obox_contained_by", COUNTED(values_obox_contained_by), call_obox_contained_by},
    {"frustum_contained_by", COUNTED(values_frustum_contained_by), call_frustum_contained_by},
    {"triangle_contained_by", COUNTED(values_triangle_contained_by), call_triangle_contained_by},
    {"sphere_intersects_ray", COUNTED(values_sphere_intersects_ray), call_sphere_intersects_ray},
    {"box_intersects_ray", COUNTED(values_box_intersects_ray), call_box_intersects_ray},
    {"obox_intersects_ray", COUNTED(values_obox_intersects_ray), call_obox_intersects_ray},
    {"frustum_intersects_ray", COUNTED(values_frustum_intersects_ray), call_frustum_intersects_ray},
    {"triangle_intersects_ray", COUNTED(values_triangle_intersects_ray), call_triangle_intersects_ray},
    {"sphere_transform", COUNTED(values_sphere_transform), call_sphere_transform},
    {"box_transform", COUNTED(values_box_transform), call_box_transform},
    {"obox_transform", COUNTED(values_obox_transform), call_obox_transform},
    {"frustum_transform", COUNTED(values_frustum_transform), call_frustum_transform},
    {"sphere_transform_srt", COUNTED(values_sphere_transform_srt), call_sphere_transform_srt},
    {"box_transform_srt", COUNTED(values_box_transform_srt), call_box_transform_srt},
    {"obox_transform_srt", COUNTED(values_obox_transform_srt), call_obox_transform_srt},
    {"frustum_transform_srt", COUNTED(values_frustum_transform_srt), call_frustum_transform_srt},
    {"sphere_create_merged", COUNTED(values_sphere_create_merged), call_sphere_create_merged},
    {"sphere_create_from_box", COUNTED(values_sphere_create_from_box), call_sphere_create_from_box},
    {"sphere_create_from_obox", COUNTED(values_sphere_create_from_obox), call_sphere_create_from_obox},
    {"sphere_create_from_frustum", COUNTED(values_sphere_create_from_frustum), call_sphere_create_from_frustum},
    {"sphere_create_from_points", COUNTED(values_sphere_create_from_points), call_sphere_create_from_points},
    {"box_create_merged", COUNTED(values_box_create_merged), call_box_create_merged},
    {"box_create_from_sphere", COUNTED(values_box_create_from_sphere), call_box_create_from_sphere},
    {"box_create_from_two_points", COUNTED(values_box_create_from_two_points), call_box_create_from_two_points},
    {"box_create_from_points", COUNTED(values_box_create_from_points), call_box_create_from_points},
    {"obox_create_from_box", COUNTED(values_obox_create_from_box), call_obox_create_from_box},
    {"obox_create_from_points", COUNTED(values_obox_create_from_points), call_obox_create_from_points},
    {"frustum_create_from_matrix", COUNTED(values_frustum_create_from_matrix), call_frustum_create_from_matrix},
    {"frustum_create_from_projection", COUNTED(values_frustum_create_from_projection), call_frustum_create_from_projection},
    {"box_get_corners", COUNTED(values_box_get_corners), call_box_get_corners},
    {"obox_get_corners", COUNTED(values_obox_get_corners), call_obox_get_corners},
    {"frustum_get_corners", COUNTED(values_frustum_get_corners), call_frustum_get_corners},
    {"frustum_get_planes", COUNTED(values_frustum_get_planes), call_frustum_get_planes},
    {"color_equal", COUNTED(values_color_equal), call_color_equal},
    {"color_not_equal", COUNTED(values_color_not_equal), call_color_not_equal},
    {"color_greater", COUNTED(values_color_greater), call_color_greater},
    {"color_greater_or_equal", COUNTED(values_color_greater_or_equal), call_color_greater_or_equal},
    {"color_less", COUNTED(values_color_less), call_color_less},
    {"color_less_or_equal", COUNTED(values_color_less_or_equal), call_color_less_or_equal},
    {"color_is_nan", COUNTED(values_color_is_nan), call_color_is_nan},
    {"color_is_infinite", COUNTED(values_color_is_infinite), call_color_is_infinite},
    {"color_negative", COUNTED(values_color_negative), call_color_negative},
    {"color_modulate", COUNTED(values_color_modulate), call_color_modulate},
    {"color_adjust_saturation", COUNTED(values_color_adjust_saturation), call_color_adjust_saturation},
    {"color_adjust_contrast", COUNTED(values_color_adjust_contrast), call_color_adjust_contrast},
    {"color_rgb_to_hsl", COUNTED(values_color_rgb_to_hsl), call_color_rgb_to_hsl},
    {"color_hsl_to_rgb", COUNTED(values_color_hsl_to_rgb), call_color_hsl_to_rgb},
    {"color_rgb_to_hsv", COUNTED(values_color_rgb_to_hsv), call_color_rgb_to_hsv},
    {"color_hsv_to_rgb", COUNTED(values_color_hsv_to_rgb), call_color_hsv_to_rgb},
    {"color_rgb_to_yuv", COUNTED(values_color_rgb_to_yuv), call_color_rgb_to_yuv},
    {"color_yuv_to_rgb", COUNTED(values_color_yuv_to_rgb), call_color_yuv_to_rgb},
    {"color_rgb_to_yuv_hd", COUNTED(values_color_rgb_to_yuv_hd), call_color_rgb_to_yuv_hd},
    {"color_yuv_to_rgb_hd", COUNTED(values_color_yuv_to_rgb_hd), call_color_yuv_to_rgb_hd},
    {"color_rgb_to_yuv_uhd", COUNTED(values_color_rgb_to_yuv_uhd), call_color_rgb_to_yuv_uhd},
    {"color_yuv_to_rgb_uhd", COUNTED(values_color_yuv_to_rgb_uhd), call_color_yuv_to_rgb_uhd},
    {"color_rgb_to_srgb", COUNTED(values_color_rgb_to_srgb), call_color_rgb_to_srgb},
    {"color_srgb_to_rgb", COUNTED(values_color_srgb_to_rgb), call_color_srgb_to_rgb},
    {"color_rgb_to_xyz", COUNTED(values_color_rgb_to_xyz), call_color_rgb_to_xyz},
    {"color_xyz_to_rgb", COUNTED(values_color_xyz_to_rgb), call_color_xyz_to_rgb},
    {"color_srgb_to_xyz", COUNTED(values_color_srgb_to_xyz), call_color_srgb_to_xyz},
    {"color_xyz_to_srgb", COUNTED(values_color_xyz_to_srgb), call_color_xyz_to_srgb},
    {"vec_equal", COUNTED(values_vec_equal), call_vec_equal},
    {"vec_equal_int", COUNTED(values_vec_equal_int), call_vec_equal_int},
    {"vec_not_equal", COUNTED(values_vec_not_equal), call_vec_not_equal},
    {"vec_not_equal_int", COUNTED(values_vec_not_equal_int), call_vec_not_equal_int},
    {"vec_greater", COUNTED(values_vec_greater), call_vec_greater},
    {"vec_greater_or_equal", COUNTED(values_vec_greater_or_equal), call_vec_greater_or_equal},
    {"vec_less", COUNTED(values_vec_less), call_vec_less},
    {"vec_less_or_equal", COUNTED(values_vec_less_or_equal), call_vec_less_or_equal},
    {"vec_in_bounds", COUNTED(values_vec_in_bounds), call_vec_in_bounds},
    {"vec_near_equal", COUNTED(values_vec_near_equal), call_vec_near_equal},
    {"vec_is_nan", COUNTED(values_vec_is_nan), call_vec_is_nan},
    {"vec_is_infinite", COUNTED(values_vec_is_infinite), call_vec_is_infinite},
    {"vec2_equal", COUNTED(values_vec2_equal), call_vec2_equal},
    {"vec2_equal_int", COUNTED(values_vec2_equal_int), call_vec2_equal_int},
    {"vec2_not_equal", COUNTED(values_vec2_not_equal), call_vec2_not_equal},
    {"vec2_not_equal_int", COUNTED(values_vec2_not_equal_int), call_vec2_not_equal_int},
    {"vec2_greater", COUNTED(values_vec2_greater), call_vec2_greater},
    {"vec2_greater_or_equal", COUNTED(values_vec2_greater_or_equal), call_vec2_greater_or_equal},
    {"vec2_less", COUNTED(values_vec2_less), call_vec2_less},
    {"vec2_less_or_equal", COUNTED(values_vec2_less_or_equal), call_vec2_less_or_equal},
    {"vec2_in_bounds", COUNTED(values_vec2_in_bounds), call_vec2_in_bounds},
    {"vec2_near_equal", COUNTED(values_vec2_near_equal), call_vec2_near_equal},
    {"vec2_is_nan", COUNTED(values_vec2_is_nan), call_vec2_is_nan},
    {"vec2_is_infinite", COUNTED(values_vec2_is_infinite), call_vec2_is_infinite},
    {"vec3_equal", COUNTED(values_vec3_equal), call_vec3_equal},
    {"vec3_equal_int", COUNTED(values_vec3_equal_int), call_vec3_equal_int},
    {"vec3_not_equal", COUNTED(values_vec3_not_equal), call_vec3_not_equal},
    {"vec3_not_equal_int", COUNTED(values_vec3_not_equal_int), call_vec3_not_equal_int},
    {"vec3_greater", COUNTED(values_vec3_greater), call_vec3_greater},
    {"vec3_greater_or_equal", COUNTED(values_vec3_greater_or_equal), call_vec3_greater_or_equal},
    {"vec3_less", COUNTED(values_vec3_less), call_vec3_less},
    {"vec3_less_or_equal", COUNTED(values_vec3_less_or_equal), call_vec3_less_or_equal},
    {"vec3_in_bounds", COUNTED(values_vec3_in_bounds), call_vec3_in_bounds},
    {"vec3_near_equal", COUNTED(values_vec3_near_equal), call_vec3_near_equal},
    {"vec3_is_nan", COUNTED(values_vec3_is_nan), call_vec3_is_nan},
    {"vec3_is_infinite", COUNTED(values_vec3_is_infinite), call_vec3_is_infinite},
    {"vec4_equal", COUNTED(values_vec4_equal), call_vec4_equal},
    {"vec4_equal_int", COUNTED(values_vec4_equal_int), call_vec4_equal_int},
    {"vec4_not_equal", COUNTED(values_vec4_not_equal), call_vec4_not_equal},
    {"vec4_not_equal_int", COUNTED(values_vec4_not_equal_int), call_vec4_not_equal_int},
    {"vec4_greater", COUNTED(values_vec4_greater), call_vec4_greater},
    {"vec4_greater_or_equal", COUNTED(values_vec4_greater_or_equal), call_vec4_greater_or_equal},
    {"vec4_less", COUNTED(values_vec4_less), call_vec4_less},
    {"vec4_less_or_equal", COUNTED(values_vec4_less_or_equal), call_vec4_less_or_equal},
    {"vec4_in_bounds", COUNTED(values_vec4_in_bounds), call_vec4_in_bounds},
    {"vec4_near_equal", COUNTED(values_vec4_near_equal), call_vec4_near_equal},
    {"vec4_is_nan", COUNTED(values_vec4_is_nan), call_vec4_is_nan},
    {"vec4_is_infinite", COUNTED(values_vec4_is_infinite), call_vec4_is_infinite},
    {"scalar_near_equal", COUNTED(values_scalar_near_equal), call_scalar_near_equal},
    {"vec_equal_r", COUNTED(values_vec_equal_r), call_vec_equal_r},
    {"vec_equal_int_r", COUNTED(values_vec_equal_int_r), call_vec_equal_int_r},
    {"vec_greater_r", COUNTED(values_vec_greater_r), call_vec_greater_r},
    {"vec_greater_or_equal_r", COUNTED(values_vec_greater_or_equal_r), call_vec_greater_or_equal_r},
    {"vec_in_bounds_r", COUNTED(values_vec_in_bounds_r), call_vec_in_bounds_r},
    {"vec2_equal_r", COUNTED(values_vec2_equal_r), call_vec2_equal_r},
    {"vec2_equal_int_r", COUNTED(values_vec2_equal_int_r), call_vec2_equal_int_r},
    {"vec2_greater_r", COUNTED(values_vec2_greater_r), call_vec2_greater_r},
    {"vec2_greater_or_equal_r", COUNTED(values_vec2_greater_or_equal_r), call_vec2_greater_or_equal_r},
    {"vec2_in_bounds_r", COUNTED(values_vec2_in_bounds_r), call_vec2_in_bounds_r},
    {"vec3_equal_r", COUNTED(values_vec3_equal_r), call_vec3_equal_r},
    {"vec3_equal_int_r", COUNTED(values_vec3_equal_int_r), call_vec3_equal_int_r},
    {"vec3_greater_r", COUNTED(values_vec3_greater_r), call_vec3_greater_r},
    {"vec3_greater_or_equal_r", COUNTED(values_vec3_greater_or_equal_r), call_vec3_greater_or_equal_r},
    {"vec3_in_bounds_r", COUNTED(values_vec3_in_bounds_r), call_vec3_in_bounds_r},
    {"vec4_equal_r", COUNTED(values_vec4_equal_r), call_vec4_equal_r},
    {"vec4_equal_int_r", COUNTED(values_vec4_equal_int_r), call_vec4_equal_int_r},
    {"vec4_greater_r", COUNTED(values_vec4_greater_r), call_vec4_greater_r},
    {"vec4_greater_or_equal_r", COUNTED(values_vec4_greater_or_equal_r), call_vec4_greater_or_equal_r},
    {"vec4_in_bounds_r", COUNTED(values_vec4_in_bounds_r), call_vec4_in_bounds_r},
    {"comparison_all_true", COUNTED(values_comparison_all_true), NULL},
    {"comparison_any_true", COUNTED(values_comparison_any_true), NULL},
    {"comparison_all_false", COUNTED(values_comparison_all_false), NULL},
    {"comparison_any_false", COUNTED(values_comparison_any_false), NULL},
    {"comparison_mixed", COUNTED(values_comparison_mixed), NULL},
    {"comparison_all_in_bounds", COUNTED(values_comparison_all_in_bounds), NULL},
    {"comparison_any_out_of_bounds", COUNTED(values_comparison_any_out_of_bounds), NULL},
    {"convert_vector_int_to_float", COUNTED(values_convert_vector_int_to_float), call_convert_vector_int_to_float},
    {"convert_vector_float_to_int", COUNTED(values_convert_vector_float_to_int), call_convert_vector_float_to_int},
    {"convert_vector_uint_to_float", COUNTED(values_convert_vector_uint_to_float), call_convert_vector_uint_to_float},
    {"convert_vector_float_to_uint", COUNTED(values_convert_vector_float_to_uint), call_convert_vector_float_to_uint},
    {"vec_splat_constant", COUNTED(values_vec_splat_constant), NULL},
    {"convert_to_radians", COUNTED(values_convert_to_radians), call_convert_to_radians},
    {"convert_to_degrees", COUNTED(values_convert_to_degrees), call_convert_to_degrees},
    {"load_sint2", COUNTED(values_load_sint2), call_load_sint2},
    {"load_sint3", COUNTED(values_load_sint3), call_load_sint3},
    {"load_sint4", COUNTED(values_load_sint4), call_load_sint4},
    {"load_uint2", COUNTED(values_load_uint2), call_load_uint2},
    {"load_uint3", COUNTED(values_load_uint3), call_load_uint3},
    {"load_uint4", COUNTED(values_load_uint4), call_load_uint4},
    {"store_sint2", COUNTED(values_store_sint2), call_store_sint2},
    {"store_sint3", COUNTED(values_store_sint3), call_store_sint3},
    {"store_sint4", COUNTED(values_store_sint4), call_store_sint4},
    {"store_uint2", COUNTED(values_store_uint2), call_store_uint2},
    {"store_uint3", COUNTED(values_store_uint3), call_store_uint3},
    {"store_uint4", COUNTED(values_store_uint4), call_store_uint4},
    {"vec2_reflect", COUNTED(values_vec2_reflect), call_vec2_reflect},
    {"vec2_refract", COUNTED(values_vec2_refract), call_vec2_refract},
    {"vec2_refract_v", COUNTED(values_vec2_refract_v), call_vec2_refract_v},
    {"vec3_reflect", COUNTED(values_vec3_reflect), call_vec3_reflect},
    {"vec3_refract", COUNTED(values_vec3_refract), call_vec3_refract},
    {"vec3_refract_v", COUNTED(values_vec3_refract_v), call_vec3_refract_v},
    {"vec4_reflect", COUNTED(values_vec4_reflect), call_vec4_reflect},
    {"vec4_refract", COUNTED(values_vec4_refract), call_vec4_refract},
    {"vec4_refract_v", COUNTED(values_vec4_refract_v), call_vec4_refract_v},
    {"fresnel_term", COUNTED(values_fresnel_term), call_fresnel_term},
    {"vec3_components_from_normal", COUNTED(values_vec3_components_from_normal), call_vec3_components_from_normal},
    {"vec2_orthogonal", COUNTED(values_vec2_orthogonal), call_vec2_orthogonal},
    {"vec3_orthogonal", COUNTED(values_vec3_orthogonal), call_vec3_orthogonal},
    {"vec4_orthogonal", COUNTED(values_vec4_orthogonal), call_vec4_orthogonal},
    {"vec2_angle_between_vectors", COUNTED(values_vec2_angle_between_vectors), call_vec2_angle_between_vectors},
    {"vec2_angle_between_normals", COUNTED(values_vec2_angle_between_normals), call_vec2_angle_between_normals},
    {"vec2_angle_between_normals_est", COUNTED(values_vec2_angle_between_normals_est), call_vec2_angle_between_normals_est},
    {"vec3_angle_between_vectors", COUNTED(values_vec3_angle_between_vectors), call_vec3_angle_between_vectors},
    {"vec3_angle_between_normals", COUNTED(values_vec3_angle_between_normals), call_vec3_angle_between_normals},
    {"vec3_angle_between_normals_est", COUNTED(values_vec3_angle_between_normals_est), call_vec3_angle_between_normals_est},
    {"vec4_angle_between_vectors", COUNTED(values_vec4_angle_between_vectors), call_vec4_angle_between_vectors},
    {"vec4_angle_between_normals", COUNTED(values_vec4_angle_between_normals), call_vec4_angle_between_normals},
    {"vec4_angle_between_normals_est", COUNTED(values_vec4_angle_between_normals_est), call_vec4_angle_between_normals_est},
    {"vec2_line_point_distance", COUNTED(values_vec2_line_point_distance), call_vec2_line_point_distance},
    {"vec3_line_point_distance", COUNTED(values_vec3_line_point_distance), call_vec3_line_point_distance},
    {"vec2_intersect_line", COUNTED(values_vec2_intersect_line), call_vec2_intersect_line},
    {"load_float2x4", COUNTED(values_load_float2x4), NULL},
    {"store_float2x4", COUNTED(values_store_float2x4), NULL},
    {"dual_quat_identity", COUNTED(values_dual_quat_identity), NULL},
    {"dual_quat_compose", COUNTED(values_dual_quat_compose), call_dual_quat_compose},
    {"dual_quat_translation", COUNTED(values_dual_quat_translation), call_dual_quat_translation},
    {"dual_quat_from_matrix", COUNTED(values_dual_quat_from_matrix), call_dual_quat_from_matrix},
    {"mat_from_dual_quat", COUNTED(values_mat_from_dual_quat), call_mat_from_dual_quat},
    {"dual_quat_multiply", COUNTED(values_dual_quat_multiply), call_dual_quat_multiply},
    {"dual_quat_conjugate", COUNTED(values_dual_quat_conjugate), call_dual_quat_conjugate},
    {"dual_quat_normalize", COUNTED(values_dual_quat_normalize), call_dual_quat_normalize},
    {"dual_quat_blend", COUNTED(values_dual_quat_blend), call_dual_quat_blend},
    {"dual_quat_transform_point", COUNTED(values_dual_quat_transform_point), call_dual_quat_transform_point},
    {"vec_round", COUNTED(values_vec_round), call_vec_round},
    {"vec_truncate", COUNTED(values_vec_truncate), call_vec_truncate},
    {"vec_floor", COUNTED(values_vec_floor), call_vec_floor},
    {"vec_ceiling", COUNTED(values_vec_ceiling), call_vec_ceiling},
    {"vec_mod", COUNTED(values_vec_mod), call_vec_mod},
    {"vec_mod_angles", COUNTED(values_vec_mod_angles), call_vec_mod_angles},
    {"vec_add_angles", COUNTED(values_vec_add_angles), call_vec_add_angles},
    {"vec_subtract_angles", COUNTED(values_vec_subtract_angles), call_vec_subtract_angles},
    {"scalar_mod_angle", COUNTED(values_scalar_mod_angle), call_scalar_mod_angle},
    {"vec_sin", COUNTED(values_vec_sin), call_vec_sin},
    {"vec_cos", COUNTED(values_vec_cos), call_vec_cos},
    {"vec_sincos", COUNTED(values_vec_sincos), call_vec_sincos},
    {"vec_tan", COUNTED(values_vec_tan), call_vec_tan},
    {"vec_sin_est", COUNTED(values_vec_sin_est), call_vec_sin_est},
    {"vec_cos_est", COUNTED(values_vec_cos_est), call_vec_cos_est},
    {"vec_sincos_est", COUNTED(values_vec_sincos_est), call_vec_sincos_est},
    {"vec_tan_est", COUNTED(values_vec_tan_est), call_vec_tan_est},
    {"scalar_sin", COUNTED(values_scalar_sin), call_scalar_sin},
    {"scalar_cos", COUNTED(values_scalar_cos), call_scalar_cos},
    {"scalar_sincos", COUNTED(values_scalar_sincos), call_scalar_sincos},
    {"scalar_sin_est", COUNTED(values_scalar_sin_est), call_scalar_sin_est},
    {"scalar_cos_est", COUNTED(values_scalar_cos_est), call_scalar_cos_est},
    {"scalar_sincos_est", COUNTED(values_scalar_sincos_est), call_scalar_sincos_est},
    {"vec_asin", COUNTED(values_vec_asin), call_vec_asin},
    {"vec_acos", COUNTED(values_vec_acos), call_vec_acos},
    {"vec_atan", COUNTED(values_vec_atan), call_vec_atan},
    {"vec_atan2", COUNTED(values_vec_atan2), call_vec_atan2},
    {"vec_asin_est", COUNTED(values_vec_asin_est), call_vec_asin_est},
    {"vec_acos_est", COUNTED(values_vec_acos_est), call_vec_acos_est},
    {"vec_atan_est", COUNTED(values_vec_atan_est), call_vec_atan_est},
    {"vec_atan2_est", COUNTED(values_vec_atan2_est), call_vec_atan2_est},
    {"scalar_asin", COUNTED(values_scalar_asin), call_scalar_asin},
    {"scalar_acos", COUNTED(values_scalar_acos), call_scalar_acos},
    {"scalar_asin_est", COUNTED(values_scalar_asin_est), call_scalar_asin_est},
    {"scalar_acos_est", COUNTED(values_scalar_acos_est), call_scalar_acos_est},
    {"vec_exp2", COUNTED(values_vec_exp2), call_vec_exp2},
    {"vec_exp_e", COUNTED(values_vec_exp_e), call_vec_exp_e},
    {"vec_exp10", COUNTED(values_vec_exp10), call_vec_exp10},
    {"vec_sinh", COUNTED(values_vec_sinh), call_vec_sinh},
    {"vec_cosh", COUNTED(values_vec_cosh), call_vec_cosh},
    {"vec_tanh", COUNTED(values_vec_tanh), call_vec_tanh},
    {"vec_log2", COUNTED(values_vec_log2), call_vec_log2},
    {"vec_log_e", COUNTED(values_vec_log_e), call_vec_log_e},
    {"vec_log10", COUNTED(values_vec_log10), call_vec_log10},
    {"vec_pow", COUNTED(values_vec_pow), call_vec_pow},
    {"vec_sqrt", COUNTED(values_vec_sqrt), call_vec_sqrt},
    {"vec_reciprocal", COUNTED(values_vec_reciprocal), call_vec_reciprocal},
    {"vec_reciprocal_sqrt", COUNTED(values_vec_reciprocal_sqrt), call_vec_reciprocal_sqrt},
    {"vec_sqrt_est", COUNTED(values_vec_sqrt_est), call_vec_sqrt_est},
    {"vec_reciprocal_est", COUNTED(values_vec_reciprocal_est), call_vec_reciprocal_est},
    {"vec_reciprocal_sqrt_est", COUNTED(values_vec_reciprocal_sqrt_est), call_vec_reciprocal_sqrt_est},
    {"sphere_cull", COUNTED(values_sphere_cull), call_sphere_cull},
    {"box_cull", COUNTED(values_box_cull), call_box_cull},
    {"mat_cull_planes", COUNTED(values_mat_cull_planes), call_mat_cull_planes},
    {"vec_sum", COUNTED(values_vec_sum), call_vec_sum},
    {"vec2_dot", COUNTED(values_vec2_dot), call_vec2_dot},
    {"vec3_dot", COUNTED(values_vec3_dot), call_vec3_dot},
    {"vec4_dot", COUNTED(values_vec4_dot), call_vec4_dot},
    {"vec2_cross", COUNTED(values_vec2_cross), call_vec2_cross},
    {"vec3_cross", COUNTED(values_vec3_cross), call_vec3_cross},
    {"vec4_cross", COUNTED(values_vec4_cross), call_vec4_cross},
    {"vec2_length_sq", COUNTED(values_vec2_length_sq), call_vec2_length_sq},
    {"vec2_length", COUNTED(values_vec2_length), call_vec2_length},
    {"vec2_length_est", COUNTED(values_vec2_length_est), call_vec2_length_est},
    {"vec2_reciprocal_length", COUNTED(values_vec2_reciprocal_length), call_vec2_reciprocal_length},
    {"vec2_reciprocal_length_est", COUNTED(values_vec2_reciprocal_length_est), call_vec2_reciprocal_length_est},
    {"vec2_normalize", COUNTED(values_vec2_normalize), call_vec2_normalize},
    {"vec2_normalize_est", COUNTED(values_vec2_normalize_est), call_vec2_normalize_est},
    {"vec2_try_normalize", COUNTED(values_vec2_try_normalize), call_vec2_try_normalize},
    {"vec2_clamp_length", COUNTED(values_vec2_clamp_length), call_vec2_clamp_length},
    {"vec2_clamp_length_v", COUNTED(values_vec2_clamp_length_v), call_vec2_clamp_length_v},
    {"vec3_length_sq", COUNTED(values_vec3_length_sq), call_vec3_length_sq},
    {"vec3_length", COUNTED(values_vec3_length), call_vec3_length},
    {"vec3_length_est", COUNTED(values_vec3_length_est), call_vec3_length_est},
    {"vec3_reciprocal_length", COUNTED(values_vec3_reciprocal_length), call_vec3_reciprocal_length},
    {"vec3_reciprocal_length_est", COUNTED(values_vec3_reciprocal_length_est), call_vec3_reciprocal_length_est},
    {"vec3_normalize", COUNTED(values_vec3_normalize), call_vec3_normalize},
    {"vec3_normalize_est", COUNTED(values_vec3_normalize_est), call_vec3_normalize_est},
    {"vec3_try_normalize", COUNTED(values_vec3_try_normalize), call_vec3_try_normalize},
    {"vec3_clamp_length", COUNTED(values_vec3_clamp_length), call_vec3_clamp_length},
    {"vec3_clamp_length_v", COUNTED(values_vec3_clamp_length_v), call_vec3_clamp_length_v},
    {"vec4_length_sq", COUNTED(values_vec4_length_sq), call_vec4_length_sq},
    {"vec4_length", COUNTED(values_vec4_length), call_vec4_length},
    {"vec4_length_est", COUNTED(values_vec4_length_est), call_vec4_length_est},
    {"vec4_reciprocal_length", COUNTED(values_vec4_reciprocal_length), call_vec4_reciprocal_length},
    {"vec4_reciprocal_length_est", COUNTED(values_vec4_reciprocal_length_est), call_vec4_reciprocal_length_est},
    {"vec4_normalize", COUNTED(values_vec4_normalize), call_vec4_normalize},
    {"vec4_normalize_est", COUNTED(values_vec4_normalize_est), call_vec4_normalize_est},
    {"vec4_try_normalize", COUNTED(values_vec4_try_normalize), call_vec4_try_normalize},
    {"vec4_clamp_length", COUNTED(values_vec4_clamp_length), call_vec4_clamp_length},
    {"vec4_clamp_length_v", COUNTED(values_vec4_clamp_length_v), call_vec4_clamp_length_v},
    {"load_float", COUNTED(values_load_float), NULL},
    {"load_float2", COUNTED(values_load_float2), NULL},
    {"load_float2a", COUNTED(values_load_float2a), NULL},
    {"load_float3", COUNTED(values_load_float3), NULL},
    {"load_float3a", COUNTED(values_load_float3a), NULL},
    {"load_float4", COUNTED(values_load_float4), NULL},
    {"load_float4a", COUNTED(values_load_float4a), NULL},
    {"load_int", COUNTED(values_load_int), NULL},
    {"load_int2", COUNTED(values_load_int2), NULL},
    {"load_int2a", COUNTED(values_load_int2a), NULL},
    {"load_int3", COUNTED(values_load_int3), NULL},
    {"load_int3a", COUNTED(values_load_int3a), NULL},
    {"load_int4", COUNTED(values_load_int4), NULL},
    {"load_int4a", COUNTED(values_load_int4a), NULL},
    {"load_float3x3", COUNTED(values_load_float3x3), NULL},
    {"load_float4x3", COUNTED(values_load_float4x3), NULL},
    {"load_float4x3a", COUNTED(values_load_float4x3a), NULL},
    {"load_float3x4", COUNTED(values_load_float3x4), NULL},
    {"load_float3x4a", COUNTED(values_load_float3x4a), NULL},
    {"load_float4x4", COUNTED(values_load_float4x4), NULL},
    {"load_float4x4a", COUNTED(values_load_float4x4a), NULL},
    {"store_float", COUNTED(values_store_float), NULL},
    {"store_float2", COUNTED(values_store_float2), NULL},
    {"store_float2a", COUNTED(values_store_float2a), NULL},
    {"store_float3", COUNTED(values_store_float3), NULL},
    {"store_float3a", COUNTED(values_store_float3a), NULL},
    {"store_float4", COUNTED(values_store_float4), NULL},
    {"store_float4a", COUNTED(values_store_float4a), NULL},
    {"store_int", COUNTED(values_store_int), NULL},
    {"store_int2", COUNTED(values_store_int2), NULL},
    {"store_int2a", COUNTED(values_store_int2a), NULL},
    {"store_int3", COUNTED(values_store_int3), NULL},
    {"store_int3a", COUNTED(values_store_int3a), NULL},
    {"store_int4", COUNTED(values_store_int4), NULL},
    {"store_int4a", COUNTED(values_store_int4a), NULL},
    {"store_float3x3", COUNTED(values_store_float3x3), NULL},
    {"store_float4x3", COUNTED(values_store_float4x3), NULL},
    {"store_float4x3a", COUNTED(values_store_float4x3a), NULL},
    {"store_float3x4", COUNTED(values_store_float3x4), NULL},
    {"store_float3x4a", COUNTED(values_store_float3x4a), NULL},
    {"store_float4x4", COUNTED(values_store_float4x4), NULL},
    {"store_float4x4a", COUNTED(values_store_float4x4a), NULL},
    {"mat_multiply", COUNTED(values_mat_multiply), call_mat_multiply},
    {"mat_transpose", COUNTED(values_mat_transpose), call_mat_transpose},
    {"mat_inverse", COUNTED(values_mat_inverse), call_mat_inverse},
    {"mat_determinant", COUNTED(values_mat_determinant), call_mat_determinant},
    {"mat_identity", COUNTED(values_mat_identity), NULL},
    {"mat_set", COUNTED(values_mat_set), NULL},
    {"mat_is_nan", COUNTED(values_mat_is_nan), call_mat_is_nan},
    {"mat_is_infinite", COUNTED(values_mat_is_infinite), call_mat_is_infinite},
    {"mat_is_identity", COUNTED(values_mat_is_identity), call_mat_is_identity},
    {"mat_multiply_transpose", COUNTED(values_mat_multiply_transpose), call_mat_multiply_transpose},
    {"mat_vector_tensor_product", COUNTED(values_mat_vector_tensor_product), call_mat_vector_tensor_product},
    {"mat_try_inverse", COUNTED(values_mat_try_inverse), call_mat_try_inverse},
    {"mat_inverse_affine", COUNTED(values_mat_inverse_affine), call_mat_inverse_affine},
    {"mat_inverse_rigid", COUNTED(values_mat_inverse_rigid), call_mat_inverse_rigid},
    {"mat_normal_matrix", COUNTED(values_mat_normal_matrix), call_mat_normal_matrix},
    {"convert_float_to_half", COUNTED(values_convert_float_to_half), call_convert_float_to_half},
    {"convert_half_to_float", COUNTED(values_convert_half_to_float), call_convert_half_to_float},
    {"load_byte2", COUNTED(values_load_byte2), call_load_byte2},
    {"store_byte2", COUNTED(values_store_byte2), call_store_byte2},
    {"load_byten2", COUNTED(values_load_byten2), call_load_byten2},
    {"store_byten2", COUNTED(values_store_byten2), call_store_byten2},
    {"load_ubyte2", COUNTED(values_load_ubyte2), call_load_ubyte2},
    {"store_ubyte2", COUNTED(values_store_ubyte2), call_store_ubyte2},
    {"load_ubyten2", COUNTED(values_load_ubyten2), call_load_ubyten2},
    {"store_ubyten2", COUNTED(values_store_ubyten2), call_store_ubyten2},
    {"load_byte4", COUNTED(values_load_byte4), call_load_byte4},
    {"store_byte4", COUNTED(values_store_byte4), call_store_byte4},
    {"load_byten4", COUNTED(values_load_byten4), call_load_byten4},
    {"store_byten4", COUNTED(values_store_byten4), call_store_byten4},
    {"load_ubyte4", COUNTED(values_load_ubyte4), call_load_ubyte4},
    {"store_ubyte4", COUNTED(values_store_ubyte4), call_store_ubyte4},
    {"load_ubyten4", COUNTED(values_load_ubyten4), call_load_ubyten4},
    {"store_ubyten4", COUNTED(values_store_ubyten4), call_store_ubyten4},
    {"load_short2", COUNTED(values_load_short2), call_load_short2},
    {"store_short2", COUNTED(values_store_short2), call_store_short2},
    {"load_shortn2", COUNTED(values_load_shortn2), call_load_shortn2},
    {"store_shortn2", COUNTED(values_store_shortn2), call_store_shortn2},
    {"load_ushort2", COUNTED(values_load_ushort2), call_load_ushort2},
    {"store_ushort2", COUNTED(values_store_ushort2), call_store_ushort2},
    {"load_ushortn2", COUNTED(values_load_ushortn2), call_load_ushortn2},
    {"store_ushortn2", COUNTED(values_store_ushortn2), call_store_ushortn2},
    {"load_short4", COUNTED(values_load_short4), call_load_short4},
    {"store_short4", COUNTED(values_store_short4), call_store_short4},
    {"load_shortn4", COUNTED(values_load_shortn4), call_load_shortn4},
    {"store_shortn4", COUNTED(values_store_shortn4), call_store_shortn4},
    {"load_ushort4", COUNTED(values_load_ushort4), call_load_ushort4},
    {"store_ushort4", COUNTED(values_store_ushort4), call_store_ushort4},
    {"load_ushortn4", COUNTED(values_load_ushortn4), call_load_ushortn4},
    {"store_ushortn4", COUNTED(values_store_ushortn4), call_store_ushortn4},
    {"load_color", COUNTED(values_load_color), call_load_color},
    {"store_color", COUNTED(values_store_color), call_store_color},
    {"load_u565", COUNTED(values_load_u565), call_load_u565},
    {"store_u565", COUNTED(values_store_u565), call_store_u565},
    {"load_u555", COUNTED(values_load_u555), call_load_u555},
    {"store_u555", COUNTED(values_store_u555), call_store_u555},
    {"load_unibble4", COUNTED(values_load_unibble4), call_load_unibble4},
    {"store_unibble4", COUNTED(values_store_unibble4), call_store_unibble4},
    {"load_dec4", COUNTED(values_load_dec4), call_load_dec4},
    {"store_dec4", COUNTED(values_store_dec4), call_store_dec4},
    {"load_xdec4", COUNTED(values_load_xdec4), call_load_xdec4},
    {"store_xdec4", COUNTED(values_store_xdec4), call_store_xdec4},
    {"load_udec4", COUNTED(values_load_udec4), call_load_udec4},
    {"store_udec4", COUNTED(values_store_udec4), call_store_udec4},
    {"load_decn4", COUNTED(values_load_decn4), call_load_decn4},
    {"store_decn4", COUNTED(values_store_decn4), call_store_decn4},
    {"load_xdecn4", COUNTED(values_load_xdecn4), call_load_xdecn4},
    {"store_xdecn4", COUNTED(values_store_xdecn4), call_store_xdecn4},
    {"load_udecn4", COUNTED(values_load_udecn4), call_load_udecn4},
    {"store_udecn4", COUNTED(values_store_udecn4), call_store_udecn4},
    {"load_udecn4_xr", COUNTED(values_load_udecn4_xr), call_load_udecn4_xr},
    {"store_udecn4_xr", COUNTED(values_store_udecn4_xr), call_store_udecn4_xr},
    {"load_half2", COUNTED(values_load_half2), call_load_half2},
    {"store_half2", COUNTED(values_store_half2), call_store_half2},
    {"load_half4", COUNTED(values_load_half4), call_load_half4},
    {"store_half4", COUNTED(values_store_half4), call_store_half4},
    {"load_float3pk", COUNTED(values_load_float3pk), call_load_float3pk},
    {"store_float3pk", COUNTED(values_store_float3pk), call_store_float3pk},
    {"load_float3se", COUNTED(values_load_float3se), call_load_float3se},
    {"store_float3se", COUNTED(values_store_float3se), call_store_float3se},
    {"load_shortn2_oct", COUNTED(values_load_shortn2_oct), call_load_shortn2_oct},
    {"store_shortn2_oct", COUNTED(values_store_shortn2_oct), call_store_shortn2_oct},
    {"load_byten2_oct", COUNTED(values_load_byten2_oct), call_load_byten2_oct},
    {"store_byten2_oct", COUNTED(values_store_byten2_oct), call_store_byten2_oct},
    {"convert_srgb8_to_float", COUNTED(values_convert_srgb8_to_float), call_convert_srgb8_to_float},
    {"convert_float_to_srgb8", COUNTED(values_convert_float_to_srgb8), call_convert_float_to_srgb8},
    {"load_ubyten4_srgb", COUNTED(values_load_ubyten4_srgb), call_load_ubyten4_srgb},
    {"store_ubyten4_srgb", COUNTED(values_store_ubyten4_srgb), call_store_ubyten4_srgb},
    {"plane_dot", COUNTED(values_plane_dot), call_plane_dot},
    {"plane_dot_coord", COUNTED(values_plane_dot_coord), call_plane_dot_coord},
    {"plane_dot_normal", COUNTED(values_plane_dot_normal), call_plane_dot_normal},
    {"plane_normalize", COUNTED(values_plane_normalize), call_plane_normalize},
    {"plane_normalize_est", COUNTED(values_plane_normalize_est), call_plane_normalize_est},
    {"plane_try_normalize", COUNTED(values_plane_try_normalize), call_plane_try_normalize},
    {"plane_equal", COUNTED(values_plane_equal), call_plane_equal},
    {"plane_not_equal", COUNTED(values_plane_not_equal), call_plane_not_equal},
    {"plane_near_equal", COUNTED(values_plane_near_equal), call_plane_near_equal},
    {"plane_is_nan", COUNTED(values_plane_is_nan), call_plane_is_nan},
    {"plane_is_infinite", COUNTED(values_plane_is_infinite), call_plane_is_infinite},
    {"plane_from_point_normal", COUNTED(values_plane_from_point_normal), call_plane_from_point_normal},
    {"plane_from_points", COUNTED(values_plane_from_points), call_plane_from_points},
    {"plane_intersect_line", COUNTED(values_plane_intersect_line), call_plane_intersect_line},
    {"plane_intersect_plane", COUNTED(values_plane_intersect_plane), call_plane_intersect_plane},
    {"quat_slerp", COUNTED(values_quat_slerp), call_quat_slerp},
    {"quat_identity", COUNTED(values_quat_identity), NULL},
    {"quat_equal", COUNTED(values_quat_equal), call_quat_equal},
    {"quat_not_equal", COUNTED(values_quat_not_equal), call_quat_not_equal},
    {"quat_is_nan", COUNTED(values_quat_is_nan), call_quat_is_nan},
    {"quat_is_infinite", COUNTED(values_quat_is_infinite), call_quat_is_infinite},
    {"quat_is_identity", COUNTED(values_quat_is_identity), call_quat_is_identity},
    {"quat_dot", COUNTED(values_quat_dot), call_quat_dot},
    {"quat_length_sq", COUNTED(values_quat_length_sq), call_quat_length_sq},
    {"quat_length", COUNTED(values_quat_length), call_quat_length},
    {"quat_reciprocal_length", COUNTED(values_quat_reciprocal_length), call_quat_reciprocal_length},
    {"quat_normalize", COUNTED(values_quat_normalize), call_quat_normalize},
    {"quat_normalize_est", COUNTED(values_quat_normalize_est), call_quat_normalize_est},
    {"quat_try_normalize", COUNTED(values_quat_try_normalize), call_quat_try_normalize},
    {"quat_multiply", COUNTED(values_quat_multiply), call_quat_multiply},
    {"quat_conjugate", COUNTED(values_quat_conjugate), call_quat_conjugate},
    {"quat_inverse", COUNTED(values_quat_inverse), call_quat_inverse},
    {"quat_ln", COUNTED(values_quat_ln), call_quat_ln},
    {"quat_exp", COUNTED(values_quat_exp), call_quat_exp},
    {"quat_slerp_v", COUNTED(values_quat_slerp_v), call_quat_slerp_v},
    {"quat_nlerp", COUNTED(values_quat_nlerp), call_quat_nlerp},
    {"quat_angle_between", COUNTED(values_quat_angle_between), call_quat_angle_between},
    {"quat_rotate_towards", COUNTED(values_quat_rotate_towards), call_quat_rotate_towards},
    {"quat_squad", COUNTED(values_quat_squad), call_quat_squad},
    {"quat_squad_v", COUNTED(values_quat_squad_v), call_quat_squad_v},
    {"quat_squad_setup", COUNTED(values_quat_squad_setup), call_quat_squad_setup},
    {"quat_barycentric", COUNTED(values_quat_barycentric), call_quat_barycentric},
    {"quat_barycentric_v", COUNTED(values_quat_barycentric_v), call_quat_barycentric_v},
    {"real_from", COUNTED(values_real_from), NULL},
    {"real_add", COUNTED(values_real_add), NULL},
    {"real_subtract", COUNTED(values_real_subtract), NULL},
    {"real_multiply", COUNTED(values_real_multiply), NULL},
    {"real_divide", COUNTED(values_real_divide), NULL},
    {"real_min", COUNTED(values_real_min), NULL},
    {"real_max", COUNTED(values_real_max), NULL},
    {"real_less", COUNTED(values_real_less), NULL},
    {"real_less_or_equal", COUNTED(values_real_less_or_equal), NULL},
    {"real_equal", COUNTED(values_real_equal), NULL},
    {"bool_and", COUNTED(values_bool_and), NULL},
    {"bool_or", COUNTED(values_bool_or), NULL},
    {"bool_not", COUNTED(values_bool_not), NULL},
    {"real_choose", COUNTED(values_real_choose), NULL},
    {"vec_choose", COUNTED(values_vec_choose), NULL},
    {"bool_any", COUNTED(values_bool_any), NULL},
    {"bool_all", COUNTED(values_bool_all), NULL},
    {"mat_rotation_quaternion", COUNTED(values_mat_rotation_quaternion), call_mat_rotation_quaternion},
    {"quat_rotation_matrix", COUNTED(values_quat_rotation_matrix), call_quat_rotation_matrix},
    {"mat_rotation_x", COUNTED(values_mat_rotation_x), call_mat_rotation_x},
    {"mat_rotation_y", COUNTED(values_mat_rotation_y), call_mat_rotation_y},
    {"mat_rotation_z", COUNTED(values_mat_rotation_z), call_mat_rotation_z},
    {"mat_rotation_roll_pitch_yaw", COUNTED(values_mat_rotation_roll_pitch_yaw), call_mat_rotation_roll_pitch_yaw},
    {"mat_rotation_roll_pitch_yaw_from_vector", COUNTED(values_mat_rotation_roll_pitch_yaw_from_vector), call_mat_rotation_roll_pitch_yaw_from_vector},
    {"mat_rotation_normal", COUNTED(values_mat_rotation_normal), call_mat_rotation_normal},
    {"mat_rotation_axis", COUNTED(values_mat_rotation_axis), call_mat_rotation_axis},
    {"mat_to_roll_pitch_yaw", COUNTED(values_mat_to_roll_pitch_yaw), call_mat_to_roll_pitch_yaw},
    {"quat_rotation_roll_pitch_yaw", COUNTED(values_quat_rotation_roll_pitch_yaw), call_quat_rotation_roll_pitch_yaw},
    {"quat_rotation_roll_pitch_yaw_from_vector", COUNTED(values_quat_rotation_roll_pitch_yaw_from_vector), call_quat_rotation_roll_pitch_yaw_from_vector},
    {"quat_rotation_normal", COUNTED(values_quat_rotation_normal), call_quat_rotation_normal},
    {"quat_rotation_axis", COUNTED(values_quat_rotation_axis), call_quat_rotation_axis},
    {"quat_rotation_from_to", COUNTED(values_quat_rotation_from_to), call_quat_rotation_from_to},
    {"quat_look_rotation", COUNTED(values_quat_look_rotation), call_quat_look_rotation},
    {"quat_to_axis_angle", COUNTED(values_quat_to_axis_angle), call_quat_to_axis_angle},
    {"quat_to_roll_pitch_yaw", COUNTED(values_quat_to_roll_pitch_yaw), call_quat_to_roll_pitch_yaw},
    {"vec2_transform", COUNTED(values_vec2_transform), call_vec2_transform},
    {"vec2_transform_coord", COUNTED(values_vec2_transform_coord), call_vec2_transform_coord},
    {"vec2_transform_normal", COUNTED(values_vec2_transform_normal), call_vec2_transform_normal},
    {"vec3_transform", COUNTED(values_vec3_transform), call_vec3_transform},
    {"vec3_transform_coord", COUNTED(values_vec3_transform_coord), call_vec3_transform_coord},
    {"vec3_transform_normal", COUNTED(values_vec3_transform_normal), call_vec3_transform_normal},
    {"vec4_transform", COUNTED(values_vec4_transform), call_vec4_transform},
    {"plane_transform", COUNTED(values_plane_transform), call_plane_transform},
    {"vec3_rotate", COUNTED(values_vec3_rotate), call_vec3_rotate},
    {"vec3_inverse_rotate", COUNTED(values_vec3_inverse_rotate), call_vec3_inverse_rotate},
    {"vec3_project", COUNTED(values_vec3_project), call_vec3_project},
    {"vec3_unproject", COUNTED(values_vec3_unproject), call_vec3_unproject},
};
const size_t routine_entry_count = 696;
