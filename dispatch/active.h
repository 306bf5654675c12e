/* The table that exported streams go through. */
#ifndef VECMATH_ACTIVE_H
#define VECMATH_ACTIVE_H

#include <vecmath/generated/table.h>

#include <stdatomic.h>

/* NULL until the first call. */
extern _Atomic(const vm_table *) vm_chosen_table;

static inline const vm_table *vm_current_table(void)
{
    const vm_table *table = atomic_load_explicit(&vm_chosen_table, memory_order_acquire);
    return VM_UNLIKELY(!table) ? vm_active_table() : table;
}

#endif
