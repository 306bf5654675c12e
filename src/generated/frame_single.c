/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/frame/cull.h>

#if VM_BUILD_FUSING
bool VM_CALL VM_PATH_NAME(vm_sphere_cull)(const vm_sphere *sphere, const vm_float4 *planes, size_t plane_count)
{
    return vm_sphere_cull(sphere, planes, plane_count);
}

bool VM_CALL VM_PATH_NAME(vm_box_cull)(const vm_box *box, const vm_float4 *planes, size_t plane_count)
{
    return vm_box_cull(box, planes, plane_count);
}
#endif

#if VM_BUILD_ESTIMATING
void VM_CALL VM_PATH_NAME(vm_mat_cull_planes)(vm_float4 planes[6], const vm_mat *view_projection, uint32_t clip)
{
    vm_mat_cull_planes(planes, *view_projection, clip);
}
#endif
