/* The stream contract's checks, for every kernel on every path. */
#include "kernel_stage.h"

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

/* What the checks find out about a call. */
typedef struct survey {
    uintptr_t ends[VM_KERNEL_MAX_ARRAYS]; /* 0 for an array with no bytes */
    bool packed;
    bool repeatable; /* Is it harmless to run an element twice? */
} survey;

static vm_status check_array(vm_array array, vm_array_layout layout, size_t count, survey *call, size_t index)
{
    size_t bytes = 0;
    if (layout.use & VM_ARRAY_WHOLE) {
        bytes = vm_extent(array.stride, layout.size, layout.size);
    } else {
        bytes = vm_extent(count, array.stride, layout.size);
        if (VM_UNLIKELY(array.stride != layout.size) && array.data) {
            if (array.stride < layout.size && (layout.use & VM_ARRAY_WRITTEN))
                return VM_ERROR_OUTPUT_STRIDE;
            call->packed = false;
        }
    }
    if (VM_UNLIKELY(!array.data || bytes == 0)) {
        call->ends[index] = 0;
        return bytes == 0 || (layout.use & VM_ARRAY_OPTIONAL) ? VM_OK : VM_ERROR_NULL_ARRAY;
    }
    call->ends[index] = (uintptr_t)array.data + bytes;
    return VM_UNLIKELY(call->ends[index] < bytes) ? VM_ERROR_SIZE_OVERFLOW : VM_OK;
}

static vm_status check_output(const vm_array *arrays, const vm_array_layout *layouts, size_t array_count, survey *call,
                              size_t out)
{
    if (layouts[out].use & (VM_ARRAY_READ | VM_ARRAY_WHOLE))
        call->repeatable = false;
    for (size_t i = 0; i < array_count; i++) {
        if (i != out &&
            VM_UNLIKELY((uintptr_t)arrays[out].data < call->ends[i] && (uintptr_t)arrays[i].data < call->ends[out])) {
            const sharing how = share(arrays[out], layouts[out], arrays[i], layouts[i]);
            if (how == REFUSED)
                return VM_ERROR_OVERLAP;
            call->repeatable &= how != IN_PLACE;
        }
    }
    return VM_OK;
}

VM_OUT_OF_LINE vm_status check_and_run(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel)
{
    if (count == 0)
        return VM_OK;
    const vm_array_layout *layouts = kernel->layouts;
    survey call;
    call.packed = call.repeatable = true;
    for (size_t i = 0; i < kernel->array_count; i++) {
        const vm_status status = check_array(arrays[i], layouts[i], count, &call, i);
        if (status != VM_OK)
            return status;
    }
    for (size_t i = 0; i < kernel->array_count; i++) {
        if ((layouts[i].use & VM_ARRAY_WRITTEN) &&
            check_output(arrays, layouts, kernel->array_count, &call, i) != VM_OK)
            return VM_ERROR_OVERLAP;
    }
    vm_kernel_loop *const loop = call.packed ? kernel->packed : kernel->strided;
    if (!loop || count < kernel->block)
        return vm_run_staged(kernel, arrays, 0, count, state);
    const size_t direct = call.repeatable ? count : count & ~(size_t)(kernel->block - 1);
    const vm_status status = loop(arrays, direct, state, 0);
    return status != VM_OK || direct == count ? status : vm_run_staged(kernel, arrays, direct, count, state);
}

/* Most calls are plainly fine: one output, which is first and far from the inputs, and modest sizes. Seeing that takes
 * half the time of the checks above. */
VM_INLINE vm_status run_if_plain(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel,
                                 size_t array_count)
{
    const vm_array_layout *layouts = kernel->layouts;
    const uintptr_t out = (uintptr_t)arrays[0].data;
    const size_t out_end = out + (count - 1) * arrays[0].stride + layouts[0].size;
    size_t sizes = count | arrays[0].stride;
    size_t gaps = arrays[0].stride ^ layouts[0].size;
    if (VM_UNLIKELY(layouts[0].use != VM_ARRAY_WRITTEN || !out || arrays[0].stride < layouts[0].size))
        return check_and_run(arrays, count, state, kernel);
    VM_UNROLL
    for (size_t i = 1; i < array_count; i++) {
        const uintptr_t in = (uintptr_t)arrays[i].data;
        const size_t stride = arrays[i].stride;
        const size_t size = layouts[i].size;
        const bool whole = layouts[i].use & VM_ARRAY_WHOLE;
        const size_t end = in + (whole ? stride * size : (count - 1) * stride + size);
        if (VM_UNLIKELY((layouts[i].use & VM_ARRAY_WRITTEN) || !in || (in < out_end && out < end)))
            return check_and_run(arrays, count, state, kernel);
        sizes |= stride;
        gaps |= whole ? 0 : stride ^ size;
    }
    vm_kernel_loop *const loop = gaps ? kernel->strided : kernel->packed;
    if (VM_UNLIKELY(sizes >= VM_SURELY_SMALL || count < kernel->block || !loop))
        return check_and_run(arrays, count, state, kernel);
    return loop(arrays, count, state, 0);
}

/* A function each, so that a short call does not save the registers that a longer one needs. */
#define RUN_WITH(array_count)                                                                                          \
    VM_OUT_OF_LINE vm_status run_with_##array_count(const vm_array *arrays, size_t count, void *state,                 \
                                                    const vm_kernel *kernel)                                           \
    {                                                                                                                  \
        return run_if_plain(arrays, count, state, kernel, array_count);                                                \
    }
RUN_WITH(2)
RUN_WITH(3)
RUN_WITH(4)

vm_status vm_kernel_run(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel)
{
    if (kernel->array_count == 2)
        return run_with_2(arrays, count, state, kernel);
    if (kernel->array_count == 3)
        return run_with_3(arrays, count, state, kernel);
    return (kernel->array_count == 4 ? run_with_4 : check_and_run)(arrays, count, state, kernel);
}
