/* A model as an engine keeps it: one buffer of interleaved 32-byte vertices, and indexed triangles. */
#ifndef EXAMPLES_MESH_MODEL_H
#define EXAMPLES_MESH_MODEL_H

#include <vecmath/vecmath.h>

typedef struct vertex {
    vm_float3 position, normal;
    vm_float2 uv;
} vertex;

typedef struct model {
    vertex *vertices;
    size_t vertex_count;
    size_t (*triangles)[3];
    size_t triangle_count;
} model;

/* All the file's triangles, moved and scaled to fill the unit sphere. Exits with a message if there are none. */
model load_model(const char *path);
void free_model(model *mesh);

#endif
