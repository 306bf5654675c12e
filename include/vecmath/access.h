/** @file
 *  Making vectors, and reading and replacing their components. An index counts modulo 4. The `_int` routines see
 *  each component as 32 bits, and convert nothing. */
#ifndef VECMATH_ACCESS_H
#define VECMATH_ACCESS_H

#include <vecmath/load_store.h>

/** All components 0.
 *  DirectXMath: XMVectorZero. */
VM_INLINE vm_vec vm_vec_zero(void) { return vm_spread(vm_lanes_zero()); }

/** The vector (x, y, z, w).
 *  DirectXMath: XMVectorSet. */
VM_INLINE vm_vec vm_vec_set(vm_real x, vm_real y, vm_real z, vm_real w) { return vm_join_reals(x, y, z, w); }

/** The vector with these bits.
 *  DirectXMath: XMVectorSetInt. */
VM_INLINE vm_vec vm_vec_set_int(uint32_t x, uint32_t y, uint32_t z, uint32_t w) { return vm_constant_bits(x, y, z, w); }

/** 1 in each component whose argument is not 0, and 0 in the others.
 *  DirectXMath: XMVectorSetBinaryConstant. */
VM_INLINE vm_vec vm_vec_set_binary_constant(uint32_t bit0, uint32_t bit1, uint32_t bit2, uint32_t bit3)
{
    return vm_constant(bit0 ? 1.0F : 0.0F, bit1 ? 1.0F : 0.0F, bit2 ? 1.0F : 0.0F, bit3 ? 1.0F : 0.0F);
}

/** `x` in every component.
 *  DirectXMath: XMVectorReplicate. */
VM_INLINE vm_vec vm_vec_replicate(vm_real x) { return vm_spread(vm_lanes_of(x)); }

/** `*x` in every component.
 *  DirectXMath: XMVectorReplicatePtr. */
VM_INLINE vm_vec vm_vec_replicate_ptr(const float *x) { return vm_read_float(x, 0); }

/** The bits `x` in every component.
 *  DirectXMath: XMVectorReplicateInt. */
VM_INLINE vm_vec vm_vec_replicate_int(uint32_t x) { return vm_spread(vm_lanes_splat_bits(x)); }

/** The bits `*x` in every component.
 *  DirectXMath: XMVectorReplicateIntPtr. */
VM_INLINE vm_vec vm_vec_replicate_int_ptr(const uint32_t *x) { return vm_read_uint32(x, 0); }

/** The integer `n` in every component.
 *  DirectXMath: XMVectorSplatConstantInt. */
VM_INLINE vm_vec vm_vec_splat_constant_int(int32_t n) { return vm_vec_replicate_int((uint32_t)n); }

/** All bits set.
 *  DirectXMath: XMVectorTrueInt. */
VM_INLINE vm_vec vm_vec_true_int(void) { return vm_vec_replicate_int(~0U); }

/** No bit set.
 *  DirectXMath: XMVectorFalseInt. */
VM_INLINE vm_vec vm_vec_false_int(void) { return vm_vec_zero(); }

/** 1 in every component.
 *  DirectXMath: XMVectorSplatOne. */
VM_INLINE vm_vec vm_vec_splat_one(void) { return vm_splat(1); }

/** Infinity in every component.
 *  DirectXMath: XMVectorSplatInfinity. */
VM_INLINE vm_vec vm_vec_splat_infinity(void) { return vm_vec_replicate_int(VM_INFINITY_BITS); }

/** A quiet NaN in every component.
 *  DirectXMath: XMVectorSplatQNaN. */
VM_INLINE vm_vec vm_vec_splat_qnan(void) { return vm_vec_replicate_int(0x7fc00000U); }

/** FLT_EPSILON, which is 2^-23, in every component.
 *  DirectXMath: XMVectorSplatEpsilon. */
VM_INLINE vm_vec vm_vec_splat_epsilon(void) { return vm_splat(0x1p-23F); }

/** Only the sign bit in every component.
 *  DirectXMath: XMVectorSplatSignMask. */
VM_INLINE vm_vec vm_vec_splat_sign_mask(void) { return vm_vec_replicate_int(VM_SIGN_BIT); }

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
VM_INLINE vm_real vm_vec_get_x(vm_vec v) { return vm_real_of_x(v); }

/** The component v.y.
 *  DirectXMath: XMVectorGetY. */
VM_INLINE vm_real vm_vec_get_y(vm_vec v) { return vm_real_of(vm_y(v)); }

/** The component v.z.
 *  DirectXMath: XMVectorGetZ. */
VM_INLINE vm_real vm_vec_get_z(vm_vec v) { return vm_real_of(vm_z(v)); }

/** The component v.w.
 *  DirectXMath: XMVectorGetW. */
VM_INLINE vm_real vm_vec_get_w(vm_vec v) { return vm_real_of(vm_w(v)); }

/** The component at `index`.
 *  DirectXMath: XMVectorGetByIndex. */
VM_INLINE vm_real vm_vec_get_by_index(vm_vec v, size_t index) { return vm_real_of(vm_component(v, index)); }

/* v with one component taken from `source`. */
VM_INLINE vm_vec vm_with_component(vm_vec v, vm_vec source, size_t index)
{
    switch (index % 4) {
    case 0:
        return VM_BLEND(v, source, 1, 0, 0, 0);
    case 1:
        return VM_BLEND(v, source, 0, 1, 0, 0);
    case 2:
        return VM_BLEND(v, source, 0, 0, 1, 0);
    default:
        return VM_BLEND(v, source, 0, 0, 0, 1);
    }
}

/** v with its x replaced.
 *  DirectXMath: XMVectorSetX. */
VM_INLINE vm_vec vm_vec_set_x(vm_vec v, vm_real x) { return vm_with_component(v, vm_vec_replicate(x), 0); }

/** v with its y replaced.
 *  DirectXMath: XMVectorSetY. */
VM_INLINE vm_vec vm_vec_set_y(vm_vec v, vm_real y) { return vm_with_component(v, vm_vec_replicate(y), 1); }

/** v with its z replaced.
 *  DirectXMath: XMVectorSetZ. */
VM_INLINE vm_vec vm_vec_set_z(vm_vec v, vm_real z) { return vm_with_component(v, vm_vec_replicate(z), 2); }

/** v with its w replaced.
 *  DirectXMath: XMVectorSetW. */
VM_INLINE vm_vec vm_vec_set_w(vm_vec v, vm_real w) { return vm_with_component(v, vm_vec_replicate(w), 3); }

/** v with the component at `index` replaced.
 *  DirectXMath: XMVectorSetByIndex. */
VM_INLINE vm_vec vm_vec_set_by_index(vm_vec v, vm_real value, size_t index)
{
    return vm_with_component(v, vm_vec_replicate(value), index);
}

/** v with its x replaced by `*x`.
 *  DirectXMath: XMVectorSetXPtr. */
VM_INLINE vm_vec vm_vec_set_x_ptr(vm_vec v, const float *x) { return vm_with_component(v, vm_vec_replicate_ptr(x), 0); }

/** v with its y replaced by `*y`.
 *  DirectXMath: XMVectorSetYPtr. */
VM_INLINE vm_vec vm_vec_set_y_ptr(vm_vec v, const float *y) { return vm_with_component(v, vm_vec_replicate_ptr(y), 1); }

/** v with its z replaced by `*z`.
 *  DirectXMath: XMVectorSetZPtr. */
VM_INLINE vm_vec vm_vec_set_z_ptr(vm_vec v, const float *z) { return vm_with_component(v, vm_vec_replicate_ptr(z), 2); }

/** v with its w replaced by `*w`.
 *  DirectXMath: XMVectorSetWPtr. */
VM_INLINE vm_vec vm_vec_set_w_ptr(vm_vec v, const float *w) { return vm_with_component(v, vm_vec_replicate_ptr(w), 3); }

/** v with the component at `index` replaced by `*value`.
 *  DirectXMath: XMVectorSetByIndexPtr. */
VM_INLINE vm_vec vm_vec_set_by_index_ptr(vm_vec v, const float *value, size_t index)
{
    return vm_with_component(v, vm_vec_replicate_ptr(value), index);
}

/** v with the bits of its x replaced.
 *  DirectXMath: XMVectorSetIntX. */
VM_INLINE vm_vec vm_vec_set_int_x(vm_vec v, uint32_t x) { return vm_with_component(v, vm_vec_replicate_int(x), 0); }

/** v with the bits of its y replaced.
 *  DirectXMath: XMVectorSetIntY. */
VM_INLINE vm_vec vm_vec_set_int_y(vm_vec v, uint32_t y) { return vm_with_component(v, vm_vec_replicate_int(y), 1); }

/** v with the bits of its z replaced.
 *  DirectXMath: XMVectorSetIntZ. */
VM_INLINE vm_vec vm_vec_set_int_z(vm_vec v, uint32_t z) { return vm_with_component(v, vm_vec_replicate_int(z), 2); }

/** v with the bits of its w replaced.
 *  DirectXMath: XMVectorSetIntW. */
VM_INLINE vm_vec vm_vec_set_int_w(vm_vec v, uint32_t w) { return vm_with_component(v, vm_vec_replicate_int(w), 3); }

/** v with the bits of the component at `index` replaced.
 *  DirectXMath: XMVectorSetIntByIndex. */
VM_INLINE vm_vec vm_vec_set_int_by_index(vm_vec v, uint32_t value, size_t index)
{
    return vm_with_component(v, vm_vec_replicate_int(value), index);
}

/** v with the bits of its x replaced by `*x`.
 *  DirectXMath: XMVectorSetIntXPtr. */
VM_INLINE vm_vec vm_vec_set_int_x_ptr(vm_vec v, const uint32_t *x)
{
    return vm_with_component(v, vm_vec_replicate_int_ptr(x), 0);
}

/** v with the bits of its y replaced by `*y`.
 *  DirectXMath: XMVectorSetIntYPtr. */
VM_INLINE vm_vec vm_vec_set_int_y_ptr(vm_vec v, const uint32_t *y)
{
    return vm_with_component(v, vm_vec_replicate_int_ptr(y), 1);
}

/** v with the bits of its z replaced by `*z`.
 *  DirectXMath: XMVectorSetIntZPtr. */
VM_INLINE vm_vec vm_vec_set_int_z_ptr(vm_vec v, const uint32_t *z)
{
    return vm_with_component(v, vm_vec_replicate_int_ptr(z), 2);
}

/** v with the bits of its w replaced by `*w`.
 *  DirectXMath: XMVectorSetIntWPtr. */
VM_INLINE vm_vec vm_vec_set_int_w_ptr(vm_vec v, const uint32_t *w)
{
    return vm_with_component(v, vm_vec_replicate_int_ptr(w), 3);
}

/** v with the bits of the component at `index` replaced by `*value`.
 *  DirectXMath: XMVectorSetIntByIndexPtr. */
VM_INLINE vm_vec vm_vec_set_int_by_index_ptr(vm_vec v, const uint32_t *value, size_t index)
{
    return vm_with_component(v, vm_vec_replicate_int_ptr(value), index);
}

#if VM_SHAPE == VM_SHAPE_SINGLE

/** Stores v.x.
 *  DirectXMath: XMVectorGetXPtr. */
VM_INLINE void vm_vec_get_x_ptr(float *x, vm_vec v) { *x = vm_vec_get_x(v); }

/** Stores v.y.
 *  DirectXMath: XMVectorGetYPtr. */
VM_INLINE void vm_vec_get_y_ptr(float *y, vm_vec v) { *y = vm_vec_get_y(v); }

/** Stores v.z.
 *  DirectXMath: XMVectorGetZPtr. */
VM_INLINE void vm_vec_get_z_ptr(float *z, vm_vec v) { *z = vm_vec_get_z(v); }

/** Stores v.w.
 *  DirectXMath: XMVectorGetWPtr. */
VM_INLINE void vm_vec_get_w_ptr(float *w, vm_vec v) { *w = vm_vec_get_w(v); }

/** Stores the component at `index`.
 *  DirectXMath: XMVectorGetByIndexPtr. */
VM_INLINE void vm_vec_get_by_index_ptr(float *value, vm_vec v, size_t index) { *value = vm_vec_get_by_index(v, index); }

/** The bits of v.x.
 *  DirectXMath: XMVectorGetIntX. */
VM_INLINE uint32_t vm_vec_get_int_x(vm_vec v) { return vm_float_bits(vm_vec_get_x(v)); }

/** The bits of v.y.
 *  DirectXMath: XMVectorGetIntY. */
VM_INLINE uint32_t vm_vec_get_int_y(vm_vec v) { return vm_float_bits(vm_vec_get_y(v)); }

/** The bits of v.z.
 *  DirectXMath: XMVectorGetIntZ. */
VM_INLINE uint32_t vm_vec_get_int_z(vm_vec v) { return vm_float_bits(vm_vec_get_z(v)); }

/** The bits of v.w.
 *  DirectXMath: XMVectorGetIntW. */
VM_INLINE uint32_t vm_vec_get_int_w(vm_vec v) { return vm_float_bits(vm_vec_get_w(v)); }

/** The bits of the component at `index`.
 *  DirectXMath: XMVectorGetIntByIndex. */
VM_INLINE uint32_t vm_vec_get_int_by_index(vm_vec v, size_t index)
{
    return vm_float_bits(vm_vec_get_by_index(v, index));
}

/** Stores the bits of v.x.
 *  DirectXMath: XMVectorGetIntXPtr. */
VM_INLINE void vm_vec_get_int_x_ptr(uint32_t *x, vm_vec v) { *x = vm_vec_get_int_x(v); }

/** Stores the bits of v.y.
 *  DirectXMath: XMVectorGetIntYPtr. */
VM_INLINE void vm_vec_get_int_y_ptr(uint32_t *y, vm_vec v) { *y = vm_vec_get_int_y(v); }

/** Stores the bits of v.z.
 *  DirectXMath: XMVectorGetIntZPtr. */
VM_INLINE void vm_vec_get_int_z_ptr(uint32_t *z, vm_vec v) { *z = vm_vec_get_int_z(v); }

/** Stores the bits of v.w.
 *  DirectXMath: XMVectorGetIntWPtr. */
VM_INLINE void vm_vec_get_int_w_ptr(uint32_t *w, vm_vec v) { *w = vm_vec_get_int_w(v); }

/** Stores the bits of the component at `index`.
 *  DirectXMath: XMVectorGetIntByIndexPtr. */
VM_INLINE void vm_vec_get_int_by_index_ptr(uint32_t *value, vm_vec v, size_t index)
{
    *value = vm_vec_get_int_by_index(v, index);
}

#endif

#endif
