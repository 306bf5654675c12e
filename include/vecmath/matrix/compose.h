/** @file
 *  Affine transforms from their parts. Rotations are unit quaternions. Unless a routine says otherwise, entries
 *  are within 1e-6 times the size of the terms that make them. */
#ifndef VECMATH_MATRIX_COMPOSE_H
#define VECMATH_MATRIX_COMPOSE_H

#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/rotation.h>

/* Scales, and then applies the linear transform `m`. */
VM_INLINE vm_mat vm_after_scaling(vm_mat m, vm_vec scale)
{
    return vm_mat_of_rows(vm_without_w(vm_times(m.r[0], vm_x(scale))), vm_without_w(vm_times(m.r[1], vm_y(scale))),
                          vm_without_w(vm_times(m.r[2], vm_z(scale))), m.r[3]);
}

/** Scales, then rotates, then translates. Each row is within 4e-7 times its scale. vm_mat_decompose() undoes it. */
VM_INLINE vm_mat vm_mat_compose(vm_vec translation, vm_vec rotation, vm_vec scale)
{
    return vm_with_translation(vm_after_scaling(vm_mat_rotation_quaternion(rotation), scale), translation);
}

/* The directions in the first three rows of `rows`, through `m`. */
VM_INLINE vm_mat vm_linear_product(vm_mat rows, vm_mat m)
{
    return vm_mat_of_rows(vm_without_w(vm_vec3_transform_normal(rows.r[0], m)),
                          vm_without_w(vm_vec3_transform_normal(rows.r[1], m)),
                          vm_without_w(vm_vec3_transform_normal(rows.r[2], m)), vm_constant(0, 0, 0, 1));
}

/** vm_mat_compose() with the scaling matrix's lower triangle (m10, m20, m21) set to `shear`. */
VM_INLINE vm_mat vm_mat_compose_sheared(vm_vec translation, vm_vec rotation, vm_vec scale, vm_vec shear)
{
    const vm_mat turn = vm_mat_rotation_quaternion(rotation);
    vm_mat m = vm_after_scaling(turn, scale);
    m.r[1] = vm_without_w(vm_times_add(turn.r[0], vm_x(shear), m.r[1]));
    m.r[2] = vm_without_w(vm_times_add(turn.r[0], vm_y(shear), vm_times_add(turn.r[1], vm_z(shear), m.r[2])));
    return vm_with_translation(m, translation);
}

/* How far the linear transform `m` must be moved to leave `point` in place. */
VM_INLINE vm_vec vm_shift_to_fix(vm_vec point, vm_mat m)
{
    return vm_vec_subtract(point, vm_vec3_transform_normal(point, m));
}

/** Scales, then turns by `q` about the point `pivot`, then moves by `offset`.
 *  DirectXMath: XMMatrixAffineTransformation. */
VM_INLINE vm_mat vm_mat_affine_transformation(vm_vec scale, vm_vec pivot, vm_vec q, vm_vec offset)
{
    const vm_mat turn = vm_mat_rotation_quaternion(q);
    return vm_with_translation(vm_after_scaling(turn, scale), vm_vec_add(vm_shift_to_fix(pivot, turn), offset));
}

/** Scales about the point `scale_origin` along axes turned by `scale_q`, then turns by `q` about the point `pivot`,
 *  then moves by `offset`.
 *  DirectXMath: XMMatrixTransformation. */
VM_LARGE vm_mat vm_mat_transformation(vm_vec scale_origin, vm_vec scale_q, vm_vec scale, vm_vec pivot, vm_vec q,
                                      vm_vec offset)
{
    const vm_mat axes = vm_mat_rotation_quaternion(scale_q);
    const vm_mat stretch = vm_linear_product(vm_mat_transpose(axes), vm_after_scaling(axes, scale));
    const vm_mat turn = vm_mat_rotation_quaternion(q);
    const vm_vec from_pivot = vm_vec_subtract(vm_shift_to_fix(scale_origin, stretch), pivot);
    return vm_with_translation(vm_linear_product(stretch, turn),
                               vm_vec_add(vm_vec3_transform_normal(from_pivot, turn), vm_vec_add(pivot, offset)));
}

/* A transform of the xy plane, whose rows are in the x and y of each vector. */
VM_INLINE vm_mat vm_planar(vm_vec x, vm_vec y, vm_vec origin)
{
    const vm_vec rest = vm_constant(0, 0, 0, 1);
    return vm_mat_of_rows(VM_SHUFFLE(x, rest, 0, 1, 0, 0), VM_SHUFFLE(y, rest, 0, 1, 0, 0), vm_constant(0, 0, 1, 0),
                          VM_SHUFFLE(origin, rest, 0, 1, 0, 3));
}

/* A turn of the xy plane about `pivot`, then a move. */
VM_INLINE vm_mat vm_planar_motion(vm_vec pivot, vm_real angle, vm_vec offset)
{
    const vm_mat m = vm_mat_rotation_z(angle);
    return vm_planar(m.r[0], m.r[1], vm_vec_add(vm_vec_subtract(pivot, vm_vec2_transform_normal(pivot, m)), offset));
}

/** vm_mat_affine_transformation() in the xy plane, turning by `angle`. It reads only x and y of each vector.
 *  DirectXMath: XMMatrixAffineTransformation2D. */
VM_LARGE vm_mat vm_mat_affine_transformation_2d(vm_vec scale, vm_vec pivot, vm_real angle, vm_vec offset)
{
    const vm_mat m = vm_planar_motion(pivot, angle, offset);
    return vm_planar(vm_times(m.r[0], vm_x(scale)), vm_times(m.r[1], vm_y(scale)), m.r[3]);
}

/** vm_mat_transformation() in the xy plane, with angles for rotations. It reads only x and y of each vector.
 *  DirectXMath: XMMatrixTransformation2D. */
VM_LARGE vm_mat vm_mat_transformation_2d(vm_vec scale_origin, vm_real scale_angle, vm_vec scale, vm_vec pivot,
                                         vm_real angle, vm_vec offset)
{
    const vm_vec zero = vm_vec_zero();
    const vm_mat axes = vm_mat_rotation_z(scale_angle);
    const vm_vec first = vm_times(axes.r[0], vm_x(scale));
    const vm_vec second = vm_times(axes.r[1], vm_y(scale));
    const vm_mat stretch = vm_planar(vm_times_add(first, vm_x(axes.r[0]), vm_times(second, vm_x(axes.r[1]))),
                                     vm_times_add(first, vm_y(axes.r[0]), vm_times(second, vm_y(axes.r[1]))), zero);
    const vm_vec shift = vm_vec_subtract(scale_origin, vm_vec2_transform_normal(scale_origin, stretch));
    const vm_mat m = vm_planar_motion(pivot, angle, offset);
    return vm_planar(vm_vec2_transform_normal(stretch.r[0], m), vm_vec2_transform_normal(stretch.r[1], m),
                     vm_vec2_transform(shift, m));
}

/* `diagonal` times the identity, less the tensor product of a and b. */
VM_INLINE vm_mat vm_less_tensor_product(vm_vec diagonal, vm_vec a, vm_vec b)
{
    const vm_mat scaling = vm_mat_scaling_from_vector(diagonal);
    return vm_mat_of_rows(
        vm_vec_negative_multiply_subtract(vm_spread(vm_x(a)), b, scaling.r[0]),
        vm_vec_negative_multiply_subtract(vm_spread(vm_y(a)), b, scaling.r[1]),
        vm_vec_negative_multiply_subtract(vm_spread(vm_z(a)), b, scaling.r[2]),
        vm_vec_negative_multiply_subtract(vm_spread(vm_w(a)), b, vm_with_w(vm_splat(0), vm_w(diagonal))));
}

/** Mirrors in `plane`, which need not be normalised. A zero normal gives the identity.
 *  DirectXMath: XMMatrixReflect. */
VM_INLINE vm_mat vm_mat_reflect(vm_vec plane)
{
    plane = vm_unit_of(plane, 3, false);
    return vm_less_tensor_product(vm_splat(1), plane, vm_without_w(vm_vec_add(plane, plane)));
}

/** Flattens points onto `plane`, which need not be normalised, along rays from `light`: a point if its w is 1, and a
 *  direction if 0. The results need dividing by their w.
 *  DirectXMath: XMMatrixShadow. */
VM_INLINE vm_mat vm_mat_shadow(vm_vec plane, vm_vec light)
{
    plane = vm_unit_of(plane, 3, false);
    return vm_less_tensor_product(vm_vec4_dot(plane, light), plane, light);
}

#endif
