/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/arithmetic.h>
#include <vecmath/bits.h>
#include <vecmath/interpolate.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_vec_add)(vm_vec a, vm_vec b)
{
    return vm_vec_add(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_subtract)(vm_vec a, vm_vec b)
{
    return vm_vec_subtract(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_multiply)(vm_vec a, vm_vec b)
{
    return vm_vec_multiply(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_divide)(vm_vec a, vm_vec b)
{
    return vm_vec_divide(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_negate)(vm_vec v)
{
    return vm_vec_negate(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_abs)(vm_vec v)
{
    return vm_vec_abs(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_min)(vm_vec a, vm_vec b)
{
    return vm_vec_min(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_max)(vm_vec a, vm_vec b)
{
    return vm_vec_max(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_scale)(vm_vec v, float s)
{
    return vm_vec_scale(v, s);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_clamp)(vm_vec v, vm_vec low, vm_vec high)
{
    return vm_vec_clamp(v, low, high);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_saturate)(vm_vec v)
{
    return vm_vec_saturate(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_copysign)(vm_vec magnitude, vm_vec sign)
{
    return vm_vec_copysign(magnitude, sign);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_sign)(vm_vec v)
{
    return vm_vec_sign(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_fract)(vm_vec v)
{
    return vm_vec_fract(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_and_int)(vm_vec a, vm_vec b)
{
    return vm_vec_and_int(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_and_c_int)(vm_vec a, vm_vec b)
{
    return vm_vec_and_c_int(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_or_int)(vm_vec a, vm_vec b)
{
    return vm_vec_or_int(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_xor_int)(vm_vec a, vm_vec b)
{
    return vm_vec_xor_int(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_nor_int)(vm_vec a, vm_vec b)
{
    return vm_vec_nor_int(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_select)(vm_vec a, vm_vec b, vm_vec mask)
{
    return vm_vec_select(a, b, mask);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_step)(vm_vec edge, vm_vec v)
{
    return vm_vec_step(edge, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_smoothstep)(vm_vec low, vm_vec high, vm_vec v)
{
    return vm_vec_smoothstep(low, high, v);
}
#endif

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_vec_multiply_add)(vm_vec a, vm_vec b, vm_vec c)
{
    return vm_vec_multiply_add(a, b, c);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_negative_multiply_subtract)(vm_vec a, vm_vec b, vm_vec c)
{
    return vm_vec_negative_multiply_subtract(a, b, c);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_lerp_v)(vm_vec a, vm_vec b, vm_vec t)
{
    return vm_vec_lerp_v(a, b, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_lerp)(vm_vec a, vm_vec b, float t)
{
    return vm_vec_lerp(a, b, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_hermite_v)(vm_vec p0, vm_vec m0, vm_vec p1, vm_vec m1, vm_vec t)
{
    return vm_vec_hermite_v(p0, m0, p1, m1, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_hermite)(vm_vec p0, vm_vec m0, vm_vec p1, vm_vec m1, float t)
{
    return vm_vec_hermite(p0, m0, p1, m1, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_catmull_rom_v)(vm_vec p0, vm_vec p1, vm_vec p2, vm_vec p3, vm_vec t)
{
    return vm_vec_catmull_rom_v(p0, p1, p2, p3, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_catmull_rom)(vm_vec p0, vm_vec p1, vm_vec p2, vm_vec p3, float t)
{
    return vm_vec_catmull_rom(p0, p1, p2, p3, t);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_barycentric_v)(vm_vec p0, vm_vec p1, vm_vec p2, vm_vec f, vm_vec g)
{
    return vm_vec_barycentric_v(p0, p1, p2, f, g);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec_barycentric)(vm_vec p0, vm_vec p1, vm_vec p2, float f, float g)
{
    return vm_vec_barycentric(p0, p1, p2, f, g);
}
#endif
