#include "rows.h"

#if VM_BUILD_FUSING
VM_KERNEL(vm_mat_multiply_stream, VM_RAW_OUT(vm_float4x4, out), VM_RAW_IN(vm_float4x4, a), VM_RAW_IN(vm_float4x4, b),
          VM_COUNT)
{
    const vm_mat right = vm_repeated_rows(b.data);
    VM_UNROLL
    for (size_t at = 0; at < sizeof(vm_float4x4); at += sizeof(vm_lanes))
        vm_lanes_store(out.data + at, vm_vec4_transform(vm_lanes_load_once(a.data + at), right));
}
#endif
