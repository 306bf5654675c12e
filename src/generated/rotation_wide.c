/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VM_SHAPE
#define VM_SHAPE VM_SHAPE_WIDE
#endif
#include "path.h"

#include <vecmath/formats.h>
#include <vecmath/matrix/rotation.h>
#include <vecmath/quaternion/convert.h>
#include <vecmath/quaternion/rotation.h>

#if VM_BUILD_PLAIN
VM_COMPACT_KERNEL(vm_quat_rotation_matrix_stream, VM_OUT(float4, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float4))
{
    *out = vm_quat_rotation_matrix(m);
}
#endif

#if VM_BUILD_FUSING
#if VM_BUILD_STREAMS
VM_KERNEL(vm_mat_rotation_quaternion_stream, VM_OUT(alternating_float4x4, out), VM_IN(alternating_float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float4x4))
{
    *out = vm_mat_rotation_quaternion(q);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_rotation_x_stream, VM_OUT(float4x4, out), VM_IN(real, angle), VM_COUNT,
    VM_PREFETCH_IF_WIDER(real, angle, vm_size_float4x4))
{
    *out = vm_mat_rotation_x(angle);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_rotation_y_stream, VM_OUT(float4x4, out), VM_IN(real, angle), VM_COUNT,
    VM_PREFETCH_IF_WIDER(real, angle, vm_size_float4x4))
{
    *out = vm_mat_rotation_y(angle);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_rotation_z_stream, VM_OUT(float4x4, out), VM_IN(real, angle), VM_COUNT,
    VM_PREFETCH_IF_WIDER(real, angle, vm_size_float4x4))
{
    *out = vm_mat_rotation_z(angle);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_rotation_roll_pitch_yaw_stream, VM_OUT(float4x4, out), VM_IN(real, pitch), VM_IN(real, yaw),
    VM_IN(real, roll), VM_COUNT)
{
    *out = vm_mat_rotation_roll_pitch_yaw(pitch, yaw, roll);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_rotation_roll_pitch_yaw_from_vector_stream, VM_OUT(float4x4, out), VM_IN(float3, angles),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float3, angles, vm_size_float4x4))
{
    *out = vm_mat_rotation_roll_pitch_yaw_from_vector(angles);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_rotation_normal_stream, VM_OUT(float4x4, out), VM_IN(float3, normal), VM_IN(real, angle),
    VM_COUNT)
{
    *out = vm_mat_rotation_normal(normal, angle);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_to_roll_pitch_yaw_stream, VM_OUT(float3, out), VM_IN(float4x4, m), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4x4, m, vm_size_float3))
{
    *out = vm_mat_to_roll_pitch_yaw(m);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_rotation_roll_pitch_yaw_stream, VM_OUT(float4, out), VM_IN(real, pitch), VM_IN(real, yaw),
    VM_IN(real, roll), VM_COUNT)
{
    *out = vm_quat_rotation_roll_pitch_yaw(pitch, yaw, roll);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_rotation_roll_pitch_yaw_from_vector_stream, VM_OUT(float4, out), VM_IN(float3, angles),
    VM_COUNT, VM_PREFETCH_IF_WIDER(float3, angles, vm_size_float4))
{
    *out = vm_quat_rotation_roll_pitch_yaw_from_vector(angles);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_rotation_normal_stream, VM_OUT(float4, out), VM_IN(float3, normal), VM_IN(real, angle),
    VM_COUNT)
{
    *out = vm_quat_rotation_normal(normal, angle);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_to_axis_angle_stream, VM_OUT(float3, axis), VM_OUT(real, angle), VM_IN(float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float3 + vm_size_real))
{
    vm_quat_to_axis_angle(axis, angle, q);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_to_roll_pitch_yaw_stream, VM_OUT(float3, out), VM_IN(float4, q), VM_COUNT,
    VM_PREFETCH_IF_WIDER(float4, q, vm_size_float3))
{
    *out = vm_quat_to_roll_pitch_yaw(q);
}
#endif
#endif

#if VM_BUILD_ESTIMATING
#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_mat_rotation_axis_stream, VM_OUT(float4x4, out), VM_IN(float3, axis), VM_IN(real, angle), VM_COUNT)
{
    *out = vm_mat_rotation_axis(axis, angle);
}
#endif

#if VM_BUILD_STREAMS
VM_COMPACT_KERNEL(vm_quat_rotation_axis_stream, VM_OUT(float4, out), VM_IN(float3, axis), VM_IN(real, angle), VM_COUNT)
{
    *out = vm_quat_rotation_axis(axis, angle);
}
#endif

VM_COMPACT_KERNEL(vm_quat_rotation_from_to_stream, VM_OUT(float4, out), VM_IN(float3, from), VM_IN(float3, to),
    VM_COUNT)
{
    *out = vm_quat_rotation_from_to(from, to);
}

VM_COMPACT_KERNEL(vm_quat_look_rotation_stream, VM_OUT(float4, out), VM_IN(float3, forward), VM_IN(float3, up),
    VM_COUNT)
{
    *out = vm_quat_look_rotation(forward, up);
}
#endif
