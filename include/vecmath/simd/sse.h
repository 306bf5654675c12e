/* Four lanes on x86: SSE2, and whatever later 128-bit instructions the compiler's flags allow. */
#ifndef VECMATH_SIMD_SSE_H
#define VECMATH_SIMD_SSE_H

#define VM_X86(name) _mm_##name
#define VM_X86_CALL(name, ...) _mm_##name(__VA_ARGS__)
#define VM_X86_INTS(a) _mm_castps_si128(a)
#define VM_X86_FLOATS(a) vm_sse_from_bits(a)

/* The bits are hidden while they are integers: see vm_bits_float(). */
VM_INLINE vm_lanes vm_sse_from_bits(__m128i a)
{
#if VM_FAST_MATH && VM_GNU
    __asm__("" : "+x"(a));
#endif
    return _mm_castsi128_ps(a);
}

/* Under fast-math flags, barriers are not enough: division becomes an estimate and NaN tests vanish. */
#if VM_FAST_MATH && VM_GNU
#ifdef __AVX__
#define VM_SSE_PREFIX "v"
#define VM_SSE_OPERANDS "ps {%1, %0, %0|%0, %0, %1}"
#else
#define VM_SSE_PREFIX ""
#define VM_SSE_OPERANDS "ps {%1, %0|%0, %1}"
#endif
#define VM_X86_EXACT(name, a, b)                                                                                       \
    __extension__({                                                                                                    \
        __asm__(VM_SSE_PREFIX #name VM_SSE_OPERANDS : "+x"(a) : "x"(b));                                               \
        a;                                                                                                             \
    })
VM_INLINE vm_lanes vm_lanes_sqrt(vm_lanes a)
{
    __asm__(VM_SSE_PREFIX "sqrtps %0, %0" : "+x"(a));
    return a;
}
#else
#define VM_X86_EXACT(name, a, b) _mm_##name##_ps(a, b)
VM_INLINE vm_lanes vm_lanes_sqrt(vm_lanes a) { return _mm_sqrt_ps(a); }
#endif

#include <vecmath/simd/x86.h>

#include <vecmath/simd/lane_masks.h>

/* Without AVX, only the integer shuffle leaves its operand whole, which saves a copy. */
#ifdef __AVX__
#define VM_LANES_SWIZZLE(a, i, j, k, l) VM_LANES_SHUFFLE(a, a, i, j, k, l)
#else
#define VM_LANES_SWIZZLE(a, i, j, k, l) _mm_castsi128_ps(_mm_shuffle_epi32(VM_X86_INTS(a), _MM_SHUFFLE(l, k, j, i)))
#endif

VM_INLINE vm_lanes vm_lanes_quad(float x, float y, float z, float w) { return VM_GUARDED(_mm_setr_ps(x, y, z, w)); }

VM_INLINE vm_lanes vm_lanes_collate(vm_lanes a) { return a; }

VM_INLINE vm_mask vm_lanes_less(vm_lanes a, vm_lanes b) { return VM_X86_COMPARE(a, <, b, VM_X86_EXACT(cmplt, a, b)); }
VM_INLINE vm_mask vm_lanes_less_equal(vm_lanes a, vm_lanes b)
{
    return VM_X86_COMPARE(a, <=, b, VM_X86_EXACT(cmple, a, b));
}
VM_INLINE vm_mask vm_lanes_equal(vm_lanes a, vm_lanes b) { return VM_X86_COMPARE(a, ==, b, VM_X86_EXACT(cmpeq, a, b)); }
VM_INLINE vm_mask vm_lanes_not_equal(vm_lanes a, vm_lanes b)
{
    return VM_X86_COMPARE(a, !=, b, VM_X86_EXACT(cmpneq, a, b));
}
VM_INLINE vm_mask vm_lanes_is_nan(vm_lanes a) { return VM_X86_EXACT(cmpunord, a, a); }
VM_INLINE vm_mask vm_lanes_less_int(vm_lanes a, vm_lanes b) { return VM_X86_ON_INTS(cmpgt_epi32, b, a); }
VM_INLINE vm_mask vm_lanes_equal_int(vm_lanes a, vm_lanes b) { return VM_X86_ON_INTS(cmpeq_epi32, a, b); }
VM_INLINE unsigned vm_mask_bits(vm_mask mask) { return (unsigned)_mm_movemask_ps(mask); }
VM_INLINE bool vm_mask_any(vm_mask mask) { return vm_mask_bits(mask) != 0; }
VM_INLINE bool vm_mask_all(vm_mask mask) { return vm_mask_bits(mask) == 0xf; }

#if defined(__SSE4_1__) || defined(__AVX__)
#define VM_LANES_BLEND(a, b, i, j, k, l) _mm_blend_ps(a, b, (i) | (j) << 1 | (k) << 2 | (l) << 3)
VM_INLINE vm_lanes vm_lanes_select(vm_mask mask, vm_lanes yes, vm_lanes no) { return _mm_blendv_ps(no, yes, mask); }
#else
#define VM_LANES_BLEND(a, b, i, j, k, l) vm_lanes_select(VM_X86_FLOATS(_mm_setr_epi32(-(i), -(j), -(k), -(l))), b, a)
VM_INLINE vm_lanes vm_lanes_select(vm_mask mask, vm_lanes yes, vm_lanes no)
{
    return vm_lanes_or(vm_lanes_and(mask, yes), vm_lanes_and_not(no, mask));
}
#endif

VM_INLINE vm_lanes vm_lanes_load_quads(const char *p, size_t step, size_t words)
{
    (void)step;
    return vm_x86_load_words(p, words);
}

VM_INLINE void vm_lanes_store_quads(char *p, size_t step, size_t words, vm_lanes a)
{
    (void)step;
    vm_x86_store_words(p, words, a);
}

VM_INLINE vm_lanes vm_lanes_load_narrow(const char *p, size_t bytes)
{
    const __m128i zero = _mm_setzero_si128();
    const __m128i packed = _mm_castps_si128(vm_x86_load_words(p, bytes));
    return VM_X86_FLOATS(_mm_unpacklo_epi16(bytes == 1 ? _mm_unpacklo_epi8(packed, zero) : packed, zero));
}

#ifdef __SSE4_1__
#define VM_HAS_SIGNED_NARROW 1
VM_INLINE vm_lanes vm_lanes_load_narrow_signed(const char *p, size_t bytes)
{
    const __m128i packed = _mm_castps_si128(vm_x86_load_words(p, bytes));
    return VM_X86_FLOATS(bytes == 1 ? _mm_cvtepi8_epi32(packed) : _mm_cvtepi16_epi32(packed));
}
#endif

VM_INLINE void vm_lanes_store_narrow(char *p, size_t bytes, vm_lanes a)
{
    const __m128i ints = VM_X86_INTS(a);
#ifdef __SSE4_1__
    const __m128i shorts = _mm_packus_epi32(ints, ints);
#else
    /* SSE2 only packs signed integers. */
    const __m128i extended = bytes == 1 ? ints : _mm_srai_epi32(_mm_slli_epi32(ints, 16), 16);
    const __m128i shorts = _mm_packs_epi32(extended, extended);
#endif
    vm_x86_store_words(p, bytes, _mm_castsi128_ps(bytes == 1 ? _mm_packus_epi16(shorts, shorts) : shorts));
}

#if defined(__F16C__) || (!VM_GNU && defined(__AVX2__))
#define VM_HAS_HALF 1
VM_INLINE vm_lanes vm_lanes_load_halves(const char *p) { return _mm_cvtph_ps(VM_X86_INTS(vm_x86_load_words(p, 2))); }

VM_INLINE void vm_lanes_store_halves(char *p, vm_lanes a)
{
    vm_x86_store_words(p, 2, VM_X86_FLOATS(_mm_cvtps_ph(a, _MM_FROUND_TO_NEAREST_INT)));
}
#endif

#define vm_x86_load_singles vm_x86_load_four_singles
#define vm_x86_load_pairs vm_x86_load_two_pairs
#define vm_x86_store_pairs vm_x86_store_two_pairs

#include <vecmath/simd/x86_columns.h>

#endif
