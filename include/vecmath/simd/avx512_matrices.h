/* With AVX-512 a register holds a 4x4 matrix, so each moves whole. */
#ifndef VECMATH_SIMD_AVX512_MATRICES_H
#define VECMATH_SIMD_AVX512_MATRICES_H

#include <vecmath/simd/shape.h>

/* A group is four matrices, this many elements apart. */
enum { VM_MATRIX_GROUPS = VM_BLOCK / 4 };

/* Quad j of register i becomes quad i of register j. */
VM_INLINE vm_columns vm_avx512_transpose_quads(vm_columns a)
{
    const vm_lanes low01 = VM_X86_CALL(shuffle_f32x4, a.c[0], a.c[1], 0x44);
    const vm_lanes high01 = VM_X86_CALL(shuffle_f32x4, a.c[0], a.c[1], 0xee);
    const vm_lanes low23 = VM_X86_CALL(shuffle_f32x4, a.c[2], a.c[3], 0x44);
    const vm_lanes high23 = VM_X86_CALL(shuffle_f32x4, a.c[2], a.c[3], 0xee);
    return vm_columns_of(VM_X86_CALL(shuffle_f32x4, low01, low23, 0x88), VM_X86_CALL(shuffle_f32x4, low01, low23, 0xdd),
                         VM_X86_CALL(shuffle_f32x4, high01, high23, 0x88),
                         VM_X86_CALL(shuffle_f32x4, high01, high23, 0xdd));
}

VM_INLINE vm_mat vm_avx512_read_matrices(const char *p, size_t stride)
{
    vm_columns groups[VM_MATRIX_GROUPS];
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++) {
        groups[i % VM_MATRIX_GROUPS].c[i / VM_MATRIX_GROUPS] = vm_lanes_load_once(p + i * stride);
        vm_avx512_fetch(p + i * stride, 32 * stride); /* Such long steps outrun the CPU's own prefetching. */
    }
    VM_UNROLL
    for (size_t i = 0; i < VM_MATRIX_GROUPS; i++)
        groups[i] = vm_avx512_transpose_quads(groups[i]);
    vm_mat m;
    VM_UNROLL
    for (size_t row = 0; row < 4; row++) {
#if VM_SHAPE == VM_SHAPE_WIDE
        m.r[row] =
            vm_columns_unzip(vm_columns_of(groups[0].c[row], groups[1].c[row], groups[2].c[row], groups[3].c[row]));
#else
        m.r[row] = groups->c[row];
#endif
    }
    return m;
}

VM_INLINE void vm_avx512_write_matrices(char *p, size_t stride, vm_mat m)
{
    vm_columns groups[VM_MATRIX_GROUPS];
    VM_UNROLL
    for (size_t row = 0; row < 4; row++) {
#if VM_SHAPE == VM_SHAPE_WIDE
        const vm_columns quads = vm_columns_transpose(m.r[row]);
        VM_UNROLL
        for (size_t i = 0; i < 4; i++)
            groups[i].c[row] = quads.c[i];
#else
        groups->c[row] = m.r[row];
#endif
    }
    VM_UNROLL
    for (size_t i = 0; i < VM_MATRIX_GROUPS; i++)
        groups[i] = vm_avx512_transpose_quads(groups[i]);
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++)
        vm_lanes_store(p + i * stride, groups[i % VM_MATRIX_GROUPS].c[i / VM_MATRIX_GROUPS]);
}

#endif
