/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
/** @file
 *  The table of function pointers. */
#ifndef VECMATH_GENERATED_TABLE_H
#define VECMATH_GENERATED_TABLE_H

#include <vecmath/generated/routines.h>
#include <vecmath/runtime.h>

/** One path in one mode. Each entry is the routine or stream of the same name with `vm_` before it. */
struct vm_table {
    vm_isa isa;
    vm_mode mode;
    vm_vec (VM_CALL *vec_add)(vm_vec a, vm_vec b);
    vm_status (*vec_add_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
        size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec_subtract)(vm_vec a, vm_vec b);
    vm_status (*vec_subtract_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
        size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec_multiply)(vm_vec a, vm_vec b);
    vm_status (*vec_multiply_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
        size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec_divide)(vm_vec a, vm_vec b);
    vm_status (*vec_divide_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
        size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec_multiply_add)(vm_vec a, vm_vec b, vm_vec c);
    vm_status (*vec_multiply_add_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
        size_t b_stride, const float *c, size_t c_stride, size_t count);
    vm_vec (VM_CALL *vec_negative_multiply_subtract)(vm_vec a, vm_vec b, vm_vec c);
    vm_status (*vec_negative_multiply_subtract_stream)(float *out, size_t out_stride, const float *a, size_t a_stride,
        const float *b, size_t b_stride, const float *c, size_t c_stride, size_t count);
    vm_vec (VM_CALL *vec_negate)(vm_vec v);
    vm_status (*vec_negate_stream)(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count);
    vm_vec (VM_CALL *vec_abs)(vm_vec v);
    vm_status (*vec_abs_stream)(float *out, size_t out_stride, const float *v, size_t v_stride, size_t count);
    vm_vec (VM_CALL *vec_min)(vm_vec a, vm_vec b);
    vm_status (*vec_min_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
        size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec_max)(vm_vec a, vm_vec b);
    vm_status (*vec_max_stream)(float *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
        size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec_scale)(vm_vec v, float s);
    vm_status (*vec_scale_stream)(float *out, size_t out_stride, const float *v, size_t v_stride, const float *s,
        size_t s_stride, size_t count);
    bool (VM_CALL *sphere_intersects_ray)(const vm_sphere *sphere, vm_vec origin, vm_vec direction, float *distance);
    bool (VM_CALL *box_intersects_ray)(const vm_box *box, vm_vec origin, vm_vec direction, float *distance);
    bool (VM_CALL *triangle_intersects_ray)(vm_vec origin, vm_vec direction, vm_vec v0, vm_vec v1, vm_vec v2,
        float *distance);
    vm_vec (VM_CALL *vec_equal)(vm_vec a, vm_vec b);
    vm_status (*vec_equal_stream)(uint32_t *out, size_t out_stride, const float *a, size_t a_stride, const float *b,
        size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec_in_bounds)(vm_vec v, vm_vec bounds);
    vm_status (*vec_in_bounds_stream)(uint32_t *out, size_t out_stride, const float *v, size_t v_stride,
        const float *bounds, size_t bounds_stride, size_t count);
    bool (VM_CALL *vec3_equal)(vm_vec a, vm_vec b);
    vm_status (*vec3_equal_stream)(uint8_t *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
        const vm_float3 *b, size_t b_stride, size_t count);
    bool (VM_CALL *vec3_in_bounds)(vm_vec v, vm_vec bounds);
    vm_status (*vec3_in_bounds_stream)(uint8_t *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
        const vm_float3 *bounds, size_t bounds_stride, size_t count);
    uint32_t (VM_CALL *vec3_equal_r)(vm_vec a, vm_vec b);
    uint32_t (VM_CALL *vec3_in_bounds_r)(vm_vec v, vm_vec bounds);
    vm_vec (VM_CALL *vec_sin)(vm_vec v);
    vm_status (*vec_sin_stream)(float *out, size_t out_stride, const float *x, size_t x_stride, size_t count);
    void (VM_CALL *vec_sincos)(vm_vec *sine, vm_vec *cosine, vm_vec v);
    vm_status (*vec_sincos_stream)(float *sine, size_t sine_stride, float *cosine, size_t cosine_stride, const float *x,
        size_t x_stride, size_t count);
    bool (VM_CALL *sphere_cull)(const vm_sphere *sphere, const vm_float4 *planes, size_t plane_count);
    vm_status (*sphere_cull_stream)(uint8_t *visible, size_t visible_stride, const vm_sphere *spheres,
        size_t spheres_stride, size_t count, const vm_float4 *planes, size_t plane_count);
    vm_vec (VM_CALL *vec3_dot)(vm_vec a, vm_vec b);
    vm_status (*vec3_dot_stream)(float *out, size_t out_stride, const vm_float3 *a, size_t a_stride, const vm_float3 *b,
        size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec4_dot)(vm_vec a, vm_vec b);
    vm_status (*vec4_dot_stream)(float *out, size_t out_stride, const vm_float4 *a, size_t a_stride, const vm_float4 *b,
        size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec3_cross)(vm_vec a, vm_vec b);
    vm_status (*vec3_cross_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *a, size_t a_stride,
        const vm_float3 *b, size_t b_stride, size_t count);
    vm_vec (VM_CALL *vec3_length)(vm_vec v);
    vm_status (*vec3_length_stream)(float *out, size_t out_stride, const vm_float3 *v, size_t v_stride, size_t count);
    vm_vec (VM_CALL *vec3_normalize)(vm_vec v);
    vm_status (*vec3_normalize_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *vec3_normalize_est)(vm_vec v);
    vm_status (*vec3_normalize_est_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
        size_t count);
    vm_mat (VM_CALL *mat_multiply)(const vm_mat *a, const vm_mat *b);
    vm_status (*mat_multiply_stream)(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *a, size_t a_stride,
        const vm_float4x4 *b, size_t b_stride, size_t count);
    vm_mat (VM_CALL *mat_transpose)(const vm_mat *m);
    vm_status (*mat_transpose_stream)(vm_float4x4 *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
        size_t count);
    vm_mat (VM_CALL *mat_inverse)(vm_vec *determinant, const vm_mat *m);
    vm_status (*mat_inverse_stream)(vm_float4x4 *out, size_t out_stride, float *determinant, size_t determinant_stride,
        const vm_float4x4 *m, size_t m_stride, size_t count);
    vm_vec (VM_CALL *mat_determinant)(const vm_mat *m);
    vm_status (*mat_determinant_stream)(float *out, size_t out_stride, const vm_float4x4 *m, size_t m_stride,
        size_t count);
    vm_half (VM_CALL *convert_float_to_half)(float x);
    vm_status (*convert_float_to_half_stream)(vm_half *out, size_t out_stride, const float *x, size_t x_stride,
        size_t count);
    float (VM_CALL *convert_half_to_float)(vm_half x);
    vm_status (*convert_half_to_float_stream)(float *out, size_t out_stride, const vm_half *x, size_t x_stride,
        size_t count);
    vm_vec (VM_CALL *load_byte2)(const vm_byte2 *src);
    vm_status (*load_byte2_stream)(vm_float2 *out, size_t out_stride, const vm_byte2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_byte2)(vm_byte2 *dst, vm_vec v);
    vm_status (*store_byte2_stream)(vm_byte2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_byten2)(const vm_byten2 *src);
    vm_status (*load_byten2_stream)(vm_float2 *out, size_t out_stride, const vm_byten2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_byten2)(vm_byten2 *dst, vm_vec v);
    vm_status (*store_byten2_stream)(vm_byten2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_ubyte2)(const vm_ubyte2 *src);
    vm_status (*load_ubyte2_stream)(vm_float2 *out, size_t out_stride, const vm_ubyte2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_ubyte2)(vm_ubyte2 *dst, vm_vec v);
    vm_status (*store_ubyte2_stream)(vm_ubyte2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_ubyten2)(const vm_ubyten2 *src);
    vm_status (*load_ubyten2_stream)(vm_float2 *out, size_t out_stride, const vm_ubyten2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_ubyten2)(vm_ubyten2 *dst, vm_vec v);
    vm_status (*store_ubyten2_stream)(vm_ubyten2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_byte4)(const vm_byte4 *src);
    vm_status (*load_byte4_stream)(vm_float4 *out, size_t out_stride, const vm_byte4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_byte4)(vm_byte4 *dst, vm_vec v);
    vm_status (*store_byte4_stream)(vm_byte4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_byten4)(const vm_byten4 *src);
    vm_status (*load_byten4_stream)(vm_float4 *out, size_t out_stride, const vm_byten4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_byten4)(vm_byten4 *dst, vm_vec v);
    vm_status (*store_byten4_stream)(vm_byten4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_ubyte4)(const vm_ubyte4 *src);
    vm_status (*load_ubyte4_stream)(vm_float4 *out, size_t out_stride, const vm_ubyte4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_ubyte4)(vm_ubyte4 *dst, vm_vec v);
    vm_status (*store_ubyte4_stream)(vm_ubyte4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_ubyten4)(const vm_ubyten4 *src);
    vm_status (*load_ubyten4_stream)(vm_float4 *out, size_t out_stride, const vm_ubyten4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_ubyten4)(vm_ubyten4 *dst, vm_vec v);
    vm_status (*store_ubyten4_stream)(vm_ubyten4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_short2)(const vm_short2 *src);
    vm_status (*load_short2_stream)(vm_float2 *out, size_t out_stride, const vm_short2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_short2)(vm_short2 *dst, vm_vec v);
    vm_status (*store_short2_stream)(vm_short2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_shortn2)(const vm_shortn2 *src);
    vm_status (*load_shortn2_stream)(vm_float2 *out, size_t out_stride, const vm_shortn2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_shortn2)(vm_shortn2 *dst, vm_vec v);
    vm_status (*store_shortn2_stream)(vm_shortn2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_ushort2)(const vm_ushort2 *src);
    vm_status (*load_ushort2_stream)(vm_float2 *out, size_t out_stride, const vm_ushort2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_ushort2)(vm_ushort2 *dst, vm_vec v);
    vm_status (*store_ushort2_stream)(vm_ushort2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_ushortn2)(const vm_ushortn2 *src);
    vm_status (*load_ushortn2_stream)(vm_float2 *out, size_t out_stride, const vm_ushortn2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_ushortn2)(vm_ushortn2 *dst, vm_vec v);
    vm_status (*store_ushortn2_stream)(vm_ushortn2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_short4)(const vm_short4 *src);
    vm_status (*load_short4_stream)(vm_float4 *out, size_t out_stride, const vm_short4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_short4)(vm_short4 *dst, vm_vec v);
    vm_status (*store_short4_stream)(vm_short4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_shortn4)(const vm_shortn4 *src);
    vm_status (*load_shortn4_stream)(vm_float4 *out, size_t out_stride, const vm_shortn4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_shortn4)(vm_shortn4 *dst, vm_vec v);
    vm_status (*store_shortn4_stream)(vm_shortn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_ushort4)(const vm_ushort4 *src);
    vm_status (*load_ushort4_stream)(vm_float4 *out, size_t out_stride, const vm_ushort4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_ushort4)(vm_ushort4 *dst, vm_vec v);
    vm_status (*store_ushort4_stream)(vm_ushort4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_ushortn4)(const vm_ushortn4 *src);
    vm_status (*load_ushortn4_stream)(vm_float4 *out, size_t out_stride, const vm_ushortn4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_ushortn4)(vm_ushortn4 *dst, vm_vec v);
    vm_status (*store_ushortn4_stream)(vm_ushortn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_color)(const vm_color *src);
    vm_status (*load_color_stream)(vm_float4 *out, size_t out_stride, const vm_color *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_color)(vm_color *dst, vm_vec v);
    vm_status (*store_color_stream)(vm_color *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_u565)(const vm_u565 *src);
    vm_status (*load_u565_stream)(vm_float3 *out, size_t out_stride, const vm_u565 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_u565)(vm_u565 *dst, vm_vec v);
    vm_status (*store_u565_stream)(vm_u565 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride, size_t count);
    vm_vec (VM_CALL *load_u555)(const vm_u555 *src);
    vm_status (*load_u555_stream)(vm_float4 *out, size_t out_stride, const vm_u555 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_u555)(vm_u555 *dst, vm_vec v);
    vm_status (*store_u555_stream)(vm_u555 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count);
    vm_vec (VM_CALL *load_unibble4)(const vm_unibble4 *src);
    vm_status (*load_unibble4_stream)(vm_float4 *out, size_t out_stride, const vm_unibble4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_unibble4)(vm_unibble4 *dst, vm_vec v);
    vm_status (*store_unibble4_stream)(vm_unibble4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_dec4)(const vm_dec4 *src);
    vm_status (*load_dec4_stream)(vm_float4 *out, size_t out_stride, const vm_dec4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_dec4)(vm_dec4 *dst, vm_vec v);
    vm_status (*store_dec4_stream)(vm_dec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride, size_t count);
    vm_vec (VM_CALL *load_xdec4)(const vm_xdec4 *src);
    vm_status (*load_xdec4_stream)(vm_float4 *out, size_t out_stride, const vm_xdec4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_xdec4)(vm_xdec4 *dst, vm_vec v);
    vm_status (*store_xdec4_stream)(vm_xdec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_udec4)(const vm_udec4 *src);
    vm_status (*load_udec4_stream)(vm_float4 *out, size_t out_stride, const vm_udec4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_udec4)(vm_udec4 *dst, vm_vec v);
    vm_status (*store_udec4_stream)(vm_udec4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_decn4)(const vm_decn4 *src);
    vm_status (*load_decn4_stream)(vm_float4 *out, size_t out_stride, const vm_decn4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_decn4)(vm_decn4 *dst, vm_vec v);
    vm_status (*store_decn4_stream)(vm_decn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_xdecn4)(const vm_xdecn4 *src);
    vm_status (*load_xdecn4_stream)(vm_float4 *out, size_t out_stride, const vm_xdecn4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_xdecn4)(vm_xdecn4 *dst, vm_vec v);
    vm_status (*store_xdecn4_stream)(vm_xdecn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_udecn4)(const vm_udecn4 *src);
    vm_status (*load_udecn4_stream)(vm_float4 *out, size_t out_stride, const vm_udecn4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_udecn4)(vm_udecn4 *dst, vm_vec v);
    vm_status (*store_udecn4_stream)(vm_udecn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_udecn4_xr)(const vm_udecn4 *src);
    vm_status (*load_udecn4_xr_stream)(vm_float4 *out, size_t out_stride, const vm_udecn4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_udecn4_xr)(vm_udecn4 *dst, vm_vec v);
    vm_status (*store_udecn4_xr_stream)(vm_udecn4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_half2)(const vm_half2 *src);
    vm_status (*load_half2_stream)(vm_float2 *out, size_t out_stride, const vm_half2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_half2)(vm_half2 *dst, vm_vec v);
    vm_status (*store_half2_stream)(vm_half2 *dst, size_t dst_stride, const vm_float2 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_half4)(const vm_half4 *src);
    vm_status (*load_half4_stream)(vm_float4 *out, size_t out_stride, const vm_half4 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_half4)(vm_half4 *dst, vm_vec v);
    vm_status (*store_half4_stream)(vm_half4 *dst, size_t dst_stride, const vm_float4 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_float3pk)(const vm_float3pk *src);
    vm_status (*load_float3pk_stream)(vm_float3 *out, size_t out_stride, const vm_float3pk *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_float3pk)(vm_float3pk *dst, vm_vec v);
    vm_status (*store_float3pk_stream)(vm_float3pk *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_float3se)(const vm_float3se *src);
    vm_status (*load_float3se_stream)(vm_float3 *out, size_t out_stride, const vm_float3se *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_float3se)(vm_float3se *dst, vm_vec v);
    vm_status (*store_float3se_stream)(vm_float3se *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_shortn2_oct)(const vm_shortn2 *src);
    vm_status (*load_shortn2_oct_stream)(vm_float3 *out, size_t out_stride, const vm_shortn2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_shortn2_oct)(vm_shortn2 *dst, vm_vec v);
    vm_status (*store_shortn2_oct_stream)(vm_shortn2 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *load_byten2_oct)(const vm_byten2 *src);
    vm_status (*load_byten2_oct_stream)(vm_float3 *out, size_t out_stride, const vm_byten2 *src, size_t src_stride,
        size_t count);
    void (VM_CALL *store_byten2_oct)(vm_byten2 *dst, vm_vec v);
    vm_status (*store_byten2_oct_stream)(vm_byten2 *dst, size_t dst_stride, const vm_float3 *v, size_t v_stride,
        size_t count);
    vm_vec (VM_CALL *quat_slerp)(vm_vec a, vm_vec b, float t);
    vm_status (*quat_slerp_stream)(vm_float4 *out, size_t out_stride, const vm_float4 *a, size_t a_stride,
        const vm_float4 *b, size_t b_stride, const float *t, size_t t_stride, size_t count);
    vm_vec (VM_CALL *vec2_transform)(vm_vec v, const vm_mat *m);
    vm_status (*vec2_transform_stream)(vm_float4 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
        size_t count, const vm_mat *m);
    vm_vec (VM_CALL *vec2_transform_coord)(vm_vec v, const vm_mat *m);
    vm_status (*vec2_transform_coord_stream)(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
        size_t count, const vm_mat *m);
    vm_vec (VM_CALL *vec2_transform_normal)(vm_vec v, const vm_mat *m);
    vm_status (*vec2_transform_normal_stream)(vm_float2 *out, size_t out_stride, const vm_float2 *v, size_t v_stride,
        size_t count, const vm_mat *m);
    vm_vec (VM_CALL *vec3_transform)(vm_vec v, const vm_mat *m);
    vm_status (*vec3_transform_stream)(vm_float4 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
        size_t count, const vm_mat *m);
    vm_vec (VM_CALL *vec3_transform_coord)(vm_vec v, const vm_mat *m);
    vm_status (*vec3_transform_coord_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
        size_t count, const vm_mat *m);
    vm_vec (VM_CALL *vec3_transform_normal)(vm_vec v, const vm_mat *m);
    vm_status (*vec3_transform_normal_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
        size_t count, const vm_mat *m);
    vm_vec (VM_CALL *vec4_transform)(vm_vec v, const vm_mat *m);
    vm_status (*vec4_transform_stream)(vm_float4 *out, size_t out_stride, const vm_float4 *v, size_t v_stride,
        size_t count, const vm_mat *m);
    vm_vec (VM_CALL *plane_transform)(vm_vec plane, const vm_mat *m);
    vm_status (*plane_transform_stream)(vm_float4 *out, size_t out_stride, const vm_float4 *plane, size_t plane_stride,
        size_t count, const vm_mat *m);
    vm_vec (VM_CALL *vec3_rotate)(vm_vec v, vm_vec q);
    vm_status (*vec3_rotate_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
        const vm_float4 *q, size_t q_stride, size_t count);
    vm_vec (VM_CALL *vec3_project)(vm_vec v, float x, float y, float width, float height, float min_z, float max_z,
        const vm_mat *projection, const vm_mat *view, const vm_mat *world);
    vm_status (*vec3_project_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
        size_t count, float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection,
        const vm_mat *view, const vm_mat *world);
    vm_vec (VM_CALL *vec3_unproject)(vm_vec v, float x, float y, float width, float height, float min_z, float max_z,
        const vm_mat *projection, const vm_mat *view, const vm_mat *world);
    vm_status (*vec3_unproject_stream)(vm_float3 *out, size_t out_stride, const vm_float3 *v, size_t v_stride,
        size_t count, float x, float y, float width, float height, float min_z, float max_z, const vm_mat *projection,
        const vm_mat *view, const vm_mat *world);
};

#endif
