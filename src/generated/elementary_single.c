/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/elementary/angles.h>
#include <vecmath/elementary/exponential.h>
#include <vecmath/elementary/hyperbolic.h>
#include <vecmath/elementary/inverse_trigonometric.h>
#include <vecmath/elementary/logarithm.h>
#include <vecmath/elementary/power.h>
#include <vecmath/elementary/rounding.h>
#include <vecmath/elementary/trigonometric.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_vec_round)(vm_vec v)
{
    return vm_vec_round(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_truncate)(vm_vec v)
{
    return vm_vec_truncate(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_floor)(vm_vec v)
{
    return vm_vec_floor(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_ceiling)(vm_vec v)
{
    return vm_vec_ceiling(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_sqrt)(vm_vec v)
{
    return vm_vec_sqrt(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_reciprocal)(vm_vec v)
{
    return vm_vec_reciprocal(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_reciprocal_sqrt)(vm_vec v)
{
    return vm_vec_reciprocal_sqrt(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_sqrt_est)(vm_vec v)
{
    return vm_vec_sqrt_est(v);
}
#endif

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_vec_mod)(vm_vec a, vm_vec b)
{
    return vm_vec_mod(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_mod_angles)(vm_vec angles)
{
    return vm_vec_mod_angles(angles);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_add_angles)(vm_vec a, vm_vec b)
{
    return vm_vec_add_angles(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_subtract_angles)(vm_vec a, vm_vec b)
{
    return vm_vec_subtract_angles(a, b);
}

float VM_CALL VM_PATH_NAME(vm_scalar_mod_angle)(float x)
{
    return vm_scalar_mod_angle(x);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_sin)(vm_vec v)
{
    return vm_vec_sin(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_cos)(vm_vec v)
{
    return vm_vec_cos(v);
}

void VM_CALL VM_PATH_NAME(vm_vec_sincos)(vm_vec *sine, vm_vec *cosine, vm_vec v)
{
    vm_vec_sincos(sine, cosine, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_tan)(vm_vec v)
{
    return vm_vec_tan(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_sin_est)(vm_vec v)
{
    return vm_vec_sin_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_cos_est)(vm_vec v)
{
    return vm_vec_cos_est(v);
}

void VM_CALL VM_PATH_NAME(vm_vec_sincos_est)(vm_vec *sine, vm_vec *cosine, vm_vec v)
{
    vm_vec_sincos_est(sine, cosine, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_tan_est)(vm_vec v)
{
    return vm_vec_tan_est(v);
}

float VM_CALL VM_PATH_NAME(vm_scalar_sin)(float x)
{
    return vm_scalar_sin(x);
}

float VM_CALL VM_PATH_NAME(vm_scalar_cos)(float x)
{
    return vm_scalar_cos(x);
}

void VM_CALL VM_PATH_NAME(vm_scalar_sincos)(float *sine, float *cosine, float x)
{
    vm_scalar_sincos(sine, cosine, x);
}

float VM_CALL VM_PATH_NAME(vm_scalar_sin_est)(float x)
{
    return vm_scalar_sin_est(x);
}

float VM_CALL VM_PATH_NAME(vm_scalar_cos_est)(float x)
{
    return vm_scalar_cos_est(x);
}

void VM_CALL VM_PATH_NAME(vm_scalar_sincos_est)(float *sine, float *cosine, float x)
{
    vm_scalar_sincos_est(sine, cosine, x);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_asin)(vm_vec v)
{
    return vm_vec_asin(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_acos)(vm_vec v)
{
    return vm_vec_acos(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_atan)(vm_vec v)
{
    return vm_vec_atan(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_atan2)(vm_vec y, vm_vec x)
{
    return vm_vec_atan2(y, x);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_asin_est)(vm_vec v)
{
    return vm_vec_asin_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_acos_est)(vm_vec v)
{
    return vm_vec_acos_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_atan_est)(vm_vec v)
{
    return vm_vec_atan_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_atan2_est)(vm_vec y, vm_vec x)
{
    return vm_vec_atan2_est(y, x);
}

float VM_CALL VM_PATH_NAME(vm_scalar_asin)(float x)
{
    return vm_scalar_asin(x);
}

float VM_CALL VM_PATH_NAME(vm_scalar_acos)(float x)
{
    return vm_scalar_acos(x);
}

float VM_CALL VM_PATH_NAME(vm_scalar_asin_est)(float x)
{
    return vm_scalar_asin_est(x);
}

float VM_CALL VM_PATH_NAME(vm_scalar_acos_est)(float x)
{
    return vm_scalar_acos_est(x);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_exp2)(vm_vec v)
{
    return vm_vec_exp2(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_exp_e)(vm_vec v)
{
    return vm_vec_exp_e(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_exp10)(vm_vec v)
{
    return vm_vec_exp10(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_sinh)(vm_vec v)
{
    return vm_vec_sinh(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_cosh)(vm_vec v)
{
    return vm_vec_cosh(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_tanh)(vm_vec v)
{
    return vm_vec_tanh(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_log2)(vm_vec v)
{
    return vm_vec_log2(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_log_e)(vm_vec v)
{
    return vm_vec_log_e(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_log10)(vm_vec v)
{
    return vm_vec_log10(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_pow)(vm_vec a, vm_vec b)
{
    return vm_vec_pow(a, b);
}
#endif

#if VM_BUILD_ESTIMATING
vm_vec VM_CALL VM_PATH_NAME(vm_vec_reciprocal_est)(vm_vec v)
{
    return vm_vec_reciprocal_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_reciprocal_sqrt_est)(vm_vec v)
{
    return vm_vec_reciprocal_sqrt_est(v);
}
#endif
