/* The lane operations that every x86 width spells alike. The including file defines:
 *
 *   VM_X86(name)            the intrinsic of this width
 *   VM_X86_CALL(name, ...)  a call of it that the compiler can merge with an equal call
 *   VM_X86_INTS(a), VM_X86_FLOATS(a)  casts to and from the integer register
 *   VM_X86_EXACT(name, a, b)  a two-operand float instruction that fast-math flags cannot rewrite */
#ifndef VECMATH_SIMD_X86_H
#define VECMATH_SIMD_X86_H

#define VM_X86_ON_INTS(name, a, b) VM_X86_FLOATS(VM_X86(name)(VM_X86_INTS(a), VM_X86_INTS(b)))
#define VM_X86_SHIFT(name, a, count) VM_X86_FLOATS(VM_X86_CALL(name, VM_X86_INTS(a), count))
/* GCC repeats a comparison before blending by it, unless it is written with C's operators. */
#if VM_GNU && !VM_FAST_MATH
#define VM_X86_COMPARE(a, operator, b, otherwise) ((vm_lanes)((a) operator(b)))
#else
#define VM_X86_COMPARE(a, operator, b, otherwise) otherwise
#endif
#define VM_LANES_SHUFFLE(a, b, i, j, k, l) VM_X86_CALL(shuffle_ps, a, b, _MM_SHUFFLE(l, k, j, i))

VM_INLINE vm_lanes vm_lanes_splat(float a) { return VM_GUARDED(VM_X86(set1_ps)(a)); }
VM_INLINE vm_lanes vm_lanes_splat_bits(uint32_t a) { return VM_X86_FLOATS(VM_X86(set1_epi32)((int)a)); }
VM_BITS_INLINE float vm_lanes_first(vm_lanes a) { return VM_X86(cvtss_f32)(a); }
VM_INLINE vm_lanes vm_lanes_load(const char *p) { return VM_X86(loadu_ps)((const float *)(const void *)p); }
VM_INLINE void vm_lanes_store(char *p, vm_lanes a) { VM_X86(storeu_ps)((float *)(void *)p, a); }

VM_INLINE vm_lanes vm_lanes_add(vm_lanes a, vm_lanes b) { return VM_GUARDED(VM_X86(add_ps)(a, b)); }
VM_INLINE vm_lanes vm_lanes_sub(vm_lanes a, vm_lanes b) { return VM_GUARDED(VM_X86(sub_ps)(a, b)); }
VM_INLINE vm_lanes vm_lanes_mul(vm_lanes a, vm_lanes b) { return VM_UNFUSED(VM_X86(mul_ps)(a, b)); }
VM_INLINE vm_lanes vm_lanes_div(vm_lanes a, vm_lanes b) { return VM_X86_EXACT(div, a, b); }
VM_INLINE vm_lanes vm_lanes_min(vm_lanes a, vm_lanes b) { return VM_X86_EXACT(min, a, b); }
VM_INLINE vm_lanes vm_lanes_max(vm_lanes a, vm_lanes b) { return VM_X86_EXACT(max, a, b); }

VM_INLINE vm_lanes vm_lanes_and(vm_lanes a, vm_lanes b) { return VM_GUARDED(VM_X86(and_ps)(a, b)); }
VM_INLINE vm_lanes vm_lanes_or(vm_lanes a, vm_lanes b) { return VM_GUARDED(VM_X86(or_ps)(a, b)); }
VM_INLINE vm_lanes vm_lanes_xor(vm_lanes a, vm_lanes b) { return VM_GUARDED(VM_X86(xor_ps)(a, b)); }
VM_INLINE vm_lanes vm_lanes_and_not(vm_lanes a, vm_lanes b) { return VM_GUARDED(VM_X86(andnot_ps)(b, a)); }

VM_INLINE vm_lanes vm_lanes_add_int(vm_lanes a, vm_lanes b) { return VM_X86_ON_INTS(add_epi32, a, b); }
VM_INLINE vm_lanes vm_lanes_sub_int(vm_lanes a, vm_lanes b) { return VM_X86_ON_INTS(sub_epi32, a, b); }
VM_INLINE vm_lanes vm_lanes_shift_left(vm_lanes a, uint8_t count) { return VM_X86_SHIFT(slli_epi32, a, count); }
VM_INLINE vm_lanes vm_lanes_shift_right(vm_lanes a, uint8_t count) { return VM_X86_SHIFT(srli_epi32, a, count); }
VM_INLINE vm_lanes vm_lanes_shift_right_signed(vm_lanes a, uint8_t count) { return VM_X86_SHIFT(srai_epi32, a, count); }
VM_INLINE vm_lanes vm_lanes_from_int(vm_lanes a) { return VM_X86_CALL(cvtepi32_ps, VM_X86_INTS(a)); }
VM_INLINE vm_lanes vm_lanes_truncate_to_int(vm_lanes a) { return VM_X86_FLOATS(VM_X86_CALL(cvttps_epi32, a)); }
VM_INLINE vm_lanes vm_lanes_round_to_int(vm_lanes a) { return VM_X86_FLOATS(VM_X86_CALL(cvtps_epi32, a)); }

#if defined(__FMA__) || (!VM_GNU && defined(__AVX2__))
#define VM_HAS_FMA 1
VM_INLINE vm_lanes vm_lanes_fused_mul_add(vm_lanes a, vm_lanes b, vm_lanes c)
{
    return VM_GUARDED(VM_X86(fmadd_ps)(a, b, c));
}

VM_INLINE vm_lanes vm_lanes_fused_neg_mul_add(vm_lanes a, vm_lanes b, vm_lanes c)
{
    return VM_GUARDED(VM_X86(fnmadd_ps)(a, b, c));
}
#endif

#if defined(__SSE4_1__) || defined(__AVX__)
#define VM_HAS_ROUNDING 1
#if VM_LANE_COUNT == 16
#define VM_X86_ROUND(a, direction) VM_X86_CALL(roundscale_ps, a, (direction) | _MM_FROUND_NO_EXC)
#else
#define VM_X86_ROUND(a, direction) VM_X86_CALL(round_ps, a, (direction) | _MM_FROUND_NO_EXC)
#endif
VM_INLINE vm_lanes vm_lanes_round(vm_lanes a) { return VM_X86_ROUND(a, _MM_FROUND_TO_NEAREST_INT); }
VM_INLINE vm_lanes vm_lanes_truncate(vm_lanes a) { return VM_X86_ROUND(a, _MM_FROUND_TO_ZERO); }
VM_INLINE vm_lanes vm_lanes_floor(vm_lanes a) { return VM_X86_ROUND(a, _MM_FROUND_TO_NEG_INF); }
VM_INLINE vm_lanes vm_lanes_ceiling(vm_lanes a) { return VM_X86_ROUND(a, _MM_FROUND_TO_POS_INF); }
#endif

/* With AVX-512 every width uses its finer estimates, so that a table call and a stream agree. */
#define VM_HAS_ESTIMATES 1
#ifdef __AVX512VL__
VM_INLINE vm_lanes vm_lanes_native_reciprocal_estimate(vm_lanes a) { return VM_X86_CALL(rcp14_ps, a); }
VM_INLINE vm_lanes vm_lanes_native_reciprocal_sqrt_estimate(vm_lanes a) { return VM_X86_CALL(rsqrt14_ps, a); }
#else
VM_INLINE vm_lanes vm_lanes_native_reciprocal_estimate(vm_lanes a) { return VM_X86_CALL(rcp_ps, a); }
VM_INLINE vm_lanes vm_lanes_native_reciprocal_sqrt_estimate(vm_lanes a) { return VM_X86_CALL(rsqrt_ps, a); }
#endif

/* (a.x, b.x, a.y, b.y) and (a.z, b.z, a.w, b.w) in every four lanes. */
VM_INLINE vm_lanes vm_lanes_zip_low(vm_lanes a, vm_lanes b) { return VM_X86_CALL(unpacklo_ps, a, b); }
VM_INLINE vm_lanes vm_lanes_zip_high(vm_lanes a, vm_lanes b) { return VM_X86_CALL(unpackhi_ps, a, b); }

/* In every four lanes, a word from each register's four integers: as bytes, or as 10, 10, 10 and 2 bits. Negative
 * integers give 0, and the others must fit. Where the registers held consecutive elements, vm_lanes_collate() then puts
 * the words in order. */
#define VM_HAS_SATURATING_PACKS 1
VM_INLINE vm_lanes vm_columns_pack_bytes(vm_columns a)
{
    return VM_X86_ON_INTS(packus_epi16, VM_X86_ON_INTS(packs_epi32, a.c[0], a.c[1]),
                          VM_X86_ON_INTS(packs_epi32, a.c[2], a.c[3]));
}

VM_INLINE vm_lanes vm_x86_pack_twenties(vm_lanes a, vm_lanes b)
{
#if defined(__SSE4_1__) || defined(__AVX__)
    const vm_lanes shorts = VM_X86_ON_INTS(packus_epi32, a, b);
#else
    const vm_lanes shorts = VM_X86_ON_INTS(max_epi16, VM_X86_ON_INTS(packs_epi32, a, b), vm_lanes_splat_bits(0));
#endif
    return VM_X86_ON_INTS(madd_epi16, shorts, vm_lanes_splat_bits(1U << 26 | 1));
}

VM_INLINE vm_lanes vm_columns_pack_tens(vm_columns a)
{
    const vm_lanes first = vm_x86_pack_twenties(a.c[0], a.c[1]);
    const vm_lanes second = vm_x86_pack_twenties(a.c[2], a.c[3]);
    return vm_lanes_or(VM_LANES_SHUFFLE(first, second, 0, 2, 0, 2),
                       vm_lanes_shift_left(VM_LANES_SHUFFLE(first, second, 1, 3, 1, 3), 20));
}

/* 1 to 4 words, through types that may alias anything. */
VM_INLINE __m128 vm_x86_load_words(const char *p, size_t words)
{
    if (words == 4)
        return _mm_loadu_ps((const float *)(const void *)p);
    float last;
    memcpy(&last, p + 4 * (words - 1), sizeof last);
    if (words == 1)
        return _mm_set_ss(last);
    const __m128 pair = _mm_castsi128_ps(_mm_loadl_epi64((const __m128i *)(const void *)p));
#if VM_GNU && defined(__SSE4_1__)
    if (words == 3) {
        __m128 three = pair;
        three[2] = last;
        return three;
    }
#endif
    return words == 2 ? pair : _mm_movelh_ps(pair, _mm_set_ss(last));
}

VM_INLINE void vm_x86_store_words(char *p, size_t words, __m128 a)
{
    if (words == 4)
        _mm_storeu_ps((float *)(void *)p, a);
    if (words == 2 || words == 3)
        _mm_storel_epi64((__m128i *)(void *)p, _mm_castps_si128(a));
    if (words == 1 || words == 3) {
        const float last = _mm_cvtss_f32(words == 1 ? a : _mm_movehl_ps(a, a));
        memcpy(p + 4 * (words - 1), &last, sizeof last);
    }
}

VM_INLINE __m128 vm_x86_load_four_singles(char *const *at)
{
    float words[4];
    VM_UNROLL
    for (size_t i = 0; i < 4; i++) {
        float word;
        memcpy(&word, at[i], sizeof word);
#if VM_GNU && !defined(__SSE4_1__)
        __asm__("" : "+x"(word)); /* Otherwise GCC takes two of them through integer registers. */
#endif
        words[i] = word;
    }
    return _mm_setr_ps(words[0], words[1], words[2], words[3]);
}

/* Two words from each of two elements, `offset` bytes into them. */
VM_INLINE __m128 vm_x86_load_two_pairs(char *const *at, size_t offset)
{
    return _mm_loadh_pi(vm_x86_load_words(at[0] + offset, 2), (const __m64 *)(const void *)(at[1] + offset));
}

VM_INLINE void vm_x86_store_two_pairs(char *const *at, size_t offset, __m128 a)
{
    vm_x86_store_words(at[0] + offset, 2, a);
    _mm_storeh_pi((__m64 *)(void *)(at[1] + offset), a);
}

#endif
