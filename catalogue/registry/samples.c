#include "samples.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FLOATS = 16 };

/* The top half of a 64-bit linear congruential generator, with Knuth's constants. */
uint32_t random_bits(random_source *random)
{
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(random->state >> 32);
}

float random_between(random_source *random, float low, float high)
{
    return (float)(low + ((double)high - low) * random_bits(random) * 0x1p-32);
}

static void fill(random_source *random, float *x, size_t n, float low, float high)
{
    for (size_t i = 0; i < n; i++)
        x[i] = random_between(random, low, high);
}

static void unit(random_source *random, float *x, size_t n)
{
    double length_sq = 0;
    while (length_sq < 0.01 || length_sq > 1) {
        fill(random, x, n, -1, 1);
        length_sq = 0;
        for (size_t i = 0; i < n; i++)
            length_sq += (double)x[i] * x[i];
    }
    for (size_t i = 0; i < n; i++)
        x[i] = (float)(x[i] / sqrt(length_sq));
}

static void unit_xyz(random_source *random, float *x, size_t n)
{
    memset(x, 0, n * sizeof *x);
    unit(random, x, 3);
}

static void plane(random_source *random, float *x, size_t n)
{
    unit_xyz(random, x, n);
    x[3] = random_between(random, -4, -1);
}

/* Well conditioned, and with a w far from 0 for points within 4 of the origin. */
static void matrix(random_source *random, float *x, size_t n)
{
    fill(random, x, n, -1, 1);
    for (size_t i = 0; i < 4; i++) {
        x[4 * i + 3] *= 0.125F;
        x[5 * i] += 4;
    }
}

static void rigid(random_source *random, float *x, size_t n)
{
    float q[4];
    unit(random, q, 4);
    memset(x, 0, n * sizeof *x);
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3;
        const size_t k = (i + 2) % 3;
        x[4 * i + i] = 1 - 2 * (q[j] * q[j] + q[k] * q[k]);
        x[4 * i + j] = 2 * (q[i] * q[j] + q[k] * q[3]);
        x[4 * i + k] = 2 * (q[i] * q[k] - q[j] * q[3]);
    }
    fill(random, x + 12, 3, -4, 4);
    x[15] = 1;
}

static void affine(random_source *random, float *x, size_t n)
{
    rigid(random, x, n);
    for (size_t row = 0; row < 3; row++) {
        const float scale = random_between(random, 0.5F, 2);
        for (size_t column = 0; column < 3; column++)
            x[4 * row + column] *= scale;
    }
}

/* A rigid transform as its real and dual quaternions. */
static void dual_quat(random_source *random, float *x, size_t n)
{
    fill(random, x, n, -2, 2);
    unit(random, x, 4);
    const float along = x[0] * x[4] + x[1] * x[5] + x[2] * x[6] + x[3] * x[7];
    for (size_t i = 0; i < 4; i++)
        x[4 + i] -= along * x[i];
}

/* A centre, then a radius or extents, then for an oriented box its rotation. */
static void volume(random_source *random, float *x, size_t n)
{
    fill(random, x, 3, -4, 4);
    fill(random, x + 3, n - 3, 0.25F, 3);
    if (n == 10)
        unit(random, x + 6, 4);
}

static void frustum(random_source *random, float *x, size_t n)
{
    fill(random, x, n, 0.25F, 1);
    fill(random, x, 3, -4, 4);
    unit(random, x + 3, 4);
    x[8] = -x[8];
    x[10] = -x[10];
    x[12] = random_between(random, 3, 8);
}

/* By the catalogue's domain, or else by type. */
static const struct {
    const char *name;
    void (*sample)(random_source *random, float *x, size_t n);
} samplers[] = {
    {"unit", unit},        {"unit3", unit_xyz}, {"plane", plane},        {"rigid", rigid},
    {"affine", affine},    {"vm_mat", matrix},  {"vm_float4x4", matrix}, {"vm_dual_quat", dual_quat},
    {"vm_sphere", volume}, {"vm_box", volume},  {"vm_obox", volume},     {"vm_frustum", frustum},
};

static bool read_range(const char *domain, double *low, double *high)
{
    const char *dots = strstr(domain, "..");
    if (dots) {
        *low = strtod(domain, NULL);
        *high = strtod(dots + 2, NULL);
    }
    return dots != NULL;
}

static void sample_integers(random_source *random, value_type type, const char *domain, char *value)
{
    double low = 0;
    double high = 1;
    const bool ranged = read_range(domain, &low, &high) || strcmp(type.name, "bool") == 0;
    const size_t bytes = type.scalar_size < 4 ? type.scalar_size : 4;
    for (size_t at = 0; at < type.size; at += bytes) {
        const uint32_t bits = random_bits(random);
        const int64_t in_range = (int64_t)low + (int64_t)((bits * (uint64_t)(high - low + 1)) >> 32);
        const bool is_upper_half = at % type.scalar_size != 0;
        const uint32_t part_in_range = is_upper_half ? 0 : (uint32_t)in_range;
        vm_store_unsigned(value + at, bytes, ranged ? part_in_range : bits >> (32 - 8 * bytes));
    }
    /* Later samples must not depend on how wide a size_t is. */
    if (sizeof(size_t) == 4 && strcmp(type.name, "size_t") == 0)
        (void)random_bits(random);
}

/* Four joints of a palette of at least six. */
static void sample_joints(random_source *random, uint8_t *joints)
{
    for (size_t i = 0; i < 4; i++)
        joints[i] = (uint8_t)((random_bits(random) >> 8) % 6);
}

void sample_ordinary(random_source *random, value_type type, const char *domain, void *value)
{
    if (strcmp(domain, "joints") == 0) {
        sample_joints(random, value);
        return;
    }
    if (!type.is_float) {
        sample_integers(random, type, domain, value);
        return;
    }
    float x[MAX_FLOATS];
    const size_t n = type.size / sizeof(float);
    double low = -4;
    double high = 4;
    read_range(domain, &low, &high);
    fill(random, x, n, (float)low, (float)high);
    for (size_t i = 0; i < sizeof samplers / sizeof *samplers; i++) {
        if (strcmp(samplers[i].name, *domain ? domain : type.name) == 0)
            samplers[i].sample(random, x, n);
    }
    memcpy(value, x, type.size);
}

void sample_extreme(random_source *random, value_type type, const char *domain, void *value)
{
    static const float specials[] = {0,       1,       0.5F, 0x1p-149F, 0x1p-130F, FLT_MIN,  1e-20F, 0x1p23F,
                                     0x1p31F, 0x1p32F, 1e9F, 1e20F,     FLT_MAX,   INFINITY, NAN};
    sample_ordinary(random, type, domain, value);
    if (!type.is_float)
        return;
    float x[MAX_FLOATS];
    memcpy(x, value, type.size);
    const uint32_t style = random_bits(random) % 4;
    const int exponent = (int)(random_bits(random) % 270) - 145;
    for (size_t i = 0; i < type.size / sizeof(float); i++) {
        const uint32_t bits = random_bits(random);
        if (style == 0)
            x[i] = ldexpf(x[i], exponent);
        else if (style == 1) /* No signalling NaNs: merely moving one makes it quiet on some CPUs. */
            x[i] = isnan(vm_bits_float(bits)) ? NAN : vm_bits_float(bits);
        else if (style == 2 || bits % 3 == 0)
            x[i] = copysignf(specials[(bits >> 8) % (sizeof specials / sizeof *specials)], x[i]);
    }
    memcpy(value, x, type.size);
}
