/* A trial is one workload at one size and stride, with the contenders that race on it. A run is a list of trials. */
#ifndef VECMATH_BENCH_TRIAL_H
#define VECMATH_BENCH_TRIAL_H

#include "registry.h"

enum { NAME_BYTES = 80, PACKED = 0 };

typedef vm_status stream_call(const vm_table *table, const vm_array *arrays, size_t count);

typedef struct contender {
    char name[NAME_BYTES];
    stream_call *call; /* if NULL, the library's own stream or routine, on the path of `table` */
    const vm_table *table;
    bool is_ceiling;    /* It measures the machine, and computes nothing. With no `call`, it touches the arrays. */
    double nanoseconds; /* for one element */
} contender;

typedef struct trial {
    char workload[NAME_BYTES];
    size_t count;
    size_t stride; /* the size of a vertex, or PACKED */
    const stream_entry *stream;
    const routine_entry *routine; /* in place of a stream: one table call for each element */
    stream_call *reference;       /* what gives the right answer, if not the scalar path */
    bool rigid;                   /* inputs keep their size when multiplied over and over */
    contender *contenders;
    size_t contender_count;
} trial;

typedef struct run {
    char cpu[NAME_BYTES];
    trial *trials;
    size_t trial_count;
} run;

/* Each result lasts until the next one is added. */
trial *add_trial(run *all, const char *workload, size_t count, size_t stride);
contender *add_contender(trial *race, const char *name, stream_call *call, const vm_table *table);

/* NULL if there is none. */
const contender *find_contender(const trial *race, const char *name);

void free_run(run *all);

#endif
