/* The NEON instructions that only aarch64 has. */
#ifndef VECMATH_SIMD_NEON64_H
#define VECMATH_SIMD_NEON64_H

/* Under fast-math flags, GCC turns two divisions by one value into multiplications by its reciprocal. */
VM_INLINE vm_lanes vm_lanes_div(vm_lanes a, vm_lanes b)
{
#if VM_FAST_MATH && VM_GNU
    __asm__("fdiv %0.4s, %1.4s, %2.4s" : "=w"(a) : "w"(a), "w"(b));
    return a;
#else
    return vdivq_f32(a, b);
#endif
}

VM_INLINE vm_lanes vm_lanes_sqrt(vm_lanes a) { return VM_GUARDED(vsqrtq_f32(a)); }
VM_INLINE vm_lanes vm_lanes_round_to_int(vm_lanes a) { return vm_neon_from_ints(vcvtnq_s32_f32(a)); }
VM_INLINE bool vm_mask_any(vm_mask mask) { return vmaxvq_u32(vm_neon_bits(mask)) != 0; }
VM_INLINE bool vm_mask_all(vm_mask mask) { return vminvq_u32(vm_neon_bits(mask)) != 0; }
VM_INLINE unsigned vm_mask_bits(vm_mask mask) { return vaddvq_u32(vm_neon_weigh(mask)); }

/* Unless it is a plain move of lanes, GCC 12 copies the register and looks up in both. */
#if VM_GNU && !defined(__clang__) && __GNUC__ == 12 && !defined(__AARCH64EB__)
VM_INLINE vm_lanes vm_neon_look_up(vm_lanes a, uint32_t i, uint32_t j, uint32_t k, uint32_t l)
{
    const uint32x4_t lanes = {i, j, k, l};
    return vreinterpretq_f32_u8(
        vqtbl1q_u8(vreinterpretq_u8_f32(a), vreinterpretq_u8_u32(lanes * 0x04040404 + 0x03020100)));
}

#define VM_LANES_SWIZZLE(a, i, j, k, l)                                                                                \
    (((i) == (j) && (j) == (k) && (k) == (l)) || ((k) == ((i) ^ 2) && (l) == ((j) ^ 2))                                \
         ? VM_LANES_SHUFFLE(a, a, i, j, k, l)                                                                          \
         : vm_neon_look_up(a, i, j, k, l))
#endif

#define VM_HAS_FMA 1
VM_INLINE vm_lanes vm_lanes_fused_mul_add(vm_lanes a, vm_lanes b, vm_lanes c) { return VM_GUARDED(vfmaq_f32(c, a, b)); }

VM_INLINE vm_lanes vm_lanes_fused_neg_mul_add(vm_lanes a, vm_lanes b, vm_lanes c)
{
    return VM_GUARDED(vfmsq_f32(c, a, b));
}

#define VM_HAS_NUMBER_LIMITS 1
VM_INLINE vm_lanes vm_lanes_at_most(vm_lanes a, vm_lanes limit) { return vminnmq_f32(a, limit); }
VM_INLINE vm_lanes vm_lanes_at_least(vm_lanes a, vm_lanes limit) { return vmaxnmq_f32(a, limit); }

#define VM_HAS_ROUNDING 1
VM_INLINE vm_lanes vm_lanes_round(vm_lanes a) { return vrndnq_f32(a); }
VM_INLINE vm_lanes vm_lanes_truncate(vm_lanes a) { return vrndq_f32(a); }
VM_INLINE vm_lanes vm_lanes_floor(vm_lanes a) { return vrndmq_f32(a); }
VM_INLINE vm_lanes vm_lanes_ceiling(vm_lanes a) { return vrndpq_f32(a); }

#define VM_HAS_HALF 1
VM_INLINE vm_lanes vm_lanes_load_halves(const char *p)
{
    return vcvt_f32_f16(vreinterpret_f16_u8(vld1_u8((const uint8_t *)p)));
}

VM_INLINE void vm_lanes_store_halves(char *p, vm_lanes a)
{
    vst1_u8((uint8_t *)p, vreinterpret_u8_f16(vcvt_f16_f32(a)));
}

#endif
