/* vecmath-trace: calls each workload of the suite at two sizes, and marks each call on the standard error. Under QEMU,
 * the marks divide its log of instructions: see estimates.py. */
#include "harness/data.h"
#include "harness/program.h"
#include "modules.h"
#include "suite.h"

#include <stdio.h>
#include <string.h>

static void enter_ours(trial *race, const options *chosen)
{
    (void)chosen;
    add_contender(race, "vecmath", race->stream->run, NULL);
}

static void enter_all(trial *race, const options *chosen)
{
    enter_ours(race, chosen);
    enter_peer_streams(race, "");
}

static void enter_independent(trial *race, const options *chosen)
{
    (void)chosen;
    enter_peer_calls(race, "vecmath", false);
}

static void enter_chained(trial *race, const options *chosen)
{
    (void)chosen;
    enter_peer_calls(race, "vecmath", true);
}

/* The two calls differ by some turns of the loop. A short call is compared with none, which shows the whole of it. */
static bool trace(const trial *race)
{
    const size_t counts[] = {race->count <= 16 ? 0 : race->count / 4 * 3, race->count};
    trial_data data;
    create_data(&data, race);
    bool succeeded = true;
    for (const contender *who = race->contenders; who < race->contenders + race->contender_count; who++) {
        /* Anything done once, such as binding symbols, is done before the marks. */
        fprintf(stderr, "%s: %s", who->name, vm_status_message(who->call(NULL, data.arrays, race->count)));
        fputs(", warming up\n", stderr);
        for (size_t i = 0; i < 2; i++) {
            fprintf(stderr, "begin,%s,%zu,%zu,%s\n", race->workload, race->stride, counts[i], who->name);
            succeeded &= counts[i] == 0 || who->call(NULL, data.arrays, counts[i]) == VM_OK;
            fputs("end\n", stderr);
        }
    }
    free_data(&data);
    return succeeded;
}

int main(int argc, char **argv)
{
    const bool with_peers = argc > 1 && strcmp(argv[1], "--peers") == 0;
    const bool is_inline = argc > 1 && strcmp(argv[1], "--inline") == 0;
    const int taken = with_peers || is_inline;
    const options chosen = read_options(
        argc - taken, argv + taken, "vecmath-trace",
        "Marks calls for a trace. A first argument of --peers adds theirs, and --inline takes inline calls instead.",
        (defaults){suite, "256", is_inline ? "packed" : "packed,32"});
    run all = {0};
    if (is_inline) {
        plan_streams(&all, &chosen, enter_independent);
        plan_streams(&all, &chosen, enter_chained);
    } else {
        plan_streams(&all, &chosen, with_peers ? enter_all : enter_ours);
    }
    bool succeeded = true;
    for (size_t i = 0; i < all.trial_count; i++)
        succeeded &= trace(&all.trials[i]);
    free_run(&all);
    return !succeeded;
}
