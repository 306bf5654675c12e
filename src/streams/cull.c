#include "path.h"

#include <vecmath/frame/cull.h>

#if VM_BUILD_FUSING
/* Elements that have been tested and not yet listed. Where an index goes depends on the tests before it, and later
 * loads may wait for that address, so listing each block at once would keep blocks from overlapping. */
typedef struct backlog {
    uint64_t kept; /* a bit each */
    size_t count;
} backlog;

/* Writes whether or not an element is kept, and advances only if it is: a branch would be unpredictable. */
VM_INLINE size_t list_kept(uint32_t *indices, size_t length, backlog tested, uint32_t first)
{
    /* For each pattern of four bits, the places of those that are set, and how many there are. */
    static const uint32_t places[16][4] = {{0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
                                           {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const uint64_t each_half = 0x100000001U;
    uint32_t done = 0;
    for (uint64_t base = first * each_half; done + 4 <= tested.count;
         done += 4, base += 4 * each_half, tested.kept >>= 4) {
        VM_UNROLL
        for (size_t half = 0; half < 4; half += 2) {
            uint64_t pair;
            memcpy(&pair, &places[tested.kept & 15][half], sizeof pair);
            pair += base;
            memcpy(&indices[length + half], &pair, sizeof pair);
        }
        length += counts[tested.kept & 15];
    }
    for (; done < tested.count; done++, tested.kept >>= 1) {
        indices[length] = first + done;
        length += tested.kept & 1;
    }
    return length;
}

VM_INLINE void append(uint32_t *indices, size_t *length, backlog *tested, vm_bool keep, vm_position at, size_t end)
{
    tested->kept |= (uint64_t)vm_mask_bits(vm_mask_of(keep)) << tested->count;
    tested->count += at.count;
    if (tested->count == 64 || at.first + at.count == end) {
        *length = list_kept(indices, *length, *tested, (uint32_t)(at.first + at.count - tested->count));
        *tested = (backlog){0};
    }
}

#define PLANES                                                                                                         \
    VM_TABLE(vm_float4, planes, plane_count), VM_LOCAL(const vm_plane_set, set, vm_plane_set_of(planes, plane_count))

#define CULLING(format, volumes)                                                                                       \
    VM_KERNEL(vm_##format##_cull_stream, VM_OUT(flag, visible), VM_IN(format, volumes), VM_PREFETCH(volumes),          \
              VM_COUNT, PLANES)                                                                                        \
    {                                                                                                                  \
        (void)planes, (void)plane_count;                                                                               \
        *visible = vm_##format##_is_visible(volumes, set);                                                             \
    }                                                                                                                  \
    VM_KERNEL(vm_##format##_cull_indices_stream, VM_RESULT_LIST(uint32_t, indices),                                    \
              VM_RESULT(size_t, index_count, 0, 0), VM_IN(format, volumes), VM_PREFETCH_IF(true, volumes), VM_COUNT,   \
              PLANES, VM_POSITION(at), VM_LOCAL(backlog, tested, {0}),                                                 \
              VM_LOCAL(const size_t, end, vm_first + vm_count),                                                        \
              VM_REQUIRE(count == (uint32_t)count, VM_ERROR_SIZE_OVERFLOW))                                            \
    {                                                                                                                  \
        (void)planes, (void)plane_count;                                                                               \
        append(indices, index_count, tested, vm_##format##_is_visible(volumes, set), at, *end);                        \
    }

CULLING(sphere, spheres)
CULLING(box, boxes)
#endif
