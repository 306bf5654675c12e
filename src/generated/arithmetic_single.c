/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/arithmetic.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_vec_add)(vm_vec a, vm_vec b)
{
    return vm_vec_add(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_subtract)(vm_vec a, vm_vec b)
{
    return vm_vec_subtract(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_multiply)(vm_vec a, vm_vec b)
{
    return vm_vec_multiply(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_divide)(vm_vec a, vm_vec b)
{
    return vm_vec_divide(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_negate)(vm_vec v)
{
    return vm_vec_negate(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_abs)(vm_vec v)
{
    return vm_vec_abs(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_min)(vm_vec a, vm_vec b)
{
    return vm_vec_min(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_max)(vm_vec a, vm_vec b)
{
    return vm_vec_max(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_scale)(vm_vec v, float s)
{
    return vm_vec_scale(v, s);
}
#endif

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_vec_multiply_add)(vm_vec a, vm_vec b, vm_vec c)
{
    return vm_vec_multiply_add(a, b, c);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_negative_multiply_subtract)(vm_vec a, vm_vec b, vm_vec c)
{
    return vm_vec_negative_multiply_subtract(a, b, c);
}
#endif
