/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/projection.h>
#include <vecmath/matrix/view.h>

#if VM_BUILD_FUSING
VM_COMPACT_KERNEL(vm_mat_perspective_stream, VM_OUT(float4x4, out), VM_IN(real, width), VM_IN(real, height),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT, VM_UNIFORM(uint32_t, clip))
{
    *out = vm_mat_perspective(width, height, near_z, far_z, clip);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_perspective_lh_stream, VM_OUT(float4x4, out), VM_IN(real, width), VM_IN(real, height),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_perspective_lh(width, height, near_z, far_z);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_perspective_rh_stream, VM_OUT(float4x4, out), VM_IN(real, width), VM_IN(real, height),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_perspective_rh(width, height, near_z, far_z);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_perspective_fov_stream, VM_OUT(float4x4, out), VM_IN(real, fov_y), VM_IN(real, aspect),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT, VM_UNIFORM(uint32_t, clip))
{
    *out = vm_mat_perspective_fov(fov_y, aspect, near_z, far_z, clip);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_perspective_fov_lh_stream, VM_OUT(float4x4, out), VM_IN(real, fov_y), VM_IN(real, aspect),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_perspective_fov_lh(fov_y, aspect, near_z, far_z);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_perspective_fov_rh_stream, VM_OUT(float4x4, out), VM_IN(real, fov_y), VM_IN(real, aspect),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_perspective_fov_rh(fov_y, aspect, near_z, far_z);
}
#endif

VM_COMPACT_KERNEL(vm_mat_perspective_off_center_stream, VM_OUT(float4x4, out), VM_IN(real, left), VM_IN(real, right),
    VM_IN(real, bottom), VM_IN(real, top), VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT,
    VM_UNIFORM(uint32_t, clip))
{
    *out = vm_mat_perspective_off_center(left, right, bottom, top, near_z, far_z, clip);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_perspective_off_center_lh_stream, VM_OUT(float4x4, out), VM_IN(real, left), VM_IN(real, right),
    VM_IN(real, bottom), VM_IN(real, top), VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_perspective_off_center_lh(left, right, bottom, top, near_z, far_z);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_perspective_off_center_rh_stream, VM_OUT(float4x4, out), VM_IN(real, left), VM_IN(real, right),
    VM_IN(real, bottom), VM_IN(real, top), VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_perspective_off_center_rh(left, right, bottom, top, near_z, far_z);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_mat_orthographic_stream, VM_OUT(float4x4, out), VM_IN(real, width), VM_IN(real, height),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT, VM_UNIFORM(uint32_t, clip))
{
    *out = vm_mat_orthographic(width, height, near_z, far_z, clip);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_mat_orthographic_lh_stream, VM_OUT(float4x4, out), VM_IN(real, width), VM_IN(real, height),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_orthographic_lh(width, height, near_z, far_z);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_mat_orthographic_rh_stream, VM_OUT(float4x4, out), VM_IN(real, width), VM_IN(real, height),
    VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_orthographic_rh(width, height, near_z, far_z);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_orthographic_off_center_stream, VM_OUT(float4x4, out), VM_IN(real, left), VM_IN(real, right),
    VM_IN(real, bottom), VM_IN(real, top), VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT,
    VM_UNIFORM(uint32_t, clip))
{
    *out = vm_mat_orthographic_off_center(left, right, bottom, top, near_z, far_z, clip);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_orthographic_off_center_lh_stream, VM_OUT(float4x4, out), VM_IN(real, left),
    VM_IN(real, right), VM_IN(real, bottom), VM_IN(real, top), VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_orthographic_off_center_lh(left, right, bottom, top, near_z, far_z);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_orthographic_off_center_rh_stream, VM_OUT(float4x4, out), VM_IN(real, left),
    VM_IN(real, right), VM_IN(real, bottom), VM_IN(real, top), VM_IN(real, near_z), VM_IN(real, far_z), VM_COUNT)
{
    *out = vm_mat_orthographic_off_center_rh(left, right, bottom, top, near_z, far_z);
}
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_look_to_stream, VM_OUT(float4x4, out), VM_IN(float3, eye), VM_IN(float3, forward),
    VM_IN(float3, up), VM_COUNT, VM_UNIFORM(uint32_t, clip))
{
    *out = vm_mat_look_to(eye, forward, up, clip);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_look_to_lh_stream, VM_OUT(float4x4, out), VM_IN(float3, eye), VM_IN(float3, forward),
    VM_IN(float3, up), VM_COUNT)
{
    *out = vm_mat_look_to_lh(eye, forward, up);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_look_to_rh_stream, VM_OUT(float4x4, out), VM_IN(float3, eye), VM_IN(float3, forward),
    VM_IN(float3, up), VM_COUNT)
{
    *out = vm_mat_look_to_rh(eye, forward, up);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_try_look_to_stream, VM_OUT(flag, ok), VM_OUT(float4x4, out), VM_IN(float3, eye),
    VM_IN(float3, forward), VM_IN(float3, up), VM_COUNT, VM_UNIFORM(uint32_t, clip))
{
    *ok = vm_mat_try_look_to(out, eye, forward, up, clip);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_look_at_stream, VM_OUT(float4x4, out), VM_IN(float3, eye), VM_IN(float3, target),
    VM_IN(float3, up), VM_COUNT, VM_UNIFORM(uint32_t, clip))
{
    *out = vm_mat_look_at(eye, target, up, clip);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_look_at_lh_stream, VM_OUT(float4x4, out), VM_IN(float3, eye), VM_IN(float3, target),
    VM_IN(float3, up), VM_COUNT)
{
    *out = vm_mat_look_at_lh(eye, target, up);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_look_at_rh_stream, VM_OUT(float4x4, out), VM_IN(float3, eye), VM_IN(float3, target),
    VM_IN(float3, up), VM_COUNT)
{
    *out = vm_mat_look_at_rh(eye, target, up);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_try_look_at_stream, VM_OUT(flag, ok), VM_OUT(float4x4, out), VM_IN(float3, eye),
    VM_IN(float3, target), VM_IN(float3, up), VM_COUNT, VM_UNIFORM(uint32_t, clip))
{
    *ok = vm_mat_try_look_at(out, eye, target, up, clip);
}
#endif
#endif
