/* Seeded inputs for any type in the registry. They are the same on every platform, as stored hashes depend on them. */
#ifndef VECMATH_SAMPLES_H
#define VECMATH_SAMPLES_H

#include "registry.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct random_source {
    uint64_t state;
} random_source;

uint32_t random_bits(random_source *random);
float random_between(random_source *random, float low, float high);

/* A value such as programs really pass. `domain` is empty, "LOW..HIGH" for each scalar, or a name from samples.c. */
void sample_ordinary(random_source *random, value_type type, const char *domain, void *value);

/* Zeros, subnormals, huge values, infinities and NaNs, or an ordinary value at a tiny or huge scale. Integers stay in
 * their domain. */
void sample_extreme(random_source *random, value_type type, const char *domain, void *value);

#ifdef __cplusplus
}
#endif

#endif
