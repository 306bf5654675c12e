/** @file
 *  Rearranging components. With constant indices GCC and clang make each a single shuffle, where the instruction
 *  set has one for floats that does it. */
#ifndef VECMATH_SWIZZLE_H
#define VECMATH_SWIZZLE_H

#include <vecmath/types.h>

/** Indices for vm_vec_swizzle(). */
#define VM_SWIZZLE_X 0U
#define VM_SWIZZLE_Y 1U
#define VM_SWIZZLE_Z 2U
#define VM_SWIZZLE_W 3U

/** Indices for vm_vec_permute(): the first vector's components, then the second's. */
#define VM_PERMUTE_0X 0U
#define VM_PERMUTE_0Y 1U
#define VM_PERMUTE_0Z 2U
#define VM_PERMUTE_0W 3U
#define VM_PERMUTE_1X 4U
#define VM_PERMUTE_1Y 5U
#define VM_PERMUTE_1Z 6U
#define VM_PERMUTE_1W 7U

/** (v[i0], v[i1], v[i2], v[i3]). Indices count modulo 4.
 *  DirectXMath: XMVectorSwizzle. */
VM_INLINE vm_vec vm_vec_swizzle(vm_vec v, uint32_t i0, uint32_t i1, uint32_t i2, uint32_t i3)
{
    return vm_permute(v, v, i0 % 4, i1 % 4, i2 % 4, i3 % 4);
}

/** Any four of a's components (0 to 3) and b's (4 to 7). Indices count modulo 8.
 *  DirectXMath: XMVectorPermute. */
VM_INLINE vm_vec vm_vec_permute(vm_vec a, vm_vec b, uint32_t i0, uint32_t i1, uint32_t i2, uint32_t i3)
{
    return vm_permute(a, b, i0, i1, i2, i3);
}

/** (a.x, b.x, a.y, b.y).
 *  DirectXMath: XMVectorMergeXY. */
VM_INLINE vm_vec vm_vec_merge_xy(vm_vec a, vm_vec b) { return vm_permute(a, b, 0, 4, 1, 5); }

/** (a.z, b.z, a.w, b.w).
 *  DirectXMath: XMVectorMergeZW. */
VM_INLINE vm_vec vm_vec_merge_zw(vm_vec a, vm_vec b) { return vm_permute(a, b, 2, 6, 3, 7); }

/** `a` without its first `count` components (modulo 4), followed by as many of b's.
 *  DirectXMath: XMVectorShiftLeft. */
VM_INLINE vm_vec vm_vec_shift_left(vm_vec a, vm_vec b, uint32_t count)
{
    const uint32_t first = count % 4;
    return vm_permute(a, b, first, first + 1, first + 2, first + 3);
}

/** v with its first `count` components moved to the end.
 *  DirectXMath: XMVectorRotateLeft. */
VM_INLINE vm_vec vm_vec_rotate_left(vm_vec v, uint32_t count) { return vm_vec_shift_left(v, v, count); }

/** v with its last `count` components moved to the start.
 *  DirectXMath: XMVectorRotateRight. */
VM_INLINE vm_vec vm_vec_rotate_right(vm_vec v, uint32_t count) { return vm_vec_rotate_left(v, 4 - count % 4); }

/** `a`, with each component whose pick is not 0 taken from vm_vec_rotate_left(b, count).
 *  DirectXMath: XMVectorInsert. */
VM_INLINE vm_vec vm_vec_insert(vm_vec a, vm_vec b, uint32_t count, uint32_t pick0, uint32_t pick1, uint32_t pick2,
                               uint32_t pick3)
{
    return vm_permute(a, vm_vec_rotate_left(b, count), pick0 ? 4 : 0, pick1 ? 5 : 1, pick2 ? 6 : 2, pick3 ? 7 : 3);
}

#endif
