/* Ways of calling a routine that promise the same bits. */
#include "callers.h"
#include "hashes.h"
#include "paths.h"

static void expect_same_bits(const routine_entry *routine, call_way way, const char *name, const vm_table *table)
{
    static call_frame got;
    static call_frame want;
    const uint64_t seeds = run_is_quick() ? 16 : 512;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        frame_sample(&got, routine, seed);
        frame_sample(&want, routine, seed);
        frame_call(&got, routine, way);
        frame_call(&want, routine, (call_way){table, NULL});
        for (size_t i = 0; i < routine->value_count; i++) {
            value_type type = routine->values[i].type;
            type.size *= routine->values[i].length;
            if (!same_value(type, got.values[i], want.values[i])) {
                cr_expect_fail("%s, %s:%s\nbut %s:%s", routine->name, name, frame_text(&got, routine),
                               vm_isa_name(table->isa), frame_text(&want, routine));
                return;
            }
        }
    }
}

CallerTest(agreement, inline_calls_give_the_bits_of_their_path)
{
    for (size_t i = 0; i < routine_entry_count; i++) {
        if (routine_entries[i].call)
            expect_same_bits(&routine_entries[i], (call_way){NULL, way->calls}, way->name,
                             vm_table_for(way->isa, way->mode));
    }
}

PathTest(agreement, reproducible_mode_gives_the_bits_of_the_scalar_path)
{
    const vm_table *scalar = vm_table_for(VM_ISA_SCALAR, VM_MODE_FAST);
    if (table->mode != VM_MODE_REPRODUCIBLE)
        return;
    for (size_t i = 0; i < routine_entry_count; i++) {
        if (routine_entries[i].call)
            expect_same_bits(&routine_entries[i], (call_way){table, NULL}, table_name(table), scalar);
    }
    for (size_t i = 0; i < stream_entry_count; i++)
        cr_expect_eq(hash_stream(&stream_entries[i], table), hash_stream(&stream_entries[i], scalar), "%s, %s",
                     stream_entries[i].name, table_name(table));
}
