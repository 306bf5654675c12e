/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/length.h>
#include <vecmath/product.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_sum_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_float))
{
    *out = vm_vec_sum(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_dot_stream, VM_OUT(float, out), VM_IN(float2, a), VM_IN(float2, b), VM_COUNT)
{
    *out = vm_vec2_dot(a, b);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_vec4_dot_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_dot(a, b);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_cross_stream, VM_OUT(float, out), VM_IN(float2, a), VM_IN(float2, b), VM_COUNT)
{
    *out = vm_vec2_cross(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec3_cross_stream, VM_OUT(float3, out), VM_AVX2_EARLY_IN(float3, a), VM_AVX2_EARLY_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_cross(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_length_sq_stream, VM_OUT(float, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float))
{
    *out = vm_vec2_length_sq(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_length_stream, VM_OUT(float, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float))
{
    *out = vm_vec2_length(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_length_est_stream, VM_OUT(float, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float))
{
    *out = vm_vec2_length_est(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_length_sq_stream, VM_OUT(float, out), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_float))
{
    *out = vm_vec3_length_sq(v);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec3_length_stream, VM_LATE_SCATTER(float, out), VM_AVX2_EARLY_IN(float3, v), VM_COUNT, VM_PREFETCH(v))
{
    *out = vm_vec3_length(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_length_est_stream, VM_OUT(float, out), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_float))
{
    *out = vm_vec3_length_est(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_length_sq_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_float))
{
    *out = vm_vec4_length_sq(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_length_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_float))
{
    *out = vm_vec4_length(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_length_est_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_float))
{
    *out = vm_vec4_length_est(v);
}
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_cross_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_IN(alternating_float4, c), VM_COUNT)
{
    *out = vm_vec4_cross(a, b, c);
}
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_reciprocal_length_stream, VM_OUT(float, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float))
{
    *out = vm_vec2_reciprocal_length(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_reciprocal_length_est_stream, VM_OUT(float, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float))
{
    *out = vm_vec2_reciprocal_length_est(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_normalize_stream, VM_OUT(float2, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float2))
{
    *out = vm_vec2_normalize(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_normalize_est_stream, VM_OUT(float2, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float2))
{
    *out = vm_vec2_normalize_est(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_try_normalize_stream, VM_OUT(flag, ok), VM_OUT(float2, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_flag + vm_size_float2))
{
    *ok = vm_vec2_try_normalize(out, v);
}
#endif

VM_COMPACT_KERNEL(vm_vec2_clamp_length_stream, VM_OUT(float2, out), VM_IN(float2, v), VM_IN(real, low),
    VM_IN(real, high), VM_COUNT)
{
    *out = vm_vec2_clamp_length(v, low, high);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_reciprocal_length_stream, VM_OUT(float, out), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_float))
{
    *out = vm_vec3_reciprocal_length(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_reciprocal_length_est_stream, VM_OUT(float, out), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_float))
{
    *out = vm_vec3_reciprocal_length_est(v);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec3_normalize_stream, VM_LATE_OUT(float3, out), VM_EARLY_IN(float3, v), VM_COUNT, VM_PREFETCH(v))
{
    *out = vm_vec3_normalize(v);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec3_normalize_est_stream, VM_OUT(float3, out), VM_EARLY_IN(float3, v), VM_COUNT, VM_PREFETCH(v))
{
    *out = vm_vec3_normalize_est(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_try_normalize_stream, VM_OUT(flag, ok), VM_OUT(float3, out), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_flag + vm_size_float3))
{
    *ok = vm_vec3_try_normalize(out, v);
}
#endif

VM_COMPACT_KERNEL(vm_vec3_clamp_length_stream, VM_OUT(float3, out), VM_IN(float3, v), VM_IN(real, low),
    VM_IN(real, high), VM_COUNT)
{
    *out = vm_vec3_clamp_length(v, low, high);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_reciprocal_length_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, v),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, v, vm_size_float))
{
    *out = vm_vec4_reciprocal_length(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_reciprocal_length_est_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, v),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, v, vm_size_float))
{
    *out = vm_vec4_reciprocal_length_est(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_normalize_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_float4))
{
    *out = vm_vec4_normalize(v);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_vec4_normalize_est_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_float4))
{
    *out = vm_vec4_normalize_est(v);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_try_normalize_stream, VM_OUT(alternating_flag, ok), VM_OUT(alternating_float4, out),
    VM_IN(alternating_float4, v), VM_COUNT, VM_PREFETCH_IF_WIDER(float4, v, vm_size_flag + vm_size_float4))
{
    *ok = vm_vec4_try_normalize(out, v);
}
#endif

VM_COMPACT_KERNEL(vm_vec4_clamp_length_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, v),
    VM_IN(alternating_real, low), VM_IN(alternating_real, high), VM_COUNT)
{
    *out = vm_vec4_clamp_length(v, low, high);
}
#endif
