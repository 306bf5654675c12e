/** @file
 *  Half floats. */
#ifndef VECMATH_PACKED_HALF_H
#define VECMATH_PACKED_HALF_H

#include <vecmath/formats.h>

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
VM_INLINE float vm_convert_half_to_float(vm_half x) { return vm_lanes_first(vm_read_half(&x, 0)); }

#endif

#endif
