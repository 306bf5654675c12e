/** @file
 *  Looking up a table by a different index for each element. The index is the unsigned integer in `index.x`. An index
 * of `length` or more reads nothing and gives zero. */
#ifndef VECMATH_KERNEL_GATHER_H
#define VECMATH_KERNEL_GATHER_H

#include <vecmath/formats.h>

/** Whether `index.x` is less than `length`. */
VM_INLINE vm_bool vm_index_in_range(vm_vec index, size_t length)
{
    const vm_lanes flip = vm_lanes_splat_bits(VM_SIGN_BIT);
    const vm_lanes limit = vm_lanes_splat_bits(length < UINT32_MAX ? (uint32_t)length : UINT32_MAX);
    return vm_bool_of(vm_lanes_less_int(vm_lanes_xor(vm_x(index), flip), vm_lanes_xor(limit, flip)));
}

VM_INLINE vm_vec vm_gather(const void *table, size_t length, size_t stride, vm_vec index, size_t words)
{
    if (length == 0)
        return vm_splat(0);
    const vm_mask inside = vm_mask_of(vm_index_in_range(index, length));
    uint32_t indices[VM_BLOCK];
    size_t offsets[VM_BLOCK];
    vm_write_uint32(indices, sizeof *indices, vm_spread(vm_lanes_keep(inside, vm_x(index))));
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++)
        offsets[i] = indices[i] * stride;
    const vm_vec found = vm_gather_words((const char *)table, offsets, words);
    return VM_UNLIKELY(!vm_mask_all(inside)) ? vm_choose(inside, found, vm_splat(0)) : found;
}

/** table[index], in every component. */
VM_INLINE vm_vec vm_gather_float(const float *table, size_t length, vm_vec index)
{
    return vm_spread(vm_x(vm_gather(table, length, sizeof *table, index, 1)));
}

/** table[index], with z and w 0. */
VM_INLINE vm_vec vm_gather_float2(const vm_float2 *table, size_t length, vm_vec index)
{
    return vm_gather(table, length, sizeof *table, index, 2);
}

/** table[index], with w 0. */
VM_INLINE vm_vec vm_gather_float3(const vm_float3 *table, size_t length, vm_vec index)
{
    return vm_gather(table, length, sizeof *table, index, 3);
}

/** table[index]. */
VM_INLINE vm_vec vm_gather_float4(const vm_float4 *table, size_t length, vm_vec index)
{
    return vm_gather(table, length, sizeof *table, index, 4);
}

/** table[index]. */
VM_INLINE vm_mat vm_gather_float4x4(const vm_float4x4 *table, size_t length, vm_vec index)
{
    vm_mat m;
    VM_UNROLL
    for (size_t row = 0; row < 4; row++)
        m.r[row] = vm_gather(length ? table->m[row] : NULL, length, sizeof *table, index, 4);
    return m;
}

#endif
