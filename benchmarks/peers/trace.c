/* vecmath-trace: calls each workload of the suite at two sizes, and marks each call on the standard error. Under QEMU,
 * the marks divide its log of instructions: see estimates.py. */
#include "harness/data.h"
#include "harness/program.h"
#include "modules.h"
#include "suite.h"

#include <stdio.h>
#include <string.h>

static bool with_peers;

static void enter(trial *race, const options *chosen)
{
    (void)chosen;
    add_contender(race, "vecmath", race->stream->run, vm_active_table());
    for (size_t i = 0; with_peers && i < peer_module_count; i++) {
        const peer_entry *entry = find_entry(&peer_modules[i], race);
        if (entry)
            enter_peer(race, &peer_modules[i], race->stride == PACKED ? entry->packed : entry->vertices);
    }
}

static bool trace(const trial *race)
{
    trial_data data;
    create_data(&data, race);
    bool succeeded = true;
    for (const contender *who = race->contenders; who < race->contenders + race->contender_count; who++) {
        /* Anything done once, such as binding symbols, is done before the marks. */
        fprintf(stderr, "%s: %s\n", who->name, vm_status_message(who->call(who->table, data.arrays, race->count)));
        for (size_t count = race->count / 4 * 3; count <= race->count; count += race->count / 4) {
            fprintf(stderr, "begin\n");
            succeeded &= who->call(who->table, data.arrays, count) == VM_OK;
            fprintf(stderr, "end %s %zu %zu %s\n", race->workload, race->stride, count, who->name);
        }
    }
    free_data(&data);
    return succeeded;
}

int main(int argc, char **argv)
{
    with_peers = argc > 1 && strcmp(argv[1], "--peers") == 0;
    const options chosen = read_options(argc - with_peers, argv + with_peers, "vecmath-trace",
                                        "Marks calls for a trace. A first argument of --peers adds theirs.",
                                        (defaults){suite, "256", "packed,32"});
    run all = {0};
    plan_streams(&all, &chosen, enter);
    bool succeeded = true;
    for (size_t i = 0; i < all.trial_count; i++)
        succeeded &= trace(&all.trials[i]);
    free_run(&all);
    return !succeeded;
}
