/* Streams with so long a chain of arithmetic that the core cannot overlap two blocks by itself. The chain is cut in
 * two, and one block's second half runs beside the next one's first. */
#include "unsorted.h"

#include <vecmath/elementary/power.h>
#include <vecmath/elementary/trigonometric.h>
#include <vecmath/packed/octahedral.h>
#include <vecmath/packed/srgb.h>
#include <vecmath/quaternion/slerp.h>

#if VM_BUILD_PLAIN
VM_SCALAR_FORMAT(ubyten4_word, vm_ubyten4);

VM_KERNEL(vm_store_ubyten4_srgb_stream, VM_LATE_SCATTER(ubyten4_word, out), VM_EARLY_IN(alternating_float4, v),
          VM_PREFETCH(v), VM_COUNT, VM_AHEAD(v, vm_srgb_roots, roots, vm_srgb_roots_of(v_early)))
{
    (void)v;
    vm_lanes words;
    vm_write_narrow((char *)&words, sizeof(vm_ubyten4), 4, 1, vm_srgb_codes_of(roots));
    *out = vm_spread(vm_in_order(words));
}

VM_SCALAR_FORMAT(shortn2_word, vm_shortn2);

VM_KERNEL(vm_store_shortn2_oct_stream, VM_LATE_SCATTER(shortn2_word, out), VM_EARLY_IN(float3, v), VM_PREFETCH(v),
          VM_COUNT)
{
    vm_lanes words;
    vm_write_shortn2_oct(&words, sizeof(vm_shortn2), v);
    *out = vm_spread(words);
}
#endif

#if VM_BUILD_FUSING
#define ANGLE(reduction)                                                                                               \
    VM_EARLY_IN(float, x), VM_PREFETCH(x), VM_COUNT, VM_AHEAD(x, vm_reduced_angle, angle, reduction)

VM_KERNEL(vm_vec_sin_stream, VM_LATE_SCATTER(float, out), ANGLE(vm_in_halves(vm_x(x_early), false)))
{
    *out = vm_spread(vm_sine_of(vm_x(x), angle));
}

VM_KERNEL(vm_vec_cos_stream, VM_LATE_SCATTER(float, out), ANGLE(vm_in_halves(vm_x(x_early), true)))
{
    (void)x;
    *out = vm_spread(vm_sine_of_halves(angle));
}

VM_KERNEL(vm_vec_sincos_stream, VM_LATE_SCATTER(float, sine), VM_LATE_SCATTER(float, cosine),
          ANGLE(vm_in_quarters(vm_x(x_early))))
{
    const vm_sine_cosine both = vm_sincos_of(vm_x(x), angle);
    *sine = vm_spread(both.sine);
    *cosine = vm_spread(both.cosine);
}

VM_COMPACT_KERNEL(vm_vec_tan_stream, VM_OUT(float, out), ANGLE(vm_in_quarters(vm_x(x_early))))
{
    *out = vm_spread(vm_tangent_of(vm_x(x), angle));
}

VM_KERNEL(vm_vec_pow_stream, VM_LATE_SCATTER(float, out), VM_EARLY_IN(float, a), VM_IN(float, b), VM_COUNT,
          VM_AHEAD(a, vm_long_float, logarithm, vm_log2_of_base(vm_x(a_early))))
{
    *out = vm_spread(vm_raise(vm_x(a), logarithm, vm_x(b)));
}

VM_KERNEL(vm_quat_slerp_stream, VM_OUT(quads, out), VM_EARLY_UNSORTED(quads, a), VM_EARLY_UNSORTED(quads, b),
          VM_EARLY_IN_IF(a_is_early, false, alternating_real, t), VM_COUNT, VM_ORDER(quads),
          VM_AHEAD(a, vm_arc, arc, vm_arc_of(vm_dot_in(order, a_early, b_early, 4))))
{
    const vm_arc_weights weights = vm_weights_along(arc, t);
    *out = vm_blend_of(a, vm_spread_in(*order, weights.start), b, vm_spread_in(*order, weights.end));
}
#endif
