/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/project.h>
#include <vecmath/transform.h>

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_vec2_transform)(vm_vec v, const vm_mat *m)
{
    return vm_vec2_transform(v, *m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_transform_coord)(vm_vec v, const vm_mat *m)
{
    return vm_vec2_transform_coord(v, *m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_transform_normal)(vm_vec v, const vm_mat *m)
{
    return vm_vec2_transform_normal(v, *m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_transform)(vm_vec v, const vm_mat *m)
{
    return vm_vec3_transform(v, *m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_transform_coord)(vm_vec v, const vm_mat *m)
{
    return vm_vec3_transform_coord(v, *m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_transform_normal)(vm_vec v, const vm_mat *m)
{
    return vm_vec3_transform_normal(v, *m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_transform)(vm_vec v, const vm_mat *m)
{
    return vm_vec4_transform(v, *m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_plane_transform)(vm_vec plane, const vm_mat *m)
{
    return vm_plane_transform(plane, *m);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_rotate)(vm_vec v, vm_vec q)
{
    return vm_vec3_rotate(v, q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_inverse_rotate)(vm_vec v, vm_vec q)
{
    return vm_vec3_inverse_rotate(v, q);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_project)(vm_vec v, float x, float y, float width, float height, float min_z,
    float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world)
{
    return vm_vec3_project(v, x, y, width, height, min_z, max_z, *projection, *view, *world);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_unproject)(vm_vec v, float x, float y, float width, float height, float min_z,
    float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world)
{
    return vm_vec3_unproject(v, x, y, width, height, min_z, max_z, *projection, *view, *world);
}
#endif
