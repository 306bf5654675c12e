/** @file
 *  Between object space and the pixels of a viewport. */
#ifndef VECMATH_PROJECT_H
#define VECMATH_PROJECT_H

#include <vecmath/access.h>
#include <vecmath/matrix/clip.h>
#include <vecmath/matrix/inverse.h>

/* Scales, then moves. */
VM_INLINE vm_mat vm_scale_and_offset(vm_vec scale, vm_vec offset)
{
    const vm_vec zero = vm_vec_zero();
    return vm_mat_of_rows(VM_BLEND(zero, scale, 1, 0, 0, 0), VM_BLEND(zero, scale, 0, 1, 0, 0),
                          VM_BLEND(zero, scale, 0, 0, 1, 0), vm_with_w(offset, vm_lanes_one()));
}

/* From clip space to a viewport's pixels, as pixel = clip * scale + offset. */
typedef struct vm_viewport_map {
    vm_vec scale, offset;
} vm_viewport_map;

VM_INLINE vm_viewport_map vm_viewport_map_of(vm_real x, vm_real y, vm_real width, vm_real height, vm_real min_z,
                                             vm_real max_z)
{
    const vm_real depth = vm_real_of(vm_lanes_sub(vm_lanes_of(max_z), vm_lanes_of(min_z)));
    const vm_vec size = vm_vec_set(width, height, depth, depth);
    const vm_viewport_map map = {
        vm_vec_multiply(size, vm_constant(0.5F, -0.5F, 1, 1)),
        vm_vec_multiply_add(size, vm_constant(0.5F, 0.5F, 0, 0), vm_vec_set(x, y, min_z, min_z))};
    return map;
}

VM_LARGE vm_mat vm_object_to_pixels(vm_viewport_map map, vm_mat projection, vm_mat view, vm_mat world)
{
    const vm_mat to_clip = vm_mat_multiply(vm_mat_multiply(world, view), projection);
    return vm_mat_multiply(to_clip, vm_scale_and_offset(map.scale, map.offset));
}

VM_LARGE vm_mat vm_pixels_to_object(vm_viewport_map map, vm_mat projection, vm_mat view, vm_mat world)
{
    const vm_vec scale = vm_vec_divide(vm_splat(1), map.scale);
    const vm_mat to_clip = vm_scale_and_offset(scale, vm_vec_negate(vm_vec_multiply(map.offset, scale)));
    return vm_mat_multiply(to_clip, vm_mat_inverse(NULL, vm_mat_multiply(vm_mat_multiply(world, view), projection)));
}

/** The pixel and depth of the point `v`, with w = 0, in a viewport whose top left corner is (x, y).
 *  DirectXMath: XMVector3Project. */
VM_INLINE vm_vec vm_vec3_project(vm_vec v, vm_real x, vm_real y, vm_real width, vm_real height, vm_real min_z,
                                 vm_real max_z, vm_mat projection, vm_mat view, vm_mat world)
{
    const vm_viewport_map map = vm_viewport_map_of(x, y, width, height, min_z, max_z);
    return vm_without_w(vm_vec3_transform_coord(v, vm_object_to_pixels(map, projection, view, world)));
}

/** The point in object space, with w = 1, that vm_vec3_project() maps to `v`.
 *  DirectXMath: XMVector3Unproject. */
VM_INLINE vm_vec vm_vec3_unproject(vm_vec v, vm_real x, vm_real y, vm_real width, vm_real height, vm_real min_z,
                                   vm_real max_z, vm_mat projection, vm_mat view, vm_mat world)
{
    const vm_viewport_map map = vm_viewport_map_of(x, y, width, height, min_z, max_z);
    return vm_vec3_transform_coord(v, vm_pixels_to_object(map, projection, view, world));
}

#endif
