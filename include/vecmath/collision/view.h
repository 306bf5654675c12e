/* A frustum in its own axes, where its planes are simple. */
#ifndef VECMATH_COLLISION_VIEW_H
#define VECMATH_COLLISION_VIEW_H

#include <vecmath/collision/axes.h>
#include <vecmath/collision/verdict.h>

/* How far a point lies beyond the right, left, top and bottom planes, measured along x or y. */
VM_INLINE vm_vec vm_beyond_sides(vm_vec point, vm_vec slopes)
{
    const vm_vec beyond =
        vm_vec_negative_multiply_subtract(slopes, vm_spread(vm_z(point)), VM_SWIZZLE(point, 0, 0, 1, 1));
    return vm_vec_multiply(beyond, vm_constant(1, -1, 1, -1));
}

/* How far it lies beyond the near and far planes, twice over. */
VM_INLINE vm_vec vm_beyond_ends(vm_vec point, vm_vec depths)
{
    const vm_vec beyond = vm_vec_subtract(vm_spread(vm_z(point)), VM_SWIZZLE(depths, 0, 1, 0, 1));
    return vm_vec_multiply(beyond, vm_constant(-1, 1, -1, 1));
}

/* The squared length of each side's normal, as vm_beyond_sides() has it. */
VM_INLINE vm_vec vm_side_lengths_sq(vm_vec slopes) { return vm_vec_multiply_add(slopes, slopes, vm_splat(1)); }

VM_INLINE vm_vec vm_side_lengths(vm_vec slopes)
{
    const vm_vec lengths_sq = vm_side_lengths_sq(slopes);
    return VM_MAP(vm_lanes_sqrt, lengths_sq);
}

/* The slopes of the narrowest frustum at these depths that takes in four slopes of x and four of y. */
VM_INLINE vm_vec vm_slopes_around(vm_vec xs, vm_vec ys, vm_vec depths)
{
    const vm_vec slopes =
        vm_join(vm_greatest_of_xyzw(xs), vm_least_of_xyzw(xs), vm_greatest_of_xyzw(ys), vm_least_of_xyzw(ys));
    return vm_choose(vm_lanes_less(vm_sum_of(depths, 2), vm_lanes_zero()), VM_SWIZZLE(slopes, 1, 0, 3, 2), slopes);
}

VM_INLINE vm_mask vm_view_holds_point(vm_frustum_value frustum, vm_vec point)
{
    return vm_mask_and(vm_all_up_to(vm_beyond_sides(point, frustum.slopes), vm_splat(0), 4),
                       vm_all_up_to(vm_beyond_ends(point, frustum.depths), vm_splat(0), 2));
}

/* What the six planes alone tell of a shape. Where `doubtful`, it lies near an edge and may not touch after all. */
typedef struct vm_view_verdict {
    vm_verdict verdict;
    vm_mask doubtful;
} vm_view_verdict;

VM_INLINE vm_lanes vm_one_if_positive(vm_lanes a)
{
    return vm_lanes_keep(vm_lanes_less(vm_lanes_zero(), a), vm_lanes_one());
}

/* For a shape that reaches equally far each way from its centre, across each side and along z. */
VM_INLINE vm_view_verdict vm_view_against(vm_frustum_value frustum, vm_vec center, vm_vec side_reach, vm_lanes z_reach)
{
    const vm_vec sides = vm_beyond_sides(center, frustum.slopes);
    const vm_vec ends = vm_beyond_ends(center, frustum.depths);
    const vm_vec farthest_sides = vm_vec_add(sides, side_reach);
    const vm_vec farthest_ends = vm_vec_add(ends, vm_spread(z_reach));
    const vm_mask outside = vm_mask_or(vm_any_below(side_reach, sides, 4), vm_any_below(vm_spread(z_reach), ends, 2));
    const vm_lanes crossed = vm_lanes_add(vm_sum_of(VM_MAP(vm_one_if_positive, farthest_sides), 4),
                                          vm_sum_of(VM_MAP(vm_one_if_positive, farthest_ends), 2));
    const vm_view_verdict result = {vm_verdict_of(vm_mask_not(outside), vm_lanes_equal(crossed, vm_lanes_zero())),
                                    vm_mask_and_not(vm_lanes_less(vm_lanes_one(), crossed), outside)};
    return result;
}

/* The verdict once an exact test has found which of the doubtful shapes touch. */
VM_INLINE vm_verdict vm_settled(vm_view_verdict planes, vm_mask touches)
{
    const vm_mask apart = vm_mask_and_not(planes.doubtful, touches);
    return vm_verdict_of(vm_mask_and_not(planes.verdict.touches, apart), planes.verdict.holds);
}

/* Is the point within the radius of the rectangle at depth z? */
VM_INLINE vm_mask vm_end_is_within(vm_vec slopes, vm_lanes z, vm_vec point, vm_lanes radius)
{
    const vm_vec limits = vm_times(slopes, z);
    const vm_vec inside = vm_held_between(point, VM_SWIZZLE(limits, 1, 3, 1, 3), VM_SWIZZLE(limits, 0, 2, 0, 2));
    return vm_is_within(vm_vec_subtract(point, VM_BLEND(inside, vm_spread(z), 0, 0, 1, 0)), radius);
}

/* Is the point within the radius of the frustum's surface? The nearest point lies on an end, a side or a long edge.
 * Each component works on one side and one edge. */
VM_DETOUR vm_mask vm_view_is_within(vm_vec slopes, vm_vec depths, vm_vec point, vm_lanes radius)
{
    depths = vm_held_finite(depths);
    const vm_vec x = vm_spread(vm_x(point));
    const vm_vec y = vm_spread(vm_y(point));
    const vm_vec z = vm_spread(vm_z(point));
    const vm_vec near_z = vm_spread(vm_x(depths));
    const vm_vec far_z = vm_spread(vm_y(depths));

    const vm_vec foot_z =
        vm_vec_divide(vm_vec_multiply_add(slopes, VM_SWIZZLE(point, 0, 0, 1, 1), z), vm_side_lengths_sq(slopes));
    const vm_vec along = VM_SWIZZLE(point, 1, 1, 0, 0);
    const vm_vec off_along =
        vm_vec_max(vm_vec_negative_multiply_subtract(VM_SWIZZLE(slopes, 2, 2, 0, 0), foot_z, along),
                   vm_vec_subtract(vm_vec_multiply(VM_SWIZZLE(slopes, 3, 3, 1, 1), foot_z), along));
    const vm_vec off_depth = vm_vec_max(vm_vec_subtract(near_z, foot_z), vm_vec_subtract(foot_z, far_z));
    const vm_vec too_far = vm_vec_negative_multiply_subtract(vm_side_lengths(slopes), vm_spread(radius),
                                                             vm_vec_abs(vm_beyond_sides(point, slopes)));
    const vm_lanes best_side = vm_least_of_xyzw(vm_vec_max(vm_vec_max(off_along, off_depth), too_far));

    const vm_vec edge_x = VM_SWIZZLE(slopes, 0, 0, 1, 1);
    const vm_vec edge_y = VM_SWIZZLE(slopes, 2, 3, 2, 3);
    const vm_vec edge_z =
        vm_held_between(vm_vec_divide(vm_vec_multiply_add(edge_x, x, vm_vec_multiply_add(edge_y, y, z)),
                                      vm_vec_multiply_add(edge_x, edge_x, vm_side_lengths_sq(edge_y))),
                        near_z, far_z);
    const vm_mat gaps = vm_mat_transpose(vm_linear_of(vm_vec_negative_multiply_subtract(edge_x, edge_z, x),
                                                      vm_vec_negative_multiply_subtract(edge_y, edge_z, y),
                                                      vm_vec_subtract(z, edge_z)));

    vm_mask within = vm_mask_or(vm_lanes_less_equal(best_side, vm_lanes_zero()),
                                vm_end_is_within(slopes, vm_x(depths), point, radius));
    within = vm_mask_or(within, vm_end_is_within(slopes, vm_y(depths), point, radius));
    for (size_t i = 0; i < 4; i++)
        within = vm_mask_or(within, vm_is_within(gaps.r[i], radius));
    return within;
}

#endif
