/* vecmath's three ways, compiled for baseline x86-64. main.c checks their results. */
#include "particles.h"
#include "system.h"

/* A packed array, and one value for every element. */
#define ALL(array) array, sizeof *(array)
#define ONE(value) &(value), 0
#define FLOATS(array) &(array)->x, sizeof(float)

void step_by_kernel(const particle_system *p)
{
    step_particles(ALL(p->gpu_position), ALL(p->gpu_orientation), ALL(p->position), ALL(p->velocity),
                   ALL(p->orientation), ALL(p->spin), p->count, &p->gravity, &p->ground, p->drag, p->restitution,
                   p->dt);
}

void step_by_inline_calls(const particle_system *p)
{
    const particle_system s = *p;
    const vm_vec gravity = vm_load_float3(&s.gravity);
    const vm_vec ground = vm_load_float4(&s.ground);
    for (size_t i = 0; i < s.count; i++) {
        vm_vec position = vm_load_float3(&s.position[i]);
        vm_vec velocity = vm_load_float3(&s.velocity[i]);
        vm_vec orientation = vm_load_float4(&s.orientation[i]);
        step_particle(&position, &velocity, &orientation, vm_load_float3(&s.spin[i]), gravity, ground, s.drag,
                      s.restitution, s.dt);
        vm_store_float3(&s.position[i], position);
        vm_store_float3(&s.velocity[i], velocity);
        vm_store_float4(&s.orientation[i], orientation);
        vm_store_half4(&s.gpu_position[i], vm_vec_set_w(position, 1));
        vm_store_half4(&s.gpu_orientation[i], orientation);
    }
}

/* v -= amount * normal. The transform spreads each amount over three components in one pass. */
static void push_back(const particle_system *p, vm_float3 *v, const float *amounts, float factor)
{
    const vm_vec zero = vm_vec_zero();
    const vm_mat along = {{vm_vec_scale(vm_load_float4(&p->ground), factor), zero, zero, zero}};
    vm_float3 *pushes = (vm_float3 *)p->scratch;
    vm_vec3_transform_normal_stream(ALL(pushes), (const vm_float3 *)amounts, sizeof *amounts, p->count, &along);
    vm_vec_subtract_stream(FLOATS(v), FLOATS(v), FLOATS(pushes), 3 * p->count);
}

void step_by_streams(const particle_system *p)
{
    const size_t n = p->count;
    const float zero = 0;
    const float half_dt = p->dt / 2;
    const float kept = 1 - p->drag * p->dt;
    const vm_mat identity = vm_mat_identity();
    vm_mat forces = vm_mat_scaling(kept, kept, kept);
    forces.r[3] = vm_vec_set_w(vm_vec_scale(vm_load_float3(&p->gravity), p->dt), 1);
    vm_vec3_transform_coord_stream(ALL(p->velocity), ALL(p->velocity), n, &forces);
    vm_vec_multiply_add_stream(FLOATS(p->position), FLOATS(p->velocity), ONE(p->dt), FLOATS(p->position), 3 * n);

    uint32_t *is_below = (uint32_t *)p->scratch;
    vm_plane_dot_coord_stream(ALL(p->height), ONE(p->ground), ALL(p->position), n);
    vm_plane_dot_normal_stream(ALL(p->sinking), ONE(p->ground), ALL(p->velocity), n);
    vm_vec_less_stream(ALL(is_below), ALL(p->height), ONE(zero), n);
    vm_vec_select_stream(ALL(p->sinking), ONE(zero), ALL(p->sinking), ALL(is_below), n);
    vm_vec_min_stream(ALL(p->sinking), ALL(p->sinking), ONE(zero), n);
    vm_vec_min_stream(ALL(p->height), ALL(p->height), ONE(zero), n);
    push_back(p, p->position, p->height, 1);
    push_back(p, p->velocity, p->sinking, 1 + p->restitution);

    vm_quat_multiply_stream(ALL(p->scratch), ALL(p->orientation), ALL(p->spin4), n);
    vm_vec_multiply_add_stream(FLOATS(p->orientation), FLOATS(p->scratch), ONE(half_dt), FLOATS(p->orientation), 4 * n);
    vm_quat_normalize_stream(ALL(p->orientation), ALL(p->orientation), n);

    vm_vec3_transform_stream(ALL(p->scratch), ALL(p->position), n, &identity);
    vm_store_half4_stream(ALL(p->gpu_position), ALL(p->scratch), n);
    vm_store_half4_stream(ALL(p->gpu_orientation), ALL(p->orientation), n);
}
