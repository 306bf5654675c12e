/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/length.h>
#include <vecmath/product.h>

#if VM_BUILD_PLAIN
VM_KERNEL(vm_vec3_dot_stream, VM_OUT(float, out), VM_IN(float3, a), VM_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_dot(a, b);
}

VM_COMPACT_KERNEL(vm_vec4_dot_stream, VM_OUT(float, out), VM_IN(float4, a), VM_IN(float4, b), VM_COUNT)
{
    *out = vm_vec4_dot(a, b);
}

VM_KERNEL(vm_vec3_cross_stream, VM_OUT(float3, out), VM_IN(float3, a), VM_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_cross(a, b);
}

VM_KERNEL(vm_vec3_length_stream, VM_OUT(float, out), VM_IN(float3, v), VM_COUNT)
{
    *out = vm_vec3_length(v);
}
#endif

#if VM_BUILD_ESTIMATING
VM_KERNEL(vm_vec3_normalize_stream, VM_OUT(float3, out), VM_IN(float3, v), VM_COUNT)
{
    *out = vm_vec3_normalize(v);
}

VM_KERNEL(vm_vec3_normalize_est_stream, VM_OUT(float3, out), VM_IN(float3, v), VM_COUNT)
{
    *out = vm_vec3_normalize_est(v);
}
#endif
