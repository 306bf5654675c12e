/* Sixteen lanes: AVX-512 F, VL, BW and DQ. */
#ifndef VECMATH_SIMD_AVX512_H
#define VECMATH_SIMD_AVX512_H

#define VM_X86(name) _mm512_##name
/* GCC does not merge the plain forms, which pass an "undefined" register. A full mask compiles to none. */
#define VM_X86_CALL(name, ...) _mm512_maskz_##name(0xffff, __VA_ARGS__)
#define VM_X86_INTS(a) _mm512_castps_si512(a)
#define VM_X86_FLOATS(a) _mm512_castsi512_ps(a)
#define VM_X86_EXACT(name, a, b) VM_X86_CALL(name##_ps, a, b)

#include <vecmath/simd/x86.h>

typedef __mmask16 vm_mask;

#define VM_LANES_BLEND(a, b, i, j, k, l) _mm512_mask_blend_ps(((i) | (j) << 1 | (k) << 2 | (l) << 3) * 0x1111, a, b)

VM_INLINE vm_lanes vm_lanes_quad(float x, float y, float z, float w) { return _mm512_set4_ps(w, z, y, x); }
VM_INLINE vm_lanes vm_lanes_sqrt(vm_lanes a) { return VM_X86_CALL(sqrt_ps, a); }

VM_INLINE vm_mask vm_lanes_less(vm_lanes a, vm_lanes b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
VM_INLINE vm_mask vm_lanes_less_equal(vm_lanes a, vm_lanes b) { return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ); }
VM_INLINE vm_mask vm_lanes_equal(vm_lanes a, vm_lanes b) { return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ); }
VM_INLINE vm_mask vm_lanes_not_equal(vm_lanes a, vm_lanes b) { return _mm512_cmp_ps_mask(a, b, _CMP_NEQ_UQ); }
VM_INLINE vm_mask vm_lanes_is_nan(vm_lanes a) { return _mm512_cmp_ps_mask(a, a, _CMP_UNORD_Q); }

VM_INLINE vm_mask vm_lanes_less_int(vm_lanes a, vm_lanes b)
{
    return _mm512_cmplt_epi32_mask(VM_X86_INTS(a), VM_X86_INTS(b));
}

VM_INLINE vm_mask vm_lanes_equal_int(vm_lanes a, vm_lanes b)
{
    return _mm512_cmpeq_epi32_mask(VM_X86_INTS(a), VM_X86_INTS(b));
}

VM_INLINE vm_lanes vm_lanes_select(vm_mask mask, vm_lanes yes, vm_lanes no)
{
    return _mm512_mask_blend_ps(mask, no, yes);
}

VM_INLINE vm_lanes vm_lanes_keep(vm_mask mask, vm_lanes a) { return _mm512_maskz_mov_ps(mask, a); }
VM_INLINE vm_lanes vm_lanes_from_mask(vm_mask mask) { return VM_X86_FLOATS(_mm512_movm_epi32(mask)); }
VM_INLINE vm_mask vm_mask_from_lanes(vm_lanes a) { return _mm512_movepi32_mask(VM_X86_INTS(a)); }
VM_INLINE vm_mask vm_mask_and(vm_mask a, vm_mask b) { return _kand_mask16(a, b); }
VM_INLINE vm_mask vm_mask_or(vm_mask a, vm_mask b) { return _kor_mask16(a, b); }
VM_INLINE vm_mask vm_mask_xor(vm_mask a, vm_mask b) { return _kxor_mask16(a, b); }
VM_INLINE vm_mask vm_mask_and_not(vm_mask a, vm_mask b) { return _kandn_mask16(b, a); }
VM_INLINE unsigned vm_mask_bits(vm_mask mask) { return mask; }
VM_INLINE bool vm_mask_any(vm_mask mask) { return mask != 0; }
VM_INLINE bool vm_mask_all(vm_mask mask) { return mask == 0xffff; }

/* A hint, which cannot fault. AMD's prefetchers ignore masked moves, so without it those take two or three times as
 * long from main memory. */
VM_INLINE void vm_avx512_fetch(const char *p, size_t ahead)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the array, where no pointer may be computed. */
    _mm_prefetch((const char *)((uintptr_t)p + ahead), _MM_HINT_T0);
}

VM_INLINE void vm_avx512_fetch_quads(const char *p, size_t step, size_t words)
{
    VM_UNROLL
    for (size_t i = 0; i < 4; i++) {
        if (words == 3 && !VM_KNOWN(step == 0))
            vm_avx512_fetch(p + i * step, 8 * step);
    }
}

VM_INLINE __m128 vm_avx512_load_words(const char *p, size_t words)
{
    return words == 3 ? _mm_maskz_loadu_ps(7, p) : vm_x86_load_words(p, words);
}

VM_INLINE void vm_avx512_store_words(char *p, size_t words, __m128 a)
{
    if (words != 3) {
        vm_x86_store_words(p, words, a);
        return;
    }
#if VM_GNU
    /* GCC would merge the store with an extraction, which can fault on the word that its mask leaves out. */
    __asm__("" : "+v"(a));
#endif
    _mm_mask_storeu_ps(p, 7, a);
}

VM_INLINE vm_lanes vm_lanes_gather_quads(const char *p, const size_t *offsets, size_t words)
{
    vm_lanes a = _mm512_castps128_ps512(vm_avx512_load_words(p + offsets[0], words));
    a = _mm512_insertf32x4(a, vm_avx512_load_words(p + offsets[1], words), 1);
    a = _mm512_insertf32x4(a, vm_avx512_load_words(p + offsets[2], words), 2);
    return _mm512_insertf32x4(a, vm_avx512_load_words(p + offsets[3], words), 3);
}

/* GCC would load a register again for each of its uses, and each load may straddle two cache lines. */
#define VM_HAS_LOAD_ONCE 1
VM_INLINE vm_lanes vm_lanes_load_once(const char *p)
{
    vm_lanes a = vm_lanes_load(p); /* NOLINT(misc-const-correctness) */
#if VM_GNU
    __asm__("" : "+v"(a));
#endif
    return a;
}

VM_INLINE vm_lanes vm_lanes_repeat_quad(const char *p) { return VM_X86_CALL(broadcast_f32x4, vm_x86_load_words(p, 4)); }

VM_INLINE vm_lanes vm_lanes_load_first(const char *p, size_t words)
{
    return _mm512_maskz_loadu_ps((vm_mask)((1U << words) - 1), p);
}

VM_INLINE vm_lanes vm_lanes_collate(vm_lanes a)
{
    return VM_X86_CALL(permutexvar_ps, _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15), a);
}

VM_INLINE void vm_lanes_store_first(char *p, size_t words, vm_lanes a)
{
    _mm512_mask_storeu_ps(p, (vm_mask)((1U << words) - 1), a);
}

/* The commonest vertex is half a register, so a masked move takes the fields of two. These are their lanes, or for a
 * field that is no whole number of words their bytes, from the first quad or the second. */
#define VM_VERTEX_STRIDE 32
VM_INLINE uint64_t vm_avx512_fields(size_t bytes, size_t quad)
{
    return bytes % 4 ? ((1U << bytes) - 1) * UINT64_C(0x100000001) << 16 * quad
                     : ((1U << bytes / 4) - 1) * 0x101 << 4 * quad;
}

VM_INLINE vm_lanes vm_avx512_load_two_vertices(vm_lanes rest, const char *p, size_t bytes, size_t quad)
{
    const uint64_t fields = vm_avx512_fields(bytes, quad);
    vm_avx512_fetch(p, 1024);
    return bytes % 4 ? VM_X86_FLOATS(_mm512_mask_loadu_epi8(VM_X86_INTS(rest), fields, p - 16 * quad))
                     : _mm512_mask_loadu_ps(rest, (vm_mask)fields, p - 16 * quad);
}

VM_INLINE void vm_avx512_store_two_vertices(char *p, size_t bytes, size_t quad, vm_lanes a)
{
    const uint64_t fields = vm_avx512_fields(bytes, quad);
    vm_avx512_fetch(p, 1024);
    if (bytes % 4)
        _mm512_mask_storeu_epi8(p - 16 * quad, fields, VM_X86_INTS(a));
    else
        _mm512_mask_storeu_ps(p - 16 * quad, (vm_mask)fields, a);
}

VM_INLINE vm_lanes vm_lanes_load_quads(const char *p, size_t step, size_t words)
{
    if (VM_KNOWN(step == VM_VERTEX_STRIDE)) {
        const vm_lanes first = vm_avx512_load_two_vertices(_mm512_setzero_ps(), p, 4 * words, 0);
        const vm_lanes second = vm_avx512_load_two_vertices(_mm512_setzero_ps(), p + 64, 4 * words, 0);
        return VM_X86_CALL(shuffle_f32x4, first, second, 0x88);
    }
    const size_t offsets[] = {0, step, 2 * step, 3 * step};
    vm_avx512_fetch_quads(p, step, words);
    return words == 4 && step == 16 ? vm_lanes_load(p) : vm_lanes_gather_quads(p, offsets, words);
}

VM_INLINE void vm_lanes_store_quads(char *p, size_t step, size_t words, vm_lanes a)
{
    if (words == 4 && step == 16) {
        vm_lanes_store(p, a);
        return;
    }
    if (VM_KNOWN(step == VM_VERTEX_STRIDE)) {
        vm_avx512_store_two_vertices(p, 4 * words, 0, VM_X86_CALL(shuffle_f32x4, a, a, 0x50));
        vm_avx512_store_two_vertices(p + 64, 4 * words, 0, VM_X86_CALL(shuffle_f32x4, a, a, 0xfa));
        return;
    }
    vm_avx512_fetch_quads(p, step, words);
    vm_avx512_store_words(p, words, _mm512_castps512_ps128(a));
    vm_avx512_store_words(p + step, words, _mm512_extractf32x4_ps(a, 1));
    vm_avx512_store_words(p + 2 * step, words, _mm512_extractf32x4_ps(a, 2));
    vm_avx512_store_words(p + 3 * step, words, _mm512_extractf32x4_ps(a, 3));
}

VM_INLINE vm_lanes vm_lanes_load_narrow(const char *p, size_t bytes)
{
    if (bytes == 1)
        return VM_X86_FLOATS(VM_X86_CALL(cvtepu8_epi32, _mm_loadu_si128((const __m128i *)(const void *)p)));
    return VM_X86_FLOATS(VM_X86_CALL(cvtepu16_epi32, _mm256_loadu_si256((const __m256i *)(const void *)p)));
}

#define VM_HAS_SIGNED_NARROW 1
VM_INLINE vm_lanes vm_lanes_load_narrow_signed(const char *p, size_t bytes)
{
    if (bytes == 1)
        return VM_X86_FLOATS(VM_X86_CALL(cvtepi8_epi32, _mm_loadu_si128((const __m128i *)(const void *)p)));
    return VM_X86_FLOATS(VM_X86_CALL(cvtepi16_epi32, _mm256_loadu_si256((const __m256i *)(const void *)p)));
}

VM_INLINE void vm_lanes_store_narrow(char *p, size_t bytes, vm_lanes a)
{
    if (bytes == 1)
        _mm_storeu_si128((__m128i *)(void *)p, VM_X86_CALL(cvtepi32_epi8, VM_X86_INTS(a)));
    else
        _mm256_storeu_si256((__m256i *)(void *)p, VM_X86_CALL(cvtepi32_epi16, VM_X86_INTS(a)));
}

VM_INLINE vm_columns vm_columns_repeat_quads(const char *p)
{
    const vm_lanes whole = vm_lanes_load_once(p);
    return vm_columns_of(VM_X86_CALL(shuffle_f32x4, whole, whole, 0x00), VM_X86_CALL(shuffle_f32x4, whole, whole, 0x55),
                         VM_X86_CALL(shuffle_f32x4, whole, whole, 0xaa),
                         VM_X86_CALL(shuffle_f32x4, whole, whole, 0xff));
}

/* Eight permutes each look into 32 entries, and the indices' upper bits then choose among them. */
#define VM_HAS_LOOK_UP 1
VM_INLINE vm_lanes vm_lanes_look_up_bytes(const float table[256], vm_lanes bytes)
{
    const __m512i indices = VM_X86_INTS(bytes);
    vm_lanes found[8];
    VM_UNROLL
    for (size_t i = 0; i < 8; i++)
        found[i] =
            _mm512_permutex2var_ps(_mm512_loadu_ps(table + 32 * i), indices, _mm512_loadu_ps(table + 32 * i + 16));
    VM_UNROLL
    for (size_t half = 4; half > 0; half /= 2) {
        const vm_mask upper = _mm512_test_epi32_mask(indices, _mm512_set1_epi32(32 * (int)half));
        VM_UNROLL
        for (size_t i = 0; i < half; i++)
            found[i] = vm_lanes_select(upper, found[i + half], found[i]);
    }
    return found[0];
}

#define VM_HAS_HALF 1
VM_INLINE vm_lanes vm_lanes_load_halves(const char *p)
{
    return VM_X86_CALL(cvtph_ps, _mm256_loadu_si256((const __m256i *)(const void *)p));
}

VM_INLINE void vm_lanes_store_halves(char *p, vm_lanes a)
{
    _mm256_storeu_si256((__m256i *)(void *)p, VM_X86_CALL(cvtps_ph, a, _MM_FROUND_TO_NEAREST_INT));
}

#include <vecmath/simd/avx512_columns.h>

#endif
