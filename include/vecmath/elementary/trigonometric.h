/** @file
 *  Sine, cosine and tangent, of radians. The polynomials come from coefficients/trigonometric.sollya. */
#ifndef VECMATH_ELEMENTARY_TRIGONOMETRIC_H
#define VECMATH_ELEMENTARY_TRIGONOMETRIC_H

#include <vecmath/elementary/angles.h>

typedef struct vm_sine_cosine {
    vm_lanes sine, cosine;
} vm_sine_cosine;

/* A sign bit where `count` is odd. */
VM_INLINE vm_lanes vm_sign_if_odd(vm_lanes count) { return vm_lanes_shift_left(count, 31); }

/* The sine of an angle in two parts. */
VM_INLINE vm_lanes vm_sine_of_halves(vm_reduced_angle angle)
{
    const vm_lanes square = vm_lanes_mul(angle.rest, angle.rest);
    /* Fused, the fitted coefficient would round a few results above 1, so it is 3 * 2^-34 less. */
    const float ninth = VM_FUSED ? 0x1.5db5e2p-19F : 0x1.5dbbe2p-19F;
    const vm_lanes tail = vm_polynomial3(square, ninth, -0x1.9f7044p-13F, 0x1.110ed8p-7F, -0x1.55554cp-3F);
    return vm_lanes_xor(vm_odd_series(angle.rest, square, tail), vm_sign_if_odd(angle.count));
}

VM_INLINE vm_reduced_angle vm_in_halves(vm_lanes a, bool advanced)
{
    return vm_reduce_angle(vm_lanes_abs(a), 2, advanced);
}

VM_INLINE vm_reduced_angle vm_in_quarters(vm_lanes a) { return vm_reduce_angle(vm_lanes_abs(a), 4, false); }

VM_INLINE vm_lanes vm_sine_of(vm_lanes a, vm_reduced_angle halves)
{
    return vm_lanes_xor(vm_sine_of_halves(halves), vm_lanes_sign_bit(a));
}

VM_INLINE vm_lanes vm_lanes_sin(vm_lanes a) { return vm_sine_of(a, vm_in_halves(a, false)); }
VM_INLINE vm_lanes vm_lanes_cos(vm_lanes a) { return vm_sine_of_halves(vm_in_halves(a, true)); }

VM_INLINE vm_sine_cosine vm_sincos_of(vm_lanes a, vm_reduced_angle angle)
{
    const vm_lanes square = vm_lanes_mul(angle.rest, angle.rest);
    const vm_lanes sine =
        vm_odd_series(angle.rest, square, vm_polynomial2(square, -0x1.99236p-13F, 0x1.1106d4p-7F, -0x1.555544p-3F));
    const vm_lanes cosine = vm_polynomial4(square, 0x1.99e324p-16F, -0x1.6c0c1ep-10F, 0x1.55554ap-5F, -0x1p-1F, 1);
    /* A quarter turn swaps the two and negates the cosine. A half turn negates both. */
    const vm_lanes quarter = vm_sign_if_odd(angle.count);
    const vm_lanes half = vm_lanes_shift_left(angle.count, 30);
    const vm_lanes swap = vm_lanes_keep(vm_has_sign_bit(quarter), vm_lanes_xor(sine, cosine));
    const vm_sine_cosine both = {
        vm_lanes_xor(vm_lanes_xor(sine, vm_lanes_sign_bit(vm_lanes_xor(half, a))), swap),
        vm_lanes_xor(vm_lanes_xor(cosine, vm_lanes_sign_bit(vm_lanes_xor(half, quarter))), swap)};
    return both;
}

VM_INLINE vm_sine_cosine vm_lanes_sincos(vm_lanes a) { return vm_sincos_of(a, vm_in_quarters(a)); }

VM_INLINE vm_lanes vm_tangent_of(vm_lanes a, vm_reduced_angle angle)
{
    const vm_lanes square = vm_lanes_mul(angle.rest, angle.rest);
    const vm_lanes above = angle.rest;
    const vm_lanes below =
        vm_polynomial4(square, -0x1.045caap-12F, -0x1.12c06ap-9F, -0x1.6c28eep-6F, -0x1.555542p-2F, 1);
    /* A quarter turn inverts the ratio and negates it. */
    const vm_lanes quarter = vm_sign_if_odd(angle.count);
    const vm_lanes swap = vm_lanes_keep(vm_has_sign_bit(quarter), vm_lanes_xor(above, below));
    const vm_lanes ratio = vm_lanes_div(vm_lanes_xor(above, swap), vm_lanes_xor(below, swap));
    return vm_lanes_xor(ratio, vm_lanes_xor(quarter, vm_lanes_sign_bit(a)));
}

VM_INLINE vm_lanes vm_lanes_tan(vm_lanes a) { return vm_tangent_of(a, vm_in_quarters(a)); }

/* An angle in two parts, with pi taken as a float. */
VM_INLINE vm_reduced_angle vm_reduce_angle_est(vm_lanes a)
{
    const vm_lanes count = vm_lanes_horner(a, vm_lanes_splat(0x1.45f306p-2F), VM_ROUNDER);
    const vm_reduced_angle angle = {count, vm_minus_multiple(a, vm_without_rounder(count), VM_PI)};
    return angle;
}

VM_INLINE vm_sine_cosine vm_lanes_sincos_est(vm_lanes a)
{
    const vm_reduced_angle angle = vm_reduce_angle_est(a);
    const vm_lanes square = vm_lanes_mul(angle.rest, angle.rest);
    const vm_lanes sine =
        vm_lanes_mul(angle.rest, vm_polynomial3(square, -0x1.83ce98p-13F, 0x1.106126p-7F, -0x1.55502ap-3F, 1));
    const vm_lanes cosine = vm_polynomial3(square, -0x1.4e6e28p-10F, 0x1.54069ep-5F, -0x1.ffef2p-2F, 1);
    const vm_lanes sign = vm_sign_if_odd(angle.count);
    const vm_sine_cosine both = {vm_lanes_xor(sine, sign), vm_lanes_xor(cosine, sign)};
    return both;
}

VM_INLINE vm_lanes vm_lanes_sin_est(vm_lanes a) { return vm_lanes_sincos_est(a).sine; }
VM_INLINE vm_lanes vm_lanes_cos_est(vm_lanes a) { return vm_lanes_sincos_est(a).cosine; }

/* With its poles at pi / 2 and -pi / 2 divided out, the tangent is nearly a cubic. */
VM_INLINE vm_lanes vm_lanes_tan_est(vm_lanes a)
{
    const float pole_sq = 0x1.3bd3ccp1F;
    const vm_lanes rest = vm_reduce_angle_est(a).rest;
    const vm_lanes square = vm_lanes_mul(rest, rest);
    return vm_lanes_div(vm_lanes_mul(rest, vm_polynomial1(square, -0x1.7ff9dcp-3F, pole_sq)),
                        vm_lanes_sub(vm_lanes_splat(pole_sq), square));
}

/** The sine of each component, within 2.5 ULP.
 *  DirectXMath: XMVectorSin. */
VM_INLINE vm_vec vm_vec_sin(vm_vec v) { return VM_MAP(vm_lanes_sin, v); }

/** The cosine of each component, within 2.5 ULP.
 *  DirectXMath: XMVectorCos. */
VM_INLINE vm_vec vm_vec_cos(vm_vec v) { return VM_MAP(vm_lanes_cos, v); }

VM_INLINE vm_lanes vm_sine_and_cosine(vm_lanes *cosine, vm_lanes a)
{
    const vm_sine_cosine both = vm_lanes_sincos(a);
    *cosine = both.cosine;
    return both.sine;
}

/** The sine and cosine of each component, within 2.5 ULP. The last bits may differ from vm_vec_sin's and vm_vec_cos's.
 *  DirectXMath: XMVectorSinCos. */
VM_INLINE void vm_vec_sincos(vm_vec *sine, vm_vec *cosine, vm_vec v)
{
    vm_vec cosines;
    *sine = VM_MAP_OUT(vm_sine_and_cosine, &cosines, v);
    *cosine = cosines;
}

/** The tangent of each component, within 3 ULP.
 *  DirectXMath: XMVectorTan. */
VM_INLINE vm_vec vm_vec_tan(vm_vec v) { return VM_MAP(vm_lanes_tan, v); }

/** The sine of each component, within 1.2e-6 from -pi to pi. Further out, the error grows by up to 1e-7 a radian, and
 *  beyond 1e6 the result means nothing.
 *  DirectXMath: XMVectorSinEst. */
VM_INLINE vm_vec vm_vec_sin_est(vm_vec v) { return VM_MAP(vm_lanes_sin_est, v); }

/** The cosine of each component, within 8.2e-6 from -pi to pi, and further out as for vm_vec_sin_est.
 *  DirectXMath: XMVectorCosEst. */
VM_INLINE vm_vec vm_vec_cos_est(vm_vec v) { return VM_MAP(vm_lanes_cos_est, v); }

/** vm_vec_sin_est and vm_vec_cos_est together.
 *  DirectXMath: XMVectorSinCosEst. */
VM_INLINE void vm_vec_sincos_est(vm_vec *sine, vm_vec *cosine, vm_vec v)
{
    *sine = vm_vec_sin_est(v);
    *cosine = vm_vec_cos_est(v);
}

/** The tangent of each component, with a relative error of at most 2.5e-3 from -1.5 to 1.5. It repeats every VM_PI.
 *  DirectXMath: XMVectorTanEst. */
VM_INLINE vm_vec vm_vec_tan_est(vm_vec v) { return VM_MAP(vm_lanes_tan_est, v); }

/** vm_vec_sin for one number.
 *  DirectXMath: XMScalarSin. */
VM_INLINE vm_real vm_scalar_sin(vm_real x) { return vm_real_of(vm_lanes_sin(vm_lanes_of(x))); }

/** vm_vec_cos for one number.
 *  DirectXMath: XMScalarCos. */
VM_INLINE vm_real vm_scalar_cos(vm_real x) { return vm_real_of(vm_lanes_cos(vm_lanes_of(x))); }

/** vm_vec_sincos for one number.
 *  DirectXMath: XMScalarSinCos. */
VM_INLINE void vm_scalar_sincos(vm_real *sine, vm_real *cosine, vm_real x)
{
    const vm_sine_cosine both = vm_lanes_sincos(vm_lanes_of(x));
    *sine = vm_real_of(both.sine);
    *cosine = vm_real_of(both.cosine);
}

/** vm_vec_sin_est for one number.
 *  DirectXMath: XMScalarSinEst. */
VM_INLINE vm_real vm_scalar_sin_est(vm_real x) { return vm_real_of(vm_lanes_sin_est(vm_lanes_of(x))); }

/** vm_vec_cos_est for one number.
 *  DirectXMath: XMScalarCosEst. */
VM_INLINE vm_real vm_scalar_cos_est(vm_real x) { return vm_real_of(vm_lanes_cos_est(vm_lanes_of(x))); }

/** vm_vec_sincos_est for one number.
 *  DirectXMath: XMScalarSinCosEst. */
VM_INLINE void vm_scalar_sincos_est(vm_real *sine, vm_real *cosine, vm_real x)
{
    *sine = vm_scalar_sin_est(x);
    *cosine = vm_scalar_cos_est(x);
}

#endif
