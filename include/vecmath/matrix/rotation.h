/** @file
 *  Rotation matrices. A positive angle about x turns y towards z; about y, z towards x; about z, x towards y. */
#ifndef VECMATH_MATRIX_ROTATION_H
#define VECMATH_MATRIX_ROTATION_H

#include <vecmath/quaternion/rotation.h>

/* (cosine, sine, -sine, 0): every entry of a turn about an axis of the frame. */
VM_INLINE vm_vec vm_turn_entries(vm_real angle)
{
    const vm_sine_cosine turn = vm_lanes_sincos(vm_lanes_of(angle));
    return vm_join(turn.cosine, turn.sine, vm_lanes_negate(turn.sine), vm_lanes_zero());
}

/** Turns by `angle` about x. Within 2e-7.
 *  DirectXMath: XMMatrixRotationX. */
VM_INLINE vm_mat vm_mat_rotation_x(vm_real angle)
{
    const vm_vec e = vm_turn_entries(angle);
    return vm_mat_of_rows(vm_constant(1, 0, 0, 0), VM_SWIZZLE(e, 3, 0, 1, 3), VM_SWIZZLE(e, 3, 2, 0, 3),
                          vm_constant(0, 0, 0, 1));
}

/** Turns by `angle` about y. Within 2e-7.
 *  DirectXMath: XMMatrixRotationY. */
VM_INLINE vm_mat vm_mat_rotation_y(vm_real angle)
{
    const vm_vec e = vm_turn_entries(angle);
    return vm_mat_of_rows(VM_SWIZZLE(e, 0, 3, 2, 3), vm_constant(0, 1, 0, 0), VM_SWIZZLE(e, 1, 3, 0, 3),
                          vm_constant(0, 0, 0, 1));
}

/** Turns by `angle` about z. Within 2e-7.
 *  DirectXMath: XMMatrixRotationZ. */
VM_INLINE vm_mat vm_mat_rotation_z(vm_real angle)
{
    const vm_vec e = vm_turn_entries(angle);
    return vm_mat_of_rows(VM_SWIZZLE(e, 0, 1, 3, 3), VM_SWIZZLE(e, 2, 0, 3, 3), vm_constant(0, 0, 1, 0),
                          vm_constant(0, 0, 0, 1));
}

/** Turns by angles.z about z (roll), then angles.x about x (pitch), then angles.y about y (yaw). Within 4e-7.
 *  DirectXMath: XMMatrixRotationRollPitchYawFromVector. */
VM_LARGE vm_mat vm_mat_rotation_roll_pitch_yaw_from_vector(vm_vec angles)
{
    vm_vec sines;
    vm_vec cosines;
    vm_vec_sincos(&sines, &cosines, angles);
    const vm_vec heading = VM_SHUFFLE(sines, cosines, 1, 1, 1, 1);
    /* The axes after pitch and yaw. Roll then mixes the first two. */
    const vm_vec x =
        vm_vec_and_int(vm_flip(VM_SWIZZLE(heading, 2, 2, 0, 0), 0, 0, 1, 0), vm_constant_bits(~0U, 0, ~0U, 0));
    const vm_vec y = VM_BLEND(vm_times(heading, vm_x(sines)), vm_spread(vm_x(cosines)), 0, 1, 0, 0);
    const vm_vec z = VM_BLEND(vm_times(heading, vm_x(cosines)), vm_spread(vm_lanes_negate(vm_x(sines))), 0, 1, 0, 0);
    return vm_mat_of_rows(
        vm_without_w(vm_times_add(y, vm_z(sines), vm_times(x, vm_z(cosines)))),
        vm_without_w(vm_vec_negative_multiply_subtract(x, vm_spread(vm_z(sines)), vm_times(y, vm_z(cosines)))),
        vm_without_w(z), vm_constant(0, 0, 0, 1));
}

/** Turns by `roll` about z, then `pitch` about x, then `yaw` about y. Within 4e-7.
 *  DirectXMath: XMMatrixRotationRollPitchYaw. */
VM_INLINE vm_mat vm_mat_rotation_roll_pitch_yaw(vm_real pitch, vm_real yaw, vm_real roll)
{
    return vm_mat_rotation_roll_pitch_yaw_from_vector(vm_vec_set(pitch, yaw, roll, roll));
}

/** vm_quat_to_roll_pitch_yaw() of the rotation in the upper 3x3 of `m`. The angles rebuild it within 2e-6. */
VM_INLINE vm_vec vm_mat_to_roll_pitch_yaw(vm_mat m) { return vm_quat_to_roll_pitch_yaw(vm_quat_rotation_matrix(m)); }

/** Turns by `angle` about the unit vector `normal`. Within 5e-7.
 *  DirectXMath: XMMatrixRotationNormal. */
VM_LARGE vm_mat vm_mat_rotation_normal(vm_vec normal, vm_real angle)
{
    const vm_sine_cosine turn = vm_lanes_sincos(vm_lanes_of(angle));
    const vm_vec squares = vm_vec_multiply(normal, normal);
    const vm_vec symmetric =
        vm_times(vm_vec_multiply(normal, vm_yzx(normal)), vm_lanes_sub(vm_lanes_one(), turn.cosine));
    return vm_mat_of_diagonals(vm_times_add(vm_vec_subtract(vm_splat(1), squares), turn.cosine, squares),
                               vm_times_add(vm_zxy(normal), turn.sine, symmetric),
                               vm_vec_negative_multiply_subtract(vm_zxy(normal), vm_spread(turn.sine), symmetric));
}

/** Turns by `angle` about `axis`, of any length. Within 1e-6. An axis that is zero or not finite gives the identity.
 *  DirectXMath: XMMatrixRotationAxis. */
VM_LARGE vm_mat vm_mat_rotation_axis(vm_vec axis, vm_real angle)
{
    angle = vm_angle_about(&axis, angle);
    return vm_mat_rotation_normal(axis, angle);
}

#endif
