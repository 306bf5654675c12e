/** @file
 *  Making vectors, and reading and replacing their components. */
#ifndef VECMATH_ACCESS_H
#define VECMATH_ACCESS_H

#include <vecmath/types.h>

/** All components 0.
 *  DirectXMath: XMVectorZero. */
VM_INLINE vm_vec vm_vec_zero(void) { return vm_spread(vm_lanes_zero()); }

/** The vector (x, y, z, w).
 *  DirectXMath: XMVectorSet. */
VM_INLINE vm_vec vm_vec_set(vm_real x, vm_real y, vm_real z, vm_real w) { return vm_join_reals(x, y, z, w); }

/** `x` in every component.
 *  DirectXMath: XMVectorReplicate. */
VM_INLINE vm_vec vm_vec_replicate(vm_real x) { return vm_spread(vm_lanes_of(x)); }

/** v.x in every component.
 *  DirectXMath: XMVectorSplatX. */
VM_INLINE vm_vec vm_vec_splat_x(vm_vec v) { return vm_spread(vm_x(v)); }

/** v.y in every component.
 *  DirectXMath: XMVectorSplatY. */
VM_INLINE vm_vec vm_vec_splat_y(vm_vec v) { return vm_spread(vm_y(v)); }

/** v.z in every component.
 *  DirectXMath: XMVectorSplatZ. */
VM_INLINE vm_vec vm_vec_splat_z(vm_vec v) { return vm_spread(vm_z(v)); }

/** v.w in every component.
 *  DirectXMath: XMVectorSplatW. */
VM_INLINE vm_vec vm_vec_splat_w(vm_vec v) { return vm_spread(vm_w(v)); }

/** The component v.x.
 *  DirectXMath: XMVectorGetX. */
VM_INLINE vm_real vm_vec_get_x(vm_vec v) { return vm_real_of(vm_x(v)); }

/** The component v.y.
 *  DirectXMath: XMVectorGetY. */
VM_INLINE vm_real vm_vec_get_y(vm_vec v) { return vm_real_of(vm_y(v)); }

/** The component v.z.
 *  DirectXMath: XMVectorGetZ. */
VM_INLINE vm_real vm_vec_get_z(vm_vec v) { return vm_real_of(vm_z(v)); }

/** The component v.w.
 *  DirectXMath: XMVectorGetW. */
VM_INLINE vm_real vm_vec_get_w(vm_vec v) { return vm_real_of(vm_w(v)); }

#endif
