/* Catches a contender that computes something else, or not all of it. Error bounds are the test suite's job. */
#ifndef VECMATH_BENCH_CHECK_H
#define VECMATH_BENCH_CHECK_H

#include "data.h"

/* Overwrites the outputs, so that one contender cannot pass on another's work. */
void spoil_outputs(const trial_data *data);

/* A copy of the outputs, for the caller to free. Of a long array it takes the two ends. */
char *copy_outputs(const trial_data *data);

/* The name of an output that is not close to the copy, or NULL. */
const char *differing_output(const trial_data *data, const char *copy);

#endif
