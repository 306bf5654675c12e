/** @file
 *  Constants, and the types that hold vectors and matrices in memory. */
#ifndef VECMATH_TYPES_H
#define VECMATH_TYPES_H

#include <vecmath/simd/shape.h>

#define VM_PI 3.14159274F
#define VM_2PI 6.28318548F
#define VM_1DIVPI 0.318309873F
#define VM_1DIV2PI 0.159154937F
#define VM_PIDIV2 1.57079637F
#define VM_PIDIV4 0.785398185F

/** An IEEE 754 half-precision float. */
typedef uint16_t vm_half;

/** Two floats. */
typedef struct vm_float2 {
    float x, y;
} vm_float2;

/** vm_float2, aligned to 16 bytes. */
typedef struct vm_float2a {
    VM_ALIGNAS(16) float x;
    float y;
} vm_float2a;

/** Three floats. */
typedef struct vm_float3 {
    float x, y, z;
} vm_float3;

/** vm_float3, aligned to 16 bytes. */
typedef struct vm_float3a {
    VM_ALIGNAS(16) float x;
    float y, z;
} vm_float3a;

/** Four floats. */
typedef struct vm_float4 {
    float x, y, z, w;
} vm_float4;

/** vm_float4, aligned to 16 bytes. */
typedef struct vm_float4a {
    VM_ALIGNAS(16) float x;
    float y, z, w;
} vm_float4a;

/** Two signed integers. */
typedef struct vm_int2 {
    int32_t x, y;
} vm_int2;

/** Three signed integers. */
typedef struct vm_int3 {
    int32_t x, y, z;
} vm_int3;

/** Four signed integers. */
typedef struct vm_int4 {
    int32_t x, y, z, w;
} vm_int4;

/** Two unsigned integers. */
typedef struct vm_uint2 {
    uint32_t x, y;
} vm_uint2;

/** Three unsigned integers. */
typedef struct vm_uint3 {
    uint32_t x, y, z;
} vm_uint3;

/** Four unsigned integers. */
typedef struct vm_uint4 {
    uint32_t x, y, z, w;
} vm_uint4;

/** The upper left of a matrix: `m[row][column]`. */
typedef struct vm_float3x3 {
    float m[3][3];
} vm_float3x3;

/** An affine matrix without its last column: `m[row][column]`. */
typedef struct vm_float4x3 {
    float m[4][3];
} vm_float4x3;

/** vm_float4x3, aligned to 16 bytes. */
typedef struct vm_float4x3a {
    VM_ALIGNAS(16) float m[4][3];
} vm_float4x3a;

/** An affine matrix, transposed and without its last row, as shaders take it: `m[row][column]`. */
typedef struct vm_float3x4 {
    float m[3][4];
} vm_float3x4;

/** vm_float3x4, aligned to 16 bytes. */
typedef struct vm_float3x4a {
    VM_ALIGNAS(16) float m[3][4];
} vm_float3x4a;

/** A matrix: `m[row][column]`. */
typedef struct vm_float4x4 {
    float m[4][4];
} vm_float4x4;

/** vm_float4x4, aligned to 16 bytes. */
typedef struct vm_float4x4a {
    VM_ALIGNAS(16) float m[4][4];
} vm_float4x4a;

#endif
