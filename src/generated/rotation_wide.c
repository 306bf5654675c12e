/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/quaternion/convert.h>

#if VM_BUILD_PLAIN
VM_COMPACT_KERNEL(vm_quat_rotation_matrix_stream, VM_OUT(float4, out), VM_IN(float4x4, m), VM_COUNT)
{
    *out = vm_quat_rotation_matrix(m);
}
#endif

#if VM_BUILD_FUSING
VM_COMPACT_KERNEL(vm_mat_rotation_quaternion_stream, VM_OUT(float4x4, out), VM_IN(float4, q), VM_COUNT)
{
    *out = vm_mat_rotation_quaternion(q);
}
#endif
