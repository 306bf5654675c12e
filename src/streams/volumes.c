/* Volumes that each have a matrix of their own. */
#include "path.h"

#include <vecmath/collision/transform.h>

#if VM_BUILD_FUSING
VM_COMPACT_KERNEL(vm_sphere_transform_each_stream, VM_OUT(sphere, out), VM_IN(sphere, spheres), VM_IN(float4x4, m),
                  VM_COUNT)
{
    vm_move_sphere(spheres, out, m);
}

VM_COMPACT_KERNEL(vm_box_transform_each_stream, VM_OUT(box, out), VM_IN(box, boxes), VM_IN(float4x4, m), VM_COUNT)
{
    vm_move_box(boxes, out, m);
}
#endif
