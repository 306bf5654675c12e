/* Boxes, frustums and triangles in one form, and the separating-axis test for any two of them. */
#ifndef VECMATH_COLLISION_CONVEX_H
#define VECMATH_COLLISION_CONVEX_H

#include <vecmath/collision/axes.h>
#include <vecmath/collision/verdict.h>

/* The convex hull of eight corners: the origin plus each of four spokes times each of two depths. A box's spokes go to
 * the corners of one face, with depths 1 and -1. */
typedef struct vm_hull {
    vm_vec origin;
    vm_mat spokes; /* as columns, so that one transform projects all four */
    vm_vec depths; /* in x and y */
    vm_vec blur;   /* how far from perpendicular to an axis each spoke may be, and still count as such */
    vm_lanes size; /* of the numbers that are rounded on the way to a contact */
} vm_hull;

/* A hull with the normals of its faces, and the unit directions of its edges. */
typedef struct vm_convex {
    vm_hull hull;
    vm_vec faces[5], edges[6];
    size_t face_count, edge_count;
} vm_convex;

VM_INLINE vm_vec vm_spoke_sizes(vm_mat spokes) { return vm_extents_along(vm_splat(1), spokes); }

VM_INLINE vm_hull vm_hull_of(vm_vec origin, vm_mat spokes, vm_vec depths)
{
    const vm_hull hull = {origin, spokes, depths, vm_splat(0), vm_greatest_of_xyzw(vm_spoke_sizes(spokes))};
    return hull;
}

/* Spokes with these x, y and z along the given axes. */
VM_INLINE vm_mat vm_spokes_along(vm_vec xs, vm_vec ys, vm_vec zs, vm_mat axes)
{
    const vm_mat local = vm_linear_of(xs, ys, zs);
    const vm_mat columns = vm_mat_transpose(axes);
    return vm_linear_of(vm_vec3_transform_normal(columns.r[0], local), vm_vec3_transform_normal(columns.r[1], local),
                        vm_vec3_transform_normal(columns.r[2], local));
}

VM_INLINE vm_hull vm_box_hull(vm_box_value box, vm_mat axes)
{
    const vm_mat spokes =
        vm_spokes_along(vm_times(vm_constant(-1, 1, 1, -1), vm_x(box.extents)),
                        vm_times(vm_constant(-1, -1, 1, 1), vm_y(box.extents)), vm_spread(vm_z(box.extents)), axes);
    return vm_hull_of(box.center, spokes, vm_constant(1, -1, 0, 0));
}

VM_INLINE vm_mat vm_frustum_spokes(vm_vec slopes, vm_mat axes)
{
    return vm_spokes_along(VM_SWIZZLE(slopes, 1, 0, 0, 1), VM_SWIZZLE(slopes, 2, 2, 3, 3), vm_splat(1), axes);
}

/* A frustum's far end may be infinitely far, and would magnify the rounding of a spoke without limit: hence the blur.
 */
VM_INLINE vm_hull vm_frustum_hull(vm_frustum_value frustum)
{
    const vm_mat spokes = vm_frustum_spokes(frustum.slopes, vm_mat_rotation_quaternion(frustum.orientation));
    vm_hull hull = vm_hull_of(frustum.origin, spokes, vm_held_finite(frustum.depths));
    const vm_vec depths = vm_vec_abs(hull.depths);
    hull.blur = vm_vec_multiply(vm_spoke_sizes(spokes), vm_splat(0x1p-22F));
    hull.size = vm_lanes_mul(hull.size, vm_lanes_min(vm_x(depths), vm_y(depths)));
    return hull;
}

VM_INLINE vm_hull vm_triangle_hull(vm_vec v0, vm_vec v1, vm_vec v2)
{
    const vm_vec zero = vm_splat(0);
    const vm_mat spokes = vm_mat_of_rows(zero, vm_vec_subtract(v1, v0), vm_vec_subtract(v2, v0), zero);
    return vm_hull_of(v0, vm_mat_transpose(spokes), vm_splat(1));
}

VM_INLINE vm_lanes vm_zero_if_below(vm_lanes a, vm_lanes limit)
{
    return vm_lanes_select(vm_lanes_less(vm_lanes_abs(a), limit), vm_lanes_zero(), a);
}

/* The hull along an axis of any length, with its origin at `start`. Never infinite. */
VM_INLINE vm_span vm_hull_span(const vm_hull *hull, vm_vec axis, vm_lanes start)
{
    const vm_vec blur = vm_times(hull->blur, vm_sum_of(vm_vec_abs(axis), 3));
    const vm_vec blurred = vm_vec3_transform_normal(axis, hull->spokes);
    const vm_vec spokes = VM_MAP2(vm_zero_if_below, blurred, blur);
    const vm_vec one_end = vm_times(spokes, vm_x(hull->depths));
    const vm_vec other_end = vm_times(spokes, vm_y(hull->depths));
    const vm_lanes low = vm_least_of_xyzw(vm_vec_min(one_end, other_end));
    const vm_lanes high = vm_greatest_of_xyzw(vm_vec_max(one_end, other_end));
    const vm_span span = {vm_lanes_add(start, vm_lanes_max(vm_lanes_splat(-VM_LARGEST_FLOAT), low)),
                          vm_lanes_add(start, vm_lanes_min(vm_lanes_splat(VM_LARGEST_FLOAT), high))};
    return span;
}

/* Corner 0 to 7, as an offset from the origin. */
VM_INLINE vm_vec vm_hull_corner(const vm_hull *hull, size_t corner)
{
    return vm_times(vm_mat_transpose(hull->spokes).r[corner % 4], corner < 4 ? vm_x(hull->depths) : vm_y(hull->depths));
}

VM_INLINE void vm_box_as_convex(vm_convex *convex, vm_box_value box, vm_mat axes)
{
    convex->hull = vm_box_hull(box, axes);
    convex->face_count = convex->edge_count = 3;
    for (size_t i = 0; i < 3; i++)
        convex->faces[i] = convex->edges[i] = axes.r[i];
}

VM_LARGE void vm_frustum_as_convex(vm_convex *convex, vm_frustum_value frustum)
{
    const vm_mat axes = vm_mat_rotation_quaternion(frustum.orientation);
    convex->hull = vm_frustum_hull(frustum);
    const vm_mat spokes = vm_mat_transpose(convex->hull.spokes);
    convex->face_count = 5;
    convex->edge_count = 6;
    for (size_t i = 0; i < 4; i++) {
        convex->edges[i] = vm_unit_of(spokes.r[i], 3, false);
        convex->faces[i] = vm_steady_cross(convex->edges[i], axes.r[i % 2]);
    }
    convex->faces[4] = axes.r[2];
    convex->edges[4] = axes.r[0];
    convex->edges[5] = axes.r[1];
}

/* As a prism of no height, which gives the axes that part triangles in one plane. The last parts segments in one line.
 */
VM_LARGE void vm_triangle_as_convex(vm_convex *convex, vm_vec v0, vm_vec v1, vm_vec v2)
{
    const vm_triangle_axes axes = vm_triangle_axes_of(v0, v1, v2);
    convex->hull = vm_triangle_hull(v0, v1, v2);
    convex->face_count = 5;
    convex->edge_count = 4;
    for (size_t i = 0; i < 3; i++) {
        convex->edges[i] = axes.sides[i];
        convex->faces[i + 1] = vm_cross_of(axes.normal, axes.sides[i]);
    }
    convex->faces[0] = convex->edges[3] = axes.normal;
    convex->faces[4] = axes.sides[0];
}

/* Room for products so small that they have lost their precision. */
VM_INLINE vm_lanes vm_underflow_margin(void) { return vm_lanes_splat(0x1p-124F); }

/* Which of the `candidates` no axis parts by more than rounding could account for. */
VM_DETOUR vm_mask vm_convex_touches(const vm_convex *a, const vm_convex *b, vm_mask candidates)
{
    const vm_vec offset = vm_vec_subtract(b->hull.origin, a->hull.origin);
    const vm_lanes size = vm_lanes_add(vm_sum_of(vm_vec_abs(offset), 3), vm_lanes_add(a->hull.size, b->hull.size));
    const vm_lanes rounding = vm_lanes_mul(size, vm_lanes_splat(0x1p-23F));
    const size_t face_count = a->face_count + b->face_count;
    for (size_t i = 0; i < face_count + a->edge_count * b->edge_count && vm_mask_any(candidates); i++) {
        vm_vec axis;
        if (i < face_count)
            axis = i < a->face_count ? a->faces[i] : b->faces[i - a->face_count];
        else
            axis =
                vm_steady_cross(a->edges[(i - face_count) / b->edge_count], b->edges[(i - face_count) % b->edge_count]);
        const vm_span of_a = vm_hull_span(&a->hull, axis, vm_lanes_zero());
        const vm_span of_b = vm_hull_span(&b->hull, axis, vm_dot_of(offset, axis, 3));
        const vm_lanes gap = vm_lanes_max(vm_lanes_sub(of_b.low, of_a.high), vm_lanes_sub(of_a.low, of_b.high));
        const vm_lanes margin = vm_lanes_mul_add(rounding, vm_sum_of(vm_vec_abs(axis), 3), vm_underflow_margin());
        candidates = vm_mask_and_not(candidates, vm_lanes_less(margin, gap));
    }
    return candidates;
}

#endif
