/** @file
 *  Unit quaternions from angles, axes and directions, and back. */
#ifndef VECMATH_QUATERNION_ROTATION_H
#define VECMATH_QUATERNION_ROTATION_H

#include <vecmath/quaternion/convert.h>
#include <vecmath/reflect.h>

/** Turns by angles.z about z (roll), then angles.x about x (pitch), then angles.y about y (yaw). Within 4e-7.
 *  DirectXMath: XMQuaternionRotationRollPitchYawFromVector. */
VM_LARGE vm_vec vm_quat_rotation_roll_pitch_yaw_from_vector(vm_vec angles)
{
    vm_vec sines;
    vm_vec cosines;
    vm_vec_sincos(&sines, &cosines, vm_vec_multiply(angles, vm_splat(0.5F)));
    const vm_vec both = VM_SHUFFLE(sines, cosines, 0, 1, 0, 1);
    const vm_vec unrolled =
        vm_flip(vm_vec_multiply(VM_SWIZZLE(both, 0, 2, 0, 2), VM_SWIZZLE(both, 3, 1, 1, 3)), 0, 0, 1, 0);
    return vm_times_add(vm_flip(VM_SWIZZLE(unrolled, 1, 0, 3, 2), 0, 1, 0, 1), vm_z(sines),
                        vm_times(unrolled, vm_z(cosines)));
}

/** Turns by `roll` about z, then `pitch` about x, then `yaw` about y. Within 4e-7.
 *  DirectXMath: XMQuaternionRotationRollPitchYaw. */
VM_INLINE vm_vec vm_quat_rotation_roll_pitch_yaw(vm_real pitch, vm_real yaw, vm_real roll)
{
    return vm_quat_rotation_roll_pitch_yaw_from_vector(vm_vec_set(pitch, yaw, roll, roll));
}

/** The angles (pitch, yaw, roll, 0) that rebuild the unit quaternion `q`, or its negation, within 1e-6. Pitch is from
 *  -pi/2 to pi/2, and the others from -pi to pi. At gimbal lock, where yaw and roll share an axis, roll is 0. */
VM_LARGE vm_vec vm_quat_to_roll_pitch_yaw(vm_vec q)
{
    /* Two complex numbers, whose arguments are half of yaw - roll and half of yaw + roll. At gimbal lock one vanishes,
     * and its noise goes equally into both angles, where it cancels. */
    vm_vec pair = vm_vec_add(VM_SWIZZLE(q, 3, 1, 3, 1), vm_flip(VM_SWIZZLE(q, 0, 2, 0, 2), 0, 1, 1, 0));
    const vm_vec squares = vm_vec_multiply(pair, pair);
    const vm_vec sizes = vm_vec_add(squares, VM_SWIZZLE(squares, 1, 0, 3, 2));
    const vm_vec vanished = vm_vec_less(sizes, vm_splat(0x1p-43F));
    pair = vm_vec_select(pair, VM_SWIZZLE(pair, 2, 3, 0, 1), vanished);

    const vm_vec straight = vm_vec_multiply(pair, VM_SWIZZLE(pair, 2, 3, 0, 1));
    const vm_vec crossed = vm_vec_multiply(pair, VM_SWIZZLE(pair, 3, 2, 1, 0));
    const vm_lanes half_sine = vm_cross2_of(VM_SWIZZLE(q, 3, 1, 3, 1), VM_SWIZZLE(q, 2, 0, 2, 0));
    const vm_vec turn_sines = vm_vec_add(vm_spread(vm_x(crossed)), vm_flip(vm_spread(vm_y(crossed)), 0, 0, 1, 0));
    const vm_vec turn_cosines = vm_vec_add(vm_spread(vm_x(straight)), vm_flip(vm_spread(vm_y(straight)), 0, 1, 0, 0));
    const vm_vec sines = VM_BLEND(turn_sines, vm_spread(vm_lanes_add(half_sine, half_sine)), 1, 0, 0, 0);
    const vm_vec cosines =
        VM_BLEND(turn_cosines, vm_spread(vm_lanes_sqrt(vm_lanes_mul(vm_x(sizes), vm_z(sizes)))), 1, 0, 0, 0);
    return vm_without_w(VM_MAP2(vm_lanes_atan2, sines, cosines));
}

/** Turns by `angle` about the unit vector `normal`. Within 2e-7.
 *  DirectXMath: XMQuaternionRotationNormal. */
VM_INLINE vm_vec vm_quat_rotation_normal(vm_vec normal, vm_real angle)
{
    const vm_sine_cosine half = vm_lanes_sincos(vm_lanes_mul(vm_lanes_of(angle), vm_lanes_splat(0.5F)));
    return vm_with_w(vm_times(normal, half.sine), half.cosine);
}

/* Normalises the axis, and gives the angle to turn by: 0 if the axis has no direction. */
VM_INLINE vm_real vm_angle_about(vm_vec *axis, vm_real angle)
{
    return vm_real_of(vm_lanes_keep(vm_mask_of(vm_vec3_try_normalize(axis, *axis)), vm_lanes_of(angle)));
}

/** Turns by `angle` about `axis`, of any length. Within 4e-7. An axis that is zero or not finite gives the identity.
 *  DirectXMath: XMQuaternionRotationAxis. */
VM_LARGE vm_vec vm_quat_rotation_axis(vm_vec axis, vm_real angle)
{
    angle = vm_angle_about(&axis, angle);
    return vm_quat_rotation_normal(axis, angle);
}

/** The angle of `q`, from 0 to 2 pi, with a relative error under 5e-7 however small it is. `axis` receives `q` itself,
 *  whose (x, y, z) lies along the axis but is not normalised.
 *  DirectXMath: XMQuaternionToAxisAngle. */
VM_LARGE void vm_quat_to_axis_angle(vm_vec *axis, vm_real *angle, vm_vec q)
{
    const vm_lanes half = vm_half_angle_of(q);
    *axis = q;
    *angle = vm_real_of(vm_lanes_add(half, half));
}

/** The least rotation that takes the direction `from` to within 1.5e-6 of the direction `to`. They may have any
 *  length. Opposite directions give a half turn; a vector that is zero or not finite gives the identity. */
VM_LARGE vm_vec vm_quat_rotation_from_to(vm_vec from, vm_vec to)
{
    from = vm_vec3_normalize(from);
    /* The sine and 1 + cosine, both from a sum that is exact where the directions nearly cancel. */
    const vm_vec between = vm_vec_add(from, vm_vec3_normalize(to));
    vm_vec q =
        vm_with_w(vm_cross_of(from, between), vm_lanes_mul(vm_dot_of(between, between, 3), vm_lanes_splat(0.5F)));
    const vm_mask is_opposite = vm_lanes_less(vm_dot_of(q, q, 4), vm_lanes_splat(0x1p-44F));
    if (VM_UNLIKELY(vm_mask_any(is_opposite)))
        q = vm_choose(is_opposite, vm_vec3_orthogonal(from), q);
    vm_quat_try_normalize(&q, q);
    return q;
}

/* The rotation whose third row is the unit vector `z`, and whose first is towards `side`, which is not along `z`. */
VM_INLINE vm_mat vm_basis_of(vm_vec z, vm_vec side)
{
    vm_vec y = vm_cross_of(z, side);
    y = vm_without_w(vm_times(y, vm_lanes_reciprocal_sqrt(vm_dot_of(y, y, 3))));
    return vm_mat_of_rows(vm_vec3_cross(y, z), y, vm_without_w(z), vm_constant(0, 0, 0, 1));
}

/* The rotation that takes z along `forward` and y towards `up`. False if they left a choice, which it makes. */
VM_INLINE vm_mask vm_look_basis(vm_mat *basis, vm_vec forward, vm_vec up)
{
    vm_vec z;
    const vm_mask has_forward = vm_mask_of(vm_vec3_try_normalize(&z, forward));
    up = vm_vec3_normalize(up);
    vm_vec side = vm_cross_of(up, z);
    const vm_mask is_determined = vm_lanes_less(vm_lanes_splat(0x1p-40F), vm_dot_of(side, side, 3));
    if (VM_UNLIKELY(!vm_mask_all(is_determined))) {
        z = vm_choose(has_forward, z, vm_constant(0, 0, 1, 0));
        const vm_mask is_clear_of_x = vm_lanes_less(vm_lanes_abs(vm_x(z)), vm_lanes_splat(0.75F));
        side =
            vm_choose(is_determined, side, vm_choose(is_clear_of_x, vm_constant(1, 0, 0, 0), vm_constant(0, 0, 1, 0)));
    }
    *basis = vm_basis_of(z, side);
    return is_determined;
}

/** The rotation that takes +z to within 1e-6 of the direction `forward`, and +y towards `up`: the orientation of
 *  vm_mat_look_to_lh()'s camera, with the same choices where `forward` is zero or `up` is parallel to it. */
VM_LARGE vm_vec vm_quat_look_rotation(vm_vec forward, vm_vec up)
{
    vm_mat basis;
    vm_look_basis(&basis, forward, up);
    return vm_quat_rotation_matrix(basis);
}

#endif
