#include "particles.h"

#include <vecmath/kernel.h>

VM_KERNEL(step_particles, VM_OUT(half4, gpu_position), VM_OUT(half4, gpu_orientation), VM_INOUT(float3, position),
          VM_INOUT(float3, velocity), VM_INOUT(float4, orientation), VM_IN(float3, spin), VM_COUNT,
          VM_SHARED(float3, gravity), VM_SHARED(float4, ground), VM_UNIFORM(float, drag),
          VM_UNIFORM(float, restitution), VM_UNIFORM(float, dt))
{
    step_particle(position, velocity, orientation, spin, gravity, ground, vm_real_from(drag), vm_real_from(restitution),
                  vm_real_from(dt));
    *gpu_position = vm_vec_set_w(*position, vm_real_from(1));
    *gpu_orientation = *orientation;
}
