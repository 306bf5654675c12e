/* Packed arrays for one call of any stream. */
#ifndef VECMATH_TESTS_WORKSPACE_H
#define VECMATH_TESTS_WORKSPACE_H

#include "samples.h"

enum {
    WORKSPACE_COUNT = 67, /* four blocks of sixteen and a tail */
    WORKSPACE_ARRAY_BYTES = 8192,
    UNWRITTEN = 0x5a
};

typedef struct workspace {
    vm_array arrays[REGISTRY_MAX_VALUES];
    _Alignas(16) char bytes[REGISTRY_MAX_VALUES][WORKSPACE_ARRAY_BYTES];
} workspace;

/* Makes the inputs and fills the outputs with UNWRITTEN. Odd seeds mix extreme elements among the ordinary ones. */
void workspace_sample(workspace *space, const stream_entry *stream, uint64_t seed);

void workspace_clear_outputs(workspace *space, const stream_entry *stream);

/* A list's entries past its length, which is the next array, mean nothing. This resets them to UNWRITTEN. */
void trim_lists(const stream_entry *stream, const vm_array *arrays, size_t count);

#endif
