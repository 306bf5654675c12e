/** @file
 *  Volumes made from other volumes and from projections, and their corners and planes. `out` may be an input. */
#ifndef VECMATH_COLLISION_CREATE_H
#define VECMATH_COLLISION_CREATE_H

#include <vecmath/collision/transform.h>
#include <vecmath/matrix/clip.h>

/* The next float up, where the extent falls short. */
VM_INLINE vm_lanes vm_step_up_if_positive(vm_lanes extent, vm_lanes shortfall)
{
    return vm_lanes_sub_int(extent, vm_lanes_from_mask(vm_lanes_less(vm_lanes_zero(), shortfall)));
}

/* The box between two corners. Its own corners, as they round, are never inside those. */
VM_INLINE vm_box_value vm_box_from_ends(vm_vec low, vm_vec high)
{
    const vm_vec half = vm_splat(0.5F);
    const vm_vec center = vm_vec_add(vm_vec_multiply(low, half), vm_vec_multiply(high, half));
    const vm_box_value box = vm_box_of(center, vm_vec_max(vm_vec_subtract(high, center), vm_vec_subtract(center, low)));
    const vm_vec shortfall =
        vm_vec_max(vm_vec_subtract(high, vm_high_corner(box)), vm_vec_subtract(vm_low_corner(box), low));
    const vm_vec extents = vm_held_finite(box.extents);
    return vm_box_of(center, VM_MAP2(vm_step_up_if_positive, extents, shortfall));
}

#if VM_SHAPE == VM_SHAPE_SINGLE

/* Grown by what rounding can add to a distance from the centre, or to a point worked out near it. */
VM_INLINE void vm_write_roomy_sphere(vm_sphere *out, vm_vec center, vm_lanes radius)
{
    const vm_lanes spacing = vm_lanes_mul(vm_greatest_of_xyz(vm_vec_abs(center)), vm_lanes_splat(0x1p-23F));
    vm_write_sphere(out, 0, vm_with_w(center, vm_lanes_mul_add(radius, vm_lanes_splat(1 + 0x1p-20F), spacing)));
}

/** The least sphere around two.
 *  DirectXMath: BoundingSphere::CreateMerged. */
VM_LARGE void vm_sphere_create_merged(vm_sphere *out, const vm_sphere *a, const vm_sphere *b)
{
    const vm_vec first = vm_read_sphere(a, 0);
    const vm_vec second = vm_read_sphere(b, 0);
    if (vm_mask_any(vm_sphere_against_sphere(first, second).holds)) {
        vm_write_sphere(out, 0, first);
    } else if (vm_mask_any(vm_sphere_against_sphere(second, first).holds)) {
        vm_write_sphere(out, 0, second);
    } else {
        const vm_vec change = vm_vec_subtract(second, first);
        const vm_lanes distance = vm_length_of(change, 3);
        const vm_lanes shift = vm_lanes_mul(vm_lanes_add(distance, vm_w(change)), vm_lanes_splat(0.5F));
        vm_write_roomy_sphere(out, vm_times_add(change, vm_lanes_div(shift, distance), first),
                              vm_lanes_add(vm_w(first), shift));
    }
}

/** The least sphere around a box.
 *  DirectXMath: BoundingSphere::CreateFromBoundingBox. */
VM_INLINE void vm_sphere_create_from_box(vm_sphere *out, const vm_box *box)
{
    const vm_box_value inner = vm_read_box(box, 0);
    vm_write_roomy_sphere(out, inner.center, vm_length_of(inner.extents, 3));
}

/** The least sphere around an oriented box.
 *  DirectXMath: BoundingSphere::CreateFromBoundingBox. */
VM_INLINE void vm_sphere_create_from_obox(vm_sphere *out, const vm_obox *obox)
{
    vm_box box;
    memcpy(&box, obox, sizeof box);
    vm_sphere_create_from_box(out, &box);
}

/** The least box around two.
 *  DirectXMath: BoundingBox::CreateMerged. */
VM_INLINE void vm_box_create_merged(vm_box *out, const vm_box *a, const vm_box *b)
{
    const vm_box_value first = vm_read_box(a, 0);
    const vm_box_value second = vm_read_box(b, 0);
    vm_write_box(out, 0,
                 vm_box_from_ends(vm_vec_min(vm_low_corner(first), vm_low_corner(second)),
                                  vm_vec_max(vm_high_corner(first), vm_high_corner(second))));
}

/** The least box around a sphere.
 *  DirectXMath: BoundingBox::CreateFromSphere. */
VM_INLINE void vm_box_create_from_sphere(vm_box *out, const vm_sphere *sphere)
{
    const vm_vec inner = vm_read_sphere(sphere, 0);
    vm_write_box(out, 0, vm_box_of(inner, vm_w(inner)));
}

/** The least box around two points: any two opposite corners.
 *  DirectXMath: BoundingBox::CreateFromPoints. */
VM_INLINE void vm_box_create_from_two_points(vm_box *out, vm_vec a, vm_vec b)
{
    vm_write_box(out, 0, vm_box_from_ends(vm_vec_min(a, b), vm_vec_max(a, b)));
}

/** The same solid, as an oriented box.
 *  DirectXMath: BoundingOrientedBox::CreateFromBoundingBox. */
VM_INLINE void vm_obox_create_from_box(vm_obox *out, const vm_box *box)
{
    vm_write_obox(out, 0, vm_obox_of(vm_read_box(box, 0), vm_constant(0, 0, 0, 1)));
}

/** What a perspective projection shows between depths 0 and 1. It may be off-centre, upside down, reversed in z or
 *  infinite, and may have a view matrix before it, but must not have a slanting near plane. `right_handed` says that
 *  the camera looks along -z. If that is wrong, the result is the same solid, described as turned around.
 *  DirectXMath: BoundingFrustum::CreateFromMatrix. */
VM_LARGE void vm_frustum_create_from_matrix(vm_frustum *out, vm_mat projection, bool right_handed)
{
    /* The planes where clip space's x, y, z and w are 0. */
    const vm_mat clip = vm_mat_transpose(projection);
    const vm_lanes forward = vm_lanes_splat(right_handed ? -1.0F : 1.0F);
    const vm_mat zxy = vm_axes_toward(vm_times(clip.r[3], forward), clip.r[0]);
    const vm_mat axes = vm_linear_of(zxy.r[1], zxy.r[2], zxy.r[0]);
    const vm_mat local = vm_axes_times(clip, vm_mat_transpose(axes));
    const vm_lanes w_rate = vm_dot_of(clip.r[3], axes.r[2], 3);

    /* The camera is where x, y and w are all 0. */
    const vm_lanes camera_z = vm_lanes_div(vm_lanes_negate(vm_w(clip.r[3])), w_rate);
    const vm_vec shifts = vm_join(vm_z(local.r[0]), vm_z(local.r[1]), vm_lanes_zero(), vm_lanes_zero());
    const vm_vec zooms = vm_join(vm_x(local.r[0]), vm_y(local.r[1]), vm_lanes_one(), vm_lanes_one());
    const vm_vec across = vm_vec_divide(vm_times_add(shifts, camera_z, projection.r[3]), vm_vec_negate(zooms));
    const vm_vec camera = VM_BLEND(across, camera_z, 0, 0, 1, 0);

    /* Depths 0 and 1. One that rounding has put beyond infinity comes out behind the camera. */
    const vm_lanes z_at_camera = vm_lanes_mul_add(vm_z(local.r[2]), camera_z, vm_w(clip.r[2]));
    const vm_vec rates = vm_vec_subtract(vm_times(vm_constant(0, 1, 0, 1), w_rate), vm_z(local.r[2]));
    vm_vec ends = vm_vec_divide(vm_lanes_mul(z_at_camera, forward), rates);
    ends = vm_lanes_select(vm_lanes_less(ends, vm_lanes_zero()), vm_lanes_splat_bits(VM_INFINITY_BITS), ends);
    ends = vm_times(ends, forward);

    const vm_vec borders = vm_times(vm_constant(1, -1, 1, -1), w_rate);
    vm_frustum_value frustum;
    frustum.origin = vm_vec_add(vm_vec3_transform_normal(camera, axes), vm_splat(0));
    frustum.orientation = vm_orientation_of(axes);
    frustum.depths = vm_join(vm_least_of_xyz(ends), vm_greatest_of_xyz(ends), vm_lanes_zero(), vm_lanes_zero());
    frustum.slopes =
        vm_slopes_around(vm_vec_divide(vm_vec_subtract(borders, vm_x(shifts)), vm_x(zooms)),
                         vm_vec_divide(vm_vec_subtract(borders, vm_y(shifts)), vm_y(zooms)), frustum.depths);
    vm_write_frustum(out, 0, frustum);
}

/** vm_frustum_create_from_matrix() for a projection made with any VM_CLIP_ flags, OpenGL's depth range included. */
VM_LARGE void vm_frustum_create_from_projection(vm_frustum *out, vm_mat projection, uint32_t clip)
{
    for (size_t i = 0; i < 4 && (clip & VM_CLIP_SIGNED_DEPTH); i++) {
        const vm_vec row = projection.r[i];
        const vm_vec remapped = vm_vec_multiply(vm_vec_add(row, vm_spread(vm_w(row))), vm_splat(0.5F));
        projection.r[i] = VM_BLEND(row, remapped, 0, 0, 1, 0);
    }
    vm_frustum_create_from_matrix(out, projection, (clip & VM_CLIP_RIGHT_HANDED) != 0);
}

/** The corners: (-x, -y), (+x, -y), (+x, +y) and (-x, +y) on the +z face, then the same on the -z face.
 *  DirectXMath: BoundingBox::GetCorners. */
VM_LARGE void vm_box_get_corners(const vm_box *box, vm_float3 corners[VM_BOX_CORNER_COUNT])
{
    const vm_box_value solid = vm_read_box(box, 0);
    const vm_vec signs[4] = {vm_constant(-1, -1, 1, 0), vm_constant(1, -1, 1, 0), vm_constant(1, 1, 1, 0),
                             vm_constant(-1, 1, 1, 0)};
    VM_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const vm_vec spoke = vm_vec_multiply(solid.extents, signs[i]);
        vm_write_float3(corners + i, 0, vm_vec_add(solid.center, spoke));
        vm_write_float3(corners + 4 + (i + 2) % 4, 0, vm_vec_subtract(solid.center, spoke));
    }
}

/** The corners, in the order of vm_box_get_corners().
 *  DirectXMath: BoundingOrientedBox::GetCorners. */
VM_LARGE void vm_obox_get_corners(const vm_obox *obox, vm_float3 corners[VM_OBOX_CORNER_COUNT])
{
    const vm_obox_value solid = vm_read_obox(obox, 0);
    const vm_mat axes = vm_mat_rotation_quaternion(solid.orientation);
    vm_box centered;
    vm_write_box(&centered, 0, vm_box_of(vm_splat(0), solid.box.extents));
    vm_box_get_corners(&centered, corners);
    for (size_t i = 0; i < VM_OBOX_CORNER_COUNT; i++)
        vm_write_float3(corners + i, 0,
                        vm_vec_add(vm_vec3_transform_normal(vm_read_float3(corners + i, 0), axes), solid.box.center));
}

/** The corners: left top, right top, right bottom and left bottom at `near_z`, then the same at `far_z`. An infinite
 *  end gives infinite coordinates.
 *  DirectXMath: BoundingFrustum::GetCorners. */
VM_LARGE void vm_frustum_get_corners(const vm_frustum *frustum, vm_float3 corners[VM_FRUSTUM_CORNER_COUNT])
{
    const vm_frustum_value solid = vm_read_frustum(frustum, 0);
    const vm_mat spokes = vm_mat_transpose(vm_frustum_hull(solid).spokes);
    for (size_t i = 0; i < VM_FRUSTUM_CORNER_COUNT; i++) {
        const vm_vec spoke = spokes.r[i % 4];
        const vm_vec offset = vm_times(spoke, i < 4 ? vm_x(solid.depths) : vm_y(solid.depths));
        const vm_vec without_nan = vm_lanes_keep(vm_lanes_not_equal(spoke, vm_lanes_zero()), offset);
        vm_write_float3(corners + i, 0, vm_vec_add(solid.origin, without_nan));
    }
}

/** The planes, with unit normals that point outward. Any may be NULL. An infinite end has a w of minus infinity.
 *  DirectXMath: BoundingFrustum::GetPlanes. */
VM_LARGE void vm_frustum_get_planes(const vm_frustum *frustum, vm_vec *near_plane, vm_vec *far_plane, vm_vec *right,
                                    vm_vec *left, vm_vec *top, vm_vec *bottom)
{
    const vm_frustum_value solid = vm_read_frustum(frustum, 0);
    vm_vec *const wanted[6] = {near_plane, far_plane, right, left, top, bottom};
    vm_vec planes[6];
    vm_planes_about_origin(planes, solid);
    for (size_t i = 0; i < 6; i++) {
        if (wanted[i])
            *wanted[i] = vm_with_w(planes[i], vm_height_above(vm_vec_negate(solid.origin), planes[i]));
    }
}

#endif

#endif
