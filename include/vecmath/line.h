/** @file
 *  Angles between vectors, and distances and crossings of lines, right at any scale. An angle or a distance fills
 *  every component. */
#ifndef VECMATH_LINE_H
#define VECMATH_LINE_H

#include <vecmath/access.h>
#include <vecmath/elementary.h>
#include <vecmath/length.h>

/* The squared area of the parallelogram on the first n components of a and b. */
VM_INLINE vm_lanes vm_area_sq_of(vm_vec a, vm_vec b, size_t n)
{
    if (n == 2) {
        const vm_lanes area = vm_cross2_of(a, b);
        return vm_lanes_mul(area, area);
    }
    const vm_vec cross = vm_cross_of(a, b);
    const vm_vec squares = vm_vec_multiply(cross, cross);
    const vm_vec minors = vm_w_minors_of(a, b);
    return vm_sum_of(n == 3 ? squares : vm_vec_multiply_add(minors, minors, squares), 3);
}

/* From the sine as well as the cosine, which alone says little near 0 and pi. */
VM_INLINE vm_vec vm_angle_of(vm_vec a, vm_vec b, size_t n)
{
    vm_lanes area_sq = vm_area_sq_of(a, b, n);
    vm_lanes dot = vm_dot_of(a, b, n);
    const vm_mask is_rare =
        vm_mask_or(vm_is_extreme(area_sq), vm_lanes_less(vm_lanes_splat(0x1p100F), vm_lanes_abs(dot)));
    if (VM_UNLIKELY(vm_mask_any(is_rare))) {
        /* As long as is safe, so that the smallest angles still have an area to square. */
        const vm_lanes stretch = vm_lanes_splat(0x1p28F);
        a = vm_choose(is_rare, vm_times(vm_levelled(a, n), stretch), a);
        b = vm_choose(is_rare, vm_times(vm_levelled(b, n), stretch), b);
        area_sq = vm_area_sq_of(a, b, n);
        dot = vm_lanes_add(vm_dot_of(a, b, n), vm_lanes_zero()); /* -0 would make a zero vector's angle pi. */
    }
    return vm_spread(vm_lanes_atan2(vm_lanes_sqrt(area_sq), dot));
}

VM_INLINE vm_vec vm_estimated_angle_of(vm_vec a, vm_vec b, size_t n)
{
    return vm_spread(vm_lanes_atan2_est(vm_lanes_sqrt(vm_area_sq_of(a, b, n)), vm_dot_of(a, b, n)));
}

/** The angle from 0 to pi, within 5e-7. It is 0 for equal vectors, and if either is zero.
 *  DirectXMath: XMVector2AngleBetweenVectors. */
VM_LARGE vm_vec vm_vec2_angle_between_vectors(vm_vec a, vm_vec b) { return vm_angle_of(a, b, 2); }

/** vm_vec2_angle_between_vectors(), for unit vectors.
 *  DirectXMath: XMVector2AngleBetweenNormals. */
VM_INLINE vm_vec vm_vec2_angle_between_normals(vm_vec a, vm_vec b) { return vm_vec2_angle_between_vectors(a, b); }

/** vm_vec2_angle_between_normals(), within 1.3e-5.
 *  DirectXMath: XMVector2AngleBetweenNormalsEst. */
VM_INLINE vm_vec vm_vec2_angle_between_normals_est(vm_vec a, vm_vec b) { return vm_estimated_angle_of(a, b, 2); }

/** The angle from 0 to pi, within 5e-7. It is 0 for equal vectors, and if either is zero.
 *  DirectXMath: XMVector3AngleBetweenVectors. */
VM_LARGE vm_vec vm_vec3_angle_between_vectors(vm_vec a, vm_vec b) { return vm_angle_of(a, b, 3); }

/** vm_vec3_angle_between_vectors(), for unit vectors.
 *  DirectXMath: XMVector3AngleBetweenNormals. */
VM_INLINE vm_vec vm_vec3_angle_between_normals(vm_vec a, vm_vec b) { return vm_vec3_angle_between_vectors(a, b); }

/** vm_vec3_angle_between_normals(), within 1.3e-5.
 *  DirectXMath: XMVector3AngleBetweenNormalsEst. */
VM_INLINE vm_vec vm_vec3_angle_between_normals_est(vm_vec a, vm_vec b) { return vm_estimated_angle_of(a, b, 3); }

/** The angle from 0 to pi, within 5e-7. It is 0 for equal vectors, and if either is zero.
 *  DirectXMath: XMVector4AngleBetweenVectors. */
VM_LARGE vm_vec vm_vec4_angle_between_vectors(vm_vec a, vm_vec b) { return vm_angle_of(a, b, 4); }

/** vm_vec4_angle_between_vectors(), for unit vectors.
 *  DirectXMath: XMVector4AngleBetweenNormals. */
VM_INLINE vm_vec vm_vec4_angle_between_normals(vm_vec a, vm_vec b) { return vm_vec4_angle_between_vectors(a, b); }

/** vm_vec4_angle_between_normals(), within 1.3e-5.
 *  DirectXMath: XMVector4AngleBetweenNormalsEst. */
VM_INLINE vm_vec vm_vec4_angle_between_normals_est(vm_vec a, vm_vec b) { return vm_estimated_angle_of(a, b, 4); }

VM_DETOUR vm_lanes vm_careful_line_distance(vm_vec direction, vm_vec offset, size_t n)
{
    direction = vm_times(vm_levelled(direction, n), vm_lanes_splat(0.125F));
    const vm_lanes length = vm_lanes_sqrt(vm_dot_of(direction, direction, n));
    const vm_lanes area =
        n == 2 ? vm_lanes_abs(vm_cross2_of(direction, offset)) : vm_length_of(vm_cross_of(direction, offset), 3);
    return vm_lanes_select(vm_lanes_equal(length, vm_lanes_zero()), vm_length_of(offset, n),
                           vm_lanes_div(area, length));
}

VM_INLINE vm_vec vm_line_distance_of(vm_vec p0, vm_vec p1, vm_vec point, size_t n)
{
    const vm_vec direction = vm_vec_subtract(p1, p0);
    const vm_vec offset = vm_vec_subtract(point, p0);
    const vm_lanes area_sq = vm_area_sq_of(direction, offset, n);
    const vm_lanes length_sq = vm_dot_of(direction, direction, n);
    vm_lanes distance = vm_lanes_sqrt(vm_lanes_div(area_sq, length_sq));
    const vm_mask is_rare = vm_mask_or(vm_is_immoderate(area_sq), vm_is_immoderate(length_sq));
    if (VM_UNLIKELY(vm_mask_any(is_rare)))
        distance = vm_lanes_select(is_rare, vm_careful_line_distance(direction, offset, n), distance);
    return vm_spread(distance);
}

/** The distance from `point` to the endless line through `p0` and `p1`, or to `p0` if they are equal. Within 4e-7
 *  times |point - p0|.
 *  DirectXMath: XMVector2LinePointDistance. */
VM_INLINE vm_vec vm_vec2_line_point_distance(vm_vec p0, vm_vec p1, vm_vec point)
{
    return vm_line_distance_of(p0, p1, point, 2);
}

/** The distance from `point` to the endless line through `p0` and `p1`, or to `p0` if they are equal. Within 4e-7
 *  times |point - p0|.
 *  DirectXMath: XMVector3LinePointDistance. */
VM_INLINE vm_vec vm_vec3_line_point_distance(vm_vec p0, vm_vec p1, vm_vec point)
{
    return vm_line_distance_of(p0, p1, point, 3);
}

VM_DETOUR vm_vec vm_careful_line_crossing(vm_vec a0, vm_vec along_a, vm_vec along_b, vm_vec offset)
{
    along_a = vm_levelled(along_a, 2);
    along_b = vm_levelled(along_b, 2);
    const vm_lanes slope = vm_cross2_of(along_a, along_b);
    const vm_lanes gap = vm_cross2_of(along_b, offset);
    const vm_vec none = vm_choose(vm_lanes_equal(gap, vm_lanes_zero()), vm_vec_splat_infinity(), vm_vec_splat_qnan());
    return vm_choose(vm_lanes_equal(slope, vm_lanes_zero()), none, vm_times_add(along_a, vm_lanes_div(gap, slope), a0));
}

/** The point of the line through `a0` and `a1` whose x and y lie on the line through `b0` and `b1`. Exactly
 *  parallel lines give NaN in every component, or infinity if they coincide. Lines that are nearly so meet far
 *  away.
 *  DirectXMath: XMVector2IntersectLine. */
VM_INLINE vm_vec vm_vec2_intersect_line(vm_vec a0, vm_vec a1, vm_vec b0, vm_vec b1)
{
    const vm_vec along_a = vm_vec_subtract(a1, a0);
    const vm_vec along_b = vm_vec_subtract(b1, b0);
    const vm_vec offset = vm_vec_subtract(a0, b0);
    const vm_lanes slope = vm_cross2_of(along_a, along_b);
    const vm_lanes gap = vm_cross2_of(along_b, offset);
    const vm_vec crossing = vm_times_add(along_a, vm_lanes_div(gap, slope), a0);
    const vm_mask is_rare = vm_mask_or(vm_is_immoderate(slope), vm_is_immoderate(gap));
    if (VM_UNLIKELY(vm_mask_any(is_rare)))
        return vm_choose(is_rare, vm_careful_line_crossing(a0, along_a, along_b, offset), crossing);
    return crossing;
}

#endif
