/** @file
 *  Whether two shapes have a point in common. One inside the other counts. docs/collision.md says how near to
 *  touching the answers hold. */
#ifndef VECMATH_COLLISION_INTERSECTS_H
#define VECMATH_COLLISION_INTERSECTS_H

#include <vecmath/collision/pairs.h>

#if VM_SHAPE == VM_SHAPE_SINGLE

/** Whether the sphere meets the triangle.
 *  DirectXMath: BoundingSphere::Intersects. */
VM_LARGE bool vm_sphere_intersects_triangle(const vm_sphere *sphere, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_contact_of(vm_sphere_against_triangle(vm_read_sphere(sphere, 0), v0, v1, v2));
}

/** Whether the sphere meets the other.
 *  DirectXMath: BoundingSphere::Intersects. */
VM_INLINE bool vm_sphere_intersects_sphere(const vm_sphere *sphere, const vm_sphere *other)
{
    return vm_contact_of(vm_sphere_against_sphere(vm_read_sphere(sphere, 0), vm_read_sphere(other, 0)));
}

/** Whether the sphere meets the box.
 *  DirectXMath: BoundingSphere::Intersects. */
VM_INLINE bool vm_sphere_intersects_box(const vm_sphere *sphere, const vm_box *box)
{
    return vm_contact_of(vm_sphere_against_box(vm_read_sphere(sphere, 0), vm_read_box(box, 0)));
}

/** Whether the sphere meets the oriented box.
 *  DirectXMath: BoundingSphere::Intersects. */
VM_INLINE bool vm_sphere_intersects_obox(const vm_sphere *sphere, const vm_obox *obox)
{
    return vm_contact_of(vm_sphere_against_obox(vm_read_sphere(sphere, 0), vm_read_obox(obox, 0)));
}

/** Whether the sphere meets the frustum.
 *  DirectXMath: BoundingSphere::Intersects. */
VM_LARGE bool vm_sphere_intersects_frustum(const vm_sphere *sphere, const vm_frustum *frustum)
{
    return vm_contact_of(vm_frustum_against_sphere(vm_read_frustum(frustum, 0), vm_read_sphere(sphere, 0)));
}

/** Whether the box meets the triangle.
 *  DirectXMath: BoundingBox::Intersects. */
VM_LARGE bool vm_box_intersects_triangle(const vm_box *box, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_contact_of(vm_box_against_triangle(vm_read_box(box, 0), v0, v1, v2));
}

/** Whether the box meets the sphere.
 *  DirectXMath: BoundingBox::Intersects. */
VM_INLINE bool vm_box_intersects_sphere(const vm_box *box, const vm_sphere *sphere)
{
    return vm_contact_of(vm_box_against_sphere(vm_read_box(box, 0), vm_read_sphere(sphere, 0)));
}

/** Whether the box meets the other.
 *  DirectXMath: BoundingBox::Intersects. */
VM_INLINE bool vm_box_intersects_box(const vm_box *box, const vm_box *other)
{
    return vm_contact_of(vm_box_against_box(vm_read_box(box, 0), vm_read_box(other, 0)));
}

/** Whether the box meets the oriented box.
 *  DirectXMath: BoundingBox::Intersects. */
VM_LARGE bool vm_box_intersects_obox(const vm_box *box, const vm_obox *obox)
{
    return vm_contact_of(vm_box_against_obox(vm_read_box(box, 0), vm_read_obox(obox, 0)));
}

/** Whether the box meets the frustum.
 *  DirectXMath: BoundingBox::Intersects. */
VM_LARGE bool vm_box_intersects_frustum(const vm_box *box, const vm_frustum *frustum)
{
    return vm_contact_of(vm_frustum_against_box(vm_read_frustum(frustum, 0), vm_read_box(box, 0)));
}

/** Whether the oriented box meets the triangle.
 *  DirectXMath: BoundingOrientedBox::Intersects. */
VM_LARGE bool vm_obox_intersects_triangle(const vm_obox *obox, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_contact_of(vm_obox_against_triangle(vm_read_obox(obox, 0), v0, v1, v2));
}

/** Whether the oriented box meets the sphere.
 *  DirectXMath: BoundingOrientedBox::Intersects. */
VM_INLINE bool vm_obox_intersects_sphere(const vm_obox *obox, const vm_sphere *sphere)
{
    return vm_contact_of(vm_obox_against_sphere(vm_read_obox(obox, 0), vm_read_sphere(sphere, 0)));
}

/** Whether the oriented box meets the box.
 *  DirectXMath: BoundingOrientedBox::Intersects. */
VM_LARGE bool vm_obox_intersects_box(const vm_obox *obox, const vm_box *box)
{
    return vm_contact_of(vm_obox_against_box(vm_read_obox(obox, 0), vm_read_box(box, 0)));
}

/** Whether the oriented box meets the other.
 *  DirectXMath: BoundingOrientedBox::Intersects. */
VM_LARGE bool vm_obox_intersects_obox(const vm_obox *obox, const vm_obox *other)
{
    return vm_contact_of(vm_obox_against_obox(vm_read_obox(obox, 0), vm_read_obox(other, 0)));
}

/** Whether the oriented box meets the frustum.
 *  DirectXMath: BoundingOrientedBox::Intersects. */
VM_LARGE bool vm_obox_intersects_frustum(const vm_obox *obox, const vm_frustum *frustum)
{
    return vm_contact_of(vm_frustum_against_obox(vm_read_frustum(frustum, 0), vm_read_obox(obox, 0)));
}

/** Whether the frustum meets the triangle.
 *  DirectXMath: BoundingFrustum::Intersects. */
VM_LARGE bool vm_frustum_intersects_triangle(const vm_frustum *frustum, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_contact_of(vm_frustum_against_triangle(vm_read_frustum(frustum, 0), v0, v1, v2));
}

/** Whether the frustum meets the sphere.
 *  DirectXMath: BoundingFrustum::Intersects. */
VM_LARGE bool vm_frustum_intersects_sphere(const vm_frustum *frustum, const vm_sphere *sphere)
{
    return vm_contact_of(vm_frustum_against_sphere(vm_read_frustum(frustum, 0), vm_read_sphere(sphere, 0)));
}

/** Whether the frustum meets the box.
 *  DirectXMath: BoundingFrustum::Intersects. */
VM_LARGE bool vm_frustum_intersects_box(const vm_frustum *frustum, const vm_box *box)
{
    return vm_contact_of(vm_frustum_against_box(vm_read_frustum(frustum, 0), vm_read_box(box, 0)));
}

/** Whether the frustum meets the oriented box.
 *  DirectXMath: BoundingFrustum::Intersects. */
VM_LARGE bool vm_frustum_intersects_obox(const vm_frustum *frustum, const vm_obox *obox)
{
    return vm_contact_of(vm_frustum_against_obox(vm_read_frustum(frustum, 0), vm_read_obox(obox, 0)));
}

/** Whether the frustum meets the other.
 *  DirectXMath: BoundingFrustum::Intersects. */
VM_LARGE bool vm_frustum_intersects_frustum(const vm_frustum *frustum, const vm_frustum *other)
{
    return vm_contact_of(vm_frustum_against_frustum(vm_read_frustum(frustum, 0), vm_read_frustum(other, 0)));
}

/** Whether two triangles meet. They may lie in one plane, or have shrunk to segments or points.
 *  DirectXMath: TriangleTests::Intersects. */
VM_LARGE bool vm_triangle_intersects_triangle(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec w0, vm_vec w1, vm_vec w2)
{
    if (vm_mask_any(vm_any_below(vm_vec_min(vm_greatest_of_three(v0, v1, v2), vm_greatest_of_three(w0, w1, w2)),
                                 vm_vec_max(vm_least_of_three(v0, v1, v2), vm_least_of_three(w0, w1, w2)), 3)))
        return false;
    vm_convex a;
    vm_convex b;
    vm_triangle_as_convex(&a, v0, v1, v2);
    vm_triangle_as_convex(&b, w0, w1, w2);
    return vm_mask_any(vm_convex_touches(&a, &b, vm_mask_true()));
}

#endif

#endif
