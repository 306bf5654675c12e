/* Streams with so long a chain of arithmetic that the core cannot overlap two blocks by itself. The chain is cut in
 * two, and one block's second half runs beside the next one's first. */
#include "path.h"

#include <vecmath/elementary/power.h>
#include <vecmath/elementary/trigonometric.h>
#include <vecmath/quaternion/slerp.h>

#if VM_BUILD_FUSING
#define ANGLE(reduction) VM_EARLY_IN(float, x), VM_PREFETCH(x), VM_COUNT, VM_AHEAD(vm_reduced_angle, angle, reduction)

VM_KERNEL(vm_vec_sin_stream, VM_OUT(float, out), ANGLE(vm_in_halves(vm_x(x_early), false)))
{
    *out = vm_spread(vm_sine_of(vm_x(x), angle));
}

VM_KERNEL(vm_vec_cos_stream, VM_OUT(float, out), ANGLE(vm_in_halves(vm_x(x_early), true)))
{
    (void)x;
    *out = vm_spread(vm_sine_of_halves(angle));
}

VM_KERNEL(vm_vec_sincos_stream, VM_OUT(float, sine), VM_OUT(float, cosine), ANGLE(vm_in_quarters(vm_x(x_early))))
{
    const vm_sine_cosine both = vm_sincos_of(vm_x(x), angle);
    *sine = vm_spread(both.sine);
    *cosine = vm_spread(both.cosine);
}

VM_COMPACT_KERNEL(vm_vec_tan_stream, VM_OUT(float, out), ANGLE(vm_in_quarters(vm_x(x_early))))
{
    *out = vm_spread(vm_tangent_of(vm_x(x), angle));
}

VM_KERNEL(vm_vec_pow_stream, VM_OUT(float, out), VM_EARLY_IN(float, a), VM_IN(float, b), VM_COUNT,
          VM_AHEAD(vm_long_float, logarithm, vm_log2_of_base(vm_x(a_early))))
{
    *out = vm_spread(vm_raise(vm_x(a), logarithm, vm_x(b)));
}

VM_KERNEL(vm_quat_slerp_stream, VM_OUT(float4, out), VM_EARLY_IN(float4, a), VM_EARLY_IN(float4, b), VM_IN(real, t),
          VM_COUNT, VM_AHEAD(vm_arc, arc, vm_arc_between(a_early, b_early)))
{
    *out = vm_along_arc(a, b, arc, t);
}
#endif
