/* Registers wider than malloc's alignment move at half speed across their own boundaries. So after its first block, a
 * long packed call steps back to an aligned element. */
#ifndef VECMATH_KERNEL_ALIGNED_H
#define VECMATH_KERNEL_ALIGNED_H

#include <vecmath/kernel/run.h>

/* What a call needs, for that to pay for a second start: the blocks and bytes, or with three arrays just the elements.
 */
enum { VM_ALIGNING_BLOCKS = 64, VM_ALIGNING_BYTES = 8192, VM_ALIGNING_ELEMENTS = 256 };

/* The first aligned element of the widest array that has some, or 0 if elements must not be repeated. */
VM_INLINE size_t vm_aligning_step(const vm_array *arrays, const vm_array_layout *layouts, size_t array_count,
                                  size_t alignment)
{
    size_t size = 1;
    uintptr_t start = 0;
    VM_UNROLL
    for (size_t i = 0; i < array_count; i++) {
        const vm_array_layout layout = layouts[i];
        if (!vm_may_repeat(layout))
            return 0;
        if (!(layout.use & VM_ARRAY_WHOLE) && layout.size > size && (layout.size & (alignment - 1))) {
            size = layout.size;
            start = (uintptr_t)arrays[i].data;
        }
    }
    size_t missing = (0 - start) & (alignment - 1);
    size_t period = alignment;
    for (; size % 2 == 0; size /= 2)
        missing /= 2, period /= 2;
    /* Modulo 16, an odd number's cube is its inverse. */
    return missing * size * size * size & (period - 1);
}

VM_INLINE vm_status vm_run_packed(const vm_array *arrays, const vm_array_layout *layouts, size_t array_count,
                                  size_t count, void *state, const vm_kernel *kernel)
{
    size_t bytes = 0;
    size_t moved = 0;
    VM_UNROLL
    for (size_t i = 0; i < array_count; i++) {
        bytes += layouts[i].use & VM_ARRAY_WHOLE ? 0 : layouts[i].size;
        moved += !(layouts[i].use & VM_ARRAY_WHOLE);
    }
    const bool is_long = moved >= 3 ? count >= VM_ALIGNING_ELEMENTS
                                    : count / VM_ALIGNING_BLOCKS >= kernel->block && count * bytes >= VM_ALIGNING_BYTES;
    const bool pays = is_long && kernel->alignment > 16 && kernel->block > 1;
    const size_t step =
        pays ? vm_aligning_step(arrays, layouts, array_count, kernel->alignment) & (kernel->block - 1U) : 0;
    if (step == 0)
        return kernel->packed(arrays, count, state, 0);
    vm_array rest[VM_KERNEL_MAX_ARRAYS];
    VM_UNROLL
    for (size_t i = 0; i < array_count; i++) {
        const bool stays = (layouts[i].use & VM_ARRAY_WHOLE) || vm_is_absent(arrays[i], layouts[i]);
        rest[i].data = stays ? arrays[i].data : arrays[i].data + step * layouts[i].size;
        rest[i].stride = arrays[i].stride;
    }
    const vm_status status = kernel->packed(arrays, kernel->block, state, 0);
    return status == VM_OK ? kernel->packed(rest, count - step, state, step) : status;
}

#endif
