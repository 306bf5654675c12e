/* What every test is made of: comparisons that give a mask for each element, and the answers built from those. */
#ifndef VECMATH_COLLISION_VERDICT_H
#define VECMATH_COLLISION_VERDICT_H

#include <vecmath/collision/formats.h>
#include <vecmath/compare.h>
#include <vecmath/length.h>

#define VM_LARGEST_FLOAT 0x1.fffffep127F

/* The least and greatest of x, y and z. */
VM_INLINE vm_lanes vm_least_of_xyz(vm_vec v) { return vm_lanes_min(vm_lanes_min(vm_x(v), vm_y(v)), vm_z(v)); }
VM_INLINE vm_lanes vm_greatest_of_xyz(vm_vec v) { return vm_lanes_max(vm_lanes_max(vm_x(v), vm_y(v)), vm_z(v)); }
VM_INLINE vm_lanes vm_least_of_xyzw(vm_vec v) { return vm_lanes_min(vm_least_of_xyz(v), vm_w(v)); }
VM_INLINE vm_lanes vm_greatest_of_xyzw(vm_vec v) { return vm_lanes_max(vm_greatest_of_xyz(v), vm_w(v)); }

/* Is a < b in any of the first n components? Is a <= b in all of them? */
VM_INLINE vm_mask vm_any_below(vm_vec a, vm_vec b, size_t n)
{
    return vm_mask_of(vm_any_of(VM_MAP2(vm_less_mask, a, b), n));
}

VM_INLINE vm_mask vm_all_up_to(vm_vec a, vm_vec b, size_t n)
{
    return vm_mask_of(vm_all_of(VM_MAP2(vm_less_equal_mask, a, b), n));
}

VM_INLINE vm_vec vm_held_between(vm_vec v, vm_vec low, vm_vec high) { return vm_vec_min(vm_vec_max(v, low), high); }

/* Infinities become the largest floats, which give 0 and not NaN when multiplied by 0. */
VM_INLINE vm_vec vm_held_finite(vm_vec v)
{
    return vm_held_between(v, vm_splat(-VM_LARGEST_FLOAT), vm_splat(VM_LARGEST_FLOAT));
}

/* Is the gap no longer than the radius, at any scale? */
VM_INLINE vm_mask vm_is_within(vm_vec gap, vm_lanes radius)
{
    vm_lanes radius_sq = vm_lanes_mul(radius, radius);
    if (VM_UNLIKELY(vm_mask_any(vm_is_extreme(radius_sq)))) {
        const vm_lanes scale = vm_safe_scale(radius_sq);
        gap = vm_times(gap, scale);
        radius = vm_lanes_mul(radius, scale);
        radius_sq = vm_lanes_mul(radius, radius);
    }
    return vm_lanes_less_equal(vm_dot_of(gap, gap, 3), radius_sq);
}

/* Whether a volume touches a shape, and whether it holds all of it. The compiler drops the one that nobody reads. */
typedef struct vm_verdict {
    vm_mask touches, holds;
} vm_verdict;

VM_INLINE vm_verdict vm_verdict_of(vm_mask touches, vm_mask holds)
{
    const vm_verdict verdict = {touches, holds};
    return verdict;
}

/* A verdict written as a byte: 1 if the shapes touch, else 0. */
VM_FORMAT(contact, uint8_t, vm_verdict);

VM_INLINE void vm_write_contact(void *p, size_t stride, vm_verdict verdict)
{
    vm_write_flag(p, stride, vm_bool_of(verdict.touches));
}

/* A verdict written as a byte that holds a vm_containment. */
VM_FORMAT(containment, uint8_t, vm_verdict);

VM_INLINE void vm_write_containment(void *p, size_t stride, vm_verdict verdict)
{
    const vm_lanes code =
        vm_lanes_select(verdict.holds, vm_lanes_splat_bits(VM_CONTAINS), vm_lanes_splat_bits(VM_INTERSECTS));
    vm_write_uint8(p, stride, vm_spread(vm_lanes_keep(verdict.touches, code)));
}

/* The least and greatest value that a shape takes along some axis. */
typedef struct vm_span {
    vm_lanes low, high;
} vm_span;

VM_INLINE vm_span vm_span_about(vm_lanes middle, vm_lanes reach)
{
    const vm_span span = {vm_lanes_sub(middle, reach), vm_lanes_add(middle, reach)};
    return span;
}

VM_INLINE vm_lanes vm_height_above(vm_vec point, vm_vec plane)
{
    return vm_lanes_add(vm_dot_of(point, plane, 3), vm_w(plane));
}

#if VM_SHAPE == VM_SHAPE_SINGLE

VM_INLINE bool vm_contact_of(vm_verdict verdict) { return vm_mask_any(verdict.touches); }

VM_INLINE vm_containment vm_containment_of(vm_verdict verdict)
{
    if (!vm_mask_any(verdict.touches))
        return VM_DISJOINT;
    return vm_mask_any(verdict.holds) ? VM_CONTAINS : VM_INTERSECTS;
}

/* From a shape's heights above a plane. */
VM_INLINE vm_plane_side vm_plane_side_of(vm_span heights)
{
    if (vm_mask_any(vm_lanes_less(vm_lanes_zero(), heights.low)))
        return VM_FRONT;
    return vm_mask_any(vm_lanes_less(heights.high, vm_lanes_zero())) ? VM_BACK : VM_INTERSECTING;
}

/* From a shape's heights above six planes that face outward. */
VM_INLINE vm_containment vm_containment_by(const vm_span heights[6])
{
    vm_verdict verdict = vm_verdict_of(vm_mask_true(), vm_mask_true());
    VM_UNROLL
    for (size_t i = 0; i < 6; i++) {
        verdict.touches = vm_mask_and_not(verdict.touches, vm_lanes_less(vm_lanes_zero(), heights[i].low));
        verdict.holds = vm_mask_and(verdict.holds, vm_lanes_less_equal(heights[i].high, vm_lanes_zero()));
    }
    return vm_containment_of(verdict);
}

#endif

#endif
