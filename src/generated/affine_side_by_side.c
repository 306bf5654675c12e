/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/compose.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)))) && !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)))
VM_COMPACT_KERNEL(vm_mat_translation_stream, VM_OUT(float4x4, out), VM_IN(real, x), VM_IN(real, y), VM_IN(real, z),
    VM_COUNT)
{
    *out = vm_mat_translation(x, y, z);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_mat_translation_from_vector_stream, VM_OUT(float4x4, out), VM_IN(float3, offset), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, offset, vm_size_float4x4))
{
    *out = vm_mat_translation_from_vector(offset);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS)
VM_COMPACT_KERNEL(vm_mat_scaling_from_vector_stream, VM_OUT(float4x4, out), VM_IN(float3, scale), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, scale, vm_size_float4x4))
{
    *out = vm_mat_scaling_from_vector(scale);
}
#endif
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || defined(__AVX512F__) || defined(VM_TARGET_NEON))
VM_COMPACT_KERNEL(vm_mat_reflect_stream, VM_OUT(alternating_float4x4, out), VM_IN(alternating_float4, plane), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, plane, vm_size_float4x4))
{
    *out = vm_mat_reflect(plane);
}
#endif
#endif
#endif
