/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/line.h>
#include <vecmath/reflect.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_components_from_normal_stream, VM_OUT(float3, parallel), VM_OUT(float3, perpendicular),
    VM_IN(float3, v), VM_IN(float3, normal), VM_COUNT)
{
    vm_vec3_components_from_normal(parallel, perpendicular, v, normal);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_orthogonal_stream, VM_OUT(float2, out), VM_IN(float2, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float2, v, vm_size_float2))
{
    *out = vm_vec2_orthogonal(v);
}
#endif

VM_COMPACT_KERNEL(vm_vec3_orthogonal_stream, VM_OUT(float3, out), VM_IN(float3, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float3, v, vm_size_float3))
{
    *out = vm_vec3_orthogonal(v);
}

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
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
VM_COMPACT_KERNEL(vm_vec2_reflect_stream, VM_OUT(float2, out), VM_IN(float2, incident), VM_IN(float2, normal), VM_COUNT)
{
    *out = vm_vec2_reflect(incident, normal);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_refract_stream, VM_OUT(float2, out), VM_IN(float2, incident), VM_IN(float2, normal),
    VM_IN(real, eta), VM_COUNT)
{
    *out = vm_vec2_refract(incident, normal, eta);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_refract_stream, VM_OUT(float3, out), VM_IN(float3, incident), VM_IN(float3, normal),
    VM_IN(real, eta), VM_COUNT)
{
    *out = vm_vec3_refract(incident, normal, eta);
}
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS))
VM_COMPACT_KERNEL(vm_vec4_reflect_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, incident),
    VM_IN(alternating_float4, normal), VM_COUNT)
{
    *out = vm_vec4_reflect(incident, normal);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_refract_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, incident),
    VM_IN(alternating_float4, normal), VM_IN(alternating_real, eta), VM_COUNT)
{
    *out = vm_vec4_refract(incident, normal, eta);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_fresnel_term_stream, VM_OUT(float, out), VM_IN(float, cos_angle), VM_IN(float, eta), VM_COUNT)
{
    *out = vm_fresnel_term(cos_angle, eta);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_angle_between_vectors_stream, VM_OUT(float, out), VM_IN(float2, a), VM_IN(float2, b),
    VM_COUNT)
{
    *out = vm_vec2_angle_between_vectors(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_angle_between_normals_stream, VM_OUT(float, out), VM_IN(float2, a), VM_IN(float2, b),
    VM_COUNT)
{
    *out = vm_vec2_angle_between_normals(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_angle_between_normals_est_stream, VM_OUT(float, out), VM_IN(float2, a), VM_IN(float2, b),
    VM_COUNT)
{
    *out = vm_vec2_angle_between_normals_est(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_angle_between_vectors_stream, VM_OUT(float, out), VM_IN(float3, a), VM_IN(float3, b),
    VM_COUNT)
{
    *out = vm_vec3_angle_between_vectors(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_angle_between_normals_stream, VM_OUT(float, out), VM_IN(float3, a), VM_IN(float3, b),
    VM_COUNT)
{
    *out = vm_vec3_angle_between_normals(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_angle_between_normals_est_stream, VM_OUT(float, out), VM_IN(float3, a), VM_IN(float3, b),
    VM_COUNT)
{
    *out = vm_vec3_angle_between_normals_est(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_angle_between_vectors_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_angle_between_vectors(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_angle_between_normals_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_angle_between_normals(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec4_angle_between_normals_est_stream, VM_OUT(alternating_float, out),
    VM_IN(alternating_float4, a), VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_angle_between_normals_est(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec2_line_point_distance_stream, VM_OUT(float, out), VM_IN(float2, p0), VM_IN(float2, p1),
    VM_IN(float2, point), VM_COUNT)
{
    *out = vm_vec2_line_point_distance(p0, p1, point);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec3_line_point_distance_stream, VM_OUT(float, out), VM_IN(float3, p0), VM_IN(float3, p1),
    VM_IN(float3, point), VM_COUNT)
{
    *out = vm_vec3_line_point_distance(p0, p1, point);
}
#endif

VM_COMPACT_KERNEL(vm_vec2_intersect_line_stream, VM_OUT(float2, out), VM_IN(float2, a0), VM_IN(float2, a1),
    VM_IN(float2, b0), VM_IN(float2, b1), VM_COUNT)
{
    *out = vm_vec2_intersect_line(a0, a1, b0, b1);
}
#endif
