#include <stdio.h>
#include <vecmath/vecmath.h>

int main(void)
{
    vm_float3 v[2] = {{3, 0, 4}, {0, 2, 0}};
    vm_status status = vm_init();
    if (status == VM_OK)
        status = vm_vec3_normalize_stream(v, sizeof *v, v, sizeof *v, 2);
    printf("%s: (%g, %g, %g), %s\n", vm_isa_name(vm_active_isa()), v[0].x, v[0].y, v[0].z, vm_status_message(status));
    return status != VM_OK;
}
