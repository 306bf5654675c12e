/* Eight lanes: AVX2 with FMA and F16C. */
#ifndef VECMATH_SIMD_AVX2_H
#define VECMATH_SIMD_AVX2_H

#define VM_X86(name) _mm256_##name
#define VM_X86_CALL(name, ...) _mm256_##name(__VA_ARGS__)
#define VM_X86_INTS(a) _mm256_castps_si256(a)
#define VM_X86_FLOATS(a) _mm256_castsi256_ps(a)
#define VM_X86_EXACT(name, a, b) _mm256_##name##_ps(a, b)

#include <vecmath/simd/x86.h>

#include <vecmath/simd/lane_masks.h>

#define VM_LANES_BLEND(a, b, i, j, k, l) _mm256_blend_ps(a, b, ((i) | (j) << 1 | (k) << 2 | (l) << 3) * 0x11)

VM_INLINE vm_lanes vm_lanes_quad(float x, float y, float z, float w) { return _mm256_setr_ps(x, y, z, w, x, y, z, w); }
VM_INLINE vm_lanes vm_lanes_sqrt(vm_lanes a) { return _mm256_sqrt_ps(a); }

VM_INLINE vm_mask vm_lanes_less(vm_lanes a, vm_lanes b)
{
    return VM_X86_COMPARE(a, <, b, _mm256_cmp_ps(a, b, _CMP_LT_OQ));
}
VM_INLINE vm_mask vm_lanes_less_equal(vm_lanes a, vm_lanes b)
{
    return VM_X86_COMPARE(a, <=, b, _mm256_cmp_ps(a, b, _CMP_LE_OQ));
}
VM_INLINE vm_mask vm_lanes_equal(vm_lanes a, vm_lanes b)
{
    return VM_X86_COMPARE(a, ==, b, _mm256_cmp_ps(a, b, _CMP_EQ_OQ));
}
VM_INLINE vm_mask vm_lanes_not_equal(vm_lanes a, vm_lanes b)
{
    return VM_X86_COMPARE(a, !=, b, _mm256_cmp_ps(a, b, _CMP_NEQ_UQ));
}
VM_INLINE vm_mask vm_lanes_is_nan(vm_lanes a) { return _mm256_cmp_ps(a, a, _CMP_UNORD_Q); }
VM_INLINE vm_mask vm_lanes_less_int(vm_lanes a, vm_lanes b) { return VM_X86_ON_INTS(cmpgt_epi32, b, a); }
VM_INLINE vm_mask vm_lanes_equal_int(vm_lanes a, vm_lanes b) { return VM_X86_ON_INTS(cmpeq_epi32, a, b); }
VM_INLINE unsigned vm_mask_bits(vm_mask mask) { return (unsigned)_mm256_movemask_ps(mask); }
VM_INLINE bool vm_mask_any(vm_mask mask) { return vm_mask_bits(mask) != 0; }
VM_INLINE bool vm_mask_all(vm_mask mask) { return vm_mask_bits(mask) == 0xff; }
VM_INLINE vm_lanes vm_lanes_select(vm_mask mask, vm_lanes yes, vm_lanes no) { return _mm256_blendv_ps(no, yes, mask); }

#define VM_AVX2_PICK(a, ...) VM_X86_FLOATS(_mm256_permutevar8x32_epi32(VM_X86_INTS(a), _mm256_setr_epi32(__VA_ARGS__)))

/* Even lanes to the lower half and odd ones to the upper, and back. */
VM_INLINE vm_lanes vm_lanes_deal(vm_lanes a) { return VM_AVX2_PICK(a, 0, 2, 4, 6, 1, 3, 5, 7); }
VM_INLINE vm_lanes vm_lanes_collate(vm_lanes a) { return VM_AVX2_PICK(a, 0, 4, 1, 5, 2, 6, 3, 7); }

VM_INLINE vm_lanes vm_lanes_repeat_quad(const char *p)
{
    /* GCC cannot fold an address into the float form. */
    return VM_X86_FLOATS(_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(const void *)p)));
}

/* AMD's cores have one port that moves data between the halves of a register, so loads and stores spare it. */
VM_INLINE vm_lanes vm_lanes_gather_quads(const char *p, const size_t *offsets, size_t words)
{
    const __m128 low = vm_x86_load_words(p + offsets[0], words);
    if (words == 4)
        return _mm256_blend_ps(_mm256_castps128_ps256(low), vm_lanes_repeat_quad(p + offsets[1]), 0xf0);
    return _mm256_setr_m128(low, vm_x86_load_words(p + offsets[1], words));
}

#define VM_HAS_QUAD_PAIRS 1
VM_INLINE void vm_lanes_store_quad_pairs(char *p, size_t step, vm_lanes a, vm_lanes b)
{
    vm_x86_store_words(p, 4, _mm256_castps256_ps128(a));
    vm_x86_store_words(p + 16, 4, _mm256_castps256_ps128(b));
    vm_lanes_store(p + step, _mm256_permute2f128_ps(a, b, 0x31));
}

VM_INLINE vm_lanes vm_lanes_load_first(const char *p, size_t words)
{
    return words == 4 ? vm_lanes_repeat_quad(p) : vm_lanes_load(p);
}

VM_INLINE void vm_lanes_store_first(char *p, size_t words, vm_lanes a)
{
    if (words == 4)
        vm_x86_store_words(p, 4, _mm256_castps256_ps128(a));
    else
        vm_lanes_store(p, a);
}

VM_INLINE vm_lanes vm_lanes_load_quads(const char *p, size_t step, size_t words)
{
    const size_t offsets[] = {0, step};
    return words == 4 && VM_KNOWN(step == 16) ? vm_lanes_load(p) : vm_lanes_gather_quads(p, offsets, words);
}

VM_INLINE void vm_lanes_store_quads(char *p, size_t step, size_t words, vm_lanes a)
{
    if (words == 4 && VM_KNOWN(step == 16)) {
        vm_lanes_store(p, a);
        return;
    }
    vm_x86_store_words(p, words, _mm256_castps256_ps128(a));
    vm_x86_store_words(p + step, words, _mm256_extractf128_ps(a, 1));
}

VM_INLINE vm_lanes vm_lanes_load_narrow(const char *p, size_t bytes)
{
    const __m128i packed = _mm_castps_si128(vm_x86_load_words(p, 2 * bytes));
    return VM_X86_FLOATS(bytes == 1 ? _mm256_cvtepu8_epi32(packed) : _mm256_cvtepu16_epi32(packed));
}

#define VM_HAS_SIGNED_NARROW 1
VM_INLINE vm_lanes vm_lanes_load_narrow_signed(const char *p, size_t bytes)
{
    const __m128i packed = _mm_castps_si128(vm_x86_load_words(p, 2 * bytes));
    return VM_X86_FLOATS(bytes == 1 ? _mm256_cvtepi8_epi32(packed) : _mm256_cvtepi16_epi32(packed));
}

VM_INLINE void vm_lanes_store_narrow(char *p, size_t bytes, vm_lanes a)
{
    const __m256i ints = VM_X86_INTS(a);
    const __m128i shorts = _mm_packus_epi32(_mm256_castsi256_si128(ints), _mm256_extracti128_si256(ints, 1));
    vm_x86_store_words(p, 2 * bytes, _mm_castsi128_ps(bytes == 1 ? _mm_packus_epi16(shorts, shorts) : shorts));
}

#define VM_HAS_HALF 1
VM_INLINE vm_lanes vm_lanes_load_halves(const char *p)
{
    return _mm256_cvtph_ps(_mm_loadu_si128((const __m128i *)(const void *)p));
}

VM_INLINE void vm_lanes_store_halves(char *p, vm_lanes a)
{
    _mm_storeu_si128((__m128i *)(void *)p, _mm256_cvtps_ph(a, _MM_FROUND_TO_NEAREST_INT));
}

VM_INLINE vm_lanes vm_avx2_broadcast_pair(const char *p)
{
    double pair;
    memcpy(&pair, p, sizeof pair);
    return _mm256_castpd_ps(_mm256_set1_pd(pair));
}

/* Broadcasts and blends fill the upper half without a shuffle. AVX2's gathers are slow on AMD. */
VM_INLINE vm_lanes vm_x86_load_pairs(char *const *at, size_t offset)
{
    const vm_lanes high =
        _mm256_blend_ps(vm_avx2_broadcast_pair(at[4] + offset), vm_avx2_broadcast_pair(at[5] + offset), 0xcc);
    return _mm256_blend_ps(_mm256_castps128_ps256(vm_x86_load_two_pairs(at, offset)), high, 0xf0);
}

VM_INLINE vm_lanes vm_x86_load_singles(char *const *at)
{
    return _mm256_setr_m128(vm_x86_load_four_singles(at), vm_x86_load_four_singles(at + 4));
}

VM_INLINE void vm_x86_store_pairs(char *const *at, size_t offset, vm_lanes a)
{
    vm_x86_store_two_pairs(at, offset, _mm256_castps256_ps128(a));
    vm_x86_store_two_pairs(at + 4, offset, _mm256_extractf128_ps(a, 1));
}

#include <vecmath/simd/x86_columns.h>

#endif
