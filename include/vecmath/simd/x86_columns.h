/* Columns for SSE and AVX2, whose shuffles stay within four lanes. The including file provides vm_x86_load_pairs and
 * vm_x86_store_pairs, which move two words of the first two of every four elements, and vm_x86_load_singles, which
 * loads one word of each. They take the elements' addresses. */
#ifndef VECMATH_SIMD_X86_COLUMNS_H
#define VECMATH_SIMD_X86_COLUMNS_H

#include <vecmath/simd/transpose.h>

VM_INLINE vm_columns vm_x86_unzip_triples(vm_lanes x0y0z0x1, vm_lanes y1z1x2y2, vm_lanes z2x3y3z3)
{
    const vm_lanes y0z0y1z1 = VM_LANES_SHUFFLE(x0y0z0x1, y1z1x2y2, 1, 2, 0, 1);
    const vm_lanes x2y2x3y3 = VM_LANES_SHUFFLE(y1z1x2y2, z2x3y3z3, 2, 3, 1, 2);
    return vm_columns_of(VM_LANES_SHUFFLE(x0y0z0x1, x2y2x3y3, 0, 3, 0, 2),
                         VM_LANES_SHUFFLE(y0z0y1z1, x2y2x3y3, 0, 2, 1, 3),
                         VM_LANES_SHUFFLE(y0z0y1z1, z2x3y3z3, 1, 3, 0, 3), vm_lanes_splat_bits(0));
}

VM_INLINE vm_columns vm_x86_load_packed_triples(const char *p)
{
    return vm_x86_unzip_triples(vm_lanes_load_quads(p, 48, 4), vm_lanes_load_quads(p + 16, 48, 4),
                                vm_lanes_load_quads(p + 32, 48, 4));
}

#define VM_HAS_TRIPLE_SORT 1
VM_INLINE vm_columns vm_columns_sort_triples(vm_columns a)
{
#if VM_LANE_COUNT == 8
    return vm_x86_unzip_triples(_mm256_blend_ps(a.c[0], a.c[1], 0xf0), _mm256_permute2f128_ps(a.c[0], a.c[2], 0x21),
                                _mm256_blend_ps(a.c[1], a.c[2], 0xf0));
#else
    return vm_x86_unzip_triples(a.c[0], a.c[1], a.c[2]);
#endif
}

VM_INLINE vm_columns vm_columns_treble(vm_lanes a)
{
#if VM_LANE_COUNT == 8
    return vm_columns_of(VM_AVX2_PICK(a, 0, 0, 0, 1, 1, 1, 2, 2), VM_AVX2_PICK(a, 2, 3, 3, 3, 4, 4, 4, 5),
                         VM_AVX2_PICK(a, 5, 5, 6, 6, 6, 7, 7, 7), a);
#else
    return vm_columns_of(VM_LANES_SWIZZLE(a, 0, 0, 0, 1), VM_LANES_SWIZZLE(a, 1, 1, 2, 2),
                         VM_LANES_SWIZZLE(a, 2, 3, 3, 3), a);
#endif
}

VM_INLINE void vm_x86_store_packed_triples(char *p, vm_columns a)
{
    const vm_lanes x0x2y0y2 = VM_LANES_SHUFFLE(a.c[0], a.c[1], 0, 2, 0, 2);
    const vm_lanes y1y3z1z3 = VM_LANES_SHUFFLE(a.c[1], a.c[2], 1, 3, 1, 3);
    const vm_lanes z0z2x1x3 = VM_LANES_SHUFFLE(a.c[2], a.c[0], 0, 2, 1, 3);
    const vm_lanes first = VM_LANES_SHUFFLE(x0x2y0y2, z0z2x1x3, 0, 2, 0, 2);
    const vm_lanes second = VM_LANES_SHUFFLE(y1y3z1z3, x0x2y0y2, 0, 2, 1, 3);
    const vm_lanes third = VM_LANES_SHUFFLE(z0z2x1x3, y1y3z1z3, 1, 3, 1, 3);
#if VM_LANE_COUNT == 8
    vm_lanes_store_first(p, 4, first);
    vm_lanes_store_first(p + 16, 4, second);
    vm_lanes_store(p + 32, _mm256_blend_ps(third, first, 0xf0));
    vm_lanes_store(p + 64, _mm256_permute2f128_ps(second, third, 0x31));
#else
    vm_lanes_store_quad_pairs(p, 48, first, second);
    vm_lanes_store(p + 32, third);
#endif
}

/* Two words of each element, in x and y, from the first two and the last two of every four elements. */
VM_INLINE vm_columns vm_x86_unzip(vm_lanes first, vm_lanes second)
{
    const vm_lanes zero = vm_lanes_splat_bits(0);
    return vm_columns_of(VM_LANES_SHUFFLE(first, second, 0, 2, 0, 2), VM_LANES_SHUFFLE(first, second, 1, 3, 1, 3), zero,
                         zero);
}

/* (a.x, a.y, b.z, b.w) */
VM_INLINE vm_lanes vm_x86_outer_pairs(vm_lanes a, vm_lanes b)
{
#if defined(__SSE4_1__) || defined(__AVX__)
    return VM_LANES_BLEND(a, b, 0, 0, 1, 1);
#else
    return VM_LANES_SHUFFLE(a, b, 0, 1, 2, 3);
#endif
}

/* Every three quads hold two elements. */
#define VM_HAS_PACKED_SIXES 1
VM_INLINE vm_columns vm_columns_load_packed_sixes(vm_columns *last_two, const char *p)
{
    vm_lanes q[6];
    VM_UNROLL
    for (size_t i = 0; i < 6; i++)
        q[i] = vm_lanes_load_quads(p + 16 * i, 96, 4);
    const vm_columns xy = vm_x86_unzip(vm_x86_outer_pairs(q[0], q[1]), vm_x86_outer_pairs(q[3], q[4]));
    const vm_columns zw =
        vm_x86_unzip(VM_LANES_SHUFFLE(q[0], q[2], 2, 3, 0, 1), VM_LANES_SHUFFLE(q[3], q[5], 2, 3, 0, 1));
    *last_two = vm_x86_unzip(vm_x86_outer_pairs(q[1], q[2]), vm_x86_outer_pairs(q[4], q[5]));
    return vm_columns_of(xy.c[0], xy.c[1], zw.c[0], zw.c[1]);
}

/* 1 to 3 words of each element. Three move as two overlapping pairs, xy and yz. */
VM_INLINE vm_columns vm_columns_load_scattered(char *const *at, size_t words)
{
    const vm_lanes zero = vm_lanes_splat_bits(0);
    if (words == 1)
        return vm_columns_of(vm_x86_load_singles(at), zero, zero, zero);
    vm_columns columns = vm_x86_unzip(vm_x86_load_pairs(at, 0), vm_x86_load_pairs(at + 2, 0));
    if (words == 3)
        columns.c[2] = vm_x86_unzip(vm_x86_load_pairs(at, 4), vm_x86_load_pairs(at + 2, 4)).c[1];
    return columns;
}

VM_INLINE void vm_x86_store_two(char *const *at, size_t offset, vm_lanes x, vm_lanes y)
{
    vm_x86_store_pairs(at, offset, vm_lanes_zip_low(x, y));
    vm_x86_store_pairs(at + 2, offset, vm_lanes_zip_high(x, y));
}

#define VM_HAS_SHORT_GATHER 1

/* Only a strided loop tests strides as it runs, so there packed arrays are the exception. */
VM_INLINE vm_columns vm_columns_load(const char *p, size_t stride, size_t words)
{
    const vm_lanes zero = vm_lanes_splat_bits(0);
    if (words == 4)
        return vm_columns_load_transposing(p, stride, words);
    if (VM_UNLIKELY(stride == 4 * words)) {
        if (words == 1)
            return vm_columns_of(vm_lanes_load(p), zero, zero, zero);
        return words == 2 ? vm_x86_unzip(vm_lanes_load_quads(p, 32, 4), vm_lanes_load_quads(p + 16, 32, 4))
                          : vm_x86_load_packed_triples(p);
    }
    char *at[VM_LANE_COUNT];
    vm_locate(at, p, stride);
    return vm_columns_load_scattered(at, words);
}

VM_INLINE void vm_columns_store(char *p, size_t stride, size_t words, vm_columns a)
{
    if (words == 1 && stride == 4) {
        vm_lanes_store(p, a.c[0]);
    } else if (words == 1 || words == 4) {
        vm_columns_store_transposing(p, stride, words, a);
    } else if (words == 2 && VM_UNLIKELY(stride == 8)) {
        vm_lanes_store_quad_pairs(p, 32, vm_lanes_zip_low(a.c[0], a.c[1]), vm_lanes_zip_high(a.c[0], a.c[1]));
    } else if (words == 3 && VM_UNLIKELY(stride == 12)) {
        vm_x86_store_packed_triples(p, a);
    } else {
        char *at[VM_LANE_COUNT];
        vm_locate(at, p, stride);
        vm_x86_store_two(at, 0, a.c[0], a.c[1]);
        if (words == 3)
            vm_x86_store_two(at, 4, a.c[1], a.c[2]);
    }
}

#endif
