/** @file
 *  Comparing and adjusting colours, which are (red, green, blue, alpha). Nothing is clamped. */
#ifndef VECMATH_COLOR_ADJUST_H
#define VECMATH_COLOR_ADJUST_H

#include <vecmath/color/names.h>
#include <vecmath/compare.h>
#include <vecmath/interpolate.h>

/** Whether a == b in every channel, alpha included.
 *  DirectXMath: XMColorEqual. */
VM_INLINE vm_bool vm_color_equal(vm_vec a, vm_vec b) { return vm_vec4_equal(a, b); }

/** Whether a != b in any channel, alpha included.
 *  DirectXMath: XMColorNotEqual. */
VM_INLINE vm_bool vm_color_not_equal(vm_vec a, vm_vec b) { return vm_vec4_not_equal(a, b); }

/** Whether a > b in every channel, alpha included.
 *  DirectXMath: XMColorGreater. */
VM_INLINE vm_bool vm_color_greater(vm_vec a, vm_vec b) { return vm_vec4_greater(a, b); }

/** Whether a >= b in every channel, alpha included.
 *  DirectXMath: XMColorGreaterOrEqual. */
VM_INLINE vm_bool vm_color_greater_or_equal(vm_vec a, vm_vec b) { return vm_vec4_greater_or_equal(a, b); }

/** Whether a < b in every channel, alpha included.
 *  DirectXMath: XMColorLess. */
VM_INLINE vm_bool vm_color_less(vm_vec a, vm_vec b) { return vm_vec4_less(a, b); }

/** Whether a <= b in every channel, alpha included.
 *  DirectXMath: XMColorLessOrEqual. */
VM_INLINE vm_bool vm_color_less_or_equal(vm_vec a, vm_vec b) { return vm_vec4_less_or_equal(a, b); }

/** Whether any channel is NaN.
 *  DirectXMath: XMColorIsNaN. */
VM_INLINE vm_bool vm_color_is_nan(vm_vec color) { return vm_vec4_is_nan(color); }

/** Whether any channel is infinite.
 *  DirectXMath: XMColorIsInfinite. */
VM_INLINE vm_bool vm_color_is_infinite(vm_vec color) { return vm_vec4_is_infinite(color); }

VM_INLINE vm_vec vm_with_alpha_of(vm_vec channels, vm_vec color) { return VM_BLEND(channels, color, 0, 0, 0, 1); }

/* The weighted mean of the channels, from red's and blue's weights. Going by way of green keeps greys exact. */
VM_INLINE vm_lanes vm_luma_of(vm_vec color, float red, float blue)
{
    const vm_vec excess = vm_vec_subtract(color, vm_spread(vm_y(color)));
    return vm_lanes_mul_add(vm_x(excess), vm_lanes_splat(red),
                            vm_lanes_mul_add(vm_z(excess), vm_lanes_splat(blue), vm_y(color)));
}

VM_INLINE vm_vec vm_away_from_grey(vm_vec color, vm_lanes grey, vm_real amount)
{
    return vm_with_alpha_of(vm_vec_lerp(vm_spread(grey), color, amount), color);
}

/** 1 minus red, green and blue, with the same alpha.
 *  DirectXMath: XMColorNegative. */
VM_INLINE vm_vec vm_color_negative(vm_vec color)
{
    return vm_with_alpha_of(vm_vec_subtract(vm_splat(1), color), color);
}

/** a * b in every channel, alpha included.
 *  DirectXMath: XMColorModulate. */
VM_INLINE vm_vec vm_color_modulate(vm_vec a, vm_vec b) { return vm_vec_multiply(a, b); }

/** From the grey of the same luminance at `amount` 0, through the colour itself at 1. Greys and alpha do not
 *  change.
 *  DirectXMath: XMColorAdjustSaturation. */
VM_INLINE vm_vec vm_color_adjust_saturation(vm_vec color, vm_real amount)
{
    return vm_away_from_grey(color, vm_luma_of(color, 0.2125F, 0.0721F), amount);
}

/** From the grey 0.5 at `amount` 0, through the colour itself at 1. Alpha does not change.
 *  DirectXMath: XMColorAdjustContrast. */
VM_INLINE vm_vec vm_color_adjust_contrast(vm_vec color, vm_real amount)
{
    return vm_away_from_grey(color, vm_lanes_splat(0.5F), amount);
}

#endif
