/** @file
 *  Comparisons, as a mask for each component or one truth value for a vector. A mask is all ones where the
 *  comparison holds, and zeros elsewhere. NaN fails every comparison but `not_equal`. The `_int` forms compare
 *  bits. */
#ifndef VECMATH_COMPARE_H
#define VECMATH_COMPARE_H

#include <vecmath/arithmetic.h>

VM_INLINE vm_lanes vm_equal_mask(vm_lanes a, vm_lanes b) { return vm_lanes_from_mask(vm_lanes_equal(a, b)); }
VM_INLINE vm_lanes vm_not_equal_mask(vm_lanes a, vm_lanes b) { return vm_lanes_from_mask(vm_lanes_not_equal(a, b)); }
VM_INLINE vm_lanes vm_less_mask(vm_lanes a, vm_lanes b) { return vm_lanes_from_mask(vm_lanes_less(a, b)); }
VM_INLINE vm_lanes vm_less_equal_mask(vm_lanes a, vm_lanes b) { return vm_lanes_from_mask(vm_lanes_less_equal(a, b)); }
VM_INLINE vm_lanes vm_equal_int_mask(vm_lanes a, vm_lanes b) { return vm_lanes_from_mask(vm_lanes_equal_int(a, b)); }
VM_INLINE vm_lanes vm_not_equal_int_mask(vm_lanes a, vm_lanes b)
{
    return vm_lanes_from_mask(vm_mask_not(vm_lanes_equal_int(a, b)));
}
VM_INLINE vm_lanes vm_nan_mask(vm_lanes a) { return vm_lanes_from_mask(vm_lanes_is_nan(a)); }
VM_INLINE vm_lanes vm_in_bounds_mask(vm_lanes a, vm_lanes bound) { return vm_less_equal_mask(vm_lanes_abs(a), bound); }

/** The mask of where a == b.
 *  DirectXMath: XMVectorEqual. */
VM_INLINE vm_vec vm_vec_equal(vm_vec a, vm_vec b) { return VM_MAP2(vm_equal_mask, a, b); }

/** The mask of where a and b have the same bits.
 *  DirectXMath: XMVectorEqualInt. */
VM_INLINE vm_vec vm_vec_equal_int(vm_vec a, vm_vec b) { return VM_MAP2(vm_equal_int_mask, a, b); }

/** The mask of where a != b.
 *  DirectXMath: XMVectorNotEqual. */
VM_INLINE vm_vec vm_vec_not_equal(vm_vec a, vm_vec b) { return VM_MAP2(vm_not_equal_mask, a, b); }

/** The mask of where a and b have different bits.
 *  DirectXMath: XMVectorNotEqualInt. */
VM_INLINE vm_vec vm_vec_not_equal_int(vm_vec a, vm_vec b) { return VM_MAP2(vm_not_equal_int_mask, a, b); }

/** The mask of where a > b.
 *  DirectXMath: XMVectorGreater. */
VM_INLINE vm_vec vm_vec_greater(vm_vec a, vm_vec b) { return VM_MAP2(vm_less_mask, b, a); }

/** The mask of where a >= b.
 *  DirectXMath: XMVectorGreaterOrEqual. */
VM_INLINE vm_vec vm_vec_greater_or_equal(vm_vec a, vm_vec b) { return VM_MAP2(vm_less_equal_mask, b, a); }

/** The mask of where a < b.
 *  DirectXMath: XMVectorLess. */
VM_INLINE vm_vec vm_vec_less(vm_vec a, vm_vec b) { return VM_MAP2(vm_less_mask, a, b); }

/** The mask of where a <= b.
 *  DirectXMath: XMVectorLessOrEqual. */
VM_INLINE vm_vec vm_vec_less_or_equal(vm_vec a, vm_vec b) { return VM_MAP2(vm_less_equal_mask, a, b); }

/** The mask of where -bounds <= v <= bounds.
 *  DirectXMath: XMVectorInBounds. */
VM_INLINE vm_vec vm_vec_in_bounds(vm_vec v, vm_vec bounds) { return VM_MAP2(vm_in_bounds_mask, v, bounds); }

/** The mask of where |a - b| <= epsilon.
 *  DirectXMath: XMVectorNearEqual. */
VM_INLINE vm_vec vm_vec_near_equal(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_vec_in_bounds(vm_vec_subtract(a, b), epsilon);
}

/** The mask of where v is NaN.
 *  DirectXMath: XMVectorIsNaN. */
VM_INLINE vm_vec vm_vec_is_nan(vm_vec v) { return VM_MAP(vm_nan_mask, v); }

/** The mask of where v is infinite.
 *  DirectXMath: XMVectorIsInfinite. */
VM_INLINE vm_vec vm_vec_is_infinite(vm_vec v)
{
    return vm_vec_equal_int(vm_vec_abs(v), vm_spread(vm_lanes_splat_bits(VM_INFINITY_BITS)));
}

/** Whether a == b in both x and y.
 *  DirectXMath: XMVector2Equal. */
VM_INLINE vm_bool vm_vec2_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_equal(a, b), 2); }

/** Whether a and b have the same bits in both x and y.
 *  DirectXMath: XMVector2EqualInt. */
VM_INLINE vm_bool vm_vec2_equal_int(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_equal_int(a, b), 2); }

/** Whether a != b in x or y.
 *  DirectXMath: XMVector2NotEqual. */
VM_INLINE vm_bool vm_vec2_not_equal(vm_vec a, vm_vec b) { return vm_any_of(vm_vec_not_equal(a, b), 2); }

/** Whether a and b have different bits in x or y.
 *  DirectXMath: XMVector2NotEqualInt. */
VM_INLINE vm_bool vm_vec2_not_equal_int(vm_vec a, vm_vec b) { return vm_any_of(vm_vec_not_equal_int(a, b), 2); }

/** Whether a > b in both x and y.
 *  DirectXMath: XMVector2Greater. */
VM_INLINE vm_bool vm_vec2_greater(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_greater(a, b), 2); }

/** Whether a >= b in both x and y.
 *  DirectXMath: XMVector2GreaterOrEqual. */
VM_INLINE vm_bool vm_vec2_greater_or_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_greater_or_equal(a, b), 2); }

/** Whether a < b in both x and y.
 *  DirectXMath: XMVector2Less. */
VM_INLINE vm_bool vm_vec2_less(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_less(a, b), 2); }

/** Whether a <= b in both x and y.
 *  DirectXMath: XMVector2LessOrEqual. */
VM_INLINE vm_bool vm_vec2_less_or_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_less_or_equal(a, b), 2); }

/** Whether -bounds <= v <= bounds in both x and y.
 *  DirectXMath: XMVector2InBounds. */
VM_INLINE vm_bool vm_vec2_in_bounds(vm_vec v, vm_vec bounds) { return vm_all_of(vm_vec_in_bounds(v, bounds), 2); }

/** Whether |a - b| <= epsilon in both x and y.
 *  DirectXMath: XMVector2NearEqual. */
VM_INLINE vm_bool vm_vec2_near_equal(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_all_of(vm_vec_near_equal(a, b, epsilon), 2);
}

/** Whether v is NaN in x or y.
 *  DirectXMath: XMVector2IsNaN. */
VM_INLINE vm_bool vm_vec2_is_nan(vm_vec v) { return vm_any_of(vm_vec_is_nan(v), 2); }

/** Whether v is infinite in x or y.
 *  DirectXMath: XMVector2IsInfinite. */
VM_INLINE vm_bool vm_vec2_is_infinite(vm_vec v) { return vm_any_of(vm_vec_is_infinite(v), 2); }

/** Whether a == b in x, y and z.
 *  DirectXMath: XMVector3Equal. */
VM_INLINE vm_bool vm_vec3_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_equal(a, b), 3); }

/** Whether a and b have the same bits in x, y and z.
 *  DirectXMath: XMVector3EqualInt. */
VM_INLINE vm_bool vm_vec3_equal_int(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_equal_int(a, b), 3); }

/** Whether a != b in x, y or z.
 *  DirectXMath: XMVector3NotEqual. */
VM_INLINE vm_bool vm_vec3_not_equal(vm_vec a, vm_vec b) { return vm_any_of(vm_vec_not_equal(a, b), 3); }

/** Whether a and b have different bits in x, y or z.
 *  DirectXMath: XMVector3NotEqualInt. */
VM_INLINE vm_bool vm_vec3_not_equal_int(vm_vec a, vm_vec b) { return vm_any_of(vm_vec_not_equal_int(a, b), 3); }

/** Whether a > b in x, y and z.
 *  DirectXMath: XMVector3Greater. */
VM_INLINE vm_bool vm_vec3_greater(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_greater(a, b), 3); }

/** Whether a >= b in x, y and z.
 *  DirectXMath: XMVector3GreaterOrEqual. */
VM_INLINE vm_bool vm_vec3_greater_or_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_greater_or_equal(a, b), 3); }

/** Whether a < b in x, y and z.
 *  DirectXMath: XMVector3Less. */
VM_INLINE vm_bool vm_vec3_less(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_less(a, b), 3); }

/** Whether a <= b in x, y and z.
 *  DirectXMath: XMVector3LessOrEqual. */
VM_INLINE vm_bool vm_vec3_less_or_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_less_or_equal(a, b), 3); }

/** Whether -bounds <= v <= bounds in x, y and z.
 *  DirectXMath: XMVector3InBounds. */
VM_INLINE vm_bool vm_vec3_in_bounds(vm_vec v, vm_vec bounds) { return vm_all_of(vm_vec_in_bounds(v, bounds), 3); }

/** Whether |a - b| <= epsilon in x, y and z.
 *  DirectXMath: XMVector3NearEqual. */
VM_INLINE vm_bool vm_vec3_near_equal(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_all_of(vm_vec_near_equal(a, b, epsilon), 3);
}

/** Whether v is NaN in x, y or z.
 *  DirectXMath: XMVector3IsNaN. */
VM_INLINE vm_bool vm_vec3_is_nan(vm_vec v) { return vm_any_of(vm_vec_is_nan(v), 3); }

/** Whether v is infinite in x, y or z.
 *  DirectXMath: XMVector3IsInfinite. */
VM_INLINE vm_bool vm_vec3_is_infinite(vm_vec v) { return vm_any_of(vm_vec_is_infinite(v), 3); }

/** Whether a == b in every component.
 *  DirectXMath: XMVector4Equal. */
VM_INLINE vm_bool vm_vec4_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_equal(a, b), 4); }

/** Whether a and b have the same bits in every component.
 *  DirectXMath: XMVector4EqualInt. */
VM_INLINE vm_bool vm_vec4_equal_int(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_equal_int(a, b), 4); }

/** Whether a != b in any component.
 *  DirectXMath: XMVector4NotEqual. */
VM_INLINE vm_bool vm_vec4_not_equal(vm_vec a, vm_vec b) { return vm_any_of(vm_vec_not_equal(a, b), 4); }

/** Whether a and b have different bits in any component.
 *  DirectXMath: XMVector4NotEqualInt. */
VM_INLINE vm_bool vm_vec4_not_equal_int(vm_vec a, vm_vec b) { return vm_any_of(vm_vec_not_equal_int(a, b), 4); }

/** Whether a > b in every component.
 *  DirectXMath: XMVector4Greater. */
VM_INLINE vm_bool vm_vec4_greater(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_greater(a, b), 4); }

/** Whether a >= b in every component.
 *  DirectXMath: XMVector4GreaterOrEqual. */
VM_INLINE vm_bool vm_vec4_greater_or_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_greater_or_equal(a, b), 4); }

/** Whether a < b in every component.
 *  DirectXMath: XMVector4Less. */
VM_INLINE vm_bool vm_vec4_less(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_less(a, b), 4); }

/** Whether a <= b in every component.
 *  DirectXMath: XMVector4LessOrEqual. */
VM_INLINE vm_bool vm_vec4_less_or_equal(vm_vec a, vm_vec b) { return vm_all_of(vm_vec_less_or_equal(a, b), 4); }

/** Whether -bounds <= v <= bounds in every component.
 *  DirectXMath: XMVector4InBounds. */
VM_INLINE vm_bool vm_vec4_in_bounds(vm_vec v, vm_vec bounds) { return vm_all_of(vm_vec_in_bounds(v, bounds), 4); }

/** Whether |a - b| <= epsilon in every component.
 *  DirectXMath: XMVector4NearEqual. */
VM_INLINE vm_bool vm_vec4_near_equal(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_all_of(vm_vec_near_equal(a, b, epsilon), 4);
}

/** Whether v is NaN in any component.
 *  DirectXMath: XMVector4IsNaN. */
VM_INLINE vm_bool vm_vec4_is_nan(vm_vec v) { return vm_any_of(vm_vec_is_nan(v), 4); }

/** Whether v is infinite in any component.
 *  DirectXMath: XMVector4IsInfinite. */
VM_INLINE vm_bool vm_vec4_is_infinite(vm_vec v) { return vm_any_of(vm_vec_is_infinite(v), 4); }

/** Whether |a - b| <= epsilon.
 *  DirectXMath: XMScalarNearEqual. */
VM_INLINE vm_bool vm_scalar_near_equal(vm_real a, vm_real b, vm_real epsilon)
{
    const vm_lanes difference = vm_lanes_sub(vm_lanes_of(a), vm_lanes_of(b));
    return vm_bool_of(vm_lanes_less_equal(vm_lanes_abs(difference), vm_lanes_of(epsilon)));
}

#endif
