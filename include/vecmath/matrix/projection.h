/** @file
 *  Projections into the clip space that `clip` names with VM_CLIP_ flags. `near_z` and `far_z` are distances in front
 *  of the camera in either handedness. Entries have a relative error under 6e-7, except that a parallel projection's
 *  depth offset is within that of its terms' sizes. */
#ifndef VECMATH_MATRIX_PROJECTION_H
#define VECMATH_MATRIX_PROJECTION_H

#include <vecmath/elementary.h>
#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/clip.h>

/* The depths that clip space gives the near and far planes. */
typedef struct vm_depth_range {
    vm_lanes at_near, at_far;
} vm_depth_range;

VM_INLINE vm_depth_range vm_depth_range_of(uint32_t clip)
{
    const float least = clip & VM_CLIP_SIGNED_DEPTH ? -1.0F : 0.0F;
    const bool is_reversed = clip & VM_CLIP_REVERSED_Z;
    const vm_depth_range range = {vm_lanes_splat(is_reversed ? 1 : least), vm_lanes_splat(is_reversed ? least : 1)};
    return range;
}

/* v with y negated if clip space's points down. */
VM_INLINE vm_vec vm_upright(vm_vec v, uint32_t clip)
{
    return VM_BLEND(v, vm_negate_for(clip & VM_CLIP_Y_DOWN, v), 0, 1, 0, 0);
}

/* x and y of `scale` lie on the diagonal, and those of `shift` begin the third row. */
VM_INLINE vm_mat vm_perspective_of(vm_vec scale, vm_vec shift, vm_real near_z, vm_real far_z, uint32_t clip)
{
    /* Working from the closer plane, nothing cancels, and the other may be infinite. */
    const vm_depth_range range = vm_depth_range_of(clip);
    const vm_mask is_swapped = vm_lanes_less(vm_lanes_abs(vm_lanes_of(far_z)), vm_lanes_abs(vm_lanes_of(near_z)));
    const vm_lanes closer = vm_lanes_select(is_swapped, vm_lanes_of(far_z), vm_lanes_of(near_z));
    const vm_lanes further = vm_lanes_select(is_swapped, vm_lanes_of(near_z), vm_lanes_of(far_z));
    const vm_lanes at_closer = vm_lanes_select(is_swapped, range.at_far, range.at_near);
    const vm_lanes at_further = vm_lanes_select(is_swapped, range.at_near, range.at_far);
    const vm_lanes excess = vm_lanes_div(closer, vm_lanes_sub(further, closer));
    const vm_lanes fall = vm_lanes_sub(at_closer, at_further);

    /* depth = at_infinity + bend / distance */
    const vm_lanes at_infinity = vm_lanes_neg_mul_add(fall, excess, at_further);
    const vm_lanes bend = vm_lanes_mul(fall, vm_lanes_mul_add(closer, excess, closer));
    const vm_vec by_z = vm_negate_for(clip & VM_CLIP_RIGHT_HANDED, vm_with_w(vm_spread(at_infinity), vm_lanes_one()));
    const vm_mat m = vm_mat_scaling_from_vector(VM_BLEND(vm_upright(scale, clip), vm_spread(bend), 0, 0, 1, 0));
    return vm_mat_of_rows(m.r[0], m.r[1], VM_SHUFFLE(shift, by_z, 0, 1, 2, 3), m.r[2]);
}

/* x and y of `scale` lie on the diagonal, and those of `shift` begin the last row. */
VM_INLINE vm_mat vm_orthographic_of(vm_vec scale, vm_vec shift, vm_real near_z, vm_real far_z, uint32_t clip)
{
    const vm_depth_range range = vm_depth_range_of(clip);
    const vm_lanes slope =
        vm_lanes_div(vm_lanes_sub(range.at_far, range.at_near), vm_lanes_sub(vm_lanes_of(far_z), vm_lanes_of(near_z)));
    const vm_lanes at_eye = vm_lanes_neg_mul_add(slope, vm_lanes_of(near_z), range.at_near);
    const vm_vec by_z = vm_negate_for(clip & VM_CLIP_RIGHT_HANDED, vm_spread(slope));
    return vm_with_translation(vm_mat_scaling_from_vector(VM_SHUFFLE(vm_upright(scale, clip), by_z, 0, 1, 0, 0)),
                               VM_SHUFFLE(shift, vm_spread(at_eye), 0, 1, 0, 0));
}

/* The scales, in x and y, that take a window to a size of 2. */
VM_INLINE vm_vec vm_window_scale(vm_real width, vm_real height)
{
    return vm_vec_divide(vm_splat(2), vm_vec_set(width, height, width, height));
}

/* The same for a window given by its edges, with the shifts that then centre it. */
VM_INLINE vm_vec vm_window_of(vm_vec *shift, vm_vec left_bottom, vm_vec right_top, uint32_t clip)
{
    const vm_vec scale = vm_vec_divide(vm_splat(2), vm_vec_subtract(right_top, left_bottom));
    *shift =
        vm_upright(vm_vec_multiply(vm_vec_add(left_bottom, right_top), vm_vec_multiply(scale, vm_splat(-0.5F))), clip);
    return scale;
}

/** A perspective projection that sees `width` by `height` at the near plane. `far_z` may be infinite. */
VM_INLINE vm_mat vm_mat_perspective(vm_real width, vm_real height, vm_real near_z, vm_real far_z, uint32_t clip)
{
    return vm_perspective_of(vm_vec_scale(vm_window_scale(width, height), near_z), vm_vec_zero(), near_z, far_z, clip);
}

/** A perspective projection with the vertical field of view `fov_y`, and `aspect` as width over height. Either plane
 *  may be infinite: exchanging them reverses depth, as VM_CLIP_REVERSED_Z does. */
VM_LARGE vm_mat vm_mat_perspective_fov(vm_real fov_y, vm_real aspect, vm_real near_z, vm_real far_z, uint32_t clip)
{
    const vm_sine_cosine half = vm_lanes_sincos(vm_lanes_mul(vm_lanes_of(fov_y), vm_lanes_splat(0.5F)));
    const vm_vec extent =
        VM_BLEND(vm_spread(half.sine), vm_spread(vm_lanes_mul(half.sine, vm_lanes_of(aspect))), 1, 0, 0, 0);
    return vm_perspective_of(vm_vec_divide(vm_spread(half.cosine), extent), vm_vec_zero(), near_z, far_z, clip);
}

/** A perspective projection that sees the given rectangle of the near plane. `far_z` may be infinite. */
VM_INLINE vm_mat vm_mat_perspective_off_center(vm_real left, vm_real right, vm_real bottom, vm_real top, vm_real near_z,
                                               vm_real far_z, uint32_t clip)
{
    vm_vec shift;
    const vm_vec scale =
        vm_window_of(&shift, vm_vec_set(left, bottom, left, bottom), vm_vec_set(right, top, right, top), clip);
    return vm_perspective_of(vm_vec_scale(scale, near_z), vm_negate_for(clip & VM_CLIP_RIGHT_HANDED, shift), near_z,
                             far_z, clip);
}

/** A parallel projection that sees `width` by `height`. */
VM_INLINE vm_mat vm_mat_orthographic(vm_real width, vm_real height, vm_real near_z, vm_real far_z, uint32_t clip)
{
    return vm_orthographic_of(vm_window_scale(width, height), vm_vec_zero(), near_z, far_z, clip);
}

/** A parallel projection that sees the given rectangle. */
VM_INLINE vm_mat vm_mat_orthographic_off_center(vm_real left, vm_real right, vm_real bottom, vm_real top,
                                                vm_real near_z, vm_real far_z, uint32_t clip)
{
    vm_vec shift;
    const vm_vec scale =
        vm_window_of(&shift, vm_vec_set(left, bottom, left, bottom), vm_vec_set(right, top, right, top), clip);
    return vm_orthographic_of(scale, shift, near_z, far_z, clip);
}

/** vm_mat_perspective(), left-handed and for Direct3D.
 *  DirectXMath: XMMatrixPerspectiveLH. */
VM_INLINE vm_mat vm_mat_perspective_lh(vm_real width, vm_real height, vm_real near_z, vm_real far_z)
{
    return vm_mat_perspective(width, height, near_z, far_z, VM_CLIP_LEFT_HANDED);
}

/** vm_mat_perspective(), right-handed and for Direct3D.
 *  DirectXMath: XMMatrixPerspectiveRH. */
VM_INLINE vm_mat vm_mat_perspective_rh(vm_real width, vm_real height, vm_real near_z, vm_real far_z)
{
    return vm_mat_perspective(width, height, near_z, far_z, VM_CLIP_RIGHT_HANDED);
}

/** vm_mat_perspective_fov(), left-handed and for Direct3D.
 *  DirectXMath: XMMatrixPerspectiveFovLH. */
VM_INLINE vm_mat vm_mat_perspective_fov_lh(vm_real fov_y, vm_real aspect, vm_real near_z, vm_real far_z)
{
    return vm_mat_perspective_fov(fov_y, aspect, near_z, far_z, VM_CLIP_LEFT_HANDED);
}

/** vm_mat_perspective_fov(), right-handed and for Direct3D.
 *  DirectXMath: XMMatrixPerspectiveFovRH. */
VM_INLINE vm_mat vm_mat_perspective_fov_rh(vm_real fov_y, vm_real aspect, vm_real near_z, vm_real far_z)
{
    return vm_mat_perspective_fov(fov_y, aspect, near_z, far_z, VM_CLIP_RIGHT_HANDED);
}

/** vm_mat_perspective_off_center(), left-handed and for Direct3D.
 *  DirectXMath: XMMatrixPerspectiveOffCenterLH. */
VM_INLINE vm_mat vm_mat_perspective_off_center_lh(vm_real left, vm_real right, vm_real bottom, vm_real top,
                                                  vm_real near_z, vm_real far_z)
{
    return vm_mat_perspective_off_center(left, right, bottom, top, near_z, far_z, VM_CLIP_LEFT_HANDED);
}

/** vm_mat_perspective_off_center(), right-handed and for Direct3D.
 *  DirectXMath: XMMatrixPerspectiveOffCenterRH. */
VM_INLINE vm_mat vm_mat_perspective_off_center_rh(vm_real left, vm_real right, vm_real bottom, vm_real top,
                                                  vm_real near_z, vm_real far_z)
{
    return vm_mat_perspective_off_center(left, right, bottom, top, near_z, far_z, VM_CLIP_RIGHT_HANDED);
}

/** vm_mat_orthographic(), left-handed and for Direct3D.
 *  DirectXMath: XMMatrixOrthographicLH. */
VM_INLINE vm_mat vm_mat_orthographic_lh(vm_real width, vm_real height, vm_real near_z, vm_real far_z)
{
    return vm_mat_orthographic(width, height, near_z, far_z, VM_CLIP_LEFT_HANDED);
}

/** vm_mat_orthographic(), right-handed and for Direct3D.
 *  DirectXMath: XMMatrixOrthographicRH. */
VM_INLINE vm_mat vm_mat_orthographic_rh(vm_real width, vm_real height, vm_real near_z, vm_real far_z)
{
    return vm_mat_orthographic(width, height, near_z, far_z, VM_CLIP_RIGHT_HANDED);
}

/** vm_mat_orthographic_off_center(), left-handed and for Direct3D.
 *  DirectXMath: XMMatrixOrthographicOffCenterLH. */
VM_INLINE vm_mat vm_mat_orthographic_off_center_lh(vm_real left, vm_real right, vm_real bottom, vm_real top,
                                                   vm_real near_z, vm_real far_z)
{
    return vm_mat_orthographic_off_center(left, right, bottom, top, near_z, far_z, VM_CLIP_LEFT_HANDED);
}

/** vm_mat_orthographic_off_center(), right-handed and for Direct3D.
 *  DirectXMath: XMMatrixOrthographicOffCenterRH. */
VM_INLINE vm_mat vm_mat_orthographic_off_center_rh(vm_real left, vm_real right, vm_real bottom, vm_real top,
                                                   vm_real near_z, vm_real far_z)
{
    return vm_mat_orthographic_off_center(left, right, bottom, top, near_z, far_z, VM_CLIP_RIGHT_HANDED);
}

#endif
