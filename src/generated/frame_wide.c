/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/frame/cull.h>

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_cull_planes_stream, VM_OUT(float6x4, planes), VM_IN(float4x4, view_projection), VM_COUNT,
    VM_UNIFORM(uint32_t, clip), VM_PREFETCH_IF_WIDER(float4x4, view_projection, vm_size_float6x4))
{
    vm_clip_planes_of(planes, view_projection, clip);
}
#endif
#endif
