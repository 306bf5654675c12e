/** @file
 *  Taking whole turns, or parts of a turn, off an angle. The constants come from coefficients/trigonometric.sollya. */
#ifndef VECMATH_ELEMENTARY_ANGLES_H
#define VECMATH_ELEMENTARY_ANGLES_H

#include <vecmath/elementary/polynomial.h>

/* A turn is cut into 1, 2 or 4 `parts`. An angle, plus a quarter turn if it is `advanced`, is then a whole number of
 * parts, held in the low bits of `count`, and a `rest` of at most half a part either way. */
typedef struct vm_reduced_angle {
    vm_lanes count, rest;
} vm_reduced_angle;

/* Beyond this, multiples of pi need more bits than vm_reduce_ordinary_angle has. */
VM_INLINE vm_mask vm_is_huge_angle(vm_lanes size) { return vm_size_exceeds(size, VM_FUSED ? 1e5F : 8000); }

/* Subtracts pi in pieces (Cody and Waite). Without fusing, they are short enough for exact products. */
VM_INLINE vm_reduced_angle vm_reduce_ordinary_angle(vm_lanes size, uint8_t parts, bool advanced)
{
    const float quarters = 4.0F / (float)parts;
    const vm_lanes ahead = advanced ? vm_lanes_add(size, vm_lanes_splat(VM_PIDIV2)) : size;
    const vm_lanes count = vm_lanes_horner(ahead, vm_lanes_splat(0x1.45f306p-1F / quarters), VM_ROUNDER);
    const vm_lanes whole = vm_without_rounder(count);
    const vm_lanes n = advanced ? vm_lanes_sub(whole, vm_lanes_splat(1 / quarters)) : whole;
    vm_reduced_angle angle = {count, size};
    if (VM_FUSED) {
        angle.rest = vm_minus_multiple(angle.rest, n, quarters * 0x1.921fb6p0F);
        angle.rest = vm_minus_multiple(angle.rest, n, quarters * -0x1.777a5cp-25F);
        angle.rest = vm_minus_multiple(angle.rest, n, quarters * -0x1.ee59dap-50F);
    } else {
        angle.rest = vm_minus_multiple(angle.rest, n, quarters * 0x1.922p0F);
        angle.rest = vm_minus_multiple(angle.rest, n, quarters * -0x1.2cp-18F);
        angle.rest = vm_minus_multiple(angle.rest, n, quarters * 0x1.11p-26F);
        angle.rest = vm_minus_multiple(angle.rest, n, quarters * 0x1.68c234p-39F);
    }
    return angle;
}

/* The fraction of a turn, in units of 2^-64, in the float with these bits, which is at least 1. Only 96 bits of
 * 1 / (2 pi) matter: earlier ones give whole turns (Payne and Hanek). */
VM_INLINE uint64_t vm_fraction_of_turn(uint32_t bits)
{
    static const uint32_t turns[] = {0,          0x28be60db, 0x9391054a, 0x7f09d5f4,
                                     0x7d4d3770, 0x36d8a566, 0x4f10e410, 0x7f9458ea};
    const uint64_t significand = (bits & 0x7fffffU) | 0x800000U;
    const uint32_t skipped = (bits >> 23) - 118;
    const uint32_t *words = turns + skipped / 32;
    const uint64_t low = (((uint64_t)words[2] << 32 | words[3]) << skipped % 32) >> 32;
    const uint64_t high =
        ((uint64_t)words[0] << 32 | words[1]) << skipped % 32 | ((uint64_t)words[2] << skipped % 32) >> 32;
    return significand * high + (significand * low >> 32);
}

/* turns * unit / 2^64, in integers because 32-bit x86 rounds doubles in its own way. */
VM_INLINE int64_t vm_scale_turns(uint64_t turns, uint64_t unit)
{
    const bool negative = turns >> 63;
    const uint64_t size = negative ? 0 - turns : turns;
    const uint64_t high = (size >> 32) * (unit >> 32);
    const int64_t product =
        (int64_t)(high + ((size >> 32) * (uint32_t)unit >> 32) + ((unit >> 32) * (uint32_t)size >> 32));
    return negative ? -product : product;
}

/* Reduces each lane that is not 0. To fit one register, the result is a quarter of the rest, whose top two exponent
 * bits are always 01, with the count in their place. */
VM_RARE vm_lanes vm_reduce_and_pack_angle(vm_lanes size, uint8_t parts, bool advanced)
{
    const uint64_t unit = 0xc90fdaa22168c235U / parts; /* 2 pi * 2^61 */
    uint32_t lanes[VM_LANE_COUNT];
    vm_lanes_store((char *)lanes, size);
    for (size_t i = 0; i < VM_LANE_COUNT; i++) {
        if (lanes[i] == 0)
            continue;
        const uint64_t fraction = vm_fraction_of_turn(lanes[i]) + ((uint64_t)advanced << 62);
        const uint32_t count = (uint32_t)(((fraction >> 32) * parts + 0x80000000U) >> 32);
        const float rest = (float)vm_scale_turns(fraction * parts, unit) * 0x1p-63F;
        lanes[i] = (vm_float_bits(rest) & 0x9fffffffU) | (count & 3) << 29;
    }
    return vm_lanes_load((const char *)lanes);
}

/* Does the `wanted` lanes again, in a way that suits any size. */
VM_INLINE vm_reduced_angle vm_reduce_angle_again(vm_reduced_angle angle, vm_mask wanted, vm_lanes size, uint8_t parts,
                                                 bool advanced)
{
    if (VM_UNLIKELY(vm_mask_any(wanted))) {
        const vm_lanes packed = vm_reduce_and_pack_angle(vm_lanes_keep(wanted, size), parts, advanced);
        const vm_lanes quarter =
            vm_lanes_or(vm_lanes_and(packed, vm_lanes_splat_bits(0x9fffffffU)), vm_lanes_splat_bits(0x20000000U));
        const vm_lanes nan_unless_finite = vm_lanes_from_mask(vm_size_exceeds(size, 0x1.fffffep127F));
        const vm_lanes rest = vm_lanes_or(vm_lanes_mul(quarter, vm_lanes_splat(4)), nan_unless_finite);
        angle.count = vm_lanes_select(wanted, vm_lanes_shift_right(packed, 29), angle.count);
        angle.rest = vm_lanes_select(wanted, rest, angle.rest);
    }
    return angle;
}

/* For any angle whose sign bit is clear. */
VM_INLINE vm_reduced_angle vm_reduce_angle(vm_lanes size, uint8_t parts, bool advanced)
{
    return vm_reduce_angle_again(vm_reduce_ordinary_angle(size, parts, advanced), vm_is_huge_angle(size), size, parts,
                                 advanced);
}

VM_INLINE vm_lanes vm_lanes_mod_angle(vm_lanes a)
{
    const vm_lanes size = vm_lanes_abs(a);
    const vm_reduced_angle angle = vm_reduce_ordinary_angle(size, 1, false);
    /* Next to an odd multiple of pi, the count may have been rounded the wrong way. */
    const vm_mask wrong = vm_mask_or(vm_is_huge_angle(size), vm_size_exceeds(vm_lanes_abs(angle.rest), VM_PI));
    return vm_lanes_xor(vm_reduce_angle_again(angle, wrong, size, 1, false).rest, vm_lanes_sign_bit(a));
}

/** Each angle less its whole turns: from -VM_PI to VM_PI, within 1.5 ULP. Angles in that range stay as they are.
 *  DirectXMath: XMVectorModAngles. */
VM_INLINE vm_vec vm_vec_mod_angles(vm_vec angles) { return VM_MAP(vm_lanes_mod_angle, angles); }

/** vm_vec_mod_angles of a + b, for any angles.
 *  DirectXMath: XMVectorAddAngles. */
VM_INLINE vm_vec vm_vec_add_angles(vm_vec a, vm_vec b) { return vm_vec_mod_angles(VM_MAP2(vm_lanes_add, a, b)); }

/** vm_vec_mod_angles of a - b, for any angles.
 *  DirectXMath: XMVectorSubtractAngles. */
VM_INLINE vm_vec vm_vec_subtract_angles(vm_vec a, vm_vec b) { return vm_vec_mod_angles(VM_MAP2(vm_lanes_sub, a, b)); }

/** vm_vec_mod_angles for one number.
 *  DirectXMath: XMScalarModAngle. */
VM_INLINE vm_real vm_scalar_mod_angle(vm_real x) { return vm_real_of(vm_lanes_mod_angle(vm_lanes_of(x))); }

#endif
