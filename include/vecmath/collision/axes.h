/* Axes: those of a rotation, and those built from directions that may be parallel or zero. */
#ifndef VECMATH_COLLISION_AXES_H
#define VECMATH_COLLISION_AXES_H

#include <vecmath/bits.h>
#include <vecmath/length.h>
#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/product.h>
#include <vecmath/quaternion/algebra.h>
#include <vecmath/quaternion/convert.h>
#include <vecmath/transform.h>

VM_INLINE vm_mat vm_linear_of(vm_vec x, vm_vec y, vm_vec z) { return vm_mat_of_rows(x, y, z, vm_constant(0, 0, 0, 1)); }

/* Takes a direction from the world's axes to those of something with this orientation. */
VM_INLINE vm_mat vm_into_axes(vm_vec orientation) { return vm_mat_rotation_quaternion(vm_quat_conjugate(orientation)); }

VM_INLINE vm_vec vm_local_point(vm_vec point, vm_vec origin, vm_vec orientation)
{
    return vm_vec3_transform_normal(vm_vec_subtract(point, origin), vm_into_axes(orientation));
}

/* The extents of the least box around one with these extents along these axes. */
VM_INLINE vm_vec vm_extents_along(vm_vec extents, vm_mat axes)
{
    return vm_vec3_transform_normal(extents,
                                    vm_linear_of(vm_vec_abs(axes.r[0]), vm_vec_abs(axes.r[1]), vm_vec_abs(axes.r[2])));
}

/* The cross product of unit vectors, perpendicular to both however near to parallel they are: their difference is then
 * exact, and lies across them. */
VM_INLINE vm_vec vm_steady_cross(vm_vec a, vm_vec b)
{
    const vm_mask opposed = vm_lanes_less(vm_dot_of(a, b, 3), vm_lanes_zero());
    return vm_cross_of(a, vm_vec_subtract(b, vm_choose(opposed, vm_vec_negate(a), a)));
}

/* Some vector perpendicular to v, and at least half as long. */
VM_INLINE vm_vec vm_across(vm_vec v)
{
    const vm_vec size = vm_vec_abs(v);
    const vm_mask mostly_x = vm_lanes_less(vm_z(size), vm_x(size));
    return vm_cross_of(v, vm_choose(mostly_x, vm_constant(0, 0, 1, 0), vm_constant(1, 0, 0, 0)));
}

/* v as a unit vector, or `otherwise` if it has no direction. Dividing keeps a vector along an axis exact. */
VM_LARGE vm_vec vm_axis_or(vm_vec v, vm_vec otherwise)
{
    vm_lanes length_sq = vm_dot_of(v, v, 3);
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(length_sq)))) {
        v = vm_times(v, vm_safe_scale(length_sq));
        v = vm_choose(vm_lanes_equal(vm_dot_of(v, v, 3), vm_lanes_zero()), otherwise, v);
        length_sq = vm_dot_of(v, v, 3);
    }
    return vm_vec_divide(vm_without_w(v), vm_spread(vm_lanes_sqrt(length_sq)));
}

/* A rotation whose x lies along `first` and whose y leans toward `second`, as far as those decide it. */
VM_INLINE vm_mat vm_axes_toward(vm_vec first, vm_vec second)
{
    const vm_vec x = vm_axis_or(first, vm_constant(1, 0, 0, 0));
    const vm_vec across = vm_across(x);
    const vm_vec z = vm_axis_or(vm_steady_cross(x, vm_axis_or(second, across)), across);
    return vm_linear_of(x, vm_vec3_cross(z, x), z);
}

/* The unit direction of each side of a triangle, from that corner to the next, and its unit normal. A triangle that has
 * shrunk to a segment or a point still has all four. */
typedef struct vm_triangle_axes {
    vm_vec sides[3];
    vm_vec normal;
} vm_triangle_axes;

VM_INLINE vm_triangle_axes vm_triangle_axes_of(vm_vec v0, vm_vec v1, vm_vec v2)
{
    vm_triangle_axes axes;
    axes.sides[2] = vm_axis_or(vm_vec_subtract(v0, v2), vm_constant(1, 0, 0, 0));
    axes.sides[0] = vm_axis_or(vm_vec_subtract(v1, v0), axes.sides[2]);
    axes.sides[1] = vm_axis_or(vm_vec_subtract(v2, v1), axes.sides[2]);
    axes.normal = vm_axis_or(vm_steady_cross(axes.sides[0], axes.sides[1]), vm_across(axes.sides[0]));
    return axes;
}

#endif
