/** @file
 *  Whole numbers and remainders. All are exact, and a result of zero has the argument's sign. */
#ifndef VECMATH_ELEMENTARY_ROUNDING_H
#define VECMATH_ELEMENTARY_ROUNDING_H

#include <vecmath/elementary/polynomial.h>

/* The remainder of two floats without signs, from and as their bits: long division, 40 bits at a time. */
VM_INLINE uint32_t vm_remainder_of_bits(uint32_t a, uint32_t b)
{
    if (a >= VM_INFINITY_BITS || b > VM_INFINITY_BITS || b == 0)
        return 0x7fc00000U;
    if (a < b)
        return a;
    /* Each is an integer times 2^(scale - 149). */
    const uint32_t a_scale = (a >> 23) - (a >> 23 != 0);
    const uint32_t b_scale = (b >> 23) - (b >> 23 != 0);
    const uint32_t divisor = b - (b_scale << 23);
    uint64_t rest = a - (a_scale << 23);
    uint32_t gap = a_scale - b_scale;
    for (; gap > 40; gap -= 40)
        rest = (rest << 40) % divisor;
    rest = (rest << gap) % divisor;
    if (rest == 0)
        return 0;
    const uint32_t spare = 150 - (vm_float_bits((float)(int32_t)rest) >> 23);
    const uint32_t shift = spare < b_scale ? spare : b_scale;
    return ((uint32_t)rest << shift) + ((b_scale - shift) << 23);
}

VM_RARE vm_lanes vm_any_remainder(vm_lanes size, vm_lanes divisor)
{
    uint32_t sizes[VM_LANE_COUNT];
    uint32_t divisors[VM_LANE_COUNT];
    vm_lanes_store((char *)sizes, size);
    vm_lanes_store((char *)divisors, divisor);
    for (size_t i = 0; i < VM_LANE_COUNT; i++)
        sizes[i] = vm_remainder_of_bits(sizes[i], divisors[i]);
    return vm_lanes_load((const char *)sizes);
}

/* a - n * b, where n has 12 bits, with no rounding of the product. */
VM_INLINE vm_lanes vm_minus_short_multiple(vm_lanes a, vm_lanes n, vm_lanes b)
{
    const vm_lanes high = vm_leading_half(b);
    return vm_lanes_neg_mul_add(n, vm_lanes_sub(b, high), vm_lanes_neg_mul_add(n, high, a));
}

/* A rounded quotient below 2^24 is right or one too many, and either way what it leaves is a float. */
VM_INLINE vm_lanes vm_lanes_mod(vm_lanes a, vm_lanes b)
{
    const vm_lanes size = vm_lanes_abs(a);
    const vm_lanes divisor = vm_lanes_abs(b);
    const vm_lanes quotient = vm_lanes_div(size, divisor);
    const vm_lanes n = vm_lanes_from_int(vm_lanes_truncate_to_int(quotient));
    vm_lanes rest;
    if (VM_FUSED) {
        rest = vm_lanes_neg_mul_add(n, divisor, size);
    } else {
        const vm_lanes n_high = vm_leading_half(n);
        rest =
            vm_minus_short_multiple(vm_minus_short_multiple(size, n_high, divisor), vm_lanes_sub(n, n_high), divisor);
    }
    rest = vm_lanes_add(rest, vm_lanes_keep(vm_lanes_less(rest, vm_lanes_zero()), divisor));
    const vm_mask is_ordinary = vm_mask_and(vm_lanes_less(quotient, vm_lanes_splat(0x1p24F)),
                                            vm_lanes_less(vm_lanes_max(size, divisor), vm_lanes_splat(0x1p127F)));
    if (VM_UNLIKELY(!vm_mask_all(is_ordinary)))
        rest = vm_lanes_select(is_ordinary, rest, vm_any_remainder(size, divisor));
    return vm_lanes_or(rest, vm_lanes_sign_bit(a));
}

/** The whole number nearest to each component. Halves go to the even one.
 *  DirectXMath: XMVectorRound. */
VM_INLINE vm_vec vm_vec_round(vm_vec v) { return VM_MAP(vm_lanes_round, v); }

/** Each component rounded toward zero.
 *  DirectXMath: XMVectorTruncate. */
VM_INLINE vm_vec vm_vec_truncate(vm_vec v) { return VM_MAP(vm_lanes_truncate, v); }

/** Each component rounded down.
 *  DirectXMath: XMVectorFloor. */
VM_INLINE vm_vec vm_vec_floor(vm_vec v) { return VM_MAP(vm_lanes_floor, v); }

/** Each component rounded up.
 *  DirectXMath: XMVectorCeiling. */
VM_INLINE vm_vec vm_vec_ceiling(vm_vec v) { return VM_MAP(vm_lanes_ceiling, v); }

/** The remainder of a / b in each component, with the sign of `a`, as fmodf gives it.
 *  DirectXMath: XMVectorMod. */
VM_INLINE vm_vec vm_vec_mod(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_mod, a, b); }

#endif
