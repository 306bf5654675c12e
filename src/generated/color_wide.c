/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/color/adjust.h>
#include <vecmath/color/models.h>
#include <vecmath/color/srgb.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_color_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_not_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_color_not_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_greater_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_color_greater(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_greater_or_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_color_greater_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_less_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_color_less(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_less_or_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_color_less_or_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_is_nan_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, color), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, color, vm_size_flag))
{
    *out = vm_color_is_nan(color);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_is_infinite_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, color),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, color, vm_size_flag))
{
    *out = vm_color_is_infinite(color);
}
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_color_negative_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, color), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, color, vm_size_float4))
{
    *out = vm_color_negative(color);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_color_modulate_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_color_modulate(a, b);
}
#endif
#endif

VM_COMPACT_KERNEL(vm_color_rgb_to_hsl_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, rgb), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, rgb, vm_size_float4))
{
    *out = vm_color_rgb_to_hsl(rgb);
}

VM_COMPACT_KERNEL(vm_color_rgb_to_hsv_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, rgb), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, rgb, vm_size_float4))
{
    *out = vm_color_rgb_to_hsv(rgb);
}
#endif

#if VM_BUILD_FUSING
VM_COMPACT_KERNEL(vm_color_adjust_saturation_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, color),
    VM_IN(alternating_real, amount), VM_COUNT)
{
    *out = vm_color_adjust_saturation(color, amount);
}

#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(VM_TARGET_NEON)))
VM_COMPACT_KERNEL(vm_color_adjust_contrast_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, color),
    VM_IN(alternating_real, amount), VM_COUNT)
{
    *out = vm_color_adjust_contrast(color, amount);
}
#endif

VM_COMPACT_KERNEL(vm_color_hsl_to_rgb_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, hsl), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, hsl, vm_size_float4))
{
    *out = vm_color_hsl_to_rgb(hsl);
}

VM_COMPACT_KERNEL(vm_color_hsv_to_rgb_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, hsv), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, hsv, vm_size_float4))
{
    *out = vm_color_hsv_to_rgb(hsv);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_rgb_to_yuv_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, rgb), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, rgb, vm_size_float4))
{
    *out = vm_color_rgb_to_yuv(rgb);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_color_yuv_to_rgb_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, yuv), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, yuv, vm_size_float4))
{
    *out = vm_color_yuv_to_rgb(yuv);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_rgb_to_yuv_hd_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, rgb),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, rgb, vm_size_float4))
{
    *out = vm_color_rgb_to_yuv_hd(rgb);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_color_yuv_to_rgb_hd_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, yuv),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, yuv, vm_size_float4))
{
    *out = vm_color_yuv_to_rgb_hd(yuv);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_rgb_to_yuv_uhd_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, rgb),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, rgb, vm_size_float4))
{
    *out = vm_color_rgb_to_yuv_uhd(rgb);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_color_yuv_to_rgb_uhd_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, yuv),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, yuv, vm_size_float4))
{
    *out = vm_color_yuv_to_rgb_uhd(yuv);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_rgb_to_srgb_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, rgb),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, rgb, vm_size_float4))
{
    *out = vm_color_rgb_to_srgb(rgb);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_color_srgb_to_rgb_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, srgb),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, srgb, vm_size_float4))
{
    *out = vm_color_srgb_to_rgb(srgb);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_color_rgb_to_xyz_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, rgb), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, rgb, vm_size_float4))
{
    *out = vm_color_rgb_to_xyz(rgb);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_color_xyz_to_rgb_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, xyz), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, xyz, vm_size_float4))
{
    *out = vm_color_xyz_to_rgb(xyz);
}
#endif
#endif

VM_COMPACT_KERNEL(vm_color_srgb_to_xyz_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, srgb),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, srgb, vm_size_float4))
{
    *out = vm_color_srgb_to_xyz(srgb);
}

VM_COMPACT_KERNEL(vm_color_xyz_to_srgb_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, xyz),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, xyz, vm_size_float4))
{
    *out = vm_color_xyz_to_srgb(xyz);
}
#endif
