/* vecmath-audit: finds streams that are slower than a loop of their inline routine, or than a narrower path. */
#include "harness/measure.h"
#include "harness/output.h"
#include "harness/program.h"
#include "inline_loops.h"

#include <string.h>

enum { RETRIALS = 3 };

/* The streams as compiled in the single shape. They are weak, as those written by hand have no such form. */
#define STREAM(path, name) extern void vm_##name##_inline_##path(void) __attribute__((weak));
#define PATH(path, isa) EACH_STREAM(path)
EACH_PATH
#undef STREAM
#undef PATH

static vm_table inline_loops[VM_ISA_COUNT];

/* NOLINTNEXTLINE(readability-function-size): a statement for each stream and path */
static void gather_inline_loops(void)
{
#define STREAM(path, name) table->name = (__typeof__(table->name))vm_##name##_inline_##path;
#define PATH(path, path_isa)                                                                                           \
    {                                                                                                                  \
        vm_table *table = &inline_loops[path_isa];                                                                     \
        table->isa = path_isa;                                                                                         \
        table->mode = VM_MODE_FAST;                                                                                    \
        EACH_STREAM(path)                                                                                              \
    }
    EACH_PATH
#undef STREAM
}

static bool has_inline_loop(const vm_table *table, const stream_entry *stream)
{
#define STREAM(path, member) {#member, offsetof(vm_table, member)},
    static const struct {
        const char *name;
        size_t offset;
    } members[] = {EACH_STREAM(any)};
    void (*loop)(void) = NULL;
    for (size_t i = 0; i < sizeof members / sizeof *members; i++) {
        if (strcmp(members[i].name, stream->name) == 0)
            memcpy((void *)&loop, (const char *)table + members[i].offset, sizeof loop);
    }
    return loop != NULL;
}

static void enter(trial *race, const options *chosen)
{
    enter_paths(race, chosen);
    for (size_t i = 0; i < chosen->paths.count; i++) {
        const vm_table *loops = &inline_loops[chosen->paths.items[i]];
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "%s inline", vm_isa_name(loops->isa));
        if (has_inline_loop(loops, race->stream))
            add_contender(race, name, race->stream->run, loops);
    }
}

static void plan(run *all, const options *chosen)
{
    gather_inline_loops();
    plan_streams(all, chosen, enter);
}

/* The fastest rival that beats this path by more than the threshold, or NULL. */
static const contender *victor(const trial *race, const contender *path, size_t threshold)
{
    const contender *best = NULL;
    for (const contender *rival = race->contenders; rival < race->contenders + race->contender_count; rival++) {
        const bool is_rival =
            rival->call ? rival->table->isa == path->table->isa : rival->table->isa < path->table->isa;
        if (!path->call && is_rival && rival->table->mode == path->table->mode &&
            path->nanoseconds > rival->nanoseconds * (1 + (double)threshold / 100) &&
            (!best || rival->nanoseconds < best->nanoseconds))
            best = rival;
    }
    return best;
}

/* A loss has to survive a longer look, and other counts: whether the end of a short loop happens to be predicted is
 * worth more than the threshold. */
static void look_again(trial *race, const contender *path, const options *chosen)
{
    for (size_t i = 0; i < RETRIALS && victor(race, path, chosen->threshold); i++) {
        race->count += VM_KERNEL_MAX_BLOCK;
        measure(race, chosen->rounds);
    }
}

static void report(run *all, const options *chosen)
{
    size_t losses = 0;
    putchar('\n');
    for (trial *race = all->trials; race < all->trials + all->trial_count; race++) {
        for (const contender *path = race->contenders; path < race->contenders + race->contender_count; path++) {
            look_again(race, path, chosen);
            const contender *rival = victor(race, path, chosen->threshold);
            if (!rival)
                continue;
            losses++;
            print_trial_name(all, race);
            printf("  %-7s %7.3f ns, %4.0f%% slower than %s\n", path->name, path->nanoseconds,
                   100 * (path->nanoseconds / rival->nanoseconds - 1), rival->name);
        }
    }
    printf("%zu loss%s of over %zu%% in %zu trials.\n", losses, losses == 1 ? "" : "es", chosen->threshold,
           all->trial_count);
}

int main(int argc, char **argv)
{
    static const program audit = {
        "vecmath-audit",
        "Lists the streams that are slower than a loop of their inline routine, or than a narrower path.",
        {"*", "259,4099", "packed"},
        plan,
        report};
    return run_program(&audit, argc, argv);
}
