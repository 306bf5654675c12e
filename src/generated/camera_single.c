/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/matrix/projection.h>
#include <vecmath/matrix/view.h>
#include <vecmath/project.h>

#if VM_BUILD_FUSING
vm_mat VM_CALL VM_PATH_NAME(vm_mat_perspective)(float width, float height, float near_z, float far_z, uint32_t clip)
{
    return vm_mat_perspective(width, height, near_z, far_z, clip);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_perspective_lh)(float width, float height, float near_z, float far_z)
{
    return vm_mat_perspective_lh(width, height, near_z, far_z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_perspective_rh)(float width, float height, float near_z, float far_z)
{
    return vm_mat_perspective_rh(width, height, near_z, far_z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_perspective_fov)(float fov_y, float aspect, float near_z, float far_z, uint32_t clip)
{
    return vm_mat_perspective_fov(fov_y, aspect, near_z, far_z, clip);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_perspective_fov_lh)(float fov_y, float aspect, float near_z, float far_z)
{
    return vm_mat_perspective_fov_lh(fov_y, aspect, near_z, far_z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_perspective_fov_rh)(float fov_y, float aspect, float near_z, float far_z)
{
    return vm_mat_perspective_fov_rh(fov_y, aspect, near_z, far_z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_perspective_off_center)(float left, float right, float bottom, float top,
    float near_z, float far_z, uint32_t clip)
{
    return vm_mat_perspective_off_center(left, right, bottom, top, near_z, far_z, clip);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_perspective_off_center_lh)(float left, float right, float bottom, float top,
    float near_z, float far_z)
{
    return vm_mat_perspective_off_center_lh(left, right, bottom, top, near_z, far_z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_perspective_off_center_rh)(float left, float right, float bottom, float top,
    float near_z, float far_z)
{
    return vm_mat_perspective_off_center_rh(left, right, bottom, top, near_z, far_z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_orthographic)(float width, float height, float near_z, float far_z, uint32_t clip)
{
    return vm_mat_orthographic(width, height, near_z, far_z, clip);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_orthographic_lh)(float width, float height, float near_z, float far_z)
{
    return vm_mat_orthographic_lh(width, height, near_z, far_z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_orthographic_rh)(float width, float height, float near_z, float far_z)
{
    return vm_mat_orthographic_rh(width, height, near_z, far_z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_orthographic_off_center)(float left, float right, float bottom, float top,
    float near_z, float far_z, uint32_t clip)
{
    return vm_mat_orthographic_off_center(left, right, bottom, top, near_z, far_z, clip);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_orthographic_off_center_lh)(float left, float right, float bottom, float top,
    float near_z, float far_z)
{
    return vm_mat_orthographic_off_center_lh(left, right, bottom, top, near_z, far_z);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_orthographic_off_center_rh)(float left, float right, float bottom, float top,
    float near_z, float far_z)
{
    return vm_mat_orthographic_off_center_rh(left, right, bottom, top, near_z, far_z);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_project_clip)(vm_vec v, float x, float y, float width, float height, float min_z,
    float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world, uint32_t clip)
{
    return vm_vec3_project_clip(v, x, y, width, height, min_z, max_z, *projection, *view, *world, clip);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_unproject_clip)(vm_vec v, float x, float y, float width, float height, float min_z,
    float max_z, const vm_mat *projection, const vm_mat *view, const vm_mat *world, uint32_t clip)
{
    return vm_vec3_unproject_clip(v, x, y, width, height, min_z, max_z, *projection, *view, *world, clip);
}
#endif

#if VM_BUILD_ESTIMATING
vm_mat VM_CALL VM_PATH_NAME(vm_mat_look_to)(vm_vec eye, vm_vec forward, vm_vec up, uint32_t clip)
{
    return vm_mat_look_to(eye, forward, up, clip);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_look_to_lh)(vm_vec eye, vm_vec forward, vm_vec up)
{
    return vm_mat_look_to_lh(eye, forward, up);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_look_to_rh)(vm_vec eye, vm_vec forward, vm_vec up)
{
    return vm_mat_look_to_rh(eye, forward, up);
}

bool VM_CALL VM_PATH_NAME(vm_mat_try_look_to)(vm_mat *out, vm_vec eye, vm_vec forward, vm_vec up, uint32_t clip)
{
    return vm_mat_try_look_to(out, eye, forward, up, clip);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_look_at)(vm_vec eye, vm_vec target, vm_vec up, uint32_t clip)
{
    return vm_mat_look_at(eye, target, up, clip);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_look_at_lh)(vm_vec eye, vm_vec target, vm_vec up)
{
    return vm_mat_look_at_lh(eye, target, up);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_look_at_rh)(vm_vec eye, vm_vec target, vm_vec up)
{
    return vm_mat_look_at_rh(eye, target, up);
}

bool VM_CALL VM_PATH_NAME(vm_mat_try_look_at)(vm_mat *out, vm_vec eye, vm_vec target, vm_vec up, uint32_t clip)
{
    return vm_mat_try_look_at(out, eye, target, up, clip);
}
#endif
