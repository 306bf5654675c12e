/** @file
 *  Local-to-world transforms over a tree. */
#ifndef VECMATH_FRAME_HIERARCHY_H
#define VECMATH_FRAME_HIERARCHY_H

#include <vecmath/frame/types.h>

/** The parent index of a root. */
#define VM_NO_PARENT (-1)

/** world[i] = local[i] * world[parent[i]], or local[i] for a root. Parents come before their children. `world` may be
 *  `local`. Nodes depend on earlier ones, so a job system can split the call only between trees.
 *
 *  At the first node whose parent is itself or a later node, returns VM_ERROR_PARENT_ORDER; for any other index outside
 *  the array, VM_ERROR_INDEX_OUT_OF_RANGE. The nodes before it have then been written, and no others. */
VM_API vm_status vm_local_to_world_stream(vm_float4x4 *world, size_t world_stride, const vm_float4x4 *local,
                                          size_t local_stride, const int32_t *parent, size_t parent_stride,
                                          size_t count);

/** vm_local_to_world_stream() for affine transforms as vm_store_float3x4() keeps them. */
VM_API vm_status vm_local_to_world_3x4_stream(vm_float3x4 *world, size_t world_stride, const vm_float3x4 *local,
                                              size_t local_stride, const int32_t *parent, size_t parent_stride,
                                              size_t count);

#endif
