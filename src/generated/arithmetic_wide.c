/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/arithmetic.h>
#include <vecmath/bits.h>
#include <vecmath/formats.h>
#include <vecmath/interpolate.h>

#if VM_BUILD_PLAIN
#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec_add_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_add(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_subtract_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_subtract(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec_multiply_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_multiply(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_divide_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_divide(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_negate_stream, VM_OUT(float, out), VM_IN(float, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, v, vm_size_float))
{
    *out = vm_vec_negate(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_abs_stream, VM_OUT(float, out), VM_IN(float, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, v, vm_size_float))
{
    *out = vm_vec_abs(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_min_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_min(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_max_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_COUNT)
{
    *out = vm_vec_max(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec_scale_stream, VM_OUT(float, out), VM_IN(float, v), VM_IN(real, s), VM_COUNT)
{
    *out = vm_vec_scale(v, s);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_clamp_stream, VM_OUT(float, out), VM_IN(float, v), VM_IN(float, low), VM_IN(float, high),
    VM_COUNT)
{
    *out = vm_vec_clamp(v, low, high);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_saturate_stream, VM_OUT(float, out), VM_IN(float, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, v, vm_size_float))
{
    *out = vm_vec_saturate(v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_copysign_stream, VM_OUT(float, out), VM_IN(float, magnitude), VM_IN(float, sign), VM_COUNT)
{
    *out = vm_vec_copysign(magnitude, sign);
}
#endif

VM_COMPACT_KERNEL(vm_vec_sign_stream, VM_OUT(float, out), VM_IN(float, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, v, vm_size_float))
{
    *out = vm_vec_sign(v);
}

VM_COMPACT_KERNEL(vm_vec_fract_stream, VM_OUT(float, out), VM_IN(float, v), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float, v, vm_size_float))
{
    *out = vm_vec_fract(v);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_and_int_stream, VM_OUT(uint32, out), VM_IN(uint32, a), VM_IN(uint32, b), VM_COUNT)
{
    *out = vm_vec_and_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_and_c_int_stream, VM_OUT(uint32, out), VM_IN(uint32, a), VM_IN(uint32, b), VM_COUNT)
{
    *out = vm_vec_and_c_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_or_int_stream, VM_OUT(uint32, out), VM_IN(uint32, a), VM_IN(uint32, b), VM_COUNT)
{
    *out = vm_vec_or_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_xor_int_stream, VM_OUT(uint32, out), VM_IN(uint32, a), VM_IN(uint32, b), VM_COUNT)
{
    *out = vm_vec_xor_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_nor_int_stream, VM_OUT(uint32, out), VM_IN(uint32, a), VM_IN(uint32, b), VM_COUNT)
{
    *out = vm_vec_nor_int(a, b);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_select_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_IN(uint32, mask),
    VM_COUNT)
{
    *out = vm_vec_select(a, b, mask);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_step_stream, VM_OUT(float, out), VM_IN(float, edge), VM_IN(float, v), VM_COUNT)
{
    *out = vm_vec_step(edge, v);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_smoothstep_stream, VM_OUT(float, out), VM_IN(float, low), VM_IN(float, high), VM_IN(float, v),
    VM_COUNT)
{
    *out = vm_vec_smoothstep(low, high, v);
}
#endif
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
VM_KERNEL(vm_vec_multiply_add_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_IN(float, c), VM_COUNT)
{
    *out = vm_vec_multiply_add(a, b, c);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_negative_multiply_subtract_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b),
    VM_IN(float, c), VM_COUNT)
{
    *out = vm_vec_negative_multiply_subtract(a, b, c);
}
#endif

VM_KERNEL(vm_vec_lerp_stream, VM_OUT(float, out), VM_IN(float, a), VM_IN(float, b), VM_IN(real, t), VM_COUNT)
{
    *out = vm_vec_lerp(a, b, t);
}

VM_COMPACT_KERNEL(vm_vec_hermite_stream, VM_OUT(float, out), VM_IN(float, p0), VM_IN(float, m0), VM_IN(float, p1),
    VM_IN(float, m1), VM_IN(real, t), VM_COUNT)
{
    *out = vm_vec_hermite(p0, m0, p1, m1, t);
}

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_vec_catmull_rom_stream, VM_OUT(float, out), VM_IN(float, p0), VM_IN(float, p1), VM_IN(float, p2),
    VM_IN(float, p3), VM_IN(real, t), VM_COUNT)
{
    *out = vm_vec_catmull_rom(p0, p1, p2, p3, t);
}
#endif

VM_COMPACT_KERNEL(vm_vec_barycentric_stream, VM_OUT(float, out), VM_IN(float, p0), VM_IN(float, p1), VM_IN(float, p2),
    VM_IN(real, f), VM_IN(real, g), VM_COUNT)
{
    *out = vm_vec_barycentric(p0, p1, p2, f, g);
}
#endif
