/* DirectXMath's packed formats, on vecmath: see docs/directxmath.md. */
#ifndef VECMATH_DIRECTXPACKEDVECTOR_H
#define VECMATH_DIRECTXPACKEDVECTOR_H

#include "DirectXMath.h"

#include <vecmath/directxmath/generated/packed.hpp>

#endif
