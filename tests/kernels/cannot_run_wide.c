/* Must not compile. */
#include <vecmath/kernel.h>

VM_KERNEL(compare, VM_OUT(float3, out), VM_IN(float3, v), VM_COUNT)
{
    *out = v;
    (void)vm_vec3_equal_r(v, v);
}
