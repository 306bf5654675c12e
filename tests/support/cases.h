/* Runs files of cases: see data/README.md. Plain C, so that it also builds where Criterion does not. */
#ifndef VECMATH_TESTS_CASES_H
#define VECMATH_TESTS_CASES_H

#include "frames.h"

typedef struct case_tally {
    size_t passed, failed;
    size_t unknown; /* cases of routines that the catalogue lacks */
    size_t excused;
} case_tally;

/* Prints each failure. With a table, each case runs through the routine's stream as well. */
case_tally run_cases(const char *path, call_way way);

/* The same, but a failure is excused if `flushed` is true after it. That tells whether the CPU has flushed a subnormal
 * to zero since it was last asked. */
case_tally run_flushing_cases(const char *path, call_way way, bool (*flushed)(void));

#endif
