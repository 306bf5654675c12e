/** @file
 *  Clip spaces. A routine's `clip` is a graphics API, or'ed with a handedness and VM_CLIP_REVERSED_Z if wanted. */
#ifndef VECMATH_MATRIX_CLIP_H
#define VECMATH_MATRIX_CLIP_H

#include <vecmath/arithmetic.h>

/** The camera looks along +z of view space. */
#define VM_CLIP_LEFT_HANDED 0U
/** The camera looks along -z of view space. */
#define VM_CLIP_RIGHT_HANDED 1U
/** Depth runs from -1 to 1, not from 0 to 1. */
#define VM_CLIP_SIGNED_DEPTH 2U
/** Clip space's y points down, not up. */
#define VM_CLIP_Y_DOWN 4U
/** The near plane has the greatest depth, and the far plane the least. */
#define VM_CLIP_REVERSED_Z 8U

/** Depth from 0 to 1, and y up. */
#define VM_CLIP_DIRECT3D 0U
/** Depth from 0 to 1, and y up. */
#define VM_CLIP_METAL 0U
/** Depth from -1 to 1, and y up. */
#define VM_CLIP_OPENGL VM_CLIP_SIGNED_DEPTH
/** Depth from 0 to 1, and y down. */
#define VM_CLIP_VULKAN VM_CLIP_Y_DOWN

/* -v if a flag is set. Not by a sign mask: a caller's -ffast-math takes a choice between -0 and 0 for no choice. */
VM_INLINE vm_vec vm_negate_for(uint32_t flag, vm_vec v) { return vm_vec_multiply(v, vm_splat(flag ? -1.0F : 1.0F)); }

#endif
