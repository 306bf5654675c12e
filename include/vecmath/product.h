/** @file
 *  Dot and cross products. */
#ifndef VECMATH_PRODUCT_H
#define VECMATH_PRODUCT_H

#include <vecmath/arithmetic.h>

/* The sum of the first n components. */
VM_INLINE vm_lanes vm_sum_of(vm_vec v, size_t n)
{
    if (n < 4) {
        const vm_lanes xy = vm_lanes_add(vm_x(v), vm_y(v));
        return n == 2 ? xy : vm_lanes_add(xy, vm_z(v));
    }
    const vm_vec pairs = vm_vec_add(v, VM_SWIZZLE(v, 1, 0, 3, 2));
    return vm_common(vm_vec_add(pairs, VM_SWIZZLE(pairs, 2, 3, 0, 1)));
}

VM_INLINE vm_lanes vm_dot_of(vm_vec a, vm_vec b, size_t n) { return vm_sum_of(vm_vec_multiply(a, b), n); }

/* a * b - c * d, never fused: fusing would leave the difference of equal products slightly off zero. */
VM_INLINE vm_vec vm_difference_of_products(vm_vec a, vm_vec b, vm_vec c, vm_vec d)
{
    return vm_vec_subtract(vm_vec_multiply(a, b), vm_vec_multiply(c, d));
}

VM_INLINE vm_vec vm_yzx(vm_vec v) { return VM_SWIZZLE(v, 1, 2, 0, 3); }

/* The cross product, with no promise about w. */
VM_INLINE vm_vec vm_cross_of(vm_vec a, vm_vec b)
{
    return vm_yzx(vm_difference_of_products(a, vm_yzx(b), vm_yzx(a), b));
}

/** The dot product of x, y and z, in every component.
 *  DirectXMath: XMVector3Dot. */
VM_INLINE vm_vec vm_vec3_dot(vm_vec a, vm_vec b) { return vm_spread(vm_dot_of(a, b, 3)); }

/** The dot product of all four components, in every component.
 *  DirectXMath: XMVector4Dot. */
VM_INLINE vm_vec vm_vec4_dot(vm_vec a, vm_vec b) { return vm_spread(vm_dot_of(a, b, 4)); }

/** The cross product, with w = 0. Exactly zero for equal vectors.
 *  DirectXMath: XMVector3Cross. */
VM_INLINE vm_vec vm_vec3_cross(vm_vec a, vm_vec b) { return vm_without_w(vm_cross_of(a, b)); }

#endif
