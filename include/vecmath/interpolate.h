/** @file
 *  Interpolation of each component. Every curve reaches its points exactly, and is exactly constant if they are all
 *  equal, provided that the differences between them are finite. Weights outside [0, 1] extrapolate. */
#ifndef VECMATH_INTERPOLATE_H
#define VECMATH_INTERPOLATE_H

#include <vecmath/arithmetic.h>

VM_INLINE vm_lanes vm_if_one(vm_lanes t, vm_lanes yes, vm_lanes no)
{
    return vm_lanes_select(vm_lanes_equal(t, vm_lanes_one()), yes, no);
}

VM_INLINE vm_lanes vm_step_at(vm_lanes edge, vm_lanes a)
{
    return vm_lanes_keep(vm_lanes_less_equal(edge, a), vm_lanes_one());
}

/* 3t^2 - 2t^3 */
VM_INLINE vm_vec vm_ease(vm_vec t)
{
    return vm_vec_multiply(vm_vec_multiply(t, t), vm_vec_subtract(vm_splat(3), vm_vec_add(t, t)));
}

/** vm_vec_lerp() with a `t` for each component.
 *  DirectXMath: XMVectorLerpV. */
VM_INLINE vm_vec vm_vec_lerp_v(vm_vec a, vm_vec b, vm_vec t)
{
    const vm_vec between = vm_vec_multiply_add(t, vm_vec_subtract(b, a), a);
    return VM_MAP3(vm_if_one, t, b, between);
}

/** a + t * (b - a). For t in [0, 1] it lies between `a` and `b`, never turns back as t grows, and is within 3e-7
 *  times the larger of them.
 *  DirectXMath: XMVectorLerp. */
VM_INLINE vm_vec vm_vec_lerp(vm_vec a, vm_vec b, vm_real t) { return vm_vec_lerp_v(a, b, vm_spread(vm_lanes_of(t))); }

VM_INLINE vm_vec vm_hermite_of(vm_vec p0, vm_vec m0, vm_vec p1, vm_vec m1, vm_vec t)
{
    const vm_vec rest = vm_vec_subtract(vm_splat(1), t);
    const vm_vec bend = vm_vec_negative_multiply_subtract(t, m1, vm_vec_multiply(rest, m0));
    return vm_vec_multiply_add(vm_vec_multiply(t, rest), bend, vm_vec_lerp_v(p0, p1, vm_ease(t)));
}

/** The cubic from `p0` with tangent `m0` to `p1` with tangent `m1`. For t in [0, 1], within 7e-7 times the largest
 *  of the four.
 *  DirectXMath: XMVectorHermite. */
VM_INLINE vm_vec vm_vec_hermite(vm_vec p0, vm_vec m0, vm_vec p1, vm_vec m1, vm_real t)
{
    return vm_hermite_of(p0, m0, p1, m1, vm_spread(vm_lanes_of(t)));
}

/** vm_vec_hermite(), with the weights of `p0`, `m0`, `p1` and `m1` taken at t.x, t.y, t.z and t.w in turn. Unlike the
 *  other `_v` routines, it does not give each component its own `t`.
 *  DirectXMath: XMVectorHermiteV. */
VM_INLINE vm_vec vm_vec_hermite_v(vm_vec p0, vm_vec m0, vm_vec p1, vm_vec m1, vm_vec t)
{
    const vm_vec eased = vm_ease(t);
    const vm_vec rest = vm_vec_subtract(vm_splat(1), t);
    const vm_vec bulge = vm_vec_multiply(t, rest);
    vm_vec sum = vm_vec_lerp_v(p0, p1, vm_spread(vm_z(eased)));
    sum = vm_times_add(p0, vm_lanes_sub(vm_z(eased), vm_x(eased)), sum);
    sum = vm_times_add(m0, vm_y(vm_vec_multiply(bulge, rest)), sum);
    return vm_vec_negative_multiply_subtract(m1, vm_spread(vm_w(vm_vec_multiply(bulge, t))), sum);
}

/** vm_vec_catmull_rom() with a `t` for each component.
 *  DirectXMath: XMVectorCatmullRomV. */
VM_INLINE vm_vec vm_vec_catmull_rom_v(vm_vec p0, vm_vec p1, vm_vec p2, vm_vec p3, vm_vec t)
{
    const vm_vec m1 = vm_vec_multiply(vm_vec_subtract(p2, p0), vm_splat(0.5F));
    const vm_vec m2 = vm_vec_multiply(vm_vec_subtract(p3, p1), vm_splat(0.5F));
    return vm_hermite_of(p1, m1, p2, m2, t);
}

/** The Catmull-Rom spline from `p1` to `p2`. For t in [0, 1], within 7e-7 times the largest of the four points.
 *  DirectXMath: XMVectorCatmullRom. */
VM_INLINE vm_vec vm_vec_catmull_rom(vm_vec p0, vm_vec p1, vm_vec p2, vm_vec p3, vm_real t)
{
    return vm_vec_catmull_rom_v(p0, p1, p2, p3, vm_spread(vm_lanes_of(t)));
}

/** vm_vec_barycentric() with weights for each component.
 *  DirectXMath: XMVectorBaryCentricV. */
VM_INLINE vm_vec vm_vec_barycentric_v(vm_vec p0, vm_vec p1, vm_vec p2, vm_vec f, vm_vec g)
{
    const vm_vec inside = vm_vec_multiply_add(g, vm_vec_subtract(p2, p0), vm_vec_lerp_v(p0, p1, f));
    const vm_vec from_p2 = vm_vec_multiply_add(f, vm_vec_subtract(p1, p0), p2);
    return VM_MAP3(vm_if_one, g, from_p2, inside);
}

/** p0 + f * (p1 - p0) + g * (p2 - p0). For f and g in [0, 1], within 7e-7 times the largest of the points.
 *  DirectXMath: XMVectorBaryCentric. */
VM_INLINE vm_vec vm_vec_barycentric(vm_vec p0, vm_vec p1, vm_vec p2, vm_real f, vm_real g)
{
    return vm_vec_barycentric_v(p0, p1, p2, vm_spread(vm_lanes_of(f)), vm_spread(vm_lanes_of(g)));
}

/** 1 where v >= edge, and otherwise 0, for NaN too. */
VM_INLINE vm_vec vm_vec_step(vm_vec edge, vm_vec v) { return VM_MAP2(vm_step_at, edge, v); }

/** 0 up to `low`, 1 from `high`, and 3t^2 - 2t^3 between them, within 4e-7. Equal edges make a step that is 0 at
 *  the edge, and NaN gives 0. */
VM_INLINE vm_vec vm_vec_smoothstep(vm_vec low, vm_vec high, vm_vec v)
{
    return vm_ease(vm_vec_saturate(vm_vec_divide(vm_vec_subtract(v, low), vm_vec_subtract(high, low))));
}

#endif
