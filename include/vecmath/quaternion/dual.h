/** @file
 *  Dual quaternions: rigid transforms that blend without losing volume. Unless a routine says otherwise, results
 *  are within 1e-6 times the size of its operands. */
#ifndef VECMATH_QUATERNION_DUAL_H
#define VECMATH_QUATERNION_DUAL_H

#include <vecmath/formats.h>
#include <vecmath/matrix/basic.h>
#include <vecmath/quaternion/convert.h>
#include <vecmath/quaternion/slerp.h>

/** A rotation, then a translation. `real` is the rotation, and `dual` is half of vm_quat_multiply(real, translation).
 */
typedef struct vm_dual_quat {
    vm_vec real, dual;
} vm_dual_quat;

/** A dual quaternion in memory: `m[0]` is the real part, and `m[1]` the dual part. */
typedef struct vm_float2x4 {
    float m[2][4];
} vm_float2x4;

VM_ASSERT_LAYOUT(vm_float2x4, 32, 4);

VM_INLINE vm_dual_quat vm_dual_quat_of(vm_vec real, vm_vec dual)
{
    const vm_dual_quat d = {real, dual};
    return d;
}

VM_FORMAT(float2x4, vm_float2x4, vm_dual_quat);

VM_INLINE vm_dual_quat vm_read_float2x4(const void *p, size_t stride)
{
    const vm_float4 *parts = (const vm_float4 *)p;
    return vm_dual_quat_of(vm_read_float4(parts, stride), vm_read_float4(parts + 1, stride));
}

VM_INLINE void vm_write_float2x4(void *p, size_t stride, vm_dual_quat d)
{
    vm_write_two((char *)p, stride, d.real, d.dual);
}

/** The point `v` turned and then moved by the unit dual quaternion `d`, with w = 1. Within 1e-6 times the sum of its
 *  length and the translation's. */
VM_INLINE vm_vec vm_dual_quat_transform_point(vm_vec v, vm_dual_quat d)
{
    /* The rotation and the translation share their outer cross product. */
    const vm_vec inner = vm_vec_add(vm_times_add(v, vm_w(d.real), vm_fused_cross(d.real, v)), d.dual);
    const vm_vec along =
        vm_vec_negative_multiply_subtract(d.real, vm_spread(vm_w(d.dual)), vm_times(d.dual, vm_w(d.real)));
    const vm_vec change = vm_vec_add(vm_fused_cross(d.real, inner), along);
    return vm_with_w(vm_vec_multiply_add(change, vm_splat(2), v), vm_lanes_one());
}

#if VM_SHAPE == VM_SHAPE_SINGLE
/** Reads a dual quaternion. */
VM_INLINE vm_dual_quat vm_load_float2x4(const vm_float2x4 *src) { return vm_read_float2x4(src, 0); }

/** Writes a dual quaternion. */
VM_INLINE void vm_store_float2x4(vm_float2x4 *dst, vm_dual_quat d) { vm_write_float2x4(dst, 0, d); }
#endif

/** The transform that changes nothing. */
VM_INLINE vm_dual_quat vm_dual_quat_identity(void) { return vm_dual_quat_of(vm_quat_identity(), vm_splat(0)); }

/** Turns by the unit quaternion `rotation`, then moves by `translation`. The dual part is within 2.4e-7 times its
 *  length. */
VM_INLINE vm_dual_quat vm_dual_quat_compose(vm_vec translation, vm_vec rotation)
{
    const vm_vec half = vm_vec_multiply(translation, vm_splat(0.5F));
    const vm_vec xyz = vm_times_add(half, vm_w(rotation), vm_fused_cross(half, rotation));
    return vm_dual_quat_of(rotation, vm_with_w(xyz, vm_lanes_negate(vm_dot_of(half, rotation, 3))));
}

/** The translation of the unit dual quaternion `d`, with w = 0, within 4e-7 times its length. */
VM_INLINE vm_vec vm_dual_quat_translation(vm_dual_quat d)
{
    const vm_vec half = vm_quat_multiply(vm_quat_conjugate(d.real), d.dual);
    return vm_without_w(vm_vec_add(half, half));
}

/** The dual quaternion of a matrix that only turns and moves. */
VM_INLINE vm_dual_quat vm_dual_quat_from_matrix(vm_mat m)
{
    return vm_dual_quat_compose(m.r[3], vm_quat_rotation_matrix(m));
}

/** The matrix of the unit dual quaternion `d`. */
VM_INLINE vm_mat vm_mat_from_dual_quat(vm_dual_quat d)
{
    return vm_with_translation(vm_mat_rotation_quaternion(d.real), vm_dual_quat_translation(d));
}

/** The transform that applies `a`, then `b`. */
VM_INLINE vm_dual_quat vm_dual_quat_multiply(vm_dual_quat a, vm_dual_quat b)
{
    return vm_dual_quat_of(vm_quat_multiply(a.real, b.real),
                           vm_vec_add(vm_quat_multiply(a.real, b.dual), vm_quat_multiply(a.dual, b.real)));
}

/** Both parts conjugated: the inverse of a unit dual quaternion. */
VM_INLINE vm_dual_quat vm_dual_quat_conjugate(vm_dual_quat d)
{
    return vm_dual_quat_of(vm_quat_conjugate(d.real), vm_quat_conjugate(d.dual));
}

/** `d` at any scale made a unit dual quaternion: the real part has length 1, and the dual part is at right angles to
 *  it. A zero real part gives zero. */
VM_INLINE vm_dual_quat vm_dual_quat_normalize(vm_dual_quat d)
{
    const vm_lanes length_sq = vm_dot_of(d.real, d.real, 4);
    vm_lanes scale = vm_lanes_reciprocal_sqrt(length_sq);
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(length_sq)))) {
        d = vm_dual_quat_of(vm_times(d.real, vm_safe_scale(length_sq)), vm_times(d.dual, vm_safe_scale(length_sq)));
        const vm_lanes safe_sq = vm_dot_of(d.real, d.real, 4);
        scale = vm_lanes_keep(vm_lanes_not_equal(safe_sq, vm_lanes_zero()), vm_lanes_reciprocal_sqrt(safe_sq));
    }
    const vm_vec real = vm_times(d.real, scale);
    const vm_vec dual = vm_times(d.dual, scale);
    return vm_dual_quat_of(real, vm_vec_negative_multiply_subtract(real, vm_vec4_dot(real, dual), dual));
}

/** The normalised straight blend of two unit dual quaternions, a fraction `t` of the shorter way from `a` to `b`. */
VM_INLINE vm_dual_quat vm_dual_quat_blend(vm_dual_quat a, vm_dual_quat b, vm_real t)
{
    const vm_vec weights = vm_blend_weights(a.real, b.real, t);
    return vm_dual_quat_normalize(
        vm_dual_quat_of(vm_weighted_sum(a.real, b.real, weights), vm_weighted_sum(a.dual, b.dual, weights)));
}

#endif
