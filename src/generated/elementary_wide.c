/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/elementary.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
VM_COMPACT_KERNEL(vm_vec_sin_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT)
{
    *out = vm_vec_sin(x);
}

VM_COMPACT_KERNEL(vm_vec_sincos_stream, VM_OUT(float, sine), VM_OUT(float, cosine), VM_IN(float, x), VM_COUNT)
{
    vm_vec_sincos(sine, cosine, x);
}
#endif
