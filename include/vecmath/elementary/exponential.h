/** @file
 *  Powers of 2, e and 10. The constants come from coefficients/exponential.sollya.
 *
 *  Each is 2^n, for the nearest whole n, times a polynomial in what is left. `count` is n + VM_ROUNDER. */
#ifndef VECMATH_ELEMENTARY_EXPONENTIAL_H
#define VECMATH_ELEMENTARY_EXPONENTIAL_H

#include <vecmath/elementary/polynomial.h>

/* Might 2^n times a number near 1 be other than a normal float? */
VM_INLINE vm_mask vm_is_far_exponent(vm_lanes count)
{
    return vm_lanes_outside(count, VM_ROUNDER - 125, VM_ROUNDER + 126, true);
}

/* a * 2^n, where both a and the result are normal. */
VM_INLINE vm_lanes vm_add_to_exponent(vm_lanes a, vm_lanes count)
{
    return vm_lanes_add_int(a, vm_lanes_shift_left(count, 23));
}

/* a * 2^n for any n. Where n is huge, `a` is not looked at, as its polynomial will have overflowed. */
VM_RARE vm_lanes vm_scale_by_any_count(vm_lanes a, vm_lanes count)
{
    const vm_lanes n = vm_without_rounder(count);
    const vm_mask is_huge = vm_lanes_less(vm_lanes_splat(200), vm_lanes_abs(n));
    const vm_lanes limit = vm_lanes_keep(vm_lanes_less(vm_lanes_zero(), n), vm_lanes_splat_bits(VM_INFINITY_BITS));
    return vm_lanes_select(is_huge, limit, vm_lanes_times_power_of_two(a, vm_lanes_keep(vm_mask_not(is_huge), n)));
}

/* a * 2^n, for an `a` near 1. */
VM_INLINE vm_lanes vm_scale_by_count(vm_lanes a, vm_lanes count)
{
    if (VM_UNLIKELY(vm_mask_any(vm_is_far_exponent(count))))
        return vm_scale_by_any_count(a, count);
    return vm_add_to_exponent(a, count);
}

/* 1 + linear + x^2 * tail */
VM_INLINE vm_lanes vm_exp_series(vm_lanes x, vm_lanes linear, vm_lanes tail)
{
    return vm_lanes_add(vm_lanes_mul_add(vm_lanes_mul(x, x), tail, linear), vm_lanes_one());
}

/* 2^x from -1/2 to 1/2. */
VM_INLINE vm_lanes vm_small_exp2(vm_lanes x)
{
    return vm_exp_series(
        x, vm_lanes_mul(x, vm_lanes_splat(0x1.62e43p-1F)),
        vm_paired_polynomial4(x, 0x1.3fad5ep-13F, 0x1.5f0ca8p-10F, 0x1.3b3096p-7F, 0x1.c6af74p-5F, 0x1.ebfbd8p-3F));
}

VM_INLINE vm_lanes vm_lanes_exp2(vm_lanes a)
{
    const vm_lanes count = vm_lanes_add(a, vm_lanes_splat(VM_ROUNDER));
    return vm_scale_by_count(vm_small_exp2(vm_lanes_sub(a, vm_without_rounder(count))), count);
}

/* A number as n * log(2) + rest. */
typedef struct vm_reduced_exponent {
    vm_lanes count, rest;
} vm_reduced_exponent;

/* log(2) is high + low, where `high` is short enough for exact products. */
VM_INLINE vm_reduced_exponent vm_reduce_exponent(vm_lanes a, float log2_of_base, float high, float low)
{
    const vm_lanes count = vm_lanes_horner(a, vm_lanes_splat(log2_of_base), VM_ROUNDER);
    const vm_lanes n = vm_without_rounder(count);
    const vm_reduced_exponent reduced = {count, vm_minus_multiple(vm_minus_multiple(a, n, high), n, low)};
    return reduced;
}

#define VM_LOG2_OF_E 0x1.715476p0F

VM_INLINE vm_reduced_exponent vm_reduce_exponent_of_e(vm_lanes a)
{
    return vm_reduce_exponent(a, VM_LOG2_OF_E, 0x1.62e4p-1F, 0x1.7f7d1cp-20F);
}

/* (e^x - 1 - x) / x^2 from -log(2) / 2 to log(2) / 2. */
VM_INLINE vm_lanes vm_exp_e_tail(vm_lanes x)
{
    return vm_paired_polynomial4(x, 0x1.694ca8p-10F, 0x1.123982p-7F, 0x1.555a26p-5F, 0x1.555492p-3F, 0x1.fffffap-2F);
}

VM_INLINE vm_lanes vm_lanes_exp_e(vm_lanes a)
{
    const vm_reduced_exponent x = vm_reduce_exponent_of_e(a);
    return vm_scale_by_count(vm_exp_series(x.rest, x.rest, vm_exp_e_tail(x.rest)), x.count);
}

#define VM_LOG10_OF_2_HIGH 0x1.344p-2F
#define VM_LOG10_OF_2_LOW 0x1.3509f8p-18F

VM_INLINE vm_lanes vm_lanes_exp10(vm_lanes a)
{
    const vm_reduced_exponent x = vm_reduce_exponent(a, 0x1.a934fp1F, VM_LOG10_OF_2_HIGH, VM_LOG10_OF_2_LOW);
    const vm_lanes tail =
        vm_paired_polynomial4(x.rest, 0x1.a497fep-3F, 0x1.156bb2p-1F, 0x1.2bdbdap0F, 0x1.046f9ap1F, 0x1.535248p1F);
    return vm_scale_by_count(vm_exp_series(x.rest, vm_lanes_mul(x.rest, vm_lanes_splat(0x1.26bb1cp1F)), tail), x.count);
}

/** 2 to the power of each component, within 1.5 ULP, and exact for whole numbers.
 *  DirectXMath: XMVectorExp2. */
VM_INLINE vm_vec vm_vec_exp2(vm_vec v) { return VM_MAP(vm_lanes_exp2, v); }

/** e to the power of each component, within 1.5 ULP.
 *  DirectXMath: XMVectorExpE. */
VM_INLINE vm_vec vm_vec_exp_e(vm_vec v) { return VM_MAP(vm_lanes_exp_e, v); }

/** 10 to the power of each component, within 1.5 ULP.
 *  DirectXMath: XMVectorExp10. */
VM_INLINE vm_vec vm_vec_exp10(vm_vec v) { return VM_MAP(vm_lanes_exp10, v); }

#endif
