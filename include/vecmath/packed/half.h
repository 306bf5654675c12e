/** @file
 *  Half floats. */
#ifndef VECMATH_PACKED_HALF_H
#define VECMATH_PACKED_HALF_H

#include <vecmath/formats.h>
#include <vecmath/packed/types.h>

VM_FORMAT(half2, vm_half2, vm_vec);
VM_INLINE vm_vec vm_read_half2(const void *p, size_t stride) { return vm_read_halves((const char *)p, stride, 2); }
VM_INLINE void vm_write_half2(void *p, size_t stride, vm_vec v) { vm_write_halves((char *)p, stride, 2, v); }

VM_FORMAT(half4, vm_half4, vm_vec);
VM_INLINE vm_vec vm_read_half4(const void *p, size_t stride) { return vm_read_halves((const char *)p, stride, 4); }
VM_INLINE void vm_write_half4(void *p, size_t stride, vm_vec v) { vm_write_halves((char *)p, stride, 4, v); }

#if VM_SHAPE == VM_SHAPE_SINGLE

/** The nearest half, ties to even. Values from 65520 up become infinity, and NaN stays NaN.
 *  DirectXMath: XMConvertFloatToHalf. */
VM_INLINE vm_half vm_convert_float_to_half(float x)
{
    vm_half half;
    vm_write_half(&half, 0, vm_splat(x));
    return half;
}

/** The float equal to a half.
 *  DirectXMath: XMConvertHalfToFloat. */
VM_INLINE float vm_convert_half_to_float(vm_half x) { return vm_lanes_first(vm_read_halves((const char *)&x, 0, 1)); }

/** The two halves as floats. z and w are 0.
 *  DirectXMath: XMLoadHalf2. */
VM_INLINE vm_vec vm_load_half2(const vm_half2 *src) { return vm_read_half2(src, 0); }

/** Stores x and y as vm_convert_float_to_half() does.
 *  DirectXMath: XMStoreHalf2. */
VM_INLINE void vm_store_half2(vm_half2 *dst, vm_vec v) { vm_write_half2(dst, 0, v); }

/** The four halves as floats.
 *  DirectXMath: XMLoadHalf4. */
VM_INLINE vm_vec vm_load_half4(const vm_half4 *src) { return vm_read_half4(src, 0); }

/** Stores each component as vm_convert_float_to_half() does.
 *  DirectXMath: XMStoreHalf4. */
VM_INLINE void vm_store_half4(vm_half4 *dst, vm_vec v) { vm_write_half4(dst, 0, v); }

#endif

#endif
