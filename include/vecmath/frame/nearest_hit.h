/** @file
 *  The nearest hit of one ray among many shapes.
 *
 *  The ray starts at `origin`, and hits count from distance 0 up to `max_distance`, which may be INFINITY. Distances
 * count multiples of `direction`, whose length may be from 1e-9 to 1e9. Of equally near hits, the first in the array
 * wins. `hit` is written only if the call succeeds. */
#ifndef VECMATH_FRAME_NEAREST_HIT_H
#define VECMATH_FRAME_NEAREST_HIT_H

#include <vecmath/collision/types.h>
#include <vecmath/frame/types.h>

/** vm_hit.index after a miss. Casts take fewer shapes than this. */
#define VM_NO_HIT UINT32_MAX

/** Where a ray hit. After a miss, `distance` is infinity. */
typedef struct vm_hit {
    uint32_t index;
    float distance;
    float u, v; /**< On a triangle, the weights of its second and third vertices. Otherwise 0. */
} vm_hit;

/** The nearest sphere. A ray that starts inside one hits it at distance 0. */
VM_API vm_status vm_sphere_nearest_hit_stream(vm_hit *hit, const vm_sphere *spheres, size_t spheres_stride,
                                              size_t count, const vm_float3 *origin, const vm_float3 *direction,
                                              float max_distance);

/** The nearest box. A ray that starts inside one hits it at distance 0. */
VM_API vm_status vm_box_nearest_hit_stream(vm_hit *hit, const vm_box *boxes, size_t boxes_stride, size_t count,
                                           const vm_float3 *origin, const vm_float3 *direction, float max_distance);

/** The nearest triangle, from either side. No ray slips between triangles that share an edge or a vertex.
 *  Each of the `count` triangles is three indices into `vertices` (VM_TYPE_UINT16 or VM_TYPE_UINT32). An index of
 *  `vertex_count` or more returns VM_ERROR_INDEX_OUT_OF_RANGE. */
VM_API vm_status vm_triangle_nearest_hit_stream(vm_hit *hit, const void *triangles, size_t triangles_stride,
                                                size_t count, const vm_float3 *vertices, size_t vertex_count,
                                                size_t vertex_stride, vm_scalar_type index_type,
                                                const vm_float3 *origin, const vm_float3 *direction,
                                                float max_distance);

#endif
