/* Sums, minima and maxima over a call, with the same bits at any width. Each is `_running` in registers during a loop,
 * and `_saved` in memory between the loops of one call. */
#ifndef VECMATH_KERNEL_REDUCE_H
#define VECMATH_KERNEL_REDUCE_H

#include <vecmath/arithmetic.h>
#include <vecmath/kernel/position.h>

enum { VM_PARTIAL_SUMS = VM_KERNEL_MAX_BLOCK, VM_SUM_BLOCKS = VM_PARTIAL_SUMS / VM_BLOCK };

typedef struct vm_sum_saved {
    float partial[VM_PARTIAL_SUMS][4];
} vm_sum_saved;

typedef struct vm_sum_running {
    vm_vec blocks[VM_SUM_BLOCKS];
} vm_sum_running;

VM_INLINE void vm_sum_start(vm_sum_saved *saved) { memset(saved, 0, sizeof *saved); }

VM_INLINE vm_sum_running vm_sum_open(const vm_sum_saved *saved)
{
    vm_sum_running running;
    for (size_t i = 0; i < VM_SUM_BLOCKS; i++)
        running.blocks[i] = vm_read_float4(saved->partial[i * VM_BLOCK], sizeof *saved->partial);
    return running;
}

VM_INLINE void vm_sum_add(vm_sum_running *running, vm_vec v, vm_position at)
{
    vm_vec *sum = &running->blocks[at.first / VM_BLOCK % VM_SUM_BLOCKS];
    *sum = vm_vec_add(*sum, at.count == VM_BLOCK ? v : vm_choose(vm_is_real_element(at), v, vm_splat(0)));
}

VM_INLINE void vm_sum_close(vm_sum_saved *saved, const vm_sum_running *running, size_t bytes)
{
    (void)bytes;
    for (size_t i = 0; i < VM_SUM_BLOCKS; i++)
        vm_write_float4(saved->partial[i * VM_BLOCK], sizeof *saved->partial, running->blocks[i]);
}

VM_INLINE void vm_sum_finish(void *result, size_t bytes, vm_sum_saved *saved)
{
    for (size_t half = VM_PARTIAL_SUMS / 2; half > 0; half /= 2) {
        for (size_t i = 0; i < half; i++) {
            for (size_t c = 0; c < bytes / sizeof(float); c++)
                saved->partial[i][c] += saved->partial[i + half][c];
        }
    }
    memcpy(result, saved->partial[0], bytes);
}

VM_INLINE vm_lanes vm_extreme_of(vm_lanes a, vm_lanes b, bool least)
{
    return least ? vm_lanes_min(a, b) : vm_lanes_max(a, b);
}

/* Each component's least or greatest. Adding zero makes -0 into 0, so that it does not matter which came first. */
VM_INLINE void vm_save_extremes(vm_float4 *saved, vm_vec v, size_t n, bool least)
{
    v = vm_vec_add(vm_permute(v, v, 0, n > 1, n > 2 ? 2 : 0, n > 3 ? 3 : 0), vm_splat(0));
#if VM_SHAPE != VM_SHAPE_WIDE || VM_BLOCK == 1
    (void)least;
    vm_write_float4(saved, 0, v);
#else
    const vm_columns elements = vm_columns_transpose(v);
    vm_lanes best = vm_extreme_of(vm_extreme_of(elements.c[0], elements.c[1], least),
                                  vm_extreme_of(elements.c[2], elements.c[3], least), least);
    vm_float4 quads[VM_BLOCK / 4];
    vm_lanes_store((char *)quads, best);
    VM_UNROLL
    for (size_t i = 1; i < VM_BLOCK / 4; i++)
        best = vm_extreme_of(best, vm_lanes_repeat_quad((const char *)&quads[i]), least);
    vm_lanes_store_first((char *)saved, 4, best);
#endif
}

#define VM_EXTREME_REDUCTION(kind, pick, least, none)                                                                  \
    typedef vm_float4 kind##_saved;                                                                                    \
    typedef vm_vec kind##_running;                                                                                     \
    VM_INLINE void kind##_start(vm_float4 *saved) { saved->x = saved->y = saved->z = saved->w = vm_bits_float(none); } \
    VM_INLINE vm_vec kind##_open(const vm_float4 *saved) { return vm_read_float4(saved, 0); }                          \
    VM_INLINE void kind##_add(vm_vec *running, vm_vec v) { *running = pick(v, *running); }                             \
    VM_INLINE void kind##_finish(void *result, size_t bytes, const vm_float4 *saved) { memcpy(result, saved, bytes); } \
    VM_INLINE void kind##_close(vm_float4 *saved, const vm_vec *running, size_t bytes)                                 \
    {                                                                                                                  \
        vm_save_extremes(saved, *running, bytes / sizeof(float), least);                                               \
    }

VM_EXTREME_REDUCTION(vm_least, vm_vec_min, true, VM_INFINITY_BITS)
VM_EXTREME_REDUCTION(vm_greatest, vm_vec_max, false, VM_INFINITY_BITS | VM_SIGN_BIT)

#endif
