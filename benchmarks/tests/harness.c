/* The harness must refuse to time a contender that is wrong, and must lay arrays out as it says. */
#include "harness/data.h"
#include "harness/measure.h"

#include <stdio.h>
#include <stdlib.h>

static vm_status normalize(const vm_table *table, const vm_array *arrays, size_t count)
{
    return find_stream("vec3_normalize_stream")->run(table, arrays, count);
}

static vm_status stop_early(const vm_table *table, const vm_array *arrays, size_t count)
{
    return normalize(table, arrays, count - 1);
}

static vm_status compute_another(const vm_table *table, const vm_array *arrays, size_t count)
{
    return find_stream("vec3_orthogonal_stream")->run(table, arrays, count);
}

static vm_status refuse(const vm_table *table, const vm_array *arrays, size_t count)
{
    normalize(table, arrays, count);
    return VM_ERROR_OVERLAP;
}

static bool is_timed(stream_call *call, size_t count)
{
    run all = {0};
    trial *race = add_trial(&all, "vec3_normalize", count, PACKED);
    race->stream = find_stream("vec3_normalize_stream");
    add_contender(race, "an honest rival", normalize, NULL);
    const contender *who = add_contender(race, "the suspect", call, NULL);
    const bool timed = measure(race, 1) && who->nanoseconds > 0;
    free_run(&all);
    return timed;
}

static bool has_strides(const char *stream, size_t vertex, size_t out_stride, size_t in_stride)
{
    trial_data data;
    create_data(&data, &(trial){.count = 5, .stride = vertex, .stream = find_stream(stream)});
    const vm_array out = data.arrays[0];
    const vm_array in = data.arrays[1];
    const uintptr_t apart = ((uintptr_t)in.data - (uintptr_t)out.data) % 4096;
    const bool right = out.stride == out_stride && in.stride == in_stride && (uintptr_t)out.data % 64 != 0 &&
                       (uintptr_t)in.data % 64 != 0 && apart >= 256 && apart <= 2048;
    free_data(&data);
    return right;
}

static int failures;

static void expect(bool holds, const char *claim)
{
    failures += !holds;
    printf("%s: %s\n", holds ? "ok" : "FAILED", claim);
}
#define EXPECT(claim) expect(claim, #claim)

int main(void)
{
    EXPECT(is_timed(normalize, 1));
    EXPECT(is_timed(normalize, 10007));
    EXPECT(!is_timed(stop_early, 1));
    EXPECT(!is_timed(stop_early, 10007));
    EXPECT(!is_timed(compute_another, 1003));
    EXPECT(!is_timed(refuse, 1003));
    EXPECT(has_strides("vec3_rotate_stream", PACKED, 12, 12));
    EXPECT(has_strides("vec3_rotate_stream", 32, 32, 32));
    EXPECT(has_strides("mat_multiply_stream", 32, 96, 128));
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
