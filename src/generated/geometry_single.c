/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/length.h>
#include <vecmath/product.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_vec3_dot)(vm_vec a, vm_vec b)
{
    return vm_vec3_dot(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_dot)(vm_vec a, vm_vec b)
{
    return vm_vec4_dot(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_cross)(vm_vec a, vm_vec b)
{
    return vm_vec3_cross(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_length)(vm_vec v)
{
    return vm_vec3_length(v);
}
#endif

#if VM_BUILD_ESTIMATING
vm_vec VM_CALL VM_PATH_NAME(vm_vec3_normalize)(vm_vec v)
{
    return vm_vec3_normalize(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_normalize_est)(vm_vec v)
{
    return vm_vec3_normalize_est(v);
}
#endif
