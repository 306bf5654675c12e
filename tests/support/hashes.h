/* A hash of a routine's or stream's results over seeded inputs, ordinary and extreme. Any NaN hashes alike. */
#ifndef VECMATH_TESTS_HASHES_H
#define VECMATH_TESTS_HASHES_H

#include "frames.h"

uint64_t hash_routine(const routine_entry *routine, call_way way);
uint64_t hash_stream(const stream_entry *stream, const vm_table *table);

#endif
