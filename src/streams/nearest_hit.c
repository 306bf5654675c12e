#include "path.h"

#include <vecmath/collision/ray.h>
#include <vecmath/frame/nearest_hit.h>

#include <math.h>

#if VM_BUILD_FUSING
static const vm_hit no_hit = {VM_NO_HIT, INFINITY, 0, 0};

/* The greatest distance that would be a nearer hit. */
VM_INLINE vm_lanes limit_of(vm_hit nearest, float max_distance)
{
    const float nearer = nearest.distance > 0 ? vm_bits_float(vm_float_bits(nearest.distance) - 1) : -1;
    return vm_lanes_splat(nearer <= max_distance ? nearer : max_distance);
}

/* Nearer hits grow rare as the cast goes on, so they are taken one at a time. */
VM_INLINE void keep_nearest(vm_hit *nearest, vm_lanes *limit, vm_cast cast, vm_position at)
{
    if (!VM_UNLIKELY(vm_mask_any(cast.hit)))
        return;
    const unsigned nearer = vm_mask_bits(vm_mask_and(cast.hit, vm_lanes_less_equal(cast.distance, *limit)));
    if (VM_UNLIKELY(nearer != 0)) {
        float lanes[3][VM_BLOCK];
        vm_lanes_store((char *)lanes[0], cast.distance);
        vm_lanes_store((char *)lanes[1], cast.u);
        vm_lanes_store((char *)lanes[2], cast.v);
        for (size_t i = 0; i < at.count; i++) {
            if ((nearer >> i & 1) && lanes[0][i] < nearest->distance)
                *nearest = (vm_hit){(uint32_t)(at.first + i), lanes[0][i], lanes[1][i], lanes[2][i]};
        }
        *limit = limit_of(*nearest, INFINITY);
    }
}

/* The parameters that every cast starts and ends with. */
#define HIT VM_RESULT(vm_hit, hit, no_hit, VM_ARRAY_IDEMPOTENT)
#define RAY                                                                                                            \
    VM_SHARED(float3, origin), VM_SHARED(float3, direction), VM_UNIFORM(float, max_distance),                          \
        VM_LOCAL(const vm_prepared_ray, ray, vm_prepare_ray(origin, direction)),                                       \
        VM_LOCAL(vm_lanes, limit, limit_of(hit, max_distance)), VM_POSITION(at),                                       \
        VM_REQUIRE(count == (uint32_t)count, VM_ERROR_SIZE_OVERFLOW)

VM_KERNEL(vm_sphere_nearest_hit_stream, HIT, VM_EARLY_IN(alternating_sphere, spheres), VM_PREFETCH_IF(true, spheres),
          VM_COUNT, RAY)
{
    (void)origin, (void)direction, (void)max_distance;
    const vm_cast cast = vm_cast_at_sphere(*ray, spheres, limit);
    if (VM_UNLIKELY(vm_mask_any(cast.hit)))
        keep_nearest(hit, limit, vm_cast_of(vm_mask_in_order(cast.hit), vm_in_order(cast.distance)), at);
}

VM_KERNEL(vm_box_nearest_hit_stream, HIT, VM_IN(box, boxes), VM_PREFETCH_IF(true, boxes), VM_COUNT, RAY)
{
    (void)origin, (void)direction, (void)max_distance;
    keep_nearest(hit, limit, vm_cast_at_box(*ray, boxes, limit), at);
}

/* False if an index is out of range. */
VM_INLINE bool read_corners(vm_vec corners[3], vm_array triangles, size_t index_size, vm_array vertices,
                            size_t vertex_count)
{
    char *at[VM_BLOCK];
    vm_locate(at, triangles.data, triangles.stride);
    VM_UNROLL
    for (size_t corner = 0; corner < 3; corner++) {
        size_t offsets[VM_BLOCK];
        VM_UNROLL
        for (size_t i = 0; i < VM_BLOCK; i++) {
            const size_t index = vm_load_unsigned(at[i] + corner * index_size, index_size);
            if (VM_UNLIKELY(index >= vertex_count))
                return false;
            offsets[i] = index * vertices.stride;
        }
        corners[corner] = vm_gather_words(vertices.data, offsets, 3);
#if VM_GNU && defined(VM_TARGET_X86) && VM_BLOCK > 1
        /* Or GCC would gather after the last test, and spill the offsets. */
        __asm__ volatile("" : "+v"(corners[corner].c[0]), "+v"(corners[corner].c[1]), "+v"(corners[corner].c[2]));
#endif
    }
    return true;
}

VM_DEFINE_KERNEL(vm_triangle_nearest_hit_stream, VM_STRIDED_LOOP, , HIT,
                 VM_RAW(const void, triangles, index_type == VM_TYPE_UINT16 ? 6 : 12, VM_ARRAY_READ), VM_COUNT,
                 VM_STRIDED_TABLE(vm_float3, vertices, vertex_count, vertex_stride),
                 VM_UNIFORM(vm_scalar_type, index_type),
                 VM_REQUIRE(index_type == VM_TYPE_UINT16 || index_type == VM_TYPE_UINT32, VM_ERROR_UNSUPPORTED_TYPE),
                 RAY, VM_STATUS(status))
{
    (void)origin, (void)direction, (void)max_distance;
    const vm_array table = {(char *)vertices, vertex_stride};
    vm_vec corners[3];
    if (index_type == VM_TYPE_UINT16 ? read_corners(corners, triangles, 2, table, vertex_count)
                                     : read_corners(corners, triangles, 4, table, vertex_count))
        keep_nearest(hit, limit, vm_cast_at_triangle(*ray, corners[0], corners[1], corners[2], limit), at);
    else
        *status = VM_ERROR_INDEX_OUT_OF_RANGE;
}
#endif
