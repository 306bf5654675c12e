/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/collision/create.h>
#include <vecmath/collision/fit.h>
#include <vecmath/collision/fit_obox.h>
#include <vecmath/collision/transform.h>

#if VM_BUILD_PLAIN
void VM_CALL VM_PATH_NAME(vm_box_create_merged)(vm_box *out, const vm_box *a, const vm_box *b)
{
    vm_box_create_merged(out, a, b);
}

void VM_CALL VM_PATH_NAME(vm_box_create_from_sphere)(vm_box *out, const vm_sphere *sphere)
{
    vm_box_create_from_sphere(out, sphere);
}

void VM_CALL VM_PATH_NAME(vm_box_create_from_two_points)(vm_box *out, vm_vec a, vm_vec b)
{
    vm_box_create_from_two_points(out, a, b);
}

void VM_CALL VM_PATH_NAME(vm_box_create_from_points)(vm_box *out, size_t count, const vm_float3 *points, size_t stride)
{
    vm_box_create_from_points(out, count, points, stride);
}

void VM_CALL VM_PATH_NAME(vm_obox_create_from_box)(vm_obox *out, const vm_box *box)
{
    vm_obox_create_from_box(out, box);
}

void VM_CALL VM_PATH_NAME(vm_box_get_corners)(const vm_box *box, vm_float3 corners[VM_BOX_CORNER_COUNT])
{
    vm_box_get_corners(box, corners);
}
#endif

#if VM_BUILD_FUSING
void VM_CALL VM_PATH_NAME(vm_sphere_transform)(const vm_sphere *sphere, vm_sphere *out, const vm_mat *m)
{
    vm_sphere_transform(sphere, out, *m);
}

void VM_CALL VM_PATH_NAME(vm_box_transform)(const vm_box *box, vm_box *out, const vm_mat *m)
{
    vm_box_transform(box, out, *m);
}

void VM_CALL VM_PATH_NAME(vm_sphere_transform_srt)(const vm_sphere *sphere, vm_sphere *out, float scale,
    vm_vec rotation, vm_vec offset)
{
    vm_sphere_transform_srt(sphere, out, scale, rotation, offset);
}

void VM_CALL VM_PATH_NAME(vm_box_transform_srt)(const vm_box *box, vm_box *out, float scale, vm_vec rotation,
    vm_vec offset)
{
    vm_box_transform_srt(box, out, scale, rotation, offset);
}

void VM_CALL VM_PATH_NAME(vm_obox_transform_srt)(const vm_obox *obox, vm_obox *out, float scale, vm_vec rotation,
    vm_vec offset)
{
    vm_obox_transform_srt(obox, out, scale, rotation, offset);
}

void VM_CALL VM_PATH_NAME(vm_frustum_transform_srt)(const vm_frustum *frustum, vm_frustum *out, float scale,
    vm_vec rotation, vm_vec offset)
{
    vm_frustum_transform_srt(frustum, out, scale, rotation, offset);
}

void VM_CALL VM_PATH_NAME(vm_sphere_create_merged)(vm_sphere *out, const vm_sphere *a, const vm_sphere *b)
{
    vm_sphere_create_merged(out, a, b);
}

void VM_CALL VM_PATH_NAME(vm_sphere_create_from_box)(vm_sphere *out, const vm_box *box)
{
    vm_sphere_create_from_box(out, box);
}

void VM_CALL VM_PATH_NAME(vm_sphere_create_from_obox)(vm_sphere *out, const vm_obox *obox)
{
    vm_sphere_create_from_obox(out, obox);
}

void VM_CALL VM_PATH_NAME(vm_sphere_create_from_frustum)(vm_sphere *out, const vm_frustum *frustum)
{
    vm_sphere_create_from_frustum(out, frustum);
}

void VM_CALL VM_PATH_NAME(vm_sphere_create_from_points)(vm_sphere *out, size_t count, const vm_float3 *points,
    size_t stride)
{
    vm_sphere_create_from_points(out, count, points, stride);
}

void VM_CALL VM_PATH_NAME(vm_obox_get_corners)(const vm_obox *obox, vm_float3 corners[VM_OBOX_CORNER_COUNT])
{
    vm_obox_get_corners(obox, corners);
}

void VM_CALL VM_PATH_NAME(vm_frustum_get_corners)(const vm_frustum *frustum, vm_float3 corners[VM_FRUSTUM_CORNER_COUNT])
{
    vm_frustum_get_corners(frustum, corners);
}

void VM_CALL VM_PATH_NAME(vm_frustum_get_planes)(const vm_frustum *frustum, vm_vec *near_plane, vm_vec *far_plane,
    vm_vec *right, vm_vec *left, vm_vec *top, vm_vec *bottom)
{
    vm_frustum_get_planes(frustum, near_plane, far_plane, right, left, top, bottom);
}
#endif

#if VM_BUILD_ESTIMATING
void VM_CALL VM_PATH_NAME(vm_obox_transform)(const vm_obox *obox, vm_obox *out, const vm_mat *m)
{
    vm_obox_transform(obox, out, *m);
}

void VM_CALL VM_PATH_NAME(vm_frustum_transform)(const vm_frustum *frustum, vm_frustum *out, const vm_mat *m)
{
    vm_frustum_transform(frustum, out, *m);
}

void VM_CALL VM_PATH_NAME(vm_obox_create_from_points)(vm_obox *out, size_t count, const vm_float3 *points,
    size_t stride)
{
    vm_obox_create_from_points(out, count, points, stride);
}

void VM_CALL VM_PATH_NAME(vm_frustum_create_from_matrix)(vm_frustum *out, const vm_mat *projection, bool right_handed)
{
    vm_frustum_create_from_matrix(out, *projection, right_handed);
}

void VM_CALL VM_PATH_NAME(vm_frustum_create_from_projection)(vm_frustum *out, const vm_mat *projection, uint32_t clip)
{
    vm_frustum_create_from_projection(out, *projection, clip);
}
#endif
