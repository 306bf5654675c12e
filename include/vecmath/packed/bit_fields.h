/** @file
 *  Vectors of integers that share a word. Loads are correctly rounded. Stores clamp and round to nearest, ties to even,
 *  and store NaN as 0. */
#ifndef VECMATH_PACKED_BIT_FIELDS_H
#define VECMATH_PACKED_BIT_FIELDS_H

#include <vecmath/packed/fields.h>

VM_FIELDS_FORMAT(u565, vm_u565, VM_UINT(5), VM_UINT(6), VM_UINT(5), VM_ABSENT);
VM_FIELDS_FORMAT(u555, vm_u555, VM_UINT(5), VM_UINT(5), VM_UINT(5), VM_UINT(1));
VM_FIELDS_FORMAT(unibble4, vm_unibble4, VM_UINT(4), VM_UINT(4), VM_UINT(4), VM_UINT(4));
VM_FIELDS_FORMAT(dec4, vm_dec4, VM_SINT(10), VM_SINT(10), VM_SINT(10), VM_SINT(2));
VM_FIELDS_FORMAT(xdec4, vm_xdec4, VM_SINT(10), VM_SINT(10), VM_SINT(10), VM_UINT(2));
VM_FIELDS_FORMAT(udec4, vm_udec4, VM_UINT(10), VM_UINT(10), VM_UINT(10), VM_UINT(2));
VM_FIELDS_FORMAT(decn4, vm_decn4, VM_SNORM(10), VM_SNORM(10), VM_SNORM(10), VM_SNORM(2));
VM_FIELDS_FORMAT(xdecn4, vm_xdecn4, VM_SNORM(10), VM_SNORM(10), VM_SNORM(10), VM_UNORM(2));
VM_FIELDS_FORMAT(udecn4, vm_udecn4, VM_UNORM(10), VM_UNORM(10), VM_UNORM(10), VM_UNORM(2));
VM_FIELDS_FORMAT(udecn4_xr, vm_udecn4, VM_EXTENDED_RANGE, VM_EXTENDED_RANGE, VM_EXTENDED_RANGE, VM_UNORM(2));

#if VM_SHAPE == VM_SHAPE_SINGLE

/** The integers as floats. w is 0.
 *  DirectXMath: XMLoadU565. */
VM_INLINE vm_vec vm_load_u565(const vm_u565 *src) { return vm_read_u565(src, 0); }

/** Rounds x, y and z to integers in [0, 31] (y in [0, 63]).
 *  DirectXMath: XMStoreU565. */
VM_INLINE void vm_store_u565(vm_u565 *dst, vm_vec v) { vm_write_u565(dst, 0, v); }

/** The integers as floats.
 *  DirectXMath: XMLoadU555. */
VM_INLINE vm_vec vm_load_u555(const vm_u555 *src) { return vm_read_u555(src, 0); }

/** Rounds v to integers in [0, 31] (w in [0, 1]).
 *  DirectXMath: XMStoreU555. */
VM_INLINE void vm_store_u555(vm_u555 *dst, vm_vec v) { vm_write_u555(dst, 0, v); }

/** The integers as floats.
 *  DirectXMath: XMLoadUNibble4. */
VM_INLINE vm_vec vm_load_unibble4(const vm_unibble4 *src) { return vm_read_unibble4(src, 0); }

/** Rounds v to integers in [0, 15].
 *  DirectXMath: XMStoreUNibble4. */
VM_INLINE void vm_store_unibble4(vm_unibble4 *dst, vm_vec v) { vm_write_unibble4(dst, 0, v); }

/** The integers as floats.
 *  DirectXMath: XMLoadDec4. */
VM_INLINE vm_vec vm_load_dec4(const vm_dec4 *src) { return vm_read_dec4(src, 0); }

/** Rounds v to integers in [-512, 511] (w in [-2, 1]). Anything lower becomes -511 (-1 in w).
 *  DirectXMath: XMStoreDec4. */
VM_INLINE void vm_store_dec4(vm_dec4 *dst, vm_vec v) { vm_write_dec4(dst, 0, v); }

/** The integers as floats.
 *  DirectXMath: XMLoadXDec4. */
VM_INLINE vm_vec vm_load_xdec4(const vm_xdec4 *src) { return vm_read_xdec4(src, 0); }

/** Rounds v to integers in [-512, 511] (w in [0, 3]). Anything lower becomes -511.
 *  DirectXMath: XMStoreXDec4. */
VM_INLINE void vm_store_xdec4(vm_xdec4 *dst, vm_vec v) { vm_write_xdec4(dst, 0, v); }

/** The integers as floats.
 *  DirectXMath: XMLoadUDec4. */
VM_INLINE vm_vec vm_load_udec4(const vm_udec4 *src) { return vm_read_udec4(src, 0); }

/** Rounds v to integers in [0, 1023] (w in [0, 3]).
 *  DirectXMath: XMStoreUDec4. */
VM_INLINE void vm_store_udec4(vm_udec4 *dst, vm_vec v) { vm_write_udec4(dst, 0, v); }

/** Each field over 511 (w over 1), and at least -1.
 *  DirectXMath: XMLoadDecN4. */
VM_INLINE vm_vec vm_load_decn4(const vm_decn4 *src) { return vm_read_decn4(src, 0); }

/** Clamps v to [-1, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreDecN4. */
VM_INLINE void vm_store_decn4(vm_decn4 *dst, vm_vec v) { vm_write_decn4(dst, 0, v); }

/** Each field over 511 (w over 3), and at least -1.
 *  DirectXMath: XMLoadXDecN4. */
VM_INLINE vm_vec vm_load_xdecn4(const vm_xdecn4 *src) { return vm_read_xdecn4(src, 0); }

/** Clamps v to [-1, 1] (w to [0, 1]) and stores the nearest codes.
 *  DirectXMath: XMStoreXDecN4. */
VM_INLINE void vm_store_xdecn4(vm_xdecn4 *dst, vm_vec v) { vm_write_xdecn4(dst, 0, v); }

/** Each field over 1023 (w over 3).
 *  DirectXMath: XMLoadUDecN4. */
VM_INLINE vm_vec vm_load_udecn4(const vm_udecn4 *src) { return vm_read_udecn4(src, 0); }

/** Clamps v to [0, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreUDecN4. */
VM_INLINE void vm_store_udecn4(vm_udecn4 *dst, vm_vec v) { vm_write_udecn4(dst, 0, v); }

/** Extended range: (field - 384) / 510, from -0.7529 to 1.2529, and w over 3.
 *  DirectXMath: XMLoadUDecN4_XR. */
VM_INLINE vm_vec vm_load_udecn4_xr(const vm_udecn4 *src) { return vm_read_udecn4_xr(src, 0); }

/** Clamps v to the range of vm_load_udecn4_xr() and stores the nearest codes.
 *  DirectXMath: XMStoreUDecN4_XR. */
VM_INLINE void vm_store_udecn4_xr(vm_udecn4 *dst, vm_vec v) { vm_write_udecn4_xr(dst, 0, v); }

#endif

#endif
