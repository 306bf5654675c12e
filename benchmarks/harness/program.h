/* A benchmark program says who races on what. The harness does the rest. */
#ifndef VECMATH_BENCH_PROGRAM_H
#define VECMATH_BENCH_PROGRAM_H

#include "options.h"

typedef struct program {
    const char *name, *purpose;
    defaults usual;
    void (*plan)(run *all, const options *chosen);
    /* Prints the measured run, before it is saved. */
    void (*report)(run *all, const options *chosen);
} program;

/* Returns the exit status. */
int run_program(const program *self, int argc, char **argv);

/* Adds a trial at each size and stride, for each stream that the filter selects, and lets `enter` fill it. Those that
 * it leaves with no contender are dropped. */
void plan_streams(run *all, const options *chosen, void (*enter)(trial *race, const options *chosen));

/* Adds the chosen paths, in the chosen modes. */
void enter_paths(trial *race, const options *chosen);

#endif
