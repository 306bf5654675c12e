/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/elementary/angles.h>
#include <vecmath/elementary/exponential.h>
#include <vecmath/elementary/hyperbolic.h>
#include <vecmath/elementary/inverse_trigonometric.h>
#include <vecmath/elementary/logarithm.h>
#include <vecmath/elementary/power.h>
#include <vecmath/elementary/rounding.h>
#include <vecmath/elementary/trigonometric.h>
#include <vecmath/formats.h>

#if VM_BUILD_PLAIN
VM_COMPACT_KERNEL(vm_vec_round_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_round(x);
}

VM_COMPACT_KERNEL(vm_vec_truncate_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_truncate(x);
}

VM_COMPACT_KERNEL(vm_vec_floor_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_floor(x);
}

VM_COMPACT_KERNEL(vm_vec_ceiling_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_ceiling(x);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_sqrt_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_sqrt(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_reciprocal_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_reciprocal(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_reciprocal_sqrt_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_reciprocal_sqrt(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_sqrt_est_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_sqrt_est(x);
}
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_mod_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_mod(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_mod_angles_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_mod_angles(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_add_angles_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_add_angles(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_subtract_angles_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_subtract_angles(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_sin_est_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_sin_est(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_cos_est_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_cos_est(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_sincos_est_stream, VM_OUT(float, sine), VM_OUT(float, cosine), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float + vm_size_float))
{
    vm_vec_sincos_est(sine, cosine, x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_tan_est_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_tan_est(x);
}
#endif

VM_COMPACT_KERNEL(vm_vec_asin_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_asin(x);
}

VM_COMPACT_KERNEL(vm_vec_acos_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_acos(x);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_atan_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_atan(x);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec_atan2_stream, VM_LATE_SCATTER(float, out), VM_EARLY_IN(float, y), VM_EARLY_IN(float, x), VM_COUNT)
{
    *out = vm_vec_atan2(y, x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_asin_est_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_asin_est(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_acos_est_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_acos_est(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_atan_est_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_atan_est(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_atan2_est_stream, VM_OUT(float, out), VM_IN(float, y), VM_IN(float, x), VM_COUNT)
{
    *out = vm_vec_atan2_est(y, x);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec_exp2_stream, VM_LATE_SCATTER(float, out), VM_EARLY_IN(float, x), VM_COUNT, VM_PREFETCH(x))
{
    *out = vm_vec_exp2(x);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec_exp_e_stream, VM_LATE_SCATTER(float, out), VM_EARLY_IN(float, x), VM_COUNT, VM_PREFETCH(x))
{
    *out = vm_vec_exp_e(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_exp10_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_exp10(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_sinh_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_sinh(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_cosh_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_cosh(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_tanh_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_tanh(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_log2_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_log2(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_log_e_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_log_e(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_log10_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_log10(x);
}
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_reciprocal_est_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_reciprocal_est(x);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_reciprocal_sqrt_est_stream, VM_OUT(float, out), VM_IN(float, x), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, x, vm_size_float))
{
    *out = vm_vec_reciprocal_sqrt_est(x);
}
#endif
#endif
