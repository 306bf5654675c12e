/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/compose.h>

#if VM_BUILD_PLAIN
vm_mat VM_CALL VM_PATH_NAME(vm_mat_translation)(float x, float y, float z)
{
    return vm_mat_translation(x, y, z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_translation_from_vector)(vm_vec offset)
{
    return vm_mat_translation_from_vector(offset);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_scaling)(float x, float y, float z)
{
    return vm_mat_scaling(x, y, z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_scaling_from_vector)(vm_vec scale)
{
    return vm_mat_scaling_from_vector(scale);
}
#endif

#if VM_BUILD_FUSING
vm_mat VM_CALL VM_PATH_NAME(vm_mat_compose)(vm_vec translation, vm_vec rotation, vm_vec scale)
{
    return vm_mat_compose(translation, rotation, scale);
}
#endif
