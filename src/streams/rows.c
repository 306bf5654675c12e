/* Matrix products with as many rows of one matrix side by side as a register holds, so that nothing is transposed. */
#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#define VM_KERNEL_BLOCK 1
#include "path.h"

#include <vecmath/frame/hierarchy.h>
#include <vecmath/transform.h>

#if VM_BUILD_FUSING
VM_INLINE vm_mat repeated(const char *m)
{
    return vm_mat_of_rows(vm_lanes_repeat_quad(m), vm_lanes_repeat_quad(m + 16), vm_lanes_repeat_quad(m + 32),
                          vm_lanes_repeat_quad(m + 48));
}

VM_KERNEL(vm_mat_multiply_stream, VM_RAW_OUT(vm_float4x4, out), VM_RAW_IN(vm_float4x4, a), VM_RAW_IN(vm_float4x4, b),
          VM_COUNT)
{
    const vm_mat right = repeated(b.data);
    VM_UNROLL
    for (size_t at = 0; at < sizeof(vm_float4x4); at += sizeof(vm_lanes))
        vm_lanes_store(out.data + at, vm_vec4_transform(vm_lanes_load(a.data + at), right));
}

/* A child waits for its parent's product, so the terms are added in pairs, which has the shorter latency. */
VM_INLINE vm_vec row_times(vm_vec row, vm_mat m, vm_vec last_term)
{
    return vm_vec_add(vm_times_add(m.r[0], vm_x(row), vm_times(m.r[1], vm_y(row))),
                      vm_times_add(m.r[2], vm_z(row), last_term));
}

VM_INLINE void multiply_4x4(char *out, const char *a, const char *b)
{
    const vm_mat right = repeated(b);
    VM_UNROLL
    for (size_t at = 0; at < sizeof(vm_float4x4); at += sizeof(vm_lanes)) {
        const vm_vec rows = vm_lanes_load(a + at);
        vm_lanes_store(out + at, row_times(rows, right, vm_times(right.r[3], vm_w(rows))));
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
        vm_lanes_store_first(out + at, words, row_times(rows, right, translation));
    }
}

typedef void product(char *out, const char *a, const char *b);

VM_INLINE vm_status place_node(vm_array world, const char *local, const char *parent_index, size_t node, size_t nodes,
                               size_t size, product *combine)
{
    const uint32_t parent = vm_load_unsigned(parent_index, sizeof parent);
    if (VM_UNLIKELY(parent >= node || parent > INT32_MAX)) {
        if (parent != (uint32_t)VM_NO_PARENT)
            return parent < nodes && parent <= INT32_MAX ? VM_ERROR_PARENT_ORDER : VM_ERROR_INDEX_OUT_OF_RANGE;
        VM_UNROLL
        for (size_t at = 0; at < size; at += sizeof(vm_lanes))
            vm_lanes_store_first(world.data + at, (size - at) / 4, vm_lanes_load_first(local + at, (size - at) / 4));
    } else {
        combine(world.data, local, world.data - (node - parent) * world.stride);
    }
    return VM_OK;
}

#define HIERARCHY(name, matrix, combine)                                                                               \
    VM_KERNEL(name, VM_RAW_OUT(matrix, world), VM_RAW_IN(matrix, local), VM_RAW_IN(int32_t, parent), VM_COUNT,         \
              VM_POSITION(at), VM_LOCAL(const size_t, nodes, vm_count), VM_STATUS(status))                             \
    {                                                                                                                  \
        *status = place_node(world, local.data, parent.data, at.first, *nodes, sizeof(matrix), combine);               \
    }

HIERARCHY(vm_local_to_world_stream, vm_float4x4, multiply_4x4)
HIERARCHY(vm_local_to_world_3x4_stream, vm_float3x4, multiply_3x4)
#endif
