/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/compose.h>
#include <vecmath/matrix/decompose.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)))) && !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__))))
VM_COMPACT_KERNEL(vm_mat_translation_stream, VM_OUT(float4x4, out), VM_IN(real, x), VM_IN(real, y), VM_IN(real, z),
    VM_COUNT)
{
    *out = vm_mat_translation(x, y, z);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_mat_translation_from_vector_stream, VM_OUT(float4x4, out), VM_IN(float3, offset), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, offset, vm_size_float4x4))
{
    *out = vm_mat_translation_from_vector(offset);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_mat_scaling_stream, VM_OUT(float4x4, out), VM_IN(real, x), VM_IN(real, y), VM_IN(real, z),
    VM_COUNT)
{
    *out = vm_mat_scaling(x, y, z);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_mat_scaling_from_vector_stream, VM_OUT(float4x4, out), VM_IN(float3, scale), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, scale, vm_size_float4x4))
{
    *out = vm_mat_scaling_from_vector(scale);
}
#endif
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
VM_KERNEL(vm_mat_compose_stream, VM_OUT(float4x4, out), VM_IN(float3, translation), VM_IN(float4, rotation),
    VM_IN(float3, scale), VM_COUNT)
{
    *out = vm_mat_compose(translation, rotation, scale);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_compose_sheared_stream, VM_OUT(float4x4, out), VM_IN(float3, translation),
    VM_IN(float4, rotation), VM_IN(float3, scale), VM_IN(float3, shear), VM_COUNT)
{
    *out = vm_mat_compose_sheared(translation, rotation, scale, shear);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_affine_transformation_stream, VM_OUT(float4x4, out), VM_IN(float3, scale),
    VM_IN(float3, pivot), VM_IN(float4, q), VM_IN(float3, offset), VM_COUNT)
{
    *out = vm_mat_affine_transformation(scale, pivot, q, offset);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_affine_transformation_2d_stream, VM_OUT(float4x4, out), VM_IN(float2, scale),
    VM_IN(float2, pivot), VM_IN(real, angle), VM_IN(float2, offset), VM_COUNT)
{
    *out = vm_mat_affine_transformation_2d(scale, pivot, angle, offset);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_transformation_stream, VM_OUT(float4x4, out), VM_IN(float3, scale_origin),
    VM_IN(float4, scale_q), VM_IN(float3, scale), VM_IN(float3, pivot), VM_IN(float4, q), VM_IN(float3, offset),
    VM_COUNT)
{
    *out = vm_mat_transformation(scale_origin, scale_q, scale, pivot, q, offset);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_transformation_2d_stream, VM_OUT(float4x4, out), VM_IN(float2, scale_origin),
    VM_IN(real, scale_angle), VM_IN(float2, scale), VM_IN(float2, pivot), VM_IN(real, angle), VM_IN(float2, offset),
    VM_COUNT)
{
    *out = vm_mat_transformation_2d(scale_origin, scale_angle, scale, pivot, angle, offset);
}
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || defined(__AVX512F__) || defined(VM_TARGET_NEON)))
VM_COMPACT_KERNEL(vm_mat_reflect_stream, VM_OUT(alternating_float4x4, out), VM_IN(alternating_float4, plane), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, plane, vm_size_float4x4))
{
    *out = vm_mat_reflect(plane);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_shadow_stream, VM_OUT(alternating_float4x4, out), VM_IN(alternating_float4, plane),
    VM_IN(alternating_float4, light), VM_COUNT)
{
    *out = vm_mat_shadow(plane, light);
}
#endif

VM_COMPACT_KERNEL(vm_mat_decompose_stream, VM_OUT(flag, ok), VM_OUT(float3, scale), VM_OUT(float4, q),
    VM_OUT(float3, offset), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_flag + vm_size_float3 + vm_size_float4 + vm_size_float3))
{
    *ok = vm_mat_decompose(scale, q, offset, m);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_decompose_sheared_stream, VM_OUT(float3, scale), VM_OUT(float3, shear), VM_OUT(float4, q),
    VM_OUT(float3, offset), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float3 + vm_size_float3 + vm_size_float4 + vm_size_float3))
{
    vm_mat_decompose_sheared(scale, shear, q, offset, m);
}
#endif
#endif
