/** @file
 *  8-bit sRGB to and from linear floats, correctly rounded both ways. */
#ifndef VECMATH_PACKED_SRGB_H
#define VECMATH_PACKED_SRGB_H

#include <vecmath/packed/integers.h>
#include <vecmath/packed/srgb_tables.h>

/* The nearest code for `a` in [0, 1], given that it is `below` or the next. */
VM_RARE vm_lanes vm_srgb_settle(vm_lanes a, vm_lanes below)
{
    char codes[VM_LANE_COUNT];
    vm_lanes_store_narrow(codes, 1, below);
    const vm_mask is_next = vm_lanes_less_equal(vm_lanes_look_up(vm_srgb_thresholds, codes, 4, 1, 4), a);
    return vm_lanes_sub_int(below, vm_lanes_from_mask(is_next));
}

/* Estimates count 1024ths of a code. Adding the bias and truncating rounds them, and leaves 0 or 1 in the last ten bits
 * of those within 2^-10 of halfway. */
enum { VM_SRGB_BITS = 10, VM_SRGB_UNIT = 1 << VM_SRGB_BITS, VM_SRGB_BIAS = VM_SRGB_UNIT / 2 + 1 };

VM_INLINE vm_lanes vm_srgb_units(float codes) { return vm_lanes_splat(codes * (float)VM_SRGB_UNIT); }

VM_INLINE vm_lanes vm_srgb_line(vm_lanes x, float slope, float start)
{
    return vm_lanes_exact_mul_add(x, vm_srgb_units(slope), vm_srgb_units(start));
}

/* Components clamped to [0, 1], and their square and fourth roots. */
typedef struct vm_srgb_roots {
    vm_vec linear, square, fourth;
} vm_srgb_roots;

VM_INLINE vm_lanes vm_srgb_clamped(vm_lanes a)
{
    return vm_lanes_min(vm_lanes_max(a, vm_lanes_zero()), vm_lanes_one());
}

VM_INLINE vm_srgb_roots vm_srgb_roots_of(vm_vec v)
{
    vm_srgb_roots roots;
    roots.linear = VM_MAP(vm_srgb_clamped, v);
    roots.square = VM_MAP(vm_lanes_sqrt, roots.linear);
    roots.fourth = VM_MAP(vm_lanes_sqrt, roots.square);
    return roots;
}

/* The estimate is within 2^-10 of a code, so it decides all but 1 value in 500. Fused or not, the code is the same,
 * so both modes share one copy. See coefficients/srgb.sollya. */
VM_INLINE vm_lanes vm_srgb_code_of(vm_lanes a, vm_lanes x2, vm_lanes x)
{
    const float bias = (float)VM_SRGB_BIAS / (float)VM_SRGB_UNIT;
    const vm_lanes high =
        vm_lanes_exact_mul_add(x2, vm_srgb_units(0x1.164cp4F), vm_srgb_line(x, -0x1.44cabp6F, 0x1.4f2bdep7F));
    const vm_lanes middle = vm_lanes_exact_mul_add(x2, high, vm_srgb_line(x, -0x1.b3032p7F, 0x1.5c4f86p8F));
    const vm_lanes curve = vm_lanes_exact_mul_add(x2, middle, vm_srgb_line(x, 0x1.1cca8cp5F, bias - 0x1.e5e662p3F));
    const vm_lanes estimate = vm_lanes_truncate_to_int(
        vm_lanes_select(vm_lanes_less(a, vm_lanes_splat(0.0031308F)), vm_srgb_line(a, 3294.6F, bias), curve));
    const vm_lanes margin = vm_lanes_and(estimate, vm_lanes_splat_bits(VM_SRGB_UNIT - 2));
    if (VM_UNLIKELY(vm_mask_any(vm_lanes_equal_int(margin, vm_lanes_zero())))) {
        const vm_lanes unbiased = vm_lanes_sub_int(estimate, vm_lanes_splat_bits(VM_SRGB_BIAS));
        return vm_srgb_settle(a, vm_lanes_shift_right(unbiased, VM_SRGB_BITS));
    }
    return vm_lanes_shift_right(estimate, VM_SRGB_BITS);
}

/* Three sRGB codes and a linear alpha. */
VM_INLINE vm_vec vm_srgb_codes_of(vm_srgb_roots roots)
{
    const vm_vec rgb = VM_MAP3(vm_srgb_code_of, roots.linear, roots.square, roots.fourth);
    const vm_lanes alpha = vm_lanes_round_to_int(vm_lanes_mul(vm_w(roots.linear), vm_lanes_splat(UINT8_MAX)));
    return VM_BLEND(rgb, vm_spread(alpha), 0, 0, 0, 1);
}

/* One channel: read into every component, and written from x. */
VM_FORMAT(srgb8, uint8_t, vm_vec);

VM_INLINE vm_vec vm_read_srgb8(const void *p, size_t stride)
{
    return vm_read_looked_up(vm_srgb_values, (const char *)p, stride, 0);
}

VM_INLINE void vm_write_srgb8(void *p, size_t stride, vm_vec v)
{
    const vm_srgb_roots roots = vm_srgb_roots_of(v);
    const vm_lanes code = vm_srgb_code_of(vm_common(roots.linear), vm_common(roots.square), vm_common(roots.fourth));
    vm_write_uint8(p, stride, vm_spread(code));
}

VM_FORMAT(ubyten4_srgb, vm_ubyten4, vm_vec);

VM_INLINE vm_vec vm_read_ubyten4_srgb(const void *p, size_t stride)
{
    return VM_BLEND(vm_read_looked_up(vm_srgb_values, (const char *)p, stride, 1), vm_read_ubyten4(p, stride), 0, 0, 0,
                    1);
}

VM_INLINE void vm_write_ubyten4_srgb(void *p, size_t stride, vm_vec v)
{
    vm_write_narrow((char *)p, stride, 4, 1, vm_srgb_codes_of(vm_srgb_roots_of(v)));
}

#if VM_SHAPE == VM_SHAPE_SINGLE

/** The float nearest to the linear value of an sRGB code. */
VM_INLINE float vm_convert_srgb8_to_float(uint8_t x) { return vm_srgb_values[x]; }

/** The sRGB code nearest to the exact encoding of a linear value, which is clamped to [0, 1]. NaN becomes 0. */
VM_INLINE uint8_t vm_convert_float_to_srgb8(float x)
{
    uint8_t code;
    vm_write_srgb8(&code, 0, vm_splat(x));
    return code;
}

/** A linear colour: vm_convert_srgb8_to_float() of x, y and z, and alpha over 255. */
VM_INLINE vm_vec vm_load_ubyten4_srgb(const vm_ubyten4 *src) { return vm_read_ubyten4_srgb(src, 0); }

/** Stores a linear colour: x, y and z as vm_convert_float_to_srgb8() does, and alpha as vm_store_ubyten4() does. */
VM_INLINE void vm_store_ubyten4_srgb(vm_ubyten4 *dst, vm_vec v) { vm_write_ubyten4_srgb(dst, 0, v); }

#endif

#endif
