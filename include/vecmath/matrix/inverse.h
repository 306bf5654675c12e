/** @file
 *  Determinants and inverses. They are right at any uniform scale, and where the axes' scales differ, as long as each
 *  is from 1e-18 to 1e18. */
#ifndef VECMATH_MATRIX_INVERSE_H
#define VECMATH_MATRIX_INVERSE_H

#include <vecmath/length.h>
#include <vecmath/matrix/basic.h>

/* A matrix as the 2x2 blocks [a b; c d], each a vector in row order, with what its determinant and inverse share. This
 * takes as few operations as cofactors do in the wide shape, and far fewer in the single one. */
typedef struct vm_blocks {
    vm_vec a, b, c, d;
    vm_vec determinants;     /* of a, b, c and d */
    vm_vec adj_a_b, adj_d_c; /* adjugate(a) * b and adjugate(d) * c */
    vm_lanes determinant;
} vm_blocks;

VM_INLINE vm_vec vm_adjugate_times(vm_vec p, vm_vec q)
{
    return vm_difference_of_products(VM_SWIZZLE(p, 3, 3, 0, 0), q, VM_SWIZZLE(p, 1, 1, 2, 2),
                                     VM_SWIZZLE(q, 2, 3, 0, 1));
}

/* sum - p * q */
VM_INLINE vm_vec vm_less_product(vm_vec sum, vm_vec p, vm_vec q)
{
    sum = vm_vec_negative_multiply_subtract(p, VM_SWIZZLE(q, 0, 3, 0, 3), sum);
    return vm_vec_negative_multiply_subtract(VM_SWIZZLE(p, 1, 0, 3, 2), VM_SWIZZLE(q, 2, 1, 2, 1), sum);
}

/* sum - p * adjugate(q) */
VM_INLINE vm_vec vm_less_adjugate_product(vm_vec sum, vm_vec p, vm_vec q)
{
    sum = vm_vec_negative_multiply_subtract(p, VM_SWIZZLE(q, 3, 0, 3, 0), sum);
    return vm_vec_multiply_add(VM_SWIZZLE(p, 1, 0, 3, 2), VM_SWIZZLE(q, 2, 1, 2, 1), sum);
}

VM_INLINE vm_blocks vm_blocks_of(vm_mat m)
{
    vm_blocks k;
    k.a = VM_SHUFFLE(m.r[0], m.r[1], 0, 1, 0, 1);
    k.b = VM_SHUFFLE(m.r[0], m.r[1], 2, 3, 2, 3);
    k.c = VM_SHUFFLE(m.r[2], m.r[3], 0, 1, 0, 1);
    k.d = VM_SHUFFLE(m.r[2], m.r[3], 2, 3, 2, 3);
    k.determinants =
        vm_difference_of_products(VM_SHUFFLE(m.r[0], m.r[2], 0, 2, 0, 2), VM_SHUFFLE(m.r[1], m.r[3], 1, 3, 1, 3),
                                  VM_SHUFFLE(m.r[0], m.r[2], 1, 3, 1, 3), VM_SHUFFLE(m.r[1], m.r[3], 0, 2, 0, 2));
    k.adj_a_b = vm_adjugate_times(k.a, k.b);
    k.adj_d_c = vm_adjugate_times(k.d, k.c);
    const vm_lanes crossed = vm_lanes_mul_add(vm_x(k.determinants), vm_w(k.determinants),
                                              vm_lanes_mul(vm_y(k.determinants), vm_z(k.determinants)));
    k.determinant = vm_lanes_sub(crossed, vm_dot_of(k.adj_a_b, VM_SWIZZLE(k.adj_d_c, 0, 2, 1, 3), 4));
    return k;
}

VM_INLINE vm_mat vm_blocks_inverse(vm_blocks k)
{
    /* These are the adjugates of the inverse's blocks. The signs here and the shuffles below undo that. */
    const vm_lanes reciprocal = vm_lanes_reciprocal(k.determinant);
    const vm_vec scale = vm_times(vm_constant(1, -1, -1, 1), reciprocal);
    const vm_vec a = vm_vec_multiply(vm_less_product(vm_times(k.a, vm_w(k.determinants)), k.b, k.adj_d_c), scale);
    const vm_vec b =
        vm_vec_multiply(vm_less_adjugate_product(vm_times(k.c, vm_y(k.determinants)), k.d, k.adj_a_b), scale);
    const vm_vec c =
        vm_vec_multiply(vm_less_adjugate_product(vm_times(k.b, vm_z(k.determinants)), k.a, k.adj_d_c), scale);
    const vm_vec d = vm_vec_multiply(vm_less_product(vm_times(k.d, vm_x(k.determinants)), k.c, k.adj_a_b), scale);
    return vm_mat_of_rows(VM_SHUFFLE(a, b, 3, 1, 3, 1), VM_SHUFFLE(a, b, 2, 0, 2, 0), VM_SHUFFLE(c, d, 3, 1, 3, 1),
                          VM_SHUFFLE(c, d, 2, 0, 2, 0));
}

/* The power of two that brings `size` near 1. */
VM_INLINE vm_lanes vm_balancing_power(vm_lanes size)
{
    size = vm_lanes_min(vm_lanes_max(size, vm_lanes_splat(0x1p-126F)), vm_lanes_splat(0x1p126F));
    return vm_lanes_sub_int(vm_lanes_splat(0x1p127F), vm_lanes_and(size, vm_lanes_splat_bits(VM_INFINITY_BITS)));
}

VM_INLINE vm_lanes vm_exponent_of_power(vm_lanes power)
{
    return vm_lanes_sub(vm_lanes_from_int(vm_lanes_shift_right(power, 23)), vm_lanes_splat(127));
}

/* For each column, the power of two that brings its largest entry near 1; or 1 where `wanted` is false. */
VM_INLINE vm_vec vm_column_powers(vm_mat m, vm_mask wanted)
{
    const vm_vec size = vm_vec_max(vm_vec_max(vm_vec_abs(m.r[0]), vm_vec_abs(m.r[1])),
                                   vm_vec_max(vm_vec_abs(m.r[2]), vm_vec_abs(m.r[3])));
    return vm_choose(wanted, VM_MAP(vm_balancing_power, size), vm_splat(1));
}

VM_INLINE vm_mat vm_scale_rows(vm_mat m, vm_vec s)
{
    return vm_mat_of_rows(vm_times(m.r[0], vm_x(s)), vm_times(m.r[1], vm_y(s)), vm_times(m.r[2], vm_z(s)),
                          vm_times(m.r[3], vm_w(s)));
}

VM_INLINE vm_mat vm_scale_columns(vm_mat m, vm_vec s)
{
    return vm_mat_of_rows(vm_vec_multiply(m.r[0], s), vm_vec_multiply(m.r[1], s), vm_vec_multiply(m.r[2], s),
                          vm_vec_multiply(m.r[3], s));
}

/* Rows and then columns scaled by powers of two, which is exact, so that products of entries stay in range. */
VM_INLINE vm_mat vm_balanced(vm_vec *rows, vm_vec *columns, vm_mat m, vm_mask wanted)
{
    *rows = vm_column_powers(vm_mat_transpose(m), wanted);
    m = vm_scale_rows(m, *rows);
    *columns = vm_column_powers(m, wanted);
    return vm_scale_columns(m, *columns);
}

VM_DETOUR vm_mat vm_balanced_inverse(vm_vec *determinant, vm_mat m, vm_mask wanted)
{
    vm_vec rows;
    vm_vec columns;
    const vm_blocks blocks = vm_blocks_of(vm_balanced(&rows, &columns, m, wanted));
    const vm_vec exponents = vm_vec_add(VM_MAP(vm_exponent_of_power, rows), VM_MAP(vm_exponent_of_power, columns));
    *determinant = vm_spread(vm_lanes_times_power_of_two(blocks.determinant, vm_lanes_negate(vm_sum_of(exponents, 4))));
    return vm_scale_rows(vm_scale_columns(vm_blocks_inverse(blocks), rows), columns);
}

/** The inverse of `m`. Unless NULL, `determinant` receives the determinant in every component.
 *  Entries are within 4e-7 times the largest for a well-conditioned matrix. A singular one gives infinities, NaNs or
 *  rounding noise: vm_mat_try_inverse() tells.
 *  DirectXMath: XMMatrixInverse. */
VM_INLINE vm_mat vm_mat_inverse(vm_vec *determinant, vm_mat m)
{
    const vm_blocks blocks = vm_blocks_of(m);
    const vm_mask extreme = vm_is_immoderate(blocks.determinant);
    if (VM_UNLIKELY(vm_mask_any(extreme))) {
        vm_vec unwanted;
        return vm_balanced_inverse(determinant ? determinant : &unwanted, m, extreme);
    }
    if (determinant)
        *determinant = vm_spread(blocks.determinant);
    return vm_blocks_inverse(blocks);
}

/** The determinant in every component: the same bits as vm_mat_inverse() reports. Within 4.8e-7 times
 *  the sum of its 24 terms' sizes.
 *  DirectXMath: XMMatrixDeterminant. */
VM_INLINE vm_vec vm_mat_determinant(vm_mat m)
{
    vm_vec determinant;
    vm_mat_inverse(&determinant, m);
    return determinant;
}

/* The sum of the sizes of the determinant's 24 terms. */
VM_INLINE vm_lanes vm_determinant_bulk(vm_mat m)
{
    const vm_vec a = vm_vec_abs(m.r[0]);
    const vm_vec b = vm_vec_abs(m.r[1]);
    const vm_vec c = vm_vec_abs(m.r[2]);
    const vm_vec d = vm_vec_abs(m.r[3]);
    /* By pairs of columns: neighbours, and then those two apart. */
    const vm_vec upper =
        vm_vec_multiply_add(a, VM_SWIZZLE(b, 1, 2, 3, 0), vm_vec_multiply(VM_SWIZZLE(a, 1, 2, 3, 0), b));
    const vm_vec lower =
        vm_vec_multiply_add(c, VM_SWIZZLE(d, 1, 2, 3, 0), vm_vec_multiply(VM_SWIZZLE(c, 1, 2, 3, 0), d));
    const vm_vec upper_apart = vm_vec_multiply(a, VM_SWIZZLE(b, 2, 3, 0, 1));
    const vm_vec lower_apart = vm_vec_multiply(c, VM_SWIZZLE(d, 2, 3, 0, 1));
    const vm_vec others = vm_vec_add(VM_SWIZZLE(lower_apart, 1, 0, 1, 0), VM_SWIZZLE(lower_apart, 3, 2, 3, 2));
    return vm_sum_of(vm_vec_multiply_add(upper, VM_SWIZZLE(lower, 2, 3, 0, 1), vm_vec_multiply(upper_apart, others)),
                     4);
}

/* Is the determinant more than rounding could have made of zero? Scaling a row or column does not change the answer. */
VM_INLINE vm_mask vm_is_regular(vm_mat m, vm_lanes determinant)
{
    const vm_mask extreme = vm_is_immoderate(determinant);
    if (VM_UNLIKELY(vm_mask_any(extreme))) {
        vm_vec rows;
        vm_vec columns;
        m = vm_balanced(&rows, &columns, m, extreme);
        determinant = vm_blocks_of(m).determinant;
    }
    return vm_lanes_less(vm_lanes_mul(vm_determinant_bulk(m), vm_lanes_splat(0x1p-21F)), vm_lanes_abs(determinant));
}

/** Stores vm_mat_inverse(). If `m` is singular to within rounding, at whatever scale, or if the inverse is not finite,
 *  stores the identity and returns false. */
VM_LARGE vm_bool vm_mat_try_inverse(vm_mat *out, vm_mat m)
{
    const vm_mask regular = vm_is_regular(m, vm_blocks_of(m).determinant);
    const vm_mat inverse = vm_mat_inverse(NULL, m);
    const vm_vec finite =
        vm_vec_and_int(vm_vec_and_int(vm_finite_components(inverse.r[0]), vm_finite_components(inverse.r[1])),
                       vm_vec_and_int(vm_finite_components(inverse.r[2]), vm_finite_components(inverse.r[3])));
    const vm_mask exists = vm_mask_and(regular, vm_mask_of(vm_all_of(finite, 4)));
    *out = inverse;
    if (VM_UNLIKELY(!vm_mask_all(exists))) {
        const vm_mat one = vm_mat_identity();
        *out = vm_mat_of_rows(vm_choose(exists, inverse.r[0], one.r[0]), vm_choose(exists, inverse.r[1], one.r[1]),
                              vm_choose(exists, inverse.r[2], one.r[2]), vm_choose(exists, inverse.r[3], one.r[3]));
    }
    return vm_bool_of(exists);
}

/* The upper 3x3, in the identity. */
VM_INLINE vm_mat vm_linear_part(vm_mat m)
{
    return vm_mat_of_rows(vm_without_w(m.r[0]), vm_without_w(m.r[1]), vm_without_w(m.r[2]), vm_constant(0, 0, 0, 1));
}

VM_INLINE vm_lanes vm_volume_of(vm_mat m) { return vm_dot_of(m.r[0], vm_cross_of(m.r[1], m.r[2]), 3); }

VM_INLINE vm_mat vm_cofactors_over_volume(vm_mat m)
{
    const vm_lanes reciprocal = vm_lanes_reciprocal(vm_volume_of(m));
    return vm_mat_of_rows(vm_times(vm_cross_of(m.r[1], m.r[2]), reciprocal),
                          vm_times(vm_cross_of(m.r[2], m.r[0]), reciprocal),
                          vm_times(vm_cross_of(m.r[0], m.r[1]), reciprocal), m.r[3]);
}

VM_DETOUR vm_mat vm_balanced_cofactors(vm_mat m, vm_mask wanted)
{
    vm_vec rows;
    vm_vec columns;
    m = vm_cofactors_over_volume(vm_balanced(&rows, &columns, vm_linear_part(m), wanted));
    return vm_scale_rows(vm_scale_columns(m, columns), rows);
}

/** The normal matrix: the inverse transpose of the upper 3x3 of `m`, with no translation. It keeps normals at right
 *  angles to a surface that `m` transforms. Accurate as vm_mat_inverse() is. */
VM_INLINE vm_mat vm_mat_normal_matrix(vm_mat m)
{
    const vm_mask extreme = vm_is_immoderate(vm_volume_of(m));
    if (VM_UNLIKELY(vm_mask_any(extreme)))
        return vm_linear_part(vm_balanced_cofactors(m, extreme));
    return vm_linear_part(vm_cofactors_over_volume(m));
}

/* Moves `origin` to zero, then measures along the first three rows of `axes`. */
VM_INLINE vm_mat vm_into_frame(vm_mat axes, vm_vec origin)
{
    axes.r[3] = vm_vec_zero();
    const vm_mat m = vm_mat_transpose(axes);
    return vm_with_translation(m, vm_vec3_transform_normal(vm_vec_negate(origin), m));
}

/** vm_mat_inverse() in fewer operations, taking the last column to be (0, 0, 0, 1). For a transform
 *  without shear, each column is within 1e-6 times its length. */
VM_INLINE vm_mat vm_mat_inverse_affine(vm_mat m) { return vm_into_frame(vm_mat_normal_matrix(m), m.r[3]); }

/** The inverse of a matrix that only turns, mirrors and moves. Each column is within 1e-6 times its length. */
VM_INLINE vm_mat vm_mat_inverse_rigid(vm_mat m) { return vm_into_frame(m, m.r[3]); }

#endif
