/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#include "../registry.h"

static void inline_vec_zero(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_zero();
}

static void inline_vec_set(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static void inline_vec_set_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int(*(uint32_t *)v[1], *(uint32_t *)v[2], *(uint32_t *)v[3], *(uint32_t *)v[4]);
}

static void inline_vec_set_binary_constant(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_binary_constant(*(uint32_t *)v[1], *(uint32_t *)v[2], *(uint32_t *)v[3],
        *(uint32_t *)v[4]);
}

static void inline_vec_replicate(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_replicate(*(float *)v[1]);
}

static void inline_vec_replicate_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_replicate_ptr((float *)v[1]);
}

static void inline_vec_replicate_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_replicate_int(*(uint32_t *)v[1]);
}

static void inline_vec_replicate_int_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_replicate_int_ptr((uint32_t *)v[1]);
}

static void inline_vec_splat_constant_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_constant_int(*(int32_t *)v[1]);
}

static void inline_vec_true_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_true_int();
}

static void inline_vec_false_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_false_int();
}

static void inline_vec_splat_one(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_one();
}

static void inline_vec_splat_infinity(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_infinity();
}

static void inline_vec_splat_qnan(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_qnan();
}

static void inline_vec_splat_epsilon(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_epsilon();
}

static void inline_vec_splat_sign_mask(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_sign_mask();
}

static void inline_vec_splat_x(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_x(*(vm_vec *)v[1]);
}

static void inline_vec_splat_y(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_y(*(vm_vec *)v[1]);
}

static void inline_vec_splat_z(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_z(*(vm_vec *)v[1]);
}

static void inline_vec_splat_w(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_w(*(vm_vec *)v[1]);
}

static void inline_vec_get_x(void *const *v)
{
    *(float *)v[0] = vm_vec_get_x(*(vm_vec *)v[1]);
}

static void inline_vec_get_y(void *const *v)
{
    *(float *)v[0] = vm_vec_get_y(*(vm_vec *)v[1]);
}

static void inline_vec_get_z(void *const *v)
{
    *(float *)v[0] = vm_vec_get_z(*(vm_vec *)v[1]);
}

static void inline_vec_get_w(void *const *v)
{
    *(float *)v[0] = vm_vec_get_w(*(vm_vec *)v[1]);
}

static void inline_vec_get_by_index(void *const *v)
{
    *(float *)v[0] = vm_vec_get_by_index(*(vm_vec *)v[1], *(size_t *)v[2]);
}

static void inline_vec_set_x(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_x(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_vec_set_y(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_y(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_vec_set_z(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_z(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_vec_set_w(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_w(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_vec_set_by_index(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_by_index(*(vm_vec *)v[1], *(float *)v[2], *(size_t *)v[3]);
}

static void inline_vec_set_x_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_x_ptr(*(vm_vec *)v[1], (float *)v[2]);
}

static void inline_vec_set_y_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_y_ptr(*(vm_vec *)v[1], (float *)v[2]);
}

static void inline_vec_set_z_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_z_ptr(*(vm_vec *)v[1], (float *)v[2]);
}

static void inline_vec_set_w_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_w_ptr(*(vm_vec *)v[1], (float *)v[2]);
}

static void inline_vec_set_by_index_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_by_index_ptr(*(vm_vec *)v[1], (float *)v[2], *(size_t *)v[3]);
}

static void inline_vec_set_int_x(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_x(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_vec_set_int_y(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_y(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_vec_set_int_z(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_z(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_vec_set_int_w(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_w(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_vec_set_int_by_index(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_by_index(*(vm_vec *)v[1], *(uint32_t *)v[2], *(size_t *)v[3]);
}

static void inline_vec_set_int_x_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_x_ptr(*(vm_vec *)v[1], (uint32_t *)v[2]);
}

static void inline_vec_set_int_y_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_y_ptr(*(vm_vec *)v[1], (uint32_t *)v[2]);
}

static void inline_vec_set_int_z_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_z_ptr(*(vm_vec *)v[1], (uint32_t *)v[2]);
}

static void inline_vec_set_int_w_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_w_ptr(*(vm_vec *)v[1], (uint32_t *)v[2]);
}

static void inline_vec_set_int_by_index_ptr(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_set_int_by_index_ptr(*(vm_vec *)v[1], (uint32_t *)v[2], *(size_t *)v[3]);
}

static void inline_vec_get_x_ptr(void *const *v)
{
    vm_vec_get_x_ptr((float *)v[0], *(vm_vec *)v[1]);
}

static void inline_vec_get_y_ptr(void *const *v)
{
    vm_vec_get_y_ptr((float *)v[0], *(vm_vec *)v[1]);
}

static void inline_vec_get_z_ptr(void *const *v)
{
    vm_vec_get_z_ptr((float *)v[0], *(vm_vec *)v[1]);
}

static void inline_vec_get_w_ptr(void *const *v)
{
    vm_vec_get_w_ptr((float *)v[0], *(vm_vec *)v[1]);
}

static void inline_vec_get_by_index_ptr(void *const *v)
{
    vm_vec_get_by_index_ptr((float *)v[0], *(vm_vec *)v[1], *(size_t *)v[2]);
}

static void inline_vec_get_int_x(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec_get_int_x(*(vm_vec *)v[1]);
}

static void inline_vec_get_int_y(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec_get_int_y(*(vm_vec *)v[1]);
}

static void inline_vec_get_int_z(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec_get_int_z(*(vm_vec *)v[1]);
}

static void inline_vec_get_int_w(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec_get_int_w(*(vm_vec *)v[1]);
}

static void inline_vec_get_int_by_index(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec_get_int_by_index(*(vm_vec *)v[1], *(size_t *)v[2]);
}

static void inline_vec_get_int_x_ptr(void *const *v)
{
    vm_vec_get_int_x_ptr((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_vec_get_int_y_ptr(void *const *v)
{
    vm_vec_get_int_y_ptr((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_vec_get_int_z_ptr(void *const *v)
{
    vm_vec_get_int_z_ptr((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_vec_get_int_w_ptr(void *const *v)
{
    vm_vec_get_int_w_ptr((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_vec_get_int_by_index_ptr(void *const *v)
{
    vm_vec_get_int_by_index_ptr((uint32_t *)v[0], *(vm_vec *)v[1], *(size_t *)v[2]);
}

static void inline_vec_swizzle(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_swizzle(*(vm_vec *)v[1], *(uint32_t *)v[2], *(uint32_t *)v[3], *(uint32_t *)v[4],
        *(uint32_t *)v[5]);
}

static void inline_vec_permute(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_permute(*(vm_vec *)v[1], *(vm_vec *)v[2], *(uint32_t *)v[3], *(uint32_t *)v[4],
        *(uint32_t *)v[5], *(uint32_t *)v[6]);
}

static void inline_vec_merge_xy(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_merge_xy(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_merge_zw(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_merge_zw(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_shift_left(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_shift_left(*(vm_vec *)v[1], *(vm_vec *)v[2], *(uint32_t *)v[3]);
}

static void inline_vec_rotate_left(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_rotate_left(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_vec_rotate_right(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_rotate_right(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_vec_insert(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_insert(*(vm_vec *)v[1], *(vm_vec *)v[2], *(uint32_t *)v[3], *(uint32_t *)v[4],
        *(uint32_t *)v[5], *(uint32_t *)v[6], *(uint32_t *)v[7]);
}

static void inline_mat_translation(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_translation(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static void inline_mat_translation_from_vector(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_translation_from_vector(*(vm_vec *)v[1]);
}

static void inline_mat_scaling(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_scaling(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static void inline_mat_scaling_from_vector(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_scaling_from_vector(*(vm_vec *)v[1]);
}

static void inline_mat_compose(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_compose(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_mat_compose_sheared(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_compose_sheared(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_mat_affine_transformation(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_affine_transformation(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_mat_affine_transformation_2d(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_affine_transformation_2d(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3],
        *(vm_vec *)v[4]);
}

static void inline_mat_transformation(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_transformation(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], *(vm_vec *)v[6]);
}

static void inline_mat_transformation_2d(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_transformation_2d(*(vm_vec *)v[1], *(float *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(float *)v[5], *(vm_vec *)v[6]);
}

static void inline_mat_reflect(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_reflect(*(vm_vec *)v[1]);
}

static void inline_mat_shadow(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_shadow(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_mat_decompose(void *const *v)
{
    *(bool *)v[0] = vm_mat_decompose((vm_vec *)v[1], (vm_vec *)v[2], (vm_vec *)v[3], *(vm_mat *)v[4]);
}

static void inline_mat_decompose_sheared(void *const *v)
{
    vm_mat_decompose_sheared((vm_vec *)v[0], (vm_vec *)v[1], (vm_vec *)v[2], (vm_vec *)v[3], *(vm_mat *)v[4]);
}

static void inline_vec_add(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_add(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_subtract(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_subtract(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_multiply(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_multiply(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_divide(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_divide(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_multiply_add(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_multiply_add(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_negative_multiply_subtract(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_negative_multiply_subtract(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_negate(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_negate(*(vm_vec *)v[1]);
}

static void inline_vec_abs(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_abs(*(vm_vec *)v[1]);
}

static void inline_vec_min(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_min(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_max(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_max(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_scale(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_scale(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_vec_clamp(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_clamp(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_saturate(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_saturate(*(vm_vec *)v[1]);
}

static void inline_vec_copysign(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_copysign(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_sign(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_sign(*(vm_vec *)v[1]);
}

static void inline_vec_fract(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_fract(*(vm_vec *)v[1]);
}

static void inline_vec_and_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_and_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_and_c_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_and_c_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_or_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_or_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_xor_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_xor_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_nor_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_nor_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_select(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_select(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_select_control(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_select_control(*(uint32_t *)v[1], *(uint32_t *)v[2], *(uint32_t *)v[3], *(uint32_t *)v[4]);
}

static void inline_vec_lerp_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_lerp_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_lerp(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_lerp(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static void inline_vec_hermite_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_hermite_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static void inline_vec_hermite(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_hermite(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(float *)v[5]);
}

static void inline_vec_catmull_rom_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_catmull_rom_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static void inline_vec_catmull_rom(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_catmull_rom(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(float *)v[5]);
}

static void inline_vec_barycentric_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_barycentric_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static void inline_vec_barycentric(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_barycentric(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(float *)v[4],
        *(float *)v[5]);
}

static void inline_vec_step(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_step(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_smoothstep(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_smoothstep(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_mat_look_to(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_look_to(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(uint32_t *)v[4]);
}

static void inline_mat_look_to_lh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_look_to_lh(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_mat_look_to_rh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_look_to_rh(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_mat_try_look_to(void *const *v)
{
    *(bool *)v[0] = vm_mat_try_look_to((vm_mat *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(uint32_t *)v[5]);
}

static void inline_mat_look_at(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_look_at(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(uint32_t *)v[4]);
}

static void inline_mat_look_at_lh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_look_at_lh(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_mat_look_at_rh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_look_at_rh(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_mat_try_look_at(void *const *v)
{
    *(bool *)v[0] = vm_mat_try_look_at((vm_mat *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(uint32_t *)v[5]);
}

static void inline_mat_perspective(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_perspective(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(uint32_t *)v[5]);
}

static void inline_mat_perspective_lh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_perspective_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static void inline_mat_perspective_rh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_perspective_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static void inline_mat_perspective_fov(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_perspective_fov(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(uint32_t *)v[5]);
}

static void inline_mat_perspective_fov_lh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_perspective_fov_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static void inline_mat_perspective_fov_rh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_perspective_fov_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static void inline_mat_perspective_off_center(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_perspective_off_center(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(uint32_t *)v[7]);
}

static void inline_mat_perspective_off_center_lh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_perspective_off_center_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6]);
}

static void inline_mat_perspective_off_center_rh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_perspective_off_center_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6]);
}

static void inline_mat_orthographic(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_orthographic(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(uint32_t *)v[5]);
}

static void inline_mat_orthographic_lh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_orthographic_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static void inline_mat_orthographic_rh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_orthographic_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4]);
}

static void inline_mat_orthographic_off_center(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_orthographic_off_center(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(uint32_t *)v[7]);
}

static void inline_mat_orthographic_off_center_lh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_orthographic_off_center_lh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6]);
}

static void inline_mat_orthographic_off_center_rh(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_orthographic_off_center_rh(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6]);
}

static void inline_vec3_project_clip(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_project_clip(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(float *)v[7], *(vm_mat *)v[8], *(vm_mat *)v[9], *(vm_mat *)v[10],
        *(uint32_t *)v[11]);
}

static void inline_vec3_unproject_clip(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_unproject_clip(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4],
        *(float *)v[5], *(float *)v[6], *(float *)v[7], *(vm_mat *)v[8], *(vm_mat *)v[9], *(vm_mat *)v[10],
        *(uint32_t *)v[11]);
}

static void inline_sphere_contains_point(void *const *v)
{
    *(vm_containment *)v[0] = vm_sphere_contains_point((vm_sphere *)v[1], *(vm_vec *)v[2]);
}

static void inline_sphere_contains_triangle(void *const *v)
{
    *(vm_containment *)v[0] = vm_sphere_contains_triangle((vm_sphere *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static void inline_sphere_contains_sphere(void *const *v)
{
    *(vm_containment *)v[0] = vm_sphere_contains_sphere((vm_sphere *)v[1], (vm_sphere *)v[2]);
}

static void inline_sphere_contains_box(void *const *v)
{
    *(vm_containment *)v[0] = vm_sphere_contains_box((vm_sphere *)v[1], (vm_box *)v[2]);
}

static void inline_sphere_contains_obox(void *const *v)
{
    *(vm_containment *)v[0] = vm_sphere_contains_obox((vm_sphere *)v[1], (vm_obox *)v[2]);
}

static void inline_sphere_contains_frustum(void *const *v)
{
    *(vm_containment *)v[0] = vm_sphere_contains_frustum((vm_sphere *)v[1], (vm_frustum *)v[2]);
}

static void inline_box_contains_point(void *const *v)
{
    *(vm_containment *)v[0] = vm_box_contains_point((vm_box *)v[1], *(vm_vec *)v[2]);
}

static void inline_box_contains_triangle(void *const *v)
{
    *(vm_containment *)v[0] = vm_box_contains_triangle((vm_box *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static void inline_box_contains_sphere(void *const *v)
{
    *(vm_containment *)v[0] = vm_box_contains_sphere((vm_box *)v[1], (vm_sphere *)v[2]);
}

static void inline_box_contains_box(void *const *v)
{
    *(vm_containment *)v[0] = vm_box_contains_box((vm_box *)v[1], (vm_box *)v[2]);
}

static void inline_box_contains_obox(void *const *v)
{
    *(vm_containment *)v[0] = vm_box_contains_obox((vm_box *)v[1], (vm_obox *)v[2]);
}

static void inline_box_contains_frustum(void *const *v)
{
    *(vm_containment *)v[0] = vm_box_contains_frustum((vm_box *)v[1], (vm_frustum *)v[2]);
}

static void inline_obox_contains_point(void *const *v)
{
    *(vm_containment *)v[0] = vm_obox_contains_point((vm_obox *)v[1], *(vm_vec *)v[2]);
}

static void inline_obox_contains_triangle(void *const *v)
{
    *(vm_containment *)v[0] = vm_obox_contains_triangle((vm_obox *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static void inline_obox_contains_sphere(void *const *v)
{
    *(vm_containment *)v[0] = vm_obox_contains_sphere((vm_obox *)v[1], (vm_sphere *)v[2]);
}

static void inline_obox_contains_box(void *const *v)
{
    *(vm_containment *)v[0] = vm_obox_contains_box((vm_obox *)v[1], (vm_box *)v[2]);
}

static void inline_obox_contains_obox(void *const *v)
{
    *(vm_containment *)v[0] = vm_obox_contains_obox((vm_obox *)v[1], (vm_obox *)v[2]);
}

static void inline_obox_contains_frustum(void *const *v)
{
    *(vm_containment *)v[0] = vm_obox_contains_frustum((vm_obox *)v[1], (vm_frustum *)v[2]);
}

static void inline_frustum_contains_point(void *const *v)
{
    *(vm_containment *)v[0] = vm_frustum_contains_point((vm_frustum *)v[1], *(vm_vec *)v[2]);
}

static void inline_frustum_contains_triangle(void *const *v)
{
    *(vm_containment *)v[0] = vm_frustum_contains_triangle((vm_frustum *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static void inline_frustum_contains_sphere(void *const *v)
{
    *(vm_containment *)v[0] = vm_frustum_contains_sphere((vm_frustum *)v[1], (vm_sphere *)v[2]);
}

static void inline_frustum_contains_box(void *const *v)
{
    *(vm_containment *)v[0] = vm_frustum_contains_box((vm_frustum *)v[1], (vm_box *)v[2]);
}

static void inline_frustum_contains_obox(void *const *v)
{
    *(vm_containment *)v[0] = vm_frustum_contains_obox((vm_frustum *)v[1], (vm_obox *)v[2]);
}

static void inline_frustum_contains_frustum(void *const *v)
{
    *(vm_containment *)v[0] = vm_frustum_contains_frustum((vm_frustum *)v[1], (vm_frustum *)v[2]);
}

static void inline_sphere_intersects_triangle(void *const *v)
{
    *(bool *)v[0] = vm_sphere_intersects_triangle((vm_sphere *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_sphere_intersects_sphere(void *const *v)
{
    *(bool *)v[0] = vm_sphere_intersects_sphere((vm_sphere *)v[1], (vm_sphere *)v[2]);
}

static void inline_sphere_intersects_box(void *const *v)
{
    *(bool *)v[0] = vm_sphere_intersects_box((vm_sphere *)v[1], (vm_box *)v[2]);
}

static void inline_sphere_intersects_obox(void *const *v)
{
    *(bool *)v[0] = vm_sphere_intersects_obox((vm_sphere *)v[1], (vm_obox *)v[2]);
}

static void inline_sphere_intersects_frustum(void *const *v)
{
    *(bool *)v[0] = vm_sphere_intersects_frustum((vm_sphere *)v[1], (vm_frustum *)v[2]);
}

static void inline_box_intersects_triangle(void *const *v)
{
    *(bool *)v[0] = vm_box_intersects_triangle((vm_box *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_box_intersects_sphere(void *const *v)
{
    *(bool *)v[0] = vm_box_intersects_sphere((vm_box *)v[1], (vm_sphere *)v[2]);
}

static void inline_box_intersects_box(void *const *v)
{
    *(bool *)v[0] = vm_box_intersects_box((vm_box *)v[1], (vm_box *)v[2]);
}

static void inline_box_intersects_obox(void *const *v)
{
    *(bool *)v[0] = vm_box_intersects_obox((vm_box *)v[1], (vm_obox *)v[2]);
}

static void inline_box_intersects_frustum(void *const *v)
{
    *(bool *)v[0] = vm_box_intersects_frustum((vm_box *)v[1], (vm_frustum *)v[2]);
}

static void inline_obox_intersects_triangle(void *const *v)
{
    *(bool *)v[0] = vm_obox_intersects_triangle((vm_obox *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_obox_intersects_sphere(void *const *v)
{
    *(bool *)v[0] = vm_obox_intersects_sphere((vm_obox *)v[1], (vm_sphere *)v[2]);
}

static void inline_obox_intersects_box(void *const *v)
{
    *(bool *)v[0] = vm_obox_intersects_box((vm_obox *)v[1], (vm_box *)v[2]);
}

static void inline_obox_intersects_obox(void *const *v)
{
    *(bool *)v[0] = vm_obox_intersects_obox((vm_obox *)v[1], (vm_obox *)v[2]);
}

static void inline_obox_intersects_frustum(void *const *v)
{
    *(bool *)v[0] = vm_obox_intersects_frustum((vm_obox *)v[1], (vm_frustum *)v[2]);
}

static void inline_frustum_intersects_triangle(void *const *v)
{
    *(bool *)v[0] = vm_frustum_intersects_triangle((vm_frustum *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static void inline_frustum_intersects_sphere(void *const *v)
{
    *(bool *)v[0] = vm_frustum_intersects_sphere((vm_frustum *)v[1], (vm_sphere *)v[2]);
}

static void inline_frustum_intersects_box(void *const *v)
{
    *(bool *)v[0] = vm_frustum_intersects_box((vm_frustum *)v[1], (vm_box *)v[2]);
}

static void inline_frustum_intersects_obox(void *const *v)
{
    *(bool *)v[0] = vm_frustum_intersects_obox((vm_frustum *)v[1], (vm_obox *)v[2]);
}

static void inline_frustum_intersects_frustum(void *const *v)
{
    *(bool *)v[0] = vm_frustum_intersects_frustum((vm_frustum *)v[1], (vm_frustum *)v[2]);
}

static void inline_triangle_intersects_triangle(void *const *v)
{
    *(bool *)v[0] = vm_triangle_intersects_triangle(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], *(vm_vec *)v[6]);
}

static void inline_sphere_intersects_plane(void *const *v)
{
    *(vm_plane_side *)v[0] = vm_sphere_intersects_plane((vm_sphere *)v[1], *(vm_vec *)v[2]);
}

static void inline_box_intersects_plane(void *const *v)
{
    *(vm_plane_side *)v[0] = vm_box_intersects_plane((vm_box *)v[1], *(vm_vec *)v[2]);
}

static void inline_obox_intersects_plane(void *const *v)
{
    *(vm_plane_side *)v[0] = vm_obox_intersects_plane((vm_obox *)v[1], *(vm_vec *)v[2]);
}

static void inline_frustum_intersects_plane(void *const *v)
{
    *(vm_plane_side *)v[0] = vm_frustum_intersects_plane((vm_frustum *)v[1], *(vm_vec *)v[2]);
}

static void inline_triangle_intersects_plane(void *const *v)
{
    *(vm_plane_side *)v[0] = vm_triangle_intersects_plane(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4]);
}

static void inline_sphere_contained_by(void *const *v)
{
    *(vm_containment *)v[0] = vm_sphere_contained_by((vm_sphere *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4], *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7]);
}

static void inline_box_contained_by(void *const *v)
{
    *(vm_containment *)v[0] = vm_box_contained_by((vm_box *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7]);
}

static void inline_obox_contained_by(void *const *v)
{
    *(vm_containment *)v[0] = vm_obox_contained_by((vm_obox *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7]);
}

static void inline_frustum_contained_by(void *const *v)
{
    *(vm_containment *)v[0] = vm_frustum_contained_by((vm_frustum *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4], *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7]);
}

static void inline_triangle_contained_by(void *const *v)
{
    *(vm_containment *)v[0] = vm_triangle_contained_by(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3],
        *(vm_vec *)v[4], *(vm_vec *)v[5], *(vm_vec *)v[6], *(vm_vec *)v[7], *(vm_vec *)v[8], *(vm_vec *)v[9]);
}

static void inline_sphere_intersects_ray(void *const *v)
{
    *(bool *)v[0] = vm_sphere_intersects_ray((vm_sphere *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], (float *)v[4]);
}

static void inline_box_intersects_ray(void *const *v)
{
    *(bool *)v[0] = vm_box_intersects_ray((vm_box *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], (float *)v[4]);
}

static void inline_obox_intersects_ray(void *const *v)
{
    *(bool *)v[0] = vm_obox_intersects_ray((vm_obox *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], (float *)v[4]);
}

static void inline_frustum_intersects_ray(void *const *v)
{
    *(bool *)v[0] = vm_frustum_intersects_ray((vm_frustum *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], (float *)v[4]);
}

static void inline_triangle_intersects_ray(void *const *v)
{
    *(bool *)v[0] = vm_triangle_intersects_ray(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], (float *)v[6]);
}

static void inline_sphere_transform(void *const *v)
{
    vm_sphere_transform((vm_sphere *)v[0], (vm_sphere *)v[1], *(vm_mat *)v[2]);
}

static void inline_box_transform(void *const *v)
{
    vm_box_transform((vm_box *)v[0], (vm_box *)v[1], *(vm_mat *)v[2]);
}

static void inline_obox_transform(void *const *v)
{
    vm_obox_transform((vm_obox *)v[0], (vm_obox *)v[1], *(vm_mat *)v[2]);
}

static void inline_frustum_transform(void *const *v)
{
    vm_frustum_transform((vm_frustum *)v[0], (vm_frustum *)v[1], *(vm_mat *)v[2]);
}

static void inline_sphere_transform_srt(void *const *v)
{
    vm_sphere_transform_srt((vm_sphere *)v[0], (vm_sphere *)v[1], *(float *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_box_transform_srt(void *const *v)
{
    vm_box_transform_srt((vm_box *)v[0], (vm_box *)v[1], *(float *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_obox_transform_srt(void *const *v)
{
    vm_obox_transform_srt((vm_obox *)v[0], (vm_obox *)v[1], *(float *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_frustum_transform_srt(void *const *v)
{
    vm_frustum_transform_srt((vm_frustum *)v[0], (vm_frustum *)v[1], *(float *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_sphere_create_merged(void *const *v)
{
    vm_sphere_create_merged((vm_sphere *)v[0], (vm_sphere *)v[1], (vm_sphere *)v[2]);
}

static void inline_sphere_create_from_box(void *const *v)
{
    vm_sphere_create_from_box((vm_sphere *)v[0], (vm_box *)v[1]);
}

static void inline_sphere_create_from_obox(void *const *v)
{
    vm_sphere_create_from_obox((vm_sphere *)v[0], (vm_obox *)v[1]);
}

static void inline_sphere_create_from_frustum(void *const *v)
{
    vm_sphere_create_from_frustum((vm_sphere *)v[0], (vm_frustum *)v[1]);
}

static void inline_sphere_create_from_points(void *const *v)
{
    vm_sphere_create_from_points((vm_sphere *)v[0], *(size_t *)v[1], (vm_float3 *)v[2], *(size_t *)v[3]);
}

static void inline_box_create_merged(void *const *v)
{
    vm_box_create_merged((vm_box *)v[0], (vm_box *)v[1], (vm_box *)v[2]);
}

static void inline_box_create_from_sphere(void *const *v)
{
    vm_box_create_from_sphere((vm_box *)v[0], (vm_sphere *)v[1]);
}

static void inline_box_create_from_two_points(void *const *v)
{
    vm_box_create_from_two_points((vm_box *)v[0], *(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_box_create_from_points(void *const *v)
{
    vm_box_create_from_points((vm_box *)v[0], *(size_t *)v[1], (vm_float3 *)v[2], *(size_t *)v[3]);
}

static void inline_obox_create_from_box(void *const *v)
{
    vm_obox_create_from_box((vm_obox *)v[0], (vm_box *)v[1]);
}

static void inline_obox_create_from_points(void *const *v)
{
    vm_obox_create_from_points((vm_obox *)v[0], *(size_t *)v[1], (vm_float3 *)v[2], *(size_t *)v[3]);
}

static void inline_frustum_create_from_matrix(void *const *v)
{
    vm_frustum_create_from_matrix((vm_frustum *)v[0], *(vm_mat *)v[1], *(bool *)v[2]);
}

static void inline_frustum_create_from_projection(void *const *v)
{
    vm_frustum_create_from_projection((vm_frustum *)v[0], *(vm_mat *)v[1], *(uint32_t *)v[2]);
}

static void inline_box_get_corners(void *const *v)
{
    vm_box_get_corners((vm_box *)v[0], (vm_float3 *)v[1]);
}

static void inline_obox_get_corners(void *const *v)
{
    vm_obox_get_corners((vm_obox *)v[0], (vm_float3 *)v[1]);
}

static void inline_frustum_get_corners(void *const *v)
{
    vm_frustum_get_corners((vm_frustum *)v[0], (vm_float3 *)v[1]);
}

static void inline_frustum_get_planes(void *const *v)
{
    vm_frustum_get_planes((vm_frustum *)v[0], (vm_vec *)v[1], (vm_vec *)v[2], (vm_vec *)v[3], (vm_vec *)v[4],
        (vm_vec *)v[5], (vm_vec *)v[6]);
}

static void inline_color_equal(void *const *v)
{
    *(bool *)v[0] = vm_color_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_color_not_equal(void *const *v)
{
    *(bool *)v[0] = vm_color_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_color_greater(void *const *v)
{
    *(bool *)v[0] = vm_color_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_color_greater_or_equal(void *const *v)
{
    *(bool *)v[0] = vm_color_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_color_less(void *const *v)
{
    *(bool *)v[0] = vm_color_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_color_less_or_equal(void *const *v)
{
    *(bool *)v[0] = vm_color_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_color_is_nan(void *const *v)
{
    *(bool *)v[0] = vm_color_is_nan(*(vm_vec *)v[1]);
}

static void inline_color_is_infinite(void *const *v)
{
    *(bool *)v[0] = vm_color_is_infinite(*(vm_vec *)v[1]);
}

static void inline_color_negative(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_negative(*(vm_vec *)v[1]);
}

static void inline_color_modulate(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_modulate(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_color_adjust_saturation(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_adjust_saturation(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_color_adjust_contrast(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_adjust_contrast(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_color_rgb_to_hsl(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_rgb_to_hsl(*(vm_vec *)v[1]);
}

static void inline_color_hsl_to_rgb(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_hsl_to_rgb(*(vm_vec *)v[1]);
}

static void inline_color_rgb_to_hsv(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_rgb_to_hsv(*(vm_vec *)v[1]);
}

static void inline_color_hsv_to_rgb(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_hsv_to_rgb(*(vm_vec *)v[1]);
}

static void inline_color_rgb_to_yuv(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_rgb_to_yuv(*(vm_vec *)v[1]);
}

static void inline_color_yuv_to_rgb(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_yuv_to_rgb(*(vm_vec *)v[1]);
}

static void inline_color_rgb_to_yuv_hd(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_rgb_to_yuv_hd(*(vm_vec *)v[1]);
}

static void inline_color_yuv_to_rgb_hd(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_yuv_to_rgb_hd(*(vm_vec *)v[1]);
}

static void inline_color_rgb_to_yuv_uhd(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_rgb_to_yuv_uhd(*(vm_vec *)v[1]);
}

static void inline_color_yuv_to_rgb_uhd(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_yuv_to_rgb_uhd(*(vm_vec *)v[1]);
}

static void inline_color_rgb_to_srgb(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_rgb_to_srgb(*(vm_vec *)v[1]);
}

static void inline_color_srgb_to_rgb(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_srgb_to_rgb(*(vm_vec *)v[1]);
}

static void inline_color_rgb_to_xyz(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_rgb_to_xyz(*(vm_vec *)v[1]);
}

static void inline_color_xyz_to_rgb(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_xyz_to_rgb(*(vm_vec *)v[1]);
}

static void inline_color_srgb_to_xyz(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_srgb_to_xyz(*(vm_vec *)v[1]);
}

static void inline_color_xyz_to_srgb(void *const *v)
{
    *(vm_vec *)v[0] = vm_color_xyz_to_srgb(*(vm_vec *)v[1]);
}

static void inline_vec_equal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_equal_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_not_equal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_not_equal_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_not_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_greater(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_greater_or_equal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_less(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_less_or_equal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_in_bounds(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_near_equal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_is_nan(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_is_nan(*(vm_vec *)v[1]);
}

static void inline_vec_is_infinite(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_is_infinite(*(vm_vec *)v[1]);
}

static void inline_vec2_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec2_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_equal_int(void *const *v)
{
    *(bool *)v[0] = vm_vec2_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_not_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec2_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_not_equal_int(void *const *v)
{
    *(bool *)v[0] = vm_vec2_not_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_greater(void *const *v)
{
    *(bool *)v[0] = vm_vec2_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_greater_or_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec2_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_less(void *const *v)
{
    *(bool *)v[0] = vm_vec2_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_less_or_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec2_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_in_bounds(void *const *v)
{
    *(bool *)v[0] = vm_vec2_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_near_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec2_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec2_is_nan(void *const *v)
{
    *(bool *)v[0] = vm_vec2_is_nan(*(vm_vec *)v[1]);
}

static void inline_vec2_is_infinite(void *const *v)
{
    *(bool *)v[0] = vm_vec2_is_infinite(*(vm_vec *)v[1]);
}

static void inline_vec3_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec3_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_equal_int(void *const *v)
{
    *(bool *)v[0] = vm_vec3_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_not_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec3_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_not_equal_int(void *const *v)
{
    *(bool *)v[0] = vm_vec3_not_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_greater(void *const *v)
{
    *(bool *)v[0] = vm_vec3_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_greater_or_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec3_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_less(void *const *v)
{
    *(bool *)v[0] = vm_vec3_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_less_or_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec3_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_in_bounds(void *const *v)
{
    *(bool *)v[0] = vm_vec3_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_near_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec3_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec3_is_nan(void *const *v)
{
    *(bool *)v[0] = vm_vec3_is_nan(*(vm_vec *)v[1]);
}

static void inline_vec3_is_infinite(void *const *v)
{
    *(bool *)v[0] = vm_vec3_is_infinite(*(vm_vec *)v[1]);
}

static void inline_vec4_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec4_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_equal_int(void *const *v)
{
    *(bool *)v[0] = vm_vec4_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_not_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec4_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_not_equal_int(void *const *v)
{
    *(bool *)v[0] = vm_vec4_not_equal_int(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_greater(void *const *v)
{
    *(bool *)v[0] = vm_vec4_greater(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_greater_or_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec4_greater_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_less(void *const *v)
{
    *(bool *)v[0] = vm_vec4_less(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_less_or_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec4_less_or_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_in_bounds(void *const *v)
{
    *(bool *)v[0] = vm_vec4_in_bounds(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_near_equal(void *const *v)
{
    *(bool *)v[0] = vm_vec4_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec4_is_nan(void *const *v)
{
    *(bool *)v[0] = vm_vec4_is_nan(*(vm_vec *)v[1]);
}

static void inline_vec4_is_infinite(void *const *v)
{
    *(bool *)v[0] = vm_vec4_is_infinite(*(vm_vec *)v[1]);
}

static void inline_scalar_near_equal(void *const *v)
{
    *(bool *)v[0] = vm_scalar_near_equal(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static void inline_vec_equal_r(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_equal_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_equal_int_r(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_equal_int_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_greater_r(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_greater_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_greater_or_equal_r(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_greater_or_equal_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec_in_bounds_r(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_in_bounds_r((uint32_t *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec2_equal_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec2_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_equal_int_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec2_equal_int_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_greater_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec2_greater_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_greater_or_equal_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec2_greater_or_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_in_bounds_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec2_in_bounds_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_equal_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec3_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_equal_int_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec3_equal_int_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_greater_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec3_greater_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_greater_or_equal_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec3_greater_or_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_in_bounds_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec3_in_bounds_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_equal_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec4_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_equal_int_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec4_equal_int_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_greater_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec4_greater_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_greater_or_equal_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec4_greater_or_equal_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_in_bounds_r(void *const *v)
{
    *(uint32_t *)v[0] = vm_vec4_in_bounds_r(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_comparison_all_true(void *const *v)
{
    *(bool *)v[0] = vm_comparison_all_true(*(uint32_t *)v[1]);
}

static void inline_comparison_any_true(void *const *v)
{
    *(bool *)v[0] = vm_comparison_any_true(*(uint32_t *)v[1]);
}

static void inline_comparison_all_false(void *const *v)
{
    *(bool *)v[0] = vm_comparison_all_false(*(uint32_t *)v[1]);
}

static void inline_comparison_any_false(void *const *v)
{
    *(bool *)v[0] = vm_comparison_any_false(*(uint32_t *)v[1]);
}

static void inline_comparison_mixed(void *const *v)
{
    *(bool *)v[0] = vm_comparison_mixed(*(uint32_t *)v[1]);
}

static void inline_comparison_all_in_bounds(void *const *v)
{
    *(bool *)v[0] = vm_comparison_all_in_bounds(*(uint32_t *)v[1]);
}

static void inline_comparison_any_out_of_bounds(void *const *v)
{
    *(bool *)v[0] = vm_comparison_any_out_of_bounds(*(uint32_t *)v[1]);
}

static void inline_convert_vector_int_to_float(void *const *v)
{
    *(vm_vec *)v[0] = vm_convert_vector_int_to_float(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_convert_vector_float_to_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_convert_vector_float_to_int(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_convert_vector_uint_to_float(void *const *v)
{
    *(vm_vec *)v[0] = vm_convert_vector_uint_to_float(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_convert_vector_float_to_uint(void *const *v)
{
    *(vm_vec *)v[0] = vm_convert_vector_float_to_uint(*(vm_vec *)v[1], *(uint32_t *)v[2]);
}

static void inline_vec_splat_constant(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_splat_constant(*(int32_t *)v[1], *(uint32_t *)v[2]);
}

static void inline_convert_to_radians(void *const *v)
{
    *(float *)v[0] = vm_convert_to_radians(*(float *)v[1]);
}

static void inline_convert_to_degrees(void *const *v)
{
    *(float *)v[0] = vm_convert_to_degrees(*(float *)v[1]);
}

static void inline_load_sint2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_sint2((vm_int2 *)v[1]);
}

static void inline_load_sint3(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_sint3((vm_int3 *)v[1]);
}

static void inline_load_sint4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_sint4((vm_int4 *)v[1]);
}

static void inline_load_uint2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_uint2((vm_uint2 *)v[1]);
}

static void inline_load_uint3(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_uint3((vm_uint3 *)v[1]);
}

static void inline_load_uint4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_uint4((vm_uint4 *)v[1]);
}

static void inline_store_sint2(void *const *v)
{
    vm_store_sint2((vm_int2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_sint3(void *const *v)
{
    vm_store_sint3((vm_int3 *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_sint4(void *const *v)
{
    vm_store_sint4((vm_int4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_uint2(void *const *v)
{
    vm_store_uint2((vm_uint2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_uint3(void *const *v)
{
    vm_store_uint3((vm_uint3 *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_uint4(void *const *v)
{
    vm_store_uint4((vm_uint4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_vec2_reflect(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_reflect(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_refract(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_refract(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static void inline_vec2_refract_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_refract_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec3_reflect(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_reflect(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_refract(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_refract(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static void inline_vec3_refract_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_refract_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec4_reflect(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_reflect(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_refract(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_refract(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static void inline_vec4_refract_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_refract_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_fresnel_term(void *const *v)
{
    *(vm_vec *)v[0] = vm_fresnel_term(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_components_from_normal(void *const *v)
{
    vm_vec3_components_from_normal((vm_vec *)v[0], (vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec2_orthogonal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_orthogonal(*(vm_vec *)v[1]);
}

static void inline_vec3_orthogonal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_orthogonal(*(vm_vec *)v[1]);
}

static void inline_vec4_orthogonal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_orthogonal(*(vm_vec *)v[1]);
}

static void inline_vec2_angle_between_vectors(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_angle_between_vectors(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_angle_between_normals(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_angle_between_normals(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_angle_between_normals_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_angle_between_normals_est(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_angle_between_vectors(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_angle_between_vectors(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_angle_between_normals(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_angle_between_normals(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_angle_between_normals_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_angle_between_normals_est(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_angle_between_vectors(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_angle_between_vectors(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_angle_between_normals(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_angle_between_normals(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_angle_between_normals_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_angle_between_normals_est(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_line_point_distance(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_line_point_distance(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec3_line_point_distance(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_line_point_distance(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec2_intersect_line(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_intersect_line(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4]);
}

static void inline_load_float2x4(void *const *v)
{
    *(vm_dual_quat *)v[0] = vm_load_float2x4((vm_float2x4 *)v[1]);
}

static void inline_store_float2x4(void *const *v)
{
    vm_store_float2x4((vm_float2x4 *)v[0], *(vm_dual_quat *)v[1]);
}

static void inline_dual_quat_identity(void *const *v)
{
    *(vm_dual_quat *)v[0] = vm_dual_quat_identity();
}

static void inline_dual_quat_compose(void *const *v)
{
    *(vm_dual_quat *)v[0] = vm_dual_quat_compose(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_dual_quat_translation(void *const *v)
{
    *(vm_vec *)v[0] = vm_dual_quat_translation(*(vm_dual_quat *)v[1]);
}

static void inline_dual_quat_from_matrix(void *const *v)
{
    *(vm_dual_quat *)v[0] = vm_dual_quat_from_matrix(*(vm_mat *)v[1]);
}

static void inline_mat_from_dual_quat(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_from_dual_quat(*(vm_dual_quat *)v[1]);
}

static void inline_dual_quat_multiply(void *const *v)
{
    *(vm_dual_quat *)v[0] = vm_dual_quat_multiply(*(vm_dual_quat *)v[1], *(vm_dual_quat *)v[2]);
}

static void inline_dual_quat_conjugate(void *const *v)
{
    *(vm_dual_quat *)v[0] = vm_dual_quat_conjugate(*(vm_dual_quat *)v[1]);
}

static void inline_dual_quat_normalize(void *const *v)
{
    *(vm_dual_quat *)v[0] = vm_dual_quat_normalize(*(vm_dual_quat *)v[1]);
}

static void inline_dual_quat_blend(void *const *v)
{
    *(vm_dual_quat *)v[0] = vm_dual_quat_blend(*(vm_dual_quat *)v[1], *(vm_dual_quat *)v[2], *(float *)v[3]);
}

static void inline_dual_quat_transform_point(void *const *v)
{
    *(vm_vec *)v[0] = vm_dual_quat_transform_point(*(vm_vec *)v[1], *(vm_dual_quat *)v[2]);
}

static void inline_vec_round(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_round(*(vm_vec *)v[1]);
}

static void inline_vec_truncate(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_truncate(*(vm_vec *)v[1]);
}

static void inline_vec_floor(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_floor(*(vm_vec *)v[1]);
}

static void inline_vec_ceiling(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_ceiling(*(vm_vec *)v[1]);
}

static void inline_vec_mod(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_mod(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_mod_angles(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_mod_angles(*(vm_vec *)v[1]);
}

static void inline_vec_add_angles(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_add_angles(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_subtract_angles(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_subtract_angles(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_scalar_mod_angle(void *const *v)
{
    *(float *)v[0] = vm_scalar_mod_angle(*(float *)v[1]);
}

static void inline_vec_sin(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_sin(*(vm_vec *)v[1]);
}

static void inline_vec_cos(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_cos(*(vm_vec *)v[1]);
}

static void inline_vec_sincos(void *const *v)
{
    vm_vec_sincos((vm_vec *)v[0], (vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_tan(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_tan(*(vm_vec *)v[1]);
}

static void inline_vec_sin_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_sin_est(*(vm_vec *)v[1]);
}

static void inline_vec_cos_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_cos_est(*(vm_vec *)v[1]);
}

static void inline_vec_sincos_est(void *const *v)
{
    vm_vec_sincos_est((vm_vec *)v[0], (vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_tan_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_tan_est(*(vm_vec *)v[1]);
}

static void inline_scalar_sin(void *const *v)
{
    *(float *)v[0] = vm_scalar_sin(*(float *)v[1]);
}

static void inline_scalar_cos(void *const *v)
{
    *(float *)v[0] = vm_scalar_cos(*(float *)v[1]);
}

static void inline_scalar_sincos(void *const *v)
{
    vm_scalar_sincos((float *)v[0], (float *)v[1], *(float *)v[2]);
}

static void inline_scalar_sin_est(void *const *v)
{
    *(float *)v[0] = vm_scalar_sin_est(*(float *)v[1]);
}

static void inline_scalar_cos_est(void *const *v)
{
    *(float *)v[0] = vm_scalar_cos_est(*(float *)v[1]);
}

static void inline_scalar_sincos_est(void *const *v)
{
    vm_scalar_sincos_est((float *)v[0], (float *)v[1], *(float *)v[2]);
}

static void inline_vec_asin(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_asin(*(vm_vec *)v[1]);
}

static void inline_vec_acos(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_acos(*(vm_vec *)v[1]);
}

static void inline_vec_atan(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_atan(*(vm_vec *)v[1]);
}

static void inline_vec_atan2(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_atan2(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_asin_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_asin_est(*(vm_vec *)v[1]);
}

static void inline_vec_acos_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_acos_est(*(vm_vec *)v[1]);
}

static void inline_vec_atan_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_atan_est(*(vm_vec *)v[1]);
}

static void inline_vec_atan2_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_atan2_est(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_scalar_asin(void *const *v)
{
    *(float *)v[0] = vm_scalar_asin(*(float *)v[1]);
}

static void inline_scalar_acos(void *const *v)
{
    *(float *)v[0] = vm_scalar_acos(*(float *)v[1]);
}

static void inline_scalar_asin_est(void *const *v)
{
    *(float *)v[0] = vm_scalar_asin_est(*(float *)v[1]);
}

static void inline_scalar_acos_est(void *const *v)
{
    *(float *)v[0] = vm_scalar_acos_est(*(float *)v[1]);
}

static void inline_vec_exp2(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_exp2(*(vm_vec *)v[1]);
}

static void inline_vec_exp_e(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_exp_e(*(vm_vec *)v[1]);
}

static void inline_vec_exp10(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_exp10(*(vm_vec *)v[1]);
}

static void inline_vec_sinh(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_sinh(*(vm_vec *)v[1]);
}

static void inline_vec_cosh(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_cosh(*(vm_vec *)v[1]);
}

static void inline_vec_tanh(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_tanh(*(vm_vec *)v[1]);
}

static void inline_vec_log2(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_log2(*(vm_vec *)v[1]);
}

static void inline_vec_log_e(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_log_e(*(vm_vec *)v[1]);
}

static void inline_vec_log10(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_log10(*(vm_vec *)v[1]);
}

static void inline_vec_pow(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_pow(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec_sqrt(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_sqrt(*(vm_vec *)v[1]);
}

static void inline_vec_reciprocal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_reciprocal(*(vm_vec *)v[1]);
}

static void inline_vec_reciprocal_sqrt(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_reciprocal_sqrt(*(vm_vec *)v[1]);
}

static void inline_vec_sqrt_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_sqrt_est(*(vm_vec *)v[1]);
}

static void inline_vec_reciprocal_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_reciprocal_est(*(vm_vec *)v[1]);
}

static void inline_vec_reciprocal_sqrt_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_reciprocal_sqrt_est(*(vm_vec *)v[1]);
}

static void inline_sphere_cull(void *const *v)
{
    *(bool *)v[0] = vm_sphere_cull((vm_sphere *)v[1], (vm_float4 *)v[2], *(size_t *)v[3]);
}

static void inline_box_cull(void *const *v)
{
    *(bool *)v[0] = vm_box_cull((vm_box *)v[1], (vm_float4 *)v[2], *(size_t *)v[3]);
}

static void inline_mat_cull_planes(void *const *v)
{
    vm_mat_cull_planes((vm_float4 *)v[0], *(vm_mat *)v[1], *(uint32_t *)v[2]);
}

static void inline_vec_sum(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_sum(*(vm_vec *)v[1]);
}

static void inline_vec2_dot(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_dot(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_dot(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_cross(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_cross(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_cross(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_cross(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_cross(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_cross(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec2_length_sq(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_length_sq(*(vm_vec *)v[1]);
}

static void inline_vec2_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_length(*(vm_vec *)v[1]);
}

static void inline_vec2_length_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_length_est(*(vm_vec *)v[1]);
}

static void inline_vec2_reciprocal_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_reciprocal_length(*(vm_vec *)v[1]);
}

static void inline_vec2_reciprocal_length_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_reciprocal_length_est(*(vm_vec *)v[1]);
}

static void inline_vec2_normalize(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_normalize(*(vm_vec *)v[1]);
}

static void inline_vec2_normalize_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_normalize_est(*(vm_vec *)v[1]);
}

static void inline_vec2_try_normalize(void *const *v)
{
    *(bool *)v[0] = vm_vec2_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec2_clamp_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_clamp_length(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3]);
}

static void inline_vec2_clamp_length_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_clamp_length_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec3_length_sq(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_length_sq(*(vm_vec *)v[1]);
}

static void inline_vec3_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_length(*(vm_vec *)v[1]);
}

static void inline_vec3_length_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_length_est(*(vm_vec *)v[1]);
}

static void inline_vec3_reciprocal_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_reciprocal_length(*(vm_vec *)v[1]);
}

static void inline_vec3_reciprocal_length_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_reciprocal_length_est(*(vm_vec *)v[1]);
}

static void inline_vec3_normalize(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_normalize(*(vm_vec *)v[1]);
}

static void inline_vec3_normalize_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_normalize_est(*(vm_vec *)v[1]);
}

static void inline_vec3_try_normalize(void *const *v)
{
    *(bool *)v[0] = vm_vec3_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_clamp_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_clamp_length(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3]);
}

static void inline_vec3_clamp_length_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_clamp_length_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_vec4_length_sq(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_length_sq(*(vm_vec *)v[1]);
}

static void inline_vec4_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_length(*(vm_vec *)v[1]);
}

static void inline_vec4_length_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_length_est(*(vm_vec *)v[1]);
}

static void inline_vec4_reciprocal_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_reciprocal_length(*(vm_vec *)v[1]);
}

static void inline_vec4_reciprocal_length_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_reciprocal_length_est(*(vm_vec *)v[1]);
}

static void inline_vec4_normalize(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_normalize(*(vm_vec *)v[1]);
}

static void inline_vec4_normalize_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_normalize_est(*(vm_vec *)v[1]);
}

static void inline_vec4_try_normalize(void *const *v)
{
    *(bool *)v[0] = vm_vec4_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec4_clamp_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_clamp_length(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3]);
}

static void inline_vec4_clamp_length_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_clamp_length_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_load_float(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_float((float *)v[1]);
}

static void inline_load_float2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_float2((vm_float2 *)v[1]);
}

static void inline_load_float2a(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_float2a((vm_float2a *)v[1]);
}

static void inline_load_float3(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_float3((vm_float3 *)v[1]);
}

static void inline_load_float3a(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_float3a((vm_float3a *)v[1]);
}

static void inline_load_float4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_float4((vm_float4 *)v[1]);
}

static void inline_load_float4a(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_float4a((vm_float4a *)v[1]);
}

static void inline_load_int(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_int((uint32_t *)v[1]);
}

static void inline_load_int2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_int2((uint32_t *)v[1]);
}

static void inline_load_int2a(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_int2a((uint32_t *)v[1]);
}

static void inline_load_int3(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_int3((uint32_t *)v[1]);
}

static void inline_load_int3a(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_int3a((uint32_t *)v[1]);
}

static void inline_load_int4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_int4((uint32_t *)v[1]);
}

static void inline_load_int4a(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_int4a((uint32_t *)v[1]);
}

static void inline_load_float3x3(void *const *v)
{
    *(vm_mat *)v[0] = vm_load_float3x3((vm_float3x3 *)v[1]);
}

static void inline_load_float4x3(void *const *v)
{
    *(vm_mat *)v[0] = vm_load_float4x3((vm_float4x3 *)v[1]);
}

static void inline_load_float4x3a(void *const *v)
{
    *(vm_mat *)v[0] = vm_load_float4x3a((vm_float4x3a *)v[1]);
}

static void inline_load_float3x4(void *const *v)
{
    *(vm_mat *)v[0] = vm_load_float3x4((vm_float3x4 *)v[1]);
}

static void inline_load_float3x4a(void *const *v)
{
    *(vm_mat *)v[0] = vm_load_float3x4a((vm_float3x4a *)v[1]);
}

static void inline_load_float4x4(void *const *v)
{
    *(vm_mat *)v[0] = vm_load_float4x4((vm_float4x4 *)v[1]);
}

static void inline_load_float4x4a(void *const *v)
{
    *(vm_mat *)v[0] = vm_load_float4x4a((vm_float4x4a *)v[1]);
}

static void inline_store_float(void *const *v)
{
    vm_store_float((float *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_float2(void *const *v)
{
    vm_store_float2((vm_float2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_float2a(void *const *v)
{
    vm_store_float2a((vm_float2a *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_float3(void *const *v)
{
    vm_store_float3((vm_float3 *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_float3a(void *const *v)
{
    vm_store_float3a((vm_float3a *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_float4(void *const *v)
{
    vm_store_float4((vm_float4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_float4a(void *const *v)
{
    vm_store_float4a((vm_float4a *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_int(void *const *v)
{
    vm_store_int((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_int2(void *const *v)
{
    vm_store_int2((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_int2a(void *const *v)
{
    vm_store_int2a((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_int3(void *const *v)
{
    vm_store_int3((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_int3a(void *const *v)
{
    vm_store_int3a((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_int4(void *const *v)
{
    vm_store_int4((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_int4a(void *const *v)
{
    vm_store_int4a((uint32_t *)v[0], *(vm_vec *)v[1]);
}

static void inline_store_float3x3(void *const *v)
{
    vm_store_float3x3((vm_float3x3 *)v[0], *(vm_mat *)v[1]);
}

static void inline_store_float4x3(void *const *v)
{
    vm_store_float4x3((vm_float4x3 *)v[0], *(vm_mat *)v[1]);
}

static void inline_store_float4x3a(void *const *v)
{
    vm_store_float4x3a((vm_float4x3a *)v[0], *(vm_mat *)v[1]);
}

static void inline_store_float3x4(void *const *v)
{
    vm_store_float3x4((vm_float3x4 *)v[0], *(vm_mat *)v[1]);
}

static void inline_store_float3x4a(void *const *v)
{
    vm_store_float3x4a((vm_float3x4a *)v[0], *(vm_mat *)v[1]);
}

static void inline_store_float4x4(void *const *v)
{
    vm_store_float4x4((vm_float4x4 *)v[0], *(vm_mat *)v[1]);
}

static void inline_store_float4x4a(void *const *v)
{
    vm_store_float4x4a((vm_float4x4a *)v[0], *(vm_mat *)v[1]);
}

static void inline_mat_multiply(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_multiply(*(vm_mat *)v[1], *(vm_mat *)v[2]);
}

static void inline_mat_transpose(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_transpose(*(vm_mat *)v[1]);
}

static void inline_mat_inverse(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_inverse((vm_vec *)v[1], *(vm_mat *)v[2]);
}

static void inline_mat_determinant(void *const *v)
{
    *(vm_vec *)v[0] = vm_mat_determinant(*(vm_mat *)v[1]);
}

static void inline_mat_identity(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_identity();
}

static void inline_mat_set(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_set(*(float *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4], *(float *)v[5],
        *(float *)v[6], *(float *)v[7], *(float *)v[8], *(float *)v[9], *(float *)v[10], *(float *)v[11],
        *(float *)v[12], *(float *)v[13], *(float *)v[14], *(float *)v[15], *(float *)v[16]);
}

static void inline_mat_is_nan(void *const *v)
{
    *(bool *)v[0] = vm_mat_is_nan(*(vm_mat *)v[1]);
}

static void inline_mat_is_infinite(void *const *v)
{
    *(bool *)v[0] = vm_mat_is_infinite(*(vm_mat *)v[1]);
}

static void inline_mat_is_identity(void *const *v)
{
    *(bool *)v[0] = vm_mat_is_identity(*(vm_mat *)v[1]);
}

static void inline_mat_multiply_transpose(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_multiply_transpose(*(vm_mat *)v[1], *(vm_mat *)v[2]);
}

static void inline_mat_vector_tensor_product(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_vector_tensor_product(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_mat_try_inverse(void *const *v)
{
    *(bool *)v[0] = vm_mat_try_inverse((vm_mat *)v[1], *(vm_mat *)v[2]);
}

static void inline_mat_inverse_affine(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_inverse_affine(*(vm_mat *)v[1]);
}

static void inline_mat_inverse_rigid(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_inverse_rigid(*(vm_mat *)v[1]);
}

static void inline_mat_normal_matrix(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_normal_matrix(*(vm_mat *)v[1]);
}

static void inline_convert_float_to_half(void *const *v)
{
    *(vm_half *)v[0] = vm_convert_float_to_half(*(float *)v[1]);
}

static void inline_convert_half_to_float(void *const *v)
{
    *(float *)v[0] = vm_convert_half_to_float(*(vm_half *)v[1]);
}

static void inline_load_byte2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_byte2((vm_byte2 *)v[1]);
}

static void inline_store_byte2(void *const *v)
{
    vm_store_byte2((vm_byte2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_byten2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_byten2((vm_byten2 *)v[1]);
}

static void inline_store_byten2(void *const *v)
{
    vm_store_byten2((vm_byten2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_ubyte2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_ubyte2((vm_ubyte2 *)v[1]);
}

static void inline_store_ubyte2(void *const *v)
{
    vm_store_ubyte2((vm_ubyte2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_ubyten2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_ubyten2((vm_ubyten2 *)v[1]);
}

static void inline_store_ubyten2(void *const *v)
{
    vm_store_ubyten2((vm_ubyten2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_byte4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_byte4((vm_byte4 *)v[1]);
}

static void inline_store_byte4(void *const *v)
{
    vm_store_byte4((vm_byte4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_byten4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_byten4((vm_byten4 *)v[1]);
}

static void inline_store_byten4(void *const *v)
{
    vm_store_byten4((vm_byten4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_ubyte4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_ubyte4((vm_ubyte4 *)v[1]);
}

static void inline_store_ubyte4(void *const *v)
{
    vm_store_ubyte4((vm_ubyte4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_ubyten4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_ubyten4((vm_ubyten4 *)v[1]);
}

static void inline_store_ubyten4(void *const *v)
{
    vm_store_ubyten4((vm_ubyten4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_short2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_short2((vm_short2 *)v[1]);
}

static void inline_store_short2(void *const *v)
{
    vm_store_short2((vm_short2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_shortn2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_shortn2((vm_shortn2 *)v[1]);
}

static void inline_store_shortn2(void *const *v)
{
    vm_store_shortn2((vm_shortn2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_ushort2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_ushort2((vm_ushort2 *)v[1]);
}

static void inline_store_ushort2(void *const *v)
{
    vm_store_ushort2((vm_ushort2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_ushortn2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_ushortn2((vm_ushortn2 *)v[1]);
}

static void inline_store_ushortn2(void *const *v)
{
    vm_store_ushortn2((vm_ushortn2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_short4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_short4((vm_short4 *)v[1]);
}

static void inline_store_short4(void *const *v)
{
    vm_store_short4((vm_short4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_shortn4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_shortn4((vm_shortn4 *)v[1]);
}

static void inline_store_shortn4(void *const *v)
{
    vm_store_shortn4((vm_shortn4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_ushort4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_ushort4((vm_ushort4 *)v[1]);
}

static void inline_store_ushort4(void *const *v)
{
    vm_store_ushort4((vm_ushort4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_ushortn4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_ushortn4((vm_ushortn4 *)v[1]);
}

static void inline_store_ushortn4(void *const *v)
{
    vm_store_ushortn4((vm_ushortn4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_color(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_color((vm_color *)v[1]);
}

static void inline_store_color(void *const *v)
{
    vm_store_color((vm_color *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_u565(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_u565((vm_u565 *)v[1]);
}

static void inline_store_u565(void *const *v)
{
    vm_store_u565((vm_u565 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_u555(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_u555((vm_u555 *)v[1]);
}

static void inline_store_u555(void *const *v)
{
    vm_store_u555((vm_u555 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_unibble4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_unibble4((vm_unibble4 *)v[1]);
}

static void inline_store_unibble4(void *const *v)
{
    vm_store_unibble4((vm_unibble4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_dec4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_dec4((vm_dec4 *)v[1]);
}

static void inline_store_dec4(void *const *v)
{
    vm_store_dec4((vm_dec4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_xdec4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_xdec4((vm_xdec4 *)v[1]);
}

static void inline_store_xdec4(void *const *v)
{
    vm_store_xdec4((vm_xdec4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_udec4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_udec4((vm_udec4 *)v[1]);
}

static void inline_store_udec4(void *const *v)
{
    vm_store_udec4((vm_udec4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_decn4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_decn4((vm_decn4 *)v[1]);
}

static void inline_store_decn4(void *const *v)
{
    vm_store_decn4((vm_decn4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_xdecn4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_xdecn4((vm_xdecn4 *)v[1]);
}

static void inline_store_xdecn4(void *const *v)
{
    vm_store_xdecn4((vm_xdecn4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_udecn4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_udecn4((vm_udecn4 *)v[1]);
}

static void inline_store_udecn4(void *const *v)
{
    vm_store_udecn4((vm_udecn4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_udecn4_xr(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_udecn4_xr((vm_udecn4 *)v[1]);
}

static void inline_store_udecn4_xr(void *const *v)
{
    vm_store_udecn4_xr((vm_udecn4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_half2(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_half2((vm_half2 *)v[1]);
}

static void inline_store_half2(void *const *v)
{
    vm_store_half2((vm_half2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_half4(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_half4((vm_half4 *)v[1]);
}

static void inline_store_half4(void *const *v)
{
    vm_store_half4((vm_half4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_float3pk(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_float3pk((vm_float3pk *)v[1]);
}

static void inline_store_float3pk(void *const *v)
{
    vm_store_float3pk((vm_float3pk *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_float3se(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_float3se((vm_float3se *)v[1]);
}

static void inline_store_float3se(void *const *v)
{
    vm_store_float3se((vm_float3se *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_shortn2_oct(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_shortn2_oct((vm_shortn2 *)v[1]);
}

static void inline_store_shortn2_oct(void *const *v)
{
    vm_store_shortn2_oct((vm_shortn2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_load_byten2_oct(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_byten2_oct((vm_byten2 *)v[1]);
}

static void inline_store_byten2_oct(void *const *v)
{
    vm_store_byten2_oct((vm_byten2 *)v[0], *(vm_vec *)v[1]);
}

static void inline_convert_srgb8_to_float(void *const *v)
{
    *(float *)v[0] = vm_convert_srgb8_to_float(*(uint8_t *)v[1]);
}

static void inline_convert_float_to_srgb8(void *const *v)
{
    *(uint8_t *)v[0] = vm_convert_float_to_srgb8(*(float *)v[1]);
}

static void inline_load_ubyten4_srgb(void *const *v)
{
    *(vm_vec *)v[0] = vm_load_ubyten4_srgb((vm_ubyten4 *)v[1]);
}

static void inline_store_ubyten4_srgb(void *const *v)
{
    vm_store_ubyten4_srgb((vm_ubyten4 *)v[0], *(vm_vec *)v[1]);
}

static void inline_plane_dot(void *const *v)
{
    *(vm_vec *)v[0] = vm_plane_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_plane_dot_coord(void *const *v)
{
    *(vm_vec *)v[0] = vm_plane_dot_coord(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_plane_dot_normal(void *const *v)
{
    *(vm_vec *)v[0] = vm_plane_dot_normal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_plane_normalize(void *const *v)
{
    *(vm_vec *)v[0] = vm_plane_normalize(*(vm_vec *)v[1]);
}

static void inline_plane_normalize_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_plane_normalize_est(*(vm_vec *)v[1]);
}

static void inline_plane_try_normalize(void *const *v)
{
    *(bool *)v[0] = vm_plane_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_plane_equal(void *const *v)
{
    *(bool *)v[0] = vm_plane_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_plane_not_equal(void *const *v)
{
    *(bool *)v[0] = vm_plane_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_plane_near_equal(void *const *v)
{
    *(bool *)v[0] = vm_plane_near_equal(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_plane_is_nan(void *const *v)
{
    *(bool *)v[0] = vm_plane_is_nan(*(vm_vec *)v[1]);
}

static void inline_plane_is_infinite(void *const *v)
{
    *(bool *)v[0] = vm_plane_is_infinite(*(vm_vec *)v[1]);
}

static void inline_plane_from_point_normal(void *const *v)
{
    *(vm_vec *)v[0] = vm_plane_from_point_normal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_plane_from_points(void *const *v)
{
    *(vm_vec *)v[0] = vm_plane_from_points(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_plane_intersect_line(void *const *v)
{
    *(vm_vec *)v[0] = vm_plane_intersect_line(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_plane_intersect_plane(void *const *v)
{
    vm_plane_intersect_plane((vm_vec *)v[0], (vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_quat_slerp(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_slerp(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static void inline_quat_identity(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_identity();
}

static void inline_quat_equal(void *const *v)
{
    *(bool *)v[0] = vm_quat_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_quat_not_equal(void *const *v)
{
    *(bool *)v[0] = vm_quat_not_equal(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_quat_is_nan(void *const *v)
{
    *(bool *)v[0] = vm_quat_is_nan(*(vm_vec *)v[1]);
}

static void inline_quat_is_infinite(void *const *v)
{
    *(bool *)v[0] = vm_quat_is_infinite(*(vm_vec *)v[1]);
}

static void inline_quat_is_identity(void *const *v)
{
    *(bool *)v[0] = vm_quat_is_identity(*(vm_vec *)v[1]);
}

static void inline_quat_dot(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_dot(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_quat_length_sq(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_length_sq(*(vm_vec *)v[1]);
}

static void inline_quat_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_length(*(vm_vec *)v[1]);
}

static void inline_quat_reciprocal_length(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_reciprocal_length(*(vm_vec *)v[1]);
}

static void inline_quat_normalize(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_normalize(*(vm_vec *)v[1]);
}

static void inline_quat_normalize_est(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_normalize_est(*(vm_vec *)v[1]);
}

static void inline_quat_try_normalize(void *const *v)
{
    *(bool *)v[0] = vm_quat_try_normalize((vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_quat_multiply(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_multiply(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_quat_conjugate(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_conjugate(*(vm_vec *)v[1]);
}

static void inline_quat_inverse(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_inverse(*(vm_vec *)v[1]);
}

static void inline_quat_ln(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_ln(*(vm_vec *)v[1]);
}

static void inline_quat_exp(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_exp(*(vm_vec *)v[1]);
}

static void inline_quat_slerp_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_slerp_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_quat_nlerp(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_nlerp(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static void inline_quat_angle_between(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_angle_between(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_quat_rotate_towards(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_rotate_towards(*(vm_vec *)v[1], *(vm_vec *)v[2], *(float *)v[3]);
}

static void inline_quat_squad(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_squad(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4], *(float *)v[5]);
}

static void inline_quat_squad_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_squad_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static void inline_quat_squad_setup(void *const *v)
{
    vm_quat_squad_setup((vm_vec *)v[0], (vm_vec *)v[1], (vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5], *(vm_vec *)v[6]);
}

static void inline_quat_barycentric(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_barycentric(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(float *)v[4],
        *(float *)v[5]);
}

static void inline_quat_barycentric_v(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_barycentric_v(*(vm_vec *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3], *(vm_vec *)v[4],
        *(vm_vec *)v[5]);
}

static void inline_real_from(void *const *v)
{
    *(float *)v[0] = vm_real_from(*(float *)v[1]);
}

static void inline_real_add(void *const *v)
{
    *(float *)v[0] = vm_real_add(*(float *)v[1], *(float *)v[2]);
}

static void inline_real_subtract(void *const *v)
{
    *(float *)v[0] = vm_real_subtract(*(float *)v[1], *(float *)v[2]);
}

static void inline_real_multiply(void *const *v)
{
    *(float *)v[0] = vm_real_multiply(*(float *)v[1], *(float *)v[2]);
}

static void inline_real_divide(void *const *v)
{
    *(float *)v[0] = vm_real_divide(*(float *)v[1], *(float *)v[2]);
}

static void inline_real_min(void *const *v)
{
    *(float *)v[0] = vm_real_min(*(float *)v[1], *(float *)v[2]);
}

static void inline_real_max(void *const *v)
{
    *(float *)v[0] = vm_real_max(*(float *)v[1], *(float *)v[2]);
}

static void inline_real_less(void *const *v)
{
    *(bool *)v[0] = vm_real_less(*(float *)v[1], *(float *)v[2]);
}

static void inline_real_less_or_equal(void *const *v)
{
    *(bool *)v[0] = vm_real_less_or_equal(*(float *)v[1], *(float *)v[2]);
}

static void inline_real_equal(void *const *v)
{
    *(bool *)v[0] = vm_real_equal(*(float *)v[1], *(float *)v[2]);
}

static void inline_bool_and(void *const *v)
{
    *(bool *)v[0] = vm_bool_and(*(bool *)v[1], *(bool *)v[2]);
}

static void inline_bool_or(void *const *v)
{
    *(bool *)v[0] = vm_bool_or(*(bool *)v[1], *(bool *)v[2]);
}

static void inline_bool_not(void *const *v)
{
    *(bool *)v[0] = vm_bool_not(*(bool *)v[1]);
}

static void inline_real_choose(void *const *v)
{
    *(float *)v[0] = vm_real_choose(*(bool *)v[1], *(float *)v[2], *(float *)v[3]);
}

static void inline_vec_choose(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec_choose(*(bool *)v[1], *(vm_vec *)v[2], *(vm_vec *)v[3]);
}

static void inline_bool_any(void *const *v)
{
    *(bool *)v[0] = vm_bool_any(*(bool *)v[1]);
}

static void inline_bool_all(void *const *v)
{
    *(bool *)v[0] = vm_bool_all(*(bool *)v[1]);
}

static void inline_mat_rotation_quaternion(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_rotation_quaternion(*(vm_vec *)v[1]);
}

static void inline_quat_rotation_matrix(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_rotation_matrix(*(vm_mat *)v[1]);
}

static void inline_mat_rotation_x(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_rotation_x(*(float *)v[1]);
}

static void inline_mat_rotation_y(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_rotation_y(*(float *)v[1]);
}

static void inline_mat_rotation_z(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_rotation_z(*(float *)v[1]);
}

static void inline_mat_rotation_roll_pitch_yaw(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_rotation_roll_pitch_yaw(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static void inline_mat_rotation_roll_pitch_yaw_from_vector(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_rotation_roll_pitch_yaw_from_vector(*(vm_vec *)v[1]);
}

static void inline_mat_rotation_normal(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_rotation_normal(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_mat_rotation_axis(void *const *v)
{
    *(vm_mat *)v[0] = vm_mat_rotation_axis(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_mat_to_roll_pitch_yaw(void *const *v)
{
    *(vm_vec *)v[0] = vm_mat_to_roll_pitch_yaw(*(vm_mat *)v[1]);
}

static void inline_quat_rotation_roll_pitch_yaw(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_rotation_roll_pitch_yaw(*(float *)v[1], *(float *)v[2], *(float *)v[3]);
}

static void inline_quat_rotation_roll_pitch_yaw_from_vector(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_rotation_roll_pitch_yaw_from_vector(*(vm_vec *)v[1]);
}

static void inline_quat_rotation_normal(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_rotation_normal(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_quat_rotation_axis(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_rotation_axis(*(vm_vec *)v[1], *(float *)v[2]);
}

static void inline_quat_rotation_from_to(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_rotation_from_to(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_quat_look_rotation(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_look_rotation(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_quat_to_axis_angle(void *const *v)
{
    vm_quat_to_axis_angle((vm_vec *)v[0], (float *)v[1], *(vm_vec *)v[2]);
}

static void inline_quat_to_roll_pitch_yaw(void *const *v)
{
    *(vm_vec *)v[0] = vm_quat_to_roll_pitch_yaw(*(vm_vec *)v[1]);
}

static void inline_vec2_transform(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_transform(*(vm_vec *)v[1], *(vm_mat *)v[2]);
}

static void inline_vec2_transform_coord(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_transform_coord(*(vm_vec *)v[1], *(vm_mat *)v[2]);
}

static void inline_vec2_transform_normal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec2_transform_normal(*(vm_vec *)v[1], *(vm_mat *)v[2]);
}

static void inline_vec3_transform(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_transform(*(vm_vec *)v[1], *(vm_mat *)v[2]);
}

static void inline_vec3_transform_coord(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_transform_coord(*(vm_vec *)v[1], *(vm_mat *)v[2]);
}

static void inline_vec3_transform_normal(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_transform_normal(*(vm_vec *)v[1], *(vm_mat *)v[2]);
}

static void inline_vec4_transform(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec4_transform(*(vm_vec *)v[1], *(vm_mat *)v[2]);
}

static void inline_plane_transform(void *const *v)
{
    *(vm_vec *)v[0] = vm_plane_transform(*(vm_vec *)v[1], *(vm_mat *)v[2]);
}

static void inline_vec3_rotate(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_rotate(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_inverse_rotate(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_inverse_rotate(*(vm_vec *)v[1], *(vm_vec *)v[2]);
}

static void inline_vec3_project(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_project(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4], *(float *)v[5],
        *(float *)v[6], *(float *)v[7], *(vm_mat *)v[8], *(vm_mat *)v[9], *(vm_mat *)v[10]);
}

static void inline_vec3_unproject(void *const *v)
{
    *(vm_vec *)v[0] = vm_vec3_unproject(*(vm_vec *)v[1], *(float *)v[2], *(float *)v[3], *(float *)v[4], *(float *)v[5],
        *(float *)v[6], *(float *)v[7], *(vm_mat *)v[8], *(vm_mat *)v[9], *(vm_mat *)v[10]);
}

inline_call *const INLINE_CALLS[] = {
    inline_vec_zero,
    inline_vec_set,
    inline_vec_set_int,
    inline_vec_set_binary_constant,
    inline_vec_replicate,
    inline_vec_replicate_ptr,
    inline_vec_replicate_int,
    inline_vec_replicate_int_ptr,
    inline_vec_splat_constant_int,
    inline_vec_true_int,
    inline_vec_false_int,
    inline_vec_splat_one,
    inline_vec_splat_infinity,
    inline_vec_splat_qnan,
    inline_vec_splat_epsilon,
    inline_vec_splat_sign_mask,
    inline_vec_splat_x,
    inline_vec_splat_y,
    inline_vec_splat_z,
    inline_vec_splat_w,
    inline_vec_get_x,
    inline_vec_get_y,
    inline_vec_get_z,
    inline_vec_get_w,
    inline_vec_get_by_index,
    inline_vec_set_x,
    inline_vec_set_y,
    inline_vec_set_z,
    inline_vec_set_w,
    inline_vec_set_by_index,
    inline_vec_set_x_ptr,
    inline_vec_set_y_ptr,
    inline_vec_set_z_ptr,
    inline_vec_set_w_ptr,
    inline_vec_set_by_index_ptr,
    inline_vec_set_int_x,
    inline_vec_set_int_y,
    inline_vec_set_int_z,
    inline_vec_set_int_w,
    inline_vec_set_int_by_index,
    inline_vec_set_int_x_ptr,
    inline_vec_set_int_y_ptr,
    inline_vec_set_int_z_ptr,
    inline_vec_set_int_w_ptr,
    inline_vec_set_int_by_index_ptr,
    inline_vec_get_x_ptr,
    inline_vec_get_y_ptr,
    inline_vec_get_z_ptr,
    inline_vec_get_w_ptr,
    inline_vec_get_by_index_ptr,
    inline_vec_get_int_x,
    inline_vec_get_int_y,
    inline_vec_get_int_z,
    inline_vec_get_int_w,
    inline_vec_get_int_by_index,
    inline_vec_get_int_x_ptr,
    inline_vec_get_int_y_ptr,
    inline_vec_get_int_z_ptr,
    inline_vec_get_int_w_ptr,
    inline_vec_get_int_by_index_ptr,
    inline_vec_swizzle,
    inline_vec_permute,
    inline_vec_merge_xy,
    inline_vec_merge_zw,
    inline_vec_shift_left,
    inline_vec_rotate_left,
    inline_vec_rotate_right,
    inline_vec_insert,
    inline_mat_translation,
    inline_mat_translation_from_vector,
    inline_mat_scaling,
    inline_mat_scaling_from_vector,
    inline_mat_compose,
    inline_mat_compose_sheared,
    inline_mat_affine_transformation,
    inline_mat_affine_transformation_2d,
    inline_mat_transformation,
    inline_mat_transformation_2d,
    inline_mat_reflect,
    inline_mat_shadow,
    inline_mat_decompose,
    inline_mat_decompose_sheared,
    inline_vec_add,
    inline_vec_subtract,
    inline_vec_multiply,
    inline_vec_divide,
    inline_vec_multiply_add,
    inline_vec_negative_multiply_subtract,
    inline_vec_negate,
    inline_vec_abs,
    inline_vec_min,
    inline_vec_max,
    inline_vec_scale,
    inline_vec_clamp,
    inline_vec_saturate,
    inline_vec_copysign,
    inline_vec_sign,
    inline_vec_fract,
    inline_vec_and_int,
    inline_vec_and_c_int,
    inline_vec_or_int,
    inline_vec_xor_int,
    inline_vec_nor_int,
    inline_vec_select,
    inline_vec_select_control,
    inline_vec_lerp_v,
    inline_vec_lerp,
    inline_vec_hermite_v,
    inline_vec_hermite,
    inline_vec_catmull_rom_v,
    inline_vec_catmull_rom,
    inline_vec_barycentric_v,
    inline_vec_barycentric,
    inline_vec_step,
    inline_vec_smoothstep,
    inline_mat_look_to,
    inline_mat_look_to_lh,
    inline_mat_look_to_rh,
    inline_mat_try_look_to,
    inline_mat_look_at,
    inline_mat_look_at_lh,
    inline_mat_look_at_rh,
    inline_mat_try_look_at,
    inline_mat_perspective,
    inline_mat_perspective_lh,
    inline_mat_perspective_rh,
    inline_mat_perspective_fov,
    inline_mat_perspective_fov_lh,
    inline_mat_perspective_fov_rh,
    inline_mat_perspective_off_center,
    inline_mat_perspective_off_center_lh,
    inline_mat_perspective_off_center_rh,
    inline_mat_orthographic,
    inline_mat_orthographic_lh,
    inline_mat_orthographic_rh,
    inline_mat_orthographic_off_center,
    inline_mat_orthographic_off_center_lh,
    inline_mat_orthographic_off_center_rh,
    inline_vec3_project_clip,
    inline_vec3_unproject_clip,
    inline_sphere_contains_point,
    inline_sphere_contains_triangle,
    inline_sphere_contains_sphere,
    inline_sphere_contains_box,
    inline_sphere_contains_obox,
    inline_sphere_contains_frustum,
    inline_box_contains_point,
    inline_box_contains_triangle,
    inline_box_contains_sphere,
    inline_box_contains_box,
    inline_box_contains_obox,
    inline_box_contains_frustum,
    inline_obox_contains_point,
    inline_obox_contains_triangle,
    inline_obox_contains_sphere,
    inline_obox_contains_box,
    inline_obox_contains_obox,
    inline_obox_contains_frustum,
    inline_frustum_contains_point,
    inline_frustum_contains_triangle,
    inline_frustum_contains_sphere,
    inline_frustum_contains_box,
    inline_frustum_contains_obox,
    inline_frustum_contains_frustum,
    inline_sphere_intersects_triangle,
    inline_sphere_intersects_sphere,
    inline_sphere_intersects_box,
    inline_sphere_intersects_obox,
    inline_sphere_intersects_frustum,
    inline_box_intersects_triangle,
    inline_box_intersects_sphere,
    inline_box_intersects_box,
    inline_box_intersects_obox,
    inline_box_intersects_frustum,
    inline_obox_intersects_triangle,
    inline_obox_intersects_sphere,
    inline_obox_intersects_box,
    inline_obox_intersects_obox,
    inline_obox_intersects_frustum,
    inline_frustum_intersects_triangle,
    inline_frustum_intersects_sphere,
    inline_frustum_intersects_box,
    inline_frustum_intersects_obox,
    inline_frustum_intersects_frustum,
    inline_triangle_intersects_triangle,
    inline_sphere_intersects_plane,
    inline_box_intersects_plane,
    inline_obox_intersects_plane,
    inline_frustum_intersects_plane,
    inline_triangle_intersects_plane,
    inline_sphere_contained_by,
    inline_box_contained_by,
    inline_obox_contained_by,
    inline_frustum_contained_by,
    inline_triangle_contained_by,
    inline_sphere_intersects_ray,
    inline_box_intersects_ray,
    inline_obox_intersects_ray,
    inline_frustum_intersects_ray,
    inline_triangle_intersects_ray,
    inline_sphere_transform,
    inline_box_transform,
    inline_obox_transform,
    inline_frustum_transform,
    inline_sphere_transform_srt,
    inline_box_transform_srt,
    inline_obox_transform_srt,
    inline_frustum_transform_srt,
    inline_sphere_create_merged,
    inline_sphere_create_from_box,
    inline_sphere_create_from_obox,
    inline_sphere_create_from_frustum,
    inline_sphere_create_from_points,
    inline_box_create_merged,
    inline_box_create_from_sphere,
    inline_box_create_from_two_points,
    inline_box_create_from_points,
    inline_obox_create_from_box,
    inline_obox_create_from_points,
    inline_frustum_create_from_matrix,
    inline_frustum_create_from_projection,
    inline_box_get_corners,
    inline_obox_get_corners,
    inline_frustum_get_corners,
    inline_frustum_get_planes,
    inline_color_equal,
    inline_color_not_equal,
    inline_color_greater,
    inline_color_greater_or_equal,
    inline_color_less,
    inline_color_less_or_equal,
    inline_color_is_nan,
    inline_color_is_infinite,
    inline_color_negative,
    inline_color_modulate,
    inline_color_adjust_saturation,
    inline_color_adjust_contrast,
    inline_color_rgb_to_hsl,
    inline_color_hsl_to_rgb,
    inline_color_rgb_to_hsv,
    inline_color_hsv_to_rgb,
    inline_color_rgb_to_yuv,
    inline_color_yuv_to_rgb,
    inline_color_rgb_to_yuv_hd,
    inline_color_yuv_to_rgb_hd,
    inline_color_rgb_to_yuv_uhd,
    inline_color_yuv_to_rgb_uhd,
    inline_color_rgb_to_srgb,
    inline_color_srgb_to_rgb,
    inline_color_rgb_to_xyz,
    inline_color_xyz_to_rgb,
    inline_color_srgb_to_xyz,
    inline_color_xyz_to_srgb,
    inline_vec_equal,
    inline_vec_equal_int,
    inline_vec_not_equal,
    inline_vec_not_equal_int,
    inline_vec_greater,
    inline_vec_greater_or_equal,
    inline_vec_less,
    inline_vec_less_or_equal,
    inline_vec_in_bounds,
    inline_vec_near_equal,
    inline_vec_is_nan,
    inline_vec_is_infinite,
    inline_vec2_equal,
    inline_vec2_equal_int,
    inline_vec2_not_equal,
    inline_vec2_not_equal_int,
    inline_vec2_greater,
    inline_vec2_greater_or_equal,
    inline_vec2_less,
    inline_vec2_less_or_equal,
    inline_vec2_in_bounds,
    inline_vec2_near_equal,
    inline_vec2_is_nan,
    inline_vec2_is_infinite,
    inline_vec3_equal,
    inline_vec3_equal_int,
    inline_vec3_not_equal,
    inline_vec3_not_equal_int,
    inline_vec3_greater,
    inline_vec3_greater_or_equal,
    inline_vec3_less,
    inline_vec3_less_or_equal,
    inline_vec3_in_bounds,
    inline_vec3_near_equal,
    inline_vec3_is_nan,
    inline_vec3_is_infinite,
    inline_vec4_equal,
    inline_vec4_equal_int,
    inline_vec4_not_equal,
    inline_vec4_not_equal_int,
    inline_vec4_greater,
    inline_vec4_greater_or_equal,
    inline_vec4_less,
    inline_vec4_less_or_equal,
    inline_vec4_in_bounds,
    inline_vec4_near_equal,
    inline_vec4_is_nan,
    inline_vec4_is_infinite,
    inline_scalar_near_equal,
    inline_vec_equal_r,
    inline_vec_equal_int_r,
    inline_vec_greater_r,
    inline_vec_greater_or_equal_r,
    inline_vec_in_bounds_r,
    inline_vec2_equal_r,
    inline_vec2_equal_int_r,
    inline_vec2_greater_r,
    inline_vec2_greater_or_equal_r,
    inline_vec2_in_bounds_r,
    inline_vec3_equal_r,
    inline_vec3_equal_int_r,
    inline_vec3_greater_r,
    inline_vec3_greater_or_equal_r,
    inline_vec3_in_bounds_r,
    inline_vec4_equal_r,
    inline_vec4_equal_int_r,
    inline_vec4_greater_r,
    inline_vec4_greater_or_equal_r,
    inline_vec4_in_bounds_r,
    inline_comparison_all_true,
    inline_comparison_any_true,
    inline_comparison_all_false,
    inline_comparison_any_false,
    inline_comparison_mixed,
    inline_comparison_all_in_bounds,
    inline_comparison_any_out_of_bounds,
    inline_convert_vector_int_to_float,
    inline_convert_vector_float_to_int,
    inline_convert_vector_uint_to_float,
    inline_convert_vector_float_to_uint,
    inline_vec_splat_constant,
    inline_convert_to_radians,
    inline_convert_to_degrees,
    inline_load_sint2,
    inline_load_sint3,
    inline_load_sint4,
    inline_load_uint2,
    inline_load_uint3,
    inline_load_uint4,
    inline_store_sint2,
    inline_store_sint3,
    inline_store_sint4,
    inline_store_uint2,
    inline_store_uint3,
    inline_store_uint4,
    inline_vec2_reflect,
    inline_vec2_refract,
    inline_vec2_refract_v,
    inline_vec3_reflect,
    inline_vec3_refract,
    inline_vec3_refract_v,
    inline_vec4_reflect,
    inline_vec4_refract,
    inline_vec4_refract_v,
    inline_fresnel_term,
    inline_vec3_components_from_normal,
    inline_vec2_orthogonal,
    inline_vec3_orthogonal,
    inline_vec4_orthogonal,
    inline_vec2_angle_between_vectors,
    inline_vec2_angle_between_normals,
    inline_vec2_angle_between_normals_est,
    inline_vec3_angle_between_vectors,
    inline_vec3_angle_between_normals,
    inline_vec3_angle_between_normals_est,
    inline_vec4_angle_between_vectors,
    inline_vec4_angle_between_normals,
    inline_vec4_angle_between_normals_est,
    inline_vec2_line_point_distance,
    inline_vec3_line_point_distance,
    inline_vec2_intersect_line,
    inline_load_float2x4,
    inline_store_float2x4,
    inline_dual_quat_identity,
    inline_dual_quat_compose,
    inline_dual_quat_translation,
    inline_dual_quat_from_matrix,
    inline_mat_from_dual_quat,
    inline_dual_quat_multiply,
    inline_dual_quat_conjugate,
    inline_dual_quat_normalize,
    inline_dual_quat_blend,
    inline_dual_quat_transform_point,
    inline_vec_round,
    inline_vec_truncate,
    inline_vec_floor,
    inline_vec_ceiling,
    inline_vec_mod,
    inline_vec_mod_angles,
    inline_vec_add_angles,
    inline_vec_subtract_angles,
    inline_scalar_mod_angle,
    inline_vec_sin,
    inline_vec_cos,
    inline_vec_sincos,
    inline_vec_tan,
    inline_vec_sin_est,
    inline_vec_cos_est,
    inline_vec_sincos_est,
    inline_vec_tan_est,
    inline_scalar_sin,
    inline_scalar_cos,
    inline_scalar_sincos,
    inline_scalar_sin_est,
    inline_scalar_cos_est,
    inline_scalar_sincos_est,
    inline_vec_asin,
    inline_vec_acos,
    inline_vec_atan,
    inline_vec_atan2,
    inline_vec_asin_est,
    inline_vec_acos_est,
    inline_vec_atan_est,
    inline_vec_atan2_est,
    inline_scalar_asin,
    inline_scalar_acos,
    inline_scalar_asin_est,
    inline_scalar_acos_est,
    inline_vec_exp2,
    inline_vec_exp_e,
    inline_vec_exp10,
    inline_vec_sinh,
    inline_vec_cosh,
    inline_vec_tanh,
    inline_vec_log2,
    inline_vec_log_e,
    inline_vec_log10,
    inline_vec_pow,
    inline_vec_sqrt,
    inline_vec_reciprocal,
    inline_vec_reciprocal_sqrt,
    inline_vec_sqrt_est,
    inline_vec_reciprocal_est,
    inline_vec_reciprocal_sqrt_est,
    inline_sphere_cull,
    inline_box_cull,
    inline_mat_cull_planes,
    inline_vec_sum,
    inline_vec2_dot,
    inline_vec3_dot,
    inline_vec4_dot,
    inline_vec2_cross,
    inline_vec3_cross,
    inline_vec4_cross,
    inline_vec2_length_sq,
    inline_vec2_length,
    inline_vec2_length_est,
    inline_vec2_reciprocal_length,
    inline_vec2_reciprocal_length_est,
    inline_vec2_normalize,
    inline_vec2_normalize_est,
    inline_vec2_try_normalize,
    inline_vec2_clamp_length,
    inline_vec2_clamp_length_v,
    inline_vec3_length_sq,
    inline_vec3_length,
    inline_vec3_length_est,
    inline_vec3_reciprocal_length,
    inline_vec3_reciprocal_length_est,
    inline_vec3_normalize,
    inline_vec3_normalize_est,
    inline_vec3_try_normalize,
    inline_vec3_clamp_length,
    inline_vec3_clamp_length_v,
    inline_vec4_length_sq,
    inline_vec4_length,
    inline_vec4_length_est,
    inline_vec4_reciprocal_length,
    inline_vec4_reciprocal_length_est,
    inline_vec4_normalize,
    inline_vec4_normalize_est,
    inline_vec4_try_normalize,
    inline_vec4_clamp_length,
    inline_vec4_clamp_length_v,
    inline_load_float,
    inline_load_float2,
    inline_load_float2a,
    inline_load_float3,
    inline_load_float3a,
    inline_load_float4,
    inline_load_float4a,
    inline_load_int,
    inline_load_int2,
    inline_load_int2a,
    inline_load_int3,
    inline_load_int3a,
    inline_load_int4,
    inline_load_int4a,
    inline_load_float3x3,
    inline_load_float4x3,
    inline_load_float4x3a,
    inline_load_float3x4,
    inline_load_float3x4a,
    inline_load_float4x4,
    inline_load_float4x4a,
    inline_store_float,
    inline_store_float2,
    inline_store_float2a,
    inline_store_float3,
    inline_store_float3a,
    inline_store_float4,
    inline_store_float4a,
    inline_store_int,
    inline_store_int2,
    inline_store_int2a,
    inline_store_int3,
    inline_store_int3a,
    inline_store_int4,
    inline_store_int4a,
    inline_store_float3x3,
    inline_store_float4x3,
    inline_store_float4x3a,
    inline_store_float3x4,
    inline_store_float3x4a,
    inline_store_float4x4,
    inline_store_float4x4a,
    inline_mat_multiply,
    inline_mat_transpose,
    inline_mat_inverse,
    inline_mat_determinant,
    inline_mat_identity,
    inline_mat_set,
    inline_mat_is_nan,
    inline_mat_is_infinite,
    inline_mat_is_identity,
    inline_mat_multiply_transpose,
    inline_mat_vector_tensor_product,
    inline_mat_try_inverse,
    inline_mat_inverse_affine,
    inline_mat_inverse_rigid,
    inline_mat_normal_matrix,
    inline_convert_float_to_half,
    inline_convert_half_to_float,
    inline_load_byte2,
    inline_store_byte2,
    inline_load_byten2,
    inline_store_byten2,
    inline_load_ubyte2,
    inline_store_ubyte2,
    inline_load_ubyten2,
    inline_store_ubyten2,
    inline_load_byte4,
    inline_store_byte4,
    inline_load_byten4,
    inline_store_byten4,
    inline_load_ubyte4,
    inline_store_ubyte4,
    inline_load_ubyten4,
    inline_store_ubyten4,
    inline_load_short2,
    inline_store_short2,
    inline_load_shortn2,
    inline_store_shortn2,
    inline_load_ushort2,
    inline_store_ushort2,
    inline_load_ushortn2,
    inline_store_ushortn2,
    inline_load_short4,
    inline_store_short4,
    inline_load_shortn4,
    inline_store_shortn4,
    inline_load_ushort4,
    inline_store_ushort4,
    inline_load_ushortn4,
    inline_store_ushortn4,
    inline_load_color,
    inline_store_color,
    inline_load_u565,
    inline_store_u565,
    inline_load_u555,
    inline_store_u555,
    inline_load_unibble4,
    inline_store_unibble4,
    inline_load_dec4,
    inline_store_dec4,
    inline_load_xdec4,
    inline_store_xdec4,
    inline_load_udec4,
    inline_store_udec4,
    inline_load_decn4,
    inline_store_decn4,
    inline_load_xdecn4,
    inline_store_xdecn4,
    inline_load_udecn4,
    inline_store_udecn4,
    inline_load_udecn4_xr,
    inline_store_udecn4_xr,
    inline_load_half2,
    inline_store_half2,
    inline_load_half4,
    inline_store_half4,
    inline_load_float3pk,
    inline_store_float3pk,
    inline_load_float3se,
    inline_store_float3se,
    inline_load_shortn2_oct,
    inline_store_shortn2_oct,
    inline_load_byten2_oct,
    inline_store_byten2_oct,
    inline_convert_srgb8_to_float,
    inline_convert_float_to_srgb8,
    inline_load_ubyten4_srgb,
    inline_store_ubyten4_srgb,
    inline_plane_dot,
    inline_plane_dot_coord,
    inline_plane_dot_normal,
    inline_plane_normalize,
    inline_plane_normalize_est,
    inline_plane_try_normalize,
    inline_plane_equal,
    inline_plane_not_equal,
    inline_plane_near_equal,
    inline_plane_is_nan,
    inline_plane_is_infinite,
    inline_plane_from_point_normal,
    inline_plane_from_points,
    inline_plane_intersect_line,
    inline_plane_intersect_plane,
    inline_quat_slerp,
    inline_quat_identity,
    inline_quat_equal,
    inline_quat_not_equal,
    inline_quat_is_nan,
    inline_quat_is_infinite,
    inline_quat_is_identity,
    inline_quat_dot,
    inline_quat_length_sq,
    inline_quat_length,
    inline_quat_reciprocal_length,
    inline_quat_normalize,
    inline_quat_normalize_est,
    inline_quat_try_normalize,
    inline_quat_multiply,
    inline_quat_conjugate,
    inline_quat_inverse,
    inline_quat_ln,
    inline_quat_exp,
    inline_quat_slerp_v,
    inline_quat_nlerp,
    inline_quat_angle_between,
    inline_quat_rotate_towards,
    inline_quat_squad,
    inline_quat_squad_v,
    inline_quat_squad_setup,
    inline_quat_barycentric,
    inline_quat_barycentric_v,
    inline_real_from,
    inline_real_add,
    inline_real_subtract,
    inline_real_multiply,
    inline_real_divide,
    inline_real_min,
    inline_real_max,
    inline_real_less,
    inline_real_less_or_equal,
    inline_real_equal,
    inline_bool_and,
    inline_bool_or,
    inline_bool_not,
    inline_real_choose,
    inline_vec_choose,
    inline_bool_any,
    inline_bool_all,
    inline_mat_rotation_quaternion,
    inline_quat_rotation_matrix,
    inline_mat_rotation_x,
    inline_mat_rotation_y,
    inline_mat_rotation_z,
    inline_mat_rotation_roll_pitch_yaw,
    inline_mat_rotation_roll_pitch_yaw_from_vector,
    inline_mat_rotation_normal,
    inline_mat_rotation_axis,
    inline_mat_to_roll_pitch_yaw,
    inline_quat_rotation_roll_pitch_yaw,
    inline_quat_rotation_roll_pitch_yaw_from_vector,
    inline_quat_rotation_normal,
    inline_quat_rotation_axis,
    inline_quat_rotation_from_to,
    inline_quat_look_rotation,
    inline_quat_to_axis_angle,
    inline_quat_to_roll_pitch_yaw,
    inline_vec2_transform,
    inline_vec2_transform_coord,
    inline_vec2_transform_normal,
    inline_vec3_transform,
    inline_vec3_transform_coord,
    inline_vec3_transform_normal,
    inline_vec4_transform,
    inline_plane_transform,
    inline_vec3_rotate,
    inline_vec3_inverse_rotate,
    inline_vec3_project,
    inline_vec3_unproject,
};
