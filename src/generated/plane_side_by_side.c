/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/plane.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_plane_dot_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, plane),
    VM_IN(alternating_float4, v), VM_COUNT)
{
    *out = vm_plane_dot(plane, v);
}
#endif
#endif
#endif
