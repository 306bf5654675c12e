/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/compare.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_equal_stream, VM_OUT(uint32, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_equal_int_stream, VM_OUT(uint32, out), VM_IN(uint32, a), VM_IN(uint32, b), VM_COUNT)
{
    *out = vm_vec_equal_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_not_equal_stream, VM_OUT(uint32, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_not_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_not_equal_int_stream, VM_OUT(uint32, out), VM_IN(uint32, a), VM_IN(uint32, b), VM_COUNT)
{
    *out = vm_vec_not_equal_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_greater_stream, VM_OUT(uint32, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_greater(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_greater_or_equal_stream, VM_OUT(uint32, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_greater_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_less_stream, VM_OUT(uint32, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_less(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_less_or_equal_stream, VM_OUT(uint32, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_less_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_in_bounds_stream, VM_OUT(uint32, out), VM_IN(float, v), VM_IN(float, bounds), VM_COUNT)
{
    *out = vm_vec_in_bounds(v, bounds);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_near_equal_stream, VM_OUT(uint32, out), VM_IN(float, a), VM_IN(float, b),
    VM_IN(float, epsilon), VM_COUNT)
{
    *out = vm_vec_near_equal(a, b, epsilon);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_is_nan_stream, VM_OUT(uint32, out), VM_IN(float, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, v, vm_size_uint32))
{
    *out = vm_vec_is_nan(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_is_infinite_stream, VM_OUT(uint32, out), VM_IN(float, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, v, vm_size_uint32))
{
    *out = vm_vec_is_infinite(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_equal_stream, VM_OUT(flag, out), VM_IN(float2, a), VM_IN(float2, b), VM_COUNT)
{
    *out = vm_vec2_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_equal_int_stream, VM_OUT(flag, out), VM_IN(bits2, a), VM_IN(bits2, b), VM_COUNT)
{
    *out = vm_vec2_equal_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_not_equal_stream, VM_OUT(flag, out), VM_IN(float2, a), VM_IN(float2, b), VM_COUNT)
{
    *out = vm_vec2_not_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_not_equal_int_stream, VM_OUT(flag, out), VM_IN(bits2, a), VM_IN(bits2, b), VM_COUNT)
{
    *out = vm_vec2_not_equal_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_greater_stream, VM_OUT(flag, out), VM_IN(float2, a), VM_IN(float2, b), VM_COUNT)
{
    *out = vm_vec2_greater(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_greater_or_equal_stream, VM_OUT(flag, out), VM_IN(float2, a), VM_IN(float2, b), VM_COUNT)
{
    *out = vm_vec2_greater_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_less_stream, VM_OUT(flag, out), VM_IN(float2, a), VM_IN(float2, b), VM_COUNT)
{
    *out = vm_vec2_less(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_less_or_equal_stream, VM_OUT(flag, out), VM_IN(float2, a), VM_IN(float2, b), VM_COUNT)
{
    *out = vm_vec2_less_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_in_bounds_stream, VM_OUT(flag, out), VM_IN(float2, v), VM_IN(float2, bounds), VM_COUNT)
{
    *out = vm_vec2_in_bounds(v, bounds);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_near_equal_stream, VM_OUT(flag, out), VM_IN(float2, a), VM_IN(float2, b),
    VM_IN(float2, epsilon), VM_COUNT)
{
    *out = vm_vec2_near_equal(a, b, epsilon);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_is_nan_stream, VM_OUT(flag, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_flag))
{
    *out = vm_vec2_is_nan(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_is_infinite_stream, VM_OUT(flag, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_flag))
{
    *out = vm_vec2_is_infinite(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_equal_stream, VM_OUT(flag, out), VM_IN(float3, a), VM_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_equal_int_stream, VM_OUT(flag, out), VM_IN(bits3, a), VM_IN(bits3, b), VM_COUNT)
{
    *out = vm_vec3_equal_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_not_equal_stream, VM_OUT(flag, out), VM_IN(float3, a), VM_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_not_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_not_equal_int_stream, VM_OUT(flag, out), VM_IN(bits3, a), VM_IN(bits3, b), VM_COUNT)
{
    *out = vm_vec3_not_equal_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_greater_stream, VM_OUT(flag, out), VM_IN(float3, a), VM_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_greater(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_greater_or_equal_stream, VM_OUT(flag, out), VM_IN(float3, a), VM_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_greater_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_less_stream, VM_OUT(flag, out), VM_IN(float3, a), VM_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_less(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_less_or_equal_stream, VM_OUT(flag, out), VM_IN(float3, a), VM_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_less_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_in_bounds_stream, VM_OUT(flag, out), VM_IN(float3, v), VM_IN(float3, bounds), VM_COUNT)
{
    *out = vm_vec3_in_bounds(v, bounds);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_near_equal_stream, VM_OUT(flag, out), VM_IN(float3, a), VM_IN(float3, b),
    VM_IN(float3, epsilon), VM_COUNT)
{
    *out = vm_vec3_near_equal(a, b, epsilon);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_is_nan_stream, VM_OUT(flag, out), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_flag))
{
    *out = vm_vec3_is_nan(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_is_infinite_stream, VM_OUT(flag, out), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_flag))
{
    *out = vm_vec3_is_infinite(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_equal_int_stream, VM_OUT(flag, out), VM_IN(bits4, a), VM_IN(bits4, b), VM_COUNT)
{
    *out = vm_vec4_equal_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_not_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_not_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_not_equal_int_stream, VM_OUT(flag, out), VM_IN(bits4, a), VM_IN(bits4, b), VM_COUNT)
{
    *out = vm_vec4_not_equal_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_greater_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_greater(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_greater_or_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_greater_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_less_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_less(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_less_or_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_less_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_in_bounds_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, v),
    VM_IN(alternating_float4, bounds), VM_COUNT)
{
    *out = vm_vec4_in_bounds(v, bounds);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_near_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_IN(alternating_float4, epsilon), VM_COUNT)
{
    *out = vm_vec4_near_equal(a, b, epsilon);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_is_nan_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_flag))
{
    *out = vm_vec4_is_nan(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_is_infinite_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_flag))
{
    *out = vm_vec4_is_infinite(v);
}
#endif
#endif
