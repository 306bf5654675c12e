/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/compose.h>

#if VM_BUILD_FUSING
VM_KERNEL(vm_mat_compose_stream, VM_OUT(float4x4, out), VM_IN(float3, translation), VM_IN(float4, rotation),
    VM_IN(float3, scale), VM_COUNT)
{
    *out = vm_mat_compose(translation, rotation, scale);
}
#endif
