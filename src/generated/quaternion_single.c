/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/quaternion/algebra.h>
#include <vecmath/quaternion/dual.h>
#include <vecmath/quaternion/slerp.h>

#if VM_BUILD_PLAIN
bool VM_CALL VM_PATH_NAME(vm_quat_equal)(vm_vec a, vm_vec b)
{
    return vm_quat_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_quat_not_equal)(vm_vec a, vm_vec b)
{
    return vm_quat_not_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_quat_is_nan)(vm_vec q)
{
    return vm_quat_is_nan(q);
}

bool VM_CALL VM_PATH_NAME(vm_quat_is_infinite)(vm_vec q)
{
    return vm_quat_is_infinite(q);
}

bool VM_CALL VM_PATH_NAME(vm_quat_is_identity)(vm_vec q)
{
    return vm_quat_is_identity(q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_dot)(vm_vec a, vm_vec b)
{
    return vm_quat_dot(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_length_sq)(vm_vec q)
{
    return vm_quat_length_sq(q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_length)(vm_vec q)
{
    return vm_quat_length(q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_conjugate)(vm_vec q)
{
    return vm_quat_conjugate(q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_inverse)(vm_vec q)
{
    return vm_quat_inverse(q);
}
#endif

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_quat_slerp)(vm_vec a, vm_vec b, float t)
{
    return vm_quat_slerp(a, b, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_multiply)(vm_vec a, vm_vec b)
{
    return vm_quat_multiply(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_exp)(vm_vec q)
{
    return vm_quat_exp(q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_dual_quat_transform_point)(vm_vec v, const vm_dual_quat *d)
{
    return vm_dual_quat_transform_point(v, *d);
}
#endif

#if VM_BUILD_ESTIMATING
vm_vec VM_CALL VM_PATH_NAME(vm_quat_reciprocal_length)(vm_vec q)
{
    return vm_quat_reciprocal_length(q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_normalize)(vm_vec q)
{
    return vm_quat_normalize(q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_normalize_est)(vm_vec q)
{
    return vm_quat_normalize_est(q);
}

bool VM_CALL VM_PATH_NAME(vm_quat_try_normalize)(vm_vec *out, vm_vec q)
{
    return vm_quat_try_normalize(out, q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_ln)(vm_vec q)
{
    return vm_quat_ln(q);
}
#endif
