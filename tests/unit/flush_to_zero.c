/* Many games flush subnormals to zero. That may cost accuracy, but must not turn a finite result into NaN. */
#include "float_control.h"
#include "paths.h"
#include "workspace.h"

#include <math.h>
#include <string.h>

static size_t float_count(const stream_array *array)
{
    return array->type.is_float ? array_length(array, WORKSPACE_COUNT) * array->type.size / sizeof(float) : 0;
}

static float float_at(const workspace *space, size_t array, size_t index)
{
    return vm_bits_float(vm_load_unsigned(space->bytes[array] + index * sizeof(float), sizeof(float)));
}

/* A subnormal input would be a different input with flushing on. */
static void zero_subnormal_inputs(workspace *space, const stream_entry *stream)
{
    for (size_t i = 0; i < stream->array_count; i++) {
        for (size_t k = 0; k < float_count(&stream->arrays[i]); k++) {
            if (fpclassify(float_at(space, i, k)) == FP_SUBNORMAL)
                memset(space->bytes[i] + k * sizeof(float), 0, sizeof(float));
        }
    }
}

PathTest(flush_to_zero, finite_results_do_not_become_nan)
{
    static workspace plain;
    static workspace flushed;
    for (const stream_entry *stream = stream_entries; stream < stream_entries + stream_entry_count; stream++) {
        workspace_sample(&plain, stream, 1);
        workspace_sample(&flushed, stream, 1);
        zero_subnormal_inputs(&plain, stream);
        zero_subnormal_inputs(&flushed, stream);
        cr_assert_eq(stream->run(table, plain.arrays, WORKSPACE_COUNT), VM_OK);
        flush_to_zero(FLUSH_BOTH);
        const vm_status status = stream->run(table, flushed.arrays, WORKSPACE_COUNT);
        flush_to_zero(FLUSH_NOTHING);
        cr_assert_eq(status, VM_OK);
        for (size_t i = 0; i < stream->array_count; i++) {
            for (size_t k = 0; k < float_count(&stream->arrays[i]); k++) {
                if (isfinite(float_at(&plain, i, k)) && isnan(float_at(&flushed, i, k)))
                    cr_expect_fail("%s, %s: float %zu of %s", stream->name, table_name(table), k,
                                   stream->arrays[i].name);
            }
        }
    }
}
