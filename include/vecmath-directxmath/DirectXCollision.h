/* DirectXMath's bounding volumes and triangle tests, on vecmath: see docs/directxmath.md. */
#ifndef VECMATH_DIRECTXCOLLISION_H
#define VECMATH_DIRECTXCOLLISION_H

#include "DirectXMath.h"

#include <vecmath/directxmath/generated/collision.hpp>

#endif
