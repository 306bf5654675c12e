/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/product.h>

#if VM_BUILD_PLAIN
VM_COMPACT_KERNEL(vm_mat_transpose_stream, VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT)
{
    *out = vm_mat_transpose(m);
}
#endif

#if VM_BUILD_FUSING
VM_KERNEL(vm_mat_multiply_stream, VM_OUT(float4x4, out), VM_IN(float4x4, a), VM_IN(float4x4, b), VM_COUNT)
{
    *out = vm_mat_multiply(a, b);
}
#endif
