/* A child loads what was just stored, which a store across two cache lines would delay. */
#define VM_EIGHT_LANES
#include "rows.h"

#include <vecmath/frame/hierarchy.h>

#if VM_BUILD_FUSING
/* A child waits for its parent's product, so its terms are added in pairs in either mode. */
VM_INLINE void multiply_4x4(char *out, const char *a, const char *b)
{
    const vm_mat right = vm_repeated_rows(b);
    VM_UNROLL
    for (size_t at = 0; at < sizeof(vm_float4x4); at += sizeof(vm_lanes)) {
        const vm_vec rows = vm_lanes_load(a + at);
        vm_lanes_store(out + at, vm_transform_in_pairs(rows, right, vm_times(right.r[3], vm_w(rows))));
    }
}

/* Each row of a stored 3x4 is a column of the transform, so the factors change places. */
VM_INLINE void multiply_3x4(char *out, const char *a, const char *b)
{
    const vm_mat right = vm_mat_of_rows(vm_lanes_repeat_quad(a), vm_lanes_repeat_quad(a + 16),
                                        vm_lanes_repeat_quad(a + 32), vm_splat(0));
    VM_UNROLL
    for (size_t at = 0; at < sizeof(vm_float3x4); at += sizeof(vm_lanes)) {
        const size_t words = (sizeof(vm_float3x4) - at) / sizeof(float);
        const vm_vec rows = vm_lanes_load_first(b + at, words);
        const vm_vec translation = VM_BLEND(right.r[3], rows, 0, 0, 0, 1);
        vm_lanes_store_first(out + at, words, vm_transform_in_pairs(rows, right, translation));
    }
}

typedef void product(char *out, const char *a, const char *b);

typedef struct forest {
    vm_array world, local, parent;
    size_t count;
    size_t size; /* of a matrix */
    product *combine;
} forest;

VM_INLINE char *element(vm_array array, size_t index) { return array.data + index * array.stride; }

/* 0 for a root, else one more than the parent's index. Other negative indices give too much. */
VM_INLINE size_t link_of(forest nodes, size_t node)
{
    int32_t parent;
    memcpy(&parent, element(nodes.parent, node), sizeof parent);
    return (size_t)parent - (size_t)VM_NO_PARENT;
}

VM_INLINE void place(forest nodes, size_t node, size_t link)
{
    char *world = element(nodes.world, node);
    const char *local = element(nodes.local, node);
    if (!VM_UNLIKELY(link == 0)) {
        nodes.combine(world, local, element(nodes.world, link - 1));
        return;
    }
    VM_UNROLL
    for (size_t at = 0; at < nodes.size; at += sizeof(vm_lanes)) {
        const size_t words = (nodes.size - at) / sizeof(float);
        vm_lanes_store_first(world + at, words, vm_lanes_load_first(local + at, words));
    }
}

/* A root near the middle of a long array, with no faulty node before it; or else 0. */
VM_INLINE size_t middle_root(forest nodes)
{
    const size_t reach = nodes.count < 128 ? 0 : nodes.count / 8;
    size_t root = nodes.count / 2 - reach / 2;
    const size_t end = root + reach;
    while (root < end && link_of(nodes, root) != 0)
        root++;
    if (root == end)
        return 0;
    for (size_t node = 0; node < root; node++) {
        if (VM_UNLIKELY(link_of(nodes, node) > node))
            return 0;
    }
    return root;
}

/* Most nodes wait for the one before. So the trees from the middle on take turns with the first ones, for as long as
 * they need none of those. */
VM_INLINE vm_status place_all(forest nodes)
{
    const size_t middle = middle_root(nodes);
    size_t later = middle;
    for (size_t node = 0; node < middle; node++) {
        place(nodes, node, link_of(nodes, node));
        const size_t link = later < nodes.count ? link_of(nodes, later) : SIZE_MAX;
        if (!VM_UNLIKELY(link > later || (link <= middle && link != 0)))
            place(nodes, later++, link);
    }
    for (; later < nodes.count; later++) {
        const size_t link = link_of(nodes, later);
        if (VM_UNLIKELY(link > later))
            return link <= nodes.count ? VM_ERROR_PARENT_ORDER : VM_ERROR_INDEX_OUT_OF_RANGE;
        place(nodes, later, link);
    }
    return VM_OK;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */
#define HIERARCHY(name, matrix, combine)                                                                               \
    static vm_status name##_loop(const vm_array *arrays, size_t count, void *state, size_t first)                      \
    {                                                                                                                  \
        (void)state, (void)first;                                                                                      \
        const vm_status status = place_all((forest){arrays[0], arrays[1], arrays[2], count, sizeof(matrix), combine}); \
        vm_lanes_leave();                                                                                              \
        return status;                                                                                                 \
    }                                                                                                                  \
    vm_status VM_PATH_NAME(name)(matrix * world, size_t world_stride, const matrix *local, size_t local_stride,        \
                                 const int32_t *parent, size_t parent_stride, size_t count)                            \
    {                                                                                                                  \
        static const vm_array_layout layouts[] = {                                                                     \
            {sizeof *world, VM_ARRAY_WRITTEN}, {sizeof *local, VM_ARRAY_READ}, {sizeof *parent, VM_ARRAY_READ}};       \
        static const vm_kernel kernel = {name##_loop, name##_loop, layouts, 3, 1, 0};                                  \
        const vm_array arrays[] = {                                                                                    \
            {(char *)world, world_stride}, {(char *)local, local_stride}, {(char *)parent, parent_stride}};            \
        return vm_run_directly(arrays, count, NULL, &kernel, NULL, 3);                                                 \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* NOLINTBEGIN(misc-use-internal-linkage): the path's table declares them. */
HIERARCHY(vm_local_to_world_stream, vm_float4x4, multiply_4x4)
HIERARCHY(vm_local_to_world_3x4_stream, vm_float3x4, multiply_3x4)
/* NOLINTEND(misc-use-internal-linkage) */
#endif
