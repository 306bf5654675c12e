/** @file
 *  Lengths and unit vectors, right for tiny and huge vectors too. */
#ifndef VECMATH_LENGTH_H
#define VECMATH_LENGTH_H

#include <vecmath/product.h>

/* Is a squared length too near the ends of the float range to trust? True of zero and NaN as well. */
VM_INLINE vm_mask vm_is_extreme(vm_lanes length_sq) { return vm_lanes_outside(length_sq, 0x1p-100F, 0x1p100F); }

/* A power of two that makes a vector safe to square, and 1 for one that already is. */
VM_INLINE vm_lanes vm_safe_scale(vm_lanes length_sq)
{
    const vm_lanes scale =
        vm_lanes_select(vm_lanes_less(length_sq, vm_lanes_one()), vm_lanes_splat(0x1p96F), vm_lanes_splat(0x1p-80F));
    return vm_lanes_select(vm_is_extreme(length_sq), scale, vm_lanes_one());
}

VM_INLINE vm_lanes vm_length_of(vm_vec v, size_t n)
{
    const vm_lanes length_sq = vm_dot_of(v, v, n);
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(length_sq)))) {
        const vm_lanes scale = vm_safe_scale(length_sq);
        v = vm_times(v, scale);
        return vm_lanes_div(vm_lanes_sqrt(vm_dot_of(v, v, n)), scale);
    }
    return vm_lanes_sqrt(length_sq);
}

/* v over the length of its first n components, or zero if that is zero. */
VM_INLINE vm_vec vm_unit_of(vm_vec v, size_t n, bool estimate)
{
    vm_lanes length_sq = vm_dot_of(v, v, n);
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(length_sq)))) {
        v = vm_times(v, vm_safe_scale(length_sq));
        length_sq = vm_dot_of(v, v, n);
        const vm_mask is_zero = vm_lanes_equal(length_sq, vm_lanes_zero());
        v = vm_choose(is_zero, vm_splat(0), v);
        length_sq = vm_lanes_select(is_zero, vm_lanes_one(), length_sq);
    }
    return vm_times(v, estimate ? vm_lanes_reciprocal_sqrt_estimate(length_sq) : vm_lanes_reciprocal_sqrt(length_sq));
}

/** The length of (x, y, z), in every component, within 2 ULP.
 *  DirectXMath: XMVector3Length. */
VM_INLINE vm_vec vm_vec3_length(vm_vec v) { return vm_spread(vm_length_of(v, 3)); }

/** v over the length of (x, y, z), within 2.4e-7 of the unit vector. A zero vector gives zero.
 *  DirectXMath: XMVector3Normalize. */
VM_INLINE vm_vec vm_vec3_normalize(vm_vec v) { return vm_unit_of(v, 3, false); }

/** vm_vec3_normalize(), within 3.7e-4.
 *  DirectXMath: XMVector3NormalizeEst. */
VM_INLINE vm_vec vm_vec3_normalize_est(vm_vec v) { return vm_unit_of(v, 3, true); }

#endif
