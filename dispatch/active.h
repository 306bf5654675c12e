/* The table that exported streams go through. */
#ifndef VECMATH_ACTIVE_H
#define VECMATH_ACTIVE_H

#include <vecmath/generated/table.h>

#include <stdatomic.h>

#if VM_GNU && !defined(_WIN32)
#pragma GCC visibility push(hidden)
#endif

/* Its streams initialise the library and then call again, so that no later call has to ask whether that was done. */
extern const vm_table vm_first_call_table;

/* vm_first_call_table, until a path is chosen. */
extern _Atomic(const vm_table *) vm_chosen_table;

#if VM_GNU && !defined(_WIN32)
#pragma GCC visibility pop
#endif

/* Tables never change, so there is nothing to order. */
static inline const vm_table *vm_current_table(void)
{
    return atomic_load_explicit(&vm_chosen_table, memory_order_relaxed);
}

#endif
