#include "check.h"

#include "errors.h"

#include <math.h>
#include <string.h>

enum {
    CHECKED_AT_EACH_END = 2048,
    ELEMENTS_PER_OUTLIER = 50, /* Rounding may tip a comparison or a tie, or be magnified near a pole. */
    SPOILED = 0x5a
};

/* Wide enough for the estimates. */
static const float tolerance = 2e-3F;

static size_t checked_count(const column *array)
{
    const size_t most = 2 * (size_t)CHECKED_AT_EACH_END;
    const size_t length = array->written ? array->length : 0;
    return length < most ? length : most;
}

static char *checked_element(const trial_data *data, size_t array, size_t i)
{
    const column *output = &data->columns[array];
    return element_at(data, array, i < CHECKED_AT_EACH_END ? i : output->length - checked_count(output) + i);
}

void spoil_outputs(const trial_data *data)
{
    for (size_t array = 0; array < data->column_count; array++) {
        for (size_t i = 0; i < checked_count(&data->columns[array]); i++)
            memset(checked_element(data, array, i), SPOILED, data->columns[array].size);
    }
}

char *copy_outputs(const trial_data *data)
{
    char *copy = NULL;
    size_t used = 0;
    for (size_t array = 0; array < data->column_count; array++) {
        const column *output = &data->columns[array];
        copy = resize(copy, used + checked_count(output) * output->size, 1);
        for (size_t i = 0; i < checked_count(output); i++, used += output->size)
            memcpy(copy + used, checked_element(data, array, i), output->size);
    }
    return copy;
}

static float float_at(const char *p) { return vm_bits_float(vm_load_unsigned(p, sizeof(float))); }

static bool is_close(const column *output, const char *got, const char *want)
{
    const bool is_hit = strcmp(output->type.name, "vm_hit") == 0; /* an index, then floats */
    if (is_hit && memcmp(got, want, sizeof(uint32_t)) != 0)
        return false;
    if (!output->type.is_float && !is_hit)
        return memcmp(got, want, output->size) == 0;
    float scale = 1;
    for (size_t at = 0; at < output->size; at += sizeof(float))
        scale = isfinite(float_at(want + at)) ? fmaxf(scale, fabsf(float_at(want + at))) : scale;
    for (size_t at = 0; at < output->size; at += sizeof(float)) {
        const float x = float_at(got + at);
        const float y = float_at(want + at);
        if (!(x == y || fabsf(x - y) <= tolerance * scale || (isnan(x) && isnan(y))))
            return false;
    }
    return true;
}

static bool is_spoiled(const char *element, size_t size)
{
    return *element == SPOILED && memcmp(element, element + 1, size - 1) == 0;
}

const char *differing_output(const trial_data *data, const char *copy)
{
    for (size_t array = 0; array < data->column_count; array++) {
        const column *output = &data->columns[array];
        size_t outliers = 0;
        size_t listed = SIZE_MAX; /* A list's length is the next output, and entries past it mean nothing. */
        if (output->is_list)
            memcpy(&listed, element_at(data, array + 1, 0), sizeof listed);
        for (size_t i = 0; i < checked_count(output); i++, copy += output->size) {
            const char *got = checked_element(data, array, i);
            if (got >= element_at(data, array, listed < output->length ? listed : output->length) ||
                is_close(output, got, copy))
                continue;
            const bool skipped = output->size > 1 && is_spoiled(got, output->size);
            if (skipped || ++outliers > checked_count(output) / ELEMENTS_PER_OUTLIER)
                return output->name;
        }
    }
    return NULL;
}
