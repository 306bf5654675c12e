/** @file
 *  Quaternions as numbers, (x, y, z, w) with w the real part. Lengths and inverses are right at any scale. */
#ifndef VECMATH_QUATERNION_ALGEBRA_H
#define VECMATH_QUATERNION_ALGEBRA_H

#include <vecmath/access.h>
#include <vecmath/bits.h>
#include <vecmath/elementary.h>
#include <vecmath/length.h>

/* v with the components negated whose constant is 1. */
VM_INLINE vm_vec vm_flip(vm_vec v, uint32_t x, uint32_t y, uint32_t z, uint32_t w)
{
    return vm_vec_xor_int(v, vm_constant_bits(x << 31, y << 31, z << 31, w << 31));
}

VM_INLINE vm_vec vm_negate_if(vm_mask wanted, vm_vec v)
{
    return vm_vec_xor_int(v, vm_spread(vm_lanes_keep(wanted, vm_lanes_splat_bits(VM_SIGN_BIT))));
}

/* q or -q, which are the same rotation: the one nearer to `reference`. */
VM_INLINE vm_vec vm_on_side_of(vm_vec q, vm_vec reference)
{
    return vm_negate_if(vm_lanes_less(vm_dot_of(q, reference, 4), vm_lanes_zero()), q);
}

/** (0, 0, 0, 1): no rotation.
 *  DirectXMath: XMQuaternionIdentity. */
VM_INLINE vm_vec vm_quat_identity(void) { return vm_constant(0, 0, 0, 1); }

/** Are all components equal? q and -q are the same rotation, but not equal.
 *  DirectXMath: XMQuaternionEqual. */
VM_INLINE vm_bool vm_quat_equal(vm_vec a, vm_vec b) { return vm_vec4_equal(a, b); }

/** Does any component differ?
 *  DirectXMath: XMQuaternionNotEqual. */
VM_INLINE vm_bool vm_quat_not_equal(vm_vec a, vm_vec b) { return vm_vec4_not_equal(a, b); }

/** Is any component NaN?
 *  DirectXMath: XMQuaternionIsNaN. */
VM_INLINE vm_bool vm_quat_is_nan(vm_vec q) { return vm_vec4_is_nan(q); }

/** Is any component infinite?
 *  DirectXMath: XMQuaternionIsInfinite. */
VM_INLINE vm_bool vm_quat_is_infinite(vm_vec q) { return vm_vec4_is_infinite(q); }

/** Is `q` exactly (0, 0, 0, 1)?
 *  DirectXMath: XMQuaternionIsIdentity. */
VM_INLINE vm_bool vm_quat_is_identity(vm_vec q) { return vm_vec4_equal(q, vm_quat_identity()); }

/** The same as vm_vec4_dot().
 *  DirectXMath: XMQuaternionDot. */
VM_INLINE vm_vec vm_quat_dot(vm_vec a, vm_vec b) { return vm_vec4_dot(a, b); }

/** The same as vm_vec4_length_sq().
 *  DirectXMath: XMQuaternionLengthSq. */
VM_INLINE vm_vec vm_quat_length_sq(vm_vec q) { return vm_vec4_length_sq(q); }

/** The same as vm_vec4_length().
 *  DirectXMath: XMQuaternionLength. */
VM_INLINE vm_vec vm_quat_length(vm_vec q) { return vm_vec4_length(q); }

/** The same as vm_vec4_reciprocal_length().
 *  DirectXMath: XMQuaternionReciprocalLength. */
VM_INLINE vm_vec vm_quat_reciprocal_length(vm_vec q) { return vm_vec4_reciprocal_length(q); }

/** The same as vm_vec4_normalize(): zero gives zero.
 *  DirectXMath: XMQuaternionNormalize. */
VM_INLINE vm_vec vm_quat_normalize(vm_vec q) { return vm_vec4_normalize(q); }

/** The same as vm_vec4_normalize_est().
 *  DirectXMath: XMQuaternionNormalizeEst. */
VM_INLINE vm_vec vm_quat_normalize_est(vm_vec q) { return vm_vec4_normalize_est(q); }

/** Stores vm_quat_normalize(). If `q` is zero or not finite, stores the identity and returns false. */
VM_INLINE vm_bool vm_quat_try_normalize(vm_vec *out, vm_vec q)
{
    vm_vec unit;
    const vm_bool exists = vm_vec4_try_normalize(&unit, q);
    *out = vm_choose(vm_mask_of(exists), unit, vm_quat_identity());
    return exists;
}

/** The rotation `a`, then `b`: Hamilton's product b a. Within 2.4e-7 times |a| |b|.
 *  DirectXMath: XMQuaternionMultiply. */
VM_INLINE vm_vec vm_quat_multiply(vm_vec a, vm_vec b)
{
    /* Grouped so that only one sign differs between the components. */
    const vm_vec first = vm_vec_multiply_add(VM_SWIZZLE(b, 1, 2, 0, 1), VM_SWIZZLE(a, 2, 0, 1, 1),
                                             vm_vec_multiply(VM_SWIZZLE(b, 0, 1, 2, 0), VM_SWIZZLE(a, 3, 3, 3, 0)));
    const vm_vec second =
        vm_vec_negative_multiply_subtract(VM_SWIZZLE(b, 2, 0, 1, 2), VM_SWIZZLE(a, 1, 2, 0, 2), vm_times(a, vm_w(b)));
    return vm_vec_add(vm_flip(first, 0, 0, 0, 1), second);
}

/** (-x, -y, -z, w): the inverse of a unit quaternion.
 *  DirectXMath: XMQuaternionConjugate. */
VM_INLINE vm_vec vm_quat_conjugate(vm_vec q) { return vm_flip(q, 1, 1, 1, 0); }

/** The conjugate over the squared length, within 3e-7 times its own length. Zero gives zero.
 *  DirectXMath: XMQuaternionInverse. */
VM_INLINE vm_vec vm_quat_inverse(vm_vec q)
{
    vm_lanes length_sq = vm_dot_of(q, q, 4);
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(length_sq)))) {
        const vm_lanes scale = vm_safe_scale(length_sq);
        q = vm_times(q, scale);
        length_sq = vm_dot_of(q, q, 4);
        const vm_vec inverse = vm_times(vm_times(vm_quat_conjugate(q), vm_lanes_reciprocal(length_sq)), scale);
        return vm_choose(vm_lanes_equal(length_sq, vm_lanes_zero()), vm_splat(0), inverse);
    }
    return vm_times(vm_quat_conjugate(q), vm_lanes_reciprocal(length_sq));
}

/* The unit vector along (x, y, z), with w = 0; or `fallback` if there is none. */
VM_INLINE vm_vec vm_direction_or(vm_vec v, vm_vec fallback)
{
    vm_vec unit;
    const vm_bool exists = vm_vec3_try_normalize(&unit, v);
    return vm_choose(vm_mask_of(exists), vm_without_w(unit), fallback);
}

/* Half the angle of a rotation. Its cosine alone says little near 0. */
VM_INLINE vm_lanes vm_half_angle_of(vm_vec q) { return vm_lanes_atan2(vm_length_of(q, 3), vm_w(q)); }

/** The logarithm of a unit quaternion: its axis times half its angle, with w = 0. Within 5e-7 times its own length,
 *  however small. (0, 0, 0, -1) has every axis, and gives (pi, 0, 0, 0).
 *  DirectXMath: XMQuaternionLn. */
VM_LARGE vm_vec vm_quat_ln(vm_vec q)
{
    return vm_times(vm_direction_or(q, vm_constant(1, 0, 0, 0)), vm_half_angle_of(q));
}

/** The unit quaternion whose logarithm is (x, y, z); w is ignored. Within 6e-7 for lengths up to pi, and small
 *  rotations keep their relative accuracy.
 *  DirectXMath: XMQuaternionExp. */
VM_LARGE vm_vec vm_quat_exp(vm_vec q)
{
    const vm_lanes length = vm_length_of(q, 3);
    const vm_sine_cosine half = vm_lanes_sincos(length);
    const vm_mask is_tiny = vm_lanes_less(length, vm_lanes_splat(0x1p-12F));
    return vm_with_w(vm_choose(is_tiny, q, vm_times(q, vm_lanes_div(half.sine, length))), half.cosine);
}

#endif
