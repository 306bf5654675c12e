/** @file
 *  Volumes fitted to points that lie `stride` bytes apart. Each contains every point by its own `contains_point`, on
 *  every path. No points give a volume of size zero at the origin. NaNs are passed over. */
#ifndef VECMATH_COLLISION_FIT_H
#define VECMATH_COLLISION_FIT_H

#include <vecmath/collision/create.h>

#if VM_SHAPE == VM_SHAPE_SINGLE

VM_INLINE bool vm_is_less(vm_lanes a, vm_lanes b) { return vm_mask_any(vm_lanes_less(a, b)); }

/* Points, and the shift and power of two that bring them within 2 of the origin, so that fitting works at any scale. */
typedef struct vm_cloud {
    const char *points;
    size_t count, stride;
    vm_box_value bounds;
    vm_lanes scale;
} vm_cloud;

VM_LARGE vm_cloud vm_cloud_of(size_t count, const vm_float3 *points, size_t stride)
{
    vm_vec low = vm_splat(VM_LARGEST_FLOAT);
    vm_vec high = vm_splat(-VM_LARGEST_FLOAT);
    for (size_t i = 0; i < count; i++) {
        const vm_vec point = vm_read_float3((const char *)points + i * stride, 0);
        low = vm_vec_min(point, low);
        high = vm_vec_max(point, high);
    }
    const vm_mask some = vm_lanes_less_equal(low, high);
    const vm_box_value bounds = vm_box_from_ends(vm_lanes_keep(some, low), vm_lanes_keep(some, high));
    const vm_cloud cloud = {(const char *)points, count, stride, bounds,
                            vm_balancing_power(vm_greatest_of_xyz(bounds.extents))};
    return cloud;
}

VM_INLINE vm_vec vm_cloud_offset(const vm_cloud *cloud, size_t i, vm_vec from)
{
    return vm_vec_subtract(vm_read_float3(cloud->points + i * cloud->stride, 0), from);
}

VM_INLINE vm_vec vm_cloud_point(const vm_cloud *cloud, size_t i)
{
    return vm_times(vm_cloud_offset(cloud, i, cloud->bounds.center), cloud->scale);
}

VM_INLINE vm_vec vm_cloud_unscaled(const vm_cloud *cloud, vm_vec point)
{
    return vm_vec_add(vm_vec_divide(point, cloud->scale), cloud->bounds.center);
}

/* The scaled point farthest from a point, or from the line through it along a unit `line`, with the squared distance in
 * w. */
VM_DETOUR vm_vec vm_cloud_farthest(const vm_cloud *cloud, vm_vec from, vm_vec line)
{
    vm_vec farthest = from;
    vm_lanes most = vm_lanes_zero();
    for (size_t i = 0; i < cloud->count; i++) {
        const vm_vec point = vm_cloud_point(cloud, i);
        vm_vec gap = vm_vec_subtract(point, from);
        gap = vm_vec_negative_multiply_subtract(line, vm_dot_of(gap, line, 3), gap);
        if (VM_UNLIKELY(vm_is_less(most, vm_dot_of(gap, gap, 3)))) {
            most = vm_dot_of(gap, gap, 3);
            farthest = point;
        }
    }
    return vm_with_w(farthest, most);
}

/** The least box around the points.
 *  DirectXMath: BoundingBox::CreateFromPoints. */
VM_LARGE void vm_box_create_from_points(vm_box *out, size_t count, const vm_float3 *points, size_t stride)
{
    vm_write_box(out, 0, vm_cloud_of(count, points, stride).bounds);
}

/* The points that a least sphere rests on. */
typedef struct vm_support {
    vm_vec points[5];
    size_t count;
} vm_support;

/* The centre of the least sphere through the points. Each moves it at right angles to the ones before. */
VM_LARGE vm_vec vm_circumcenter(const vm_support *support)
{
    vm_vec center = vm_splat(0);
    vm_vec moves[4];
    for (size_t i = 1; i < support->count; i++) {
        const vm_vec point = vm_vec_subtract(support->points[i], support->points[0]);
        vm_vec move = point;
        for (size_t k = 1; k < i; k++) {
            const vm_lanes share = vm_lanes_div(vm_dot_of(move, moves[k], 3), vm_dot_of(moves[k], moves[k], 3));
            move = vm_vec_negative_multiply_subtract(moves[k], share, move);
        }
        const vm_lanes excess = vm_dot_of(point, vm_vec_subtract(vm_vec_multiply(point, vm_splat(0.5F)), center), 3);
        center = vm_times_add(move, vm_lanes_div(excess, vm_dot_of(move, point, 3)), center);
        moves[i] = move;
    }
    return vm_vec_add(center, support->points[0]);
}

/* Takes in a point outside the support's sphere, and returns the new centre. The new sphere rests on that point and on
 * up to three of the old ones, so try them all. */
VM_DETOUR vm_vec vm_support_with(vm_support *support, vm_vec outlier)
{
    vm_support all = *support;
    all.points[all.count++] = outlier;
    vm_vec best = outlier;
    vm_lanes least = vm_lanes_splat(VM_LARGEST_FLOAT);
    for (unsigned subset = 0; subset < 1U << (all.count - 1) && subset != 15; subset++) {
        vm_support chosen = {{outlier}, 1};
        for (size_t i = 0; i + 1 < all.count; i++) {
            if (subset >> i & 1)
                chosen.points[chosen.count++] = all.points[i];
        }
        const vm_vec center = vm_circumcenter(&chosen);
        vm_lanes radius_sq = vm_lanes_zero();
        for (size_t i = 0; i < all.count; i++) {
            const vm_vec gap = vm_vec_subtract(all.points[i], center);
            radius_sq = vm_lanes_max(radius_sq, vm_dot_of(gap, gap, 3));
        }
        if (vm_is_less(radius_sq, least)) {
            least = radius_sq;
            best = center;
            *support = chosen;
        }
    }
    return vm_with_w(best, least);
}

/* The least sphere, unpadded. It takes in the farthest point until none is outside: about five passes, and at most 32.
 */
VM_DETOUR vm_vec vm_least_sphere(size_t count, const vm_float3 *points, size_t stride)
{
    vm_cloud cloud = vm_cloud_of(count, points, stride);
    const vm_vec zero = vm_splat(0);
    vm_support support = {{zero}, 0};
    vm_vec trial = zero;
    vm_vec best = vm_with_w(zero, vm_lanes_splat(VM_LARGEST_FLOAT));
    for (int pass = 0; pass < 32; pass++) {
        const vm_vec farthest = vm_cloud_farthest(&cloud, trial, zero);
        if (vm_is_less(vm_w(farthest), vm_w(best)))
            best = vm_with_w(trial, vm_w(farthest));
        if (!vm_is_less(vm_lanes_mul(vm_w(trial), vm_lanes_splat(1 + 0x1p-21F)), vm_w(farthest)))
            break;
        trial = vm_support_with(&support, farthest);
    }
    /* The centre is rounded on its way back, so measure again from where it lands. */
    cloud.bounds.center = vm_cloud_unscaled(&cloud, best);
    const vm_lanes radius = vm_lanes_sqrt(vm_w(vm_cloud_farthest(&cloud, zero, zero)));
    return vm_with_w(cloud.bounds.center, vm_lanes_div(radius, cloud.scale));
}

/** The least sphere around the points: docs/collision.md has the measured excess.
 *  DirectXMath: BoundingSphere::CreateFromPoints. */
VM_LARGE void vm_sphere_create_from_points(vm_sphere *out, size_t count, const vm_float3 *points, size_t stride)
{
    vm_write_sphere(out, 0,
                    vm_vec_multiply(vm_least_sphere(count, points, stride), vm_constant(1, 1, 1, 1 + 0x1p-21F)));
}

/** The least sphere around a frustum. An infinite frustum gives an infinite radius about its origin.
 *  DirectXMath: BoundingSphere::CreateFromFrustum. */
VM_LARGE void vm_sphere_create_from_frustum(vm_sphere *out, const vm_frustum *frustum)
{
    const vm_frustum_value solid = vm_read_frustum(frustum, 0);
    if (vm_mask_any(vm_any_below(vm_splat(VM_LARGEST_FLOAT), vm_vec_abs(solid.depths), 2))) {
        vm_write_sphere(out, 0, vm_with_w(solid.origin, vm_lanes_splat_bits(VM_INFINITY_BITS)));
        return;
    }
    vm_frustum centered;
    memcpy(&centered, frustum, sizeof centered);
    vm_write_float3(&centered.origin, 0, vm_splat(0));
    vm_float3 corners[VM_FRUSTUM_CORNER_COUNT];
    vm_frustum_get_corners(&centered, corners);
    const vm_vec sphere = vm_least_sphere(VM_FRUSTUM_CORNER_COUNT, corners, sizeof *corners);
    const vm_lanes rounding = vm_lanes_mul(vm_greatest_of_xyz(vm_vec_abs(sphere)), vm_lanes_splat(0x1p-21F));
    vm_write_roomy_sphere(out, vm_vec_add(sphere, solid.origin), vm_lanes_add(vm_w(sphere), rounding));
}

#endif

#endif
