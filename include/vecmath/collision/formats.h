/** @file
 *  Bounding volumes in registers, and the formats that move them there. Routines reach a caller's volume only through
 *  these or memcpy, never by its fields: it may be a C++ struct of the same layout, such as BoundingBox. */
#ifndef VECMATH_COLLISION_FORMATS_H
#define VECMATH_COLLISION_FORMATS_H

#include <vecmath/collision/types.h>
#include <vecmath/formats.h>

/* The centre in x, y and z, and the radius in w. */
VM_WORDS_FORMAT(sphere, vm_sphere, 4);

/** A vm_box in registers. The w of each vector means nothing. */
typedef struct vm_box_value {
    vm_vec center, extents;
} vm_box_value;

VM_FORMAT(box, vm_box, vm_box_value);

VM_INLINE vm_box_value vm_box_of(vm_vec center, vm_vec extents)
{
    const vm_box_value box = {center, extents};
    return box;
}

/* Four words and two move faster than three and three. */
VM_INLINE vm_vec vm_read_six_words(vm_vec *last_two, const char *p, size_t stride)
{
#if VM_SHAPE == VM_SHAPE_WIDE && defined(VM_HAS_PACKED_SIXES)
    if (VM_KNOWN(stride == 6 * sizeof(float)))
        return vm_columns_load_packed_sixes(last_two, p);
#endif
    *last_two = vm_read_float2(p + sizeof(vm_float4), stride);
    return vm_read_float4(p, stride);
}

VM_INLINE vm_box_value vm_read_box(const void *p, size_t stride)
{
    vm_vec tail;
    const vm_vec head = vm_read_six_words(&tail, (const char *)p, stride);
    const vm_vec extents = VM_SHUFFLE(head, tail, 3, 3, 0, 1);
    return vm_box_of(head, VM_SWIZZLE(extents, 0, 2, 3, 3));
}

VM_INLINE void vm_write_box(void *p, size_t stride, vm_box_value box)
{
    const vm_vec width = VM_SWIZZLE(box.extents, 0, 0, 0, 0);
    vm_write_float4(p, stride, VM_BLEND(box.center, width, 0, 0, 0, 1));
    vm_write_float2((float *)p + 4, stride, VM_SWIZZLE(box.extents, 1, 2, 1, 2));
}

/** A vm_obox in registers. */
typedef struct vm_obox_value {
    vm_box_value box;
    vm_vec orientation;
} vm_obox_value;

VM_FORMAT(obox, vm_obox, vm_obox_value);

VM_INLINE vm_obox_value vm_obox_of(vm_box_value box, vm_vec orientation)
{
    const vm_obox_value obox = {box, orientation};
    return obox;
}

VM_INLINE vm_obox_value vm_read_obox(const void *p, size_t stride)
{
    return vm_obox_of(vm_read_box(p, stride), vm_read_float4((const float *)p + 6, stride));
}

VM_INLINE void vm_write_obox(void *p, size_t stride, vm_obox_value obox)
{
    vm_write_box(p, stride, obox.box);
    vm_write_float4((float *)p + 6, stride, obox.orientation);
}

/** A vm_frustum in registers. */
typedef struct vm_frustum_value {
    vm_vec origin, orientation;
    vm_vec slopes; /**< right, left, top and bottom */
    vm_vec depths; /**< near_z and far_z */
} vm_frustum_value;

VM_FORMAT(frustum, vm_frustum, vm_frustum_value);

VM_INLINE vm_frustum_value vm_read_frustum(const void *p, size_t stride)
{
    const float *words = (const float *)p;
    const vm_frustum_value frustum = {vm_read_float4(words, stride), vm_read_float4(words + 3, stride),
                                      vm_read_float4(words + 7, stride), vm_read_float2(words + 11, stride)};
    return frustum;
}

VM_INLINE void vm_write_frustum(void *p, size_t stride, vm_frustum_value frustum)
{
    float *words = (float *)p;
    vm_write_float3(words, stride, frustum.origin);
    vm_write_float4(words + 3, stride, frustum.orientation);
    vm_write_float4(words + 7, stride, frustum.slopes);
    vm_write_float2(words + 11, stride, frustum.depths);
}

#endif
