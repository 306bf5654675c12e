#include "path.h"

#include <vecmath/frame/bounds.h>

#if VM_BUILD_PLAIN
VM_KERNEL(vm_vec3_bounds_stream, VM_MIN(float3, least), VM_MAX(float3, greatest), VM_IN(float3, points),
          VM_PREFETCH(points), VM_COUNT)
{
    *least = points;
    *greatest = points;
}
#endif
