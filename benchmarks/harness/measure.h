#ifndef VECMATH_BENCH_MEASURE_H
#define VECMATH_BENCH_MEASURE_H

#include "trial.h"

/* Checks each contender's result, then times them in turn, `rounds` times over, and keeps each one's best time, that of
 * an earlier call included. If a result is wrong it says so on stderr, times nothing and returns false. */
bool measure(trial *race, size_t rounds);

#endif
