/** @file
 *  Moving one vector or matrix between memory and registers. In a kernel, a load gives every element that value. No
 *  byte outside the value is read or written. */
#ifndef VECMATH_LOAD_STORE_H
#define VECMATH_LOAD_STORE_H

#include <vecmath/matrix/formats.h>

/** Loads a float. y, z and w are 0.
 *  DirectXMath: XMLoadFloat. */
VM_INLINE vm_vec vm_load_float(const float *src) { return vm_read_words((const char *)src, 0, 1); }

/** Loads a vm_float2. z and w are 0.
 *  DirectXMath: XMLoadFloat2. */
VM_INLINE vm_vec vm_load_float2(const vm_float2 *src) { return vm_read_float2(src, 0); }

/** Loads a vm_float2a. z and w are 0.
 *  DirectXMath: XMLoadFloat2A. */
VM_INLINE vm_vec vm_load_float2a(const vm_float2a *src) { return vm_read_float2(src, 0); }

/** Loads a vm_float3. w is 0.
 *  DirectXMath: XMLoadFloat3. */
VM_INLINE vm_vec vm_load_float3(const vm_float3 *src) { return vm_read_float3(src, 0); }

/** Loads a vm_float3a. w is 0.
 *  DirectXMath: XMLoadFloat3A. */
VM_INLINE vm_vec vm_load_float3a(const vm_float3a *src) { return vm_read_float3(src, 0); }

/** Loads a vm_float4.
 *  DirectXMath: XMLoadFloat4. */
VM_INLINE vm_vec vm_load_float4(const vm_float4 *src) { return vm_read_float4(src, 0); }

/** Loads a vm_float4a.
 *  DirectXMath: XMLoadFloat4A. */
VM_INLINE vm_vec vm_load_float4a(const vm_float4a *src) { return vm_read_float4(src, 0); }

/** Loads one word, bit for bit. y, z and w are 0.
 *  DirectXMath: XMLoadInt. */
VM_INLINE vm_vec vm_load_int(const uint32_t *src) { return vm_read_words((const char *)src, 0, 1); }

/** Loads two words, bit for bit. z and w are 0.
 *  DirectXMath: XMLoadInt2. */
VM_INLINE vm_vec vm_load_int2(const uint32_t src[2]) { return vm_read_float2(src, 0); }

/** Loads two words aligned to 16 bytes, bit for bit. z and w are 0.
 *  DirectXMath: XMLoadInt2A. */
VM_INLINE vm_vec vm_load_int2a(const uint32_t src[2]) { return vm_read_float2(src, 0); }

/** Loads three words, bit for bit. w is 0.
 *  DirectXMath: XMLoadInt3. */
VM_INLINE vm_vec vm_load_int3(const uint32_t src[3]) { return vm_read_float3(src, 0); }

/** Loads three words aligned to 16 bytes, bit for bit. w is 0.
 *  DirectXMath: XMLoadInt3A. */
VM_INLINE vm_vec vm_load_int3a(const uint32_t src[3]) { return vm_read_float3(src, 0); }

/** Loads four words, bit for bit.
 *  DirectXMath: XMLoadInt4. */
VM_INLINE vm_vec vm_load_int4(const uint32_t src[4]) { return vm_read_float4(src, 0); }

/** Loads four words aligned to 16 bytes, bit for bit.
 *  DirectXMath: XMLoadInt4A. */
VM_INLINE vm_vec vm_load_int4a(const uint32_t src[4]) { return vm_read_float4(src, 0); }

/** Loads a vm_float3x3 into the upper left of an identity matrix.
 *  DirectXMath: XMLoadFloat3x3. */
VM_INLINE vm_mat vm_load_float3x3(const vm_float3x3 *src) { return vm_read_float3x3(src, 0); }

/** Loads a vm_float4x3. The last column is (0, 0, 0, 1).
 *  DirectXMath: XMLoadFloat4x3. */
VM_INLINE vm_mat vm_load_float4x3(const vm_float4x3 *src) { return vm_read_float4x3(src, 0); }

/** Loads a vm_float4x3a. The last column is (0, 0, 0, 1).
 *  DirectXMath: XMLoadFloat4x3A. */
VM_INLINE vm_mat vm_load_float4x3a(const vm_float4x3a *src) { return vm_read_float4x3(src, 0); }

/** Loads a vm_float3x4, whose rows become the first three columns. The last is (0, 0, 0, 1).
 *  DirectXMath: XMLoadFloat3x4. */
VM_INLINE vm_mat vm_load_float3x4(const vm_float3x4 *src) { return vm_read_float3x4(src, 0); }

/** Loads a vm_float3x4a, whose rows become the first three columns. The last is (0, 0, 0, 1).
 *  DirectXMath: XMLoadFloat3x4A. */
VM_INLINE vm_mat vm_load_float3x4a(const vm_float3x4a *src) { return vm_read_float3x4(src, 0); }

/** Loads a vm_float4x4.
 *  DirectXMath: XMLoadFloat4x4. */
VM_INLINE vm_mat vm_load_float4x4(const vm_float4x4 *src) { return vm_read_float4x4(src, 0); }

/** Loads a vm_float4x4a.
 *  DirectXMath: XMLoadFloat4x4A. */
VM_INLINE vm_mat vm_load_float4x4a(const vm_float4x4a *src) { return vm_read_float4x4(src, 0); }

#if VM_SHAPE == VM_SHAPE_SINGLE

/** Stores v.x as a float.
 *  DirectXMath: XMStoreFloat. */
VM_INLINE void vm_store_float(float *dst, vm_vec v) { vm_write_words((char *)dst, 0, 1, v); }

/** Stores a vm_float2.
 *  DirectXMath: XMStoreFloat2. */
VM_INLINE void vm_store_float2(vm_float2 *dst, vm_vec v) { vm_write_float2(dst, 0, v); }

/** Stores a vm_float2a.
 *  DirectXMath: XMStoreFloat2A. */
VM_INLINE void vm_store_float2a(vm_float2a *dst, vm_vec v) { vm_write_float2(dst, 0, v); }

/** Stores a vm_float3.
 *  DirectXMath: XMStoreFloat3. */
VM_INLINE void vm_store_float3(vm_float3 *dst, vm_vec v) { vm_write_float3(dst, 0, v); }

/** Stores a vm_float3a.
 *  DirectXMath: XMStoreFloat3A. */
VM_INLINE void vm_store_float3a(vm_float3a *dst, vm_vec v) { vm_write_float3(dst, 0, v); }

/** Stores a vm_float4.
 *  DirectXMath: XMStoreFloat4. */
VM_INLINE void vm_store_float4(vm_float4 *dst, vm_vec v) { vm_write_float4(dst, 0, v); }

/** Stores a vm_float4a.
 *  DirectXMath: XMStoreFloat4A. */
VM_INLINE void vm_store_float4a(vm_float4a *dst, vm_vec v) { vm_write_float4(dst, 0, v); }

/** Stores v.x as one word, bit for bit.
 *  DirectXMath: XMStoreInt. */
VM_INLINE void vm_store_int(uint32_t *dst, vm_vec v) { vm_write_words((char *)dst, 0, 1, v); }

/** Stores two words, bit for bit.
 *  DirectXMath: XMStoreInt2. */
VM_INLINE void vm_store_int2(uint32_t dst[2], vm_vec v) { vm_write_float2(dst, 0, v); }

/** Stores two words aligned to 16 bytes, bit for bit.
 *  DirectXMath: XMStoreInt2A. */
VM_INLINE void vm_store_int2a(uint32_t dst[2], vm_vec v) { vm_write_float2(dst, 0, v); }

/** Stores three words, bit for bit.
 *  DirectXMath: XMStoreInt3. */
VM_INLINE void vm_store_int3(uint32_t dst[3], vm_vec v) { vm_write_float3(dst, 0, v); }

/** Stores three words aligned to 16 bytes, bit for bit.
 *  DirectXMath: XMStoreInt3A. */
VM_INLINE void vm_store_int3a(uint32_t dst[3], vm_vec v) { vm_write_float3(dst, 0, v); }

/** Stores four words, bit for bit.
 *  DirectXMath: XMStoreInt4. */
VM_INLINE void vm_store_int4(uint32_t dst[4], vm_vec v) { vm_write_float4(dst, 0, v); }

/** Stores four words aligned to 16 bytes, bit for bit.
 *  DirectXMath: XMStoreInt4A. */
VM_INLINE void vm_store_int4a(uint32_t dst[4], vm_vec v) { vm_write_float4(dst, 0, v); }

/** Stores the upper left of `m` as a vm_float3x3.
 *  DirectXMath: XMStoreFloat3x3. */
VM_INLINE void vm_store_float3x3(vm_float3x3 *dst, vm_mat m) { vm_write_float3x3(dst, 0, m); }

/** Stores the first three columns of `m` as a vm_float4x3.
 *  DirectXMath: XMStoreFloat4x3. */
VM_INLINE void vm_store_float4x3(vm_float4x3 *dst, vm_mat m) { vm_write_float4x3(dst, 0, m); }

/** Stores the first three columns of `m` as a vm_float4x3a.
 *  DirectXMath: XMStoreFloat4x3A. */
VM_INLINE void vm_store_float4x3a(vm_float4x3a *dst, vm_mat m) { vm_write_float4x3(dst, 0, m); }

/** Stores the first three columns of `m` as the rows of a vm_float3x4.
 *  DirectXMath: XMStoreFloat3x4. */
VM_INLINE void vm_store_float3x4(vm_float3x4 *dst, vm_mat m) { vm_write_float3x4(dst, 0, m); }

/** Stores the first three columns of `m` as the rows of a vm_float3x4a.
 *  DirectXMath: XMStoreFloat3x4A. */
VM_INLINE void vm_store_float3x4a(vm_float3x4a *dst, vm_mat m) { vm_write_float3x4(dst, 0, m); }

/** Stores a vm_float4x4.
 *  DirectXMath: XMStoreFloat4x4. */
VM_INLINE void vm_store_float4x4(vm_float4x4 *dst, vm_mat m) { vm_write_float4x4(dst, 0, m); }

/** Stores a vm_float4x4a.
 *  DirectXMath: XMStoreFloat4x4A. */
VM_INLINE void vm_store_float4x4a(vm_float4x4a *dst, vm_mat m) { vm_write_float4x4(dst, 0, m); }

#endif

#endif
