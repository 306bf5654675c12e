/** @file
 *  Planes. (a, b, c, d) holds the points where ax + by + cz + d = 0, and (a, b, c) is its normal. Nothing here has
 *  a threshold or needs a unit normal, unless it says so. */
#ifndef VECMATH_PLANE_H
#define VECMATH_PLANE_H

#include <vecmath/access.h>
#include <vecmath/length.h>

/** The dot product with all four components of v, in every component.
 *  DirectXMath: XMPlaneDot. */
VM_INLINE vm_vec vm_plane_dot(vm_vec plane, vm_vec v) { return vm_vec4_dot(plane, v); }

/** ax + by + cz + d, in every component: the signed distance to the point v, if the normal is a unit vector.
 *  DirectXMath: XMPlaneDotCoord. */
VM_INLINE vm_vec vm_plane_dot_coord(vm_vec plane, vm_vec v)
{
    return vm_spread(vm_lanes_add(vm_dot_of(plane, v, 3), vm_w(plane)));
}

/** The dot product of the normal with (x, y, z), in every component.
 *  DirectXMath: XMPlaneDotNormal. */
VM_INLINE vm_vec vm_plane_dot_normal(vm_vec plane, vm_vec v) { return vm_vec3_dot(plane, v); }

/** The same plane with a unit normal, with a relative error under 2.7e-7. A zero normal gives zero.
 *  DirectXMath: XMPlaneNormalize. */
VM_INLINE vm_vec vm_plane_normalize(vm_vec plane) { return vm_vec3_normalize(plane); }

/** vm_plane_normalize(), with a relative error under 3.7e-4.
 *  DirectXMath: XMPlaneNormalizeEst. */
VM_INLINE vm_vec vm_plane_normalize_est(vm_vec plane) { return vm_vec3_normalize_est(plane); }

/** Stores vm_plane_normalize(). If the normal is zero or not finite, stores zero and returns false. */
VM_INLINE vm_bool vm_plane_try_normalize(vm_vec *out, vm_vec plane) { return vm_vec3_try_normalize(out, plane); }

/** Whether all four coefficients are equal.
 *  DirectXMath: XMPlaneEqual. */
VM_INLINE vm_bool vm_plane_equal(vm_vec a, vm_vec b) { return vm_vec4_equal(a, b); }

/** Whether any coefficient differs.
 *  DirectXMath: XMPlaneNotEqual. */
VM_INLINE vm_bool vm_plane_not_equal(vm_vec a, vm_vec b) { return vm_vec4_not_equal(a, b); }

/** Whether the planes, once normalised, differ by at most `epsilon` in each coefficient.
 *  DirectXMath: XMPlaneNearEqual. */
VM_INLINE vm_bool vm_plane_near_equal(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_vec4_near_equal(vm_plane_normalize(a), vm_plane_normalize(b), epsilon);
}

/** Whether any coefficient is NaN.
 *  DirectXMath: XMPlaneIsNaN. */
VM_INLINE vm_bool vm_plane_is_nan(vm_vec plane) { return vm_vec4_is_nan(plane); }

/** Whether any coefficient is infinite.
 *  DirectXMath: XMPlaneIsInfinite. */
VM_INLINE vm_bool vm_plane_is_infinite(vm_vec plane) { return vm_vec4_is_infinite(plane); }

/** The plane through `point` with this normal, which is not normalised.
 *  DirectXMath: XMPlaneFromPointNormal. */
VM_INLINE vm_vec vm_plane_from_point_normal(vm_vec point, vm_vec normal)
{
    return vm_with_w(normal, vm_lanes_negate(vm_dot_of(point, normal, 3)));
}

VM_DETOUR vm_vec vm_careful_normal(vm_vec edge1, vm_vec edge2)
{
    return vm_vec3_normalize(vm_cross_of(vm_levelled(edge1, 3), vm_levelled(edge2, 3)));
}

/** The plane through three points, with the unit normal along cross(p1 - p0, p2 - p0). Zero if that is zero.
 *  DirectXMath: XMPlaneFromPoints. */
VM_INLINE vm_vec vm_plane_from_points(vm_vec p0, vm_vec p1, vm_vec p2)
{
    const vm_vec edge1 = vm_vec_subtract(p1, p0);
    const vm_vec edge2 = vm_vec_subtract(p2, p0);
    const vm_vec cross = vm_cross_of(edge1, edge2);
    const vm_lanes length_sq = vm_dot_of(cross, cross, 3);
    vm_vec normal = vm_times(cross, vm_lanes_reciprocal_sqrt(length_sq));
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(length_sq))))
        normal = vm_choose(vm_is_extreme(length_sq), vm_careful_normal(edge1, edge2), normal);
    return vm_plane_from_point_normal(p0, normal);
}

/** Where the endless line through `p0` and `p1` meets the plane. A line that is exactly parallel to it, or lies in
 *  it, gives NaN in every component.
 *  DirectXMath: XMPlaneIntersectLine. */
VM_INLINE vm_vec vm_plane_intersect_line(vm_vec plane, vm_vec p0, vm_vec p1)
{
    vm_vec back = vm_vec_subtract(p0, p1);
    vm_lanes slope = vm_dot_of(plane, back, 3);
    vm_lanes height = vm_common(vm_plane_dot_coord(plane, p0));
    const vm_mask is_rare = vm_mask_or(vm_is_immoderate(slope), vm_is_immoderate(height));
    if (VM_UNLIKELY(vm_mask_any(is_rare))) {
        plane = vm_choose(is_rare, vm_levelled(plane, 3), plane);
        back = vm_choose(is_rare, vm_levelled(back, 3), back);
        slope = vm_dot_of(plane, back, 3);
        slope = vm_lanes_select(vm_lanes_equal(slope, vm_lanes_zero()), vm_common(vm_vec_splat_qnan()), slope);
        height = vm_common(vm_plane_dot_coord(plane, p0));
    }
    return vm_vec_negative_multiply_subtract(back, vm_spread(vm_lanes_div(height, slope)), p0);
}

/* The point nearest the origin that two planes share, given cross(b, a) and any positive multiple of it. */
VM_INLINE vm_vec vm_nearest_shared_point(vm_vec a, vm_vec b, vm_vec direction, vm_vec multiple)
{
    const vm_vec inverse = vm_times(multiple, vm_lanes_reciprocal(vm_dot_of(multiple, direction, 3)));
    return vm_vec3_cross(vm_w_minors_of(b, a), inverse);
}

VM_DETOUR vm_vec vm_careful_shared_point(vm_vec a, vm_vec b)
{
    a = vm_levelled(a, 3);
    b = vm_levelled(b, 3);
    const vm_vec direction = vm_vec3_cross(b, a);
    const vm_vec point = vm_nearest_shared_point(a, b, direction, vm_levelled(direction, 3));
    return vm_choose(vm_mask_of(vm_vec3_equal(direction, vm_splat(0))), vm_vec_splat_qnan(), point);
}

/** Two points of the line where the planes meet, with w = 0: `p0` is the nearest to the origin, and `p1` is p0 +
 *  cross(b, a), so normals far from unit length make a poor `p1`. Exactly parallel planes give NaN in every
 *  component.
 *  DirectXMath: XMPlaneIntersectPlane. */
VM_INLINE void vm_plane_intersect_plane(vm_vec *p0, vm_vec *p1, vm_vec a, vm_vec b)
{
    const vm_vec direction = vm_vec3_cross(b, a);
    const vm_mask is_rare = vm_is_immoderate(vm_dot_of(direction, direction, 3));
    vm_vec point = vm_nearest_shared_point(a, b, direction, direction);
    if (VM_UNLIKELY(vm_mask_any(is_rare)))
        point = vm_choose(is_rare, vm_careful_shared_point(a, b), point);
    *p0 = point;
    *p1 = vm_vec_add(point, direction);
}

#endif
