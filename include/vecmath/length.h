/** @file
 *  Lengths and unit vectors, right for tiny and huge vectors too. A length fills every component.
 *  Routines that scale a vector scale all four of its components. Normalising zero gives zero, and normalising a
 *  vector with an infinite or NaN component gives NaN there. */
#ifndef VECMATH_LENGTH_H
#define VECMATH_LENGTH_H

#include <vecmath/product.h>

/* Is a squared length too near the ends of the float range to trust? True of zero and NaN as well. */
VM_INLINE vm_mask vm_is_extreme(vm_lanes length_sq) { return vm_lanes_outside(length_sq, 0x1p-100F, 0x1p100F, false); }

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

/* Is a value too far from 1 in size to multiply or divide by another like it? True of zero and NaN as well. */
VM_INLINE vm_mask vm_is_immoderate(vm_lanes a) { return vm_lanes_outside(vm_lanes_abs(a), 0x1p-60F, 0x1p60F, false); }

/* v times the power of two that brings the largest of its first n components into [2, 4). Subnormals fall short. */
VM_INLINE vm_vec vm_levelled(vm_vec v, size_t n)
{
    const vm_vec sizes = vm_vec_abs(v);
    vm_lanes largest = vm_lanes_max(vm_x(sizes), vm_y(sizes));
    largest = n > 2 ? vm_lanes_max(largest, vm_z(sizes)) : largest;
    largest = n > 3 ? vm_lanes_max(largest, vm_w(sizes)) : largest;
    largest = vm_lanes_max(largest, vm_lanes_splat(0x1p-126F));
    return vm_times(v, vm_lanes_and_not(vm_lanes_splat_bits(VM_INFINITY_BITS), largest));
}

VM_INLINE vm_lanes vm_reciprocal_length_of(vm_vec v, size_t n, bool estimate)
{
    const vm_lanes length_sq = vm_dot_of(v, v, n);
    const vm_lanes ordinary =
        estimate ? vm_lanes_reciprocal_sqrt_estimate(length_sq) : vm_lanes_reciprocal_sqrt(length_sq);
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(length_sq)))) {
        const vm_lanes scale = vm_safe_scale(length_sq);
        v = vm_times(v, scale);
        return vm_lanes_select(vm_is_extreme(length_sq), vm_lanes_div(scale, vm_lanes_sqrt(vm_dot_of(v, v, n))),
                               ordinary);
    }
    return ordinary;
}

VM_INLINE vm_bool vm_try_unit_of(vm_vec *out, vm_vec v, size_t n)
{
    const vm_lanes length_sq = vm_dot_of(v, v, n);
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(length_sq)))) {
        const vm_vec unit = vm_unit_of(v, n, false);
        const vm_mask exists = vm_lanes_less(vm_lanes_zero(), vm_dot_of(unit, unit, n));
        *out = vm_choose(exists, unit, vm_splat(0));
        return vm_bool_of(exists);
    }
    *out = vm_times(v, vm_lanes_reciprocal_sqrt(length_sq));
    return vm_bool_of(vm_mask_true());
}

VM_INLINE vm_vec vm_clamp_length_of(vm_vec v, vm_lanes low, vm_lanes high, size_t n)
{
    const vm_lanes length_sq = vm_dot_of(v, v, n);
    vm_lanes length = vm_lanes_sqrt(length_sq);
    vm_vec unit = vm_times(v, vm_lanes_reciprocal(length));
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(length_sq)))) {
        length = vm_length_of(v, n);
        unit = vm_unit_of(v, n, false);
    }
    const vm_lanes wanted = vm_lanes_min(vm_lanes_max(length, low), high);
    return vm_choose(vm_lanes_equal(wanted, length), v, vm_times(unit, wanted));
}

/** The squared length of (x, y), with a relative error under 1.8e-7.
 *  DirectXMath: XMVector2LengthSq. */
VM_INLINE vm_vec vm_vec2_length_sq(vm_vec v) { return vm_vec2_dot(v, v); }

/** The length of (x, y), with a relative error under 1.5e-7.
 *  DirectXMath: XMVector2Length. */
VM_INLINE vm_vec vm_vec2_length(vm_vec v) { return vm_spread(vm_length_of(v, 2)); }

/** The same as vm_vec2_length().
 *  DirectXMath: XMVector2LengthEst. */
VM_INLINE vm_vec vm_vec2_length_est(vm_vec v) { return vm_vec2_length(v); }

/** 1 over the length of (x, y), with a relative error under 2.1e-7. A zero vector gives infinity.
 *  DirectXMath: XMVector2ReciprocalLength. */
VM_INLINE vm_vec vm_vec2_reciprocal_length(vm_vec v) { return vm_spread(vm_reciprocal_length_of(v, 2, false)); }

/** vm_vec2_reciprocal_length(), with a relative error under 3.7e-4.
 *  DirectXMath: XMVector2ReciprocalLengthEst. */
VM_INLINE vm_vec vm_vec2_reciprocal_length_est(vm_vec v) { return vm_spread(vm_reciprocal_length_of(v, 2, true)); }

/** v over the length of (x, y), within 2.7e-7 of the unit vector.
 *  DirectXMath: XMVector2Normalize. */
VM_INLINE vm_vec vm_vec2_normalize(vm_vec v) { return vm_unit_of(v, 2, false); }

/** vm_vec2_normalize(), within 3.7e-4.
 *  DirectXMath: XMVector2NormalizeEst. */
VM_INLINE vm_vec vm_vec2_normalize_est(vm_vec v) { return vm_unit_of(v, 2, true); }

/** Stores vm_vec2_normalize(). If (x, y) is zero or not finite, stores zero and returns false. */
VM_INLINE vm_bool vm_vec2_try_normalize(vm_vec *out, vm_vec v) { return vm_try_unit_of(out, v, 2); }

/** v scaled so that the length of (x, y) lies between `low` and `high`, with a relative error under 3.3e-7. If it
 *  already does, or if it is zero, (x, y) is unchanged.
 *  DirectXMath: XMVector2ClampLength. */
VM_INLINE vm_vec vm_vec2_clamp_length(vm_vec v, vm_real low, vm_real high)
{
    return vm_clamp_length_of(v, vm_lanes_of(low), vm_lanes_of(high), 2);
}

/** vm_vec2_clamp_length(), between low.x and high.x.
 *  DirectXMath: XMVector2ClampLengthV. */
VM_INLINE vm_vec vm_vec2_clamp_length_v(vm_vec v, vm_vec low, vm_vec high)
{
    return vm_clamp_length_of(v, vm_x(low), vm_x(high), 2);
}

/** The squared length of (x, y, z), with a relative error under 1.8e-7.
 *  DirectXMath: XMVector3LengthSq. */
VM_INLINE vm_vec vm_vec3_length_sq(vm_vec v) { return vm_vec3_dot(v, v); }

/** The length of (x, y, z), with a relative error under 1.5e-7.
 *  DirectXMath: XMVector3Length. */
VM_INLINE vm_vec vm_vec3_length(vm_vec v) { return vm_spread(vm_length_of(v, 3)); }

/** The same as vm_vec3_length().
 *  DirectXMath: XMVector3LengthEst. */
VM_INLINE vm_vec vm_vec3_length_est(vm_vec v) { return vm_vec3_length(v); }

/** 1 over the length of (x, y, z), with a relative error under 2.1e-7. A zero vector gives infinity.
 *  DirectXMath: XMVector3ReciprocalLength. */
VM_INLINE vm_vec vm_vec3_reciprocal_length(vm_vec v) { return vm_spread(vm_reciprocal_length_of(v, 3, false)); }

/** vm_vec3_reciprocal_length(), with a relative error under 3.7e-4.
 *  DirectXMath: XMVector3ReciprocalLengthEst. */
VM_INLINE vm_vec vm_vec3_reciprocal_length_est(vm_vec v) { return vm_spread(vm_reciprocal_length_of(v, 3, true)); }

/** v over the length of (x, y, z), within 2.7e-7 of the unit vector.
 *  DirectXMath: XMVector3Normalize. */
VM_INLINE vm_vec vm_vec3_normalize(vm_vec v) { return vm_unit_of(v, 3, false); }

/** vm_vec3_normalize(), within 3.7e-4.
 *  DirectXMath: XMVector3NormalizeEst. */
VM_INLINE vm_vec vm_vec3_normalize_est(vm_vec v) { return vm_unit_of(v, 3, true); }

/** Stores vm_vec3_normalize(). If (x, y, z) is zero or not finite, stores zero and returns false. */
VM_INLINE vm_bool vm_vec3_try_normalize(vm_vec *out, vm_vec v) { return vm_try_unit_of(out, v, 3); }

/** v scaled so that the length of (x, y, z) lies between `low` and `high`, with a relative error under 3.3e-7. If
 *  it already does, or if it is zero, (x, y, z) is unchanged.
 *  DirectXMath: XMVector3ClampLength. */
VM_INLINE vm_vec vm_vec3_clamp_length(vm_vec v, vm_real low, vm_real high)
{
    return vm_clamp_length_of(v, vm_lanes_of(low), vm_lanes_of(high), 3);
}

/** vm_vec3_clamp_length(), between low.x and high.x.
 *  DirectXMath: XMVector3ClampLengthV. */
VM_INLINE vm_vec vm_vec3_clamp_length_v(vm_vec v, vm_vec low, vm_vec high)
{
    return vm_clamp_length_of(v, vm_x(low), vm_x(high), 3);
}

/** The squared length of v, with a relative error under 1.8e-7.
 *  DirectXMath: XMVector4LengthSq. */
VM_INLINE vm_vec vm_vec4_length_sq(vm_vec v) { return vm_vec4_dot(v, v); }

/** The length of v, with a relative error under 1.5e-7.
 *  DirectXMath: XMVector4Length. */
VM_INLINE vm_vec vm_vec4_length(vm_vec v) { return vm_spread(vm_length_of(v, 4)); }

/** The same as vm_vec4_length().
 *  DirectXMath: XMVector4LengthEst. */
VM_INLINE vm_vec vm_vec4_length_est(vm_vec v) { return vm_vec4_length(v); }

/** 1 over the length of v, with a relative error under 2.1e-7. A zero vector gives infinity.
 *  DirectXMath: XMVector4ReciprocalLength. */
VM_INLINE vm_vec vm_vec4_reciprocal_length(vm_vec v) { return vm_spread(vm_reciprocal_length_of(v, 4, false)); }

/** vm_vec4_reciprocal_length(), with a relative error under 3.7e-4.
 *  DirectXMath: XMVector4ReciprocalLengthEst. */
VM_INLINE vm_vec vm_vec4_reciprocal_length_est(vm_vec v) { return vm_spread(vm_reciprocal_length_of(v, 4, true)); }

/** v over its length, within 2.7e-7 of the unit vector.
 *  DirectXMath: XMVector4Normalize. */
VM_INLINE vm_vec vm_vec4_normalize(vm_vec v) { return vm_unit_of(v, 4, false); }

/** vm_vec4_normalize(), within 3.7e-4.
 *  DirectXMath: XMVector4NormalizeEst. */
VM_INLINE vm_vec vm_vec4_normalize_est(vm_vec v) { return vm_unit_of(v, 4, true); }

/** Stores vm_vec4_normalize(). If v is zero or not finite, stores zero and returns false. */
VM_INLINE vm_bool vm_vec4_try_normalize(vm_vec *out, vm_vec v) { return vm_try_unit_of(out, v, 4); }

/** v scaled so that its length lies between `low` and `high`, with a relative error under 3.3e-7. If it already
 *  does, or if it is zero, v is unchanged.
 *  DirectXMath: XMVector4ClampLength. */
VM_INLINE vm_vec vm_vec4_clamp_length(vm_vec v, vm_real low, vm_real high)
{
    return vm_clamp_length_of(v, vm_lanes_of(low), vm_lanes_of(high), 4);
}

/** vm_vec4_clamp_length(), between low.x and high.x.
 *  DirectXMath: XMVector4ClampLengthV. */
VM_INLINE vm_vec vm_vec4_clamp_length_v(vm_vec v, vm_vec low, vm_vec high)
{
    return vm_clamp_length_of(v, vm_x(low), vm_x(high), 4);
}

#endif
