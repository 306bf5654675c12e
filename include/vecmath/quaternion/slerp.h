/** @file
 *  Interpolating rotations along the sphere. The polynomials come from coefficients/slerp.sollya. */
#ifndef VECMATH_QUATERNION_SLERP_H
#define VECMATH_QUATERNION_SLERP_H

#include <vecmath/elementary.h>
#include <vecmath/product.h>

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

/** The rotation a fraction `t` of the way from `a` to `b`, by the shorter arc and at constant speed. Both are unit
 *  quaternions. For `t` from 0 to 1 each component is within 5e-7, and the ends are exact; beyond, the turn continues.
 *  DirectXMath: XMQuaternionSlerp. */
VM_INLINE vm_vec vm_quat_slerp(vm_vec a, vm_vec b, vm_real t)
{
    const vm_lanes cosine = vm_dot_of(a, b, 4);
    const vm_lanes angle_sq = vm_angle_sq_of(vm_lanes_abs(cosine));
    /* sin(f * angle) / sin(angle) is f * sinc(f * angle) / sinc(angle), which needs no care near 0 and no square root.
     */
    const vm_lanes rest = vm_lanes_sub(vm_lanes_one(), vm_lanes_of(t));
    const vm_vec fractions = vm_join(rest, vm_lanes_of(t), vm_lanes_one(), vm_lanes_one());
    const vm_vec squares = vm_times(vm_vec_multiply(fractions, fractions), angle_sq);
    vm_vec sincs = VM_MAP(vm_small_sinc, squares);
    if (VM_UNLIKELY(vm_mask_any(vm_exceeds_small_sinc(vm_lanes_max(vm_x(squares), vm_y(squares))))))
        sincs = VM_MAP(vm_any_sinc, squares);
    const vm_vec weights = vm_vec_divide(vm_vec_multiply(fractions, sincs), vm_spread(vm_z(sincs)));
    const vm_mask is_far_side = vm_lanes_less(cosine, vm_lanes_zero());
    const vm_lanes flip = vm_lanes_keep(is_far_side, vm_lanes_splat_bits(VM_SIGN_BIT));
    return vm_times_add(b, vm_lanes_xor(vm_y(weights), flip), vm_times(a, vm_x(weights)));
}

#endif
