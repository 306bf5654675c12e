/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/collision/contains.h>
#include <vecmath/collision/formats.h>
#include <vecmath/collision/intersects.h>
#include <vecmath/collision/verdict.h>

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && (defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_frustum_contains_box_stream, VM_OUT(containment, out), VM_IN(box, box), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(box, box, vm_size_containment))
{
    *out = vm_frustum_against_box(frustum, box);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && (defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_frustum_contains_obox_stream, VM_OUT(containment, out), VM_IN(obox, obox), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(obox, obox, vm_size_containment))
{
    *out = vm_frustum_against_obox(frustum, obox);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && (defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_frustum_intersects_box_stream, VM_OUT(contact, out), VM_IN(box, box), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(box, box, vm_size_contact))
{
    *out = vm_frustum_against_box(frustum, box);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && (defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_frustum_intersects_obox_stream, VM_OUT(contact, out), VM_IN(obox, obox), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(obox, obox, vm_size_contact))
{
    *out = vm_frustum_against_obox(frustum, obox);
}
#endif
#endif
#endif
