#include "trial.h"

#include "errors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

trial *add_trial(run *all, const char *workload, size_t count, size_t stride)
{
    all->trials = resize(all->trials, all->trial_count + 1, sizeof *all->trials);
    trial *added = &all->trials[all->trial_count++];
    *added = (trial){.count = count, .stride = stride};
    snprintf(added->workload, sizeof added->workload, "%s", workload);
    return added;
}

contender *add_contender(trial *race, const char *name, stream_call *call, const vm_table *table)
{
    race->contenders = resize(race->contenders, race->contender_count + 1, sizeof *race->contenders);
    contender *added = &race->contenders[race->contender_count++];
    *added = (contender){.call = call, .table = table};
    snprintf(added->name, sizeof added->name, "%s", name);
    return added;
}

const contender *find_contender(const trial *race, const char *name)
{
    for (size_t i = 0; i < race->contender_count; i++) {
        if (strcmp(race->contenders[i].name, name) == 0)
            return &race->contenders[i];
    }
    return NULL;
}

void free_run(run *all)
{
    for (size_t i = 0; i < all->trial_count; i++)
        free(all->trials[i].contenders);
    free(all->trials);
}
