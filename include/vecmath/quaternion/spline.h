/** @file
 *  Curves and patches through unit quaternions. */
#ifndef VECMATH_QUATERNION_SPLINE_H
#define VECMATH_QUATERNION_SPLINE_H

#include <vecmath/quaternion/slerp.h>

/** The point at `t`, from 0 to 1, of the curve from `q0` to `q3` that `q1` and `q2` steer. Within 1e-6.
 *  vm_quat_squad_setup() gives the last three.
 *  DirectXMath: XMQuaternionSquad. */
VM_LARGE vm_vec vm_quat_squad(vm_vec q0, vm_vec q1, vm_vec q2, vm_vec q3, vm_real t)
{
    const vm_lanes at = vm_lanes_of(t);
    const vm_lanes pull = vm_lanes_mul(vm_lanes_add(at, at), vm_lanes_sub(vm_lanes_one(), at));
    return vm_quat_slerp(vm_quat_slerp(q0, q3, t), vm_quat_slerp(q1, q2, t), vm_real_of(pull));
}

/** vm_quat_squad() at t.x.
 *  DirectXMath: XMQuaternionSquadV. */
VM_INLINE vm_vec vm_quat_squad_v(vm_vec q0, vm_vec q1, vm_vec q2, vm_vec q3, vm_vec t)
{
    return vm_quat_squad(q0, q1, q2, q3, vm_vec_get_x(t));
}

/* The logarithm of the turn from one key to the next, which is on its side of the sphere. */
VM_INLINE vm_vec vm_step_between(vm_vec from, vm_vec to)
{
    const vm_vec turn = vm_quat_multiply(vm_quat_conjugate(from), to);
    const vm_lanes sinc = vm_small_sinc(vm_angle_sq_of(vm_w(turn)));
    return vm_times(turn, vm_lanes_reciprocal(sinc));
}

VM_INLINE vm_vec vm_control_point(vm_vec key, vm_vec step_in, vm_vec step_out)
{
    return vm_quat_multiply(key, vm_quat_exp(vm_vec_multiply(vm_vec_subtract(step_in, step_out), vm_splat(0.25F))));
}

/** For four keys in a row, stores what makes vm_quat_squad(q1, a, b, c, t) run from `q1` to `q2` and join its
 *  neighbours smoothly. Within 1e-6.
 *  DirectXMath: XMQuaternionSquadSetup. */
VM_LARGE void vm_quat_squad_setup(vm_vec *a, vm_vec *b, vm_vec *c, vm_vec q0, vm_vec q1, vm_vec q2, vm_vec q3)
{
    q2 = vm_on_side_of(q2, q1);
    const vm_vec middle = vm_step_between(q1, q2);
    *a = vm_control_point(q1, vm_step_between(vm_on_side_of(q0, q1), q1), middle);
    *b = vm_control_point(q2, middle, vm_step_between(q2, vm_on_side_of(q3, q2)));
    *c = q2;
}

/** The point of a spherical triangle with weight `f` for `q1` and `g` for `q2`, within 1e-6 inside the triangle.
 *  Weights that cancel give `q0`.
 *  DirectXMath: XMQuaternionBaryCentric. */
VM_LARGE vm_vec vm_quat_barycentric(vm_vec q0, vm_vec q1, vm_vec q2, vm_real f, vm_real g)
{
    const vm_lanes sum = vm_lanes_add(vm_lanes_of(f), vm_lanes_of(g));
    const vm_mask cancel =
        vm_lanes_less_equal(vm_lanes_abs(sum), vm_lanes_mul(vm_lanes_abs(vm_lanes_of(g)), vm_lanes_splat(0x1p-16F)));
    const vm_lanes across = vm_lanes_select(cancel, vm_lanes_zero(), vm_lanes_div(vm_lanes_of(g), sum));
    return vm_quat_slerp(vm_quat_slerp(q0, q1, vm_real_of(sum)), vm_quat_slerp(q0, q2, vm_real_of(sum)),
                         vm_real_of(across));
}

/** vm_quat_barycentric() at f.x and g.x.
 *  DirectXMath: XMQuaternionBaryCentricV. */
VM_INLINE vm_vec vm_quat_barycentric_v(vm_vec q0, vm_vec q1, vm_vec q2, vm_vec f, vm_vec g)
{
    return vm_quat_barycentric(q0, q1, q2, vm_vec_get_x(f), vm_vec_get_x(g));
}

#endif
