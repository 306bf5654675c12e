/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/reflect.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_vec4_orthogonal_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_float4))
{
    *out = vm_vec4_orthogonal(v);
}
#endif
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_vec4_reflect_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, incident),
    VM_IN(alternating_float4, normal), VM_COUNT)
{
    *out = vm_vec4_reflect(incident, normal);
}
#endif
#endif
#endif
