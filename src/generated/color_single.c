/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/color/adjust.h>
#include <vecmath/color/models.h>
#include <vecmath/color/srgb.h>

#if VM_BUILD_PLAIN
bool VM_CALL VM_PATH_NAME(vm_color_equal)(vm_vec a, vm_vec b)
{
    return vm_color_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_color_not_equal)(vm_vec a, vm_vec b)
{
    return vm_color_not_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_color_greater)(vm_vec a, vm_vec b)
{
    return vm_color_greater(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_color_greater_or_equal)(vm_vec a, vm_vec b)
{
    return vm_color_greater_or_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_color_less)(vm_vec a, vm_vec b)
{
    return vm_color_less(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_color_less_or_equal)(vm_vec a, vm_vec b)
{
    return vm_color_less_or_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_color_is_nan)(vm_vec color)
{
    return vm_color_is_nan(color);
}

bool VM_CALL VM_PATH_NAME(vm_color_is_infinite)(vm_vec color)
{
    return vm_color_is_infinite(color);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_negative)(vm_vec color)
{
    return vm_color_negative(color);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_modulate)(vm_vec a, vm_vec b)
{
    return vm_color_modulate(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_rgb_to_hsl)(vm_vec rgb)
{
    return vm_color_rgb_to_hsl(rgb);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_rgb_to_hsv)(vm_vec rgb)
{
    return vm_color_rgb_to_hsv(rgb);
}
#endif

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_color_adjust_saturation)(vm_vec color, float amount)
{
    return vm_color_adjust_saturation(color, amount);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_adjust_contrast)(vm_vec color, float amount)
{
    return vm_color_adjust_contrast(color, amount);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_hsl_to_rgb)(vm_vec hsl)
{
    return vm_color_hsl_to_rgb(hsl);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_hsv_to_rgb)(vm_vec hsv)
{
    return vm_color_hsv_to_rgb(hsv);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_rgb_to_yuv)(vm_vec rgb)
{
    return vm_color_rgb_to_yuv(rgb);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_yuv_to_rgb)(vm_vec yuv)
{
    return vm_color_yuv_to_rgb(yuv);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_rgb_to_yuv_hd)(vm_vec rgb)
{
    return vm_color_rgb_to_yuv_hd(rgb);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_yuv_to_rgb_hd)(vm_vec yuv)
{
    return vm_color_yuv_to_rgb_hd(yuv);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_rgb_to_yuv_uhd)(vm_vec rgb)
{
    return vm_color_rgb_to_yuv_uhd(rgb);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_yuv_to_rgb_uhd)(vm_vec yuv)
{
    return vm_color_yuv_to_rgb_uhd(yuv);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_rgb_to_srgb)(vm_vec rgb)
{
    return vm_color_rgb_to_srgb(rgb);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_srgb_to_rgb)(vm_vec srgb)
{
    return vm_color_srgb_to_rgb(srgb);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_rgb_to_xyz)(vm_vec rgb)
{
    return vm_color_rgb_to_xyz(rgb);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_xyz_to_rgb)(vm_vec xyz)
{
    return vm_color_xyz_to_rgb(xyz);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_srgb_to_xyz)(vm_vec srgb)
{
    return vm_color_srgb_to_xyz(srgb);
}

vm_vec VM_CALL VM_PATH_NAME(vm_color_xyz_to_srgb)(vm_vec xyz)
{
    return vm_color_xyz_to_srgb(xyz);
}
#endif
