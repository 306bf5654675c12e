/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/quaternion/algebra.h>
#include <vecmath/quaternion/slerp.h>
#include <vecmath/quaternion/spline.h>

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

vm_vec VM_CALL VM_PATH_NAME(vm_quat_slerp_v)(vm_vec a, vm_vec b, vm_vec t)
{
    return vm_quat_slerp_v(a, b, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_angle_between)(vm_vec a, vm_vec b)
{
    return vm_quat_angle_between(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_rotate_towards)(vm_vec from, vm_vec to, float max_angle)
{
    return vm_quat_rotate_towards(from, to, max_angle);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_squad)(vm_vec q0, vm_vec q1, vm_vec q2, vm_vec q3, float t)
{
    return vm_quat_squad(q0, q1, q2, q3, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_squad_v)(vm_vec q0, vm_vec q1, vm_vec q2, vm_vec q3, vm_vec t)
{
    return vm_quat_squad_v(q0, q1, q2, q3, t);
}

void VM_CALL VM_PATH_NAME(vm_quat_squad_setup)(vm_vec *a, vm_vec *b, vm_vec *c, vm_vec q0, vm_vec q1, vm_vec q2,
    vm_vec q3)
{
    vm_quat_squad_setup(a, b, c, q0, q1, q2, q3);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_barycentric)(vm_vec q0, vm_vec q1, vm_vec q2, float f, float g)
{
    return vm_quat_barycentric(q0, q1, q2, f, g);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_barycentric_v)(vm_vec q0, vm_vec q1, vm_vec q2, vm_vec f, vm_vec g)
{
    return vm_quat_barycentric_v(q0, q1, q2, f, g);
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

vm_vec VM_CALL VM_PATH_NAME(vm_quat_nlerp)(vm_vec a, vm_vec b, float t)
{
    return vm_quat_nlerp(a, b, t);
}
#endif
