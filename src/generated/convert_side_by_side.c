/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/convert.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_load_sint4_stream, VM_OUT(float4, out), VM_IN(sint4, src), VM_COUNT)
{
    *out = src;
}
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_load_uint4_stream, VM_OUT(float4, out), VM_IN(uint4, src), VM_COUNT)
{
    *out = src;
}
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_sint4_stream, VM_OUT(sint4, dst), VM_IN(float4, v), VM_COUNT)
{
    *dst = v;
}
#endif

#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_store_uint4_stream, VM_OUT(uint4, dst), VM_IN(float4, v), VM_COUNT)
{
    *dst = v;
}
#endif
#endif
