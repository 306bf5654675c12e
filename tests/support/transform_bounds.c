#include "transform_bounds.h"

#include "frames.h"

#include <string.h>

enum { SAMPLES = 1000 };

static void widen(exact *v, const call_frame *frame, const routine_entry *routine)
{
    for (size_t i = 0; i < routine->value_count; i++) {
        const value_type type = routine->values[i].type;
        float x[16] = {0};
        if (type.is_float)
            memcpy(x, frame->values[i], type.size);
        else
            x[0] = (float)vm_load_unsigned(frame->values[i], type.size);
        for (size_t j = 0; j < 16; j++)
            v[i].e[j] = x[j];
    }
}

static void narrow(call_frame *frame, const exact *v, const routine_entry *routine)
{
    for (size_t i = 0; i < routine->value_count; i++) {
        float x[16];
        for (size_t j = 0; j < 16; j++)
            x[j] = (float)v[i].e[j];
        if (routine->values[i].type.is_float)
            memcpy(frame->values[i], x, routine->values[i].type.size);
    }
}

void check_transform_bounds(const vm_table *table, const transform_bound *bounds, size_t count)
{
    static call_frame frame;
    for (const transform_bound *check = bounds; check < bounds + count; check++) {
        const routine_entry *routine = find_routine(check->routine);
        require(routine, "there is no %s", check->routine);
        random_source random = {1};
        double worst = 0;
        for (uint64_t seed = 0; seed < SAMPLES; seed++) {
            exact v[REGISTRY_MAX_VALUES];
            frame_sample(&frame, routine, 2 * seed);
            if (check->stress && seed % 2) {
                widen(v, &frame, routine);
                check->stress(v, &random);
                narrow(&frame, v, routine);
            }
            frame_call(&frame, routine, (call_way){table, NULL});
            widen(v, &frame, routine);
            worst = worse(worst, check->error(v));
        }
        cr_log_info("%s, %s: %.3g of %.3g", check->routine, table_name(table), worst, check->bound);
        cr_expect(worst <= check->bound, "%s, %s: %.3g is over %.3g", check->routine, table_name(table), worst,
                  check->bound);
    }
}

double any_scale(random_source *random, float low, float high) { return pow(10, random_between(random, low, high)); }

double worse(double a, double b) { return isnan(a) || a > b ? a : b; }

double gap(exact a, exact b, size_t n)
{
    double largest = 0;
    for (size_t i = 0; i < n; i++)
        largest = worse(largest, fabs(a.e[i] - b.e[i]));
    return largest;
}

double inner(exact a, exact b, size_t n)
{
    double sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += a.e[i] * b.e[i];
    return sum;
}

double norm(exact a, size_t n) { return sqrt(inner(a, a, n)); }
exact vec(double x, double y, double z, double w) { return (exact){{x, y, z, w}}; }
exact xyz(exact a) { return vec(a.e[0], a.e[1], a.e[2], 0); }

exact times(exact a, double s)
{
    for (size_t i = 0; i < 16; i++)
        a.e[i] *= s;
    return a;
}

exact plus(exact a, exact b)
{
    for (size_t i = 0; i < 16; i++)
        a.e[i] += b.e[i];
    return a;
}

exact unit(exact a, size_t n) { return times(a, 1 / norm(a, n)); }
exact row(exact m, size_t i) { return vec(m.e[4 * i], m.e[4 * i + 1], m.e[4 * i + 2], m.e[4 * i + 3]); }

exact rows(exact a, exact b, exact c, exact d)
{
    for (size_t i = 0; i < 4; i++) {
        a.e[4 + i] = b.e[i];
        a.e[8 + i] = c.e[i];
        a.e[12 + i] = d.e[i];
    }
    return a;
}

exact product(exact a, exact b)
{
    exact p = {{0}};
    for (size_t i = 0; i < 16; i++) {
        for (size_t k = 0; k < 4; k++)
            p.e[i] += a.e[i / 4 * 4 + k] * b.e[4 * k + i % 4];
    }
    return p;
}

exact transposed(exact m)
{
    exact t;
    for (size_t i = 0; i < 16; i++)
        t.e[i] = m.e[i % 4 * 4 + i / 4];
    return t;
}

exact scaling(exact s) { return (exact){{[0] = s.e[0], [5] = s.e[1], [10] = s.e[2], [15] = 1}}; }

exact moving(exact offset)
{
    return (exact){{[0] = 1, [5] = 1, [10] = 1, [12] = offset.e[0], offset.e[1], offset.e[2], 1}};
}

exact then(exact a, exact b)
{
    const double *p = b.e;
    const double *q = a.e;
    return vec(p[3] * q[0] + p[0] * q[3] + p[1] * q[2] - p[2] * q[1],
               p[3] * q[1] - p[0] * q[2] + p[1] * q[3] + p[2] * q[0],
               p[3] * q[2] + p[0] * q[1] - p[1] * q[0] + p[2] * q[3], p[3] * q[3] - inner(a, b, 3));
}

exact conjugate(exact q) { return vec(-q.e[0], -q.e[1], -q.e[2], q.e[3]); }

exact about(exact axis, double angle)
{
    return plus(times(unit(xyz(axis), 3), sin(angle / 2)), vec(0, 0, 0, cos(angle / 2)));
}

exact euler(exact angles)
{
    return then(then(about(vec(0, 0, 1, 0), angles.e[2]), about(vec(1, 0, 0, 0), angles.e[0])),
                about(vec(0, 1, 0, 0), angles.e[1]));
}

exact turning(exact q)
{
    q = unit(q, 4);
    exact axes[] = {vec(1, 0, 0, 0), vec(0, 1, 0, 0), vec(0, 0, 1, 0)};
    for (size_t i = 0; i < 3; i++)
        axes[i] = xyz(then(then(conjugate(q), axes[i]), q));
    return rows(axes[0], axes[1], axes[2], vec(0, 0, 0, 1));
}
