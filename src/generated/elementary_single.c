/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/elementary.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_vec_sin)(vm_vec v)
{
    return vm_vec_sin(v);
}

void VM_CALL VM_PATH_NAME(vm_vec_sincos)(vm_vec *sine, vm_vec *cosine, vm_vec v)
{
    vm_vec_sincos(sine, cosine, v);
}
#endif
