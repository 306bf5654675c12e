/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/compare.h>
#include <vecmath/compare_record.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_vec_equal)(vm_vec a, vm_vec b)
{
    return vm_vec_equal(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_equal_int)(vm_vec a, vm_vec b)
{
    return vm_vec_equal_int(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_not_equal)(vm_vec a, vm_vec b)
{
    return vm_vec_not_equal(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_not_equal_int)(vm_vec a, vm_vec b)
{
    return vm_vec_not_equal_int(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_greater)(vm_vec a, vm_vec b)
{
    return vm_vec_greater(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_greater_or_equal)(vm_vec a, vm_vec b)
{
    return vm_vec_greater_or_equal(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_less)(vm_vec a, vm_vec b)
{
    return vm_vec_less(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_less_or_equal)(vm_vec a, vm_vec b)
{
    return vm_vec_less_or_equal(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_in_bounds)(vm_vec v, vm_vec bounds)
{
    return vm_vec_in_bounds(v, bounds);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_near_equal)(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_vec_near_equal(a, b, epsilon);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_is_nan)(vm_vec v)
{
    return vm_vec_is_nan(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_is_infinite)(vm_vec v)
{
    return vm_vec_is_infinite(v);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_equal)(vm_vec a, vm_vec b)
{
    return vm_vec2_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_equal_int)(vm_vec a, vm_vec b)
{
    return vm_vec2_equal_int(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_not_equal)(vm_vec a, vm_vec b)
{
    return vm_vec2_not_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_not_equal_int)(vm_vec a, vm_vec b)
{
    return vm_vec2_not_equal_int(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_greater)(vm_vec a, vm_vec b)
{
    return vm_vec2_greater(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_greater_or_equal)(vm_vec a, vm_vec b)
{
    return vm_vec2_greater_or_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_less)(vm_vec a, vm_vec b)
{
    return vm_vec2_less(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_less_or_equal)(vm_vec a, vm_vec b)
{
    return vm_vec2_less_or_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_in_bounds)(vm_vec v, vm_vec bounds)
{
    return vm_vec2_in_bounds(v, bounds);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_near_equal)(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_vec2_near_equal(a, b, epsilon);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_is_nan)(vm_vec v)
{
    return vm_vec2_is_nan(v);
}

bool VM_CALL VM_PATH_NAME(vm_vec2_is_infinite)(vm_vec v)
{
    return vm_vec2_is_infinite(v);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_equal)(vm_vec a, vm_vec b)
{
    return vm_vec3_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_equal_int)(vm_vec a, vm_vec b)
{
    return vm_vec3_equal_int(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_not_equal)(vm_vec a, vm_vec b)
{
    return vm_vec3_not_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_not_equal_int)(vm_vec a, vm_vec b)
{
    return vm_vec3_not_equal_int(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_greater)(vm_vec a, vm_vec b)
{
    return vm_vec3_greater(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_greater_or_equal)(vm_vec a, vm_vec b)
{
    return vm_vec3_greater_or_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_less)(vm_vec a, vm_vec b)
{
    return vm_vec3_less(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_less_or_equal)(vm_vec a, vm_vec b)
{
    return vm_vec3_less_or_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_in_bounds)(vm_vec v, vm_vec bounds)
{
    return vm_vec3_in_bounds(v, bounds);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_near_equal)(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_vec3_near_equal(a, b, epsilon);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_is_nan)(vm_vec v)
{
    return vm_vec3_is_nan(v);
}

bool VM_CALL VM_PATH_NAME(vm_vec3_is_infinite)(vm_vec v)
{
    return vm_vec3_is_infinite(v);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_equal)(vm_vec a, vm_vec b)
{
    return vm_vec4_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_equal_int)(vm_vec a, vm_vec b)
{
    return vm_vec4_equal_int(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_not_equal)(vm_vec a, vm_vec b)
{
    return vm_vec4_not_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_not_equal_int)(vm_vec a, vm_vec b)
{
    return vm_vec4_not_equal_int(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_greater)(vm_vec a, vm_vec b)
{
    return vm_vec4_greater(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_greater_or_equal)(vm_vec a, vm_vec b)
{
    return vm_vec4_greater_or_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_less)(vm_vec a, vm_vec b)
{
    return vm_vec4_less(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_less_or_equal)(vm_vec a, vm_vec b)
{
    return vm_vec4_less_or_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_in_bounds)(vm_vec v, vm_vec bounds)
{
    return vm_vec4_in_bounds(v, bounds);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_near_equal)(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_vec4_near_equal(a, b, epsilon);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_is_nan)(vm_vec v)
{
    return vm_vec4_is_nan(v);
}

bool VM_CALL VM_PATH_NAME(vm_vec4_is_infinite)(vm_vec v)
{
    return vm_vec4_is_infinite(v);
}

bool VM_CALL VM_PATH_NAME(vm_scalar_near_equal)(float a, float b, float epsilon)
{
    return vm_scalar_near_equal(a, b, epsilon);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_equal_r)(uint32_t *record, vm_vec a, vm_vec b)
{
    return vm_vec_equal_r(record, a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_equal_int_r)(uint32_t *record, vm_vec a, vm_vec b)
{
    return vm_vec_equal_int_r(record, a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_greater_r)(uint32_t *record, vm_vec a, vm_vec b)
{
    return vm_vec_greater_r(record, a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_greater_or_equal_r)(uint32_t *record, vm_vec a, vm_vec b)
{
    return vm_vec_greater_or_equal_r(record, a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_in_bounds_r)(uint32_t *record, vm_vec v, vm_vec bounds)
{
    return vm_vec_in_bounds_r(record, v, bounds);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec2_equal_r)(vm_vec a, vm_vec b)
{
    return vm_vec2_equal_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec2_equal_int_r)(vm_vec a, vm_vec b)
{
    return vm_vec2_equal_int_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec2_greater_r)(vm_vec a, vm_vec b)
{
    return vm_vec2_greater_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec2_greater_or_equal_r)(vm_vec a, vm_vec b)
{
    return vm_vec2_greater_or_equal_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec2_in_bounds_r)(vm_vec v, vm_vec bounds)
{
    return vm_vec2_in_bounds_r(v, bounds);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec3_equal_r)(vm_vec a, vm_vec b)
{
    return vm_vec3_equal_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec3_equal_int_r)(vm_vec a, vm_vec b)
{
    return vm_vec3_equal_int_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec3_greater_r)(vm_vec a, vm_vec b)
{
    return vm_vec3_greater_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec3_greater_or_equal_r)(vm_vec a, vm_vec b)
{
    return vm_vec3_greater_or_equal_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec3_in_bounds_r)(vm_vec v, vm_vec bounds)
{
    return vm_vec3_in_bounds_r(v, bounds);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec4_equal_r)(vm_vec a, vm_vec b)
{
    return vm_vec4_equal_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec4_equal_int_r)(vm_vec a, vm_vec b)
{
    return vm_vec4_equal_int_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec4_greater_r)(vm_vec a, vm_vec b)
{
    return vm_vec4_greater_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec4_greater_or_equal_r)(vm_vec a, vm_vec b)
{
    return vm_vec4_greater_or_equal_r(a, b);
}

uint32_t VM_CALL VM_PATH_NAME(vm_vec4_in_bounds_r)(vm_vec v, vm_vec bounds)
{
    return vm_vec4_in_bounds_r(v, bounds);
}
#endif
