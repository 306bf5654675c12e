/* Half floats, in memory (load_halves, store_halves) or in the low bits of each lane (from_half, to_half). Instruction
 * sets that cannot convert them get the bits that F16C gives: round to nearest even, overflow to infinity, and NaNs
 * made quiet with their sign and leading payload kept. */
#ifndef VECMATH_SIMD_HALF_H
#define VECMATH_SIMD_HALF_H

#include <vecmath/simd/lanes.h>

#ifdef VM_HAS_HALF
/* Compilers keep `halves` in a register. */
VM_INLINE vm_lanes vm_lanes_from_half(vm_lanes code)
{
    char halves[2 * VM_LANE_COUNT];
    vm_lanes_store_narrow(halves, 2, code);
    return vm_lanes_load_halves(halves);
}

VM_INLINE vm_lanes vm_lanes_to_half(vm_lanes a)
{
    char halves[2 * VM_LANE_COUNT];
    vm_lanes_store_halves(halves, a);
    return vm_lanes_load_narrow(halves, 2);
}
#else
VM_INLINE vm_lanes vm_lanes_from_half(vm_lanes code)
{
    /* Rebiased, a normal half is twice its value, and a subnormal one 2^-14 too large: the smaller correction is right.
     * No subnormal float is made. */
    const vm_lanes least_normal = vm_lanes_splat(0x1p-14F);
    const vm_lanes top = vm_lanes_shift_left(code, 16);
    const vm_lanes raised = vm_lanes_add_int(vm_lanes_shift_right(vm_lanes_abs(top), 3), least_normal);
    const vm_mask is_special = vm_lanes_less_int(vm_lanes_splat(2 * 65504.0F), raised);
    const vm_lanes whole = vm_lanes_or(raised, vm_lanes_keep(is_special, vm_lanes_splat_bits(VM_INFINITY_BITS)));
    const vm_lanes size = vm_lanes_min(vm_lanes_mul(whole, vm_lanes_splat(0.5F)), vm_lanes_sub(whole, least_normal));
    return vm_lanes_or(size, vm_lanes_sign_bit(top));
}

VM_INLINE vm_lanes vm_lanes_to_half(vm_lanes a)
{
    /* Adding 2^13 times the half's power of two rounds the significand into the sum's low bits. A carry lands in the
     * exponent, and 65536 comes out as infinity. */
    const vm_lanes size = vm_lanes_min(vm_lanes_abs(a), vm_lanes_splat(65536.0F));
    const vm_lanes power =
        vm_lanes_max(vm_lanes_and(size, vm_lanes_splat_bits(VM_INFINITY_BITS)), vm_lanes_splat(0x1p-14F));
    const vm_lanes shift = vm_lanes_add_int(power, vm_lanes_splat_bits(13U << 23));
    const vm_lanes significand = vm_lanes_sub_int(vm_lanes_add(size, shift), shift);
    const vm_lanes exponent = vm_lanes_sub_int(vm_lanes_shift_right(power, 13), vm_lanes_splat_bits((127U - 14) << 10));
    vm_lanes code = vm_lanes_add_int(exponent, significand);
    const vm_mask is_nan = vm_lanes_is_nan(a);
    if (VM_UNLIKELY(vm_mask_any(is_nan))) {
        const vm_lanes payload = vm_lanes_and(vm_lanes_shift_right(a, 13), vm_lanes_splat_bits(0x1ff));
        code = vm_lanes_select(is_nan, vm_lanes_or(payload, vm_lanes_splat_bits(0x7e00)), code);
    }
    return vm_lanes_or(code, vm_lanes_shift_right(vm_lanes_sign_bit(a), 16));
}

VM_INLINE vm_lanes vm_lanes_load_halves(const char *p) { return vm_lanes_from_half(vm_lanes_load_narrow(p, 2)); }
VM_INLINE void vm_lanes_store_halves(char *p, vm_lanes a) { vm_lanes_store_narrow(p, 2, vm_lanes_to_half(a)); }
#endif

#endif
