/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/quaternion/dual.h>

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_dual_quat_multiply_stream, VM_OUT(float2x4, out), VM_IN(float2x4, a), VM_IN(float2x4, b), VM_COUNT)
{
    *out = vm_dual_quat_multiply(a, b);
}
#endif
#endif
#endif
