/* Runs the particle kernel on every path that this CPU has, and checks it against a loop of inline calls. */
#define VM_REPRODUCIBLE /* so that the inline loop gives the very bits of reproducible mode */
#include "particles.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { COUNT = 1003, STEPS = 60 };

typedef struct particle {
    vm_float3 position, velocity, spin;
    vm_float4 orientation;
    vm_half4 gpu_position, gpu_orientation;
} particle;

static const vm_float3 gravity = {0, -9.81F, 0};
static const vm_float4 ground = {0.28F, 0.96F, 0, 0};
static const float drag = 0.1F;
static const float restitution = 0.6F;
static const float dt = 1.0F / 60;

static void launch(particle *p)
{
    for (int i = 0; i < COUNT; i++) {
        const float a = (float)i;
        p[i] = (particle){.position = {sinf(a), 2 + cosf(3 * a), cosf(a)},
                          .velocity = {3 * cosf(7 * a), 4 * sinf(5 * a), 3 * sinf(7 * a)},
                          .spin = {5 * sinf(2 * a), 3, 5 * cosf(11 * a)},
                          .orientation = {.w = 1}};
    }
}

static void step_inline(particle *p)
{
    vm_vec position = vm_load_float3(&p->position);
    vm_vec velocity = vm_load_float3(&p->velocity);
    vm_vec orientation = vm_load_float4(&p->orientation);
    step_particle(&position, &velocity, &orientation, vm_load_float3(&p->spin), vm_load_float3(&gravity),
                  vm_load_float4(&ground), drag, restitution, dt);
    vm_store_float3(&p->position, position);
    vm_store_float3(&p->velocity, velocity);
    vm_store_float4(&p->orientation, orientation);
    vm_store_half4(&p->gpu_position, vm_vec_set_w(position, 1));
    vm_store_half4(&p->gpu_orientation, orientation);
}

static vm_status step_kernel(particle *p)
{
    return step_particles(&p->gpu_position, sizeof *p, &p->gpu_orientation, sizeof *p, &p->position, sizeof *p,
                          &p->velocity, sizeof *p, &p->orientation, sizeof *p, &p->spin, sizeof *p, COUNT, &gravity,
                          &ground, drag, restitution, dt);
}

static bool within(vm_vec a, vm_vec b, float tolerance)
{
    return vm_vec4_near_equal(a, b, vm_vec_replicate(tolerance));
}

/* Fast mode fuses, which can move a float's last bits, and so a half's last bit. */
static bool agree(const particle *a, const particle *b, bool exactly)
{
    const float slack = exactly ? 0 : 1e-5F;
    const float half_slack = exactly ? 0 : 0x1p-7F;
    return within(vm_load_float3(&a->position), vm_load_float3(&b->position), slack) &&
           within(vm_load_float3(&a->velocity), vm_load_float3(&b->velocity), slack) &&
           within(vm_load_float4(&a->orientation), vm_load_float4(&b->orientation), slack) &&
           within(vm_load_half4(&a->gpu_position), vm_load_half4(&b->gpu_position), half_slack) &&
           within(vm_load_half4(&a->gpu_orientation), vm_load_half4(&b->gpu_orientation), half_slack);
}

static bool check_active_path(void)
{
    static particle wide[COUNT];
    static particle single[COUNT];
    const char *path = vm_isa_name(vm_active_isa());
    const char *mode = vm_mode_name(vm_active_mode());
    launch(single);
    for (int step = 0; step < STEPS; step++) {
        memcpy(wide, single, sizeof wide);
        const vm_status status = step_kernel(wide);
        for (int i = 0; i < COUNT; i++) {
            step_inline(&single[i]);
            if (status != VM_OK || !agree(&wide[i], &single[i], vm_active_mode() == VM_MODE_REPRODUCIBLE)) {
                (void)fprintf(stderr, "%s, %s: particle %d differs at step %d (%s)\n", path, mode, i, step,
                              vm_status_message(status));
                return false;
            }
        }
    }
    printf("%-7s %-13s %d particles match the inline loop over %d steps\n", path, mode, COUNT, STEPS);
    return true;
}

int main(void)
{
    const vm_status status = vm_init();
    if (status != VM_OK) {
        (void)fprintf(stderr, "custom_kernel: %s\n", vm_status_message(status));
        return 1;
    }
    printf("active path: %s\n", vm_isa_name(vm_active_isa()));
    bool all_agree = true;
    for (vm_isa isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        for (vm_mode mode = VM_MODE_FAST; mode <= VM_MODE_REPRODUCIBLE; mode++) {
            if (vm_init_with(&(vm_config){isa, mode}) == VM_OK)
                all_agree &= check_active_path();
        }
    }
    return all_agree ? 0 : 1;
}
