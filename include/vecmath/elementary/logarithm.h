/** @file
 *  Logarithms. The polynomial comes from coefficients/logarithm.sollya. */
#ifndef VECMATH_ELEMENTARY_LOGARITHM_H
#define VECMATH_ELEMENTARY_LOGARITHM_H

#include <vecmath/elementary/exponential.h>

/* A number as significand * 2^exponent. */
typedef struct vm_split_float {
    vm_lanes significand, exponent;
} vm_split_float;

/* For a positive normal number. The significand runs from `lowest` to twice that. */
VM_INLINE vm_split_float vm_split_normal(vm_lanes a, float lowest)
{
    const vm_lanes exponent = vm_lanes_shift_right_signed(vm_lanes_sub_int(a, vm_lanes_splat(lowest)), 23);
    const vm_split_float split = {vm_lanes_sub_int(a, vm_lanes_shift_left(exponent, 23)), vm_lanes_from_int(exponent)};
    return split;
}

VM_INLINE vm_mask vm_is_not_positive_normal(vm_lanes a)
{
    return vm_lanes_outside(a, 0x1p-126F, vm_bits_float(VM_INFINITY_BITS), true);
}

/* For any positive finite number. */
VM_INLINE vm_split_float vm_split_positive(vm_lanes a, float lowest)
{
    const vm_mask is_subnormal = vm_lanes_less(a, vm_lanes_splat(0x1p-126F));
    const vm_lanes scale = vm_lanes_select(is_subnormal, vm_lanes_splat(0x1p24F), vm_lanes_one());
    vm_split_float split = vm_split_normal(vm_lanes_mul(a, scale), lowest);
    split.exponent = vm_lanes_sub(split.exponent, vm_lanes_keep(is_subnormal, vm_lanes_splat(24)));
    return split;
}

#define VM_SQRT_HALF 0x1.6a09e6p-1F

VM_RARE vm_lanes vm_any_log_significand(vm_lanes a) { return vm_split_positive(a, VM_SQRT_HALF).significand; }

/* Where the logarithm is infinite or NaN, so is this. */
VM_RARE vm_lanes vm_any_log_exponent(vm_lanes a)
{
    const vm_lanes infinity = vm_lanes_splat_bits(VM_INFINITY_BITS);
    vm_lanes exponent = vm_lanes_select(vm_lanes_less(a, infinity), vm_split_positive(a, VM_SQRT_HALF).exponent, a);
    exponent = vm_lanes_select(vm_lanes_equal(a, vm_lanes_zero()), vm_lanes_negate(infinity), exponent);
    return vm_lanes_or(exponent, vm_lanes_from_mask(vm_lanes_less(a, vm_lanes_zero())));
}

/* A logarithm as exponent * log(2) + rest. */
typedef struct vm_split_log {
    vm_lanes exponent, rest;
} vm_split_log;

/* log(1 + f) is 2 atanh(s) for s = f / (2 + f). As 2s is f - s * f, the exact f leads, and s only corrects it. */
VM_INLINE vm_split_log vm_log_of(vm_lanes a)
{
    vm_split_float x = vm_split_normal(a, VM_SQRT_HALF);
    if (VM_UNLIKELY(vm_mask_any(vm_is_not_positive_normal(a)))) {
        x.significand = vm_any_log_significand(a);
        x.exponent = vm_any_log_exponent(a);
    }
    const vm_lanes f = vm_lanes_sub(x.significand, vm_lanes_one());
    const vm_lanes s = vm_lanes_div(f, vm_lanes_add(x.significand, vm_lanes_one()));
    const vm_lanes square = vm_lanes_mul(s, s);
    const vm_lanes tail = vm_polynomial2(square, 0x1.31e096p-2F, 0x1.995ed6p-2F, 0x1.55557ap-1F);
    const vm_split_log split = {x.exponent, vm_lanes_neg_mul_add(s, vm_lanes_neg_mul_add(square, tail, f), f)};
    return split;
}

VM_INLINE vm_lanes vm_lanes_log2(vm_lanes a)
{
    const vm_split_log x = vm_log_of(a);
    return vm_lanes_mul_add(x.rest, vm_lanes_splat(VM_LOG2_OF_E), x.exponent);
}

VM_INLINE vm_lanes vm_lanes_log_e(vm_lanes a)
{
    const vm_split_log x = vm_log_of(a);
    return vm_lanes_mul_add(x.exponent, vm_lanes_splat(0x1.62e43p-1F), x.rest);
}

VM_INLINE vm_lanes vm_lanes_log10(vm_lanes a)
{
    const vm_split_log x = vm_log_of(a);
    const vm_lanes low = vm_lanes_mul(x.exponent, vm_lanes_splat(VM_LOG10_OF_2_LOW));
    const vm_lanes fraction = vm_lanes_mul_add(x.rest, vm_lanes_splat(0x1.bcb7b2p-2F), low);
    return vm_lanes_mul_add(x.exponent, vm_lanes_splat(VM_LOG10_OF_2_HIGH), fraction);
}

/** The base-2 logarithm of each component, within 2 ULP, and exact for powers of 2.
 *  DirectXMath: XMVectorLog2. */
VM_INLINE vm_vec vm_vec_log2(vm_vec v) { return VM_MAP(vm_lanes_log2, v); }

/** The natural logarithm of each component, within 1.5 ULP.
 *  DirectXMath: XMVectorLogE. */
VM_INLINE vm_vec vm_vec_log_e(vm_vec v) { return VM_MAP(vm_lanes_log_e, v); }

/** The base-10 logarithm of each component, within 2.5 ULP.
 *  DirectXMath: XMVectorLog10. */
VM_INLINE vm_vec vm_vec_log10(vm_vec v) { return VM_MAP(vm_lanes_log10, v); }

#endif
