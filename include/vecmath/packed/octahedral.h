/** @file
 *  Directions as two numbers: a point on the octahedron |x| + |y| + |z| = 1, seen from +z, with the lower half folded
 *  out into the corners of the square. */
#ifndef VECMATH_PACKED_OCTAHEDRAL_H
#define VECMATH_PACKED_OCTAHEDRAL_H

#include <vecmath/packed/integers.h>

/* The direction for x and y in [-one, one]. These are whole numbers, so only normalising rounds. */
VM_INLINE vm_vec vm_direction_of_octahedral(vm_vec codes, float one)
{
    const vm_vec limit = vm_splat(one);
    const vm_vec signs = VM_MAP(vm_lanes_sign_bit, codes);
    vm_vec size = VM_MAP(vm_lanes_abs, codes);
    size = VM_MAP2(vm_lanes_min, size, limit);
    const vm_lanes z = vm_lanes_sub(vm_lanes_sub(vm_common(limit), vm_x(size)), vm_y(size));
    const vm_vec fold = vm_spread(vm_lanes_min(z, vm_lanes_zero()));
    size = VM_MAP2(vm_lanes_add, size, fold);
    const vm_vec squares = VM_MAP2(vm_lanes_mul, size, size);
    const vm_lanes length_sq = vm_lanes_add(vm_lanes_add(vm_x(squares), vm_y(squares)), vm_lanes_mul(z, z));
    const vm_vec xy = VM_MAP2(vm_lanes_or, size, signs);
    const vm_vec zw = VM_BLEND(vm_spread(z), vm_splat(0), 0, 1, 0, 1);
    const vm_vec v = VM_SHUFFLE(xy, zw, 0, 1, 0, 1);
    const vm_vec length = vm_spread(vm_lanes_sqrt(length_sq));
    return VM_MAP2(vm_lanes_div, v, length);
}

/* The point for a direction, as codes of `bits` bits in x and y. A zero vector gives NaN, which becomes 0. */
VM_INLINE vm_vec vm_octahedral_codes_of(vm_vec v, uint32_t bits)
{
    const vm_vec zero = vm_splat(0);
    const vm_vec one = vm_splat(1);
    const vm_vec signs = VM_MAP(vm_lanes_sign_bit, v);
    const vm_vec size = VM_MAP(vm_lanes_abs, v);
    const vm_vec sum = vm_spread(vm_lanes_add(vm_lanes_add(vm_x(size), vm_y(size)), vm_z(size)));
    const vm_vec upper = VM_MAP2(vm_lanes_div, size, sum);
    const vm_vec swapped = VM_SWIZZLE(upper, 1, 0, 2, 3);
    vm_vec point = vm_choose(vm_lanes_less(vm_z(v), vm_lanes_zero()), VM_MAP2(vm_lanes_sub, one, swapped), upper);
    const vm_vec scale = vm_splat((float)((1U << (bits - 1)) - 1));
    const vm_vec ones = vm_spread(vm_lanes_splat_bits((1U << bits) - 1));
    point = VM_MAP2(vm_lanes_at_least, point, zero);
    point = VM_MAP2(vm_lanes_or, point, signs);
    point = VM_MAP2(vm_lanes_mul, point, scale);
    point = VM_MAP(vm_lanes_round_to_int, point);
    return VM_MAP2(vm_lanes_and, point, ones);
}

VM_FORMAT(shortn2_oct, vm_shortn2, vm_vec);

VM_INLINE vm_vec vm_read_shortn2_oct(const void *p, size_t stride)
{
    return vm_direction_of_octahedral(vm_read_short2(p, stride), INT16_MAX);
}

VM_INLINE void vm_write_shortn2_oct(void *p, size_t stride, vm_vec v)
{
    vm_write_narrow((char *)p, stride, 2, 2, vm_octahedral_codes_of(v, 16));
}

VM_FORMAT(byten2_oct, vm_byten2, vm_vec);

VM_INLINE vm_vec vm_read_byten2_oct(const void *p, size_t stride)
{
    return vm_direction_of_octahedral(vm_read_byte2(p, stride), INT8_MAX);
}

VM_INLINE void vm_write_byten2_oct(void *p, size_t stride, vm_vec v)
{
    const vm_vec codes = vm_octahedral_codes_of(v, 8);
    vm_write_scalar((char *)p, stride, sizeof(vm_byten2), vm_lanes_append(vm_x(codes), 8, vm_y(codes)));
}

#if VM_SHAPE == VM_SHAPE_SINGLE

/** The unit vector that two 16-bit octahedral codes stand for, within 2e-7. w is 0. */
VM_INLINE vm_vec vm_load_shortn2_oct(const vm_shortn2 *src) { return vm_read_shortn2_oct(src, 0); }

/** Stores the direction of (x, y, z), of any length below 1e38, within 0.004 degrees. A zero vector, or one with a NaN,
 *  becomes +z. */
VM_INLINE void vm_store_shortn2_oct(vm_shortn2 *dst, vm_vec v) { vm_write_shortn2_oct(dst, 0, v); }

/** The unit vector that two 8-bit octahedral codes stand for, within 2e-7. w is 0. */
VM_INLINE vm_vec vm_load_byten2_oct(const vm_byten2 *src) { return vm_read_byten2_oct(src, 0); }

/** Stores the direction of (x, y, z), of any length below 1e38, within 0.96 degrees. A zero vector, or one with a NaN,
 *  becomes +z. */
VM_INLINE void vm_store_byten2_oct(vm_byten2 *dst, vm_vec v) { vm_write_byten2_oct(dst, 0, v); }

#endif

#endif
