/* Columns for AVX-512, whose permutes reach any lane of two registers. */
#ifndef VECMATH_SIMD_AVX512_COLUMNS_H
#define VECMATH_SIMD_AVX512_COLUMNS_H

#include <vecmath/simd/transpose.h>

/* Packed elements move by whole registers and two-source permutes. Lane i of the result is lane `from(i, k)` of the 32
 * in a and b. */
#define VM_AVX512_PERMUTE(a, b, from, k)                                                                               \
    _mm512_permutex2var_ps(a,                                                                                          \
                           _mm512_set_epi32(from(15, k), from(14, k), from(13, k), from(12, k), from(11, k),           \
                                            from(10, k), from(9, k), from(8, k), from(7, k), from(6, k), from(5, k),   \
                                            from(4, k), from(3, k), from(2, k), from(1, k), from(0, k)),               \
                           b)
#define VM_AVX512_UNZIP(i, k) (2 * (i) + (k))
#define VM_AVX512_ZIP(i, k) (8 * (k) + (i) / 2 + 16 * ((i) % 2))
#define VM_AVX512_UNZIP3_FIRST(i, k) ((3 * (i) + (k)) % 32)
#define VM_AVX512_UNZIP3_LAST(i, k) (3 * (i) + (k) < 32 ? (i) : 3 * (i) + (k) - 16)
#define VM_AVX512_ZIP3_FIRST(i, k) ((16 * (k) + (i)) / 3 + ((16 * (k) + (i)) % 3 == 1 ? 16 : 0))
#define VM_AVX512_ZIP3_LAST(i, k) ((16 * (k) + (i)) % 3 == 2 ? 16 + (16 * (k) + (i)) / 3 : (i))

/* The even (k = 0) or odd lanes of a, then b; and the inverse, of which k picks the half. */
VM_INLINE vm_lanes vm_avx512_unzip(vm_lanes a, vm_lanes b, int k)
{
    return VM_AVX512_PERMUTE(a, b, VM_AVX512_UNZIP, k);
}
VM_INLINE vm_lanes vm_avx512_zip(vm_lanes a, vm_lanes b, int k) { return VM_AVX512_PERMUTE(a, b, VM_AVX512_ZIP, k); }

VM_INLINE vm_lanes vm_avx512_unzip3(vm_lanes a, vm_lanes b, vm_lanes c, int k)
{
    return VM_AVX512_PERMUTE(VM_AVX512_PERMUTE(a, b, VM_AVX512_UNZIP3_FIRST, k), c, VM_AVX512_UNZIP3_LAST, k);
}

VM_INLINE vm_lanes vm_avx512_zip3(vm_columns a, int k)
{
    return VM_AVX512_PERMUTE(VM_AVX512_PERMUTE(a.c[0], a.c[1], VM_AVX512_ZIP3_FIRST, k), a.c[2], VM_AVX512_ZIP3_LAST,
                             k);
}

/* The commonest vertex is half a register, so a masked move takes the fields of two. A second, a quad further along the
 * register, makes four: in the order 0, 2, 1, 3. */
#define VM_VERTEX_STRIDE 32
#define VM_AVX512_QUAD_OF(vertex) ((vertex) / 4 * 4 + (vertex) % 2 * 2 + (vertex) / 2 % 2)
#define VM_AVX512_FROM_VERTICES(i, k) (4 * VM_AVX512_QUAD_OF((i) % 8) + 2 * (k) + (i) / 8)
#define VM_AVX512_TO_VERTICES(i, k) (8 * ((i) % 4) + VM_AVX512_QUAD_OF(4 * (k) + (i) / 4))

VM_INLINE vm_mask vm_avx512_fields(size_t words, size_t quad)
{
    return (vm_mask)(((1U << words) - 1) * 0x101 << 4 * quad);
}

VM_INLINE vm_lanes vm_avx512_load_four_vertices(const char *p, size_t words)
{
    return _mm512_mask_loadu_ps(_mm512_maskz_loadu_ps(vm_avx512_fields(words, 0), p), vm_avx512_fields(words, 1),
                                p + 48);
}

VM_INLINE void vm_avx512_store_four_vertices(char *p, size_t words, vm_lanes a)
{
    _mm512_mask_storeu_ps(p, vm_avx512_fields(words, 0), a);
    _mm512_mask_storeu_ps(p + 48, vm_avx512_fields(words, 1), a);
}

/* The first (k = 0) or second halves of a and b. */
VM_INLINE vm_lanes vm_avx512_halves(vm_lanes a, vm_lanes b, size_t k)
{
    return k == 0 ? VM_X86_CALL(shuffle_f32x4, a, b, 0x44) : VM_X86_CALL(shuffle_f32x4, a, b, 0xee);
}

VM_INLINE vm_columns vm_avx512_load_vertices(const char *p, size_t words)
{
    vm_lanes xy[2];
    vm_lanes zw[2];
    VM_UNROLL
    for (size_t half = 0; half < 2; half++) {
        const vm_lanes a = vm_avx512_load_four_vertices(p + 256 * half, words);
        const vm_lanes b = vm_avx512_load_four_vertices(p + 256 * half + 128, words);
        xy[half] = VM_AVX512_PERMUTE(a, b, VM_AVX512_FROM_VERTICES, 0);
        zw[half] = VM_AVX512_PERMUTE(a, b, VM_AVX512_FROM_VERTICES, 1);
    }
    const vm_lanes zero = _mm512_setzero_ps();
    return vm_columns_of(vm_avx512_halves(xy[0], xy[1], 0), words > 1 ? vm_avx512_halves(xy[0], xy[1], 1) : zero,
                         words > 2 ? vm_avx512_halves(zw[0], zw[1], 0) : zero,
                         words > 3 ? vm_avx512_halves(zw[0], zw[1], 1) : zero);
}

VM_INLINE void vm_avx512_store_vertices(char *p, size_t words, vm_columns a)
{
    VM_UNROLL
    for (size_t half = 0; half < 2; half++) {
        const vm_lanes xy = vm_avx512_halves(a.c[0], a.c[words > 1], half);
        const vm_lanes zw = words > 2 ? vm_avx512_halves(a.c[2], a.c[words - 1], half) : xy;
        vm_avx512_store_four_vertices(p + 256 * half, words, VM_AVX512_PERMUTE(xy, zw, VM_AVX512_TO_VERTICES, 0));
        vm_avx512_store_four_vertices(p + 256 * half + 128, words, VM_AVX512_PERMUTE(xy, zw, VM_AVX512_TO_VERTICES, 1));
    }
}

VM_INLINE vm_columns vm_columns_load(const char *p, size_t stride, size_t words)
{
    if (stride == VM_VERTEX_STRIDE)
        return vm_avx512_load_vertices(p, words);
    if (stride != 4 * words)
        return vm_columns_load_transposing(p, stride, words);
    const vm_lanes zero = _mm512_setzero_ps();
    const vm_lanes a = vm_lanes_load(p);
    if (words == 1)
        return vm_columns_of(a, zero, zero, zero);
    const vm_lanes b = vm_lanes_load(p + 64);
    if (words == 2)
        return vm_columns_of(vm_avx512_unzip(a, b, 0), vm_avx512_unzip(a, b, 1), zero, zero);
    const vm_lanes c = vm_lanes_load(p + 128);
    if (words == 3)
        return vm_columns_of(vm_avx512_unzip3(a, b, c, 0), vm_avx512_unzip3(a, b, c, 1), vm_avx512_unzip3(a, b, c, 2),
                             zero);
    const vm_lanes d = vm_lanes_load(p + 192);
    const vm_lanes xz_low = vm_avx512_unzip(a, b, 0);
    const vm_lanes yw_low = vm_avx512_unzip(a, b, 1);
    const vm_lanes xz_high = vm_avx512_unzip(c, d, 0);
    const vm_lanes yw_high = vm_avx512_unzip(c, d, 1);
    return vm_columns_of(vm_avx512_unzip(xz_low, xz_high, 0), vm_avx512_unzip(yw_low, yw_high, 0),
                         vm_avx512_unzip(xz_low, xz_high, 1), vm_avx512_unzip(yw_low, yw_high, 1));
}

VM_INLINE void vm_avx512_store_zipped(char *p, vm_lanes a, vm_lanes b)
{
    vm_lanes_store(p, vm_avx512_zip(a, b, 0));
    vm_lanes_store(p + 64, vm_avx512_zip(a, b, 1));
}

VM_INLINE void vm_columns_store(char *p, size_t stride, size_t words, vm_columns a)
{
    if (stride == VM_VERTEX_STRIDE) {
        vm_avx512_store_vertices(p, words, a);
    } else if (stride != 4 * words) {
        a.c[3] = a.c[words - 1]; /* GCC would compute w, though it is not stored. */
        vm_columns_store_transposing(p, stride, words, a);
    } else if (words == 1) {
        vm_lanes_store(p, a.c[0]);
    } else if (words == 2) {
        vm_avx512_store_zipped(p, a.c[0], a.c[1]);
    } else if (words == 3) {
        vm_lanes_store(p, vm_avx512_zip3(a, 0));
        vm_lanes_store(p + 64, vm_avx512_zip3(a, 1));
        vm_lanes_store(p + 128, vm_avx512_zip3(a, 2));
    } else {
        vm_avx512_store_zipped(p, vm_avx512_zip(a.c[0], a.c[2], 0), vm_avx512_zip(a.c[1], a.c[3], 0));
        vm_avx512_store_zipped(p + 128, vm_avx512_zip(a.c[0], a.c[2], 1), vm_avx512_zip(a.c[1], a.c[3], 1));
    }
}

#endif
