/** @file
 *  Affine transforms from their parts. Rotations are unit quaternions. */
#ifndef VECMATH_MATRIX_COMPOSE_H
#define VECMATH_MATRIX_COMPOSE_H

#include <vecmath/matrix/basic.h>
#include <vecmath/quaternion/convert.h>

/* Scales, and then applies the linear transform `m`. */
VM_INLINE vm_mat vm_after_scaling(vm_mat m, vm_vec scale)
{
    return vm_mat_of_rows(vm_without_w(vm_times(m.r[0], vm_x(scale))), vm_without_w(vm_times(m.r[1], vm_y(scale))),
                          vm_without_w(vm_times(m.r[2], vm_z(scale))), m.r[3]);
}

/** Scales, then rotates, then translates. Each row is within 4e-7 times its scale. vm_mat_decompose() undoes it. */
VM_INLINE vm_mat vm_mat_compose(vm_vec translation, vm_vec rotation, vm_vec scale)
{
    return vm_with_translation(vm_after_scaling(vm_mat_rotation_quaternion(rotation), scale), translation);
}

#endif
