/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/convert.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_convert_vector_int_to_float)(vm_vec v, uint32_t exponent)
{
    return vm_convert_vector_int_to_float(v, exponent);
}

vm_vec VM_CALL VM_PATH_NAME(vm_convert_vector_float_to_int)(vm_vec v, uint32_t exponent)
{
    return vm_convert_vector_float_to_int(v, exponent);
}

vm_vec VM_CALL VM_PATH_NAME(vm_convert_vector_uint_to_float)(vm_vec v, uint32_t exponent)
{
    return vm_convert_vector_uint_to_float(v, exponent);
}

vm_vec VM_CALL VM_PATH_NAME(vm_convert_vector_float_to_uint)(vm_vec v, uint32_t exponent)
{
    return vm_convert_vector_float_to_uint(v, exponent);
}

float VM_CALL VM_PATH_NAME(vm_convert_to_radians)(float degrees)
{
    return vm_convert_to_radians(degrees);
}

float VM_CALL VM_PATH_NAME(vm_convert_to_degrees)(float radians)
{
    return vm_convert_to_degrees(radians);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_sint2)(const vm_int2 *src)
{
    return vm_load_sint2(src);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_sint3)(const vm_int3 *src)
{
    return vm_load_sint3(src);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_sint4)(const vm_int4 *src)
{
    return vm_load_sint4(src);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_uint2)(const vm_uint2 *src)
{
    return vm_load_uint2(src);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_uint3)(const vm_uint3 *src)
{
    return vm_load_uint3(src);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_uint4)(const vm_uint4 *src)
{
    return vm_load_uint4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_sint2)(vm_int2 *dst, vm_vec v)
{
    vm_store_sint2(dst, v);
}

void VM_CALL VM_PATH_NAME(vm_store_sint3)(vm_int3 *dst, vm_vec v)
{
    vm_store_sint3(dst, v);
}

void VM_CALL VM_PATH_NAME(vm_store_sint4)(vm_int4 *dst, vm_vec v)
{
    vm_store_sint4(dst, v);
}

void VM_CALL VM_PATH_NAME(vm_store_uint2)(vm_uint2 *dst, vm_vec v)
{
    vm_store_uint2(dst, v);
}

void VM_CALL VM_PATH_NAME(vm_store_uint3)(vm_uint3 *dst, vm_vec v)
{
    vm_store_uint3(dst, v);
}

void VM_CALL VM_PATH_NAME(vm_store_uint4)(vm_uint4 *dst, vm_vec v)
{
    vm_store_uint4(dst, v);
}
#endif
