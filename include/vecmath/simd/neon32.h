/* What 32-bit NEON has no instruction for. */
#ifndef VECMATH_SIMD_NEON32_H
#define VECMATH_SIMD_NEON32_H

/* The scalar unit divides and takes roots correctly rounded. As asm, neither sets errno or becomes an estimate. */
VM_INLINE float vm_neon_div(float a, float b)
{
    float quotient;
    __asm__("vdiv.f32 %0, %1, %2" : "=t"(quotient) : "t"(a), "t"(b));
    return quotient;
}

VM_INLINE float vm_neon_sqrt(float a)
{
    float root;
    __asm__("vsqrt.f32 %0, %1" : "=t"(root) : "t"(a));
    return root;
}

VM_INLINE vm_lanes vm_lanes_div(vm_lanes a, vm_lanes b)
{
    return vm_lanes_quad(vm_neon_div(a[0], b[0]), vm_neon_div(a[1], b[1]), vm_neon_div(a[2], b[2]),
                         vm_neon_div(a[3], b[3]));
}

VM_INLINE vm_lanes vm_lanes_sqrt(vm_lanes a)
{
    return vm_lanes_quad(vm_neon_sqrt(a[0]), vm_neon_sqrt(a[1]), vm_neon_sqrt(a[2]), vm_neon_sqrt(a[3]));
}

/* Adding 2^23, with a's sign, rounds away the fraction of any float that has one. */
VM_INLINE vm_lanes vm_lanes_round_to_int(vm_lanes a)
{
    const vm_lanes whole = vm_lanes_splat(0x1p23F);
    const vm_lanes signed_whole = vbslq_f32(vdupq_n_u32(0x80000000U), a, whole);
    const vm_lanes shift = vm_lanes_keep(vm_neon_from_bits(vcaltq_f32(a, whole)), signed_whole);
    return vm_lanes_truncate_to_int(vm_lanes_sub(vm_lanes_opaque(vm_lanes_add(a, shift)), shift));
}

VM_INLINE uint32_t vm_neon_sum(uint32x4_t a)
{
    const uint32x2_t pair = vadd_u32(vget_low_u32(a), vget_high_u32(a));
    return vget_lane_u32(vpadd_u32(pair, pair), 0);
}

VM_INLINE bool vm_mask_any(vm_mask mask) { return vm_neon_sum(vm_neon_bits(mask)) != 0; }
VM_INLINE bool vm_mask_all(vm_mask mask) { return vm_neon_sum(vm_neon_bits(mask)) == 0U - 4; }
VM_INLINE unsigned vm_mask_bits(vm_mask mask) { return vm_neon_sum(vm_neon_weigh(mask)); }

#endif
