/* Four-component transforms. On x86, each element takes two lanes, and each of two registers gets half of its result.
 * That needs three shuffles for a register of elements, where the wide and side-by-side shapes need four. */
#include "path.h"

#include <vecmath/transform.h>

#if VM_BUILD_FUSING
#if defined(VM_TARGET_X86) && VM_BLOCK > 1
/* Each row's x and y by turns in x, and its z and w in y. */
VM_INLINE vm_mat paired(vm_mat m)
{
    VM_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const vm_vec row = m.r[i];
        m.r[i].c[0] = vm_lanes_zip_low(row.c[0], row.c[1]);
        m.r[i].c[1] = vm_lanes_zip_low(row.c[2], row.c[3]);
    }
    return m;
}

VM_INLINE vm_columns transform_elements(vm_columns elements, vm_mat pairs)
{
    VM_UNROLL
    for (size_t i = 0; i < 4; i += 2) {
        const vm_lanes a = elements.c[i];
        const vm_lanes b = elements.c[i + 1];
        const vm_vec twice = vm_join(VM_LANES_SHUFFLE(a, b, 0, 0, 0, 0), VM_LANES_SHUFFLE(a, b, 1, 1, 1, 1),
                                     VM_LANES_SHUFFLE(a, b, 2, 2, 2, 2), VM_LANES_SHUFFLE(a, b, 3, 3, 3, 3));
        const vm_vec halves = vm_vec4_transform(twice, pairs);
        elements.c[i] = VM_LANES_SHUFFLE(vm_x(halves), vm_y(halves), 0, 1, 0, 1);
        elements.c[i + 1] = VM_LANES_SHUFFLE(vm_x(halves), vm_y(halves), 2, 3, 2, 3);
    }
    return elements;
}

VM_KERNEL(vm_vec4_transform_stream, VM_OUT(elements, out), VM_IN(elements, v), VM_COUNT, VM_SHARED(mat, m),
          VM_LOCAL(const vm_mat, pairs, paired(m)))
{
    (void)m;
    *out = transform_elements(v, *pairs);
}
#else
VM_KERNEL(vm_vec4_transform_stream, VM_OUT(float4, out), VM_IN(float4, v), VM_COUNT, VM_SHARED(mat, m))
{
    *out = vm_vec4_transform(v, m);
}
#endif
#endif
