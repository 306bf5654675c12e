/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/packed/bit_fields.h>
#include <vecmath/packed/half.h>
#include <vecmath/packed/integers.h>
#include <vecmath/packed/octahedral.h>
#include <vecmath/packed/small_floats.h>
#include <vecmath/packed/srgb.h>

#if VM_BUILD_PLAIN
vm_half VM_CALL VM_PATH_NAME(vm_convert_float_to_half)(float x)
{
    return vm_convert_float_to_half(x);
}

float VM_CALL VM_PATH_NAME(vm_convert_half_to_float)(vm_half x)
{
    return vm_convert_half_to_float(x);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_byte2)(const vm_byte2 *src)
{
    return vm_load_byte2(src);
}

void VM_CALL VM_PATH_NAME(vm_store_byte2)(vm_byte2 *dst, vm_vec v)
{
    vm_store_byte2(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_byten2)(const vm_byten2 *src)
{
    return vm_load_byten2(src);
}

void VM_CALL VM_PATH_NAME(vm_store_byten2)(vm_byten2 *dst, vm_vec v)
{
    vm_store_byten2(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_ubyte2)(const vm_ubyte2 *src)
{
    return vm_load_ubyte2(src);
}

void VM_CALL VM_PATH_NAME(vm_store_ubyte2)(vm_ubyte2 *dst, vm_vec v)
{
    vm_store_ubyte2(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_ubyten2)(const vm_ubyten2 *src)
{
    return vm_load_ubyten2(src);
}

void VM_CALL VM_PATH_NAME(vm_store_ubyten2)(vm_ubyten2 *dst, vm_vec v)
{
    vm_store_ubyten2(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_byte4)(const vm_byte4 *src)
{
    return vm_load_byte4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_byte4)(vm_byte4 *dst, vm_vec v)
{
    vm_store_byte4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_byten4)(const vm_byten4 *src)
{
    return vm_load_byten4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_byten4)(vm_byten4 *dst, vm_vec v)
{
    vm_store_byten4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_ubyte4)(const vm_ubyte4 *src)
{
    return vm_load_ubyte4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_ubyte4)(vm_ubyte4 *dst, vm_vec v)
{
    vm_store_ubyte4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_ubyten4)(const vm_ubyten4 *src)
{
    return vm_load_ubyten4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_ubyten4)(vm_ubyten4 *dst, vm_vec v)
{
    vm_store_ubyten4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_short2)(const vm_short2 *src)
{
    return vm_load_short2(src);
}

void VM_CALL VM_PATH_NAME(vm_store_short2)(vm_short2 *dst, vm_vec v)
{
    vm_store_short2(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_shortn2)(const vm_shortn2 *src)
{
    return vm_load_shortn2(src);
}

void VM_CALL VM_PATH_NAME(vm_store_shortn2)(vm_shortn2 *dst, vm_vec v)
{
    vm_store_shortn2(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_ushort2)(const vm_ushort2 *src)
{
    return vm_load_ushort2(src);
}

void VM_CALL VM_PATH_NAME(vm_store_ushort2)(vm_ushort2 *dst, vm_vec v)
{
    vm_store_ushort2(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_ushortn2)(const vm_ushortn2 *src)
{
    return vm_load_ushortn2(src);
}

void VM_CALL VM_PATH_NAME(vm_store_ushortn2)(vm_ushortn2 *dst, vm_vec v)
{
    vm_store_ushortn2(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_short4)(const vm_short4 *src)
{
    return vm_load_short4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_short4)(vm_short4 *dst, vm_vec v)
{
    vm_store_short4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_shortn4)(const vm_shortn4 *src)
{
    return vm_load_shortn4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_shortn4)(vm_shortn4 *dst, vm_vec v)
{
    vm_store_shortn4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_ushort4)(const vm_ushort4 *src)
{
    return vm_load_ushort4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_ushort4)(vm_ushort4 *dst, vm_vec v)
{
    vm_store_ushort4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_ushortn4)(const vm_ushortn4 *src)
{
    return vm_load_ushortn4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_ushortn4)(vm_ushortn4 *dst, vm_vec v)
{
    vm_store_ushortn4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_color)(const vm_color *src)
{
    return vm_load_color(src);
}

void VM_CALL VM_PATH_NAME(vm_store_color)(vm_color *dst, vm_vec v)
{
    vm_store_color(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_u565)(const vm_u565 *src)
{
    return vm_load_u565(src);
}

void VM_CALL VM_PATH_NAME(vm_store_u565)(vm_u565 *dst, vm_vec v)
{
    vm_store_u565(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_u555)(const vm_u555 *src)
{
    return vm_load_u555(src);
}

void VM_CALL VM_PATH_NAME(vm_store_u555)(vm_u555 *dst, vm_vec v)
{
    vm_store_u555(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_unibble4)(const vm_unibble4 *src)
{
    return vm_load_unibble4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_unibble4)(vm_unibble4 *dst, vm_vec v)
{
    vm_store_unibble4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_dec4)(const vm_dec4 *src)
{
    return vm_load_dec4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_dec4)(vm_dec4 *dst, vm_vec v)
{
    vm_store_dec4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_xdec4)(const vm_xdec4 *src)
{
    return vm_load_xdec4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_xdec4)(vm_xdec4 *dst, vm_vec v)
{
    vm_store_xdec4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_udec4)(const vm_udec4 *src)
{
    return vm_load_udec4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_udec4)(vm_udec4 *dst, vm_vec v)
{
    vm_store_udec4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_decn4)(const vm_decn4 *src)
{
    return vm_load_decn4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_decn4)(vm_decn4 *dst, vm_vec v)
{
    vm_store_decn4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_xdecn4)(const vm_xdecn4 *src)
{
    return vm_load_xdecn4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_xdecn4)(vm_xdecn4 *dst, vm_vec v)
{
    vm_store_xdecn4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_udecn4)(const vm_udecn4 *src)
{
    return vm_load_udecn4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_udecn4)(vm_udecn4 *dst, vm_vec v)
{
    vm_store_udecn4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_udecn4_xr)(const vm_udecn4 *src)
{
    return vm_load_udecn4_xr(src);
}

void VM_CALL VM_PATH_NAME(vm_store_udecn4_xr)(vm_udecn4 *dst, vm_vec v)
{
    vm_store_udecn4_xr(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_half2)(const vm_half2 *src)
{
    return vm_load_half2(src);
}

void VM_CALL VM_PATH_NAME(vm_store_half2)(vm_half2 *dst, vm_vec v)
{
    vm_store_half2(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_half4)(const vm_half4 *src)
{
    return vm_load_half4(src);
}

void VM_CALL VM_PATH_NAME(vm_store_half4)(vm_half4 *dst, vm_vec v)
{
    vm_store_half4(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_float3pk)(const vm_float3pk *src)
{
    return vm_load_float3pk(src);
}

void VM_CALL VM_PATH_NAME(vm_store_float3pk)(vm_float3pk *dst, vm_vec v)
{
    vm_store_float3pk(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_float3se)(const vm_float3se *src)
{
    return vm_load_float3se(src);
}

void VM_CALL VM_PATH_NAME(vm_store_float3se)(vm_float3se *dst, vm_vec v)
{
    vm_store_float3se(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_shortn2_oct)(const vm_shortn2 *src)
{
    return vm_load_shortn2_oct(src);
}

void VM_CALL VM_PATH_NAME(vm_store_shortn2_oct)(vm_shortn2 *dst, vm_vec v)
{
    vm_store_shortn2_oct(dst, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_byten2_oct)(const vm_byten2 *src)
{
    return vm_load_byten2_oct(src);
}

void VM_CALL VM_PATH_NAME(vm_store_byten2_oct)(vm_byten2 *dst, vm_vec v)
{
    vm_store_byten2_oct(dst, v);
}

float VM_CALL VM_PATH_NAME(vm_convert_srgb8_to_float)(uint8_t x)
{
    return vm_convert_srgb8_to_float(x);
}

uint8_t VM_CALL VM_PATH_NAME(vm_convert_float_to_srgb8)(float x)
{
    return vm_convert_float_to_srgb8(x);
}

vm_vec VM_CALL VM_PATH_NAME(vm_load_ubyten4_srgb)(const vm_ubyten4 *src)
{
    return vm_load_ubyten4_srgb(src);
}

void VM_CALL VM_PATH_NAME(vm_store_ubyten4_srgb)(vm_ubyten4 *dst, vm_vec v)
{
    vm_store_ubyten4_srgb(dst, v);
}
#endif
