#ifndef VECMATH_ACCURACY_SWEEP_H
#define VECMATH_ACCURACY_SWEEP_H

#include "findings.h"

enum { MAX_THREADS = 256 };

typedef struct sweep_plan {
    const vm_table *tables[VARIANT_END]; /* NULL where a variant is left out */
    size_t threads;
    size_t stride; /* 1 tries every input */
} sweep_plan;

/* Tries a function of one argument on its whole domain, and one of two on seeded samples. */
findings sweep(const claim *subject, const sweep_plan *plan);

#endif
