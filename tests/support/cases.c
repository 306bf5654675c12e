#include "cases.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 8192, REPEATS = 19 };

typedef struct tolerance {
    double relative, absolute;
    bool exact;
} tolerance;

typedef struct test_case {
    const char *name;
    char *inputs, *outputs;
    tolerance allowed;
    bool quiet;
} test_case;

/* Scalars in memory: `type.size` bytes to an element, and `stride` from one element to the next. */
typedef struct place {
    value_type type;
    char *data;
    size_t stride;
} place;

static char *scalar_at(place where, size_t index)
{
    const size_t offset = index * where.type.scalar_size;
    return where.data + offset / where.type.size * where.stride + offset % where.type.size;
}

/* The length of the next scalar's text, which `*text` moves to; 0 at the end of an argument. */
static size_t next_word(const char **text)
{
    *text += strspn(*text, " ");
    return strcspn(*text, " |");
}

static const char *next_argument(const char *text)
{
    text += strcspn(text, "|");
    return *text ? text + 1 : text;
}

static bool is_bits(const char *word, size_t length)
{
    return strncmp(word, "0x", 2) == 0 && !memchr(word, 'p', length);
}

/* Little-endian, like every target of the tests. */
static void parse_scalar(value_type type, const char *word, size_t length, void *scalar)
{
    const bool bits = is_bits(word, length);
    const uint64_t value =
        type.is_float && !bits ? vm_float_bits(strtof(word, NULL)) : strtoull(word, NULL, bits ? 16 : 10);
    memcpy(scalar, &value, type.scalar_size);
}

static void parse_argument(const char *text, place where)
{
    for (size_t index = 0, length; (length = next_word(&text)) > 0; text += length)
        parse_scalar(where.type, text, length, scalar_at(where, index++));
}

static bool scalar_agrees(value_type type, const char *word, size_t length, const char *scalar, tolerance allowed)
{
    char expected[sizeof(uint64_t)] = {0};
    parse_scalar(type, word, length, expected);
    if (*word == '_' || memcmp(expected, scalar, type.scalar_size) == 0)
        return true;
    if (!type.is_float || is_bits(word, length))
        return false;
    const double want = vm_bits_float(vm_load_unsigned(expected, 4));
    const double got = vm_bits_float(vm_load_unsigned(scalar, 4));
    if (isnan(want) || isnan(got))
        return isnan(want) && isnan(got);
    return !allowed.exact && isfinite(want) && fabs(got - want) <= allowed.absolute + allowed.relative * fabs(want);
}

/* Compares at most `limit` scalars. */
static bool argument_agrees(const test_case *test, const char *way, const char *text, place where, size_t limit)
{
    for (size_t index = 0, length; index < limit && (length = next_word(&text)) > 0; text += length, index++) {
        const char *scalar = scalar_at(where, index);
        if (!scalar_agrees(where.type, text, length, scalar, test->allowed)) {
            if (test->quiet)
                return false;
            const uint32_t bits = vm_load_unsigned(scalar, where.type.scalar_size < 4 ? where.type.scalar_size : 4);
            (void)fprintf(stderr, "%s (%s) of %s: scalar %zu is %.9g (0x%x), not %.*s\n", test->name, way, test->inputs,
                          index, where.type.is_float ? vm_bits_float(bits) : (double)bits, bits, (int)length, text);
            return false;
        }
    }
    return true;
}

static const char *nth_argument(const char *text, size_t n)
{
    while (n-- > 0)
        text = next_argument(text);
    return text;
}

static const char *expected_of(const test_case *test, const routine_entry *routine, size_t value)
{
    size_t earlier = 0;
    for (size_t i = 0; i < value; i++)
        earlier += routine->values[i].written;
    return nth_argument(test->outputs, earlier);
}

/* Is an element of the array just the first bytes of the routine's value? */
static bool is_prefix(const stream_array *array, const call_value *value)
{
    const bool is_reordered = strstr(array->format, "x3") || strstr(array->format, "3x");
    return strcmp(array->type.name, value->type.name) == 0 ||
           (!is_reordered && array->type.is_float == value->type.is_float) || strcmp(array->format, "uint32") == 0;
}

/* Repeats the call's inputs, and checks the last element. */
static bool stream_agrees(const test_case *test, const routine_entry *routine, call_frame *frame, const vm_table *table)
{
    static char outputs[REGISTRY_MAX_VALUES][REPEATS * 128];
    char name[128];
    (void)snprintf(name, sizeof name, "%s_stream", routine->name);
    const stream_entry *stream = find_stream(name);
    vm_array arrays[REGISTRY_MAX_VALUES];
    for (size_t i = 0; stream && i < stream->array_count; i++) {
        const stream_array *array = &stream->arrays[i];
        if (!is_prefix(array, &routine->values[array->value]))
            return true;
        arrays[i] = (vm_array){frame->values[array->value], 0};
        if (array->role == ROLE_TABLE)
            memcpy(&arrays[i].stride, frame->values[array->value + 1], sizeof(size_t));
        if (role_is_written(array->role))
            arrays[i] = (vm_array){outputs[i], array->type.size};
    }
    bool agrees = !stream || stream->run(table, arrays, REPEATS) == VM_OK;
    for (size_t i = 0; stream && i < stream->array_count; i++) {
        const stream_array *array = &stream->arrays[i];
        const place last = {array->type, outputs[i] + (REPEATS - 1) * array->type.size, 0};
        if (role_is_written(array->role))
            agrees &= argument_agrees(test, "stream", expected_of(test, routine, array->value), last,
                                      array->type.size / array->type.scalar_size);
    }
    return agrees;
}

static bool routine_agrees(const test_case *test, const routine_entry *routine, call_way way)
{
    static call_frame frame;
    memset(&frame, 0, routine->value_count * sizeof *frame.values);
    const char *text = test->inputs;
    for (size_t i = 0; i < routine->value_count; i++) {
        const call_value *value = &routine->values[i];
        if (value->written)
            continue;
        const bool strided = i + 1 < routine->value_count && strcmp(value[1].name, "stride") == 0;
        const size_t stride = strided ? strtoul(next_argument(text), NULL, 10) : value->type.size;
        parse_argument(text, (place){value->type, frame.values[i], stride});
        text = next_argument(text);
    }
    bool agrees = true;
    if (way.calls || routine->call) {
        frame_call(&frame, routine, way);
        for (size_t i = 0; i < routine->value_count; i++) {
            const place where = {routine->values[i].type, frame.values[i], routine->values[i].type.size};
            if (routine->values[i].written)
                agrees &= argument_agrees(test, "call", expected_of(test, routine, i), where, SIZE_MAX);
        }
    }
    return agrees && (way.calls || stream_agrees(test, routine, &frame, way.table));
}

/* A recorded stream has one output and one input: output stride | input | input stride | count | the rest. */
static bool recorded_stream_agrees(const test_case *test, const stream_entry *stream, const vm_table *table)
{
    static call_frame frame;
    memset(&frame, 0, sizeof frame);
    vm_array arrays[REGISTRY_MAX_VALUES];
    for (size_t i = 0; i < stream->array_count; i++) {
        const size_t size = stream->arrays[i].type.size;
        arrays[i] = (vm_array){frame.values[i], i < 2 ? strtoul(nth_argument(test->inputs, 2 * i), NULL, 10) : size};
        if (i > 0)
            parse_argument(nth_argument(test->inputs, i == 1 ? 1 : i + 2),
                           (place){stream->arrays[i].type, arrays[i].data, arrays[i].stride});
    }
    const place out = {stream->arrays[0].type, arrays[0].data, arrays[0].stride};
    return stream->run(table, arrays, strtoul(nth_argument(test->inputs, 3), NULL, 10)) == VM_OK &&
           argument_agrees(test, "stream", test->outputs, out, SIZE_MAX);
}

static bool mentions(const char *name, const char *const *parts)
{
    while (*parts && !strstr(name, *parts))
        parts++;
    return *parts != NULL;
}

static tolerance recorded_tolerance(const char *name, const char *outputs)
{
    if (mentions(name, (const char *[]){"vm_vec_round", "vm_vec_truncate", "vm_vec_floor", "vm_vec_ceiling", NULL}))
        return (tolerance){0};
    if (mentions(name, (const char *[]){"vm_load_", "vm_store_", "vm_convert_", "vm_vec_splat_", NULL}))
        return (tolerance){.relative = 1e-6};
    double largest = 1;
    for (const char *word = outputs; *word; word += strcspn(word, " "), word += *word != '\0') {
        const double size = strncmp(word, "0x", 2) == 0 ? 0 : fabs(strtod(word, NULL));
        largest = isfinite(size) && size > largest ? size : largest;
    }
    return (tolerance){.absolute =
                           largest * (mentions(name, (const char *[]){"_est", "yuv", "xyz", NULL}) ? 5e-3 : 2e-5)};
}

static char *cut_field(char *text)
{
    text += strcspn(text, "\t\n");
    if (*text)
        *text++ = '\0';
    return text;
}

static test_case parse_case(char *line)
{
    test_case test = {.name = line, .inputs = cut_field(line)};
    test.outputs = cut_field(test.inputs);
    const char *stated = cut_field(test.outputs);
    if (!*stated)
        test.allowed = recorded_tolerance(test.name, test.outputs);
    else if (strncmp(stated, "abs", 3) == 0)
        test.allowed.absolute = strtod(stated + 3, NULL);
    else
        test.allowed = (tolerance){.relative = strtod(stated, NULL), .exact = strtod(stated, NULL) == 0};
    return test;
}

static bool case_agrees(const test_case *test, call_way way)
{
    const routine_entry *routine = find_routine(test->name + 3);
    return routine ? routine_agrees(test, routine, way)
                   : recorded_stream_agrees(test, find_stream(test->name + 3), way.table);
}

static bool is_excused(test_case test, call_way way, bool (*flushed)(void))
{
    test.quiet = true;
    (void)flushed();
    return !case_agrees(&test, way) && flushed();
}

case_tally run_cases(const char *path, call_way way) { return run_flushing_cases(path, way, NULL); }

case_tally run_flushing_cases(const char *path, call_way way, bool (*flushed)(void))
{
    case_tally tally = {0};
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return (case_tally){.failed = 1};
    }
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, file);) {
        if (strncmp(line, "vm_", 3) != 0)
            continue;
        const test_case test = parse_case(line);
        if (!find_routine(test.name + 3) && !find_stream(test.name + 3))
            tally.unknown++;
        else if (flushed && is_excused(test, way, flushed))
            tally.excused++;
        else if (case_agrees(&test, way))
            tally.passed++;
        else
            tally.failed++;
    }
    (void)fclose(file);
    return tally;
}
