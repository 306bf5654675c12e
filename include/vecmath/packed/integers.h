/** @file
 *  Vectors of 8- and 16-bit integers. Loads are correctly rounded. Stores clamp and round to nearest, ties to even,
 *  and store NaN as 0. */
#ifndef VECMATH_PACKED_INTEGERS_H
#define VECMATH_PACKED_INTEGERS_H

#include <vecmath/packed/fields.h>

VM_FIELDS_FORMAT(byte2, vm_byte2, VM_SINT(8), VM_SINT(8), VM_ABSENT, VM_ABSENT);
VM_FIELDS_FORMAT(byten2, vm_byten2, VM_SNORM(8), VM_SNORM(8), VM_ABSENT, VM_ABSENT);
VM_FIELDS_FORMAT(ubyte2, vm_ubyte2, VM_UINT(8), VM_UINT(8), VM_ABSENT, VM_ABSENT);
VM_FIELDS_FORMAT(ubyten2, vm_ubyten2, VM_UNORM(8), VM_UNORM(8), VM_ABSENT, VM_ABSENT);
VM_FIELDS_FORMAT(byte4, vm_byte4, VM_SINT(8), VM_SINT(8), VM_SINT(8), VM_SINT(8));
VM_FIELDS_FORMAT(byten4, vm_byten4, VM_SNORM(8), VM_SNORM(8), VM_SNORM(8), VM_SNORM(8));
VM_FIELDS_FORMAT(ubyte4, vm_ubyte4, VM_UINT(8), VM_UINT(8), VM_UINT(8), VM_UINT(8));
VM_FIELDS_FORMAT(ubyten4, vm_ubyten4, VM_UNORM(8), VM_UNORM(8), VM_UNORM(8), VM_UNORM(8));
VM_FIELDS_FORMAT(short2, vm_short2, VM_SINT(16), VM_SINT(16), VM_ABSENT, VM_ABSENT);
VM_FIELDS_FORMAT(shortn2, vm_shortn2, VM_SNORM(16), VM_SNORM(16), VM_ABSENT, VM_ABSENT);
VM_FIELDS_FORMAT(ushort2, vm_ushort2, VM_UINT(16), VM_UINT(16), VM_ABSENT, VM_ABSENT);
VM_FIELDS_FORMAT(ushortn2, vm_ushortn2, VM_UNORM(16), VM_UNORM(16), VM_ABSENT, VM_ABSENT);
VM_FIELDS_FORMAT(short4, vm_short4, VM_SINT(16), VM_SINT(16), VM_SINT(16), VM_SINT(16));
VM_FIELDS_FORMAT(shortn4, vm_shortn4, VM_SNORM(16), VM_SNORM(16), VM_SNORM(16), VM_SNORM(16));
VM_FIELDS_FORMAT(ushort4, vm_ushort4, VM_UINT(16), VM_UINT(16), VM_UINT(16), VM_UINT(16));
VM_FIELDS_FORMAT(ushortn4, vm_ushortn4, VM_UNORM(16), VM_UNORM(16), VM_UNORM(16), VM_UNORM(16));

VM_FORMAT(color, vm_color, vm_vec);

VM_INLINE vm_vec vm_read_color(const void *p, size_t stride)
{
    const vm_vec bgra = vm_read_ubyten4(p, stride);
    return VM_SWIZZLE(bgra, 2, 1, 0, 3);
}

VM_INLINE void vm_write_color(void *p, size_t stride, vm_vec v)
{
    vm_write_ubyten4(p, stride, VM_SWIZZLE(v, 2, 1, 0, 3));
}

#if VM_SHAPE == VM_SHAPE_SINGLE

/** The integers as floats. z and w are 0.
 *  DirectXMath: XMLoadByte2. */
VM_INLINE vm_vec vm_load_byte2(const vm_byte2 *src) { return vm_read_byte2(src, 0); }

/** Rounds x and y to integers in [-128, 127]. Anything lower becomes -127.
 *  DirectXMath: XMStoreByte2. */
VM_INLINE void vm_store_byte2(vm_byte2 *dst, vm_vec v) { vm_write_byte2(dst, 0, v); }

/** Each field over 127, and at least -1. z and w are 0.
 *  DirectXMath: XMLoadByteN2. */
VM_INLINE vm_vec vm_load_byten2(const vm_byten2 *src) { return vm_read_byten2(src, 0); }

/** Clamps x and y to [-1, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreByteN2. */
VM_INLINE void vm_store_byten2(vm_byten2 *dst, vm_vec v) { vm_write_byten2(dst, 0, v); }

/** The integers as floats. z and w are 0.
 *  DirectXMath: XMLoadUByte2. */
VM_INLINE vm_vec vm_load_ubyte2(const vm_ubyte2 *src) { return vm_read_ubyte2(src, 0); }

/** Rounds x and y to integers in [0, 255].
 *  DirectXMath: XMStoreUByte2. */
VM_INLINE void vm_store_ubyte2(vm_ubyte2 *dst, vm_vec v) { vm_write_ubyte2(dst, 0, v); }

/** Each field over 255. z and w are 0.
 *  DirectXMath: XMLoadUByteN2. */
VM_INLINE vm_vec vm_load_ubyten2(const vm_ubyten2 *src) { return vm_read_ubyten2(src, 0); }

/** Clamps x and y to [0, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreUByteN2. */
VM_INLINE void vm_store_ubyten2(vm_ubyten2 *dst, vm_vec v) { vm_write_ubyten2(dst, 0, v); }

/** The integers as floats.
 *  DirectXMath: XMLoadByte4. */
VM_INLINE vm_vec vm_load_byte4(const vm_byte4 *src) { return vm_read_byte4(src, 0); }

/** Rounds v to integers in [-128, 127]. Anything lower becomes -127.
 *  DirectXMath: XMStoreByte4. */
VM_INLINE void vm_store_byte4(vm_byte4 *dst, vm_vec v) { vm_write_byte4(dst, 0, v); }

/** Each field over 127, and at least -1.
 *  DirectXMath: XMLoadByteN4. */
VM_INLINE vm_vec vm_load_byten4(const vm_byten4 *src) { return vm_read_byten4(src, 0); }

/** Clamps v to [-1, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreByteN4. */
VM_INLINE void vm_store_byten4(vm_byten4 *dst, vm_vec v) { vm_write_byten4(dst, 0, v); }

/** The integers as floats.
 *  DirectXMath: XMLoadUByte4. */
VM_INLINE vm_vec vm_load_ubyte4(const vm_ubyte4 *src) { return vm_read_ubyte4(src, 0); }

/** Rounds v to integers in [0, 255].
 *  DirectXMath: XMStoreUByte4. */
VM_INLINE void vm_store_ubyte4(vm_ubyte4 *dst, vm_vec v) { vm_write_ubyte4(dst, 0, v); }

/** Each field over 255.
 *  DirectXMath: XMLoadUByteN4. */
VM_INLINE vm_vec vm_load_ubyten4(const vm_ubyten4 *src) { return vm_read_ubyten4(src, 0); }

/** Clamps v to [0, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreUByteN4. */
VM_INLINE void vm_store_ubyten4(vm_ubyten4 *dst, vm_vec v) { vm_write_ubyten4(dst, 0, v); }

/** The integers as floats. z and w are 0.
 *  DirectXMath: XMLoadShort2. */
VM_INLINE vm_vec vm_load_short2(const vm_short2 *src) { return vm_read_short2(src, 0); }

/** Rounds x and y to integers in [-32768, 32767]. Anything lower becomes -32767.
 *  DirectXMath: XMStoreShort2. */
VM_INLINE void vm_store_short2(vm_short2 *dst, vm_vec v) { vm_write_short2(dst, 0, v); }

/** Each field over 32767, and at least -1. z and w are 0.
 *  DirectXMath: XMLoadShortN2. */
VM_INLINE vm_vec vm_load_shortn2(const vm_shortn2 *src) { return vm_read_shortn2(src, 0); }

/** Clamps x and y to [-1, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreShortN2. */
VM_INLINE void vm_store_shortn2(vm_shortn2 *dst, vm_vec v) { vm_write_shortn2(dst, 0, v); }

/** The integers as floats. z and w are 0.
 *  DirectXMath: XMLoadUShort2. */
VM_INLINE vm_vec vm_load_ushort2(const vm_ushort2 *src) { return vm_read_ushort2(src, 0); }

/** Rounds x and y to integers in [0, 65535].
 *  DirectXMath: XMStoreUShort2. */
VM_INLINE void vm_store_ushort2(vm_ushort2 *dst, vm_vec v) { vm_write_ushort2(dst, 0, v); }

/** Each field over 65535. z and w are 0.
 *  DirectXMath: XMLoadUShortN2. */
VM_INLINE vm_vec vm_load_ushortn2(const vm_ushortn2 *src) { return vm_read_ushortn2(src, 0); }

/** Clamps x and y to [0, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreUShortN2. */
VM_INLINE void vm_store_ushortn2(vm_ushortn2 *dst, vm_vec v) { vm_write_ushortn2(dst, 0, v); }

/** The integers as floats.
 *  DirectXMath: XMLoadShort4. */
VM_INLINE vm_vec vm_load_short4(const vm_short4 *src) { return vm_read_short4(src, 0); }

/** Rounds v to integers in [-32768, 32767]. Anything lower becomes -32767.
 *  DirectXMath: XMStoreShort4. */
VM_INLINE void vm_store_short4(vm_short4 *dst, vm_vec v) { vm_write_short4(dst, 0, v); }

/** Each field over 32767, and at least -1.
 *  DirectXMath: XMLoadShortN4. */
VM_INLINE vm_vec vm_load_shortn4(const vm_shortn4 *src) { return vm_read_shortn4(src, 0); }

/** Clamps v to [-1, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreShortN4. */
VM_INLINE void vm_store_shortn4(vm_shortn4 *dst, vm_vec v) { vm_write_shortn4(dst, 0, v); }

/** The integers as floats.
 *  DirectXMath: XMLoadUShort4. */
VM_INLINE vm_vec vm_load_ushort4(const vm_ushort4 *src) { return vm_read_ushort4(src, 0); }

/** Rounds v to integers in [0, 65535].
 *  DirectXMath: XMStoreUShort4. */
VM_INLINE void vm_store_ushort4(vm_ushort4 *dst, vm_vec v) { vm_write_ushort4(dst, 0, v); }

/** Each field over 65535.
 *  DirectXMath: XMLoadUShortN4. */
VM_INLINE vm_vec vm_load_ushortn4(const vm_ushortn4 *src) { return vm_read_ushortn4(src, 0); }

/** Clamps v to [0, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreUShortN4. */
VM_INLINE void vm_store_ushortn4(vm_ushortn4 *dst, vm_vec v) { vm_write_ushortn4(dst, 0, v); }

/** (r, g, b, a), each over 255.
 *  DirectXMath: XMLoadColor. */
VM_INLINE vm_vec vm_load_color(const vm_color *src) { return vm_read_color(src, 0); }

/** Clamps (r, g, b, a) to [0, 1] and stores the nearest codes.
 *  DirectXMath: XMStoreColor. */
VM_INLINE void vm_store_color(vm_color *dst, vm_vec v) { vm_write_color(dst, 0, v); }

#endif

#endif
