/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_SINGLE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/basic.h>
#include <vecmath/matrix/compose.h>
#include <vecmath/matrix/decompose.h>

#if VM_BUILD_PLAIN
vm_mat VM_CALL VM_PATH_NAME(vm_mat_translation)(float x, float y, float z)
{
    return vm_mat_translation(x, y, z);
}

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_mat_translation_stream, VM_OUT(float4x4, out), VM_IN(real, x), VM_IN(real, y), VM_IN(real, z),
    VM_COUNT)
{
    *out = vm_mat_translation(x, y, z);
}
#endif
#endif

vm_mat VM_CALL VM_PATH_NAME(vm_mat_translation_from_vector)(vm_vec offset)
{
    return vm_mat_translation_from_vector(offset);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_scaling)(float x, float y, float z)
{
    return vm_mat_scaling(x, y, z);
}

#if VM_BUILD_STREAMS
#if !defined(VM_NO_INTRINSICS) && ((defined(VM_TARGET_X86) && !defined(__AVX2__)) || (defined(__AVX2__) && !defined(__AVX512F__)))
VM_COMPACT_KERNEL(vm_mat_scaling_stream, VM_OUT(float4x4, out), VM_IN(real, x), VM_IN(real, y), VM_IN(real, z),
    VM_COUNT)
{
    *out = vm_mat_scaling(x, y, z);
}
#endif
#endif

vm_mat VM_CALL VM_PATH_NAME(vm_mat_scaling_from_vector)(vm_vec scale)
{
    return vm_mat_scaling_from_vector(scale);
}
#endif

#if VM_BUILD_FUSING
vm_mat VM_CALL VM_PATH_NAME(vm_mat_compose)(vm_vec translation, vm_vec rotation, vm_vec scale)
{
    return vm_mat_compose(translation, rotation, scale);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_compose_sheared)(vm_vec translation, vm_vec rotation, vm_vec scale, vm_vec shear)
{
    return vm_mat_compose_sheared(translation, rotation, scale, shear);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_affine_transformation)(vm_vec scale, vm_vec pivot, vm_vec q, vm_vec offset)
{
    return vm_mat_affine_transformation(scale, pivot, q, offset);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_affine_transformation_2d)(vm_vec scale, vm_vec pivot, float angle, vm_vec offset)
{
    return vm_mat_affine_transformation_2d(scale, pivot, angle, offset);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_transformation)(vm_vec scale_origin, vm_vec scale_q, vm_vec scale, vm_vec pivot,
    vm_vec q, vm_vec offset)
{
    return vm_mat_transformation(scale_origin, scale_q, scale, pivot, q, offset);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_transformation_2d)(vm_vec scale_origin, float scale_angle, vm_vec scale,
    vm_vec pivot, float angle, vm_vec offset)
{
    return vm_mat_transformation_2d(scale_origin, scale_angle, scale, pivot, angle, offset);
}
#endif

#if VM_BUILD_ESTIMATING
vm_mat VM_CALL VM_PATH_NAME(vm_mat_reflect)(vm_vec plane)
{
    return vm_mat_reflect(plane);
}

vm_mat VM_CALL VM_PATH_NAME(vm_mat_shadow)(vm_vec plane, vm_vec light)
{
    return vm_mat_shadow(plane, light);
}

bool VM_CALL VM_PATH_NAME(vm_mat_decompose)(vm_vec *scale, vm_vec *q, vm_vec *offset, const vm_mat *m)
{
    return vm_mat_decompose(scale, q, offset, *m);
}

void VM_CALL VM_PATH_NAME(vm_mat_decompose_sheared)(vm_vec *scale, vm_vec *shear, vm_vec *q, vm_vec *offset,
    const vm_mat *m)
{
    vm_mat_decompose_sheared(scale, shear, q, offset, *m);
}
#endif
