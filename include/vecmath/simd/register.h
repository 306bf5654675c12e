/* Chooses the instruction set from the compiler's flags, and names its register. */
#ifndef VECMATH_SIMD_REGISTER_H
#define VECMATH_SIMD_REGISTER_H

#include <vecmath/config.h>

#include <string.h>

#if defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
#define VM_TARGET_X86 1
#elif defined(__aarch64__) || defined(_M_ARM64)
#define VM_TARGET_NEON 1
#elif defined(__ARM_NEON) && !defined(VM_REPRODUCIBLE) /* 32-bit NEON always flushes subnormals to zero. */
#define VM_TARGET_NEON 1
#define VM_TARGET_NEON_32 1
#endif

/* 32-bit Arm aligns its stack and its own vector types to 8, and GCC misplaces arguments that ask for more. */
#ifdef __arm__
#define VM_VEC_ALIGNMENT __alignof__(float __attribute__((vector_size(16))))
#else
#define VM_VEC_ALIGNMENT 16
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): these name headers. */
#if defined(VM_NO_INTRINSICS) || !(defined(VM_TARGET_X86) || defined(VM_TARGET_NEON))
#define VM_LANES_HEADER <vecmath/simd/portable.h>
#define VM_LANE_COUNT (VM_SHAPE == VM_SHAPE_WIDE ? 1 : 4)
/* A vector must cross a call in the platform's vector register, which a struct of four floats would not. */
#if VM_LANE_COUNT == 1
typedef float vm_lanes;
#elif VM_GNU
typedef float vm_lanes __attribute__((vector_size(16), aligned(VM_VEC_ALIGNMENT)));
#elif defined(VM_TARGET_NEON)
#include <arm_neon.h>
typedef float32x4_t vm_lanes;
#else
#include <xmmintrin.h>
typedef __m128 vm_lanes;
#endif

#elif defined(VM_TARGET_NEON)
#include <arm_neon.h>
#define VM_LANES_HEADER <vecmath/simd/neon.h>
#define VM_LANE_COUNT 4
typedef float32x4_t vm_lanes;

#elif !defined(VM_FOUR_LANES) && !defined(VM_EIGHT_LANES) && defined(__AVX512VL__) && defined(__AVX512BW__) &&         \
    defined(__AVX512DQ__)
#include <immintrin.h>
#define VM_LANES_HEADER <vecmath/simd/avx512.h>
#define VM_LANE_COUNT 16
typedef __m512 vm_lanes;

#elif !defined(VM_FOUR_LANES) && defined(__AVX2__)
#include <immintrin.h>
#define VM_LANES_HEADER <vecmath/simd/avx2.h>
#define VM_LANE_COUNT 8
typedef __m256 vm_lanes;

#else
/* The narrowest header that will do: <immintrin.h> takes longer to parse than all of vecmath. */
#if defined(__AVX__)
#include <immintrin.h>
#elif defined(__SSE4_1__)
#include <smmintrin.h>
#else
#include <emmintrin.h>
#endif
#define VM_LANES_HEADER <vecmath/simd/sse.h>
#define VM_LANE_COUNT 4
typedef __m128 vm_lanes;
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

/* Four registers, each holding one component of VM_LANE_COUNT elements. */
typedef struct vm_columns {
    vm_lanes c[4];
} vm_columns;

VM_INLINE vm_columns vm_columns_of(vm_lanes x, vm_lanes y, vm_lanes z, vm_lanes w)
{
    const vm_columns columns = {{x, y, z, w}};
    return columns;
}

/* For functions that return any bits as a float. A real call on 32-bit x86 returns through the x87 unit, which alters
 * those of a signalling NaN. */
#if VM_GNU && defined(__i386__)
#define VM_BITS_INLINE VM_INLINE __attribute__((always_inline))
#else
#define VM_BITS_INLINE VM_INLINE
#endif

VM_INLINE uint32_t vm_float_bits(float x)
{
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

VM_BITS_INLINE float vm_bits_float(uint32_t bits)
{
#if VM_FAST_MATH && VM_GNU
    __asm__("" : "+r"(bits)); /* Under fast-math flags, GCC takes a constant -0 for 0. */
#endif
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* An unsigned integer of 1, 2 or 4 bytes, at any alignment. */
VM_INLINE uint32_t vm_load_unsigned(const char *p, size_t bytes)
{
    if (bytes == 1)
        return (uint8_t)*p;
    uint16_t narrow;
    uint32_t whole;
    memcpy(bytes == 2 ? (void *)&narrow : (void *)&whole, p, bytes);
    return bytes == 2 ? narrow : whole;
}

VM_INLINE void vm_store_unsigned(char *p, size_t bytes, uint32_t value)
{
    const uint16_t narrow = (uint16_t)value;
    if (bytes == 1)
        *p = (char)value;
    else
        memcpy(p, bytes == 2 ? (const void *)&narrow : (const void *)&value, bytes);
}

/* The addresses of a register's elements. Hiding the first four keeps every word of every element one addressing mode
 * away, where GCC would work out each afresh. */
VM_INLINE void vm_locate(char *at[VM_LANE_COUNT], const char *p, size_t stride)
{
    at[0] = (char *)p;
    VM_UNROLL
    for (size_t i = 1; i < VM_LANE_COUNT; i++) {
        at[i] = i < 4 ? at[i - 1] + stride : at[i - 4] + 4 * stride;
#if VM_GNU
        if (i < 4 && !__builtin_constant_p(stride))
            __asm__("" : "+r"(at[i]));
#endif
    }
}

/* Hides a value's origin from a compiler that may rewrite arithmetic. It costs no instruction. Code built with
 * VM_STRICT_FP (-ffp-contract=off -fno-fast-math) needs none, and the wide shape is much slower with one. */
VM_INLINE vm_lanes vm_lanes_opaque(vm_lanes a)
{
#if defined(VM_STRICT_FP) || !VM_GNU
#elif defined(__AVX512VL__)
    __asm__("" : "+v"(a));
#elif defined(__SSE__)
    __asm__("" : "+x"(a));
#elif defined(VM_TARGET_NEON)
    __asm__("" : "+w"(a));
#else
    __asm__("" : "+m"(a));
#endif
    return a;
}

/* Results that fast-math flags could change. */
#if VM_FAST_MATH
#define VM_GUARDED(a) vm_lanes_opaque(a)
#else
#define VM_GUARDED(a) (a)
#endif

/* Products, which compilers fuse with a later sum by default wherever the CPU can. */
#if defined(__SSE__) && !defined(__FMA__) && !defined(__FMA4__) && !defined(__AVX512F__)
#define VM_UNFUSED(a) VM_GUARDED(a)
#else
#define VM_UNFUSED(a) vm_lanes_opaque(a)
#endif

#endif
