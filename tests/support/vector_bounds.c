#include "vector_bounds.h"

#include "frames.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SAMPLES = 1000, MAX_VECTORS = 8 };

exact_vector exact_splat(double a) { return (exact_vector){{a, a, a, a}}; }

exact_vector exact_mix(double s, exact_vector a, double t, exact_vector b)
{
    for (size_t i = 0; i < 4; i++)
        a.c[i] = s * a.c[i] + t * b.c[i];
    return a;
}

double exact_dot(exact_vector a, exact_vector b, size_t n)
{
    double sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += a.c[i] * b.c[i];
    return sum;
}

double exact_length(exact_vector a, size_t n) { return sqrt(exact_dot(a, a, n)); }

static exact_vector random_vector(random_source *random, float low)
{
    exact_vector v;
    for (size_t i = 0; i < 4; i++)
        v.c[i] = random_between(random, low, 1);
    return v;
}

/* 1 half of the time, so that the ordinary way through a routine gets its share. */
static double random_scale(random_source *random, int widest)
{
    return random_bits(random) % 2 ? 1 : exp2((double)random_between(random, (float)-widest, (float)widest));
}

static exact_vector with_length(exact_vector v, double length, size_t n)
{
    return exact_mix(length / exact_length(v, n), v, 0, v);
}

static exact_vector random_input(random_source *random, char kind, double own_scale, double shared_scale,
                                 exact_vector first, size_t n)
{
    const exact_vector v = random_vector(random, -1);
    const exact_vector positive = random_vector(random, 0);
    switch (kind) {
    case 'v':
        return exact_mix(own_scale, v, 0, v);
    case 's':
        return exact_mix(shared_scale, v, 0, v);
    case 'p':
        return exact_splat(shared_scale * (0.5 + positive.c[0]));
    case 'u':
    case 'q':
        return with_length(v, 1, kind == 'u' ? n : 4);
    case 'n':
        return with_length(exact_mix(1 / exact_length(first, n), first, exp2(4 - 24 * positive.c[0]), v),
                           exact_length(first, n), n);
    case 't':
        return exact_splat(positive.c[0]);
    case 'c':
        return exact_mix(v.c[0] > 0 ? 1 : v.c[0] * v.c[0], positive, 0, v);
    case 'e':
        return exact_splat(1 + 3 * positive.c[0]);
    default:
        return v;
    }
}

/* Fills the frame's inputs and `in` with the same floats. Returns the index of the output to check. */
static size_t sample_inputs(random_source *random, const vector_bound *bound, const routine_entry *routine, size_t n,
                            call_frame *frame, exact_vector *in)
{
    const double shared_scale = random_scale(random, bound->widest_exponent);
    const char *kind = bound->inputs;
    size_t outputs = 0;
    size_t checked = 0;
    size_t made = 0;
    for (size_t i = 0; i < routine->value_count; i++) {
        if (routine->values[i].written) {
            checked = outputs++ == bound->output ? i : checked;
            continue;
        }
        require(*kind, "%s has more inputs than %s", routine->name, bound->inputs);
        for (size_t row = 0; row < (*kind == 'm' ? 4U : 1U); row++, made++) {
            in[made] =
                random_input(random, *kind, random_scale(random, bound->widest_exponent), shared_scale, in[0], n);
            for (size_t k = 0; k < 4; k++) {
                const float rounded = (float)in[made].c[k];
                in[made].c[k] = rounded;
                memcpy(frame->values[i] + (4 * row + k) * sizeof rounded, &rounded, sizeof rounded);
            }
        }
        kind++;
    }
    return checked;
}

static void check_size(const vm_table *table, const vector_bound *bound, char digit)
{
    static call_frame frame;
    char name[64];
    (void)snprintf(name, sizeof name, "%s", bound->routine);
    char *mark = strchr(name, '#');
    if (mark)
        *mark = digit;
    const routine_entry *routine = find_routine(name);
    cr_assert_not_null(routine, "no routine is called %s", name);

    const size_t n = (size_t)(digit - '0');
    random_source random = {n};
    for (size_t sample = 0; sample < SAMPLES; sample++) {
        exact_vector in[MAX_VECTORS] = {0};
        const size_t checked = sample_inputs(&random, bound, routine, n, &frame, in);
        frame_call(&frame, routine, (call_way){table, NULL});
        float got[4];
        memcpy(got, frame.values[checked], sizeof got);
        const exact_answer want = bound->reference(in, n);
        for (size_t i = 0; i < n; i++) {
            const double error = fabs(got[i] - want.value.c[i]);
            require(error <= bound->bound * want.scale, "%s, %s: component %zu is off by %.3g, from %.9g:%s", name,
                    table_name(table), i, error / want.scale, want.value.c[i], frame_text(&frame, routine));
        }
    }
}

void check_vector_bounds(const vm_table *table, const vector_bound *bounds, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (const char *digit = bounds[i].sizes; *digit; digit++)
            check_size(table, &bounds[i], *digit);
    }
}
