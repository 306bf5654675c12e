/* A run as a table, a chart or JSON. Speed-ups are over each trial's first contender. */
#ifndef VECMATH_BENCH_OUTPUT_H
#define VECMATH_BENCH_OUTPUT_H

#include "trial.h"

#include <stdio.h>

void print_table(const run *all);

/* The columns that name a trial. With NULL, their headings. */
void print_trial_name(const run *all, const trial *race);

/* Prints each time that both runs have, and returns how many are over `threshold` percent slower. */
size_t print_comparison(const run *before, const run *after, size_t threshold);

void write_chart(FILE *file, const run *all);

void write_json(FILE *file, const run *all);

/* Exits with a message unless write_json() could have written the file. */
run read_json(const char *path);

#endif
