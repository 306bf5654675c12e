#include "path.h"

#include <vecmath/collision/ray.h>
#include <vecmath/frame/nearest_hit.h>

#include <math.h>

#if VM_BUILD_FUSING
static const vm_hit no_hit = {VM_NO_HIT, INFINITY, 0, 0};

/* Nearer hits grow rare as the cast goes on, so they are taken one at a time. */
VM_INLINE void keep_nearest(vm_hit *nearest, vm_cast cast, float max_distance, vm_position at)
{
    const vm_lanes limit = vm_lanes_min(vm_lanes_splat(nearest->distance), vm_lanes_splat(max_distance));
    const unsigned nearer = vm_mask_bits(vm_mask_and(cast.hit, vm_lanes_less_equal(cast.distance, limit)));
    if (VM_UNLIKELY(nearer != 0)) {
        float lanes[3][VM_BLOCK];
        vm_lanes_store((char *)lanes[0], cast.distance);
        vm_lanes_store((char *)lanes[1], cast.u);
        vm_lanes_store((char *)lanes[2], cast.v);
        for (size_t i = 0; i < at.count; i++) {
            if ((nearer >> i & 1) && lanes[0][i] < nearest->distance)
                *nearest = (vm_hit){(uint32_t)(at.first + i), lanes[0][i], lanes[1][i], lanes[2][i]};
        }
    }
}

/* The parameters that every cast ends with. */
#define RAY                                                                                                            \
    VM_SHARED(float3, origin), VM_SHARED(float3, direction), VM_UNIFORM(float, max_distance),                          \
        VM_LOCAL(const vm_prepared_ray, ray, vm_prepare_ray(origin, direction)), VM_POSITION(at),                      \
        VM_REQUIRE(count == (uint32_t)count, VM_ERROR_SIZE_OVERFLOW)

VM_KERNEL(vm_sphere_nearest_hit_stream, VM_RESULT(vm_hit, hit, no_hit), VM_IN(sphere, spheres), VM_COUNT, RAY)
{
    (void)direction;
    vm_cast cast = vm_cast_at_sphere(*ray, spheres);
    if (VM_UNLIKELY(vm_mask_any(cast.hit))) {
        const vm_mask is_outside = vm_lanes_less(vm_w(spheres), vm_length_of(vm_vec_subtract(spheres, origin), 3));
        cast.distance = vm_lanes_keep(is_outside, cast.distance);
        keep_nearest(hit, cast, max_distance, at);
    }
}

VM_KERNEL(vm_box_nearest_hit_stream, VM_RESULT(vm_hit, hit, no_hit), VM_IN(box, boxes), VM_COUNT, RAY)
{
    (void)origin, (void)direction;
    vm_cast cast = vm_cast_at_box(*ray, boxes);
    if (VM_UNLIKELY(vm_mask_any(cast.hit))) {
        cast.distance = vm_lanes_max(cast.distance, vm_lanes_zero());
        keep_nearest(hit, cast, max_distance, at);
    }
}

/* The offset of each corner's vertex. False if an index is out of range. */
VM_INLINE bool find_corners(size_t offsets[3][VM_BLOCK], vm_array triangles, size_t index_size, size_t vertex_count,
                            size_t vertex_stride)
{
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++) {
        VM_UNROLL
        for (size_t corner = 0; corner < 3; corner++) {
            const size_t index =
                vm_load_unsigned(triangles.data + i * triangles.stride + corner * index_size, index_size);
            if (VM_UNLIKELY(index >= vertex_count))
                return false;
            offsets[corner][i] = index * vertex_stride;
        }
    }
    return true;
}

VM_DEFINE_KERNEL(vm_triangle_nearest_hit_stream, VM_STRIDED_LOOP, , VM_RESULT(vm_hit, hit, no_hit),
                 VM_RAW(const void, triangles, index_type == VM_TYPE_UINT16 ? 6 : 12, VM_ARRAY_READ), VM_COUNT,
                 VM_STRIDED_TABLE(vm_float3, vertices, vertex_count, vertex_stride),
                 VM_UNIFORM(vm_scalar_type, index_type),
                 VM_REQUIRE(index_type == VM_TYPE_UINT16 || index_type == VM_TYPE_UINT32, VM_ERROR_UNSUPPORTED_TYPE),
                 RAY, VM_STATUS(status))
{
    (void)origin, (void)direction;
    size_t offsets[3][VM_BLOCK];
    if (!(index_type == VM_TYPE_UINT16 ? find_corners(offsets, triangles, 2, vertex_count, vertex_stride)
                                       : find_corners(offsets, triangles, 4, vertex_count, vertex_stride))) {
        *status = VM_ERROR_INDEX_OUT_OF_RANGE;
        return;
    }
    const vm_cast cast =
        vm_cast_at_triangle(*ray, vm_gather_words(vertices, offsets[0], 3), vm_gather_words(vertices, offsets[1], 3),
                            vm_gather_words(vertices, offsets[2], 3));
    if (VM_UNLIKELY(vm_mask_any(cast.hit)))
        keep_nearest(hit, cast, max_distance, at);
}
#endif
