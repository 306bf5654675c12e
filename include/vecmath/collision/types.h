/** @file
 *  Bounding volumes, and the answers that tests on them give. Volumes are solid and include their surface. */
#ifndef VECMATH_COLLISION_TYPES_H
#define VECMATH_COLLISION_TYPES_H

#include <vecmath/types.h>

#define VM_BOX_CORNER_COUNT 8
#define VM_OBOX_CORNER_COUNT 8
#define VM_FRUSTUM_CORNER_COUNT 8

/** How much of a shape lies in a volume. */
typedef enum vm_containment {
    VM_DISJOINT = 0,   /**< None of it. */
    VM_INTERSECTS = 1, /**< Some of it. */
    VM_CONTAINS = 2    /**< All of it. */
} vm_containment;

/** Where a shape lies beside a plane. */
typedef enum vm_plane_side {
    VM_FRONT = 0,        /**< Wholly on the side that the normal points to. */
    VM_INTERSECTING = 1, /**< Touching or crossing it. */
    VM_BACK = 2          /**< Wholly on the other side. */
} vm_plane_side;

/** A solid ball. */
typedef struct vm_sphere {
    vm_float3 center;
    float radius;
} vm_sphere;

/** A box along the axes. */
typedef struct vm_box {
    vm_float3 center;
    vm_float3 extents; /**< From the centre to each face: half the size. */
} vm_box;

/** An oriented box: a box turned about its centre. */
typedef struct vm_obox {
    vm_float3 center;
    vm_float3 extents;     /**< From the centre to each face: half the size. */
    vm_float4 orientation; /**< A unit quaternion, from the box's axes to the world's. */
} vm_obox;

/** What a perspective camera sees. In its own axes, these are the points with
 *
 *      near_z <= z <= far_z,  left_slope * z <= x <= right_slope * z,  bottom_slope * z <= y <= top_slope * z.
 *
 *  `far_z` may be infinity. A right-handed camera looks along -z, so both depths are negative, `near_z` is the end
 *  farther from the camera and may be minus infinity, and the slopes have the opposite signs. */
typedef struct vm_frustum {
    vm_float3 origin;
    vm_float4 orientation; /**< A unit quaternion, from the frustum's axes to the world's. */
    float right_slope, left_slope, top_slope, bottom_slope;
    float near_z, far_z;
} vm_frustum;

VM_STATIC_ASSERT(sizeof(vm_sphere) == 16 && offsetof(vm_sphere, radius) == 12, "the layout of vm_sphere");
VM_STATIC_ASSERT(sizeof(vm_box) == 24 && offsetof(vm_box, extents) == 12, "the layout of vm_box");
VM_STATIC_ASSERT(sizeof(vm_obox) == 40 && offsetof(vm_obox, orientation) == 24, "the layout of vm_obox");
VM_STATIC_ASSERT(sizeof(vm_frustum) == 52 && offsetof(vm_frustum, right_slope) == 28 &&
                     offsetof(vm_frustum, near_z) == 44,
                 "the layout of vm_frustum");

#endif
