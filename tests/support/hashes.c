#include "hashes.h"

#include "workspace.h"

#include <math.h>

enum { CALLS = 1024, STREAM_RUNS = 8 };
static const uint64_t fnv_start = 0xcbf29ce484222325U;

/* FNV-1a. */
static uint64_t mix(uint64_t hash, value_type type, const char *data, size_t count)
{
    for (size_t at = 0; at < count * type.size; at++) {
        const bool is_nan = type.is_float && isnan(vm_bits_float(vm_load_unsigned(data + at - at % 4, 4)));
        hash = (hash ^ (is_nan ? 0xff : (uint8_t)data[at])) * 0x100000001b3U;
    }
    return hash;
}

uint64_t hash_routine(const routine_entry *routine, call_way way)
{
    static call_frame frame;
    uint64_t hash = fnv_start;
    for (uint64_t seed = 0; seed < CALLS; seed++) {
        frame_sample(&frame, routine, seed);
        frame_call(&frame, routine, way);
        for (size_t i = 0; i < routine->value_count; i++) {
            if (routine->values[i].written)
                hash = mix(hash, routine->values[i].type, frame.values[i], routine->values[i].length);
        }
    }
    return hash;
}

uint64_t hash_stream(const stream_entry *stream, const vm_table *table)
{
    static workspace space;
    uint64_t hash = fnv_start;
    for (uint64_t seed = 0; seed < STREAM_RUNS; seed++) {
        workspace_sample(&space, stream, seed);
        hash ^= (uint64_t)stream->run(table, space.arrays, WORKSPACE_COUNT);
        for (size_t i = 0; i < stream->array_count; i++) {
            const stream_array *array = &stream->arrays[i];
            if (role_is_written(array->role))
                hash = mix(hash, array->type, space.arrays[i].data, array_length(array, WORKSPACE_COUNT));
        }
    }
    return hash;
}
