/** @file
 *  Hyperbolic functions. The polynomials come from coefficients/exponential.sollya. */
#ifndef VECMATH_ELEMENTARY_HYPERBOLIC_H
#define VECMATH_ELEMENTARY_HYPERBOLIC_H

#include <vecmath/elementary/exponential.h>

/* sinh or cosh of n * log(2) + rest, by the addition formulas: those of n * log(2) are (2^n -+ 2^-n) / 2. */
VM_INLINE vm_lanes vm_hyperbolic_of(vm_lanes size, bool is_sinh)
{
    const vm_reduced_exponent x = vm_reduce_exponent_of_e(size);
    const vm_lanes square = vm_lanes_mul(x.rest, x.rest);
    const vm_lanes odd = vm_odd_series(x.rest, square, vm_polynomial1(square, 0x1.122798p-7F, 0x1.5554bp-3F));
    const vm_lanes even = vm_lanes_mul(square, vm_polynomial2(square, 0x1.6d514cp-10F, 0x1.5554e4p-5F, 0x1p-1F));
    const vm_lanes up = vm_add_to_exponent(vm_lanes_splat(0.5F), x.count);
    const vm_lanes down = vm_lanes_sub_int(vm_lanes_splat(0.5F), vm_lanes_shift_left(x.count, 23));
    const vm_lanes same = is_sinh ? vm_lanes_sub(up, down) : vm_lanes_add(up, down);
    const vm_lanes other = is_sinh ? vm_lanes_add(up, down) : vm_lanes_sub(up, down);
    const vm_lanes result = vm_lanes_add(same, vm_lanes_mul_add(other, odd, vm_lanes_mul(same, even)));
    const vm_mask is_far = vm_size_exceeds(size, 86);
    if (VM_UNLIKELY(vm_mask_any(is_far))) {
        const vm_lanes half_exp = vm_polynomial1(vm_lanes_add(odd, even), 0.5F, 0.5F);
        return vm_lanes_select(is_far, vm_scale_by_any_count(half_exp, x.count), result);
    }
    return result;
}

VM_INLINE vm_lanes vm_lanes_sinh(vm_lanes a)
{
    return vm_lanes_or(vm_hyperbolic_of(vm_lanes_abs(a), true), vm_lanes_sign_bit(a));
}

VM_INLINE vm_lanes vm_lanes_cosh(vm_lanes a) { return vm_hyperbolic_of(vm_lanes_abs(a), false); }

/* g / (g + 2), where g = e^2a - 1 is found without cancellation. From 10 up, that rounds to 1. */
VM_INLINE vm_lanes vm_lanes_tanh(vm_lanes a)
{
    const vm_lanes size = vm_lanes_min(vm_lanes_splat(10), vm_lanes_abs(a));
    const vm_reduced_exponent x = vm_reduce_exponent_of_e(vm_lanes_add(size, size));
    const vm_lanes slight = vm_lanes_mul_add(vm_lanes_mul(x.rest, x.rest), vm_exp_e_tail(x.rest), x.rest);
    const vm_lanes scale = vm_add_to_exponent(vm_lanes_one(), x.count);
    const vm_lanes growth = vm_lanes_mul_add(scale, slight, vm_lanes_sub(scale, vm_lanes_one()));
    return vm_lanes_or(vm_lanes_div(growth, vm_lanes_add(growth, vm_lanes_splat(2))), vm_lanes_sign_bit(a));
}

/** The hyperbolic sine of each component, within 2.5 ULP.
 *  DirectXMath: XMVectorSinH. */
VM_INLINE vm_vec vm_vec_sinh(vm_vec v) { return VM_MAP(vm_lanes_sinh, v); }

/** The hyperbolic cosine of each component, within 2.5 ULP.
 *  DirectXMath: XMVectorCosH. */
VM_INLINE vm_vec vm_vec_cosh(vm_vec v) { return VM_MAP(vm_lanes_cosh, v); }

/** The hyperbolic tangent of each component, within 3 ULP.
 *  DirectXMath: XMVectorTanH. */
VM_INLINE vm_vec vm_vec_tanh(vm_vec v) { return VM_MAP(vm_lanes_tanh, v); }

#endif
