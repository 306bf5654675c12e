/** @file
 *  Powers, roots and reciprocals. The constants come from coefficients/logarithm.sollya. */
#ifndef VECMATH_ELEMENTARY_POWER_H
#define VECMATH_ELEMENTARY_POWER_H

#include <vecmath/elementary/logarithm.h>

/* A number as high + low, where `high` has 12 bits. */
typedef struct vm_long_float {
    vm_lanes high, low;
} vm_long_float;

/* pow's significands run from here to twice this, and are measured from 1 or from 1.5, whichever is nearer. */
#define VM_POW_LOWEST 0.859375F

/* log2 to about 30 bits, since pow multiplies its error by up to 128. For a significand m and its centre c, log(m / c)
 * is 2 atanh(s) with s = (m - c) / (m + c). */
VM_INLINE vm_long_float vm_long_log2(vm_split_float x)
{
    const vm_mask is_upper = vm_size_exceeds(x.significand, 1.21875F);
    const vm_lanes centre = vm_lanes_or(vm_lanes_one(), vm_lanes_keep(is_upper, vm_lanes_splat(1.5F)));
    const vm_lanes above = vm_lanes_sub(x.significand, centre);
    const vm_lanes inverse = vm_lanes_reciprocal(vm_lanes_add(x.significand, centre));
    const vm_lanes rough = vm_lanes_mul(above, inverse);
    /* above - s_high * (2c + above). The first difference is exact, and the second nearly so. */
    const vm_lanes s_high = vm_leading_half(rough);
    vm_lanes missed = vm_lanes_neg_mul_add(s_high, vm_lanes_add(centre, centre), above);
    if (VM_FUSED) {
        missed = vm_lanes_neg_mul_add(s_high, above, missed);
    } else {
        const vm_lanes above_high = vm_leading_half(above);
        missed = vm_lanes_neg_mul_add(s_high, above_high, missed);
        missed = vm_lanes_neg_mul_add(s_high, vm_lanes_sub(above, above_high), missed);
    }
    const vm_lanes s_low = vm_lanes_mul(missed, inverse);
    const vm_lanes s = vm_lanes_add(s_high, s_low);
    const vm_lanes square = vm_lanes_mul(rough, rough);

    const vm_lanes slope = vm_lanes_splat(0x1.716p1F);
    const vm_lanes tail = vm_polynomial3(square, 0x1.acd7d8p-2F, 0x1.277186p-1F, 0x1.ec70ap-1F, -0x1.7135a8p-12F);
    const vm_lanes coarse = vm_lanes_add(x.exponent, vm_lanes_keep(is_upper, vm_lanes_splat(0x1.2b8p-1F)));
    const vm_lanes middle = vm_lanes_mul(s_high, slope);
    const vm_lanes least = vm_lanes_mul_add(s_low, slope, vm_lanes_keep(is_upper, vm_lanes_splat(0x1.a39fbep-20F)));
    const vm_lanes fine = vm_lanes_mul_add(s, tail, least);
    const vm_lanes high = vm_leading_half(vm_lanes_add(vm_lanes_add(coarse, middle), fine));
    const vm_long_float sum = {high, vm_lanes_add(vm_lanes_add(vm_lanes_sub(coarse, high), middle), fine)};
    return sum;
}

/* y * log2(x), as a whole number and the rest. */
VM_INLINE vm_reduced_exponent vm_log2_of_power(vm_long_float logarithm, vm_lanes y)
{
    /* y_high * logarithm.high loses nothing, being either short or fused. */
    const vm_lanes y_high = VM_FUSED ? y : vm_leading_half(y);
    vm_lanes low = vm_lanes_mul(y, logarithm.low);
    if (!VM_FUSED)
        low = vm_lanes_mul_add(vm_lanes_sub(y, y_high), logarithm.high, low);
    const vm_lanes count = vm_lanes_add(vm_lanes_mul_add(y_high, logarithm.high, low), vm_lanes_splat(VM_ROUNDER));
    const vm_lanes excess = vm_lanes_neg_mul_add(y_high, logarithm.high, vm_without_rounder(count));
    const vm_reduced_exponent reduced = {count, vm_lanes_sub(low, excess)};
    return reduced;
}

VM_INLINE vm_mask vm_has_fraction(vm_lanes a) { return vm_lanes_not_equal(vm_lanes_round(a), a); }

VM_RARE vm_lanes vm_any_pow(vm_lanes x, vm_lanes y)
{
    const vm_lanes zero = vm_lanes_zero();
    const vm_lanes infinity = vm_lanes_splat_bits(VM_INFINITY_BITS);
    const vm_lanes size = vm_lanes_abs(x);
    /* From 2^40 up, exponents are all even, and all overflow or underflow unless the size is 1. */
    const vm_lanes bounded = vm_lanes_min(vm_lanes_splat(0x1p40F), vm_lanes_max(vm_lanes_splat(-0x1p40F), y));
    const vm_reduced_exponent power = vm_log2_of_power(vm_long_log2(vm_split_positive(size, VM_POW_LOWEST)), bounded);
    vm_lanes result = vm_scale_by_any_count(vm_small_exp2(power.rest), power.count);

    const vm_mask is_zero = vm_lanes_equal(size, zero);
    const vm_mask is_limit = vm_mask_or(is_zero, vm_lanes_equal(size, infinity));
    const vm_mask grows = vm_mask_xor(is_zero, vm_lanes_less(zero, y));
    result = vm_lanes_select(is_limit, vm_lanes_keep(grows, infinity), result);

    const vm_mask is_fraction = vm_has_fraction(y);
    const vm_mask is_odd = vm_mask_and_not(vm_has_fraction(vm_lanes_mul(y, vm_lanes_splat(0.5F))), is_fraction);
    result = vm_lanes_or(result, vm_lanes_keep(is_odd, vm_lanes_sign_bit(x)));

    const vm_mask is_complex = vm_mask_and_not(vm_mask_and(vm_lanes_less(x, zero), is_fraction), is_limit);
    const vm_mask is_nan = vm_mask_or(is_complex, vm_mask_or(vm_lanes_is_nan(x), vm_lanes_is_nan(y)));
    const vm_mask is_one = vm_mask_or(vm_lanes_equal(x, vm_lanes_one()), vm_lanes_equal(y, zero));
    return vm_lanes_select(is_one, vm_lanes_one(), vm_lanes_or(result, vm_lanes_from_mask(is_nan)));
}

VM_INLINE vm_long_float vm_log2_of_base(vm_lanes x) { return vm_long_log2(vm_split_normal(x, VM_POW_LOWEST)); }

VM_INLINE vm_lanes vm_raise(vm_lanes x, vm_long_float logarithm, vm_lanes y)
{
    const vm_reduced_exponent power = vm_log2_of_power(logarithm, y);
    if (VM_UNLIKELY(vm_mask_any(vm_mask_or(vm_is_not_positive_normal(x), vm_is_far_exponent(power.count)))))
        return vm_any_pow(x, y);
    return vm_add_to_exponent(vm_small_exp2(power.rest), power.count);
}

VM_INLINE vm_lanes vm_lanes_pow(vm_lanes x, vm_lanes y) { return vm_raise(x, vm_log2_of_base(x), y); }

/** Each component of `a` to the power of that of `b`, within 3.5 ULP. A negative base needs a whole exponent.
 *  DirectXMath: XMVectorPow. */
VM_INLINE vm_vec vm_vec_pow(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_pow, a, b); }

/** The square root of each component, correctly rounded.
 *  DirectXMath: XMVectorSqrt. */
VM_INLINE vm_vec vm_vec_sqrt(vm_vec v) { return VM_MAP(vm_lanes_sqrt, v); }

/** 1 over each component, correctly rounded.
 *  DirectXMath: XMVectorReciprocal. */
VM_INLINE vm_vec vm_vec_reciprocal(vm_vec v) { return VM_MAP(vm_lanes_reciprocal, v); }

/** 1 over the square root of each component, within 1.5 ULP.
 *  DirectXMath: XMVectorReciprocalSqrt. */
VM_INLINE vm_vec vm_vec_reciprocal_sqrt(vm_vec v) { return VM_MAP(vm_lanes_reciprocal_sqrt, v); }

/** The same as vm_vec_sqrt: an estimate that is right at 0 and infinity is no faster.
 *  DirectXMath: XMVectorSqrtEst. */
VM_INLINE vm_vec vm_vec_sqrt_est(vm_vec v) { return vm_vec_sqrt(v); }

/** 1 over each component, with a relative error of at most 3.7e-4 for sizes from 2^-126 to 2^125.
 *  DirectXMath: XMVectorReciprocalEst. */
VM_INLINE vm_vec vm_vec_reciprocal_est(vm_vec v) { return VM_MAP(vm_lanes_reciprocal_estimate, v); }

/** 1 over the square root of each component, with a relative error of at most 3.7e-4 from 2^-126 up.
 *  DirectXMath: XMVectorReciprocalSqrtEst. */
VM_INLINE vm_vec vm_vec_reciprocal_sqrt_est(vm_vec v) { return VM_MAP(vm_lanes_reciprocal_sqrt_estimate, v); }

#endif
