/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/quaternion/algebra.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_quat_dot_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_quat_dot(a, b);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_quat_conjugate_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float4))
{
    *out = vm_quat_conjugate(q);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_quat_inverse_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float4))
{
    *out = vm_quat_inverse(q);
}
#endif
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)))
VM_KERNEL(vm_quat_multiply_stream, VM_LATE_SCATTER(alternating_float4, out), VM_EARLY_IN(alternating_float4, a),
    VM_EARLY_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_quat_multiply(a, b);
}
#endif
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_quat_normalize_est_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float4))
{
    *out = vm_quat_normalize_est(q);
}
#endif
#endif
#endif
