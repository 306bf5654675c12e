#include "data.h"

#include "errors.h"
#include "record.h"
#include "samples.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAGE = 4096,
    MISALIGNMENT = 16, /* what malloc gives */
    STAGGER = 320,     /* Inputs lie further into their pages than outputs, so that no load waits on a recent store. */
    DISTINCT_ELEMENTS = 65521, /* too many for a branch predictor to learn */
    ROUTINE_ARRAY_LENGTH = 8,
    SKELETON_JOINTS = 64,
    CACHE_LINE = 64
};

static column *add_column(trial_data *data, const char *name, value_type type, const char *domain)
{
    column *added = &data->columns[data->column_count++];
    *added = (column){.name = name, .type = type, .size = type.size};
    snprintf(added->domain, sizeof added->domain, "%s", domain);
    return added;
}

static void describe_stream(trial_data *data, const trial *race)
{
    for (size_t i = 0; i < race->stream->array_count; i++) {
        const stream_array *array = &race->stream->arrays[i];
        const char *rigid = array->type.size == sizeof(vm_float4x4) ? "rigid" : "unit";
        const bool scales = race->rigid && array->type.size > sizeof(float);
        column *added = add_column(data, array->name, array->type, scales ? rigid : array->domain);
        added->length = array_length(array, race->count);
        added->strided = role_is_strided(array->role);
        added->written = role_is_written(array->role);
        added->is_list = array->role == ROLE_RESULT_LIST;
        if (array->role == ROLE_OPTIONAL_OUT && strcmp(array->name, "determinant") == 0)
            *added = (column){.name = array->name}; /* NULL, as few callers want it and no peer gives it */
    }
}

static void describe_routine(trial_data *data, const trial *race)
{
    const call_value *values = race->routine->values;
    bool takes_array = false;
    for (size_t i = 0; i < race->routine->value_count; i++)
        takes_array |= strstr(values[i].name, "count") != NULL;
    for (size_t i = 0; i < race->routine->value_count; i++) {
        column *added = add_column(data, values[i].name, values[i].type, values[i].domain);
        added->size *= takes_array ? ROUTINE_ARRAY_LENGTH : values[i].length;
        added->length = race->count;
        added->strided = true;
        added->written = values[i].written;
        if (strcmp(values[i].type.name, "size_t") == 0) {
            const size_t length = takes_array ? ROUTINE_ARRAY_LENGTH : 1;
            const size_t number = strstr(values[i].name, "stride") ? values[i - 1].type.size : length;
            snprintf(added->domain, sizeof added->domain, "%zu..%zu", number, number);
        }
    }
}

static char *allocate(trial_data *data, size_t array, size_t step)
{
    column *owner = &data->columns[array];
    char *memory = owner->allocation = resize(NULL, owner->length + 2 * (size_t)PAGE / step + 2, step);
    char *start = memory + (PAGE - (uintptr_t)memory % PAGE) + (MISALIGNMENT + array * STAGGER) % PAGE;
    memset(start, 0, owner->length * step);
    return start;
}

static void place_in_records(trial_data *data, bool written, size_t vertex)
{
    size_t fields[REGISTRY_MAX_VALUES];
    size_t offsets[REGISTRY_MAX_VALUES];
    size_t count = 0;
    size_t end = 0;
    for (size_t i = 0; i < data->column_count; i++) {
        const column *field = &data->columns[i];
        if (field->strided && field->written == written) {
            fields[count] = i;
            offsets[count] = FIELD_OFFSET(end, field->size);
            end = offsets[count++] + field->size;
        }
    }
    const size_t step = RECORD_BYTES(end, count, vertex);
    char *records = count ? allocate(data, fields[0], step) : NULL;
    for (size_t i = 0; i < count; i++) {
        data->columns[fields[i]].step = step;
        data->arrays[fields[i]] = (vm_array){records + offsets[i], step};
    }
}

static void fill(const trial_data *data, size_t array)
{
    const column *input = &data->columns[array];
    random_source random = {(array + 1) * 0x9e3779b97f4a7c15U};
    for (size_t i = 0; i < input->length; i++) {
        char *element = element_at(data, array, i);
        if (i >= DISTINCT_ELEMENTS) {
            memcpy(element, element_at(data, array, i - DISTINCT_ELEMENTS), input->size);
            continue;
        }
        for (size_t at = 0; at < input->size; at += input->type.size)
            sample_ordinary(&random, input->type, input->domain, element + at);
    }
}

/* The catalogue cannot say that parents come first, and so makes every node a root. */
static void fill_skeletons(const trial_data *data, size_t array)
{
    random_source random = {1};
    for (size_t i = 0; i < data->columns[array].length; i++) {
        const size_t joint = i % SKELETON_JOINTS;
        const size_t back = random_bits(&random) % 4 != 0 || joint == 0 ? 1 : 1 + random_bits(&random) % joint;
        const int32_t parent = joint == 0 ? -1 : (int32_t)(i - back);
        memcpy(element_at(data, array, i), &parent, sizeof parent);
    }
}

/* Random indices would repeat a corner, which some peers take for a hit, or repeat a triangle in another order, which
 * leaves the nearest one to rounding. So each corner gets its own third of the vertices. */
static void fill_triangles(const trial_data *data, size_t array)
{
    random_source random = {1};
    const uint32_t third = (uint32_t)data->columns[array + 1].length / 3;
    for (size_t i = 0; i < 3 * data->columns[array].length; i++) {
        const uint32_t index = (uint32_t)(i % 3) * third + (random_bits(&random) >> 8) % third;
        memcpy(element_at(data, array, i / 3) + i % 3 * sizeof index, &index, sizeof index);
    }
}

void create_data(trial_data *data, const trial *race)
{
    *data = (trial_data){0};
    (race->stream ? describe_stream : describe_routine)(data, race);
    if (race->stride != PACKED) {
        place_in_records(data, true, race->stride);
        place_in_records(data, false, race->stride);
    }
    for (size_t i = 0; i < data->column_count; i++) {
        column *array = &data->columns[i];
        if (array->size == 0)
            continue;
        if (!data->arrays[i].data) {
            array->step = array->size;
            data->arrays[i] = (vm_array){allocate(data, i, array->size), array->strided ? array->size : array->length};
        }
        if (race->stream && strcmp(array->name, "parent") == 0)
            fill_skeletons(data, i);
        else if (race->stream && strcmp(array->name, "triangles") == 0)
            fill_triangles(data, i);
        else if (!array->written)
            fill(data, i);
    }
}

void free_data(trial_data *data)
{
    for (size_t i = 0; i < data->column_count; i++)
        free(data->columns[i].allocation);
}

void touch_lines(const trial_data *data, size_t count)
{
    for (size_t first = 0; first < count; first += CACHE_LINE) {
        const size_t elements = count - first < CACHE_LINE ? count - first : CACHE_LINE;
        for (size_t i = data->column_count; i-- > 0;) {
            const column *array = &data->columns[i];
            if (!array->strided || !array->allocation)
                continue;
            volatile char *const start = data->arrays[i].data + first * array->step;
            const size_t bytes = elements * array->step;
            if (array->written) {
                for (size_t at = 0; at < bytes; at += CACHE_LINE)
                    start[at] = 0;
            } else {
                for (size_t at = 0; at < bytes; at += CACHE_LINE)
                    (void)start[at];
            }
        }
    }
}
