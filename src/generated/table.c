/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#include "path.h"

#include <vecmath/generated/table.h>

vm_mat VM_CALL VM_PLAIN(vm_mat_translation, VM_PATH)(float x, float y, float z);
vm_status VM_PLAIN(vm_mat_translation_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride, const float *x,
    size_t x_stride, const float *y, size_t y_stride, const float *z, size_t z_stride, size_t count);
vm_mat VM_CALL VM_PLAIN(vm_mat_translation_from_vector, VM_PATH)(vm_vec offset);
vm_status VM_PLAIN(vm_mat_translation_from_vector_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count);
vm_mat VM_CALL VM_PLAIN(vm_mat_scaling, VM_PATH)(float x, float y, float z);
vm_status VM_PLAIN(vm_mat_scaling_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride, const float *x,
    size_t x_stride, const float *y, size_t y_stride, const float *z, size_t z_stride, size_t count);
vm_mat VM_CALL VM_PLAIN(vm_mat_scaling_from_vector, VM_PATH)(vm_vec scale);
vm_status VM_PLAIN(vm_mat_scaling_from_vector_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *scale, size_t scale_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_compose, VM_PATH)(vm_vec translation, vm_vec rotation, vm_vec scale);
vm_status VM_FUSING(vm_mat_compose_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *translation, size_t translation_stride, const vm_float4 *rotation, size_t rotation_stride,
    const vm_float3 *scale, size_t scale_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_compose_sheared, VM_PATH)(vm_vec translation, vm_vec rotation, vm_vec scale,
    vm_vec shear);
vm_status VM_FUSING(vm_mat_compose_sheared_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *translation, size_t translation_stride, const vm_float4 *rotation, size_t rotation_stride,
    const vm_float3 *scale, size_t scale_stride, const vm_float3 *shear, size_t shear_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_affine_transformation, VM_PATH)(vm_vec scale, vm_vec pivot, vm_vec q, vm_vec offset);
vm_status VM_FUSING(vm_mat_affine_transformation_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *scale, size_t scale_stride, const vm_float3 *pivot, size_t pivot_stride, const vm_float4 *q,
    size_t q_stride, const vm_float3 *offset, size_t offset_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_affine_transformation_2d, VM_PATH)(vm_vec scale, vm_vec pivot, float angle,
    vm_vec offset);
vm_status VM_FUSING(vm_mat_affine_transformation_2d_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float2 *scale, size_t scale_stride, const vm_float2 *pivot, size_t pivot_stride, const float *angle,
    size_t angle_stride, const vm_float2 *offset, size_t offset_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_transformation, VM_PATH)(vm_vec scale_origin, vm_vec scale_q, vm_vec scale,
    vm_vec pivot, vm_vec q, vm_vec offset);
vm_status VM_FUSING(vm_mat_transformation_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *scale_origin, size_t scale_origin_stride, const vm_float4 *scale_q, size_t scale_q_stride,
    const vm_float3 *scale, size_t scale_stride, const vm_float3 *pivot, size_t pivot_stride, const vm_float4 *q,
    size_t q_stride, const vm_float3 *offset, size_t offset_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_transformation_2d, VM_PATH)(vm_vec scale_origin, float scale_angle, vm_vec scale,
    vm_vec pivot, float angle, vm_vec offset);
vm_status VM_FUSING(vm_mat_transformation_2d_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float2 *scale_origin, size_t scale_origin_stride, const float *scale_angle, size_t scale_angle_stride,
    const vm_float2 *scale, size_t scale_stride, const vm_float2 *pivot, size_t pivot_stride, const float *angle,
    size_t angle_stride, const vm_float2 *offset, size_t offset_stride, size_t count);
vm_mat VM_CALL VM_ESTIMATING(vm_mat_reflect, VM_PATH)(vm_vec plane);
vm_status VM_ESTIMATING(vm_mat_reflect_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float4 *plane, size_t plane_stride, size_t count);
vm_mat VM_CALL VM_ESTIMATING(vm_mat_shadow, VM_PATH)(vm_vec plane, vm_vec light);
vm_status VM_ESTIMATING(vm_mat_shadow_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float4 *plane, size_t plane_stride, const vm_float4 *light, size_t light_stride, size_t count);
bool VM_CALL VM_ESTIMATING(vm_mat_decompose, VM_PATH)(vm_vec *scale, vm_vec *q, vm_vec *offset, const vm_mat *m);
vm_status VM_ESTIMATING(vm_mat_decompose_stream, VM_PATH)(uint8_t *ok, size_t ok_stride, vm_float3 *scale,
    size_t scale_stride, vm_float4 *q, size_t q_stride, vm_float3 *offset, size_t offset_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count);
void VM_CALL VM_ESTIMATING(vm_mat_decompose_sheared, VM_PATH)(vm_vec *scale, vm_vec *shear, vm_vec *q, vm_vec *offset,
    const vm_mat *m);
vm_status VM_ESTIMATING(vm_mat_decompose_sheared_stream, VM_STREAMS_PATH)(vm_float3 *scale, size_t scale_stride,
    vm_float3 *shear, size_t shear_stride, vm_float4 *q, size_t q_stride, vm_float3 *offset, size_t offset_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_add, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_add_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_subtract, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_subtract_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_multiply, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_multiply_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_divide, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_divide_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_multiply_add, VM_PATH)(vm_vec a, vm_vec b, vm_vec c);
vm_status VM_FUSING(vm_vec_multiply_add_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, const float *c, size_t c_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_negative_multiply_subtract, VM_PATH)(vm_vec a, vm_vec b, vm_vec c);
vm_status VM_FUSING(vm_vec_negative_multiply_subtract_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const float *a, size_t a_stride, const float *b, size_t b_stride, const float *c, size_t c_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_negate, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_negate_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_abs, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_abs_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *v, size_t v_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_min, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_min_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_max, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_max_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_scale, VM_PATH)(vm_vec v, float s);
vm_status VM_PLAIN(vm_vec_scale_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *v, size_t v_stride,
    const float *s, size_t s_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_clamp, VM_PATH)(vm_vec v, vm_vec low, vm_vec high);
vm_status VM_PLAIN(vm_vec_clamp_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *v, size_t v_stride,
    const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_saturate, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_saturate_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_copysign, VM_PATH)(vm_vec magnitude, vm_vec sign);
vm_status VM_PLAIN(vm_vec_copysign_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *magnitude,
    size_t magnitude_stride, const float *sign, size_t sign_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_sign, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_sign_stream, VM_PATH)(float *out, size_t out_stride, const float *v, size_t v_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_fract, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_fract_stream, VM_PATH)(float *out, size_t out_stride, const float *v, size_t v_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_and_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_and_int_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const uint32_t *a,
    size_t a_stride, const uint32_t *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_and_c_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_and_c_int_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const uint32_t *a,
    size_t a_stride, const uint32_t *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_or_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_or_int_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const uint32_t *a,
    size_t a_stride, const uint32_t *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_xor_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_xor_int_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const uint32_t *a,
    size_t a_stride, const uint32_t *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_nor_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_nor_int_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const uint32_t *a,
    size_t a_stride, const uint32_t *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_select, VM_PATH)(vm_vec a, vm_vec b, vm_vec mask);
vm_status VM_PLAIN(vm_vec_select_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, const uint32_t *mask, size_t mask_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_lerp_v, VM_PATH)(vm_vec a, vm_vec b, vm_vec t);
vm_vec VM_CALL VM_FUSING(vm_vec_lerp, VM_PATH)(vm_vec a, vm_vec b, float t);
vm_status VM_FUSING(vm_vec_lerp_stream, VM_PATH)(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, const float *t, size_t t_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_hermite_v, VM_PATH)(vm_vec p0, vm_vec m0, vm_vec p1, vm_vec m1, vm_vec t);
vm_vec VM_CALL VM_FUSING(vm_vec_hermite, VM_PATH)(vm_vec p0, vm_vec m0, vm_vec p1, vm_vec m1, float t);
vm_status VM_FUSING(vm_vec_hermite_stream, VM_PATH)(float *out, size_t out_stride, const float *p0, size_t p0_stride,
    const float *m0, size_t m0_stride, const float *p1, size_t p1_stride, const float *m1, size_t m1_stride,
    const float *t, size_t t_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_catmull_rom_v, VM_PATH)(vm_vec p0, vm_vec p1, vm_vec p2, vm_vec p3, vm_vec t);
vm_vec VM_CALL VM_FUSING(vm_vec_catmull_rom, VM_PATH)(vm_vec p0, vm_vec p1, vm_vec p2, vm_vec p3, float t);
vm_status VM_FUSING(vm_vec_catmull_rom_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *p0,
    size_t p0_stride, const float *p1, size_t p1_stride, const float *p2, size_t p2_stride, const float *p3,
    size_t p3_stride, const float *t, size_t t_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_barycentric_v, VM_PATH)(vm_vec p0, vm_vec p1, vm_vec p2, vm_vec f, vm_vec g);
vm_vec VM_CALL VM_FUSING(vm_vec_barycentric, VM_PATH)(vm_vec p0, vm_vec p1, vm_vec p2, float f, float g);
vm_status VM_FUSING(vm_vec_barycentric_stream, VM_PATH)(float *out, size_t out_stride, const float *p0,
    size_t p0_stride, const float *p1, size_t p1_stride, const float *p2, size_t p2_stride, const float *f,
    size_t f_stride, const float *g, size_t g_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_step, VM_PATH)(vm_vec edge, vm_vec v);
vm_status VM_PLAIN(vm_vec_step_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *edge,
    size_t edge_stride, const float *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_smoothstep, VM_PATH)(vm_vec low, vm_vec high, vm_vec v);
vm_status VM_PLAIN(vm_vec_smoothstep_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *low,
    size_t low_stride, const float *high, size_t high_stride, const float *v, size_t v_stride, size_t count);
vm_mat VM_CALL VM_ESTIMATING(vm_mat_look_to, VM_PATH)(vm_vec eye, vm_vec forward, vm_vec up, uint32_t clip);
vm_status VM_ESTIMATING(vm_mat_look_to_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *forward, size_t forward_stride, const vm_float3 *up,
    size_t up_stride, size_t count, uint32_t clip);
vm_mat VM_CALL VM_ESTIMATING(vm_mat_look_to_lh, VM_PATH)(vm_vec eye, vm_vec forward, vm_vec up);
vm_status VM_ESTIMATING(vm_mat_look_to_lh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *forward, size_t forward_stride, const vm_float3 *up,
    size_t up_stride, size_t count);
vm_mat VM_CALL VM_ESTIMATING(vm_mat_look_to_rh, VM_PATH)(vm_vec eye, vm_vec forward, vm_vec up);
vm_status VM_ESTIMATING(vm_mat_look_to_rh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *forward, size_t forward_stride, const vm_float3 *up,
    size_t up_stride, size_t count);
bool VM_CALL VM_ESTIMATING(vm_mat_try_look_to, VM_PATH)(vm_mat *out, vm_vec eye, vm_vec forward, vm_vec up,
    uint32_t clip);
vm_status VM_ESTIMATING(vm_mat_try_look_to_stream, VM_STREAMS_PATH)(uint8_t *ok, size_t ok_stride, vm_float4x4 *out,
    size_t out_stride, const vm_float3 *eye, size_t eye_stride, const vm_float3 *forward, size_t forward_stride,
    const vm_float3 *up, size_t up_stride, size_t count, uint32_t clip);
vm_mat VM_CALL VM_ESTIMATING(vm_mat_look_at, VM_PATH)(vm_vec eye, vm_vec target, vm_vec up, uint32_t clip);
vm_status VM_ESTIMATING(vm_mat_look_at_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *target, size_t target_stride, const vm_float3 *up,
    size_t up_stride, size_t count, uint32_t clip);
vm_mat VM_CALL VM_ESTIMATING(vm_mat_look_at_lh, VM_PATH)(vm_vec eye, vm_vec target, vm_vec up);
vm_status VM_ESTIMATING(vm_mat_look_at_lh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *target, size_t target_stride, const vm_float3 *up,
    size_t up_stride, size_t count);
vm_mat VM_CALL VM_ESTIMATING(vm_mat_look_at_rh, VM_PATH)(vm_vec eye, vm_vec target, vm_vec up);
vm_status VM_ESTIMATING(vm_mat_look_at_rh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *eye, size_t eye_stride, const vm_float3 *target, size_t target_stride, const vm_float3 *up,
    size_t up_stride, size_t count);
bool VM_CALL VM_ESTIMATING(vm_mat_try_look_at, VM_PATH)(vm_mat *out, vm_vec eye, vm_vec target, vm_vec up,
    uint32_t clip);
vm_status VM_ESTIMATING(vm_mat_try_look_at_stream, VM_STREAMS_PATH)(uint8_t *ok, size_t ok_stride, vm_float4x4 *out,
    size_t out_stride, const vm_float3 *eye, size_t eye_stride, const vm_float3 *target, size_t target_stride,
    const vm_float3 *up, size_t up_stride, size_t count, uint32_t clip);
vm_mat VM_CALL VM_FUSING(vm_mat_perspective, VM_PATH)(float width, float height, float near_z, float far_z,
    uint32_t clip);
vm_status VM_FUSING(vm_mat_perspective_stream, VM_PATH)(vm_float4x4 *out, size_t out_stride, const float *width,
    size_t width_stride, const float *height, size_t height_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count, uint32_t clip);
vm_mat VM_CALL VM_FUSING(vm_mat_perspective_lh, VM_PATH)(float width, float height, float near_z, float far_z);
vm_status VM_FUSING(vm_mat_perspective_lh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *width, size_t width_stride, const float *height, size_t height_stride, const float *near_z,
    size_t near_z_stride, const float *far_z, size_t far_z_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_perspective_rh, VM_PATH)(float width, float height, float near_z, float far_z);
vm_status VM_FUSING(vm_mat_perspective_rh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *width, size_t width_stride, const float *height, size_t height_stride, const float *near_z,
    size_t near_z_stride, const float *far_z, size_t far_z_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_perspective_fov, VM_PATH)(float fov_y, float aspect, float near_z, float far_z,
    uint32_t clip);
vm_status VM_FUSING(vm_mat_perspective_fov_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *fov_y, size_t fov_y_stride, const float *aspect, size_t aspect_stride, const float *near_z,
    size_t near_z_stride, const float *far_z, size_t far_z_stride, size_t count, uint32_t clip);
vm_mat VM_CALL VM_FUSING(vm_mat_perspective_fov_lh, VM_PATH)(float fov_y, float aspect, float near_z, float far_z);
vm_status VM_FUSING(vm_mat_perspective_fov_lh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *fov_y, size_t fov_y_stride, const float *aspect, size_t aspect_stride, const float *near_z,
    size_t near_z_stride, const float *far_z, size_t far_z_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_perspective_fov_rh, VM_PATH)(float fov_y, float aspect, float near_z, float far_z);
vm_status VM_FUSING(vm_mat_perspective_fov_rh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *fov_y, size_t fov_y_stride, const float *aspect, size_t aspect_stride, const float *near_z,
    size_t near_z_stride, const float *far_z, size_t far_z_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_perspective_off_center, VM_PATH)(float left, float right, float bottom, float top,
    float near_z, float far_z, uint32_t clip);
vm_status VM_FUSING(vm_mat_perspective_off_center_stream, VM_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *left, size_t left_stride, const float *right, size_t right_stride, const float *bottom,
    size_t bottom_stride, const float *top, size_t top_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count, uint32_t clip);
vm_mat VM_CALL VM_FUSING(vm_mat_perspective_off_center_lh, VM_PATH)(float left, float right, float bottom, float top,
    float near_z, float far_z);
vm_status VM_FUSING(vm_mat_perspective_off_center_lh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *left, size_t left_stride, const float *right, size_t right_stride, const float *bottom,
    size_t bottom_stride, const float *top, size_t top_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_perspective_off_center_rh, VM_PATH)(float left, float right, float bottom, float top,
    float near_z, float far_z);
vm_status VM_FUSING(vm_mat_perspective_off_center_rh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *left, size_t left_stride, const float *right, size_t right_stride, const float *bottom,
    size_t bottom_stride, const float *top, size_t top_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_orthographic, VM_PATH)(float width, float height, float near_z, float far_z,
    uint32_t clip);
vm_status VM_FUSING(vm_mat_orthographic_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *width, size_t width_stride, const float *height, size_t height_stride, const float *near_z,
    size_t near_z_stride, const float *far_z, size_t far_z_stride, size_t count, uint32_t clip);
vm_mat VM_CALL VM_FUSING(vm_mat_orthographic_lh, VM_PATH)(float width, float height, float near_z, float far_z);
vm_status VM_FUSING(vm_mat_orthographic_lh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *width, size_t width_stride, const float *height, size_t height_stride, const float *near_z,
    size_t near_z_stride, const float *far_z, size_t far_z_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_orthographic_rh, VM_PATH)(float width, float height, float near_z, float far_z);
vm_status VM_FUSING(vm_mat_orthographic_rh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *width, size_t width_stride, const float *height, size_t height_stride, const float *near_z,
    size_t near_z_stride, const float *far_z, size_t far_z_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_orthographic_off_center, VM_PATH)(float left, float right, float bottom, float top,
    float near_z, float far_z, uint32_t clip);
vm_status VM_FUSING(vm_mat_orthographic_off_center_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *left, size_t left_stride, const float *right, size_t right_stride, const float *bottom,
    size_t bottom_stride, const float *top, size_t top_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count, uint32_t clip);
vm_mat VM_CALL VM_FUSING(vm_mat_orthographic_off_center_lh, VM_PATH)(float left, float right, float bottom, float top,
    float near_z, float far_z);
vm_status VM_FUSING(vm_mat_orthographic_off_center_lh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *left, size_t left_stride, const float *right, size_t right_stride, const float *bottom,
    size_t bottom_stride, const float *top, size_t top_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_orthographic_off_center_rh, VM_PATH)(float left, float right, float bottom, float top,
    float near_z, float far_z);
vm_status VM_FUSING(vm_mat_orthographic_off_center_rh_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *left, size_t left_stride, const float *right, size_t right_stride, const float *bottom,
    size_t bottom_stride, const float *top, size_t top_stride, const float *near_z, size_t near_z_stride,
    const float *far_z, size_t far_z_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_project_clip, VM_PATH)(vm_vec v, float x, float y, float width, float height,
    float min_z, float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world, uint32_t clip);
vm_status VM_FUSING(vm_vec3_project_clip_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count, float x, float y, float width, float height, float min_z, float max_z,
    const vm_mat *projection, const vm_mat *view, const vm_mat *world, uint32_t clip);
vm_vec VM_CALL VM_FUSING(vm_vec3_unproject_clip, VM_PATH)(vm_vec v, float x, float y, float width, float height,
    float min_z, float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world, uint32_t clip);
vm_status VM_FUSING(vm_vec3_unproject_clip_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, size_t count, float x, float y, float width, float height, float min_z,
    float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world, uint32_t clip);
vm_containment VM_CALL VM_PLAIN(vm_sphere_contains_point, VM_PATH)(const vm_sphere *sphere, vm_vec point);
vm_status VM_PLAIN(vm_sphere_contains_point_stream, VM_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, size_t count, const vm_sphere *sphere);
vm_containment VM_CALL VM_FUSING(vm_sphere_contains_triangle, VM_PATH)(const vm_sphere *sphere, vm_vec v0, vm_vec v1,
    vm_vec v2);
vm_containment VM_CALL VM_PLAIN(vm_sphere_contains_sphere, VM_PATH)(const vm_sphere *sphere, const vm_sphere *other);
vm_status VM_PLAIN(vm_sphere_contains_sphere_stream, VM_PATH)(uint8_t *out, size_t out_stride, const vm_sphere *other,
    size_t other_stride, size_t count, const vm_sphere *sphere);
vm_containment VM_CALL VM_PLAIN(vm_sphere_contains_box, VM_PATH)(const vm_sphere *sphere, const vm_box *box);
vm_containment VM_CALL VM_FUSING(vm_sphere_contains_obox, VM_PATH)(const vm_sphere *sphere, const vm_obox *obox);
vm_containment VM_CALL VM_FUSING(vm_sphere_contains_frustum, VM_PATH)(const vm_sphere *sphere,
    const vm_frustum *frustum);
vm_containment VM_CALL VM_PLAIN(vm_box_contains_point, VM_PATH)(const vm_box *box, vm_vec point);
vm_status VM_PLAIN(vm_box_contains_point_stream, VM_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, size_t count, const vm_box *box);
vm_containment VM_CALL VM_FUSING(vm_box_contains_triangle, VM_PATH)(const vm_box *box, vm_vec v0, vm_vec v1, vm_vec v2);
vm_containment VM_CALL VM_PLAIN(vm_box_contains_sphere, VM_PATH)(const vm_box *box, const vm_sphere *sphere);
vm_status VM_PLAIN(vm_box_contains_sphere_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_sphere *sphere, size_t sphere_stride, size_t count, const vm_box *box);
vm_containment VM_CALL VM_PLAIN(vm_box_contains_box, VM_PATH)(const vm_box *box, const vm_box *other);
vm_status VM_PLAIN(vm_box_contains_box_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_box *other,
    size_t other_stride, size_t count, const vm_box *box);
vm_containment VM_CALL VM_FUSING(vm_box_contains_obox, VM_PATH)(const vm_box *box, const vm_obox *obox);
vm_containment VM_CALL VM_ESTIMATING(vm_box_contains_frustum, VM_PATH)(const vm_box *box, const vm_frustum *frustum);
vm_containment VM_CALL VM_FUSING(vm_obox_contains_point, VM_PATH)(const vm_obox *obox, vm_vec point);
vm_status VM_FUSING(vm_obox_contains_point_stream, VM_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, size_t count, const vm_obox *obox);
vm_containment VM_CALL VM_FUSING(vm_obox_contains_triangle, VM_PATH)(const vm_obox *obox, vm_vec v0, vm_vec v1,
    vm_vec v2);
vm_containment VM_CALL VM_FUSING(vm_obox_contains_sphere, VM_PATH)(const vm_obox *obox, const vm_sphere *sphere);
vm_containment VM_CALL VM_FUSING(vm_obox_contains_box, VM_PATH)(const vm_obox *obox, const vm_box *box);
vm_containment VM_CALL VM_FUSING(vm_obox_contains_obox, VM_PATH)(const vm_obox *obox, const vm_obox *other);
vm_containment VM_CALL VM_ESTIMATING(vm_obox_contains_frustum, VM_PATH)(const vm_obox *obox, const vm_frustum *frustum);
vm_containment VM_CALL VM_FUSING(vm_frustum_contains_point, VM_PATH)(const vm_frustum *frustum, vm_vec point);
vm_status VM_FUSING(vm_frustum_contains_point_stream, VM_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *point,
    size_t point_stride, size_t count, const vm_frustum *frustum);
vm_containment VM_CALL VM_ESTIMATING(vm_frustum_contains_triangle, VM_PATH)(const vm_frustum *frustum, vm_vec v0,
    vm_vec v1, vm_vec v2);
vm_containment VM_CALL VM_FUSING(vm_frustum_contains_sphere, VM_PATH)(const vm_frustum *frustum,
    const vm_sphere *sphere);
vm_status VM_FUSING(vm_frustum_contains_sphere_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_sphere *sphere, size_t sphere_stride, size_t count, const vm_frustum *frustum);
vm_containment VM_CALL VM_ESTIMATING(vm_frustum_contains_box, VM_PATH)(const vm_frustum *frustum, const vm_box *box);
vm_status VM_ESTIMATING(vm_frustum_contains_box_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_box *box, size_t box_stride, size_t count, const vm_frustum *frustum);
vm_containment VM_CALL VM_ESTIMATING(vm_frustum_contains_obox, VM_PATH)(const vm_frustum *frustum, const vm_obox *obox);
vm_status VM_ESTIMATING(vm_frustum_contains_obox_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_obox *obox, size_t obox_stride, size_t count, const vm_frustum *frustum);
vm_containment VM_CALL VM_ESTIMATING(vm_frustum_contains_frustum, VM_PATH)(const vm_frustum *frustum,
    const vm_frustum *other);
bool VM_CALL VM_FUSING(vm_sphere_intersects_triangle, VM_PATH)(const vm_sphere *sphere, vm_vec v0, vm_vec v1,
    vm_vec v2);
vm_status VM_FUSING(vm_sphere_intersects_triangle_stream, VM_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *v0,
    size_t v0_stride, const vm_float3 *v1, size_t v1_stride, const vm_float3 *v2, size_t v2_stride, size_t count,
    const vm_sphere *sphere);
bool VM_CALL VM_PLAIN(vm_sphere_intersects_sphere, VM_PATH)(const vm_sphere *sphere, const vm_sphere *other);
vm_status VM_PLAIN(vm_sphere_intersects_sphere_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_sphere *other, size_t other_stride, size_t count, const vm_sphere *sphere);
bool VM_CALL VM_PLAIN(vm_sphere_intersects_box, VM_PATH)(const vm_sphere *sphere, const vm_box *box);
vm_status VM_PLAIN(vm_sphere_intersects_box_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_box *box,
    size_t box_stride, size_t count, const vm_sphere *sphere);
bool VM_CALL VM_FUSING(vm_sphere_intersects_obox, VM_PATH)(const vm_sphere *sphere, const vm_obox *obox);
vm_status VM_FUSING(vm_sphere_intersects_obox_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_obox *obox, size_t obox_stride, size_t count, const vm_sphere *sphere);
bool VM_CALL VM_FUSING(vm_sphere_intersects_frustum, VM_PATH)(const vm_sphere *sphere, const vm_frustum *frustum);
bool VM_CALL VM_FUSING(vm_box_intersects_triangle, VM_PATH)(const vm_box *box, vm_vec v0, vm_vec v1, vm_vec v2);
vm_status VM_FUSING(vm_box_intersects_triangle_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_float3 *v0, size_t v0_stride, const vm_float3 *v1, size_t v1_stride, const vm_float3 *v2, size_t v2_stride,
    size_t count, const vm_box *box);
bool VM_CALL VM_PLAIN(vm_box_intersects_sphere, VM_PATH)(const vm_box *box, const vm_sphere *sphere);
vm_status VM_PLAIN(vm_box_intersects_sphere_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_sphere *sphere, size_t sphere_stride, size_t count, const vm_box *box);
bool VM_CALL VM_PLAIN(vm_box_intersects_box, VM_PATH)(const vm_box *box, const vm_box *other);
vm_status VM_PLAIN(vm_box_intersects_box_stream, VM_PATH)(uint8_t *out, size_t out_stride, const vm_box *other,
    size_t other_stride, size_t count, const vm_box *box);
bool VM_CALL VM_FUSING(vm_box_intersects_obox, VM_PATH)(const vm_box *box, const vm_obox *obox);
vm_status VM_FUSING(vm_box_intersects_obox_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_obox *obox, size_t obox_stride, size_t count, const vm_box *box);
bool VM_CALL VM_ESTIMATING(vm_box_intersects_frustum, VM_PATH)(const vm_box *box, const vm_frustum *frustum);
bool VM_CALL VM_FUSING(vm_obox_intersects_triangle, VM_PATH)(const vm_obox *obox, vm_vec v0, vm_vec v1, vm_vec v2);
bool VM_CALL VM_FUSING(vm_obox_intersects_sphere, VM_PATH)(const vm_obox *obox, const vm_sphere *sphere);
vm_status VM_FUSING(vm_obox_intersects_sphere_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_sphere *sphere, size_t sphere_stride, size_t count, const vm_obox *obox);
bool VM_CALL VM_FUSING(vm_obox_intersects_box, VM_PATH)(const vm_obox *obox, const vm_box *box);
vm_status VM_FUSING(vm_obox_intersects_box_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_box *box,
    size_t box_stride, size_t count, const vm_obox *obox);
bool VM_CALL VM_FUSING(vm_obox_intersects_obox, VM_PATH)(const vm_obox *obox, const vm_obox *other);
vm_status VM_FUSING(vm_obox_intersects_obox_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_obox *other, size_t other_stride, size_t count, const vm_obox *obox);
bool VM_CALL VM_ESTIMATING(vm_obox_intersects_frustum, VM_PATH)(const vm_obox *obox, const vm_frustum *frustum);
bool VM_CALL VM_ESTIMATING(vm_frustum_intersects_triangle, VM_PATH)(const vm_frustum *frustum, vm_vec v0, vm_vec v1,
    vm_vec v2);
bool VM_CALL VM_FUSING(vm_frustum_intersects_sphere, VM_PATH)(const vm_frustum *frustum, const vm_sphere *sphere);
vm_status VM_FUSING(vm_frustum_intersects_sphere_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_sphere *sphere, size_t sphere_stride, size_t count, const vm_frustum *frustum);
bool VM_CALL VM_ESTIMATING(vm_frustum_intersects_box, VM_PATH)(const vm_frustum *frustum, const vm_box *box);
vm_status VM_ESTIMATING(vm_frustum_intersects_box_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_box *box, size_t box_stride, size_t count, const vm_frustum *frustum);
bool VM_CALL VM_ESTIMATING(vm_frustum_intersects_obox, VM_PATH)(const vm_frustum *frustum, const vm_obox *obox);
vm_status VM_ESTIMATING(vm_frustum_intersects_obox_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_obox *obox, size_t obox_stride, size_t count, const vm_frustum *frustum);
bool VM_CALL VM_ESTIMATING(vm_frustum_intersects_frustum, VM_PATH)(const vm_frustum *frustum, const vm_frustum *other);
bool VM_CALL VM_FUSING(vm_triangle_intersects_triangle, VM_PATH)(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec w0, vm_vec w1,
    vm_vec w2);
vm_plane_side VM_CALL VM_PLAIN(vm_sphere_intersects_plane, VM_PATH)(const vm_sphere *sphere, vm_vec plane);
vm_plane_side VM_CALL VM_PLAIN(vm_box_intersects_plane, VM_PATH)(const vm_box *box, vm_vec plane);
vm_plane_side VM_CALL VM_FUSING(vm_obox_intersects_plane, VM_PATH)(const vm_obox *obox, vm_vec plane);
vm_plane_side VM_CALL VM_FUSING(vm_frustum_intersects_plane, VM_PATH)(const vm_frustum *frustum, vm_vec plane);
vm_plane_side VM_CALL VM_FUSING(vm_triangle_intersects_plane, VM_PATH)(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec plane);
vm_containment VM_CALL VM_PLAIN(vm_sphere_contained_by, VM_PATH)(const vm_sphere *sphere, vm_vec plane0, vm_vec plane1,
    vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5);
vm_containment VM_CALL VM_PLAIN(vm_box_contained_by, VM_PATH)(const vm_box *box, vm_vec plane0, vm_vec plane1,
    vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5);
vm_containment VM_CALL VM_FUSING(vm_obox_contained_by, VM_PATH)(const vm_obox *obox, vm_vec plane0, vm_vec plane1,
    vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5);
vm_containment VM_CALL VM_FUSING(vm_frustum_contained_by, VM_PATH)(const vm_frustum *frustum, vm_vec plane0,
    vm_vec plane1, vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5);
vm_containment VM_CALL VM_FUSING(vm_triangle_contained_by, VM_PATH)(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec plane0,
    vm_vec plane1, vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5);
bool VM_CALL VM_FUSING(vm_sphere_intersects_ray, VM_PATH)(const vm_sphere *sphere, vm_vec origin, vm_vec direction,
    float *distance);
bool VM_CALL VM_PLAIN(vm_box_intersects_ray, VM_PATH)(const vm_box *box, vm_vec origin, vm_vec direction,
    float *distance);
bool VM_CALL VM_FUSING(vm_obox_intersects_ray, VM_PATH)(const vm_obox *obox, vm_vec origin, vm_vec direction,
    float *distance);
bool VM_CALL VM_FUSING(vm_frustum_intersects_ray, VM_PATH)(const vm_frustum *frustum, vm_vec origin, vm_vec direction,
    float *distance);
bool VM_CALL VM_FUSING(vm_triangle_intersects_ray, VM_PATH)(vm_vec origin, vm_vec direction, vm_vec v0, vm_vec v1,
    vm_vec v2, float *distance);
void VM_CALL VM_FUSING(vm_sphere_transform, VM_PATH)(const vm_sphere *sphere, vm_sphere *out, const vm_mat *m);
vm_status VM_FUSING(vm_sphere_transform_stream, VM_STREAMS_PATH)(vm_sphere *out, size_t out_stride,
    const vm_sphere *sphere, size_t sphere_stride, size_t count, const vm_mat *m);
void VM_CALL VM_FUSING(vm_box_transform, VM_PATH)(const vm_box *box, vm_box *out, const vm_mat *m);
vm_status VM_FUSING(vm_box_transform_stream, VM_STREAMS_PATH)(vm_box *out, size_t out_stride, const vm_box *box,
    size_t box_stride, size_t count, const vm_mat *m);
void VM_CALL VM_ESTIMATING(vm_obox_transform, VM_PATH)(const vm_obox *obox, vm_obox *out, const vm_mat *m);
vm_status VM_ESTIMATING(vm_obox_transform_stream, VM_PATH)(vm_obox *out, size_t out_stride, const vm_obox *obox,
    size_t obox_stride, size_t count, const vm_mat *m);
void VM_CALL VM_ESTIMATING(vm_frustum_transform, VM_PATH)(const vm_frustum *frustum, vm_frustum *out, const vm_mat *m);
void VM_CALL VM_FUSING(vm_sphere_transform_srt, VM_PATH)(const vm_sphere *sphere, vm_sphere *out, float scale,
    vm_vec rotation, vm_vec offset);
vm_status VM_FUSING(vm_sphere_transform_srt_stream, VM_STREAMS_PATH)(vm_sphere *out, size_t out_stride,
    const vm_sphere *sphere, size_t sphere_stride, const float *scale, size_t scale_stride, const vm_float4 *rotation,
    size_t rotation_stride, const vm_float3 *offset, size_t offset_stride, size_t count);
void VM_CALL VM_FUSING(vm_box_transform_srt, VM_PATH)(const vm_box *box, vm_box *out, float scale, vm_vec rotation,
    vm_vec offset);
vm_status VM_FUSING(vm_box_transform_srt_stream, VM_STREAMS_PATH)(vm_box *out, size_t out_stride, const vm_box *box,
    size_t box_stride, const float *scale, size_t scale_stride, const vm_float4 *rotation, size_t rotation_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count);
void VM_CALL VM_FUSING(vm_obox_transform_srt, VM_PATH)(const vm_obox *obox, vm_obox *out, float scale, vm_vec rotation,
    vm_vec offset);
vm_status VM_FUSING(vm_obox_transform_srt_stream, VM_STREAMS_PATH)(vm_obox *out, size_t out_stride, const vm_obox *obox,
    size_t obox_stride, const float *scale, size_t scale_stride, const vm_float4 *rotation, size_t rotation_stride,
    const vm_float3 *offset, size_t offset_stride, size_t count);
void VM_CALL VM_FUSING(vm_frustum_transform_srt, VM_PATH)(const vm_frustum *frustum, vm_frustum *out, float scale,
    vm_vec rotation, vm_vec offset);
vm_status VM_FUSING(vm_sphere_transform_each_stream, VM_STREAMS_PATH)(vm_sphere *out, size_t out_stride,
    const vm_sphere *spheres, size_t sphere_stride, const vm_float4x4 *m, size_t m_stride, size_t count);
vm_status VM_FUSING(vm_box_transform_each_stream, VM_STREAMS_PATH)(vm_box *out, size_t out_stride, const vm_box *boxes,
    size_t box_stride, const vm_float4x4 *m, size_t m_stride, size_t count);
void VM_CALL VM_FUSING(vm_sphere_create_merged, VM_PATH)(vm_sphere *out, const vm_sphere *a, const vm_sphere *b);
void VM_CALL VM_FUSING(vm_sphere_create_from_box, VM_PATH)(vm_sphere *out, const vm_box *box);
void VM_CALL VM_FUSING(vm_sphere_create_from_obox, VM_PATH)(vm_sphere *out, const vm_obox *obox);
void VM_CALL VM_FUSING(vm_sphere_create_from_frustum, VM_PATH)(vm_sphere *out, const vm_frustum *frustum);
void VM_CALL VM_FUSING(vm_sphere_create_from_points, VM_PATH)(vm_sphere *out, size_t count, const vm_float3 *points,
    size_t stride);
void VM_CALL VM_PLAIN(vm_box_create_merged, VM_PATH)(vm_box *out, const vm_box *a, const vm_box *b);
void VM_CALL VM_PLAIN(vm_box_create_from_sphere, VM_PATH)(vm_box *out, const vm_sphere *sphere);
void VM_CALL VM_PLAIN(vm_box_create_from_two_points, VM_PATH)(vm_box *out, vm_vec a, vm_vec b);
void VM_CALL VM_PLAIN(vm_box_create_from_points, VM_PATH)(vm_box *out, size_t count, const vm_float3 *points,
    size_t stride);
void VM_CALL VM_PLAIN(vm_obox_create_from_box, VM_PATH)(vm_obox *out, const vm_box *box);
void VM_CALL VM_ESTIMATING(vm_obox_create_from_points, VM_PATH)(vm_obox *out, size_t count, const vm_float3 *points,
    size_t stride);
void VM_CALL VM_ESTIMATING(vm_frustum_create_from_matrix, VM_PATH)(vm_frustum *out, const vm_mat *projection,
    bool right_handed);
void VM_CALL VM_ESTIMATING(vm_frustum_create_from_projection, VM_PATH)(vm_frustum *out, const vm_mat *projection,
    uint32_t clip);
void VM_CALL VM_PLAIN(vm_box_get_corners, VM_PATH)(const vm_box *box, vm_float3 corners[VM_BOX_CORNER_COUNT]);
void VM_CALL VM_FUSING(vm_obox_get_corners, VM_PATH)(const vm_obox *obox, vm_float3 corners[VM_OBOX_CORNER_COUNT]);
void VM_CALL VM_FUSING(vm_frustum_get_corners, VM_PATH)(const vm_frustum *frustum,
    vm_float3 corners[VM_FRUSTUM_CORNER_COUNT]);
void VM_CALL VM_FUSING(vm_frustum_get_planes, VM_PATH)(const vm_frustum *frustum, vm_vec *near_plane, vm_vec *far_plane,
    vm_vec *right, vm_vec *left, vm_vec *top, vm_vec *bottom);
bool VM_CALL VM_PLAIN(vm_color_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_color_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_color_not_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_color_not_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_color_greater, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_color_greater_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_color_greater_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_color_greater_or_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_color_less, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_color_less_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_color_less_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_color_less_or_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_color_is_nan, VM_PATH)(vm_vec color);
vm_status VM_PLAIN(vm_color_is_nan_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *color,
    size_t color_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_color_is_infinite, VM_PATH)(vm_vec color);
vm_status VM_PLAIN(vm_color_is_infinite_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_float4 *color, size_t color_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_color_negative, VM_PATH)(vm_vec color);
vm_status VM_PLAIN(vm_color_negative_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *color,
    size_t color_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_color_modulate, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_color_modulate_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_adjust_saturation, VM_PATH)(vm_vec color, float amount);
vm_status VM_FUSING(vm_color_adjust_saturation_stream, VM_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *color, size_t color_stride, const float *amount, size_t amount_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_adjust_contrast, VM_PATH)(vm_vec color, float amount);
vm_status VM_FUSING(vm_color_adjust_contrast_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *color,
    size_t color_stride, const float *amount, size_t amount_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_color_rgb_to_hsl, VM_PATH)(vm_vec rgb);
vm_status VM_PLAIN(vm_color_rgb_to_hsl_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *rgb,
    size_t rgb_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_hsl_to_rgb, VM_PATH)(vm_vec hsl);
vm_status VM_FUSING(vm_color_hsl_to_rgb_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *hsl,
    size_t hsl_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_color_rgb_to_hsv, VM_PATH)(vm_vec rgb);
vm_status VM_PLAIN(vm_color_rgb_to_hsv_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *rgb,
    size_t rgb_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_hsv_to_rgb, VM_PATH)(vm_vec hsv);
vm_status VM_FUSING(vm_color_hsv_to_rgb_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *hsv,
    size_t hsv_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_rgb_to_yuv, VM_PATH)(vm_vec rgb);
vm_status VM_FUSING(vm_color_rgb_to_yuv_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *rgb, size_t rgb_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_yuv_to_rgb, VM_PATH)(vm_vec yuv);
vm_status VM_FUSING(vm_color_yuv_to_rgb_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *yuv, size_t yuv_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_rgb_to_yuv_hd, VM_PATH)(vm_vec rgb);
vm_status VM_FUSING(vm_color_rgb_to_yuv_hd_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *rgb, size_t rgb_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_yuv_to_rgb_hd, VM_PATH)(vm_vec yuv);
vm_status VM_FUSING(vm_color_yuv_to_rgb_hd_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *yuv, size_t yuv_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_rgb_to_yuv_uhd, VM_PATH)(vm_vec rgb);
vm_status VM_FUSING(vm_color_rgb_to_yuv_uhd_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *rgb, size_t rgb_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_yuv_to_rgb_uhd, VM_PATH)(vm_vec yuv);
vm_status VM_FUSING(vm_color_yuv_to_rgb_uhd_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *yuv, size_t yuv_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_rgb_to_srgb, VM_PATH)(vm_vec rgb);
vm_status VM_FUSING(vm_color_rgb_to_srgb_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *rgb, size_t rgb_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_srgb_to_rgb, VM_PATH)(vm_vec srgb);
vm_status VM_FUSING(vm_color_srgb_to_rgb_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *srgb, size_t srgb_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_rgb_to_xyz, VM_PATH)(vm_vec rgb);
vm_status VM_FUSING(vm_color_rgb_to_xyz_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *rgb, size_t rgb_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_xyz_to_rgb, VM_PATH)(vm_vec xyz);
vm_status VM_FUSING(vm_color_xyz_to_rgb_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *xyz, size_t xyz_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_srgb_to_xyz, VM_PATH)(vm_vec srgb);
vm_status VM_FUSING(vm_color_srgb_to_xyz_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *srgb,
    size_t srgb_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_color_xyz_to_srgb, VM_PATH)(vm_vec xyz);
vm_status VM_FUSING(vm_color_xyz_to_srgb_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *xyz,
    size_t xyz_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_equal_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_equal_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_equal_int_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const uint32_t *a,
    size_t a_stride, const uint32_t *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_not_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_not_equal_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_not_equal_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_not_equal_int_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const uint32_t *a,
    size_t a_stride, const uint32_t *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_greater, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_greater_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_greater_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_greater_or_equal_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_less, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_less_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_less_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec_less_or_equal_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_in_bounds, VM_PATH)(vm_vec v, vm_vec bounds);
vm_status VM_PLAIN(vm_vec_in_bounds_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *v,
    size_t v_stride, const float *bounds, size_t bounds_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_near_equal, VM_PATH)(vm_vec a, vm_vec b, vm_vec epsilon);
vm_status VM_PLAIN(vm_vec_near_equal_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, const float *epsilon, size_t epsilon_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_is_nan, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_is_nan_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_is_infinite, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_is_infinite_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride, const float *v,
    size_t v_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_equal_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_equal_int_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_uint2 *a,
    size_t a_stride, const vm_uint2 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_not_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_not_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_not_equal_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_not_equal_int_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_uint2 *a,
    size_t a_stride, const vm_uint2 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_greater, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_greater_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_greater_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_greater_or_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_float2 *a, size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_less, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_less_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_less_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_less_or_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_in_bounds, VM_PATH)(vm_vec v, vm_vec bounds);
vm_status VM_PLAIN(vm_vec2_in_bounds_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, const vm_float2 *bounds, size_t bounds_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_near_equal, VM_PATH)(vm_vec a, vm_vec b, vm_vec epsilon);
vm_status VM_PLAIN(vm_vec2_near_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, const vm_float2 *epsilon, size_t epsilon_stride,
    size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_is_nan, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec2_is_nan_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec2_is_infinite, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec2_is_infinite_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_equal_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_equal_int_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_uint3 *a,
    size_t a_stride, const vm_uint3 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_not_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_not_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_not_equal_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_not_equal_int_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_uint3 *a,
    size_t a_stride, const vm_uint3 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_greater, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_greater_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_greater_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_greater_or_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_float3 *a, size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_less, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_less_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_less_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_less_or_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_in_bounds, VM_PATH)(vm_vec v, vm_vec bounds);
vm_status VM_PLAIN(vm_vec3_in_bounds_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, const vm_float3 *bounds, size_t bounds_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_near_equal, VM_PATH)(vm_vec a, vm_vec b, vm_vec epsilon);
vm_status VM_PLAIN(vm_vec3_near_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, const vm_float3 *epsilon, size_t epsilon_stride,
    size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_is_nan, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec3_is_nan_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec3_is_infinite, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec3_is_infinite_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_equal_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_equal_int_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_uint4 *a,
    size_t a_stride, const vm_uint4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_not_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_not_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_not_equal_int, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_not_equal_int_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_uint4 *a,
    size_t a_stride, const vm_uint4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_greater, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_greater_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_greater_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_greater_or_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_less, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_less_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_less_or_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_less_or_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_in_bounds, VM_PATH)(vm_vec v, vm_vec bounds);
vm_status VM_PLAIN(vm_vec4_in_bounds_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, const vm_float4 *bounds, size_t bounds_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_near_equal, VM_PATH)(vm_vec a, vm_vec b, vm_vec epsilon);
vm_status VM_PLAIN(vm_vec4_near_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, const vm_float4 *epsilon, size_t epsilon_stride,
    size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_is_nan, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec4_is_nan_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_vec4_is_infinite, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec4_is_infinite_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_scalar_near_equal, VM_PATH)(float a, float b, float epsilon);
vm_vec VM_CALL VM_PLAIN(vm_vec_equal_r, VM_PATH)(uint32_t *record, vm_vec a, vm_vec b);
vm_vec VM_CALL VM_PLAIN(vm_vec_equal_int_r, VM_PATH)(uint32_t *record, vm_vec a, vm_vec b);
vm_vec VM_CALL VM_PLAIN(vm_vec_greater_r, VM_PATH)(uint32_t *record, vm_vec a, vm_vec b);
vm_vec VM_CALL VM_PLAIN(vm_vec_greater_or_equal_r, VM_PATH)(uint32_t *record, vm_vec a, vm_vec b);
vm_vec VM_CALL VM_PLAIN(vm_vec_in_bounds_r, VM_PATH)(uint32_t *record, vm_vec v, vm_vec bounds);
uint32_t VM_CALL VM_PLAIN(vm_vec2_equal_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec2_equal_int_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec2_greater_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec2_greater_or_equal_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec2_in_bounds_r, VM_PATH)(vm_vec v, vm_vec bounds);
uint32_t VM_CALL VM_PLAIN(vm_vec3_equal_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec3_equal_int_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec3_greater_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec3_greater_or_equal_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec3_in_bounds_r, VM_PATH)(vm_vec v, vm_vec bounds);
uint32_t VM_CALL VM_PLAIN(vm_vec4_equal_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec4_equal_int_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec4_greater_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec4_greater_or_equal_r, VM_PATH)(vm_vec a, vm_vec b);
uint32_t VM_CALL VM_PLAIN(vm_vec4_in_bounds_r, VM_PATH)(vm_vec v, vm_vec bounds);
vm_vec VM_CALL VM_PLAIN(vm_convert_vector_int_to_float, VM_PATH)(vm_vec v, uint32_t exponent);
vm_status VM_PLAIN(vm_convert_vector_int_to_float_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const uint32_t *v, size_t v_stride, const uint32_t *exponent, size_t exponent_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_convert_vector_float_to_int, VM_PATH)(vm_vec v, uint32_t exponent);
vm_status VM_PLAIN(vm_convert_vector_float_to_int_stream, VM_PATH)(uint32_t *out, size_t out_stride, const float *v,
    size_t v_stride, const uint32_t *exponent, size_t exponent_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_convert_vector_uint_to_float, VM_PATH)(vm_vec v, uint32_t exponent);
vm_status VM_PLAIN(vm_convert_vector_uint_to_float_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const uint32_t *v, size_t v_stride, const uint32_t *exponent, size_t exponent_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_convert_vector_float_to_uint, VM_PATH)(vm_vec v, uint32_t exponent);
vm_status VM_PLAIN(vm_convert_vector_float_to_uint_stream, VM_STREAMS_PATH)(uint32_t *out, size_t out_stride,
    const float *v, size_t v_stride, const uint32_t *exponent, size_t exponent_stride, size_t count);
float VM_CALL VM_PLAIN(vm_convert_to_radians, VM_PATH)(float degrees);
vm_status VM_PLAIN(vm_convert_to_radians_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *degrees,
    size_t degrees_stride, size_t count);
float VM_CALL VM_PLAIN(vm_convert_to_degrees, VM_PATH)(float radians);
vm_status VM_PLAIN(vm_convert_to_degrees_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *radians,
    size_t radians_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_sint2, VM_PATH)(const vm_int2 *src);
vm_status VM_PLAIN(vm_load_sint2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_int2 *src,
    size_t src_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_sint3, VM_PATH)(const vm_int3 *src);
vm_status VM_PLAIN(vm_load_sint3_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_int3 *src,
    size_t src_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_sint4, VM_PATH)(const vm_int4 *src);
vm_status VM_PLAIN(vm_load_sint4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_int4 *src,
    size_t src_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_uint2, VM_PATH)(const vm_uint2 *src);
vm_status VM_PLAIN(vm_load_uint2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_uint2 *src,
    size_t src_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_uint3, VM_PATH)(const vm_uint3 *src);
vm_status VM_PLAIN(vm_load_uint3_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_uint3 *src,
    size_t src_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_uint4, VM_PATH)(const vm_uint4 *src);
vm_status VM_PLAIN(vm_load_uint4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_uint4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_sint2, VM_PATH)(vm_int2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_sint2_stream, VM_PATH)(vm_int2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
    size_t count);
void VM_CALL VM_PLAIN(vm_store_sint3, VM_PATH)(vm_int3 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_sint3_stream, VM_PATH)(vm_int3 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count);
void VM_CALL VM_PLAIN(vm_store_sint4, VM_PATH)(vm_int4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_sint4_stream, VM_PATH)(vm_int4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count);
void VM_CALL VM_PLAIN(vm_store_uint2, VM_PATH)(vm_uint2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_uint2_stream, VM_STREAMS_PATH)(vm_uint2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_uint3, VM_PATH)(vm_uint3 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_uint3_stream, VM_STREAMS_PATH)(vm_uint3 *dst, size_t dst_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_uint4, VM_PATH)(vm_uint4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_uint4_stream, VM_STREAMS_PATH)(vm_uint4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_reflect, VM_PATH)(vm_vec incident, vm_vec normal);
vm_status VM_FUSING(vm_vec2_reflect_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride,
    const vm_float2 *incident, size_t incident_stride, const vm_float2 *normal, size_t normal_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_refract, VM_PATH)(vm_vec incident, vm_vec normal, float eta);
vm_status VM_FUSING(vm_vec2_refract_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride,
    const vm_float2 *incident, size_t incident_stride, const vm_float2 *normal, size_t normal_stride, const float *eta,
    size_t eta_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_refract_v, VM_PATH)(vm_vec incident, vm_vec normal, vm_vec eta);
vm_vec VM_CALL VM_FUSING(vm_vec3_reflect, VM_PATH)(vm_vec incident, vm_vec normal);
vm_status VM_FUSING(vm_vec3_reflect_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float3 *incident, size_t incident_stride, const vm_float3 *normal, size_t normal_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_refract, VM_PATH)(vm_vec incident, vm_vec normal, float eta);
vm_status VM_FUSING(vm_vec3_refract_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float3 *incident, size_t incident_stride, const vm_float3 *normal, size_t normal_stride, const float *eta,
    size_t eta_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_refract_v, VM_PATH)(vm_vec incident, vm_vec normal, vm_vec eta);
vm_vec VM_CALL VM_FUSING(vm_vec4_reflect, VM_PATH)(vm_vec incident, vm_vec normal);
vm_status VM_FUSING(vm_vec4_reflect_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *incident, size_t incident_stride, const vm_float4 *normal, size_t normal_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec4_refract, VM_PATH)(vm_vec incident, vm_vec normal, float eta);
vm_status VM_FUSING(vm_vec4_refract_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *incident, size_t incident_stride, const vm_float4 *normal, size_t normal_stride, const float *eta,
    size_t eta_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec4_refract_v, VM_PATH)(vm_vec incident, vm_vec normal, vm_vec eta);
vm_vec VM_CALL VM_FUSING(vm_fresnel_term, VM_PATH)(vm_vec cos_angle, vm_vec eta);
vm_status VM_FUSING(vm_fresnel_term_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *cos_angle,
    size_t cos_angle_stride, const float *eta, size_t eta_stride, size_t count);
void VM_CALL VM_PLAIN(vm_vec3_components_from_normal, VM_PATH)(vm_vec *parallel, vm_vec *perpendicular, vm_vec v,
    vm_vec normal);
vm_status VM_PLAIN(vm_vec3_components_from_normal_stream, VM_STREAMS_PATH)(vm_float3 *parallel, size_t parallel_stride,
    vm_float3 *perpendicular, size_t perpendicular_stride, const vm_float3 *v, size_t v_stride, const vm_float3 *normal,
    size_t normal_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec2_orthogonal, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec2_orthogonal_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec3_orthogonal, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec3_orthogonal_stream, VM_PATH)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec4_orthogonal, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec4_orthogonal_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_angle_between_vectors, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec2_angle_between_vectors_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float2 *a, size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_angle_between_normals, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec2_angle_between_normals_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float2 *a, size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_angle_between_normals_est, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec2_angle_between_normals_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float2 *a, size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_angle_between_vectors, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec3_angle_between_vectors_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float3 *a, size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_angle_between_normals, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec3_angle_between_normals_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float3 *a, size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_angle_between_normals_est, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec3_angle_between_normals_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float3 *a, size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec4_angle_between_vectors, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec4_angle_between_vectors_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec4_angle_between_normals, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec4_angle_between_normals_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec4_angle_between_normals_est, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec4_angle_between_normals_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_line_point_distance, VM_PATH)(vm_vec p0, vm_vec p1, vm_vec point);
vm_status VM_FUSING(vm_vec2_line_point_distance_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float2 *p0, size_t p0_stride, const vm_float2 *p1, size_t p1_stride, const vm_float2 *point,
    size_t point_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_line_point_distance, VM_PATH)(vm_vec p0, vm_vec p1, vm_vec point);
vm_status VM_FUSING(vm_vec3_line_point_distance_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float3 *p0, size_t p0_stride, const vm_float3 *p1, size_t p1_stride, const vm_float3 *point,
    size_t point_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_intersect_line, VM_PATH)(vm_vec a0, vm_vec a1, vm_vec b0, vm_vec b1);
vm_status VM_FUSING(vm_vec2_intersect_line_stream, VM_PATH)(vm_float2 *out, size_t out_stride, const vm_float2 *a0,
    size_t a0_stride, const vm_float2 *a1, size_t a1_stride, const vm_float2 *b0, size_t b0_stride, const vm_float2 *b1,
    size_t b1_stride, size_t count);
vm_dual_quat VM_CALL VM_FUSING(vm_dual_quat_compose, VM_PATH)(vm_vec translation, vm_vec rotation);
vm_status VM_FUSING(vm_dual_quat_compose_stream, VM_STREAMS_PATH)(vm_float2x4 *out, size_t out_stride,
    const vm_float3 *translation, size_t translation_stride, const vm_float4 *rotation, size_t rotation_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_dual_quat_translation, VM_PATH)(const vm_dual_quat *d);
vm_status VM_FUSING(vm_dual_quat_translation_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float2x4 *d, size_t d_stride, size_t count);
vm_dual_quat VM_CALL VM_FUSING(vm_dual_quat_from_matrix, VM_PATH)(const vm_mat *m);
vm_status VM_FUSING(vm_dual_quat_from_matrix_stream, VM_STREAMS_PATH)(vm_float2x4 *out, size_t out_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_from_dual_quat, VM_PATH)(const vm_dual_quat *d);
vm_status VM_FUSING(vm_mat_from_dual_quat_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float2x4 *d, size_t d_stride, size_t count);
vm_dual_quat VM_CALL VM_FUSING(vm_dual_quat_multiply, VM_PATH)(const vm_dual_quat *a, const vm_dual_quat *b);
vm_status VM_FUSING(vm_dual_quat_multiply_stream, VM_STREAMS_PATH)(vm_float2x4 *out, size_t out_stride,
    const vm_float2x4 *a, size_t a_stride, const vm_float2x4 *b, size_t b_stride, size_t count);
vm_dual_quat VM_CALL VM_PLAIN(vm_dual_quat_conjugate, VM_PATH)(const vm_dual_quat *d);
vm_status VM_PLAIN(vm_dual_quat_conjugate_stream, VM_STREAMS_PATH)(vm_float2x4 *out, size_t out_stride,
    const vm_float2x4 *d, size_t d_stride, size_t count);
vm_dual_quat VM_CALL VM_FUSING(vm_dual_quat_normalize, VM_PATH)(const vm_dual_quat *d);
vm_status VM_FUSING(vm_dual_quat_normalize_stream, VM_STREAMS_PATH)(vm_float2x4 *out, size_t out_stride,
    const vm_float2x4 *d, size_t d_stride, size_t count);
vm_dual_quat VM_CALL VM_FUSING(vm_dual_quat_blend, VM_PATH)(const vm_dual_quat *a, const vm_dual_quat *b, float t);
vm_status VM_FUSING(vm_dual_quat_blend_stream, VM_STREAMS_PATH)(vm_float2x4 *out, size_t out_stride,
    const vm_float2x4 *a, size_t a_stride, const vm_float2x4 *b, size_t b_stride, const float *t, size_t t_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_dual_quat_transform_point, VM_PATH)(vm_vec v, const vm_dual_quat *d);
vm_status VM_FUSING(vm_dual_quat_transform_point_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, const vm_float2x4 *d, size_t d_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_round, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_round_stream, VM_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_truncate, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_truncate_stream, VM_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_floor, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_floor_stream, VM_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_ceiling, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_ceiling_stream, VM_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_mod, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec_mod_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_mod_angles, VM_PATH)(vm_vec angles);
vm_status VM_FUSING(vm_vec_mod_angles_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_add_angles, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec_add_angles_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_subtract_angles, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec_subtract_angles_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a,
    size_t a_stride, const float *b, size_t b_stride, size_t count);
float VM_CALL VM_FUSING(vm_scalar_mod_angle, VM_PATH)(float x);
vm_vec VM_CALL VM_FUSING(vm_vec_sin, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_sin_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_cos, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_cos_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
void VM_CALL VM_FUSING(vm_vec_sincos, VM_PATH)(vm_vec *sine, vm_vec *cosine, vm_vec v);
vm_status VM_FUSING(vm_vec_sincos_stream, VM_STREAMS_PATH)(float *sine, size_t sine_stride, float *cosine,
    size_t cosine_stride, const float *x, size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_tan, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_tan_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_sin_est, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_sin_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_cos_est, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_cos_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
void VM_CALL VM_FUSING(vm_vec_sincos_est, VM_PATH)(vm_vec *sine, vm_vec *cosine, vm_vec v);
vm_status VM_FUSING(vm_vec_sincos_est_stream, VM_STREAMS_PATH)(float *sine, size_t sine_stride, float *cosine,
    size_t cosine_stride, const float *x, size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_tan_est, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_tan_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
float VM_CALL VM_FUSING(vm_scalar_sin, VM_PATH)(float x);
float VM_CALL VM_FUSING(vm_scalar_cos, VM_PATH)(float x);
void VM_CALL VM_FUSING(vm_scalar_sincos, VM_PATH)(float *sine, float *cosine, float x);
float VM_CALL VM_FUSING(vm_scalar_sin_est, VM_PATH)(float x);
float VM_CALL VM_FUSING(vm_scalar_cos_est, VM_PATH)(float x);
void VM_CALL VM_FUSING(vm_scalar_sincos_est, VM_PATH)(float *sine, float *cosine, float x);
vm_vec VM_CALL VM_FUSING(vm_vec_asin, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_asin_stream, VM_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_acos, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_acos_stream, VM_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_atan, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_atan_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_atan2, VM_PATH)(vm_vec y, vm_vec x);
vm_status VM_FUSING(vm_vec_atan2_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *y,
    size_t y_stride, const float *x, size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_asin_est, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_asin_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_acos_est, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_acos_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_atan_est, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_atan_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_atan2_est, VM_PATH)(vm_vec y, vm_vec x);
vm_status VM_FUSING(vm_vec_atan2_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *y,
    size_t y_stride, const float *x, size_t x_stride, size_t count);
float VM_CALL VM_FUSING(vm_scalar_asin, VM_PATH)(float x);
float VM_CALL VM_FUSING(vm_scalar_acos, VM_PATH)(float x);
float VM_CALL VM_FUSING(vm_scalar_asin_est, VM_PATH)(float x);
float VM_CALL VM_FUSING(vm_scalar_acos_est, VM_PATH)(float x);
vm_vec VM_CALL VM_FUSING(vm_vec_exp2, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_exp2_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_exp_e, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_exp_e_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_exp10, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_exp10_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_sinh, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_sinh_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_cosh, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_cosh_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_tanh, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_tanh_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_log2, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_log2_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_log_e, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_log_e_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_log10, VM_PATH)(vm_vec v);
vm_status VM_FUSING(vm_vec_log10_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec_pow, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_vec_pow_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *a, size_t a_stride,
    const float *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_sqrt, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_sqrt_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_reciprocal, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_reciprocal_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_reciprocal_sqrt, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_reciprocal_sqrt_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec_sqrt_est, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_sqrt_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec_reciprocal_est, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec_reciprocal_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec_reciprocal_sqrt_est, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec_reciprocal_sqrt_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const float *x, size_t x_stride, size_t count);
bool VM_CALL VM_FUSING(vm_sphere_cull, VM_PATH)(const vm_sphere *sphere, const vm_float4 *planes, size_t plane_count);
vm_status VM_FUSING(vm_sphere_cull_stream, VM_STREAMS_PATH)(uint8_t *visible, size_t visible_stride,
    const vm_sphere *spheres, size_t spheres_stride, size_t count, const vm_float4 *planes, size_t plane_count);
bool VM_CALL VM_FUSING(vm_box_cull, VM_PATH)(const vm_box *box, const vm_float4 *planes, size_t plane_count);
vm_status VM_FUSING(vm_box_cull_stream, VM_STREAMS_PATH)(uint8_t *visible, size_t visible_stride, const vm_box *boxes,
    size_t boxes_stride, size_t count, const vm_float4 *planes, size_t plane_count);
void VM_CALL VM_ESTIMATING(vm_mat_cull_planes, VM_PATH)(vm_float4 planes[6], const vm_mat *view_projection,
    uint32_t clip);
vm_status VM_ESTIMATING(vm_mat_cull_planes_stream, VM_STREAMS_PATH)(vm_float6x4 *planes, size_t planes_stride,
    const vm_float4x4 *view_projection, size_t view_projection_stride, size_t count, uint32_t clip);
vm_status VM_FUSING(vm_sphere_cull_indices_stream, VM_STREAMS_PATH)(uint32_t *indices, size_t *index_count,
    const vm_sphere *spheres, size_t spheres_stride, size_t count, const vm_float4 *planes, size_t plane_count);
vm_status VM_FUSING(vm_box_cull_indices_stream, VM_STREAMS_PATH)(uint32_t *indices, size_t *index_count,
    const vm_box *boxes, size_t boxes_stride, size_t count, const vm_float4 *planes, size_t plane_count);
vm_status VM_PLAIN(vm_vec3_bounds_stream, VM_STREAMS_PATH)(vm_float3 *least, vm_float3 *greatest,
    const vm_float3 *points, size_t points_stride, size_t count);
vm_status VM_FUSING(vm_local_to_world_stream, VM_STREAMS_PATH)(vm_float4x4 *world, size_t world_stride,
    const vm_float4x4 *local, size_t local_stride, const int32_t *parent, size_t parent_stride, size_t count);
vm_status VM_FUSING(vm_local_to_world_3x4_stream, VM_STREAMS_PATH)(vm_float3x4 *world, size_t world_stride,
    const vm_float3x4 *local, size_t local_stride, const int32_t *parent, size_t parent_stride, size_t count);
vm_status VM_FUSING(vm_skin_linear_stream, VM_STREAMS_PATH)(vm_float3 *out_positions, size_t out_positions_stride,
    vm_float3 *out_normals, size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride,
    const vm_float3 *positions, size_t positions_stride, const vm_float3 *normals, size_t normals_stride,
    const vm_float4 *tangents, size_t tangents_stride, const void *joints, size_t joints_stride, const void *weights,
    size_t weights_stride, size_t count, const vm_float4x4 *palette, size_t palette_count, vm_scalar_type joint_type,
    vm_scalar_type weight_type);
vm_status VM_FUSING(vm_skin_linear_3x4_stream, VM_STREAMS_PATH)(vm_float3 *out_positions, size_t out_positions_stride,
    vm_float3 *out_normals, size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride,
    const vm_float3 *positions, size_t positions_stride, const vm_float3 *normals, size_t normals_stride,
    const vm_float4 *tangents, size_t tangents_stride, const void *joints, size_t joints_stride, const void *weights,
    size_t weights_stride, size_t count, const vm_float3x4 *palette, size_t palette_count, vm_scalar_type joint_type,
    vm_scalar_type weight_type);
vm_status VM_FUSING(vm_skin_dual_quat_stream, VM_STREAMS_PATH)(vm_float3 *out_positions, size_t out_positions_stride,
    vm_float3 *out_normals, size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride,
    const vm_float3 *positions, size_t positions_stride, const vm_float3 *normals, size_t normals_stride,
    const vm_float4 *tangents, size_t tangents_stride, const void *joints, size_t joints_stride, const void *weights,
    size_t weights_stride, size_t count, const vm_float2x4 *palette, size_t palette_count, vm_scalar_type joint_type,
    vm_scalar_type weight_type);
vm_status VM_FUSING(vm_sphere_nearest_hit_stream, VM_STREAMS_PATH)(vm_hit *hit, const vm_sphere *spheres,
    size_t spheres_stride, size_t count, const vm_float3 *origin, const vm_float3 *direction, float max_distance);
vm_status VM_FUSING(vm_box_nearest_hit_stream, VM_STREAMS_PATH)(vm_hit *hit, const vm_box *boxes, size_t boxes_stride,
    size_t count, const vm_float3 *origin, const vm_float3 *direction, float max_distance);
vm_status VM_FUSING(vm_triangle_nearest_hit_stream, VM_STREAMS_PATH)(vm_hit *hit, const void *triangles,
    size_t triangles_stride, size_t count, const vm_float3 *vertices, size_t vertex_count, size_t vertex_stride,
    vm_scalar_type index_type, const vm_float3 *origin, const vm_float3 *direction, float max_distance);
vm_vec VM_CALL VM_PLAIN(vm_vec_sum, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec_sum_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec2_dot, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_dot_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec3_dot, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_dot_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec4_dot, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec4_dot_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec2_cross, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec2_cross_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float2 *a,
    size_t a_stride, const vm_float2 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec3_cross, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_vec3_cross_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_float3 *a,
    size_t a_stride, const vm_float3 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec4_cross, VM_PATH)(vm_vec a, vm_vec b, vm_vec c);
vm_status VM_FUSING(vm_vec4_cross_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, const vm_float4 *c, size_t c_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec2_length_sq, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec2_length_sq_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec2_length, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec2_length_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec2_length_est, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec2_length_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec2_reciprocal_length, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec2_reciprocal_length_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float2 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec2_reciprocal_length_est, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec2_reciprocal_length_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float2 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec2_normalize, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec2_normalize_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride,
    const vm_float2 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec2_normalize_est, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec2_normalize_est_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride,
    const vm_float2 *v, size_t v_stride, size_t count);
bool VM_CALL VM_ESTIMATING(vm_vec2_try_normalize, VM_PATH)(vm_vec *out, vm_vec v);
vm_status VM_ESTIMATING(vm_vec2_try_normalize_stream, VM_STREAMS_PATH)(uint8_t *ok, size_t ok_stride, vm_float2 *out,
    size_t out_stride, const vm_float2 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec2_clamp_length, VM_PATH)(vm_vec v, float low, float high);
vm_status VM_ESTIMATING(vm_vec2_clamp_length_stream, VM_PATH)(vm_float2 *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec2_clamp_length_v, VM_PATH)(vm_vec v, vm_vec low, vm_vec high);
vm_vec VM_CALL VM_PLAIN(vm_vec3_length_sq, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec3_length_sq_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec3_length, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec3_length_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec3_length_est, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec3_length_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec3_reciprocal_length, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec3_reciprocal_length_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec3_reciprocal_length_est, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec3_reciprocal_length_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec3_normalize, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec3_normalize_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec3_normalize_est, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec3_normalize_est_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, size_t count);
bool VM_CALL VM_ESTIMATING(vm_vec3_try_normalize, VM_PATH)(vm_vec *out, vm_vec v);
vm_status VM_ESTIMATING(vm_vec3_try_normalize_stream, VM_STREAMS_PATH)(uint8_t *ok, size_t ok_stride, vm_float3 *out,
    size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec3_clamp_length, VM_PATH)(vm_vec v, float low, float high);
vm_status VM_ESTIMATING(vm_vec3_clamp_length_stream, VM_PATH)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec3_clamp_length_v, VM_PATH)(vm_vec v, vm_vec low, vm_vec high);
vm_vec VM_CALL VM_PLAIN(vm_vec4_length_sq, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec4_length_sq_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec4_length, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec4_length_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_vec4_length_est, VM_PATH)(vm_vec v);
vm_status VM_PLAIN(vm_vec4_length_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec4_reciprocal_length, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec4_reciprocal_length_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float4 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec4_reciprocal_length_est, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec4_reciprocal_length_est_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float4 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec4_normalize, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec4_normalize_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec4_normalize_est, VM_PATH)(vm_vec v);
vm_status VM_ESTIMATING(vm_vec4_normalize_est_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *v, size_t v_stride, size_t count);
bool VM_CALL VM_ESTIMATING(vm_vec4_try_normalize, VM_PATH)(vm_vec *out, vm_vec v);
vm_status VM_ESTIMATING(vm_vec4_try_normalize_stream, VM_STREAMS_PATH)(uint8_t *ok, size_t ok_stride, vm_float4 *out,
    size_t out_stride, const vm_float4 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec4_clamp_length, VM_PATH)(vm_vec v, float low, float high);
vm_status VM_ESTIMATING(vm_vec4_clamp_length_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, const float *low, size_t low_stride, const float *high, size_t high_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_vec4_clamp_length_v, VM_PATH)(vm_vec v, vm_vec low, vm_vec high);
vm_mat VM_CALL VM_FUSING(vm_mat_multiply, VM_PATH)(const vm_mat *a, const vm_mat *b);
vm_status VM_FUSING(vm_mat_multiply_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *a,
    size_t a_stride, const vm_float4x4 *b, size_t b_stride, size_t count);
vm_mat VM_CALL VM_PLAIN(vm_mat_transpose, VM_PATH)(const vm_mat *m);
vm_status VM_PLAIN(vm_mat_transpose_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_inverse, VM_PATH)(vm_vec *determinant, const vm_mat *m);
vm_status VM_FUSING(vm_mat_inverse_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride, float *determinant,
    size_t determinant_stride, const vm_float4x4 *m, size_t m_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_mat_determinant, VM_PATH)(const vm_mat *m);
vm_status VM_FUSING(vm_mat_determinant_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_mat_is_nan, VM_PATH)(const vm_mat *m);
vm_status VM_PLAIN(vm_mat_is_nan_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_mat_is_infinite, VM_PATH)(const vm_mat *m);
vm_status VM_PLAIN(vm_mat_is_infinite_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_mat_is_identity, VM_PATH)(const vm_mat *m);
vm_status VM_PLAIN(vm_mat_is_identity_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_multiply_transpose, VM_PATH)(const vm_mat *a, const vm_mat *b);
vm_status VM_FUSING(vm_mat_multiply_transpose_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float4x4 *a, size_t a_stride, const vm_float4x4 *b, size_t b_stride, size_t count);
vm_mat VM_CALL VM_PLAIN(vm_mat_vector_tensor_product, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_mat_vector_tensor_product_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_FUSING(vm_mat_try_inverse, VM_PATH)(vm_mat *out, const vm_mat *m);
vm_status VM_FUSING(vm_mat_try_inverse_stream, VM_STREAMS_PATH)(uint8_t *ok, size_t ok_stride, vm_float4x4 *out,
    size_t out_stride, const vm_float4x4 *m, size_t m_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_inverse_affine, VM_PATH)(const vm_mat *m);
vm_status VM_FUSING(vm_mat_inverse_affine_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_inverse_rigid, VM_PATH)(const vm_mat *m);
vm_status VM_FUSING(vm_mat_inverse_rigid_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count);
vm_mat VM_CALL VM_PLAIN(vm_mat_normal_matrix, VM_PATH)(const vm_mat *m);
vm_status VM_PLAIN(vm_mat_normal_matrix_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count);
vm_half VM_CALL VM_PLAIN(vm_convert_float_to_half, VM_PATH)(float x);
vm_status VM_PLAIN(vm_convert_float_to_half_stream, VM_PATH)(vm_half *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
float VM_CALL VM_PLAIN(vm_convert_half_to_float, VM_PATH)(vm_half x);
vm_status VM_PLAIN(vm_convert_half_to_float_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_half *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_byte2, VM_PATH)(const vm_byte2 *src);
vm_status VM_PLAIN(vm_load_byte2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_byte2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_byte2, VM_PATH)(vm_byte2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_byte2_stream, VM_PATH)(vm_byte2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_byten2, VM_PATH)(const vm_byten2 *src);
vm_status VM_PLAIN(vm_load_byten2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_byten2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_byten2, VM_PATH)(vm_byten2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_byten2_stream, VM_PATH)(vm_byten2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_ubyte2, VM_PATH)(const vm_ubyte2 *src);
vm_status VM_PLAIN(vm_load_ubyte2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_ubyte2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_ubyte2, VM_PATH)(vm_ubyte2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_ubyte2_stream, VM_PATH)(vm_ubyte2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_ubyten2, VM_PATH)(const vm_ubyten2 *src);
vm_status VM_PLAIN(vm_load_ubyten2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_ubyten2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_ubyten2, VM_PATH)(vm_ubyten2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_ubyten2_stream, VM_PATH)(vm_ubyten2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_byte4, VM_PATH)(const vm_byte4 *src);
vm_status VM_PLAIN(vm_load_byte4_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_byte4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_byte4, VM_PATH)(vm_byte4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_byte4_stream, VM_PATH)(vm_byte4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_byten4, VM_PATH)(const vm_byten4 *src);
vm_status VM_PLAIN(vm_load_byten4_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_byten4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_byten4, VM_PATH)(vm_byten4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_byten4_stream, VM_STREAMS_PATH)(vm_byten4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_ubyte4, VM_PATH)(const vm_ubyte4 *src);
vm_status VM_PLAIN(vm_load_ubyte4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_ubyte4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_ubyte4, VM_PATH)(vm_ubyte4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_ubyte4_stream, VM_STREAMS_PATH)(vm_ubyte4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_ubyten4, VM_PATH)(const vm_ubyten4 *src);
vm_status VM_PLAIN(vm_load_ubyten4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_ubyten4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_ubyten4, VM_PATH)(vm_ubyten4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_ubyten4_stream, VM_STREAMS_PATH)(vm_ubyten4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_short2, VM_PATH)(const vm_short2 *src);
vm_status VM_PLAIN(vm_load_short2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_short2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_short2, VM_PATH)(vm_short2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_short2_stream, VM_PATH)(vm_short2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_shortn2, VM_PATH)(const vm_shortn2 *src);
vm_status VM_PLAIN(vm_load_shortn2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_shortn2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_shortn2, VM_PATH)(vm_shortn2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_shortn2_stream, VM_STREAMS_PATH)(vm_shortn2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_ushort2, VM_PATH)(const vm_ushort2 *src);
vm_status VM_PLAIN(vm_load_ushort2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_ushort2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_ushort2, VM_PATH)(vm_ushort2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_ushort2_stream, VM_STREAMS_PATH)(vm_ushort2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_ushortn2, VM_PATH)(const vm_ushortn2 *src);
vm_status VM_PLAIN(vm_load_ushortn2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_ushortn2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_ushortn2, VM_PATH)(vm_ushortn2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_ushortn2_stream, VM_STREAMS_PATH)(vm_ushortn2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_short4, VM_PATH)(const vm_short4 *src);
vm_status VM_PLAIN(vm_load_short4_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_short4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_short4, VM_PATH)(vm_short4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_short4_stream, VM_PATH)(vm_short4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_shortn4, VM_PATH)(const vm_shortn4 *src);
vm_status VM_PLAIN(vm_load_shortn4_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_shortn4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_shortn4, VM_PATH)(vm_shortn4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_shortn4_stream, VM_PATH)(vm_shortn4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_ushort4, VM_PATH)(const vm_ushort4 *src);
vm_status VM_PLAIN(vm_load_ushort4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_ushort4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_ushort4, VM_PATH)(vm_ushort4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_ushort4_stream, VM_PATH)(vm_ushort4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_ushortn4, VM_PATH)(const vm_ushortn4 *src);
vm_status VM_PLAIN(vm_load_ushortn4_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_ushortn4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_ushortn4, VM_PATH)(vm_ushortn4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_ushortn4_stream, VM_PATH)(vm_ushortn4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_color, VM_PATH)(const vm_color *src);
vm_status VM_PLAIN(vm_load_color_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_color *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_color, VM_PATH)(vm_color *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_color_stream, VM_STREAMS_PATH)(vm_color *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_u565, VM_PATH)(const vm_u565 *src);
vm_status VM_PLAIN(vm_load_u565_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_u565 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_u565, VM_PATH)(vm_u565 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_u565_stream, VM_PATH)(vm_u565 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_u555, VM_PATH)(const vm_u555 *src);
vm_status VM_PLAIN(vm_load_u555_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_u555 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_u555, VM_PATH)(vm_u555 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_u555_stream, VM_PATH)(vm_u555 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_unibble4, VM_PATH)(const vm_unibble4 *src);
vm_status VM_PLAIN(vm_load_unibble4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_unibble4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_unibble4, VM_PATH)(vm_unibble4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_unibble4_stream, VM_PATH)(vm_unibble4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_dec4, VM_PATH)(const vm_dec4 *src);
vm_status VM_PLAIN(vm_load_dec4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_dec4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_dec4, VM_PATH)(vm_dec4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_dec4_stream, VM_PATH)(vm_dec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
    size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_xdec4, VM_PATH)(const vm_xdec4 *src);
vm_status VM_PLAIN(vm_load_xdec4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_xdec4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_xdec4, VM_PATH)(vm_xdec4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_xdec4_stream, VM_PATH)(vm_xdec4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_udec4, VM_PATH)(const vm_udec4 *src);
vm_status VM_PLAIN(vm_load_udec4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_udec4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_udec4, VM_PATH)(vm_udec4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_udec4_stream, VM_STREAMS_PATH)(vm_udec4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_decn4, VM_PATH)(const vm_decn4 *src);
vm_status VM_PLAIN(vm_load_decn4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_decn4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_decn4, VM_PATH)(vm_decn4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_decn4_stream, VM_STREAMS_PATH)(vm_decn4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_xdecn4, VM_PATH)(const vm_xdecn4 *src);
vm_status VM_PLAIN(vm_load_xdecn4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_xdecn4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_xdecn4, VM_PATH)(vm_xdecn4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_xdecn4_stream, VM_STREAMS_PATH)(vm_xdecn4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_udecn4, VM_PATH)(const vm_udecn4 *src);
vm_status VM_PLAIN(vm_load_udecn4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_udecn4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_udecn4, VM_PATH)(vm_udecn4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_udecn4_stream, VM_STREAMS_PATH)(vm_udecn4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_udecn4_xr, VM_PATH)(const vm_udecn4 *src);
vm_status VM_PLAIN(vm_load_udecn4_xr_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_udecn4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_udecn4_xr, VM_PATH)(vm_udecn4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_udecn4_xr_stream, VM_STREAMS_PATH)(vm_udecn4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_half2, VM_PATH)(const vm_half2 *src);
vm_status VM_PLAIN(vm_load_half2_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride, const vm_half2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_half2, VM_PATH)(vm_half2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_half2_stream, VM_STREAMS_PATH)(vm_half2 *dst, size_t dst_stride, const vm_float2 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_half4, VM_PATH)(const vm_half4 *src);
vm_status VM_PLAIN(vm_load_half4_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_half4 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_half4, VM_PATH)(vm_half4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_half4_stream, VM_PATH)(vm_half4 *dst, size_t dst_stride, const vm_float4 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_float3pk, VM_PATH)(const vm_float3pk *src);
vm_status VM_PLAIN(vm_load_float3pk_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_float3pk *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_float3pk, VM_PATH)(vm_float3pk *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_float3pk_stream, VM_STREAMS_PATH)(vm_float3pk *dst, size_t dst_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_float3se, VM_PATH)(const vm_float3se *src);
vm_status VM_PLAIN(vm_load_float3se_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_float3se *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_float3se, VM_PATH)(vm_float3se *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_float3se_stream, VM_STREAMS_PATH)(vm_float3se *dst, size_t dst_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_shortn2_oct, VM_PATH)(const vm_shortn2 *src);
vm_status VM_PLAIN(vm_load_shortn2_oct_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_shortn2 *src, size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_shortn2_oct, VM_PATH)(vm_shortn2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_shortn2_oct_stream, VM_STREAMS_PATH)(vm_shortn2 *dst, size_t dst_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_byten2_oct, VM_PATH)(const vm_byten2 *src);
vm_status VM_PLAIN(vm_load_byten2_oct_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_byten2 *src,
    size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_byten2_oct, VM_PATH)(vm_byten2 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_byten2_oct_stream, VM_PATH)(vm_byten2 *dst, size_t dst_stride, const vm_float3 *v,
    size_t v_stride, size_t count);
float VM_CALL VM_PLAIN(vm_convert_srgb8_to_float, VM_PATH)(uint8_t x);
vm_status VM_PLAIN(vm_convert_srgb8_to_float_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const uint8_t *x,
    size_t x_stride, size_t count);
uint8_t VM_CALL VM_PLAIN(vm_convert_float_to_srgb8, VM_PATH)(float x);
vm_status VM_PLAIN(vm_convert_float_to_srgb8_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const float *x,
    size_t x_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_load_ubyten4_srgb, VM_PATH)(const vm_ubyten4 *src);
vm_status VM_PLAIN(vm_load_ubyten4_srgb_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_ubyten4 *src, size_t src_stride, size_t count);
void VM_CALL VM_PLAIN(vm_store_ubyten4_srgb, VM_PATH)(vm_ubyten4 *dst, vm_vec v);
vm_status VM_PLAIN(vm_store_ubyten4_srgb_stream, VM_STREAMS_PATH)(vm_ubyten4 *dst, size_t dst_stride,
    const vm_float4 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_plane_dot, VM_PATH)(vm_vec plane, vm_vec v);
vm_status VM_PLAIN(vm_plane_dot_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, const vm_float4 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_plane_dot_coord, VM_PATH)(vm_vec plane, vm_vec v);
vm_status VM_PLAIN(vm_plane_dot_coord_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, const vm_float3 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_plane_dot_normal, VM_PATH)(vm_vec plane, vm_vec v);
vm_status VM_PLAIN(vm_plane_dot_normal_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, const vm_float3 *v, size_t v_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_plane_normalize, VM_PATH)(vm_vec plane);
vm_status VM_ESTIMATING(vm_plane_normalize_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *plane, size_t plane_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_plane_normalize_est, VM_PATH)(vm_vec plane);
vm_status VM_ESTIMATING(vm_plane_normalize_est_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *plane, size_t plane_stride, size_t count);
bool VM_CALL VM_ESTIMATING(vm_plane_try_normalize, VM_PATH)(vm_vec *out, vm_vec plane);
vm_status VM_ESTIMATING(vm_plane_try_normalize_stream, VM_STREAMS_PATH)(uint8_t *ok, size_t ok_stride, vm_float4 *out,
    size_t out_stride, const vm_float4 *plane, size_t plane_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_plane_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_plane_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_plane_not_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_plane_not_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_ESTIMATING(vm_plane_near_equal, VM_PATH)(vm_vec a, vm_vec b, vm_vec epsilon);
vm_status VM_ESTIMATING(vm_plane_near_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, const vm_float4 *epsilon,
    size_t epsilon_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_plane_is_nan, VM_PATH)(vm_vec plane);
vm_status VM_PLAIN(vm_plane_is_nan_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *plane,
    size_t plane_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_plane_is_infinite, VM_PATH)(vm_vec plane);
vm_status VM_PLAIN(vm_plane_is_infinite_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride,
    const vm_float4 *plane, size_t plane_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_plane_from_point_normal, VM_PATH)(vm_vec point, vm_vec normal);
vm_status VM_PLAIN(vm_plane_from_point_normal_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float3 *point, size_t point_stride, const vm_float3 *normal, size_t normal_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_plane_from_points, VM_PATH)(vm_vec p0, vm_vec p1, vm_vec p2);
vm_status VM_ESTIMATING(vm_plane_from_points_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float3 *p0, size_t p0_stride, const vm_float3 *p1, size_t p1_stride, const vm_float3 *p2, size_t p2_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_plane_intersect_line, VM_PATH)(vm_vec plane, vm_vec p0, vm_vec p1);
vm_status VM_FUSING(vm_plane_intersect_line_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float4 *plane, size_t plane_stride, const vm_float3 *p0, size_t p0_stride, const vm_float3 *p1,
    size_t p1_stride, size_t count);
void VM_CALL VM_PLAIN(vm_plane_intersect_plane, VM_PATH)(vm_vec *p0, vm_vec *p1, vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_plane_intersect_plane_stream, VM_STREAMS_PATH)(vm_float3 *p0, size_t p0_stride, vm_float3 *p1,
    size_t p1_stride, const vm_float4 *a, size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_slerp, VM_PATH)(vm_vec a, vm_vec b, float t);
vm_status VM_FUSING(vm_quat_slerp_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_quat_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_quat_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_quat_not_equal, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_quat_not_equal_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_quat_is_nan, VM_PATH)(vm_vec q);
vm_status VM_PLAIN(vm_quat_is_nan_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_quat_is_infinite, VM_PATH)(vm_vec q);
vm_status VM_PLAIN(vm_quat_is_infinite_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count);
bool VM_CALL VM_PLAIN(vm_quat_is_identity, VM_PATH)(vm_vec q);
vm_status VM_PLAIN(vm_quat_is_identity_stream, VM_STREAMS_PATH)(uint8_t *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_quat_dot, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_PLAIN(vm_quat_dot_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_quat_length_sq, VM_PATH)(vm_vec q);
vm_status VM_PLAIN(vm_quat_length_sq_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_quat_length, VM_PATH)(vm_vec q);
vm_status VM_PLAIN(vm_quat_length_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_quat_reciprocal_length, VM_PATH)(vm_vec q);
vm_status VM_ESTIMATING(vm_quat_reciprocal_length_stream, VM_STREAMS_PATH)(float *out, size_t out_stride,
    const vm_float4 *q, size_t q_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_quat_normalize, VM_PATH)(vm_vec q);
vm_status VM_ESTIMATING(vm_quat_normalize_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *q, size_t q_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_quat_normalize_est, VM_PATH)(vm_vec q);
vm_status VM_ESTIMATING(vm_quat_normalize_est_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *q, size_t q_stride, size_t count);
bool VM_CALL VM_ESTIMATING(vm_quat_try_normalize, VM_PATH)(vm_vec *out, vm_vec q);
vm_status VM_ESTIMATING(vm_quat_try_normalize_stream, VM_PATH)(uint8_t *ok, size_t ok_stride, vm_float4 *out,
    size_t out_stride, const vm_float4 *q, size_t q_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_multiply, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_quat_multiply_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_quat_conjugate, VM_PATH)(vm_vec q);
vm_status VM_PLAIN(vm_quat_conjugate_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_quat_inverse, VM_PATH)(vm_vec q);
vm_status VM_PLAIN(vm_quat_inverse_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_quat_ln, VM_PATH)(vm_vec q);
vm_status VM_ESTIMATING(vm_quat_ln_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_float4 *q,
    size_t q_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_exp, VM_PATH)(vm_vec q);
vm_status VM_FUSING(vm_quat_exp_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float3 *q,
    size_t q_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_slerp_v, VM_PATH)(vm_vec a, vm_vec b, vm_vec t);
vm_vec VM_CALL VM_ESTIMATING(vm_quat_nlerp, VM_PATH)(vm_vec a, vm_vec b, float t);
vm_status VM_ESTIMATING(vm_quat_nlerp_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_angle_between, VM_PATH)(vm_vec a, vm_vec b);
vm_status VM_FUSING(vm_quat_angle_between_stream, VM_STREAMS_PATH)(float *out, size_t out_stride, const vm_float4 *a,
    size_t a_stride, const vm_float4 *b, size_t b_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_rotate_towards, VM_PATH)(vm_vec from, vm_vec to, float max_angle);
vm_status VM_FUSING(vm_quat_rotate_towards_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *from,
    size_t from_stride, const vm_float4 *to, size_t to_stride, const float *max_angle, size_t max_angle_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_squad, VM_PATH)(vm_vec q0, vm_vec q1, vm_vec q2, vm_vec q3, float t);
vm_status VM_FUSING(vm_quat_squad_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *q0,
    size_t q0_stride, const vm_float4 *q1, size_t q1_stride, const vm_float4 *q2, size_t q2_stride, const vm_float4 *q3,
    size_t q3_stride, const float *t, size_t t_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_squad_v, VM_PATH)(vm_vec q0, vm_vec q1, vm_vec q2, vm_vec q3, vm_vec t);
void VM_CALL VM_FUSING(vm_quat_squad_setup, VM_PATH)(vm_vec *a, vm_vec *b, vm_vec *c, vm_vec q0, vm_vec q1, vm_vec q2,
    vm_vec q3);
vm_status VM_FUSING(vm_quat_squad_setup_stream, VM_STREAMS_PATH)(vm_float4 *a, size_t a_stride, vm_float4 *b,
    size_t b_stride, vm_float4 *c, size_t c_stride, const vm_float4 *q0, size_t q0_stride, const vm_float4 *q1,
    size_t q1_stride, const vm_float4 *q2, size_t q2_stride, const vm_float4 *q3, size_t q3_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_barycentric, VM_PATH)(vm_vec q0, vm_vec q1, vm_vec q2, float f, float g);
vm_status VM_FUSING(vm_quat_barycentric_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *q0,
    size_t q0_stride, const vm_float4 *q1, size_t q1_stride, const vm_float4 *q2, size_t q2_stride, const float *f,
    size_t f_stride, const float *g, size_t g_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_barycentric_v, VM_PATH)(vm_vec q0, vm_vec q1, vm_vec q2, vm_vec f, vm_vec g);
vm_mat VM_CALL VM_FUSING(vm_mat_rotation_quaternion, VM_PATH)(vm_vec q);
vm_status VM_FUSING(vm_mat_rotation_quaternion_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float4 *q, size_t q_stride, size_t count);
vm_vec VM_CALL VM_PLAIN(vm_quat_rotation_matrix, VM_PATH)(const vm_mat *m);
vm_status VM_PLAIN(vm_quat_rotation_matrix_stream, VM_PATH)(vm_float4 *out, size_t out_stride, const vm_float4x4 *m,
    size_t m_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_rotation_x, VM_PATH)(float angle);
vm_status VM_FUSING(vm_mat_rotation_x_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride, const float *angle,
    size_t angle_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_rotation_y, VM_PATH)(float angle);
vm_status VM_FUSING(vm_mat_rotation_y_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride, const float *angle,
    size_t angle_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_rotation_z, VM_PATH)(float angle);
vm_status VM_FUSING(vm_mat_rotation_z_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride, const float *angle,
    size_t angle_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_rotation_roll_pitch_yaw, VM_PATH)(float pitch, float yaw, float roll);
vm_status VM_FUSING(vm_mat_rotation_roll_pitch_yaw_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const float *pitch, size_t pitch_stride, const float *yaw, size_t yaw_stride, const float *roll, size_t roll_stride,
    size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_rotation_roll_pitch_yaw_from_vector, VM_PATH)(vm_vec angles);
vm_status VM_FUSING(vm_mat_rotation_roll_pitch_yaw_from_vector_stream, VM_STREAMS_PATH)(vm_float4x4 *out,
    size_t out_stride, const vm_float3 *angles, size_t angles_stride, size_t count);
vm_mat VM_CALL VM_FUSING(vm_mat_rotation_normal, VM_PATH)(vm_vec normal, float angle);
vm_status VM_FUSING(vm_mat_rotation_normal_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *normal, size_t normal_stride, const float *angle, size_t angle_stride, size_t count);
vm_mat VM_CALL VM_ESTIMATING(vm_mat_rotation_axis, VM_PATH)(vm_vec axis, float angle);
vm_status VM_ESTIMATING(vm_mat_rotation_axis_stream, VM_STREAMS_PATH)(vm_float4x4 *out, size_t out_stride,
    const vm_float3 *axis, size_t axis_stride, const float *angle, size_t angle_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_mat_to_roll_pitch_yaw, VM_PATH)(const vm_mat *m);
vm_status VM_FUSING(vm_mat_to_roll_pitch_yaw_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float4x4 *m, size_t m_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_rotation_roll_pitch_yaw, VM_PATH)(float pitch, float yaw, float roll);
vm_status VM_FUSING(vm_quat_rotation_roll_pitch_yaw_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const float *pitch, size_t pitch_stride, const float *yaw, size_t yaw_stride, const float *roll, size_t roll_stride,
    size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_rotation_roll_pitch_yaw_from_vector, VM_PATH)(vm_vec angles);
vm_status VM_FUSING(vm_quat_rotation_roll_pitch_yaw_from_vector_stream, VM_STREAMS_PATH)(vm_float4 *out,
    size_t out_stride, const vm_float3 *angles, size_t angles_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_rotation_normal, VM_PATH)(vm_vec normal, float angle);
vm_status VM_FUSING(vm_quat_rotation_normal_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float3 *normal, size_t normal_stride, const float *angle, size_t angle_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_quat_rotation_axis, VM_PATH)(vm_vec axis, float angle);
vm_status VM_ESTIMATING(vm_quat_rotation_axis_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float3 *axis, size_t axis_stride, const float *angle, size_t angle_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_quat_rotation_from_to, VM_PATH)(vm_vec from, vm_vec to);
vm_status VM_ESTIMATING(vm_quat_rotation_from_to_stream, VM_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float3 *from, size_t from_stride, const vm_float3 *to, size_t to_stride, size_t count);
vm_vec VM_CALL VM_ESTIMATING(vm_quat_look_rotation, VM_PATH)(vm_vec forward, vm_vec up);
vm_status VM_ESTIMATING(vm_quat_look_rotation_stream, VM_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float3 *forward, size_t forward_stride, const vm_float3 *up, size_t up_stride, size_t count);
void VM_CALL VM_FUSING(vm_quat_to_axis_angle, VM_PATH)(vm_vec *axis, float *angle, vm_vec q);
vm_status VM_FUSING(vm_quat_to_axis_angle_stream, VM_STREAMS_PATH)(vm_float3 *axis, size_t axis_stride, float *angle,
    size_t angle_stride, const vm_float4 *q, size_t q_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_quat_to_roll_pitch_yaw, VM_PATH)(vm_vec q);
vm_status VM_FUSING(vm_quat_to_roll_pitch_yaw_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float4 *q, size_t q_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec2_transform, VM_PATH)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec2_transform_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float2 *v,
    size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec2_transform_coord, VM_PATH)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec2_transform_coord_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride,
    const vm_float2 *v, size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec2_transform_normal, VM_PATH)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec2_transform_normal_stream, VM_STREAMS_PATH)(vm_float2 *out, size_t out_stride,
    const vm_float2 *v, size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec3_transform, VM_PATH)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec3_transform_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec3_transform_coord, VM_PATH)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec3_transform_coord_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec3_transform_normal, VM_PATH)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec3_transform_normal_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec4_transform, VM_PATH)(vm_vec v, const vm_mat *m);
vm_status VM_FUSING(vm_vec4_transform_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride, const vm_float4 *v,
    size_t v_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_plane_transform, VM_PATH)(vm_vec plane, const vm_mat *m);
vm_status VM_FUSING(vm_plane_transform_stream, VM_STREAMS_PATH)(vm_float4 *out, size_t out_stride,
    const vm_float4 *plane, size_t plane_stride, size_t count, const vm_mat *m);
vm_vec VM_CALL VM_FUSING(vm_vec3_rotate, VM_PATH)(vm_vec v, vm_vec q);
vm_status VM_FUSING(vm_vec3_rotate_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, const vm_float4 *q, size_t q_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_inverse_rotate, VM_PATH)(vm_vec v, vm_vec q);
vm_status VM_FUSING(vm_vec3_inverse_rotate_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride,
    const vm_float3 *v, size_t v_stride, const vm_float4 *q, size_t q_stride, size_t count);
vm_vec VM_CALL VM_FUSING(vm_vec3_project, VM_PATH)(vm_vec v, float x, float y, float width, float height, float min_z,
    float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world);
vm_status VM_FUSING(vm_vec3_project_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count, float x, float y, float width, float height, float min_z, float max_z,
    const vm_mat *projection, const vm_mat *view, const vm_mat *world);
vm_vec VM_CALL VM_FUSING(vm_vec3_unproject, VM_PATH)(vm_vec v, float x, float y, float width, float height, float min_z,
    float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world);
vm_status VM_FUSING(vm_vec3_unproject_stream, VM_STREAMS_PATH)(vm_float3 *out, size_t out_stride, const vm_float3 *v,
    size_t v_stride, size_t count, float x, float y, float width, float height, float min_z, float max_z,
    const vm_mat *projection, const vm_mat *view, const vm_mat *world);

const vm_table VM_PATH_NAME(vm_table) = {
    VM_PATH_ISA,
    VM_PATH_MODE,
    VM_PLAIN(vm_mat_translation, VM_PATH),
    VM_PLAIN(vm_mat_translation_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_mat_translation_from_vector, VM_PATH),
    VM_PLAIN(vm_mat_translation_from_vector_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_mat_scaling, VM_PATH),
    VM_PLAIN(vm_mat_scaling_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_mat_scaling_from_vector, VM_PATH),
    VM_PLAIN(vm_mat_scaling_from_vector_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_compose, VM_PATH),
    VM_FUSING(vm_mat_compose_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_compose_sheared, VM_PATH),
    VM_FUSING(vm_mat_compose_sheared_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_affine_transformation, VM_PATH),
    VM_FUSING(vm_mat_affine_transformation_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_affine_transformation_2d, VM_PATH),
    VM_FUSING(vm_mat_affine_transformation_2d_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_transformation, VM_PATH),
    VM_FUSING(vm_mat_transformation_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_transformation_2d, VM_PATH),
    VM_FUSING(vm_mat_transformation_2d_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_reflect, VM_PATH),
    VM_ESTIMATING(vm_mat_reflect_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_shadow, VM_PATH),
    VM_ESTIMATING(vm_mat_shadow_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_decompose, VM_PATH),
    VM_ESTIMATING(vm_mat_decompose_stream, VM_PATH),
    VM_ESTIMATING(vm_mat_decompose_sheared, VM_PATH),
    VM_ESTIMATING(vm_mat_decompose_sheared_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_add, VM_PATH),
    VM_PLAIN(vm_vec_add_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_subtract, VM_PATH),
    VM_PLAIN(vm_vec_subtract_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_multiply, VM_PATH),
    VM_PLAIN(vm_vec_multiply_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_divide, VM_PATH),
    VM_PLAIN(vm_vec_divide_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_multiply_add, VM_PATH),
    VM_FUSING(vm_vec_multiply_add_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_negative_multiply_subtract, VM_PATH),
    VM_FUSING(vm_vec_negative_multiply_subtract_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_negate, VM_PATH),
    VM_PLAIN(vm_vec_negate_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_abs, VM_PATH),
    VM_PLAIN(vm_vec_abs_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_min, VM_PATH),
    VM_PLAIN(vm_vec_min_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_max, VM_PATH),
    VM_PLAIN(vm_vec_max_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_scale, VM_PATH),
    VM_PLAIN(vm_vec_scale_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_clamp, VM_PATH),
    VM_PLAIN(vm_vec_clamp_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_saturate, VM_PATH),
    VM_PLAIN(vm_vec_saturate_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_copysign, VM_PATH),
    VM_PLAIN(vm_vec_copysign_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_sign, VM_PATH),
    VM_PLAIN(vm_vec_sign_stream, VM_PATH),
    VM_PLAIN(vm_vec_fract, VM_PATH),
    VM_PLAIN(vm_vec_fract_stream, VM_PATH),
    VM_PLAIN(vm_vec_and_int, VM_PATH),
    VM_PLAIN(vm_vec_and_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_and_c_int, VM_PATH),
    VM_PLAIN(vm_vec_and_c_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_or_int, VM_PATH),
    VM_PLAIN(vm_vec_or_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_xor_int, VM_PATH),
    VM_PLAIN(vm_vec_xor_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_nor_int, VM_PATH),
    VM_PLAIN(vm_vec_nor_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_select, VM_PATH),
    VM_PLAIN(vm_vec_select_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_lerp_v, VM_PATH),
    VM_FUSING(vm_vec_lerp, VM_PATH),
    VM_FUSING(vm_vec_lerp_stream, VM_PATH),
    VM_FUSING(vm_vec_hermite_v, VM_PATH),
    VM_FUSING(vm_vec_hermite, VM_PATH),
    VM_FUSING(vm_vec_hermite_stream, VM_PATH),
    VM_FUSING(vm_vec_catmull_rom_v, VM_PATH),
    VM_FUSING(vm_vec_catmull_rom, VM_PATH),
    VM_FUSING(vm_vec_catmull_rom_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_barycentric_v, VM_PATH),
    VM_FUSING(vm_vec_barycentric, VM_PATH),
    VM_FUSING(vm_vec_barycentric_stream, VM_PATH),
    VM_PLAIN(vm_vec_step, VM_PATH),
    VM_PLAIN(vm_vec_step_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_smoothstep, VM_PATH),
    VM_PLAIN(vm_vec_smoothstep_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_look_to, VM_PATH),
    VM_ESTIMATING(vm_mat_look_to_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_look_to_lh, VM_PATH),
    VM_ESTIMATING(vm_mat_look_to_lh_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_look_to_rh, VM_PATH),
    VM_ESTIMATING(vm_mat_look_to_rh_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_try_look_to, VM_PATH),
    VM_ESTIMATING(vm_mat_try_look_to_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_look_at, VM_PATH),
    VM_ESTIMATING(vm_mat_look_at_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_look_at_lh, VM_PATH),
    VM_ESTIMATING(vm_mat_look_at_lh_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_look_at_rh, VM_PATH),
    VM_ESTIMATING(vm_mat_look_at_rh_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_try_look_at, VM_PATH),
    VM_ESTIMATING(vm_mat_try_look_at_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_perspective, VM_PATH),
    VM_FUSING(vm_mat_perspective_stream, VM_PATH),
    VM_FUSING(vm_mat_perspective_lh, VM_PATH),
    VM_FUSING(vm_mat_perspective_lh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_perspective_rh, VM_PATH),
    VM_FUSING(vm_mat_perspective_rh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_perspective_fov, VM_PATH),
    VM_FUSING(vm_mat_perspective_fov_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_perspective_fov_lh, VM_PATH),
    VM_FUSING(vm_mat_perspective_fov_lh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_perspective_fov_rh, VM_PATH),
    VM_FUSING(vm_mat_perspective_fov_rh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_perspective_off_center, VM_PATH),
    VM_FUSING(vm_mat_perspective_off_center_stream, VM_PATH),
    VM_FUSING(vm_mat_perspective_off_center_lh, VM_PATH),
    VM_FUSING(vm_mat_perspective_off_center_lh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_perspective_off_center_rh, VM_PATH),
    VM_FUSING(vm_mat_perspective_off_center_rh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_orthographic, VM_PATH),
    VM_FUSING(vm_mat_orthographic_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_orthographic_lh, VM_PATH),
    VM_FUSING(vm_mat_orthographic_lh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_orthographic_rh, VM_PATH),
    VM_FUSING(vm_mat_orthographic_rh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_orthographic_off_center, VM_PATH),
    VM_FUSING(vm_mat_orthographic_off_center_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_orthographic_off_center_lh, VM_PATH),
    VM_FUSING(vm_mat_orthographic_off_center_lh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_orthographic_off_center_rh, VM_PATH),
    VM_FUSING(vm_mat_orthographic_off_center_rh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_project_clip, VM_PATH),
    VM_FUSING(vm_vec3_project_clip_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_unproject_clip, VM_PATH),
    VM_FUSING(vm_vec3_unproject_clip_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_sphere_contains_point, VM_PATH),
    VM_PLAIN(vm_sphere_contains_point_stream, VM_PATH),
    VM_FUSING(vm_sphere_contains_triangle, VM_PATH),
    VM_PLAIN(vm_sphere_contains_sphere, VM_PATH),
    VM_PLAIN(vm_sphere_contains_sphere_stream, VM_PATH),
    VM_PLAIN(vm_sphere_contains_box, VM_PATH),
    VM_FUSING(vm_sphere_contains_obox, VM_PATH),
    VM_FUSING(vm_sphere_contains_frustum, VM_PATH),
    VM_PLAIN(vm_box_contains_point, VM_PATH),
    VM_PLAIN(vm_box_contains_point_stream, VM_PATH),
    VM_FUSING(vm_box_contains_triangle, VM_PATH),
    VM_PLAIN(vm_box_contains_sphere, VM_PATH),
    VM_PLAIN(vm_box_contains_sphere_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_box_contains_box, VM_PATH),
    VM_PLAIN(vm_box_contains_box_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_box_contains_obox, VM_PATH),
    VM_ESTIMATING(vm_box_contains_frustum, VM_PATH),
    VM_FUSING(vm_obox_contains_point, VM_PATH),
    VM_FUSING(vm_obox_contains_point_stream, VM_PATH),
    VM_FUSING(vm_obox_contains_triangle, VM_PATH),
    VM_FUSING(vm_obox_contains_sphere, VM_PATH),
    VM_FUSING(vm_obox_contains_box, VM_PATH),
    VM_FUSING(vm_obox_contains_obox, VM_PATH),
    VM_ESTIMATING(vm_obox_contains_frustum, VM_PATH),
    VM_FUSING(vm_frustum_contains_point, VM_PATH),
    VM_FUSING(vm_frustum_contains_point_stream, VM_PATH),
    VM_ESTIMATING(vm_frustum_contains_triangle, VM_PATH),
    VM_FUSING(vm_frustum_contains_sphere, VM_PATH),
    VM_FUSING(vm_frustum_contains_sphere_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_frustum_contains_box, VM_PATH),
    VM_ESTIMATING(vm_frustum_contains_box_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_frustum_contains_obox, VM_PATH),
    VM_ESTIMATING(vm_frustum_contains_obox_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_frustum_contains_frustum, VM_PATH),
    VM_FUSING(vm_sphere_intersects_triangle, VM_PATH),
    VM_FUSING(vm_sphere_intersects_triangle_stream, VM_PATH),
    VM_PLAIN(vm_sphere_intersects_sphere, VM_PATH),
    VM_PLAIN(vm_sphere_intersects_sphere_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_sphere_intersects_box, VM_PATH),
    VM_PLAIN(vm_sphere_intersects_box_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_sphere_intersects_obox, VM_PATH),
    VM_FUSING(vm_sphere_intersects_obox_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_sphere_intersects_frustum, VM_PATH),
    VM_FUSING(vm_box_intersects_triangle, VM_PATH),
    VM_FUSING(vm_box_intersects_triangle_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_box_intersects_sphere, VM_PATH),
    VM_PLAIN(vm_box_intersects_sphere_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_box_intersects_box, VM_PATH),
    VM_PLAIN(vm_box_intersects_box_stream, VM_PATH),
    VM_FUSING(vm_box_intersects_obox, VM_PATH),
    VM_FUSING(vm_box_intersects_obox_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_box_intersects_frustum, VM_PATH),
    VM_FUSING(vm_obox_intersects_triangle, VM_PATH),
    VM_FUSING(vm_obox_intersects_sphere, VM_PATH),
    VM_FUSING(vm_obox_intersects_sphere_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_obox_intersects_box, VM_PATH),
    VM_FUSING(vm_obox_intersects_box_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_obox_intersects_obox, VM_PATH),
    VM_FUSING(vm_obox_intersects_obox_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_obox_intersects_frustum, VM_PATH),
    VM_ESTIMATING(vm_frustum_intersects_triangle, VM_PATH),
    VM_FUSING(vm_frustum_intersects_sphere, VM_PATH),
    VM_FUSING(vm_frustum_intersects_sphere_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_frustum_intersects_box, VM_PATH),
    VM_ESTIMATING(vm_frustum_intersects_box_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_frustum_intersects_obox, VM_PATH),
    VM_ESTIMATING(vm_frustum_intersects_obox_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_frustum_intersects_frustum, VM_PATH),
    VM_FUSING(vm_triangle_intersects_triangle, VM_PATH),
    VM_PLAIN(vm_sphere_intersects_plane, VM_PATH),
    VM_PLAIN(vm_box_intersects_plane, VM_PATH),
    VM_FUSING(vm_obox_intersects_plane, VM_PATH),
    VM_FUSING(vm_frustum_intersects_plane, VM_PATH),
    VM_FUSING(vm_triangle_intersects_plane, VM_PATH),
    VM_PLAIN(vm_sphere_contained_by, VM_PATH),
    VM_PLAIN(vm_box_contained_by, VM_PATH),
    VM_FUSING(vm_obox_contained_by, VM_PATH),
    VM_FUSING(vm_frustum_contained_by, VM_PATH),
    VM_FUSING(vm_triangle_contained_by, VM_PATH),
    VM_FUSING(vm_sphere_intersects_ray, VM_PATH),
    VM_PLAIN(vm_box_intersects_ray, VM_PATH),
    VM_FUSING(vm_obox_intersects_ray, VM_PATH),
    VM_FUSING(vm_frustum_intersects_ray, VM_PATH),
    VM_FUSING(vm_triangle_intersects_ray, VM_PATH),
    VM_FUSING(vm_sphere_transform, VM_PATH),
    VM_FUSING(vm_sphere_transform_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_box_transform, VM_PATH),
    VM_FUSING(vm_box_transform_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_obox_transform, VM_PATH),
    VM_ESTIMATING(vm_obox_transform_stream, VM_PATH),
    VM_ESTIMATING(vm_frustum_transform, VM_PATH),
    VM_FUSING(vm_sphere_transform_srt, VM_PATH),
    VM_FUSING(vm_sphere_transform_srt_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_box_transform_srt, VM_PATH),
    VM_FUSING(vm_box_transform_srt_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_obox_transform_srt, VM_PATH),
    VM_FUSING(vm_obox_transform_srt_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_frustum_transform_srt, VM_PATH),
    VM_FUSING(vm_sphere_transform_each_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_box_transform_each_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_sphere_create_merged, VM_PATH),
    VM_FUSING(vm_sphere_create_from_box, VM_PATH),
    VM_FUSING(vm_sphere_create_from_obox, VM_PATH),
    VM_FUSING(vm_sphere_create_from_frustum, VM_PATH),
    VM_FUSING(vm_sphere_create_from_points, VM_PATH),
    VM_PLAIN(vm_box_create_merged, VM_PATH),
    VM_PLAIN(vm_box_create_from_sphere, VM_PATH),
    VM_PLAIN(vm_box_create_from_two_points, VM_PATH),
    VM_PLAIN(vm_box_create_from_points, VM_PATH),
    VM_PLAIN(vm_obox_create_from_box, VM_PATH),
    VM_ESTIMATING(vm_obox_create_from_points, VM_PATH),
    VM_ESTIMATING(vm_frustum_create_from_matrix, VM_PATH),
    VM_ESTIMATING(vm_frustum_create_from_projection, VM_PATH),
    VM_PLAIN(vm_box_get_corners, VM_PATH),
    VM_FUSING(vm_obox_get_corners, VM_PATH),
    VM_FUSING(vm_frustum_get_corners, VM_PATH),
    VM_FUSING(vm_frustum_get_planes, VM_PATH),
    VM_PLAIN(vm_color_equal, VM_PATH),
    VM_PLAIN(vm_color_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_color_not_equal, VM_PATH),
    VM_PLAIN(vm_color_not_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_color_greater, VM_PATH),
    VM_PLAIN(vm_color_greater_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_color_greater_or_equal, VM_PATH),
    VM_PLAIN(vm_color_greater_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_color_less, VM_PATH),
    VM_PLAIN(vm_color_less_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_color_less_or_equal, VM_PATH),
    VM_PLAIN(vm_color_less_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_color_is_nan, VM_PATH),
    VM_PLAIN(vm_color_is_nan_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_color_is_infinite, VM_PATH),
    VM_PLAIN(vm_color_is_infinite_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_color_negative, VM_PATH),
    VM_PLAIN(vm_color_negative_stream, VM_PATH),
    VM_PLAIN(vm_color_modulate, VM_PATH),
    VM_PLAIN(vm_color_modulate_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_adjust_saturation, VM_PATH),
    VM_FUSING(vm_color_adjust_saturation_stream, VM_PATH),
    VM_FUSING(vm_color_adjust_contrast, VM_PATH),
    VM_FUSING(vm_color_adjust_contrast_stream, VM_PATH),
    VM_PLAIN(vm_color_rgb_to_hsl, VM_PATH),
    VM_PLAIN(vm_color_rgb_to_hsl_stream, VM_PATH),
    VM_FUSING(vm_color_hsl_to_rgb, VM_PATH),
    VM_FUSING(vm_color_hsl_to_rgb_stream, VM_PATH),
    VM_PLAIN(vm_color_rgb_to_hsv, VM_PATH),
    VM_PLAIN(vm_color_rgb_to_hsv_stream, VM_PATH),
    VM_FUSING(vm_color_hsv_to_rgb, VM_PATH),
    VM_FUSING(vm_color_hsv_to_rgb_stream, VM_PATH),
    VM_FUSING(vm_color_rgb_to_yuv, VM_PATH),
    VM_FUSING(vm_color_rgb_to_yuv_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_yuv_to_rgb, VM_PATH),
    VM_FUSING(vm_color_yuv_to_rgb_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_rgb_to_yuv_hd, VM_PATH),
    VM_FUSING(vm_color_rgb_to_yuv_hd_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_yuv_to_rgb_hd, VM_PATH),
    VM_FUSING(vm_color_yuv_to_rgb_hd_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_rgb_to_yuv_uhd, VM_PATH),
    VM_FUSING(vm_color_rgb_to_yuv_uhd_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_yuv_to_rgb_uhd, VM_PATH),
    VM_FUSING(vm_color_yuv_to_rgb_uhd_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_rgb_to_srgb, VM_PATH),
    VM_FUSING(vm_color_rgb_to_srgb_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_srgb_to_rgb, VM_PATH),
    VM_FUSING(vm_color_srgb_to_rgb_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_rgb_to_xyz, VM_PATH),
    VM_FUSING(vm_color_rgb_to_xyz_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_xyz_to_rgb, VM_PATH),
    VM_FUSING(vm_color_xyz_to_rgb_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_color_srgb_to_xyz, VM_PATH),
    VM_FUSING(vm_color_srgb_to_xyz_stream, VM_PATH),
    VM_FUSING(vm_color_xyz_to_srgb, VM_PATH),
    VM_FUSING(vm_color_xyz_to_srgb_stream, VM_PATH),
    VM_PLAIN(vm_vec_equal, VM_PATH),
    VM_PLAIN(vm_vec_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_equal_int, VM_PATH),
    VM_PLAIN(vm_vec_equal_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_not_equal, VM_PATH),
    VM_PLAIN(vm_vec_not_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_not_equal_int, VM_PATH),
    VM_PLAIN(vm_vec_not_equal_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_greater, VM_PATH),
    VM_PLAIN(vm_vec_greater_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_greater_or_equal, VM_PATH),
    VM_PLAIN(vm_vec_greater_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_less, VM_PATH),
    VM_PLAIN(vm_vec_less_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_less_or_equal, VM_PATH),
    VM_PLAIN(vm_vec_less_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_in_bounds, VM_PATH),
    VM_PLAIN(vm_vec_in_bounds_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_near_equal, VM_PATH),
    VM_PLAIN(vm_vec_near_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_is_nan, VM_PATH),
    VM_PLAIN(vm_vec_is_nan_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_is_infinite, VM_PATH),
    VM_PLAIN(vm_vec_is_infinite_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_equal, VM_PATH),
    VM_PLAIN(vm_vec2_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_equal_int, VM_PATH),
    VM_PLAIN(vm_vec2_equal_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_not_equal, VM_PATH),
    VM_PLAIN(vm_vec2_not_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_not_equal_int, VM_PATH),
    VM_PLAIN(vm_vec2_not_equal_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_greater, VM_PATH),
    VM_PLAIN(vm_vec2_greater_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_greater_or_equal, VM_PATH),
    VM_PLAIN(vm_vec2_greater_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_less, VM_PATH),
    VM_PLAIN(vm_vec2_less_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_less_or_equal, VM_PATH),
    VM_PLAIN(vm_vec2_less_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_in_bounds, VM_PATH),
    VM_PLAIN(vm_vec2_in_bounds_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_near_equal, VM_PATH),
    VM_PLAIN(vm_vec2_near_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_is_nan, VM_PATH),
    VM_PLAIN(vm_vec2_is_nan_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_is_infinite, VM_PATH),
    VM_PLAIN(vm_vec2_is_infinite_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_equal, VM_PATH),
    VM_PLAIN(vm_vec3_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_equal_int, VM_PATH),
    VM_PLAIN(vm_vec3_equal_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_not_equal, VM_PATH),
    VM_PLAIN(vm_vec3_not_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_not_equal_int, VM_PATH),
    VM_PLAIN(vm_vec3_not_equal_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_greater, VM_PATH),
    VM_PLAIN(vm_vec3_greater_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_greater_or_equal, VM_PATH),
    VM_PLAIN(vm_vec3_greater_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_less, VM_PATH),
    VM_PLAIN(vm_vec3_less_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_less_or_equal, VM_PATH),
    VM_PLAIN(vm_vec3_less_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_in_bounds, VM_PATH),
    VM_PLAIN(vm_vec3_in_bounds_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_near_equal, VM_PATH),
    VM_PLAIN(vm_vec3_near_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_is_nan, VM_PATH),
    VM_PLAIN(vm_vec3_is_nan_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_is_infinite, VM_PATH),
    VM_PLAIN(vm_vec3_is_infinite_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_equal, VM_PATH),
    VM_PLAIN(vm_vec4_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_equal_int, VM_PATH),
    VM_PLAIN(vm_vec4_equal_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_not_equal, VM_PATH),
    VM_PLAIN(vm_vec4_not_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_not_equal_int, VM_PATH),
    VM_PLAIN(vm_vec4_not_equal_int_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_greater, VM_PATH),
    VM_PLAIN(vm_vec4_greater_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_greater_or_equal, VM_PATH),
    VM_PLAIN(vm_vec4_greater_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_less, VM_PATH),
    VM_PLAIN(vm_vec4_less_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_less_or_equal, VM_PATH),
    VM_PLAIN(vm_vec4_less_or_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_in_bounds, VM_PATH),
    VM_PLAIN(vm_vec4_in_bounds_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_near_equal, VM_PATH),
    VM_PLAIN(vm_vec4_near_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_is_nan, VM_PATH),
    VM_PLAIN(vm_vec4_is_nan_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_is_infinite, VM_PATH),
    VM_PLAIN(vm_vec4_is_infinite_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_scalar_near_equal, VM_PATH),
    VM_PLAIN(vm_vec_equal_r, VM_PATH),
    VM_PLAIN(vm_vec_equal_int_r, VM_PATH),
    VM_PLAIN(vm_vec_greater_r, VM_PATH),
    VM_PLAIN(vm_vec_greater_or_equal_r, VM_PATH),
    VM_PLAIN(vm_vec_in_bounds_r, VM_PATH),
    VM_PLAIN(vm_vec2_equal_r, VM_PATH),
    VM_PLAIN(vm_vec2_equal_int_r, VM_PATH),
    VM_PLAIN(vm_vec2_greater_r, VM_PATH),
    VM_PLAIN(vm_vec2_greater_or_equal_r, VM_PATH),
    VM_PLAIN(vm_vec2_in_bounds_r, VM_PATH),
    VM_PLAIN(vm_vec3_equal_r, VM_PATH),
    VM_PLAIN(vm_vec3_equal_int_r, VM_PATH),
    VM_PLAIN(vm_vec3_greater_r, VM_PATH),
    VM_PLAIN(vm_vec3_greater_or_equal_r, VM_PATH),
    VM_PLAIN(vm_vec3_in_bounds_r, VM_PATH),
    VM_PLAIN(vm_vec4_equal_r, VM_PATH),
    VM_PLAIN(vm_vec4_equal_int_r, VM_PATH),
    VM_PLAIN(vm_vec4_greater_r, VM_PATH),
    VM_PLAIN(vm_vec4_greater_or_equal_r, VM_PATH),
    VM_PLAIN(vm_vec4_in_bounds_r, VM_PATH),
    VM_PLAIN(vm_convert_vector_int_to_float, VM_PATH),
    VM_PLAIN(vm_convert_vector_int_to_float_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_convert_vector_float_to_int, VM_PATH),
    VM_PLAIN(vm_convert_vector_float_to_int_stream, VM_PATH),
    VM_PLAIN(vm_convert_vector_uint_to_float, VM_PATH),
    VM_PLAIN(vm_convert_vector_uint_to_float_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_convert_vector_float_to_uint, VM_PATH),
    VM_PLAIN(vm_convert_vector_float_to_uint_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_convert_to_radians, VM_PATH),
    VM_PLAIN(vm_convert_to_radians_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_convert_to_degrees, VM_PATH),
    VM_PLAIN(vm_convert_to_degrees_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_sint2, VM_PATH),
    VM_PLAIN(vm_load_sint2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_sint3, VM_PATH),
    VM_PLAIN(vm_load_sint3_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_sint4, VM_PATH),
    VM_PLAIN(vm_load_sint4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_uint2, VM_PATH),
    VM_PLAIN(vm_load_uint2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_uint3, VM_PATH),
    VM_PLAIN(vm_load_uint3_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_uint4, VM_PATH),
    VM_PLAIN(vm_load_uint4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_sint2, VM_PATH),
    VM_PLAIN(vm_store_sint2_stream, VM_PATH),
    VM_PLAIN(vm_store_sint3, VM_PATH),
    VM_PLAIN(vm_store_sint3_stream, VM_PATH),
    VM_PLAIN(vm_store_sint4, VM_PATH),
    VM_PLAIN(vm_store_sint4_stream, VM_PATH),
    VM_PLAIN(vm_store_uint2, VM_PATH),
    VM_PLAIN(vm_store_uint2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_uint3, VM_PATH),
    VM_PLAIN(vm_store_uint3_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_uint4, VM_PATH),
    VM_PLAIN(vm_store_uint4_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_reflect, VM_PATH),
    VM_FUSING(vm_vec2_reflect_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_refract, VM_PATH),
    VM_FUSING(vm_vec2_refract_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_refract_v, VM_PATH),
    VM_FUSING(vm_vec3_reflect, VM_PATH),
    VM_FUSING(vm_vec3_reflect_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_refract, VM_PATH),
    VM_FUSING(vm_vec3_refract_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_refract_v, VM_PATH),
    VM_FUSING(vm_vec4_reflect, VM_PATH),
    VM_FUSING(vm_vec4_reflect_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec4_refract, VM_PATH),
    VM_FUSING(vm_vec4_refract_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec4_refract_v, VM_PATH),
    VM_FUSING(vm_fresnel_term, VM_PATH),
    VM_FUSING(vm_fresnel_term_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_components_from_normal, VM_PATH),
    VM_PLAIN(vm_vec3_components_from_normal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_orthogonal, VM_PATH),
    VM_PLAIN(vm_vec2_orthogonal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_orthogonal, VM_PATH),
    VM_PLAIN(vm_vec3_orthogonal_stream, VM_PATH),
    VM_PLAIN(vm_vec4_orthogonal, VM_PATH),
    VM_PLAIN(vm_vec4_orthogonal_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_angle_between_vectors, VM_PATH),
    VM_FUSING(vm_vec2_angle_between_vectors_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_angle_between_normals, VM_PATH),
    VM_FUSING(vm_vec2_angle_between_normals_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_angle_between_normals_est, VM_PATH),
    VM_FUSING(vm_vec2_angle_between_normals_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_angle_between_vectors, VM_PATH),
    VM_FUSING(vm_vec3_angle_between_vectors_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_angle_between_normals, VM_PATH),
    VM_FUSING(vm_vec3_angle_between_normals_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_angle_between_normals_est, VM_PATH),
    VM_FUSING(vm_vec3_angle_between_normals_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec4_angle_between_vectors, VM_PATH),
    VM_FUSING(vm_vec4_angle_between_vectors_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec4_angle_between_normals, VM_PATH),
    VM_FUSING(vm_vec4_angle_between_normals_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec4_angle_between_normals_est, VM_PATH),
    VM_FUSING(vm_vec4_angle_between_normals_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_line_point_distance, VM_PATH),
    VM_FUSING(vm_vec2_line_point_distance_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_line_point_distance, VM_PATH),
    VM_FUSING(vm_vec3_line_point_distance_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_intersect_line, VM_PATH),
    VM_FUSING(vm_vec2_intersect_line_stream, VM_PATH),
    VM_FUSING(vm_dual_quat_compose, VM_PATH),
    VM_FUSING(vm_dual_quat_compose_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_dual_quat_translation, VM_PATH),
    VM_FUSING(vm_dual_quat_translation_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_dual_quat_from_matrix, VM_PATH),
    VM_FUSING(vm_dual_quat_from_matrix_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_from_dual_quat, VM_PATH),
    VM_FUSING(vm_mat_from_dual_quat_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_dual_quat_multiply, VM_PATH),
    VM_FUSING(vm_dual_quat_multiply_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_dual_quat_conjugate, VM_PATH),
    VM_PLAIN(vm_dual_quat_conjugate_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_dual_quat_normalize, VM_PATH),
    VM_FUSING(vm_dual_quat_normalize_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_dual_quat_blend, VM_PATH),
    VM_FUSING(vm_dual_quat_blend_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_dual_quat_transform_point, VM_PATH),
    VM_FUSING(vm_dual_quat_transform_point_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_round, VM_PATH),
    VM_PLAIN(vm_vec_round_stream, VM_PATH),
    VM_PLAIN(vm_vec_truncate, VM_PATH),
    VM_PLAIN(vm_vec_truncate_stream, VM_PATH),
    VM_PLAIN(vm_vec_floor, VM_PATH),
    VM_PLAIN(vm_vec_floor_stream, VM_PATH),
    VM_PLAIN(vm_vec_ceiling, VM_PATH),
    VM_PLAIN(vm_vec_ceiling_stream, VM_PATH),
    VM_FUSING(vm_vec_mod, VM_PATH),
    VM_FUSING(vm_vec_mod_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_mod_angles, VM_PATH),
    VM_FUSING(vm_vec_mod_angles_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_add_angles, VM_PATH),
    VM_FUSING(vm_vec_add_angles_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_subtract_angles, VM_PATH),
    VM_FUSING(vm_vec_subtract_angles_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_scalar_mod_angle, VM_PATH),
    VM_FUSING(vm_vec_sin, VM_PATH),
    VM_FUSING(vm_vec_sin_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_cos, VM_PATH),
    VM_FUSING(vm_vec_cos_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_sincos, VM_PATH),
    VM_FUSING(vm_vec_sincos_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_tan, VM_PATH),
    VM_FUSING(vm_vec_tan_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_sin_est, VM_PATH),
    VM_FUSING(vm_vec_sin_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_cos_est, VM_PATH),
    VM_FUSING(vm_vec_cos_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_sincos_est, VM_PATH),
    VM_FUSING(vm_vec_sincos_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_tan_est, VM_PATH),
    VM_FUSING(vm_vec_tan_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_scalar_sin, VM_PATH),
    VM_FUSING(vm_scalar_cos, VM_PATH),
    VM_FUSING(vm_scalar_sincos, VM_PATH),
    VM_FUSING(vm_scalar_sin_est, VM_PATH),
    VM_FUSING(vm_scalar_cos_est, VM_PATH),
    VM_FUSING(vm_scalar_sincos_est, VM_PATH),
    VM_FUSING(vm_vec_asin, VM_PATH),
    VM_FUSING(vm_vec_asin_stream, VM_PATH),
    VM_FUSING(vm_vec_acos, VM_PATH),
    VM_FUSING(vm_vec_acos_stream, VM_PATH),
    VM_FUSING(vm_vec_atan, VM_PATH),
    VM_FUSING(vm_vec_atan_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_atan2, VM_PATH),
    VM_FUSING(vm_vec_atan2_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_asin_est, VM_PATH),
    VM_FUSING(vm_vec_asin_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_acos_est, VM_PATH),
    VM_FUSING(vm_vec_acos_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_atan_est, VM_PATH),
    VM_FUSING(vm_vec_atan_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_atan2_est, VM_PATH),
    VM_FUSING(vm_vec_atan2_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_scalar_asin, VM_PATH),
    VM_FUSING(vm_scalar_acos, VM_PATH),
    VM_FUSING(vm_scalar_asin_est, VM_PATH),
    VM_FUSING(vm_scalar_acos_est, VM_PATH),
    VM_FUSING(vm_vec_exp2, VM_PATH),
    VM_FUSING(vm_vec_exp2_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_exp_e, VM_PATH),
    VM_FUSING(vm_vec_exp_e_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_exp10, VM_PATH),
    VM_FUSING(vm_vec_exp10_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_sinh, VM_PATH),
    VM_FUSING(vm_vec_sinh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_cosh, VM_PATH),
    VM_FUSING(vm_vec_cosh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_tanh, VM_PATH),
    VM_FUSING(vm_vec_tanh_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_log2, VM_PATH),
    VM_FUSING(vm_vec_log2_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_log_e, VM_PATH),
    VM_FUSING(vm_vec_log_e_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_log10, VM_PATH),
    VM_FUSING(vm_vec_log10_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec_pow, VM_PATH),
    VM_FUSING(vm_vec_pow_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_sqrt, VM_PATH),
    VM_PLAIN(vm_vec_sqrt_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_reciprocal, VM_PATH),
    VM_PLAIN(vm_vec_reciprocal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_reciprocal_sqrt, VM_PATH),
    VM_PLAIN(vm_vec_reciprocal_sqrt_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_sqrt_est, VM_PATH),
    VM_PLAIN(vm_vec_sqrt_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec_reciprocal_est, VM_PATH),
    VM_ESTIMATING(vm_vec_reciprocal_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec_reciprocal_sqrt_est, VM_PATH),
    VM_ESTIMATING(vm_vec_reciprocal_sqrt_est_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_sphere_cull, VM_PATH),
    VM_FUSING(vm_sphere_cull_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_box_cull, VM_PATH),
    VM_FUSING(vm_box_cull_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_cull_planes, VM_PATH),
    VM_ESTIMATING(vm_mat_cull_planes_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_sphere_cull_indices_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_box_cull_indices_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_bounds_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_local_to_world_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_local_to_world_3x4_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_skin_linear_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_skin_linear_3x4_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_skin_dual_quat_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_sphere_nearest_hit_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_box_nearest_hit_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_triangle_nearest_hit_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec_sum, VM_PATH),
    VM_PLAIN(vm_vec_sum_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_dot, VM_PATH),
    VM_PLAIN(vm_vec2_dot_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_dot, VM_PATH),
    VM_PLAIN(vm_vec3_dot_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_dot, VM_PATH),
    VM_PLAIN(vm_vec4_dot_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_cross, VM_PATH),
    VM_PLAIN(vm_vec2_cross_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_cross, VM_PATH),
    VM_PLAIN(vm_vec3_cross_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec4_cross, VM_PATH),
    VM_FUSING(vm_vec4_cross_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_length_sq, VM_PATH),
    VM_PLAIN(vm_vec2_length_sq_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_length, VM_PATH),
    VM_PLAIN(vm_vec2_length_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec2_length_est, VM_PATH),
    VM_PLAIN(vm_vec2_length_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec2_reciprocal_length, VM_PATH),
    VM_ESTIMATING(vm_vec2_reciprocal_length_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec2_reciprocal_length_est, VM_PATH),
    VM_ESTIMATING(vm_vec2_reciprocal_length_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec2_normalize, VM_PATH),
    VM_ESTIMATING(vm_vec2_normalize_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec2_normalize_est, VM_PATH),
    VM_ESTIMATING(vm_vec2_normalize_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec2_try_normalize, VM_PATH),
    VM_ESTIMATING(vm_vec2_try_normalize_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec2_clamp_length, VM_PATH),
    VM_ESTIMATING(vm_vec2_clamp_length_stream, VM_PATH),
    VM_ESTIMATING(vm_vec2_clamp_length_v, VM_PATH),
    VM_PLAIN(vm_vec3_length_sq, VM_PATH),
    VM_PLAIN(vm_vec3_length_sq_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_length, VM_PATH),
    VM_PLAIN(vm_vec3_length_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec3_length_est, VM_PATH),
    VM_PLAIN(vm_vec3_length_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec3_reciprocal_length, VM_PATH),
    VM_ESTIMATING(vm_vec3_reciprocal_length_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec3_reciprocal_length_est, VM_PATH),
    VM_ESTIMATING(vm_vec3_reciprocal_length_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec3_normalize, VM_PATH),
    VM_ESTIMATING(vm_vec3_normalize_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec3_normalize_est, VM_PATH),
    VM_ESTIMATING(vm_vec3_normalize_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec3_try_normalize, VM_PATH),
    VM_ESTIMATING(vm_vec3_try_normalize_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec3_clamp_length, VM_PATH),
    VM_ESTIMATING(vm_vec3_clamp_length_stream, VM_PATH),
    VM_ESTIMATING(vm_vec3_clamp_length_v, VM_PATH),
    VM_PLAIN(vm_vec4_length_sq, VM_PATH),
    VM_PLAIN(vm_vec4_length_sq_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_length, VM_PATH),
    VM_PLAIN(vm_vec4_length_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_vec4_length_est, VM_PATH),
    VM_PLAIN(vm_vec4_length_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec4_reciprocal_length, VM_PATH),
    VM_ESTIMATING(vm_vec4_reciprocal_length_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec4_reciprocal_length_est, VM_PATH),
    VM_ESTIMATING(vm_vec4_reciprocal_length_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec4_normalize, VM_PATH),
    VM_ESTIMATING(vm_vec4_normalize_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec4_normalize_est, VM_PATH),
    VM_ESTIMATING(vm_vec4_normalize_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec4_try_normalize, VM_PATH),
    VM_ESTIMATING(vm_vec4_try_normalize_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_vec4_clamp_length, VM_PATH),
    VM_ESTIMATING(vm_vec4_clamp_length_stream, VM_PATH),
    VM_ESTIMATING(vm_vec4_clamp_length_v, VM_PATH),
    VM_FUSING(vm_mat_multiply, VM_PATH),
    VM_FUSING(vm_mat_multiply_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_mat_transpose, VM_PATH),
    VM_PLAIN(vm_mat_transpose_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_inverse, VM_PATH),
    VM_FUSING(vm_mat_inverse_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_determinant, VM_PATH),
    VM_FUSING(vm_mat_determinant_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_mat_is_nan, VM_PATH),
    VM_PLAIN(vm_mat_is_nan_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_mat_is_infinite, VM_PATH),
    VM_PLAIN(vm_mat_is_infinite_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_mat_is_identity, VM_PATH),
    VM_PLAIN(vm_mat_is_identity_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_multiply_transpose, VM_PATH),
    VM_FUSING(vm_mat_multiply_transpose_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_mat_vector_tensor_product, VM_PATH),
    VM_PLAIN(vm_mat_vector_tensor_product_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_try_inverse, VM_PATH),
    VM_FUSING(vm_mat_try_inverse_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_inverse_affine, VM_PATH),
    VM_FUSING(vm_mat_inverse_affine_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_inverse_rigid, VM_PATH),
    VM_FUSING(vm_mat_inverse_rigid_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_mat_normal_matrix, VM_PATH),
    VM_PLAIN(vm_mat_normal_matrix_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_convert_float_to_half, VM_PATH),
    VM_PLAIN(vm_convert_float_to_half_stream, VM_PATH),
    VM_PLAIN(vm_convert_half_to_float, VM_PATH),
    VM_PLAIN(vm_convert_half_to_float_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_byte2, VM_PATH),
    VM_PLAIN(vm_load_byte2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_byte2, VM_PATH),
    VM_PLAIN(vm_store_byte2_stream, VM_PATH),
    VM_PLAIN(vm_load_byten2, VM_PATH),
    VM_PLAIN(vm_load_byten2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_byten2, VM_PATH),
    VM_PLAIN(vm_store_byten2_stream, VM_PATH),
    VM_PLAIN(vm_load_ubyte2, VM_PATH),
    VM_PLAIN(vm_load_ubyte2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_ubyte2, VM_PATH),
    VM_PLAIN(vm_store_ubyte2_stream, VM_PATH),
    VM_PLAIN(vm_load_ubyten2, VM_PATH),
    VM_PLAIN(vm_load_ubyten2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_ubyten2, VM_PATH),
    VM_PLAIN(vm_store_ubyten2_stream, VM_PATH),
    VM_PLAIN(vm_load_byte4, VM_PATH),
    VM_PLAIN(vm_load_byte4_stream, VM_PATH),
    VM_PLAIN(vm_store_byte4, VM_PATH),
    VM_PLAIN(vm_store_byte4_stream, VM_PATH),
    VM_PLAIN(vm_load_byten4, VM_PATH),
    VM_PLAIN(vm_load_byten4_stream, VM_PATH),
    VM_PLAIN(vm_store_byten4, VM_PATH),
    VM_PLAIN(vm_store_byten4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_ubyte4, VM_PATH),
    VM_PLAIN(vm_load_ubyte4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_ubyte4, VM_PATH),
    VM_PLAIN(vm_store_ubyte4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_ubyten4, VM_PATH),
    VM_PLAIN(vm_load_ubyten4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_ubyten4, VM_PATH),
    VM_PLAIN(vm_store_ubyten4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_short2, VM_PATH),
    VM_PLAIN(vm_load_short2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_short2, VM_PATH),
    VM_PLAIN(vm_store_short2_stream, VM_PATH),
    VM_PLAIN(vm_load_shortn2, VM_PATH),
    VM_PLAIN(vm_load_shortn2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_shortn2, VM_PATH),
    VM_PLAIN(vm_store_shortn2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_ushort2, VM_PATH),
    VM_PLAIN(vm_load_ushort2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_ushort2, VM_PATH),
    VM_PLAIN(vm_store_ushort2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_ushortn2, VM_PATH),
    VM_PLAIN(vm_load_ushortn2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_ushortn2, VM_PATH),
    VM_PLAIN(vm_store_ushortn2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_short4, VM_PATH),
    VM_PLAIN(vm_load_short4_stream, VM_PATH),
    VM_PLAIN(vm_store_short4, VM_PATH),
    VM_PLAIN(vm_store_short4_stream, VM_PATH),
    VM_PLAIN(vm_load_shortn4, VM_PATH),
    VM_PLAIN(vm_load_shortn4_stream, VM_PATH),
    VM_PLAIN(vm_store_shortn4, VM_PATH),
    VM_PLAIN(vm_store_shortn4_stream, VM_PATH),
    VM_PLAIN(vm_load_ushort4, VM_PATH),
    VM_PLAIN(vm_load_ushort4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_ushort4, VM_PATH),
    VM_PLAIN(vm_store_ushort4_stream, VM_PATH),
    VM_PLAIN(vm_load_ushortn4, VM_PATH),
    VM_PLAIN(vm_load_ushortn4_stream, VM_PATH),
    VM_PLAIN(vm_store_ushortn4, VM_PATH),
    VM_PLAIN(vm_store_ushortn4_stream, VM_PATH),
    VM_PLAIN(vm_load_color, VM_PATH),
    VM_PLAIN(vm_load_color_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_color, VM_PATH),
    VM_PLAIN(vm_store_color_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_u565, VM_PATH),
    VM_PLAIN(vm_load_u565_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_u565, VM_PATH),
    VM_PLAIN(vm_store_u565_stream, VM_PATH),
    VM_PLAIN(vm_load_u555, VM_PATH),
    VM_PLAIN(vm_load_u555_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_u555, VM_PATH),
    VM_PLAIN(vm_store_u555_stream, VM_PATH),
    VM_PLAIN(vm_load_unibble4, VM_PATH),
    VM_PLAIN(vm_load_unibble4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_unibble4, VM_PATH),
    VM_PLAIN(vm_store_unibble4_stream, VM_PATH),
    VM_PLAIN(vm_load_dec4, VM_PATH),
    VM_PLAIN(vm_load_dec4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_dec4, VM_PATH),
    VM_PLAIN(vm_store_dec4_stream, VM_PATH),
    VM_PLAIN(vm_load_xdec4, VM_PATH),
    VM_PLAIN(vm_load_xdec4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_xdec4, VM_PATH),
    VM_PLAIN(vm_store_xdec4_stream, VM_PATH),
    VM_PLAIN(vm_load_udec4, VM_PATH),
    VM_PLAIN(vm_load_udec4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_udec4, VM_PATH),
    VM_PLAIN(vm_store_udec4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_decn4, VM_PATH),
    VM_PLAIN(vm_load_decn4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_decn4, VM_PATH),
    VM_PLAIN(vm_store_decn4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_xdecn4, VM_PATH),
    VM_PLAIN(vm_load_xdecn4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_xdecn4, VM_PATH),
    VM_PLAIN(vm_store_xdecn4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_udecn4, VM_PATH),
    VM_PLAIN(vm_load_udecn4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_udecn4, VM_PATH),
    VM_PLAIN(vm_store_udecn4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_udecn4_xr, VM_PATH),
    VM_PLAIN(vm_load_udecn4_xr_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_udecn4_xr, VM_PATH),
    VM_PLAIN(vm_store_udecn4_xr_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_half2, VM_PATH),
    VM_PLAIN(vm_load_half2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_half2, VM_PATH),
    VM_PLAIN(vm_store_half2_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_half4, VM_PATH),
    VM_PLAIN(vm_load_half4_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_half4, VM_PATH),
    VM_PLAIN(vm_store_half4_stream, VM_PATH),
    VM_PLAIN(vm_load_float3pk, VM_PATH),
    VM_PLAIN(vm_load_float3pk_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_float3pk, VM_PATH),
    VM_PLAIN(vm_store_float3pk_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_float3se, VM_PATH),
    VM_PLAIN(vm_load_float3se_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_float3se, VM_PATH),
    VM_PLAIN(vm_store_float3se_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_shortn2_oct, VM_PATH),
    VM_PLAIN(vm_load_shortn2_oct_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_shortn2_oct, VM_PATH),
    VM_PLAIN(vm_store_shortn2_oct_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_byten2_oct, VM_PATH),
    VM_PLAIN(vm_load_byten2_oct_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_byten2_oct, VM_PATH),
    VM_PLAIN(vm_store_byten2_oct_stream, VM_PATH),
    VM_PLAIN(vm_convert_srgb8_to_float, VM_PATH),
    VM_PLAIN(vm_convert_srgb8_to_float_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_convert_float_to_srgb8, VM_PATH),
    VM_PLAIN(vm_convert_float_to_srgb8_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_load_ubyten4_srgb, VM_PATH),
    VM_PLAIN(vm_load_ubyten4_srgb_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_store_ubyten4_srgb, VM_PATH),
    VM_PLAIN(vm_store_ubyten4_srgb_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_plane_dot, VM_PATH),
    VM_PLAIN(vm_plane_dot_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_plane_dot_coord, VM_PATH),
    VM_PLAIN(vm_plane_dot_coord_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_plane_dot_normal, VM_PATH),
    VM_PLAIN(vm_plane_dot_normal_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_plane_normalize, VM_PATH),
    VM_ESTIMATING(vm_plane_normalize_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_plane_normalize_est, VM_PATH),
    VM_ESTIMATING(vm_plane_normalize_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_plane_try_normalize, VM_PATH),
    VM_ESTIMATING(vm_plane_try_normalize_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_plane_equal, VM_PATH),
    VM_PLAIN(vm_plane_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_plane_not_equal, VM_PATH),
    VM_PLAIN(vm_plane_not_equal_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_plane_near_equal, VM_PATH),
    VM_ESTIMATING(vm_plane_near_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_plane_is_nan, VM_PATH),
    VM_PLAIN(vm_plane_is_nan_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_plane_is_infinite, VM_PATH),
    VM_PLAIN(vm_plane_is_infinite_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_plane_from_point_normal, VM_PATH),
    VM_PLAIN(vm_plane_from_point_normal_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_plane_from_points, VM_PATH),
    VM_ESTIMATING(vm_plane_from_points_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_plane_intersect_line, VM_PATH),
    VM_FUSING(vm_plane_intersect_line_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_plane_intersect_plane, VM_PATH),
    VM_PLAIN(vm_plane_intersect_plane_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_slerp, VM_PATH),
    VM_FUSING(vm_quat_slerp_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_equal, VM_PATH),
    VM_PLAIN(vm_quat_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_not_equal, VM_PATH),
    VM_PLAIN(vm_quat_not_equal_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_is_nan, VM_PATH),
    VM_PLAIN(vm_quat_is_nan_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_is_infinite, VM_PATH),
    VM_PLAIN(vm_quat_is_infinite_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_is_identity, VM_PATH),
    VM_PLAIN(vm_quat_is_identity_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_dot, VM_PATH),
    VM_PLAIN(vm_quat_dot_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_length_sq, VM_PATH),
    VM_PLAIN(vm_quat_length_sq_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_length, VM_PATH),
    VM_PLAIN(vm_quat_length_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_quat_reciprocal_length, VM_PATH),
    VM_ESTIMATING(vm_quat_reciprocal_length_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_quat_normalize, VM_PATH),
    VM_ESTIMATING(vm_quat_normalize_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_quat_normalize_est, VM_PATH),
    VM_ESTIMATING(vm_quat_normalize_est_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_quat_try_normalize, VM_PATH),
    VM_ESTIMATING(vm_quat_try_normalize_stream, VM_PATH),
    VM_FUSING(vm_quat_multiply, VM_PATH),
    VM_FUSING(vm_quat_multiply_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_conjugate, VM_PATH),
    VM_PLAIN(vm_quat_conjugate_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_inverse, VM_PATH),
    VM_PLAIN(vm_quat_inverse_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_quat_ln, VM_PATH),
    VM_ESTIMATING(vm_quat_ln_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_exp, VM_PATH),
    VM_FUSING(vm_quat_exp_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_slerp_v, VM_PATH),
    VM_ESTIMATING(vm_quat_nlerp, VM_PATH),
    VM_ESTIMATING(vm_quat_nlerp_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_angle_between, VM_PATH),
    VM_FUSING(vm_quat_angle_between_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_rotate_towards, VM_PATH),
    VM_FUSING(vm_quat_rotate_towards_stream, VM_PATH),
    VM_FUSING(vm_quat_squad, VM_PATH),
    VM_FUSING(vm_quat_squad_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_squad_v, VM_PATH),
    VM_FUSING(vm_quat_squad_setup, VM_PATH),
    VM_FUSING(vm_quat_squad_setup_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_barycentric, VM_PATH),
    VM_FUSING(vm_quat_barycentric_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_barycentric_v, VM_PATH),
    VM_FUSING(vm_mat_rotation_quaternion, VM_PATH),
    VM_FUSING(vm_mat_rotation_quaternion_stream, VM_STREAMS_PATH),
    VM_PLAIN(vm_quat_rotation_matrix, VM_PATH),
    VM_PLAIN(vm_quat_rotation_matrix_stream, VM_PATH),
    VM_FUSING(vm_mat_rotation_x, VM_PATH),
    VM_FUSING(vm_mat_rotation_x_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_rotation_y, VM_PATH),
    VM_FUSING(vm_mat_rotation_y_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_rotation_z, VM_PATH),
    VM_FUSING(vm_mat_rotation_z_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_rotation_roll_pitch_yaw, VM_PATH),
    VM_FUSING(vm_mat_rotation_roll_pitch_yaw_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_rotation_roll_pitch_yaw_from_vector, VM_PATH),
    VM_FUSING(vm_mat_rotation_roll_pitch_yaw_from_vector_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_rotation_normal, VM_PATH),
    VM_FUSING(vm_mat_rotation_normal_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_mat_rotation_axis, VM_PATH),
    VM_ESTIMATING(vm_mat_rotation_axis_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_mat_to_roll_pitch_yaw, VM_PATH),
    VM_FUSING(vm_mat_to_roll_pitch_yaw_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_rotation_roll_pitch_yaw, VM_PATH),
    VM_FUSING(vm_quat_rotation_roll_pitch_yaw_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_rotation_roll_pitch_yaw_from_vector, VM_PATH),
    VM_FUSING(vm_quat_rotation_roll_pitch_yaw_from_vector_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_rotation_normal, VM_PATH),
    VM_FUSING(vm_quat_rotation_normal_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_quat_rotation_axis, VM_PATH),
    VM_ESTIMATING(vm_quat_rotation_axis_stream, VM_STREAMS_PATH),
    VM_ESTIMATING(vm_quat_rotation_from_to, VM_PATH),
    VM_ESTIMATING(vm_quat_rotation_from_to_stream, VM_PATH),
    VM_ESTIMATING(vm_quat_look_rotation, VM_PATH),
    VM_ESTIMATING(vm_quat_look_rotation_stream, VM_PATH),
    VM_FUSING(vm_quat_to_axis_angle, VM_PATH),
    VM_FUSING(vm_quat_to_axis_angle_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_quat_to_roll_pitch_yaw, VM_PATH),
    VM_FUSING(vm_quat_to_roll_pitch_yaw_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_transform, VM_PATH),
    VM_FUSING(vm_vec2_transform_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_transform_coord, VM_PATH),
    VM_FUSING(vm_vec2_transform_coord_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec2_transform_normal, VM_PATH),
    VM_FUSING(vm_vec2_transform_normal_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_transform, VM_PATH),
    VM_FUSING(vm_vec3_transform_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_transform_coord, VM_PATH),
    VM_FUSING(vm_vec3_transform_coord_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_transform_normal, VM_PATH),
    VM_FUSING(vm_vec3_transform_normal_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec4_transform, VM_PATH),
    VM_FUSING(vm_vec4_transform_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_plane_transform, VM_PATH),
    VM_FUSING(vm_plane_transform_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_rotate, VM_PATH),
    VM_FUSING(vm_vec3_rotate_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_inverse_rotate, VM_PATH),
    VM_FUSING(vm_vec3_inverse_rotate_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_project, VM_PATH),
    VM_FUSING(vm_vec3_project_stream, VM_STREAMS_PATH),
    VM_FUSING(vm_vec3_unproject, VM_PATH),
    VM_FUSING(vm_vec3_unproject_stream, VM_STREAMS_PATH),
};
