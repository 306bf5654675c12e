/* For matrix products with as many rows of one matrix side by side as a register holds, so that nothing is transposed.
 * It chooses the shape, and so comes first. */
#ifndef VECMATH_ROWS_H
#define VECMATH_ROWS_H

#define VM_SHAPE VM_SHAPE_SIDE_BY_SIDE
#define VM_KERNEL_BLOCK 1
#include "path.h"

#include <vecmath/transform.h>

/* The other matrix, with each row all across a register. */
VM_INLINE vm_mat vm_repeated_rows(const char *m)
{
    const vm_columns rows = vm_columns_repeat_quads(m);
    return vm_mat_of_rows(rows.c[0], rows.c[1], rows.c[2], rows.c[3]);
}

#endif
