/* Half floats for the instruction sets that cannot convert them, with the bits that F16C gives: round to nearest even,
 * overflow to infinity, and NaNs made quiet with their sign and leading payload kept. */
#ifndef VECMATH_SIMD_HALF_H
#define VECMATH_SIMD_HALF_H

#include <vecmath/simd/lanes.h>

#ifndef VM_HAS_HALF
VM_INLINE vm_lanes vm_lanes_load_halves(const char *p)
{
    const vm_lanes code = vm_lanes_shift_left(vm_lanes_load_narrow(p, 2), 16);
    const vm_lanes size = vm_lanes_shift_right(vm_lanes_abs(code), 3);
    const vm_lanes rebias = vm_lanes_splat_bits((127U - 15) << 23);
    const vm_lanes normal = vm_lanes_add_int(size, rebias);
    /* A subnormal half lacks the leading one: give it one and take that away, so that no subnormal float is made. */
    const vm_mask is_subnormal = vm_lanes_less_int(size, vm_lanes_splat_bits(1U << 23));
    const vm_mask is_special = vm_lanes_less_int(vm_lanes_splat_bits((31U << 23) - 1), size);
    const vm_lanes raise =
        vm_lanes_or(vm_lanes_keep(is_subnormal, vm_lanes_splat_bits(1U << 23)), vm_lanes_keep(is_special, rebias));
    const vm_lanes leading_one = vm_lanes_keep(is_subnormal, vm_lanes_splat(0x1p-14F));
    const vm_lanes value = vm_lanes_sub(vm_lanes_opaque(vm_lanes_add_int(normal, raise)), vm_lanes_opaque(leading_one));
    return vm_lanes_or(value, vm_lanes_sign_bit(code));
}

VM_INLINE void vm_lanes_store_halves(char *p, vm_lanes a)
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
    vm_lanes_store_narrow(p, 2, vm_lanes_or(code, vm_lanes_shift_right(vm_lanes_sign_bit(a), 16)));
}
#endif

#endif
