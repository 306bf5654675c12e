/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/arithmetic.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
VM_COMPACT_KERNEL(vm_vec_add_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_add(a, b);
}

VM_COMPACT_KERNEL(vm_vec_subtract_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_subtract(a, b);
}

VM_COMPACT_KERNEL(vm_vec_multiply_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_multiply(a, b);
}

VM_COMPACT_KERNEL(vm_vec_divide_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_divide(a, b);
}

VM_COMPACT_KERNEL(vm_vec_negate_stream, VM_OUT(float, out), VM_IN(float, v), VM_COUNT)
{
    *out = vm_vec_negate(v);
}

VM_COMPACT_KERNEL(vm_vec_abs_stream, VM_OUT(float, out), VM_IN(float, v), VM_COUNT)
{
    *out = vm_vec_abs(v);
}

VM_COMPACT_KERNEL(vm_vec_min_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_min(a, b);
}

VM_COMPACT_KERNEL(vm_vec_max_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_max(a, b);
}

VM_COMPACT_KERNEL(vm_vec_scale_stream, VM_OUT(float, out), VM_IN(float, v), VM_IN(real, s), VM_COUNT)
{
    *out = vm_vec_scale(v, s);
}
#endif

#if VM_BUILD_FUSING
VM_COMPACT_KERNEL(vm_vec_multiply_add_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_IN(float, c),
    VM_COUNT)
{
    *out = vm_vec_multiply_add(a, b, c);
}

VM_COMPACT_KERNEL(vm_vec_negative_multiply_subtract_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b),
    VM_IN(float, c), VM_COUNT)
{
    *out = vm_vec_negative_multiply_subtract(a, b, c);
}
#endif
