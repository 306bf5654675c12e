/* The stream contract, for every kernel on every path: argument checks, strides and tails. */
#include <vecmath/kernel/run.h>

#include <string.h>

#if VM_GNU
#define OUT_OF_LINE static __attribute__((noinline))
#else
#define OUT_OF_LINE static __declspec(noinline)
#endif

enum { CACHE_LINE = 64, STAGE_BYTES = VM_KERNEL_MAX_BLOCK * VM_KERNEL_MAX_ELEMENT_BYTES };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }
static bool has_elements(vm_array array, vm_array_layout layout)
{
    return array.data && !(layout.use & VM_ARRAY_WHOLE);
}

/* The bytes from an array's first to its last, or SIZE_MAX if no object could be that long. */
static size_t extent(vm_array array, vm_array_layout layout, size_t count)
{
    const bool whole = layout.use & VM_ARRAY_WHOLE;
    const size_t steps = whole ? array.stride : count - 1;
    const size_t step = whole ? layout.size : array.stride;
    const size_t last = whole ? 0 : layout.size;
    const size_t surely_small = (size_t)1 << (4 * sizeof(size_t) - 1);
    if (VM_UNLIKELY((steps | step) >= surely_small) && step != 0 && steps > (PTRDIFF_MAX - last) / step)
        return SIZE_MAX;
    return steps * step + last;
}

typedef enum sharing { REFUSED, IN_PLACE, INTERLEAVED } sharing;

/* How an output shares its address range with another array. */
static sharing share(vm_array out, vm_array_layout out_layout, vm_array other, vm_array_layout other_layout)
{
    if (((out_layout.use | other_layout.use) & VM_ARRAY_WHOLE) || out.stride != other.stride)
        return REFUSED;
    if (out.data == other.data)
        return out_layout.size == other_layout.size && !(other_layout.use & VM_ARRAY_WRITTEN) ? IN_PLACE : REFUSED;
    const uintptr_t from = (uintptr_t)out.data;
    const uintptr_t to = (uintptr_t)other.data;
    const size_t apart = from < to ? to - from : from - to;
    const size_t within = apart < out.stride ? apart : apart % out.stride;
    const size_t offset = from < to ? within : out.stride - within;
    return offset >= out_layout.size && offset + other_layout.size <= out.stride ? INTERLEAVED : REFUSED;
}

static inline void copy_each(char *to, size_t to_stride, const char *from, size_t from_stride, size_t count,
                             size_t size)
{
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

/* Runs elements `first` to `end` through the packed loop, a piece at a time. An array that has gaps, and every array of
 * a piece shorter than a block, is copied through a buffer. Short pieces are padded with their last element, so that
 * spare lanes never take a slow way round or look outside a table. */
OUT_OF_LINE vm_status run_staged(const vm_kernel *kernel, const vm_array *arrays, size_t first, size_t end, void *state)
{
    VM_ALIGNAS(CACHE_LINE) char stage[STAGE_BYTES];
    const vm_array_layout *layouts = kernel->layouts;
    const size_t block = kernel->block;
    size_t longest = block;
    if (end - first >= 2 * block) {
        size_t element_bytes = 1;
        for (size_t i = 0; i < kernel->array_count; i++)
            element_bytes += has_elements(arrays[i], layouts[i]) ? layouts[i].size : 0;
        while (longest < end - first && 2 * longest * element_bytes <= STAGE_BYTES)
            longest *= 2;
    }
    for (size_t count; first < end; first += count) {
        count = end - first < block ? end - first : smaller((end - first) & ~(block - 1), longest);
        vm_array pieces[VM_KERNEL_MAX_ARRAYS];
        char *spare = stage;
        for (size_t i = 0; i < kernel->array_count; i++) {
            const size_t size = layouts[i].size;
            const size_t stride = arrays[i].stride;
            pieces[i] = arrays[i];
            if (!has_elements(arrays[i], layouts[i]))
                continue;
            char *const start = arrays[i].data + first * stride;
            const bool staged = stride != size || count < block;
            pieces[i] = (vm_array){staged ? spare : start, size};
            if (staged && (layouts[i].use & VM_ARRAY_READ)) {
                copy_elements(spare, size, start, stride, count, size);
                if (count < block)
                    copy_elements(spare + count * size, size, start + (count - 1) * stride, 0, block - count, size);
            }
            spare += longest * size;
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

vm_status vm_kernel_run(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel)
{
    if (count == 0)
        return VM_OK;
    const vm_array_layout *layouts = kernel->layouts;
    uintptr_t ends[VM_KERNEL_MAX_ARRAYS];
    bool packed = true;
    bool repeatable = true; /* Is it harmless to run an element twice? */
    for (size_t i = 0; i < kernel->array_count; i++) {
        const unsigned use = layouts[i].use;
        const uintptr_t begin = (uintptr_t)arrays[i].data;
        const size_t bytes = extent(arrays[i], layouts[i], count);
        if (VM_UNLIKELY(!arrays[i].data || bytes == 0)) {
            if (bytes != 0 && !(use & VM_ARRAY_OPTIONAL))
                return VM_ERROR_NULL_ARRAY;
            ends[i] = 0;
            continue;
        }
        if (!(use & VM_ARRAY_WHOLE) && arrays[i].stride != layouts[i].size) {
            if ((use & VM_ARRAY_WRITTEN) && arrays[i].stride < layouts[i].size)
                return VM_ERROR_OUTPUT_STRIDE;
            packed = false;
        }
        ends[i] = begin + bytes;
        if (VM_UNLIKELY(ends[i] < begin))
            return VM_ERROR_SIZE_OVERFLOW;
        repeatable &= !(use & VM_ARRAY_WRITTEN) || !(use & (VM_ARRAY_READ | VM_ARRAY_WHOLE));
    }
    for (size_t i = 0; i < kernel->array_count; i++) {
        for (size_t j = 0; (layouts[i].use & VM_ARRAY_WRITTEN) && j < kernel->array_count; j++) {
            if (VM_UNLIKELY(j != i && (uintptr_t)arrays[i].data < ends[j] && (uintptr_t)arrays[j].data < ends[i])) {
                const sharing how = share(arrays[i], layouts[i], arrays[j], layouts[j]);
                if (how == REFUSED)
                    return VM_ERROR_OVERLAP;
                repeatable &= how != IN_PLACE;
            }
        }
    }

    vm_kernel_loop *const loop = packed ? kernel->packed : kernel->strided;
    if (!loop || count < kernel->block)
        return run_staged(kernel, arrays, 0, count, state);
    const size_t direct = repeatable ? count : count & ~(size_t)(kernel->block - 1);
    const vm_status status = loop(arrays, direct, state, 0);
    return status != VM_OK || direct == count ? status : run_staged(kernel, arrays, direct, count, state);
}
