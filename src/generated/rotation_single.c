/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/matrix/rotation.h>
#include <vecmath/quaternion/convert.h>
#include <vecmath/quaternion/rotation.h>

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

vm_mat VM_CALL VM_PATH_NAME(vm_mat_rotation_x)(float angle)
{
    return vm_mat_rotation_x(angle);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_rotation_y)(float angle)
{
    return vm_mat_rotation_y(angle);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_rotation_z)(float angle)
{
    return vm_mat_rotation_z(angle);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_rotation_roll_pitch_yaw)(float pitch, float yaw, float roll)
{
    return vm_mat_rotation_roll_pitch_yaw(pitch, yaw, roll);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_rotation_roll_pitch_yaw_from_vector)(vm_vec angles)
{
    return vm_mat_rotation_roll_pitch_yaw_from_vector(angles);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_rotation_normal)(vm_vec normal, float angle)
{
    return vm_mat_rotation_normal(normal, angle);
}

vm_vec VM_CALL VM_PATH_NAME(vm_mat_to_roll_pitch_yaw)(const vm_mat *m)
{
    return vm_mat_to_roll_pitch_yaw(*m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_rotation_roll_pitch_yaw)(float pitch, float yaw, float roll)
{
    return vm_quat_rotation_roll_pitch_yaw(pitch, yaw, roll);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_rotation_roll_pitch_yaw_from_vector)(vm_vec angles)
{
    return vm_quat_rotation_roll_pitch_yaw_from_vector(angles);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_rotation_normal)(vm_vec normal, float angle)
{
    return vm_quat_rotation_normal(normal, angle);
}

void VM_CALL VM_PATH_NAME(vm_quat_to_axis_angle)(vm_vec *axis, float *angle, vm_vec q)
{
    vm_quat_to_axis_angle(axis, angle, q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_to_roll_pitch_yaw)(vm_vec q)
{
    return vm_quat_to_roll_pitch_yaw(q);
}
#endif

#if VM_BUILD_ESTIMATING
vm_mat VM_CALL VM_PATH_NAME(vm_mat_rotation_axis)(vm_vec axis, float angle)
{
    return vm_mat_rotation_axis(axis, angle);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_rotation_axis)(vm_vec axis, float angle)
{
    return vm_quat_rotation_axis(axis, angle);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_rotation_from_to)(vm_vec from, vm_vec to)
{
    return vm_quat_rotation_from_to(from, to);
}

vm_vec VM_CALL VM_PATH_NAME(vm_quat_look_rotation)(vm_vec forward, vm_vec up)
{
    return vm_quat_look_rotation(forward, up);
}
#endif
