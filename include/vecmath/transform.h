/** @file
 *  Vectors times matrices and quaternions. Each component of a product with a matrix is within 2.4e-7 times the sum
 *  of its terms' sizes. */
#ifndef VECMATH_TRANSFORM_H
#define VECMATH_TRANSFORM_H

#include <vecmath/product.h>

/* The point (x, y, z, w) / w. */
VM_INLINE vm_vec vm_divide_by_w(vm_vec v)
{
    return vm_with_w(vm_times(v, vm_lanes_reciprocal(vm_w(v))), vm_lanes_one());
}

/** (x, y, 0, 1) times `m`.
 *  DirectXMath: XMVector2Transform. */
VM_INLINE vm_vec vm_vec2_transform(vm_vec v, vm_mat m)
{
    return vm_times_add(m.r[0], vm_x(v), vm_times_add(m.r[1], vm_y(v), m.r[3]));
}

/** (x, y, 0, 1) times `m`, divided by the resulting w.
 *  DirectXMath: XMVector2TransformCoord. */
VM_INLINE vm_vec vm_vec2_transform_coord(vm_vec v, vm_mat m) { return vm_divide_by_w(vm_vec2_transform(v, m)); }

/** The direction (x, y, 0, 0) times `m`, not renormalised.
 *  DirectXMath: XMVector2TransformNormal. */
VM_INLINE vm_vec vm_vec2_transform_normal(vm_vec v, vm_mat m)
{
    return vm_times_add(m.r[0], vm_x(v), vm_times(m.r[1], vm_y(v)));
}

/** (x, y, z, 1) times `m`.
 *  DirectXMath: XMVector3Transform. */
VM_INLINE vm_vec vm_vec3_transform(vm_vec v, vm_mat m)
{
    return vm_times_add(m.r[2], vm_z(v), vm_vec2_transform(v, m));
}

/** (x, y, z, 1) times `m`, divided by the resulting w.
 *  DirectXMath: XMVector3TransformCoord. */
VM_INLINE vm_vec vm_vec3_transform_coord(vm_vec v, vm_mat m) { return vm_divide_by_w(vm_vec3_transform(v, m)); }

/** The direction (x, y, z, 0) times `m`, not renormalised.
 *  DirectXMath: XMVector3TransformNormal. */
VM_INLINE vm_vec vm_vec3_transform_normal(vm_vec v, vm_mat m)
{
    return vm_times_add(m.r[2], vm_z(v), vm_vec2_transform_normal(v, m));
}

/* (x, y, z, 0) times `m`, plus `last_term`. Adding in pairs shortens the wait in a chain of products. */
VM_INLINE vm_vec vm_transform_in_pairs(vm_vec v, vm_mat m, vm_vec last_term)
{
    return vm_vec_add(vm_vec2_transform_normal(v, m), vm_times_add(m.r[2], vm_z(v), last_term));
}

/** `v` times `m`.
 *  DirectXMath: XMVector4Transform. */
VM_INLINE vm_vec vm_vec4_transform(vm_vec v, vm_mat m)
{
    /* Reproducible mode fixes the order of the unfused sum. */
    return VM_SUMS_IN_PAIRS ? vm_transform_in_pairs(v, m, vm_times(m.r[3], vm_w(v)))
                            : vm_times_add(m.r[3], vm_w(v), vm_vec3_transform_normal(v, m));
}

/** A plane moved by a transform, given the inverse transpose of that transform as `m`.
 *  DirectXMath: XMPlaneTransform. */
VM_INLINE vm_vec vm_plane_transform(vm_vec plane, vm_mat m) { return vm_vec4_transform(plane, m); }

/* The cross product in fewer operations, where an exact zero does not matter. */
VM_INLINE vm_vec vm_fused_cross(vm_vec a, vm_vec b)
{
    return vm_vec_negative_multiply_subtract(VM_SWIZZLE(a, 2, 0, 1, 3), vm_yzx(b),
                                             vm_vec_multiply(vm_yzx(a), VM_SWIZZLE(b, 2, 0, 1, 3)));
}

/** (x, y, z) turned by the unit quaternion `q`, with w = 0. Within 1e-6 times its length.
 *  DirectXMath: XMVector3Rotate. */
VM_INLINE vm_vec vm_vec3_rotate(vm_vec v, vm_vec q)
{
    const vm_vec half = vm_fused_cross(q, v);
    const vm_vec change = vm_times_add(half, vm_w(q), vm_fused_cross(q, half));
    return vm_without_w(vm_vec_multiply_add(change, vm_splat(2), v));
}

/** (x, y, z) turned back by the unit quaternion `q`, with w = 0. Within 1e-6 times its length.
 *  DirectXMath: XMVector3InverseRotate. */
VM_INLINE vm_vec vm_vec3_inverse_rotate(vm_vec v, vm_vec q)
{
    return vm_vec3_rotate(v, vm_with_w(q, vm_lanes_negate(vm_w(q))));
}

#endif
