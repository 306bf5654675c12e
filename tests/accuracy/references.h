#ifndef VECMATH_ACCURACY_REFERENCES_H
#define VECMATH_ACCURACY_REFERENCES_H

#include "claims.h"

/* exact_result for CLAIM_BATCH inputs, several times faster where SLEEF is installed. Those of a function of one
 * argument must be in order, and of one sign. */
void exact_results(const claim *subject, double *exact, const float *a, const float *b);

#endif
