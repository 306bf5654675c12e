/** @file
 *  An oriented box fitted to points. The search for its axes runs on a few outermost points, and checks against all. */
#ifndef VECMATH_COLLISION_FIT_OBOX_H
#define VECMATH_COLLISION_FIT_OBOX_H

#include <vecmath/collision/fit.h>

#if VM_SHAPE == VM_SHAPE_SINGLE

enum { VM_OUTLINE_SIZE = 96, VM_FIT_DIRECTIONS = 13 };

/* Some of a cloud's scaled points, all on its convex hull. */
typedef struct vm_outline {
    vm_vec points[VM_OUTLINE_SIZE];
    size_t count;
} vm_outline;

/* Axes, and the box along them. */
typedef struct vm_fit {
    vm_mat axes;
    vm_vec low, high;
} vm_fit;

/* The volume, with a little added to each side so that flat boxes compare by area. */
VM_LARGE vm_lanes vm_fit_cost(const vm_fit *fit)
{
    const vm_vec size = vm_vec_add(vm_vec_subtract(fit->high, fit->low), vm_splat(0x1p-16F));
    return vm_lanes_mul(vm_lanes_mul(vm_x(size), vm_y(size)), vm_z(size));
}

/* Gains that are only rounding do not count. */
VM_LARGE bool vm_keep_if_better(vm_fit *best, const vm_fit *trial)
{
    const bool better = vm_is_less(vm_lanes_mul(vm_fit_cost(trial), vm_lanes_splat(1 + 0x1p-19F)), vm_fit_cost(best));
    if (better)
        *best = *trial;
    return better;
}

VM_DETOUR void vm_outline_add(vm_outline *outline, vm_vec point)
{
    for (size_t i = 0; i < outline->count; i++) {
        if (vm_vec3_equal(outline->points[i], point))
            return;
    }
    if (outline->count < VM_OUTLINE_SIZE)
        outline->points[outline->count++] = point;
}

/* Measures the whole cloud along the axes, and adds the outermost point each way to the outline. */
VM_DETOUR void vm_measure_cloud(vm_fit *fit, const vm_cloud *cloud, vm_outline *outline)
{
    const vm_mat into = vm_mat_transpose(fit->axes);
    vm_vec low = vm_splat(VM_LARGEST_FLOAT);
    vm_vec high = vm_splat(-VM_LARGEST_FLOAT);
    size_t outermost[6] = {0};
    for (size_t i = 0; i < cloud->count; i++) {
        const vm_vec local = vm_vec3_transform_normal(vm_cloud_point(cloud, i), into);
        const unsigned records =
            (vm_mask_bits(vm_lanes_less(local, low)) & 7) | (vm_mask_bits(vm_lanes_less(high, local)) & 7) << 3;
        for (size_t k = 0; records >> k != 0; k++)
            outermost[k] = records >> k & 1 ? i : outermost[k];
        low = vm_vec_min(local, low);
        high = vm_vec_max(local, high);
    }
    fit->low = low;
    fit->high = high;
    for (size_t k = 0; k < 6; k++)
        vm_outline_add(outline, vm_cloud_point(cloud, outermost[k]));
}

VM_DETOUR void vm_measure_outline(vm_fit *fit, const vm_outline *outline)
{
    const vm_mat into = vm_mat_transpose(fit->axes);
    vm_vec low = vm_splat(VM_LARGEST_FLOAT);
    vm_vec high = vm_splat(-VM_LARGEST_FLOAT);
    for (size_t i = 0; i < outline->count; i++) {
        const vm_vec local = vm_vec3_transform_normal(outline->points[i], into);
        low = vm_vec_min(local, low);
        high = vm_vec_max(local, high);
    }
    fit->low = low;
    fit->high = high;
}

/* The next corner of the convex polygon around points in x and y. */
VM_LARGE size_t vm_next_corner(const vm_vec *points, size_t count, size_t corner)
{
    size_t next = corner;
    vm_vec side = vm_splat(0);
    for (size_t i = 0; i < count; i++) {
        const vm_vec other = vm_vec_subtract(points[i], points[corner]);
        const vm_lanes turn = vm_z(vm_cross_of(side, other));
        if (vm_is_less(turn, vm_lanes_zero()) ||
            (!vm_is_less(vm_lanes_zero(), turn) && vm_is_less(vm_dot_of(side, side, 2), vm_dot_of(other, other, 2)))) {
            next = i;
            side = other;
        }
    }
    return next;
}

/* Looks for a better box with one axis along `pivot`. The best such has a face on a side of the outline as seen from
 * there. */
VM_DETOUR bool vm_turn_about(vm_fit *best, vm_vec pivot, const vm_outline *outline)
{
    const vm_mat view = vm_axes_toward(pivot, vm_splat(0));
    const vm_mat across = vm_linear_of(view.r[1], view.r[2], vm_splat(0));
    const vm_mat into = vm_mat_transpose(across);
    vm_vec seen[VM_OUTLINE_SIZE];
    size_t first = 0;
    for (size_t i = 0; i < outline->count; i++) {
        seen[i] = vm_vec3_transform_normal(outline->points[i], into);
        if (vm_is_less(vm_dot_of(seen[first], seen[first], 2), vm_dot_of(seen[i], seen[i], 2)))
            first = i;
    }
    bool improved = false;
    for (size_t step = 0, corner = first; step < outline->count && (step == 0 || corner != first); step++) {
        const size_t next = vm_next_corner(seen, outline->count, corner);
        vm_fit trial;
        trial.axes =
            vm_axes_toward(view.r[0], vm_vec2_transform_normal(vm_vec_subtract(seen[next], seen[corner]), across));
        vm_measure_outline(&trial, outline);
        improved |= vm_keep_if_better(best, &trial);
        corner = next;
    }
    return improved;
}

/* Turns the box about its own axes for as long as that helps. Each turn leaves its pivot in x. */
VM_DETOUR void vm_settle(vm_fit *fit, const vm_outline *outline)
{
    for (int turns = 0; turns < 8; turns++) {
        if (!vm_turn_about(fit, fit->axes.r[1], outline) && !vm_turn_about(fit, fit->axes.r[2], outline))
            break;
    }
}

/* The directions to the faces, edges and corners of a cube along the axes, the faces first. */
VM_LARGE vm_vec vm_fit_direction(size_t i, const vm_mat *axes)
{
    static const vm_float3 directions[VM_FIT_DIRECTIONS] = {{1, 0, 0},  {0, 1, 0},  {0, 0, 1},  {1, 1, 0},  {1, -1, 0},
                                                            {1, 0, 1},  {1, 0, -1}, {0, 1, 1},  {0, 1, -1}, {1, 1, 1},
                                                            {1, 1, -1}, {1, -1, 1}, {1, -1, -1}};
    return vm_vec3_transform_normal(vm_read_float3(&directions[i % VM_FIT_DIRECTIONS], 0), *axes);
}

/* Starts from the sides of a large triangle among the points, one of which is an edge if they fill a box, and from
 * directions all around it. */
VM_DETOUR void vm_search_axes(vm_fit *found, const vm_cloud *cloud, vm_outline *outline)
{
    const vm_vec zero = vm_splat(0);
    vm_vec corners[3];
    corners[0] = vm_cloud_farthest(cloud, zero, zero);
    corners[1] = vm_cloud_farthest(cloud, corners[0], zero);
    const vm_vec base = vm_vec_subtract(corners[1], corners[0]);
    corners[2] = vm_cloud_farthest(cloud, corners[0], vm_axis_or(base, vm_constant(1, 0, 0, 0)));
    const vm_mat triangle = vm_axes_toward(base, vm_vec_subtract(corners[2], corners[0]));

    /* Directions squeezed as the cloud is stretched, or a long one would show only its tips. */
    found->axes = triangle;
    vm_measure_cloud(found, cloud, outline);
    const vm_vec size = vm_vec_add(vm_vec_subtract(found->high, found->low), vm_splat(0x1p-16F));
    const vm_mat squeezed = vm_scale_rows(triangle, vm_vec_divide(vm_splat(1), vm_with_w(size, vm_lanes_one())));
    for (size_t i = 3; i < VM_FIT_DIRECTIONS; i += 3) {
        vm_fit probe;
        probe.axes = vm_linear_of(vm_fit_direction(i, &squeezed), vm_fit_direction(i + 1, &squeezed),
                                  vm_fit_direction(i + 2, &squeezed));
        vm_measure_cloud(&probe, cloud, outline);
    }

    for (size_t i = 0; i < VM_FIT_DIRECTIONS + 2; i++) {
        const vm_vec pivot = i < 2 ? vm_vec_subtract(corners[2], corners[i]) : vm_fit_direction(i - 2, &triangle);
        vm_fit trial = {triangle, zero, vm_splat(8)};
        vm_turn_about(&trial, pivot, outline);
        vm_settle(&trial, outline);
        vm_keep_if_better(found, &trial);
    }
}

/* The best box found, and never a worse one than that along the world's axes. */
VM_DETOUR void vm_fit_cloud(vm_fit *best, const vm_cloud *cloud)
{
    vm_outline outline;
    outline.count = 0;
    best->axes = vm_mat_identity();
    vm_measure_cloud(best, cloud, &outline);
    for (size_t i = 0; cloud->count <= VM_OUTLINE_SIZE / 3 && i < cloud->count; i++)
        vm_outline_add(&outline, vm_cloud_point(cloud, i));
    vm_fit trial;
    vm_search_axes(&trial, cloud, &outline);
    for (int round = 0; round < 12; round++) {
        const size_t known = outline.count;
        vm_measure_cloud(&trial, cloud, &outline);
        vm_keep_if_better(best, &trial);
        if (outline.count == known)
            break;
        vm_turn_about(&trial, trial.axes.r[0], &outline);
        vm_settle(&trial, &outline);
    }
}

/** An oriented box of small volume around the points, with its extents in order from the longest in x to the shortest
 * in z. docs/collision.md says how near to the least it is. It contains every point, as the volumes of fit.h do.
 *  DirectXMath: BoundingOrientedBox::CreateFromPoints. */
VM_LARGE void vm_obox_create_from_points(vm_obox *out, size_t count, const vm_float3 *points, size_t stride)
{
    const vm_cloud cloud = vm_cloud_of(count, points, stride);
    vm_fit fit = {vm_mat_identity(), vm_splat(0), vm_splat(0)};
    if (count > 0)
        vm_fit_cloud(&fit, &cloud);
    const vm_vec middle = vm_vec_multiply(vm_vec_add(fit.low, fit.high), vm_splat(0.5F));
    const vm_vec center = vm_cloud_unscaled(&cloud, vm_vec3_transform_normal(middle, fit.axes));
    vm_mat edges = fit.axes;
    for (size_t i = 0; i < 3; i++)
        edges.r[i] = vm_with_w(edges.r[i], vm_component(vm_vec_subtract(fit.high, fit.low), i));
    for (size_t i = 0; i < 3; i++)
        vm_swap_where(vm_lanes_less(vm_w(edges.r[i % 2]), vm_w(edges.r[i % 2 + 1])), &edges.r[i % 2],
                      &edges.r[i % 2 + 1]);
    const vm_vec orientation = vm_orientation_of(vm_axes_toward(edges.r[0], edges.r[1]));

    /* The centre and the axes have been rounded, so measure again, and leave room for another path's rounding. */
    const vm_mat into = vm_into_axes(orientation);
    vm_vec extents = vm_splat(0);
    for (size_t i = 0; i < count; i++)
        extents = vm_vec_max(vm_vec_abs(vm_vec3_transform_normal(vm_cloud_offset(&cloud, i, center), into)), extents);
    extents = vm_times_add(vm_splat(0x1p-21F), vm_sum_of(extents, 3), extents);
    vm_write_obox(out, 0, vm_obox_of(vm_box_of(center, extents), orientation));
}

#endif

#endif
