/** @file
 *  Elementary functions of each component.
 *
 *  Precise forms hold their bound for every float, subnormals included, and treat zeros, infinities and NaN as C11's
 *  Annex F does. They never set errno. An `_est` form holds its bound on the domain it states. docs/accuracy.md has the
 *  measured errors.
 *
 *  Each function is written once for one register, as vm_lanes_NAME, which other routines call on their scalars. */
#ifndef VECMATH_ELEMENTARY_H
#define VECMATH_ELEMENTARY_H

#include <vecmath/elementary/angles.h>
#include <vecmath/elementary/exponential.h>
#include <vecmath/elementary/hyperbolic.h>
#include <vecmath/elementary/inverse_trigonometric.h>
#include <vecmath/elementary/logarithm.h>
#include <vecmath/elementary/power.h>
#include <vecmath/elementary/rounding.h>
#include <vecmath/elementary/trigonometric.h>

#endif
