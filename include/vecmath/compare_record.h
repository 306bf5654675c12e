/** @file
 *  The `_r` comparisons. Their record tells whether a comparison held for all, some or none of the components. */
#ifndef VECMATH_COMPARE_RECORD_H
#define VECMATH_COMPARE_RECORD_H

#include <vecmath/compare.h>

#define VM_CRMASK_CR6 0xf0U       /**< Every bit that a comparison record uses. */
#define VM_CRMASK_CR6TRUE 0x80U   /**< The comparison held for all components. */
#define VM_CRMASK_CR6FALSE 0x20U  /**< It held for none. */
#define VM_CRMASK_CR6BOUNDS 0x20U /**< All components were in bounds. */

#if VM_SHAPE == VM_SHAPE_SINGLE

VM_INLINE uint32_t vm_record_of(vm_vec masks, size_t n)
{
    return (vm_all_of(masks, n) ? VM_CRMASK_CR6TRUE : 0) | (vm_any_of(masks, n) ? 0 : VM_CRMASK_CR6FALSE);
}

VM_INLINE uint32_t vm_bounds_record_of(vm_vec masks, size_t n) { return vm_all_of(masks, n) ? VM_CRMASK_CR6BOUNDS : 0; }

/** vm_vec_equal(), and its record.
 *  DirectXMath: XMVectorEqualR. */
VM_INLINE vm_vec vm_vec_equal_r(uint32_t *record, vm_vec a, vm_vec b)
{
    const vm_vec masks = vm_vec_equal(a, b);
    *record = vm_record_of(masks, 4);
    return masks;
}

/** vm_vec_equal_int(), and its record.
 *  DirectXMath: XMVectorEqualIntR. */
VM_INLINE vm_vec vm_vec_equal_int_r(uint32_t *record, vm_vec a, vm_vec b)
{
    const vm_vec masks = vm_vec_equal_int(a, b);
    *record = vm_record_of(masks, 4);
    return masks;
}

/** vm_vec_greater(), and its record.
 *  DirectXMath: XMVectorGreaterR. */
VM_INLINE vm_vec vm_vec_greater_r(uint32_t *record, vm_vec a, vm_vec b)
{
    const vm_vec masks = vm_vec_greater(a, b);
    *record = vm_record_of(masks, 4);
    return masks;
}

/** vm_vec_greater_or_equal(), and its record.
 *  DirectXMath: XMVectorGreaterOrEqualR. */
VM_INLINE vm_vec vm_vec_greater_or_equal_r(uint32_t *record, vm_vec a, vm_vec b)
{
    const vm_vec masks = vm_vec_greater_or_equal(a, b);
    *record = vm_record_of(masks, 4);
    return masks;
}

/** vm_vec_in_bounds(), and its record, for vm_comparison_all_in_bounds().
 *  DirectXMath: XMVectorInBoundsR. */
VM_INLINE vm_vec vm_vec_in_bounds_r(uint32_t *record, vm_vec v, vm_vec bounds)
{
    const vm_vec masks = vm_vec_in_bounds(v, bounds);
    *record = vm_bounds_record_of(masks, 4);
    return masks;
}

/** The record of whether a == b in x and y.
 *  DirectXMath: XMVector2EqualR. */
VM_INLINE uint32_t vm_vec2_equal_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_equal(a, b), 2); }

/** The record of whether a and b have the same bits in x and y.
 *  DirectXMath: XMVector2EqualIntR. */
VM_INLINE uint32_t vm_vec2_equal_int_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_equal_int(a, b), 2); }

/** The record of whether a > b in x and y.
 *  DirectXMath: XMVector2GreaterR. */
VM_INLINE uint32_t vm_vec2_greater_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_greater(a, b), 2); }

/** The record of whether a >= b in x and y.
 *  DirectXMath: XMVector2GreaterOrEqualR. */
VM_INLINE uint32_t vm_vec2_greater_or_equal_r(vm_vec a, vm_vec b)
{
    return vm_record_of(vm_vec_greater_or_equal(a, b), 2);
}

/** The record of whether -bounds <= v <= bounds in x and y, for vm_comparison_all_in_bounds(). */
VM_INLINE uint32_t vm_vec2_in_bounds_r(vm_vec v, vm_vec bounds)
{
    return vm_bounds_record_of(vm_vec_in_bounds(v, bounds), 2);
}

/** The record of whether a == b in x, y and z.
 *  DirectXMath: XMVector3EqualR. */
VM_INLINE uint32_t vm_vec3_equal_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_equal(a, b), 3); }

/** The record of whether a and b have the same bits in x, y and z.
 *  DirectXMath: XMVector3EqualIntR. */
VM_INLINE uint32_t vm_vec3_equal_int_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_equal_int(a, b), 3); }

/** The record of whether a > b in x, y and z.
 *  DirectXMath: XMVector3GreaterR. */
VM_INLINE uint32_t vm_vec3_greater_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_greater(a, b), 3); }

/** The record of whether a >= b in x, y and z.
 *  DirectXMath: XMVector3GreaterOrEqualR. */
VM_INLINE uint32_t vm_vec3_greater_or_equal_r(vm_vec a, vm_vec b)
{
    return vm_record_of(vm_vec_greater_or_equal(a, b), 3);
}

/** The record of whether -bounds <= v <= bounds in x, y and z, for vm_comparison_all_in_bounds(). */
VM_INLINE uint32_t vm_vec3_in_bounds_r(vm_vec v, vm_vec bounds)
{
    return vm_bounds_record_of(vm_vec_in_bounds(v, bounds), 3);
}

/** The record of whether a == b in each component.
 *  DirectXMath: XMVector4EqualR. */
VM_INLINE uint32_t vm_vec4_equal_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_equal(a, b), 4); }

/** The record of whether a and b have the same bits in each component.
 *  DirectXMath: XMVector4EqualIntR. */
VM_INLINE uint32_t vm_vec4_equal_int_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_equal_int(a, b), 4); }

/** The record of whether a > b in each component.
 *  DirectXMath: XMVector4GreaterR. */
VM_INLINE uint32_t vm_vec4_greater_r(vm_vec a, vm_vec b) { return vm_record_of(vm_vec_greater(a, b), 4); }

/** The record of whether a >= b in each component.
 *  DirectXMath: XMVector4GreaterOrEqualR. */
VM_INLINE uint32_t vm_vec4_greater_or_equal_r(vm_vec a, vm_vec b)
{
    return vm_record_of(vm_vec_greater_or_equal(a, b), 4);
}

/** The record of whether -bounds <= v <= bounds in each component, for vm_comparison_all_in_bounds(). */
VM_INLINE uint32_t vm_vec4_in_bounds_r(vm_vec v, vm_vec bounds)
{
    return vm_bounds_record_of(vm_vec_in_bounds(v, bounds), 4);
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
