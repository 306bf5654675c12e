/* The loop that a user would write with GLM or Eigen. It is compiled for this CPU, once by each COMPILER. */
#include "system.h"

#include <Eigen/Geometry>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <immintrin.h>

#define NAMED(name) NAMED_FOR(name, COMPILER)
#define NAMED_FOR(name, compiler) NAMED_NOW(name, compiler)
#define NAMED_NOW(name, compiler) name##_##compiler

/* GLM's own packHalf is several times slower than either of these. Only the first can be vectorised across particles.
 */
static inline void store_by_cast(vm_half4 *out, float x, float y, float z, float w)
{
    const _Float16 halves[] = {static_cast<_Float16>(x), static_cast<_Float16>(y), static_cast<_Float16>(z),
                               static_cast<_Float16>(w)};
    memcpy(out, halves, sizeof halves);
}

static inline void store_by_f16c(vm_half4 *out, float x, float y, float z, float w)
{
    _mm_storeu_si64(out, _mm_cvtps_ph(_mm_setr_ps(x, y, z, w), _MM_FROUND_TO_NEAREST_INT));
}

template <auto store>
static void with_glm(const particle_system s, vm_half4 *__restrict gpu_position, vm_half4 *__restrict gpu_orientation,
                     vm_float3 *__restrict positions, vm_float3 *__restrict velocities,
                     vm_float4 *__restrict orientations)
{
    const glm::vec3 gravity(s.gravity.x, s.gravity.y, s.gravity.z);
    const glm::vec3 normal(s.ground.x, s.ground.y, s.ground.z);
    for (size_t i = 0; i < s.count; i++) {
        glm::vec3 x(positions[i].x, positions[i].y, positions[i].z);
        glm::vec3 v(velocities[i].x, velocities[i].y, velocities[i].z);
        glm::quat q(orientations[i].w, orientations[i].x, orientations[i].y, orientations[i].z);
        v += (gravity - s.drag * v) * s.dt;
        x += v * s.dt;
        const float height = glm::dot(normal, x) + s.ground.w;
        const float impulse = (1 + s.restitution) * std::min(glm::dot(normal, v), 0.0F);
        x -= normal * std::min(height, 0.0F);
        v -= normal * (height < 0 ? impulse : 0);
        q += glm::quat(0, s.spin[i].x, s.spin[i].y, s.spin[i].z) * q * (s.dt / 2);
        q *= glm::inversesqrt(glm::dot(q, q));
        positions[i] = {x.x, x.y, x.z};
        velocities[i] = {v.x, v.y, v.z};
        orientations[i] = {q.x, q.y, q.z, q.w};
        store(&gpu_position[i], x.x, x.y, x.z, 1);
        store(&gpu_orientation[i], q.x, q.y, q.z, q.w);
    }
}

void NAMED(glm)(const particle_system *p)
{
    with_glm<store_by_cast>(*p, p->gpu_position, p->gpu_orientation, p->position, p->velocity, p->orientation);
}

void NAMED(glm_f16c)(const particle_system *p)
{
    with_glm<store_by_f16c>(*p, p->gpu_position, p->gpu_orientation, p->position, p->velocity, p->orientation);
}

void NAMED(eigen)(const particle_system *p)
{
    const particle_system s = *p;
    const Eigen::Vector3f gravity(&s.gravity.x);
    const Eigen::Vector3f normal(&s.ground.x);
    for (size_t i = 0; i < s.count; i++) {
        Eigen::Vector3f x(&s.position[i].x);
        Eigen::Vector3f v(&s.velocity[i].x);
        Eigen::Quaternionf q(&s.orientation[i].x);
        v += (gravity - s.drag * v) * s.dt;
        x += v * s.dt;
        const float height = normal.dot(x) + s.ground.w;
        const float impulse = (1 + s.restitution) * std::min(normal.dot(v), 0.0F);
        x -= normal * std::min(height, 0.0F);
        v -= normal * (height < 0 ? impulse : 0);
        q.coeffs() += (Eigen::Quaternionf(0, s.spin[i].x, s.spin[i].y, s.spin[i].z) * q).coeffs() * (s.dt / 2);
        q.normalize();
        s.position[i] = {x.x(), x.y(), x.z()};
        s.velocity[i] = {v.x(), v.y(), v.z()};
        s.orientation[i] = {q.x(), q.y(), q.z(), q.w()};
        store_by_f16c(&s.gpu_position[i], x.x(), x.y(), x.z(), 1);
        store_by_f16c(&s.gpu_orientation[i], q.x(), q.y(), q.z(), q.w());
    }
}
