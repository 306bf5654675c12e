/** @file
 *  Culling volumes against any number of planes. */
#ifndef VECMATH_COLLISION_CULL_H
#define VECMATH_COLLISION_CULL_H

#include <vecmath/collision/formats.h>
#include <vecmath/product.h>

VM_INLINE vm_bool vm_sphere_is_visible(vm_vec sphere, const vm_float4 *planes, size_t plane_count)
{
    vm_lanes farthest = vm_lanes_splat_bits(VM_SIGN_BIT | VM_INFINITY_BITS);
    for (size_t i = 0; i < plane_count; i++) {
        vm_lanes distance = vm_lanes_mul_add(vm_x(sphere), vm_lanes_splat(planes[i].x), vm_lanes_splat(planes[i].w));
        distance = vm_lanes_mul_add(vm_y(sphere), vm_lanes_splat(planes[i].y), distance);
        distance = vm_lanes_mul_add(vm_z(sphere), vm_lanes_splat(planes[i].z), distance);
        farthest = vm_lanes_max(distance, farthest);
    }
    return vm_bool_of(vm_mask_not(vm_lanes_less(vm_w(sphere), farthest)));
}

/** Whether the sphere may be visible: true unless it lies wholly outside one of the planes, whose unit normals point
 *  outward. A sphere that only touches a plane, or that holds a NaN, is kept. */
VM_INLINE vm_bool vm_sphere_cull(const vm_sphere *sphere, const vm_float4 *planes, size_t plane_count)
{
    return vm_sphere_is_visible(vm_read_sphere(sphere, 0), planes, plane_count);
}

#endif
