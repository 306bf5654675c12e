/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/quaternion/convert.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_quat_rotation_matrix)(const vm_mat *m)
{
    return vm_quat_rotation_matrix(*m);
}
#endif

#if VM_BUILD_FUSING
vm_mat VM_CALL VM_PATH_NAME(vm_mat_rotation_quaternion)(vm_vec q)
{
    return vm_mat_rotation_quaternion(q);
}
#endif
