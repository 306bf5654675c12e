/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/convert.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_convert_vector_int_to_float_stream, VM_OUT(float, out), VM_IN(uint32, v), VM_IN(uint32, exponent),
    VM_COUNT)
{
    *out = vm_from_signed_fixed(v, exponent);
}
#endif

VM_COMPACT_KERNEL(vm_convert_vector_float_to_int_stream, VM_OUT(uint32, out), VM_IN(float, v), VM_IN(uint32, exponent),
    VM_COUNT)
{
    *out = vm_to_signed_fixed(v, exponent);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_convert_vector_uint_to_float_stream, VM_OUT(float, out), VM_IN(uint32, v), VM_IN(uint32, exponent),
    VM_COUNT)
{
    *out = vm_from_unsigned_fixed(v, exponent);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_convert_vector_float_to_uint_stream, VM_OUT(uint32, out), VM_IN(float, v), VM_IN(uint32, exponent),
    VM_COUNT)
{
    *out = vm_to_unsigned_fixed(v, exponent);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_convert_to_radians_stream, VM_OUT(real, out), VM_IN(real, degrees), VM_COUNT,
    VM_PREFETCH_IF_WIDER(real, degrees, vm_size_real))
{
    *out = vm_convert_to_radians(degrees);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_convert_to_degrees_stream, VM_OUT(real, out), VM_IN(real, radians), VM_COUNT,
    VM_PREFETCH_IF_WIDER(real, radians, vm_size_real))
{
    *out = vm_convert_to_degrees(radians);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_sint2_stream, VM_OUT(float2, out), VM_IN(sint2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(sint2, src, vm_size_float2))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_sint3_stream, VM_OUT(float3, out), VM_IN(sint3, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(sint3, src, vm_size_float3))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_load_sint4_stream, VM_OUT(float4, out), VM_IN(sint4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(sint4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_uint2_stream, VM_OUT(float2, out), VM_IN(uint2, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(uint2, src, vm_size_float2))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_load_uint3_stream, VM_OUT(float3, out), VM_IN(uint3, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(uint3, src, vm_size_float3))
{
    *out = src;
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_load_uint4_stream, VM_OUT(float4, out), VM_IN(uint4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(uint4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

VM_COMPACT_KERNEL(vm_store_sint2_stream, VM_OUT(sint2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_sint2))
{
    *dst = v;
}

VM_COMPACT_KERNEL(vm_store_sint3_stream, VM_OUT(sint3, dst), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_sint3))
{
    *dst = v;
}

#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_store_sint4_stream, VM_OUT(sint4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_sint4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_uint2_stream, VM_OUT(uint2, dst), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_uint2))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_store_uint3_stream, VM_OUT(uint3, dst), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_uint3))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_store_uint4_stream, VM_OUT(uint4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_uint4))
{
    *dst = v;
}
#endif
#endif
#endif
