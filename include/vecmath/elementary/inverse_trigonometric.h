/** @file
 *  Arcsine, arccosine and arctangent, in radians. The polynomials come from coefficients/inverse_trigonometric.sollya.
 */
#ifndef VECMATH_ELEMENTARY_INVERSE_TRIGONOMETRIC_H
#define VECMATH_ELEMENTARY_INVERSE_TRIGONOMETRIC_H

#include <vecmath/elementary/polynomial.h>

/* asin(size) up to 1/2, and from there acos(size) / 2, which is asin(sqrt((1 - size) / 2)): the smaller of the two. */
VM_INLINE vm_lanes vm_folded_asin(vm_lanes size)
{
    const vm_lanes folded_sq = vm_polynomial1(size, -0.5F, 0.5F);
    const vm_lanes square = vm_lanes_min(vm_lanes_mul(size, size), folded_sq);
    const vm_lanes tail =
        vm_paired_polynomial4(square, 0x1.5959aap-5F, 0x1.8c415ap-6F, 0x1.747b72p-5F, 0x1.330206p-4F, 0x1.5555c8p-3F);
    return vm_odd_series(vm_lanes_min(size, vm_lanes_sqrt(folded_sq)), square, tail);
}

VM_INLINE vm_lanes vm_lanes_asin(vm_lanes a)
{
    const vm_lanes size = vm_lanes_abs(a);
    const vm_lanes angle = vm_folded_asin(size);
    const vm_lanes unfolded = vm_lanes_sub(vm_lanes_splat(VM_PIDIV2), vm_lanes_add(angle, angle));
    return vm_lanes_or(vm_lanes_select(vm_size_exceeds(size, 0.5F), unfolded, angle), vm_lanes_sign_bit(a));
}

/* The angle, or pi less the angle where `x` has a sign bit. */
VM_INLINE vm_lanes vm_mirror_angle(vm_lanes angle, vm_lanes x)
{
    return vm_lanes_add(vm_lanes_xor(angle, vm_lanes_sign_bit(x)),
                        vm_lanes_keep(vm_has_sign_bit(x), vm_lanes_splat(VM_PI)));
}

VM_INLINE vm_lanes vm_lanes_acos(vm_lanes a)
{
    const vm_lanes size = vm_lanes_abs(a);
    const vm_lanes angle = vm_folded_asin(size);
    const vm_lanes middle = vm_lanes_sub(vm_lanes_splat(VM_PIDIV2), vm_lanes_xor(angle, vm_lanes_sign_bit(a)));
    return vm_lanes_select(vm_size_exceeds(size, 0.5F), vm_mirror_angle(vm_lanes_add(angle, angle), a), middle);
}

/* acos from 0 to 1. */
VM_INLINE vm_lanes vm_acute_acos_est(vm_lanes size)
{
    return vm_lanes_mul(vm_lanes_sqrt(vm_lanes_sub(vm_lanes_one(), size)),
                        vm_polynomial3(size, -0x1.6296b4p-6F, 0x1.3f6adcp-4F, -0x1.b4d79ap-3F, VM_PIDIV2));
}

VM_INLINE vm_lanes vm_lanes_asin_est(vm_lanes a)
{
    return vm_lanes_or(vm_lanes_sub(vm_lanes_splat(VM_PIDIV2), vm_acute_acos_est(vm_lanes_abs(a))),
                       vm_lanes_sign_bit(a));
}

VM_INLINE vm_lanes vm_lanes_acos_est(vm_lanes a) { return vm_mirror_angle(vm_acute_acos_est(vm_lanes_abs(a)), a); }

/* atan from 0 to 1. */
VM_INLINE vm_lanes vm_gentle_atan(vm_lanes slope, bool estimate)
{
    const vm_lanes square = vm_lanes_mul(slope, slope);
    if (estimate)
        return vm_lanes_mul(slope, vm_polynomial4(square, 0x1.55856ap-6F, -0x1.5ccc16p-4F, 0x1.70f702p-3F,
                                                  -0x1.523b5cp-2F, 0x1.ffee7ap-1F));
    /* Two short chains finish sooner than one long one. */
    const vm_lanes fourth = vm_lanes_mul(square, square);
    const vm_lanes high =
        vm_paired_polynomial3(square, 0x1.7ec1c4p-9F, -0x1.0c23fep-6F, 0x1.61f756p-5F, -0x1.3553f4p-4F);
    const vm_lanes low = vm_paired_polynomial3(square, 0x1.b4dfdcp-4F, -0x1.230abp-3F, 0x1.9978eep-3F, -0x1.5554dcp-2F);
    return vm_odd_series(slope, square, vm_lanes_mul_add(high, vm_lanes_mul(fourth, fourth), low));
}

/* The angle, or pi / 2 less the angle where it `is_steep`. */
VM_INLINE vm_lanes vm_steepen_angle(vm_lanes angle, vm_mask is_steep)
{
    return vm_lanes_abs(vm_lanes_sub(vm_lanes_keep(is_steep, vm_lanes_splat(VM_PIDIV2)), angle));
}

VM_INLINE vm_lanes vm_atan_of(vm_lanes a, bool estimate)
{
    const vm_lanes size = vm_lanes_abs(a);
    const vm_lanes slope = vm_lanes_min(vm_lanes_reciprocal(size), size);
    return vm_lanes_or(vm_steepen_angle(vm_gentle_atan(slope, estimate), vm_size_exceeds(size, 1)),
                       vm_lanes_sign_bit(a));
}

/* Annex F takes 0 / 0 as a slope of 0, and infinity / infinity as 1. */
VM_RARE vm_lanes vm_settle_slope(vm_lanes slope, vm_lanes rise, vm_lanes run)
{
    const vm_lanes settled = vm_lanes_keep(vm_lanes_less(vm_lanes_zero(), run), vm_lanes_one());
    return vm_lanes_select(vm_lanes_equal(rise, run), settled, slope);
}

VM_INLINE vm_lanes vm_atan2_of(vm_lanes y, vm_lanes x, bool estimate)
{
    const vm_lanes rise = vm_lanes_abs(y);
    const vm_lanes run = vm_lanes_abs(x);
    /* In this order, a NaN in either reaches the quotient. */
    vm_lanes slope = vm_lanes_div(vm_lanes_min(run, rise), vm_lanes_max(rise, run));
    if (VM_UNLIKELY(vm_mask_any(vm_lanes_is_nan(slope))))
        slope = vm_settle_slope(slope, rise, run);
    const vm_lanes acute = vm_steepen_angle(vm_gentle_atan(slope, estimate), vm_lanes_less(run, rise));
    return vm_lanes_or(vm_mirror_angle(acute, x), vm_lanes_sign_bit(y));
}

VM_INLINE vm_lanes vm_lanes_atan(vm_lanes a) { return vm_atan_of(a, false); }
VM_INLINE vm_lanes vm_lanes_atan_est(vm_lanes a) { return vm_atan_of(a, true); }
VM_INLINE vm_lanes vm_lanes_atan2(vm_lanes y, vm_lanes x) { return vm_atan2_of(y, x, false); }
VM_INLINE vm_lanes vm_lanes_atan2_est(vm_lanes y, vm_lanes x) { return vm_atan2_of(y, x, true); }

/** The arcsine of each component, within 2.5 ULP. NaN outside -1 to 1.
 *  DirectXMath: XMVectorASin. */
VM_INLINE vm_vec vm_vec_asin(vm_vec v) { return VM_MAP(vm_lanes_asin, v); }

/** The arccosine of each component, within 1.5 ULP. NaN outside -1 to 1.
 *  DirectXMath: XMVectorACos. */
VM_INLINE vm_vec vm_vec_acos(vm_vec v) { return VM_MAP(vm_lanes_acos, v); }

/** The arctangent of each component, within 2.5 ULP.
 *  DirectXMath: XMVectorATan. */
VM_INLINE vm_vec vm_vec_atan(vm_vec v) { return VM_MAP(vm_lanes_atan, v); }

/** The angle of each point (x, y), from -VM_PI to VM_PI, within 3 ULP.
 *  DirectXMath: XMVectorATan2. */
VM_INLINE vm_vec vm_vec_atan2(vm_vec y, vm_vec x) { return VM_MAP2(vm_lanes_atan2, y, x); }

/** The arcsine of each component, within 5e-5. NaN outside -1 to 1.
 *  DirectXMath: XMVectorASinEst. */
VM_INLINE vm_vec vm_vec_asin_est(vm_vec v) { return VM_MAP(vm_lanes_asin_est, v); }

/** The arccosine of each component, within 5e-5. NaN outside -1 to 1.
 *  DirectXMath: XMVectorACosEst. */
VM_INLINE vm_vec vm_vec_acos_est(vm_vec v) { return VM_MAP(vm_lanes_acos_est, v); }

/** The arctangent of each component, within 1.2e-5.
 *  DirectXMath: XMVectorATanEst. */
VM_INLINE vm_vec vm_vec_atan_est(vm_vec v) { return VM_MAP(vm_lanes_atan_est, v); }

/** The angle of each point (x, y), within 1.2e-5.
 *  DirectXMath: XMVectorATan2Est. */
VM_INLINE vm_vec vm_vec_atan2_est(vm_vec y, vm_vec x) { return VM_MAP2(vm_lanes_atan2_est, y, x); }

/** vm_vec_asin for one number.
 *  DirectXMath: XMScalarASin. */
VM_INLINE vm_real vm_scalar_asin(vm_real x) { return vm_real_of(vm_lanes_asin(vm_lanes_of(x))); }

/** vm_vec_acos for one number.
 *  DirectXMath: XMScalarACos. */
VM_INLINE vm_real vm_scalar_acos(vm_real x) { return vm_real_of(vm_lanes_acos(vm_lanes_of(x))); }

/** vm_vec_asin_est for one number.
 *  DirectXMath: XMScalarASinEst. */
VM_INLINE vm_real vm_scalar_asin_est(vm_real x) { return vm_real_of(vm_lanes_asin_est(vm_lanes_of(x))); }

/** vm_vec_acos_est for one number.
 *  DirectXMath: XMScalarACosEst. */
VM_INLINE vm_real vm_scalar_acos_est(vm_real x) { return vm_real_of(vm_lanes_acos_est(vm_lanes_of(x))); }

#endif
