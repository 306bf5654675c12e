/** @file
 *  Interpolating rotations along the sphere. The polynomials come from coefficients/slerp.sollya. */
#ifndef VECMATH_QUATERNION_SLERP_H
#define VECMATH_QUATERNION_SLERP_H

#include <vecmath/quaternion/algebra.h>

/* acos(cosine)^2, for a cosine from 0 to 1. */
VM_INLINE vm_lanes vm_angle_sq_of(vm_lanes cosine)
{
    const vm_lanes x = vm_lanes_sub(vm_lanes_one(), cosine);
    vm_lanes sum = vm_lanes_splat(0x1.85fc3ep-7F);
    sum = vm_lanes_horner(sum, x, -0x1.41afe6p-6F);
    sum = vm_lanes_horner(sum, x, 0x1.12c196p-5F);
    sum = vm_lanes_horner(sum, x, 0x1.0f1074p-6F);
    sum = vm_lanes_horner(sum, x, 0x1.793d42p-4F);
    sum = vm_lanes_horner(sum, x, 0x1.54ec88p-2F);
    sum = vm_lanes_horner(sum, x, 0x1.00008cp1F);
    return vm_lanes_mul(sum, x);
}

/* sin(a) / a from a^2, for |a| up to pi / 2. */
VM_INLINE vm_lanes vm_small_sinc(vm_lanes angle_sq)
{
    vm_lanes sum = vm_lanes_splat(0x1.5dc8d2p-19F);
    sum = vm_lanes_horner(sum, angle_sq, -0x1.9f7132p-13F);
    sum = vm_lanes_horner(sum, angle_sq, 0x1.110edcp-7F);
    sum = vm_lanes_horner(sum, angle_sq, -0x1.55554cp-3F);
    return vm_lanes_horner(sum, angle_sq, 1);
}

VM_INLINE vm_mask vm_exceeds_small_sinc(vm_lanes angle_sq) { return vm_lanes_less(vm_lanes_splat(2.5F), angle_sq); }

/* The same for any angle. */
VM_RARE vm_lanes vm_any_sinc(vm_lanes angle_sq)
{
    const vm_lanes angle = vm_lanes_sqrt(vm_lanes_abs(angle_sq));
    return vm_lanes_select(vm_exceeds_small_sinc(angle_sq), vm_lanes_div(vm_lanes_sin(angle), angle),
                           vm_small_sinc(angle_sq));
}

/* The shorter way from one unit quaternion to another. */
typedef struct vm_arc {
    vm_lanes angle_sq;
    vm_lanes flip; /* a sign bit where it ends at the other's negation */
} vm_arc;

VM_INLINE vm_arc vm_arc_of(vm_lanes cosine)
{
    const vm_mask is_far_side = vm_lanes_less(cosine, vm_lanes_zero());
    const vm_arc arc = {vm_angle_sq_of(vm_lanes_abs(cosine)),
                        vm_lanes_keep(is_far_side, vm_lanes_splat_bits(VM_SIGN_BIT))};
    return arc;
}

typedef struct vm_arc_weights {
    vm_lanes start, end;
} vm_arc_weights;

VM_INLINE vm_arc_weights vm_weights_along(vm_arc arc, vm_real t)
{
    /* sin(f * angle) / sin(angle) is f * sinc(f * angle) / sinc(angle), which needs no care near 0 and no square root.
     */
    const vm_lanes rest = vm_lanes_sub(vm_lanes_one(), vm_lanes_of(t));
    const vm_vec fractions = vm_join(rest, vm_lanes_of(t), vm_lanes_one(), vm_lanes_one());
    const vm_vec squares = vm_times(vm_vec_multiply(fractions, fractions), arc.angle_sq);
    vm_vec sincs = VM_MAP(vm_small_sinc, squares);
    if (VM_UNLIKELY(vm_mask_any(vm_exceeds_small_sinc(vm_lanes_max(vm_x(squares), vm_y(squares))))))
        sincs = VM_MAP(vm_any_sinc, squares);
    const vm_vec weights = vm_vec_divide(vm_vec_multiply(fractions, sincs), vm_spread(vm_z(sincs)));
    const vm_arc_weights ends = {vm_x(weights), vm_lanes_xor(vm_y(weights), arc.flip)};
    return ends;
}

VM_INLINE vm_vec vm_blend_of(vm_vec a, vm_vec of_a, vm_vec b, vm_vec of_b)
{
    return vm_vec_multiply_add(b, of_b, vm_vec_multiply(a, of_a));
}

/** The rotation a fraction `t` of the way from `a` to `b`, by the shorter arc and at constant speed. Both are unit
 *  quaternions. For `t` from 0 to 1 each component is within 5e-7, and the ends are exact; beyond, the turn continues.
 *  DirectXMath: XMQuaternionSlerp. */
VM_INLINE vm_vec vm_quat_slerp(vm_vec a, vm_vec b, vm_real t)
{
    const vm_arc_weights weights = vm_weights_along(vm_arc_of(vm_dot_of(a, b, 4)), t);
    return vm_blend_of(a, vm_spread(weights.start), b, vm_spread(weights.end));
}

/** vm_quat_slerp() at t.x.
 *  DirectXMath: XMQuaternionSlerpV. */
VM_INLINE vm_vec vm_quat_slerp_v(vm_vec a, vm_vec b, vm_vec t) { return vm_quat_slerp(a, b, vm_vec_get_x(t)); }

/* The weights of a and b in a straight blend that takes the shorter way, as x and y. */
VM_INLINE vm_vec vm_blend_weights(vm_vec a, vm_vec b, vm_real t)
{
    const vm_vec of_b = vm_negate_if(vm_lanes_less(vm_dot_of(a, b, 4), vm_lanes_zero()), vm_vec_replicate(t));
    return VM_BLEND(of_b, vm_spread(vm_lanes_sub(vm_lanes_one(), vm_lanes_of(t))), 1, 0, 0, 0);
}

VM_INLINE vm_vec vm_weighted_sum(vm_vec a, vm_vec b, vm_vec weights)
{
    return vm_blend_of(a, vm_spread(vm_x(weights)), b, vm_spread(vm_y(weights)));
}

/** The normalised straight blend of two unit quaternions, within 3e-7: vm_quat_slerp()'s arc, at uneven speed. */
VM_INLINE vm_vec vm_quat_nlerp(vm_vec a, vm_vec b, vm_real t)
{
    return vm_quat_normalize(vm_weighted_sum(a, b, vm_blend_weights(a, b, t)));
}

/** The angle of the least turn from one unit quaternion to another, from 0 to pi, in every component. Within 1e-6,
 *  and exactly 0 between `a` and itself or its negation. */
VM_LARGE vm_vec vm_quat_angle_between(vm_vec a, vm_vec b)
{
    b = vm_on_side_of(b, a);
    const vm_vec sum = vm_vec_add(a, b);
    const vm_lanes quarter =
        vm_lanes_atan2(vm_length_of(vm_vec_subtract(a, b), 4), vm_lanes_sqrt(vm_dot_of(sum, sum, 4)));
    return vm_spread(vm_lanes_min(vm_lanes_splat(VM_PI), vm_lanes_mul(quarter, vm_lanes_splat(4))));
}

/** `from` turned towards `to` by at most `max_angle`, within 1e-6; exactly `to` once that is in reach. Both are unit
 *  quaternions. A negative `max_angle` counts as 0. */
VM_LARGE vm_vec vm_quat_rotate_towards(vm_vec from, vm_vec to, vm_real max_angle)
{
    const vm_lanes step = vm_lanes_max(vm_lanes_zero(), vm_lanes_of(max_angle));
    const vm_lanes angle = vm_common(vm_quat_angle_between(from, to));
    const vm_mask arrives = vm_lanes_less_equal(angle, step);
    const vm_lanes fraction = vm_lanes_select(arrives, vm_lanes_one(), vm_lanes_div(step, angle));
    return vm_choose(arrives, to, vm_quat_slerp(from, to, vm_real_of(fraction)));
}

#endif
