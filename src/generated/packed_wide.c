/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/packed/half.h>

#if VM_BUILD_PLAIN
VM_COMPACT_KERNEL(vm_convert_float_to_half_stream, VM_OUT(half, out), VM_IN(float, x), VM_COUNT)
{
    *out = x;
}

VM_COMPACT_KERNEL(vm_convert_half_to_float_stream, VM_OUT(float, out), VM_IN(half, x), VM_COUNT)
{
    *out = x;
}
#endif
