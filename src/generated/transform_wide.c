/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/transform.h>

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_KERNEL(vm_vec2_transform_stream, VM_OUT(float4, out), VM_IN(float2, v), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float4))
{
    *out = vm_vec2_transform(v, m);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec2_transform_coord_stream, VM_OUT(float2, out), VM_EARLY_IN(float2, v), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH(v))
{
    *out = vm_vec2_transform_coord(v, m);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec2_transform_normal_stream, VM_OUT(float2, out), VM_IN(float2, v), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float2))
{
    *out = vm_vec2_transform_normal(v, m);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec3_transform_stream, VM_OUT(float4, out), VM_AVX2_EARLY_IN(float3, v), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH(v))
{
    *out = vm_vec3_transform(v, m);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec3_transform_coord_stream, VM_LATE_OUT(float3, out), VM_EARLY_IN(float3, v), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH(v))
{
    *out = vm_vec3_transform_coord(v, m);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec3_transform_normal_stream, VM_OUT(float3, out), VM_AVX2_EARLY_IN(float3, v), VM_COUNT,
    VM_SHARED(mat, m), VM_PREFETCH(v))
{
    *out = vm_vec3_transform_normal(v, m);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_KERNEL(vm_plane_transform_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, plane), VM_COUNT,
    VM_SHARED(mat, m), VM_PREFETCH_IF_WIDER(float4, plane, vm_size_float4))
{
    *out = vm_plane_transform(plane, m);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec3_rotate_stream, VM_LATE_SCATTER(float3, out), VM_EARLY_IN(float3, v), VM_EARLY_IN(float4, q), VM_COUNT)
{
    *out = vm_vec3_rotate(v, q);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_inverse_rotate_stream, VM_OUT(float3, out), VM_IN(float3, v), VM_IN(float4, q), VM_COUNT)
{
    *out = vm_vec3_inverse_rotate(v, q);
}
#endif
#endif
