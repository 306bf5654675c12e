/* For matrix products with as many rows of one matrix side by side as a register holds, so that nothing is transposed.
 * It chooses the shape, and so comes first. */
#ifndef VECMATH_ROWS_H
#define VECMATH_ROWS_H

#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#define VM_KERNEL_BLOCK 1
#include "path.h"

#include <vecmath/transform.h>

/* The other matrix, with each row all across a register. */
VM_INLINE vm_mat vm_repeated_rows(const char *m)
{
#if VM_LANE_COUNT == 16
    const vm_lanes whole = vm_lanes_load_once(m);
    return vm_mat_of_rows(
        VM_X86_CALL(shuffle_f32x4, whole, whole, 0x00), VM_X86_CALL(shuffle_f32x4, whole, whole, 0x55),
        VM_X86_CALL(shuffle_f32x4, whole, whole, 0xaa), VM_X86_CALL(shuffle_f32x4, whole, whole, 0xff));
#else
    return vm_mat_of_rows(vm_lanes_repeat_quad(m), vm_lanes_repeat_quad(m + 16), vm_lanes_repeat_quad(m + 32),
                          vm_lanes_repeat_quad(m + 48));
#endif
}

#endif
