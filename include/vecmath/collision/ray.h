/** @file
 *  Rays against volumes and triangles.
 *
 *  A ray is the points `origin + distance * direction` for distances from 0 up. The direction need not be a unit
 *  vector: any length from 1e-9 to 1e9 will do, and distances then count multiples of it. */
#ifndef VECMATH_COLLISION_RAY_H
#define VECMATH_COLLISION_RAY_H

#include <vecmath/collision/view.h>
#include <vecmath/matrix/inverse.h>

/* What depends on the ray alone, so that a loop makes it once. The compiler drops the parts that a cast leaves unread.
 */
typedef struct vm_prepared_ray {
    vm_vec origin, direction;
    vm_vec reciprocal; /* of each component of the direction */
    vm_lanes reciprocal_length_sq;
    vm_lanes reach; /* a little more than the distance that a unit of length takes */
    vm_mat view;    /* takes an offset from the origin to x and y across the ray, and in z the distance along it */
} vm_prepared_ray;

/* The numbers mean nothing where `hit` is false, and are never NaN where it is true. */
typedef struct vm_cast {
    vm_mask hit;
    vm_lanes distance;
    vm_lanes u, v; /* on a triangle, the weights of its second and third corners; otherwise 0 */
} vm_cast;

VM_INLINE vm_prepared_ray vm_prepare_ray(vm_vec origin, vm_vec direction)
{
    const vm_vec zero = vm_splat(0);
    const vm_vec across = vm_across(direction);
    vm_prepared_ray ray;
    ray.origin = origin;
    ray.direction = direction;
    ray.reciprocal = VM_MAP(vm_lanes_reciprocal, direction);
    ray.reciprocal_length_sq = vm_lanes_reciprocal(vm_dot_of(direction, direction, 3));
    ray.reach = vm_lanes_mul(vm_lanes_sqrt(ray.reciprocal_length_sq), vm_lanes_splat(1 + 0x1p-20F));
    const vm_vec along = vm_times(direction, ray.reciprocal_length_sq);
    ray.view = vm_mat_transpose(vm_mat_of_rows(across, vm_cross_of(along, across), along, zero));
    return ray;
}

VM_INLINE vm_cast vm_cast_of(vm_mask hit, vm_lanes distance)
{
    const vm_cast cast = {hit, distance, vm_lanes_zero(), vm_lanes_zero()};
    return cast;
}

VM_INLINE vm_cast vm_missed_cast(void) { return vm_cast_of(vm_mask_false(), vm_lanes_zero()); }

/* Is any distance from `entry` to `exit` ahead of the ray, and no more than `limit`, if there is one? */
VM_INLINE vm_mask vm_is_ahead(vm_lanes entry, vm_lanes exit, const vm_lanes *limit)
{
    return vm_lanes_less_equal(vm_lanes_max(entry, vm_lanes_zero()), limit ? vm_lanes_min(exit, *limit) : exit);
}

/* Never misses the box whose corners are center - extents and center + extents, as those round. The distance is where
 * the ray's line enters, so it is negative from inside. A search for the nearest has a `limit`, and there it is 0. */
VM_INLINE vm_cast vm_cast_at_box(vm_prepared_ray ray, vm_box_value box, const vm_lanes *limit)
{
    const vm_vec forward = vm_vec_copysign(vm_splat(1), ray.reciprocal);
    const vm_vec backward = vm_vec_negate(forward);
    const vm_vec to_entries =
        vm_vec_subtract(VM_MAP3(vm_lanes_exact_mul_add, box.extents, backward, box.center), ray.origin);
    const vm_vec to_exits =
        vm_vec_subtract(VM_MAP3(vm_lanes_exact_mul_add, box.extents, forward, box.center), ray.origin);
    const vm_vec entries = vm_vec_multiply(to_entries, ray.reciprocal);
    const vm_vec exits = vm_vec_multiply(to_exits, ray.reciprocal);
    /* A ray that runs along a face gives 0 * infinity there. In this order, min and max pass over that NaN. */
    vm_lanes entry = vm_lanes_splat(limit ? 0 : -0x1p127F);
    vm_lanes exit = vm_lanes_splat(0x1p127F);
    VM_UNROLL
    for (size_t i = 0; i < 3; i++) {
        entry = vm_lanes_max(vm_component(entries, i), entry);
        exit = vm_lanes_at_most(vm_component(exits, i), exit);
    }
    /* Each distance has been rounded three times. */
    exit = vm_lanes_mul(exit, vm_lanes_splat(1 + 0x1p-21F));
    const vm_mask hit = limit ? vm_lanes_less_equal(entry, vm_lanes_min(exit, *limit)) : vm_is_ahead(entry, exit, NULL);
    if (!VM_UNLIKELY(vm_mask_any(hit)))
        return vm_missed_cast();
    return vm_cast_of(vm_mask_and_not(hit, vm_lanes_is_nan(vm_sum_of(vm_vec_add(to_entries, ray.direction), 3))),
                      entry);
}

/* The distance is to the first point of the surface, so from inside it is where the ray leaves. A search for the
 * nearest has a `limit`, and takes spheres to be solid. */
VM_INLINE vm_cast vm_cast_at_sphere(vm_prepared_ray ray, vm_vec sphere, const vm_lanes *limit)
{
    /* The usual difference of squared distances would lose a small sphere far away, so measure the gap itself. */
    const vm_vec offset = vm_vec_subtract(sphere, ray.origin);
    const vm_lanes middle = vm_lanes_mul(vm_dot_of(offset, ray.direction, 3), ray.reciprocal_length_sq);
    vm_vec gap = vm_vec_negative_multiply_subtract(ray.direction, vm_spread(middle), offset);
    const vm_lanes radius_sq = vm_lanes_mul(vm_w(sphere), vm_w(sphere));
    vm_mask close = vm_lanes_less_equal(vm_dot_of(gap, gap, 3), radius_sq);
    if (limit) {
        const vm_lanes reach = vm_lanes_mul(vm_w(sphere), ray.reach);
        close = vm_mask_and(close, vm_is_ahead(vm_lanes_sub(middle, reach), vm_lanes_add(middle, reach), limit));
    }
    if (!VM_UNLIKELY(vm_mask_any(close)))
        return vm_missed_cast();

    const vm_lanes scale = vm_balancing_power(vm_w(sphere));
    const vm_lanes radius = vm_lanes_mul(vm_w(sphere), scale);
    gap = vm_times(gap, scale);
    const vm_lanes spare = vm_lanes_sub(vm_lanes_mul(radius, radius), vm_dot_of(gap, gap, 3));
    const vm_lanes half_chord = vm_lanes_div(vm_lanes_sqrt(vm_lanes_mul(spare, ray.reciprocal_length_sq)), scale);
    const vm_lanes entry = vm_lanes_sub(middle, half_chord);
    const vm_lanes exit = vm_lanes_add(middle, half_chord);
    const vm_lanes distance = limit ? vm_lanes_max(entry, vm_lanes_zero())
                                    : vm_lanes_select(vm_lanes_less(entry, vm_lanes_zero()), exit, entry);
    const vm_mask hit = vm_mask_and(close, vm_lanes_less_equal(vm_lanes_zero(), exit));
    return vm_cast_of(vm_mask_and_not(hit, vm_lanes_is_nan(entry)), distance);
}

/* Are some of x, y and z below zero, and some above? */
VM_INLINE vm_mask vm_signs_differ(vm_vec v)
{
    return vm_mask_and(vm_lanes_less(vm_least_of_xyz(v), vm_lanes_zero()),
                       vm_lanes_less(vm_lanes_zero(), vm_greatest_of_xyz(v)));
}

/* The cross product with 11 more bits where it cancels: the upper halves of floats multiply exactly. */
VM_INLINE vm_vec vm_precise_cross(vm_vec a, vm_vec b)
{
    const vm_vec upper_half = vm_spread(vm_lanes_splat_bits(0xfffff000U));
    const vm_vec a_upper = vm_vec_and_int(a, upper_half);
    const vm_vec b_upper = vm_vec_and_int(b, upper_half);
    const vm_vec rest =
        vm_vec_add(vm_cross_of(a_upper, vm_vec_subtract(b, b_upper)), vm_cross_of(vm_vec_subtract(a, a_upper), b));
    return vm_vec_add(vm_cross_of(a_upper, b_upper), rest);
}

/* Is the distance surely below 0 or over `limit`? It is the corners' mean, weighted by the areas opposite. Rounding
 * moves each side of these tests by under 2^-19 of the corners' squared spread times their depth. */
VM_INLINE vm_mask vm_is_out_of_reach(vm_mat seen, vm_vec areas, vm_lanes limit)
{
    vm_lanes spread = vm_lanes_splat(0x1p-50F);
    vm_lanes depth = spread;
    vm_lanes weighted = vm_lanes_zero();
    areas = vm_vec_abs(areas);
    VM_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const vm_lanes x = vm_component(seen.r[0], i);
        const vm_lanes y = vm_component(seen.r[1], i);
        const vm_lanes z = vm_component(seen.r[2], i);
        spread = vm_lanes_mul_add(x, x, vm_lanes_mul_add(y, y, spread));
        depth = vm_lanes_add(depth, vm_lanes_abs(z));
        weighted = vm_lanes_mul_add(vm_component(areas, i), z, weighted);
    }
    const vm_lanes doubt = vm_lanes_mul(vm_lanes_mul(spread, depth), vm_lanes_splat(0x1p-18F));
    const vm_lanes beyond = vm_lanes_neg_mul_add(vm_sum_of(areas, 3), limit, weighted);
    return vm_lanes_less(doubt, vm_lanes_max(beyond, vm_lanes_negate(weighted)));
}

/* Two-sided and watertight. A corner is projected along the ray to the same point whichever triangle it belongs to, and
 * an edge's side is a difference of unfused products, which rounding can make zero but cannot give the wrong sign. Zero
 * counts as inside. */
VM_INLINE vm_cast vm_cast_at_triangle(vm_prepared_ray ray, vm_vec v0, vm_vec v1, vm_vec v2, const vm_lanes *limit)
{
    const vm_mat seen = vm_mat_transpose(
        vm_mat_of_rows(vm_vec3_transform_normal(vm_vec_subtract(v0, ray.origin), ray.view),
                       vm_vec3_transform_normal(vm_vec_subtract(v1, ray.origin), ray.view),
                       vm_vec3_transform_normal(vm_vec_subtract(v2, ray.origin), ray.view), vm_splat(0)));
    const vm_vec xs = seen.r[0];
    const vm_vec ys = seen.r[1];
    vm_mask missed = vm_signs_differ(vm_cross_of(xs, ys));
    if (vm_mask_all(missed) ||
        (limit && vm_mask_all(vm_mask_or(missed, vm_is_out_of_reach(seen, vm_cross_of(xs, ys), *limit)))))
        return vm_missed_cast();

    /* Again at a scale where the products neither overflow nor vanish. */
    const vm_lanes scale = vm_balancing_power(vm_greatest_of_xyz(vm_vec_max(vm_vec_abs(xs), vm_vec_abs(ys))));
    const vm_vec areas = vm_cross_of(vm_times(xs, scale), vm_times(ys, scale));
    /* A triangle seen edge-on has areas of zero wherever it lies on that line, so it must also surround the ray. */
    const vm_lanes low = vm_lanes_max(vm_least_of_xyz(xs), vm_least_of_xyz(ys));
    const vm_lanes high = vm_lanes_min(vm_greatest_of_xyz(xs), vm_greatest_of_xyz(ys));
    missed = vm_mask_or(vm_mask_or(missed, vm_signs_differ(areas)),
                        vm_mask_or(vm_lanes_less(vm_lanes_zero(), low), vm_lanes_less(high, vm_lanes_zero())));
    missed = vm_mask_or(missed, vm_lanes_equal(vm_sum_of(areas, 3), vm_lanes_zero()));
    /* The rounding of those areas would slide the point along a thin triangle. */
    const vm_vec shares = vm_vec_abs(vm_precise_cross(vm_times(xs, scale), vm_times(ys, scale)));
    const vm_vec weights = vm_vec_divide(shares, vm_spread(vm_sum_of(shares, 3)));
    const vm_lanes distance = vm_dot_of(weights, seen.r[2], 3);
    missed = vm_mask_or(missed, vm_lanes_is_nan(distance));
    const vm_cast cast = {vm_mask_and_not(vm_lanes_less_equal(vm_lanes_zero(), distance), missed), distance,
                          vm_y(weights), vm_z(weights)};
    return cast;
}

/* Where a ray comes inside a plane, from its height above it and how fast that grows: infinity if it never does. */
VM_INLINE vm_lanes vm_entry_through(vm_lanes height, vm_lanes rate)
{
    const vm_mask falling = vm_lanes_less(rate, vm_lanes_zero());
    const vm_lanes entry =
        vm_lanes_select(falling, vm_lanes_div(height, vm_lanes_negate(rate)), vm_lanes_splat_bits(VM_INFINITY_BITS));
    return vm_lanes_select(vm_lanes_less_equal(height, vm_lanes_zero()), vm_lanes_zero(), entry);
}

VM_INLINE vm_lanes vm_exit_through(vm_lanes height, vm_lanes rate)
{
    const vm_lanes never = vm_lanes_splat(VM_LARGEST_FLOAT);
    const vm_lanes exit = vm_lanes_min(vm_lanes_div(height, vm_lanes_negate(rate)), never);
    return vm_lanes_select(vm_lanes_less(vm_lanes_zero(), rate), exit, never);
}

/* The distance is 0 from inside. The ray is in the frustum's own axes. */
VM_INLINE vm_cast vm_cast_at_view(vm_vec origin, vm_vec direction, vm_frustum_value frustum)
{
    const vm_vec sides = vm_beyond_sides(origin, frustum.slopes);
    const vm_vec side_rates = vm_beyond_sides(direction, frustum.slopes);
    const vm_vec ends = vm_beyond_ends(origin, frustum.depths);
    const vm_vec end_rates = vm_beyond_ends(direction, vm_splat(0));
    const vm_lanes entry = vm_greatest_of_xyzw(
        vm_vec_max(VM_MAP2(vm_entry_through, sides, side_rates), VM_MAP2(vm_entry_through, ends, end_rates)));
    const vm_lanes exit = vm_least_of_xyzw(
        vm_vec_min(VM_MAP2(vm_exit_through, sides, side_rates), VM_MAP2(vm_exit_through, ends, end_rates)));
    return vm_cast_of(vm_lanes_less_equal(entry, exit), entry);
}

VM_INLINE vm_bool vm_report_cast(vm_cast cast, vm_real *distance)
{
    if (distance)
        *distance = vm_real_of(vm_lanes_keep(cast.hit, cast.distance));
    return vm_bool_of(cast.hit);
}

/** Whether the ray meets the triangle, from either side. Unless NULL, `distance` receives how far along, or 0 for a
 *  miss. Watertight: no ray passes between triangles that share corners. A ray in the triangle's plane may miss.
 *  DirectXMath: TriangleTests::Intersects. */
VM_INLINE vm_bool vm_triangle_intersects_ray(vm_vec origin, vm_vec direction, vm_vec v0, vm_vec v1, vm_vec v2,
                                             vm_real *distance)
{
    return vm_report_cast(vm_cast_at_triangle(vm_prepare_ray(origin, direction), v0, v1, v2, NULL), distance);
}

#if VM_SHAPE == VM_SHAPE_SINGLE

/** Whether the ray meets the sphere. Unless NULL, `distance` receives how far along it first meets the surface, which
 *  from inside is where it leaves, or 0 for a miss.
 *  DirectXMath: BoundingSphere::Intersects. */
VM_INLINE bool vm_sphere_intersects_ray(const vm_sphere *sphere, vm_vec origin, vm_vec direction, float *distance)
{
    return vm_report_cast(vm_cast_at_sphere(vm_prepare_ray(origin, direction), vm_read_sphere(sphere, 0), NULL),
                          distance);
}

/** Whether the ray meets the box: rounding never turns a hit into a miss. Unless NULL, `distance` receives how far
 *  along it enters, which is negative from inside, or 0 for a miss.
 *  DirectXMath: BoundingBox::Intersects. */
VM_INLINE bool vm_box_intersects_ray(const vm_box *box, vm_vec origin, vm_vec direction, float *distance)
{
    return vm_report_cast(vm_cast_at_box(vm_prepare_ray(origin, direction), vm_read_box(box, 0), NULL), distance);
}

/** Whether the ray meets the oriented box. Unless NULL, `distance` receives how far along it enters, which is negative
 *  from inside, or 0 for a miss.
 *  DirectXMath: BoundingOrientedBox::Intersects. */
VM_LARGE bool vm_obox_intersects_ray(const vm_obox *obox, vm_vec origin, vm_vec direction, float *distance)
{
    const vm_obox_value target = vm_read_obox(obox, 0);
    const vm_prepared_ray ray = vm_prepare_ray(vm_local_point(origin, target.box.center, target.orientation),
                                               vm_vec3_transform_normal(direction, vm_into_axes(target.orientation)));
    return vm_report_cast(vm_cast_at_box(ray, vm_box_of(vm_splat(0), target.box.extents), NULL), distance);
}

/** Whether the ray meets the frustum. Unless NULL, `distance` receives how far along it enters, which is 0 from inside,
 *  or 0 for a miss.
 *  DirectXMath: BoundingFrustum::Intersects. */
VM_LARGE bool vm_frustum_intersects_ray(const vm_frustum *frustum, vm_vec origin, vm_vec direction, float *distance)
{
    const vm_frustum_value target = vm_read_frustum(frustum, 0);
    origin = vm_local_point(origin, target.origin, target.orientation);
    direction = vm_vec3_transform_normal(direction, vm_into_axes(target.orientation));
    return vm_report_cast(vm_cast_at_view(origin, direction, target), distance);
}

#endif

#endif
