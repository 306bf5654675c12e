/* SLEEF at the build's full width: its 3.5-ULP forms, or its 1-ULP forms where it has no other. */
#include "wide_loops.hpp"

#include <sleef.h>

#if LANES == 16
#define SLEEF(name, grade) Sleef_##name##f16_##grade##avx512f
#define EXACT(name) Sleef_##name##f16_avx512f
#elif LANES == 8
#define SLEEF(name, grade) Sleef_##name##f8_##grade##avx2
#define EXACT(name) Sleef_##name##f8_avx2
#else /* These choose their instructions at run time, as a portable program would have them do. */
#define SLEEF(name, grade) Sleef_##name##f4_##grade
#define EXACT(name) Sleef_##name##f4
#endif

#define UNARY(name, function)                                                                                          \
    WIDE(name, Floats &out, const Floats &x) { out = function(x); }
#define BINARY(name, function)                                                                                         \
    WIDE(name, Floats &out, const Floats &a, const Floats &b) { out = function(a, b); }

UNARY(vec_sin, SLEEF(sin, u35))
UNARY(vec_cos, SLEEF(cos, u35))
UNARY(vec_tan, SLEEF(tan, u35))
UNARY(vec_asin, SLEEF(asin, u35))
UNARY(vec_acos, SLEEF(acos, u35))
UNARY(vec_atan, SLEEF(atan, u35))
BINARY(vec_atan2, SLEEF(atan2, u35))
UNARY(vec_sinh, SLEEF(sinh, u35))
UNARY(vec_cosh, SLEEF(cosh, u35))
UNARY(vec_tanh, SLEEF(tanh, u35))
UNARY(vec_exp2, SLEEF(exp2, u35))
UNARY(vec_exp_e, SLEEF(exp, u10))
UNARY(vec_exp10, SLEEF(exp10, u35))
UNARY(vec_log2, SLEEF(log2, u35))
UNARY(vec_log_e, SLEEF(log, u35))
UNARY(vec_log10, SLEEF(log10, u10))
BINARY(vec_pow, SLEEF(pow, u10))
UNARY(vec_sqrt, SLEEF(sqrt, u35))
BINARY(vec_mod, EXACT(fmod))
UNARY(vec_round, EXACT(rint))
UNARY(vec_truncate, EXACT(trunc))
UNARY(vec_floor, EXACT(floor))
UNARY(vec_ceiling, EXACT(ceil))

WIDE(vec_sincos, Floats &sine, Floats &cosine, const Floats &x)
{
    const auto both = SLEEF(sincos, u35)(x);
    sine = both.x;
    cosine = both.y;
}
