/* The particle system of examples/custom_kernel, as packed arrays, and the ways of stepping it. */
#ifndef VECMATH_BENCH_KERNEL_SYSTEM_H
#define VECMATH_BENCH_KERNEL_SYSTEM_H

#include <vecmath/vecmath.h>

typedef struct particle_system {
    size_t count;
    vm_half4 *gpu_position, *gpu_orientation;
    vm_float3 *position, *velocity, *spin;
    vm_float4 *orientation;
    vm_float3 gravity;
    vm_float4 ground;
    float drag, restitution, dt;

    /* Only chained streams need these. */
    vm_float4 *spin4, *scratch;
    float *height, *sinking;
} particle_system;

typedef void stepper(const particle_system *p);

#ifdef __cplusplus
extern "C" {
#endif
stepper step_by_kernel, step_by_streams, step_by_inline_calls;
stepper glm_gcc, glm_clang, glm_f16c_gcc, glm_f16c_clang, eigen_gcc, eigen_clang;
#ifdef __cplusplus
}
#endif

#endif
