/* Goes wrong unless it and the library agree on how vectors cross a call. */
#include <vecmath/vecmath.h>

int main(void)
{
    const vm_vec sum = vm_active_table()->vec_add(vm_vec_set(1, 2, 3, 4), vm_vec_set(10, 20, 30, 40));
    return !vm_vec4_equal(sum, vm_vec_set(11, 22, 33, 44));
}
