/* Columns for AVX-512, whose permutes reach any lane of two registers. AMD's cores run blends, and shuffles within four
 * lanes, twice as fast as those, so they do half of the work. */
#ifndef VECMATH_SIMD_AVX512_COLUMNS_H
#define VECMATH_SIMD_AVX512_COLUMNS_H

#include <vecmath/simd/transpose.h>

/* Lane i of the result is lane `from(i, k)` of the 32 in a and b. */
#define VM_AVX512_PERMUTE(a, b, from, k) _mm512_permutex2var_ps(a, VM_AVX512_INDICES(from, k), b)
#define VM_AVX512_PICK(a, from, k) VM_X86_CALL(permutexvar_ps, VM_AVX512_INDICES(from, k), a)
#define VM_AVX512_INDICES(from, k)                                                                                     \
    _mm512_set_epi32(from(15, k), from(14, k), from(13, k), from(12, k), from(11, k), from(10, k), from(9, k),         \
                     from(8, k), from(7, k), from(6, k), from(5, k), from(4, k), from(3, k), from(2, k), from(1, k),   \
                     from(0, k))

/* The even (k = 0) or odd lanes of a, then b; and the inverse, of which k picks the half. */
#define VM_AVX512_UNZIP(i, k) (2 * (i) + (k))
#define VM_AVX512_ZIP(i, k) (8 * (k) + (i) / 2 + 16 * ((i) % 2))
VM_INLINE vm_lanes vm_avx512_unzip(vm_lanes a, vm_lanes b, int k)
{
    return VM_AVX512_PERMUTE(a, b, VM_AVX512_UNZIP, k);
}
VM_INLINE vm_lanes vm_avx512_zip(vm_lanes a, vm_lanes b, int k) { return VM_AVX512_PERMUTE(a, b, VM_AVX512_ZIP, k); }

/* Component k of packed triples. It never has the same lane in two of their three registers. */
#define VM_AVX512_FROM_TRIPLES(i, k) ((3 * (i) + (k)) % 16 + (3 * (i) + (k) < 32 ? 0 : 16))
VM_INLINE vm_lanes vm_avx512_unzip3(vm_columns a, int k)
{
    const vm_lanes first_two = vm_lanes_select((vm_mask)(0x9249 << k), a.c[0], a.c[1]);
    return VM_AVX512_PERMUTE(first_two, a.c[2], VM_AVX512_FROM_TRIPLES, k);
}

#define VM_HAS_TRIPLE_SORT 1
VM_INLINE vm_columns vm_columns_sort_triples(vm_columns a)
{
    return vm_columns_of(vm_avx512_unzip3(a, 0), vm_avx512_unzip3(a, 1), vm_avx512_unzip3(a, 2), _mm512_setzero_ps());
}

#define VM_AVX512_TREBLED(i, k) ((16 * (k) + (i)) / 3)
VM_INLINE vm_columns vm_columns_treble(vm_lanes a)
{
    return vm_columns_of(VM_AVX512_PICK(a, VM_AVX512_TREBLED, 0), VM_AVX512_PICK(a, VM_AVX512_TREBLED, 1),
                         VM_AVX512_PICK(a, VM_AVX512_TREBLED, 2), a);
}

VM_INLINE vm_columns vm_avx512_load_triples(const char *p)
{
    return vm_columns_sort_triples(vm_columns_of(vm_lanes_load_once(p), vm_lanes_load_once(p + 64),
                                                 vm_lanes_load_once(p + 128), _mm512_setzero_ps()));
}

/* Sixes are pairs of triples. Blends bring a component of sixteen triples into one register. */
#define VM_AVX512_FROM_SIXES(i, k) ((6 * (i) + (k)) % 16 + (i) / 8 * 16)
VM_INLINE vm_lanes vm_avx512_sixth(const vm_lanes six[6], int k)
{
    vm_lanes halves[2];
    VM_UNROLL
    for (size_t i = 0; i < 2; i++)
        halves[i] = vm_lanes_select((vm_mask)(0x9249 << (k + 1) % 3), six[3 * i + 2],
                                    vm_lanes_select((vm_mask)(0x9249 << k % 3), six[3 * i], six[3 * i + 1]));
    return VM_AVX512_PERMUTE(halves[0], halves[1], VM_AVX512_FROM_SIXES, k);
}

#define VM_HAS_PACKED_SIXES 1
VM_INLINE vm_columns vm_columns_load_packed_sixes(vm_columns *last_two, const char *p)
{
    vm_lanes six[6];
    VM_UNROLL
    for (size_t i = 0; i < 6; i++)
        six[i] = vm_lanes_load_once(p + 64 * i);
    *last_two =
        vm_columns_of(vm_avx512_sixth(six, 4), vm_avx512_sixth(six, 5), _mm512_setzero_ps(), _mm512_setzero_ps());
    return vm_columns_of(vm_avx512_sixth(six, 0), vm_avx512_sixth(six, 1), vm_avx512_sixth(six, 2),
                         vm_avx512_sixth(six, 3));
}

/* Each register's x and y come from a blend of the xs and the ys, whose halves have been exchanged. */
#define VM_AVX512_TO_TRIPLES(i, k)                                                                                     \
    ((VM_AVX512_TREBLED(i, k) ^ (((i) + (k)) % 3 == 1 ? 8 : 0)) + (((i) + (k)) % 3 == 2 ? 16 : 0))
VM_INLINE void vm_avx512_store_triples(char *p, vm_columns a)
{
    const vm_mask xs[] = {0x00ff, 0x0ff0, 0xff00};
    const vm_lanes exchanged = VM_X86_CALL(shuffle_f32x4, a.c[1], a.c[1], 0x4e);
    VM_UNROLL
    for (int k = 0; k < 3; k++) {
        const vm_lanes xy = vm_lanes_select(xs[k], a.c[0], exchanged);
        vm_lanes_store(p + 64 * (size_t)k, VM_AVX512_PERMUTE(xy, a.c[2], VM_AVX512_TO_TRIPLES, k));
    }
}

/* Between columns and four registers of four elements. `swapped` says that each register's middle two change places. */
#define VM_AVX512_QUAD_OF(i) (swapped ? (i) % 2 * 2 + (i) / 2 % 2 : (i) % 4)
#define VM_AVX512_FROM_QUADS(i, k) ((i) / 8 * 16 + 4 * VM_AVX512_QUAD_OF(i) + (i) / 4 % 2 * 2 + (k))
#define VM_AVX512_TO_QUADS(i, k) (8 * (k) + (i) / 2 % 2 * 4 + VM_AVX512_QUAD_OF((i) / 4) + (i) % 2 * 16)

VM_INLINE vm_columns vm_avx512_from_quads(vm_columns quads, size_t words, bool swapped)
{
    vm_columns a;
    VM_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const vm_lanes *from = quads.c;
        const vm_lanes first =
            i < 2 ? VM_LANES_SHUFFLE(from[0], from[1], 0, 1, 0, 1) : VM_LANES_SHUFFLE(from[0], from[1], 2, 3, 2, 3);
        const vm_lanes second =
            i < 2 ? VM_LANES_SHUFFLE(from[2], from[3], 0, 1, 0, 1) : VM_LANES_SHUFFLE(from[2], from[3], 2, 3, 2, 3);
        a.c[i] = i < words ? VM_AVX512_PERMUTE(first, second, VM_AVX512_FROM_QUADS, (int)i % 2) : _mm512_setzero_ps();
    }
    return a;
}

VM_INLINE vm_columns vm_avx512_to_quads(vm_columns a, size_t words, bool swapped)
{
    vm_columns quads;
    VM_UNROLL
    for (int half = 0; half < 2; half++) {
        const vm_lanes xy = VM_AVX512_PERMUTE(a.c[0], a.c[words > 1], VM_AVX512_TO_QUADS, half);
        const vm_lanes zw = words > 2 ? VM_AVX512_PERMUTE(a.c[2], a.c[words - 1], VM_AVX512_TO_QUADS, half) : xy;
        quads.c[half ? 2 : 0] = words > 2 ? VM_LANES_SHUFFLE(xy, zw, 0, 1, 0, 1) : xy;
        quads.c[half ? 3 : 1] = VM_LANES_SHUFFLE(xy, zw, 2, 3, 2, 3);
    }
    return quads;
}

/* Fields of 1 or 2 bytes, or of whole words. Two moves a quad apart take four vertices, with the middle two swapped. */
VM_INLINE vm_columns vm_columns_load_vertices(const char *p, size_t bytes)
{
    vm_columns quads;
    VM_UNROLL
    for (size_t i = 0; i < 8; i++)
        quads.c[i / 2] =
            vm_avx512_load_two_vertices(i % 2 ? quads.c[i / 2] : _mm512_setzero_ps(), p + 64 * i, bytes, i % 2);
    return vm_avx512_from_quads(quads, (bytes + 3) / 4, true);
}

VM_INLINE void vm_columns_store_vertices(char *p, size_t bytes, vm_columns a)
{
    const vm_columns quads = vm_avx512_to_quads(a, (bytes + 3) / 4, true);
    VM_UNROLL
    for (size_t i = 0; i < 8; i++)
        vm_avx512_store_two_vertices(p + 64 * i, bytes, i % 2, quads.c[i / 2]);
}

VM_INLINE vm_columns vm_columns_load(const char *p, size_t stride, size_t words)
{
    if (stride == VM_VERTEX_STRIDE)
        return vm_columns_load_vertices(p, 4 * words);
    if (stride != 4 * words)
        return vm_columns_load_transposing(p, stride, words);
    const vm_lanes zero = _mm512_setzero_ps();
    if (words == 1)
        return vm_columns_of(vm_lanes_load(p), zero, zero, zero);
    if (words == 3)
        return vm_avx512_load_triples(p);
    const vm_lanes a = vm_lanes_load_once(p);
    const vm_lanes b = vm_lanes_load_once(p + 64);
    if (words == 2)
        return vm_columns_of(vm_avx512_unzip(a, b, 0), vm_avx512_unzip(a, b, 1), zero, zero);
    return vm_avx512_from_quads(vm_columns_of(a, b, vm_lanes_load_once(p + 128), vm_lanes_load_once(p + 192)), 4,
                                false);
}

VM_INLINE void vm_columns_store(char *p, size_t stride, size_t words, vm_columns a)
{
    if (stride == VM_VERTEX_STRIDE) {
        vm_columns_store_vertices(p, 4 * words, a);
    } else if (stride != 4 * words) {
        a.c[3] = a.c[words - 1]; /* GCC would compute w, though it is not stored. */
        vm_columns_store_transposing(p, stride, words, a);
    } else if (words == 1) {
        vm_lanes_store(p, a.c[0]);
    } else if (words == 2) {
        vm_lanes_store(p, vm_avx512_zip(a.c[0], a.c[1], 0));
        vm_lanes_store(p + 64, vm_avx512_zip(a.c[0], a.c[1], 1));
    } else if (words == 3) {
        vm_avx512_store_triples(p, a);
    } else {
        const vm_columns quads = vm_avx512_to_quads(a, 4, false);
        VM_UNROLL
        for (size_t i = 0; i < 4; i++)
            vm_lanes_store(p + 64 * i, quads.c[i]);
    }
}

#endif
