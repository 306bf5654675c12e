/** @file
 *  Three unsigned floats in 32 bits, for colours of high dynamic range. */
#ifndef VECMATH_PACKED_SMALL_FLOATS_H
#define VECMATH_PACKED_SMALL_FLOATS_H

#include <vecmath/formats.h>
#include <vecmath/packed/types.h>

VM_FORMAT(float3pk, vm_float3pk, vm_vec);

/* Each is a half float without its sign and last bits. */
VM_INLINE vm_vec vm_read_float3pk(const void *p, size_t stride)
{
    const vm_lanes word = vm_read_scalar((const char *)p, stride, 4);
    const vm_vec moved =
        vm_join(vm_lanes_shift_left(word, 4), vm_lanes_shift_right(word, 7), vm_lanes_shift_right(word, 17), word);
    const vm_vec masks = vm_constant_bits(0x7ff0, 0x7ff0, 0x7fe0, 0);
    const vm_vec halves = VM_MAP2(vm_lanes_and, moved, masks);
    return VM_MAP(vm_lanes_from_half, halves);
}

/* `a` in [0, largest]. Infinity and NaN become the numbers that their codes would be, were they ordinary. */
VM_INLINE vm_lanes vm_small_float_clamp(vm_lanes a, vm_lanes largest)
{
    const vm_lanes infinity = vm_lanes_splat_bits(VM_INFINITY_BITS);
    const vm_lanes size = vm_lanes_min(vm_lanes_max(a, vm_lanes_zero()), largest);
    if (VM_UNLIKELY(!vm_mask_all(vm_lanes_less(a, infinity)))) {
        const vm_lanes number = vm_lanes_select(vm_lanes_equal_int(a, infinity), vm_lanes_splat(0x1p16F), size);
        return vm_lanes_select(vm_lanes_is_nan(a), vm_lanes_splat(0x1.8p16F), number);
    }
    return size;
}

/* As in vm_lanes_to_half(), adding a large power of two rounds each significand into its sum's low bits. */
VM_INLINE void vm_write_float3pk(void *p, size_t stride, vm_vec v)
{
    const uint32_t least = (127U - 14) << 23;
    const vm_vec least_normal = vm_spread(vm_lanes_splat_bits(least));
    const vm_vec exponent_bits = vm_spread(vm_lanes_splat_bits(VM_INFINITY_BITS));
    const vm_vec largest = vm_constant(65024, 65024, 64512, 0);
    const vm_vec dropped_bits = vm_constant_bits(17U << 23, 17U << 23, 18U << 23, 0);
    const vm_vec size = VM_MAP2(vm_small_float_clamp, v, largest);
    vm_vec power = VM_MAP2(vm_lanes_and, size, exponent_bits);
    power = VM_MAP2(vm_lanes_max, power, least_normal);
    const vm_vec shift = VM_MAP2(vm_lanes_add_int, power, dropped_bits);
    const vm_vec sum = VM_MAP2(vm_lanes_add, size, shift);
    const vm_lanes x =
        vm_lanes_add_int(vm_lanes_and(vm_x(sum), vm_lanes_splat_bits(0xff)), vm_lanes_shift_right(vm_x(power), 17));
    const vm_lanes y = vm_lanes_add_int(vm_lanes_shift_left(vm_y(sum), 11), vm_lanes_shift_right(vm_y(power), 6));
    const vm_lanes z = vm_lanes_add_int(vm_lanes_shift_left(vm_z(sum), 22), vm_lanes_shift_left(vm_z(power), 4));
    const vm_lanes biases = vm_lanes_splat_bits((least >> 17) + (least >> 6) + (least << 4));
    vm_write_scalar((char *)p, stride, 4, vm_lanes_add_int(vm_lanes_add_int(x, y), vm_lanes_sub_int(z, biases)));
}

VM_FORMAT(float3se, vm_float3se, vm_vec);

/* A mantissa counts in steps of 2^(e - 24). */
VM_INLINE vm_vec vm_read_float3se(const void *p, size_t stride)
{
    const vm_lanes word = vm_read_scalar((const char *)p, stride, 4);
    const vm_vec words = vm_spread(word);
    const vm_vec masks = vm_constant_bits(0x1ffU, 0x1ffU << 9, 0x1ffU << 18, 0);
    const vm_vec fields = VM_MAP2(vm_lanes_and, words, masks);
    const vm_vec mantissas = VM_MAP(vm_lanes_from_int, fields);
    const vm_vec exponent = vm_spread(vm_lanes_shift_left(vm_lanes_shift_right(word, 27), 23));
    const vm_vec least_steps = vm_constant(0x1p-24F, 0x1p-33F, 0x1p-42F, 0);
    const vm_vec steps = VM_MAP2(vm_lanes_add_int, least_steps, exponent);
    const vm_vec v = VM_MAP2(vm_lanes_mul, mantissas, steps);
    return VM_BLEND(v, vm_splat(1), 0, 0, 0, 1);
}

VM_INLINE void vm_write_float3se(void *p, size_t stride, vm_vec v)
{
    const vm_vec zero = vm_splat(0);
    const vm_vec largest = vm_splat(65408);
    v = VM_MAP2(vm_lanes_max, v, zero);
    v = VM_MAP2(vm_lanes_min, v, largest);
    const vm_lanes least_power = vm_lanes_splat(0x1p-16F);
    const vm_lanes top = vm_lanes_max(vm_lanes_max(vm_x(v), vm_y(v)), vm_lanes_max(vm_z(v), least_power));
    /* The largest component is rounded to 9 bits first, since that may carry into its exponent. */
    const vm_lanes power =
        vm_lanes_and(vm_lanes_add_int(top, vm_lanes_splat_bits(1U << 14)), vm_lanes_splat_bits(VM_INFINITY_BITS));
    const vm_vec scale = vm_spread(vm_lanes_sub_int(vm_lanes_splat_bits((2U * 127 + 8) << 23), power));
    v = VM_MAP2(vm_lanes_mul, v, scale);
    v = VM_MAP(vm_lanes_round_to_int, v);
    const vm_lanes xy = vm_lanes_or(vm_x(v), vm_lanes_shift_left(vm_y(v), 9));
    const vm_lanes exponent = vm_lanes_shift_left(vm_lanes_sub_int(power, least_power), 4);
    vm_write_scalar((char *)p, stride, 4, vm_lanes_or(xy, vm_lanes_or(vm_lanes_shift_left(vm_z(v), 18), exponent)));
}

#if VM_SHAPE == VM_SHAPE_SINGLE

/** The three floats, exactly. w is 0.
 *  DirectXMath: XMLoadFloat3PK. */
VM_INLINE vm_vec vm_load_float3pk(const vm_float3pk *src) { return vm_read_float3pk(src, 0); }

/** Rounds x, y and z to nearest, ties to even. Negative values become 0, and large ones stop at 65024 (64512 in z).
 *  Positive infinity and NaN are kept.
 *  DirectXMath: XMStoreFloat3PK. */
VM_INLINE void vm_store_float3pk(vm_float3pk *dst, vm_vec v) { vm_write_float3pk(dst, 0, v); }

/** The three floats, exactly. w is 1.
 *  DirectXMath: XMLoadFloat3SE. */
VM_INLINE vm_vec vm_load_float3se(const vm_float3se *src) { return vm_read_float3se(src, 0); }

/** Clamps x, y and z to [0, 65408], NaN to 0, and rounds them to nearest, ties to even, with the least exponent that
 *  holds the largest.
 *  DirectXMath: XMStoreFloat3SE. */
VM_INLINE void vm_store_float3se(vm_float3se *dst, vm_vec v) { vm_write_float3se(dst, 0, v); }

#endif

#endif
