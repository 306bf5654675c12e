/* Checks matrix and quaternion routines against double precision. */
#ifndef VECMATH_TESTS_TRANSFORM_BOUNDS_H
#define VECMATH_TESTS_TRANSFORM_BOUNDS_H

#include "paths.h"
#include "samples.h"

#include <math.h>

/* A number, vector, dual quaternion or matrix, in memory order and padded with zeros. */
typedef struct exact {
    double e[16];
} exact;

/* `v` is the routine's return value, if any, and then its parameters. Inputs are as the catalogue describes them, and
 * `stress`, if given, makes every other sample harder. */
typedef struct transform_bound {
    const char *routine;
    double (*error)(const exact *v);
    double bound;
    void (*stress)(exact *v, random_source *random);
} transform_bound;

/* With --verbose, prints each worst error. */
void check_transform_bounds(const vm_table *table, const transform_bound *bounds, size_t count);

/* From 10^low to 10^high, evenly in the exponent. */
double any_scale(random_source *random, float low, float high);

/* The greater, or NaN if either is. */
double worse(double a, double b);
double gap(exact a, exact b, size_t n); /* the largest difference of the first n numbers */
double inner(exact a, exact b, size_t n);
double norm(exact a, size_t n);

exact vec(double x, double y, double z, double w);
exact xyz(exact a);
exact times(exact a, double s);
exact plus(exact a, exact b);
exact unit(exact a, size_t n);
exact row(exact m, size_t i);
exact rows(exact a, exact b, exact c, exact d);

exact product(exact a, exact b); /* of matrices, or of a vector and a matrix */
exact transposed(exact m);
exact scaling(exact s);
exact moving(exact offset);

exact then(exact a, exact b); /* of quaternions */
exact conjugate(exact q);
exact about(exact axis, double angle);
exact euler(exact angles);
exact turning(exact q); /* the matrix of q, normalised */

#endif
