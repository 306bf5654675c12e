/** @file
 *  Matrix products and transposes. */
#ifndef VECMATH_MATRIX_PRODUCT_H
#define VECMATH_MATRIX_PRODUCT_H

#include <vecmath/transform.h>

/** a * b: the transform that applies `a`, then `b`. Each entry is within 2.4e-7 times the sum of its terms' sizes.
 *  DirectXMath: XMMatrixMultiply. */
VM_INLINE vm_mat vm_mat_multiply(vm_mat a, vm_mat b)
{
    return vm_mat_of_rows(vm_vec4_transform(a.r[0], b), vm_vec4_transform(a.r[1], b), vm_vec4_transform(a.r[2], b),
                          vm_vec4_transform(a.r[3], b));
}

/** `m` with rows and columns exchanged.
 *  DirectXMath: XMMatrixTranspose. */
VM_INLINE vm_mat vm_mat_transpose(vm_mat m)
{
    const vm_vec xz01 = VM_SHUFFLE(m.r[0], m.r[1], 0, 2, 0, 2);
    const vm_vec yw01 = VM_SHUFFLE(m.r[0], m.r[1], 1, 3, 1, 3);
    const vm_vec xz23 = VM_SHUFFLE(m.r[2], m.r[3], 0, 2, 0, 2);
    const vm_vec yw23 = VM_SHUFFLE(m.r[2], m.r[3], 1, 3, 1, 3);
    return vm_mat_of_rows(VM_SHUFFLE(xz01, xz23, 0, 2, 0, 2), VM_SHUFFLE(yw01, yw23, 0, 2, 0, 2),
                          VM_SHUFFLE(xz01, xz23, 1, 3, 1, 3), VM_SHUFFLE(yw01, yw23, 1, 3, 1, 3));
}

/** The transpose of a * b.
 *  DirectXMath: XMMatrixMultiplyTranspose. */
VM_INLINE vm_mat vm_mat_multiply_transpose(vm_mat a, vm_mat b) { return vm_mat_transpose(vm_mat_multiply(a, b)); }

/** The matrix whose entry in row i and column j is a[i] * b[j].
 *  DirectXMath: XMMatrixVectorTensorProduct. */
VM_INLINE vm_mat vm_mat_vector_tensor_product(vm_vec a, vm_vec b)
{
    return vm_mat_of_rows(vm_times(b, vm_x(a)), vm_times(b, vm_y(a)), vm_times(b, vm_z(a)), vm_times(b, vm_w(a)));
}

#endif
