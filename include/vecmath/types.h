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

/** The size of a cache line on most CPUs, in bytes. */
#define VM_CACHE_LINE_SIZE 64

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

/* In a kernel a vm_vec is wider than one vector, so only VM_VEC() can read a constant there. */
#if VM_SHAPE == VM_SHAPE_SINGLE
#define VM_VEC_MEMBER vm_vec v;
#else
#define VM_VEC_MEMBER
#endif

/** A vector constant, which may stand at file scope. Read it as `up.v`, or with VM_VEC(), which works in kernels too:
 *
 *      static const vm_vec_f32 up = {{0, 1, 0, 0}};
 *      vm_vec side = vm_vec3_cross(VM_VEC(up), forward);
 */
typedef union vm_vec_f32 {
    VM_ALIGNAS(16) float f[4];
    VM_VEC_MEMBER
} vm_vec_f32;

/** vm_vec_f32, with its bits written as signed integers. */
typedef union vm_vec_i32 {
    VM_ALIGNAS(16) int32_t i[4];
    VM_VEC_MEMBER
} vm_vec_i32;

/** vm_vec_f32, with its bits written as unsigned integers. */
typedef union vm_vec_u32 {
    VM_ALIGNAS(16) uint32_t u[4];
    VM_VEC_MEMBER
} vm_vec_u32;

/** vm_vec_f32, with its bits written as bytes. */
typedef union vm_vec_u8 {
    VM_ALIGNAS(16) uint8_t u[16];
    VM_VEC_MEMBER
} vm_vec_u8;

/** A vm_vec_f32, vm_vec_i32, vm_vec_u32 or vm_vec_u8 as a vm_vec. */
#define VM_VEC(constant) vm_read_words((const char *)&(constant), 0, 4)

#ifdef __cplusplus
#define VM_ALIGNOF alignof
#else
#define VM_ALIGNOF _Alignof
#endif
#define VM_ASSERT_LAYOUT(type, size, alignment)                                                                        \
    VM_STATIC_ASSERT(sizeof(type) == (size) && VM_ALIGNOF(type) == (alignment), #type " has the wrong layout")

#if VM_SHAPE == VM_SHAPE_SINGLE
VM_ASSERT_LAYOUT(vm_vec, 16, VM_VEC_ALIGNMENT);
VM_ASSERT_LAYOUT(vm_mat, 64, VM_VEC_ALIGNMENT);
#endif
VM_ASSERT_LAYOUT(vm_float2, 8, 4);
VM_ASSERT_LAYOUT(vm_float2a, 16, 16);
VM_ASSERT_LAYOUT(vm_int2, 8, 4);
VM_ASSERT_LAYOUT(vm_uint2, 8, 4);
VM_ASSERT_LAYOUT(vm_float3, 12, 4);
VM_ASSERT_LAYOUT(vm_float3a, 16, 16);
VM_ASSERT_LAYOUT(vm_int3, 12, 4);
VM_ASSERT_LAYOUT(vm_uint3, 12, 4);
VM_ASSERT_LAYOUT(vm_float4, 16, 4);
VM_ASSERT_LAYOUT(vm_float4a, 16, 16);
VM_ASSERT_LAYOUT(vm_int4, 16, 4);
VM_ASSERT_LAYOUT(vm_uint4, 16, 4);
VM_ASSERT_LAYOUT(vm_float3x3, 36, 4);
VM_ASSERT_LAYOUT(vm_float4x3, 48, 4);
VM_ASSERT_LAYOUT(vm_float4x3a, 48, 16);
VM_ASSERT_LAYOUT(vm_float3x4, 48, 4);
VM_ASSERT_LAYOUT(vm_float3x4a, 48, 16);
VM_ASSERT_LAYOUT(vm_float4x4, 64, 4);
VM_ASSERT_LAYOUT(vm_float4x4a, 64, 16);
VM_ASSERT_LAYOUT(vm_vec_f32, 16, 16);
VM_ASSERT_LAYOUT(vm_vec_i32, 16, 16);
VM_ASSERT_LAYOUT(vm_vec_u32, 16, 16);
VM_ASSERT_LAYOUT(vm_vec_u8, 16, 16);
VM_ASSERT_LAYOUT(vm_half, 2, 2);

#endif
