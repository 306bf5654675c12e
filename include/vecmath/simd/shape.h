/* Shapes: what a `vm_vec` is. VM_SHAPE picks one for the whole translation unit.
 *
 *   shape         a vm_vec is                        VM_BLOCK, the elements it holds
 *   single        one 128-bit register               1
 *   wide          four registers: x, y, z and w      VM_LANE_COUNT
 *   side by side  one register of whole vectors      VM_LANE_COUNT / 4
 *
 * Routines are written against what all three provide. A *scalar* below is a vm_lanes or vm_mask with one value for
 * each element: a lane each in the wide shape, and the same value in an element's four lanes in the others. Arithmetic
 * on scalars is done once in every shape, so prefer it to arithmetic on a vector of equal components.
 *
 *   vm_x(v) .. vm_w(v), vm_component(v, i)  a component, as a scalar
 *   vm_common(v)                            the same, at no cost, where all components are equal
 *   vm_spread(s), vm_join(x, y, z, w)       a vector from one scalar, or four
 *   vm_constant(x, y, z, w)                 a vector from plain floats
 *   VM_MAP(f, a), VM_MAP2, VM_MAP3          a lanes function on every component; the arguments must be variables
 *   VM_MAP_OUT(f, &out, a)                  the same for a function that stores a second result
 *   VM_SHUFFLE(a, b, i, j, k, l)            (a[i], a[j], b[k], b[l]), by constant indices; VM_SWIZZLE for one vector
 *   VM_BLEND(a, b, x, y, z, w)              b's component where the constant is 1, else a's
 *   vm_without_w(v)                         v with a w of 0
 *   vm_permute(a, b, i, j, k, l)            any of a's (0 to 3) and b's (4 to 7) components, by any indices
 *   vm_choose(mask, yes, no)                a whole vector, by a scalar mask
 *   vm_all_of(v, n), vm_any_of(v, n)        a vm_bool from the first n components of a vector of masks
 *   vm_lanes_of, vm_real_of                 between a scalar and a vm_real
 *   vm_mask_of, vm_bool_of                  between a scalar mask and a vm_bool
 *   vm_read_words, vm_write_words           1 to 4 words of VM_BLOCK elements, `stride` bytes apart; the rest read as 0
 *   vm_write_two                            two whole vectors, one straight after the other
 *   vm_gather_words                         the same for elements at any offsets
 *   vm_read_scalar, vm_write_scalar         the same for a scalar of 1, 2 or 4 bytes, as an unsigned integer
 *
 * A routine branches only on vm_mask_any or vm_mask_all, to skip work that no element needs. */
#ifndef VECMATH_SIMD_SHAPE_H
#define VECMATH_SIMD_SHAPE_H

#include <vecmath/simd/lanes.h>

#if VM_SHAPE == VM_SHAPE_SINGLE
/** A number for each element: a plain float, except in a kernel. */
typedef float vm_real;
/** A truth value for each element: a plain bool, except in a kernel. */
typedef bool vm_bool;

VM_INLINE vm_lanes vm_lanes_of(vm_real a) { return vm_lanes_splat(a); }
VM_INLINE vm_real vm_real_of(vm_lanes a) { return vm_lanes_first(a); }
VM_INLINE vm_mask vm_mask_of(vm_bool a) { return vm_lanes_splat_bits(0U - a); }
VM_INLINE vm_bool vm_bool_of(vm_mask a) { return vm_mask_any(a); }
#else
/* Structs, so that `if` and C's arithmetic do not compile on what is really many values. */
typedef struct vm_real {
    vm_lanes lanes;
} vm_real;
typedef struct vm_bool {
    vm_mask mask;
} vm_bool;

VM_INLINE vm_lanes vm_lanes_of(vm_real a) { return a.lanes; }
VM_INLINE vm_mask vm_mask_of(vm_bool a) { return a.mask; }

VM_INLINE vm_real vm_real_of(vm_lanes a)
{
    const vm_real real = {a};
    return real;
}

VM_INLINE vm_bool vm_bool_of(vm_mask a)
{
    const vm_bool truth = {a};
    return truth;
}
#endif

#if VM_SHAPE == VM_SHAPE_WIDE
#include <vecmath/simd/shape_wide.h>
#else
#include <vecmath/simd/shape_register.h>
#endif

/** A 4x4 matrix, as its rows. */
typedef struct vm_mat {
    vm_vec r[4];
} vm_mat;

VM_INLINE vm_mat vm_mat_of_rows(vm_vec r0, vm_vec r1, vm_vec r2, vm_vec r3)
{
    const vm_mat m = {{r0, r1, r2, r3}};
    return m;
}

VM_INLINE vm_lanes vm_x(vm_vec v) { return vm_component(v, 0); }
VM_INLINE vm_lanes vm_y(vm_vec v) { return vm_component(v, 1); }
VM_INLINE vm_lanes vm_z(vm_vec v) { return vm_component(v, 2); }
VM_INLINE vm_lanes vm_w(vm_vec v) { return vm_component(v, 3); }

/* GCC does not see that SSE2's integer shuffle leaves x where it was. */
#if VM_SHAPE == VM_SHAPE_SINGLE
VM_INLINE vm_real vm_real_of_x(vm_vec v) { return vm_lanes_first(v); }
#else
VM_INLINE vm_real vm_real_of_x(vm_vec v) { return vm_real_of(vm_x(v)); }
#endif

/* A plain float in every component. */
VM_INLINE vm_vec vm_splat(float a) { return vm_spread(vm_lanes_splat(a)); }

VM_INLINE vm_vec vm_constant_bits(uint32_t x, uint32_t y, uint32_t z, uint32_t w)
{
    return vm_constant(vm_bits_float(x), vm_bits_float(y), vm_bits_float(z), vm_bits_float(w));
}

#endif
