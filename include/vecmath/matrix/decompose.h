/** @file
 *  An affine transform's parts, at any scale. The last column is ignored. */
#ifndef VECMATH_MATRIX_DECOMPOSE_H
#define VECMATH_MATRIX_DECOMPOSE_H

#include <vecmath/matrix/basic.h>
#include <vecmath/quaternion/rotation.h>

/* a x b for unit or zero vectors, if that is long enough to trust; else a vector at right angles to `other`. */
VM_INLINE vm_vec vm_cross_or_orthogonal(vm_vec a, vm_vec b, vm_vec other)
{
    const vm_vec cross = vm_cross_of(a, b);
    return vm_choose(vm_lanes_less(vm_lanes_splat(0.25F), vm_dot_of(cross, cross, 3)), cross,
                     vm_vec3_orthogonal(other));
}

/* The rotation whose x lies along the first row, and whose xy plane holds the second. Where those leave a choice, the
 * rows that follow make it, so that a flat transform shows no shear that it lacks. */
VM_INLINE vm_mat vm_axes_of(vm_mat m)
{
    vm_vec x = vm_vec3_normalize(m.r[0]);
    const vm_vec second = vm_vec3_normalize(m.r[1]);
    vm_vec normal = vm_cross_of(x, second);
    const vm_mask spans = vm_lanes_less(vm_lanes_splat(0x1p-44F), vm_dot_of(normal, normal, 3));
    vm_vec y = vm_cross_of(normal, x);
    if (VM_UNLIKELY(!vm_mask_all(spans))) {
        const vm_vec third = vm_vec3_normalize(m.r[2]);
        const vm_mask has_x = vm_lanes_less(vm_lanes_zero(), vm_dot_of(x, x, 3));
        const vm_vec across = vm_cross_or_orthogonal(second, third, vm_vec_add(second, third));
        x = vm_choose(has_x, x, vm_direction_or(across, vm_constant(1, 0, 0, 0)));
        normal = vm_cross_of(x, second);
        const vm_mask has_y = vm_lanes_less(vm_lanes_splat(0x1p-44F), vm_dot_of(normal, normal, 3));
        y = vm_choose(has_y, vm_cross_of(normal, x), vm_cross_or_orthogonal(third, x, x));
    }
    y = vm_times(y, vm_lanes_reciprocal_sqrt(vm_dot_of(y, y, 3)));
    return vm_mat_of_rows(x, y, vm_cross_of(x, y), vm_constant(0, 0, 0, 1));
}

/** Stores parts from which vm_mat_compose_sheared() rebuilds each row of `m` within 2e-6 times its length, flat
 *  transforms included. A mirror image has a negative scale.x. `offset` is the last row; `scale` and `shear` have
 *  w = 0. */
VM_LARGE void vm_mat_decompose_sheared(vm_vec *scale, vm_vec *shear, vm_vec *q, vm_vec *offset, vm_mat m)
{
    vm_mat axes = vm_axes_of(m);
    const vm_mask is_mirrored = vm_lanes_less(vm_dot_of(m.r[2], axes.r[2], 3), vm_lanes_zero());
    axes.r[0] = vm_negate_if(is_mirrored, axes.r[0]);
    axes.r[2] = vm_negate_if(is_mirrored, axes.r[2]);

    /* How far each row reaches along each axis. */
    const vm_mat columns = vm_mat_transpose(m);
    const vm_vec along_x = vm_vec3_transform_normal(axes.r[0], columns);
    const vm_vec along_y = vm_vec3_transform_normal(axes.r[1], columns);
    const vm_vec along_z = vm_vec3_transform_normal(axes.r[2], columns);
    *scale = vm_without_w(VM_BLEND(VM_BLEND(along_x, along_y, 0, 1, 0, 0), along_z, 0, 0, 1, 0));
    *shear = vm_without_w(VM_SHUFFLE(along_x, along_y, 1, 2, 2, 2));
    *q = vm_quat_rotation_matrix(axes);
    *offset = m.r[3];
}

/** Stores parts from which vm_mat_compose() rebuilds `m`, as vm_mat_decompose_sheared() finds them. Returns false if
 *  they would not: the upper 3x3 is not finite, or a row's shear is over 1e-3 times its scale.
 *  DirectXMath: XMMatrixDecompose. */
VM_LARGE vm_bool vm_mat_decompose(vm_vec *scale, vm_vec *q, vm_vec *offset, vm_mat m)
{
    vm_vec sizes;
    vm_vec shear;
    vm_mat_decompose_sheared(&sizes, &shear, q, offset, m);
    *scale = sizes;
    const vm_vec allowed = vm_vec_multiply(vm_vec_abs(VM_SWIZZLE(sizes, 1, 2, 2, 3)), vm_splat(1e-3F));
    return vm_all_of(vm_vec_and_int(vm_vec_in_bounds(shear, allowed), vm_finite_components(sizes)), 3);
}

#endif
