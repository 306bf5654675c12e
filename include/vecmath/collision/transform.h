/** @file
 *  Volumes moved by an affine matrix, or by a scale, then a unit quaternion, then an offset. The result encloses the
 *  moved volume to within rounding, under uneven scales, shears and mirrors too. `out` may be the input. */
#ifndef VECMATH_COLLISION_TRANSFORM_H
#define VECMATH_COLLISION_TRANSFORM_H

#include <vecmath/collision/pairs.h>
#include <vecmath/matrix/inverse.h>
#include <vecmath/status.h>

/* The greatest row sum of |m * transpose(m)|, which no eigenvalue exceeds. */
VM_INLINE vm_lanes vm_gram_bound(vm_mat m)
{
    const vm_mat columns = vm_mat_transpose(m);
    const vm_mat gram =
        vm_linear_of(vm_vec3_transform_normal(m.r[0], columns), vm_vec3_transform_normal(m.r[1], columns),
                     vm_vec3_transform_normal(m.r[2], columns));
    return vm_greatest_of_xyz(vm_extents_along(vm_splat(1), gram));
}

/* No length grows by more than this. It is exact for a scale and a rotation in either order. */
VM_INLINE vm_lanes vm_greatest_stretch(vm_mat m)
{
    const vm_lanes power = vm_balancing_power(vm_greatest_of_xyz(vm_extents_along(vm_splat(1), m)));
    m = vm_scale_rows(m, vm_spread(power));
    return vm_lanes_div(vm_lanes_sqrt(vm_lanes_min(vm_gram_bound(m), vm_gram_bound(vm_mat_transpose(m)))), power);
}

VM_INLINE vm_vec vm_point_moved(vm_vec point, vm_real scale, vm_vec rotation, vm_vec offset)
{
    return vm_times_add(vm_vec3_rotate(point, rotation), vm_lanes_of(scale), offset);
}

VM_INLINE void vm_move_sphere(vm_vec sphere, vm_vec *out, vm_mat m)
{
    *out = vm_with_w(vm_vec3_transform(sphere, m), vm_lanes_mul(vm_w(sphere), vm_greatest_stretch(m)));
}

VM_INLINE void vm_move_sphere_srt(vm_vec sphere, vm_vec *out, vm_real scale, vm_vec rotation, vm_vec offset)
{
    *out = vm_with_w(vm_point_moved(sphere, scale, rotation, offset),
                     vm_lanes_mul(vm_w(sphere), vm_lanes_abs(vm_lanes_of(scale))));
}

VM_INLINE void vm_move_box(vm_box_value box, vm_box_value *out, vm_mat m)
{
    *out = vm_box_of(vm_vec3_transform(box.center, m), vm_extents_along(box.extents, m));
}

VM_INLINE vm_box_value vm_box_moved_unturned(vm_box_value box, vm_real scale, vm_vec rotation, vm_vec offset)
{
    return vm_box_of(vm_point_moved(box.center, scale, rotation, offset),
                     vm_times(box.extents, vm_lanes_abs(vm_lanes_of(scale))));
}

VM_INLINE void vm_move_box_srt(vm_box_value box, vm_box_value *out, vm_real scale, vm_vec rotation, vm_vec offset)
{
    box = vm_box_moved_unturned(box, scale, rotation, offset);
    *out = vm_box_of(box.center, vm_extents_along(box.extents, vm_mat_rotation_quaternion(rotation)));
}

VM_INLINE void vm_move_obox_srt(vm_obox_value obox, vm_obox_value *out, vm_real scale, vm_vec rotation, vm_vec offset)
{
    *out = vm_obox_of(vm_box_moved_unturned(obox.box, scale, rotation, offset),
                      vm_quat_multiply(obox.orientation, rotation));
}

VM_INLINE vm_mat vm_axes_times(vm_mat axes, vm_mat m)
{
    return vm_linear_of(vm_vec3_transform_normal(axes.r[0], m), vm_vec3_transform_normal(axes.r[1], m),
                        vm_vec3_transform_normal(axes.r[2], m));
}

VM_INLINE vm_vec vm_orientation_of(vm_mat axes) { return vm_unit_of(vm_quat_rotation_matrix(axes), 4, false); }

/* The orientation with these axes: of its two quaternions, the one nearer to `before` followed by the rotation in m. */
VM_LARGE vm_vec vm_orientation_after(vm_mat axes, vm_vec before, vm_mat m)
{
    const vm_vec expected = vm_quat_multiply(before, vm_quat_rotation_matrix(vm_axes_toward(m.r[0], m.r[1])));
    const vm_vec found = vm_orientation_of(axes);
    return vm_choose(vm_lanes_less(vm_dot_of(found, expected, 4), vm_lanes_zero()), vm_vec_negate(found), found);
}

VM_INLINE void vm_swap_where(vm_mask wanted, vm_vec *a, vm_vec *b)
{
    const vm_vec first = *a;
    *a = vm_choose(wanted, *b, first);
    *b = vm_choose(wanted, first, *b);
}

/* A rotation near three slanting edges, whose lengths are in w. It follows the longest, and then the next longest. */
VM_LARGE vm_mat vm_axes_by_length(vm_mat edges)
{
    const vm_mask first = vm_lanes_less(vm_w(edges.r[0]), vm_w(edges.r[1]));
    vm_swap_where(first, &edges.r[0], &edges.r[1]);
    const vm_mask second = vm_lanes_less(vm_w(edges.r[1]), vm_w(edges.r[2]));
    vm_swap_where(second, &edges.r[1], &edges.r[2]);
    const vm_mask third = vm_lanes_less(vm_w(edges.r[0]), vm_w(edges.r[1]));
    vm_swap_where(third, &edges.r[0], &edges.r[1]);
    vm_mat axes = vm_axes_toward(edges.r[0], edges.r[1]);
    /* Each swap on the way back is a mirror. */
    axes.r[2] = vm_choose(vm_mask_xor(vm_mask_xor(first, second), third), vm_vec_negate(axes.r[2]), axes.r[2]);
    vm_swap_where(third, &axes.r[0], &axes.r[1]);
    vm_swap_where(second, &axes.r[1], &axes.r[2]);
    vm_swap_where(first, &axes.r[0], &axes.r[1]);
    return axes;
}

VM_LARGE void vm_move_obox(vm_obox_value obox, vm_obox_value *out, vm_mat m)
{
    vm_mat edges = vm_axes_times(vm_mat_rotation_quaternion(obox.orientation), m);
    VM_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const vm_lanes stretch = vm_sum_of(vm_vec_abs(edges.r[i]), 3);
        edges.r[i] = vm_with_w(edges.r[i], vm_lanes_mul(stretch, vm_component(obox.box.extents, i)));
    }
    const vm_vec orientation = vm_orientation_after(vm_axes_by_length(edges), obox.orientation, m);
    const vm_vec extents = vm_extents_along(obox.box.extents, vm_axes_times(edges, vm_into_axes(orientation)));
    *out = vm_obox_of(vm_box_of(vm_vec3_transform(obox.box.center, m), extents), orientation);
}

#if VM_SHAPE == VM_SHAPE_SINGLE

/** A sphere around the moved one. It is the least one if `m` is a scale and a rotation in either order, and under
 *  shear its radius is at most 17% more.
 *  DirectXMath: BoundingSphere::Transform. */
VM_LARGE void vm_sphere_transform(const vm_sphere *sphere, vm_sphere *out, vm_mat m)
{
    vm_vec moved;
    vm_move_sphere(vm_read_sphere(sphere, 0), &moved, m);
    vm_write_sphere(out, 0, moved);
}

/** The moved sphere.
 *  DirectXMath: BoundingSphere::Transform. */
VM_INLINE void vm_sphere_transform_srt(const vm_sphere *sphere, vm_sphere *out, float scale, vm_vec rotation,
                                       vm_vec offset)
{
    vm_vec moved;
    vm_move_sphere_srt(vm_read_sphere(sphere, 0), &moved, scale, rotation, offset);
    vm_write_sphere(out, 0, moved);
}

/** The least box around the moved one.
 *  DirectXMath: BoundingBox::Transform. */
VM_INLINE void vm_box_transform(const vm_box *box, vm_box *out, vm_mat m)
{
    vm_box_value moved;
    vm_move_box(vm_read_box(box, 0), &moved, m);
    vm_write_box(out, 0, moved);
}

/** The least box around the moved one.
 *  DirectXMath: BoundingBox::Transform. */
VM_INLINE void vm_box_transform_srt(const vm_box *box, vm_box *out, float scale, vm_vec rotation, vm_vec offset)
{
    vm_box_value moved;
    vm_move_box_srt(vm_read_box(box, 0), &moved, scale, rotation, offset);
    vm_write_box(out, 0, moved);
}

/** An oriented box around the moved one: the same solid, unless `m` shears its edges.
 *  DirectXMath: BoundingOrientedBox::Transform. */
VM_LARGE void vm_obox_transform(const vm_obox *obox, vm_obox *out, vm_mat m)
{
    vm_obox_value moved;
    vm_move_obox(vm_read_obox(obox, 0), &moved, m);
    vm_write_obox(out, 0, moved);
}

/** The moved oriented box.
 *  DirectXMath: BoundingOrientedBox::Transform. */
VM_INLINE void vm_obox_transform_srt(const vm_obox *obox, vm_obox *out, float scale, vm_vec rotation, vm_vec offset)
{
    vm_obox_value moved;
    vm_move_obox_srt(vm_read_obox(obox, 0), &moved, scale, rotation, offset);
    vm_write_obox(out, 0, moved);
}

/** A frustum around the moved one: the same solid, unless `m` shears its near plane. `m` must be invertible.
 *  DirectXMath: BoundingFrustum::Transform. */
VM_LARGE void vm_frustum_transform(const vm_frustum *frustum, vm_frustum *out, vm_mat m)
{
    vm_frustum_value f = vm_read_frustum(frustum, 0);
    const vm_mat edges = vm_axes_times(vm_mat_rotation_quaternion(f.orientation), m);
    vm_mat axes = vm_axes_toward(edges.r[0], edges.r[1]);
    if (vm_mask_any(vm_lanes_less(vm_dot_of(axes.r[2], edges.r[2], 3), vm_lanes_zero())))
        axes = vm_linear_of(axes.r[0], vm_vec_negate(axes.r[1]), vm_vec_negate(axes.r[2]));
    f.origin = vm_vec3_transform(f.origin, m);
    f.orientation = vm_orientation_after(axes, f.orientation, m);

    const vm_mat local = vm_axes_times(edges, vm_into_axes(f.orientation));
    const vm_lanes stretch = vm_z(local.r[2]);
    const vm_mat spokes = vm_frustum_spokes(f.slopes, local);
    f.slopes = vm_slopes_around(vm_vec_divide(spokes.r[0], stretch), vm_vec_divide(spokes.r[1], stretch), f.depths);
    f.depths = vm_times(f.depths, stretch);
    vm_write_frustum(out, 0, f);
}

/** The moved frustum.
 *  DirectXMath: BoundingFrustum::Transform. */
VM_LARGE void vm_frustum_transform_srt(const vm_frustum *frustum, vm_frustum *out, float scale, vm_vec rotation,
                                       vm_vec offset)
{
    vm_frustum_value f = vm_read_frustum(frustum, 0);
    f.origin = vm_point_moved(f.origin, scale, rotation, offset);
    f.orientation = vm_quat_multiply(f.orientation, rotation);
    f.depths = vm_vec_scale(f.depths, scale);
    /* A negative scale makes it look the other way. */
    const vm_mask reversed = vm_lanes_less(vm_lanes_of(scale), vm_lanes_zero());
    f.depths = vm_choose(reversed, VM_SWIZZLE(f.depths, 1, 0, 3, 2), f.depths);
    f.slopes = vm_choose(reversed, VM_SWIZZLE(f.slopes, 1, 0, 3, 2), f.slopes);
    vm_write_frustum(out, 0, f);
}

/** vm_sphere_transform() for each of `count` spheres, by a matrix of its own: from local bounds to the world's. */
VM_API vm_status vm_sphere_transform_each_stream(vm_sphere *out, size_t out_stride, const vm_sphere *spheres,
                                                 size_t sphere_stride, const vm_float4x4 *m, size_t m_stride,
                                                 size_t count);

/** vm_box_transform() for each of `count` boxes, by a matrix of its own: from local bounds to the world's. */
VM_API vm_status vm_box_transform_each_stream(vm_box *out, size_t out_stride, const vm_box *boxes, size_t box_stride,
                                              const vm_float4x4 *m, size_t m_stride, size_t count);

#endif

#endif
