/** @file
 *  The bounds of many points. */
#ifndef VECMATH_FRAME_BOUNDS_H
#define VECMATH_FRAME_BOUNDS_H

#include <vecmath/frame/types.h>

/** The least and greatest x, y and z of the points, exactly. NaNs are passed over, and a zero bound is +0. No points
 * give +infinity and -infinity, so the bounds of several ranges combine by minimum and maximum. */
VM_API vm_status vm_vec3_bounds_stream(vm_float3 *least, vm_float3 *greatest, const vm_float3 *points,
                                       size_t points_stride, size_t count);

#endif
