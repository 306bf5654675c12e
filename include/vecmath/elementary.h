/** @file
 *  Elementary functions. */
#ifndef VECMATH_ELEMENTARY_H
#define VECMATH_ELEMENTARY_H

#include <vecmath/types.h>

#include <math.h>

/* Lane by lane through libm, until each function has its own polynomial. */
#define VM_THROUGH_LIBM(name, call)                                                                                    \
    VM_RARE vm_lanes vm_libm_##name(vm_lanes first, vm_lanes second)                                                   \
    {                                                                                                                  \
        float x[VM_LANE_COUNT], y[VM_LANE_COUNT];                                                                      \
        vm_lanes_store((char *)x, first);                                                                              \
        vm_lanes_store((char *)y, second);                                                                             \
        for (int i = 0; i < VM_LANE_COUNT; i++)                                                                        \
            x[i] = (float)(call);                                                                                      \
        return vm_lanes_load((const char *)x);                                                                         \
    }

VM_THROUGH_LIBM(sin, sin((double)x[i]))
VM_INLINE vm_lanes vm_lanes_sin(vm_lanes a) { return vm_libm_sin(a, a); }
VM_THROUGH_LIBM(cos, cos((double)x[i]))
VM_INLINE vm_lanes vm_lanes_cos(vm_lanes a) { return vm_libm_cos(a, a); }
VM_THROUGH_LIBM(tan, tan((double)x[i]))
VM_INLINE vm_lanes vm_lanes_tan(vm_lanes a) { return vm_libm_tan(a, a); }
VM_THROUGH_LIBM(asin, asin((double)x[i]))
VM_INLINE vm_lanes vm_lanes_asin(vm_lanes a) { return vm_libm_asin(a, a); }
VM_THROUGH_LIBM(acos, acos((double)x[i]))
VM_INLINE vm_lanes vm_lanes_acos(vm_lanes a) { return vm_libm_acos(a, a); }
VM_THROUGH_LIBM(acos_est, acos((double)x[i]))
VM_INLINE vm_lanes vm_lanes_acos_est(vm_lanes a) { return vm_libm_acos_est(a, a); }
VM_THROUGH_LIBM(atan, atan((double)x[i]))
VM_INLINE vm_lanes vm_lanes_atan(vm_lanes a) { return vm_libm_atan(a, a); }
VM_THROUGH_LIBM(exp2, exp2((double)x[i]))
VM_INLINE vm_lanes vm_lanes_exp2(vm_lanes a) { return vm_libm_exp2(a, a); }
VM_THROUGH_LIBM(exp_e, exp((double)x[i]))
VM_INLINE vm_lanes vm_lanes_exp_e(vm_lanes a) { return vm_libm_exp_e(a, a); }
VM_THROUGH_LIBM(log2, log2((double)x[i]))
VM_INLINE vm_lanes vm_lanes_log2(vm_lanes a) { return vm_libm_log2(a, a); }
VM_THROUGH_LIBM(log_e, log((double)x[i]))
VM_INLINE vm_lanes vm_lanes_log_e(vm_lanes a) { return vm_libm_log_e(a, a); }
VM_THROUGH_LIBM(atan2, atan2((double)x[i], (double)y[i]))
VM_INLINE vm_lanes vm_lanes_atan2(vm_lanes a, vm_lanes b) { return vm_libm_atan2(a, b); }
VM_THROUGH_LIBM(pow, pow((double)x[i], (double)y[i]))
VM_INLINE vm_lanes vm_lanes_pow(vm_lanes a, vm_lanes b) { return vm_libm_pow(a, b); }

typedef struct vm_sine_cosine {
    vm_lanes sine, cosine;
} vm_sine_cosine;

VM_INLINE vm_sine_cosine vm_lanes_sincos(vm_lanes a)
{
    const vm_sine_cosine both = {vm_lanes_sin(a), vm_lanes_cos(a)};
    return both;
}

/** The sine of each component.
 *  DirectXMath: XMVectorSin. */
VM_INLINE vm_vec vm_vec_sin(vm_vec v) { return VM_MAP(vm_lanes_sin, v); }

/** The sine and cosine of each component.
 *  DirectXMath: XMVectorSinCos. */
VM_INLINE void vm_vec_sincos(vm_vec *sine, vm_vec *cosine, vm_vec v)
{
    *sine = VM_MAP(vm_lanes_sin, v);
    *cosine = VM_MAP(vm_lanes_cos, v);
}

#endif
