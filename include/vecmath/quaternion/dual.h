/** @file
 *  Dual quaternions: rigid transforms that blend without losing volume. */
#ifndef VECMATH_QUATERNION_DUAL_H
#define VECMATH_QUATERNION_DUAL_H

#include <vecmath/formats.h>
#include <vecmath/matrix/compose.h>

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
    vm_float4 *parts = (vm_float4 *)p;
    vm_write_float4(parts, stride, d.real);
    vm_write_float4(parts + 1, stride, d.dual);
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

#endif
