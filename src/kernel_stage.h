#ifndef VECMATH_KERNEL_STAGE_H
#define VECMATH_KERNEL_STAGE_H

#include <vecmath/kernel/run.h>

/* Runs elements `first` to `end` through the packed loop, a piece at a time. An array that has gaps, and every array of
 * a piece shorter than a block, is copied through a buffer. Short pieces are padded with their last element, so that
 * spare lanes never take a slow way round or look outside a table. */
vm_status vm_run_staged(const vm_kernel *kernel, const vm_array *arrays, size_t first, size_t end, void *state);

#endif
