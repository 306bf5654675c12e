/* glibc's vector functions, called as a loop built with -ffast-math would call them. */
#include "wide_loops.hpp"

#if LANES == 16
#define PREFIX "_ZGVeN16"
#elif LANES == 8
#define PREFIX "_ZGVdN8"
#else
#define PREFIX "_ZGVbN4"
#endif

#define UNARY(name, function)                                                                                          \
    Floats vector_##function(Floats) __asm__(PREFIX "v_" #function);                                                   \
    WIDE(name, Floats &out, const Floats &x) { out = vector_##function(x); }
#define BINARY(name, function)                                                                                         \
    Floats vector_##function(Floats, Floats) __asm__(PREFIX "vv_" #function);                                          \
    WIDE(name, Floats &out, const Floats &a, const Floats &b) { out = vector_##function(a, b); }

UNARY(vec_sin, sinf)
UNARY(vec_cos, cosf)
UNARY(vec_tan, tanf)
UNARY(vec_asin, asinf)
UNARY(vec_acos, acosf)
UNARY(vec_atan, atanf)
BINARY(vec_atan2, atan2f)
UNARY(vec_sinh, sinhf)
UNARY(vec_cosh, coshf)
UNARY(vec_tanh, tanhf)
UNARY(vec_exp2, exp2f)
UNARY(vec_exp_e, expf)
UNARY(vec_exp10, exp10f)
UNARY(vec_log2, log2f)
UNARY(vec_log_e, logf)
UNARY(vec_log10, log10f)
BINARY(vec_pow, powf)

/* Its own sincosf scatters the results through vectors of pointers. */
WIDE(vec_sincos, Floats &sine, Floats &cosine, const Floats &x)
{
    sine = vector_sinf(x);
    cosine = vector_cosf(x);
}
