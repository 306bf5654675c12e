/* Each runs `count` elements through a kernel's packed loop, by way of a buffer. */
#ifndef VECMATH_KERNEL_STAGE_H
#define VECMATH_KERNEL_STAGE_H

#include <vecmath/kernel/run.h>

/* For whole blocks from element 0, a piece at a time. Only arrays that have gaps are copied. */
vm_status vm_run_staged(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel);

/* For less than a block, from element `first`. It is padded with its last element, so that spare lanes never take a
 * slow way round or look outside a table. */
vm_status vm_run_padded(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel, size_t first);

#endif
