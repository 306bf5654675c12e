/* The command line that all the benchmark programs share. */
#ifndef VECMATH_BENCH_OPTIONS_H
#define VECMATH_BENCH_OPTIONS_H

#include "trial.h"

enum { MAX_ITEMS = 32 };

typedef struct number_list {
    size_t items[MAX_ITEMS];
    size_t count;
} number_list;

/* What a program does when it is given no options, as they would be typed. */
typedef struct defaults {
    const char *filter, *sizes, *strides;
} defaults;

typedef struct options {
    const char *filter;
    number_list sizes, strides;
    number_list paths; /* vm_isa values that can run here, from the narrowest */
    number_list modes;
    size_t rounds;
    bool routines, list;
    const char *json, *svg;
    const char *show;
    const char *before, *after; /* runs to compare */
    size_t threshold;           /* in percent */
} options;

/* Exits after --help or --version, and on a bad option. */
options read_options(int argc, char **argv, const char *name, const char *purpose, defaults usual);

/* Whether the filter names this workload or its group. */
bool is_selected(const char *filter, const char *workload, const char *group);

#endif
