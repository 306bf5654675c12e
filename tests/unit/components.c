/* Arithmetic, interpolation and conversions of each component, against plain C. */
#include "samples.h"
#include "vector_bounds.h"

#include <math.h>

static double largest(const exact_vector *in, size_t count)
{
    double size = 0;
    for (size_t i = 0; i < 4 * count; i++)
        size = fmax(size, fabs(in[i / 4].c[i % 4]));
    return size;
}

/* A reference from an expression in one component of up to three inputs. */
#define COMPONENTWISE(name, expression, size)                                                                          \
    static exact_answer name(const exact_vector *in, size_t n)                                                         \
    {                                                                                                                  \
        exact_answer answer = {.scale = (size)};                                                                       \
        for (size_t i = 0; i < n; i++) {                                                                               \
            const double a = in[0].c[i];                                                                               \
            const double b = in[1].c[i];                                                                               \
            const double c = in[2].c[i];                                                                               \
            (void)b, (void)c;                                                                                          \
            answer.value.c[i] = (expression);                                                                          \
        }                                                                                                              \
        return answer;                                                                                                 \
    }

static double eased(double t) { return t * t * (3 - 2 * t); }

/* Fresnel's equations, as the textbooks have them. */
static double reflectance(double cosine, double eta)
{
    const double inside = sqrt(1 - (1 - cosine * cosine) / (eta * eta));
    const double s = (cosine - eta * inside) / (cosine + eta * inside);
    const double p = (eta * cosine - inside) / (eta * cosine + inside);
    return (s * s + p * p) / 2;
}

COMPONENTWISE(added, (float)(a + b), 1)
COMPONENTWISE(subtracted, (float)(a - b), 1)
COMPONENTWISE(multiplied, (float)(a * b), 1)
COMPONENTWISE(divided, (float)(a / b), 1)
COMPONENTWISE(product_plus, c + a * b, largest(in, 3))
COMPONENTWISE(product_minus, c - a * b, largest(in, 3))
COMPONENTWISE(negated, -a, 1)
COMPONENTWISE(magnitude, fabs(a), 1)
COMPONENTWISE(smaller, fmin(a, b), 1)
COMPONENTWISE(larger, fmax(a, b), 1)
COMPONENTWISE(clamped, fmin(fmax(a, b), c), 1)
COMPONENTWISE(saturated, fmin(fmax(a, 0), 1), 1)
COMPONENTWISE(signed_like, copysign(a, b), 1)
COMPONENTWISE(sign_of, (a > 0) - (a < 0), 1)
COMPONENTWISE(fraction, a - floor(a), 1)
COMPONENTWISE(stepped, b >= a, 1)
COMPONENTWISE(smoothly_stepped, eased(fmin(fmax((c - a) / (b - a), 0), 1)), 1)
COMPONENTWISE(lerped, (1 - c) * a + c * b, largest(in, 2))
COMPONENTWISE(radians, a *M_PI / 180, fabs(in[0].c[0]) * M_PI / 180)
COMPONENTWISE(degrees, a * 180 / M_PI, fabs(in[0].c[0]) * 180 / M_PI)
COMPONENTWISE(fresnel, reflectance(a, b), 1)

static exact_answer hermite(const exact_vector *in, size_t n)
{
    (void)n;
    const double t = in[4].c[0];
    const exact_vector ends = exact_mix(2 * t * t * t - 3 * t * t + 1, in[0], 3 * t * t - 2 * t * t * t, in[2]);
    const exact_vector tangents = exact_mix(t * t * t - 2 * t * t + t, in[1], t * t * t - t * t, in[3]);
    return (exact_answer){exact_mix(1, ends, 1, tangents), largest(in, 4)};
}

static exact_answer catmull_rom(const exact_vector *in, size_t n)
{
    (void)n;
    const double t = in[4].c[0];
    const exact_vector before = exact_mix(2 * t * t - t * t * t - t, in[0], 3 * t * t * t - 5 * t * t + 2, in[1]);
    const exact_vector after = exact_mix(4 * t * t - 3 * t * t * t + t, in[2], t * t * t - t * t, in[3]);
    return (exact_answer){exact_mix(0.5, before, 0.5, after), largest(in, 4)};
}

static exact_answer barycentric(const exact_vector *in, size_t n)
{
    (void)n;
    const double f = in[3].c[0];
    const double g = in[4].c[0];
    return (exact_answer){exact_mix(1 - f - g, in[0], 1, exact_mix(f, in[1], g, in[2])), largest(in, 3)};
}

PathTest(components, routines_meet_their_bounds)
{
    static const vector_bound bounds[] = {
        {"vec_add", "4", "vv", added, 0, 20, 0},
        {"vec_subtract", "4", "vv", subtracted, 0, 20, 0},
        {"vec_multiply", "4", "vv", multiplied, 0, 50, 0},
        {"vec_scale", "4", "vp", multiplied, 0, 50, 0},
        {"vec_divide", "4", "vv", divided, 0, 50, 0},
        {"vec_multiply_add", "4", "vtv", product_plus, 1.8e-7, 4, 0},
        {"vec_negative_multiply_subtract", "4", "vtv", product_minus, 1.8e-7, 4, 0},
        {"vec_negate", "4", "v", negated, 0, 127, 0},
        {"vec_abs", "4", "v", magnitude, 0, 127, 0},
        {"vec_min", "4", "vv", smaller, 0, 127, 0},
        {"vec_max", "4", "vv", larger, 0, 127, 0},
        {"vec_clamp", "4", "vvv", clamped, 0, 4, 0},
        {"vec_saturate", "4", "v", saturated, 0, 4, 0},
        {"vec_copysign", "4", "vv", signed_like, 0, 127, 0},
        {"vec_sign", "4", "v", sign_of, 0, 127, 0},
        {"vec_fract", "4", "v", fraction, 6e-8, 40, 0},
        {"vec_step", "4", "vv", stepped, 0, 4, 0},
        {"vec_smoothstep", "4", "sss", smoothly_stepped, 4e-7, 100, 0},
        {"vec_lerp", "4", "vvt", lerped, 3e-7, 100, 0},
        {"vec_lerp_v", "4", "ssc", lerped, 3e-7, 100, 0},
        {"vec_hermite", "4", "sssst", hermite, 7e-7, 100, 0},
        {"vec_hermite_v", "4", "vvvvt", hermite, 7e-7, 100, 0},
        {"vec_catmull_rom", "4", "sssst", catmull_rom, 7e-7, 100, 0},
        {"vec_catmull_rom_v", "4", "vvvvt", catmull_rom, 7e-7, 100, 0},
        {"vec_barycentric", "4", "ssstt", barycentric, 7e-7, 100, 0},
        {"vec_barycentric_v", "4", "vvvtt", barycentric, 7e-7, 100, 0},
        {"convert_to_radians", "1", "v", radians, 1.2e-7, 100, 0},
        {"convert_to_degrees", "1", "v", degrees, 1.2e-7, 100, 0},
        {"fresnel_term", "4", "ce", fresnel, 1e-6, 0, 0},
    };
    check_vector_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}

PathTest(components, lerp_moves_steadily_from_one_end_to_the_other)
{
    static const float steps[] = {0, 0x1p-30F, 0.25F, 0x1.fffffep-2F, 0.5F, 0x1.fffffcp-1F, 0x1.fffffep-1F, 1};
    random_source random = {1};
    for (int sample = 0; sample < 2000; sample++) {
        const float a = random_between(&random, -4, 4);
        const float b = sample % 8 ? ldexpf(random_between(&random, -4, 4), sample % 41 - 20) : a;
        float last = a;
        for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
            const float got = vm_vec_get_x(table->vec_lerp(vm_vec_replicate(a), vm_vec_replicate(b), steps[i]));
            require(got >= fminf(last, b) && got <= fmaxf(last, b) && (i > 0 || got == a), "%s: %a to %a at %a",
                    table_name(table), a, b, steps[i]);
            last = got;
        }
        require(last == b, "%s: %a to %a ends at %a", table_name(table), a, b, last);
    }
}

static uint32_t saturated_integer(double x, double low, double high)
{
    return isnan(x) ? 0 : (uint32_t)(int64_t)fmin(fmax(x, low), high);
}

PathTest(components, integers_and_floats_convert_exactly)
{
    random_source random = {2};
    for (int sample = 0; sample < 20000; sample++) {
        const uint32_t bits = random_bits(&random);
        const uint32_t exponent = random_bits(&random) % 64;
        const double unit = ldexp(1, (int)exponent % 32);
        const double scaled = vm_bits_float(bits) * unit;
        const vm_vec v = vm_vec_replicate_int(bits);
        require(vm_vec_get_y(table->convert_vector_int_to_float(v, exponent)) == (float)((int32_t)bits / unit) &&
                    vm_vec_get_y(table->convert_vector_uint_to_float(v, exponent)) == (float)(bits / unit),
                "%s: from 0x%x, exponent %u", table_name(table), bits, exponent);
        require(vm_vec_get_int_y(table->convert_vector_float_to_int(v, exponent)) ==
                        saturated_integer(scaled, INT32_MIN, INT32_MAX) &&
                    vm_vec_get_int_y(table->convert_vector_float_to_uint(v, exponent)) ==
                        saturated_integer(scaled, 0, UINT32_MAX),
                "%s: to an integer from 0x%x, exponent %u", table_name(table), bits, exponent);
    }
}

PathTest(components, bit_operations_match_c)
{
    random_source random = {3};
    for (int sample = 0; sample < 100; sample++) {
        const uint32_t a = random_bits(&random);
        const uint32_t b = random_bits(&random);
        const uint32_t mask = random_bits(&random);
        const vm_vec u = vm_vec_replicate_int(a);
        const vm_vec v = vm_vec_replicate_int(b);
        const vm_vec got[] = {table->vec_and_int(u, v), table->vec_and_c_int(u, v),
                              table->vec_or_int(u, v),  table->vec_nor_int(u, v),
                              table->vec_xor_int(u, v), table->vec_select(u, v, vm_vec_replicate_int(mask))};
        const uint32_t want[] = {a & b, a & ~b, a | b, ~(a | b), a ^ b, a ^ ((a ^ b) & mask)};
        for (size_t i = 0; i < 4 * sizeof want / sizeof *want; i++)
            require(vm_vec_get_int_by_index(got[i / 4], i) == want[i / 4], "%s: operation %zu", table_name(table),
                    i / 4);
    }
}

static const vm_vec_f32 first_four = {{0, 1, 2, 3}};
static const vm_vec_f32 next_four = {{4, 5, 6, 7}};

Test(components, indices_known_only_at_run_time_wrap_around)
{
    for (volatile uint32_t code = 0; code < 0x10000; code += 7) {
        const uint32_t i[] = {code % 16, code / 16 % 16, code / 256 % 16, code / 4096};
        const vm_vec got[] = {vm_vec_permute(first_four.v, VM_VEC(next_four), i[0], i[1], i[2], i[3]),
                              vm_vec_swizzle(first_four.v, i[0], i[1], i[2], i[3]),
                              vm_vec_shift_left(first_four.v, next_four.v, i[0]),
                              vm_vec_rotate_right(first_four.v, i[0]), vm_vec_set_by_index(first_four.v, 9, i[0])};
        for (uint32_t k = 0; k < 4; k++) {
            const uint32_t want[] = {i[k] % 8, i[k] % 4, i[0] % 4 + k, (k - i[0]) % 4, k == i[0] % 4 ? 9 : k};
            for (size_t routine = 0; routine < sizeof want / sizeof *want; routine++)
                require(vm_vec_get_by_index(got[routine], k) == (float)want[routine], "routine %zu, indices 0x%x",
                        routine, code);
        }
    }
}
