/* The stream contract's checks, for every kernel on every path. */
#include "kernel_stage.h"

#include <vecmath/kernel/plain.h>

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
    call->repeatable &= vm_may_repeat(layouts[out]);
    for (size_t i = 0; i < array_count; i++) {
        if (i != out &&
            VM_UNLIKELY((uintptr_t)arrays[out].data < call->ends[i] && (uintptr_t)arrays[i].data < call->ends[out])) {
            const vm_sharing how = vm_sharing_of(arrays[out], layouts[out], arrays[i], layouts[i]);
            if (how == VM_CLASHING)
                return VM_ERROR_OVERLAP;
            call->repeatable &= how != VM_IN_PLACE;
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
    const size_t tail = count & (kernel->block - 1U);
    if (tail == count)
        return vm_run_padded(arrays, count, state, kernel, 0);
    if (loop && call.repeatable)
        return call.packed ? vm_run_packed(arrays, layouts, kernel->array_count, count, state, kernel)
                           : loop(arrays, count, state, 0);
    const size_t whole = count - tail;
    const vm_status status = loop ? loop(arrays, whole, state, 0) : vm_run_staged(arrays, whole, state, kernel);
    return status != VM_OK || tail == 0 ? status : vm_run_padded(arrays, tail, state, kernel, whole);
}

/* Most compact kernels have one output and then inputs. Knowing that halves the time of the checks. */
VM_INLINE vm_status run_if_simple(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel,
                                  size_t array_count)
{
    vm_array_layout simple[4];
    VM_UNROLL
    for (size_t i = 0; i < array_count; i++) {
        simple[i] = (vm_array_layout){kernel->layouts[i].size, i == 0 ? VM_ARRAY_WRITTEN : VM_ARRAY_READ};
        if (VM_UNLIKELY(kernel->layouts[i].use != simple[i].use))
            return check_and_run(arrays, count, state, kernel);
    }
    if (VM_UNLIKELY(!vm_call_is_spaced(VM_PACKED, arrays, simple, array_count) ||
                    !vm_call_is_plain(arrays, simple, array_count, count, 1, VM_PACKED)))
        return check_and_run(arrays, count, state, kernel);
    if (VM_UNLIKELY(count < kernel->block))
        return vm_run_padded(arrays, count, state, kernel, 0);
    return vm_run_packed(arrays, simple, array_count, count, state, kernel);
}

/* A function each, so that a short call does not save the registers that a longer one needs. */
#define RUN_WITH(array_count)                                                                                          \
    VM_OUT_OF_LINE vm_status run_with_##array_count(const vm_array *arrays, size_t count, void *state,                 \
                                                    const vm_kernel *kernel)                                           \
    {                                                                                                                  \
        return run_if_simple(arrays, count, state, kernel, array_count);                                               \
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
