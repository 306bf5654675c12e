/* Checks the error bounds of vector routines against double precision. */
#ifndef VECMATH_TESTS_VECTOR_BOUNDS_H
#define VECMATH_TESTS_VECTOR_BOUNDS_H

#include "paths.h"

typedef struct exact_vector {
    double c[4];
} exact_vector;

/* Each component must be within the bound times `scale` of `value`. */
typedef struct exact_answer {
    exact_vector value;
    double scale;
} exact_answer;

/* `inputs` has a letter for each:
 *
 *   v  a vector at a scale of its own        u  a unit vector of n components     t  one number in [0, 1]
 *   s  a vector at the sample's scale        q  a unit vector of four             c  four such numbers
 *   p  a length at the sample's scale        n  the first input, turned a little  e  one number in [1, 4]
 *   m  a matrix, which counts as four vectors                                                                */
typedef struct vector_bound {
    const char *routine; /* a # stands for n */
    const char *sizes;   /* each n, as a digit: how many components are checked */
    const char *inputs;
    exact_answer (*reference)(const exact_vector *in, size_t n);
    double bound;
    int widest_exponent; /* scales reach 2 to the plus or minus this */
    size_t output;       /* which of the routine's outputs */
} vector_bound;

void check_vector_bounds(const vm_table *table, const vector_bound *bounds, size_t count);

exact_vector exact_splat(double a);
exact_vector exact_mix(double s, exact_vector a, double t, exact_vector b); /* s * a + t * b */
double exact_dot(exact_vector a, exact_vector b, size_t n);
double exact_length(exact_vector a, size_t n);

#endif
