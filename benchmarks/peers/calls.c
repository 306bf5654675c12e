/* vecmath-calls: inline routines against the peers' at the same flags, and table calls against direct ones. */
#include "harness/output.h"
#include "harness/program.h"
#include "modules.h"

#include <string.h>

/* The function that the SSE2 table points to, which only the static library lets us name. */
vm_vec VM_CALL vm_vec3_cross_sse2(vm_vec a, vm_vec b);

#define CROSS_LOOP(name, callee)                                                                                       \
    static vm_status name(const vm_table *table, const vm_array *arrays, size_t count)                                 \
    {                                                                                                                  \
        (void)table;                                                                                                   \
        vm_float3 *out = (vm_float3 *)(void *)arrays[0].data;                                                          \
        const vm_float3 *a = (const vm_float3 *)(void *)arrays[1].data;                                                \
        const vm_float3 *b = (const vm_float3 *)(void *)arrays[2].data;                                                \
        for (size_t i = 0; i < count; i++)                                                                             \
            vm_store_float3(&out[i], (callee)(vm_load_float3(&a[i]), vm_load_float3(&b[i])));                          \
        return VM_OK;                                                                                                  \
    }
CROSS_LOOP(call_directly, vm_vec3_cross_sse2)
CROSS_LOOP(call_kept_table, table->vec3_cross)
CROSS_LOOP(call_active_table, vm_active_table()->vec3_cross)

static void plan_table_calls(run *all, size_t count)
{
    const vm_table *table = vm_table_for(VM_ISA_SSE2, VM_MODE_FAST);
    trial *race = add_trial(all, "table_call", count, PACKED);
    race->stream = find_stream("vec3_cross_stream");
    add_contender(race, "direct", call_directly, table);
    add_contender(race, "kept table", call_kept_table, table);
    add_contender(race, "vm_active_table()", call_active_table, table);
}

static void enter_independent(trial *race, const options *chosen)
{
    (void)chosen;
    enter_peer_calls(race, "", false);
}

static void enter_chained(trial *race, const options *chosen)
{
    (void)chosen;
    enter_peer_calls(race, "", true);
}

static void plan(run *all, const options *chosen)
{
    plan_streams(all, chosen, enter_independent);
    plan_streams(all, chosen, enter_chained);
    if (is_selected(chosen->filter, "table_call", ""))
        plan_table_calls(all, chosen->sizes.items[0]);
}

/* How many times as fast as the best peer with the same compiler and flags. */
static double lead(const trial *race, const contender *ours)
{
    double best = 0;
    for (const contender *who = race->contenders; who < race->contenders + race->contender_count; who++) {
        const bool is_rival = who != ours && strcmp(strchr(who->name, ' '), strchr(ours->name, ' ')) == 0;
        if (is_rival && (best == 0 || who->nanoseconds < best))
            best = who->nanoseconds;
    }
    return best / ours->nanoseconds;
}

static void report(run *all, const options *chosen)
{
    (void)chosen;
    puts("\nSpeed-up of vecmath's inline calls over the fastest peer, at the same flags.\n");
    for (const trial *race = all->trials; race < all->trials + all->trial_count; race++) {
        print_trial_name(all, race);
        for (const contender *who = race->contenders; who < race->contenders + race->contender_count; who++) {
            if (who->table)
                printf("  %s %.2f ns", who->name, who->nanoseconds);
            else if (strncmp(who->name, "vecmath ", strlen("vecmath ")) == 0)
                printf(" %s %.2fx", strchr(who->name, ' '), lead(race, who));
        }
        putchar('\n');
    }
}

int main(int argc, char **argv)
{
    static const program calls = {
        "vecmath-calls",
        "Times inline calls against those of cglm, GLM and Eigen, and table calls against direct ones.",
        {"*", "101", "packed"},
        plan,
        report};
    return run_program(&calls, argc, argv);
}
