#include "modules.h"

#include "harness/errors.h"
#include "peer.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct peer_module {
    const char *library, *compiler, *build;
    const char *path;
} peer_module;

static const peer_module modules[] = {
#include "built_modules.h"
};
enum { MODULE_COUNT = sizeof modules / sizeof *modules };

static bool fits(const peer_entry *entry, const stream_entry *stream)
{
    bool same = entry->array_count == stream->array_count;
    for (size_t i = 0; same && i < stream->array_count; i++)
        same = entry->sizes[i] == 0 || entry->sizes[i] == stream->arrays[i].type.size;
    return same;
}

static const peer_entry *find_entry(const peer_module *module, const trial *race)
{
    void *handle = dlopen(module->path, RTLD_NOW | RTLD_LOCAL);
    const peer_entry *const *first = handle ? (const peer_entry *const *)dlsym(handle, "peer_entries") : NULL;
    if (!first)
        fail(EXIT_FAILURE, "cannot load a peer: %s", dlerror());
    const peer_entry *entry = *first;
    while (entry && strcmp(entry->workload, race->workload) != 0)
        entry = entry->next;
    if (entry && !fits(entry, race->stream))
        fail(EXIT_FAILURE, "%s's %s does not take the arrays of vm_%s", module->library, entry->workload,
             race->stream->name);
    return entry;
}

static void enter(trial *race, const peer_module *module, peer_loop *loop)
{
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%s %s %s", module->library, module->compiler, module->build);
    if (loop)
        add_contender(race, name, loop, NULL);
}

static bool is_wanted(const char *name, const char *wanted) { return !*wanted || strcmp(name, wanted) == 0; }

void enter_peer_streams(trial *race, const char *build)
{
    for (const peer_module *module = modules; module < modules + MODULE_COUNT; module++) {
        const peer_entry *entry = find_entry(module, race);
        if (entry && is_wanted(module->build, build))
            enter(race, module, race->stride == PACKED ? entry->packed : entry->vertices);
    }
}

void enter_peer_calls(trial *race, const char *library, bool chained)
{
    if (race->stride != PACKED)
        fail(EXIT_USAGE, "calls are timed on packed arrays only");
    for (const peer_module *module = modules; module < modules + MODULE_COUNT; module++) {
        const peer_entry *entry = find_entry(module, race);
        if (entry && is_wanted(module->library, library))
            enter(race, module, chained ? entry->chained : entry->independent);
        if (entry && chained && is_wanted(module->library, "vecmath"))
            race->reference = entry->chained;
    }
    race->rigid = chained;
    const size_t length = strlen(race->workload);
    snprintf(race->workload + length, sizeof race->workload - length, chained ? " chained" : " independent");
}
