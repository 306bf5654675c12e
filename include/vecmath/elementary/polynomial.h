/* The arithmetic that the elementary functions share. */
#ifndef VECMATH_ELEMENTARY_POLYNOMIAL_H
#define VECMATH_ELEMENTARY_POLYNOMIAL_H

#include <vecmath/types.h>

/* Polynomials by Horner's rule. The name gives the degree, and the highest power's coefficient comes first. */
VM_INLINE vm_lanes vm_polynomial1(vm_lanes x, float c1, float c0) { return vm_lanes_horner(vm_lanes_splat(c1), x, c0); }

VM_INLINE vm_lanes vm_polynomial2(vm_lanes x, float c2, float c1, float c0)
{
    return vm_lanes_horner(vm_polynomial1(x, c2, c1), x, c0);
}

VM_INLINE vm_lanes vm_polynomial3(vm_lanes x, float c3, float c2, float c1, float c0)
{
    return vm_lanes_horner(vm_polynomial2(x, c3, c2, c1), x, c0);
}

VM_INLINE vm_lanes vm_polynomial4(vm_lanes x, float c4, float c3, float c2, float c1, float c0)
{
    return vm_lanes_horner(vm_polynomial3(x, c4, c3, c2, c1), x, c0);
}

/* The same with the terms in pairs, which do not wait for each other. That finishes sooner, for one more rounding. */
VM_INLINE vm_lanes vm_paired_polynomial3(vm_lanes x, float c3, float c2, float c1, float c0)
{
    return vm_lanes_mul_add(vm_polynomial1(x, c3, c2), vm_lanes_mul(x, x), vm_polynomial1(x, c1, c0));
}

VM_INLINE vm_lanes vm_paired_polynomial4(vm_lanes x, float c4, float c3, float c2, float c1, float c0)
{
    const vm_lanes square = vm_lanes_mul(x, x);
    const vm_lanes high = vm_lanes_mul_add(square, vm_lanes_splat(c4), vm_polynomial1(x, c3, c2));
    return vm_lanes_mul_add(high, square, vm_polynomial1(x, c1, c0));
}

/* x + x^3 * tail. Adding x last keeps the other roundings small. */
VM_INLINE vm_lanes vm_odd_series(vm_lanes x, vm_lanes square, vm_lanes tail)
{
    return vm_lanes_mul_add(vm_lanes_mul(x, square), tail, x);
}

/* Adding this to a number below 2^22 rounds it to a whole one, which the sum's low bits then hold as an integer. */
#define VM_ROUNDER 0x1.8p23F

VM_INLINE vm_lanes vm_without_rounder(vm_lanes sum) { return vm_lanes_sub(sum, vm_lanes_splat(VM_ROUNDER)); }

/* a - n * part */
VM_INLINE vm_lanes vm_minus_multiple(vm_lanes a, vm_lanes n, float part)
{
    return vm_lanes_neg_mul_add(n, vm_lanes_splat(part), a);
}

/* The leading 12 bits. The rest fits in 12 too, so the product of any two such halves is exact. */
VM_INLINE vm_lanes vm_leading_half(vm_lanes a) { return vm_lanes_and(a, vm_lanes_splat_bits(0xfffff000U)); }

/* Is `size`, whose sign bit is clear, above the limit or NaN? */
VM_INLINE vm_mask vm_size_exceeds(vm_lanes size, float limit) { return vm_lanes_less_int(vm_lanes_splat(limit), size); }

/* Is the top bit set? */
VM_INLINE vm_mask vm_has_sign_bit(vm_lanes a) { return vm_lanes_less_int(a, vm_lanes_zero()); }

#endif
