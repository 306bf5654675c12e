#include "packed_checks.h"

#include "registry.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { CHUNK = 512, SAMPLE = 1 << 13, MAX_CODES = 1 << 16, HALF_INFINITY = 0x7c00 };

typedef enum encoding { UINT, SINT, UNORM, SNORM, XR, SRGB, HALF, UFLOAT, SHARED_EXPONENT, OCTAHEDRAL } encoding;

typedef struct format {
    const char *name;
    unsigned bits[4];
    encoding xyz, w;
} format;

/* clang-format off */
static const format formats[] = {
    {"ubyte2", {8, 8}, UINT, UINT},         {"ubyte4", {8, 8, 8, 8}, UINT, UINT},
    {"ubyten2", {8, 8}, UNORM, UNORM},      {"ubyten4", {8, 8, 8, 8}, UNORM, UNORM},
    {"byte2", {8, 8}, SINT, SINT},          {"byte4", {8, 8, 8, 8}, SINT, SINT},
    {"byten2", {8, 8}, SNORM, SNORM},       {"byten4", {8, 8, 8, 8}, SNORM, SNORM},
    {"ushort2", {16, 16}, UINT, UINT},      {"ushort4", {16, 16, 16, 16}, UINT, UINT},
    {"ushortn2", {16, 16}, UNORM, UNORM},   {"ushortn4", {16, 16, 16, 16}, UNORM, UNORM},
    {"short2", {16, 16}, SINT, SINT},       {"short4", {16, 16, 16, 16}, SINT, SINT},
    {"shortn2", {16, 16}, SNORM, SNORM},    {"shortn4", {16, 16, 16, 16}, SNORM, SNORM},
    {"half2", {16, 16}, HALF, HALF},        {"half4", {16, 16, 16, 16}, HALF, HALF},
    {"u565", {5, 6, 5}, UINT, UINT},        {"u555", {5, 5, 5, 1}, UINT, UINT},
    {"unibble4", {4, 4, 4, 4}, UINT, UINT}, {"color", {8, 8, 8, 8}, UNORM, UNORM},
    {"udec4", {10, 10, 10, 2}, UINT, UINT}, {"udecn4", {10, 10, 10, 2}, UNORM, UNORM},
    {"dec4", {10, 10, 10, 2}, SINT, SINT},  {"decn4", {10, 10, 10, 2}, SNORM, SNORM},
    {"xdec4", {10, 10, 10, 2}, SINT, UINT}, {"xdecn4", {10, 10, 10, 2}, SNORM, UNORM},
    {"udecn4_xr", {10, 10, 10, 2}, XR, UNORM},
    {"ubyten4_srgb", {8, 8, 8, 8}, SRGB, UNORM},
    {"float3pk", {11, 11, 10}, UFLOAT, UFLOAT},
    {"float3se", {9, 9, 9, 5}, SHARED_EXPONENT, SHARED_EXPONENT},
    {"byten2_oct", {8, 8}, OCTAHEDRAL, OCTAHEDRAL},
    {"shortn2_oct", {16, 16}, OCTAHEDRAL, OCTAHEDRAL},
    {"half", {16}, HALF, HALF},
    {"srgb8", {8}, SRGB, SRGB},
};
/* clang-format on */

static double linear_of_srgb(double code)
{
    const double c = code / 255;
    return c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4);
}

/* An unsigned float with a 5-bit exponent, moved by `nudge` of the distance to its neighbour. */
static float small_float(uint32_t code, unsigned mantissa_bits, double nudge)
{
    const uint32_t one = 1U << mantissa_bits;
    const int exponent = (int)(code / one);
    const uint32_t mantissa = code % one;
    if (exponent == 31)
        return mantissa == 0 ? INFINITY : vm_bits_float(0x7fc00000U | mantissa << (23 - mantissa_bits));
    if (exponent == 0)
        return (float)ldexp(fabs(mantissa + nudge) / one, -14);
    return (float)ldexp(1 + (mantissa + (mantissa == 0 && nudge < 0 ? nudge / 2 : nudge)) / one, exponent - 15);
}

static float field_value(encoding kind, unsigned bits, uint32_t code, double nudge)
{
    const double range = 1U << bits;
    const double plain = code + nudge;
    const double with_sign = code < range / 2 ? plain : plain - range;
    switch (kind) {
    case SINT:
        return (float)with_sign;
    case UNORM:
        return (float)(plain / (range - 1));
    case SNORM:
        return (float)fmax(with_sign / (range / 2 - 1), -1);
    case OCTAHEDRAL:
        return (float)fmin(fmax(with_sign, 1 - range / 2), range / 2 - 1);
    case XR:
        return (float)((plain - 384) / 510);
    case SRGB:
        return (float)linear_of_srgb(plain);
    case HALF:
        return copysignf(small_float(code & 0x7fff, 10, nudge), code >> 15 ? -1.0F : 1.0F);
    case UFLOAT:
        return small_float(code, bits - 5, nudge);
    default:
        return (float)plain;
    }
}

/* What a code's value is stored as. */
static uint32_t usual_code(encoding kind, unsigned bits, uint32_t code)
{
    if (kind == SNORM || kind == OCTAHEDRAL)
        return code + (code == 1U << (bits - 1));
    if (kind == HALF && (code & 0x7fff) > HALF_INFINITY)
        return code | 0x200;
    return kind == UFLOAT && code > 31U << (bits - 5) ? 63U << (bits - 6) : code;
}

/* A format, with each field's codes tabulated. */
typedef struct decoder {
    const format *format;
    const stream_entry *load, *store;
    size_t size, float_count;
    double nudge;
    unsigned offset[4];
    uint32_t mask[4];
    float value[4][MAX_CODES];
    uint16_t usual[4][MAX_CODES];
} decoder;

static const stream_entry *stream_for(const format *f, const char *verb, const char *before, const char *after)
{
    char name[64];
    if (f->bits[1] == 0)
        (void)snprintf(name, sizeof name, "convert_%s%s%s_stream", before, f->name, after);
    else
        (void)snprintf(name, sizeof name, "%s_%s_stream", verb, f->name);
    return find_stream(name);
}

static const decoder *decoder_for(const format *f, double nudge)
{
    static decoder d;
    d.format = f;
    d.nudge = nudge;
    d.load = stream_for(f, "load", "", "_to_float");
    d.store = stream_for(f, "store", "float_to_", "");
    d.float_count = d.load->arrays[0].type.size / sizeof(float);
    const bool is_blue_first = strcmp(f->name, "color") == 0;
    unsigned offset = 0;
    for (size_t i = 0; i < 4; offset += f->bits[i++]) {
        const encoding kind = i < 3 ? f->xyz : f->w;
        d.offset[i] = is_blue_first && i < 3 ? 16 - offset : offset;
        d.mask[i] = (1U << f->bits[i]) - 1;
        for (uint32_t code = 0; code <= d.mask[i]; code++) {
            d.value[i][code] = f->bits[i] ? field_value(kind, f->bits[i], code, nudge) : 0;
            d.usual[i][code] = (uint16_t)(f->bits[i] ? usual_code(kind, f->bits[i], code) : 0);
        }
    }
    d.size = offset / 8;
    return &d;
}

/* Each decoder writes four floats, and returns the usual code for them. */
static inline uint64_t decode_fields(const decoder *d, uint64_t code, float *v)
{
    uint64_t usual = 0;
    VM_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const uint64_t field = code >> d->offset[i] & d->mask[i];
        v[i] = d->value[i][field];
        usual |= (uint64_t)d->usual[i][field] << d->offset[i];
    }
    return usual;
}

/* The usual code has the least exponent. Nudges go up only, as one down could lower the exponent. */
static uint64_t decode_shared_exponent(const decoder *d, uint32_t code, float *v)
{
    uint32_t exponent = code >> 27;
    uint32_t mantissas = code % (1U << 27);
    for (; exponent > 0 && (mantissas & (256U | 256U << 9 | 256U << 18)) == 0; exponent--)
        mantissas *= 2;
    for (size_t i = 0; i < 3; i++)
        v[i] = (float)(((mantissas >> 9 * i & 511) + fabs(d->nudge)) * (1U << exponent) * 0x1p-24);
    return mantissas | exponent << 27;
}

static uint64_t decode_octahedral(const decoder *d, uint64_t code, float *v)
{
    const uint64_t usual = decode_fields(d, code, v);
    const double one = d->mask[0] >> 1;
    const double z = one - fabsf(v[0]) - fabsf(v[1]);
    const double x = z < 0 ? copysign(one - fabsf(v[1]), v[0]) : v[0];
    const double y = z < 0 ? copysign(one - fabsf(v[0]), v[1]) : v[1];
    const double scale = 1 / sqrt(x * x + y * y + z * z);
    v[0] = (float)(x * scale);
    v[1] = (float)(y * scale);
    v[2] = (float)(z * scale);
    return usual;
}

/* Elements lie side by side. Each is written at full width, over the start of the next. */
typedef struct chunk {
    char codes[(CHUNK + 1) * 8];
    char usual[(CHUNK + 1) * 8];
    float values[(CHUNK + 1) * 4];
} chunk;

static void decode_chunk(const decoder *d, uint64_t code, uint64_t step, chunk *restrict c)
{
    const encoding kind = d->format->xyz;
    for (size_t i = 0; i < CHUNK; i++, code += step) {
        float *v = c->values + i * d->float_count;
        uint64_t usual;
        if (kind == SHARED_EXPONENT)
            usual = decode_shared_exponent(d, (uint32_t)code, v);
        else
            usual = kind == OCTAHEDRAL ? decode_octahedral(d, code, v) : decode_fields(d, code, v);
        memcpy(c->codes + i * d->size, &code, sizeof code);
        memcpy(c->usual + i * d->size, &usual, sizeof usual);
    }
}

static bool run(const stream_entry *stream, const vm_table *table, void *out, const void *in)
{
    const vm_array arrays[] = {{out, stream->arrays[0].type.size}, {(char *)in, stream->arrays[1].type.size}};
    return stream->run(table, arrays, CHUNK) == VM_OK;
}

static bool fault(const stream_entry *stream, const vm_table *table, const char *codes, size_t size, size_t index)
{
    uint64_t code = 0;
    memcpy(&code, codes + index * size, size);
    (void)fprintf(stderr, "%s on %s is wrong for 0x%" PRIx64 "\n", stream->name, vm_isa_name(table->isa), code);
    return false;
}

/* Does the stream give `expected`? A fault is reported by its entry in `labels`. */
static bool gives(const stream_entry *stream, const vm_table *table, const void *in, const void *expected,
                  const void *labels, size_t label_size)
{
    static vm_float4 out[CHUNK];
    const size_t size = stream->arrays[0].type.size;
    if (run(stream, table, out, in) && memcmp(out, expected, CHUNK * size) == 0)
        return true;
    size_t at = 0;
    while (at + 1 < CHUNK * size && ((const char *)out)[at] == ((const char *)expected)[at])
        at++;
    return fault(stream, table, labels, label_size, at / size);
}

/* Directions are not correctly rounded. Once one path's are within the bound, they are what all paths must give. */
static bool adopt_directions(const decoder *d, const vm_table *table, chunk *c)
{
    static float loaded[CHUNK * 3];
    const bool ran = run(d->load, table, loaded, c->codes);
    for (size_t i = 0; i < sizeof loaded / sizeof *loaded; i++) {
        if (!(ran && fabsf(loaded[i] - c->values[i]) <= 2e-7F))
            return fault(d->load, table, c->codes, d->size, i / 3);
    }
    memcpy(c->values, loaded, sizeof loaded);
    return true;
}

static bool check_format(const decoder *d, const vm_table *const *tables, bool every)
{
    static chunk c;
    const bool is_whole = d->size <= 2 || (every && d->size == 4);
    const uint64_t sample = every ? 1U << 24 : SAMPLE;
    const uint64_t count = is_whole ? UINT64_C(1) << 8 * d->size : sample;
    const uint64_t step = is_whole ? 1 : UINT64_C(0x9e3779b97f4a7c15);
    const bool loads = d->nudge == 0;
    bool ok = true;
    for (uint64_t first = 0; ok && first < count; first += CHUNK) {
        decode_chunk(d, first * step, step, &c);
        if (loads && d->format->xyz == OCTAHEDRAL)
            ok = adopt_directions(d, tables[0], &c);
        for (const vm_table *const *table = tables; ok && *table; table++) {
            ok = (!loads || gives(d->load, *table, c.codes, c.values, c.codes, d->size)) &&
                 gives(d->store, *table, c.values, c.usual, c.codes, d->size);
        }
    }
    return ok;
}

static bool check_formats(const vm_table *const *tables, bool every, double nudge)
{
    bool ok = true;
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        ok &= check_format(decoder_for(&formats[i], nudge), tables, every);
    return ok;
}

bool check_packed_codes(const vm_table *const *tables, bool every) { return check_formats(tables, every, 0); }

bool check_packed_rounding(const vm_table *const *tables)
{
    return check_formats(tables, false, 0.45) && check_formats(tables, false, -0.45);
}

/* For each code, the bits of the least float that rounds to it; then a value past every float. */
typedef struct boundaries {
    const char *stream;
    bool is_half;
    uint32_t last_code;
    uint32_t least[HALF_INFINITY + 2];
} boundaries;

static void find_boundaries(boundaries *b)
{
    for (uint32_t code = 1; code <= b->last_code; code++) {
        const double middle = b->is_half ? small_float(code - 1, 10, 0.5) : linear_of_srgb(code - 0.5);
        const float nearest = (float)middle;
        b->least[code] = vm_float_bits(nearest) + (nearest < middle || (nearest == middle && code % 2 == 1));
    }
    b->least[b->last_code + 1] = UINT32_MAX;
}

/* `near` is where the search starts and ends. */
static uint32_t nearest_code(const boundaries *b, uint32_t bits, uint32_t *near)
{
    const uint32_t size = bits & 0x7fffffff;
    const uint32_t sign = bits >> 31 << 15;
    if (size > 0x7f800000)
        return b->is_half ? sign | 0x7e00 | (size >> 13 & 0x1ff) : 0;
    while (size < b->least[*near])
        --*near;
    while (size >= b->least[*near + 1])
        ++*near;
    if (b->is_half)
        return sign | *near;
    return sign ? 0 : *near;
}

static bool check_boundaries(boundaries *b, const vm_table *const *tables, bool every)
{
    const stream_entry *stream = find_stream(b->stream);
    const size_t size = stream->arrays[0].type.size;
    const uint64_t step = every ? 1 : (UINT64_C(1) << 32) / SAMPLE + 1;
    const uint64_t beside = every ? 0 : 2 * (uint64_t)b->last_code;
    uint32_t near = 0;
    bool ok = true;
    find_boundaries(b);
    for (uint64_t first = 0; ok && first < beside + (UINT64_C(1) << 32) / step; first += CHUNK) {
        uint32_t floats[CHUNK];
        char expected[CHUNK * 2];
        for (size_t i = 0; i < CHUNK; i++) {
            const uint64_t n = first + i;
            floats[i] = (uint32_t)(n < beside ? b->least[n / 2 + 1] - 1 + n % 2 : (n - beside) * step);
            vm_store_unsigned(expected + i * size, size, nearest_code(b, floats[i], &near));
        }
        for (const vm_table *const *table = tables; ok && *table; table++)
            ok = gives(stream, *table, floats, expected, floats, sizeof *floats);
    }
    return ok;
}

bool check_packed_floats(const vm_table *const *tables, bool every)
{
    static boundaries half = {"convert_float_to_half_stream", true, HALF_INFINITY, {0}};
    static boundaries srgb = {"convert_float_to_srgb8_stream", false, 255, {0}};
    return check_boundaries(&half, tables, every) && check_boundaries(&srgb, tables, every);
}
