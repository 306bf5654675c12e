/** @file
 *  What the per-frame streams share. docs/streams.md has the contract that they all keep. */
#ifndef VECMATH_FRAME_TYPES_H
#define VECMATH_FRAME_TYPES_H

#include <vecmath/status.h>
#include <vecmath/types.h>

/** How indices or weights are stored. Integer weights are unorm: the largest value means 1. */
typedef enum vm_scalar_type { VM_TYPE_UINT8, VM_TYPE_UINT16, VM_TYPE_UINT32, VM_TYPE_FLOAT } vm_scalar_type;

#endif
