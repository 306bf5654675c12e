#include "workspace.h"

#include <string.h>

void workspace_clear_outputs(workspace *space, const stream_entry *stream)
{
    for (size_t i = 0; i < stream->array_count; i++) {
        if (role_is_written(stream->arrays[i].role))
            memset(space->bytes[i], UNWRITTEN, WORKSPACE_COUNT * stream->arrays[i].type.size);
    }
}

void workspace_sample(workspace *space, const stream_entry *stream, uint64_t seed)
{
    random_source random = {seed * 0x9e3779b97f4a7c15U + 1};
    for (size_t i = 0; i < stream->array_count; i++) {
        const stream_array *array = &stream->arrays[i];
        const bool strided = role_is_strided(array->role);
        space->arrays[i] = (vm_array){space->bytes[i], strided ? array->type.size : array->length};
        for (size_t k = 0; !role_is_written(array->role) && k < array_length(array, WORKSPACE_COUNT); k++) {
            const bool extreme = seed % 2 == 1 && strided && random_bits(&random) % 3 == 0;
            (extreme ? sample_extreme : sample_ordinary)(&random, array->type, array->domain,
                                                         space->bytes[i] + k * array->type.size);
        }
    }
    workspace_clear_outputs(space, stream);
}

void trim_lists(const stream_entry *stream, const vm_array *arrays, size_t count)
{
    for (size_t i = 0; i < stream->array_count; i++) {
        if (stream->arrays[i].role != ROLE_RESULT_LIST)
            continue;
        const size_t size = stream->arrays[i].type.size;
        size_t length = 0;
        memcpy(&length, arrays[i + 1].data, sizeof length);
        memset(arrays[i].data + length * size, UNWRITTEN, (count - length) * size);
    }
}
