/* Where a block lies in its call. */
#ifndef VECMATH_KERNEL_POSITION_H
#define VECMATH_KERNEL_POSITION_H

#include <vecmath/formats.h>
#include <vecmath/kernel/run.h>

typedef struct vm_position {
    size_t first; /* the index of the block's first element */
    size_t count; /* of real elements; the rest of the block repeats the last */
} vm_position;

VM_INLINE vm_position vm_position_at(size_t first, size_t count)
{
    const vm_position position = {first, count < VM_BLOCK ? count : VM_BLOCK};
    return position;
}

/* The block at `index`. Left to itself, a compiler keeps a running pointer to each of a strided block's elements, and
 * spills most of them. Hiding the two numbers makes it work out each address as it is needed. */
VM_INLINE vm_array vm_block_of(char *data, size_t stride, size_t index, bool hidden)
{
    data += index * stride;
#if VM_GNU
    if (hidden) {
        __asm__("" : "+r"(data));
        __asm__("" : "+r"(stride) : "r"(index));
    }
#else
    (void)hidden;
#endif
    const vm_array block = {data, stride};
    return block;
}

/* 0, 1, 2, ...: each element's place in its block. */
VM_INLINE vm_lanes vm_places(void)
{
    static const uint32_t places[VM_KERNEL_MAX_BLOCK] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vm_common(vm_read_uint32(places, sizeof *places));
}

VM_INLINE vm_mask vm_is_real_element(vm_position at)
{
    return vm_lanes_less_int(vm_places(), vm_lanes_splat_bits((uint32_t)at.count));
}

VM_INLINE vm_vec vm_indices_at(vm_position at)
{
    const vm_lanes last = vm_lanes_splat_bits((uint32_t)at.count - 1);
    const vm_lanes places = vm_lanes_select(vm_is_real_element(at), vm_places(), last);
    return vm_spread(vm_lanes_add_int(places, vm_lanes_splat_bits((uint32_t)at.first)));
}

#endif
