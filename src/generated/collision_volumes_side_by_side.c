/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#endif
#include "path.h"

#include <vecmath/collision/formats.h>
#include <vecmath/collision/transform.h>
#include <vecmath/formats.h>

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)) || defined(__AVX512F__))
VM_COMPACT_KERNEL(vm_sphere_transform_stream, VM_OUT(sphere, out), VM_IN(sphere, sphere), VM_COUNT, VM_SHARED(mat, m),
    VM_PREFETCH_IF_WIDER(sphere, sphere, vm_size_sphere))
{
    vm_move_sphere(sphere, out, m);
}
#endif
#endif
#endif
