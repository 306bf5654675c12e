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

static bool is_output(vm_array array, vm_array_layout layout)
{
    return (layout.use & VM_ARRAY_WRITTEN) && has_elements(array, layout);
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

/* Writes `to_count` elements, repeating the last of `from_count`. Too few for an unrolled loop to pay. */
VM_INLINE void copy_few(char *to, size_t to_stride, size_t to_count, const char *from, size_t from_stride,
                        size_t from_count, size_t size)
{
    const char *const last = from + (from_count - 1) * from_stride;
    do {
        memcpy(to, from, size);
        to += to_stride;
        from = from != last ? from + from_stride : from;
    } while (--to_count > 0);
}

/* A constant size makes each copy a move or two. */
#define SIZE_CASE(bytes, copy, ...)                                                                                    \
    case bytes:                                                                                                        \
        copy(__VA_ARGS__, bytes);                                                                                      \
        break
#define COPY_BY_SIZE(size, copy, ...)                                                                                  \
    switch (size) {                                                                                                    \
        SIZE_CASE(1, copy, __VA_ARGS__);                                                                               \
        SIZE_CASE(2, copy, __VA_ARGS__);                                                                               \
        SIZE_CASE(4, copy, __VA_ARGS__);                                                                               \
        SIZE_CASE(8, copy, __VA_ARGS__);                                                                               \
        SIZE_CASE(12, copy, __VA_ARGS__);                                                                              \
        SIZE_CASE(16, copy, __VA_ARGS__);                                                                              \
        SIZE_CASE(24, copy, __VA_ARGS__);                                                                              \
        SIZE_CASE(32, copy, __VA_ARGS__);                                                                              \
        SIZE_CASE(48, copy, __VA_ARGS__);                                                                              \
        SIZE_CASE(64, copy, __VA_ARGS__);                                                                              \
    default:                                                                                                           \
        copy(__VA_ARGS__, size);                                                                                       \
    }

static void copy_elements(char *to, size_t to_stride, const char *from, size_t from_stride, size_t count, size_t size)
{
    COPY_BY_SIZE(size, copy_each, to, to_stride, from, from_stride, count)
}

/* Part of an array with no gaps: where it lies, or else copied to `spare`. */
static vm_array packed_piece(vm_array array, vm_array_layout layout, size_t first, size_t count, char *spare)
{
    const size_t size = layout.size;
    char *const start = array.data + first * array.stride;
    if (array.stride == size)
        return (vm_array){start, size};
    if (layout.use & VM_ARRAY_READ)
        copy_elements(spare, size, start, array.stride, count, size);
    return (vm_array){spare, size};
}

vm_status vm_run_staged(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel)
{
    const vm_array_layout *layouts = kernel->layouts;
    size_t element_bytes = 0;
    for (size_t i = 0; i < kernel->array_count; i++)
        element_bytes += has_elements(arrays[i], layouts[i]) ? layouts[i].size : 0;
    size_t longest = kernel->block;
    while (longest < count && 2 * longest * element_bytes <= STAGE_BYTES)
        longest *= 2;
    char *stage = ON_STACK(longest * element_bytes + CACHE_LINE);
    stage += CACHE_LINE - (uintptr_t)stage % CACHE_LINE;

    for (size_t first = 0; first < count; first += longest) {
        const size_t length = smaller(count - first, longest);
        vm_array pieces[VM_KERNEL_MAX_ARRAYS];
        char *spare = stage;
        for (size_t i = 0; i < kernel->array_count; i++) {
            pieces[i] = arrays[i];
            if (has_elements(arrays[i], layouts[i])) {
                pieces[i] = packed_piece(arrays[i], layouts[i], first, length, spare);
                spare += longest * layouts[i].size;
            }
        }
        const vm_status status = kernel->packed(pieces, length, state, first);
        if (status != VM_OK)
            return status;
        for (size_t i = 0; i < kernel->array_count; i++) {
            const vm_array out = arrays[i];
            if (is_output(out, layouts[i]) && out.stride != layouts[i].size)
                copy_elements(out.data + first * out.stride, out.stride, pieces[i].data, layouts[i].size, length,
                              layouts[i].size);
        }
    }
    return VM_OK;
}

vm_status vm_run_padded(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel, size_t first)
{
    const vm_array_layout *layouts = kernel->layouts;
    const size_t block = kernel->block;
    const size_t array_count = kernel->array_count;
    vm_array pieces[VM_KERNEL_MAX_ARRAYS];
    pieces[0] = arrays[0]; /* GCC cannot tell that there is always one. */
    for (size_t i = 0; i < array_count; i++) {
        const vm_array array = arrays[i];
        const size_t size = layouts[i].size;
        pieces[i] = array;
        if (!has_elements(array, layouts[i]))
            continue;
        char *const spare = ON_STACK(block * size);
        pieces[i] = (vm_array){spare, size};
        if (layouts[i].use & VM_ARRAY_READ)
            COPY_BY_SIZE(size, copy_few, spare, size, block, array.data + first * array.stride, array.stride, count)
    }
    const vm_status status = kernel->packed(pieces, count, state, first);
    for (size_t i = 0; status == VM_OK && i < array_count; i++) {
        const vm_array out = arrays[i];
        const size_t size = layouts[i].size;
        if (is_output(out, layouts[i]))
            COPY_BY_SIZE(size, copy_few, out.data + first * out.stride, out.stride, count, pieces[i].data, size, count)
    }
    return status;
}
