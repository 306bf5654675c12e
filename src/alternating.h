/* Formats whose elements go to a register's two halves by turns: 0, 2, 4, 6 and 1, 3, 5, 7. Packed four-word elements
 * then move as whole registers, where the usual order must exchange halves. A kernel uses these for all of its arrays
 * or for none. Only AVX2's wide shape alternates; elsewhere they are the usual formats. */
#ifndef VECMATH_ALTERNATING_H
#define VECMATH_ALTERNATING_H

#include <vecmath/collision/types.h>
#include <vecmath/formats.h>

#if VM_LANE_COUNT >= 4
/* Four registers of whole elements, in order. */
VM_INLINE vm_columns vm_load_elements(const char *p, size_t stride)
{
    vm_columns elements;
    VM_UNROLL
    for (size_t i = 0; i < 4; i++)
        elements.c[i] = vm_lanes_load_quads(p + VM_LANE_COUNT / 4 * i * stride, stride, 4);
    return elements;
}

VM_INLINE void vm_store_elements(char *p, size_t stride, vm_columns elements)
{
    VM_UNROLL
    for (size_t i = 0; i < 4; i++)
        vm_lanes_store_quads(p + VM_LANE_COUNT / 4 * i * stride, stride, 4, elements.c[i]);
}

VM_FORMAT(elements, vm_float4, vm_columns);
#define vm_read_elements vm_load_elements
#define vm_write_elements vm_store_elements
#endif

#if VM_SHAPE == VM_SHAPE_WIDE && VM_LANE_COUNT == 8
VM_INLINE vm_lanes vm_alternated(vm_lanes a) { return vm_lanes_deal(a); }
VM_INLINE vm_lanes vm_in_order(vm_lanes a) { return vm_lanes_collate(a); }
VM_INLINE vm_mask vm_mask_in_order(vm_mask a) { return vm_lanes_collate(a); }

VM_INLINE uint64_t vm_swap_bits(uint64_t bits, uint8_t lower, unsigned distance)
{
    const uint64_t differ = (bits ^ bits >> distance) & lower * UINT64_C(0x0101010101010101);
    return bits ^ differ ^ differ << distance;
}

/* For the vm_mask_bits() of several blocks, a byte each. */
VM_INLINE uint64_t vm_bits_in_order(uint64_t bits) { return vm_swap_bits(vm_swap_bits(bits, 0x0c, 2), 0x22, 1); }

VM_INLINE void vm_write_alternating_flag(void *p, size_t stride, vm_bool a)
{
    vm_write_flag_bits(p, stride, vm_mask_bits(vm_mask_of(a)), 0x8008400420021001U);
}

VM_INLINE vm_vec vm_read_alternating_float4(const void *p, size_t stride)
{
    return VM_UNLIKELY(stride == 0) ? vm_read_float4(p, 0) : vm_columns_unzip(vm_load_elements(p, stride));
}

VM_INLINE void vm_write_alternating_float4(void *p, size_t stride, vm_vec v)
{
    vm_store_elements(p, stride, vm_columns_transpose(v));
}

VM_INLINE void vm_write_alternating_float4x4(void *p, size_t stride, vm_mat m)
{
    VM_UNROLL
    for (size_t row = 0; row < 4; row += 2) {
        const vm_columns first = vm_columns_transpose(m.r[row]);
        const vm_columns second = vm_columns_transpose(m.r[row + 1]);
        VM_UNROLL
        for (size_t i = 0; i < 4; i++)
            vm_lanes_store_quad_pairs((char *)p + 2 * i * stride + row * sizeof(vm_float4), stride, first.c[i],
                                      second.c[i]);
    }
}
#else
VM_INLINE vm_lanes vm_alternated(vm_lanes a) { return a; }
VM_INLINE vm_lanes vm_in_order(vm_lanes a) { return a; }
VM_INLINE vm_mask vm_mask_in_order(vm_mask a) { return a; }
VM_INLINE uint64_t vm_bits_in_order(uint64_t bits) { return bits; }
#define vm_write_alternating_flag vm_write_flag
#define vm_read_alternating_float4 vm_read_float4
#define vm_write_alternating_float4 vm_write_float4
#define vm_write_alternating_float4x4 vm_write_float4x4
#endif

VM_FORMAT(alternating_flag, uint8_t, vm_bool);
VM_FORMAT(alternating_float4, vm_float4, vm_vec);
VM_FORMAT(alternating_float4x4, vm_float4x4, vm_mat);
VM_FORMAT(alternating_sphere, vm_sphere, vm_vec);
#define vm_read_alternating_sphere vm_read_alternating_float4

VM_FORMAT(alternating_float, float, vm_vec);
VM_INLINE vm_vec vm_read_alternating_float(const void *p, size_t stride)
{
    return vm_spread(vm_alternated(vm_common(vm_read_float(p, stride))));
}
VM_INLINE void vm_write_alternating_float(void *p, size_t stride, vm_vec v)
{
    vm_write_float(p, stride, vm_spread(vm_in_order(vm_common(v))));
}

VM_FORMAT(alternating_real, float, vm_real);
VM_INLINE vm_real vm_read_alternating_real(const void *p, size_t stride)
{
    return vm_real_of(vm_common(vm_read_alternating_float(p, stride)));
}

#endif
