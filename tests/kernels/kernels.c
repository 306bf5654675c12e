#include "kernels.h"

#include <vecmath/kernel.h>

VM_COMPACT_KERNEL(which_path, VM_OUT(float, out), VM_COUNT)
{
#ifdef VM_REPRODUCIBLE
    *out = vm_vec_replicate(vm_real_from(100 + VM_PATH_ISA));
#else
    *out = vm_vec_replicate(vm_real_from(VM_PATH_ISA));
#endif
}

VM_KERNEL(fall, VM_INOUT(float3, point), VM_OPTIONAL_OUT(flag, landed), VM_IN(float3, step), VM_COUNT,
          VM_UNIFORM(float, rest))
{
    *point = vm_vec_add(*point, step);
    *landed = vm_real_less(vm_vec_get_y(*point), vm_real_from(0));
    if (vm_bool_any(*landed)) {
        const vm_real y = vm_real_choose(*landed, vm_real_from(rest), vm_vec_get_y(*point));
        *point = vm_vec_set(vm_vec_get_x(*point), y, vm_vec_get_z(*point), y);
    }
}

VM_COMPACT_KERNEL(split, VM_SPLIT_OUT(2, out), VM_SPLIT_INOUT(2, sum), VM_SPLIT_IN(3, v), VM_COUNT,
                  VM_SHARED(real, factor))
{
    *sum = vm_vec_add(*sum, vm_vec_scale(v, factor));
    *out = vm_vec_set(vm_vec_get_z(v), vm_vec_get_x(v), factor, factor);
}

VM_COMPACT_KERNEL(summarise, VM_IN(float3, v), VM_COUNT, VM_SUM(float3, sum), VM_MIN(float3, least),
                  VM_MAX(float3, greatest))
{
    *sum = *least = *greatest = v;
}

VM_COMPACT_KERNEL(look_up, VM_OUT(float3, out), VM_IN(uint16, which), VM_COUNT, VM_TABLE(vm_float3, table, length),
                  VM_UNIFORM(bool, strict), VM_STATUS(status))
{
    if (strict && !vm_bool_all(vm_index_in_range(which, length)))
        *status = VM_ERROR_INDEX_OUT_OF_RANGE;
    *out = vm_gather_float3(table, length, which);
}

VM_COMPACT_KERNEL(number, VM_OUT(uint32, out), VM_COUNT, VM_TABLE(vm_float4x4, table, length), VM_SUM(float2, sum),
                  VM_INDEX(i))
{
    *out = i;
    *sum = vm_gather_float4x4(table, length, i).r[3];
}
