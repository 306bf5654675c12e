/** @file
 *  Culling volumes against any number of planes, whose normals point outward. */
#ifndef VECMATH_FRAME_CULL_H
#define VECMATH_FRAME_CULL_H

#include <vecmath/collision/formats.h>
#include <vecmath/length.h>
#include <vecmath/matrix/clip.h>
#include <vecmath/matrix/product.h>
#include <vecmath/status.h>

/* Planes, of which a loop over many volumes keeps the first few in registers. */
typedef struct vm_plane_set {
    vm_vec held[6];
    vm_vec sizes[6]; /* of their components */
    bool holds;
    const vm_float4 *others;
    size_t other_count;
} vm_plane_set;

VM_INLINE vm_plane_set vm_plane_set_of(const vm_float4 *planes, size_t plane_count)
{
    vm_plane_set set;
    set.holds = plane_count >= 6;
    VM_UNROLL
    for (size_t i = 0; i < 6; i++) {
        set.held[i] = set.holds ? vm_read_float4(&planes[i], 0) : vm_splat(0);
        set.sizes[i] = vm_vec_abs(set.held[i]);
    }
    set.others = set.holds ? planes + 6 : planes;
    set.other_count = set.holds ? plane_count - 6 : plane_count;
    return set;
}

/* How far outside the plane the volume's nearest point lies. A sphere is its centre, with no extents. */
VM_INLINE vm_lanes vm_distance_outside(vm_vec center, const vm_vec *extents, vm_vec plane, vm_vec sizes)
{
    vm_lanes distance = vm_w(plane);
    VM_UNROLL
    for (size_t axis = 0; axis < 3; axis++) {
        distance = vm_lanes_mul_add(vm_component(center, axis), vm_component(plane, axis), distance);
        if (extents)
            distance = vm_lanes_neg_mul_add(vm_component(*extents, axis), vm_component(sizes, axis), distance);
    }
    return distance;
}

VM_INLINE vm_lanes vm_farthest_outside(vm_vec center, const vm_vec *extents, const vm_plane_set *set)
{
    vm_lanes farthest = vm_lanes_splat_bits(VM_SIGN_BIT | VM_INFINITY_BITS);
    if (set->holds) {
        VM_UNROLL
        for (size_t i = 0; i < 6; i++)
            farthest = vm_lanes_at_least(vm_distance_outside(center, extents, set->held[i], set->sizes[i]), farthest);
    }
    for (size_t i = 0; VM_UNLIKELY(i < set->other_count); i++) {
        const vm_vec plane = vm_read_float4(&set->others[i], 0);
        farthest = vm_lanes_at_least(vm_distance_outside(center, extents, plane, vm_vec_abs(plane)), farthest);
    }
    return farthest;
}

VM_INLINE vm_bool vm_sphere_is_visible(vm_vec sphere, const vm_plane_set *set)
{
    return vm_bool_of(vm_mask_not(vm_lanes_less(vm_w(sphere), vm_farthest_outside(sphere, NULL, set))));
}

VM_INLINE vm_bool vm_box_is_visible(vm_box_value box, const vm_plane_set *set)
{
    return vm_bool_of(vm_lanes_less_equal(vm_farthest_outside(box.center, &box.extents, set), vm_lanes_zero()));
}

/** Whether the sphere may be visible: true unless it lies wholly outside one of the planes, whose unit normals point
 *  outward. A sphere that only touches a plane, or that holds a NaN, is kept. */
VM_INLINE vm_bool vm_sphere_cull(const vm_sphere *sphere, const vm_float4 *planes, size_t plane_count)
{
    const vm_plane_set set = vm_plane_set_of(planes, plane_count);
    return vm_sphere_is_visible(vm_read_sphere(sphere, 0), &set);
}

/** vm_sphere_cull() for a box. The planes' normals may have any length. */
VM_INLINE vm_bool vm_box_cull(const vm_box *box, const vm_float4 *planes, size_t plane_count)
{
    const vm_plane_set set = vm_plane_set_of(planes, plane_count);
    return vm_box_is_visible(vm_read_box(box, 0), &set);
}

/** The indices, in order, of the spheres that vm_sphere_cull() keeps, and how many there are. `indices` needs room for
 *  `count`, which is below 2^32; entries past `*index_count` may be overwritten too. */
VM_API vm_status vm_sphere_cull_indices_stream(uint32_t *indices, size_t *index_count, const vm_sphere *spheres,
                                               size_t spheres_stride, size_t count, const vm_float4 *planes,
                                               size_t plane_count);

/** vm_sphere_cull_indices_stream() for boxes. */
VM_API vm_status vm_box_cull_indices_stream(uint32_t *indices, size_t *index_count, const vm_box *boxes,
                                            size_t boxes_stride, size_t count, const vm_float4 *planes,
                                            size_t plane_count);

/** Six planes, for a stream. */
typedef struct vm_float6x4 {
    vm_float4 planes[6];
} vm_float6x4;

typedef struct vm_six_planes {
    vm_vec planes[6];
} vm_six_planes;

VM_FORMAT(float6x4, vm_float6x4, vm_six_planes);

VM_INLINE void vm_write_float6x4(void *p, size_t stride, vm_six_planes six)
{
    VM_UNROLL
    for (size_t i = 0; i < 6; i++)
        vm_write_float4((vm_float4 *)p + i, stride, six.planes[i]);
}

VM_LARGE void vm_clip_planes_of(vm_six_planes *six, vm_mat view_projection, uint32_t clip)
{
    /* Clip space's x, y, z and w, each as a plane in the world. */
    const vm_mat axes = vm_mat_transpose(view_projection);
    for (size_t i = 0; i < 6; i++) {
        const vm_vec axis = axes.r[i / 2];
        vm_vec plane = vm_vec_subtract(i % 2 ? axis : vm_vec_negate(axis), axes.r[3]);
        if (i == 4 && !(clip & VM_CLIP_SIGNED_DEPTH))
            plane = vm_vec_negate(axis);
        six->planes[i] = vm_unit_of(plane, 3, false);
    }
}

#if VM_SHAPE == VM_SHAPE_SINGLE

/** The planes of what any view-projection matrix sees, with unit normals that point outward: those of clip space's
 * least and greatest x, then y, then z. `clip` is the VM_CLIP_ flags of the projection, of which only the depth range
 * matters. An infinite far plane comes out as zero, which culls nothing. */
VM_INLINE void vm_mat_cull_planes(vm_float4 planes[6], vm_mat view_projection, uint32_t clip)
{
    vm_six_planes six;
    vm_clip_planes_of(&six, view_projection, clip);
    vm_write_float6x4(planes, 0, six);
}

#endif

#endif
