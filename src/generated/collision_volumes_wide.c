/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/collision/formats.h>
#include <vecmath/collision/transform.h>
#include <vecmath/formats.h>

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_sphere_transform_stream, VM_OUT(sphere, out), VM_IN(sphere, sphere), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH_IF_WIDER(sphere, sphere, vm_size_sphere))
{
    vm_move_sphere(sphere, out, m);
}
#endif
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_box_transform_stream, VM_OUT(box, out), VM_IN(box, box), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH_IF_WIDER(box, box, vm_size_box))
{
    vm_move_box(box, out, m);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_sphere_transform_srt_stream, VM_OUT(sphere, out), VM_IN(sphere, sphere), VM_IN(real, scale),
    VM_IN(float4, rotation), VM_IN(float3, offset), VM_COUNT)
{
    vm_move_sphere_srt(sphere, out, scale, rotation, offset);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_box_transform_srt_stream, VM_OUT(box, out), VM_IN(box, box), VM_IN(real, scale),
    VM_IN(float4, rotation), VM_IN(float3, offset), VM_COUNT)
{
    vm_move_box_srt(box, out, scale, rotation, offset);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_obox_transform_srt_stream, VM_OUT(obox, out), VM_IN(obox, obox), VM_IN(real, scale),
    VM_IN(float4, rotation), VM_IN(float3, offset), VM_COUNT)
{
    vm_move_obox_srt(obox, out, scale, rotation, offset);
}
#endif
#endif

#if VM_BUILD_ESTIMATING
VM_COMPACT_KERNEL(vm_obox_transform_stream, VM_OUT(obox, out), VM_IN(obox, obox), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH_IF_WIDER(obox, obox, vm_size_obox))
{
    vm_move_obox(obox, out, m);
}
#endif
