/* The peers' modules. Each is loaded apart from the others, so that none can borrow another's inline functions. */
#ifndef VECMATH_PEERS_MODULES_H
#define VECMATH_PEERS_MODULES_H

#include "harness/trial.h"
#include "peer.h"

typedef struct peer_module {
    const char *library, *compiler, *build;
    const char *path;
} peer_module;

extern const peer_module peer_modules[];
extern const size_t peer_module_count;

/* The module's version of the trial's workload, or NULL. Exits if it does not fit the stream's arrays. */
const peer_entry *find_entry(const peer_module *module, const trial *race);

/* Enters `loop`, unless it is NULL, under a name such as "glm clang native". */
void enter_peer(trial *race, const peer_module *module, peer_loop *loop);

#endif
