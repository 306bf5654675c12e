/* Each volume against each shape, in registers. The public tests and their streams both come here. */
#ifndef VECMATH_COLLISION_PAIRS_H
#define VECMATH_COLLISION_PAIRS_H

#include <vecmath/collision/convex.h>
#include <vecmath/collision/view.h>

VM_INLINE vm_vec vm_low_corner(vm_box_value box) { return vm_vec_subtract(box.center, box.extents); }
VM_INLINE vm_vec vm_high_corner(vm_box_value box) { return vm_vec_add(box.center, box.extents); }

/* A sphere's centre or a point, in the box's own axes. */
VM_INLINE vm_vec vm_in_obox(vm_obox_value obox, vm_vec point)
{
    return vm_local_point(point, obox.box.center, obox.orientation);
}

VM_INLINE vm_box_value vm_centered(vm_obox_value obox) { return vm_box_of(vm_splat(0), obox.box.extents); }

/* Points. */

VM_INLINE vm_verdict vm_sphere_against_point(vm_vec sphere, vm_vec point)
{
    const vm_mask inside = vm_is_within(vm_vec_subtract(point, sphere), vm_w(sphere));
    return vm_verdict_of(inside, inside);
}

VM_INLINE vm_mask vm_box_spans(vm_box_value box, vm_vec low, vm_vec high)
{
    return vm_mask_and(vm_all_up_to(vm_low_corner(box), low, 3), vm_all_up_to(high, vm_high_corner(box), 3));
}

VM_INLINE vm_verdict vm_box_against_point(vm_box_value box, vm_vec point)
{
    const vm_mask inside = vm_box_spans(box, point, point);
    return vm_verdict_of(inside, inside);
}

VM_INLINE vm_verdict vm_obox_against_point(vm_obox_value obox, vm_vec point)
{
    const vm_mask inside = vm_all_up_to(vm_vec_abs(vm_in_obox(obox, point)), obox.box.extents, 3);
    return vm_verdict_of(inside, inside);
}

VM_INLINE vm_verdict vm_frustum_against_point(vm_frustum_value frustum, vm_vec point)
{
    const vm_mask inside = vm_view_holds_point(frustum, vm_local_point(point, frustum.origin, frustum.orientation));
    return vm_verdict_of(inside, inside);
}

/* Spheres with spheres and boxes. */

VM_INLINE vm_verdict vm_sphere_against_sphere(vm_vec sphere, vm_vec other)
{
    const vm_vec offset = vm_vec_subtract(other, sphere);
    const vm_lanes spare = vm_lanes_sub(vm_w(sphere), vm_w(other));
    return vm_verdict_of(vm_is_within(offset, vm_lanes_add(vm_w(sphere), vm_w(other))),
                         vm_mask_and(vm_lanes_less_equal(vm_lanes_zero(), spare), vm_is_within(offset, spare)));
}

VM_INLINE vm_verdict vm_sphere_against_box(vm_vec sphere, vm_box_value box)
{
    const vm_vec offset = vm_vec_abs(vm_vec_subtract(sphere, box.center));
    const vm_vec nearest = vm_vec_max(vm_splat(0), vm_vec_subtract(offset, box.extents));
    return vm_verdict_of(vm_is_within(nearest, vm_w(sphere)),
                         vm_is_within(vm_vec_add(offset, box.extents), vm_w(sphere)));
}

VM_INLINE vm_verdict vm_box_against_sphere(vm_box_value box, vm_vec sphere)
{
    const vm_box_value around = vm_box_of(sphere, vm_spread(vm_w(sphere)));
    return vm_verdict_of(vm_sphere_against_box(sphere, box).touches,
                         vm_box_spans(box, vm_low_corner(around), vm_high_corner(around)));
}

VM_INLINE vm_verdict vm_sphere_against_obox(vm_vec sphere, vm_obox_value obox)
{
    return vm_sphere_against_box(vm_with_w(vm_in_obox(obox, sphere), vm_w(sphere)), vm_centered(obox));
}

VM_INLINE vm_verdict vm_obox_against_sphere(vm_obox_value obox, vm_vec sphere)
{
    return vm_box_against_sphere(vm_centered(obox), vm_with_w(vm_in_obox(obox, sphere), vm_w(sphere)));
}

/* Boxes with boxes. */

VM_INLINE vm_verdict vm_box_against_box(vm_box_value box, vm_box_value other)
{
    return vm_verdict_of(vm_box_spans(box, vm_high_corner(other), vm_low_corner(other)),
                         vm_box_spans(box, vm_low_corner(other), vm_high_corner(other)));
}

/* How far a box reaches along the cross product of an edge with each of the box's own axes. */
VM_INLINE vm_vec vm_reach_across(vm_vec extents, vm_vec edge)
{
    edge = vm_vec_abs(edge);
    return vm_yzx(vm_vec_multiply_add(extents, vm_yzx(edge), vm_vec_multiply(vm_yzx(extents), edge)));
}

/* A box about the origin against one along other axes: the 15 separating axes, three at a time. */
VM_LARGE vm_verdict vm_extents_against_turned(vm_vec extents, vm_box_value other, vm_mat axes)
{
    const vm_vec offset = vm_vec_abs(other.center);
    const vm_vec around = vm_extents_along(other.extents, axes);
    const vm_mask holds = vm_all_up_to(vm_vec_add(offset, around), extents, 3);
    const vm_mat back = vm_mat_transpose(axes);
    vm_mask apart = vm_mask_or(vm_any_below(vm_vec_add(extents, around), offset, 3),
                               vm_any_below(vm_vec_add(other.extents, vm_extents_along(extents, back)),
                                            vm_vec_abs(vm_vec3_transform_normal(other.center, back)), 3));
    if (vm_mask_all(apart))
        return vm_verdict_of(vm_mask_false(), holds);

    /* Each axis again, as the cross product of the other two. Its rounding then shrinks with a separating axis made
     * from nearly parallel edges, so those need no tolerance. */
    const vm_vec crossed[3] = {vm_vec_abs(vm_cross_of(axes.r[1], axes.r[2])),
                               vm_vec_abs(vm_cross_of(axes.r[2], axes.r[0])),
                               vm_vec_abs(vm_cross_of(axes.r[0], axes.r[1]))};
    VM_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3;
        const size_t k = (i + 2) % 3;
        vm_vec reach = vm_vec_add(vm_reach_across(extents, axes.r[i]), vm_spread(vm_underflow_margin()));
        reach = vm_times_add(crossed[j], vm_component(other.extents, k), reach);
        reach = vm_times_add(crossed[k], vm_component(other.extents, j), reach);
        apart = vm_mask_or(apart, vm_any_below(reach, vm_vec_abs(vm_cross_of(other.center, axes.r[i])), 3));
    }
    return vm_verdict_of(vm_mask_not(apart), holds);
}

VM_INLINE vm_verdict vm_box_against_obox(vm_box_value box, vm_obox_value other)
{
    const vm_box_value moved = vm_box_of(vm_vec_subtract(other.box.center, box.center), other.box.extents);
    return vm_extents_against_turned(box.extents, moved, vm_mat_rotation_quaternion(other.orientation));
}

VM_INLINE vm_verdict vm_obox_against_box(vm_obox_value obox, vm_box_value other)
{
    const vm_box_value moved = vm_box_of(vm_in_obox(obox, other.center), other.extents);
    return vm_extents_against_turned(obox.box.extents, moved, vm_into_axes(obox.orientation));
}

/* The axes of one orientation, as seen in those of another. */
VM_INLINE vm_mat vm_relative_axes(vm_vec orientation, vm_vec seen_from)
{
    return vm_mat_rotation_quaternion(vm_quat_multiply(orientation, vm_quat_conjugate(seen_from)));
}

VM_INLINE vm_verdict vm_obox_against_obox(vm_obox_value obox, vm_obox_value other)
{
    const vm_box_value moved = vm_box_of(vm_in_obox(obox, other.box.center), other.box.extents);
    return vm_extents_against_turned(obox.box.extents, moved, vm_relative_axes(other.orientation, obox.orientation));
}

/* Frustums with spheres and boxes. The planes settle all but the shapes near an edge. */

VM_LARGE vm_verdict vm_frustum_against_sphere(vm_frustum_value frustum, vm_vec sphere)
{
    const vm_vec center = vm_local_point(sphere, frustum.origin, frustum.orientation);
    const vm_view_verdict planes =
        vm_view_against(frustum, center, vm_times(vm_side_lengths(frustum.slopes), vm_w(sphere)), vm_w(sphere));
    if (!VM_UNLIKELY(vm_mask_any(planes.doubtful)))
        return planes.verdict;
    return vm_settled(planes, vm_mask_or(vm_view_holds_point(frustum, center),
                                         vm_view_is_within(frustum.slopes, frustum.depths, center, vm_w(sphere))));
}

/* For a box given in the frustum's own axes. */
VM_LARGE vm_verdict vm_view_against_turned(vm_frustum_value frustum, vm_box_value box, vm_mat axes)
{
    const vm_mat tilts =
        vm_linear_of(vm_beyond_sides(axes.r[0], frustum.slopes), vm_beyond_sides(axes.r[1], frustum.slopes),
                     vm_beyond_sides(axes.r[2], frustum.slopes));
    const vm_view_verdict planes = vm_view_against(frustum, box.center, vm_extents_along(box.extents, tilts),
                                                   vm_z(vm_extents_along(box.extents, axes)));
    if (!VM_UNLIKELY(vm_mask_any(planes.doubtful)))
        return planes.verdict;
    const vm_mask inside = vm_view_holds_point(frustum, box.center);
    if (!vm_mask_any(vm_mask_and_not(planes.doubtful, inside)))
        return planes.verdict;

    vm_convex view;
    vm_convex solid;
    frustum.origin = vm_splat(0);
    frustum.orientation = vm_constant(0, 0, 0, 1);
    vm_frustum_as_convex(&view, frustum);
    vm_box_as_convex(&solid, box, axes);
    return vm_settled(planes,
                      vm_mask_or(inside, vm_convex_touches(&solid, &view, vm_mask_and_not(planes.doubtful, inside))));
}

VM_INLINE vm_verdict vm_frustum_against_box(vm_frustum_value frustum, vm_box_value box)
{
    const vm_box_value moved = vm_box_of(vm_local_point(box.center, frustum.origin, frustum.orientation), box.extents);
    return vm_view_against_turned(frustum, moved, vm_into_axes(frustum.orientation));
}

VM_INLINE vm_verdict vm_frustum_against_obox(vm_frustum_value frustum, vm_obox_value obox)
{
    const vm_vec center = vm_local_point(obox.box.center, frustum.origin, frustum.orientation);
    return vm_view_against_turned(frustum, vm_box_of(center, obox.box.extents),
                                  vm_relative_axes(obox.orientation, frustum.orientation));
}

/* Triangles with spheres and boxes. */

VM_INLINE vm_vec vm_least_of_three(vm_vec a, vm_vec b, vm_vec c) { return vm_vec_min(vm_vec_min(a, b), c); }
VM_INLINE vm_vec vm_greatest_of_three(vm_vec a, vm_vec b, vm_vec c) { return vm_vec_max(vm_vec_max(a, b), c); }

/* Do three projections all lie beyond the reach, on the same side, in x, y or z? */
VM_INLINE vm_mask vm_all_beyond(vm_vec a, vm_vec b, vm_vec c, vm_vec reach)
{
    const vm_vec least = vm_least_of_three(a, b, c);
    const vm_vec greatest = vm_greatest_of_three(a, b, c);
    return vm_any_below(reach, vm_vec_max(least, vm_vec_negate(greatest)), 3);
}

VM_LARGE vm_verdict vm_sphere_against_triangle(vm_vec sphere, vm_vec v0, vm_vec v1, vm_vec v2)
{
    const vm_lanes radius = vm_w(sphere);
    const vm_vec offsets[3] = {vm_vec_subtract(sphere, v0), vm_vec_subtract(sphere, v1), vm_vec_subtract(sphere, v2)};
    const vm_mask close = vm_mask_not(vm_all_beyond(offsets[0], offsets[1], offsets[2], vm_spread(radius)));
    if (!vm_mask_any(close))
        return vm_verdict_of(close, close);

    const vm_triangle_axes axes = vm_triangle_axes_of(v0, v1, v2);
    vm_mask over_face = vm_lanes_less_equal(vm_lanes_abs(vm_dot_of(offsets[0], axes.normal, 3)), radius);
    /* A sliver's sides cannot tell its inside from the line beyond its tips, but the inside is also beside a side. */
    vm_mask beside = vm_mask_false();
    vm_verdict verdict = vm_verdict_of(vm_mask_false(), vm_mask_true());
    for (size_t i = 0; i < 3; i++) {
        const vm_lanes along = vm_dot_of(offsets[i], axes.sides[i], 3);
        const vm_lanes past_end = vm_lanes_max(vm_dot_of(offsets[(i + 1) % 3], axes.sides[i], 3), vm_lanes_zero());
        const vm_lanes foot = vm_lanes_max(vm_lanes_sub(along, past_end), vm_lanes_zero());
        const vm_vec gap = vm_vec_negative_multiply_subtract(axes.sides[i], vm_spread(foot), offsets[i]);
        const vm_lanes inward = vm_dot_of(offsets[i], vm_cross_of(axes.normal, axes.sides[i]), 3);
        const vm_mask holds_corner = vm_is_within(offsets[i], radius);
        over_face = vm_mask_and(over_face, vm_lanes_less(vm_lanes_zero(), inward));
        beside = vm_mask_or(beside, vm_lanes_equal(foot, along));
        verdict.touches = vm_mask_or(verdict.touches, vm_mask_or(holds_corner, vm_is_within(gap, radius)));
        verdict.holds = vm_mask_and(verdict.holds, holds_corner);
    }
    verdict.touches = vm_mask_and(close, vm_mask_or(verdict.touches, vm_mask_and(over_face, beside)));
    return verdict;
}

/* The 13 separating axes, three at a time. */
VM_LARGE vm_verdict vm_box_against_triangle(vm_box_value box, vm_vec v0, vm_vec v1, vm_vec v2)
{
    const vm_vec least = vm_least_of_three(v0, v1, v2);
    const vm_vec greatest = vm_greatest_of_three(v0, v1, v2);
    const vm_verdict bounds = vm_verdict_of(vm_box_spans(box, greatest, least), vm_box_spans(box, least, greatest));
    if (!vm_mask_any(vm_mask_and_not(bounds.touches, bounds.holds)))
        return bounds;

    const vm_triangle_axes axes = vm_triangle_axes_of(v0, v1, v2);
    const vm_mat corners =
        vm_linear_of(vm_vec_subtract(v0, box.center), vm_vec_subtract(v1, box.center), vm_vec_subtract(v2, box.center));
    /* Grown by what rounding can move a corner, so that exact contact counts. */
    const vm_vec extents = vm_vec_add(box.extents, vm_extents_along(vm_splat(0x1p-22F), corners));
    const vm_vec margin = vm_spread(vm_underflow_margin());
    vm_mask apart =
        vm_all_beyond(vm_vec3_dot(corners.r[0], axes.normal), vm_vec3_dot(corners.r[1], axes.normal),
                      vm_vec3_dot(corners.r[2], axes.normal), vm_vec3_dot(extents, vm_vec_abs(axes.normal)));
    for (size_t i = 0; i < 3; i++) {
        const vm_vec side = axes.sides[i];
        apart = vm_mask_or(apart, vm_all_beyond(vm_cross_of(corners.r[0], side), vm_cross_of(corners.r[1], side),
                                                vm_cross_of(corners.r[2], side),
                                                vm_vec_add(vm_reach_across(extents, side), margin)));
    }
    return vm_verdict_of(vm_mask_or(vm_mask_and_not(bounds.touches, apart), bounds.holds), bounds.holds);
}

VM_INLINE vm_verdict vm_obox_against_triangle(vm_obox_value obox, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_box_against_triangle(vm_centered(obox), vm_in_obox(obox, v0), vm_in_obox(obox, v1), vm_in_obox(obox, v2));
}

/* The pairs that nobody tests in bulk. */
#if VM_SHAPE == VM_SHAPE_SINGLE

VM_LARGE vm_verdict vm_sphere_against_frustum(vm_vec sphere, vm_frustum_value frustum)
{
    const vm_hull hull = vm_frustum_hull(frustum);
    const vm_vec offset = vm_vec_subtract(frustum.origin, sphere);
    vm_mask holds = vm_mask_true();
    for (size_t i = 0; i < VM_FRUSTUM_CORNER_COUNT && vm_mask_any(holds); i++)
        holds = vm_is_within(vm_vec_add(offset, vm_hull_corner(&hull, i)), vm_w(sphere));
    return vm_verdict_of(vm_frustum_against_sphere(frustum, sphere).touches, holds);
}

VM_LARGE vm_mask vm_turned_holds_frustum(vm_box_value box, vm_mat axes, vm_frustum_value frustum)
{
    const vm_hull hull = vm_frustum_hull(frustum);
    const vm_vec offset = vm_vec_subtract(frustum.origin, box.center);
    vm_mask holds = vm_mask_true();
    for (size_t i = 0; i < 3; i++) {
        const vm_span span = vm_hull_span(&hull, axes.r[i], vm_dot_of(offset, axes.r[i], 3));
        const vm_lanes reach = vm_lanes_max(span.high, vm_lanes_negate(span.low));
        holds = vm_mask_and(holds, vm_lanes_less_equal(reach, vm_component(box.extents, i)));
    }
    return holds;
}

VM_INLINE vm_verdict vm_box_against_frustum(vm_box_value box, vm_frustum_value frustum)
{
    return vm_verdict_of(vm_frustum_against_box(frustum, box).touches,
                         vm_turned_holds_frustum(box, vm_mat_identity(), frustum));
}

VM_INLINE vm_verdict vm_obox_against_frustum(vm_obox_value obox, vm_frustum_value frustum)
{
    return vm_verdict_of(vm_frustum_against_obox(frustum, obox).touches,
                         vm_turned_holds_frustum(obox.box, vm_mat_rotation_quaternion(obox.orientation), frustum));
}

/* The near, far, right, left, top and bottom planes, facing outward, as if the frustum's origin were the world's. */
VM_LARGE void vm_planes_about_origin(vm_vec planes[6], vm_frustum_value frustum)
{
    const vm_mat axes = vm_mat_rotation_quaternion(frustum.orientation);
    const vm_vec signed_lengths = vm_vec_multiply(vm_side_lengths(frustum.slopes), vm_constant(1, -1, 1, -1));
    planes[0] = vm_with_w(vm_vec_negate(axes.r[2]), vm_x(frustum.depths));
    planes[1] = vm_with_w(axes.r[2], vm_lanes_negate(vm_y(frustum.depths)));
    for (size_t i = 0; i < 4; i++) {
        const vm_vec normal =
            vm_vec_negative_multiply_subtract(axes.r[2], vm_component(frustum.slopes, i), axes.r[i / 2]);
        planes[i + 2] = vm_without_w(vm_vec_divide(normal, vm_component(signed_lengths, i)));
    }
}

VM_LARGE vm_span vm_hull_heights(const vm_hull *hull, vm_vec plane)
{
    return vm_hull_span(hull, plane, vm_height_above(hull->origin, plane));
}

VM_LARGE vm_containment vm_hull_contained_by(const vm_hull *hull, const vm_vec planes[6])
{
    vm_span heights[6];
    for (size_t i = 0; i < 6; i++)
        heights[i] = vm_hull_heights(hull, planes[i]);
    return vm_containment_by(heights);
}

VM_LARGE vm_verdict vm_frustum_against_frustum(vm_frustum_value frustum, vm_frustum_value other)
{
    other.origin = vm_vec_subtract(other.origin, frustum.origin);
    frustum.origin = vm_splat(0);
    vm_vec planes[6];
    vm_planes_about_origin(planes, frustum);
    const vm_hull hull = vm_frustum_hull(other);
    if (vm_hull_contained_by(&hull, planes) == VM_CONTAINS)
        return vm_verdict_of(vm_mask_true(), vm_mask_true());
    vm_convex a;
    vm_convex b;
    vm_frustum_as_convex(&a, frustum);
    vm_frustum_as_convex(&b, other);
    return vm_verdict_of(vm_convex_touches(&a, &b, vm_mask_true()), vm_mask_false());
}

VM_LARGE vm_verdict vm_frustum_against_triangle(vm_frustum_value frustum, vm_vec v0, vm_vec v1, vm_vec v2)
{
    const vm_vec corners[3] = {v0, v1, v2};
    vm_verdict verdict = vm_verdict_of(vm_mask_false(), vm_mask_true());
    vm_vec sides = vm_splat(VM_LARGEST_FLOAT);
    vm_vec ends = sides;
    for (size_t i = 0; i < 3; i++) {
        const vm_vec corner = vm_local_point(corners[i], frustum.origin, frustum.orientation);
        const vm_mask inside = vm_view_holds_point(frustum, corner);
        verdict = vm_verdict_of(vm_mask_or(verdict.touches, inside), vm_mask_and(verdict.holds, inside));
        sides = vm_vec_min(sides, vm_beyond_sides(corner, frustum.slopes));
        ends = vm_vec_min(ends, vm_beyond_ends(corner, frustum.depths));
    }
    if (vm_mask_any(vm_mask_or(verdict.touches, vm_any_below(vm_splat(0), vm_vec_max(sides, ends), 4))))
        return verdict;
    vm_convex triangle;
    vm_convex view;
    vm_triangle_as_convex(&triangle, v0, v1, v2);
    vm_frustum_as_convex(&view, frustum);
    return vm_verdict_of(vm_convex_touches(&triangle, &view, vm_mask_true()), vm_mask_false());
}

#endif

#endif
