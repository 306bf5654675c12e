#include "path.h"

#include <vecmath/frame/cull.h>

#if VM_BUILD_FUSING
/* Writes whether or not an element is kept, and advances only if it is: a branch here would be unpredictable. */
VM_INLINE void append(uint32_t *indices, size_t *length, vm_bool keep, vm_position at)
{
    const unsigned bits = vm_mask_bits(vm_mask_of(keep));
    if (VM_BLOCK < 4 || VM_UNLIKELY(at.count < VM_BLOCK)) {
        for (size_t i = 0; i < at.count; i++) {
            indices[*length] = (uint32_t)(at.first + i);
            *length += bits >> i & 1;
        }
        return;
    }
#if VM_BLOCK >= 4
    /* For each pattern of four bits, the places of those that are set, and then how many. */
    static const uint32_t set_places[16][4] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                               {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                               {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t set_counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i += 4) {
        const vm_lanes places = vm_lanes_repeat_quad((const char *)set_places[bits >> i & 15]);
        const vm_lanes kept = vm_lanes_add_int(places, vm_lanes_splat_bits((uint32_t)(at.first + i)));
        vm_lanes_store_first((char *)&indices[*length], 4, kept);
        *length += set_counts[bits >> i & 15];
    }
#endif
}

#define CULL_TO_INDICES(name, format, volumes, is_visible)                                                             \
    VM_KERNEL(name, VM_RESULT_LIST(uint32_t, indices), VM_RESULT(size_t, index_count, 0), VM_IN(format, volumes),      \
              VM_COUNT, VM_TABLE(vm_float4, planes, plane_count), VM_POSITION(at),                                     \
              VM_REQUIRE(count == (uint32_t)count, VM_ERROR_SIZE_OVERFLOW))                                            \
    {                                                                                                                  \
        append(indices, index_count, is_visible(volumes, planes, plane_count), at);                                    \
    }

CULL_TO_INDICES(vm_sphere_cull_indices_stream, sphere, spheres, vm_sphere_is_visible)
CULL_TO_INDICES(vm_box_cull_indices_stream, box, boxes, vm_box_is_visible)
#endif
