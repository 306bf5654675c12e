/** @file
 *  How much of a shape lies in a volume. VM_DISJOINT means that they do not meet, near a frustum's edges too.
 *  docs/collision.md says how near to touching the answers hold. Streams give each vm_containment as a byte. */
#ifndef VECMATH_COLLISION_CONTAINS_H
#define VECMATH_COLLISION_CONTAINS_H

#include <vecmath/collision/pairs.h>

#if VM_SHAPE == VM_SHAPE_SINGLE

/** VM_CONTAINS if the point lies in the sphere or on it, else VM_DISJOINT.
 *  DirectXMath: BoundingSphere::Contains. */
VM_INLINE vm_containment vm_sphere_contains_point(const vm_sphere *sphere, vm_vec point)
{
    return vm_containment_of(vm_sphere_against_point(vm_read_sphere(sphere, 0), point));
}

/** How much of the triangle lies in the sphere.
 *  DirectXMath: BoundingSphere::Contains. */
VM_LARGE vm_containment vm_sphere_contains_triangle(const vm_sphere *sphere, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_containment_of(vm_sphere_against_triangle(vm_read_sphere(sphere, 0), v0, v1, v2));
}

/** How much of the other sphere lies in the first.
 *  DirectXMath: BoundingSphere::Contains. */
VM_INLINE vm_containment vm_sphere_contains_sphere(const vm_sphere *sphere, const vm_sphere *other)
{
    return vm_containment_of(vm_sphere_against_sphere(vm_read_sphere(sphere, 0), vm_read_sphere(other, 0)));
}

/** How much of the box lies in the sphere.
 *  DirectXMath: BoundingSphere::Contains. */
VM_INLINE vm_containment vm_sphere_contains_box(const vm_sphere *sphere, const vm_box *box)
{
    return vm_containment_of(vm_sphere_against_box(vm_read_sphere(sphere, 0), vm_read_box(box, 0)));
}

/** How much of the oriented box lies in the sphere.
 *  DirectXMath: BoundingSphere::Contains. */
VM_INLINE vm_containment vm_sphere_contains_obox(const vm_sphere *sphere, const vm_obox *obox)
{
    return vm_containment_of(vm_sphere_against_obox(vm_read_sphere(sphere, 0), vm_read_obox(obox, 0)));
}

/** How much of the frustum lies in the sphere.
 *  DirectXMath: BoundingSphere::Contains. */
VM_LARGE vm_containment vm_sphere_contains_frustum(const vm_sphere *sphere, const vm_frustum *frustum)
{
    return vm_containment_of(vm_sphere_against_frustum(vm_read_sphere(sphere, 0), vm_read_frustum(frustum, 0)));
}

/** VM_CONTAINS if the point lies in the box or on it, else VM_DISJOINT.
 *  DirectXMath: BoundingBox::Contains. */
VM_INLINE vm_containment vm_box_contains_point(const vm_box *box, vm_vec point)
{
    return vm_containment_of(vm_box_against_point(vm_read_box(box, 0), point));
}

/** How much of the triangle lies in the box.
 *  DirectXMath: BoundingBox::Contains. */
VM_LARGE vm_containment vm_box_contains_triangle(const vm_box *box, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_containment_of(vm_box_against_triangle(vm_read_box(box, 0), v0, v1, v2));
}

/** How much of the sphere lies in the box.
 *  DirectXMath: BoundingBox::Contains. */
VM_INLINE vm_containment vm_box_contains_sphere(const vm_box *box, const vm_sphere *sphere)
{
    return vm_containment_of(vm_box_against_sphere(vm_read_box(box, 0), vm_read_sphere(sphere, 0)));
}

/** How much of the other box lies in the first.
 *  DirectXMath: BoundingBox::Contains. */
VM_INLINE vm_containment vm_box_contains_box(const vm_box *box, const vm_box *other)
{
    return vm_containment_of(vm_box_against_box(vm_read_box(box, 0), vm_read_box(other, 0)));
}

/** How much of the oriented box lies in the box.
 *  DirectXMath: BoundingBox::Contains. */
VM_LARGE vm_containment vm_box_contains_obox(const vm_box *box, const vm_obox *obox)
{
    return vm_containment_of(vm_box_against_obox(vm_read_box(box, 0), vm_read_obox(obox, 0)));
}

/** How much of the frustum lies in the box.
 *  DirectXMath: BoundingBox::Contains. */
VM_LARGE vm_containment vm_box_contains_frustum(const vm_box *box, const vm_frustum *frustum)
{
    return vm_containment_of(vm_box_against_frustum(vm_read_box(box, 0), vm_read_frustum(frustum, 0)));
}

/** VM_CONTAINS if the point lies in the oriented box or on it, else VM_DISJOINT.
 *  DirectXMath: BoundingOrientedBox::Contains. */
VM_INLINE vm_containment vm_obox_contains_point(const vm_obox *obox, vm_vec point)
{
    return vm_containment_of(vm_obox_against_point(vm_read_obox(obox, 0), point));
}

/** How much of the triangle lies in the oriented box.
 *  DirectXMath: BoundingOrientedBox::Contains. */
VM_LARGE vm_containment vm_obox_contains_triangle(const vm_obox *obox, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_containment_of(vm_obox_against_triangle(vm_read_obox(obox, 0), v0, v1, v2));
}

/** How much of the sphere lies in the oriented box.
 *  DirectXMath: BoundingOrientedBox::Contains. */
VM_INLINE vm_containment vm_obox_contains_sphere(const vm_obox *obox, const vm_sphere *sphere)
{
    return vm_containment_of(vm_obox_against_sphere(vm_read_obox(obox, 0), vm_read_sphere(sphere, 0)));
}

/** How much of the box lies in the oriented box.
 *  DirectXMath: BoundingOrientedBox::Contains. */
VM_LARGE vm_containment vm_obox_contains_box(const vm_obox *obox, const vm_box *box)
{
    return vm_containment_of(vm_obox_against_box(vm_read_obox(obox, 0), vm_read_box(box, 0)));
}

/** How much of the other oriented box lies in the first.
 *  DirectXMath: BoundingOrientedBox::Contains. */
VM_LARGE vm_containment vm_obox_contains_obox(const vm_obox *obox, const vm_obox *other)
{
    return vm_containment_of(vm_obox_against_obox(vm_read_obox(obox, 0), vm_read_obox(other, 0)));
}

/** How much of the frustum lies in the oriented box.
 *  DirectXMath: BoundingOrientedBox::Contains. */
VM_LARGE vm_containment vm_obox_contains_frustum(const vm_obox *obox, const vm_frustum *frustum)
{
    return vm_containment_of(vm_obox_against_frustum(vm_read_obox(obox, 0), vm_read_frustum(frustum, 0)));
}

/** VM_CONTAINS if the point lies in the frustum or on it, else VM_DISJOINT.
 *  DirectXMath: BoundingFrustum::Contains. */
VM_INLINE vm_containment vm_frustum_contains_point(const vm_frustum *frustum, vm_vec point)
{
    return vm_containment_of(vm_frustum_against_point(vm_read_frustum(frustum, 0), point));
}

/** How much of the triangle lies in the frustum.
 *  DirectXMath: BoundingFrustum::Contains. */
VM_LARGE vm_containment vm_frustum_contains_triangle(const vm_frustum *frustum, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_containment_of(vm_frustum_against_triangle(vm_read_frustum(frustum, 0), v0, v1, v2));
}

/** How much of the sphere lies in the frustum.
 *  DirectXMath: BoundingFrustum::Contains. */
VM_LARGE vm_containment vm_frustum_contains_sphere(const vm_frustum *frustum, const vm_sphere *sphere)
{
    return vm_containment_of(vm_frustum_against_sphere(vm_read_frustum(frustum, 0), vm_read_sphere(sphere, 0)));
}

/** How much of the box lies in the frustum.
 *  DirectXMath: BoundingFrustum::Contains. */
VM_LARGE vm_containment vm_frustum_contains_box(const vm_frustum *frustum, const vm_box *box)
{
    return vm_containment_of(vm_frustum_against_box(vm_read_frustum(frustum, 0), vm_read_box(box, 0)));
}

/** How much of the oriented box lies in the frustum.
 *  DirectXMath: BoundingFrustum::Contains. */
VM_LARGE vm_containment vm_frustum_contains_obox(const vm_frustum *frustum, const vm_obox *obox)
{
    return vm_containment_of(vm_frustum_against_obox(vm_read_frustum(frustum, 0), vm_read_obox(obox, 0)));
}

/** How much of the other frustum lies in the first.
 *  DirectXMath: BoundingFrustum::Contains. */
VM_LARGE vm_containment vm_frustum_contains_frustum(const vm_frustum *frustum, const vm_frustum *other)
{
    return vm_containment_of(vm_frustum_against_frustum(vm_read_frustum(frustum, 0), vm_read_frustum(other, 0)));
}

#endif

#endif
