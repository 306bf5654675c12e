/** @file
 *  View matrices. */
#ifndef VECMATH_MATRIX_VIEW_H
#define VECMATH_MATRIX_VIEW_H

#include <vecmath/matrix/clip.h>
#include <vecmath/matrix/inverse.h>
#include <vecmath/quaternion/rotation.h>

/** Stores vm_mat_look_to(). Returns false if that had to choose: `forward` or `up` is zero or not finite, or they are
 *  within 1e-6 radians of parallel. */
VM_LARGE vm_bool vm_mat_try_look_to(vm_mat *out, vm_vec eye, vm_vec forward, vm_vec up, uint32_t clip)
{
    vm_mat basis;
    const vm_mask is_determined = vm_look_basis(&basis, vm_negate_for(clip & VM_CLIP_RIGHT_HANDED, forward), up);
    *out = vm_into_frame(basis, eye);
    return vm_bool_of(is_determined);
}

/** vm_mat_try_look_to() along target - eye. */
VM_INLINE vm_bool vm_mat_try_look_at(vm_mat *out, vm_vec eye, vm_vec target, vm_vec up, uint32_t clip)
{
    return vm_mat_try_look_to(out, eye, vm_vec_subtract(target, eye), up, clip);
}

/** From world space to that of a camera at `eye` that looks along `forward`, with its y towards `up`. Those may have
 * any length. Of `clip`, only the handedness matters. The axes are always orthonormal within 1e-6: if `up` is parallel
 * to `forward`, the camera's x goes towards the world's x (or z, looking along x), and a zero `forward` turns nothing.
 */
VM_INLINE vm_mat vm_mat_look_to(vm_vec eye, vm_vec forward, vm_vec up, uint32_t clip)
{
    vm_mat view;
    vm_mat_try_look_to(&view, eye, forward, up, clip);
    return view;
}

/** vm_mat_look_to() along target - eye. */
VM_INLINE vm_mat vm_mat_look_at(vm_vec eye, vm_vec target, vm_vec up, uint32_t clip)
{
    return vm_mat_look_to(eye, vm_vec_subtract(target, eye), up, clip);
}

/** vm_mat_look_to(), left-handed.
 *  DirectXMath: XMMatrixLookToLH. */
VM_INLINE vm_mat vm_mat_look_to_lh(vm_vec eye, vm_vec forward, vm_vec up)
{
    return vm_mat_look_to(eye, forward, up, VM_CLIP_LEFT_HANDED);
}

/** vm_mat_look_to(), right-handed.
 *  DirectXMath: XMMatrixLookToRH. */
VM_INLINE vm_mat vm_mat_look_to_rh(vm_vec eye, vm_vec forward, vm_vec up)
{
    return vm_mat_look_to(eye, forward, up, VM_CLIP_RIGHT_HANDED);
}

/** vm_mat_look_at(), left-handed.
 *  DirectXMath: XMMatrixLookAtLH. */
VM_INLINE vm_mat vm_mat_look_at_lh(vm_vec eye, vm_vec target, vm_vec up)
{
    return vm_mat_look_at(eye, target, up, VM_CLIP_LEFT_HANDED);
}

/** vm_mat_look_at(), right-handed.
 *  DirectXMath: XMMatrixLookAtRH. */
VM_INLINE vm_mat vm_mat_look_at_rh(vm_vec eye, vm_vec target, vm_vec up)
{
    return vm_mat_look_at(eye, target, up, VM_CLIP_RIGHT_HANDED);
}

#endif
