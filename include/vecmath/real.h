/** @file
 *  C's operators for vm_real and vm_bool, for code that also runs in a kernel, where each is many values at once. */
#ifndef VECMATH_REAL_H
#define VECMATH_REAL_H

#include <vecmath/types.h>

/** A plain float as a vm_real. */
VM_INLINE vm_real vm_real_from(float x) { return vm_real_of(vm_lanes_splat(x)); }

/** a + b. */
VM_INLINE vm_real vm_real_add(vm_real a, vm_real b) { return vm_real_of(vm_lanes_add(vm_lanes_of(a), vm_lanes_of(b))); }

/** a - b. */
VM_INLINE vm_real vm_real_subtract(vm_real a, vm_real b)
{
    return vm_real_of(vm_lanes_sub(vm_lanes_of(a), vm_lanes_of(b)));
}

/** a * b. */
VM_INLINE vm_real vm_real_multiply(vm_real a, vm_real b)
{
    return vm_real_of(vm_lanes_mul(vm_lanes_of(a), vm_lanes_of(b)));
}

/** a / b. */
VM_INLINE vm_real vm_real_divide(vm_real a, vm_real b)
{
    return vm_real_of(vm_lanes_div(vm_lanes_of(a), vm_lanes_of(b)));
}

/** a < b ? a : b. */
VM_INLINE vm_real vm_real_min(vm_real a, vm_real b) { return vm_real_of(vm_lanes_min(vm_lanes_of(a), vm_lanes_of(b))); }

/** a > b ? a : b. */
VM_INLINE vm_real vm_real_max(vm_real a, vm_real b) { return vm_real_of(vm_lanes_max(vm_lanes_of(a), vm_lanes_of(b))); }

/** a < b. */
VM_INLINE vm_bool vm_real_less(vm_real a, vm_real b)
{
    return vm_bool_of(vm_lanes_less(vm_lanes_of(a), vm_lanes_of(b)));
}

/** a <= b. */
VM_INLINE vm_bool vm_real_less_or_equal(vm_real a, vm_real b)
{
    return vm_bool_of(vm_lanes_less_equal(vm_lanes_of(a), vm_lanes_of(b)));
}

/** a == b. */
VM_INLINE vm_bool vm_real_equal(vm_real a, vm_real b)
{
    return vm_bool_of(vm_lanes_equal(vm_lanes_of(a), vm_lanes_of(b)));
}

/** a && b. */
VM_INLINE vm_bool vm_bool_and(vm_bool a, vm_bool b) { return vm_bool_of(vm_mask_and(vm_mask_of(a), vm_mask_of(b))); }

/** a || b. */
VM_INLINE vm_bool vm_bool_or(vm_bool a, vm_bool b) { return vm_bool_of(vm_mask_or(vm_mask_of(a), vm_mask_of(b))); }

/** !a. */
VM_INLINE vm_bool vm_bool_not(vm_bool a) { return vm_bool_of(vm_mask_not(vm_mask_of(a))); }

/** condition ? yes : no. */
VM_INLINE vm_real vm_real_choose(vm_bool condition, vm_real yes, vm_real no)
{
    return vm_real_of(vm_lanes_select(vm_mask_of(condition), vm_lanes_of(yes), vm_lanes_of(no)));
}

/** condition ? yes : no, for the whole vector. */
VM_INLINE vm_vec vm_vec_choose(vm_bool condition, vm_vec yes, vm_vec no)
{
    return vm_choose(vm_mask_of(condition), yes, no);
}

/** Whether it holds for any of the elements that a kernel is running at once. Branch on this only to skip work that
 * none needs, so that no result depends on its neighbours. */
VM_INLINE bool vm_bool_any(vm_bool condition) { return vm_mask_any(vm_mask_of(condition)); }

/** Whether it holds for all of them. */
VM_INLINE bool vm_bool_all(vm_bool condition) { return vm_mask_all(vm_mask_of(condition)); }

#endif
