#include "errors.h"
#include "output.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CELL_WIDTH = 15 };

static int name_width(const run *all)
{
    size_t width = strlen("geometric mean");
    for (size_t i = 0; i < all->trial_count; i++) {
        const size_t length = strlen(all->trials[i].workload);
        width = length > width ? length : width;
    }
    return (int)width;
}

void print_trial_name(const run *all, const trial *race)
{
    if (!race)
        printf("%-*s %8s %6s", name_width(all), "workload", "elements", "stride");
    else if (race->stride == PACKED)
        printf("%-*s %8zu %6s", name_width(all), race->workload, race->count, "packed");
    else
        printf("%-*s %8zu %6zu", name_width(all), race->workload, race->count, race->stride);
}

static int cell_width(const contender *who)
{
    return strlen(who->name) > CELL_WIDTH ? (int)strlen(who->name) : CELL_WIDTH;
}

static bool have_same_contenders(const trial *a, const trial *b)
{
    bool same = a->contender_count == b->contender_count;
    for (size_t i = 0; same && i < a->contender_count; i++)
        same = strcmp(a->contenders[i].name, b->contenders[i].name) == 0;
    return same;
}

static double speed_up(const trial *race, size_t i)
{
    return race->contenders[0].nanoseconds / race->contenders[i].nanoseconds;
}

static void print_section(const run *all, const trial *first, const trial *end)
{
    putchar('\n');
    print_trial_name(all, NULL);
    for (size_t i = 0; i < first->contender_count; i++)
        printf("  %*s", cell_width(&first->contenders[i]), first->contenders[i].name);
    for (const trial *race = first; race < end; race++) {
        putchar('\n');
        print_trial_name(all, race);
        for (size_t i = 0; i < race->contender_count; i++) {
            const contender *who = &race->contenders[i];
            printf("  %*.3f %6.2fx", cell_width(who) - 8, who->nanoseconds, speed_up(race, i));
        }
    }
    printf("\n%-*s", name_width(all) + 16, "geometric mean");
    for (size_t i = 0; i < first->contender_count; i++) {
        double logs = 0;
        for (const trial *race = first; race < end; race++)
            logs += log(speed_up(race, i));
        printf("  %*.2fx", cell_width(&first->contenders[i]) - 1, exp(logs / (double)(end - first)));
    }
    putchar('\n');
}

void print_table(const run *all)
{
    puts("\nNanoseconds an element, and speed-up over the first column.");
    const trial *const last = all->trials + all->trial_count;
    for (const trial *first = all->trials, *end = first; first < last; first = end) {
        while (end < last && have_same_contenders(first, end))
            end++;
        print_section(all, first, end);
    }
}

static const contender *counterpart(const run *other, const trial *race, const contender *who)
{
    for (size_t i = 0; i < other->trial_count; i++) {
        const trial *same = &other->trials[i];
        if (same->count == race->count && same->stride == race->stride && strcmp(same->workload, race->workload) == 0)
            return find_contender(same, who->name);
    }
    return NULL;
}

static size_t time_count(const run *all)
{
    size_t count = 0;
    for (size_t i = 0; i < all->trial_count; i++)
        count += all->trials[i].contender_count;
    return count;
}

size_t print_comparison(const run *before, const run *after, size_t threshold)
{
    if (strcmp(before->cpu, after->cpu) != 0)
        printf("These runs are from different CPUs: %s, and %s.\n\n", before->cpu, after->cpu);
    size_t compared = 0;
    size_t slower = 0;
    double logs = 0;
    for (const trial *race = after->trials; race < after->trials + after->trial_count; race++) {
        for (const contender *now = race->contenders; now < race->contenders + race->contender_count; now++) {
            const contender *old = counterpart(before, race, now);
            if (!old)
                continue;
            if (compared++ == 0) {
                print_trial_name(after, NULL);
                printf("  %-22s %9s %9s %8s\n", "on", "old ns", "new ns", "change");
            }
            const double change = 100 * (now->nanoseconds / old->nanoseconds - 1);
            const bool is_slower = change > (double)threshold;
            print_trial_name(after, race);
            printf("  %-22s %9.3f %9.3f %+7.1f%%%s\n", now->name, old->nanoseconds, now->nanoseconds, change,
                   is_slower ? "  slower" : "");
            slower += is_slower;
            logs += log(now->nanoseconds / old->nanoseconds);
        }
    }
    if (compared == 0)
        fail(EXIT_FAILURE, "the two runs have no workload, size, stride and path in common");
    printf("\n%zu of %zu times are over %zu%% slower. Their geometric mean changed by %+.1f%%.\n", slower, compared,
           threshold, 100 * (exp(logs / (double)compared) - 1));
    if (compared != time_count(before) || compared != time_count(after))
        printf("%zu times are in only one of the runs.\n", time_count(before) + time_count(after) - 2 * compared);
    return slower;
}
