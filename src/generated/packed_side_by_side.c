/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/packed/bit_fields.h>
#include <vecmath/packed/half.h>
#include <vecmath/packed/integers.h>

#if VM_BUILD_PLAIN
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_load_byte4_stream, VM_OUT(float4, out), VM_IN(byte4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(byte4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_byte4_stream, VM_OUT(byte4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_byte4))
{
    *dst = v;
}
#endif

#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_load_byten4_stream, VM_OUT(float4, out), VM_IN(byten4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(byten4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_byten4_stream, VM_OUT(byten4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_byten4))
{
    *dst = v;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_load_ubyte4_stream, VM_OUT(float4, out), VM_IN(ubyte4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ubyte4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_ubyte4_stream, VM_OUT(ubyte4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_ubyte4))
{
    *dst = v;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_KERNEL(vm_load_ubyten4_stream, VM_OUT(float4, out), VM_IN(ubyten4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ubyten4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_load_short4_stream, VM_OUT(float4, out), VM_IN(short4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(short4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_short4_stream, VM_OUT(short4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_short4))
{
    *dst = v;
}
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_load_shortn4_stream, VM_OUT(float4, out), VM_IN(shortn4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(shortn4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_shortn4_stream, VM_OUT(shortn4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_shortn4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_load_ushort4_stream, VM_OUT(float4, out), VM_IN(ushort4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ushort4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_ushort4_stream, VM_OUT(ushort4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_ushort4))
{
    *dst = v;
}
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_load_ushortn4_stream, VM_OUT(float4, out), VM_IN(ushortn4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(ushortn4, src, vm_size_float4))
{
    *out = src;
}
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_ushortn4_stream, VM_OUT(ushortn4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_ushortn4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_load_color_stream, VM_OUT(float4, out), VM_IN(color, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(color, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_store_color_stream, VM_OUT(color, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_color))
{
    *dst = v;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)) || defined(VM_TARGET_NEON))
VM_COMPACT_KERNEL(vm_load_xdecn4_stream, VM_OUT(float4, out), VM_IN(xdecn4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(xdecn4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_KERNEL(vm_load_half4_stream, VM_OUT(float4, out), VM_IN(half4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(half4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if !defined(VM_NO_INTRINSICS)
VM_KERNEL(vm_store_half4_stream, VM_OUT(half4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_half4))
{
    *dst = v;
}
#endif
#endif
