#include "path.h"

#include <vecmath/frame/cull.h>

#if VM_BUILD_FUSING
/* Elements that have been tested and not yet listed, a bit each. Where an index goes depends on the tests before it,
 * and later loads may wait for that address. So listing lags 64 elements behind, where all is long known. */
typedef struct backlog {
    uint64_t earlier, latest;
    size_t count; /* of the latest */
    bool has_earlier;
} backlog;

/* A byte for each of the low 8 bits of `n` that is set, lowest first, with its place. */
#define BITS_SET(n) (((n) * UINT64_C(0x08040201) >> 3 & 0x11111111) % 15)
#define PLACE(n, i) ((uint64_t)((n) >> (i) & 1) * (i) << 8 * BITS_SET((n) % (1 << (i))))
#define PLACES(n) (PLACE(n, 1) | PLACE(n, 2) | PLACE(n, 3) | PLACE(n, 4) | PLACE(n, 5) | PLACE(n, 6) | PLACE(n, 7))
#define FOUR(f, n) f(n), f((n) + 1), f((n) + 2), f((n) + 3)
#define SIXTEEN(f, n) FOUR(f, n), FOUR(f, (n) + 4), FOUR(f, (n) + 8), FOUR(f, (n) + 12)
#define SIXTY_FOUR(f, n) SIXTEEN(f, n), SIXTEEN(f, (n) + 16), SIXTEEN(f, (n) + 32), SIXTEEN(f, (n) + 48)
#define EACH_BYTE(f) SIXTY_FOUR(f, 0), SIXTY_FOUR(f, 64), SIXTY_FOUR(f, 128), SIXTY_FOUR(f, 192)

/* Writes whether or not an element is kept, and advances only if it is: a branch would be unpredictable. */
VM_INLINE size_t list_kept(uint32_t *indices, size_t length, uint64_t kept, size_t count, uint32_t first)
{
    enum { GROUP = VM_LANE_COUNT < 8 ? VM_LANE_COUNT : 8 };
    static const uint64_t places[256 + 1] = {EACH_BYTE(PLACES)}; /* Sixteen lanes read one entry too many. */
    static const uint8_t counts[256] = {EACH_BYTE(BITS_SET)};
    uint32_t done = 0;
    for (vm_lanes base = vm_lanes_splat_bits(first); done + GROUP <= count; done += GROUP, kept >>= GROUP) {
        const size_t group = kept % (1 << GROUP);
        const vm_lanes offsets = vm_lanes_load_narrow((const char *)&places[group], 1);
        vm_lanes_store_first((char *)&indices[length], GROUP, vm_lanes_add_int(base, offsets));
        base = vm_lanes_add_int(base, vm_lanes_splat_bits(GROUP));
        length += counts[group];
    }
    for (; done < count; done++, kept >>= 1) {
        indices[length] = first + done;
        length += kept & 1;
    }
    return length;
}

VM_INLINE void append(uint32_t *indices, size_t *length, backlog *tested, vm_bool keep, vm_position at, size_t end,
                      bool alternating)
{
    tested->latest |= (uint64_t)vm_mask_bits(vm_mask_of(keep)) << tested->count;
    tested->count += at.count;
    const bool is_last = at.first + at.count == end;
    if (!VM_UNLIKELY(tested->count == 64 || is_last))
        return;
    const uint32_t first = (uint32_t)(at.first + at.count - tested->count);
    const uint64_t latest = alternating ? vm_bits_in_order(tested->latest) : tested->latest;
    if (tested->has_earlier)
        *length = list_kept(indices, *length, tested->earlier, 64, first - 64);
    if (is_last)
        *length = list_kept(indices, *length, latest, tested->count, first);
    *tested = (backlog){.earlier = latest, .has_earlier = true};
}

#define PLANES                                                                                                         \
    VM_TABLE(vm_float4, planes, plane_count), VM_LOCAL(const vm_plane_set, set, vm_plane_set_of(planes, plane_count))

#define CULLING(format, volumes, order, alternating)                                                                   \
    VM_KERNEL(vm_##format##_cull_stream, VM_OUT(order##flag, visible), VM_IN(order##format, volumes),                  \
              VM_PREFETCH(volumes), VM_COUNT, PLANES)                                                                  \
    {                                                                                                                  \
        (void)planes, (void)plane_count;                                                                               \
        *visible = vm_##format##_is_visible(volumes, set);                                                             \
    }                                                                                                                  \
    VM_KERNEL(vm_##format##_cull_indices_stream, VM_RESULT_LIST(uint32_t, indices),                                    \
              VM_RESULT(size_t, index_count, 0, 0), VM_IN(order##format, volumes), VM_PREFETCH_IF(true, volumes),      \
              VM_COUNT, PLANES, VM_POSITION(at), VM_LOCAL(backlog, tested, {0}),                                       \
              VM_LOCAL(const size_t, end, vm_first + vm_count),                                                        \
              VM_REQUIRE(count == (uint32_t)count, VM_ERROR_SIZE_OVERFLOW))                                            \
    {                                                                                                                  \
        (void)planes, (void)plane_count;                                                                               \
        append(indices, index_count, tested, vm_##format##_is_visible(volumes, set), at, *end, alternating);           \
    }

CULLING(sphere, spheres, alternating_, true)
CULLING(box, boxes, , false)
#endif
