/* A fused kernel against chained streams, inline calls and native peers; and streams across threads. Prints Markdown.
 */
#include "harness/errors.h"
#include "samples.h"
#include "system.h"

#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { IN_CACHE = 1003, IN_MEMORY = 4000003, ROUNDS = 7, ELEMENTS_A_ROUND = 200000 };

static const struct {
    const char *name;
    stepper *step;
} ways[] = {{"kernel", step_by_kernel},
            {"chained streams", step_by_streams},
            {"inline calls, baseline x86-64", step_by_inline_calls},
            {"GLM, GCC, native", glm_gcc},
            {"GLM, clang, native", glm_clang},
            {"GLM with F16C intrinsics, GCC, native", glm_f16c_gcc},
            {"GLM with F16C intrinsics, clang, native", glm_f16c_clang},
            {"Eigen, GCC, native", eigen_gcc},
            {"Eigen, clang, native", eigen_clang}};
enum { WAYS = sizeof ways / sizeof *ways };

static void launch(const particle_system *p, size_t count)
{
    random_source random = {1};
    const value_type triple = {"", sizeof(vm_float3), sizeof(float), true};
    for (size_t i = 0; i < count; i++) {
        sample_ordinary(&random, triple, "", &p->position[i]);
        sample_ordinary(&random, triple, "", &p->velocity[i]);
        sample_ordinary(&random, triple, "", &p->spin[i]);
        p->spin4[i] = (vm_float4){p->spin[i].x, p->spin[i].y, p->spin[i].z, 0};
        p->orientation[i] = (vm_float4){0.5F, 0.5F, -0.5F, 0.5F};
    }
}

/* Each array starts at another place in its page. */
static void *array_of(size_t size)
{
    static size_t stagger;
    stagger += 336;
    char *bytes = resize(NULL, IN_MEMORY + stagger, size);
    return (char *)memset(bytes, 0, (IN_MEMORY + stagger) * size) + stagger;
}

static void check_ways(particle_system *p)
{
    static vm_vec expected[IN_CACHE][3];
    p->count = IN_CACHE;
    for (size_t way = 0; way < WAYS; way++) {
        launch(p, IN_CACHE);
        memset(p->gpu_position, 0, IN_CACHE * sizeof *p->gpu_position);
        ways[way].step(p);
        for (size_t i = 0; i < IN_CACHE; i++) {
            const vm_vec got[3] = {vm_load_half4(&p->gpu_position[i]), vm_load_half4(&p->gpu_orientation[i]),
                                   vm_load_float3(&p->velocity[i])};
            if (way == 0)
                memcpy(expected[i], got, sizeof got);
            for (size_t k = 0; k < 3; k++) {
                if (!vm_vec4_near_equal(got[k], expected[i][k], vm_vec_replicate(0.005F)))
                    fail(EXIT_FAILURE, "%s disagrees with the kernel on particle %zu", ways[way].name, i);
            }
        }
    }
}

/* In nanoseconds an element. Particles are launched again, as those at rest would slow down on subnormal speeds. */
static double time_once(stepper *step, const particle_system *p)
{
    const size_t repeats = 1 + ELEMENTS_A_ROUND / p->count;
    if (repeats > 1)
        launch(p, p->count);
    const double start = omp_get_wtime();
    for (size_t i = 0; i < repeats; i++)
        step(p);
    return (omp_get_wtime() - start) * 1e9 / (double)(repeats * p->count);
}

static void race(particle_system *p)
{
    double best[2][WAYS];
    for (size_t size = 0; size < 2; size++) {
        p->count = size ? IN_MEMORY : IN_CACHE;
        launch(p, p->count);
        for (size_t turn = 0; turn < (size_t)ROUNDS * WAYS; turn++) {
            const double time = time_once(ways[turn % WAYS].step, p);
            best[size][turn % WAYS] = turn < WAYS ? time : fmin(best[size][turn % WAYS], time);
        }
    }
    printf("| way | ns a particle, of 1,003 | over the kernel | of 4 million | over the kernel "
           "|\n|---|--:|--:|--:|--:|\n");
    for (size_t way = 0; way < WAYS; way++)
        printf("| %s | %.2f | %.2fx | %.2f | %.2fx |\n", ways[way].name, best[0][way], best[0][way] / best[0][0],
               best[1][way], best[1][way] / best[1][0]);
}

static particle_system share_of(const particle_system *p)
{
    const size_t threads = (size_t)omp_get_num_threads();
    const size_t first = p->count * (size_t)omp_get_thread_num() / threads;
    particle_system part = *p;
    part.count = p->count * ((size_t)omp_get_thread_num() + 1) / threads - first;
    part.gpu_position += first, part.gpu_orientation += first, part.position += first;
    part.velocity += first, part.spin += first, part.orientation += first;
    return part;
}

static void kernel_in_parallel(const particle_system *p)
{
#pragma omp parallel
    {
        const particle_system part = share_of(p);
        step_by_kernel(&part);
    }
}

static void stream_in_parallel(const particle_system *p)
{
    const vm_mat turn = vm_mat_rotation_y(1);
#pragma omp parallel
    {
        const particle_system part = share_of(p);
        vm_vec3_transform_coord_stream(part.position, sizeof(vm_float3), part.position, sizeof(vm_float3), part.count,
                                       &turn);
    }
}

static void scale(particle_system *p, const char *name, stepper *step, size_t count)
{
    const int threads[2] = {1, omp_get_num_procs()};
    double best[2] = {INFINITY, INFINITY};
    p->count = count;
    for (size_t turn = 0; turn < (size_t)4 * ROUNDS; turn++) {
        omp_set_num_threads(threads[turn % 2]);
        best[turn % 2] = fmin(best[turn % 2], time_once(step, p));
    }
    printf("| %s | %zu | %.2f | %.2f | %.2fx |\n", name, count, best[0], best[1], best[0] / best[1]);
}

int main(void)
{
    static particle_system p = {
        .gravity = {0, -9.81F, 0}, .ground = {0.28F, 0.96F, 0, 0}, .drag = 0.1F, .restitution = 0.6F, .dt = 1.0F / 600};
    p.gpu_position = array_of(sizeof(vm_half4)), p.gpu_orientation = array_of(sizeof(vm_half4));
    p.position = array_of(sizeof(vm_float3)), p.velocity = array_of(sizeof(vm_float3)),
    p.spin = array_of(sizeof(vm_float3));
    p.orientation = array_of(sizeof(vm_float4)), p.spin4 = array_of(sizeof(vm_float4)),
    p.scratch = array_of(sizeof(vm_float4));
    p.height = array_of(sizeof(float)), p.sinking = array_of(sizeof(float));
    check_ways(&p);
    race(&p);
    printf("\n| call | elements | ns an element, 1 thread | %d threads | speed-up |\n|---|--:|--:|--:|--:|\n",
           omp_get_num_procs());
    const size_t counts[] = {50003, IN_MEMORY};
    for (size_t i = 0; i < 2; i++) {
        scale(&p, "`vm_vec3_transform_coord_stream`", stream_in_parallel, counts[i]);
        scale(&p, "the particle kernel", kernel_in_parallel, counts[i]);
    }
    return 0;
}
