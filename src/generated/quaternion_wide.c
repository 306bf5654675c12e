/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/quaternion/algebra.h>
#include <vecmath/quaternion/slerp.h>
#include <vecmath/quaternion/spline.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_quat_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_not_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_quat_not_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_is_nan_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_flag))
{
    *out = vm_quat_is_nan(q);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_is_infinite_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_flag))
{
    *out = vm_quat_is_infinite(q);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_is_identity_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_flag))
{
    *out = vm_quat_is_identity(q);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_quat_dot_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_quat_dot(a, b);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_length_sq_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float))
{
    *out = vm_quat_length_sq(q);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_length_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float))
{
    *out = vm_quat_length(q);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_quat_conjugate_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float4))
{
    *out = vm_quat_conjugate(q);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__))))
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
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__))))
VM_KERNEL(vm_quat_multiply_stream, VM_LATE_SCATTER(alternating_float4, out), VM_EARLY_IN(alternating_float4, a),
    VM_EARLY_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_quat_multiply(a, b);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_exp_stream, VM_OUT(float4, out), VM_IN(float3, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, q, vm_size_float4))
{
    *out = vm_quat_exp(q);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_angle_between_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_quat_angle_between(a, b);
}
#endif

VM_COMPACT_KERNEL(vm_quat_rotate_towards_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, from),
    VM_IN(alternating_float4, to), VM_IN(alternating_real, max_angle), VM_COUNT)
{
    *out = vm_quat_rotate_towards(from, to, max_angle);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_squad_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, q0),
    VM_IN(alternating_float4, q1), VM_IN(alternating_float4, q2), VM_IN(alternating_float4, q3),
    VM_IN(alternating_real, t), VM_COUNT)
{
    *out = vm_quat_squad(q0, q1, q2, q3, t);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_squad_setup_stream, VM_OUT(alternating_float4, a), VM_OUT(alternating_float4, b),
    VM_OUT(alternating_float4, c), VM_IN(alternating_float4, q0), VM_IN(alternating_float4, q1),
    VM_IN(alternating_float4, q2), VM_IN(alternating_float4, q3), VM_COUNT)
{
    vm_quat_squad_setup(a, b, c, q0, q1, q2, q3);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_barycentric_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, q0),
    VM_IN(alternating_float4, q1), VM_IN(alternating_float4, q2), VM_IN(alternating_real, f),
    VM_IN(alternating_real, g), VM_COUNT)
{
    *out = vm_quat_barycentric(q0, q1, q2, f, g);
}
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_reciprocal_length_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, q),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, q, vm_size_float))
{
    *out = vm_quat_reciprocal_length(q);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_quat_normalize_stream, VM_LATE_OUT(alternating_float4, out), VM_EARLY_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH(q))
{
    *out = vm_quat_normalize(q);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_quat_normalize_est_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float4))
{
    *out = vm_quat_normalize_est(q);
}
#endif
#endif

VM_COMPACT_KERNEL(vm_quat_try_normalize_stream, VM_OUT(alternating_flag, ok), VM_OUT(alternating_float4, out),
    VM_IN(alternating_float4, q), VM_COUNT, VM_PREFETCH_IF_WIDER(float4, q, vm_size_flag + vm_size_float4))
{
    *ok = vm_quat_try_normalize(out, q);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_ln_stream, VM_OUT(float3, out), VM_IN(float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float3))
{
    *out = vm_quat_ln(q);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_quat_nlerp_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_IN(alternating_real, t), VM_COUNT)
{
    *out = vm_quat_nlerp(a, b, t);
}
#endif
#endif
