/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/quaternion/dual.h>

#if VM_BUILD_PLAIN
vm_dual_quat VM_CALL VM_PATH_NAME(vm_dual_quat_conjugate)(const vm_dual_quat *d)
{
    return vm_dual_quat_conjugate(*d);
}

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_dual_quat_conjugate_stream, VM_OUT(float2x4, out), VM_IN(float2x4, d), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2x4, d, vm_size_float2x4))
{
    *out = vm_dual_quat_conjugate(d);
}
#endif
#endif
#endif

#if VM_BUILD_FUSING
vm_dual_quat VM_CALL VM_PATH_NAME(vm_dual_quat_compose)(vm_vec translation, vm_vec rotation)
{
    return vm_dual_quat_compose(translation, rotation);
}

vm_vec VM_CALL VM_PATH_NAME(vm_dual_quat_translation)(const vm_dual_quat *d)
{
    return vm_dual_quat_translation(*d);
}

vm_dual_quat VM_CALL VM_PATH_NAME(vm_dual_quat_from_matrix)(const vm_mat *m)
{
    return vm_dual_quat_from_matrix(*m);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_from_dual_quat)(const vm_dual_quat *d)
{
    return vm_mat_from_dual_quat(*d);
}

vm_dual_quat VM_CALL VM_PATH_NAME(vm_dual_quat_multiply)(const vm_dual_quat *a, const vm_dual_quat *b)
{
    return vm_dual_quat_multiply(*a, *b);
}

vm_dual_quat VM_CALL VM_PATH_NAME(vm_dual_quat_normalize)(const vm_dual_quat *d)
{
    return vm_dual_quat_normalize(*d);
}

vm_dual_quat VM_CALL VM_PATH_NAME(vm_dual_quat_blend)(const vm_dual_quat *a, const vm_dual_quat *b, float t)
{
    return vm_dual_quat_blend(*a, *b, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_dual_quat_transform_point)(vm_vec v, const vm_dual_quat *d)
{
    return vm_dual_quat_transform_point(v, *d);
}
#endif
