/** @file
 *  The sRGB curve, and CIE XYZ. Alpha passes through, and black and white convert exactly, there and back. */
#ifndef VECMATH_COLOR_SRGB_H
#define VECMATH_COLOR_SRGB_H

#include <vecmath/color/adjust.h>
#include <vecmath/elementary.h>

/* The curves, for values up to 1. coefficients/srgb_curves.sollya fits their polynomials. */
VM_INLINE vm_lanes vm_srgb_encoded(vm_lanes linear)
{
    const vm_lanes root = vm_lanes_sqrt(linear);
    const vm_lanes x = vm_lanes_sqrt(root);
    vm_lanes sum = vm_lanes_splat(0x1.324482p-4F);
    sum = vm_lanes_horner(sum, x, -0x1.b43d94p-2F);
    sum = vm_lanes_horner(sum, x, 0x1.11d38cp0F);
    sum = vm_lanes_horner(sum, x, -0x1.91639p0F);
    sum = vm_lanes_horner(sum, x, 0x1.82da0ap0F);
    sum = vm_lanes_horner(sum, x, -0x1.0d2d48p0F);
    sum = vm_lanes_horner(sum, x, 0x1.47f7d6p-1F);
    sum = vm_lanes_horner(sum, x, 0x1.8c6b46p-5F);
    sum = vm_lanes_horner(sum, x, -0x1.d660eap-5F);
    return vm_lanes_select(vm_lanes_less(vm_lanes_splat(0.0031308F), linear),
                           vm_lanes_mul_add(vm_lanes_sub(vm_lanes_one(), x), sum, root),
                           vm_lanes_mul(linear, vm_lanes_splat(12.92F)));
}

/* (value + 0.055) / 1.055 */
VM_INLINE vm_lanes vm_srgb_base(vm_lanes value)
{
    return vm_lanes_mul_add(vm_lanes_sub(vm_lanes_one(), value), vm_lanes_splat(0.0521327F), value);
}

VM_INLINE vm_lanes vm_srgb_decoded(vm_lanes value)
{
    const vm_lanes base = vm_srgb_base(value);
    const vm_lanes x = vm_lanes_sqrt(base);
    vm_lanes sum = vm_lanes_splat(0x1.e947bcp-4F);
    sum = vm_lanes_horner(sum, x, -0x1.43c13p-1F);
    sum = vm_lanes_horner(sum, x, 0x1.742362p0F);
    sum = vm_lanes_horner(sum, x, -0x1.e9b548p0F);
    sum = vm_lanes_horner(sum, x, 0x1.9c759cp0F);
    sum = vm_lanes_horner(sum, x, -0x1.e4cf86p-1F);
    sum = vm_lanes_horner(sum, x, 0x1.ed13eap-2F);
    sum = vm_lanes_horner(sum, x, 0x1.af99aap-6F);
    const vm_lanes curve =
        vm_lanes_mul(vm_lanes_mul(base, base), vm_lanes_mul_add(vm_lanes_sub(vm_lanes_one(), x), sum, x));
    return vm_lanes_select(vm_lanes_less(vm_lanes_splat(0.04045F), value), curve,
                           vm_lanes_mul(value, vm_lanes_splat(0.07739938F)));
}

/* The same curves continued above 1, and `ordinary` elsewhere. */
VM_RARE vm_lanes vm_srgb_encoded_bright(vm_lanes linear, vm_lanes ordinary)
{
    const vm_lanes power = vm_lanes_pow(linear, vm_lanes_splat(0.416666657F));
    const vm_lanes curve = vm_lanes_mul_add(vm_lanes_sub(power, vm_lanes_one()), vm_lanes_splat(0.055F), power);
    return vm_lanes_select(vm_lanes_less(vm_lanes_one(), linear), curve, ordinary);
}

VM_RARE vm_lanes vm_srgb_decoded_bright(vm_lanes value, vm_lanes ordinary)
{
    const vm_lanes curve = vm_lanes_pow(vm_srgb_base(value), vm_lanes_splat(2.4F));
    return vm_lanes_select(vm_lanes_less(vm_lanes_one(), value), curve, ordinary);
}

VM_INLINE bool vm_any_is_bright(vm_vec color)
{
    return vm_mask_any(vm_mask_of(vm_any_of(vm_vec_greater(color, vm_splat(1)), 3)));
}

/* A linear map of the first three channels: where it takes `grey`, whose y is 1, and the first and third channels.
 * Measuring from grey is what keeps white exact. */
VM_INLINE vm_vec vm_mix_channels(vm_vec color, vm_vec grey, vm_vec of_grey, vm_vec of_first, vm_vec of_third)
{
    const vm_vec excess = vm_vec_negative_multiply_subtract(grey, vm_spread(vm_y(color)), color);
    const vm_vec tint = vm_times_add(of_first, vm_x(excess), vm_times(of_third, vm_z(excess)));
    return vm_with_alpha_of(vm_times_add(of_grey, vm_y(color), tint), color);
}

/** Linear RGB, saturated first, as sRGB. The relative error is under 2e-6.
 *  DirectXMath: XMColorRGBToSRGB. */
VM_INLINE vm_vec vm_color_rgb_to_srgb(vm_vec rgb)
{
    const vm_vec linear = vm_vec_saturate(rgb);
    return vm_with_alpha_of(VM_MAP(vm_srgb_encoded, linear), rgb);
}

/** sRGB, saturated first, as linear RGB. The relative error is under 1.2e-6.
 *  DirectXMath: XMColorSRGBToRGB. */
VM_INLINE vm_vec vm_color_srgb_to_rgb(vm_vec srgb)
{
    const vm_vec values = vm_vec_saturate(srgb);
    return vm_with_alpha_of(VM_MAP(vm_srgb_decoded, values), srgb);
}

/** XYZ from the RGB of CIE 1931, whose white has X = Y = Z = 1 / 0.17697. Within 2e-6 for colours in [0, 1].
 *  DirectXMath: XMColorRGBToXYZ. */
VM_INLINE vm_vec vm_color_rgb_to_xyz(vm_vec rgb)
{
    return vm_mix_channels(rgb, vm_splat(1), vm_splat(5.6506753F), vm_constant(2.7688308F, 1, 0, 0),
                           vm_constant(1.130135F, 0.060066678F, 5.5941687F, 0));
}

/** The inverse of vm_color_rgb_to_xyz(), within 2e-7 for X, Y and Z in [0, 1].
 *  DirectXMath: XMColorXYZToRGB. */
VM_INLINE vm_vec vm_color_xyz_to_rgb(vm_vec xyz)
{
    return vm_mix_channels(xyz, vm_splat(1), vm_splat(0.17697F),
                           vm_constant(0.4184657F, -0.09116896F, 0.00092089863F, 0),
                           vm_constant(-0.08283493F, 0.015707523F, 0.17859891F, 0));
}

/** XYZ from sRGB, whose white is (0.9505, 1, 1.089). Nothing is clamped: the curve continues as a power above 1,
 *  and as a line below 0. Within 1e-6 for colours in [0, 1].
 *  DirectXMath: XMColorSRGBToXYZ. */
VM_LARGE vm_vec vm_color_srgb_to_xyz(vm_vec srgb)
{
    vm_vec linear = VM_MAP(vm_srgb_decoded, srgb);
    if (VM_UNLIKELY(vm_any_is_bright(srgb)))
        linear = VM_MAP2(vm_srgb_decoded_bright, srgb, linear);
    return vm_with_alpha_of(vm_mix_channels(linear, vm_splat(1), vm_constant(0.9505F, 1, 1.089F, 0),
                                            vm_constant(0.4124F, 0.2126F, 0.0193F, 0),
                                            vm_constant(0.1805F, 0.0722F, 0.9505F, 0)),
                            srgb);
}

/** The inverse of vm_color_srgb_to_xyz(), within 1.5e-5 for X, Y and Z in [0, 1].
 *  DirectXMath: XMColorXYZToSRGB. */
VM_LARGE vm_vec vm_color_xyz_to_srgb(vm_vec xyz)
{
    const vm_vec linear = vm_mix_channels(xyz, vm_constant(0.9505F, 1, 1.089F, 0), vm_splat(1),
                                          vm_constant(3.2406254F, -0.9689307F, 0.055710122F, 0),
                                          vm_constant(-0.4986286F, 0.041517522F, 1.056996F, 0));
    vm_vec values = VM_MAP(vm_srgb_encoded, linear);
    if (VM_UNLIKELY(vm_any_is_bright(linear)))
        values = VM_MAP2(vm_srgb_encoded_bright, linear, values);
    return vm_with_alpha_of(values, xyz);
}

#endif
