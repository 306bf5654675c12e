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

static const call_value values_vec_replicate[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"x", {"float", sizeof(float), 4, true}, 1, false, ""},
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

static const call_value values_vec_equal[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec_equal(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec_in_bounds[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "0..4"},
};
static void call_vec_in_bounds(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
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

static const call_value values_vec3_in_bounds[] = {
    {"return", {"bool", sizeof(bool), sizeof(bool), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "1..5"},
};
static void call_vec3_in_bounds(const vm_table *table, void *const *v)
{
    *(bool *)v[0] = table->vec3_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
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

static const call_value values_vec3_in_bounds_r[] = {
    {"return", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"bounds", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_in_bounds_r(const vm_table *table, void *const *v)
{
    *(uint32_t *)v[0] = table->vec3_in_bounds_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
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

static const call_value values_vec_sin[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, "-10..10"},
};
static void call_vec_sin(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec_sin(*(vm_vec *)v[1]);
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

static const call_value values_vec3_cross[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"a", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
    {"b", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_cross(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_cross(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static const call_value values_vec3_length[] = {
    {"return", {"vm_vec", sizeof(vm_vec), 4, true}, 1, true, ""},
    {"v", {"vm_vec", sizeof(vm_vec), 4, true}, 1, false, ""},
};
static void call_vec3_length(const vm_table *table, void *const *v)
{
    *(vm_vec *)v[0] = table->vec3_length(*(vm_vec *)v[1]);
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
    {"vec_replicate", COUNTED(values_vec_replicate), NULL},
    {"vec_splat_x", COUNTED(values_vec_splat_x), NULL},
    {"vec_splat_y", COUNTED(values_vec_splat_y), NULL},
    {"vec_splat_z", COUNTED(values_vec_splat_z), NULL},
    {"vec_splat_w", COUNTED(values_vec_splat_w), NULL},
    {"vec_get_x", COUNTED(values_vec_get_x), NULL},
    {"vec_get_y", COUNTED(values_vec_get_y), NULL},
    {"vec_get_z", COUNTED(values_vec_get_z), NULL},
    {"vec_get_w", COUNTED(values_vec_get_w), NULL},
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
    {"sphere_intersects_ray", COUNTED(values_sphere_intersects_ray), call_sphere_intersects_ray},
    {"box_intersects_ray", COUNTED(values_box_intersects_ray), call_box_intersects_ray},
    {"triangle_intersects_ray", COUNTED(values_triangle_intersects_ray), call_triangle_intersects_ray},
    {"vec_equal", COUNTED(values_vec_equal), call_vec_equal},
    {"vec_in_bounds", COUNTED(values_vec_in_bounds), call_vec_in_bounds},
    {"vec3_equal", COUNTED(values_vec3_equal), call_vec3_equal},
    {"vec3_in_bounds", COUNTED(values_vec3_in_bounds), call_vec3_in_bounds},
    {"vec3_equal_r", COUNTED(values_vec3_equal_r), call_vec3_equal_r},
    {"vec3_in_bounds_r", COUNTED(values_vec3_in_bounds_r), call_vec3_in_bounds_r},
    {"comparison_all_true", COUNTED(values_comparison_all_true), NULL},
    {"comparison_any_true", COUNTED(values_comparison_any_true), NULL},
    {"comparison_all_false", COUNTED(values_comparison_all_false), NULL},
    {"comparison_any_false", COUNTED(values_comparison_any_false), NULL},
    {"comparison_mixed", COUNTED(values_comparison_mixed), NULL},
    {"comparison_all_in_bounds", COUNTED(values_comparison_all_in_bounds), NULL},
    {"comparison_any_out_of_bounds", COUNTED(values_comparison_any_out_of_bounds), NULL},
    {"vec_sin", COUNTED(values_vec_sin), call_vec_sin},
    {"vec_sincos", COUNTED(values_vec_sincos), call_vec_sincos},
    {"sphere_cull", COUNTED(values_sphere_cull), call_sphere_cull},
    {"vec3_dot", COUNTED(values_vec3_dot), call_vec3_dot},
    {"vec4_dot", COUNTED(values_vec4_dot), call_vec4_dot},
    {"vec3_cross", COUNTED(values_vec3_cross), call_vec3_cross},
    {"vec3_length", COUNTED(values_vec3_length), call_vec3_length},
    {"vec3_normalize", COUNTED(values_vec3_normalize), call_vec3_normalize},
    {"vec3_normalize_est", COUNTED(values_vec3_normalize_est), call_vec3_normalize_est},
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
    {"quat_slerp", COUNTED(values_quat_slerp), call_quat_slerp},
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
    {"vec2_transform", COUNTED(values_vec2_transform), call_vec2_transform},
    {"vec2_transform_coord", COUNTED(values_vec2_transform_coord), call_vec2_transform_coord},
    {"vec2_transform_normal", COUNTED(values_vec2_transform_normal), call_vec2_transform_normal},
    {"vec3_transform", COUNTED(values_vec3_transform), call_vec3_transform},
    {"vec3_transform_coord", COUNTED(values_vec3_transform_coord), call_vec3_transform_coord},
    {"vec3_transform_normal", COUNTED(values_vec3_transform_normal), call_vec3_transform_normal},
    {"vec4_transform", COUNTED(values_vec4_transform), call_vec4_transform},
    {"plane_transform", COUNTED(values_plane_transform), call_plane_transform},
    {"vec3_rotate", COUNTED(values_vec3_rotate), call_vec3_rotate},
    {"vec3_project", COUNTED(values_vec3_project), call_vec3_project},
    {"vec3_unproject", COUNTED(values_vec3_unproject), call_vec3_unproject},
};
const size_t routine_entry_count = 190;
