/** @file
 *  Between unit quaternions and rotation matrices. */
#ifndef VECMATH_QUATERNION_CONVERT_H
#define VECMATH_QUATERNION_CONVERT_H

#include <vecmath/quaternion/algebra.h>
#include <vecmath/transform.h>

/* A linear transform from (m00, m11, m22), (m01, m12, m20) and (m10, m21, m02). */
VM_INLINE vm_mat vm_mat_of_diagonals(vm_vec diagonal, vm_vec above, vm_vec below)
{
    diagonal = vm_without_w(diagonal);
    const vm_vec upper = VM_SHUFFLE(above, below, 0, 1, 0, 2);
    const vm_vec first = VM_SHUFFLE(diagonal, upper, 0, 3, 0, 3);
    const vm_vec second = VM_SHUFFLE(diagonal, upper, 1, 3, 2, 1);
    const vm_vec third = VM_SHUFFLE(above, below, 2, 2, 1, 1);
    return vm_mat_of_rows(VM_SWIZZLE(first, 0, 2, 3, 1), VM_SWIZZLE(second, 2, 0, 3, 1),
                          VM_SHUFFLE(third, diagonal, 0, 2, 2, 3), vm_constant(0, 0, 0, 1));
}

VM_INLINE vm_vec vm_zxy(vm_vec v) { return VM_SWIZZLE(v, 2, 0, 1, 3); }

/** The matrix of the unit quaternion `q`, within 4e-7.
 *  DirectXMath: XMMatrixRotationQuaternion. */
VM_INLINE vm_mat vm_mat_rotation_quaternion(vm_vec q)
{
    const vm_vec twice = vm_vec_add(q, q);
    const vm_vec squares = vm_vec_multiply(q, twice);
    const vm_vec symmetric = vm_vec_multiply(q, vm_yzx(twice));
    return vm_mat_of_diagonals(vm_vec_subtract(vm_splat(1), vm_vec_add(vm_yzx(squares), vm_zxy(squares))),
                               vm_times_add(vm_zxy(twice), vm_w(q), symmetric),
                               vm_vec_negative_multiply_subtract(vm_zxy(twice), vm_spread(vm_w(q)), symmetric));
}

/** The unit quaternion of the rotation in the upper 3x3 of `m`, within 3e-7, half turns included. One component is
 *  made positive: if m22 <= 0, x where m11 <= m00, else y; otherwise z where m00 + m11 <= 0, else w.
 *  DirectXMath: XMQuaternionRotationMatrix. */
VM_INLINE vm_vec vm_quat_rotation_matrix(vm_mat m)
{
    const vm_lanes m00 = vm_x(m.r[0]);
    const vm_lanes m11 = vm_y(m.r[1]);
    const vm_lanes m22 = vm_z(m.r[2]);
    const vm_vec upper = VM_SHUFFLE(m.r[0], m.r[1], 1, 2, 0, 2);
    const vm_vec above = VM_SHUFFLE(upper, m.r[2], 0, 3, 0, 0);
    const vm_vec mirrored = VM_SHUFFLE(upper, m.r[2], 2, 1, 1, 1);
    const vm_vec below = VM_SWIZZLE(mirrored, 0, 2, 1, 1);

    /* Four times each product of two components. Those with a large component are the quaternion, scaled. */
    const vm_vec xx_yy_zz_ww =
        vm_vec_add(vm_vec_add(vm_flip(vm_spread(m00), 0, 1, 1, 0), vm_flip(vm_spread(m11), 1, 0, 1, 0)),
                   vm_vec_add(vm_flip(vm_spread(m22), 1, 1, 0, 0), vm_splat(1)));
    const vm_vec xy_yz_zx = vm_vec_add(above, below);
    const vm_vec zw_xw_yw = vm_vec_subtract(above, below);
    const vm_vec xx_yy_xy = VM_SHUFFLE(xx_yy_zz_ww, xy_yz_zx, 0, 1, 0, 0);
    const vm_vec zx_yz_xw_yw = VM_SHUFFLE(xy_yz_zx, zw_xw_yw, 2, 1, 1, 2);
    const vm_vec zz_ww_zw = VM_SHUFFLE(xx_yy_zz_ww, zw_xw_yw, 2, 3, 0, 0);
    const vm_vec by_x_or_y = vm_choose(vm_lanes_less_equal(m11, m00), VM_SHUFFLE(xx_yy_xy, zx_yz_xw_yw, 0, 2, 0, 2),
                                       VM_SHUFFLE(xx_yy_xy, zx_yz_xw_yw, 2, 1, 1, 3));
    const vm_vec by_z_or_w =
        vm_choose(vm_lanes_less_equal(m11, vm_lanes_negate(m00)), VM_SHUFFLE(zx_yz_xw_yw, zz_ww_zw, 0, 1, 0, 2),
                  VM_SHUFFLE(zx_yz_xw_yw, zz_ww_zw, 2, 3, 2, 1));
    const vm_vec q = vm_choose(vm_lanes_less_equal(m22, vm_lanes_zero()), by_x_or_y, by_z_or_w);
    return vm_times(q, vm_lanes_reciprocal_sqrt(vm_dot_of(q, q, 4)));
}

#endif
