/* The choice of path, as a pure function of a CPU's features. */
#include "probe.h"

#include <criterion/criterion.h>

enum {
    EVERY_X86_FEATURE = VM_CPU_NEON - 1,
    X86_PATHS = 1 << VM_ISA_SCALAR | 1 << VM_ISA_SSE2 | 1 << VM_ISA_SSE4_1 | 1 << VM_ISA_AVX2 | 1 << VM_ISA_AVX512
};

static vm_isa best(uint32_t features, unsigned built) { return vm_best_isa(&(vm_cpu){.features = features}, built); }

Test(choice, each_missing_feature_rules_out_the_paths_that_use_it)
{
    static const struct {
        uint32_t missing;
        vm_isa best;
    } rows[] = {{0, VM_ISA_AVX512},
                {VM_CPU_SSE2, VM_ISA_SCALAR},
                {VM_CPU_SSE3, VM_ISA_SSE2},
                {VM_CPU_SSSE3, VM_ISA_SSE2},
                {VM_CPU_SSE4_1, VM_ISA_SSE2},
                {VM_CPU_SSE4_2, VM_ISA_SSE4_1},
                {VM_CPU_POPCNT, VM_ISA_SSE4_1},
                {VM_CPU_AVX, VM_ISA_SSE4_1},
                {VM_CPU_AVX2, VM_ISA_SSE4_1},
                {VM_CPU_FMA, VM_ISA_SSE4_1},
                {VM_CPU_F16C, VM_ISA_SSE4_1},
                {VM_CPU_AVX512F, VM_ISA_AVX2},
                {VM_CPU_AVX512VL, VM_ISA_AVX2},
                {VM_CPU_AVX512BW, VM_ISA_AVX2},
                {VM_CPU_AVX512DQ, VM_ISA_AVX2},
                {VM_CPU_BMI1, VM_ISA_AVX512},
                {VM_CPU_BMI2, VM_ISA_AVX512},
                {VM_CPU_AVX512CD, VM_ISA_AVX512},
                {VM_CPU_AVX512VBMI, VM_ISA_AVX512}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const vm_cpu cpu = {.features = EVERY_X86_FEATURE & ~rows[i].missing};
        cr_expect_eq(vm_best_isa(&cpu, X86_PATHS), rows[i].best, "without 0x%x", rows[i].missing);
        for (vm_isa isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++)
            cr_expect_eq(vm_cpu_runs(&cpu, isa), isa <= rows[i].best, "%s without 0x%x", vm_isa_name(isa),
                         rows[i].missing);
    }
}

Test(choice, costly_avx512_runs_only_on_request)
{
    const vm_cpu before_ice_lake = {.features = EVERY_X86_FEATURE & ~VM_CPU_AVX512VBMI2};
    const vm_cpu mac = {.features = EVERY_X86_FEATURE, .enables_avx512_lazily = true};
    cr_expect_eq(vm_best_isa(&before_ice_lake, X86_PATHS), VM_ISA_AVX2);
    cr_expect_eq(vm_best_isa(&mac, X86_PATHS), VM_ISA_AVX2);
    cr_expect(vm_cpu_runs(&before_ice_lake, VM_ISA_AVX512) && vm_cpu_runs(&mac, VM_ISA_AVX512));
}

Test(choice, only_built_paths_are_chosen)
{
    cr_expect_eq(best(EVERY_X86_FEATURE, 1 << VM_ISA_SCALAR), VM_ISA_SCALAR);
    cr_expect_eq(best(EVERY_X86_FEATURE, 1 << VM_ISA_SCALAR | 1 << VM_ISA_SSE2), VM_ISA_SSE2);
    cr_expect_eq(best(VM_CPU_SSE2, 1 << VM_ISA_SCALAR | 1 << VM_ISA_AVX2), VM_ISA_SCALAR);
}

Test(choice, neon_needs_its_feature)
{
    cr_expect_eq(best(VM_CPU_NEON, 1 << VM_ISA_SCALAR | 1 << VM_ISA_NEON), VM_ISA_NEON);
    cr_expect_eq(best(0, 1 << VM_ISA_SCALAR | 1 << VM_ISA_NEON), VM_ISA_SCALAR);
}
