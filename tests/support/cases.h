/* Runs files of cases: see data/README.md. Plain C, so that it also builds where Criterion does not. */
#ifndef VECMATH_TESTS_CASES_H
#define VECMATH_TESTS_CASES_H

#include "frames.h"

typedef struct case_tally {
    size_t passed, failed;
    size_t unknown; /* cases of routines that the catalogue lacks */
} case_tally;

/* Prints each failure. With a table, each case runs through the routine's stream as well. */
case_tally run_cases(const char *path, call_way way);

#endif
