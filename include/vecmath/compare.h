/** @file
 *  Comparisons: as masks, as truth values, and as the records of the `_r` routines. */
#ifndef VECMATH_COMPARE_H
#define VECMATH_COMPARE_H

#include <vecmath/types.h>

#define VM_CRMASK_CR6 0xf0U       /**< Every bit that a comparison record uses. */
#define VM_CRMASK_CR6TRUE 0x80U   /**< The comparison held for all components. */
#define VM_CRMASK_CR6FALSE 0x20U  /**< It held for none. */
#define VM_CRMASK_CR6BOUNDS 0x20U /**< All components were in bounds. */

VM_INLINE vm_lanes vm_equal_mask(vm_lanes a, vm_lanes b) { return vm_lanes_from_mask(vm_lanes_equal(a, b)); }

VM_INLINE vm_lanes vm_in_bounds_mask(vm_lanes a, vm_lanes bound)
{
    return vm_lanes_from_mask(vm_lanes_less_equal(vm_lanes_abs(a), bound));
}

/** All ones in each component where a == b, else zeros.
 *  DirectXMath: XMVectorEqual. */
VM_INLINE vm_vec vm_vec_equal(vm_vec a, vm_vec b) { return VM_MAP2(vm_equal_mask, a, b); }

/** All ones in each component where -bounds <= v <= bounds, else zeros.
 *  DirectXMath: XMVectorInBounds. */
VM_INLINE vm_vec vm_vec_in_bounds(vm_vec v, vm_vec bounds) { return VM_MAP2(vm_in_bounds_mask, v, bounds); }

/** Whether a == b in x, y and z.
 *  DirectXMath: XMVector3Equal. */
VM_INLINE vm_bool vm_vec3_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_equal(a, b), 3); }

/** Whether -bounds <= v <= bounds in x, y and z.
 *  DirectXMath: XMVector3InBounds. */
VM_INLINE vm_bool vm_vec3_in_bounds(vm_vec v, vm_vec bounds) { return vm_all_of(vm_vec_in_bounds(v, bounds), 3); }

#if VM_SHAPE == VM_SHAPE_SINGLE

VM_INLINE uint32_t vm_record_of(vm_vec masks, size_t n)
{
    return (vm_all_of(masks, n) ? VM_CRMASK_CR6TRUE : 0) | (vm_any_of(masks, n) ? 0 : VM_CRMASK_CR6FALSE);
}

VM_INLINE uint32_t vm_bounds_record_of(vm_vec masks, size_t n) { return vm_all_of(masks, n) ? VM_CRMASK_CR6BOUNDS : 0; }

/** The comparison record of a == b in x, y and z.
 *  DirectXMath: XMVector3EqualR. */
VM_INLINE uint32_t vm_vec3_equal_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_equal(a, b), 3); }

/** The comparison record of -bounds <= v <= bounds in x, y and z, for vm_comparison_all_in_bounds(). */
VM_INLINE uint32_t vm_vec3_in_bounds_r(vm_vec v, vm_vec bounds)
{
    return vm_bounds_record_of(vm_vec_in_bounds(v, bounds), 3);
}

/** Whether the comparison held for all components.
 *  DirectXMath: XMComparisonAllTrue. */
VM_INLINE bool vm_comparison_all_true(uint32_t record) { return (record & VM_CRMASK_CR6TRUE) != 0; }

/** Whether the comparison held for any component.
 *  DirectXMath: XMComparisonAnyTrue. */
VM_INLINE bool vm_comparison_any_true(uint32_t record) { return (record & VM_CRMASK_CR6FALSE) == 0; }

/** Whether the comparison held for no component.
 *  DirectXMath: XMComparisonAllFalse. */
VM_INLINE bool vm_comparison_all_false(uint32_t record) { return (record & VM_CRMASK_CR6FALSE) != 0; }

/** Whether the comparison failed for any component.
 *  DirectXMath: XMComparisonAnyFalse. */
VM_INLINE bool vm_comparison_any_false(uint32_t record) { return (record & VM_CRMASK_CR6TRUE) == 0; }

/** Whether the comparison held for some components but not all.
 *  DirectXMath: XMComparisonMixed. */
VM_INLINE bool vm_comparison_mixed(uint32_t record) { return (record & VM_CRMASK_CR6) == 0; }

/** Whether all components were in bounds.
 *  DirectXMath: XMComparisonAllInBounds. */
VM_INLINE bool vm_comparison_all_in_bounds(uint32_t record) { return (record & VM_CRMASK_CR6BOUNDS) != 0; }

/** Whether any component was out of bounds.
 *  DirectXMath: XMComparisonAnyOutOfBounds. */
VM_INLINE bool vm_comparison_any_out_of_bounds(uint32_t record) { return (record & VM_CRMASK_CR6BOUNDS) == 0; }

#endif

#endif
