/** @file
 *  Formats of matrices that leave out a row or column, which then reads as the identity's. */
#ifndef VECMATH_MATRIX_FORMATS_H
#define VECMATH_MATRIX_FORMATS_H

#include <vecmath/formats.h>
#include <vecmath/matrix/product.h>

/* Rows of three floats move four floats at a time, which takes the fewest loads, stores and transposes. These are the
 * first three rows, from the nine floats that begin `a`, `b` and `c`. */
VM_INLINE vm_mat vm_unpack_rows(vm_vec a, vm_vec b, vm_vec c, vm_vec last_row)
{
    const vm_vec second = VM_SHUFFLE(a, b, 3, 3, 0, 1);
    return vm_mat_of_rows(vm_without_w(a), vm_without_w(VM_SWIZZLE(second, 0, 2, 3, 3)),
                          vm_without_w(VM_SHUFFLE(b, c, 2, 3, 0, 0)), last_row);
}

VM_INLINE void vm_write_first_eight(vm_float4 *quads, size_t stride, vm_mat m)
{
    const vm_vec seam = VM_SHUFFLE(m.r[0], m.r[1], 2, 2, 0, 0);
    vm_write_float4(quads, stride, VM_SHUFFLE(m.r[0], seam, 0, 1, 0, 2));
    vm_write_float4(quads + 1, stride, VM_SHUFFLE(m.r[1], m.r[2], 1, 2, 0, 1));
}

VM_FORMAT(float3x3, vm_float3x3, vm_mat);

VM_INLINE vm_mat vm_read_float3x3(const void *p, size_t stride)
{
    const vm_float4 *quads = (const vm_float4 *)p;
    return vm_unpack_rows(vm_read_float4(quads, stride), vm_read_float4(quads + 1, stride),
                          vm_read_words((const char *)(quads + 2), stride, 1), vm_constant(0, 0, 0, 1));
}

VM_INLINE void vm_write_float3x3(void *p, size_t stride, vm_mat m)
{
    vm_float4 *quads = (vm_float4 *)p;
    vm_write_first_eight(quads, stride, m);
    vm_write_float(quads + 2, stride, vm_spread(vm_z(m.r[2])));
}

VM_FORMAT(float4x3, vm_float4x3, vm_mat);

VM_INLINE vm_mat vm_read_float4x3(const void *p, size_t stride)
{
    const vm_float4 *quads = (const vm_float4 *)p;
    const vm_vec last = vm_read_float4(quads + 2, stride);
    return vm_unpack_rows(vm_read_float4(quads, stride), vm_read_float4(quads + 1, stride), last,
                          vm_with_w(VM_SWIZZLE(last, 1, 2, 3, 3), vm_lanes_one()));
}

VM_INLINE void vm_write_float4x3(void *p, size_t stride, vm_mat m)
{
    vm_float4 *quads = (vm_float4 *)p;
    const vm_vec seam = VM_SHUFFLE(m.r[2], m.r[3], 2, 2, 0, 0);
    vm_write_first_eight(quads, stride, m);
    vm_write_float4(quads + 2, stride, VM_SHUFFLE(seam, m.r[3], 0, 2, 1, 2));
}

/* In memory, each row is a column of the matrix. */
VM_FORMAT(float3x4, vm_float3x4, vm_mat);

VM_INLINE vm_mat vm_read_float3x4(const void *p, size_t stride)
{
    const vm_float4 *columns = (const vm_float4 *)p;
    return vm_mat_transpose(vm_mat_of_rows(vm_read_float4(columns, stride), vm_read_float4(columns + 1, stride),
                                           vm_read_float4(columns + 2, stride), vm_constant(0, 0, 0, 1)));
}

VM_INLINE void vm_write_float3x4(void *p, size_t stride, vm_mat m)
{
    vm_float4 *columns = (vm_float4 *)p;
    const vm_mat transposed = vm_mat_transpose(m);
    vm_write_float4(columns, stride, transposed.r[0]);
    vm_write_float4(columns + 1, stride, transposed.r[1]);
    vm_write_float4(columns + 2, stride, transposed.r[2]);
}

#endif
