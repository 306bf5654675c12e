/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/quaternion/dual.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_dual_quat_conjugate_stream, VM_OUT(float2x4, out), VM_IN(float2x4, d), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2x4, d, vm_size_float2x4))
{
    *out = vm_dual_quat_conjugate(d);
}
#endif
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_dual_quat_compose_stream, VM_OUT(float2x4, out), VM_IN(float3, translation),
    VM_IN(float4, rotation), VM_COUNT)
{
    *out = vm_dual_quat_compose(translation, rotation);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_dual_quat_translation_stream, VM_OUT(float3, out), VM_IN(float2x4, d), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2x4, d, vm_size_float3))
{
    *out = vm_dual_quat_translation(d);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_dual_quat_from_matrix_stream, VM_OUT(float2x4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float2x4))
{
    *out = vm_dual_quat_from_matrix(m);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_from_dual_quat_stream, VM_OUT(float4x4, out), VM_IN(float2x4, d), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2x4, d, vm_size_float4x4))
{
    *out = vm_mat_from_dual_quat(d);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_dual_quat_multiply_stream, VM_OUT(float2x4, out), VM_IN(float2x4, a), VM_IN(float2x4, b), VM_COUNT)
{
    *out = vm_dual_quat_multiply(a, b);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_dual_quat_normalize_stream, VM_OUT(float2x4, out), VM_IN(float2x4, d), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2x4, d, vm_size_float2x4))
{
    *out = vm_dual_quat_normalize(d);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_dual_quat_blend_stream, VM_OUT(float2x4, out), VM_IN(float2x4, a), VM_IN(float2x4, b),
    VM_IN(real, t), VM_COUNT)
{
    *out = vm_dual_quat_blend(a, b, t);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_dual_quat_transform_point_stream, VM_LATE_SCATTER(float3, out), VM_IN(float3, v), VM_IN(float2x4, d),
    VM_COUNT)
{
    *out = vm_dual_quat_transform_point(v, d);
}
#endif
#endif
