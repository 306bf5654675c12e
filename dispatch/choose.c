/* Which path to run, as a pure function of the CPU's features. */
#include "probe.h"

/* Everything that each path's compiler flags allow. */
enum {
    SSE4_1_NEEDS = VM_CPU_SSE2 | VM_CPU_SSE3 | VM_CPU_SSSE3 | VM_CPU_SSE4_1,
    AVX2_NEEDS = SSE4_1_NEEDS | VM_CPU_SSE4_2 | VM_CPU_POPCNT | VM_CPU_AVX | VM_CPU_AVX2 | VM_CPU_FMA | VM_CPU_F16C,
    AVX512_NEEDS = AVX2_NEEDS | VM_CPU_AVX512F | VM_CPU_AVX512VL | VM_CPU_AVX512BW | VM_CPU_AVX512DQ
};

bool vm_cpu_runs(const vm_cpu *cpu, vm_isa isa)
{
    static const uint32_t needs[VM_ISA_COUNT] = {[VM_ISA_SSE2] = VM_CPU_SSE2,
                                                 [VM_ISA_SSE4_1] = SSE4_1_NEEDS,
                                                 [VM_ISA_AVX2] = AVX2_NEEDS,
                                                 [VM_ISA_AVX512] = AVX512_NEEDS,
                                                 [VM_ISA_NEON] = VM_CPU_NEON};
    return (cpu->features & needs[isa]) == needs[isa];
}

vm_isa vm_best_isa(const vm_cpu *cpu, unsigned built)
{
    /* AVX-512 lowers the clock of Intel cores before Ice Lake, which are just those without VBMI2. */
    const bool avx512_is_costly = cpu->enables_avx512_lazily || !(cpu->features & VM_CPU_AVX512VBMI2);
    if (avx512_is_costly && (built >> VM_ISA_AVX2 & 1))
        built &= ~(1U << VM_ISA_AVX512);
    int isa = VM_ISA_COUNT - 1;
    while (isa > VM_ISA_SCALAR && !((built >> isa & 1) && vm_cpu_runs(cpu, (vm_isa)isa)))
        isa--;
    return (vm_isa)isa;
}
