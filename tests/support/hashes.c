#include "hashes.h"

#include "workspace.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CALLS = 512, STREAM_RUNS = 8 };
static const uint64_t fnv_start = 0xcbf29ce484222325U;

/* FNV-1a. Of a size_t, it takes the four bytes that every platform has. */
static uint64_t mix(uint64_t hash, value_type type, const char *data, size_t count)
{
    const bool is_size = strcmp(type.name, "size_t") == 0;
    for (size_t at = 0; at < count * type.size; at++) {
        if (is_size && at % sizeof(size_t) >= 4)
            continue;
        const bool is_nan = type.is_float && isnan(vm_bits_float(vm_load_unsigned(data + at - at % 4, 4)));
        hash = (hash ^ (is_nan ? 0xff : (uint8_t)data[at])) * 0x100000001b3U;
    }
    return hash;
}

static uint64_t hash_routine(const routine_entry *routine, call_way way)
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
        trim_lists(stream, space.arrays, WORKSPACE_COUNT);
        for (size_t i = 0; i < stream->array_count; i++) {
            const stream_array *array = &stream->arrays[i];
            if (role_is_written(array->role))
                hash = mix(hash, array->type, space.arrays[i].data, array_length(array, WORKSPACE_COUNT));
        }
    }
    return hash;
}

size_t hash_count(void) { return routine_entry_count + stream_entry_count; }

const char *hash_name(size_t index)
{
    return index < routine_entry_count ? routine_entries[index].name : stream_entries[index - routine_entry_count].name;
}

bool compute_hash(size_t index, call_way way, uint64_t *hash)
{
    const bool is_routine = index < routine_entry_count;
    if (is_routine ? !routine_entries[index].call : !way.table)
        return false;
    *hash = is_routine ? hash_routine(&routine_entries[index], way)
                       : hash_stream(&stream_entries[index - routine_entry_count], way.table);
    return true;
}

bool stored_hash(FILE *file, const char *name, uint64_t *hash)
{
    const size_t length = strlen(name);
    char line[128];
    for (int pass = 0; pass < 2; pass++) {
        while (fgets(line, sizeof line, file)) {
            if (strncmp(line, name, length) == 0 && line[length] == '\t') {
                *hash = strtoull(line + length, NULL, 16);
                return true;
            }
        }
        (void)fseek(file, 0, SEEK_SET);
    }
    return false;
}

size_t count_wrong_hashes(const char *path, call_way way)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return 1;
    }
    uint64_t stored = 0;
    size_t wrong = !stored_hash(file, "VM_REPRODUCIBLE_VERSION", &stored) || stored != vm_reproducible_version();
    if (wrong)
        (void)fprintf(stderr, "%s is of another VM_REPRODUCIBLE_VERSION\n", path);
    for (size_t i = 0; i < hash_count(); i++) {
        uint64_t hash = 0;
        if (!compute_hash(i, way, &hash))
            continue;
        const bool known = stored_hash(file, hash_name(i), &stored);
        if (!known || hash != stored) {
            (void)fprintf(stderr, "%s %s\n", hash_name(i),
                          known ? "gives other bits" : "has no hash: run ./dev hashes");
            wrong++;
        }
    }
    (void)fclose(file);
    return wrong;
}
