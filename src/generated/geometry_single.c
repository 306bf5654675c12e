/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/length.h>
#include <vecmath/product.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_vec_sum)(vm_vec v)
{
    return vm_vec_sum(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_dot)(vm_vec a, vm_vec b)
{
    return vm_vec2_dot(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_dot)(vm_vec a, vm_vec b)
{
    return vm_vec3_dot(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_dot)(vm_vec a, vm_vec b)
{
    return vm_vec4_dot(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_cross)(vm_vec a, vm_vec b)
{
    return vm_vec2_cross(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_cross)(vm_vec a, vm_vec b)
{
    return vm_vec3_cross(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_length_sq)(vm_vec v)
{
    return vm_vec2_length_sq(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_length)(vm_vec v)
{
    return vm_vec2_length(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_length_est)(vm_vec v)
{
    return vm_vec2_length_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_length_sq)(vm_vec v)
{
    return vm_vec3_length_sq(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_length)(vm_vec v)
{
    return vm_vec3_length(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_length_est)(vm_vec v)
{
    return vm_vec3_length_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_length_sq)(vm_vec v)
{
    return vm_vec4_length_sq(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_length)(vm_vec v)
{
    return vm_vec4_length(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_length_est)(vm_vec v)
{
    return vm_vec4_length_est(v);
}
#endif

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_vec4_cross)(vm_vec a, vm_vec b, vm_vec c)
{
    return vm_vec4_cross(a, b, c);
}
#endif

#if VM_BUILD_ESTIMATING
vm_vec VM_CALL VM_PATH_NAME(vm_vec2_reciprocal_length)(vm_vec v)
{
    return vm_vec2_reciprocal_length(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_reciprocal_length_est)(vm_vec v)
{
    return vm_vec2_reciprocal_length_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_normalize)(vm_vec v)
{
    return vm_vec2_normalize(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_normalize_est)(vm_vec v)
{
    return vm_vec2_normalize_est(v);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_try_normalize)(vm_vec *out, vm_vec v)
{
    return vm_vec2_try_normalize(out, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_clamp_length)(vm_vec v, float low, float high)
{
    return vm_vec2_clamp_length(v, low, high);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_clamp_length_v)(vm_vec v, vm_vec low, vm_vec high)
{
    return vm_vec2_clamp_length_v(v, low, high);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_reciprocal_length)(vm_vec v)
{
    return vm_vec3_reciprocal_length(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_reciprocal_length_est)(vm_vec v)
{
    return vm_vec3_reciprocal_length_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_normalize)(vm_vec v)
{
    return vm_vec3_normalize(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_normalize_est)(vm_vec v)
{
    return vm_vec3_normalize_est(v);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_try_normalize)(vm_vec *out, vm_vec v)
{
    return vm_vec3_try_normalize(out, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_clamp_length)(vm_vec v, float low, float high)
{
    return vm_vec3_clamp_length(v, low, high);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_clamp_length_v)(vm_vec v, vm_vec low, vm_vec high)
{
    return vm_vec3_clamp_length_v(v, low, high);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_reciprocal_length)(vm_vec v)
{
    return vm_vec4_reciprocal_length(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_reciprocal_length_est)(vm_vec v)
{
    return vm_vec4_reciprocal_length_est(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_normalize)(vm_vec v)
{
    return vm_vec4_normalize(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_normalize_est)(vm_vec v)
{
    return vm_vec4_normalize_est(v);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_try_normalize)(vm_vec *out, vm_vec v)
{
    return vm_vec4_try_normalize(out, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_clamp_length)(vm_vec v, float low, float high)
{
    return vm_vec4_clamp_length(v, low, high);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_clamp_length_v)(vm_vec v, vm_vec low, vm_vec high)
{
    return vm_vec4_clamp_length_v(v, low, high);
}
#endif
