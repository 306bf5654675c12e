/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/transform.h>

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_KERNEL(vm_vec2_transform_stream, VM_OUT(float4, out), VM_IN(float2, v), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float4))
{
    *out = vm_vec2_transform(v, m);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_KERNEL(vm_plane_transform_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, plane), VM_COUNT,
    VM_SHARED(mat, m), VM_PREFETCH_IF_WIDER(float4, plane, vm_size_float4))
{
    *out = vm_plane_transform(plane, m);
}
#endif
#endif
#endif
