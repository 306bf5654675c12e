/* The error bound that each elementary function states, and how to measure a result against it. */
#ifndef VECMATH_ACCURACY_CLAIMS_H
#define VECMATH_ACCURACY_CLAIMS_H

#include "samples.h"

typedef enum error_kind {
    ERROR_EXACT, /* 0 if correctly rounded, else infinite */
    ERROR_ULP,
    ERROR_ULP_OF_ANGLE, /* -pi and pi are the same angle */
    ERROR_ABSOLUTE,
    ERROR_RELATIVE
} error_kind;

typedef enum symmetry { ASYMMETRIC, ODD, EVEN } symmetry;

/* A function of one argument, in double precision. */
typedef struct reference {
    double (*of)(double);
    symmetry symmetry;
} reference;

/* A function of two, and a source of inputs that includes its hardest ones. */
typedef struct pair_reference {
    double (*of)(double, double);
    void (*sample)(random_source *random, float *a, float *b);
} pair_reference;

typedef struct claim {
    const char *name;
    const char *stream;
    size_t entry; /* the stream's offset in vm_table */
    error_kind kind;
    double bound;
    reference single;
    pair_reference pair;
    size_t output;           /* which of the stream's results */
    float smallest, largest; /* the sizes of argument it holds for; a `largest` of 0 means all */
} claim;

extern const claim claims[];
extern const size_t claim_count;

enum { CLAIM_BATCH = 1024 };

/* NULL if there is none. */
const claim *find_claim(const char *name);

/* Calls the stream on at most CLAIM_BATCH elements. A function of one argument ignores `b`. */
bool run_claim(const claim *subject, const vm_table *table, float *out, const float *a, const float *b, size_t count);

/* The bits of the domain's smallest and largest sizes. NaNs are the largest of all. */
uint32_t first_size(const claim *subject);
uint32_t last_size(const claim *subject);

/* An input in the domain. */
void sample_claim(const claim *subject, random_source *random, float *a, float *b);

double exact_result(const claim *subject, float a, float b);

/* In the claim's unit, and never NaN. A wrong NaN, or a precise form's wrong zero, is an infinite error. */
double error_of(const claim *subject, float result, double exact);

/* The gap between the floats around `exact`. */
static inline double ulp_of(double exact)
{
    uint64_t bits;
    memcpy(&bits, &exact, sizeof bits);
    bits &= 0x7ff0000000000000U;
    double power;
    memcpy(&power, &bits, sizeof power);
    power = power < 0x1p127 ? power : 0x1p127;
    return (power > 0x1p-126 ? power : 0x1p-126) * 0x1p-23;
}

double exact_reciprocal(double x);
double exact_reciprocal_sqrt(double x);
double exact_mod_angle(double x);

#endif
