/* DirectXMath's macros, and how the wrappers are declared. */
#ifndef VECMATH_DIRECTXMATH_CONFIG_HPP
#define VECMATH_DIRECTXMATH_CONFIG_HPP

#if !defined(__cplusplus) || (__cplusplus < 201703L && (!defined(_MSVC_LANG) || _MSVC_LANG < 201703L))
#error "vecmath's DirectXMath headers need C++17"
#endif

#if defined(_XM_NO_INTRINSICS_) && !defined(VM_NO_INTRINSICS)
#define VM_NO_INTRINSICS
#endif
#include <vecmath/vecmath.h>

/* Programs count on getting these through DirectXMath.h. */
#include <assert.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#if __has_include(<sal.h>)
#include <sal.h>
#endif
#ifdef __cpp_impl_three_way_comparison
#include <compare>
#endif

#define DIRECTX_MATH_VERSION 321

#define XMGLOBALCONST inline const
#define XM_ALIGNED_DATA(bytes) alignas(bytes)
#define XM_ALIGNED_STRUCT(bytes) struct alignas(bytes)
#define XM_CACHE_LINE_SIZE VM_CACHE_LINE_SIZE
#ifndef XM_DEPRECATED
#define XM_DEPRECATED [[deprecated]]
#endif

/* What a program's own intrinsics may use. Defining one of these changes nothing in vecmath, which follows the
 * compiler's flags. */
#if defined(VM_NO_INTRINSICS) || !(defined(VM_TARGET_X86) || defined(VM_TARGET_NEON))
#ifndef _XM_NO_INTRINSICS_
#define _XM_NO_INTRINSICS_
#endif
#elif defined(VM_TARGET_X86)
#include <vecmath/directxmath/x86.hpp>
#elif !defined(_XM_ARM_NEON_INTRINSICS_)
#define _XM_ARM_NEON_INTRINSICS_
#endif

#ifndef XM_PREFETCH
#if VM_GNU
#define XM_PREFETCH(address) __builtin_prefetch(address)
#else
#define XM_PREFETCH(address) ((void)(address))
#endif
#endif

/* GCC and clang have operators for registers built in, and allow no others. */
#if VM_GNU && !defined(_XM_NO_INTRINSICS_) && !defined(_XM_NO_XMVECTOR_OVERLOADS_)
#define _XM_NO_XMVECTOR_OVERLOADS_
#endif

#if !defined(_XM_VECTORCALL_) && defined(_XM_SSE_INTRINSICS_) && (defined(_MSC_VER) || defined(VM_VECTORCALL))
#define _XM_VECTORCALL_ 1
#endif
#if defined(_XM_VECTORCALL_) && _XM_VECTORCALL_
#define VM_XM_VECTORCALL 1
#define XM_CALLCONV __vectorcall
#else
#define VM_XM_VECTORCALL 0
#define XM_CALLCONV
#endif

/* The linker keeps one copy of an inline function, which may be the one compiled for an instruction set that the CPU
 * lacks. So free functions are static, like the C routines. Members cannot be. They are inlined even without
 * optimisation, and any copy out of line is private (clang) or named for the compiler's flags (GCC). */
#if defined(__clang__)
#define VM_XM_FUNCTION VM_INLINE
#define VM_XM_MEMBER __attribute__((always_inline, internal_linkage, unused))
#define VM_XM_STATIC_MEMBER VM_XM_MEMBER static
#elif VM_GNU
/* Each word is a macro's value where it is defined, and its name where it is not. */
#define VM_XM_QUOTE(text) #text
#define VM_XM_WORD(macro) VM_XM_QUOTE(macro)
/* clang-format off */
#define VM_XM_TAG __attribute__((abi_tag("vm" \
    VM_XM_WORD(__SSE2__) VM_XM_WORD(__SSE3__) VM_XM_WORD(__SSSE3__) VM_XM_WORD(__SSE4_1__) VM_XM_WORD(__SSE4_2__) \
    VM_XM_WORD(__AVX__) VM_XM_WORD(__AVX2__) VM_XM_WORD(__FMA__) VM_XM_WORD(__FMA4__) VM_XM_WORD(__F16C__) \
    VM_XM_WORD(__BMI__) VM_XM_WORD(__BMI2__) VM_XM_WORD(__AVX512F__) VM_XM_WORD(__AVX512VL__) \
    VM_XM_WORD(__AVX512BW__) VM_XM_WORD(__AVX512DQ__) VM_XM_WORD(__AVX512VBMI__) VM_XM_WORD(__ARM_NEON) \
    VM_XM_WORD(__ARM_FEATURE_SVE) VM_XM_WORD(VM_FAST_MATH) VM_XM_WORD(VM_REPRODUCIBLE))))
/* clang-format on */
/* At -O1 and -Og, GCC rejects a call through a plain pointer to a function that must be inlined. */
#define VM_XM_FUNCTION static inline
#define VM_XM_MEMBER __attribute__((always_inline)) VM_XM_TAG
#define VM_XM_STATIC_MEMBER VM_XM_TAG static
#else
#define VM_XM_FUNCTION VM_INLINE
#define VM_XM_MEMBER __forceinline
#define VM_XM_STATIC_MEMBER static __forceinline
#endif

#endif
