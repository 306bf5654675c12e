#include "frames.h"

#include <string.h>

enum { LONGEST_ARRAY = 8 };

void frame_call(call_frame *frame, const routine_entry *routine, call_way way)
{
    void *values[REGISTRY_MAX_VALUES];
    for (size_t i = 0; i < routine->value_count; i++)
        values[i] = frame->values[i];
    if (way.calls)
        way.calls[routine - routine_entries](values);
    else
        routine->call(way.table, values);
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static bool takes_array(const routine_entry *routine)
{
    for (size_t i = 0; i < routine->value_count; i++) {
        if (ends_with(routine->values[i].name, "count"))
            return true;
    }
    return false;
}

void frame_sample(call_frame *frame, const routine_entry *routine, uint64_t seed)
{
    random_source random = {seed * 0x9e3779b97f4a7c15U};
    for (size_t i = 0; i < routine->value_count; i++) {
        const call_value *value = &routine->values[i];
        const size_t length = takes_array(routine) ? LONGEST_ARRAY : value->length;
        char *data = frame->values[i];
        memset(data, 0, length * value->type.size);
        if (value->written)
            continue;
        if (ends_with(value->name, "stride"))
            memcpy(data, &routine->values[i - 1].type.size, sizeof(size_t));
        else if (strcmp(value->type.name, "size_t") == 0)
            sample_ordinary(&random, value->type, ends_with(value->name, "count") ? "1..8" : "0..3", data);
        else
            for (size_t k = 0; k < length; k++) {
                const bool extreme = seed % 2 == 1 && random_bits(&random) % 3 != 0;
                (extreme ? sample_extreme : sample_ordinary)(&random, value->type, value->domain,
                                                             data + k * value->type.size);
            }
    }
}
