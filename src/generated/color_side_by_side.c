/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/color/adjust.h>
#include <vecmath/color/models.h>
#include <vecmath/color/srgb.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_color_negative_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, color), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, color, vm_size_float4))
{
    *out = vm_color_negative(color);
}
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_color_modulate_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_color_modulate(a, b);
}
#endif
#endif
#endif

#if VM_BUILD_FUSING
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(VM_TARGET_NEON))
VM_COMPACT_KERNEL(vm_color_adjust_contrast_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, color),
    VM_IN(alternating_real, amount), VM_COUNT)
{
    *out = vm_color_adjust_contrast(color, amount);
}
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_color_yuv_to_rgb_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, yuv), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, yuv, vm_size_float4))
{
    *out = vm_color_yuv_to_rgb(yuv);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_color_yuv_to_rgb_hd_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, yuv),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, yuv, vm_size_float4))
{
    *out = vm_color_yuv_to_rgb_hd(yuv);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_color_yuv_to_rgb_uhd_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, yuv),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, yuv, vm_size_float4))
{
    *out = vm_color_yuv_to_rgb_uhd(yuv);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_color_rgb_to_xyz_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, rgb), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, rgb, vm_size_float4))
{
    *out = vm_color_rgb_to_xyz(rgb);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_color_xyz_to_rgb_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, xyz), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, xyz, vm_size_float4))
{
    *out = vm_color_xyz_to_rgb(xyz);
}
#endif
#endif
#endif
