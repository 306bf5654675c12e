/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/convert.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_load_sint4_stream, VM_OUT(float4, out), VM_IN(sint4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(sint4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_load_uint4_stream, VM_OUT(float4, out), VM_IN(uint4, src), VM_COUNT,
    VM_PREFETCH_IF_WIDER(uint4, src, vm_size_float4))
{
    *out = src;
}
#endif
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_sint4_stream, VM_OUT(sint4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_sint4))
{
    *dst = v;
}
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_uint4_stream, VM_OUT(uint4, dst), VM_IN(float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_uint4))
{
    *dst = v;
}
#endif
#endif
#endif
