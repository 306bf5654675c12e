/* A particle system: gravity, drag, a bounce off the ground, and tumbling. */
#ifndef PARTICLES_H
#define PARTICLES_H

#include <vecmath/vecmath.h>

/* One step of one particle. It compiles as ordinary inline code, and also many particles wide in particles.c. */
VM_INLINE void step_particle(vm_vec *position, vm_vec *velocity, vm_vec *orientation, vm_vec spin, vm_vec gravity,
                             vm_vec ground, vm_real drag, vm_real restitution, vm_real dt)
{
    const vm_real zero = vm_real_from(0);

    /* v += (g - drag v) dt,  x += v dt */
    const vm_vec acceleration = vm_vec_negative_multiply_subtract(*velocity, vm_vec_replicate(drag), gravity);
    *velocity = vm_vec_multiply_add(acceleration, vm_vec_replicate(dt), *velocity);
    *position = vm_vec_multiply_add(*velocity, vm_vec_replicate(dt), *position);

    /* Below the ground: x -= height n,  and if still sinking, v -= (1 + e) (v . n) n */
    const vm_real height = vm_vec_get_x(vm_plane_dot_coord(ground, *position));
    const vm_real sinking = vm_real_min(vm_vec_get_x(vm_plane_dot_normal(ground, *velocity)), zero);
    const vm_real impulse = vm_real_multiply(vm_real_add(vm_real_from(1), restitution), sinking);
    const vm_real bounce = vm_real_choose(vm_real_less(height, zero), impulse, zero);
    *position = vm_vec_negative_multiply_subtract(ground, vm_vec_replicate(vm_real_min(height, zero)), *position);
    *velocity = vm_vec_negative_multiply_subtract(ground, vm_vec_replicate(bounce), *velocity);

    /* q = normalise(q + spin q dt / 2) */
    const vm_vec half_dt = vm_vec_replicate(vm_real_multiply(dt, vm_real_from(0.5F)));
    *orientation = vm_quat_normalize(vm_vec_multiply_add(vm_quat_multiply(*orientation, spin), half_dt, *orientation));
}

/* Steps `count` particles, and writes each one's position (with w = 1) and orientation as half floats for the GPU. */
VM_EXTERN vm_status step_particles(vm_half4 *gpu_position, size_t gpu_position_stride, vm_half4 *gpu_orientation,
                                   size_t gpu_orientation_stride, vm_float3 *position, size_t position_stride,
                                   vm_float3 *velocity, size_t velocity_stride, vm_float4 *orientation,
                                   size_t orientation_stride, const vm_float3 *spin, size_t spin_stride, size_t count,
                                   const vm_float3 *gravity, const vm_float4 *ground, float drag, float restitution,
                                   float dt);

#endif
