/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/collision/contains.h>
#include <vecmath/collision/intersects.h>
#include <vecmath/collision/plane.h>
#include <vecmath/collision/ray.h>

#if VM_BUILD_PLAIN
vm_containment VM_CALL VM_PATH_NAME(vm_sphere_contains_point)(const vm_sphere *sphere, vm_vec point)
{
    return vm_sphere_contains_point(sphere, point);
}

vm_containment VM_CALL VM_PATH_NAME(vm_sphere_contains_sphere)(const vm_sphere *sphere, const vm_sphere *other)
{
    return vm_sphere_contains_sphere(sphere, other);
}

vm_containment VM_CALL VM_PATH_NAME(vm_sphere_contains_box)(const vm_sphere *sphere, const vm_box *box)
{
    return vm_sphere_contains_box(sphere, box);
}

vm_containment VM_CALL VM_PATH_NAME(vm_box_contains_point)(const vm_box *box, vm_vec point)
{
    return vm_box_contains_point(box, point);
}

vm_containment VM_CALL VM_PATH_NAME(vm_box_contains_sphere)(const vm_box *box, const vm_sphere *sphere)
{
    return vm_box_contains_sphere(box, sphere);
}

vm_containment VM_CALL VM_PATH_NAME(vm_box_contains_box)(const vm_box *box, const vm_box *other)
{
    return vm_box_contains_box(box, other);
}

bool VM_CALL VM_PATH_NAME(vm_sphere_intersects_sphere)(const vm_sphere *sphere, const vm_sphere *other)
{
    return vm_sphere_intersects_sphere(sphere, other);
}

bool VM_CALL VM_PATH_NAME(vm_sphere_intersects_box)(const vm_sphere *sphere, const vm_box *box)
{
    return vm_sphere_intersects_box(sphere, box);
}

bool VM_CALL VM_PATH_NAME(vm_box_intersects_sphere)(const vm_box *box, const vm_sphere *sphere)
{
    return vm_box_intersects_sphere(box, sphere);
}

bool VM_CALL VM_PATH_NAME(vm_box_intersects_box)(const vm_box *box, const vm_box *other)
{
    return vm_box_intersects_box(box, other);
}

vm_plane_side VM_CALL VM_PATH_NAME(vm_sphere_intersects_plane)(const vm_sphere *sphere, vm_vec plane)
{
    return vm_sphere_intersects_plane(sphere, plane);
}

vm_plane_side VM_CALL VM_PATH_NAME(vm_box_intersects_plane)(const vm_box *box, vm_vec plane)
{
    return vm_box_intersects_plane(box, plane);
}

vm_containment VM_CALL VM_PATH_NAME(vm_sphere_contained_by)(const vm_sphere *sphere, vm_vec plane0, vm_vec plane1,
    vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    return vm_sphere_contained_by(sphere, plane0, plane1, plane2, plane3, plane4, plane5);
}

vm_containment VM_CALL VM_PATH_NAME(vm_box_contained_by)(const vm_box *box, vm_vec plane0, vm_vec plane1, vm_vec plane2,
    vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    return vm_box_contained_by(box, plane0, plane1, plane2, plane3, plane4, plane5);
}

bool VM_CALL VM_PATH_NAME(vm_box_intersects_ray)(const vm_box *box, vm_vec origin, vm_vec direction, float *distance)
{
    return vm_box_intersects_ray(box, origin, direction, distance);
}
#endif

#if VM_BUILD_FUSING
vm_containment VM_CALL VM_PATH_NAME(vm_sphere_contains_triangle)(const vm_sphere *sphere, vm_vec v0, vm_vec v1,
    vm_vec v2)
{
    return vm_sphere_contains_triangle(sphere, v0, v1, v2);
}

vm_containment VM_CALL VM_PATH_NAME(vm_sphere_contains_obox)(const vm_sphere *sphere, const vm_obox *obox)
{
    return vm_sphere_contains_obox(sphere, obox);
}

vm_containment VM_CALL VM_PATH_NAME(vm_sphere_contains_frustum)(const vm_sphere *sphere, const vm_frustum *frustum)
{
    return vm_sphere_contains_frustum(sphere, frustum);
}

vm_containment VM_CALL VM_PATH_NAME(vm_box_contains_triangle)(const vm_box *box, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_box_contains_triangle(box, v0, v1, v2);
}

vm_containment VM_CALL VM_PATH_NAME(vm_box_contains_obox)(const vm_box *box, const vm_obox *obox)
{
    return vm_box_contains_obox(box, obox);
}

vm_containment VM_CALL VM_PATH_NAME(vm_obox_contains_point)(const vm_obox *obox, vm_vec point)
{
    return vm_obox_contains_point(obox, point);
}

vm_containment VM_CALL VM_PATH_NAME(vm_obox_contains_triangle)(const vm_obox *obox, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_obox_contains_triangle(obox, v0, v1, v2);
}

vm_containment VM_CALL VM_PATH_NAME(vm_obox_contains_sphere)(const vm_obox *obox, const vm_sphere *sphere)
{
    return vm_obox_contains_sphere(obox, sphere);
}

vm_containment VM_CALL VM_PATH_NAME(vm_obox_contains_box)(const vm_obox *obox, const vm_box *box)
{
    return vm_obox_contains_box(obox, box);
}

vm_containment VM_CALL VM_PATH_NAME(vm_obox_contains_obox)(const vm_obox *obox, const vm_obox *other)
{
    return vm_obox_contains_obox(obox, other);
}

vm_containment VM_CALL VM_PATH_NAME(vm_frustum_contains_point)(const vm_frustum *frustum, vm_vec point)
{
    return vm_frustum_contains_point(frustum, point);
}

vm_containment VM_CALL VM_PATH_NAME(vm_frustum_contains_sphere)(const vm_frustum *frustum, const vm_sphere *sphere)
{
    return vm_frustum_contains_sphere(frustum, sphere);
}

bool VM_CALL VM_PATH_NAME(vm_sphere_intersects_triangle)(const vm_sphere *sphere, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_sphere_intersects_triangle(sphere, v0, v1, v2);
}

bool VM_CALL VM_PATH_NAME(vm_sphere_intersects_obox)(const vm_sphere *sphere, const vm_obox *obox)
{
    return vm_sphere_intersects_obox(sphere, obox);
}

bool VM_CALL VM_PATH_NAME(vm_sphere_intersects_frustum)(const vm_sphere *sphere, const vm_frustum *frustum)
{
    return vm_sphere_intersects_frustum(sphere, frustum);
}

bool VM_CALL VM_PATH_NAME(vm_box_intersects_triangle)(const vm_box *box, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_box_intersects_triangle(box, v0, v1, v2);
}

bool VM_CALL VM_PATH_NAME(vm_box_intersects_obox)(const vm_box *box, const vm_obox *obox)
{
    return vm_box_intersects_obox(box, obox);
}

bool VM_CALL VM_PATH_NAME(vm_obox_intersects_triangle)(const vm_obox *obox, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_obox_intersects_triangle(obox, v0, v1, v2);
}

bool VM_CALL VM_PATH_NAME(vm_obox_intersects_sphere)(const vm_obox *obox, const vm_sphere *sphere)
{
    return vm_obox_intersects_sphere(obox, sphere);
}

bool VM_CALL VM_PATH_NAME(vm_obox_intersects_box)(const vm_obox *obox, const vm_box *box)
{
    return vm_obox_intersects_box(obox, box);
}

bool VM_CALL VM_PATH_NAME(vm_obox_intersects_obox)(const vm_obox *obox, const vm_obox *other)
{
    return vm_obox_intersects_obox(obox, other);
}

bool VM_CALL VM_PATH_NAME(vm_frustum_intersects_sphere)(const vm_frustum *frustum, const vm_sphere *sphere)
{
    return vm_frustum_intersects_sphere(frustum, sphere);
}

bool VM_CALL VM_PATH_NAME(vm_triangle_intersects_triangle)(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec w0, vm_vec w1,
    vm_vec w2)
{
    return vm_triangle_intersects_triangle(v0, v1, v2, w0, w1, w2);
}

vm_plane_side VM_CALL VM_PATH_NAME(vm_obox_intersects_plane)(const vm_obox *obox, vm_vec plane)
{
    return vm_obox_intersects_plane(obox, plane);
}

vm_plane_side VM_CALL VM_PATH_NAME(vm_frustum_intersects_plane)(const vm_frustum *frustum, vm_vec plane)
{
    return vm_frustum_intersects_plane(frustum, plane);
}

vm_plane_side VM_CALL VM_PATH_NAME(vm_triangle_intersects_plane)(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec plane)
{
    return vm_triangle_intersects_plane(v0, v1, v2, plane);
}

vm_containment VM_CALL VM_PATH_NAME(vm_obox_contained_by)(const vm_obox *obox, vm_vec plane0, vm_vec plane1,
    vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    return vm_obox_contained_by(obox, plane0, plane1, plane2, plane3, plane4, plane5);
}

vm_containment VM_CALL VM_PATH_NAME(vm_frustum_contained_by)(const vm_frustum *frustum, vm_vec plane0, vm_vec plane1,
    vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    return vm_frustum_contained_by(frustum, plane0, plane1, plane2, plane3, plane4, plane5);
}

vm_containment VM_CALL VM_PATH_NAME(vm_triangle_contained_by)(vm_vec v0, vm_vec v1, vm_vec v2, vm_vec plane0,
    vm_vec plane1, vm_vec plane2, vm_vec plane3, vm_vec plane4, vm_vec plane5)
{
    return vm_triangle_contained_by(v0, v1, v2, plane0, plane1, plane2, plane3, plane4, plane5);
}

bool VM_CALL VM_PATH_NAME(vm_sphere_intersects_ray)(const vm_sphere *sphere, vm_vec origin, vm_vec direction,
    float *distance)
{
    return vm_sphere_intersects_ray(sphere, origin, direction, distance);
}

bool VM_CALL VM_PATH_NAME(vm_obox_intersects_ray)(const vm_obox *obox, vm_vec origin, vm_vec direction, float *distance)
{
    return vm_obox_intersects_ray(obox, origin, direction, distance);
}

bool VM_CALL VM_PATH_NAME(vm_frustum_intersects_ray)(const vm_frustum *frustum, vm_vec origin, vm_vec direction,
    float *distance)
{
    return vm_frustum_intersects_ray(frustum, origin, direction, distance);
}

bool VM_CALL VM_PATH_NAME(vm_triangle_intersects_ray)(vm_vec origin, vm_vec direction, vm_vec v0, vm_vec v1, vm_vec v2,
    float *distance)
{
    return vm_triangle_intersects_ray(origin, direction, v0, v1, v2, distance);
}
#endif

#if VM_BUILD_ESTIMATING
vm_containment VM_CALL VM_PATH_NAME(vm_box_contains_frustum)(const vm_box *box, const vm_frustum *frustum)
{
    return vm_box_contains_frustum(box, frustum);
}

vm_containment VM_CALL VM_PATH_NAME(vm_obox_contains_frustum)(const vm_obox *obox, const vm_frustum *frustum)
{
    return vm_obox_contains_frustum(obox, frustum);
}

vm_containment VM_CALL VM_PATH_NAME(vm_frustum_contains_triangle)(const vm_frustum *frustum, vm_vec v0, vm_vec v1,
    vm_vec v2)
{
    return vm_frustum_contains_triangle(frustum, v0, v1, v2);
}

vm_containment VM_CALL VM_PATH_NAME(vm_frustum_contains_box)(const vm_frustum *frustum, const vm_box *box)
{
    return vm_frustum_contains_box(frustum, box);
}

vm_containment VM_CALL VM_PATH_NAME(vm_frustum_contains_obox)(const vm_frustum *frustum, const vm_obox *obox)
{
    return vm_frustum_contains_obox(frustum, obox);
}

vm_containment VM_CALL VM_PATH_NAME(vm_frustum_contains_frustum)(const vm_frustum *frustum, const vm_frustum *other)
{
    return vm_frustum_contains_frustum(frustum, other);
}

bool VM_CALL VM_PATH_NAME(vm_box_intersects_frustum)(const vm_box *box, const vm_frustum *frustum)
{
    return vm_box_intersects_frustum(box, frustum);
}

bool VM_CALL VM_PATH_NAME(vm_obox_intersects_frustum)(const vm_obox *obox, const vm_frustum *frustum)
{
    return vm_obox_intersects_frustum(obox, frustum);
}

bool VM_CALL VM_PATH_NAME(vm_frustum_intersects_triangle)(const vm_frustum *frustum, vm_vec v0, vm_vec v1, vm_vec v2)
{
    return vm_frustum_intersects_triangle(frustum, v0, v1, v2);
}

bool VM_CALL VM_PATH_NAME(vm_frustum_intersects_box)(const vm_frustum *frustum, const vm_box *box)
{
    return vm_frustum_intersects_box(frustum, box);
}

bool VM_CALL VM_PATH_NAME(vm_frustum_intersects_obox)(const vm_frustum *frustum, const vm_obox *obox)
{
    return vm_frustum_intersects_obox(frustum, obox);
}

bool VM_CALL VM_PATH_NAME(vm_frustum_intersects_frustum)(const vm_frustum *frustum, const vm_frustum *other)
{
    return vm_frustum_intersects_frustum(frustum, other);
}
#endif
