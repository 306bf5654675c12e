/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/inverse.h>
#include <vecmath/matrix/product.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(VM_TARGET_NEON))) && !(!defined(VM_NO_INTRINSICS) && (defined(__AVX512F__)))
VM_KERNEL(vm_mat_transpose_stream, VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float4x4))
{
    *out = vm_mat_transpose(m);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || defined(VM_TARGET_NEON)))
VM_COMPACT_KERNEL(vm_mat_is_nan_stream, VM_OUT(flag, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_flag))
{
    *out = vm_mat_is_nan(m);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || defined(VM_TARGET_NEON)))
VM_COMPACT_KERNEL(vm_mat_is_infinite_stream, VM_OUT(flag, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_flag))
{
    *out = vm_mat_is_infinite(m);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || defined(VM_TARGET_NEON)))
VM_COMPACT_KERNEL(vm_mat_is_identity_stream, VM_OUT(flag, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_flag))
{
    *out = vm_mat_is_identity(m);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_mat_vector_tensor_product_stream, VM_OUT(alternating_float4x4, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_mat_vector_tensor_product(a, b);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_normal_matrix_stream, VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float4x4))
{
    *out = vm_mat_normal_matrix(m);
}
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
VM_KERNEL(vm_mat_inverse_stream, VM_OUT(float4x4, out), VM_OPTIONAL_OUT(float, determinant), VM_IN(float4x4, m),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float4x4 + vm_size_float))
{
    *out = vm_mat_inverse(determinant, m);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_determinant_stream, VM_OUT(float, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float))
{
    *out = vm_mat_determinant(m);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_mat_multiply_transpose_stream, VM_OUT(float4x4, out), VM_IN(float4x4, a), VM_IN(float4x4, b),
    VM_COUNT)
{
    *out = vm_mat_multiply_transpose(a, b);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_try_inverse_stream, VM_OUT(flag, ok), VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_flag + vm_size_float4x4))
{
    *ok = vm_mat_try_inverse(out, m);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_inverse_affine_stream, VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float4x4))
{
    *out = vm_mat_inverse_affine(m);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_mat_inverse_rigid_stream, VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float4x4))
{
    *out = vm_mat_inverse_rigid(m);
}
#endif
#endif
#endif
