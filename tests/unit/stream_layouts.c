/* Every stream gives its routine's bits in every layout, and touches nothing else. */
#include "paths.h"
#include "workspace.h"

#include <vecmath/kernel/aligned.h>

#include <string.h>
#include <sys/mman.h>

enum { REGION_BYTES = 1 << 17 }; /* a whole number of pages everywhere */

/* Memory with an inaccessible page at each end, one region for each array. */
static char *region(size_t index)
{
    static char *regions[REGISTRY_MAX_VALUES];
    if (!regions[index]) {
        char *all = mmap(NULL, (size_t)3 * REGION_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        cr_assert(all != MAP_FAILED && mprotect(all + REGION_BYTES, REGION_BYTES, PROT_READ | PROT_WRITE) == 0);
        regions[index] = all + REGION_BYTES;
    }
    return regions[index];
}

/* Fills the workspace's outputs with what a call of `count` should give. */
static void predict(workspace *space, const stream_entry *stream, const vm_table *table, size_t count)
{
    workspace_clear_outputs(space, stream);
    if (!stream->element) {
        cr_assert_eq(stream->run(table, space->arrays, count), VM_OK, "%s", stream->name);
        trim_lists(stream, space->arrays, count);
    }
    for (size_t k = 0; stream->element && k < count; k++) {
        vm_array arrays[REGISTRY_MAX_VALUES];
        for (size_t i = 0; i < stream->array_count; i++) {
            arrays[i] = space->arrays[i];
            arrays[i].data += role_is_strided(stream->arrays[i].role) ? k * arrays[i].stride : 0;
        }
        stream->element(table, arrays);
    }
}

static size_t step_of(const stream_array *array, vm_array placed)
{
    return role_is_strided(array->role) ? placed.stride : array->type.size;
}

static size_t span_of(const stream_array *array, vm_array placed, size_t count)
{
    const size_t length = array_length(array, count);
    return length == 0 ? 0 : (length - 1) * step_of(array, placed) + array->type.size;
}

/* A call longer than the workspace repeats it. */
static const char *sampled(const workspace *space, const stream_entry *stream, size_t i, size_t k)
{
    const stream_array *array = &stream->arrays[i];
    return space->bytes[i] + (role_is_strided(array->role) ? k % WORKSPACE_COUNT : k) * array->type.size;
}

/* Copies the inputs to `arrays`, runs the stream there, and compares. */
static void check_layout(const workspace *space, const stream_entry *stream, const vm_table *table,
                         const vm_array *arrays, size_t count, const char *layout)
{
    for (size_t i = 0; i < stream->array_count; i++) {
        const stream_array *array = &stream->arrays[i];
        for (size_t k = 0; !role_is_written(array->role) && k < array_length(array, count); k++)
            memcpy(arrays[i].data + k * step_of(array, arrays[i]), sampled(space, stream, i, k), array->type.size);
    }
    const vm_status status = stream->run(table, arrays, count);
    require(status == VM_OK, "%s, %s, %s: %s", stream->name, table_name(table), layout, vm_status_message(status));
    trim_lists(stream, arrays, count);
    for (size_t i = 0; i < stream->array_count; i++) {
        const stream_array *array = &stream->arrays[i];
        for (size_t k = 0; arrays[i].data && role_is_written(array->role) && k < array_length(array, count); k++)
            require(
                same_value(array->type, arrays[i].data + k * step_of(array, arrays[i]), sampled(space, stream, i, k)),
                "%s, %s, %s: %s[%zu] of %zu differs", stream->name, table_name(table), layout, array->name, k, count);
    }
}

static void check_gaps_untouched(const stream_entry *stream, const vm_array *arrays, size_t count)
{
    for (size_t i = 0; i < stream->array_count; i++) {
        const stream_array *array = &stream->arrays[i];
        for (size_t k = 0; k + 1 < array_length(array, count); k++) {
            for (size_t at = array->type.size; at < step_of(array, arrays[i]); at++)
                require(arrays[i].data[k * arrays[i].stride + at] == UNWRITTEN, "%s wrote between elements",
                        stream->name);
        }
    }
}

/* Bit i of `gapped` gives array i a gap between its elements. */
static void place(vm_array *arrays, const stream_entry *stream, size_t count, unsigned gapped, bool at_end)
{
    for (size_t i = 0; i < stream->array_count; i++) {
        const stream_array *array = &stream->arrays[i];
        const size_t gap = (gapped >> i & 1) * (1 + (i + count) % 5) * array->type.scalar_size;
        arrays[i].stride = role_is_strided(array->role) ? array->type.size + gap : array->length;
        const size_t span = span_of(array, arrays[i], count);
        arrays[i].data = region(i) + (at_end ? REGION_BYTES - span : 0);
        memset(arrays[i].data, UNWRITTEN, span);
    }
}

static void check_between_guards(const workspace *space, const stream_entry *stream, const vm_table *table,
                                 size_t count)
{
    vm_array arrays[REGISTRY_MAX_VALUES];
    const unsigned gaps[] = {0, 0, ~0U, count % 2 ? ~0U : 1U << (count / 2 % stream->array_count)};
    for (size_t layout = 0; layout < 4; layout++) {
        place(arrays, stream, count, gaps[layout], layout % 2 == 0);
        check_layout(space, stream, table, arrays, count, gaps[layout] ? "strided" : "packed");
        check_gaps_untouched(stream, arrays, count);
    }
}

PathTest(stream_layouts, every_count_between_guard_pages)
{
    static workspace space;
    for (const stream_entry *stream = stream_entries; stream < stream_entries + stream_entry_count; stream++) {
        for (size_t count = 0; count <= WORKSPACE_COUNT; count += run_is_quick() ? 17 : 1) {
            if (count % 17 == 0)
                workspace_sample(&space, stream, count);
            if (count % 17 == 0 || !stream->element)
                predict(&space, stream, table, stream->element ? WORKSPACE_COUNT : count);
            check_between_guards(&space, stream, table, count);
        }
    }
}

/* The shortest call that aligns its blocks on every path. */
static size_t long_count_of(const stream_entry *stream)
{
    size_t bytes = 0;
    for (size_t i = 0; i < stream->array_count; i++)
        bytes += role_is_strided(stream->arrays[i].role) ? stream->arrays[i].type.size : 0;
    size_t count = (size_t)VM_ALIGNING_BLOCKS * VM_KERNEL_MAX_BLOCK;
    while (bytes != 0 && count * bytes < VM_ALIGNING_BYTES)
        count++;
    return count;
}

/* Long calls align their blocks. Arrays end at a page, so each count starts them at another offset. */
PathTest(stream_layouts, long_calls_at_every_alignment)
{
    static workspace space;
    for (const stream_entry *stream = stream_entries; stream < stream_entries + stream_entry_count; stream++) {
        if (stream->arrays[0].role == ROLE_RESULT_LIST)
            continue;
        workspace_sample(&space, stream, 2);
        predict(&space, stream, table, WORKSPACE_COUNT);
        const size_t least = long_count_of(stream);
        for (size_t count = least; count <= least + 16; count += run_is_quick() ? 11 : 1) {
            vm_array arrays[REGISTRY_MAX_VALUES];
            place(arrays, stream, count, 0, true);
            check_layout(&space, stream, table, arrays, count, "long");
        }
    }
}

typedef void arrangement(workspace *space, const stream_entry *stream, const vm_table *table, size_t count);

static void for_each_stream(const vm_table *table, arrangement *check)
{
    static workspace space;
    static const size_t counts[] = {1, 3, 16, 21, WORKSPACE_COUNT};
    for (const stream_entry *stream = stream_entries; stream < stream_entries + stream_entry_count; stream++) {
        for (size_t c = 0; c < sizeof counts / sizeof *counts; c++) {
            workspace_sample(&space, stream, c + 1);
            check(&space, stream, table, counts[c]);
        }
    }
}

static void in_place(workspace *space, const stream_entry *stream, const vm_table *table, size_t count)
{
    vm_array arrays[REGISTRY_MAX_VALUES];
    predict(space, stream, table, count);
    for (size_t i = 0; i < stream->array_count && role_is_strided(stream->arrays[0].role); i++) {
        if (stream->arrays[i].role != ROLE_IN || stream->arrays[i].type.size != stream->arrays[0].type.size)
            continue;
        place(arrays, stream, count, count % 2 ? 0 : ~0U, true);
        arrays[i] = arrays[0];
        check_layout(space, stream, table, arrays, count, "in place");
    }
}

static void interleaved(workspace *space, const stream_entry *stream, const vm_table *table, size_t count)
{
    vm_array arrays[REGISTRY_MAX_VALUES];
    predict(space, stream, table, count);
    place(arrays, stream, count, 0, true);
    size_t stride = 0;
    for (size_t i = 0; i < stream->array_count; i++) {
        if (role_is_strided(stream->arrays[i].role)) {
            arrays[i].data = region(REGISTRY_MAX_VALUES - 1) + stride;
            stride += (stream->arrays[i].type.size + 3) / 4 * 4;
        }
    }
    for (size_t i = 0; i < stream->array_count; i++)
        arrays[i].stride = role_is_strided(stream->arrays[i].role) ? stride : arrays[i].stride;
    check_layout(space, stream, table, arrays, count, "interleaved");
}

/* x86 has loops for this stride. */
static void in_vertices(workspace *space, const stream_entry *stream, const vm_table *table, size_t count)
{
    vm_array arrays[REGISTRY_MAX_VALUES];
    predict(space, stream, table, count);
    place(arrays, stream, count, 0, true);
    for (size_t i = 0; i < stream->array_count; i++) {
        if (role_is_strided(stream->arrays[i].role) && stream->arrays[i].type.size < 32) {
            arrays[i].stride = 32;
            arrays[i].data = region(i) + REGION_BYTES - span_of(&stream->arrays[i], arrays[i], count);
            memset(arrays[i].data, UNWRITTEN, span_of(&stream->arrays[i], arrays[i], count));
        }
    }
    check_layout(space, stream, table, arrays, count, "32-byte vertices");
    check_gaps_untouched(stream, arrays, count);
    if (stream->array_count > 1 && stream->arrays[1].role == ROLE_IN && role_is_strided(stream->arrays[0].role) &&
        stream->arrays[1].type.size == stream->arrays[0].type.size) {
        arrays[1] = arrays[0];
        check_layout(space, stream, table, arrays, count, "in place in 32-byte vertices");
    }
}

static void repeated(workspace *space, const stream_entry *stream, const vm_table *table, size_t count)
{
    vm_array arrays[REGISTRY_MAX_VALUES];
    for (size_t i = stream->array_count; i-- > 0;) {
        const size_t size = stream->arrays[i].type.size;
        if (stream->arrays[i].role != ROLE_IN)
            continue;
        for (size_t k = 1; k < count; k++)
            memcpy(space->bytes[i] + k * size, space->bytes[i], size);
        predict(space, stream, table, count);
        place(arrays, stream, count, 0, true);
        arrays[i] = (vm_array){region(i) + REGION_BYTES - size, 0};
        check_layout(space, stream, table, arrays, count, "stride 0");
    }
}

static void without_options(workspace *space, const stream_entry *stream, const vm_table *table, size_t count)
{
    vm_array arrays[REGISTRY_MAX_VALUES];
    for (size_t i = 0; i < stream->array_count; i++) {
        if (stream->arrays[i].role != ROLE_OPTIONAL_OUT)
            continue;
        predict(space, stream, table, count);
        place(arrays, stream, count, count % 2 ? 0 : ~0U, true);
        arrays[i] = (vm_array){NULL, 0};
        check_layout(space, stream, table, arrays, count, "no optional output");
    }
}

PathTest(stream_layouts, in_place) { for_each_stream(table, in_place); }
PathTest(stream_layouts, one_interleaved_buffer) { for_each_stream(table, interleaved); }
PathTest(stream_layouts, in_32_byte_vertices) { for_each_stream(table, in_vertices); }
PathTest(stream_layouts, a_stride_of_zero_repeats) { for_each_stream(table, repeated); }
PathTest(stream_layouts, optional_outputs_may_be_null) { for_each_stream(table, without_options); }

/* Long enough to pass through the library's buffer in several pieces. */
PathTest(stream_layouts, long_strided_arrays)
{
    enum { COUNT = 3001 };
    static float in[COUNT][3];
    static float out[COUNT][2];
    for (size_t i = 0; i < COUNT; i++)
        in[i][0] = (float)i, in[i][2] = 0.5F, out[i][1] = -1;
    cr_assert_eq(table->vec_add_stream(*out, sizeof *out, *in, sizeof *in, &in[0][2], sizeof *in, COUNT), VM_OK);
    for (size_t i = 0; i < COUNT; i++)
        require(out[i][0] == (float)i + 0.5F && out[i][1] == -1, "%s, element %zu", table_name(table), i);
}
