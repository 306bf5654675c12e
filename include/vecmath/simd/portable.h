/* Plain C: one lane for the scalar path's streams, and four for single vectors without intrinsics. */
#ifndef VECMATH_SIMD_PORTABLE_H
#define VECMATH_SIMD_PORTABLE_H

#include <math.h>

#if VM_LANE_COUNT == 1
#define VM_AT(a, i) (a)
#define VM_EACH_LANE(operation, a, b) operation(a, b)
#else
#if VM_GNU
#define VM_AT(a, i) (a)[i]
#elif defined(VM_TARGET_NEON)
#define VM_AT(a, i) (a).n128_f32[i]
#else
#define VM_AT(a, i) (a).m128_f32[i]
#endif
#define VM_EACH_LANE(operation, a, b)                                                                                  \
    vm_lanes_quad(operation(VM_AT(a, 0), VM_AT(b, 0)), operation(VM_AT(a, 1), VM_AT(b, 1)),                            \
                  operation(VM_AT(a, 2), VM_AT(b, 2)), operation(VM_AT(a, 3), VM_AT(b, 3)))

VM_INLINE vm_lanes vm_lanes_quad(float x, float y, float z, float w)
{
    const float floats[4] = {x, y, z, w};
#if VM_GNU
    const vm_lanes a = {floats[0], floats[1], floats[2], floats[3]};
#else
    vm_lanes a;
    memcpy(&a, floats, sizeof a);
#endif
    return VM_GUARDED(a);
}

VM_INLINE vm_lanes vm_portable_shuffle(vm_lanes a, vm_lanes b, int i, int j, int k, int l)
{
    return vm_lanes_quad(VM_AT(a, i), VM_AT(a, j), VM_AT(b, k), VM_AT(b, l));
}

VM_INLINE vm_lanes vm_portable_blend(vm_lanes a, vm_lanes b, bool x, bool y, bool z, bool w)
{
    return vm_lanes_quad(VM_AT(x ? b : a, 0), VM_AT(y ? b : a, 1), VM_AT(z ? b : a, 2), VM_AT(w ? b : a, 3));
}
#define VM_LANES_SHUFFLE vm_portable_shuffle
#define VM_LANES_BLEND vm_portable_blend
#endif

/* Under fast-math flags a vectorised division or square root becomes an estimate. This keeps them scalar. */
VM_BITS_INLINE float vm_portable_exact(float a)
{
#if VM_FAST_MATH
    const volatile float kept = a;
    return kept;
#else
    return a;
#endif
}

VM_INLINE int32_t vm_portable_int(float a) { return (int32_t)vm_float_bits(a); }
VM_BITS_INLINE float vm_portable_truth(bool truth) { return vm_bits_float(0U - truth); }

VM_BITS_INLINE float vm_portable_truncate(float a)
{
    return vm_bits_float(fabsf(a) < 0x1p31F ? (uint32_t)(int32_t)a : 0x80000000U);
}

VM_BITS_INLINE float vm_portable_round(float a)
{
#if defined(__i386__) || defined(_M_IX86)
    /* Doubles may go through the x87 unit, which would round twice. */
    const float shift = fabsf(a) < 0x1p23F ? copysignf(0x1p23F, a) : 0;
    return vm_portable_truncate(vm_portable_exact(a + shift) - shift);
#else
    /* Adding 1.5 * 2^52 leaves the nearest integer in a double's low bits. */
    const double sum = (double)a + 0x1.8p52;
    uint64_t bits;
    memcpy(&bits, &sum, sizeof bits);
    return vm_bits_float((uint32_t)bits);
#endif
}

/* Defines vm_lanes_NAME from what it does to one lane of `a` and `b`. */
#define VM_PORTABLE(name, result)                                                                                      \
    VM_BITS_INLINE float vm_portable_lane_##name(float a, float b) { return result; }                                  \
    VM_INLINE vm_lanes vm_lanes_##name(vm_lanes a, vm_lanes b) { return VM_EACH_LANE(vm_portable_lane_##name, a, b); }
#define VM_PORTABLE_UNARY(name, result)                                                                                \
    VM_PORTABLE(name##_of_first, ((void)b, result))                                                                    \
    VM_INLINE vm_lanes vm_lanes_##name(vm_lanes a) { return vm_lanes_##name##_of_first(a, a); }

/* clang-format off */
VM_PORTABLE(add, a + b)
VM_PORTABLE(sub, a - b)
VM_PORTABLE(fusable_mul, a * b)
VM_PORTABLE(div, vm_portable_exact(a / vm_portable_exact(b)))
VM_PORTABLE(min, a < b ? a : b)
VM_PORTABLE(max, a > b ? a : b)
VM_PORTABLE(and, vm_bits_float(vm_float_bits(a) & vm_float_bits(b)))
VM_PORTABLE(or, vm_bits_float(vm_float_bits(a) | vm_float_bits(b)))
VM_PORTABLE(xor, vm_bits_float(vm_float_bits(a) ^ vm_float_bits(b)))
VM_PORTABLE(and_not, vm_bits_float(vm_float_bits(a) & ~vm_float_bits(b)))
VM_PORTABLE(add_int, vm_bits_float(vm_float_bits(a) + vm_float_bits(b)))
VM_PORTABLE(sub_int, vm_bits_float(vm_float_bits(a) - vm_float_bits(b)))
VM_PORTABLE(left_by, vm_bits_float(vm_float_bits(a) << vm_float_bits(b)))
VM_PORTABLE(right_by, vm_bits_float(vm_float_bits(a) >> vm_float_bits(b)))
VM_PORTABLE(right_signed_by, vm_bits_float((uint32_t)(vm_portable_int(a) >> vm_float_bits(b))))
VM_PORTABLE(less, vm_portable_truth(a < b))
VM_PORTABLE(less_equal, vm_portable_truth(a <= b))
VM_PORTABLE(equal, vm_portable_truth(a == b))
VM_PORTABLE(not_equal, vm_portable_truth(a != b))
VM_PORTABLE(less_int, vm_portable_truth(vm_portable_int(a) < vm_portable_int(b)))
VM_PORTABLE(equal_int, vm_portable_truth(vm_float_bits(a) == vm_float_bits(b)))
VM_PORTABLE_UNARY(is_nan, vm_portable_truth((vm_float_bits(a) & 0x7fffffffU) > 0x7f800000U))
VM_PORTABLE_UNARY(sqrt, vm_portable_exact(sqrtf(a)))
VM_PORTABLE_UNARY(from_int, (float)vm_portable_int(a))
VM_PORTABLE_UNARY(truncate_to_int, vm_portable_truncate(a))
VM_PORTABLE_UNARY(round_to_int, vm_portable_round(a))
/* clang-format on */

VM_INLINE vm_lanes vm_lanes_splat(float a)
{
#if VM_LANE_COUNT == 1
    return a;
#else
    return vm_lanes_quad(a, a, a, a);
#endif
}

VM_INLINE vm_lanes vm_lanes_splat_bits(uint32_t a) { return vm_lanes_splat(vm_bits_float(a)); }
VM_BITS_INLINE float vm_lanes_first(vm_lanes a) { return VM_AT(a, 0); }
VM_INLINE vm_lanes vm_lanes_mul(vm_lanes a, vm_lanes b) { return VM_UNFUSED(vm_lanes_fusable_mul(a, b)); }

VM_INLINE vm_lanes vm_lanes_shift_left(vm_lanes a, uint8_t count)
{
    return vm_lanes_left_by(a, vm_lanes_splat_bits(count));
}

VM_INLINE vm_lanes vm_lanes_shift_right(vm_lanes a, uint8_t count)
{
    return vm_lanes_right_by(a, vm_lanes_splat_bits(count));
}

VM_INLINE vm_lanes vm_lanes_shift_right_signed(vm_lanes a, uint8_t count)
{
    return vm_lanes_right_signed_by(a, vm_lanes_splat_bits(count));
}

#include <vecmath/simd/lane_masks.h>

VM_INLINE vm_lanes vm_lanes_select(vm_mask mask, vm_lanes yes, vm_lanes no)
{
    return vm_lanes_or(vm_lanes_and(mask, yes), vm_lanes_and_not(no, mask));
}

VM_INLINE unsigned vm_mask_bits(vm_mask mask)
{
#if VM_LANE_COUNT == 1
    return vm_float_bits(mask) & 1;
#else
    return (vm_float_bits(VM_AT(mask, 0)) & 1) | (vm_float_bits(VM_AT(mask, 1)) & 2) |
           (vm_float_bits(VM_AT(mask, 2)) & 4) | (vm_float_bits(VM_AT(mask, 3)) & 8);
#endif
}

VM_INLINE bool vm_mask_any(vm_mask mask) { return vm_mask_bits(mask) != 0; }
VM_INLINE bool vm_mask_all(vm_mask mask) { return vm_mask_bits(mask) == (1U << VM_LANE_COUNT) - 1; }

/* Word `i` of the `words` at p, or zero. */
VM_BITS_INLINE float vm_portable_word(const char *p, size_t words, size_t i)
{
    float word = 0;
    if (i < words)
        memcpy(&word, p + 4 * i, sizeof word);
    return word;
}

VM_INLINE void vm_portable_store_words(char *p, size_t words, float x, float y, float z, float w)
{
    memcpy(p, &x, sizeof x);
    if (words > 1)
        memcpy(p + 4, &y, sizeof y);
    if (words > 2)
        memcpy(p + 8, &z, sizeof z);
    if (words > 3)
        memcpy(p + 12, &w, sizeof w);
}

VM_INLINE vm_lanes vm_lanes_load(const char *p)
{
    vm_lanes a;
    memcpy(&a, p, sizeof a);
    return a;
}

VM_INLINE void vm_lanes_store(char *p, vm_lanes a) { memcpy(p, &a, sizeof a); }

VM_INLINE vm_lanes vm_lanes_load_narrow(const char *p, size_t bytes)
{
    uint32_t lanes[VM_LANE_COUNT];
    for (size_t i = 0; i < VM_LANE_COUNT; i++)
        lanes[i] = vm_load_unsigned(p + i * bytes, bytes);
    return vm_lanes_load((const char *)lanes);
}

VM_INLINE void vm_lanes_store_narrow(char *p, size_t bytes, vm_lanes a)
{
    for (size_t i = 0; i < VM_LANE_COUNT; i++)
        vm_store_unsigned(p + i * bytes, bytes, vm_float_bits(VM_AT(a, i)));
}

#if VM_LANE_COUNT == 1
VM_INLINE vm_columns vm_columns_load(const char *p, size_t stride, size_t words)
{
    (void)stride;
    return vm_columns_of(vm_portable_word(p, words, 0), vm_portable_word(p, words, 1), vm_portable_word(p, words, 2),
                         vm_portable_word(p, words, 3));
}

VM_INLINE void vm_columns_store(char *p, size_t stride, size_t words, vm_columns a)
{
    (void)stride;
    vm_portable_store_words(p, words, a.c[0], a.c[1], a.c[2], a.c[3]);
}
#else
VM_INLINE vm_lanes vm_lanes_load_quads(const char *p, size_t step, size_t words)
{
    (void)step;
    return vm_lanes_quad(vm_portable_word(p, words, 0), vm_portable_word(p, words, 1), vm_portable_word(p, words, 2),
                         vm_portable_word(p, words, 3));
}

VM_INLINE void vm_lanes_store_quads(char *p, size_t step, size_t words, vm_lanes a)
{
    (void)step;
    vm_portable_store_words(p, words, VM_AT(a, 0), VM_AT(a, 1), VM_AT(a, 2), VM_AT(a, 3));
}

#include <vecmath/simd/transpose.h>
#endif

#endif
