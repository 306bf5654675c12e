/* Most calls are plainly fine: modest sizes, and outputs clear of every other array. Where the layouts are
 * constants, seeing that takes a few cycles. vm_kernel_run() judges all other calls. */
#ifndef VECMATH_KERNEL_PLAIN_H
#define VECMATH_KERNEL_PLAIN_H

#include <vecmath/kernel/aligned.h>

typedef enum vm_sharing { VM_CLASHING, VM_IN_PLACE, VM_INTERLEAVED } vm_sharing;

/* How an output shares its address range with another array. */
VM_RARE vm_sharing vm_sharing_of(vm_array out, vm_array_layout out_layout, vm_array other, vm_array_layout other_layout)
{
    if (((out_layout.use | other_layout.use) & VM_ARRAY_WHOLE) || out.stride != other.stride)
        return VM_CLASHING;
    if (out.data == other.data)
        return out_layout.size == other_layout.size && !(other_layout.use & VM_ARRAY_WRITTEN) ? VM_IN_PLACE
                                                                                              : VM_CLASHING;
    const uintptr_t from = (uintptr_t)out.data;
    const uintptr_t to = (uintptr_t)other.data;
    const size_t apart = from < to ? to - from : from - to;
    const size_t within = apart < out.stride ? apart : apart % out.stride;
    const size_t offset = from < to ? within : out.stride - within;
    return offset >= out_layout.size && offset + other_layout.size <= out.stride ? VM_INTERLEAVED : VM_CLASHING;
}

VM_INLINE bool vm_call_is_spaced(vm_stride_kind spacing, const vm_array *arrays, const vm_array_layout *layouts,
                                 size_t array_count)
{
    VM_UNROLL
    for (size_t i = 0; i < array_count; i++) {
        const size_t stride = vm_stride_in(spacing, arrays[i], layouts[i].size);
        if (!(layouts[i].use & VM_ARRAY_WHOLE) &&
            (stride < layouts[i].size || (!vm_is_absent(arrays[i], layouts[i]) && arrays[i].stride != stride)))
            return false;
    }
    return true;
}

VM_INLINE bool vm_may_share(const vm_array *arrays, const vm_array_layout *layouts, size_t i, size_t k, bool in_place)
{
    const size_t out = layouts[i].use & VM_ARRAY_WRITTEN ? i : k;
    const size_t other = i + k - out;
    if (arrays[out].stride < layouts[out].size)
        return false;
    const vm_sharing how = vm_sharing_of(arrays[out], layouts[out], arrays[other], layouts[other]);
    return how == VM_INTERLEAVED || (how == VM_IN_PLACE && in_place);
}

/* Can a loop take the call as it is? Knowing its spacing only spares the work on strides. */
VM_INLINE bool vm_call_is_plain(const vm_array *arrays, const vm_array_layout *layouts, size_t array_count,
                                size_t count, size_t block, vm_stride_kind spacing)
{
    size_t lengths[VM_KERNEL_MAX_ARRAYS];
    size_t sizes = count - block; /* A count or stride that is too small wraps, and so looks too large. */
    VM_UNROLL
    for (size_t i = 0; i < array_count; i++) {
        const size_t size = layouts[i].size;
        const unsigned use = layouts[i].use;
        const size_t stride = use & VM_ARRAY_WHOLE ? arrays[i].stride : vm_stride_in(spacing, arrays[i], size);
        lengths[i] = 0;
        if (vm_is_absent(arrays[i], layouts[i]))
            continue;
        if (VM_UNLIKELY(!arrays[i].data || (!vm_may_repeat(layouts[i]) && count % block != 0)))
            return false;
        lengths[i] = use & VM_ARRAY_WHOLE ? stride * size : (count - 1) * stride + size;
        if (spacing == VM_ANY_STRIDES || (use & VM_ARRAY_WHOLE))
            sizes |= (use & (VM_ARRAY_WRITTEN | VM_ARRAY_WHOLE)) == VM_ARRAY_WRITTEN ? stride - size : stride;
        VM_UNROLL
        for (size_t k = 0; k < i; k++) {
            /* From the other's start to this one's last byte. It wraps to a huge number if this one ends first. */
            const size_t reach = (uintptr_t)arrays[i].data + lengths[i] - 1 - (uintptr_t)arrays[k].data;
            if (((use | layouts[k].use) & VM_ARRAY_WRITTEN) && VM_UNLIKELY(reach < lengths[i] + lengths[k] - 1) &&
                (spacing == VM_PACKED || !vm_may_share(arrays, layouts, i, k, count % block == 0)))
                return false;
        }
    }
    return !VM_UNLIKELY(sizes >= VM_SURELY_SMALL / 2);
}

/* vm_kernel_run(), for a kernel that is worth the code. `in_vertices`, unless NULL, is the same kernel with a strided
 * loop for VM_IN_VERTICES. */
VM_INLINE vm_status vm_run_directly(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel,
                                    const vm_kernel *in_vertices, size_t array_count)
{
    const vm_array_layout *layouts = kernel->layouts;
    if (vm_call_is_spaced(VM_PACKED, arrays, layouts, array_count)) {
        if (vm_call_is_plain(arrays, layouts, array_count, count, kernel->block, VM_PACKED))
            return vm_run_packed(arrays, layouts, array_count, count, state, kernel);
    } else if (in_vertices && vm_call_is_spaced(VM_IN_VERTICES, arrays, layouts, array_count)) {
        if (vm_call_is_plain(arrays, layouts, array_count, count, kernel->block, VM_IN_VERTICES))
            return in_vertices->strided(arrays, count, state, 0);
        return vm_kernel_run(arrays, count, state, in_vertices);
    } else if (vm_call_is_plain(arrays, layouts, array_count, count, kernel->block, VM_ANY_STRIDES)) {
        return kernel->strided(arrays, count, state, 0);
    }
    return vm_kernel_run(arrays, count, state, kernel);
}

#endif
