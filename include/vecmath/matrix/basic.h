/** @file
 *  Matrices from numbers, and tests of their entries. */
#ifndef VECMATH_MATRIX_BASIC_H
#define VECMATH_MATRIX_BASIC_H

#include <vecmath/access.h>
#include <vecmath/bits.h>
#include <vecmath/matrix/product.h>

/** The matrix that changes nothing.
 *  DirectXMath: XMMatrixIdentity. */
VM_INLINE vm_mat vm_mat_identity(void)
{
    return vm_mat_of_rows(vm_constant(1, 0, 0, 0), vm_constant(0, 1, 0, 0), vm_constant(0, 0, 1, 0),
                          vm_constant(0, 0, 0, 1));
}

/** A matrix from its entries, row by row.
 *  DirectXMath: XMMatrixSet. */
VM_INLINE vm_mat vm_mat_set(vm_real m00, vm_real m01, vm_real m02, vm_real m03, vm_real m10, vm_real m11, vm_real m12,
                            vm_real m13, vm_real m20, vm_real m21, vm_real m22, vm_real m23, vm_real m30, vm_real m31,
                            vm_real m32, vm_real m33)
{
    return vm_mat_of_rows(vm_vec_set(m00, m01, m02, m03), vm_vec_set(m10, m11, m12, m13),
                          vm_vec_set(m20, m21, m22, m23), vm_vec_set(m30, m31, m32, m33));
}

VM_INLINE vm_vec vm_finite_components(vm_vec v) { return vm_vec_in_bounds(v, vm_splat(0x1.fffffep127F)); }

VM_INLINE vm_bool vm_any_of_rows(vm_vec r0, vm_vec r1, vm_vec r2, vm_vec r3)
{
    return vm_any_of(vm_vec_or_int(vm_vec_or_int(r0, r1), vm_vec_or_int(r2, r3)), 4);
}

/** Is any entry NaN?
 *  DirectXMath: XMMatrixIsNaN. */
VM_INLINE vm_bool vm_mat_is_nan(vm_mat m)
{
    return vm_any_of_rows(vm_vec_is_nan(m.r[0]), vm_vec_is_nan(m.r[1]), vm_vec_is_nan(m.r[2]), vm_vec_is_nan(m.r[3]));
}

/** Is any entry infinite?
 *  DirectXMath: XMMatrixIsInfinite. */
VM_INLINE vm_bool vm_mat_is_infinite(vm_mat m)
{
    return vm_any_of_rows(vm_vec_is_infinite(m.r[0]), vm_vec_is_infinite(m.r[1]), vm_vec_is_infinite(m.r[2]),
                          vm_vec_is_infinite(m.r[3]));
}

/** Is `m` exactly the identity?
 *  DirectXMath: XMMatrixIsIdentity. */
VM_INLINE vm_bool vm_mat_is_identity(vm_mat m)
{
    const vm_mat one = vm_mat_identity();
    const vm_vec upper = vm_vec_and_int(vm_vec_equal(m.r[0], one.r[0]), vm_vec_equal(m.r[1], one.r[1]));
    const vm_vec lower = vm_vec_and_int(vm_vec_equal(m.r[2], one.r[2]), vm_vec_equal(m.r[3], one.r[3]));
    return vm_all_of(vm_vec_and_int(upper, lower), 4);
}

/* `m` with its last row replaced by the point `offset`. */
VM_INLINE vm_mat vm_with_translation(vm_mat m, vm_vec offset)
{
    return vm_mat_of_rows(m.r[0], m.r[1], m.r[2], vm_with_w(offset, vm_lanes_one()));
}

/** Moves points by (x, y, z) of `offset`.
 *  DirectXMath: XMMatrixTranslationFromVector. */
VM_INLINE vm_mat vm_mat_translation_from_vector(vm_vec offset)
{
    return vm_with_translation(vm_mat_identity(), offset);
}

/** Moves points by (x, y, z).
 *  DirectXMath: XMMatrixTranslation. */
VM_INLINE vm_mat vm_mat_translation(vm_real x, vm_real y, vm_real z)
{
    return vm_mat_translation_from_vector(vm_vec_set(x, y, z, z));
}

/** Scales along the axes by (x, y, z) of `scale`.
 *  DirectXMath: XMMatrixScalingFromVector. */
VM_INLINE vm_mat vm_mat_scaling_from_vector(vm_vec scale)
{
    const vm_vec zero = vm_vec_zero();
    return vm_mat_of_rows(VM_BLEND(zero, scale, 1, 0, 0, 0), VM_BLEND(zero, scale, 0, 1, 0, 0),
                          VM_BLEND(zero, scale, 0, 0, 1, 0), vm_constant(0, 0, 0, 1));
}

/** Scales along the axes by x, y and z.
 *  DirectXMath: XMMatrixScaling. */
VM_INLINE vm_mat vm_mat_scaling(vm_real x, vm_real y, vm_real z)
{
    return vm_mat_scaling_from_vector(vm_vec_set(x, y, z, z));
}

#endif
