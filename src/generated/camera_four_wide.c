/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_FOUR_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/projection.h>

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_mat_orthographic_stream, VM_OUT(float4x4, out), VM_IN(real, width), VM_IN(real, height),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT, VM_UNIFORM(uint32_t, clip))
{
    *out = vm_mat_orthographic(width, height, near_z, far_z, clip);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_mat_orthographic_lh_stream, VM_OUT(float4x4, out), VM_IN(real, width), VM_IN(real, height),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_orthographic_lh(width, height, near_z, far_z);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_mat_orthographic_rh_stream, VM_OUT(float4x4, out), VM_IN(real, width), VM_IN(real, height),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_orthographic_rh(width, height, near_z, far_z);
}
#endif
#endif
#endif
