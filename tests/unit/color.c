/* Colour conversions, against their definitions in double precision. */
#include "vector_bounds.h"

#include <math.h>

static exact_answer channels(const exact_vector *in, double first, double second, double third)
{
    return (exact_answer){{{first, second, third, in->c[3]}}, 1};
}

static exact_answer mapped(const exact_vector *in, double (*curve)(double))
{
    return channels(in, curve(in->c[0]), curve(in->c[1]), curve(in->c[2]));
}

static exact_answer mixed(const exact_vector *in, const exact_vector rows[3])
{
    return channels(in, exact_dot(*in, rows[0], 3), exact_dot(*in, rows[1], 3), exact_dot(*in, rows[2], 3));
}

/* By Cramer's rule. */
static exact_answer unmixed(const exact_vector *in, const exact_vector rows[3])
{
    exact_vector cofactors[3] = {0};
    for (size_t i = 0; i < 9; i++) {
        const double *a = rows[(i / 3 + 1) % 3].c;
        const double *b = rows[(i / 3 + 2) % 3].c;
        cofactors[i % 3].c[i / 3] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
    }
    const double determinant = mixed(&(exact_vector){{rows[0].c[0], rows[1].c[0], rows[2].c[0]}}, cofactors).value.c[0];
    const exact_vector scaled = mixed(in, cofactors).value;
    return channels(in, scaled.c[0] / determinant, scaled.c[1] / determinant, scaled.c[2] / determinant);
}

static double encoded(double x) { return x <= 0.0031308F ? 12.92 * x : 1.055 * pow(x, 1 / 2.4) - 0.055; }
static double decoded(double x) { return x <= 0.04045F ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4); }
static double brightest(const exact_vector *in) { return fmax(fmax(in->c[0], in->c[1]), in->c[2]); }
static double darkest(const exact_vector *in) { return fmin(fmin(in->c[0], in->c[1]), in->c[2]); }
static double chroma(const exact_vector *in) { return brightest(in) - darkest(in); }

static double hue(const exact_vector *in)
{
    size_t top = 0;
    while (in->c[top] != brightest(in))
        top++;
    return fmod(6 + 2 * (double)top + (in->c[(top + 1) % 3] - in->c[(top + 2) % 3]) / chroma(in), 6) / 6;
}

/* Round the six sides of the hexagon. */
static exact_answer from_hue(const exact_vector *in, double low, double high)
{
    const size_t side = (size_t)(6 * in->c[0]);
    const double part = (high - low) * (6 * in->c[0] - (double)side);
    const double red[] = {high, high - part, low, low, low + part, high};
    return channels(in, red[side % 6], red[(side + 4) % 6], red[(side + 2) % 6]);
}

static exact_answer around_grey(const exact_vector *in, double grey)
{
    const exact_vector result = exact_mix(in[1].c[0], in[0], 1 - in[1].c[0], exact_splat(grey));
    return channels(in, result.c[0], result.c[1], result.c[2]);
}

static exact_answer yuv(const exact_vector *in, double red, double blue, bool inverse)
{
    const exact_vector luma = {{red, 1 - red - blue, blue}};
    const double u = 0.436 / (1 - blue);
    const double v = 0.615 / (1 - red);
    const exact_vector rows[] = {luma, exact_mix(u, (exact_vector){{0, 0, 1}}, -u, luma),
                                 exact_mix(v, (exact_vector){{1}}, -v, luma)};
    return inverse ? unmixed(in, rows) : mixed(in, rows);
}

static double reach(const exact_vector *hsl) { return hsl->c[1] * fmin(hsl->c[2], 1 - hsl->c[2]); }
static double lightness(const exact_vector *in) { return (brightest(in) + darkest(in)) / 2; }

static const exact_vector cie_rows[] = {{{0.49 / 0.17697, 0.31 / 0.17697, 0.2 / 0.17697}},
                                        {{1, 0.8124 / 0.17697, 0.01063 / 0.17697}},
                                        {{0, 0.01 / 0.17697, 0.99 / 0.17697}}};
static const exact_vector srgb_rows[] = {
    {{0.4124, 0.3576, 0.1805}}, {{0.2126, 0.7152, 0.0722}}, {{0.0193, 0.1192, 0.9505}}};

static exact_answer then_encoded(exact_answer linear) { return mapped(&linear.value, encoded); }
static exact_answer then_to_xyz(exact_answer linear) { return mixed(&linear.value, srgb_rows); }

#define REFERENCE(name, answer)                                                                                        \
    static exact_answer name(const exact_vector *in, size_t n)                                                         \
    {                                                                                                                  \
        (void)n;                                                                                                       \
        return (answer);                                                                                               \
    }

REFERENCE(negative, channels(in, 1 - in->c[0], 1 - in->c[1], 1 - in->c[2]))
REFERENCE(modulate, ((exact_answer){exact_mix(in[1].c[0], in[0], 0, in[0]), 1}))
REFERENCE(adjust_saturation, around_grey(in, exact_dot(*in, (exact_vector){{0.2125, 0.7154, 0.0721}}, 3)))
REFERENCE(adjust_contrast, around_grey(in, 0.5))
REFERENCE(rgb_to_hsl, channels(in, hue(in), chroma(in) / (2 * fmin(lightness(in), 1 - lightness(in))), lightness(in)))
REFERENCE(hsl_to_rgb, from_hue(in, in->c[2] - reach(in), in->c[2] + reach(in)))
REFERENCE(rgb_to_hsv, channels(in, hue(in), chroma(in) / brightest(in), brightest(in)))
REFERENCE(hsv_to_rgb, from_hue(in, in->c[2] * (1 - in->c[1]), in->c[2]))
REFERENCE(rgb_to_yuv, yuv(in, 0.299, 0.114, false))
REFERENCE(yuv_to_rgb, yuv(in, 0.299, 0.114, true))
REFERENCE(rgb_to_yuv_hd, yuv(in, 0.2126, 0.0722, false))
REFERENCE(yuv_to_rgb_hd, yuv(in, 0.2126, 0.0722, true))
REFERENCE(rgb_to_yuv_uhd, yuv(in, 0.2627, 0.0593, false))
REFERENCE(yuv_to_rgb_uhd, yuv(in, 0.2627, 0.0593, true))
REFERENCE(rgb_to_xyz, mixed(in, cie_rows))
REFERENCE(xyz_to_rgb, unmixed(in, cie_rows))
REFERENCE(srgb_to_xyz, then_to_xyz(mapped(in, decoded)))
REFERENCE(xyz_to_srgb, then_encoded(unmixed(in, srgb_rows)))

PathTest(color, routines_meet_their_bounds)
{
    static const vector_bound bounds[] = {
        {"color_negative", "4", "c", negative, 6e-8, 0, 0},
        {"color_modulate", "4", "ct", modulate, 6e-8, 0, 0},
        {"color_adjust_saturation", "4", "ce", adjust_saturation, 1e-6, 0, 0},
        {"color_adjust_contrast", "4", "ce", adjust_contrast, 1e-6, 0, 0},
        {"color_rgb_to_hsl", "4", "c", rgb_to_hsl, 1e-6, 0, 0},
        {"color_hsl_to_rgb", "4", "c", hsl_to_rgb, 1e-6, 0, 0},
        {"color_rgb_to_hsv", "4", "c", rgb_to_hsv, 1e-6, 0, 0},
        {"color_hsv_to_rgb", "4", "c", hsv_to_rgb, 1e-6, 0, 0},
        {"color_rgb_to_yuv", "4", "c", rgb_to_yuv, 1e-6, 0, 0},
        {"color_yuv_to_rgb", "4", "c", yuv_to_rgb, 1e-6, 0, 0},
        {"color_rgb_to_yuv_hd", "4", "c", rgb_to_yuv_hd, 1e-6, 0, 0},
        {"color_yuv_to_rgb_hd", "4", "c", yuv_to_rgb_hd, 1e-6, 0, 0},
        {"color_rgb_to_yuv_uhd", "4", "c", rgb_to_yuv_uhd, 1e-6, 0, 0},
        {"color_yuv_to_rgb_uhd", "4", "c", yuv_to_rgb_uhd, 1e-6, 0, 0},
        {"color_rgb_to_xyz", "4", "c", rgb_to_xyz, 2e-6, 0, 0},
        {"color_xyz_to_rgb", "4", "c", xyz_to_rgb, 2e-7, 0, 0},
        {"color_srgb_to_xyz", "4", "c", srgb_to_xyz, 1e-6, 0, 0},
        {"color_xyz_to_srgb", "4", "c", xyz_to_srgb, 1.5e-5, 0, 0},
    };
    check_vector_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}

PathTest(color, srgb_curves_meet_their_bounds_and_stay_in_range)
{
    for (uint32_t bits = vm_float_bits(1); bits > vm_float_bits(1e-4F);
         bits -= bits > vm_float_bits(0.9999F) ? 1 : 4099) {
        const float x = vm_bits_float(bits);
        const float up = vm_vec_get_z(table->color_rgb_to_srgb(vm_vec_replicate(x)));
        const float down = vm_vec_get_z(table->color_srgb_to_rgb(vm_vec_replicate(x)));
        require(fabs(up / encoded(x) - 1) < 2e-6 && up <= 1, "%s: %a encodes as %a", table_name(table), x, up);
        require(fabs(down / decoded(x) - 1) < 1.2e-6 && down <= 1, "%s: %a decodes as %a", table_name(table), x, down);
    }
}

#define BOTH_FORMS(name, ...) {#name, &(name), &name##_LINEAR},

Test(color, named_colors_agree_in_srgb_and_linear_light)
{
    static const struct {
        const char *name;
        const vm_vec_f32 *srgb, *linear;
    } colors[] = {VM_EACH_NAMED_COLOR(BOTH_FORMS)};
    cr_assert_eq(sizeof colors / sizeof *colors, 141);
    for (size_t i = 0; i < sizeof colors / sizeof *colors; i++)
        cr_expect(
            vm_vec4_near_equal(vm_color_srgb_to_rgb(colors[i].srgb->v), colors[i].linear->v, vm_vec_replicate(1e-6F)),
            "%s", colors[i].name);
    cr_expect(vm_color_equal(VM_COLOR_WHITE.v, vm_vec_splat_one()));
    cr_expect(vm_color_equal(VM_VEC(VM_COLOR_RED_LINEAR), vm_vec_set(1, 0, 0, 1)));
}
