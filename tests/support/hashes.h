/* A hash of each routine's and stream's results over seeded inputs, ordinary and extreme. Any NaN hashes alike. */
#ifndef VECMATH_TESTS_HASHES_H
#define VECMATH_TESTS_HASHES_H

#include "frames.h"

#include <stdio.h>

uint64_t hash_stream(const stream_entry *stream, const vm_table *table);

/* Indices run over the routines, then the streams. */
size_t hash_count(void);
const char *hash_name(size_t index);

/* False for a routine that computes nothing, and for a stream without a table to call it through. */
bool compute_hash(size_t index, call_way way, uint64_t *hash);

/* Looks up a line of data/hashes.tsv, which is quick when names are asked for in order. */
bool stored_hash(FILE *file, const char *name, uint64_t *hash);

/* Prints each one. */
size_t count_wrong_hashes(const char *path, call_way way);

#endif
