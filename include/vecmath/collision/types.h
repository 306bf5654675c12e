/** @file
 *  Bounding volumes. */
#ifndef VECMATH_COLLISION_TYPES_H
#define VECMATH_COLLISION_TYPES_H

#include <vecmath/types.h>

/** A solid ball. */
typedef struct vm_sphere {
    vm_float3 center;
    float radius;
} vm_sphere;

#endif
