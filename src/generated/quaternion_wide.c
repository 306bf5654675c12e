/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/quaternion/slerp.h>

#if VM_BUILD_FUSING
VM_KERNEL(vm_quat_slerp_stream, VM_OUT(float4, out), VM_IN(float4, a), VM_IN(float4, b), VM_IN(real, t), VM_COUNT)
{
    *out = vm_quat_slerp(a, b, t);
}
#endif
