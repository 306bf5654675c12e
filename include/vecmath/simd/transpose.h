/* Columns from elements at any stride, by 4x4 transposes. It works on every instruction set with four or more lanes. */
#ifndef VECMATH_SIMD_TRANSPOSE_H
#define VECMATH_SIMD_TRANSPOSE_H

/* store_quads of `a`, and of `b` straight after it. */
#ifndef VM_HAS_QUAD_PAIRS
VM_INLINE void vm_lanes_store_quad_pairs(char *p, size_t step, vm_lanes a, vm_lanes b)
{
    vm_lanes_store_quads(p, step, 4, a);
    vm_lanes_store_quads(p + 16, step, 4, b);
}
#endif

/* Transposes within every four lanes. */
VM_INLINE vm_columns vm_columns_transpose(vm_columns a)
{
    const vm_lanes xy01 = VM_LANES_SHUFFLE(a.c[0], a.c[1], 0, 1, 0, 1);
    const vm_lanes zw01 = VM_LANES_SHUFFLE(a.c[0], a.c[1], 2, 3, 2, 3);
    const vm_lanes xy23 = VM_LANES_SHUFFLE(a.c[2], a.c[3], 0, 1, 0, 1);
    const vm_lanes zw23 = VM_LANES_SHUFFLE(a.c[2], a.c[3], 2, 3, 2, 3);
    return vm_columns_of(VM_LANES_SHUFFLE(xy01, xy23, 0, 2, 0, 2), VM_LANES_SHUFFLE(xy01, xy23, 1, 3, 1, 3),
                         VM_LANES_SHUFFLE(zw01, zw23, 0, 2, 0, 2), VM_LANES_SHUFFLE(zw01, zw23, 1, 3, 1, 3));
}

/* The same, for elements fresh from memory: where a shuffle takes whole halves, GCC loads them a second time. */
VM_INLINE vm_columns vm_columns_unzip(vm_columns a)
{
    const vm_lanes xz01 = VM_LANES_SHUFFLE(a.c[0], a.c[1], 0, 2, 0, 2);
    const vm_lanes yw01 = VM_LANES_SHUFFLE(a.c[0], a.c[1], 1, 3, 1, 3);
    const vm_lanes xz23 = VM_LANES_SHUFFLE(a.c[2], a.c[3], 0, 2, 0, 2);
    const vm_lanes yw23 = VM_LANES_SHUFFLE(a.c[2], a.c[3], 1, 3, 1, 3);
    return vm_columns_of(VM_LANES_SHUFFLE(xz01, xz23, 0, 2, 0, 2), VM_LANES_SHUFFLE(yw01, yw23, 0, 2, 0, 2),
                         VM_LANES_SHUFFLE(xz01, xz23, 1, 3, 1, 3), VM_LANES_SHUFFLE(yw01, yw23, 1, 3, 1, 3));
}

VM_INLINE vm_columns vm_columns_load_transposing(const char *p, size_t stride, size_t words)
{
    const size_t step = 4 * stride;
    return vm_columns_unzip(vm_columns_of(
        vm_lanes_load_quads(p, step, words), vm_lanes_load_quads(p + stride, step, words),
        vm_lanes_load_quads(p + 2 * stride, step, words), vm_lanes_load_quads(p + 3 * stride, step, words)));
}

VM_INLINE void vm_columns_store_transposing(char *p, size_t stride, size_t words, vm_columns a)
{
    const vm_columns elements = vm_columns_transpose(a);
    if (words == 4 && stride == 16) {
        vm_lanes_store_quad_pairs(p, 64, elements.c[0], elements.c[1]);
        vm_lanes_store_quad_pairs(p + 32, 64, elements.c[2], elements.c[3]);
        return;
    }
    vm_lanes_store_quads(p, 4 * stride, words, elements.c[0]);
    vm_lanes_store_quads(p + stride, 4 * stride, words, elements.c[1]);
    vm_lanes_store_quads(p + 2 * stride, 4 * stride, words, elements.c[2]);
    vm_lanes_store_quads(p + 3 * stride, 4 * stride, words, elements.c[3]);
}

#endif
