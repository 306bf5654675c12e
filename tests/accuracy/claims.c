#include "claims.h"

#include <math.h>

double exact_reciprocal(double x) { return 1 / x; }
double exact_reciprocal_sqrt(double x) { return 1 / sqrt(x); }
double exact_mod_angle(double x) { return 2 * atan(tan(x / 2)); }
static double exact_add_angles(double a, double b) { return exact_mod_angle((float)(a + b)); }
static double exact_subtract_angles(double a, double b) { return exact_mod_angle((float)(a - b)); }

static float any_float(random_source *random) { return vm_bits_float(random_bits(random)); }
static bool one_in(random_source *random, uint32_t odds) { return random_bits(random) % odds == 0; }
static float either_sign(random_source *random, float x) { return one_in(random, 2) ? x : -x; }

/* Up to `steps` floats away. */
static float near(random_source *random, float x, uint32_t steps)
{
    return vm_bits_float(vm_float_bits(x) + random_bits(random) % (2 * steps + 1) - steps);
}

/* Between two powers of 2, as likely in one octave as in another. */
static float any_scale(random_source *random, int low, int high)
{
    return ldexpf(random_between(random, 1, 2), low + (int)(random_bits(random) % (uint32_t)(high - low)));
}

static float special_float(random_source *random)
{
    static const float specials[] = {0,       0x1p-149F,       0x1p-126F, 0.5F, 1, 2, 3, 0x1.fffffep23F,
                                     0x1p24F, 0x1.fffffep127F, INFINITY,  NAN};
    const size_t count = sizeof specials / sizeof *specials;
    return one_in(random, 3) ? any_float(random) : either_sign(random, specials[random_bits(random) % count]);
}

static void sample_angles(random_source *random, float *a, float *b)
{
    *a = either_sign(random, any_scale(random, -4, 20));
    *b = one_in(random, 2) ? random_between(random, -7, 7)
                           : near(random, VM_PI * (float)(random_bits(random) % 99) - *a, 4);
}

static void sample_atan2(random_source *random, float *y, float *x)
{
    *x = either_sign(random, one_in(random, 8) ? any_scale(random, -149, 128) : any_scale(random, -2, 2));
    *y = either_sign(random, *x * (one_in(random, 2) ? random_between(random, 0, 2) : any_scale(random, -14, 14)));
}

/* Errors are largest where the result is near overflow or underflow, and the base near 1. */
static void sample_pow(random_source *random, float *base, float *exponent)
{
    *base = one_in(random, 4) ? any_scale(random, -149, 128) : any_scale(random, -1, 1);
    if (one_in(random, 8))
        *base = near(random, 1, 1U << random_bits(random) % 20);
    const float result_log2 =
        one_in(random, 2) ? random_between(random, -152, 130) : either_sign(random, random_between(random, 112, 128));
    *exponent = one_in(random, 8) ? random_between(random, -4, 4) : result_log2 / log2f(*base);
    if (one_in(random, 8)) {
        *base = -*base;
        *exponent = rintf(*exponent);
    }
}

/* Next to a multiple, the quotient rounds the wrong way. */
static void sample_mod(random_source *random, float *a, float *b)
{
    *b = either_sign(random, one_in(random, 4) ? any_scale(random, -149, 128) : any_scale(random, -4, 4));
    const float quotient = any_scale(random, -1, 26);
    *a = either_sign(random, one_in(random, 2) ? *b * quotient : near(random, *b * rintf(quotient), 2));
}

#define NAMED(name, routine) name, "vec_" #routine "_stream", offsetof(vm_table, vec_##routine##_stream)
#define OF(routine) NAMED(#routine, routine)

const claim claims[] = {
    {OF(sin), ERROR_ULP, 2.5, .single = {sin, ODD}},
    {OF(cos), ERROR_ULP, 2.5, .single = {cos, EVEN}},
    {NAMED("sincos.sine", sincos), ERROR_ULP, 2.5, .single = {sin, ODD}},
    {NAMED("sincos.cosine", sincos), ERROR_ULP, 2.5, .single = {cos, EVEN}, .output = 1},
    {OF(tan), ERROR_ULP, 3, .single = {tan, ODD}},
    {OF(asin), ERROR_ULP, 2.5, .single = {asin, ODD}},
    {OF(acos), ERROR_ULP, 1.5, .single = {acos, ASYMMETRIC}},
    {OF(atan), ERROR_ULP, 2.5, .single = {atan, ODD}},
    {OF(atan2), ERROR_ULP, 3, .pair = {atan2, sample_atan2}},
    {OF(sinh), ERROR_ULP, 2.5, .single = {sinh, ODD}},
    {OF(cosh), ERROR_ULP, 2.5, .single = {cosh, EVEN}},
    {OF(tanh), ERROR_ULP, 3, .single = {tanh, ODD}},
    {OF(exp2), ERROR_ULP, 1.5, .single = {exp2, ASYMMETRIC}},
    {OF(exp_e), ERROR_ULP, 1.5, .single = {exp, ASYMMETRIC}},
    {OF(exp10), ERROR_ULP, 1.5, .single = {exp10, ASYMMETRIC}},
    {OF(log2), ERROR_ULP, 2, .single = {log2, ASYMMETRIC}},
    {OF(log_e), ERROR_ULP, 1.5, .single = {log, ASYMMETRIC}},
    {OF(log10), ERROR_ULP, 2.5, .single = {log10, ASYMMETRIC}},
    {OF(pow), ERROR_ULP, 3.5, .pair = {pow, sample_pow}},
    {OF(sqrt), ERROR_EXACT, 0, .single = {sqrt, ASYMMETRIC}},
    {OF(reciprocal), ERROR_EXACT, 0, .single = {exact_reciprocal, ODD}},
    {OF(reciprocal_sqrt), ERROR_ULP, 1.5, .single = {exact_reciprocal_sqrt, ASYMMETRIC}},
    {OF(mod), ERROR_EXACT, 0, .pair = {fmod, sample_mod}},
    {OF(mod_angles), ERROR_ULP_OF_ANGLE, 1.5, .single = {exact_mod_angle, ODD}},
    {OF(add_angles), ERROR_ULP_OF_ANGLE, 1.5, .pair = {exact_add_angles, sample_angles}},
    {OF(subtract_angles), ERROR_ULP_OF_ANGLE, 1.5, .pair = {exact_subtract_angles, sample_angles}},
    {OF(round), ERROR_EXACT, 0, .single = {rint, ODD}},
    {OF(truncate), ERROR_EXACT, 0, .single = {trunc, ODD}},
    {OF(floor), ERROR_EXACT, 0, .single = {floor, ASYMMETRIC}},
    {OF(ceiling), ERROR_EXACT, 0, .single = {ceil, ASYMMETRIC}},
    {OF(sin_est), ERROR_ABSOLUTE, 1.2e-6, .single = {sin, ODD}, .largest = VM_PI},
    {OF(cos_est), ERROR_ABSOLUTE, 8.2e-6, .single = {cos, EVEN}, .largest = VM_PI},
    {NAMED("sincos_est.sine", sincos_est), ERROR_ABSOLUTE, 1.2e-6, .single = {sin, ODD}, .largest = VM_PI},
    {NAMED("sincos_est.cosine", sincos_est), ERROR_ABSOLUTE, 8.2e-6, .single = {cos, EVEN}, .output = 1,
     .largest = VM_PI},
    {OF(tan_est), ERROR_RELATIVE, 2.5e-3, .single = {tan, ODD}, .largest = 1.5F},
    {OF(asin_est), ERROR_ABSOLUTE, 5e-5, .single = {asin, ODD}},
    {OF(acos_est), ERROR_ABSOLUTE, 5e-5, .single = {acos, ASYMMETRIC}},
    {OF(atan_est), ERROR_ABSOLUTE, 1.2e-5, .single = {atan, ODD}},
    {OF(atan2_est), ERROR_ABSOLUTE, 1.2e-5, .pair = {atan2, sample_atan2}},
    {OF(sqrt_est), ERROR_EXACT, 0, .single = {sqrt, ASYMMETRIC}},
    {OF(reciprocal_est), ERROR_RELATIVE, 3.7e-4, .single = {exact_reciprocal, ODD}, .smallest = 0x1p-126F,
     .largest = 0x1p125F},
    {OF(reciprocal_sqrt_est), ERROR_RELATIVE, 3.7e-4, .single = {exact_reciprocal_sqrt, ASYMMETRIC},
     .smallest = 0x1p-126F, .largest = INFINITY},
};
const size_t claim_count = sizeof claims / sizeof *claims;

const claim *find_claim(const char *name)
{
    for (size_t i = 0; i < claim_count; i++) {
        if (strcmp(claims[i].name, name) == 0)
            return &claims[i];
    }
    return NULL;
}

bool run_claim(const claim *subject, const vm_table *table, float *out, const float *a, const float *b, size_t count)
{
    static _Thread_local const claim *known;
    static _Thread_local const stream_entry *stream;
    if (!stream || known != subject) {
        known = subject;
        stream = find_stream(subject->stream);
    }
    if (!stream)
        return false;
    float other[CLAIM_BATCH];
    vm_array arrays[3];
    size_t inputs = 0;
    for (size_t i = 0; i < stream->array_count; i++) {
        float *written = i == subject->output ? out : other;
        arrays[i] = (vm_array){(char *)written, sizeof *written};
        if (stream->arrays[i].role == ROLE_IN)
            arrays[i].data = (char *)(inputs++ == 0 ? a : b);
    }
    return stream->run(table, arrays, count) == VM_OK;
}

uint32_t first_size(const claim *subject) { return vm_float_bits(subject->smallest); }
uint32_t last_size(const claim *subject)
{
    return subject->largest == 0 ? ~VM_SIGN_BIT : vm_float_bits(subject->largest);
}

void sample_claim(const claim *subject, random_source *random, float *a, float *b)
{
    *b = 0;
    if (!subject->pair.of) {
        do
            *a = either_sign(random, one_in(random, 4) ? special_float(random) : any_scale(random, -6, 18));
        while (vm_float_bits(fabsf(*a)) < first_size(subject) || vm_float_bits(fabsf(*a)) > last_size(subject));
    } else if (one_in(random, 16)) {
        *a = special_float(random);
        *b = special_float(random);
    } else {
        subject->pair.sample(random, a, b);
    }
}

double exact_result(const claim *subject, float a, float b)
{
    return subject->pair.of ? subject->pair.of(a, b) : subject->single.of(a);
}

double error_of(const claim *subject, float result, double exact)
{
    if (isnan(result) || isnan(exact))
        return isnan(result) && isnan(exact) ? 0 : INFINITY;
    const bool is_rounded = vm_float_bits(result) == vm_float_bits((float)exact);
    if (is_rounded && (subject->kind == ERROR_EXACT || isinf(result) || result == exact))
        return 0;
    if (subject->kind == ERROR_ABSOLUTE)
        return fabs(result - exact);
    if (subject->kind == ERROR_EXACT || isinf(exact) || (exact == 0 && !is_rounded))
        return INFINITY;
    if (subject->kind == ERROR_RELATIVE)
        return fabs(result - exact) / fmax(fabs(exact), 0x1p-126);
    if (subject->kind == ERROR_ULP_OF_ANGLE && fabsf(result) > VM_PI)
        return INFINITY;
    if (subject->kind == ERROR_ULP_OF_ANGLE && fabs(result - exact) > 6)
        exact += copysign(2 * M_PI, result);
    /* Infinity counts as the float after the largest. */
    return fabs((isinf(result) ? copysign(0x1p128, result) : result) - exact) / ulp_of(exact);
}
