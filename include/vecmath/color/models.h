/** @file
 *  RGB to and from HSL, HSV and YUV. Alpha passes through, and greys convert exactly. Hue is in turns, from red at
 *  0 back to red at 1, and is 0 for a grey; any hue is accepted. For colours in [0, 1], results are within 1e-6. */
#ifndef VECMATH_COLOR_MODELS_H
#define VECMATH_COLOR_MODELS_H

#include <vecmath/color/adjust.h>

VM_INLINE vm_lanes vm_brightest_of(vm_vec rgb) { return vm_lanes_max(vm_lanes_max(vm_x(rgb), vm_y(rgb)), vm_z(rgb)); }
VM_INLINE vm_lanes vm_darkest_of(vm_vec rgb) { return vm_lanes_min(vm_lanes_min(vm_x(rgb), vm_y(rgb)), vm_z(rgb)); }

/* Hue, saturation, `level` and alpha. Saturation is the colour's chroma over the most that it could have. */
VM_INLINE vm_vec vm_hue_model_of(vm_vec rgb, vm_lanes most_chroma, vm_lanes level)
{
    const vm_lanes brightest = vm_brightest_of(rgb);
    const vm_lanes chroma = vm_lanes_sub(brightest, vm_darkest_of(rgb));
    const vm_mask is_red = vm_lanes_equal(vm_x(rgb), brightest);
    const vm_mask is_green = vm_lanes_equal(vm_y(rgb), brightest);
    const vm_vec leans = vm_vec_subtract(VM_SWIZZLE(rgb, 1, 2, 0, 3), VM_SWIZZLE(rgb, 2, 0, 1, 3));
    const vm_lanes lean = vm_lanes_select(is_red, vm_x(leans), vm_lanes_select(is_green, vm_y(leans), vm_z(leans)));
    const vm_lanes red_sixths = vm_lanes_keep(vm_lanes_less(lean, vm_lanes_zero()), vm_lanes_splat(6));
    const vm_lanes primary_sixths =
        vm_lanes_select(is_red, red_sixths, vm_lanes_select(is_green, vm_lanes_splat(2), vm_lanes_splat(4)));
    const vm_lanes hue =
        vm_lanes_mul(vm_lanes_add(primary_sixths, vm_lanes_div(lean, chroma)), vm_lanes_splat(0.166666672F));
    const vm_mask has_hue = vm_lanes_not_equal(chroma, vm_lanes_zero());
    const vm_mask has_saturation = vm_mask_and(has_hue, vm_lanes_not_equal(most_chroma, vm_lanes_zero()));
    return vm_join(vm_lanes_keep(has_hue, hue), vm_lanes_keep(has_saturation, vm_lanes_div(chroma, most_chroma)), level,
                   vm_w(rgb));
}

/* How far each channel lies below the brightest, as a share of the chroma. */
VM_INLINE vm_vec vm_dimming_of(vm_lanes hue)
{
    const vm_lanes sixths = vm_lanes_mul(vm_lanes_sub(hue, vm_lanes_floor(hue)), vm_lanes_splat(6));
    const vm_vec distance = vm_vec_abs(vm_vec_subtract(vm_spread(sixths), vm_constant(3, 2, 4, 0)));
    const vm_vec ramp = vm_vec_multiply_add(distance, vm_constant(-1, 1, 1, 0), vm_constant(2, -1, -1, 0));
    return vm_vec_saturate(ramp);
}

/** Hue, saturation, lightness and alpha.
 *  DirectXMath: XMColorRGBToHSL. */
VM_INLINE vm_vec vm_color_rgb_to_hsl(vm_vec rgb)
{
    const vm_lanes brightest = vm_brightest_of(rgb);
    const vm_lanes darkest = vm_darkest_of(rgb);
    const vm_lanes above_black = vm_lanes_add(brightest, darkest);
    const vm_lanes below_white =
        vm_lanes_add(vm_lanes_sub(vm_lanes_one(), brightest), vm_lanes_sub(vm_lanes_one(), darkest));
    return vm_hue_model_of(rgb, vm_lanes_min(above_black, below_white),
                           vm_lanes_mul(above_black, vm_lanes_splat(0.5F)));
}

/** RGB from hue, saturation and lightness.
 *  DirectXMath: XMColorHSLToRGB. */
VM_INLINE vm_vec vm_color_hsl_to_rgb(vm_vec hsl)
{
    const vm_lanes lightness = vm_z(hsl);
    const vm_lanes reach = vm_lanes_mul(vm_y(hsl), vm_lanes_min(lightness, vm_lanes_sub(vm_lanes_one(), lightness)));
    const vm_vec swing = vm_vec_multiply_add(vm_dimming_of(vm_x(hsl)), vm_splat(-2), vm_splat(1));
    return vm_with_alpha_of(vm_times_add(swing, reach, vm_spread(lightness)), hsl);
}

/** Hue, saturation, value and alpha.
 *  DirectXMath: XMColorRGBToHSV. */
VM_INLINE vm_vec vm_color_rgb_to_hsv(vm_vec rgb)
{
    const vm_lanes value = vm_brightest_of(rgb);
    return vm_hue_model_of(rgb, value, value);
}

/** RGB from hue, saturation and value.
 *  DirectXMath: XMColorHSVToRGB. */
VM_INLINE vm_vec vm_color_hsv_to_rgb(vm_vec hsv)
{
    const vm_vec chroma = vm_spread(vm_lanes_mul(vm_y(hsv), vm_z(hsv)));
    return vm_with_alpha_of(vm_vec_negative_multiply_subtract(vm_dimming_of(vm_x(hsv)), chroma, vm_spread(vm_z(hsv))),
                            hsv);
}

/* U and V are blue's and red's excess over luma, scaled to reach 0.436 and 0.615. */
VM_INLINE vm_vec vm_yuv_of(vm_vec rgb, vm_lanes luma, float u_per_blue, float v_per_red)
{
    const vm_vec excess = vm_vec_subtract(VM_SWIZZLE(rgb, 1, 2, 0, 3), vm_spread(luma));
    const vm_vec chroma = vm_vec_multiply(excess, vm_constant(0, u_per_blue, v_per_red, 0));
    return vm_with_alpha_of(VM_BLEND(chroma, vm_spread(luma), 1, 0, 0, 0), rgb);
}

VM_INLINE vm_vec vm_rgb_of_yuv(vm_vec yuv, float red_per_v, float green_per_u, float green_per_v, float blue_per_u)
{
    const vm_vec partial = vm_vec_multiply_add(
        VM_SWIZZLE(yuv, 2, 1, 1, 3), vm_constant(red_per_v, green_per_u, blue_per_u, 0), vm_spread(vm_x(yuv)));
    const vm_vec green = vm_times_add(vm_splat(green_per_v), vm_z(yuv), partial);
    return vm_with_alpha_of(VM_BLEND(partial, green, 0, 1, 0, 0), yuv);
}

/** YUV by the luma weights of BT.601. U reaches 0.436 either way, and V 0.615.
 *  DirectXMath: XMColorRGBToYUV. */
VM_INLINE vm_vec vm_color_rgb_to_yuv(vm_vec rgb)
{
    return vm_yuv_of(rgb, vm_luma_of(rgb, 0.299F, 0.114F), 0.49209931F, 0.87731814F);
}

/** The inverse of vm_color_rgb_to_yuv().
 *  DirectXMath: XMColorYUVToRGB. */
VM_INLINE vm_vec vm_color_yuv_to_rgb(vm_vec yuv)
{
    return vm_rgb_of_yuv(yuv, 1.1398374F, -0.3946517F, -0.5805986F, 2.03211F);
}

/** YUV by the luma weights of BT.709. U reaches 0.436 either way, and V 0.615.
 *  DirectXMath: XMColorRGBToYUV_HD. */
VM_INLINE vm_vec vm_color_rgb_to_yuv_hd(vm_vec rgb)
{
    return vm_yuv_of(rgb, vm_luma_of(rgb, 0.2126F, 0.0722F), 0.46992886F, 0.7810516F);
}

/** The inverse of vm_color_rgb_to_yuv_hd().
 *  DirectXMath: XMColorYUVToRGB_HD. */
VM_INLINE vm_vec vm_color_yuv_to_rgb_hd(vm_vec yuv)
{
    return vm_rgb_of_yuv(yuv, 1.2803252F, -0.21482141F, -0.38058883F, 2.1279817F);
}

/** YUV by the luma weights of BT.2020. U reaches 0.436 either way, and V 0.615.
 *  DirectXMath: XMColorRGBToYUV_UHD. */
VM_INLINE vm_vec vm_color_rgb_to_yuv_uhd(vm_vec rgb)
{
    return vm_yuv_of(rgb, vm_luma_of(rgb, 0.2627F, 0.0593F), 0.46348464F, 0.8341245F);
}

/** The inverse of vm_color_rgb_to_yuv_uhd().
 *  DirectXMath: XMColorYUVToRGB_UHD. */
VM_INLINE vm_vec vm_color_yuv_to_rgb_uhd(vm_vec yuv)
{
    return vm_rgb_of_yuv(yuv, 1.1988618F, -0.18870771F, -0.46451473F, 2.1575687F);
}

#endif
