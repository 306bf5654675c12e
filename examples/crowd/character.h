/* A skinned, animated model, in the form that the streams take. */
#ifndef CROWD_CHARACTER_H
#define CROWD_CHARACTER_H

#include <vecmath/vecmath.h>

enum { POSES = 48 };

typedef struct vertex {
    vm_float3 position, normal;
    uint16_t joints[4];
    float weights[4];
} vertex;

/* Each node's transform relative to its parent, at one moment. */
typedef struct pose {
    vm_float3 *translations, *scales;
    vm_float4 *rotations;
} pose;

/* The skeleton's nodes come first. Each joint follows as a child of its node, with its inverse bind matrix as its local
 * transform, so that one pass over the hierarchy also gives the skinning palette. */
typedef struct character {
    size_t node_count, joint_count, vertex_count, triangle_count;
    int32_t *parents;
    vm_float4x4 *inverse_binds;
    pose poses[POSES + 1]; /* evenly spaced over the animation, both ends included */
    vertex *vertices;
    uint32_t (*triangles)[3];
} character;

/* Exits unless the file has a mesh with bones, and an animation. Uses the first of each. */
character load_character(const char *path);
void free_character(character *model);

pose create_pose(size_t node_count);
void free_pose(pose *nodes);

#endif
