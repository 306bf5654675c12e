/** @file
 *  Between object space and the pixels of a viewport. */
#ifndef VECMATH_PROJECT_H
#define VECMATH_PROJECT_H

#include <vecmath/matrix/clip.h>
#include <vecmath/matrix/inverse.h>

VM_INLINE vm_mat vm_scale_and_offset(vm_vec scale, vm_vec offset)
{
    return vm_with_translation(vm_mat_scaling_from_vector(scale), offset);
}

/* From clip space to a viewport's pixels, as pixel = clip * scale + offset. */
typedef struct vm_viewport_map {
    vm_vec scale, offset;
} vm_viewport_map;

VM_INLINE vm_viewport_map vm_viewport_map_of(vm_real x, vm_real y, vm_real width, vm_real height, vm_real min_z,
                                             vm_real max_z, uint32_t clip)
{
    const vm_real depth = vm_real_of(vm_lanes_sub(vm_lanes_of(max_z), vm_lanes_of(min_z)));
    const vm_vec size = vm_vec_set(width, height, depth, depth);
    const bool is_signed = clip & VM_CLIP_SIGNED_DEPTH;
    const vm_vec slopes = vm_constant(0.5F, clip & VM_CLIP_Y_DOWN ? 0.5F : -0.5F, is_signed ? 0.5F : 1, 1);
    const vm_vec middles = vm_constant(0.5F, 0.5F, is_signed ? 0.5F : 0, 0);
    const vm_viewport_map map = {vm_vec_multiply(size, slopes),
                                 vm_vec_multiply_add(size, middles, vm_vec_set(x, y, min_z, min_z))};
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

/** The pixel and the depth buffer's value for the point `v`, with w = 0, in a viewport whose top left corner is (x, y).
 *  `clip` is the VM_CLIP_ flags of `projection`. Pixels count downwards in every clip space. */
VM_INLINE vm_vec vm_vec3_project_clip(vm_vec v, vm_real x, vm_real y, vm_real width, vm_real height, vm_real min_z,
                                      vm_real max_z, vm_mat projection, vm_mat view, vm_mat world, uint32_t clip)
{
    const vm_viewport_map map = vm_viewport_map_of(x, y, width, height, min_z, max_z, clip);
    return vm_without_w(vm_vec3_transform_coord(v, vm_object_to_pixels(map, projection, view, world)));
}

/** The point in object space, with w = 1, that vm_vec3_project_clip() maps to `v`. The depth of an infinite far plane
 *  has no such point. */
VM_INLINE vm_vec vm_vec3_unproject_clip(vm_vec v, vm_real x, vm_real y, vm_real width, vm_real height, vm_real min_z,
                                        vm_real max_z, vm_mat projection, vm_mat view, vm_mat world, uint32_t clip)
{
    const vm_viewport_map map = vm_viewport_map_of(x, y, width, height, min_z, max_z, clip);
    return vm_vec3_transform_coord(v, vm_pixels_to_object(map, projection, view, world));
}

/** vm_vec3_project_clip() for Direct3D.
 *  DirectXMath: XMVector3Project. */
VM_INLINE vm_vec vm_vec3_project(vm_vec v, vm_real x, vm_real y, vm_real width, vm_real height, vm_real min_z,
                                 vm_real max_z, vm_mat projection, vm_mat view, vm_mat world)
{
    return vm_vec3_project_clip(v, x, y, width, height, min_z, max_z, projection, view, world, VM_CLIP_DIRECT3D);
}

/** vm_vec3_unproject_clip() for Direct3D.
 *  DirectXMath: XMVector3Unproject. */
VM_INLINE vm_vec vm_vec3_unproject(vm_vec v, vm_real x, vm_real y, vm_real width, vm_real height, vm_real min_z,
                                   vm_real max_z, vm_mat projection, vm_mat view, vm_mat world)
{
    return vm_vec3_unproject_clip(v, x, y, width, height, min_z, max_z, projection, view, world, VM_CLIP_DIRECT3D);
}

#endif
