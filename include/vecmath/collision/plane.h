/** @file
 *  Volumes and triangles against planes.
 *
 *  A plane is the points where dot((x, y, z), point) + w is 0. Only the tests on spheres need a unit normal. The
 *  `contained_by` routines take six planes that face outward, as vm_frustum_get_planes() gives them, and look at each
 *  plane alone: a shape just outside an edge where two meet is reported as VM_INTERSECTS. */
#ifndef VECMATH_COLLISION_PLANE_H
#define VECMATH_COLLISION_PLANE_H

#include <vecmath/collision/pairs.h>

#if VM_SHAPE == VM_SHAPE_SINGLE

VM_INLINE vm_span vm_sphere_heights(vm_vec sphere, vm_vec plane)
{
    return vm_span_about(vm_height_above(sphere, plane), vm_w(sphere));
}

VM_INLINE vm_span vm_box_heights(vm_box_value box, vm_vec plane)
{
    return vm_span_about(vm_height_above(box.center, plane), vm_dot_of(box.extents, vm_vec_abs(plane), 3));
}

VM_INLINE vm_span vm_obox_heights(vm_obox_value obox, vm_vec plane)
{
    const vm_vec normal = vm_vec3_transform_normal(plane, vm_into_axes(obox.orientation));
    return vm_span_about(vm_height_above(obox.box.center, plane), vm_dot_of(obox.box.extents, vm_vec_abs(normal), 3));
}

VM_INLINE vm_span vm_triangle_heights(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec plane)
{
    const vm_vec heights = vm_vec3_transform_normal(plane, vm_mat_transpose(vm_linear_of(v0, v1, v2)));
    const vm_span span = {vm_lanes_add(vm_least_of_xyz(heights), vm_w(plane)),
                          vm_lanes_add(vm_greatest_of_xyz(heights), vm_w(plane))};
    return span;
}

/** Which side of the plane the sphere lies on.
 *  DirectXMath: BoundingSphere::Intersects. */
VM_INLINE vm_plane_side vm_sphere_intersects_plane(const vm_sphere *sphere, vm_vec plane)
{
    return vm_plane_side_of(vm_sphere_heights(vm_read_sphere(sphere, 0), plane));
}

/** VM_DISJOINT if the sphere lies wholly outside a plane, and VM_CONTAINS if it lies inside all.
 *  DirectXMath: BoundingSphere::ContainedBy. */
VM_LARGE vm_containment vm_sphere_contained_by(const vm_sphere *sphere, vm_vec plane0, vm_vec plane1, vm_vec plane2,
                                               vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    const vm_vec shape = vm_read_sphere(sphere, 0);
    const vm_span heights[6] = {vm_sphere_heights(shape, plane0), vm_sphere_heights(shape, plane1),
                                vm_sphere_heights(shape, plane2), vm_sphere_heights(shape, plane3),
                                vm_sphere_heights(shape, plane4), vm_sphere_heights(shape, plane5)};
    return vm_containment_by(heights);
}

/** Which side of the plane the box lies on.
 *  DirectXMath: BoundingBox::Intersects. */
VM_INLINE vm_plane_side vm_box_intersects_plane(const vm_box *box, vm_vec plane)
{
    return vm_plane_side_of(vm_box_heights(vm_read_box(box, 0), plane));
}

/** VM_DISJOINT if the box lies wholly outside a plane, and VM_CONTAINS if it lies inside all.
 *  DirectXMath: BoundingBox::ContainedBy. */
VM_LARGE vm_containment vm_box_contained_by(const vm_box *box, vm_vec plane0, vm_vec plane1, vm_vec plane2,
                                            vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    const vm_box_value shape = vm_read_box(box, 0);
    const vm_span heights[6] = {vm_box_heights(shape, plane0), vm_box_heights(shape, plane1),
                                vm_box_heights(shape, plane2), vm_box_heights(shape, plane3),
                                vm_box_heights(shape, plane4), vm_box_heights(shape, plane5)};
    return vm_containment_by(heights);
}

/** Which side of the plane the oriented box lies on.
 *  DirectXMath: BoundingOrientedBox::Intersects. */
VM_INLINE vm_plane_side vm_obox_intersects_plane(const vm_obox *obox, vm_vec plane)
{
    return vm_plane_side_of(vm_obox_heights(vm_read_obox(obox, 0), plane));
}

/** VM_DISJOINT if the oriented box lies wholly outside a plane, and VM_CONTAINS if it lies inside all.
 *  DirectXMath: BoundingOrientedBox::ContainedBy. */
VM_LARGE vm_containment vm_obox_contained_by(const vm_obox *obox, vm_vec plane0, vm_vec plane1, vm_vec plane2,
                                             vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    const vm_obox_value shape = vm_read_obox(obox, 0);
    const vm_span heights[6] = {vm_obox_heights(shape, plane0), vm_obox_heights(shape, plane1),
                                vm_obox_heights(shape, plane2), vm_obox_heights(shape, plane3),
                                vm_obox_heights(shape, plane4), vm_obox_heights(shape, plane5)};
    return vm_containment_by(heights);
}

/** Which side of the plane the frustum lies on.
 *  DirectXMath: BoundingFrustum::Intersects. */
VM_LARGE vm_plane_side vm_frustum_intersects_plane(const vm_frustum *frustum, vm_vec plane)
{
    const vm_hull hull = vm_frustum_hull(vm_read_frustum(frustum, 0));
    return vm_plane_side_of(vm_hull_heights(&hull, plane));
}

/** VM_DISJOINT if the frustum lies wholly outside a plane, and VM_CONTAINS if it lies inside all.
 *  DirectXMath: BoundingFrustum::ContainedBy. */
VM_LARGE vm_containment vm_frustum_contained_by(const vm_frustum *frustum, vm_vec plane0, vm_vec plane1, vm_vec plane2,
                                                vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    const vm_vec planes[6] = {plane0, plane1, plane2, plane3, plane4, plane5};
    const vm_hull hull = vm_frustum_hull(vm_read_frustum(frustum, 0));
    return vm_hull_contained_by(&hull, planes);
}

/** Which side of the plane the triangle lies on.
 *  DirectXMath: TriangleTests::Intersects. */
VM_INLINE vm_plane_side vm_triangle_intersects_plane(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec plane)
{
    return vm_plane_side_of(vm_triangle_heights(v0, v1, v2, plane));
}

/** VM_DISJOINT if the triangle lies wholly outside a plane, and VM_CONTAINS if it lies inside all.
 *  DirectXMath: TriangleTests::ContainedBy. */
VM_LARGE vm_containment vm_triangle_contained_by(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec plane0, vm_vec plane1,
                                                 vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    const vm_span heights[6] = {vm_triangle_heights(v0, v1, v2, plane0), vm_triangle_heights(v0, v1, v2, plane1),
                                vm_triangle_heights(v0, v1, v2, plane2), vm_triangle_heights(v0, v1, v2, plane3),
                                vm_triangle_heights(v0, v1, v2, plane4), vm_triangle_heights(v0, v1, v2, plane5)};
    return vm_containment_by(heights);
}

#endif

#endif
