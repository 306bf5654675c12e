/** @file
 *  The version, and what differs between compilers and their flags. */
#ifndef VECMATH_CONFIG_H
#define VECMATH_CONFIG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define VM_VERSION_MAJOR 0
#define VM_VERSION_MINOR 1
#define VM_VERSION_PATCH 0

/** Changes whenever a result of reproducible mode does. */
#define VM_REPRODUCIBLE_VERSION 1

#ifdef __cplusplus
#define VM_EXTERN extern "C"
#define VM_ALIGNAS(bytes) alignas(bytes)
#define VM_STATIC_ASSERT(condition, message) static_assert(condition, message)
#else
#define VM_EXTERN extern
#define VM_ALIGNAS(bytes) _Alignas(bytes)
#define VM_STATIC_ASSERT(condition, message) _Static_assert(condition, message)
#endif

#if defined(_WIN32) && defined(VM_BUILDING_DLL)
#define VM_API VM_EXTERN __declspec(dllexport)
#elif defined(_WIN32)
#define VM_API VM_EXTERN
#elif defined(__ELF__) && !defined(__clang__) /* Calling through the PLT would add a jump. */
#define VM_API VM_EXTERN __attribute__((visibility("default"), noplt))
#else
#define VM_API VM_EXTERN __attribute__((visibility("default")))
#endif

/** The calling convention of table entries. VM_VECTORCALL comes from the library's CMake targets or pkg-config file.
 *  The functions that give out tables have it too, which changes their symbols: a program that would call entries in
 *  the wrong way, as one built by GCC must, fails to link. */
#if defined(VM_VECTORCALL) && (defined(__clang__) || defined(_MSC_VER))
#define VM_CALL __vectorcall
#else
#define VM_CALL
#endif

/* With AltiVec, clang reserves the name of this table entry. */
#if defined(__clang__) && defined(__ALTIVEC__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#define vec_step vec_step_entry
#pragma clang diagnostic pop
#endif

/* Which shape `vm_vec` has: see simd/shape.h. */
#define VM_SHAPE_SINGLE 1
#define VM_SHAPE_WIDE 2
#define VM_SHAPE_SIDE_BY_SIDE 3
#define VM_SHAPE_FOUR_WIDE 4
#if defined(VM_SHAPE) && VM_SHAPE == VM_SHAPE_FOUR_WIDE
#undef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#define VM_FOUR_LANES 1
#elif !defined(VM_SHAPE) && defined(VM_PATH)
#define VM_SHAPE VM_SHAPE_WIDE
#elif !defined(VM_SHAPE)
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#if VM_SHAPE == VM_SHAPE_SINGLE
#define VM_FOUR_LANES 1
#endif

/* VM_INLINE is for routines. VM_RARE is for the slow way round: out of line, on one register, and free of side effects,
 * so that the compiler can drop and merge its calls. */
#if defined(__GNUC__) || defined(__clang__)
#define VM_GNU 1
#ifdef __OPTIMIZE__
#define VM_INLINE static inline __attribute__((always_inline, unused))
#define VM_OUT_OF_LINE static __attribute__((noinline, unused))
#else
/* Unoptimised, forced inlining makes huge stack frames, and GCC compiles every unused function that is not `inline`. */
#define VM_INLINE static inline __attribute__((unused))
#define VM_OUT_OF_LINE VM_INLINE
#endif
#define VM_RARE VM_OUT_OF_LINE __attribute__((const))
#define VM_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define VM_KNOWN(condition) (__builtin_constant_p(condition) && (condition)) /* true, and costs no test */
#define VM_UNROLL _Pragma("GCC unroll 16")
#else
#define VM_GNU 0
#define VM_INLINE static __forceinline
#define VM_OUT_OF_LINE static inline __declspec(noinline)
#define VM_RARE VM_OUT_OF_LINE
#define VM_UNLIKELY(condition) (condition)
#define VM_KNOWN(condition) (condition)
#define VM_UNROLL
#endif

/* VM_LARGE is for routines too long to force into every caller, and VM_DETOUR for rare work on whole vectors. The wider
 * shapes inline both: a call there would spill every register. */
#if VM_SHAPE != VM_SHAPE_SINGLE
#define VM_LARGE VM_INLINE
#define VM_DETOUR VM_INLINE
#elif VM_GNU
#define VM_LARGE static inline __attribute__((unused))
#define VM_DETOUR VM_OUT_OF_LINE
#else
#define VM_LARGE static inline
#define VM_DETOUR VM_OUT_OF_LINE
#endif

/* Has the caller allowed the compiler to change results? */
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || defined(_M_FP_FAST) ||  \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#define VM_FAST_MATH 1
#else
#define VM_FAST_MATH 0
#endif

#if VM_FAST_MATH && defined(VM_REPRODUCIBLE)
#error "VM_REPRODUCIBLE cannot be combined with fast-math flags"
#endif
#if VM_FAST_MATH && defined(VM_STRICT_FP)
#error "vecmath and its kernels must be compiled with -fno-fast-math -ffp-contract=off"
#endif
#if defined(_M_FP_CONTRACT) && !VM_GNU && (defined(VM_REPRODUCIBLE) || defined(VM_STRICT_FP))
#error "VM_REPRODUCIBLE, vecmath and its kernels cannot be compiled with /fp:contract"
#endif

/* The x87 unit rounds differently, alters some bit patterns that it merely moves, and has no register for a vector. */
#if VM_GNU ? defined(__i386__) && !defined(__SSE_MATH__) : defined(_M_IX86_FP) && _M_IX86_FP < 1
#error "On 32-bit x86, vecmath needs -msse -mfpmath=sse (/arch:SSE), which its CMake targets and pkg-config file add"
#endif

#endif
