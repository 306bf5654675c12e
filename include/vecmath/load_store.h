/** @file
 *  Moving one vector or matrix between memory and registers. In a kernel, a load gives every element that value. */
#ifndef VECMATH_LOAD_STORE_H
#define VECMATH_LOAD_STORE_H

#include <vecmath/formats.h>

/** Loads a vm_float2. z and w are 0.
 *  DirectXMath: XMLoadFloat2. */
VM_INLINE vm_vec vm_load_float2(const vm_float2 *src) { return vm_read_float2(src, 0); }

/** Loads a vm_float3. w is 0.
 *  DirectXMath: XMLoadFloat3. */
VM_INLINE vm_vec vm_load_float3(const vm_float3 *src) { return vm_read_float3(src, 0); }

/** Loads a vm_float4.
 *  DirectXMath: XMLoadFloat4. */
VM_INLINE vm_vec vm_load_float4(const vm_float4 *src) { return vm_read_float4(src, 0); }

/** Loads a vm_float4x4.
 *  DirectXMath: XMLoadFloat4x4. */
VM_INLINE vm_mat vm_load_float4x4(const vm_float4x4 *src) { return vm_read_float4x4(src, 0); }

#if VM_SHAPE == VM_SHAPE_SINGLE

/** Stores a vm_float2.
 *  DirectXMath: XMStoreFloat2. */
VM_INLINE void vm_store_float2(vm_float2 *dst, vm_vec v) { vm_write_float2(dst, 0, v); }

/** Stores a vm_float3.
 *  DirectXMath: XMStoreFloat3. */
VM_INLINE void vm_store_float3(vm_float3 *dst, vm_vec v) { vm_write_float3(dst, 0, v); }

/** Stores a vm_float4.
 *  DirectXMath: XMStoreFloat4. */
VM_INLINE void vm_store_float4(vm_float4 *dst, vm_vec v) { vm_write_float4(dst, 0, v); }

/** Stores a vm_float4x4.
 *  DirectXMath: XMStoreFloat4x4. */
VM_INLINE void vm_store_float4x4(vm_float4x4 *dst, vm_mat m) { vm_write_float4x4(dst, 0, m); }

#endif

#endif
