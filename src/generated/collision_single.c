/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/collision/ray.h>

#if VM_BUILD_PLAIN
bool VM_CALL VM_PATH_NAME(vm_box_intersects_ray)(const vm_box *box, vm_vec origin, vm_vec direction, float *distance)
{
    return vm_box_intersects_ray(box, origin, direction, distance);
}
#endif

#if VM_BUILD_FUSING
bool VM_CALL VM_PATH_NAME(vm_sphere_intersects_ray)(const vm_sphere *sphere, vm_vec origin, vm_vec direction,
    float *distance)
{
    return vm_sphere_intersects_ray(sphere, origin, direction, distance);
}

bool VM_CALL VM_PATH_NAME(vm_triangle_intersects_ray)(vm_vec origin, vm_vec direction, vm_vec v0, vm_vec v1, vm_vec v2,
    float *distance)
{
    return vm_triangle_intersects_ray(origin, direction, v0, v1, v2, distance);
}
#endif
