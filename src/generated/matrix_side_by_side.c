/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/inverse.h>
#include <vecmath/matrix/product.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(VM_TARGET_NEON))) && !defined(VM_NO_INTRINSICS) && (defined(__AVX512F__))
VM_KERNEL(vm_mat_transpose_stream, VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float4x4))
{
    *out = vm_mat_transpose(m);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_mat_vector_tensor_product_stream, VM_OUT(alternating_float4x4, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_mat_vector_tensor_product(a, b);
}
#endif
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_mat_multiply_transpose_stream, VM_OUT(float4x4, out), VM_IN(float4x4, a), VM_IN(float4x4, b),
    VM_COUNT)
{
    *out = vm_mat_multiply_transpose(a, b);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_mat_inverse_rigid_stream, VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float4x4))
{
    *out = vm_mat_inverse_rigid(m);
}
#endif
#endif
#endif
