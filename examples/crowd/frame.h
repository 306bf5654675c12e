/* One frame of a crowd, a stage at a time. */
#ifndef CROWD_FRAME_H
#define CROWD_FRAME_H

#include "character.h"

enum { INSTANCES = 1000, STAGES = 6 };

/* In the character's own space. */
typedef struct skinned_vertex {
    vm_float4 position;
    vm_float3 normal;
} skinned_vertex;

typedef struct gpu_vertex {
    vm_half4 position;
    vm_shortn2 normal; /* octahedral */
} gpu_vertex;

typedef struct crowd {
    vm_mat view, projection;
    vm_float3 ray_origin, ray_direction;
    const character *model;
    vm_sphere reach; /* holds the character in every pose */
    vm_float4x4 placements[INSTANCES];
    float phases[INSTANCES]; /* how far through the animation, from 0 to 1 */

    /* What the stages make. Vertices are kept for the visible instances, in their order. */
    pose blended;
    vm_float4x4 *locals, *worlds;
    vm_sphere bounds[INSTANCES];
    uint32_t visible[INSTANCES];
    size_t visible_count;
    skinned_vertex *skinned;
    gpu_vertex *packed;
    uint32_t picked; /* an instance, or VM_NO_HIT */
    vm_hit hit;
} crowd;

typedef struct stage {
    const char *name;
    void (*run)(crowd *all);
} stage;

extern const stage stages[STAGES];

/* The caller then places the instances and the camera. */
crowd *create_crowd(const character *model);
void free_crowd(crowd *all);

#endif
