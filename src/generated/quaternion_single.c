/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/quaternion/slerp.h>

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_quat_slerp)(vm_vec a, vm_vec b, float t)
{
    return vm_quat_slerp(a, b, t);
}
#endif
