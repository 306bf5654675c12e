/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#include "path.h"

#include <vecmath/generated/table.h>

vm_vec VM_CALL VM_PLAIN(vm_vec_add)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_add_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_subtract)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_subtract_stream)(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_multiply)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_multiply_stream)(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_divide)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_divide_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_multiply_add)(vm_vec a, vm_vec b, vm_vec c);
vm_status VM_FUSING(vm_vec_multiply_add_stream)(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, const float *c, size_t c_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_negative_multiply_subtract)(vm_vec a, vm_vec b, vm_vec c);
vm_status VM_FUSING(vm_vec_negative_multiply_subtract_stream)(float *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, const float *c, size_t c_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_negate)(vm_vec v);
vm_status VM_PLAIN(vm_vec_negate_stream)(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_abs)(vm_vec v);
vm_status VM_PLAIN(vm_vec_abs_stream)(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_min)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_min_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_max)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_max_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
    size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_scale)(vm_vec v, float s);
vm_status VM_PLAIN(vm_vec_scale_stream)(float *out, size_t out_stride, const float *v, size_t v_stride, const float *s,
    size_t s_stride, size_t count);
bool VM_CALL VM_FUSING(vm_sphere_cull)(const vm_sphere *sphere, const vm_float4 *planes, size_t plane_count);
vm_status VM_FUSING(vm_sphere_cull_stream)(uint8_t *visible, size_t visible_stride, const vm_sphere *spheres,
    size_t spheres_stride, size_t count, const vm_float4 *planes, size_t plane_count);
vm_vec VM_CALL VM_PLAIN(vm_vec_equal)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_equal_stream)(uint32_t *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_in_bounds)(vm_vec v, vm_vec bounds);
vm_status VM_PLAIN(vm_vec_in_bounds_stream)(uint32_t *out, size_t out_stride, const float *v, size_t v_stride,
    const float *bounds, size_t bounds_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_equal)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_equal_stream)(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_in_bounds)(vm_vec v, vm_vec bounds);
vm_status VM_PLAIN(vm_vec3_in_bounds_stream)(uint8_t *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const vm_float3 *bounds, size_t bounds_stride, size_t count);
uint32_t VM_CALL VM_PLAIN(vm_vec3_equal_r)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec3_in_bounds_r)(vm_vec v, vm_vec bounds);
vm_vec VM_CALL VM_PLAIN(vm_vec_sin)(vm_vec v);
vm_status VM_PLAIN(vm_vec_sin_stream)(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count);
void VM_CALL VM_PLAIN(vm_vec_sincos)(vm_vec *sine, vm_vec *cosine, vm_vec v);
vm_status VM_PLAIN(vm_vec_sincos_stream)(float *sine, size_t sine_stride, float *cosine, size_t cosine_stride,
    const float *x, size_t x_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec3_dot)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_dot_stream)(float *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec4_dot)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_dot_stream)(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec3_cross)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_cross_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
    const vm_float3 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec3_length)(vm_vec v);
vm_status VM_PLAIN(vm_vec3_length_stream)(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec3_normalize)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec3_normalize_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec3_normalize_est)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec3_normalize_est_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_multiply)(const vm_mat *a, const vm_mat *b);
vm_status VM_FUSING(vm_mat_multiply_stream)(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *a, size_t a_stride,
    const vm_float4x4 *b, size_t b_stride, size_t count);
vm_mat VM_CALL VM_PLAIN(vm_mat_transpose)(const vm_mat *m);
vm_status VM_PLAIN(vm_mat_transpose_stream)(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_inverse)(vm_vec *determinant, const vm_mat *m);
vm_status VM_FUSING(vm_mat_inverse_stream)(vm_float4x4 *out, size_t out_stride, float *determinant,
    size_t determinant_stride, const vm_float4x4 *m, size_t m_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_mat_determinant)(const vm_mat *m);
vm_status VM_FUSING(vm_mat_determinant_stream)(float *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
    size_t count);
vm_half VM_CALL VM_PLAIN(vm_convert_float_to_half)(float x);
vm_status VM_PLAIN(vm_convert_float_to_half_stream)(vm_half *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
float VM_CALL VM_PLAIN(vm_convert_half_to_float)(vm_half x);
vm_status VM_PLAIN(vm_convert_half_to_float_stream)(float *out, size_t out_stride, const vm_half *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_slerp)(vm_vec a, vm_vec b, float t);
vm_status VM_FUSING(vm_quat_slerp_stream)(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
    const vm_float4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_transform)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec2_transform_stream)(vm_float4 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
    size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec2_transform_coord)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec2_transform_coord_stream)(vm_float2 *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec2_transform_normal)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec2_transform_normal_stream)(vm_float2 *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec3_transform)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec3_transform_stream)(vm_float4 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec3_transform_coord)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec3_transform_coord_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec3_transform_normal)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec3_transform_normal_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec4_transform)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec4_transform_stream)(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
    size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_plane_transform)(vm_vec plane, const vm_mat *m);
vm_status VM_FUSING(vm_plane_transform_stream)(vm_float4 *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec3_rotate)(vm_vec v, vm_vec q);
vm_status VM_FUSING(vm_vec3_rotate_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    const vm_float4 *q, size_t q_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_project)(vm_vec v, float x, float y, float width, float height, float min_z,
    float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world);
vm_status VM_FUSING(vm_vec3_project_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection,
    const vm_mat *view, const vm_mat *world);
vm_vec VM_CALL VM_FUSING(vm_vec3_unproject)(vm_vec v, float x, float y, float width, float height, float min_z,
    float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world);
vm_status VM_FUSING(vm_vec3_unproject_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
    size_t count, float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection,
    const vm_mat *view, const vm_mat *world);

const vm_table VM_PATH_NAME(vm_table) = {
    VM_PATH_ISA,
    VM_PATH_MODE,
    VM_PLAIN(vm_vec_add),
    VM_PLAIN(vm_vec_add_stream),
    VM_PLAIN(vm_vec_subtract),
    VM_PLAIN(vm_vec_subtract_stream),
    VM_PLAIN(vm_vec_multiply),
    VM_PLAIN(vm_vec_multiply_stream),
    VM_PLAIN(vm_vec_divide),
    VM_PLAIN(vm_vec_divide_stream),
    VM_FUSING(vm_vec_multiply_add),
    VM_FUSING(vm_vec_multiply_add_stream),
    VM_FUSING(vm_vec_negative_multiply_subtract),
    VM_FUSING(vm_vec_negative_multiply_subtract_stream),
    VM_PLAIN(vm_vec_negate),
    VM_PLAIN(vm_vec_negate_stream),
    VM_PLAIN(vm_vec_abs),
    VM_PLAIN(vm_vec_abs_stream),
    VM_PLAIN(vm_vec_min),
    VM_PLAIN(vm_vec_min_stream),
    VM_PLAIN(vm_vec_max),
    VM_PLAIN(vm_vec_max_stream),
    VM_PLAIN(vm_vec_scale),
    VM_PLAIN(vm_vec_scale_stream),
    VM_FUSING(vm_sphere_cull),
    VM_FUSING(vm_sphere_cull_stream),
    VM_PLAIN(vm_vec_equal),
    VM_PLAIN(vm_vec_equal_stream),
    VM_PLAIN(vm_vec_in_bounds),
    VM_PLAIN(vm_vec_in_bounds_stream),
    VM_PLAIN(vm_vec3_equal),
    VM_PLAIN(vm_vec3_equal_stream),
    VM_PLAIN(vm_vec3_in_bounds),
    VM_PLAIN(vm_vec3_in_bounds_stream),
    VM_PLAIN(vm_vec3_equal_r),
    VM_PLAIN(vm_vec3_in_bounds_r),
    VM_PLAIN(vm_vec_sin),
    VM_PLAIN(vm_vec_sin_stream),
    VM_PLAIN(vm_vec_sincos),
    VM_PLAIN(vm_vec_sincos_stream),
    VM_PLAIN(vm_vec3_dot),
    VM_PLAIN(vm_vec3_dot_stream),
    VM_PLAIN(vm_vec4_dot),
    VM_PLAIN(vm_vec4_dot_stream),
    VM_PLAIN(vm_vec3_cross),
    VM_PLAIN(vm_vec3_cross_stream),
    VM_PLAIN(vm_vec3_length),
    VM_PLAIN(vm_vec3_length_stream),
    VM_ESTIMATING(vm_vec3_normalize),
    VM_ESTIMATING(vm_vec3_normalize_stream),
    VM_ESTIMATING(vm_vec3_normalize_est),
    VM_ESTIMATING(vm_vec3_normalize_est_stream),
    VM_FUSING(vm_mat_multiply),
    VM_FUSING(vm_mat_multiply_stream),
    VM_PLAIN(vm_mat_transpose),
    VM_PLAIN(vm_mat_transpose_stream),
    VM_FUSING(vm_mat_inverse),
    VM_FUSING(vm_mat_inverse_stream),
    VM_FUSING(vm_mat_determinant),
    VM_FUSING(vm_mat_determinant_stream),
    VM_PLAIN(vm_convert_float_to_half),
    VM_PLAIN(vm_convert_float_to_half_stream),
    VM_PLAIN(vm_convert_half_to_float),
    VM_PLAIN(vm_convert_half_to_float_stream),
    VM_FUSING(vm_quat_slerp),
    VM_FUSING(vm_quat_slerp_stream),
    VM_FUSING(vm_vec2_transform),
    VM_FUSING(vm_vec2_transform_stream),
    VM_FUSING(vm_vec2_transform_coord),
    VM_FUSING(vm_vec2_transform_coord_stream),
    VM_FUSING(vm_vec2_transform_normal),
    VM_FUSING(vm_vec2_transform_normal_stream),
    VM_FUSING(vm_vec3_transform),
    VM_FUSING(vm_vec3_transform_stream),
    VM_FUSING(vm_vec3_transform_coord),
    VM_FUSING(vm_vec3_transform_coord_stream),
    VM_FUSING(vm_vec3_transform_normal),
    VM_FUSING(vm_vec3_transform_normal_stream),
    VM_FUSING(vm_vec4_transform),
    VM_FUSING(vm_vec4_transform_stream),
    VM_FUSING(vm_plane_transform),
    VM_FUSING(vm_plane_transform_stream),
    VM_FUSING(vm_vec3_rotate),
    VM_FUSING(vm_vec3_rotate_stream),
    VM_FUSING(vm_vec3_project),
    VM_FUSING(vm_vec3_project_stream),
    VM_FUSING(vm_vec3_unproject),
    VM_FUSING(vm_vec3_unproject_stream),
};
