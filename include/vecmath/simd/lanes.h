/* Lanes: one register of VM_LANE_COUNT 32-bit lanes, read as floats or, by the `_int` operations, as integers.
 *
 * Each instruction set's file provides the following, with the same results on all of them:
 *
 *   making      splat, splat_bits, quad (x, y, z, w in every four lanes), first (lane 0)
 *   arithmetic  add, sub, mul, div, sqrt, min (a < b ? a : b), max (a > b ? a : b)
 *   bits        and, or, xor, and_not (a & ~b), shift_left, shift_right, shift_right_signed (by 0 to 31)
 *   integers    add_int, sub_int, from_int, truncate_to_int and round_to_int (unspecified outside int32's range)
 *   comparing   less, less_equal, equal, not_equal, is_nan, less_int, equal_int: each gives a vm_mask
 *   masks       select (mask ? yes : no), keep (mask ? a : 0), from_mask, vm_mask_from_lanes (of all ones or zeros),
 *               vm_mask_and, _or, _xor, _and_not, vm_mask_bits (a bit a lane), vm_mask_any, vm_mask_all
 *   shuffling   VM_LANES_SHUFFLE and VM_LANES_BLEND, within every four lanes, by constant indices
 *   memory      load and store (contiguous), load_narrow and store_narrow (contiguous unsigned 1- or 2-byte integers,
 *               which must fit), load_quads and store_quads (1 to 4 words for every four lanes, the rest zero),
 *               vm_columns_load and vm_columns_store (1 to 4 words of each element, a register per word).
 *               None needs alignment or touches any other byte.
 *
 * and, where it defines the macro, these. This file fills in for those that do not.
 *
 *   VM_HAS_FMA        fused_mul_add, fused_neg_mul_add
 *   VM_HAS_ESTIMATES  native_reciprocal_estimate, native_reciprocal_sqrt_estimate
 *   VM_HAS_ROUNDING   round, truncate, floor, ceiling
 *   VM_HAS_HALF       load_halves, store_halves (see half.h)
 *   VM_HAS_LOAD_ONCE  load_once (a load for a value with several uses)
 *   VM_HAS_LOOK_UP    look_up_bytes (a table's entry for each lane's low byte)
 *   VM_HAS_NUMBER_LIMITS  at_most, at_least
 *   VM_HAS_SHORT_GATHER   vm_columns_load_scattered (1 to 3 words of elements at any addresses)
 *   VM_HAS_TRIPLE_SORT    vm_columns_sort_triples (columns from three registers of packed triples),
 *                         vm_columns_treble (each lane three times, as packed triples)
 *   VM_HAS_PACKED_SIXES   vm_columns_load_packed_sixes (columns of packed six-word elements)
 *   VM_HAS_SATURATING_PACKS  vm_columns_pack_bytes, vm_columns_pack_tens, collate (see x86.h)
 *   VM_HAS_SIGNED_NARROW  load_narrow_signed (see narrow.h) */
#ifndef VECMATH_SIMD_LANES_H
#define VECMATH_SIMD_LANES_H

#include <vecmath/simd/register.h>

#include VM_LANES_HEADER

/* Fusing and hardware estimates are the only ways in which paths differ, and reproducible mode turns both off. */
#if defined(VM_HAS_FMA) && !defined(VM_REPRODUCIBLE)
#define VM_FUSED 1
#else
#define VM_FUSED 0
#endif
#if defined(VM_HAS_ESTIMATES) && !defined(VM_REPRODUCIBLE)
#define VM_ESTIMATED 1
#else
#define VM_ESTIMATED 0
#endif

/* Four fused products are best summed in pairs on x86. NEON hands a sum from one multiply-add to the next early. */
#if VM_FUSED && defined(VM_TARGET_X86)
#define VM_SUMS_IN_PAIRS 1
#else
#define VM_SUMS_IN_PAIRS 0
#endif

/* An argument that is a call is written twice here, and computed once. */
#ifndef VM_LANES_SWIZZLE
#define VM_LANES_SWIZZLE(a, i, j, k, l) VM_LANES_SHUFFLE(a, a, i, j, k, l)
#endif

#ifndef VM_HAS_LOAD_ONCE
#define vm_lanes_load_once vm_lanes_load
#endif

/* min and max where `a` has been computed, so is no signalling NaN, `limit` is no NaN, and either zero will do. */
#ifndef VM_HAS_NUMBER_LIMITS
VM_INLINE vm_lanes vm_lanes_at_most(vm_lanes a, vm_lanes limit) { return vm_lanes_min(a, limit); }
VM_INLINE vm_lanes vm_lanes_at_least(vm_lanes a, vm_lanes limit) { return vm_lanes_max(a, limit); }
#endif

#define VM_SIGN_BIT 0x80000000U
#define VM_INFINITY_BITS 0x7f800000U

/* gather_quads takes every four lanes from its own offset, and repeat_quad all from one place. */
#if VM_LANE_COUNT == 4
VM_INLINE vm_lanes vm_lanes_gather_quads(const char *p, const size_t *offsets, size_t words)
{
    return vm_lanes_load_quads(p + offsets[0], 0, words);
}

VM_INLINE vm_lanes vm_lanes_repeat_quad(const char *p) { return vm_lanes_load(p); }
#endif

/* repeat_quad of each of four consecutive quads. */
#if VM_LANE_COUNT == 4 || VM_LANE_COUNT == 8
VM_INLINE vm_columns vm_columns_repeat_quads(const char *p)
{
    return vm_columns_of(vm_lanes_repeat_quad(p), vm_lanes_repeat_quad(p + 16), vm_lanes_repeat_quad(p + 32),
                         vm_lanes_repeat_quad(p + 48));
}
#endif

/* load_first and store_first move as many of 4, 8, 12 or 16 words as a register holds. */
#if VM_LANE_COUNT <= 4
VM_INLINE vm_lanes vm_lanes_load_first(const char *p, size_t words)
{
    (void)words;
    return vm_lanes_load(p);
}

VM_INLINE void vm_lanes_store_first(char *p, size_t words, vm_lanes a)
{
    (void)words;
    vm_lanes_store(p, a);
}
#endif

VM_INLINE vm_lanes vm_lanes_zero(void) { return vm_lanes_splat_bits(0); }
VM_INLINE vm_lanes vm_lanes_one(void) { return vm_lanes_splat(1.0F); }
VM_INLINE vm_lanes vm_lanes_abs(vm_lanes a) { return vm_lanes_and(a, vm_lanes_splat_bits(~VM_SIGN_BIT)); }
VM_INLINE vm_lanes vm_lanes_sign_bit(vm_lanes a) { return vm_lanes_and(a, vm_lanes_splat_bits(VM_SIGN_BIT)); }
VM_INLINE vm_lanes vm_lanes_negate(vm_lanes a) { return vm_lanes_xor(a, vm_lanes_splat_bits(VM_SIGN_BIT)); }
VM_INLINE vm_lanes vm_lanes_reciprocal(vm_lanes a) { return vm_lanes_div(vm_lanes_one(), a); }
VM_INLINE vm_lanes vm_lanes_reciprocal_sqrt(vm_lanes a) { return vm_lanes_reciprocal(vm_lanes_sqrt(a)); }
VM_INLINE vm_mask vm_mask_true(void) { return vm_mask_from_lanes(vm_lanes_splat_bits(~0U)); }
VM_INLINE vm_mask vm_mask_false(void) { return vm_mask_from_lanes(vm_lanes_zero()); }
VM_INLINE vm_mask vm_mask_not(vm_mask a) { return vm_mask_xor(a, vm_mask_true()); }

/* Is `a` outside [low, high), or NaN? Both limits are positive. One integer comparison tests both ends. GCC 12 makes it
 * two unless the limit is hidden, and then cannot merge equal tests, as a function that VM_MAP applies needs. */
VM_INLINE vm_mask vm_lanes_outside(vm_lanes a, float low, float high, bool mapped)
{
    const uint32_t offset = VM_SIGN_BIT - vm_float_bits(low);
    vm_lanes limit = vm_lanes_splat_bits(vm_float_bits(high) + offset - 1); /* NOLINT(misc-const-correctness) */
#if VM_GNU && !defined(__clang__) && defined(__SSE2__) && (VM_LANE_COUNT == 4 || VM_LANE_COUNT == 8)
    if (!mapped)
        __asm__("" : "+x"(limit));
#endif
    (void)mapped;
    return vm_lanes_less_int(limit, vm_lanes_add_int(a, vm_lanes_splat_bits(offset)));
}

/* From integers just computed. Loading them as a whole would wait for their separate stores. */
VM_INLINE vm_lanes vm_lanes_assemble(const uint32_t words[VM_LANE_COUNT])
{
#if VM_GNU && VM_LANE_COUNT == 4 && VM_SHAPE == VM_SHAPE_WIDE
    const uint32_t lanes __attribute__((vector_size(16))) = {words[0], words[1], words[2], words[3]};
    return (vm_lanes)lanes;
#elif VM_GNU && VM_LANE_COUNT > 1
    uint32_t lanes __attribute__((vector_size(sizeof(vm_lanes)))) = {0};
    VM_UNROLL
    for (size_t i = 0; i < VM_LANE_COUNT; i++)
        lanes[i] = words[i];
    return (vm_lanes)lanes;
#else
    return vm_lanes_load((const char *)words);
#endif
}

/* a * b + c */
VM_INLINE vm_lanes vm_lanes_mul_add(vm_lanes a, vm_lanes b, vm_lanes c)
{
#if VM_FUSED
    return vm_lanes_fused_mul_add(a, b, c);
#else
    return vm_lanes_add(vm_lanes_mul(a, b), c);
#endif
}

/* a * b + c where fusing changes no result, as when a * b is exact. It suits both modes. */
VM_INLINE vm_lanes vm_lanes_exact_mul_add(vm_lanes a, vm_lanes b, vm_lanes c)
{
#ifdef VM_HAS_FMA
    return vm_lanes_fused_mul_add(a, b, c);
#else
    return vm_lanes_add(vm_lanes_mul(a, b), c);
#endif
}

/* c - a * b */
VM_INLINE vm_lanes vm_lanes_neg_mul_add(vm_lanes a, vm_lanes b, vm_lanes c)
{
#if VM_FUSED
    return vm_lanes_fused_neg_mul_add(a, b, c);
#else
    return vm_lanes_sub(c, vm_lanes_mul(a, b));
#endif
}

/* One step of Horner's rule. */
VM_INLINE vm_lanes vm_lanes_horner(vm_lanes sum, vm_lanes x, float coefficient)
{
    return vm_lanes_mul_add(sum, x, vm_lanes_splat(coefficient));
}

/* Within 3.7e-4 of 1 / a, where both are normal numbers. */
VM_INLINE vm_lanes vm_lanes_reciprocal_estimate(vm_lanes a)
{
#if VM_ESTIMATED
    return vm_lanes_native_reciprocal_estimate(a);
#else
    return vm_lanes_reciprocal(a);
#endif
}

/* Within 3.7e-4 of 1 / sqrt(a), for a normal number. */
VM_INLINE vm_lanes vm_lanes_reciprocal_sqrt_estimate(vm_lanes a)
{
#if VM_ESTIMATED
    return vm_lanes_native_reciprocal_sqrt_estimate(a);
#else
    return vm_lanes_reciprocal_sqrt(a);
#endif
}

/* a * 2^n for a whole number n, in three steps so that no factor leaves the range of floats. */
VM_INLINE vm_lanes vm_lanes_times_power_of_two(vm_lanes a, vm_lanes n)
{
    for (int i = 0; i < 3; i++) {
        const vm_lanes step = vm_lanes_min(vm_lanes_max(n, vm_lanes_splat(-126)), vm_lanes_splat(126));
        a = vm_lanes_mul(a, vm_lanes_add_int(vm_lanes_one(), vm_lanes_shift_left(vm_lanes_truncate_to_int(step), 23)));
        n = vm_lanes_sub(n, step);
    }
    return a;
}

/* Ends a loop. GCC leaves the upper halves of the registers dirty below -O2, which slows the caller's SSE code. */
VM_INLINE void vm_lanes_leave(void)
{
#if VM_LANE_COUNT > 4
    _mm256_zeroupper();
#endif
}

#ifndef VM_HAS_ROUNDING
/* Floats from 2^23 up have no fraction: adding 2^23 rounds, and those already there need nothing. */
VM_INLINE vm_lanes vm_lanes_round_magnitude(vm_lanes size)
{
    const vm_lanes whole = vm_lanes_splat(0x1p23F);
    const vm_lanes shift = vm_lanes_keep(vm_lanes_less(size, whole), whole);
    return vm_lanes_sub(vm_lanes_opaque(vm_lanes_add(size, shift)), shift);
}

VM_INLINE vm_lanes vm_lanes_round(vm_lanes a)
{
    return vm_lanes_or(vm_lanes_round_magnitude(vm_lanes_abs(a)), vm_lanes_sign_bit(a));
}

VM_INLINE vm_lanes vm_lanes_floor(vm_lanes a)
{
    const vm_lanes nearest = vm_lanes_round(a);
    return vm_lanes_sub(nearest, vm_lanes_keep(vm_lanes_less(a, nearest), vm_lanes_one()));
}

VM_INLINE vm_lanes vm_lanes_ceiling(vm_lanes a) { return vm_lanes_negate(vm_lanes_floor(vm_lanes_negate(a))); }

VM_INLINE vm_lanes vm_lanes_truncate(vm_lanes a)
{
    const vm_lanes size = vm_lanes_abs(a);
    const vm_lanes nearest = vm_lanes_round_magnitude(size);
    const vm_lanes excess = vm_lanes_keep(vm_lanes_less(size, nearest), vm_lanes_one());
    return vm_lanes_or(vm_lanes_sub(nearest, excess), vm_lanes_sign_bit(a));
}
#endif

#endif
