/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/packed/half.h>

#if VM_BUILD_PLAIN
vm_half VM_CALL VM_PATH_NAME(vm_convert_float_to_half)(float x)
{
    return vm_convert_float_to_half(x);
}

float VM_CALL VM_PATH_NAME(vm_convert_half_to_float)(vm_half x)
{
    return vm_convert_half_to_float(x);
}
#endif
