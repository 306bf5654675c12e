/* What a peer's module exports. A module is one library, built by one compiler with one set of flags. */
#ifndef VECMATH_PEERS_PEER_H
#define VECMATH_PEERS_PEER_H

#include <vecmath/kernel/run.h>

struct vm_table;

enum { VERTEX_BYTES = 32 };

typedef vm_status peer_loop(const struct vm_table *unused, const vm_array *arrays, size_t count);

/* Any of the loops may be NULL. */
typedef struct peer_entry {
    const char *workload;
    const size_t *sizes; /* of each strided array's element, and 0 for the stream's other arrays */
    size_t array_count;
    peer_loop *packed, *vertices;
    peer_loop *independent; /* one call after another, which the compiler may not merge */
    peer_loop *chained;     /* each result is the next call's first input */
    const struct peer_entry *next;
} peer_entry;

#endif
