/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/plane.h>

#if VM_BUILD_PLAIN
vm_vec VM_CALL VM_PATH_NAME(vm_plane_dot)(vm_vec plane, vm_vec v)
{
    return vm_plane_dot(plane, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_plane_dot_coord)(vm_vec plane, vm_vec v)
{
    return vm_plane_dot_coord(plane, v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_plane_dot_normal)(vm_vec plane, vm_vec v)
{
    return vm_plane_dot_normal(plane, v);
}

bool VM_CALL VM_PATH_NAME(vm_plane_equal)(vm_vec a, vm_vec b)
{
    return vm_plane_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_plane_not_equal)(vm_vec a, vm_vec b)
{
    return vm_plane_not_equal(a, b);
}

bool VM_CALL VM_PATH_NAME(vm_plane_is_nan)(vm_vec plane)
{
    return vm_plane_is_nan(plane);
}

bool VM_CALL VM_PATH_NAME(vm_plane_is_infinite)(vm_vec plane)
{
    return vm_plane_is_infinite(plane);
}

vm_vec VM_CALL VM_PATH_NAME(vm_plane_from_point_normal)(vm_vec point, vm_vec normal)
{
    return vm_plane_from_point_normal(point, normal);
}

void VM_CALL VM_PATH_NAME(vm_plane_intersect_plane)(vm_vec *p0, vm_vec *p1, vm_vec a, vm_vec b)
{
    vm_plane_intersect_plane(p0, p1, a, b);
}
#endif

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_plane_intersect_line)(vm_vec plane, vm_vec p0, vm_vec p1)
{
    return vm_plane_intersect_line(plane, p0, p1);
}
#endif

#if VM_BUILD_ESTIMATING
vm_vec VM_CALL VM_PATH_NAME(vm_plane_normalize)(vm_vec plane)
{
    return vm_plane_normalize(plane);
}

vm_vec VM_CALL VM_PATH_NAME(vm_plane_normalize_est)(vm_vec plane)
{
    return vm_plane_normalize_est(plane);
}

bool VM_CALL VM_PATH_NAME(vm_plane_try_normalize)(vm_vec *out, vm_vec plane)
{
    return vm_plane_try_normalize(out, plane);
}

bool VM_CALL VM_PATH_NAME(vm_plane_near_equal)(vm_vec a, vm_vec b, vm_vec epsilon)
{
    return vm_plane_near_equal(a, b, epsilon);
}

vm_vec VM_CALL VM_PATH_NAME(vm_plane_from_points)(vm_vec p0, vm_vec p1, vm_vec p2)
{
    return vm_plane_from_points(p0, p1, p2);
}
#endif
