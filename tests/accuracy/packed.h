#ifndef VECMATH_ACCURACY_PACKED_H
#define VECMATH_ACCURACY_PACKED_H

#include "sweep.h"

/* Did every code pass? Faults are printed. */
bool sweep_packed_formats(const sweep_plan *plan);

#endif
