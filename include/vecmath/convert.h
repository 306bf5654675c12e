/** @file
 *  Conversions between floats and 32-bit integers, and between degrees and radians. An integer becomes the nearest
 *  float. A float is truncated towards zero and kept within the integer's range, and NaN becomes 0. An `exponent`
 *  is the number of fraction bits of a fixed-point integer, modulo 32. */
#ifndef VECMATH_CONVERT_H
#define VECMATH_CONVERT_H

#include <vecmath/arithmetic.h>
#include <vecmath/formats.h>

VM_INLINE vm_lanes vm_float_of_unsigned(vm_lanes a)
{
    const vm_lanes upper = vm_lanes_from_int(vm_lanes_shift_right(a, 16));
    const vm_lanes lower = vm_lanes_from_int(vm_lanes_and(a, vm_lanes_splat_bits(0xffff)));
    return vm_lanes_add(vm_lanes_mul(upper, vm_lanes_splat(0x1p16F)), lower);
}

VM_INLINE vm_lanes vm_signed_of_float(vm_lanes a)
{
    const vm_lanes number = vm_lanes_and_not(a, vm_lanes_from_mask(vm_lanes_is_nan(a)));
    const vm_lanes whole = vm_lanes_truncate_to_int(vm_lanes_max(number, vm_lanes_splat(-0x1p31F)));
    return vm_lanes_select(vm_lanes_less_equal(vm_lanes_splat(0x1p31F), a), vm_lanes_splat_bits(INT32_MAX), whole);
}

/* The upper half of the range moves down by 2^32, where the signed conversion gives the same bits. */
VM_INLINE vm_lanes vm_unsigned_of_float(vm_lanes a)
{
    const vm_lanes range = vm_lanes_splat(0x1p32F);
    const vm_lanes shift = vm_lanes_keep(vm_lanes_less_equal(vm_lanes_splat(0x1p31F), a), range);
    const vm_lanes whole = vm_lanes_truncate_to_int(vm_lanes_sub(vm_lanes_max(a, vm_lanes_zero()), shift));
    return vm_lanes_or(whole, vm_lanes_from_mask(vm_lanes_less_equal(range, a)));
}

/* An integer exponent, moved to where a float keeps its own. */
VM_INLINE vm_lanes vm_fraction_bits(vm_vec exponent)
{
    return vm_lanes_shift_left(vm_lanes_and(vm_common(exponent), vm_lanes_splat_bits(31)), 23);
}

VM_INLINE vm_vec vm_from_signed_fixed(vm_vec v, vm_vec exponent)
{
    return vm_times(VM_MAP(vm_lanes_from_int, v), vm_lanes_sub_int(vm_lanes_one(), vm_fraction_bits(exponent)));
}

VM_INLINE vm_vec vm_to_signed_fixed(vm_vec v, vm_vec exponent)
{
    const vm_vec scaled = vm_times(v, vm_lanes_add_int(vm_lanes_one(), vm_fraction_bits(exponent)));
    return VM_MAP(vm_signed_of_float, scaled);
}

VM_INLINE vm_vec vm_from_unsigned_fixed(vm_vec v, vm_vec exponent)
{
    return vm_times(VM_MAP(vm_float_of_unsigned, v), vm_lanes_sub_int(vm_lanes_one(), vm_fraction_bits(exponent)));
}

VM_INLINE vm_vec vm_to_unsigned_fixed(vm_vec v, vm_vec exponent)
{
    const vm_vec scaled = vm_times(v, vm_lanes_add_int(vm_lanes_one(), vm_fraction_bits(exponent)));
    return VM_MAP(vm_unsigned_of_float, scaled);
}

/** Each signed integer over 2^exponent.
 *  DirectXMath: XMConvertVectorIntToFloat. */
VM_INLINE vm_vec vm_convert_vector_int_to_float(vm_vec v, uint32_t exponent)
{
    return vm_from_signed_fixed(v, vm_spread(vm_lanes_splat_bits(exponent)));
}

/** Each component times 2^exponent, as a signed integer.
 *  DirectXMath: XMConvertVectorFloatToInt. */
VM_INLINE vm_vec vm_convert_vector_float_to_int(vm_vec v, uint32_t exponent)
{
    return vm_to_signed_fixed(v, vm_spread(vm_lanes_splat_bits(exponent)));
}

/** Each unsigned integer over 2^exponent.
 *  DirectXMath: XMConvertVectorUIntToFloat. */
VM_INLINE vm_vec vm_convert_vector_uint_to_float(vm_vec v, uint32_t exponent)
{
    return vm_from_unsigned_fixed(v, vm_spread(vm_lanes_splat_bits(exponent)));
}

/** Each component times 2^exponent, as an unsigned integer.
 *  DirectXMath: XMConvertVectorFloatToUInt. */
VM_INLINE vm_vec vm_convert_vector_float_to_uint(vm_vec v, uint32_t exponent)
{
    return vm_to_unsigned_fixed(v, vm_spread(vm_lanes_splat_bits(exponent)));
}

/** n / 2^exponent in every component.
 *  DirectXMath: XMVectorSplatConstant. */
VM_INLINE vm_vec vm_vec_splat_constant(int32_t n, uint32_t exponent)
{
    return vm_convert_vector_int_to_float(vm_spread(vm_lanes_splat_bits((uint32_t)n)), exponent);
}

#define VM_RADIANS_PER_DEGREE 0.0174532924F
#define VM_DEGREES_PER_RADIAN 57.2957802F

/** An angle in radians, within 1.2e-7 of its size.
 *  DirectXMath: XMConvertToRadians. */
VM_INLINE vm_real vm_convert_to_radians(vm_real degrees)
{
    return vm_real_of(vm_lanes_mul(vm_lanes_of(degrees), vm_lanes_splat(VM_RADIANS_PER_DEGREE)));
}

/** An angle in degrees, within 1.2e-7 of its size.
 *  DirectXMath: XMConvertToDegrees. */
VM_INLINE vm_real vm_convert_to_degrees(vm_real radians)
{
    return vm_real_of(vm_lanes_mul(vm_lanes_of(radians), vm_lanes_splat(VM_DEGREES_PER_RADIAN)));
}

/* Integers in memory, and floats in registers. */
#define VM_INTEGERS_FORMAT(name, stored, to_float, to_integer)                                                         \
    VM_INLINE vm_vec vm_read_##name(const void *p, size_t stride)                                                      \
    {                                                                                                                  \
        const vm_vec words = vm_read_words((const char *)p, stride, sizeof(stored) / 4);                               \
        return VM_MAP(to_float, words);                                                                                \
    }                                                                                                                  \
    VM_INLINE void vm_write_##name(void *p, size_t stride, vm_vec v)                                                   \
    {                                                                                                                  \
        vm_write_words((char *)p, stride, sizeof(stored) / 4, VM_MAP(to_integer, v));                                  \
    }                                                                                                                  \
    VM_FORMAT(name, stored, vm_vec)

VM_INTEGERS_FORMAT(sint2, vm_int2, vm_lanes_from_int, vm_signed_of_float);
VM_INTEGERS_FORMAT(sint3, vm_int3, vm_lanes_from_int, vm_signed_of_float);
VM_INTEGERS_FORMAT(sint4, vm_int4, vm_lanes_from_int, vm_signed_of_float);
VM_INTEGERS_FORMAT(uint2, vm_uint2, vm_float_of_unsigned, vm_unsigned_of_float);
VM_INTEGERS_FORMAT(uint3, vm_uint3, vm_float_of_unsigned, vm_unsigned_of_float);
VM_INTEGERS_FORMAT(uint4, vm_uint4, vm_float_of_unsigned, vm_unsigned_of_float);

/** Loads a vm_int2 as floats. z and w are 0.
 *  DirectXMath: XMLoadSInt2. */
VM_INLINE vm_vec vm_load_sint2(const vm_int2 *src) { return vm_read_sint2(src, 0); }

/** Loads a vm_int3 as floats. w is 0.
 *  DirectXMath: XMLoadSInt3. */
VM_INLINE vm_vec vm_load_sint3(const vm_int3 *src) { return vm_read_sint3(src, 0); }

/** Loads a vm_int4 as floats.
 *  DirectXMath: XMLoadSInt4. */
VM_INLINE vm_vec vm_load_sint4(const vm_int4 *src) { return vm_read_sint4(src, 0); }

/** Loads a vm_uint2 as floats. z and w are 0.
 *  DirectXMath: XMLoadUInt2. */
VM_INLINE vm_vec vm_load_uint2(const vm_uint2 *src) { return vm_read_uint2(src, 0); }

/** Loads a vm_uint3 as floats. w is 0.
 *  DirectXMath: XMLoadUInt3. */
VM_INLINE vm_vec vm_load_uint3(const vm_uint3 *src) { return vm_read_uint3(src, 0); }

/** Loads a vm_uint4 as floats.
 *  DirectXMath: XMLoadUInt4. */
VM_INLINE vm_vec vm_load_uint4(const vm_uint4 *src) { return vm_read_uint4(src, 0); }

#if VM_SHAPE == VM_SHAPE_SINGLE

/** Stores floats as a vm_int2.
 *  DirectXMath: XMStoreSInt2. */
VM_INLINE void vm_store_sint2(vm_int2 *dst, vm_vec v) { vm_write_sint2(dst, 0, v); }

/** Stores floats as a vm_int3.
 *  DirectXMath: XMStoreSInt3. */
VM_INLINE void vm_store_sint3(vm_int3 *dst, vm_vec v) { vm_write_sint3(dst, 0, v); }

/** Stores floats as a vm_int4.
 *  DirectXMath: XMStoreSInt4. */
VM_INLINE void vm_store_sint4(vm_int4 *dst, vm_vec v) { vm_write_sint4(dst, 0, v); }

/** Stores floats as a vm_uint2.
 *  DirectXMath: XMStoreUInt2. */
VM_INLINE void vm_store_uint2(vm_uint2 *dst, vm_vec v) { vm_write_uint2(dst, 0, v); }

/** Stores floats as a vm_uint3.
 *  DirectXMath: XMStoreUInt3. */
VM_INLINE void vm_store_uint3(vm_uint3 *dst, vm_vec v) { vm_write_uint3(dst, 0, v); }

/** Stores floats as a vm_uint4.
 *  DirectXMath: XMStoreUInt4. */
VM_INLINE void vm_store_uint4(vm_uint4 *dst, vm_vec v) { vm_write_uint4(dst, 0, v); }

#endif

#endif
