/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/compare.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
VM_COMPACT_KERNEL(vm_vec_equal_stream, VM_OUT(uint32, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_equal(a, b);
}

VM_COMPACT_KERNEL(vm_vec_in_bounds_stream, VM_OUT(uint32, out), VM_IN(float, v), VM_IN(float, bounds), VM_COUNT)
{
    *out = vm_vec_in_bounds(v, bounds);
}

VM_COMPACT_KERNEL(vm_vec3_equal_stream, VM_OUT(flag, out), VM_IN(float3, a), VM_IN(float3, b), VM_COUNT)
{
    *out = vm_vec3_equal(a, b);
}

VM_COMPACT_KERNEL(vm_vec3_in_bounds_stream, VM_OUT(flag, out), VM_IN(float3, v), VM_IN(float3, bounds), VM_COUNT)
{
    *out = vm_vec3_in_bounds(v, bounds);
}
#endif
