/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#include "../active.h"

#include <vecmath/generated/streams.h>

vm_status vm_mat_translation_stream(vm_float4x4 *out, size_t out_stride, const float *x, size_t x_stride,
    const float *y, size_t y_stride, const float *z, size_t z_stride, size_t count)
{
    return vm_current_table()->mat_translation_stream(out, out_stride, x, x_stride, y, y_stride, z, z_stride, count);
}

static vm_status first_mat_translation_stream(vm_float4x4 *out, size_t out_stride, const float *x, size_t x_stride,
    const float *y, size_t y_stride, const float *z, size_t z_stride, size_t count)
{
    return vm_active_table()->mat_translation_stream(out, out_stride, x, x_stride, y, y_stride, z, z_stride, count);
}

vm_status vm_mat_translation_from_vector_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *offset,
    size_t offset_stride, size_t count)
{
    return vm_current_table()->mat_translation_from_vector_stream(out, out_stride, offset, offset_stride, count);
}

static vm_status first_mat_translation_from_vector_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *offset,
    size_t offset_stride, size_t count)
{
    return vm_active_table()->mat_translation_from_vector_stream(out, out_stride, offset, offset_stride, count);
}

vm_status vm_mat_scaling_stream(vm_float4x4 *out, size_t out_stride, const float *x, size_t x_stride, const float *y,
    size_t y_stride, const float *z, size_t z_stride, size_t count)
{
    return vm_current_table()->mat_scaling_stream(out, out_stride, x, x_stride, y, y_stride, z, z_stride, count);
}

static vm_status first_mat_scaling_stream(vm_float4x4 *out, size_t out_stride, const float *x, size_t x_stride,
    const float *y, size_t y_stride, const float *z, size_t z_stride, size_t count)
{
    return vm_active_table()->mat_scaling_stream(out, out_stride, x, x_stride, y, y_stride, z, z_stride, count);
}

vm_status vm_mat_scaling_from_vector_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *scale,
    size_t scale_stride, size_t count)
{
    return vm_current_table()->mat_scaling_from_vector_stream(out, out_stride, scale, scale_stride, count);
}

static vm_status first_mat_scaling_from_vector_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *scale,
    size_t scale_stride, size_t count)
{
    return vm_active_table()->mat_scaling_from_vector_stream(out, out_stride, scale, scale_stride, count);
}

vm_status vm_mat_compose_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *translation,
    size_t translation_stride, const vm_float4 *rotation, size_t rotation_stride, const vm_float3 *scale,
    size_t scale_stride, size_t count)
{
    return vm_current_table()->mat_compose_stream(out, out_stride, translation, translation_stride, rotation,
        rotation_stride, scale, scale_stride, count);
}

static vm_status first_mat_compose_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *translation,
    size_t translation_stride, const vm_float4 *rotation, size_t rotation_stride, const vm_float3 *scale,
    size_t scale_stride, size_t count)
{
    return vm_active_table()->mat_compose_stream(out, out_stride, translation, translation_stride, rotation,
        rotation_stride, scale, scale_stride, count);
}

vm_status vm_mat_compose_sheared_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *translation,
    size_t translation_stride, const vm_float4 *rotation, size_t rotation_stride, const vm_float3 *scale,
    size_t scale_stride, const vm_float3 *shear, size_t shear_stride, size_t count)
{
    return vm_current_table()->mat_compose_sheared_stream(out, out_stride, translation, translation_stride, rotation,
        rotation_stride, scale, scale_stride, shear, shear_stride, count);
}

static vm_status first_mat_compose_sheared_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *translation,
    size_t translation_stride, const vm_float4 *rotation, size_t rotation_stride, const vm_float3 *scale,
    size_t scale_stride, const vm_float3 *shear, size_t shear_stride, size_t count)
{
    return vm_active_table()->mat_compose_sheared_stream(out, out_stride, translation, translation_stride, rotation,
        rotation_stride, scale, scale_stride, shear, shear_stride, count);
}

vm_status vm_mat_affine_transformation_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *scale,
    size_t scale_stride, const vm_float3 *pivot, size_t pivot_stride, const vm_float4 *q, size_t q_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count)
{
    return vm_current_table()->mat_affine_transformation_stream(out, out_stride, scale, scale_stride, pivot,
        pivot_stride, q, q_stride, offset, offset_stride, count);
}

static vm_status first_mat_affine_transformation_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *scale,
    size_t scale_stride, const vm_float3 *pivot, size_t pivot_stride, const vm_float4 *q, size_t q_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count)
{
    return vm_active_table()->mat_affine_transformation_stream(out, out_stride, scale, scale_stride, pivot,
        pivot_stride, q, q_stride, offset, offset_stride, count);
}

vm_status vm_mat_affine_transformation_2d_stream(vm_float4x4 *out, size_t out_stride, const vm_float2 *scale,
    size_t scale_stride, const vm_float2 *pivot, size_t pivot_stride, const float *angle, size_t angle_stride,
    const vm_float2 *offset, size_t offset_stride, size_t count)
{
    return vm_current_table()->mat_affine_transformation_2d_stream(out, out_stride, scale, scale_stride, pivot,
        pivot_stride, angle, angle_stride, offset, offset_stride, count);
}

static vm_status first_mat_affine_transformation_2d_stream(vm_float4x4 *out, size_t out_stride, const vm_float2 *scale,
    size_t scale_stride, const vm_float2 *pivot, size_t pivot_stride, const float *angle, size_t angle_stride,
    const vm_float2 *offset, size_t offset_stride, size_t count)
{
    return vm_active_table()->mat_affine_transformation_2d_stream(out, out_stride, scale, scale_stride, pivot,
        pivot_stride, angle, angle_stride, offset, offset_stride, count);
}

vm_status vm_mat_transformation_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *scale_origin,
    size_t scale_origin_stride, const vm_float4 *scale_q, size_t scale_q_stride, const vm_float3 *scale,
    size_t scale_stride, const vm_float3 *pivot, size_t pivot_stride, const vm_float4 *q, size_t q_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count)
{
    return vm_current_table()->mat_transformation_stream(out, out_stride, scale_origin, scale_origin_stride, scale_q,
        scale_q_stride, scale, scale_stride, pivot, pivot_stride, q, q_stride, offset, offset_stride, count);
}

static vm_status first_mat_transformation_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *scale_origin,
    size_t scale_origin_stride, const vm_float4 *scale_q, size_t scale_q_stride, const vm_float3 *scale,
    size_t scale_stride, const vm_float3 *pivot, size_t pivot_stride, const vm_float4 *q, size_t q_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count)
{
    return vm_active_table()->mat_transformation_stream(out, out_stride, scale_origin, scale_origin_stride, scale_q,
        scale_q_stride, scale, scale_stride, pivot, pivot_stride, q, q_stride, offset, offset_stride, count);
}

vm_status vm_mat_transformation_2d_stream(vm_float4x4 *out, size_t out_stride, const vm_float2 *scale_origin,
    size_t scale_origin_stride, const float *scale_angle, size_t scale_angle_stride, const vm_float2 *scale,
    size_t scale_stride, const vm_float2 *pivot, size_t pivot_stride, const float *angle, size_t angle_stride,
    const vm_float2 *offset, size_t offset_stride, size_t count)
{
    return vm_current_table()->mat_transformation_2d_stream(out, out_stride, scale_origin, scale_origin_stride,
        scale_angle, scale_angle_stride, scale, scale_stride, pivot, pivot_stride, angle, angle_stride, offset,
        offset_stride, count);
}

static vm_status first_mat_transformation_2d_stream(vm_float4x4 *out, size_t out_stride, const vm_float2 *scale_origin,
    size_t scale_origin_stride, const float *scale_angle, size_t scale_angle_stride, const vm_float2 *scale,
    size_t scale_stride, const vm_float2 *pivot, size_t pivot_stride, const float *angle, size_t angle_stride,
    const vm_float2 *offset, size_t offset_stride, size_t count)
{
    return vm_active_table()->mat_transformation_2d_stream(out, out_stride, scale_origin, scale_origin_stride,
        scale_angle, scale_angle_stride, scale, scale_stride, pivot, pivot_stride, angle, angle_stride, offset,
        offset_stride, count);
}

vm_status vm_mat_reflect_stream(vm_float4x4 *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    size_t count)
{
    return vm_current_table()->mat_reflect_stream(out, out_stride, plane, plane_stride, count);
}

static vm_status first_mat_reflect_stream(vm_float4x4 *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, size_t count)
{
    return vm_active_table()->mat_reflect_stream(out, out_stride, plane, plane_stride, count);
}

vm_status vm_mat_shadow_stream(vm_float4x4 *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    const vm_float4 *light, size_t light_stride, size_t count)
{
    return vm_current_table()->mat_shadow_stream(out, out_stride, plane, plane_stride, light, light_stride, count);
}

static vm_status first_mat_shadow_stream(vm_float4x4 *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, const vm_float4 *light, size_t light_stride, size_t count)
{
    return vm_active_table()->mat_shadow_stream(out, out_stride, plane, plane_stride, light, light_stride, count);
}

vm_status vm_mat_decompose_stream(uint8_t *ok, size_t ok_stride, vm_float3 *scale, size_t scale_stride, vm_float4 *q,
    size_t q_stride, vm_float3 *offset, size_t offset_stride, const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_current_table()->mat_decompose_stream(ok, ok_stride, scale, scale_stride, q, q_stride, offset,
        offset_stride, m, m_stride, count);
}

static vm_status first_mat_decompose_stream(uint8_t *ok, size_t ok_stride, vm_float3 *scale, size_t scale_stride,
    vm_float4 *q, size_t q_stride, vm_float3 *offset, size_t offset_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_active_table()->mat_decompose_stream(ok, ok_stride, scale, scale_stride, q, q_stride, offset,
        offset_stride, m, m_stride, count);
}

vm_status vm_mat_decompose_sheared_stream(vm_float3 *scale, size_t scale_stride, vm_float3 *shear, size_t shear_stride,
    vm_float4 *q, size_t q_stride, vm_float3 *offset, size_t offset_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->mat_decompose_sheared_stream(scale, scale_stride, shear, shear_stride, q, q_stride,
        offset, offset_stride, m, m_stride, count);
}

static vm_status first_mat_decompose_sheared_stream(vm_float3 *scale, size_t scale_stride, vm_float3 *shear,
    size_t shear_stride, vm_float4 *q, size_t q_stride, vm_float3 *offset, size_t offset_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count)
{
    return vm_active_table()->mat_decompose_sheared_stream(scale, scale_stride, shear, shear_stride, q, q_stride,
        offset, offset_stride, m, m_stride, count);
}

vm_status vm_vec_add_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_add_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_add_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_active_table()->vec_add_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_subtract_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_subtract_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_subtract_stream(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_subtract_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_multiply_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_multiply_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_multiply_stream(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_multiply_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_divide_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_divide_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_divide_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_active_table()->vec_divide_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_multiply_add_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, const float *c, size_t c_stride, size_t count)
{
    return vm_current_table()->vec_multiply_add_stream(out, out_stride, a, a_stride, b, b_stride, c, c_stride, count);
}

static vm_status first_vec_multiply_add_stream(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, const float *c, size_t c_stride, size_t count)
{
    return vm_active_table()->vec_multiply_add_stream(out, out_stride, a, a_stride, b, b_stride, c, c_stride, count);
}

vm_status vm_vec_negative_multiply_subtract_stream(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, const float *c, size_t c_stride, size_t count)
{
    return vm_current_table()->vec_negative_multiply_subtract_stream(out, out_stride, a, a_stride, b, b_stride, c,
        c_stride, count);
}

static vm_status first_vec_negative_multiply_subtract_stream(float *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, const float *c, size_t c_stride, size_t count)
{
    return vm_active_table()->vec_negative_multiply_subtract_stream(out, out_stride, a, a_stride, b, b_stride, c,
        c_stride, count);
}

vm_status vm_vec_negate_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec_negate_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec_negate_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec_negate_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec_abs_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec_abs_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec_abs_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec_abs_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec_min_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_min_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_min_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_active_table()->vec_min_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_max_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_max_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_max_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_active_table()->vec_max_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_scale_stream(float *out, size_t out_stride, const float *v, size_t v_stride, const float *s,
    size_t s_stride, size_t count)
{
    return vm_current_table()->vec_scale_stream(out, out_stride, v, v_stride, s, s_stride, count);
}

static vm_status first_vec_scale_stream(float *out, size_t out_stride, const float *v, size_t v_stride, const float *s,
    size_t s_stride, size_t count)
{
    return vm_active_table()->vec_scale_stream(out, out_stride, v, v_stride, s, s_stride, count);
}

vm_status vm_vec_clamp_stream(float *out, size_t out_stride, const float *v, size_t v_stride, const float *low,
    size_t low_stride, const float *high, size_t high_stride, size_t count)
{
    return vm_current_table()->vec_clamp_stream(out, out_stride, v, v_stride, low, low_stride, high, high_stride,
        count);
}

static vm_status first_vec_clamp_stream(float *out, size_t out_stride, const float *v, size_t v_stride,
    const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count)
{
    return vm_active_table()->vec_clamp_stream(out, out_stride, v, v_stride, low, low_stride, high, high_stride, count);
}

vm_status vm_vec_saturate_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec_saturate_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec_saturate_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec_saturate_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec_copysign_stream(float *out, size_t out_stride, const float *magnitude, size_t magnitude_stride,
    const float *sign, size_t sign_stride, size_t count)
{
    return vm_current_table()->vec_copysign_stream(out, out_stride, magnitude, magnitude_stride, sign, sign_stride,
        count);
}

static vm_status first_vec_copysign_stream(float *out, size_t out_stride, const float *magnitude,
    size_t magnitude_stride, const float *sign, size_t sign_stride, size_t count)
{
    return vm_active_table()->vec_copysign_stream(out, out_stride, magnitude, magnitude_stride, sign, sign_stride,
        count);
}

vm_status vm_vec_sign_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec_sign_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec_sign_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec_sign_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec_fract_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec_fract_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec_fract_stream(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec_fract_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec_and_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride, const uint32_t *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_and_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_and_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_and_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_and_c_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec_and_c_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_and_c_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_and_c_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_or_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride, const uint32_t *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_or_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_or_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_or_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_xor_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride, const uint32_t *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_xor_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_xor_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_xor_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_nor_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride, const uint32_t *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_nor_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_nor_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_nor_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_select_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, const uint32_t *mask, size_t mask_stride, size_t count)
{
    return vm_current_table()->vec_select_stream(out, out_stride, a, a_stride, b, b_stride, mask, mask_stride, count);
}

static vm_status first_vec_select_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, const uint32_t *mask, size_t mask_stride, size_t count)
{
    return vm_active_table()->vec_select_stream(out, out_stride, a, a_stride, b, b_stride, mask, mask_stride, count);
}

vm_status vm_vec_lerp_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, const float *t, size_t t_stride, size_t count)
{
    return vm_current_table()->vec_lerp_stream(out, out_stride, a, a_stride, b, b_stride, t, t_stride, count);
}

static vm_status first_vec_lerp_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, const float *t, size_t t_stride, size_t count)
{
    return vm_active_table()->vec_lerp_stream(out, out_stride, a, a_stride, b, b_stride, t, t_stride, count);
}

vm_status vm_vec_hermite_stream(float *out, size_t out_stride, const float *p0, size_t p0_stride, const float *m0,
    size_t m0_stride, const float *p1, size_t p1_stride, const float *m1, size_t m1_stride, const float *t,
    size_t t_stride, size_t count)
{
    return vm_current_table()->vec_hermite_stream(out, out_stride, p0, p0_stride, m0, m0_stride, p1, p1_stride, m1,
        m1_stride, t, t_stride, count);
}

static vm_status first_vec_hermite_stream(float *out, size_t out_stride, const float *p0, size_t p0_stride,
    const float *m0, size_t m0_stride, const float *p1, size_t p1_stride, const float *m1, size_t m1_stride,
    const float *t, size_t t_stride, size_t count)
{
    return vm_active_table()->vec_hermite_stream(out, out_stride, p0, p0_stride, m0, m0_stride, p1, p1_stride, m1,
        m1_stride, t, t_stride, count);
}

vm_status vm_vec_catmull_rom_stream(float *out, size_t out_stride, const float *p0, size_t p0_stride, const float *p1,
    size_t p1_stride, const float *p2, size_t p2_stride, const float *p3, size_t p3_stride, const float *t,
    size_t t_stride, size_t count)
{
    return vm_current_table()->vec_catmull_rom_stream(out, out_stride, p0, p0_stride, p1, p1_stride, p2, p2_stride, p3,
        p3_stride, t, t_stride, count);
}

static vm_status first_vec_catmull_rom_stream(float *out, size_t out_stride, const float *p0, size_t p0_stride,
    const float *p1, size_t p1_stride, const float *p2, size_t p2_stride, const float *p3, size_t p3_stride,
    const float *t, size_t t_stride, size_t count)
{
    return vm_active_table()->vec_catmull_rom_stream(out, out_stride, p0, p0_stride, p1, p1_stride, p2, p2_stride, p3,
        p3_stride, t, t_stride, count);
}

vm_status vm_vec_barycentric_stream(float *out, size_t out_stride, const float *p0, size_t p0_stride, const float *p1,
    size_t p1_stride, const float *p2, size_t p2_stride, const float *f, size_t f_stride, const float *g,
    size_t g_stride, size_t count)
{
    return vm_current_table()->vec_barycentric_stream(out, out_stride, p0, p0_stride, p1, p1_stride, p2, p2_stride, f,
        f_stride, g, g_stride, count);
}

static vm_status first_vec_barycentric_stream(float *out, size_t out_stride, const float *p0, size_t p0_stride,
    const float *p1, size_t p1_stride, const float *p2, size_t p2_stride, const float *f, size_t f_stride,
    const float *g, size_t g_stride, size_t count)
{
    return vm_active_table()->vec_barycentric_stream(out, out_stride, p0, p0_stride, p1, p1_stride, p2, p2_stride, f,
        f_stride, g, g_stride, count);
}

vm_status vm_vec_step_stream(float *out, size_t out_stride, const float *edge, size_t edge_stride, const float *v,
    size_t v_stride, size_t count)
{
    return vm_current_table()->vec_step_stream(out, out_stride, edge, edge_stride, v, v_stride, count);
}

static vm_status first_vec_step_stream(float *out, size_t out_stride, const float *edge, size_t edge_stride,
    const float *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec_step_stream(out, out_stride, edge, edge_stride, v, v_stride, count);
}

vm_status vm_vec_smoothstep_stream(float *out, size_t out_stride, const float *low, size_t low_stride,
    const float *high, size_t high_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec_smoothstep_stream(out, out_stride, low, low_stride, high, high_stride, v, v_stride,
        count);
}

static vm_status first_vec_smoothstep_stream(float *out, size_t out_stride, const float *low, size_t low_stride,
    const float *high, size_t high_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec_smoothstep_stream(out, out_stride, low, low_stride, high, high_stride, v, v_stride,
        count);
}

vm_status vm_mat_look_to_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye, size_t eye_stride,
    const vm_float3 *forward, size_t forward_stride, const vm_float3 *up, size_t up_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_look_to_stream(out, out_stride, eye, eye_stride, forward, forward_stride, up,
        up_stride, count, clip);
}

static vm_status first_mat_look_to_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye, size_t eye_stride,
    const vm_float3 *forward, size_t forward_stride, const vm_float3 *up, size_t up_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_look_to_stream(out, out_stride, eye, eye_stride, forward, forward_stride, up,
        up_stride, count, clip);
}

vm_status vm_mat_look_to_lh_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye, size_t eye_stride,
    const vm_float3 *forward, size_t forward_stride, const vm_float3 *up, size_t up_stride, size_t count)
{
    return vm_current_table()->mat_look_to_lh_stream(out, out_stride, eye, eye_stride, forward, forward_stride, up,
        up_stride, count);
}

static vm_status first_mat_look_to_lh_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye,
    size_t eye_stride, const vm_float3 *forward, size_t forward_stride, const vm_float3 *up, size_t up_stride,
    size_t count)
{
    return vm_active_table()->mat_look_to_lh_stream(out, out_stride, eye, eye_stride, forward, forward_stride, up,
        up_stride, count);
}

vm_status vm_mat_look_to_rh_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye, size_t eye_stride,
    const vm_float3 *forward, size_t forward_stride, const vm_float3 *up, size_t up_stride, size_t count)
{
    return vm_current_table()->mat_look_to_rh_stream(out, out_stride, eye, eye_stride, forward, forward_stride, up,
        up_stride, count);
}

static vm_status first_mat_look_to_rh_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye,
    size_t eye_stride, const vm_float3 *forward, size_t forward_stride, const vm_float3 *up, size_t up_stride,
    size_t count)
{
    return vm_active_table()->mat_look_to_rh_stream(out, out_stride, eye, eye_stride, forward, forward_stride, up,
        up_stride, count);
}

vm_status vm_mat_try_look_to_stream(uint8_t *ok, size_t ok_stride, vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *forward, size_t forward_stride, const vm_float3 *up,
    size_t up_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_try_look_to_stream(ok, ok_stride, out, out_stride, eye, eye_stride, forward,
        forward_stride, up, up_stride, count, clip);
}

static vm_status first_mat_try_look_to_stream(uint8_t *ok, size_t ok_stride, vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *forward, size_t forward_stride, const vm_float3 *up,
    size_t up_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_try_look_to_stream(ok, ok_stride, out, out_stride, eye, eye_stride, forward,
        forward_stride, up, up_stride, count, clip);
}

vm_status vm_mat_look_at_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye, size_t eye_stride,
    const vm_float3 *target, size_t target_stride, const vm_float3 *up, size_t up_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_look_at_stream(out, out_stride, eye, eye_stride, target, target_stride, up,
        up_stride, count, clip);
}

static vm_status first_mat_look_at_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye, size_t eye_stride,
    const vm_float3 *target, size_t target_stride, const vm_float3 *up, size_t up_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_look_at_stream(out, out_stride, eye, eye_stride, target, target_stride, up, up_stride,
        count, clip);
}

vm_status vm_mat_look_at_lh_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye, size_t eye_stride,
    const vm_float3 *target, size_t target_stride, const vm_float3 *up, size_t up_stride, size_t count)
{
    return vm_current_table()->mat_look_at_lh_stream(out, out_stride, eye, eye_stride, target, target_stride, up,
        up_stride, count);
}

static vm_status first_mat_look_at_lh_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye,
    size_t eye_stride, const vm_float3 *target, size_t target_stride, const vm_float3 *up, size_t up_stride,
    size_t count)
{
    return vm_active_table()->mat_look_at_lh_stream(out, out_stride, eye, eye_stride, target, target_stride, up,
        up_stride, count);
}

vm_status vm_mat_look_at_rh_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye, size_t eye_stride,
    const vm_float3 *target, size_t target_stride, const vm_float3 *up, size_t up_stride, size_t count)
{
    return vm_current_table()->mat_look_at_rh_stream(out, out_stride, eye, eye_stride, target, target_stride, up,
        up_stride, count);
}

static vm_status first_mat_look_at_rh_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *eye,
    size_t eye_stride, const vm_float3 *target, size_t target_stride, const vm_float3 *up, size_t up_stride,
    size_t count)
{
    return vm_active_table()->mat_look_at_rh_stream(out, out_stride, eye, eye_stride, target, target_stride, up,
        up_stride, count);
}

vm_status vm_mat_try_look_at_stream(uint8_t *ok, size_t ok_stride, vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *target, size_t target_stride, const vm_float3 *up,
    size_t up_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_try_look_at_stream(ok, ok_stride, out, out_stride, eye, eye_stride, target,
        target_stride, up, up_stride, count, clip);
}

static vm_status first_mat_try_look_at_stream(uint8_t *ok, size_t ok_stride, vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *target, size_t target_stride, const vm_float3 *up,
    size_t up_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_try_look_at_stream(ok, ok_stride, out, out_stride, eye, eye_stride, target,
        target_stride, up, up_stride, count, clip);
}

vm_status vm_mat_perspective_stream(vm_float4x4 *out, size_t out_stride, const float *width, size_t width_stride,
    const float *height, size_t height_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_perspective_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

static vm_status first_mat_perspective_stream(vm_float4x4 *out, size_t out_stride, const float *width,
    size_t width_stride, const float *height, size_t height_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_perspective_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

vm_status vm_mat_perspective_lh_stream(vm_float4x4 *out, size_t out_stride, const float *width, size_t width_stride,
    const float *height, size_t height_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_perspective_lh_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_perspective_lh_stream(vm_float4x4 *out, size_t out_stride, const float *width,
    size_t width_stride, const float *height, size_t height_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_perspective_lh_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_mat_perspective_rh_stream(vm_float4x4 *out, size_t out_stride, const float *width, size_t width_stride,
    const float *height, size_t height_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_perspective_rh_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_perspective_rh_stream(vm_float4x4 *out, size_t out_stride, const float *width,
    size_t width_stride, const float *height, size_t height_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_perspective_rh_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_mat_perspective_fov_stream(vm_float4x4 *out, size_t out_stride, const float *fov_y, size_t fov_y_stride,
    const float *aspect, size_t aspect_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_perspective_fov_stream(out, out_stride, fov_y, fov_y_stride, aspect, aspect_stride,
        near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

static vm_status first_mat_perspective_fov_stream(vm_float4x4 *out, size_t out_stride, const float *fov_y,
    size_t fov_y_stride, const float *aspect, size_t aspect_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_perspective_fov_stream(out, out_stride, fov_y, fov_y_stride, aspect, aspect_stride,
        near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

vm_status vm_mat_perspective_fov_lh_stream(vm_float4x4 *out, size_t out_stride, const float *fov_y, size_t fov_y_stride,
    const float *aspect, size_t aspect_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_perspective_fov_lh_stream(out, out_stride, fov_y, fov_y_stride, aspect,
        aspect_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_perspective_fov_lh_stream(vm_float4x4 *out, size_t out_stride, const float *fov_y,
    size_t fov_y_stride, const float *aspect, size_t aspect_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_perspective_fov_lh_stream(out, out_stride, fov_y, fov_y_stride, aspect, aspect_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_mat_perspective_fov_rh_stream(vm_float4x4 *out, size_t out_stride, const float *fov_y, size_t fov_y_stride,
    const float *aspect, size_t aspect_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_perspective_fov_rh_stream(out, out_stride, fov_y, fov_y_stride, aspect,
        aspect_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_perspective_fov_rh_stream(vm_float4x4 *out, size_t out_stride, const float *fov_y,
    size_t fov_y_stride, const float *aspect, size_t aspect_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_perspective_fov_rh_stream(out, out_stride, fov_y, fov_y_stride, aspect, aspect_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_mat_perspective_off_center_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_perspective_off_center_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

static vm_status first_mat_perspective_off_center_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_perspective_off_center_stream(out, out_stride, left, left_stride, right, right_stride,
        bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

vm_status vm_mat_perspective_off_center_lh_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_perspective_off_center_lh_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_perspective_off_center_lh_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_perspective_off_center_lh_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_mat_perspective_off_center_rh_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_perspective_off_center_rh_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_perspective_off_center_rh_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_perspective_off_center_rh_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_mat_orthographic_stream(vm_float4x4 *out, size_t out_stride, const float *width, size_t width_stride,
    const float *height, size_t height_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_orthographic_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

static vm_status first_mat_orthographic_stream(vm_float4x4 *out, size_t out_stride, const float *width,
    size_t width_stride, const float *height, size_t height_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_orthographic_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

vm_status vm_mat_orthographic_lh_stream(vm_float4x4 *out, size_t out_stride, const float *width, size_t width_stride,
    const float *height, size_t height_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_orthographic_lh_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_orthographic_lh_stream(vm_float4x4 *out, size_t out_stride, const float *width,
    size_t width_stride, const float *height, size_t height_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_orthographic_lh_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_mat_orthographic_rh_stream(vm_float4x4 *out, size_t out_stride, const float *width, size_t width_stride,
    const float *height, size_t height_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_orthographic_rh_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_orthographic_rh_stream(vm_float4x4 *out, size_t out_stride, const float *width,
    size_t width_stride, const float *height, size_t height_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_orthographic_rh_stream(out, out_stride, width, width_stride, height, height_stride,
        near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_mat_orthographic_off_center_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_orthographic_off_center_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

static vm_status first_mat_orthographic_off_center_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_orthographic_off_center_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count, clip);
}

vm_status vm_mat_orthographic_off_center_lh_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_orthographic_off_center_lh_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_orthographic_off_center_lh_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_orthographic_off_center_lh_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_mat_orthographic_off_center_rh_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_current_table()->mat_orthographic_off_center_rh_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

static vm_status first_mat_orthographic_off_center_rh_stream(vm_float4x4 *out, size_t out_stride, const float *left,
    size_t left_stride, const float *right, size_t right_stride, const float *bottom, size_t bottom_stride,
    const float *top, size_t top_stride, const float *near_z, size_t near_z_stride, const float *far_z,
    size_t far_z_stride, size_t count)
{
    return vm_active_table()->mat_orthographic_off_center_rh_stream(out, out_stride, left, left_stride, right,
        right_stride, bottom, bottom_stride, top, top_stride, near_z, near_z_stride, far_z, far_z_stride, count);
}

vm_status vm_vec3_project_clip_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection,
    const vm_mat *view, const vm_mat *world, uint32_t clip)
{
    return vm_current_table()->vec3_project_clip_stream(out, out_stride, v, v_stride, count, x, y, width, height, min_z,
        max_z, projection, view, world, clip);
}

static vm_status first_vec3_project_clip_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection,
    const vm_mat *view, const vm_mat *world, uint32_t clip)
{
    return vm_active_table()->vec3_project_clip_stream(out, out_stride, v, v_stride, count, x, y, width, height, min_z,
        max_z, projection, view, world, clip);
}

vm_status vm_vec3_unproject_clip_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection,
    const vm_mat *view, const vm_mat *world, uint32_t clip)
{
    return vm_current_table()->vec3_unproject_clip_stream(out, out_stride, v, v_stride, count, x, y, width, height,
        min_z, max_z, projection, view, world, clip);
}

static vm_status first_vec3_unproject_clip_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count, float x, float y, float width, float height, float min_z, float max_z,
    const vm_mat *projection, const vm_mat *view, const vm_mat *world, uint32_t clip)
{
    return vm_active_table()->vec3_unproject_clip_stream(out, out_stride, v, v_stride, count, x, y, width, height,
        min_z, max_z, projection, view, world, clip);
}

vm_status vm_sphere_contains_point_stream(uint8_t *out, size_t out_stride, const vm_float3 *point, size_t point_stride,
    size_t count, const vm_sphere *sphere)
{
    return vm_current_table()->sphere_contains_point_stream(out, out_stride, point, point_stride, count, sphere);
}

static vm_status first_sphere_contains_point_stream(uint8_t *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, size_t count, const vm_sphere *sphere)
{
    return vm_active_table()->sphere_contains_point_stream(out, out_stride, point, point_stride, count, sphere);
}

vm_status vm_sphere_contains_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *other, size_t other_stride,
    size_t count, const vm_sphere *sphere)
{
    return vm_current_table()->sphere_contains_sphere_stream(out, out_stride, other, other_stride, count, sphere);
}

static vm_status first_sphere_contains_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *other,
    size_t other_stride, size_t count, const vm_sphere *sphere)
{
    return vm_active_table()->sphere_contains_sphere_stream(out, out_stride, other, other_stride, count, sphere);
}

vm_status vm_box_contains_point_stream(uint8_t *out, size_t out_stride, const vm_float3 *point, size_t point_stride,
    size_t count, const vm_box *box)
{
    return vm_current_table()->box_contains_point_stream(out, out_stride, point, point_stride, count, box);
}

static vm_status first_box_contains_point_stream(uint8_t *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, size_t count, const vm_box *box)
{
    return vm_active_table()->box_contains_point_stream(out, out_stride, point, point_stride, count, box);
}

vm_status vm_box_contains_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere, size_t sphere_stride,
    size_t count, const vm_box *box)
{
    return vm_current_table()->box_contains_sphere_stream(out, out_stride, sphere, sphere_stride, count, box);
}

static vm_status first_box_contains_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_box *box)
{
    return vm_active_table()->box_contains_sphere_stream(out, out_stride, sphere, sphere_stride, count, box);
}

vm_status vm_box_contains_box_stream(uint8_t *out, size_t out_stride, const vm_box *other, size_t other_stride,
    size_t count, const vm_box *box)
{
    return vm_current_table()->box_contains_box_stream(out, out_stride, other, other_stride, count, box);
}

static vm_status first_box_contains_box_stream(uint8_t *out, size_t out_stride, const vm_box *other,
    size_t other_stride, size_t count, const vm_box *box)
{
    return vm_active_table()->box_contains_box_stream(out, out_stride, other, other_stride, count, box);
}

vm_status vm_obox_contains_point_stream(uint8_t *out, size_t out_stride, const vm_float3 *point, size_t point_stride,
    size_t count, const vm_obox *obox)
{
    return vm_current_table()->obox_contains_point_stream(out, out_stride, point, point_stride, count, obox);
}

static vm_status first_obox_contains_point_stream(uint8_t *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, size_t count, const vm_obox *obox)
{
    return vm_active_table()->obox_contains_point_stream(out, out_stride, point, point_stride, count, obox);
}

vm_status vm_frustum_contains_point_stream(uint8_t *out, size_t out_stride, const vm_float3 *point, size_t point_stride,
    size_t count, const vm_frustum *frustum)
{
    return vm_current_table()->frustum_contains_point_stream(out, out_stride, point, point_stride, count, frustum);
}

static vm_status first_frustum_contains_point_stream(uint8_t *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, size_t count, const vm_frustum *frustum)
{
    return vm_active_table()->frustum_contains_point_stream(out, out_stride, point, point_stride, count, frustum);
}

vm_status vm_frustum_contains_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_frustum *frustum)
{
    return vm_current_table()->frustum_contains_sphere_stream(out, out_stride, sphere, sphere_stride, count, frustum);
}

static vm_status first_frustum_contains_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_frustum *frustum)
{
    return vm_active_table()->frustum_contains_sphere_stream(out, out_stride, sphere, sphere_stride, count, frustum);
}

vm_status vm_frustum_contains_box_stream(uint8_t *out, size_t out_stride, const vm_box *box, size_t box_stride,
    size_t count, const vm_frustum *frustum)
{
    return vm_current_table()->frustum_contains_box_stream(out, out_stride, box, box_stride, count, frustum);
}

static vm_status first_frustum_contains_box_stream(uint8_t *out, size_t out_stride, const vm_box *box,
    size_t box_stride, size_t count, const vm_frustum *frustum)
{
    return vm_active_table()->frustum_contains_box_stream(out, out_stride, box, box_stride, count, frustum);
}

vm_status vm_frustum_contains_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *obox, size_t obox_stride,
    size_t count, const vm_frustum *frustum)
{
    return vm_current_table()->frustum_contains_obox_stream(out, out_stride, obox, obox_stride, count, frustum);
}

static vm_status first_frustum_contains_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *obox,
    size_t obox_stride, size_t count, const vm_frustum *frustum)
{
    return vm_active_table()->frustum_contains_obox_stream(out, out_stride, obox, obox_stride, count, frustum);
}

vm_status vm_sphere_intersects_triangle_stream(uint8_t *out, size_t out_stride, const vm_float3 *v0, size_t v0_stride,
    const vm_float3 *v1, size_t v1_stride, const vm_float3 *v2, size_t v2_stride, size_t count, const vm_sphere *sphere)
{
    return vm_current_table()->sphere_intersects_triangle_stream(out, out_stride, v0, v0_stride, v1, v1_stride, v2,
        v2_stride, count, sphere);
}

static vm_status first_sphere_intersects_triangle_stream(uint8_t *out, size_t out_stride, const vm_float3 *v0,
    size_t v0_stride, const vm_float3 *v1, size_t v1_stride, const vm_float3 *v2, size_t v2_stride, size_t count,
    const vm_sphere *sphere)
{
    return vm_active_table()->sphere_intersects_triangle_stream(out, out_stride, v0, v0_stride, v1, v1_stride, v2,
        v2_stride, count, sphere);
}

vm_status vm_sphere_intersects_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *other,
    size_t other_stride, size_t count, const vm_sphere *sphere)
{
    return vm_current_table()->sphere_intersects_sphere_stream(out, out_stride, other, other_stride, count, sphere);
}

static vm_status first_sphere_intersects_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *other,
    size_t other_stride, size_t count, const vm_sphere *sphere)
{
    return vm_active_table()->sphere_intersects_sphere_stream(out, out_stride, other, other_stride, count, sphere);
}

vm_status vm_sphere_intersects_box_stream(uint8_t *out, size_t out_stride, const vm_box *box, size_t box_stride,
    size_t count, const vm_sphere *sphere)
{
    return vm_current_table()->sphere_intersects_box_stream(out, out_stride, box, box_stride, count, sphere);
}

static vm_status first_sphere_intersects_box_stream(uint8_t *out, size_t out_stride, const vm_box *box,
    size_t box_stride, size_t count, const vm_sphere *sphere)
{
    return vm_active_table()->sphere_intersects_box_stream(out, out_stride, box, box_stride, count, sphere);
}

vm_status vm_sphere_intersects_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *obox, size_t obox_stride,
    size_t count, const vm_sphere *sphere)
{
    return vm_current_table()->sphere_intersects_obox_stream(out, out_stride, obox, obox_stride, count, sphere);
}

static vm_status first_sphere_intersects_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *obox,
    size_t obox_stride, size_t count, const vm_sphere *sphere)
{
    return vm_active_table()->sphere_intersects_obox_stream(out, out_stride, obox, obox_stride, count, sphere);
}

vm_status vm_box_intersects_triangle_stream(uint8_t *out, size_t out_stride, const vm_float3 *v0, size_t v0_stride,
    const vm_float3 *v1, size_t v1_stride, const vm_float3 *v2, size_t v2_stride, size_t count, const vm_box *box)
{
    return vm_current_table()->box_intersects_triangle_stream(out, out_stride, v0, v0_stride, v1, v1_stride, v2,
        v2_stride, count, box);
}

static vm_status first_box_intersects_triangle_stream(uint8_t *out, size_t out_stride, const vm_float3 *v0,
    size_t v0_stride, const vm_float3 *v1, size_t v1_stride, const vm_float3 *v2, size_t v2_stride, size_t count,
    const vm_box *box)
{
    return vm_active_table()->box_intersects_triangle_stream(out, out_stride, v0, v0_stride, v1, v1_stride, v2,
        v2_stride, count, box);
}

vm_status vm_box_intersects_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_box *box)
{
    return vm_current_table()->box_intersects_sphere_stream(out, out_stride, sphere, sphere_stride, count, box);
}

static vm_status first_box_intersects_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_box *box)
{
    return vm_active_table()->box_intersects_sphere_stream(out, out_stride, sphere, sphere_stride, count, box);
}

vm_status vm_box_intersects_box_stream(uint8_t *out, size_t out_stride, const vm_box *other, size_t other_stride,
    size_t count, const vm_box *box)
{
    return vm_current_table()->box_intersects_box_stream(out, out_stride, other, other_stride, count, box);
}

static vm_status first_box_intersects_box_stream(uint8_t *out, size_t out_stride, const vm_box *other,
    size_t other_stride, size_t count, const vm_box *box)
{
    return vm_active_table()->box_intersects_box_stream(out, out_stride, other, other_stride, count, box);
}

vm_status vm_box_intersects_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *obox, size_t obox_stride,
    size_t count, const vm_box *box)
{
    return vm_current_table()->box_intersects_obox_stream(out, out_stride, obox, obox_stride, count, box);
}

static vm_status first_box_intersects_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *obox,
    size_t obox_stride, size_t count, const vm_box *box)
{
    return vm_active_table()->box_intersects_obox_stream(out, out_stride, obox, obox_stride, count, box);
}

vm_status vm_obox_intersects_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_obox *obox)
{
    return vm_current_table()->obox_intersects_sphere_stream(out, out_stride, sphere, sphere_stride, count, obox);
}

static vm_status first_obox_intersects_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_obox *obox)
{
    return vm_active_table()->obox_intersects_sphere_stream(out, out_stride, sphere, sphere_stride, count, obox);
}

vm_status vm_obox_intersects_box_stream(uint8_t *out, size_t out_stride, const vm_box *box, size_t box_stride,
    size_t count, const vm_obox *obox)
{
    return vm_current_table()->obox_intersects_box_stream(out, out_stride, box, box_stride, count, obox);
}

static vm_status first_obox_intersects_box_stream(uint8_t *out, size_t out_stride, const vm_box *box, size_t box_stride,
    size_t count, const vm_obox *obox)
{
    return vm_active_table()->obox_intersects_box_stream(out, out_stride, box, box_stride, count, obox);
}

vm_status vm_obox_intersects_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *other, size_t other_stride,
    size_t count, const vm_obox *obox)
{
    return vm_current_table()->obox_intersects_obox_stream(out, out_stride, other, other_stride, count, obox);
}

static vm_status first_obox_intersects_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *other,
    size_t other_stride, size_t count, const vm_obox *obox)
{
    return vm_active_table()->obox_intersects_obox_stream(out, out_stride, other, other_stride, count, obox);
}

vm_status vm_frustum_intersects_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_frustum *frustum)
{
    return vm_current_table()->frustum_intersects_sphere_stream(out, out_stride, sphere, sphere_stride, count, frustum);
}

static vm_status first_frustum_intersects_sphere_stream(uint8_t *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_frustum *frustum)
{
    return vm_active_table()->frustum_intersects_sphere_stream(out, out_stride, sphere, sphere_stride, count, frustum);
}

vm_status vm_frustum_intersects_box_stream(uint8_t *out, size_t out_stride, const vm_box *box, size_t box_stride,
    size_t count, const vm_frustum *frustum)
{
    return vm_current_table()->frustum_intersects_box_stream(out, out_stride, box, box_stride, count, frustum);
}

static vm_status first_frustum_intersects_box_stream(uint8_t *out, size_t out_stride, const vm_box *box,
    size_t box_stride, size_t count, const vm_frustum *frustum)
{
    return vm_active_table()->frustum_intersects_box_stream(out, out_stride, box, box_stride, count, frustum);
}

vm_status vm_frustum_intersects_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *obox, size_t obox_stride,
    size_t count, const vm_frustum *frustum)
{
    return vm_current_table()->frustum_intersects_obox_stream(out, out_stride, obox, obox_stride, count, frustum);
}

static vm_status first_frustum_intersects_obox_stream(uint8_t *out, size_t out_stride, const vm_obox *obox,
    size_t obox_stride, size_t count, const vm_frustum *frustum)
{
    return vm_active_table()->frustum_intersects_obox_stream(out, out_stride, obox, obox_stride, count, frustum);
}

vm_status vm_sphere_transform_stream(vm_sphere *out, size_t out_stride, const vm_sphere *sphere, size_t sphere_stride,
    size_t count, const vm_mat *m)
{
    return vm_current_table()->sphere_transform_stream(out, out_stride, sphere, sphere_stride, count, m);
}

static vm_status first_sphere_transform_stream(vm_sphere *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, size_t count, const vm_mat *m)
{
    return vm_active_table()->sphere_transform_stream(out, out_stride, sphere, sphere_stride, count, m);
}

vm_status vm_box_transform_stream(vm_box *out, size_t out_stride, const vm_box *box, size_t box_stride, size_t count,
    const vm_mat *m)
{
    return vm_current_table()->box_transform_stream(out, out_stride, box, box_stride, count, m);
}

static vm_status first_box_transform_stream(vm_box *out, size_t out_stride, const vm_box *box, size_t box_stride,
    size_t count, const vm_mat *m)
{
    return vm_active_table()->box_transform_stream(out, out_stride, box, box_stride, count, m);
}

vm_status vm_obox_transform_stream(vm_obox *out, size_t out_stride, const vm_obox *obox, size_t obox_stride,
    size_t count, const vm_mat *m)
{
    return vm_current_table()->obox_transform_stream(out, out_stride, obox, obox_stride, count, m);
}

static vm_status first_obox_transform_stream(vm_obox *out, size_t out_stride, const vm_obox *obox, size_t obox_stride,
    size_t count, const vm_mat *m)
{
    return vm_active_table()->obox_transform_stream(out, out_stride, obox, obox_stride, count, m);
}

vm_status vm_sphere_transform_srt_stream(vm_sphere *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, const float *scale, size_t scale_stride, const vm_float4 *rotation, size_t rotation_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count)
{
    return vm_current_table()->sphere_transform_srt_stream(out, out_stride, sphere, sphere_stride, scale, scale_stride,
        rotation, rotation_stride, offset, offset_stride, count);
}

static vm_status first_sphere_transform_srt_stream(vm_sphere *out, size_t out_stride, const vm_sphere *sphere,
    size_t sphere_stride, const float *scale, size_t scale_stride, const vm_float4 *rotation, size_t rotation_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count)
{
    return vm_active_table()->sphere_transform_srt_stream(out, out_stride, sphere, sphere_stride, scale, scale_stride,
        rotation, rotation_stride, offset, offset_stride, count);
}

vm_status vm_box_transform_srt_stream(vm_box *out, size_t out_stride, const vm_box *box, size_t box_stride,
    const float *scale, size_t scale_stride, const vm_float4 *rotation, size_t rotation_stride, const vm_float3 *offset,
    size_t offset_stride, size_t count)
{
    return vm_current_table()->box_transform_srt_stream(out, out_stride, box, box_stride, scale, scale_stride, rotation,
        rotation_stride, offset, offset_stride, count);
}

static vm_status first_box_transform_srt_stream(vm_box *out, size_t out_stride, const vm_box *box, size_t box_stride,
    const float *scale, size_t scale_stride, const vm_float4 *rotation, size_t rotation_stride, const vm_float3 *offset,
    size_t offset_stride, size_t count)
{
    return vm_active_table()->box_transform_srt_stream(out, out_stride, box, box_stride, scale, scale_stride, rotation,
        rotation_stride, offset, offset_stride, count);
}

vm_status vm_obox_transform_srt_stream(vm_obox *out, size_t out_stride, const vm_obox *obox, size_t obox_stride,
    const float *scale, size_t scale_stride, const vm_float4 *rotation, size_t rotation_stride, const vm_float3 *offset,
    size_t offset_stride, size_t count)
{
    return vm_current_table()->obox_transform_srt_stream(out, out_stride, obox, obox_stride, scale, scale_stride,
        rotation, rotation_stride, offset, offset_stride, count);
}

static vm_status first_obox_transform_srt_stream(vm_obox *out, size_t out_stride, const vm_obox *obox,
    size_t obox_stride, const float *scale, size_t scale_stride, const vm_float4 *rotation, size_t rotation_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count)
{
    return vm_active_table()->obox_transform_srt_stream(out, out_stride, obox, obox_stride, scale, scale_stride,
        rotation, rotation_stride, offset, offset_stride, count);
}

vm_status vm_sphere_transform_each_stream(vm_sphere *out, size_t out_stride, const vm_sphere *spheres,
    size_t sphere_stride, const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_current_table()->sphere_transform_each_stream(out, out_stride, spheres, sphere_stride, m, m_stride,
        count);
}

static vm_status first_sphere_transform_each_stream(vm_sphere *out, size_t out_stride, const vm_sphere *spheres,
    size_t sphere_stride, const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_active_table()->sphere_transform_each_stream(out, out_stride, spheres, sphere_stride, m, m_stride, count);
}

vm_status vm_box_transform_each_stream(vm_box *out, size_t out_stride, const vm_box *boxes, size_t box_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_current_table()->box_transform_each_stream(out, out_stride, boxes, box_stride, m, m_stride, count);
}

static vm_status first_box_transform_each_stream(vm_box *out, size_t out_stride, const vm_box *boxes, size_t box_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_active_table()->box_transform_each_stream(out, out_stride, boxes, box_stride, m, m_stride, count);
}

vm_status vm_color_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->color_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_color_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->color_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_color_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->color_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_color_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->color_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_color_greater_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->color_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_color_greater_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->color_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_color_greater_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->color_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_color_greater_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->color_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_color_less_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride, const vm_float4 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->color_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_color_less_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->color_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_color_less_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->color_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_color_less_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->color_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_color_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4 *color, size_t color_stride,
    size_t count)
{
    return vm_current_table()->color_is_nan_stream(out, out_stride, color, color_stride, count);
}

static vm_status first_color_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4 *color, size_t color_stride,
    size_t count)
{
    return vm_active_table()->color_is_nan_stream(out, out_stride, color, color_stride, count);
}

vm_status vm_color_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4 *color, size_t color_stride,
    size_t count)
{
    return vm_current_table()->color_is_infinite_stream(out, out_stride, color, color_stride, count);
}

static vm_status first_color_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4 *color,
    size_t color_stride, size_t count)
{
    return vm_active_table()->color_is_infinite_stream(out, out_stride, color, color_stride, count);
}

vm_status vm_color_negative_stream(vm_float4 *out, size_t out_stride, const vm_float4 *color, size_t color_stride,
    size_t count)
{
    return vm_current_table()->color_negative_stream(out, out_stride, color, color_stride, count);
}

static vm_status first_color_negative_stream(vm_float4 *out, size_t out_stride, const vm_float4 *color,
    size_t color_stride, size_t count)
{
    return vm_active_table()->color_negative_stream(out, out_stride, color, color_stride, count);
}

vm_status vm_color_modulate_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->color_modulate_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_color_modulate_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->color_modulate_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_color_adjust_saturation_stream(vm_float4 *out, size_t out_stride, const vm_float4 *color,
    size_t color_stride, const float *amount, size_t amount_stride, size_t count)
{
    return vm_current_table()->color_adjust_saturation_stream(out, out_stride, color, color_stride, amount,
        amount_stride, count);
}

static vm_status first_color_adjust_saturation_stream(vm_float4 *out, size_t out_stride, const vm_float4 *color,
    size_t color_stride, const float *amount, size_t amount_stride, size_t count)
{
    return vm_active_table()->color_adjust_saturation_stream(out, out_stride, color, color_stride, amount,
        amount_stride, count);
}

vm_status vm_color_adjust_contrast_stream(vm_float4 *out, size_t out_stride, const vm_float4 *color,
    size_t color_stride, const float *amount, size_t amount_stride, size_t count)
{
    return vm_current_table()->color_adjust_contrast_stream(out, out_stride, color, color_stride, amount, amount_stride,
        count);
}

static vm_status first_color_adjust_contrast_stream(vm_float4 *out, size_t out_stride, const vm_float4 *color,
    size_t color_stride, const float *amount, size_t amount_stride, size_t count)
{
    return vm_active_table()->color_adjust_contrast_stream(out, out_stride, color, color_stride, amount, amount_stride,
        count);
}

vm_status vm_color_rgb_to_hsl_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb, size_t rgb_stride,
    size_t count)
{
    return vm_current_table()->color_rgb_to_hsl_stream(out, out_stride, rgb, rgb_stride, count);
}

static vm_status first_color_rgb_to_hsl_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb,
    size_t rgb_stride, size_t count)
{
    return vm_active_table()->color_rgb_to_hsl_stream(out, out_stride, rgb, rgb_stride, count);
}

vm_status vm_color_hsl_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *hsl, size_t hsl_stride,
    size_t count)
{
    return vm_current_table()->color_hsl_to_rgb_stream(out, out_stride, hsl, hsl_stride, count);
}

static vm_status first_color_hsl_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *hsl,
    size_t hsl_stride, size_t count)
{
    return vm_active_table()->color_hsl_to_rgb_stream(out, out_stride, hsl, hsl_stride, count);
}

vm_status vm_color_rgb_to_hsv_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb, size_t rgb_stride,
    size_t count)
{
    return vm_current_table()->color_rgb_to_hsv_stream(out, out_stride, rgb, rgb_stride, count);
}

static vm_status first_color_rgb_to_hsv_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb,
    size_t rgb_stride, size_t count)
{
    return vm_active_table()->color_rgb_to_hsv_stream(out, out_stride, rgb, rgb_stride, count);
}

vm_status vm_color_hsv_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *hsv, size_t hsv_stride,
    size_t count)
{
    return vm_current_table()->color_hsv_to_rgb_stream(out, out_stride, hsv, hsv_stride, count);
}

static vm_status first_color_hsv_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *hsv,
    size_t hsv_stride, size_t count)
{
    return vm_active_table()->color_hsv_to_rgb_stream(out, out_stride, hsv, hsv_stride, count);
}

vm_status vm_color_rgb_to_yuv_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb, size_t rgb_stride,
    size_t count)
{
    return vm_current_table()->color_rgb_to_yuv_stream(out, out_stride, rgb, rgb_stride, count);
}

static vm_status first_color_rgb_to_yuv_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb,
    size_t rgb_stride, size_t count)
{
    return vm_active_table()->color_rgb_to_yuv_stream(out, out_stride, rgb, rgb_stride, count);
}

vm_status vm_color_yuv_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *yuv, size_t yuv_stride,
    size_t count)
{
    return vm_current_table()->color_yuv_to_rgb_stream(out, out_stride, yuv, yuv_stride, count);
}

static vm_status first_color_yuv_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *yuv,
    size_t yuv_stride, size_t count)
{
    return vm_active_table()->color_yuv_to_rgb_stream(out, out_stride, yuv, yuv_stride, count);
}

vm_status vm_color_rgb_to_yuv_hd_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb, size_t rgb_stride,
    size_t count)
{
    return vm_current_table()->color_rgb_to_yuv_hd_stream(out, out_stride, rgb, rgb_stride, count);
}

static vm_status first_color_rgb_to_yuv_hd_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb,
    size_t rgb_stride, size_t count)
{
    return vm_active_table()->color_rgb_to_yuv_hd_stream(out, out_stride, rgb, rgb_stride, count);
}

vm_status vm_color_yuv_to_rgb_hd_stream(vm_float4 *out, size_t out_stride, const vm_float4 *yuv, size_t yuv_stride,
    size_t count)
{
    return vm_current_table()->color_yuv_to_rgb_hd_stream(out, out_stride, yuv, yuv_stride, count);
}

static vm_status first_color_yuv_to_rgb_hd_stream(vm_float4 *out, size_t out_stride, const vm_float4 *yuv,
    size_t yuv_stride, size_t count)
{
    return vm_active_table()->color_yuv_to_rgb_hd_stream(out, out_stride, yuv, yuv_stride, count);
}

vm_status vm_color_rgb_to_yuv_uhd_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb, size_t rgb_stride,
    size_t count)
{
    return vm_current_table()->color_rgb_to_yuv_uhd_stream(out, out_stride, rgb, rgb_stride, count);
}

static vm_status first_color_rgb_to_yuv_uhd_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb,
    size_t rgb_stride, size_t count)
{
    return vm_active_table()->color_rgb_to_yuv_uhd_stream(out, out_stride, rgb, rgb_stride, count);
}

vm_status vm_color_yuv_to_rgb_uhd_stream(vm_float4 *out, size_t out_stride, const vm_float4 *yuv, size_t yuv_stride,
    size_t count)
{
    return vm_current_table()->color_yuv_to_rgb_uhd_stream(out, out_stride, yuv, yuv_stride, count);
}

static vm_status first_color_yuv_to_rgb_uhd_stream(vm_float4 *out, size_t out_stride, const vm_float4 *yuv,
    size_t yuv_stride, size_t count)
{
    return vm_active_table()->color_yuv_to_rgb_uhd_stream(out, out_stride, yuv, yuv_stride, count);
}

vm_status vm_color_rgb_to_srgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb, size_t rgb_stride,
    size_t count)
{
    return vm_current_table()->color_rgb_to_srgb_stream(out, out_stride, rgb, rgb_stride, count);
}

static vm_status first_color_rgb_to_srgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb,
    size_t rgb_stride, size_t count)
{
    return vm_active_table()->color_rgb_to_srgb_stream(out, out_stride, rgb, rgb_stride, count);
}

vm_status vm_color_srgb_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *srgb, size_t srgb_stride,
    size_t count)
{
    return vm_current_table()->color_srgb_to_rgb_stream(out, out_stride, srgb, srgb_stride, count);
}

static vm_status first_color_srgb_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *srgb,
    size_t srgb_stride, size_t count)
{
    return vm_active_table()->color_srgb_to_rgb_stream(out, out_stride, srgb, srgb_stride, count);
}

vm_status vm_color_rgb_to_xyz_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb, size_t rgb_stride,
    size_t count)
{
    return vm_current_table()->color_rgb_to_xyz_stream(out, out_stride, rgb, rgb_stride, count);
}

static vm_status first_color_rgb_to_xyz_stream(vm_float4 *out, size_t out_stride, const vm_float4 *rgb,
    size_t rgb_stride, size_t count)
{
    return vm_active_table()->color_rgb_to_xyz_stream(out, out_stride, rgb, rgb_stride, count);
}

vm_status vm_color_xyz_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *xyz, size_t xyz_stride,
    size_t count)
{
    return vm_current_table()->color_xyz_to_rgb_stream(out, out_stride, xyz, xyz_stride, count);
}

static vm_status first_color_xyz_to_rgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *xyz,
    size_t xyz_stride, size_t count)
{
    return vm_active_table()->color_xyz_to_rgb_stream(out, out_stride, xyz, xyz_stride, count);
}

vm_status vm_color_srgb_to_xyz_stream(vm_float4 *out, size_t out_stride, const vm_float4 *srgb, size_t srgb_stride,
    size_t count)
{
    return vm_current_table()->color_srgb_to_xyz_stream(out, out_stride, srgb, srgb_stride, count);
}

static vm_status first_color_srgb_to_xyz_stream(vm_float4 *out, size_t out_stride, const vm_float4 *srgb,
    size_t srgb_stride, size_t count)
{
    return vm_active_table()->color_srgb_to_xyz_stream(out, out_stride, srgb, srgb_stride, count);
}

vm_status vm_color_xyz_to_srgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *xyz, size_t xyz_stride,
    size_t count)
{
    return vm_current_table()->color_xyz_to_srgb_stream(out, out_stride, xyz, xyz_stride, count);
}

static vm_status first_color_xyz_to_srgb_stream(vm_float4 *out, size_t out_stride, const vm_float4 *xyz,
    size_t xyz_stride, size_t count)
{
    return vm_active_table()->color_xyz_to_srgb_stream(out, out_stride, xyz, xyz_stride, count);
}

vm_status vm_vec_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_equal_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_equal_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_not_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_not_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_not_equal_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec_not_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_not_equal_int_stream(uint32_t *out, size_t out_stride, const uint32_t *a, size_t a_stride,
    const uint32_t *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_not_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_greater_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_greater_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_greater_or_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_greater_or_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_less_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_less_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_less_or_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_less_or_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_in_bounds_stream(uint32_t *out, size_t out_stride, const float *v, size_t v_stride,
    const float *bounds, size_t bounds_stride, size_t count)
{
    return vm_current_table()->vec_in_bounds_stream(out, out_stride, v, v_stride, bounds, bounds_stride, count);
}

static vm_status first_vec_in_bounds_stream(uint32_t *out, size_t out_stride, const float *v, size_t v_stride,
    const float *bounds, size_t bounds_stride, size_t count)
{
    return vm_active_table()->vec_in_bounds_stream(out, out_stride, v, v_stride, bounds, bounds_stride, count);
}

vm_status vm_vec_near_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, const float *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_current_table()->vec_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon, epsilon_stride,
        count);
}

static vm_status first_vec_near_equal_stream(uint32_t *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, const float *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_active_table()->vec_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon, epsilon_stride,
        count);
}

vm_status vm_vec_is_nan_stream(uint32_t *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec_is_nan_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec_is_nan_stream(uint32_t *out, size_t out_stride, const float *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec_is_nan_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec_is_infinite_stream(uint32_t *out, size_t out_stride, const float *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec_is_infinite_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec_is_infinite_stream(uint32_t *out, size_t out_stride, const float *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec_is_infinite_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride, const vm_float2 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint2 *a, size_t a_stride,
    const vm_uint2 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint2 *a, size_t a_stride,
    const vm_uint2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_not_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint2 *a, size_t a_stride,
    const vm_uint2 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_not_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_not_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint2 *a, size_t a_stride,
    const vm_uint2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_not_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_greater_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_greater_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_greater_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_greater_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_less_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride, const vm_float2 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_less_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_less_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_less_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_in_bounds_stream(uint8_t *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    const vm_float2 *bounds, size_t bounds_stride, size_t count)
{
    return vm_current_table()->vec2_in_bounds_stream(out, out_stride, v, v_stride, bounds, bounds_stride, count);
}

static vm_status first_vec2_in_bounds_stream(uint8_t *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    const vm_float2 *bounds, size_t bounds_stride, size_t count)
{
    return vm_active_table()->vec2_in_bounds_stream(out, out_stride, v, v_stride, bounds, bounds_stride, count);
}

vm_status vm_vec2_near_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, const vm_float2 *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_current_table()->vec2_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon,
        epsilon_stride, count);
}

static vm_status first_vec2_near_equal_stream(uint8_t *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, const vm_float2 *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_active_table()->vec2_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon, epsilon_stride,
        count);
}

vm_status vm_vec2_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec2_is_nan_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec2_is_nan_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec2_is_infinite_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec2_is_infinite_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride, const vm_float3 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint3 *a, size_t a_stride,
    const vm_uint3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint3 *a, size_t a_stride,
    const vm_uint3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_not_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint3 *a, size_t a_stride,
    const vm_uint3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_not_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_not_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint3 *a, size_t a_stride,
    const vm_uint3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_not_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_greater_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_greater_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_greater_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_greater_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_less_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride, const vm_float3 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_less_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_less_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_less_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_in_bounds_stream(uint8_t *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const vm_float3 *bounds, size_t bounds_stride, size_t count)
{
    return vm_current_table()->vec3_in_bounds_stream(out, out_stride, v, v_stride, bounds, bounds_stride, count);
}

static vm_status first_vec3_in_bounds_stream(uint8_t *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const vm_float3 *bounds, size_t bounds_stride, size_t count)
{
    return vm_active_table()->vec3_in_bounds_stream(out, out_stride, v, v_stride, bounds, bounds_stride, count);
}

vm_status vm_vec3_near_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, const vm_float3 *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_current_table()->vec3_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon,
        epsilon_stride, count);
}

static vm_status first_vec3_near_equal_stream(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, const vm_float3 *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_active_table()->vec3_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon, epsilon_stride,
        count);
}

vm_status vm_vec3_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec3_is_nan_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec3_is_nan_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec3_is_infinite_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec3_is_infinite_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride, const vm_float4 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint4 *a, size_t a_stride,
    const vm_uint4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint4 *a, size_t a_stride,
    const vm_uint4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_not_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint4 *a, size_t a_stride,
    const vm_uint4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_not_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_not_equal_int_stream(uint8_t *out, size_t out_stride, const vm_uint4 *a, size_t a_stride,
    const vm_uint4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_not_equal_int_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_greater_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_greater_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_greater_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_greater_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_greater_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_greater_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_less_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride, const vm_float4 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_less_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_less_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_less_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_less_or_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_less_or_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_in_bounds_stream(uint8_t *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    const vm_float4 *bounds, size_t bounds_stride, size_t count)
{
    return vm_current_table()->vec4_in_bounds_stream(out, out_stride, v, v_stride, bounds, bounds_stride, count);
}

static vm_status first_vec4_in_bounds_stream(uint8_t *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    const vm_float4 *bounds, size_t bounds_stride, size_t count)
{
    return vm_active_table()->vec4_in_bounds_stream(out, out_stride, v, v_stride, bounds, bounds_stride, count);
}

vm_status vm_vec4_near_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const vm_float4 *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_current_table()->vec4_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon,
        epsilon_stride, count);
}

static vm_status first_vec4_near_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const vm_float4 *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_active_table()->vec4_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon, epsilon_stride,
        count);
}

vm_status vm_vec4_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec4_is_nan_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec4_is_nan_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec4_is_infinite_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec4_is_infinite_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_convert_vector_int_to_float_stream(float *out, size_t out_stride, const uint32_t *v, size_t v_stride,
    const uint32_t *exponent, size_t exponent_stride, size_t count)
{
    return vm_current_table()->convert_vector_int_to_float_stream(out, out_stride, v, v_stride, exponent,
        exponent_stride, count);
}

static vm_status first_convert_vector_int_to_float_stream(float *out, size_t out_stride, const uint32_t *v,
    size_t v_stride, const uint32_t *exponent, size_t exponent_stride, size_t count)
{
    return vm_active_table()->convert_vector_int_to_float_stream(out, out_stride, v, v_stride, exponent,
        exponent_stride, count);
}

vm_status vm_convert_vector_float_to_int_stream(uint32_t *out, size_t out_stride, const float *v, size_t v_stride,
    const uint32_t *exponent, size_t exponent_stride, size_t count)
{
    return vm_current_table()->convert_vector_float_to_int_stream(out, out_stride, v, v_stride, exponent,
        exponent_stride, count);
}

static vm_status first_convert_vector_float_to_int_stream(uint32_t *out, size_t out_stride, const float *v,
    size_t v_stride, const uint32_t *exponent, size_t exponent_stride, size_t count)
{
    return vm_active_table()->convert_vector_float_to_int_stream(out, out_stride, v, v_stride, exponent,
        exponent_stride, count);
}

vm_status vm_convert_vector_uint_to_float_stream(float *out, size_t out_stride, const uint32_t *v, size_t v_stride,
    const uint32_t *exponent, size_t exponent_stride, size_t count)
{
    return vm_current_table()->convert_vector_uint_to_float_stream(out, out_stride, v, v_stride, exponent,
        exponent_stride, count);
}

static vm_status first_convert_vector_uint_to_float_stream(float *out, size_t out_stride, const uint32_t *v,
    size_t v_stride, const uint32_t *exponent, size_t exponent_stride, size_t count)
{
    return vm_active_table()->convert_vector_uint_to_float_stream(out, out_stride, v, v_stride, exponent,
        exponent_stride, count);
}

vm_status vm_convert_vector_float_to_uint_stream(uint32_t *out, size_t out_stride, const float *v, size_t v_stride,
    const uint32_t *exponent, size_t exponent_stride, size_t count)
{
    return vm_current_table()->convert_vector_float_to_uint_stream(out, out_stride, v, v_stride, exponent,
        exponent_stride, count);
}

static vm_status first_convert_vector_float_to_uint_stream(uint32_t *out, size_t out_stride, const float *v,
    size_t v_stride, const uint32_t *exponent, size_t exponent_stride, size_t count)
{
    return vm_active_table()->convert_vector_float_to_uint_stream(out, out_stride, v, v_stride, exponent,
        exponent_stride, count);
}

vm_status vm_convert_to_radians_stream(float *out, size_t out_stride, const float *degrees, size_t degrees_stride,
    size_t count)
{
    return vm_current_table()->convert_to_radians_stream(out, out_stride, degrees, degrees_stride, count);
}

static vm_status first_convert_to_radians_stream(float *out, size_t out_stride, const float *degrees,
    size_t degrees_stride, size_t count)
{
    return vm_active_table()->convert_to_radians_stream(out, out_stride, degrees, degrees_stride, count);
}

vm_status vm_convert_to_degrees_stream(float *out, size_t out_stride, const float *radians, size_t radians_stride,
    size_t count)
{
    return vm_current_table()->convert_to_degrees_stream(out, out_stride, radians, radians_stride, count);
}

static vm_status first_convert_to_degrees_stream(float *out, size_t out_stride, const float *radians,
    size_t radians_stride, size_t count)
{
    return vm_active_table()->convert_to_degrees_stream(out, out_stride, radians, radians_stride, count);
}

vm_status vm_load_sint2_stream(vm_float2 *out, size_t out_stride, const vm_int2 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_sint2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_sint2_stream(vm_float2 *out, size_t out_stride, const vm_int2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_sint2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_load_sint3_stream(vm_float3 *out, size_t out_stride, const vm_int3 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_sint3_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_sint3_stream(vm_float3 *out, size_t out_stride, const vm_int3 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_sint3_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_load_sint4_stream(vm_float4 *out, size_t out_stride, const vm_int4 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_sint4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_sint4_stream(vm_float4 *out, size_t out_stride, const vm_int4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_sint4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_load_uint2_stream(vm_float2 *out, size_t out_stride, const vm_uint2 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_uint2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_uint2_stream(vm_float2 *out, size_t out_stride, const vm_uint2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_uint2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_load_uint3_stream(vm_float3 *out, size_t out_stride, const vm_uint3 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_uint3_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_uint3_stream(vm_float3 *out, size_t out_stride, const vm_uint3 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_uint3_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_load_uint4_stream(vm_float4 *out, size_t out_stride, const vm_uint4 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_uint4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_uint4_stream(vm_float4 *out, size_t out_stride, const vm_uint4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_uint4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_sint2_stream(vm_int2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_sint2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_sint2_stream(vm_int2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_sint2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_store_sint3_stream(vm_int3 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_sint3_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_sint3_stream(vm_int3 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_sint3_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_store_sint4_stream(vm_int4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_sint4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_sint4_stream(vm_int4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_sint4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_store_uint2_stream(vm_uint2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_uint2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_uint2_stream(vm_uint2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_uint2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_store_uint3_stream(vm_uint3 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_uint3_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_uint3_stream(vm_uint3 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_uint3_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_store_uint4_stream(vm_uint4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_uint4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_uint4_stream(vm_uint4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_uint4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_vec2_reflect_stream(vm_float2 *out, size_t out_stride, const vm_float2 *incident, size_t incident_stride,
    const vm_float2 *normal, size_t normal_stride, size_t count)
{
    return vm_current_table()->vec2_reflect_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        count);
}

static vm_status first_vec2_reflect_stream(vm_float2 *out, size_t out_stride, const vm_float2 *incident,
    size_t incident_stride, const vm_float2 *normal, size_t normal_stride, size_t count)
{
    return vm_active_table()->vec2_reflect_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        count);
}

vm_status vm_vec2_refract_stream(vm_float2 *out, size_t out_stride, const vm_float2 *incident, size_t incident_stride,
    const vm_float2 *normal, size_t normal_stride, const float *eta, size_t eta_stride, size_t count)
{
    return vm_current_table()->vec2_refract_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        eta, eta_stride, count);
}

static vm_status first_vec2_refract_stream(vm_float2 *out, size_t out_stride, const vm_float2 *incident,
    size_t incident_stride, const vm_float2 *normal, size_t normal_stride, const float *eta, size_t eta_stride,
    size_t count)
{
    return vm_active_table()->vec2_refract_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        eta, eta_stride, count);
}

vm_status vm_vec3_reflect_stream(vm_float3 *out, size_t out_stride, const vm_float3 *incident, size_t incident_stride,
    const vm_float3 *normal, size_t normal_stride, size_t count)
{
    return vm_current_table()->vec3_reflect_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        count);
}

static vm_status first_vec3_reflect_stream(vm_float3 *out, size_t out_stride, const vm_float3 *incident,
    size_t incident_stride, const vm_float3 *normal, size_t normal_stride, size_t count)
{
    return vm_active_table()->vec3_reflect_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        count);
}

vm_status vm_vec3_refract_stream(vm_float3 *out, size_t out_stride, const vm_float3 *incident, size_t incident_stride,
    const vm_float3 *normal, size_t normal_stride, const float *eta, size_t eta_stride, size_t count)
{
    return vm_current_table()->vec3_refract_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        eta, eta_stride, count);
}

static vm_status first_vec3_refract_stream(vm_float3 *out, size_t out_stride, const vm_float3 *incident,
    size_t incident_stride, const vm_float3 *normal, size_t normal_stride, const float *eta, size_t eta_stride,
    size_t count)
{
    return vm_active_table()->vec3_refract_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        eta, eta_stride, count);
}

vm_status vm_vec4_reflect_stream(vm_float4 *out, size_t out_stride, const vm_float4 *incident, size_t incident_stride,
    const vm_float4 *normal, size_t normal_stride, size_t count)
{
    return vm_current_table()->vec4_reflect_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        count);
}

static vm_status first_vec4_reflect_stream(vm_float4 *out, size_t out_stride, const vm_float4 *incident,
    size_t incident_stride, const vm_float4 *normal, size_t normal_stride, size_t count)
{
    return vm_active_table()->vec4_reflect_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        count);
}

vm_status vm_vec4_refract_stream(vm_float4 *out, size_t out_stride, const vm_float4 *incident, size_t incident_stride,
    const vm_float4 *normal, size_t normal_stride, const float *eta, size_t eta_stride, size_t count)
{
    return vm_current_table()->vec4_refract_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        eta, eta_stride, count);
}

static vm_status first_vec4_refract_stream(vm_float4 *out, size_t out_stride, const vm_float4 *incident,
    size_t incident_stride, const vm_float4 *normal, size_t normal_stride, const float *eta, size_t eta_stride,
    size_t count)
{
    return vm_active_table()->vec4_refract_stream(out, out_stride, incident, incident_stride, normal, normal_stride,
        eta, eta_stride, count);
}

vm_status vm_fresnel_term_stream(float *out, size_t out_stride, const float *cos_angle, size_t cos_angle_stride,
    const float *eta, size_t eta_stride, size_t count)
{
    return vm_current_table()->fresnel_term_stream(out, out_stride, cos_angle, cos_angle_stride, eta, eta_stride,
        count);
}

static vm_status first_fresnel_term_stream(float *out, size_t out_stride, const float *cos_angle,
    size_t cos_angle_stride, const float *eta, size_t eta_stride, size_t count)
{
    return vm_active_table()->fresnel_term_stream(out, out_stride, cos_angle, cos_angle_stride, eta, eta_stride, count);
}

vm_status vm_vec3_components_from_normal_stream(vm_float3 *parallel, size_t parallel_stride, vm_float3 *perpendicular,
    size_t perpendicular_stride, const vm_float3 *v, size_t v_stride, const vm_float3 *normal, size_t normal_stride,
    size_t count)
{
    return vm_current_table()->vec3_components_from_normal_stream(parallel, parallel_stride, perpendicular,
        perpendicular_stride, v, v_stride, normal, normal_stride, count);
}

static vm_status first_vec3_components_from_normal_stream(vm_float3 *parallel, size_t parallel_stride,
    vm_float3 *perpendicular, size_t perpendicular_stride, const vm_float3 *v, size_t v_stride, const vm_float3 *normal,
    size_t normal_stride, size_t count)
{
    return vm_active_table()->vec3_components_from_normal_stream(parallel, parallel_stride, perpendicular,
        perpendicular_stride, v, v_stride, normal, normal_stride, count);
}

vm_status vm_vec2_orthogonal_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec2_orthogonal_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_orthogonal_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec2_orthogonal_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_orthogonal_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec3_orthogonal_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_orthogonal_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec3_orthogonal_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_orthogonal_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec4_orthogonal_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_orthogonal_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec4_orthogonal_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_angle_between_vectors_stream(float *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_angle_between_vectors_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_angle_between_vectors_stream(float *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_angle_between_vectors_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_angle_between_normals_stream(float *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_angle_between_normals_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_angle_between_normals_stream(float *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_angle_between_normals_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_angle_between_normals_est_stream(float *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_angle_between_normals_est_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_angle_between_normals_est_stream(float *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_angle_between_normals_est_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_angle_between_vectors_stream(float *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_angle_between_vectors_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_angle_between_vectors_stream(float *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_angle_between_vectors_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_angle_between_normals_stream(float *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_angle_between_normals_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_angle_between_normals_stream(float *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_angle_between_normals_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_angle_between_normals_est_stream(float *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_angle_between_normals_est_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_angle_between_normals_est_stream(float *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_angle_between_normals_est_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_angle_between_vectors_stream(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_angle_between_vectors_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_angle_between_vectors_stream(float *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_angle_between_vectors_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_angle_between_normals_stream(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_angle_between_normals_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_angle_between_normals_stream(float *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_angle_between_normals_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_angle_between_normals_est_stream(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_angle_between_normals_est_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_angle_between_normals_est_stream(float *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_angle_between_normals_est_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_line_point_distance_stream(float *out, size_t out_stride, const vm_float2 *p0, size_t p0_stride,
    const vm_float2 *p1, size_t p1_stride, const vm_float2 *point, size_t point_stride, size_t count)
{
    return vm_current_table()->vec2_line_point_distance_stream(out, out_stride, p0, p0_stride, p1, p1_stride, point,
        point_stride, count);
}

static vm_status first_vec2_line_point_distance_stream(float *out, size_t out_stride, const vm_float2 *p0,
    size_t p0_stride, const vm_float2 *p1, size_t p1_stride, const vm_float2 *point, size_t point_stride, size_t count)
{
    return vm_active_table()->vec2_line_point_distance_stream(out, out_stride, p0, p0_stride, p1, p1_stride, point,
        point_stride, count);
}

vm_status vm_vec3_line_point_distance_stream(float *out, size_t out_stride, const vm_float3 *p0, size_t p0_stride,
    const vm_float3 *p1, size_t p1_stride, const vm_float3 *point, size_t point_stride, size_t count)
{
    return vm_current_table()->vec3_line_point_distance_stream(out, out_stride, p0, p0_stride, p1, p1_stride, point,
        point_stride, count);
}

static vm_status first_vec3_line_point_distance_stream(float *out, size_t out_stride, const vm_float3 *p0,
    size_t p0_stride, const vm_float3 *p1, size_t p1_stride, const vm_float3 *point, size_t point_stride, size_t count)
{
    return vm_active_table()->vec3_line_point_distance_stream(out, out_stride, p0, p0_stride, p1, p1_stride, point,
        point_stride, count);
}

vm_status vm_vec2_intersect_line_stream(vm_float2 *out, size_t out_stride, const vm_float2 *a0, size_t a0_stride,
    const vm_float2 *a1, size_t a1_stride, const vm_float2 *b0, size_t b0_stride, const vm_float2 *b1, size_t b1_stride,
    size_t count)
{
    return vm_current_table()->vec2_intersect_line_stream(out, out_stride, a0, a0_stride, a1, a1_stride, b0, b0_stride,
        b1, b1_stride, count);
}

static vm_status first_vec2_intersect_line_stream(vm_float2 *out, size_t out_stride, const vm_float2 *a0,
    size_t a0_stride, const vm_float2 *a1, size_t a1_stride, const vm_float2 *b0, size_t b0_stride, const vm_float2 *b1,
    size_t b1_stride, size_t count)
{
    return vm_active_table()->vec2_intersect_line_stream(out, out_stride, a0, a0_stride, a1, a1_stride, b0, b0_stride,
        b1, b1_stride, count);
}

vm_status vm_dual_quat_compose_stream(vm_float2x4 *out, size_t out_stride, const vm_float3 *translation,
    size_t translation_stride, const vm_float4 *rotation, size_t rotation_stride, size_t count)
{
    return vm_current_table()->dual_quat_compose_stream(out, out_stride, translation, translation_stride, rotation,
        rotation_stride, count);
}

static vm_status first_dual_quat_compose_stream(vm_float2x4 *out, size_t out_stride, const vm_float3 *translation,
    size_t translation_stride, const vm_float4 *rotation, size_t rotation_stride, size_t count)
{
    return vm_active_table()->dual_quat_compose_stream(out, out_stride, translation, translation_stride, rotation,
        rotation_stride, count);
}

vm_status vm_dual_quat_translation_stream(vm_float3 *out, size_t out_stride, const vm_float2x4 *d, size_t d_stride,
    size_t count)
{
    return vm_current_table()->dual_quat_translation_stream(out, out_stride, d, d_stride, count);
}

static vm_status first_dual_quat_translation_stream(vm_float3 *out, size_t out_stride, const vm_float2x4 *d,
    size_t d_stride, size_t count)
{
    return vm_active_table()->dual_quat_translation_stream(out, out_stride, d, d_stride, count);
}

vm_status vm_dual_quat_from_matrix_stream(vm_float2x4 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->dual_quat_from_matrix_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_dual_quat_from_matrix_stream(vm_float2x4 *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count)
{
    return vm_active_table()->dual_quat_from_matrix_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_mat_from_dual_quat_stream(vm_float4x4 *out, size_t out_stride, const vm_float2x4 *d, size_t d_stride,
    size_t count)
{
    return vm_current_table()->mat_from_dual_quat_stream(out, out_stride, d, d_stride, count);
}

static vm_status first_mat_from_dual_quat_stream(vm_float4x4 *out, size_t out_stride, const vm_float2x4 *d,
    size_t d_stride, size_t count)
{
    return vm_active_table()->mat_from_dual_quat_stream(out, out_stride, d, d_stride, count);
}

vm_status vm_dual_quat_multiply_stream(vm_float2x4 *out, size_t out_stride, const vm_float2x4 *a, size_t a_stride,
    const vm_float2x4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->dual_quat_multiply_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_dual_quat_multiply_stream(vm_float2x4 *out, size_t out_stride, const vm_float2x4 *a,
    size_t a_stride, const vm_float2x4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->dual_quat_multiply_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_dual_quat_conjugate_stream(vm_float2x4 *out, size_t out_stride, const vm_float2x4 *d, size_t d_stride,
    size_t count)
{
    return vm_current_table()->dual_quat_conjugate_stream(out, out_stride, d, d_stride, count);
}

static vm_status first_dual_quat_conjugate_stream(vm_float2x4 *out, size_t out_stride, const vm_float2x4 *d,
    size_t d_stride, size_t count)
{
    return vm_active_table()->dual_quat_conjugate_stream(out, out_stride, d, d_stride, count);
}

vm_status vm_dual_quat_normalize_stream(vm_float2x4 *out, size_t out_stride, const vm_float2x4 *d, size_t d_stride,
    size_t count)
{
    return vm_current_table()->dual_quat_normalize_stream(out, out_stride, d, d_stride, count);
}

static vm_status first_dual_quat_normalize_stream(vm_float2x4 *out, size_t out_stride, const vm_float2x4 *d,
    size_t d_stride, size_t count)
{
    return vm_active_table()->dual_quat_normalize_stream(out, out_stride, d, d_stride, count);
}

vm_status vm_dual_quat_blend_stream(vm_float2x4 *out, size_t out_stride, const vm_float2x4 *a, size_t a_stride,
    const vm_float2x4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count)
{
    return vm_current_table()->dual_quat_blend_stream(out, out_stride, a, a_stride, b, b_stride, t, t_stride, count);
}

static vm_status first_dual_quat_blend_stream(vm_float2x4 *out, size_t out_stride, const vm_float2x4 *a,
    size_t a_stride, const vm_float2x4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count)
{
    return vm_active_table()->dual_quat_blend_stream(out, out_stride, a, a_stride, b, b_stride, t, t_stride, count);
}

vm_status vm_dual_quat_transform_point_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const vm_float2x4 *d, size_t d_stride, size_t count)
{
    return vm_current_table()->dual_quat_transform_point_stream(out, out_stride, v, v_stride, d, d_stride, count);
}

static vm_status first_dual_quat_transform_point_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, const vm_float2x4 *d, size_t d_stride, size_t count)
{
    return vm_active_table()->dual_quat_transform_point_stream(out, out_stride, v, v_stride, d, d_stride, count);
}

vm_status vm_vec_round_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_round_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_round_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_round_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_truncate_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_truncate_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_truncate_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_truncate_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_floor_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_floor_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_floor_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_floor_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_ceiling_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_ceiling_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_ceiling_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_ceiling_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_mod_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_mod_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_mod_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_active_table()->vec_mod_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_mod_angles_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_mod_angles_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_mod_angles_stream(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_active_table()->vec_mod_angles_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_add_angles_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_add_angles_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_add_angles_stream(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_add_angles_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_subtract_angles_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_subtract_angles_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_subtract_angles_stream(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec_subtract_angles_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_sin_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_sin_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_sin_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_sin_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_cos_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_cos_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_cos_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_cos_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_sincos_stream(float *sine, size_t sine_stride, float *cosine, size_t cosine_stride, const float *x,
    size_t x_stride, size_t count)
{
    return vm_current_table()->vec_sincos_stream(sine, sine_stride, cosine, cosine_stride, x, x_stride, count);
}

static vm_status first_vec_sincos_stream(float *sine, size_t sine_stride, float *cosine, size_t cosine_stride,
    const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_sincos_stream(sine, sine_stride, cosine, cosine_stride, x, x_stride, count);
}

vm_status vm_vec_tan_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_tan_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_tan_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_tan_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_sin_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_sin_est_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_sin_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_sin_est_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_cos_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_cos_est_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_cos_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_cos_est_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_sincos_est_stream(float *sine, size_t sine_stride, float *cosine, size_t cosine_stride, const float *x,
    size_t x_stride, size_t count)
{
    return vm_current_table()->vec_sincos_est_stream(sine, sine_stride, cosine, cosine_stride, x, x_stride, count);
}

static vm_status first_vec_sincos_est_stream(float *sine, size_t sine_stride, float *cosine, size_t cosine_stride,
    const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_sincos_est_stream(sine, sine_stride, cosine, cosine_stride, x, x_stride, count);
}

vm_status vm_vec_tan_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_tan_est_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_tan_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_tan_est_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_asin_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_asin_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_asin_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_asin_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_acos_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_acos_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_acos_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_acos_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_atan_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_atan_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_atan_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_atan_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_atan2_stream(float *out, size_t out_stride, const float *y, size_t y_stride, const float *x,
    size_t x_stride, size_t count)
{
    return vm_current_table()->vec_atan2_stream(out, out_stride, y, y_stride, x, x_stride, count);
}

static vm_status first_vec_atan2_stream(float *out, size_t out_stride, const float *y, size_t y_stride, const float *x,
    size_t x_stride, size_t count)
{
    return vm_active_table()->vec_atan2_stream(out, out_stride, y, y_stride, x, x_stride, count);
}

vm_status vm_vec_asin_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_asin_est_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_asin_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_asin_est_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_acos_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_acos_est_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_acos_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_acos_est_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_atan_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_atan_est_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_atan_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_atan_est_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_atan2_est_stream(float *out, size_t out_stride, const float *y, size_t y_stride, const float *x,
    size_t x_stride, size_t count)
{
    return vm_current_table()->vec_atan2_est_stream(out, out_stride, y, y_stride, x, x_stride, count);
}

static vm_status first_vec_atan2_est_stream(float *out, size_t out_stride, const float *y, size_t y_stride,
    const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_atan2_est_stream(out, out_stride, y, y_stride, x, x_stride, count);
}

vm_status vm_vec_exp2_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_exp2_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_exp2_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_exp2_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_exp_e_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_exp_e_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_exp_e_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_exp_e_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_exp10_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_exp10_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_exp10_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_exp10_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_sinh_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_sinh_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_sinh_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_sinh_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_cosh_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_cosh_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_cosh_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_cosh_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_tanh_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_tanh_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_tanh_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_tanh_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_log2_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_log2_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_log2_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_log2_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_log_e_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_log_e_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_log_e_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_log_e_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_log10_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_log10_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_log10_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_log10_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_pow_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec_pow_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec_pow_stream(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count)
{
    return vm_active_table()->vec_pow_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec_sqrt_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_sqrt_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_sqrt_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_sqrt_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_reciprocal_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_reciprocal_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_reciprocal_stream(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_active_table()->vec_reciprocal_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_reciprocal_sqrt_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_reciprocal_sqrt_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_reciprocal_sqrt_stream(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_active_table()->vec_reciprocal_sqrt_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_sqrt_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_sqrt_est_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_sqrt_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_active_table()->vec_sqrt_est_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_reciprocal_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count)
{
    return vm_current_table()->vec_reciprocal_est_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_reciprocal_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_active_table()->vec_reciprocal_est_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_vec_reciprocal_sqrt_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_current_table()->vec_reciprocal_sqrt_est_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_vec_reciprocal_sqrt_est_stream(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_active_table()->vec_reciprocal_sqrt_est_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_sphere_cull_stream(uint8_t *visible, size_t visible_stride, const vm_sphere *spheres,
    size_t spheres_stride, size_t count, const vm_float4 *planes, size_t plane_count)
{
    return vm_current_table()->sphere_cull_stream(visible, visible_stride, spheres, spheres_stride, count, planes,
        plane_count);
}

static vm_status first_sphere_cull_stream(uint8_t *visible, size_t visible_stride, const vm_sphere *spheres,
    size_t spheres_stride, size_t count, const vm_float4 *planes, size_t plane_count)
{
    return vm_active_table()->sphere_cull_stream(visible, visible_stride, spheres, spheres_stride, count, planes,
        plane_count);
}

vm_status vm_box_cull_stream(uint8_t *visible, size_t visible_stride, const vm_box *boxes, size_t boxes_stride,
    size_t count, const vm_float4 *planes, size_t plane_count)
{
    return vm_current_table()->box_cull_stream(visible, visible_stride, boxes, boxes_stride, count, planes,
        plane_count);
}

static vm_status first_box_cull_stream(uint8_t *visible, size_t visible_stride, const vm_box *boxes,
    size_t boxes_stride, size_t count, const vm_float4 *planes, size_t plane_count)
{
    return vm_active_table()->box_cull_stream(visible, visible_stride, boxes, boxes_stride, count, planes, plane_count);
}

vm_status vm_mat_cull_planes_stream(vm_float6x4 *planes, size_t planes_stride, const vm_float4x4 *view_projection,
    size_t view_projection_stride, size_t count, uint32_t clip)
{
    return vm_current_table()->mat_cull_planes_stream(planes, planes_stride, view_projection, view_projection_stride,
        count, clip);
}

static vm_status first_mat_cull_planes_stream(vm_float6x4 *planes, size_t planes_stride,
    const vm_float4x4 *view_projection, size_t view_projection_stride, size_t count, uint32_t clip)
{
    return vm_active_table()->mat_cull_planes_stream(planes, planes_stride, view_projection, view_projection_stride,
        count, clip);
}

vm_status vm_sphere_cull_indices_stream(uint32_t *indices, size_t *index_count, const vm_sphere *spheres,
    size_t spheres_stride, size_t count, const vm_float4 *planes, size_t plane_count)
{
    return vm_current_table()->sphere_cull_indices_stream(indices, index_count, spheres, spheres_stride, count, planes,
        plane_count);
}

static vm_status first_sphere_cull_indices_stream(uint32_t *indices, size_t *index_count, const vm_sphere *spheres,
    size_t spheres_stride, size_t count, const vm_float4 *planes, size_t plane_count)
{
    return vm_active_table()->sphere_cull_indices_stream(indices, index_count, spheres, spheres_stride, count, planes,
        plane_count);
}

vm_status vm_box_cull_indices_stream(uint32_t *indices, size_t *index_count, const vm_box *boxes, size_t boxes_stride,
    size_t count, const vm_float4 *planes, size_t plane_count)
{
    return vm_current_table()->box_cull_indices_stream(indices, index_count, boxes, boxes_stride, count, planes,
        plane_count);
}

static vm_status first_box_cull_indices_stream(uint32_t *indices, size_t *index_count, const vm_box *boxes,
    size_t boxes_stride, size_t count, const vm_float4 *planes, size_t plane_count)
{
    return vm_active_table()->box_cull_indices_stream(indices, index_count, boxes, boxes_stride, count, planes,
        plane_count);
}

vm_status vm_vec3_bounds_stream(vm_float3 *least, vm_float3 *greatest, const vm_float3 *points, size_t points_stride,
    size_t count)
{
    return vm_current_table()->vec3_bounds_stream(least, greatest, points, points_stride, count);
}

static vm_status first_vec3_bounds_stream(vm_float3 *least, vm_float3 *greatest, const vm_float3 *points,
    size_t points_stride, size_t count)
{
    return vm_active_table()->vec3_bounds_stream(least, greatest, points, points_stride, count);
}

vm_status vm_local_to_world_stream(vm_float4x4 *world, size_t world_stride, const vm_float4x4 *local,
    size_t local_stride, const int32_t *parent, size_t parent_stride, size_t count)
{
    return vm_current_table()->local_to_world_stream(world, world_stride, local, local_stride, parent, parent_stride,
        count);
}

static vm_status first_local_to_world_stream(vm_float4x4 *world, size_t world_stride, const vm_float4x4 *local,
    size_t local_stride, const int32_t *parent, size_t parent_stride, size_t count)
{
    return vm_active_table()->local_to_world_stream(world, world_stride, local, local_stride, parent, parent_stride,
        count);
}

vm_status vm_local_to_world_3x4_stream(vm_float3x4 *world, size_t world_stride, const vm_float3x4 *local,
    size_t local_stride, const int32_t *parent, size_t parent_stride, size_t count)
{
    return vm_current_table()->local_to_world_3x4_stream(world, world_stride, local, local_stride, parent,
        parent_stride, count);
}

static vm_status first_local_to_world_3x4_stream(vm_float3x4 *world, size_t world_stride, const vm_float3x4 *local,
    size_t local_stride, const int32_t *parent, size_t parent_stride, size_t count)
{
    return vm_active_table()->local_to_world_3x4_stream(world, world_stride, local, local_stride, parent, parent_stride,
        count);
}

vm_status vm_skin_linear_stream(vm_float3 *out_positions, size_t out_positions_stride, vm_float3 *out_normals,
    size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride, const vm_float3 *positions,
    size_t positions_stride, const vm_float3 *normals, size_t normals_stride, const vm_float4 *tangents,
    size_t tangents_stride, const void *joints, size_t joints_stride, const void *weights, size_t weights_stride,
    size_t count, const vm_float4x4 *palette, size_t palette_count, vm_scalar_type joint_type,
    vm_scalar_type weight_type)
{
    return vm_current_table()->skin_linear_stream(out_positions, out_positions_stride, out_normals, out_normals_stride,
        out_tangents, out_tangents_stride, positions, positions_stride, normals, normals_stride, tangents,
        tangents_stride, joints, joints_stride, weights, weights_stride, count, palette, palette_count, joint_type,
        weight_type);
}

static vm_status first_skin_linear_stream(vm_float3 *out_positions, size_t out_positions_stride, vm_float3 *out_normals,
    size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride, const vm_float3 *positions,
    size_t positions_stride, const vm_float3 *normals, size_t normals_stride, const vm_float4 *tangents,
    size_t tangents_stride, const void *joints, size_t joints_stride, const void *weights, size_t weights_stride,
    size_t count, const vm_float4x4 *palette, size_t palette_count, vm_scalar_type joint_type,
    vm_scalar_type weight_type)
{
    return vm_active_table()->skin_linear_stream(out_positions, out_positions_stride, out_normals, out_normals_stride,
        out_tangents, out_tangents_stride, positions, positions_stride, normals, normals_stride, tangents,
        tangents_stride, joints, joints_stride, weights, weights_stride, count, palette, palette_count, joint_type,
        weight_type);
}

vm_status vm_skin_linear_3x4_stream(vm_float3 *out_positions, size_t out_positions_stride, vm_float3 *out_normals,
    size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride, const vm_float3 *positions,
    size_t positions_stride, const vm_float3 *normals, size_t normals_stride, const vm_float4 *tangents,
    size_t tangents_stride, const void *joints, size_t joints_stride, const void *weights, size_t weights_stride,
    size_t count, const vm_float3x4 *palette, size_t palette_count, vm_scalar_type joint_type,
    vm_scalar_type weight_type)
{
    return vm_current_table()->skin_linear_3x4_stream(out_positions, out_positions_stride, out_normals,
        out_normals_stride, out_tangents, out_tangents_stride, positions, positions_stride, normals, normals_stride,
        tangents, tangents_stride, joints, joints_stride, weights, weights_stride, count, palette, palette_count,
        joint_type, weight_type);
}

static vm_status first_skin_linear_3x4_stream(vm_float3 *out_positions, size_t out_positions_stride,
    vm_float3 *out_normals, size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride,
    const vm_float3 *positions, size_t positions_stride, const vm_float3 *normals, size_t normals_stride,
    const vm_float4 *tangents, size_t tangents_stride, const void *joints, size_t joints_stride, const void *weights,
    size_t weights_stride, size_t count, const vm_float3x4 *palette, size_t palette_count, vm_scalar_type joint_type,
    vm_scalar_type weight_type)
{
    return vm_active_table()->skin_linear_3x4_stream(out_positions, out_positions_stride, out_normals,
        out_normals_stride, out_tangents, out_tangents_stride, positions, positions_stride, normals, normals_stride,
        tangents, tangents_stride, joints, joints_stride, weights, weights_stride, count, palette, palette_count,
        joint_type, weight_type);
}

vm_status vm_skin_dual_quat_stream(vm_float3 *out_positions, size_t out_positions_stride, vm_float3 *out_normals,
    size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride, const vm_float3 *positions,
    size_t positions_stride, const vm_float3 *normals, size_t normals_stride, const vm_float4 *tangents,
    size_t tangents_stride, const void *joints, size_t joints_stride, const void *weights, size_t weights_stride,
    size_t count, const vm_float2x4 *palette, size_t palette_count, vm_scalar_type joint_type,
    vm_scalar_type weight_type)
{
    return vm_current_table()->skin_dual_quat_stream(out_positions, out_positions_stride, out_normals,
        out_normals_stride, out_tangents, out_tangents_stride, positions, positions_stride, normals, normals_stride,
        tangents, tangents_stride, joints, joints_stride, weights, weights_stride, count, palette, palette_count,
        joint_type, weight_type);
}

static vm_status first_skin_dual_quat_stream(vm_float3 *out_positions, size_t out_positions_stride,
    vm_float3 *out_normals, size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride,
    const vm_float3 *positions, size_t positions_stride, const vm_float3 *normals, size_t normals_stride,
    const vm_float4 *tangents, size_t tangents_stride, const void *joints, size_t joints_stride, const void *weights,
    size_t weights_stride, size_t count, const vm_float2x4 *palette, size_t palette_count, vm_scalar_type joint_type,
    vm_scalar_type weight_type)
{
    return vm_active_table()->skin_dual_quat_stream(out_positions, out_positions_stride, out_normals,
        out_normals_stride, out_tangents, out_tangents_stride, positions, positions_stride, normals, normals_stride,
        tangents, tangents_stride, joints, joints_stride, weights, weights_stride, count, palette, palette_count,
        joint_type, weight_type);
}

vm_status vm_sphere_nearest_hit_stream(vm_hit *hit, const vm_sphere *spheres, size_t spheres_stride, size_t count,
    const vm_float3 *origin, const vm_float3 *direction, float max_distance)
{
    return vm_current_table()->sphere_nearest_hit_stream(hit, spheres, spheres_stride, count, origin, direction,
        max_distance);
}

static vm_status first_sphere_nearest_hit_stream(vm_hit *hit, const vm_sphere *spheres, size_t spheres_stride,
    size_t count, const vm_float3 *origin, const vm_float3 *direction, float max_distance)
{
    return vm_active_table()->sphere_nearest_hit_stream(hit, spheres, spheres_stride, count, origin, direction,
        max_distance);
}

vm_status vm_box_nearest_hit_stream(vm_hit *hit, const vm_box *boxes, size_t boxes_stride, size_t count,
    const vm_float3 *origin, const vm_float3 *direction, float max_distance)
{
    return vm_current_table()->box_nearest_hit_stream(hit, boxes, boxes_stride, count, origin, direction, max_distance);
}

static vm_status first_box_nearest_hit_stream(vm_hit *hit, const vm_box *boxes, size_t boxes_stride, size_t count,
    const vm_float3 *origin, const vm_float3 *direction, float max_distance)
{
    return vm_active_table()->box_nearest_hit_stream(hit, boxes, boxes_stride, count, origin, direction, max_distance);
}

vm_status vm_triangle_nearest_hit_stream(vm_hit *hit, const void *triangles, size_t triangles_stride, size_t count,
    const vm_float3 *vertices, size_t vertex_count, size_t vertex_stride, vm_scalar_type index_type,
    const vm_float3 *origin, const vm_float3 *direction, float max_distance)
{
    return vm_current_table()->triangle_nearest_hit_stream(hit, triangles, triangles_stride, count, vertices,
        vertex_count, vertex_stride, index_type, origin, direction, max_distance);
}

static vm_status first_triangle_nearest_hit_stream(vm_hit *hit, const void *triangles, size_t triangles_stride,
    size_t count, const vm_float3 *vertices, size_t vertex_count, size_t vertex_stride, vm_scalar_type index_type,
    const vm_float3 *origin, const vm_float3 *direction, float max_distance)
{
    return vm_active_table()->triangle_nearest_hit_stream(hit, triangles, triangles_stride, count, vertices,
        vertex_count, vertex_stride, index_type, origin, direction, max_distance);
}

vm_status vm_vec_sum_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec_sum_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec_sum_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec_sum_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_dot_stream(float *out, size_t out_stride, const vm_float2 *a, size_t a_stride, const vm_float2 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_dot_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_dot_stream(float *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_dot_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_dot_stream(float *out, size_t out_stride, const vm_float3 *a, size_t a_stride, const vm_float3 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_dot_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_dot_stream(float *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_dot_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_dot_stream(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride, const vm_float4 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec4_dot_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec4_dot_stream(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec4_dot_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec2_cross_stream(float *out, size_t out_stride, const vm_float2 *a, size_t a_stride, const vm_float2 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->vec2_cross_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec2_cross_stream(float *out, size_t out_stride, const vm_float2 *a, size_t a_stride,
    const vm_float2 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec2_cross_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec3_cross_stream(vm_float3 *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->vec3_cross_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_vec3_cross_stream(vm_float3 *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->vec3_cross_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_vec4_cross_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const vm_float4 *c, size_t c_stride, size_t count)
{
    return vm_current_table()->vec4_cross_stream(out, out_stride, a, a_stride, b, b_stride, c, c_stride, count);
}

static vm_status first_vec4_cross_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const vm_float4 *c, size_t c_stride, size_t count)
{
    return vm_active_table()->vec4_cross_stream(out, out_stride, a, a_stride, b, b_stride, c, c_stride, count);
}

vm_status vm_vec2_length_sq_stream(float *out, size_t out_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec2_length_sq_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_length_sq_stream(float *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec2_length_sq_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_length_stream(float *out, size_t out_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec2_length_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_length_stream(float *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec2_length_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_length_est_stream(float *out, size_t out_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec2_length_est_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_length_est_stream(float *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec2_length_est_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_reciprocal_length_stream(float *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec2_reciprocal_length_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_reciprocal_length_stream(float *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec2_reciprocal_length_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_reciprocal_length_est_stream(float *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec2_reciprocal_length_est_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_reciprocal_length_est_stream(float *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count)
{
    return vm_active_table()->vec2_reciprocal_length_est_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_normalize_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec2_normalize_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_normalize_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec2_normalize_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_normalize_est_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec2_normalize_est_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_normalize_est_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec2_normalize_est_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float2 *out, size_t out_stride,
    const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec2_try_normalize_stream(ok, ok_stride, out, out_stride, v, v_stride, count);
}

static vm_status first_vec2_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float2 *out, size_t out_stride,
    const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec2_try_normalize_stream(ok, ok_stride, out, out_stride, v, v_stride, count);
}

vm_status vm_vec2_clamp_length_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count)
{
    return vm_current_table()->vec2_clamp_length_stream(out, out_stride, v, v_stride, low, low_stride, high,
        high_stride, count);
}

static vm_status first_vec2_clamp_length_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count)
{
    return vm_active_table()->vec2_clamp_length_stream(out, out_stride, v, v_stride, low, low_stride, high, high_stride,
        count);
}

vm_status vm_vec3_length_sq_stream(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec3_length_sq_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_length_sq_stream(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec3_length_sq_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_length_stream(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec3_length_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_length_stream(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec3_length_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_length_est_stream(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec3_length_est_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_length_est_stream(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec3_length_est_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_reciprocal_length_stream(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec3_reciprocal_length_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_reciprocal_length_stream(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec3_reciprocal_length_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_reciprocal_length_est_stream(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec3_reciprocal_length_est_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_reciprocal_length_est_stream(float *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count)
{
    return vm_active_table()->vec3_reciprocal_length_est_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_normalize_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec3_normalize_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_normalize_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec3_normalize_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_normalize_est_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec3_normalize_est_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_normalize_est_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec3_normalize_est_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float3 *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec3_try_normalize_stream(ok, ok_stride, out, out_stride, v, v_stride, count);
}

static vm_status first_vec3_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float3 *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec3_try_normalize_stream(ok, ok_stride, out, out_stride, v, v_stride, count);
}

vm_status vm_vec3_clamp_length_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count)
{
    return vm_current_table()->vec3_clamp_length_stream(out, out_stride, v, v_stride, low, low_stride, high,
        high_stride, count);
}

static vm_status first_vec3_clamp_length_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count)
{
    return vm_active_table()->vec3_clamp_length_stream(out, out_stride, v, v_stride, low, low_stride, high, high_stride,
        count);
}

vm_status vm_vec4_length_sq_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec4_length_sq_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_length_sq_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec4_length_sq_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_length_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec4_length_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_length_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec4_length_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_length_est_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec4_length_est_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_length_est_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec4_length_est_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_reciprocal_length_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec4_reciprocal_length_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_reciprocal_length_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec4_reciprocal_length_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_reciprocal_length_est_stream(float *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec4_reciprocal_length_est_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_reciprocal_length_est_stream(float *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, size_t count)
{
    return vm_active_table()->vec4_reciprocal_length_est_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_normalize_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec4_normalize_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_normalize_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec4_normalize_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_normalize_est_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->vec4_normalize_est_stream(out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_normalize_est_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->vec4_normalize_est_stream(out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float4 *out, size_t out_stride,
    const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->vec4_try_normalize_stream(ok, ok_stride, out, out_stride, v, v_stride, count);
}

static vm_status first_vec4_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float4 *out, size_t out_stride,
    const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_active_table()->vec4_try_normalize_stream(ok, ok_stride, out, out_stride, v, v_stride, count);
}

vm_status vm_vec4_clamp_length_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count)
{
    return vm_current_table()->vec4_clamp_length_stream(out, out_stride, v, v_stride, low, low_stride, high,
        high_stride, count);
}

static vm_status first_vec4_clamp_length_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count)
{
    return vm_active_table()->vec4_clamp_length_stream(out, out_stride, v, v_stride, low, low_stride, high, high_stride,
        count);
}

vm_status vm_mat_multiply_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *a, size_t a_stride,
    const vm_float4x4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->mat_multiply_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_mat_multiply_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *a, size_t a_stride,
    const vm_float4x4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->mat_multiply_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_mat_transpose_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->mat_transpose_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_mat_transpose_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_active_table()->mat_transpose_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_mat_inverse_stream(vm_float4x4 *out, size_t out_stride, float *determinant, size_t determinant_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_current_table()->mat_inverse_stream(out, out_stride, determinant, determinant_stride, m, m_stride, count);
}

static vm_status first_mat_inverse_stream(vm_float4x4 *out, size_t out_stride, float *determinant,
    size_t determinant_stride, const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_active_table()->mat_inverse_stream(out, out_stride, determinant, determinant_stride, m, m_stride, count);
}

vm_status vm_mat_determinant_stream(float *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_current_table()->mat_determinant_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_mat_determinant_stream(float *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_active_table()->mat_determinant_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_mat_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_current_table()->mat_is_nan_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_mat_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_active_table()->mat_is_nan_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_mat_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->mat_is_infinite_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_mat_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_active_table()->mat_is_infinite_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_mat_is_identity_stream(uint8_t *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->mat_is_identity_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_mat_is_identity_stream(uint8_t *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_active_table()->mat_is_identity_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_mat_multiply_transpose_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *a, size_t a_stride,
    const vm_float4x4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->mat_multiply_transpose_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_mat_multiply_transpose_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *a,
    size_t a_stride, const vm_float4x4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->mat_multiply_transpose_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_mat_vector_tensor_product_stream(vm_float4x4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->mat_vector_tensor_product_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_mat_vector_tensor_product_stream(vm_float4x4 *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->mat_vector_tensor_product_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_mat_try_inverse_stream(uint8_t *ok, size_t ok_stride, vm_float4x4 *out, size_t out_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_current_table()->mat_try_inverse_stream(ok, ok_stride, out, out_stride, m, m_stride, count);
}

static vm_status first_mat_try_inverse_stream(uint8_t *ok, size_t ok_stride, vm_float4x4 *out, size_t out_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count)
{
    return vm_active_table()->mat_try_inverse_stream(ok, ok_stride, out, out_stride, m, m_stride, count);
}

vm_status vm_mat_inverse_affine_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->mat_inverse_affine_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_mat_inverse_affine_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count)
{
    return vm_active_table()->mat_inverse_affine_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_mat_inverse_rigid_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->mat_inverse_rigid_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_mat_inverse_rigid_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count)
{
    return vm_active_table()->mat_inverse_rigid_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_mat_normal_matrix_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->mat_normal_matrix_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_mat_normal_matrix_stream(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count)
{
    return vm_active_table()->mat_normal_matrix_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_convert_float_to_half_stream(vm_half *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_current_table()->convert_float_to_half_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_convert_float_to_half_stream(vm_half *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_active_table()->convert_float_to_half_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_convert_half_to_float_stream(float *out, size_t out_stride, const vm_half *x, size_t x_stride,
    size_t count)
{
    return vm_current_table()->convert_half_to_float_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_convert_half_to_float_stream(float *out, size_t out_stride, const vm_half *x, size_t x_stride,
    size_t count)
{
    return vm_active_table()->convert_half_to_float_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_load_byte2_stream(vm_float2 *out, size_t out_stride, const vm_byte2 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_byte2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_byte2_stream(vm_float2 *out, size_t out_stride, const vm_byte2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_byte2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_byte2_stream(vm_byte2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_byte2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_byte2_stream(vm_byte2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_byte2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_byten2_stream(vm_float2 *out, size_t out_stride, const vm_byten2 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_byten2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_byten2_stream(vm_float2 *out, size_t out_stride, const vm_byten2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_byten2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_byten2_stream(vm_byten2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_byten2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_byten2_stream(vm_byten2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_byten2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_ubyte2_stream(vm_float2 *out, size_t out_stride, const vm_ubyte2 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_ubyte2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_ubyte2_stream(vm_float2 *out, size_t out_stride, const vm_ubyte2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_ubyte2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_ubyte2_stream(vm_ubyte2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_ubyte2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_ubyte2_stream(vm_ubyte2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_ubyte2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_ubyten2_stream(vm_float2 *out, size_t out_stride, const vm_ubyten2 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_ubyten2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_ubyten2_stream(vm_float2 *out, size_t out_stride, const vm_ubyten2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_ubyten2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_ubyten2_stream(vm_ubyten2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_ubyten2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_ubyten2_stream(vm_ubyten2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_ubyten2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_byte4_stream(vm_float4 *out, size_t out_stride, const vm_byte4 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_byte4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_byte4_stream(vm_float4 *out, size_t out_stride, const vm_byte4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_byte4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_byte4_stream(vm_byte4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_byte4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_byte4_stream(vm_byte4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_byte4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_byten4_stream(vm_float4 *out, size_t out_stride, const vm_byten4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_byten4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_byten4_stream(vm_float4 *out, size_t out_stride, const vm_byten4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_byten4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_byten4_stream(vm_byten4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_byten4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_byten4_stream(vm_byten4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_byten4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_ubyte4_stream(vm_float4 *out, size_t out_stride, const vm_ubyte4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_ubyte4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_ubyte4_stream(vm_float4 *out, size_t out_stride, const vm_ubyte4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_ubyte4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_ubyte4_stream(vm_ubyte4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_ubyte4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_ubyte4_stream(vm_ubyte4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_ubyte4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_ubyten4_stream(vm_float4 *out, size_t out_stride, const vm_ubyten4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_ubyten4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_ubyten4_stream(vm_float4 *out, size_t out_stride, const vm_ubyten4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_ubyten4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_ubyten4_stream(vm_ubyten4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_ubyten4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_ubyten4_stream(vm_ubyten4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_ubyten4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_short2_stream(vm_float2 *out, size_t out_stride, const vm_short2 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_short2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_short2_stream(vm_float2 *out, size_t out_stride, const vm_short2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_short2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_short2_stream(vm_short2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_short2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_short2_stream(vm_short2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_short2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_shortn2_stream(vm_float2 *out, size_t out_stride, const vm_shortn2 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_shortn2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_shortn2_stream(vm_float2 *out, size_t out_stride, const vm_shortn2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_shortn2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_shortn2_stream(vm_shortn2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_shortn2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_shortn2_stream(vm_shortn2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_shortn2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_ushort2_stream(vm_float2 *out, size_t out_stride, const vm_ushort2 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_ushort2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_ushort2_stream(vm_float2 *out, size_t out_stride, const vm_ushort2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_ushort2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_ushort2_stream(vm_ushort2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_ushort2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_ushort2_stream(vm_ushort2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_ushort2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_ushortn2_stream(vm_float2 *out, size_t out_stride, const vm_ushortn2 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_ushortn2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_ushortn2_stream(vm_float2 *out, size_t out_stride, const vm_ushortn2 *src,
    size_t src_stride, size_t count)
{
    return vm_active_table()->load_ushortn2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_ushortn2_stream(vm_ushortn2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->store_ushortn2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_ushortn2_stream(vm_ushortn2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_ushortn2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_short4_stream(vm_float4 *out, size_t out_stride, const vm_short4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_short4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_short4_stream(vm_float4 *out, size_t out_stride, const vm_short4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_short4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_short4_stream(vm_short4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_short4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_short4_stream(vm_short4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_short4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_shortn4_stream(vm_float4 *out, size_t out_stride, const vm_shortn4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_shortn4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_shortn4_stream(vm_float4 *out, size_t out_stride, const vm_shortn4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_shortn4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_shortn4_stream(vm_shortn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_shortn4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_shortn4_stream(vm_shortn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_shortn4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_ushort4_stream(vm_float4 *out, size_t out_stride, const vm_ushort4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_ushort4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_ushort4_stream(vm_float4 *out, size_t out_stride, const vm_ushort4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_ushort4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_ushort4_stream(vm_ushort4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_ushort4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_ushort4_stream(vm_ushort4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_ushort4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_ushortn4_stream(vm_float4 *out, size_t out_stride, const vm_ushortn4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_ushortn4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_ushortn4_stream(vm_float4 *out, size_t out_stride, const vm_ushortn4 *src,
    size_t src_stride, size_t count)
{
    return vm_active_table()->load_ushortn4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_ushortn4_stream(vm_ushortn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->store_ushortn4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_ushortn4_stream(vm_ushortn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_ushortn4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_color_stream(vm_float4 *out, size_t out_stride, const vm_color *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_color_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_color_stream(vm_float4 *out, size_t out_stride, const vm_color *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_color_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_color_stream(vm_color *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_color_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_color_stream(vm_color *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_color_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_u565_stream(vm_float3 *out, size_t out_stride, const vm_u565 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_u565_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_u565_stream(vm_float3 *out, size_t out_stride, const vm_u565 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_u565_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_u565_stream(vm_u565 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_u565_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_u565_stream(vm_u565 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_u565_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_u555_stream(vm_float4 *out, size_t out_stride, const vm_u555 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_u555_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_u555_stream(vm_float4 *out, size_t out_stride, const vm_u555 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_u555_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_u555_stream(vm_u555 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_u555_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_u555_stream(vm_u555 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_u555_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_unibble4_stream(vm_float4 *out, size_t out_stride, const vm_unibble4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_unibble4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_unibble4_stream(vm_float4 *out, size_t out_stride, const vm_unibble4 *src,
    size_t src_stride, size_t count)
{
    return vm_active_table()->load_unibble4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_unibble4_stream(vm_unibble4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->store_unibble4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_unibble4_stream(vm_unibble4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_unibble4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_dec4_stream(vm_float4 *out, size_t out_stride, const vm_dec4 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_dec4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_dec4_stream(vm_float4 *out, size_t out_stride, const vm_dec4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_dec4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_dec4_stream(vm_dec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_dec4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_dec4_stream(vm_dec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_dec4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_xdec4_stream(vm_float4 *out, size_t out_stride, const vm_xdec4 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_xdec4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_xdec4_stream(vm_float4 *out, size_t out_stride, const vm_xdec4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_xdec4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_xdec4_stream(vm_xdec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_xdec4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_xdec4_stream(vm_xdec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_xdec4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_udec4_stream(vm_float4 *out, size_t out_stride, const vm_udec4 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_udec4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_udec4_stream(vm_float4 *out, size_t out_stride, const vm_udec4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_udec4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_udec4_stream(vm_udec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_udec4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_udec4_stream(vm_udec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_udec4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_decn4_stream(vm_float4 *out, size_t out_stride, const vm_decn4 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_decn4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_decn4_stream(vm_float4 *out, size_t out_stride, const vm_decn4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_decn4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_decn4_stream(vm_decn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_decn4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_decn4_stream(vm_decn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_decn4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_xdecn4_stream(vm_float4 *out, size_t out_stride, const vm_xdecn4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_xdecn4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_xdecn4_stream(vm_float4 *out, size_t out_stride, const vm_xdecn4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_xdecn4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_xdecn4_stream(vm_xdecn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_xdecn4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_xdecn4_stream(vm_xdecn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_xdecn4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_udecn4_stream(vm_float4 *out, size_t out_stride, const vm_udecn4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_udecn4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_udecn4_stream(vm_float4 *out, size_t out_stride, const vm_udecn4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_udecn4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_udecn4_stream(vm_udecn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_udecn4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_udecn4_stream(vm_udecn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_udecn4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_udecn4_xr_stream(vm_float4 *out, size_t out_stride, const vm_udecn4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_udecn4_xr_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_udecn4_xr_stream(vm_float4 *out, size_t out_stride, const vm_udecn4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_udecn4_xr_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_udecn4_xr_stream(vm_udecn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->store_udecn4_xr_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_udecn4_xr_stream(vm_udecn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_udecn4_xr_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_half2_stream(vm_float2 *out, size_t out_stride, const vm_half2 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_half2_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_half2_stream(vm_float2 *out, size_t out_stride, const vm_half2 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_half2_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_half2_stream(vm_half2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_half2_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_half2_stream(vm_half2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_half2_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_half4_stream(vm_float4 *out, size_t out_stride, const vm_half4 *src, size_t src_stride, size_t count)
{
    return vm_current_table()->load_half4_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_half4_stream(vm_float4 *out, size_t out_stride, const vm_half4 *src, size_t src_stride,
    size_t count)
{
    return vm_active_table()->load_half4_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_half4_stream(vm_half4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->store_half4_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_half4_stream(vm_half4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_half4_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_float3pk_stream(vm_float3 *out, size_t out_stride, const vm_float3pk *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_float3pk_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_float3pk_stream(vm_float3 *out, size_t out_stride, const vm_float3pk *src,
    size_t src_stride, size_t count)
{
    return vm_active_table()->load_float3pk_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_float3pk_stream(vm_float3pk *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->store_float3pk_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_float3pk_stream(vm_float3pk *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_float3pk_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_float3se_stream(vm_float3 *out, size_t out_stride, const vm_float3se *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_float3se_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_float3se_stream(vm_float3 *out, size_t out_stride, const vm_float3se *src,
    size_t src_stride, size_t count)
{
    return vm_active_table()->load_float3se_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_float3se_stream(vm_float3se *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->store_float3se_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_float3se_stream(vm_float3se *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_float3se_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_shortn2_oct_stream(vm_float3 *out, size_t out_stride, const vm_shortn2 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_shortn2_oct_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_shortn2_oct_stream(vm_float3 *out, size_t out_stride, const vm_shortn2 *src,
    size_t src_stride, size_t count)
{
    return vm_active_table()->load_shortn2_oct_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_shortn2_oct_stream(vm_shortn2 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->store_shortn2_oct_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_shortn2_oct_stream(vm_shortn2 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_shortn2_oct_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_load_byten2_oct_stream(vm_float3 *out, size_t out_stride, const vm_byten2 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_byten2_oct_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_byten2_oct_stream(vm_float3 *out, size_t out_stride, const vm_byten2 *src,
    size_t src_stride, size_t count)
{
    return vm_active_table()->load_byten2_oct_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_byten2_oct_stream(vm_byten2 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->store_byten2_oct_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_byten2_oct_stream(vm_byten2 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count)
{
    return vm_active_table()->store_byten2_oct_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_convert_srgb8_to_float_stream(float *out, size_t out_stride, const uint8_t *x, size_t x_stride,
    size_t count)
{
    return vm_current_table()->convert_srgb8_to_float_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_convert_srgb8_to_float_stream(float *out, size_t out_stride, const uint8_t *x, size_t x_stride,
    size_t count)
{
    return vm_active_table()->convert_srgb8_to_float_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_convert_float_to_srgb8_stream(uint8_t *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_current_table()->convert_float_to_srgb8_stream(out, out_stride, x, x_stride, count);
}

static vm_status first_convert_float_to_srgb8_stream(uint8_t *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count)
{
    return vm_active_table()->convert_float_to_srgb8_stream(out, out_stride, x, x_stride, count);
}

vm_status vm_load_ubyten4_srgb_stream(vm_float4 *out, size_t out_stride, const vm_ubyten4 *src, size_t src_stride,
    size_t count)
{
    return vm_current_table()->load_ubyten4_srgb_stream(out, out_stride, src, src_stride, count);
}

static vm_status first_load_ubyten4_srgb_stream(vm_float4 *out, size_t out_stride, const vm_ubyten4 *src,
    size_t src_stride, size_t count)
{
    return vm_active_table()->load_ubyten4_srgb_stream(out, out_stride, src, src_stride, count);
}

vm_status vm_store_ubyten4_srgb_stream(vm_ubyten4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count)
{
    return vm_current_table()->store_ubyten4_srgb_stream(dst, dst_stride, v, v_stride, count);
}

static vm_status first_store_ubyten4_srgb_stream(vm_ubyten4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count)
{
    return vm_active_table()->store_ubyten4_srgb_stream(dst, dst_stride, v, v_stride, count);
}

vm_status vm_plane_dot_stream(float *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->plane_dot_stream(out, out_stride, plane, plane_stride, v, v_stride, count);
}

static vm_status first_plane_dot_stream(float *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    const vm_float4 *v, size_t v_stride, size_t count)
{
    return vm_active_table()->plane_dot_stream(out, out_stride, plane, plane_stride, v, v_stride, count);
}

vm_status vm_plane_dot_coord_stream(float *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->plane_dot_coord_stream(out, out_stride, plane, plane_stride, v, v_stride, count);
}

static vm_status first_plane_dot_coord_stream(float *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_active_table()->plane_dot_coord_stream(out, out_stride, plane, plane_stride, v, v_stride, count);
}

vm_status vm_plane_dot_normal_stream(float *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_current_table()->plane_dot_normal_stream(out, out_stride, plane, plane_stride, v, v_stride, count);
}

static vm_status first_plane_dot_normal_stream(float *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, const vm_float3 *v, size_t v_stride, size_t count)
{
    return vm_active_table()->plane_dot_normal_stream(out, out_stride, plane, plane_stride, v, v_stride, count);
}

vm_status vm_plane_normalize_stream(vm_float4 *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    size_t count)
{
    return vm_current_table()->plane_normalize_stream(out, out_stride, plane, plane_stride, count);
}

static vm_status first_plane_normalize_stream(vm_float4 *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, size_t count)
{
    return vm_active_table()->plane_normalize_stream(out, out_stride, plane, plane_stride, count);
}

vm_status vm_plane_normalize_est_stream(vm_float4 *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    size_t count)
{
    return vm_current_table()->plane_normalize_est_stream(out, out_stride, plane, plane_stride, count);
}

static vm_status first_plane_normalize_est_stream(vm_float4 *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, size_t count)
{
    return vm_active_table()->plane_normalize_est_stream(out, out_stride, plane, plane_stride, count);
}

vm_status vm_plane_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float4 *out, size_t out_stride,
    const vm_float4 *plane, size_t plane_stride, size_t count)
{
    return vm_current_table()->plane_try_normalize_stream(ok, ok_stride, out, out_stride, plane, plane_stride, count);
}

static vm_status first_plane_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float4 *out, size_t out_stride,
    const vm_float4 *plane, size_t plane_stride, size_t count)
{
    return vm_active_table()->plane_try_normalize_stream(ok, ok_stride, out, out_stride, plane, plane_stride, count);
}

vm_status vm_plane_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->plane_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_plane_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->plane_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_plane_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->plane_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_plane_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->plane_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_plane_near_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const vm_float4 *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_current_table()->plane_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon,
        epsilon_stride, count);
}

static vm_status first_plane_near_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const vm_float4 *epsilon, size_t epsilon_stride, size_t count)
{
    return vm_active_table()->plane_near_equal_stream(out, out_stride, a, a_stride, b, b_stride, epsilon,
        epsilon_stride, count);
}

vm_status vm_plane_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    size_t count)
{
    return vm_current_table()->plane_is_nan_stream(out, out_stride, plane, plane_stride, count);
}

static vm_status first_plane_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    size_t count)
{
    return vm_active_table()->plane_is_nan_stream(out, out_stride, plane, plane_stride, count);
}

vm_status vm_plane_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    size_t count)
{
    return vm_current_table()->plane_is_infinite_stream(out, out_stride, plane, plane_stride, count);
}

static vm_status first_plane_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, size_t count)
{
    return vm_active_table()->plane_is_infinite_stream(out, out_stride, plane, plane_stride, count);
}

vm_status vm_plane_from_point_normal_stream(vm_float4 *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, const vm_float3 *normal, size_t normal_stride, size_t count)
{
    return vm_current_table()->plane_from_point_normal_stream(out, out_stride, point, point_stride, normal,
        normal_stride, count);
}

static vm_status first_plane_from_point_normal_stream(vm_float4 *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, const vm_float3 *normal, size_t normal_stride, size_t count)
{
    return vm_active_table()->plane_from_point_normal_stream(out, out_stride, point, point_stride, normal,
        normal_stride, count);
}

vm_status vm_plane_from_points_stream(vm_float4 *out, size_t out_stride, const vm_float3 *p0, size_t p0_stride,
    const vm_float3 *p1, size_t p1_stride, const vm_float3 *p2, size_t p2_stride, size_t count)
{
    return vm_current_table()->plane_from_points_stream(out, out_stride, p0, p0_stride, p1, p1_stride, p2, p2_stride,
        count);
}

static vm_status first_plane_from_points_stream(vm_float4 *out, size_t out_stride, const vm_float3 *p0,
    size_t p0_stride, const vm_float3 *p1, size_t p1_stride, const vm_float3 *p2, size_t p2_stride, size_t count)
{
    return vm_active_table()->plane_from_points_stream(out, out_stride, p0, p0_stride, p1, p1_stride, p2, p2_stride,
        count);
}

vm_status vm_plane_intersect_line_stream(vm_float3 *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    const vm_float3 *p0, size_t p0_stride, const vm_float3 *p1, size_t p1_stride, size_t count)
{
    return vm_current_table()->plane_intersect_line_stream(out, out_stride, plane, plane_stride, p0, p0_stride, p1,
        p1_stride, count);
}

static vm_status first_plane_intersect_line_stream(vm_float3 *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, const vm_float3 *p0, size_t p0_stride, const vm_float3 *p1, size_t p1_stride, size_t count)
{
    return vm_active_table()->plane_intersect_line_stream(out, out_stride, plane, plane_stride, p0, p0_stride, p1,
        p1_stride, count);
}

vm_status vm_plane_intersect_plane_stream(vm_float3 *p0, size_t p0_stride, vm_float3 *p1, size_t p1_stride,
    const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->plane_intersect_plane_stream(p0, p0_stride, p1, p1_stride, a, a_stride, b, b_stride,
        count);
}

static vm_status first_plane_intersect_plane_stream(vm_float3 *p0, size_t p0_stride, vm_float3 *p1, size_t p1_stride,
    const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->plane_intersect_plane_stream(p0, p0_stride, p1, p1_stride, a, a_stride, b, b_stride,
        count);
}

vm_status vm_quat_slerp_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count)
{
    return vm_current_table()->quat_slerp_stream(out, out_stride, a, a_stride, b, b_stride, t, t_stride, count);
}

static vm_status first_quat_slerp_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count)
{
    return vm_active_table()->quat_slerp_stream(out, out_stride, a, a_stride, b, b_stride, t, t_stride, count);
}

vm_status vm_quat_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride, const vm_float4 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->quat_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_quat_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->quat_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_quat_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->quat_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_quat_not_equal_stream(uint8_t *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->quat_not_equal_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_quat_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_is_nan_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_is_nan_stream(uint8_t *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_is_nan_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_is_infinite_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_is_infinite_stream(uint8_t *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_is_infinite_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_is_identity_stream(uint8_t *out, size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_is_identity_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_is_identity_stream(uint8_t *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_is_identity_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_dot_stream(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride, const vm_float4 *b,
    size_t b_stride, size_t count)
{
    return vm_current_table()->quat_dot_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_quat_dot_stream(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->quat_dot_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_quat_length_sq_stream(float *out, size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_length_sq_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_length_sq_stream(float *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_length_sq_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_length_stream(float *out, size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_length_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_length_stream(float *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_length_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_reciprocal_length_stream(float *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_current_table()->quat_reciprocal_length_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_reciprocal_length_stream(float *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_reciprocal_length_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_normalize_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_normalize_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_normalize_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_normalize_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_normalize_est_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_current_table()->quat_normalize_est_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_normalize_est_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_normalize_est_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float4 *out, size_t out_stride,
    const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_try_normalize_stream(ok, ok_stride, out, out_stride, q, q_stride, count);
}

static vm_status first_quat_try_normalize_stream(uint8_t *ok, size_t ok_stride, vm_float4 *out, size_t out_stride,
    const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_active_table()->quat_try_normalize_stream(ok, ok_stride, out, out_stride, q, q_stride, count);
}

vm_status vm_quat_multiply_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->quat_multiply_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_quat_multiply_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->quat_multiply_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_quat_conjugate_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_conjugate_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_conjugate_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_conjugate_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_inverse_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_inverse_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_inverse_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_inverse_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_ln_stream(vm_float3 *out, size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_ln_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_ln_stream(vm_float3 *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_ln_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_exp_stream(vm_float4 *out, size_t out_stride, const vm_float3 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_exp_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_exp_stream(vm_float4 *out, size_t out_stride, const vm_float3 *q, size_t q_stride,
    size_t count)
{
    return vm_active_table()->quat_exp_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_nlerp_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count)
{
    return vm_current_table()->quat_nlerp_stream(out, out_stride, a, a_stride, b, b_stride, t, t_stride, count);
}

static vm_status first_quat_nlerp_stream(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count)
{
    return vm_active_table()->quat_nlerp_stream(out, out_stride, a, a_stride, b, b_stride, t, t_stride, count);
}

vm_status vm_quat_angle_between_stream(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_current_table()->quat_angle_between_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

static vm_status first_quat_angle_between_stream(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count)
{
    return vm_active_table()->quat_angle_between_stream(out, out_stride, a, a_stride, b, b_stride, count);
}

vm_status vm_quat_rotate_towards_stream(vm_float4 *out, size_t out_stride, const vm_float4 *from, size_t from_stride,
    const vm_float4 *to, size_t to_stride, const float *max_angle, size_t max_angle_stride, size_t count)
{
    return vm_current_table()->quat_rotate_towards_stream(out, out_stride, from, from_stride, to, to_stride, max_angle,
        max_angle_stride, count);
}

static vm_status first_quat_rotate_towards_stream(vm_float4 *out, size_t out_stride, const vm_float4 *from,
    size_t from_stride, const vm_float4 *to, size_t to_stride, const float *max_angle, size_t max_angle_stride,
    size_t count)
{
    return vm_active_table()->quat_rotate_towards_stream(out, out_stride, from, from_stride, to, to_stride, max_angle,
        max_angle_stride, count);
}

vm_status vm_quat_squad_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q0, size_t q0_stride,
    const vm_float4 *q1, size_t q1_stride, const vm_float4 *q2, size_t q2_stride, const vm_float4 *q3, size_t q3_stride,
    const float *t, size_t t_stride, size_t count)
{
    return vm_current_table()->quat_squad_stream(out, out_stride, q0, q0_stride, q1, q1_stride, q2, q2_stride, q3,
        q3_stride, t, t_stride, count);
}

static vm_status first_quat_squad_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q0, size_t q0_stride,
    const vm_float4 *q1, size_t q1_stride, const vm_float4 *q2, size_t q2_stride, const vm_float4 *q3, size_t q3_stride,
    const float *t, size_t t_stride, size_t count)
{
    return vm_active_table()->quat_squad_stream(out, out_stride, q0, q0_stride, q1, q1_stride, q2, q2_stride, q3,
        q3_stride, t, t_stride, count);
}

vm_status vm_quat_squad_setup_stream(vm_float4 *a, size_t a_stride, vm_float4 *b, size_t b_stride, vm_float4 *c,
    size_t c_stride, const vm_float4 *q0, size_t q0_stride, const vm_float4 *q1, size_t q1_stride, const vm_float4 *q2,
    size_t q2_stride, const vm_float4 *q3, size_t q3_stride, size_t count)
{
    return vm_current_table()->quat_squad_setup_stream(a, a_stride, b, b_stride, c, c_stride, q0, q0_stride, q1,
        q1_stride, q2, q2_stride, q3, q3_stride, count);
}

static vm_status first_quat_squad_setup_stream(vm_float4 *a, size_t a_stride, vm_float4 *b, size_t b_stride,
    vm_float4 *c, size_t c_stride, const vm_float4 *q0, size_t q0_stride, const vm_float4 *q1, size_t q1_stride,
    const vm_float4 *q2, size_t q2_stride, const vm_float4 *q3, size_t q3_stride, size_t count)
{
    return vm_active_table()->quat_squad_setup_stream(a, a_stride, b, b_stride, c, c_stride, q0, q0_stride, q1,
        q1_stride, q2, q2_stride, q3, q3_stride, count);
}

vm_status vm_quat_barycentric_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q0, size_t q0_stride,
    const vm_float4 *q1, size_t q1_stride, const vm_float4 *q2, size_t q2_stride, const float *f, size_t f_stride,
    const float *g, size_t g_stride, size_t count)
{
    return vm_current_table()->quat_barycentric_stream(out, out_stride, q0, q0_stride, q1, q1_stride, q2, q2_stride, f,
        f_stride, g, g_stride, count);
}

static vm_status first_quat_barycentric_stream(vm_float4 *out, size_t out_stride, const vm_float4 *q0, size_t q0_stride,
    const vm_float4 *q1, size_t q1_stride, const vm_float4 *q2, size_t q2_stride, const float *f, size_t f_stride,
    const float *g, size_t g_stride, size_t count)
{
    return vm_active_table()->quat_barycentric_stream(out, out_stride, q0, q0_stride, q1, q1_stride, q2, q2_stride, f,
        f_stride, g, g_stride, count);
}

vm_status vm_mat_rotation_quaternion_stream(vm_float4x4 *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_current_table()->mat_rotation_quaternion_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_mat_rotation_quaternion_stream(vm_float4x4 *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count)
{
    return vm_active_table()->mat_rotation_quaternion_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_quat_rotation_matrix_stream(vm_float4 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->quat_rotation_matrix_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_quat_rotation_matrix_stream(vm_float4 *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count)
{
    return vm_active_table()->quat_rotation_matrix_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_mat_rotation_x_stream(vm_float4x4 *out, size_t out_stride, const float *angle, size_t angle_stride,
    size_t count)
{
    return vm_current_table()->mat_rotation_x_stream(out, out_stride, angle, angle_stride, count);
}

static vm_status first_mat_rotation_x_stream(vm_float4x4 *out, size_t out_stride, const float *angle,
    size_t angle_stride, size_t count)
{
    return vm_active_table()->mat_rotation_x_stream(out, out_stride, angle, angle_stride, count);
}

vm_status vm_mat_rotation_y_stream(vm_float4x4 *out, size_t out_stride, const float *angle, size_t angle_stride,
    size_t count)
{
    return vm_current_table()->mat_rotation_y_stream(out, out_stride, angle, angle_stride, count);
}

static vm_status first_mat_rotation_y_stream(vm_float4x4 *out, size_t out_stride, const float *angle,
    size_t angle_stride, size_t count)
{
    return vm_active_table()->mat_rotation_y_stream(out, out_stride, angle, angle_stride, count);
}

vm_status vm_mat_rotation_z_stream(vm_float4x4 *out, size_t out_stride, const float *angle, size_t angle_stride,
    size_t count)
{
    return vm_current_table()->mat_rotation_z_stream(out, out_stride, angle, angle_stride, count);
}

static vm_status first_mat_rotation_z_stream(vm_float4x4 *out, size_t out_stride, const float *angle,
    size_t angle_stride, size_t count)
{
    return vm_active_table()->mat_rotation_z_stream(out, out_stride, angle, angle_stride, count);
}

vm_status vm_mat_rotation_roll_pitch_yaw_stream(vm_float4x4 *out, size_t out_stride, const float *pitch,
    size_t pitch_stride, const float *yaw, size_t yaw_stride, const float *roll, size_t roll_stride, size_t count)
{
    return vm_current_table()->mat_rotation_roll_pitch_yaw_stream(out, out_stride, pitch, pitch_stride, yaw, yaw_stride,
        roll, roll_stride, count);
}

static vm_status first_mat_rotation_roll_pitch_yaw_stream(vm_float4x4 *out, size_t out_stride, const float *pitch,
    size_t pitch_stride, const float *yaw, size_t yaw_stride, const float *roll, size_t roll_stride, size_t count)
{
    return vm_active_table()->mat_rotation_roll_pitch_yaw_stream(out, out_stride, pitch, pitch_stride, yaw, yaw_stride,
        roll, roll_stride, count);
}

vm_status vm_mat_rotation_roll_pitch_yaw_from_vector_stream(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *angles, size_t angles_stride, size_t count)
{
    return vm_current_table()->mat_rotation_roll_pitch_yaw_from_vector_stream(out, out_stride, angles, angles_stride,
        count);
}

static vm_status first_mat_rotation_roll_pitch_yaw_from_vector_stream(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *angles, size_t angles_stride, size_t count)
{
    return vm_active_table()->mat_rotation_roll_pitch_yaw_from_vector_stream(out, out_stride, angles, angles_stride,
        count);
}

vm_status vm_mat_rotation_normal_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *normal,
    size_t normal_stride, const float *angle, size_t angle_stride, size_t count)
{
    return vm_current_table()->mat_rotation_normal_stream(out, out_stride, normal, normal_stride, angle, angle_stride,
        count);
}

static vm_status first_mat_rotation_normal_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *normal,
    size_t normal_stride, const float *angle, size_t angle_stride, size_t count)
{
    return vm_active_table()->mat_rotation_normal_stream(out, out_stride, normal, normal_stride, angle, angle_stride,
        count);
}

vm_status vm_mat_rotation_axis_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *axis, size_t axis_stride,
    const float *angle, size_t angle_stride, size_t count)
{
    return vm_current_table()->mat_rotation_axis_stream(out, out_stride, axis, axis_stride, angle, angle_stride, count);
}

static vm_status first_mat_rotation_axis_stream(vm_float4x4 *out, size_t out_stride, const vm_float3 *axis,
    size_t axis_stride, const float *angle, size_t angle_stride, size_t count)
{
    return vm_active_table()->mat_rotation_axis_stream(out, out_stride, axis, axis_stride, angle, angle_stride, count);
}

vm_status vm_mat_to_roll_pitch_yaw_stream(vm_float3 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count)
{
    return vm_current_table()->mat_to_roll_pitch_yaw_stream(out, out_stride, m, m_stride, count);
}

static vm_status first_mat_to_roll_pitch_yaw_stream(vm_float3 *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count)
{
    return vm_active_table()->mat_to_roll_pitch_yaw_stream(out, out_stride, m, m_stride, count);
}

vm_status vm_quat_rotation_roll_pitch_yaw_stream(vm_float4 *out, size_t out_stride, const float *pitch,
    size_t pitch_stride, const float *yaw, size_t yaw_stride, const float *roll, size_t roll_stride, size_t count)
{
    return vm_current_table()->quat_rotation_roll_pitch_yaw_stream(out, out_stride, pitch, pitch_stride, yaw,
        yaw_stride, roll, roll_stride, count);
}

static vm_status first_quat_rotation_roll_pitch_yaw_stream(vm_float4 *out, size_t out_stride, const float *pitch,
    size_t pitch_stride, const float *yaw, size_t yaw_stride, const float *roll, size_t roll_stride, size_t count)
{
    return vm_active_table()->quat_rotation_roll_pitch_yaw_stream(out, out_stride, pitch, pitch_stride, yaw, yaw_stride,
        roll, roll_stride, count);
}

vm_status vm_quat_rotation_roll_pitch_yaw_from_vector_stream(vm_float4 *out, size_t out_stride, const vm_float3 *angles,
    size_t angles_stride, size_t count)
{
    return vm_current_table()->quat_rotation_roll_pitch_yaw_from_vector_stream(out, out_stride, angles, angles_stride,
        count);
}

static vm_status first_quat_rotation_roll_pitch_yaw_from_vector_stream(vm_float4 *out, size_t out_stride,
    const vm_float3 *angles, size_t angles_stride, size_t count)
{
    return vm_active_table()->quat_rotation_roll_pitch_yaw_from_vector_stream(out, out_stride, angles, angles_stride,
        count);
}

vm_status vm_quat_rotation_normal_stream(vm_float4 *out, size_t out_stride, const vm_float3 *normal,
    size_t normal_stride, const float *angle, size_t angle_stride, size_t count)
{
    return vm_current_table()->quat_rotation_normal_stream(out, out_stride, normal, normal_stride, angle, angle_stride,
        count);
}

static vm_status first_quat_rotation_normal_stream(vm_float4 *out, size_t out_stride, const vm_float3 *normal,
    size_t normal_stride, const float *angle, size_t angle_stride, size_t count)
{
    return vm_active_table()->quat_rotation_normal_stream(out, out_stride, normal, normal_stride, angle, angle_stride,
        count);
}

vm_status vm_quat_rotation_axis_stream(vm_float4 *out, size_t out_stride, const vm_float3 *axis, size_t axis_stride,
    const float *angle, size_t angle_stride, size_t count)
{
    return vm_current_table()->quat_rotation_axis_stream(out, out_stride, axis, axis_stride, angle, angle_stride,
        count);
}

static vm_status first_quat_rotation_axis_stream(vm_float4 *out, size_t out_stride, const vm_float3 *axis,
    size_t axis_stride, const float *angle, size_t angle_stride, size_t count)
{
    return vm_active_table()->quat_rotation_axis_stream(out, out_stride, axis, axis_stride, angle, angle_stride, count);
}

vm_status vm_quat_rotation_from_to_stream(vm_float4 *out, size_t out_stride, const vm_float3 *from, size_t from_stride,
    const vm_float3 *to, size_t to_stride, size_t count)
{
    return vm_current_table()->quat_rotation_from_to_stream(out, out_stride, from, from_stride, to, to_stride, count);
}

static vm_status first_quat_rotation_from_to_stream(vm_float4 *out, size_t out_stride, const vm_float3 *from,
    size_t from_stride, const vm_float3 *to, size_t to_stride, size_t count)
{
    return vm_active_table()->quat_rotation_from_to_stream(out, out_stride, from, from_stride, to, to_stride, count);
}

vm_status vm_quat_look_rotation_stream(vm_float4 *out, size_t out_stride, const vm_float3 *forward,
    size_t forward_stride, const vm_float3 *up, size_t up_stride, size_t count)
{
    return vm_current_table()->quat_look_rotation_stream(out, out_stride, forward, forward_stride, up, up_stride,
        count);
}

static vm_status first_quat_look_rotation_stream(vm_float4 *out, size_t out_stride, const vm_float3 *forward,
    size_t forward_stride, const vm_float3 *up, size_t up_stride, size_t count)
{
    return vm_active_table()->quat_look_rotation_stream(out, out_stride, forward, forward_stride, up, up_stride, count);
}

vm_status vm_quat_to_axis_angle_stream(vm_float3 *axis, size_t axis_stride, float *angle, size_t angle_stride,
    const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->quat_to_axis_angle_stream(axis, axis_stride, angle, angle_stride, q, q_stride, count);
}

static vm_status first_quat_to_axis_angle_stream(vm_float3 *axis, size_t axis_stride, float *angle, size_t angle_stride,
    const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_active_table()->quat_to_axis_angle_stream(axis, axis_stride, angle, angle_stride, q, q_stride, count);
}

vm_status vm_quat_to_roll_pitch_yaw_stream(vm_float3 *out, size_t out_stride, const vm_float4 *q, size_t q_stride,
    size_t count)
{
    return vm_current_table()->quat_to_roll_pitch_yaw_stream(out, out_stride, q, q_stride, count);
}

static vm_status first_quat_to_roll_pitch_yaw_stream(vm_float3 *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count)
{
    return vm_active_table()->quat_to_roll_pitch_yaw_stream(out, out_stride, q, q_stride, count);
}

vm_status vm_vec2_transform_stream(vm_float4 *out, size_t out_stride, const vm_float2 *v, size_t v_stride, size_t count,
    const vm_mat *m)
{
    return vm_current_table()->vec2_transform_stream(out, out_stride, v, v_stride, count, m);
}

static vm_status first_vec2_transform_stream(vm_float4 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count, const vm_mat *m)
{
    return vm_active_table()->vec2_transform_stream(out, out_stride, v, v_stride, count, m);
}

vm_status vm_vec2_transform_coord_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count, const vm_mat *m)
{
    return vm_current_table()->vec2_transform_coord_stream(out, out_stride, v, v_stride, count, m);
}

static vm_status first_vec2_transform_coord_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count, const vm_mat *m)
{
    return vm_active_table()->vec2_transform_coord_stream(out, out_stride, v, v_stride, count, m);
}

vm_status vm_vec2_transform_normal_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count, const vm_mat *m)
{
    return vm_current_table()->vec2_transform_normal_stream(out, out_stride, v, v_stride, count, m);
}

static vm_status first_vec2_transform_normal_stream(vm_float2 *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count, const vm_mat *m)
{
    return vm_active_table()->vec2_transform_normal_stream(out, out_stride, v, v_stride, count, m);
}

vm_status vm_vec3_transform_stream(vm_float4 *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count,
    const vm_mat *m)
{
    return vm_current_table()->vec3_transform_stream(out, out_stride, v, v_stride, count, m);
}

static vm_status first_vec3_transform_stream(vm_float4 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, const vm_mat *m)
{
    return vm_active_table()->vec3_transform_stream(out, out_stride, v, v_stride, count, m);
}

vm_status vm_vec3_transform_coord_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, const vm_mat *m)
{
    return vm_current_table()->vec3_transform_coord_stream(out, out_stride, v, v_stride, count, m);
}

static vm_status first_vec3_transform_coord_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count, const vm_mat *m)
{
    return vm_active_table()->vec3_transform_coord_stream(out, out_stride, v, v_stride, count, m);
}

vm_status vm_vec3_transform_normal_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, const vm_mat *m)
{
    return vm_current_table()->vec3_transform_normal_stream(out, out_stride, v, v_stride, count, m);
}

static vm_status first_vec3_transform_normal_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count, const vm_mat *m)
{
    return vm_active_table()->vec3_transform_normal_stream(out, out_stride, v, v_stride, count, m);
}

vm_status vm_vec4_transform_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count,
    const vm_mat *m)
{
    return vm_current_table()->vec4_transform_stream(out, out_stride, v, v_stride, count, m);
}

static vm_status first_vec4_transform_stream(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count, const vm_mat *m)
{
    return vm_active_table()->vec4_transform_stream(out, out_stride, v, v_stride, count, m);
}

vm_status vm_plane_transform_stream(vm_float4 *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
    size_t count, const vm_mat *m)
{
    return vm_current_table()->plane_transform_stream(out, out_stride, plane, plane_stride, count, m);
}

static vm_status first_plane_transform_stream(vm_float4 *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, size_t count, const vm_mat *m)
{
    return vm_active_table()->plane_transform_stream(out, out_stride, plane, plane_stride, count, m);
}

vm_status vm_vec3_rotate_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->vec3_rotate_stream(out, out_stride, v, v_stride, q, q_stride, count);
}

static vm_status first_vec3_rotate_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_active_table()->vec3_rotate_stream(out, out_stride, v, v_stride, q, q_stride, count);
}

vm_status vm_vec3_inverse_rotate_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_current_table()->vec3_inverse_rotate_stream(out, out_stride, v, v_stride, q, q_stride, count);
}

static vm_status first_vec3_inverse_rotate_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, const vm_float4 *q, size_t q_stride, size_t count)
{
    return vm_active_table()->vec3_inverse_rotate_stream(out, out_stride, v, v_stride, q, q_stride, count);
}

vm_status vm_vec3_project_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count,
    float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection, const vm_mat *view,
    const vm_mat *world)
{
    return vm_current_table()->vec3_project_stream(out, out_stride, v, v_stride, count, x, y, width, height, min_z,
        max_z, projection, view, world);
}

static vm_status first_vec3_project_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection,
    const vm_mat *view, const vm_mat *world)
{
    return vm_active_table()->vec3_project_stream(out, out_stride, v, v_stride, count, x, y, width, height, min_z,
        max_z, projection, view, world);
}

vm_status vm_vec3_unproject_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count,
    float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection, const vm_mat *view,
    const vm_mat *world)
{
    return vm_current_table()->vec3_unproject_stream(out, out_stride, v, v_stride, count, x, y, width, height, min_z,
        max_z, projection, view, world);
}

static vm_status first_vec3_unproject_stream(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection,
    const vm_mat *view, const vm_mat *world)
{
    return vm_active_table()->vec3_unproject_stream(out, out_stride, v, v_stride, count, x, y, width, height, min_z,
        max_z, projection, view, world);
}

const vm_table vm_first_call_table = {
    .mode = VM_MODE_DEFAULT,
    .mat_translation_stream = first_mat_translation_stream,
    .mat_translation_from_vector_stream = first_mat_translation_from_vector_stream,
    .mat_scaling_stream = first_mat_scaling_stream,
    .mat_scaling_from_vector_stream = first_mat_scaling_from_vector_stream,
    .mat_compose_stream = first_mat_compose_stream,
    .mat_compose_sheared_stream = first_mat_compose_sheared_stream,
    .mat_affine_transformation_stream = first_mat_affine_transformation_stream,
    .mat_affine_transformation_2d_stream = first_mat_affine_transformation_2d_stream,
    .mat_transformation_stream = first_mat_transformation_stream,
    .mat_transformation_2d_stream = first_mat_transformation_2d_stream,
    .mat_reflect_stream = first_mat_reflect_stream,
    .mat_shadow_stream = first_mat_shadow_stream,
    .mat_decompose_stream = first_mat_decompose_stream,
    .mat_decompose_sheared_stream = first_mat_decompose_sheared_stream,
    .vec_add_stream = first_vec_add_stream,
    .vec_subtract_stream = first_vec_subtract_stream,
    .vec_multiply_stream = first_vec_multiply_stream,
    .vec_divide_stream = first_vec_divide_stream,
    .vec_multiply_add_stream = first_vec_multiply_add_stream,
    .vec_negative_multiply_subtract_stream = first_vec_negative_multiply_subtract_stream,
    .vec_negate_stream = first_vec_negate_stream,
    .vec_abs_stream = first_vec_abs_stream,
    .vec_min_stream = first_vec_min_stream,
    .vec_max_stream = first_vec_max_stream,
    .vec_scale_stream = first_vec_scale_stream,
    .vec_clamp_stream = first_vec_clamp_stream,
    .vec_saturate_stream = first_vec_saturate_stream,
    .vec_copysign_stream = first_vec_copysign_stream,
    .vec_sign_stream = first_vec_sign_stream,
    .vec_fract_stream = first_vec_fract_stream,
    .vec_and_int_stream = first_vec_and_int_stream,
    .vec_and_c_int_stream = first_vec_and_c_int_stream,
    .vec_or_int_stream = first_vec_or_int_stream,
    .vec_xor_int_stream = first_vec_xor_int_stream,
    .vec_nor_int_stream = first_vec_nor_int_stream,
    .vec_select_stream = first_vec_select_stream,
    .vec_lerp_stream = first_vec_lerp_stream,
    .vec_hermite_stream = first_vec_hermite_stream,
    .vec_catmull_rom_stream = first_vec_catmull_rom_stream,
    .vec_barycentric_stream = first_vec_barycentric_stream,
    .vec_step_stream = first_vec_step_stream,
    .vec_smoothstep_stream = first_vec_smoothstep_stream,
    .mat_look_to_stream = first_mat_look_to_stream,
    .mat_look_to_lh_stream = first_mat_look_to_lh_stream,
    .mat_look_to_rh_stream = first_mat_look_to_rh_stream,
    .mat_try_look_to_stream = first_mat_try_look_to_stream,
    .mat_look_at_stream = first_mat_look_at_stream,
    .mat_look_at_lh_stream = first_mat_look_at_lh_stream,
    .mat_look_at_rh_stream = first_mat_look_at_rh_stream,
    .mat_try_look_at_stream = first_mat_try_look_at_stream,
    .mat_perspective_stream = first_mat_perspective_stream,
    .mat_perspective_lh_stream = first_mat_perspective_lh_stream,
    .mat_perspective_rh_stream = first_mat_perspective_rh_stream,
    .mat_perspective_fov_stream = first_mat_perspective_fov_stream,
    .mat_perspective_fov_lh_stream = first_mat_perspective_fov_lh_stream,
    .mat_perspective_fov_rh_stream = first_mat_perspective_fov_rh_stream,
    .mat_perspective_off_center_stream = first_mat_perspective_off_center_stream,
    .mat_perspective_off_center_lh_stream = first_mat_perspective_off_center_lh_stream,
    .mat_perspective_off_center_rh_stream = first_mat_perspective_off_center_rh_stream,
    .mat_orthographic_stream = first_mat_orthographic_stream,
    .mat_orthographic_lh_stream = first_mat_orthographic_lh_stream,
    .mat_orthographic_rh_stream = first_mat_orthographic_rh_stream,
    .mat_orthographic_off_center_stream = first_mat_orthographic_off_center_stream,
    .mat_orthographic_off_center_lh_stream = first_mat_orthographic_off_center_lh_stream,
    .mat_orthographic_off_center_rh_stream = first_mat_orthographic_off_center_rh_stream,
    .vec3_project_clip_stream = first_vec3_project_clip_stream,
    .vec3_unproject_clip_stream = first_vec3_unproject_clip_stream,
    .sphere_contains_point_stream = first_sphere_contains_point_stream,
    .sphere_contains_sphere_stream = first_sphere_contains_sphere_stream,
    .box_contains_point_stream = first_box_contains_point_stream,
    .box_contains_sphere_stream = first_box_contains_sphere_stream,
    .box_contains_box_stream = first_box_contains_box_stream,
    .obox_contains_point_stream = first_obox_contains_point_stream,
    .frustum_contains_point_stream = first_frustum_contains_point_stream,
    .frustum_contains_sphere_stream = first_frustum_contains_sphere_stream,
    .frustum_contains_box_stream = first_frustum_contains_box_stream,
    .frustum_contains_obox_stream = first_frustum_contains_obox_stream,
    .sphere_intersects_triangle_stream = first_sphere_intersects_triangle_stream,
    .sphere_intersects_sphere_stream = first_sphere_intersects_sphere_stream,
    .sphere_intersects_box_stream = first_sphere_intersects_box_stream,
    .sphere_intersects_obox_stream = first_sphere_intersects_obox_stream,
    .box_intersects_triangle_stream = first_box_intersects_triangle_stream,
    .box_intersects_sphere_stream = first_box_intersects_sphere_stream,
    .box_intersects_box_stream = first_box_intersects_box_stream,
    .box_intersects_obox_stream = first_box_intersects_obox_stream,
    .obox_intersects_sphere_stream = first_obox_intersects_sphere_stream,
    .obox_intersects_box_stream = first_obox_intersects_box_stream,
    .obox_intersects_obox_stream = first_obox_intersects_obox_stream,
    .frustum_intersects_sphere_stream = first_frustum_intersects_sphere_stream,
    .frustum_intersects_box_stream = first_frustum_intersects_box_stream,
    .frustum_intersects_obox_stream = first_frustum_intersects_obox_stream,
    .sphere_transform_stream = first_sphere_transform_stream,
    .box_transform_stream = first_box_transform_stream,
    .obox_transform_stream = first_obox_transform_stream,
    .sphere_transform_srt_stream = first_sphere_transform_srt_stream,
    .box_transform_srt_stream = first_box_transform_srt_stream,
    .obox_transform_srt_stream = first_obox_transform_srt_stream,
    .sphere_transform_each_stream = first_sphere_transform_each_stream,
    .box_transform_each_stream = first_box_transform_each_stream,
    .color_equal_stream = first_color_equal_stream,
    .color_not_equal_stream = first_color_not_equal_stream,
    .color_greater_stream = first_color_greater_stream,
    .color_greater_or_equal_stream = first_color_greater_or_equal_stream,
    .color_less_stream = first_color_less_stream,
    .color_less_or_equal_stream = first_color_less_or_equal_stream,
    .color_is_nan_stream = first_color_is_nan_stream,
    .color_is_infinite_stream = first_color_is_infinite_stream,
    .color_negative_stream = first_color_negative_stream,
    .color_modulate_stream = first_color_modulate_stream,
    .color_adjust_saturation_stream = first_color_adjust_saturation_stream,
    .color_adjust_contrast_stream = first_color_adjust_contrast_stream,
    .color_rgb_to_hsl_stream = first_color_rgb_to_hsl_stream,
    .color_hsl_to_rgb_stream = first_color_hsl_to_rgb_stream,
    .color_rgb_to_hsv_stream = first_color_rgb_to_hsv_stream,
    .color_hsv_to_rgb_stream = first_color_hsv_to_rgb_stream,
    .color_rgb_to_yuv_stream = first_color_rgb_to_yuv_stream,
    .color_yuv_to_rgb_stream = first_color_yuv_to_rgb_stream,
    .color_rgb_to_yuv_hd_stream = first_color_rgb_to_yuv_hd_stream,
    .color_yuv_to_rgb_hd_stream = first_color_yuv_to_rgb_hd_stream,
    .color_rgb_to_yuv_uhd_stream = first_color_rgb_to_yuv_uhd_stream,
    .color_yuv_to_rgb_uhd_stream = first_color_yuv_to_rgb_uhd_stream,
    .color_rgb_to_srgb_stream = first_color_rgb_to_srgb_stream,
    .color_srgb_to_rgb_stream = first_color_srgb_to_rgb_stream,
    .color_rgb_to_xyz_stream = first_color_rgb_to_xyz_stream,
    .color_xyz_to_rgb_stream = first_color_xyz_to_rgb_stream,
    .color_srgb_to_xyz_stream = first_color_srgb_to_xyz_stream,
    .color_xyz_to_srgb_stream = first_color_xyz_to_srgb_stream,
    .vec_equal_stream = first_vec_equal_stream,
    .vec_equal_int_stream = first_vec_equal_int_stream,
    .vec_not_equal_stream = first_vec_not_equal_stream,
    .vec_not_equal_int_stream = first_vec_not_equal_int_stream,
    .vec_greater_stream = first_vec_greater_stream,
    .vec_greater_or_equal_stream = first_vec_greater_or_equal_stream,
    .vec_less_stream = first_vec_less_stream,
    .vec_less_or_equal_stream = first_vec_less_or_equal_stream,
    .vec_in_bounds_stream = first_vec_in_bounds_stream,
    .vec_near_equal_stream = first_vec_near_equal_stream,
    .vec_is_nan_stream = first_vec_is_nan_stream,
    .vec_is_infinite_stream = first_vec_is_infinite_stream,
    .vec2_equal_stream = first_vec2_equal_stream,
    .vec2_equal_int_stream = first_vec2_equal_int_stream,
    .vec2_not_equal_stream = first_vec2_not_equal_stream,
    .vec2_not_equal_int_stream = first_vec2_not_equal_int_stream,
    .vec2_greater_stream = first_vec2_greater_stream,
    .vec2_greater_or_equal_stream = first_vec2_greater_or_equal_stream,
    .vec2_less_stream = first_vec2_less_stream,
    .vec2_less_or_equal_stream = first_vec2_less_or_equal_stream,
    .vec2_in_bounds_stream = first_vec2_in_bounds_stream,
    .vec2_near_equal_stream = first_vec2_near_equal_stream,
    .vec2_is_nan_stream = first_vec2_is_nan_stream,
    .vec2_is_infinite_stream = first_vec2_is_infinite_stream,
    .vec3_equal_stream = first_vec3_equal_stream,
    .vec3_equal_int_stream = first_vec3_equal_int_stream,
    .vec3_not_equal_stream = first_vec3_not_equal_stream,
    .vec3_not_equal_int_stream = first_vec3_not_equal_int_stream,
    .vec3_greater_stream = first_vec3_greater_stream,
    .vec3_greater_or_equal_stream = first_vec3_greater_or_equal_stream,
    .vec3_less_stream = first_vec3_less_stream,
    .vec3_less_or_equal_stream = first_vec3_less_or_equal_stream,
    .vec3_in_bounds_stream = first_vec3_in_bounds_stream,
    .vec3_near_equal_stream = first_vec3_near_equal_stream,
    .vec3_is_nan_stream = first_vec3_is_nan_stream,
    .vec3_is_infinite_stream = first_vec3_is_infinite_stream,
    .vec4_equal_stream = first_vec4_equal_stream,
    .vec4_equal_int_stream = first_vec4_equal_int_stream,
    .vec4_not_equal_stream = first_vec4_not_equal_stream,
    .vec4_not_equal_int_stream = first_vec4_not_equal_int_stream,
    .vec4_greater_stream = first_vec4_greater_stream,
    .vec4_greater_or_equal_stream = first_vec4_greater_or_equal_stream,
    .vec4_less_stream = first_vec4_less_stream,
    .vec4_less_or_equal_stream = first_vec4_less_or_equal_stream,
    .vec4_in_bounds_stream = first_vec4_in_bounds_stream,
    .vec4_near_equal_stream = first_vec4_near_equal_stream,
    .vec4_is_nan_stream = first_vec4_is_nan_stream,
    .vec4_is_infinite_stream = first_vec4_is_infinite_stream,
    .convert_vector_int_to_float_stream = first_convert_vector_int_to_float_stream,
    .convert_vector_float_to_int_stream = first_convert_vector_float_to_int_stream,
    .convert_vector_uint_to_float_stream = first_convert_vector_uint_to_float_stream,
    .convert_vector_float_to_uint_stream = first_convert_vector_float_to_uint_stream,
    .convert_to_radians_stream = first_convert_to_radians_stream,
    .convert_to_degrees_stream = first_convert_to_degrees_stream,
    .load_sint2_stream = first_load_sint2_stream,
    .load_sint3_stream = first_load_sint3_stream,
    .load_sint4_stream = first_load_sint4_stream,
    .load_uint2_stream = first_load_uint2_stream,
    .load_uint3_stream = first_load_uint3_stream,
    .load_uint4_stream = first_load_uint4_stream,
    .store_sint2_stream = first_store_sint2_stream,
    .store_sint3_stream = first_store_sint3_stream,
    .store_sint4_stream = first_store_sint4_stream,
    .store_uint2_stream = first_store_uint2_stream,
    .store_uint3_stream = first_store_uint3_stream,
    .store_uint4_stream = first_store_uint4_stream,
    .vec2_reflect_stream = first_vec2_reflect_stream,
    .vec2_refract_stream = first_vec2_refract_stream,
    .vec3_reflect_stream = first_vec3_reflect_stream,
    .vec3_refract_stream = first_vec3_refract_stream,
    .vec4_reflect_stream = first_vec4_reflect_stream,
    .vec4_refract_stream = first_vec4_refract_stream,
    .fresnel_term_stream = first_fresnel_term_stream,
    .vec3_components_from_normal_stream = first_vec3_components_from_normal_stream,
    .vec2_orthogonal_stream = first_vec2_orthogonal_stream,
    .vec3_orthogonal_stream = first_vec3_orthogonal_stream,
    .vec4_orthogonal_stream = first_vec4_orthogonal_stream,
    .vec2_angle_between_vectors_stream = first_vec2_angle_between_vectors_stream,
    .vec2_angle_between_normals_stream = first_vec2_angle_between_normals_stream,
    .vec2_angle_between_normals_est_stream = first_vec2_angle_between_normals_est_stream,
    .vec3_angle_between_vectors_stream = first_vec3_angle_between_vectors_stream,
    .vec3_angle_between_normals_stream = first_vec3_angle_between_normals_stream,
    .vec3_angle_between_normals_est_stream = first_vec3_angle_between_normals_est_stream,
    .vec4_angle_between_vectors_stream = first_vec4_angle_between_vectors_stream,
    .vec4_angle_between_normals_stream = first_vec4_angle_between_normals_stream,
    .vec4_angle_between_normals_est_stream = first_vec4_angle_between_normals_est_stream,
    .vec2_line_point_distance_stream = first_vec2_line_point_distance_stream,
    .vec3_line_point_distance_stream = first_vec3_line_point_distance_stream,
    .vec2_intersect_line_stream = first_vec2_intersect_line_stream,
    .dual_quat_compose_stream = first_dual_quat_compose_stream,
    .dual_quat_translation_stream = first_dual_quat_translation_stream,
    .dual_quat_from_matrix_stream = first_dual_quat_from_matrix_stream,
    .mat_from_dual_quat_stream = first_mat_from_dual_quat_stream,
    .dual_quat_multiply_stream = first_dual_quat_multiply_stream,
    .dual_quat_conjugate_stream = first_dual_quat_conjugate_stream,
    .dual_quat_normalize_stream = first_dual_quat_normalize_stream,
    .dual_quat_blend_stream = first_dual_quat_blend_stream,
    .dual_quat_transform_point_stream = first_dual_quat_transform_point_stream,
    .vec_round_stream = first_vec_round_stream,
    .vec_truncate_stream = first_vec_truncate_stream,
    .vec_floor_stream = first_vec_floor_stream,
    .vec_ceiling_stream = first_vec_ceiling_stream,
    .vec_mod_stream = first_vec_mod_stream,
    .vec_mod_angles_stream = first_vec_mod_angles_stream,
    .vec_add_angles_stream = first_vec_add_angles_stream,
    .vec_subtract_angles_stream = first_vec_subtract_angles_stream,
    .vec_sin_stream = first_vec_sin_stream,
    .vec_cos_stream = first_vec_cos_stream,
    .vec_sincos_stream = first_vec_sincos_stream,
    .vec_tan_stream = first_vec_tan_stream,
    .vec_sin_est_stream = first_vec_sin_est_stream,
    .vec_cos_est_stream = first_vec_cos_est_stream,
    .vec_sincos_est_stream = first_vec_sincos_est_stream,
    .vec_tan_est_stream = first_vec_tan_est_stream,
    .vec_asin_stream = first_vec_asin_stream,
    .vec_acos_stream = first_vec_acos_stream,
    .vec_atan_stream = first_vec_atan_stream,
    .vec_atan2_stream = first_vec_atan2_stream,
    .vec_asin_est_stream = first_vec_asin_est_stream,
    .vec_acos_est_stream = first_vec_acos_est_stream,
    .vec_atan_est_stream = first_vec_atan_est_stream,
    .vec_atan2_est_stream = first_vec_atan2_est_stream,
    .vec_exp2_stream = first_vec_exp2_stream,
    .vec_exp_e_stream = first_vec_exp_e_stream,
    .vec_exp10_stream = first_vec_exp10_stream,
    .vec_sinh_stream = first_vec_sinh_stream,
    .vec_cosh_stream = first_vec_cosh_stream,
    .vec_tanh_stream = first_vec_tanh_stream,
    .vec_log2_stream = first_vec_log2_stream,
    .vec_log_e_stream = first_vec_log_e_stream,
    .vec_log10_stream = first_vec_log10_stream,
    .vec_pow_stream = first_vec_pow_stream,
    .vec_sqrt_stream = first_vec_sqrt_stream,
    .vec_reciprocal_stream = first_vec_reciprocal_stream,
    .vec_reciprocal_sqrt_stream = first_vec_reciprocal_sqrt_stream,
    .vec_sqrt_est_stream = first_vec_sqrt_est_stream,
    .vec_reciprocal_est_stream = first_vec_reciprocal_est_stream,
    .vec_reciprocal_sqrt_est_stream = first_vec_reciprocal_sqrt_est_stream,
    .sphere_cull_stream = first_sphere_cull_stream,
    .box_cull_stream = first_box_cull_stream,
    .mat_cull_planes_stream = first_mat_cull_planes_stream,
    .sphere_cull_indices_stream = first_sphere_cull_indices_stream,
    .box_cull_indices_stream = first_box_cull_indices_stream,
    .vec3_bounds_stream = first_vec3_bounds_stream,
    .local_to_world_stream = first_local_to_world_stream,
    .local_to_world_3x4_stream = first_local_to_world_3x4_stream,
    .skin_linear_stream = first_skin_linear_stream,
    .skin_linear_3x4_stream = first_skin_linear_3x4_stream,
    .skin_dual_quat_stream = first_skin_dual_quat_stream,
    .sphere_nearest_hit_stream = first_sphere_nearest_hit_stream,
    .box_nearest_hit_stream = first_box_nearest_hit_stream,
    .triangle_nearest_hit_stream = first_triangle_nearest_hit_stream,
    .vec_sum_stream = first_vec_sum_stream,
    .vec2_dot_stream = first_vec2_dot_stream,
    .vec3_dot_stream = first_vec3_dot_stream,
    .vec4_dot_stream = first_vec4_dot_stream,
    .vec2_cross_stream = first_vec2_cross_stream,
    .vec3_cross_stream = first_vec3_cross_stream,
    .vec4_cross_stream = first_vec4_cross_stream,
    .vec2_length_sq_stream = first_vec2_length_sq_stream,
    .vec2_length_stream = first_vec2_length_stream,
    .vec2_length_est_stream = first_vec2_length_est_stream,
    .vec2_reciprocal_length_stream = first_vec2_reciprocal_length_stream,
    .vec2_reciprocal_length_est_stream = first_vec2_reciprocal_length_est_stream,
    .vec2_normalize_stream = first_vec2_normalize_stream,
    .vec2_normalize_est_stream = first_vec2_normalize_est_stream,
    .vec2_try_normalize_stream = first_vec2_try_normalize_stream,
    .vec2_clamp_length_stream = first_vec2_clamp_length_stream,
    .vec3_length_sq_stream = first_vec3_length_sq_stream,
    .vec3_length_stream = first_vec3_length_stream,
    .vec3_length_est_stream = first_vec3_length_est_stream,
    .vec3_reciprocal_length_stream = first_vec3_reciprocal_length_stream,
    .vec3_reciprocal_length_est_stream = first_vec3_reciprocal_length_est_stream,
    .vec3_normalize_stream = first_vec3_normalize_stream,
    .vec3_normalize_est_stream = first_vec3_normalize_est_stream,
    .vec3_try_normalize_stream = first_vec3_try_normalize_stream,
    .vec3_clamp_length_stream = first_vec3_clamp_length_stream,
    .vec4_length_sq_stream = first_vec4_length_sq_stream,
    .vec4_length_stream = first_vec4_length_stream,
    .vec4_length_est_stream = first_vec4_length_est_stream,
    .vec4_reciprocal_length_stream = first_vec4_reciprocal_length_stream,
    .vec4_reciprocal_length_est_stream = first_vec4_reciprocal_length_est_stream,
    .vec4_normalize_stream = first_vec4_normalize_stream,
    .vec4_normalize_est_stream = first_vec4_normalize_est_stream,
    .vec4_try_normalize_stream = first_vec4_try_normalize_stream,
    .vec4_clamp_length_stream = first_vec4_clamp_length_stream,
    .mat_multiply_stream = first_mat_multiply_stream,
    .mat_transpose_stream = first_mat_transpose_stream,
    .mat_inverse_stream = first_mat_inverse_stream,
    .mat_determinant_stream = first_mat_determinant_stream,
    .mat_is_nan_stream = first_mat_is_nan_stream,
    .mat_is_infinite_stream = first_mat_is_infinite_stream,
    .mat_is_identity_stream = first_mat_is_identity_stream,
    .mat_multiply_transpose_stream = first_mat_multiply_transpose_stream,
    .mat_vector_tensor_product_stream = first_mat_vector_tensor_product_stream,
    .mat_try_inverse_stream = first_mat_try_inverse_stream,
    .mat_inverse_affine_stream = first_mat_inverse_affine_stream,
    .mat_inverse_rigid_stream = first_mat_inverse_rigid_stream,
    .mat_normal_matrix_stream = first_mat_normal_matrix_stream,
    .convert_float_to_half_stream = first_convert_float_to_half_stream,
    .convert_half_to_float_stream = first_convert_half_to_float_stream,
    .load_byte2_stream = first_load_byte2_stream,
    .store_byte2_stream = first_store_byte2_stream,
    .load_byten2_stream = first_load_byten2_stream,
    .store_byten2_stream = first_store_byten2_stream,
    .load_ubyte2_stream = first_load_ubyte2_stream,
    .store_ubyte2_stream = first_store_ubyte2_stream,
    .load_ubyten2_stream = first_load_ubyten2_stream,
    .store_ubyten2_stream = first_store_ubyten2_stream,
    .load_byte4_stream = first_load_byte4_stream,
    .store_byte4_stream = first_store_byte4_stream,
    .load_byten4_stream = first_load_byten4_stream,
    .store_byten4_stream = first_store_byten4_stream,
    .load_ubyte4_stream = first_load_ubyte4_stream,
    .store_ubyte4_stream = first_store_ubyte4_stream,
    .load_ubyten4_stream = first_load_ubyten4_stream,
    .store_ubyten4_stream = first_store_ubyten4_stream,
    .load_short2_stream = first_load_short2_stream,
    .store_short2_stream = first_store_short2_stream,
    .load_shortn2_stream = first_load_shortn2_stream,
    .store_shortn2_stream = first_store_shortn2_stream,
    .load_ushort2_stream = first_load_ushort2_stream,
    .store_ushort2_stream = first_store_ushort2_stream,
    .load_ushortn2_stream = first_load_ushortn2_stream,
    .store_ushortn2_stream = first_store_ushortn2_stream,
    .load_short4_stream = first_load_short4_stream,
    .store_short4_stream = first_store_short4_stream,
    .load_shortn4_stream = first_load_shortn4_stream,
    .store_shortn4_stream = first_store_shortn4_stream,
    .load_ushort4_stream = first_load_ushort4_stream,
    .store_ushort4_stream = first_store_ushort4_stream,
    .load_ushortn4_stream = first_load_ushortn4_stream,
    .store_ushortn4_stream = first_store_ushortn4_stream,
    .load_color_stream = first_load_color_stream,
    .store_color_stream = first_store_color_stream,
    .load_u565_stream = first_load_u565_stream,
    .store_u565_stream = first_store_u565_stream,
    .load_u555_stream = first_load_u555_stream,
    .store_u555_stream = first_store_u555_stream,
    .load_unibble4_stream = first_load_unibble4_stream,
    .store_unibble4_stream = first_store_unibble4_stream,
    .load_dec4_stream = first_load_dec4_stream,
    .store_dec4_stream = first_store_dec4_stream,
    .load_xdec4_stream = first_load_xdec4_stream,
    .store_xdec4_stream = first_store_xdec4_stream,
    .load_udec4_stream = first_load_udec4_stream,
    .store_udec4_stream = first_store_udec4_stream,
    .load_decn4_stream = first_load_decn4_stream,
    .store_decn4_stream = first_store_decn4_stream,
    .load_xdecn4_stream = first_load_xdecn4_stream,
    .store_xdecn4_stream = first_store_xdecn4_stream,
    .load_udecn4_stream = first_load_udecn4_stream,
    .store_udecn4_stream = first_store_udecn4_stream,
    .load_udecn4_xr_stream = first_load_udecn4_xr_stream,
    .store_udecn4_xr_stream = first_store_udecn4_xr_stream,
    .load_half2_stream = first_load_half2_stream,
    .store_half2_stream = first_store_half2_stream,
    .load_half4_stream = first_load_half4_stream,
    .store_half4_stream = first_store_half4_stream,
    .load_float3pk_stream = first_load_float3pk_stream,
    .store_float3pk_stream = first_store_float3pk_stream,
    .load_float3se_stream = first_load_float3se_stream,
    .store_float3se_stream = first_store_float3se_stream,
    .load_shortn2_oct_stream = first_load_shortn2_oct_stream,
    .store_shortn2_oct_stream = first_store_shortn2_oct_stream,
    .load_byten2_oct_stream = first_load_byten2_oct_stream,
    .store_byten2_oct_stream = first_store_byten2_oct_stream,
    .convert_srgb8_to_float_stream = first_convert_srgb8_to_float_stream,
    .convert_float_to_srgb8_stream = first_convert_float_to_srgb8_stream,
    .load_ubyten4_srgb_stream = first_load_ubyten4_srgb_stream,
    .store_ubyten4_srgb_stream = first_store_ubyten4_srgb_stream,
    .plane_dot_stream = first_plane_dot_stream,
    .plane_dot_coord_stream = first_plane_dot_coord_stream,
    .plane_dot_normal_stream = first_plane_dot_normal_stream,
    .plane_normalize_stream = first_plane_normalize_stream,
    .plane_normalize_est_stream = first_plane_normalize_est_stream,
    .plane_try_normalize_stream = first_plane_try_normalize_stream,
    .plane_equal_stream = first_plane_equal_stream,
    .plane_not_equal_stream = first_plane_not_equal_stream,
    .plane_near_equal_stream = first_plane_near_equal_stream,
    .plane_is_nan_stream = first_plane_is_nan_stream,
    .plane_is_infinite_stream = first_plane_is_infinite_stream,
    .plane_from_point_normal_stream = first_plane_from_point_normal_stream,
    .plane_from_points_stream = first_plane_from_points_stream,
    .plane_intersect_line_stream = first_plane_intersect_line_stream,
    .plane_intersect_plane_stream = first_plane_intersect_plane_stream,
    .quat_slerp_stream = first_quat_slerp_stream,
    .quat_equal_stream = first_quat_equal_stream,
    .quat_not_equal_stream = first_quat_not_equal_stream,
    .quat_is_nan_stream = first_quat_is_nan_stream,
    .quat_is_infinite_stream = first_quat_is_infinite_stream,
    .quat_is_identity_stream = first_quat_is_identity_stream,
    .quat_dot_stream = first_quat_dot_stream,
    .quat_length_sq_stream = first_quat_length_sq_stream,
    .quat_length_stream = first_quat_length_stream,
    .quat_reciprocal_length_stream = first_quat_reciprocal_length_stream,
    .quat_normalize_stream = first_quat_normalize_stream,
    .quat_normalize_est_stream = first_quat_normalize_est_stream,
    .quat_try_normalize_stream = first_quat_try_normalize_stream,
    .quat_multiply_stream = first_quat_multiply_stream,
    .quat_conjugate_stream = first_quat_conjugate_stream,
    .quat_inverse_stream = first_quat_inverse_stream,
    .quat_ln_stream = first_quat_ln_stream,
    .quat_exp_stream = first_quat_exp_stream,
    .quat_nlerp_stream = first_quat_nlerp_stream,
    .quat_angle_between_stream = first_quat_angle_between_stream,
    .quat_rotate_towards_stream = first_quat_rotate_towards_stream,
    .quat_squad_stream = first_quat_squad_stream,
    .quat_squad_setup_stream = first_quat_squad_setup_stream,
    .quat_barycentric_stream = first_quat_barycentric_stream,
    .mat_rotation_quaternion_stream = first_mat_rotation_quaternion_stream,
    .quat_rotation_matrix_stream = first_quat_rotation_matrix_stream,
    .mat_rotation_x_stream = first_mat_rotation_x_stream,
    .mat_rotation_y_stream = first_mat_rotation_y_stream,
    .mat_rotation_z_stream = first_mat_rotation_z_stream,
    .mat_rotation_roll_pitch_yaw_stream = first_mat_rotation_roll_pitch_yaw_stream,
    .mat_rotation_roll_pitch_yaw_from_vector_stream = first_mat_rotation_roll_pitch_yaw_from_vector_stream,
    .mat_rotation_normal_stream = first_mat_rotation_normal_stream,
    .mat_rotation_axis_stream = first_mat_rotation_axis_stream,
    .mat_to_roll_pitch_yaw_stream = first_mat_to_roll_pitch_yaw_stream,
    .quat_rotation_roll_pitch_yaw_stream = first_quat_rotation_roll_pitch_yaw_stream,
    .quat_rotation_roll_pitch_yaw_from_vector_stream = first_quat_rotation_roll_pitch_yaw_from_vector_stream,
    .quat_rotation_normal_stream = first_quat_rotation_normal_stream,
    .quat_rotation_axis_stream = first_quat_rotation_axis_stream,
    .quat_rotation_from_to_stream = first_quat_rotation_from_to_stream,
    .quat_look_rotation_stream = first_quat_look_rotation_stream,
    .quat_to_axis_angle_stream = first_quat_to_axis_angle_stream,
    .quat_to_roll_pitch_yaw_stream = first_quat_to_roll_pitch_yaw_stream,
    .vec2_transform_stream = first_vec2_transform_stream,
    .vec2_transform_coord_stream = first_vec2_transform_coord_stream,
    .vec2_transform_normal_stream = first_vec2_transform_normal_stream,
    .vec3_transform_stream = first_vec3_transform_stream,
    .vec3_transform_coord_stream = first_vec3_transform_coord_stream,
    .vec3_transform_normal_stream = first_vec3_transform_normal_stream,
    .vec4_transform_stream = first_vec4_transform_stream,
    .plane_transform_stream = first_plane_transform_stream,
    .vec3_rotate_stream = first_vec3_rotate_stream,
    .vec3_inverse_rotate_stream = first_vec3_inverse_rotate_stream,
    .vec3_project_stream = first_vec3_project_stream,
    .vec3_unproject_stream = first_vec3_unproject_stream,
};
