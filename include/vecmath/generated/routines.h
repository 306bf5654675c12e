/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
/** @file
 *  Every inline routine. */
#ifndef VECMATH_GENERATED_ROUTINES_H
#define VECMATH_GENERATED_ROUTINES_H

#include <vecmath/access.h>
#include <vecmath/arithmetic.h>
#include <vecmath/bits.h>
#include <vecmath/collision/contains.h>
#include <vecmath/collision/create.h>
#include <vecmath/collision/cull.h>
#include <vecmath/collision/fit.h>
#include <vecmath/collision/fit_obox.h>
#include <vecmath/collision/intersects.h>
#include <vecmath/collision/plane.h>
#include <vecmath/collision/ray.h>
#include <vecmath/collision/transform.h>
#include <vecmath/color/adjust.h>
#include <vecmath/color/models.h>
#include <vecmath/color/srgb.h>
#include <vecmath/compare.h>
#include <vecmath/compare_record.h>
#include <vecmath/convert.h>
#include <vecmath/elementary/angles.h>
#include <vecmath/elementary/exponential.h>
#include <vecmath/elementary/hyperbolic.h>
#include <vecmath/elementary/inverse_trigonometric.h>
#include <vecmath/elementary/logarithm.h>
#include <vecmath/elementary/power.h>
#include <vecmath/elementary/rounding.h>
#include <vecmath/elementary/trigonometric.h>
#include <vecmath/interpolate.h>
#include <vecmath/length.h>
#include <vecmath/line.h>
#include <vecmath/load_store.h>
#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/compose.h>
#include <vecmath/matrix/decompose.h>
#include <vecmath/matrix/inverse.h>
#include <vecmath/matrix/product.h>
#include <vecmath/matrix/projection.h>
#include <vecmath/matrix/rotation.h>
#include <vecmath/matrix/view.h>
#include <vecmath/packed/bit_fields.h>
#include <vecmath/packed/half.h>
#include <vecmath/packed/integers.h>
#include <vecmath/packed/octahedral.h>
#include <vecmath/packed/small_floats.h>
#include <vecmath/packed/srgb.h>
#include <vecmath/plane.h>
#include <vecmath/product.h>
#include <vecmath/project.h>
#include <vecmath/quaternion/algebra.h>
#include <vecmath/quaternion/convert.h>
#include <vecmath/quaternion/dual.h>
#include <vecmath/quaternion/rotation.h>
#include <vecmath/quaternion/slerp.h>
#include <vecmath/quaternion/spline.h>
#include <vecmath/real.h>
#include <vecmath/reflect.h>
#include <vecmath/swizzle.h>
#include <vecmath/transform.h>

#endif
