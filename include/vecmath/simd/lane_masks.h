/* Masks for the instruction sets that keep them in ordinary registers, as lanes of all ones or all zeros. */
#ifndef VECMATH_SIMD_LANE_MASKS_H
#define VECMATH_SIMD_LANE_MASKS_H

typedef vm_lanes vm_mask;

VM_INLINE vm_lanes vm_lanes_from_mask(vm_mask mask) { return mask; }
VM_INLINE vm_mask vm_mask_from_lanes(vm_lanes a) { return a; }
VM_INLINE vm_lanes vm_lanes_keep(vm_mask mask, vm_lanes a) { return vm_lanes_and(mask, a); }
VM_INLINE vm_mask vm_mask_and(vm_mask a, vm_mask b) { return vm_lanes_and(a, b); }
VM_INLINE vm_mask vm_mask_or(vm_mask a, vm_mask b) { return vm_lanes_or(a, b); }
VM_INLINE vm_mask vm_mask_xor(vm_mask a, vm_mask b) { return vm_lanes_xor(a, b); }
VM_INLINE vm_mask vm_mask_and_not(vm_mask a, vm_mask b) { return vm_lanes_and_not(a, b); }

#endif
