/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/inverse.h>
#include <vecmath/matrix/product.h>

#if VM_BUILD_PLAIN
vm_mat VM_CALL VM_PATH_NAME(vm_mat_transpose)(const vm_mat *m)
{
    return vm_mat_transpose(*m);
}

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(VM_TARGET_NEON))
VM_KERNEL(vm_mat_transpose_stream, VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float4x4))
{
    *out = vm_mat_transpose(m);
}
#endif
#endif

bool VM_CALL VM_PATH_NAME(vm_mat_is_nan)(const vm_mat *m)
{
    return vm_mat_is_nan(*m);
}

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || defined(VM_TARGET_NEON))
VM_COMPACT_KERNEL(vm_mat_is_nan_stream, VM_OUT(flag, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_flag))
{
    *out = vm_mat_is_nan(m);
}
#endif
#endif

bool VM_CALL VM_PATH_NAME(vm_mat_is_infinite)(const vm_mat *m)
{
    return vm_mat_is_infinite(*m);
}

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || defined(VM_TARGET_NEON))
VM_COMPACT_KERNEL(vm_mat_is_infinite_stream, VM_OUT(flag, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_flag))
{
    *out = vm_mat_is_infinite(m);
}
#endif
#endif

bool VM_CALL VM_PATH_NAME(vm_mat_is_identity)(const vm_mat *m)
{
    return vm_mat_is_identity(*m);
}

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || defined(VM_TARGET_NEON))
VM_COMPACT_KERNEL(vm_mat_is_identity_stream, VM_OUT(flag, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_flag))
{
    *out = vm_mat_is_identity(m);
}
#endif
#endif

vm_mat VM_CALL VM_PATH_NAME(vm_mat_vector_tensor_product)(vm_vec a, vm_vec b)
{
    return vm_mat_vector_tensor_product(a, b);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_normal_matrix)(const vm_mat *m)
{
    return vm_mat_normal_matrix(*m);
}
#endif

#if VM_BUILD_FUSING
vm_mat VM_CALL VM_PATH_NAME(vm_mat_multiply)(const vm_mat *a, const vm_mat *b)
{
    return vm_mat_multiply(*a, *b);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_inverse)(vm_vec *determinant, const vm_mat *m)
{
    return vm_mat_inverse(determinant, *m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_mat_determinant)(const vm_mat *m)
{
    return vm_mat_determinant(*m);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_multiply_transpose)(const vm_mat *a, const vm_mat *b)
{
    return vm_mat_multiply_transpose(*a, *b);
}

bool VM_CALL VM_PATH_NAME(vm_mat_try_inverse)(vm_mat *out, const vm_mat *m)
{
    return vm_mat_try_inverse(out, *m);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_inverse_affine)(const vm_mat *m)
{
    return vm_mat_inverse_affine(*m);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_inverse_rigid)(const vm_mat *m)
{
    return vm_mat_inverse_rigid(*m);
}
#endif
