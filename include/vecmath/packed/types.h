/** @file
 *  The packed types. Each is its fields, lowest bits first, over one integer that holds them all. Their layouts are
 *  those of the GPU formats in docs/packed.md, and never change. */
#ifndef VECMATH_PACKED_TYPES_H
#define VECMATH_PACKED_TYPES_H

#include <vecmath/types.h>

/* A struct without a name is standard C11, and an extension that every C++ compiler has. */
#if VM_GNU
#define VM_NAMELESS __extension__
#else
#define VM_NAMELESS
#pragma warning(push)
#pragma warning(disable : 4201 4214)
#endif

#define VM_ASSERT_PACKED(type, bytes)                                                                                  \
    VM_STATIC_ASSERT(sizeof(type) == (bytes) && VM_PACKED_ALIGNMENT(type) == (bytes), #type " has the wrong layout")
#ifdef __cplusplus
#define VM_PACKED_ALIGNMENT alignof
#else
#define VM_PACKED_ALIGNMENT _Alignof
#endif

/* clang-format off */

/** Two half floats. */
typedef union vm_half2 {
    VM_NAMELESS struct { vm_half x, y; };
    uint32_t v;
} vm_half2;
VM_ASSERT_PACKED(vm_half2, 4);

/** Four half floats. */
typedef union vm_half4 {
    VM_NAMELESS struct { vm_half x, y, z, w; };
    VM_ALIGNAS(8) uint64_t v;
} vm_half4;
VM_ASSERT_PACKED(vm_half4, 8);

/** Three unsigned floats of 11, 11 and 10 bits: a mantissa and an exponent each. */
typedef union vm_float3pk {
    VM_NAMELESS struct { uint32_t xm : 6, xe : 5, ym : 6, ye : 5, zm : 5, ze : 5; };
    uint32_t v;
} vm_float3pk;
VM_ASSERT_PACKED(vm_float3pk, 4);

/** Three 9-bit mantissas that share an exponent. */
typedef union vm_float3se {
    VM_NAMELESS struct { uint32_t xm : 9, ym : 9, zm : 9, e : 5; };
    uint32_t v;
} vm_float3se;
VM_ASSERT_PACKED(vm_float3se, 4);

/** A colour as four bytes for 0 to 1, blue first: 0xAARRGGBB. */
typedef union vm_color {
    VM_NAMELESS struct { uint8_t b, g, r, a; };
    uint32_t c;
} vm_color;
VM_ASSERT_PACKED(vm_color, 4);

/** Unsigned integers of 5, 6 and 5 bits. */
typedef union vm_u565 {
    VM_NAMELESS struct { uint16_t x : 5, y : 6, z : 5; };
    uint16_t v;
} vm_u565;
VM_ASSERT_PACKED(vm_u565, 2);

/** Unsigned integers of 5, 5, 5 and 1 bits. */
typedef union vm_u555 {
    VM_NAMELESS struct { uint16_t x : 5, y : 5, z : 5, w : 1; };
    uint16_t v;
} vm_u555;
VM_ASSERT_PACKED(vm_u555, 2);

/** Four unsigned 4-bit integers. */
typedef union vm_unibble4 {
    VM_NAMELESS struct { uint16_t x : 4, y : 4, z : 4, w : 4; };
    uint16_t v;
} vm_unibble4;
VM_ASSERT_PACKED(vm_unibble4, 2);

/** Signed integers of 10, 10, 10 and 2 bits. */
typedef union vm_dec4 {
    VM_NAMELESS struct { int32_t x : 10, y : 10, z : 10, w : 2; };
    uint32_t v;
} vm_dec4;
VM_ASSERT_PACKED(vm_dec4, 4);

/** Three signed 10-bit integers and an unsigned 2-bit one. */
typedef union vm_xdec4 {
    VM_NAMELESS struct { int32_t x : 10, y : 10, z : 10; uint32_t w : 2; };
    uint32_t v;
} vm_xdec4;
VM_ASSERT_PACKED(vm_xdec4, 4);

/** Unsigned integers of 10, 10, 10 and 2 bits. */
typedef union vm_udec4 {
    VM_NAMELESS struct { uint32_t x : 10, y : 10, z : 10, w : 2; };
    uint32_t v;
} vm_udec4;
VM_ASSERT_PACKED(vm_udec4, 4);

/** 10, 10, 10 and 2 bits, each for -1 to 1. */
typedef union vm_decn4 {
    VM_NAMELESS struct { int32_t x : 10, y : 10, z : 10, w : 2; };
    uint32_t v;
} vm_decn4;
VM_ASSERT_PACKED(vm_decn4, 4);

/** Three times 10 bits for -1 to 1, and 2 bits for 0 to 1. */
typedef union vm_xdecn4 {
    VM_NAMELESS struct { int32_t x : 10, y : 10, z : 10; uint32_t w : 2; };
    uint32_t v;
} vm_xdecn4;
VM_ASSERT_PACKED(vm_xdecn4, 4);

/** 10, 10, 10 and 2 bits, each for 0 to 1. */
typedef union vm_udecn4 {
    VM_NAMELESS struct { uint32_t x : 10, y : 10, z : 10, w : 2; };
    uint32_t v;
} vm_udecn4;
VM_ASSERT_PACKED(vm_udecn4, 4);

/** Two signed bytes. */
typedef union vm_byte2 {
    VM_NAMELESS struct { int8_t x, y; };
    uint16_t v;
} vm_byte2;
VM_ASSERT_PACKED(vm_byte2, 2);

/** Two signed bytes for -1 to 1. */
typedef union vm_byten2 {
    VM_NAMELESS struct { int8_t x, y; };
    uint16_t v;
} vm_byten2;
VM_ASSERT_PACKED(vm_byten2, 2);

/** Two unsigned bytes. */
typedef union vm_ubyte2 {
    VM_NAMELESS struct { uint8_t x, y; };
    uint16_t v;
} vm_ubyte2;
VM_ASSERT_PACKED(vm_ubyte2, 2);

/** Two unsigned bytes for 0 to 1. */
typedef union vm_ubyten2 {
    VM_NAMELESS struct { uint8_t x, y; };
    uint16_t v;
} vm_ubyten2;
VM_ASSERT_PACKED(vm_ubyten2, 2);

/** Four signed bytes. */
typedef union vm_byte4 {
    VM_NAMELESS struct { int8_t x, y, z, w; };
    uint32_t v;
} vm_byte4;
VM_ASSERT_PACKED(vm_byte4, 4);

/** Four signed bytes for -1 to 1. */
typedef union vm_byten4 {
    VM_NAMELESS struct { int8_t x, y, z, w; };
    uint32_t v;
} vm_byten4;
VM_ASSERT_PACKED(vm_byten4, 4);

/** Four unsigned bytes. */
typedef union vm_ubyte4 {
    VM_NAMELESS struct { uint8_t x, y, z, w; };
    uint32_t v;
} vm_ubyte4;
VM_ASSERT_PACKED(vm_ubyte4, 4);

/** Four unsigned bytes for 0 to 1. */
typedef union vm_ubyten4 {
    VM_NAMELESS struct { uint8_t x, y, z, w; };
    uint32_t v;
} vm_ubyten4;
VM_ASSERT_PACKED(vm_ubyten4, 4);

/** Two signed 16-bit integers. */
typedef union vm_short2 {
    VM_NAMELESS struct { int16_t x, y; };
    uint32_t v;
} vm_short2;
VM_ASSERT_PACKED(vm_short2, 4);

/** Two signed 16-bit integers for -1 to 1. */
typedef union vm_shortn2 {
    VM_NAMELESS struct { int16_t x, y; };
    uint32_t v;
} vm_shortn2;
VM_ASSERT_PACKED(vm_shortn2, 4);

/** Two unsigned 16-bit integers. */
typedef union vm_ushort2 {
    VM_NAMELESS struct { uint16_t x, y; };
    uint32_t v;
} vm_ushort2;
VM_ASSERT_PACKED(vm_ushort2, 4);

/** Two unsigned 16-bit integers for 0 to 1. */
typedef union vm_ushortn2 {
    VM_NAMELESS struct { uint16_t x, y; };
    uint32_t v;
} vm_ushortn2;
VM_ASSERT_PACKED(vm_ushortn2, 4);

/** Four signed 16-bit integers. */
typedef union vm_short4 {
    VM_NAMELESS struct { int16_t x, y, z, w; };
    VM_ALIGNAS(8) uint64_t v;
} vm_short4;
VM_ASSERT_PACKED(vm_short4, 8);

/** Four signed 16-bit integers for -1 to 1. */
typedef union vm_shortn4 {
    VM_NAMELESS struct { int16_t x, y, z, w; };
    VM_ALIGNAS(8) uint64_t v;
} vm_shortn4;
VM_ASSERT_PACKED(vm_shortn4, 8);

/** Four unsigned 16-bit integers. */
typedef union vm_ushort4 {
    VM_NAMELESS struct { uint16_t x, y, z, w; };
    VM_ALIGNAS(8) uint64_t v;
} vm_ushort4;
VM_ASSERT_PACKED(vm_ushort4, 8);

/** Four unsigned 16-bit integers for 0 to 1. */
typedef union vm_ushortn4 {
    VM_NAMELESS struct { uint16_t x, y, z, w; };
    VM_ALIGNAS(8) uint64_t v;
} vm_ushortn4;
VM_ASSERT_PACKED(vm_ushortn4, 8);

/* clang-format on */

#if !VM_GNU
#pragma warning(pop)
#endif

#endif
