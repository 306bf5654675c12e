/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/collision/cull.h>

#if VM_BUILD_FUSING
bool VM_CALL VM_PATH_NAME(vm_sphere_cull)(const vm_sphere *sphere, const vm_float4 *planes, size_t plane_count)
{
    return vm_sphere_cull(sphere, planes, plane_count);
}
#endif
