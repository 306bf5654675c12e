/* Strides and tails, for every kernel on every path. */
#include "kernel_stage.h"

#include <string.h>

#if VM_GNU
#define ON_STACK __builtin_alloca
#else
#include <malloc.h>
#define ON_STACK _alloca
#endif

/* The buffer is larger only if one block needs it. */
enum { STAGE_BYTES = 4096, CACHE_LINE = 64 };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }
static bool has_elements(vm_array array, vm_array_layout layout)
{
    return array.data && !(layout.use & VM_ARRAY_WHOLE);
}

VM_INLINE void copy_each(char *to, size_t to_stride, const char *from, size_t from_stride, size_t count, size_t size)
{
    for (; count >= 4; count -= 4, to += 4 * to_stride, from += 4 * from_stride) {
        VM_UNROLL
        for (size_t i = 0; i < 4; i++)
            memcpy(to + i * to_stride, from + i * from_stride, size);
    }
    for (size_t i = 0; i < count; i++)
        memcpy(to + i * to_stride, from + i * from_stride, size);
}

/* A constant size makes each copy a move or two. */
static void copy_elements(char *to, size_t to_stride, const char *from, size_t from_stride, size_t count, size_t size)
{
#define COPY_CASE(bytes)                                                                                               \
    case bytes:                                                                                                        \
        copy_each(to, to_stride, from, from_stride, count, bytes);                                                     \
        break
    switch (size) {
        COPY_CASE(1);
        COPY_CASE(2);
        COPY_CASE(4);
        COPY_CASE(8);
        COPY_CASE(12);
        COPY_CASE(16);
        COPY_CASE(24);
        COPY_CASE(32);
        COPY_CASE(48);
        COPY_CASE(64);
    default:
        copy_each(to, to_stride, from, from_stride, count, size);
    }
}

/* Part of an array with no gaps: where it lies, or else copied to `spare`. */
static vm_array packed_piece(vm_array array, vm_array_layout layout, size_t first, size_t count, size_t block,
                             char *spare)
{
    const size_t size = layout.size;
    char *const start = array.data + first * array.stride;
    if (array.stride == size && count >= block)
        return (vm_array){start, size};
    if (layout.use & VM_ARRAY_READ) {
        copy_elements(spare, size, start, array.stride, count, size);
        if (count < block)
            copy_elements(spare + count * size, size, start + (count - 1) * array.stride, 0, block - count, size);
    }
    return (vm_array){spare, size};
}

vm_status vm_run_staged(const vm_kernel *kernel, const vm_array *arrays, size_t first, size_t end, void *state)
{
    const vm_array_layout *layouts = kernel->layouts;
    const size_t block = kernel->block;
    size_t element_bytes = 0;
    for (size_t i = 0; i < kernel->array_count; i++)
        element_bytes += has_elements(arrays[i], layouts[i]) ? layouts[i].size : 0;
    size_t longest = block;
    while (longest < end - first && 2 * longest * element_bytes <= STAGE_BYTES)
        longest *= 2;
    char *stage = ON_STACK(longest * element_bytes + CACHE_LINE);
    stage += CACHE_LINE - (uintptr_t)stage % CACHE_LINE;

    for (size_t count; first < end; first += count) {
        count = end - first < block ? end - first : smaller((end - first) & ~(block - 1), longest);
        vm_array pieces[VM_KERNEL_MAX_ARRAYS];
        char *spare = stage;
        for (size_t i = 0; i < kernel->array_count; i++) {
            pieces[i] = arrays[i];
            if (has_elements(arrays[i], layouts[i])) {
                pieces[i] = packed_piece(arrays[i], layouts[i], first, count, block, spare);
                spare += longest * layouts[i].size;
            }
        }
        const vm_status status = kernel->packed(pieces, count, state, first);
        if (status != VM_OK)
            return status;
        for (size_t i = 0; i < kernel->array_count; i++) {
            if (!(layouts[i].use & VM_ARRAY_WRITTEN) || !has_elements(arrays[i], layouts[i]))
                continue;
            char *const start = arrays[i].data + first * arrays[i].stride;
            if (pieces[i].data != start)
                copy_elements(start, arrays[i].stride, pieces[i].data, layouts[i].size, count, layouts[i].size);
        }
    }
    return VM_OK;
}
