/* Four lanes: NEON, as far as 32-bit Arm and aarch64 have it in common. */
#ifndef VECMATH_SIMD_NEON_H
#define VECMATH_SIMD_NEON_H

VM_INLINE uint32x4_t vm_neon_bits(vm_lanes a) { return vreinterpretq_u32_f32(a); }
VM_INLINE int32x4_t vm_neon_ints(vm_lanes a) { return vreinterpretq_s32_f32(a); }

/* The bits are hidden while they are integers: under fast-math flags, GCC turns a constant -0 into 0. */
VM_INLINE vm_lanes vm_neon_from_bits(uint32x4_t a)
{
#if VM_GNU && VM_FAST_MATH
    __asm__("" : "+w"(a));
#endif
    return vreinterpretq_f32_u32(a);
}

VM_INLINE vm_lanes vm_neon_from_ints(int32x4_t a) { return vm_neon_from_bits(vreinterpretq_u32_s32(a)); }
#define VM_NEON_ON_BITS(operation, a, b) vm_neon_from_bits(operation(vm_neon_bits(a), vm_neon_bits(b)))

VM_INLINE vm_lanes vm_lanes_load(const char *p) { return vreinterpretq_f32_u8(vld1q_u8((const uint8_t *)p)); }
VM_INLINE void vm_lanes_store(char *p, vm_lanes a) { vst1q_u8((uint8_t *)p, vreinterpretq_u8_f32(a)); }
VM_INLINE vm_lanes vm_lanes_splat(float a) { return VM_GUARDED(vdupq_n_f32(a)); }
VM_INLINE vm_lanes vm_lanes_splat_bits(uint32_t a) { return vm_neon_from_bits(vdupq_n_u32(a)); }
VM_INLINE float vm_lanes_first(vm_lanes a) { return vgetq_lane_f32(a, 0); }

VM_INLINE vm_lanes vm_lanes_quad(float x, float y, float z, float w)
{
#if VM_GNU
    const vm_lanes a = {x, y, z, w};
    return VM_GUARDED(a);
#else
    const float a[4] = {x, y, z, w};
    return vld1q_f32(a);
#endif
}

#if defined(__clang__) || (VM_GNU && __GNUC__ >= 12)
#define VM_NEON_PERMUTE(a, b, i, j, k, l) ((vm_lanes)__builtin_shufflevector(a, b, i, j, k, l))
#else
#define VM_NEON_LANE(a, b, i) vgetq_lane_f32((i) < 4 ? (a) : (b), (i) % 4)
#define VM_NEON_PERMUTE(a, b, i, j, k, l)                                                                              \
    vm_lanes_quad(VM_NEON_LANE(a, b, i), VM_NEON_LANE(a, b, j), VM_NEON_LANE(a, b, k), VM_NEON_LANE(a, b, l))
#endif
#define VM_LANES_SHUFFLE(a, b, i, j, k, l) VM_NEON_PERMUTE(a, b, i, j, 4 + (k), 4 + (l))
#define VM_LANES_BLEND(a, b, i, j, k, l) VM_NEON_PERMUTE(a, b, 4 * (i), 1 + 4 * (j), 2 + 4 * (k), 3 + 4 * (l))

VM_INLINE vm_lanes vm_lanes_add(vm_lanes a, vm_lanes b) { return VM_GUARDED(vaddq_f32(a, b)); }
VM_INLINE vm_lanes vm_lanes_sub(vm_lanes a, vm_lanes b) { return VM_GUARDED(vsubq_f32(a, b)); }
VM_INLINE vm_lanes vm_lanes_mul(vm_lanes a, vm_lanes b) { return VM_UNFUSED(vmulq_f32(a, b)); }

VM_INLINE vm_lanes vm_lanes_and(vm_lanes a, vm_lanes b) { return VM_NEON_ON_BITS(vandq_u32, a, b); }
VM_INLINE vm_lanes vm_lanes_or(vm_lanes a, vm_lanes b) { return VM_NEON_ON_BITS(vorrq_u32, a, b); }
VM_INLINE vm_lanes vm_lanes_xor(vm_lanes a, vm_lanes b) { return VM_NEON_ON_BITS(veorq_u32, a, b); }
VM_INLINE vm_lanes vm_lanes_and_not(vm_lanes a, vm_lanes b) { return VM_NEON_ON_BITS(vbicq_u32, a, b); }
VM_INLINE vm_lanes vm_lanes_add_int(vm_lanes a, vm_lanes b) { return VM_NEON_ON_BITS(vaddq_u32, a, b); }
VM_INLINE vm_lanes vm_lanes_sub_int(vm_lanes a, vm_lanes b) { return VM_NEON_ON_BITS(vsubq_u32, a, b); }
VM_INLINE vm_lanes vm_lanes_from_int(vm_lanes a) { return vcvtq_f32_s32(vm_neon_ints(a)); }
VM_INLINE vm_lanes vm_lanes_truncate_to_int(vm_lanes a) { return vm_neon_from_ints(vcvtq_s32_f32(a)); }

VM_INLINE vm_lanes vm_lanes_shift_left(vm_lanes a, uint8_t count)
{
    return vm_neon_from_bits(vshlq_u32(vm_neon_bits(a), vdupq_n_s32(count)));
}

VM_INLINE vm_lanes vm_lanes_shift_right(vm_lanes a, uint8_t count)
{
    return vm_neon_from_bits(vshlq_u32(vm_neon_bits(a), vdupq_n_s32(-count)));
}

VM_INLINE vm_lanes vm_lanes_shift_right_signed(vm_lanes a, uint8_t count)
{
    return vm_neon_from_ints(vshlq_s32(vm_neon_ints(a), vdupq_n_s32(-count)));
}

#include <vecmath/simd/lane_masks.h>

VM_INLINE vm_mask vm_lanes_less(vm_lanes a, vm_lanes b) { return vm_neon_from_bits(vcltq_f32(a, b)); }
VM_INLINE vm_mask vm_lanes_less_equal(vm_lanes a, vm_lanes b) { return vm_neon_from_bits(vcleq_f32(a, b)); }
VM_INLINE vm_mask vm_lanes_equal(vm_lanes a, vm_lanes b) { return vm_neon_from_bits(vceqq_f32(a, b)); }
VM_INLINE vm_mask vm_lanes_equal_int(vm_lanes a, vm_lanes b) { return VM_NEON_ON_BITS(vceqq_u32, a, b); }
VM_INLINE vm_mask vm_lanes_is_nan(vm_lanes a) { return vm_neon_from_bits(vmvnq_u32(vceqq_f32(a, VM_GUARDED(a)))); }

VM_INLINE vm_mask vm_lanes_not_equal(vm_lanes a, vm_lanes b)
{
    return vm_neon_from_bits(vmvnq_u32(vm_neon_bits(vm_lanes_equal(a, b))));
}

VM_INLINE vm_mask vm_lanes_less_int(vm_lanes a, vm_lanes b)
{
    return vm_neon_from_bits(vcltq_s32(vm_neon_ints(a), vm_neon_ints(b)));
}

/* Each true lane as its own bit of vm_mask_bits(). */
VM_INLINE uint32x4_t vm_neon_weigh(vm_mask mask)
{
    const uint32_t weights[4] = {1, 2, 4, 8};
    return vandq_u32(vm_neon_bits(mask), vld1q_u32(weights));
}

VM_INLINE vm_lanes vm_lanes_select(vm_mask mask, vm_lanes yes, vm_lanes no)
{
    return vbslq_f32(vm_neon_bits(mask), yes, no);
}

/* Not NEON's own minimum and maximum, which treat NaN and signed zeros unlike x86's. */
VM_INLINE vm_lanes vm_lanes_min(vm_lanes a, vm_lanes b) { return vm_lanes_select(vm_lanes_less(a, b), a, b); }
VM_INLINE vm_lanes vm_lanes_max(vm_lanes a, vm_lanes b) { return vm_lanes_select(vm_lanes_less(b, a), a, b); }

/* NEON's estimates have 8 bits, so each takes one Newton step. The step instructions keep 0 and infinity right. */
#define VM_HAS_ESTIMATES 1
VM_INLINE vm_lanes vm_lanes_native_reciprocal_estimate(vm_lanes a)
{
    const vm_lanes rough = vrecpeq_f32(a);
    return vm_lanes_mul(rough, vrecpsq_f32(a, rough));
}

VM_INLINE vm_lanes vm_lanes_native_reciprocal_sqrt_estimate(vm_lanes a)
{
    const vm_lanes rough = vrsqrteq_f32(a);
    return vm_lanes_mul(rough, vrsqrtsq_f32(a, vm_lanes_mul(rough, rough)));
}

VM_INLINE vm_lanes vm_lanes_load_quads(const char *p, size_t step, size_t words)
{
    (void)step;
    if (words == 4)
        return vm_lanes_load(p);
    float last;
    memcpy(&last, p + 4 * (words - 1), sizeof last);
    if (words == 1)
        return vm_lanes_quad(last, 0, 0, 0);
    const vm_lanes pair = vcombine_f32(vreinterpret_f32_u8(vld1_u8((const uint8_t *)p)), vdup_n_f32(0));
    return words == 2 ? pair : vsetq_lane_f32(last, pair, 2);
}

VM_INLINE void vm_lanes_store_quads(char *p, size_t step, size_t words, vm_lanes a)
{
    (void)step;
    if (words == 4)
        vm_lanes_store(p, a);
    if (words == 2 || words == 3)
        vst1_u8((uint8_t *)p, vreinterpret_u8_f32(vget_low_f32(a)));
    if (words == 1 || words == 3) {
        const float last = words == 1 ? vgetq_lane_f32(a, 0) : vgetq_lane_f32(a, 2);
        memcpy(p + 4 * (words - 1), &last, sizeof last);
    }
}

VM_INLINE vm_lanes vm_lanes_load_narrow(const char *p, size_t bytes)
{
    const uint8x8_t packed = vreinterpret_u8_f32(vget_low_f32(vm_lanes_load_quads(p, 0, bytes)));
    return vm_neon_from_bits(vmovl_u16(bytes == 1 ? vget_low_u16(vmovl_u8(packed)) : vreinterpret_u16_u8(packed)));
}

VM_INLINE void vm_lanes_store_narrow(char *p, size_t bytes, vm_lanes a)
{
    const uint16x4_t shorts = vmovn_u32(vm_neon_bits(a));
    const uint8x8_t packed = bytes == 1 ? vmovn_u16(vcombine_u16(shorts, shorts)) : vreinterpret_u8_u16(shorts);
    vm_lanes_store_quads(p, 0, bytes, vreinterpretq_f32_u8(vcombine_u8(packed, packed)));
}

#ifdef VM_TARGET_NEON_32
#include <vecmath/simd/neon32.h>
#else
#include <vecmath/simd/neon64.h>
#endif

#include <vecmath/simd/transpose.h>

VM_INLINE vm_lanes vm_neon_zip_words(char *const *at, size_t offset, size_t words)
{
    const vm_lanes first = vm_lanes_load_quads(at[0] + offset, 0, words);
    const vm_lanes second = vm_lanes_load_quads(at[1] + offset, 0, words);
    return VM_NEON_PERMUTE(first, second, 0, 4, 1, 5);
}

/* Plain loads and zips keep the vector units less busy than the structure loads that fill one lane. */
#define VM_HAS_SHORT_GATHER 1
VM_INLINE vm_columns vm_columns_load_scattered(char *const *at, size_t words)
{
    const vm_lanes zero = vdupq_n_f32(0);
    const vm_lanes xy01 = vm_neon_zip_words(at, 0, words > 1 ? 2 : 1);
    const vm_lanes xy23 = vm_neon_zip_words(at + 2, 0, words > 1 ? 2 : 1);
    const vm_lanes z =
        words > 2 ? VM_LANES_SHUFFLE(vm_neon_zip_words(at, 8, 1), vm_neon_zip_words(at + 2, 8, 1), 0, 1, 0, 1) : zero;
    return vm_columns_of(VM_LANES_SHUFFLE(xy01, xy23, 0, 1, 0, 1),
                         words > 1 ? VM_LANES_SHUFFLE(xy01, xy23, 2, 3, 2, 3) : zero, z, zero);
}

/* Packed elements use the structure loads and stores. */
VM_INLINE vm_columns vm_columns_load(const char *p, size_t stride, size_t words)
{
    const float *floats = (const float *)(const void *)p;
    const vm_lanes zero = vdupq_n_f32(0);
    if (!VM_UNLIKELY(stride == 4 * words)) {
        char *at[4];
        vm_locate(at, p, stride);
        return words == 4 ? vm_columns_load_transposing(p, stride, words) : vm_columns_load_scattered(at, words);
    }
    if (words == 1)
        return vm_columns_of(vm_lanes_load(p), zero, zero, zero);
    if (words == 2) {
        const float32x4x2_t a = vld2q_f32(floats);
        return vm_columns_of(a.val[0], a.val[1], zero, zero);
    }
    if (words == 3) {
        const float32x4x3_t a = vld3q_f32(floats);
        return vm_columns_of(a.val[0], a.val[1], a.val[2], zero);
    }
    const float32x4x4_t a = vld4q_f32(floats);
    return vm_columns_of(a.val[0], a.val[1], a.val[2], a.val[3]);
}

VM_INLINE void vm_columns_store(char *p, size_t stride, size_t words, vm_columns a)
{
    float *floats = (float *)(void *)p;
    if (!VM_UNLIKELY(stride == 4 * words)) {
        a.c[3] = words < 4 ? a.c[2] : a.c[3]; /* GCC would compute w, though it is not stored. */
        vm_columns_store_transposing(p, stride, words, a);
    } else if (words == 1) {
        vm_lanes_store(p, a.c[0]);
    } else if (words == 2) {
        const float32x4x2_t pairs = {{a.c[0], a.c[1]}};
        vst2q_f32(floats, pairs);
    } else if (words == 3) {
        const float32x4x3_t triples = {{a.c[0], a.c[1], a.c[2]}};
        vst3q_f32(floats, triples);
    } else {
        const float32x4x4_t quads = {{a.c[0], a.c[1], a.c[2], a.c[3]}};
        vst4q_f32(floats, quads);
    }
}

#endif
