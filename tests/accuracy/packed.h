#ifndef VECMATH_ACCURACY_PACKED_H
#define VECMATH_ACCURACY_PACKED_H

#include <stdbool.h>

/* Did every code pass? Faults are printed. */
bool sweep_packed_formats(void);

#endif
