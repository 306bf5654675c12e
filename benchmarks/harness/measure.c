#include "measure.h"

#include "check.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { READ_BACK_BELOW = 256, FEWEST_ROUNDS = 3 };

/* Long against the clock's cost, and short enough to fit between two interruptions. */
static const double batch_nanoseconds = 1e5;
/* A contender's batches follow each other for this long. After lighter work, a CPU may hold back dense vector code for
 * a millisecond. */
static const double turn_nanoseconds = 2e6;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void call_routine(const trial *race, const vm_table *table, const trial_data *data)
{
    void *values[REGISTRY_MAX_VALUES];
    for (size_t i = 0; i < race->count; i++) {
        for (size_t k = 0; k < data->column_count; k++)
            values[k] = element_at(data, k, i);
        race->routine->call(table, values);
    }
}

/* The library's streams are called by their exported names, so that times include dispatch. Short outputs are read
 * after each call, as their user would: a store that cannot be forwarded then shows its cost. */
static vm_status repeat(const trial *race, const contender *who, const trial_data *data, size_t calls)
{
    stream_call *const call = who->call || !race->stream ? who->call : race->stream->run;
    const vm_table *const table = who->call ? who->table : NULL;
    const volatile char *const last = element_at(data, 0, data->columns[0].length - 1);
    vm_status status = VM_OK;
    for (size_t i = 0; i < calls; i++) {
        if (who->is_ceiling && !who->call)
            touch_lines(data, race->count);
        else if (call)
            status = call(table, data->arrays, race->count);
        else
            call_routine(race, who->table, data);
        if (race->count < READ_BACK_BELOW)
            (void)*last;
    }
    return status;
}

static void activate(const contender *who)
{
    if (who->table)
        vm_init_with(&(vm_config){who->table->isa, who->table->mode});
}

static bool produce(const trial *race, const contender *who, const trial_data *data)
{
    spoil_outputs(data);
    activate(who);
    const vm_status status = repeat(race, who, data, 1);
    if (status != VM_OK)
        fprintf(stderr, "error: %s on %s: %s\n", race->workload, who->name, vm_status_message(status));
    return status == VM_OK;
}

static bool results_are_right(const trial *race, const trial_data *data)
{
    const contender reference = {"the reference", race->reference, vm_table_for(VM_ISA_SCALAR, VM_MODE_FAST), false, 0};
    if (!produce(race, &reference, data))
        return false;
    char *expected = copy_outputs(data);
    bool right = true;
    for (size_t i = 0; i < race->contender_count; i++) {
        const contender *who = &race->contenders[i];
        if (who->is_ceiling)
            continue;
        right &= produce(race, who, data);
        const char *output = differing_output(data, expected);
        if (output) {
            fprintf(stderr, "error: %s on %s gives a wrong '%s' for %zu elements\n", race->workload, who->name, output,
                    race->count);
            right = false;
        }
    }
    free(expected);
    return right;
}

static void time_batch(const trial *race, contender *who, const trial_data *data)
{
    const double count = (double)race->count;
    const size_t calls = who->nanoseconds > 0 ? 1 + (size_t)(batch_nanoseconds / (who->nanoseconds * count)) : 1;
    activate(who);
    const double start = now();
    repeat(race, who, data, calls);
    const double each = (now() - start) / ((double)calls * count);
    if (each > 0 && (who->nanoseconds == 0 || each < who->nanoseconds))
        who->nanoseconds = each;
}

/* The first turn only finds how many calls make a batch, and times one. */
static void take_turn(const trial *race, contender *who, const trial_data *data, bool is_first)
{
    if (is_first)
        time_batch(race, who, data);
    const double end = is_first ? 0 : now() + turn_nanoseconds;
    do
        time_batch(race, who, data);
    while (now() < end);
}

bool measure(trial *race, size_t rounds)
{
    trial_data data;
    create_data(&data, race);
    const bool right = results_are_right(race, &data);
    /* Trials whose calls outlast a turn stop early. */
    const double deadline = now() + 2 * turn_nanoseconds * (double)(rounds * race->contender_count);
    for (size_t round = 0; right && round < rounds && (round < FEWEST_ROUNDS || now() < deadline); round++) {
        for (size_t i = 0; i < race->contender_count; i++)
            take_turn(race, &race->contenders[i], &data, round == 0);
    }
    free_data(&data);
    return right;
}
