/** @file
 *  Dot and cross products. */
#ifndef VECMATH_PRODUCT_H
#define VECMATH_PRODUCT_H

#include <vecmath/compare.h>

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

/* The cross product, with no promise about w: in the order z, x, y, and in the usual one. */
VM_INLINE vm_vec vm_zxy_of_cross(vm_vec a, vm_vec b) { return vm_difference_of_products(a, vm_yzx(b), vm_yzx(a), b); }
VM_INLINE vm_vec vm_cross_of(vm_vec a, vm_vec b) { return vm_yzx(vm_zxy_of_cross(a, b)); }

VM_INLINE vm_lanes vm_cross2_of(vm_vec a, vm_vec b)
{
    const vm_vec products = vm_vec_multiply(a, VM_SWIZZLE(b, 1, 0, 3, 2));
    return vm_lanes_sub(vm_x(products), vm_y(products));
}

/* The three minors of a and b that involve w. The cross product is the other three. */
VM_INLINE vm_vec vm_w_minors_of(vm_vec a, vm_vec b)
{
    return vm_difference_of_products(a, vm_spread(vm_w(b)), b, vm_spread(vm_w(a)));
}

/** x + y + z + w, in every component.
 *  DirectXMath: XMVectorSum. */
VM_INLINE vm_vec vm_vec_sum(vm_vec v) { return vm_spread(vm_sum_of(v, 4)); }

/** The dot product of x and y, in every component. Within 1.8e-7 times |a| |b|.
 *  DirectXMath: XMVector2Dot. */
VM_INLINE vm_vec vm_vec2_dot(vm_vec a, vm_vec b) { return vm_spread(vm_dot_of(a, b, 2)); }

/** The dot product of x, y and z, in every component. Within 1.8e-7 times |a| |b|.
 *  DirectXMath: XMVector3Dot. */
VM_INLINE vm_vec vm_vec3_dot(vm_vec a, vm_vec b) { return vm_spread(vm_dot_of(a, b, 3)); }

/** The dot product of all four components, in every component. Within 1.8e-7 times |a| |b|.
 *  DirectXMath: XMVector4Dot. */
VM_INLINE vm_vec vm_vec4_dot(vm_vec a, vm_vec b) { return vm_spread(vm_dot_of(a, b, 4)); }

/** a.x * b.y - a.y * b.x, in every component. Within 1.2e-7 times |a| |b|, and exactly zero for equal vectors.
 *  DirectXMath: XMVector2Cross. */
VM_INLINE vm_vec vm_vec2_cross(vm_vec a, vm_vec b) { return vm_spread(vm_cross2_of(a, b)); }

/** The cross product, with w = 0. Within 1.2e-7 times |a| |b|, and exactly zero for equal vectors.
 *  DirectXMath: XMVector3Cross. */
VM_INLINE vm_vec vm_vec3_cross(vm_vec a, vm_vec b) { return vm_yzx(vm_without_w(vm_zxy_of_cross(a, b))); }

/** The vector at right angles to all three, as long as the volume that they span. Within 4e-7 times |a| |b| |c|,
 *  and exactly zero if any two are equal.
 *  DirectXMath: XMVector4Cross. */
VM_INLINE vm_vec vm_vec4_cross(vm_vec a, vm_vec b, vm_vec c)
{
    const vm_vec minors = vm_cross_of(b, c);
    const vm_vec xyz = vm_times_add(minors, vm_w(a), vm_cross_of(a, vm_w_minors_of(b, c)));
    const vm_vec cross = vm_with_w(xyz, vm_lanes_negate(vm_dot_of(a, minors, 3)));
    /* The minors vanish by themselves only if b equals c. */
    const vm_mask repeats_a = vm_mask_or(vm_mask_of(vm_vec4_equal(a, b)), vm_mask_of(vm_vec4_equal(a, c)));
    return vm_choose(repeats_a, vm_splat(0), cross);
}

#endif
