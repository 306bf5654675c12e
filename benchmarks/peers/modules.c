#include "modules.h"

#include "harness/errors.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const peer_module peer_modules[] = {
#include "built_modules.h"
};
const size_t peer_module_count = sizeof peer_modules / sizeof *peer_modules;

static bool fits(const peer_entry *entry, const stream_entry *stream)
{
    bool same = entry->array_count == stream->array_count;
    for (size_t i = 0; same && i < stream->array_count; i++)
        same = entry->sizes[i] == 0 || entry->sizes[i] == stream->arrays[i].type.size;
    return same;
}

const peer_entry *find_entry(const peer_module *module, const trial *race)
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

void enter_peer(trial *race, const peer_module *module, peer_loop *loop)
{
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%s %s %s", module->library, module->compiler, module->build);
    if (loop)
        add_contender(race, name, loop, NULL);
}
