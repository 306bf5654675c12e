#include "references.h"

#include <math.h>

#define EACH_INPUT(expression)                                                                                         \
    for (size_t i = 0; i < CLAIM_BATCH; i++)                                                                           \
    exact[i] = (expression)

#if defined(HAVE_SLEEF) && defined(__AVX__)
#include <sleef.h>

typedef __m256d vector_function(__m256d);

/* For clang, SLEEF declares its results const, which makes another type. */
#define TWIN(scalar, name) {scalar, (vector_function *)Sleef_##name}

static __m256d sleef_mod_angle(__m256d x) { return 2 * Sleef_atand4_u35(Sleef_tand4_u35(x / 2)); }

/* glibc's vector functions would not do: they take huge angles and arguments outside the domain one at a time. */
static bool by_sleef(double (*function)(double), double *exact, const float *a)
{
    static const struct {
        double (*scalar)(double);
        vector_function *vector;
    } twins[] = {
        TWIN(sin, sind4_u35),   TWIN(cos, cosd4_u35),   TWIN(tan, tand4_u35),     TWIN(asin, asind4_u35),
        TWIN(acos, acosd4_u35), TWIN(atan, atand4_u35), TWIN(sinh, sinhd4_u35),   TWIN(cosh, coshd4_u35),
        TWIN(tanh, tanhd4_u35), TWIN(exp2, exp2d4_u35), TWIN(exp, expd4_u10),     TWIN(exp10, exp10d4_u35),
        TWIN(log2, log2d4_u35), TWIN(log, logd4_u35),   TWIN(log10, log10d4_u10), {exact_mod_angle, sleef_mod_angle}};
    for (size_t k = 0; k < sizeof twins / sizeof *twins; k++) {
        if (twins[k].scalar != function)
            continue;
        for (size_t i = 0; i < CLAIM_BATCH; i += 4)
            _mm256_storeu_pd(exact + i, twins[k].vector(_mm256_cvtps_pd(_mm_loadu_ps(a + i))));
        return true;
    }
    return false;
}
#else
#define by_sleef(function, exact, a) false
#endif

void exact_results(const claim *subject, double *exact, const float *a, const float *b)
{
    double (*const function)(double) = subject->single.of;
    if (!function) {
        EACH_INPUT(subject->pair.of(a[i], b[i]));
        return;
    }
    const float last_input = a[CLAIM_BATCH - 1];
    const double first = function(a[0]);
    const double last = function(last_input);
    /* Most floats lie where a function is constant, NaN, or its own argument, to double precision. */
    if (first == last || (isnan(first) && isnan(last)))
        EACH_INPUT(first);
    else if (first == a[0] && last == last_input && (fabs(last) < 0x1p-20 || fabs(first) > 0x1p23))
        EACH_INPUT(a[i]);
    else if (function == sqrt)
        EACH_INPUT(sqrt((double)a[i]));
    else if (function == exact_reciprocal)
        EACH_INPUT(1 / (double)a[i]);
    else if (function == exact_reciprocal_sqrt)
        EACH_INPUT(1 / sqrt((double)a[i]));
    else if (!by_sleef(function, exact, a))
        EACH_INPUT(function(a[i]));
}
