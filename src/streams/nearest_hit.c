#include "path.h"

#include <vecmath/collision/ray.h>
#include <vecmath/frame/nearest_hit.h>
#include <vecmath/kernel/gather.h>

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

VM_KERNEL(vm_sphere_nearest_hit_stream, HIT, VM_EARLY_IN(sphere, spheres), VM_PREFETCH_IF(true, spheres), VM_COUNT, RAY)
{
    (void)origin, (void)direction, (void)max_distance;
    keep_nearest(hit, limit, vm_cast_at_sphere(*ray, spheres, limit), at);
}

VM_KERNEL(vm_box_nearest_hit_stream, HIT, VM_IN(box, boxes), VM_PREFETCH_IF(true, boxes), VM_COUNT, RAY)
{
    (void)origin, (void)direction, (void)max_distance;
    vm_cast cast = vm_cast_at_box(*ray, boxes, limit);
    cast.distance = vm_lanes_max(cast.distance, vm_lanes_zero());
    keep_nearest(hit, limit, cast, at);
}

VM_INLINE bool are_in_range(vm_array triangles, bool is_short, size_t vertex_count)
{
    vm_vec indices;
    if (is_short) {
        const vm_lanes first_two = vm_x(vm_read_uint32(triangles.data, triangles.stride));
        const vm_lanes last_two = vm_x(vm_read_uint32(triangles.data + 2, triangles.stride));
        indices = vm_join(vm_lanes_bytes(first_two, 0, 2, false), vm_lanes_bytes(first_two, 2, 2, false),
                          vm_lanes_bytes(last_two, 2, 2, false), last_two);
    } else {
        indices = vm_read_words(triangles.data, triangles.stride, 3);
    }
    vm_mask inside = vm_mask_true();
    VM_UNROLL
    for (size_t i = 0; i < 3; i++)
        inside = vm_mask_and(inside, vm_mask_of(vm_index_in_range(vm_spread(vm_component(indices, i)), vertex_count)));
    return vm_mask_all(inside);
}

VM_INLINE vm_mat read_corners(vm_array triangles, size_t index_size, const char *vertices, size_t vertex_stride)
{
    char *at[VM_BLOCK];
    vm_locate(at, triangles.data, triangles.stride);
    vm_mat corners;
    VM_UNROLL
    for (size_t corner = 0; corner < 3; corner++) {
        size_t offsets[VM_BLOCK];
        VM_UNROLL
        for (size_t i = 0; i < VM_BLOCK; i++)
            offsets[i] = vertex_stride * vm_load_unsigned(at[i] + corner * index_size, index_size);
        corners.r[corner] = vm_gather_words(vertices, offsets, 3);
    }
    corners.r[3] = corners.r[0];
    return corners;
}

VM_DEFINE_KERNEL(vm_triangle_nearest_hit_stream, VM_STRIDED_LOOP, , HIT,
                 VM_RAW(const void, triangles, index_type == VM_TYPE_UINT16 ? 6 : 12, VM_ARRAY_READ), VM_COUNT,
                 VM_STRIDED_TABLE(vm_float3, vertices, vertex_count, vertex_stride),
                 VM_UNIFORM(vm_scalar_type, index_type),
                 VM_REQUIRE(index_type == VM_TYPE_UINT16 || index_type == VM_TYPE_UINT32, VM_ERROR_UNSUPPORTED_TYPE),
                 RAY, VM_STATUS(status))
{
    (void)origin, (void)direction, (void)max_distance;
    const bool is_short = index_type == VM_TYPE_UINT16;
    if (VM_UNLIKELY(!are_in_range(triangles, is_short, vertex_count))) {
        *status = VM_ERROR_INDEX_OUT_OF_RANGE;
        return;
    }
    const vm_mat corners = is_short ? read_corners(triangles, 2, vertices, vertex_stride)
                                    : read_corners(triangles, 4, vertices, vertex_stride);
    keep_nearest(hit, limit, vm_cast_at_triangle(*ray, corners.r[0], corners.r[1], corners.r[2]), at);
}
#endif
