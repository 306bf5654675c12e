/* Every form of every comparison, against C's own operators on awkward values. */
#include "frames.h"
#include "paths.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef enum comparison {
    EQUAL,
    EQUAL_INT,
    GREATER,
    GREATER_OR_EQUAL,
    IN_BOUNDS,
    LESS,
    LESS_OR_EQUAL,
    NEAR_EQUAL,
    NOT_EQUAL,
    NOT_EQUAL_INT,
    IS_NAN,
    IS_INFINITE,
    COMPARISON_COUNT
} comparison;

static const char *const names[] = {"equal",     "equal_int",     "greater",       "greater_or_equal",
                                    "in_bounds", "less",          "less_or_equal", "near_equal",
                                    "not_equal", "not_equal_int", "is_nan",        "is_infinite"};

static bool holds(comparison kind, float a, float b, float epsilon)
{
    const bool same_bits = vm_float_bits(a) == vm_float_bits(b);
    const bool answers[] = {
        a == b, same_bits,  a > b,         a >= b,       -b <= a && a <= b, a < b, a <= b, fabsf(a - b) <= epsilon,
        a != b, !same_bits, isnan(a) != 0, isinf(a) != 0};
    return answers[kind];
}

/* Calls the routine on random awkward vectors, and returns a bit for each component in which the comparison holds. */
static unsigned call_at_random(call_frame *frame, const routine_entry *routine, comparison kind, const vm_table *table,
                               random_source *random)
{
    static const float values[] = {0, -0.0F, 1, -1, 1.5F, 0x1p-149F, INFINITY, -INFINITY, NAN};
    float in[3][4];
    for (size_t i = 0; i < 12; i++) {
        const bool repeats = i % 4 > 0 && random_bits(random) % 4 > 0; /* so that all four often agree */
        in[i / 4][i % 4] = repeats ? in[i / 4][0] : values[random_bits(random) % (sizeof values / sizeof *values)];
    }
    for (size_t i = 0, next = 0; i < routine->value_count; i++) {
        if (!routine->values[i].written)
            memcpy(frame->values[i], in[next++], sizeof *in);
    }
    frame_call(frame, routine, (call_way){table, NULL});
    unsigned bits = 0;
    for (unsigned i = 0; i < 4; i++)
        bits |= (unsigned)holds(kind, in[0][i], in[1][i], in[2][i]) << i;
    return bits;
}

static uint32_t record_of(comparison kind, unsigned bits, unsigned all)
{
    if (bits == all)
        return kind == IN_BOUNDS ? VM_CRMASK_CR6BOUNDS : VM_CRMASK_CR6TRUE;
    return bits == 0 && kind != IN_BOUNDS ? VM_CRMASK_CR6FALSE : 0;
}

/* Each output is a truth value, a record or a vector of masks, as its size tells. */
static bool output_agrees(const char *output, size_t size, comparison kind, unsigned bits, unsigned all)
{
    if (size == sizeof(bool))
        return *output == (kind >= NOT_EQUAL ? bits != 0 : bits == all);
    uint32_t want[4] = {record_of(kind, bits, all)};
    const bool is_mask = size == sizeof want;
    for (unsigned i = 0; is_mask && i < 4; i++)
        want[i] = bits >> i & 1 ? VM_SELECT_1 : VM_SELECT_0;
    return memcmp(output, want, size) == 0;
}

/* Returns whether the form exists. */
static bool check_form(const vm_table *table, const char *family, unsigned n, comparison kind, const char *suffix)
{
    static call_frame frame;
    char name[64];
    (void)snprintf(name, sizeof name, "%s_%s%s", family, names[kind], suffix);
    const routine_entry *routine = find_routine(name);
    const unsigned all = (1U << n) - 1;
    random_source random = {kind};
    for (int sample = 0; routine && sample < 400; sample++) {
        const unsigned bits = call_at_random(&frame, routine, kind, table, &random) & all;
        for (size_t i = 0; routine->values[i].written; i++)
            require(output_agrees(frame.values[i], routine->values[i].type.size, kind, bits, all), "%s, %s:%s", name,
                    table_name(table), frame_text(&frame, routine));
    }
    return routine != NULL;
}

PathTest(comparisons, every_form_agrees_with_c)
{
    static const struct {
        const char *name;
        unsigned n, forms;
    } families[] = {{"vec", 4, 17},  {"vec2", 2, 17}, {"vec3", 3, 17}, {"vec4", 4, 17},
                    {"color", 4, 8}, {"plane", 4, 4}, {"scalar", 1, 1}};
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        unsigned forms = 0;
        for (comparison kind = EQUAL; kind < COMPARISON_COUNT; kind++) {
            if (kind == NEAR_EQUAL && strcmp(families[i].name, "plane") == 0)
                continue; /* It normalises first: edges/geometry.tsv has its cases. */
            forms += check_form(table, families[i].name, families[i].n, kind, "");
            forms += check_form(table, families[i].name, families[i].n, kind, "_r");
        }
        cr_assert_eq(forms, families[i].forms, "%s has %u comparisons", families[i].name, forms);
    }
}
