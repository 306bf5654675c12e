/** @file
 *  Operations on the bits of each component. */
#ifndef VECMATH_BITS_H
#define VECMATH_BITS_H

#include <vecmath/types.h>

#define VM_SELECT_0 0x00000000U /**< The mask for which vm_vec_select() takes `a`. */
#define VM_SELECT_1 0xffffffffU /**< The mask for which it takes `b`. */

/** a & b.
 *  DirectXMath: XMVectorAndInt. */
VM_INLINE vm_vec vm_vec_and_int(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_and, a, b); }

/** a & ~b.
 *  DirectXMath: XMVectorAndCInt. */
VM_INLINE vm_vec vm_vec_and_c_int(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_and_not, a, b); }

/** a | b.
 *  DirectXMath: XMVectorOrInt. */
VM_INLINE vm_vec vm_vec_or_int(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_or, a, b); }

/** a ^ b.
 *  DirectXMath: XMVectorXorInt. */
VM_INLINE vm_vec vm_vec_xor_int(vm_vec a, vm_vec b) { return VM_MAP2(vm_lanes_xor, a, b); }

/** ~(a | b).
 *  DirectXMath: XMVectorNorInt. */
VM_INLINE vm_vec vm_vec_nor_int(vm_vec a, vm_vec b)
{
    return vm_vec_xor_int(vm_vec_or_int(a, b), vm_spread(vm_lanes_splat_bits(~0U)));
}

/** Each bit from `b` where `mask` has it set, and otherwise from `a`.
 *  DirectXMath: XMVectorSelect. */
VM_INLINE vm_vec vm_vec_select(vm_vec a, vm_vec b, vm_vec mask)
{
    return vm_vec_or_int(vm_vec_and_c_int(a, mask), vm_vec_and_int(b, mask));
}

/** The mask for which vm_vec_select() takes `b` in each component whose pick is not 0.
 *  DirectXMath: XMVectorSelectControl. */
VM_INLINE vm_vec vm_vec_select_control(uint32_t pick0, uint32_t pick1, uint32_t pick2, uint32_t pick3)
{
    return vm_constant_bits(pick0 ? VM_SELECT_1 : VM_SELECT_0, pick1 ? VM_SELECT_1 : VM_SELECT_0,
                            pick2 ? VM_SELECT_1 : VM_SELECT_0, pick3 ? VM_SELECT_1 : VM_SELECT_0);
}

#endif
