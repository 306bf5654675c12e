/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/plane.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__))))
VM_COMPACT_KERNEL(vm_plane_dot_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, plane),
    VM_IN(alternating_float4, v), VM_COUNT)
{
    *out = vm_plane_dot(plane, v);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_dot_coord_stream, VM_OUT(float, out), VM_IN(float4, plane), VM_IN(float3, v), VM_COUNT)
{
    *out = vm_plane_dot_coord(plane, v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_dot_normal_stream, VM_OUT(float, out), VM_IN(float4, plane), VM_IN(float3, v), VM_COUNT)
{
    *out = vm_plane_dot_normal(plane, v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_plane_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_not_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_plane_not_equal(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_is_nan_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, plane), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, plane, vm_size_flag))
{
    *out = vm_plane_is_nan(plane);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_is_infinite_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, plane),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, plane, vm_size_flag))
{
    *out = vm_plane_is_infinite(plane);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_from_point_normal_stream, VM_OUT(float4, out), VM_IN(float3, point), VM_IN(float3, normal),
    VM_COUNT)
{
    *out = vm_plane_from_point_normal(point, normal);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_intersect_plane_stream, VM_OUT(float3, p0), VM_OUT(float3, p1), VM_IN(float4, a),
    VM_IN(float4, b), VM_COUNT)
{
    vm_plane_intersect_plane(p0, p1, a, b);
}
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_intersect_line_stream, VM_OUT(float3, out), VM_IN(float4, plane), VM_IN(float3, p0),
    VM_IN(float3, p1), VM_COUNT)
{
    *out = vm_plane_intersect_line(plane, p0, p1);
}
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_normalize_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, plane),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, plane, vm_size_float4))
{
    *out = vm_plane_normalize(plane);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_normalize_est_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, plane),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float4, plane, vm_size_float4))
{
    *out = vm_plane_normalize_est(plane);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_try_normalize_stream, VM_OUT(alternating_flag, ok), VM_OUT(alternating_float4, out),
    VM_IN(alternating_float4, plane), VM_COUNT, VM_PREFETCH_IF_WIDER(float4, plane, vm_size_flag + vm_size_float4))
{
    *ok = vm_plane_try_normalize(out, plane);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_near_equal_stream, VM_OUT(alternating_flag, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_IN(alternating_float4, epsilon), VM_COUNT)
{
    *out = vm_plane_near_equal(a, b, epsilon);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_plane_from_points_stream, VM_OUT(float4, out), VM_IN(float3, p0), VM_IN(float3, p1),
    VM_IN(float3, p2), VM_COUNT)
{
    *out = vm_plane_from_points(p0, p1, p2);
}
#endif
#endif
