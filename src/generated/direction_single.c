/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/line.h>
#include <vecmath/reflect.h>

#if VM_BUILD_PLAIN
void VM_CALL VM_PATH_NAME(vm_vec3_components_from_normal)(vm_vec *parallel, vm_vec *perpendicular, vm_vec v,
    vm_vec normal)
{
    vm_vec3_components_from_normal(parallel, perpendicular, v, normal);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_orthogonal)(vm_vec v)
{
    return vm_vec2_orthogonal(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_orthogonal)(vm_vec v)
{
    return vm_vec3_orthogonal(v);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_orthogonal)(vm_vec v)
{
    return vm_vec4_orthogonal(v);
}
#endif

#if VM_BUILD_FUSING
vm_vec VM_CALL VM_PATH_NAME(vm_vec2_reflect)(vm_vec incident, vm_vec normal)
{
    return vm_vec2_reflect(incident, normal);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_refract)(vm_vec incident, vm_vec normal, float eta)
{
    return vm_vec2_refract(incident, normal, eta);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_refract_v)(vm_vec incident, vm_vec normal, vm_vec eta)
{
    return vm_vec2_refract_v(incident, normal, eta);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_reflect)(vm_vec incident, vm_vec normal)
{
    return vm_vec3_reflect(incident, normal);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_refract)(vm_vec incident, vm_vec normal, float eta)
{
    return vm_vec3_refract(incident, normal, eta);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_refract_v)(vm_vec incident, vm_vec normal, vm_vec eta)
{
    return vm_vec3_refract_v(incident, normal, eta);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_reflect)(vm_vec incident, vm_vec normal)
{
    return vm_vec4_reflect(incident, normal);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_refract)(vm_vec incident, vm_vec normal, float eta)
{
    return vm_vec4_refract(incident, normal, eta);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_refract_v)(vm_vec incident, vm_vec normal, vm_vec eta)
{
    return vm_vec4_refract_v(incident, normal, eta);
}

vm_vec VM_CALL VM_PATH_NAME(vm_fresnel_term)(vm_vec cos_angle, vm_vec eta)
{
    return vm_fresnel_term(cos_angle, eta);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_angle_between_vectors)(vm_vec a, vm_vec b)
{
    return vm_vec2_angle_between_vectors(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_angle_between_normals)(vm_vec a, vm_vec b)
{
    return vm_vec2_angle_between_normals(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_angle_between_normals_est)(vm_vec a, vm_vec b)
{
    return vm_vec2_angle_between_normals_est(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_angle_between_vectors)(vm_vec a, vm_vec b)
{
    return vm_vec3_angle_between_vectors(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_angle_between_normals)(vm_vec a, vm_vec b)
{
    return vm_vec3_angle_between_normals(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_angle_between_normals_est)(vm_vec a, vm_vec b)
{
    return vm_vec3_angle_between_normals_est(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_angle_between_vectors)(vm_vec a, vm_vec b)
{
    return vm_vec4_angle_between_vectors(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_angle_between_normals)(vm_vec a, vm_vec b)
{
    return vm_vec4_angle_between_normals(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec4_angle_between_normals_est)(vm_vec a, vm_vec b)
{
    return vm_vec4_angle_between_normals_est(a, b);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_line_point_distance)(vm_vec p0, vm_vec p1, vm_vec point)
{
    return vm_vec2_line_point_distance(p0, p1, point);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec3_line_point_distance)(vm_vec p0, vm_vec p1, vm_vec point)
{
    return vm_vec3_line_point_distance(p0, p1, point);
}

vm_vec VM_CALL VM_PATH_NAME(vm_vec2_intersect_line)(vm_vec a0, vm_vec a1, vm_vec b0, vm_vec b1)
{
    return vm_vec2_intersect_line(a0, a1, b0, b1);
}
#endif
