/* vecmath-peers: streams against other libraries' loops. */
#include "harness/errors.h"
#include "harness/output.h"
#include "harness/program.h"
#include "modules.h"
#include "peer.h"
#include "suite.h"

#include <math.h>
#include <string.h>

/* From here up the question is how near the memory ceiling we come, and only native peers run. */
enum { OUT_OF_CACHE = 1000000 };

/* Three cycles an element on any recent x86 CPU, which turns cycle counts into times. */
static vm_status multiply_in_series(const vm_table *table, const vm_array *arrays, size_t count)
{
    (void)table, (void)arrays;
    for (size_t i = 0, product = count; i < count; i++) {
        product *= product;
        __asm__ volatile("" : "+r"(product));
    }
    return VM_OK;
}

static void enter(trial *race, const options *chosen)
{
    if (race->stride != PACKED && race->stride != VERTEX_BYTES)
        fail(EXIT_USAGE, "the peers are compiled for the strides 'packed' and %d only", VERTEX_BYTES);
    enter_peer_streams(race, race->count < OUT_OF_CACHE ? "" : "native");
    if (race->contender_count == 0)
        return;
    add_contender(race, "memory ceiling", NULL, NULL)->is_ceiling = true;
    add_contender(race, "three cycles", multiply_in_series, NULL)->is_ceiling = true;
    enter_paths(race, chosen);
}

static void plan(run *all, const options *chosen) { plan_streams(all, chosen, enter); }

static const contender *fastest_peer(const trial *race, const char *build)
{
    const contender *best = NULL;
    for (const contender *who = race->contenders; who < race->contenders + race->contender_count; who++) {
        if (who->call && !who->is_ceiling && strstr(who->name, build) &&
            (!best || who->nanoseconds < best->nanoseconds))
            best = who;
    }
    return best;
}

static void report(run *all, const options *chosen)
{
    (void)chosen;
    puts("\nNanoseconds an element on the widest path, and its speed-up over each rival.\n");
    print_trial_name(all, NULL);
    printf("  %8s  %-38s %s\n", "vecmath", "fastest peer", "fastest portable peer, or ceiling");
    double logs = 0;
    for (const trial *race = all->trials; race < all->trials + all->trial_count; race++) {
        const double ours = race->contenders[race->contender_count - 1].nanoseconds;
        const contender *any = fastest_peer(race, "");
        const contender *other = fastest_peer(race, "portable");
        other = other ? other : find_contender(race, "memory ceiling");
        print_trial_name(all, race);
        printf("  %8.3f  %6.2fx %-30s %6.2fx %s\n", ours, any->nanoseconds / ours, any->name, other->nanoseconds / ours,
               other->name);
        logs += log(any->nanoseconds / ours);
    }
    printf("\nGeometric mean over the fastest peer: %.2fx\n", exp(logs / (double)all->trial_count));
}

int main(int argc, char **argv)
{
    static const program peers = {"vecmath-peers",
                                  "Checks and times streams against cglm, GLM, Eigen, SLEEF, libmvec and plain loops.",
                                  {suite, "1003", "packed,32"},
                                  plan,
                                  report};
    return run_program(&peers, argc, argv);
}
