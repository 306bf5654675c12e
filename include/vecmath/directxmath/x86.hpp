/* The macros that DirectXMath gives programs which write x86 intrinsics of their own. */
#ifndef VECMATH_DIRECTXMATH_X86_HPP
#define VECMATH_DIRECTXMATH_X86_HPP

#if !defined(_XM_AVX2_INTRINSICS_) && defined(__AVX2__)
#define _XM_AVX2_INTRINSICS_
#endif
/* MSVC has no macro for FMA or F16C, which come with AVX2 there. */
#if !defined(_XM_FMA3_INTRINSICS_) && (defined(__FMA__) || (!VM_GNU && defined(_XM_AVX2_INTRINSICS_)))
#define _XM_FMA3_INTRINSICS_
#endif
#if !defined(_XM_F16C_INTRINSICS_) && (defined(__F16C__) || (!VM_GNU && defined(_XM_AVX2_INTRINSICS_)))
#define _XM_F16C_INTRINSICS_
#endif
#if !defined(_XM_AVX_INTRINSICS_) && (defined(__AVX__) || defined(_XM_AVX2_INTRINSICS_))
#define _XM_AVX_INTRINSICS_
#endif
#if !defined(_XM_SSE4_INTRINSICS_) && (defined(__SSE4_1__) || defined(_XM_AVX_INTRINSICS_))
#define _XM_SSE4_INTRINSICS_
#endif
#if !defined(_XM_SSE3_INTRINSICS_) && (defined(__SSE3__) || defined(_XM_SSE4_INTRINSICS_))
#define _XM_SSE3_INTRINSICS_
#endif
#ifndef _XM_SSE_INTRINSICS_
#define _XM_SSE_INTRINSICS_
#endif

#if defined(_XM_AVX_INTRINSICS_) || defined(_XM_FMA3_INTRINSICS_) || defined(_XM_F16C_INTRINSICS_)
#include <immintrin.h>
#elif defined(_XM_SSE3_INTRINSICS_)
#include <smmintrin.h>
#endif

#define XM_PERMUTE_PS(v, order) _mm_shuffle_ps(v, v, order)
#define XM_FMADD_PS(a, b, c) vm_vec_multiply_add(a, b, c)
#define XM_FNMADD_PS(a, b, c) vm_vec_negative_multiply_subtract(a, b, c)

#ifdef _XM_NO_MOVNT_
#define XM_STREAM_PS(address, v) _mm_store_ps(address, v)
#define XM256_STREAM_PS(address, v) _mm256_store_ps(address, v)
#define XM_SFENCE()
#else
#define XM_STREAM_PS(address, v) _mm_stream_ps(address, v)
#define XM256_STREAM_PS(address, v) _mm256_stream_ps(address, v)
#define XM_SFENCE() _mm_sfence()
#endif

#endif
