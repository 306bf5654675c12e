/* The packed formats' streams against a scalar decoder in double precision, which shares nothing with them. Each check
 * prints the first fault that it finds. */
#ifndef VECMATH_TESTS_PACKED_CHECKS_H
#define VECMATH_TESTS_PACKED_CHECKS_H

#include <vecmath/vecmath.h>

/* `tables` ends with NULL. With `every`, formats of up to 32 bits are tried on every code; otherwise on a sample. */

/* Each code loads as its value, and that value is stored as the code, or as the usual one of two for the value. */
bool check_packed_codes(const vm_table *const *tables, bool every);

/* Values 0.45 of a step to either side of a code's are stored as that code. */
bool check_packed_rounding(const vm_table *const *tables);

/* Floats become the nearest half, and the nearest sRGB code. The sample has both sides of every boundary. */
bool check_packed_floats(const vm_table *const *tables, bool every);

#endif
