/* Every stream refuses bad arguments with their own status, and writes nothing. */
#include "paths.h"
#include "workspace.h"

#include <string.h>

enum { COUNT = 21 };

static workspace space;

/* Calls the stream with array `index` replaced. */
static void expect_refusal(const stream_entry *stream, const vm_table *table, size_t index, vm_array changed,
                           size_t count, vm_status expected)
{
    static workspace before;
    const size_t bytes = stream->array_count * sizeof *space.bytes;
    vm_array arrays[REGISTRY_MAX_VALUES];
    memcpy(arrays, space.arrays, sizeof arrays);
    memcpy(before.bytes, space.bytes, bytes);
    arrays[index] = changed;
    const vm_status status = stream->run(table, arrays, count);
    require(status == expected, "%s, %s: '%s', not '%s'", stream->name, stream->arrays[index].name,
            vm_status_message(status), vm_status_message(expected));
    require(memcmp(before.bytes, space.bytes, bytes) == 0, "%s wrote before refusing", stream->name);
}

static void check_overlaps(const stream_entry *stream, const vm_table *table, size_t out)
{
    const vm_array output = space.arrays[out];
    for (size_t i = 0; i < stream->array_count; i++) {
        const stream_role role = stream->arrays[i].role;
        if (i == out || role == ROLE_UNIFORM)
            continue;
        const size_t stride = role_is_strided(role) && role != ROLE_IN ? space.arrays[i].stride : output.stride;
        const vm_array shifted = {output.data + output.stride, role_is_strided(role) ? stride : space.arrays[i].stride};
        expect_refusal(stream, table, i, shifted, COUNT, VM_ERROR_OVERLAP);
        if (role == ROLE_IN)
            expect_refusal(stream, table, i, (vm_array){output.data, 2 * output.stride}, COUNT, VM_ERROR_OVERLAP);
        if (role == ROLE_IN)
            expect_refusal(stream, table, i, (vm_array){output.data, 0}, COUNT, VM_ERROR_OVERLAP);
        if (role_is_written(role))
            expect_refusal(stream, table, i, (vm_array){output.data, stride}, COUNT, VM_ERROR_OVERLAP);
    }
}

PathTest(stream_refusals, each_has_its_status_and_writes_nothing)
{
    for (const stream_entry *stream = stream_entries; stream < stream_entries + stream_entry_count; stream++) {
        workspace_sample(&space, stream, 0);
        for (size_t i = 0; i < stream->array_count; i++) {
            const stream_role role = stream->arrays[i].role;
            const vm_array good = space.arrays[i];
            if (role != ROLE_OPTIONAL_OUT && role != ROLE_UNIFORM)
                expect_refusal(stream, table, i, (vm_array){NULL, good.stride}, COUNT, VM_ERROR_NULL_ARRAY);
            if (role_is_strided(role) || role == ROLE_TABLE)
                expect_refusal(stream, table, i, (vm_array){good.data, SIZE_MAX - 15}, 2, VM_ERROR_SIZE_OVERFLOW);
            if (role_is_strided(role))
                expect_refusal(stream, table, i, good, SIZE_MAX, VM_ERROR_SIZE_OVERFLOW);
            if (role_is_strided(role) && role_is_written(role)) {
                expect_refusal(stream, table, i, (vm_array){good.data, good.stride - 1}, COUNT, VM_ERROR_OUTPUT_STRIDE);
                check_overlaps(stream, table, i);
            }
        }
    }
}

PathTest(stream_refusals, a_count_of_zero_takes_anything)
{
    for (const stream_entry *stream = stream_entries; stream < stream_entries + stream_entry_count; stream++) {
        workspace_sample(&space, stream, 0);
        for (size_t i = 0; i < stream->array_count; i++) {
            if (stream->arrays[i].role != ROLE_UNIFORM)
                space.arrays[i] = (vm_array){NULL, 0};
        }
        cr_assert_eq(stream->run(table, space.arrays, 0), VM_OK, "%s", stream->name);
    }
}

/* A vertex of 32 bytes whose input field is at byte 8. */
Test(stream_refusals, fields_of_one_buffer_are_identical_or_disjoint)
{
    static float vertices[COUNT + 2][8];
    const vm_float3 *in = (const vm_float3 *)&vertices[1][2];
    for (int word = -8; word <= 8; word++) {
        const bool allowed = word == 0 || (abs(word) >= 3 && abs(word) <= 5);
        cr_expect_eq(vm_vec3_normalize_stream((vm_float3 *)((float *)vertices + 10 + word), 32, in, 32, COUNT),
                     allowed ? VM_OK : VM_ERROR_OVERLAP, "an output %d words from the input", word);
    }
}
