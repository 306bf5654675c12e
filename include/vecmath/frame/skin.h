/** @file
 *  Skinning: moving each vertex by a weighted blend of four joints' transforms. */
#ifndef VECMATH_FRAME_SKIN_H
#define VECMATH_FRAME_SKIN_H

#include <vecmath/frame/types.h>
#include <vecmath/quaternion/dual.h>

/** Linear blend skinning by a palette of affine matrices.
 *
 *  Each vertex has four indices into `palette` (VM_TYPE_UINT8 or VM_TYPE_UINT16) and four weights (VM_TYPE_FLOAT, or
 * unorm VM_TYPE_UINT8 or VM_TYPE_UINT16), which should sum to 1. An unused slot has a weight of 0 and any valid index.
 *  Normals and tangents turn with the blended matrix and are renormalised, which is right for joints that scale
 *  uniformly. A tangent's w is copied. To leave out normals or tangents, pass NULL as their output.
 *
 *  An index of `palette_count` or more returns VM_ERROR_INDEX_OUT_OF_RANGE. Nothing has then been written for that
 * vertex or any after it; each one before it is either finished or untouched. */
VM_API vm_status vm_skin_linear_stream(vm_float3 *out_positions, size_t out_positions_stride, vm_float3 *out_normals,
                                       size_t out_normals_stride, vm_float4 *out_tangents, size_t out_tangents_stride,
                                       const vm_float3 *positions, size_t positions_stride, const vm_float3 *normals,
                                       size_t normals_stride, const vm_float4 *tangents, size_t tangents_stride,
                                       const void *joints, size_t joints_stride, const void *weights,
                                       size_t weights_stride, size_t count, const vm_float4x4 *palette,
                                       size_t palette_count, vm_scalar_type joint_type, vm_scalar_type weight_type);

/** vm_skin_linear_stream() by matrices as vm_store_float3x4() keeps them. */
VM_API vm_status vm_skin_linear_3x4_stream(vm_float3 *out_positions, size_t out_positions_stride,
                                           vm_float3 *out_normals, size_t out_normals_stride, vm_float4 *out_tangents,
                                           size_t out_tangents_stride, const vm_float3 *positions,
                                           size_t positions_stride, const vm_float3 *normals, size_t normals_stride,
                                           const vm_float4 *tangents, size_t tangents_stride, const void *joints,
                                           size_t joints_stride, const void *weights, size_t weights_stride,
                                           size_t count, const vm_float3x4 *palette, size_t palette_count,
                                           vm_scalar_type joint_type, vm_scalar_type weight_type);

/** vm_skin_linear_stream() by unit dual quaternions, which keeps the volume of a twisted limb. Each is blended on the
 * same side of the sphere as the vertex's first joint. Normals and tangents keep their length. */
VM_API vm_status vm_skin_dual_quat_stream(vm_float3 *out_positions, size_t out_positions_stride, vm_float3 *out_normals,
                                          size_t out_normals_stride, vm_float4 *out_tangents,
                                          size_t out_tangents_stride, const vm_float3 *positions,
                                          size_t positions_stride, const vm_float3 *normals, size_t normals_stride,
                                          const vm_float4 *tangents, size_t tangents_stride, const void *joints,
                                          size_t joints_stride, const void *weights, size_t weights_stride,
                                          size_t count, const vm_float2x4 *palette, size_t palette_count,
                                          vm_scalar_type joint_type, vm_scalar_type weight_type);

#endif
