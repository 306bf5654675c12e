/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/length.h>
#include <vecmath/product.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_vec4_dot_stream, VM_OUT(alternating_float, out), VM_IN(alternating_float4, a),
    VM_IN(alternating_float4, b), VM_COUNT)
{
    *out = vm_vec4_dot(a, b);
}
#endif
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_vec4_normalize_est_stream, VM_OUT(alternating_float4, out), VM_IN(alternating_float4, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, v, vm_size_float4))
{
    *out = vm_vec4_normalize_est(v);
}
#endif
#endif
#endif
