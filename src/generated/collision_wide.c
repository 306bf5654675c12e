/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/collision/contains.h>
#include <vecmath/collision/formats.h>
#include <vecmath/collision/intersects.h>
#include <vecmath/collision/verdict.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
VM_COMPACT_KERNEL(vm_sphere_contains_point_stream, VM_OUT(containment, out), VM_IN(float3, point), VM_COUNT,
    VM_SHARED(sphere, sphere), VM_PREFETCH_IF_WIDER(float3, point, vm_size_containment))
{
    *out = vm_sphere_against_point(sphere, point);
}

VM_COMPACT_KERNEL(vm_sphere_contains_sphere_stream, VM_OUT(containment, out), VM_IN(sphere, other), VM_COUNT,
    VM_SHARED(sphere, sphere), VM_PREFETCH_IF_WIDER(sphere, other, vm_size_containment))
{
    *out = vm_sphere_against_sphere(sphere, other);
}

VM_COMPACT_KERNEL(vm_box_contains_point_stream, VM_OUT(containment, out), VM_IN(float3, point), VM_COUNT,
    VM_SHARED(box, box), VM_PREFETCH_IF_WIDER(float3, point, vm_size_containment))
{
    *out = vm_box_against_point(box, point);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_box_contains_sphere_stream, VM_OUT(containment, out), VM_IN(sphere, sphere), VM_COUNT,
    VM_SHARED(box, box), VM_PREFETCH_IF_WIDER(sphere, sphere, vm_size_containment))
{
    *out = vm_box_against_sphere(box, sphere);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_box_contains_box_stream, VM_OUT(containment, out), VM_IN(box, other), VM_COUNT,
    VM_SHARED(box, box), VM_PREFETCH_IF_WIDER(box, other, vm_size_containment))
{
    *out = vm_box_against_box(box, other);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_sphere_intersects_sphere_stream, VM_OUT(contact, out), VM_IN(sphere, other), VM_COUNT,
    VM_SHARED(sphere, sphere), VM_PREFETCH_IF_WIDER(sphere, other, vm_size_contact))
{
    *out = vm_sphere_against_sphere(sphere, other);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_sphere_intersects_box_stream, VM_OUT(contact, out), VM_IN(box, box), VM_COUNT,
    VM_SHARED(sphere, sphere), VM_PREFETCH_IF_WIDER(box, box, vm_size_contact))
{
    *out = vm_sphere_against_box(sphere, box);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_box_intersects_sphere_stream, VM_OUT(contact, out), VM_IN(sphere, sphere), VM_COUNT,
    VM_SHARED(box, box), VM_PREFETCH_IF_WIDER(sphere, sphere, vm_size_contact))
{
    *out = vm_box_against_sphere(box, sphere);
}
#endif

VM_COMPACT_KERNEL(vm_box_intersects_box_stream, VM_OUT(contact, out), VM_IN(box, other), VM_COUNT, VM_SHARED(box, box),
    VM_PREFETCH_IF_WIDER(box, other, vm_size_contact))
{
    *out = vm_box_against_box(box, other);
}
#endif

#if VM_BUILD_FUSING
VM_COMPACT_KERNEL(vm_obox_contains_point_stream, VM_OUT(containment, out), VM_IN(float3, point), VM_COUNT,
    VM_SHARED(obox, obox), VM_PREFETCH_IF_WIDER(float3, point, vm_size_containment))
{
    *out = vm_obox_against_point(obox, point);
}

VM_COMPACT_KERNEL(vm_frustum_contains_point_stream, VM_OUT(containment, out), VM_IN(float3, point), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(float3, point, vm_size_containment))
{
    *out = vm_frustum_against_point(frustum, point);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_frustum_contains_sphere_stream, VM_OUT(containment, out), VM_IN(sphere, sphere), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(sphere, sphere, vm_size_containment))
{
    *out = vm_frustum_against_sphere(frustum, sphere);
}
#endif

VM_COMPACT_KERNEL(vm_sphere_intersects_triangle_stream, VM_OUT(contact, out), VM_IN(float3, v0), VM_IN(float3, v1),
    VM_IN(float3, v2), VM_COUNT, VM_SHARED(sphere, sphere))
{
    *out = vm_sphere_against_triangle(sphere, v0, v1, v2);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_sphere_intersects_obox_stream, VM_OUT(contact, out), VM_IN(obox, obox), VM_COUNT,
    VM_SHARED(sphere, sphere), VM_PREFETCH_IF_WIDER(obox, obox, vm_size_contact))
{
    *out = vm_sphere_against_obox(sphere, obox);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_box_intersects_triangle_stream, VM_OUT(contact, out), VM_IN(float3, v0), VM_IN(float3, v1),
    VM_IN(float3, v2), VM_COUNT, VM_SHARED(box, box))
{
    *out = vm_box_against_triangle(box, v0, v1, v2);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_box_intersects_obox_stream, VM_OUT(contact, out), VM_IN(obox, obox), VM_COUNT, VM_SHARED(box, box),
    VM_PREFETCH_IF_WIDER(obox, obox, vm_size_contact))
{
    *out = vm_box_against_obox(box, obox);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_obox_intersects_sphere_stream, VM_OUT(contact, out), VM_IN(sphere, sphere), VM_COUNT,
    VM_SHARED(obox, obox), VM_PREFETCH_IF_WIDER(sphere, sphere, vm_size_contact))
{
    *out = vm_obox_against_sphere(obox, sphere);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_obox_intersects_box_stream, VM_OUT(contact, out), VM_IN(box, box), VM_COUNT, VM_SHARED(obox, obox),
    VM_PREFETCH_IF_WIDER(box, box, vm_size_contact))
{
    *out = vm_obox_against_box(obox, box);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_obox_intersects_obox_stream, VM_OUT(contact, out), VM_IN(obox, other), VM_COUNT,
    VM_SHARED(obox, obox), VM_PREFETCH_IF_WIDER(obox, other, vm_size_contact))
{
    *out = vm_obox_against_obox(obox, other);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_frustum_intersects_sphere_stream, VM_OUT(contact, out), VM_IN(sphere, sphere), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(sphere, sphere, vm_size_contact))
{
    *out = vm_frustum_against_sphere(frustum, sphere);
}
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && (defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_frustum_contains_box_stream, VM_OUT(containment, out), VM_IN(box, box), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(box, box, vm_size_containment))
{
    *out = vm_frustum_against_box(frustum, box);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && (defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_frustum_contains_obox_stream, VM_OUT(containment, out), VM_IN(obox, obox), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(obox, obox, vm_size_containment))
{
    *out = vm_frustum_against_obox(frustum, obox);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && (defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_frustum_intersects_box_stream, VM_OUT(contact, out), VM_IN(box, box), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(box, box, vm_size_contact))
{
    *out = vm_frustum_against_box(frustum, box);
}
#endif
#endif

#if VM_BUILD_STREAMS
#if !(!defined(VM_NO_INTRINSICS) && (defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_frustum_intersects_obox_stream, VM_OUT(contact, out), VM_IN(obox, obox), VM_COUNT,
    VM_SHARED(frustum, frustum), VM_PREFETCH_IF_WIDER(obox, obox, vm_size_contact))
{
    *out = vm_frustum_against_obox(frustum, obox);
}
#endif
#endif
#endif
