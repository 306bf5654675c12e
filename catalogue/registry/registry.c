#include "registry.h"

#include <math.h>
#include <string.h>

const routine_entry *find_routine(const char *name)
{
    for (size_t i = 0; i < routine_entry_count; i++) {
        if (strcmp(routine_entries[i].name, name) == 0)
            return &routine_entries[i];
    }
    return NULL;
}

const stream_entry *find_stream(const char *name)
{
    for (size_t i = 0; i < stream_entry_count; i++) {
        if (strcmp(stream_entries[i].name, name) == 0)
            return &stream_entries[i];
    }
    return NULL;
}

size_t array_length(const stream_array *array, size_t count)
{
    return role_is_strided(array->role) || array->role == ROLE_RESULT_LIST ? count : array->length;
}

bool same_value(value_type type, const void *a, const void *b)
{
    if (!type.is_float)
        return memcmp(a, b, type.size) == 0;
    for (size_t at = 0; at < type.size; at += sizeof(float)) {
        const uint32_t x = vm_load_unsigned((const char *)a + at, sizeof(float));
        const uint32_t y = vm_load_unsigned((const char *)b + at, sizeof(float));
        if (x != y && !(isnan(vm_bits_float(x)) && isnan(vm_bits_float(y))))
            return false;
    }
    return true;
}
