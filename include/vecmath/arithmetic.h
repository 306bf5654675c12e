/** @file
 *  Arithmetic on each component. */
#ifndef VECMATH_ARITHMETIC_H
#define VECMATH_ARITHMETIC_H

#include <vecmath/types.h>

/** a + b.
 *  DirectXMath: XMVectorAdd. */
VM_INLINE vm_vec vm_vec_add(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_add, a, b); }

/** a - b.
 *  DirectXMath: XMVectorSubtract. */
VM_INLINE vm_vec vm_vec_subtract(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_sub, a, b); }

/** a * b.
 *  DirectXMath: XMVectorMultiply. */
VM_INLINE vm_vec vm_vec_multiply(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_mul, a, b); }

/** a / b, correctly rounded.
 *  DirectXMath: XMVectorDivide. */
VM_INLINE vm_vec vm_vec_divide(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_div, a, b); }

/** a * b + c. Fused where the CPU can, except in reproducible mode.
 *  DirectXMath: XMVectorMultiplyAdd. */
VM_INLINE vm_vec vm_vec_multiply_add(vm_vec a, vm_vec b, vm_vec c) { return VM_MAP3(vm_lanes_mul_add, a, b, c); }

/** c - a * b. Fused where the CPU can, except in reproducible mode.
 *  DirectXMath: XMVectorNegativeMultiplySubtract. */
VM_INLINE vm_vec vm_vec_negative_multiply_subtract(vm_vec a, vm_vec b, vm_vec c)
{
    return VM_MAP3(vm_lanes_neg_mul_add, a, b, c);
}

/** -v. Only the sign bit changes, so 0 becomes -0.
 *  DirectXMath: XMVectorNegate. */
VM_INLINE vm_vec vm_vec_negate(vm_vec v) { return VM_MAP(vm_lanes_negate, v); }

/** |v|. Only the sign bit changes.
 *  DirectXMath: XMVectorAbs. */
VM_INLINE vm_vec vm_vec_abs(vm_vec v) { return VM_MAP(vm_lanes_abs, v); }

/** a < b ? a : b, so `b` if either is NaN or both are zeros.
 *  DirectXMath: XMVectorMin. */
VM_INLINE vm_vec vm_vec_min(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_min, a, b); }

/** a > b ? a : b, so `b` if either is NaN or both are zeros.
 *  DirectXMath: XMVectorMax. */
VM_INLINE vm_vec vm_vec_max(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_max, a, b); }

/* v times a scalar. */
VM_INLINE vm_vec vm_times(vm_vec v, vm_lanes s) { return vm_vec_multiply(v, vm_spread(s)); }

/* v * s + sum, for a scalar s. */
VM_INLINE vm_vec vm_times_add(vm_vec v, vm_lanes s, vm_vec sum) { return vm_vec_multiply_add(v, vm_spread(s), sum); }

/* v with its w replaced by a scalar. */
VM_INLINE vm_vec vm_with_w(vm_vec v, vm_lanes w) { return VM_BLEND(v, vm_spread(w), 0, 0, 0, 1); }

/** v * s.
 *  DirectXMath: XMVectorScale. */
VM_INLINE vm_vec vm_vec_scale(vm_vec v, vm_real s) { return vm_times(v, vm_lanes_of(s)); }

/** v kept between `low` and `high`. NaN gives `low`, and `high` wins if it is the smaller.
 *  DirectXMath: XMVectorClamp. */
VM_INLINE vm_vec vm_vec_clamp(vm_vec v, vm_vec low, vm_vec high) { return vm_vec_min(vm_vec_max(v, low), high); }

/** v kept between 0 and 1. NaN and -0 give 0.
 *  DirectXMath: XMVectorSaturate. */
VM_INLINE vm_vec vm_vec_saturate(vm_vec v) { return vm_vec_clamp(v, vm_splat(0), vm_splat(1)); }

VM_INLINE vm_lanes vm_with_sign_of(vm_lanes size, vm_lanes sign)
{
    return vm_lanes_or(vm_lanes_abs(size), vm_lanes_sign_bit(sign));
}

VM_INLINE vm_lanes vm_signum(vm_lanes a)
{
    return vm_lanes_select(vm_lanes_less(vm_lanes_zero(), vm_lanes_abs(a)), vm_with_sign_of(vm_lanes_one(), a), a);
}

/** The size of `magnitude` with the sign bit of `sign`. */
VM_INLINE vm_vec vm_vec_copysign(vm_vec magnitude, vm_vec sign) { return VM_MAP2(vm_with_sign_of, magnitude, sign); }

/** 1 where v is positive and -1 where it is negative. Zeros and NaN stay as they are. */
VM_INLINE vm_vec vm_vec_sign(vm_vec v) { return VM_MAP(vm_signum, v); }

/** v - floor(v), and always below 1, even for a tiny negative v. Infinity and NaN give NaN. */
VM_INLINE vm_vec vm_vec_fract(vm_vec v)
{
    return vm_vec_min(vm_splat(0x1.fffffep-1F), vm_vec_subtract(v, VM_MAP(vm_lanes_floor, v)));
}

#endif
