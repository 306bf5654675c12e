/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/inverse.h>

#if VM_BUILD_FUSING
VM_KERNEL(vm_mat_inverse_stream, VM_OUT(float4x4, out), VM_OPTIONAL_OUT(float, determinant), VM_IN(float4x4, m),
    VM_COUNT)
{
    *out = vm_mat_inverse(determinant, m);
}

VM_COMPACT_KERNEL(vm_mat_determinant_stream, VM_OUT(float, out), VM_IN(float4x4, m), VM_COUNT)
{
    *out = vm_mat_determinant(m);
}

VM_COMPACT_KERNEL(vm_mat_try_inverse_stream, VM_OUT(flag, ok), VM_OUT(float4x4, out), VM_IN(float4x4, m), VM_COUNT)
{
    *ok = vm_mat_try_inverse(out, m);
}
#endif
