/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/compare.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_vec_equal)(vm_vec a, vm_vec b)
{
    return vm_vec_equal(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_in_bounds)(vm_vec v, vm_vec bounds)
{
    return vm_vec_in_bounds(v, bounds);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_equal)(vm_vec a, vm_vec b)
{
    return vm_vec3_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_in_bounds)(vm_vec v, vm_vec bounds)
{
    return vm_vec3_in_bounds(v, bounds);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec3_equal_r)(vm_vec a, vm_vec b)
{
    return vm_vec3_equal_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec3_in_bounds_r)(vm_vec v, vm_vec bounds)
{
    return vm_vec3_in_bounds_r(v, bounds);
}
#endif
