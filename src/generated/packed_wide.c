/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/packed/bit_fields.h>
#include <vecmath/packed/half.h>
#include <vecmath/packed/integers.h>
#include <vecmath/packed/octahedral.h>
#include <vecmath/packed/small_floats.h>
#include <vecmath/packed/srgb.h>

#if VM_BUILD_PLAIN
VM_KERNEL(vm_convert_float_to_half_stream, VM_OUT(half, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_half))
{
    *out = x;
}

#if VM_BUILD_STREAMS
VM_KERNEL(vm_convert_half_to_float_stream, VM_OUT(float, out), VM_IN(half, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(half, x, vm_size_float))
{
    *out = x;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_byte2_stream, VM_OUT(float2, out), VM_IN(byte2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(byte2, src, vm_size_float2))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_byte2_stream, VM_OUT(byte2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_byte2))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_byten2_stream, VM_OUT(float2, out), VM_IN(byten2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(byten2, src, vm_size_float2))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_byten2_stream, VM_OUT(byten2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_byten2))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_ubyte2_stream, VM_OUT(float2, out), VM_IN(ubyte2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ubyte2, src, vm_size_float2))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_ubyte2_stream, VM_OUT(ubyte2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_ubyte2))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_ubyten2_stream, VM_OUT(float2, out), VM_IN(ubyten2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ubyten2, src, vm_size_float2))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_ubyten2_stream, VM_OUT(ubyten2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_ubyten2))
{
    *dst = v;
}

#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_load_byte4_stream, VM_OUT(float4, out), VM_IN(byte4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(byte4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_store_byte4_stream, VM_OUT(byte4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_byte4))
{
    *dst = v;
}
#endif

#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_load_byten4_stream, VM_OUT(float4, out), VM_IN(byten4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(byten4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_store_byten4_stream, VM_OUT(byten4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_byten4))
{
    *dst = v;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_load_ubyte4_stream, VM_OUT(float4, out), VM_IN(ubyte4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ubyte4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_store_ubyte4_stream, VM_OUT(ubyte4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_ubyte4))
{
    *dst = v;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_KERNEL(vm_load_ubyten4_stream, VM_OUT(float4, out), VM_IN(ubyten4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ubyten4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_short2_stream, VM_OUT(float2, out), VM_IN(short2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(short2, src, vm_size_float2))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_short2_stream, VM_OUT(short2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_short2))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_shortn2_stream, VM_OUT(float2, out), VM_IN(shortn2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(shortn2, src, vm_size_float2))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_shortn2_stream, VM_OUT(shortn2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_shortn2))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_ushort2_stream, VM_OUT(float2, out), VM_IN(ushort2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ushort2, src, vm_size_float2))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_ushort2_stream, VM_OUT(ushort2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_ushort2))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_ushortn2_stream, VM_OUT(float2, out), VM_IN(ushortn2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ushortn2, src, vm_size_float2))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_ushortn2_stream, VM_OUT(ushortn2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_ushortn2))
{
    *dst = v;
}
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_load_short4_stream, VM_OUT(float4, out), VM_IN(short4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(short4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_store_short4_stream, VM_OUT(short4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_short4))
{
    *dst = v;
}
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_load_shortn4_stream, VM_OUT(float4, out), VM_IN(shortn4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(shortn4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_store_shortn4_stream, VM_OUT(shortn4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_shortn4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_load_ushort4_stream, VM_OUT(float4, out), VM_IN(ushort4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ushort4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_store_ushort4_stream, VM_OUT(ushort4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_ushort4))
{
    *dst = v;
}
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_load_ushortn4_stream, VM_OUT(float4, out), VM_IN(ushortn4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ushortn4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_store_ushortn4_stream, VM_OUT(ushortn4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_ushortn4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_load_color_stream, VM_OUT(float4, out), VM_IN(color, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(color, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_store_color_stream, VM_OUT(color, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_color))
{
    *dst = v;
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_u565_stream, VM_OUT(float3, out), VM_IN(u565, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(u565, src, vm_size_float3))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_u565_stream, VM_OUT(u565, dst), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_u565))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_u555_stream, VM_OUT(float4, out), VM_IN(u555, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(u555, src, vm_size_float4))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_u555_stream, VM_OUT(u555, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_u555))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_unibble4_stream, VM_OUT(float4, out), VM_IN(unibble4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(unibble4, src, vm_size_float4))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_unibble4_stream, VM_OUT(unibble4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_unibble4))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_dec4_stream, VM_OUT(float4, out), VM_IN(dec4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(dec4, src, vm_size_float4))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_dec4_stream, VM_OUT(dec4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_dec4))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_xdec4_stream, VM_OUT(float4, out), VM_IN(xdec4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(xdec4, src, vm_size_float4))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_xdec4_stream, VM_OUT(xdec4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_xdec4))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_udec4_stream, VM_OUT(float4, out), VM_IN(udec4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(udec4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_udec4_stream, VM_OUT(udec4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_udec4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_decn4_stream, VM_OUT(float4, out), VM_IN(decn4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(decn4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_decn4_stream, VM_OUT(decn4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_decn4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(VM_TARGET_NEON)))
VM_COMPACT_KERNEL(vm_load_xdecn4_stream, VM_OUT(float4, out), VM_IN(xdecn4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(xdecn4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_xdecn4_stream, VM_OUT(xdecn4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_xdecn4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_load_udecn4_stream, VM_OUT(float4, out), VM_IN(udecn4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(udecn4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_udecn4_xr_stream, VM_OUT(float4, out), VM_IN(udecn4_xr, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(udecn4_xr, src, vm_size_float4))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_udecn4_xr_stream, VM_OUT(udecn4_xr, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_udecn4_xr))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_load_half2_stream, VM_OUT(float2, out), VM_IN(half2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(half2, src, vm_size_float2))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_store_half2_stream, VM_OUT(half2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_half2))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_KERNEL(vm_load_half4_stream, VM_OUT(float4, out), VM_IN(half4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(half4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if !(!defined(VM_NO_INTRINSICS))
VM_KERNEL(vm_store_half4_stream, VM_OUT(half4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_half4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_float3pk_stream, VM_OUT(float3, out), VM_IN(float3pk, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3pk, src, vm_size_float3))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_float3pk_stream, VM_OUT(float3pk, dst), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_float3pk))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_float3se_stream, VM_OUT(float3, out), VM_IN(float3se, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3se, src, vm_size_float3))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_float3se_stream, VM_OUT(float3se, dst), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_float3se))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_load_shortn2_oct_stream, VM_OUT(float3, out), VM_EARLY_IN(shortn2_oct, src), VM_COUNT, VM_PREFETCH(src))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_byten2_oct_stream, VM_OUT(float3, out), VM_IN(byten2_oct, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(byten2_oct, src, vm_size_float3))
{
    *out = src;
}
#endif

VM_COMPACT_KERNEL(vm_store_byten2_oct_stream, VM_OUT(byten2_oct, dst), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_byten2_oct))
{
    *dst = v;
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_convert_srgb8_to_float_stream, VM_OUT(float, out), VM_IN(srgb8, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(srgb8, x, vm_size_float))
{
    *out = x;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_convert_float_to_srgb8_stream, VM_OUT(srgb8, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_srgb8))
{
    *out = x;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_ubyten4_srgb_stream, VM_OUT(float4, out), VM_IN(ubyten4_srgb, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ubyten4_srgb, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif
