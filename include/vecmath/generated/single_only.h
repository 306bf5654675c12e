/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
/** @file
 *  A clear error for each routine that a kernel cannot call. */
#ifndef VECMATH_GENERATED_SINGLE_ONLY_H
#define VECMATH_GENERATED_SINGLE_ONLY_H

#define VM_CANNOT_RUN_WIDE(name) \
    sizeof(struct { VM_STATIC_ASSERT(0, #name " works on one element and cannot run wide, in a kernel"); int unused; })

#define vm_vec3_equal_r(...) VM_CANNOT_RUN_WIDE(vm_vec3_equal_r)
#define vm_vec3_in_bounds_r(...) VM_CANNOT_RUN_WIDE(vm_vec3_in_bounds_r)
#define vm_comparison_all_true(...) VM_CANNOT_RUN_WIDE(vm_comparison_all_true)
#define vm_comparison_any_true(...) VM_CANNOT_RUN_WIDE(vm_comparison_any_true)
#define vm_comparison_all_false(...) VM_CANNOT_RUN_WIDE(vm_comparison_all_false)
#define vm_comparison_any_false(...) VM_CANNOT_RUN_WIDE(vm_comparison_any_false)
#define vm_comparison_mixed(...) VM_CANNOT_RUN_WIDE(vm_comparison_mixed)
#define vm_comparison_all_in_bounds(...) VM_CANNOT_RUN_WIDE(vm_comparison_all_in_bounds)
#define vm_comparison_any_out_of_bounds(...) VM_CANNOT_RUN_WIDE(vm_comparison_any_out_of_bounds)
#define vm_store_float(...) VM_CANNOT_RUN_WIDE(vm_store_float)
#define vm_store_float2(...) VM_CANNOT_RUN_WIDE(vm_store_float2)
#define vm_store_float2a(...) VM_CANNOT_RUN_WIDE(vm_store_float2a)
#define vm_store_float3(...) VM_CANNOT_RUN_WIDE(vm_store_float3)
#define vm_store_float3a(...) VM_CANNOT_RUN_WIDE(vm_store_float3a)
#define vm_store_float4(...) VM_CANNOT_RUN_WIDE(vm_store_float4)
#define vm_store_float4a(...) VM_CANNOT_RUN_WIDE(vm_store_float4a)
#define vm_store_int(...) VM_CANNOT_RUN_WIDE(vm_store_int)
#define vm_store_int2(...) VM_CANNOT_RUN_WIDE(vm_store_int2)
#define vm_store_int2a(...) VM_CANNOT_RUN_WIDE(vm_store_int2a)
#define vm_store_int3(...) VM_CANNOT_RUN_WIDE(vm_store_int3)
#define vm_store_int3a(...) VM_CANNOT_RUN_WIDE(vm_store_int3a)
#define vm_store_int4(...) VM_CANNOT_RUN_WIDE(vm_store_int4)
#define vm_store_int4a(...) VM_CANNOT_RUN_WIDE(vm_store_int4a)
#define vm_store_float3x3(...) VM_CANNOT_RUN_WIDE(vm_store_float3x3)
#define vm_store_float4x3(...) VM_CANNOT_RUN_WIDE(vm_store_float4x3)
#define vm_store_float4x3a(...) VM_CANNOT_RUN_WIDE(vm_store_float4x3a)
#define vm_store_float3x4(...) VM_CANNOT_RUN_WIDE(vm_store_float3x4)
#define vm_store_float3x4a(...) VM_CANNOT_RUN_WIDE(vm_store_float3x4a)
#define vm_store_float4x4(...) VM_CANNOT_RUN_WIDE(vm_store_float4x4)
#define vm_store_float4x4a(...) VM_CANNOT_RUN_WIDE(vm_store_float4x4a)
#define vm_convert_float_to_half(...) VM_CANNOT_RUN_WIDE(vm_convert_float_to_half)
#define vm_convert_half_to_float(...) VM_CANNOT_RUN_WIDE(vm_convert_half_to_float)

#endif
