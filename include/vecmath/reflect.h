/** @file
 *  Vectors against a surface: reflection, refraction, and directions at right angles. Normals are unit vectors. The
 *  formulas apply to all four components, and their dot products to as many as the routine's name says. */
#ifndef VECMATH_REFLECT_H
#define VECMATH_REFLECT_H

#include <vecmath/bits.h>
#include <vecmath/product.h>

VM_INLINE vm_vec vm_mirrored(vm_vec incident, vm_vec normal, vm_vec twice_along)
{
    return vm_vec_negative_multiply_subtract(normal, twice_along, incident);
}

VM_INLINE vm_vec vm_reflection_of(vm_vec incident, vm_vec normal, size_t n)
{
    const vm_lanes along = vm_dot_of(incident, normal, n);
    return vm_mirrored(incident, normal, vm_spread(vm_lanes_add(along, along)));
}

VM_INLINE vm_vec vm_refraction_of(vm_vec incident, vm_vec normal, vm_vec eta, size_t n)
{
    const vm_lanes cosine = vm_dot_of(incident, normal, n);
    const vm_vec sine_sq = vm_spread(vm_lanes_neg_mul_add(cosine, cosine, vm_lanes_one()));
    const vm_vec out_cosine_sq = vm_vec_negative_multiply_subtract(vm_vec_multiply(eta, eta), sine_sq, vm_splat(1));
    const vm_vec bend = vm_times_add(eta, cosine, VM_MAP(vm_lanes_sqrt, out_cosine_sq));
    const vm_vec refracted = vm_vec_negative_multiply_subtract(normal, bend, vm_vec_multiply(incident, eta));
    return vm_vec_and_c_int(refracted, vm_vec_less(out_cosine_sq, vm_splat(0)));
}

/** incident - 2 * dot(incident, normal) * normal, within 5e-7 times |incident|.
 *  DirectXMath: XMVector2Reflect. */
VM_INLINE vm_vec vm_vec2_reflect(vm_vec incident, vm_vec normal) { return vm_reflection_of(incident, normal, 2); }

/** The unit vector `incident` bent by Snell's law, or zero under total internal reflection. `normal` faces the ray,
 *  and `eta` is the index of the medium left over that of the medium entered.
 *  DirectXMath: XMVector2Refract. */
VM_INLINE vm_vec vm_vec2_refract(vm_vec incident, vm_vec normal, vm_real eta)
{
    return vm_refraction_of(incident, normal, vm_spread(vm_lanes_of(eta)), 2);
}

/** vm_vec2_refract() with an `eta` for each component.
 *  DirectXMath: XMVector2RefractV. */
VM_INLINE vm_vec vm_vec2_refract_v(vm_vec incident, vm_vec normal, vm_vec eta)
{
    return vm_refraction_of(incident, normal, eta, 2);
}

/** incident - 2 * dot(incident, normal) * normal, within 5e-7 times |incident|.
 *  DirectXMath: XMVector3Reflect. */
VM_INLINE vm_vec vm_vec3_reflect(vm_vec incident, vm_vec normal) { return vm_reflection_of(incident, normal, 3); }

/** The unit vector `incident` bent by Snell's law, or zero under total internal reflection. `normal` faces the ray,
 *  and `eta` is the index of the medium left over that of the medium entered.
 *  DirectXMath: XMVector3Refract. */
VM_INLINE vm_vec vm_vec3_refract(vm_vec incident, vm_vec normal, vm_real eta)
{
    return vm_refraction_of(incident, normal, vm_spread(vm_lanes_of(eta)), 3);
}

/** vm_vec3_refract() with an `eta` for each component.
 *  DirectXMath: XMVector3RefractV. */
VM_INLINE vm_vec vm_vec3_refract_v(vm_vec incident, vm_vec normal, vm_vec eta)
{
    return vm_refraction_of(incident, normal, eta, 3);
}

/** incident - 2 * dot(incident, normal) * normal, within 5e-7 times |incident|.
 *  DirectXMath: XMVector4Reflect. */
VM_INLINE vm_vec vm_vec4_reflect(vm_vec incident, vm_vec normal) { return vm_reflection_of(incident, normal, 4); }

/** The unit vector `incident` bent by Snell's law, or zero under total internal reflection. `normal` faces the ray,
 *  and `eta` is the index of the medium left over that of the medium entered.
 *  DirectXMath: XMVector4Refract. */
VM_INLINE vm_vec vm_vec4_refract(vm_vec incident, vm_vec normal, vm_real eta)
{
    return vm_refraction_of(incident, normal, vm_spread(vm_lanes_of(eta)), 4);
}

/** vm_vec4_refract() with an `eta` for each component.
 *  DirectXMath: XMVector4RefractV. */
VM_INLINE vm_vec vm_vec4_refract_v(vm_vec incident, vm_vec normal, vm_vec eta)
{
    return vm_refraction_of(incident, normal, eta, 4);
}

/** The share of unpolarised light that a dielectric reflects, in each component, given the cosine of the angle of
 *  incidence, from 0 to 1. `eta` is the index of the medium entered over that of the medium left. Within 1e-6 for
 *  an `eta` from 1 to 4. Total internal reflection gives 1, and so does NaN.
 *  DirectXMath: XMFresnelTerm. */
VM_INLINE vm_vec vm_fresnel_term(vm_vec cos_angle, vm_vec eta)
{
    const vm_vec one = vm_splat(1);
    const vm_vec excess = vm_vec_multiply(vm_vec_subtract(eta, one), vm_vec_add(eta, one));
    const vm_vec g_sq = vm_vec_max(vm_splat(0), vm_vec_multiply_add(cos_angle, cos_angle, excess));
    const vm_vec g = VM_MAP(vm_lanes_sqrt, g_sq);
    const vm_vec sum = vm_vec_add(g, cos_angle);
    const vm_vec difference = vm_vec_subtract(g, cos_angle);
    /* The amplitudes of the two polarisations, over one denominator. */
    const vm_vec common = vm_vec_multiply_add(cos_angle, difference, one);
    const vm_vec factor = vm_vec_divide(difference, vm_vec_multiply(sum, common));
    const vm_vec s = vm_vec_multiply(factor, common);
    const vm_vec p = vm_vec_multiply(factor, vm_vec_negative_multiply_subtract(cos_angle, sum, one));
    const vm_vec mean = vm_vec_multiply(vm_vec_multiply_add(s, s, vm_vec_multiply(p, p)), vm_splat(0.5F));
    return vm_vec_select(one, vm_vec_min(mean, one), vm_vec_greater(g_sq, vm_splat(0)));
}

/** Splits v into its part along `normal` and the rest, each within 3e-7 times |v|.
 *  DirectXMath: XMVector3ComponentsFromNormal. */
VM_INLINE void vm_vec3_components_from_normal(vm_vec *parallel, vm_vec *perpendicular, vm_vec v, vm_vec normal)
{
    const vm_vec along = vm_times(normal, vm_dot_of(v, normal, 3));
    *parallel = along;
    *perpendicular = vm_vec_subtract(v, along);
}

/** (-y, x, 0, 0): a quarter turn anticlockwise.
 *  DirectXMath: XMVector2Orthogonal. */
VM_INLINE vm_vec vm_vec2_orthogonal(vm_vec v)
{
    const vm_vec turned = vm_vec_xor_int(v, vm_constant_bits(0, VM_SIGN_BIT, 0, 0));
    return VM_SHUFFLE(turned, vm_splat(0), 1, 0, 0, 0);
}

/** A vector exactly at right angles to (x, y, z), and from 0.7 to 1 times as long, with w = 0.
 *  DirectXMath: XMVector3Orthogonal. */
VM_INLINE vm_vec vm_vec3_orthogonal(vm_vec v)
{
    const vm_vec flipped = vm_without_w(vm_vec_xor_int(v, vm_constant_bits(0, VM_SIGN_BIT, 0, 0)));
    const vm_mask z_is_smaller = vm_lanes_less(vm_lanes_abs(vm_z(v)), vm_lanes_abs(vm_x(v)));
    return vm_choose(z_is_smaller, VM_SWIZZLE(flipped, 1, 0, 3, 3), VM_SWIZZLE(flipped, 3, 2, 1, 3));
}

/** (z, w, -x, -y).
 *  DirectXMath: XMVector4Orthogonal. */
VM_INLINE vm_vec vm_vec4_orthogonal(vm_vec v)
{
    return vm_vec_xor_int(VM_SWIZZLE(v, 2, 3, 0, 1), vm_constant_bits(0, 0, VM_SIGN_BIT, VM_SIGN_BIT));
}

#endif
