/* Checks a build where Criterion cannot run: the choice of path, and then the cases and reproducible mode's hashes on
 * every table that runs and through the inline routines. */
#include "cases.h"
#include "hashes.h"

#include <stdlib.h>
#include <string.h>

extern inline_call *const inline_calls[];

typedef struct data_files {
    const char *hashes;
    char **cases; /* ended by NULL */
} data_files;

#ifdef __arm__
enum { NEON_FLUSHES = true };

/* Reads and clears the flags for a subnormal input and a subnormal result. */
static bool neon_flushed(void)
{
    const uint32_t flags = 1U << 7 | 1U << 3;
    uint32_t status = 0;
    __asm__ volatile("vmrs %0, fpscr" : "=r"(status) : : "memory");
    __asm__ volatile("vmsr fpscr, %0" : : "r"(status & ~flags) : "memory");
    return status & flags;
}
#else
enum { NEON_FLUSHES = false };
static bool neon_flushed(void) { return false; }
#endif

static bool holds(bool condition, const char *claim)
{
    if (!condition)
        printf("WRONG: %s\n", claim);
    return condition;
}

static bool chooses(const char *best)
{
    printf("%s chooses %s, and should choose %s\n", vm_cpu_name(), vm_isa_name(vm_active_isa()), best);
    bool right = holds(vm_init() == VM_OK && strcmp(vm_isa_name(vm_active_isa()), best) == 0, "the best path runs");
    right &= holds(vm_verify_cpu_support(), "this CPU runs this program");
    right &= holds(vm_check_float_environment() == VM_OK, "the floating-point environment is the default one");

    const vm_isa fast = vm_active_isa();
    const vm_isa reproducible = NEON_FLUSHES ? VM_ISA_SCALAR : fast;
    right &= holds(vm_init_with(&(vm_config){.mode = VM_MODE_REPRODUCIBLE}) == VM_OK &&
                       vm_active_table() == vm_table_for(reproducible, VM_MODE_REPRODUCIBLE),
                   "reproducible mode runs on the best path that has it");
    for (vm_isa isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        const bool runs = vm_table_for(isa, VM_MODE_REPRODUCIBLE) != NULL;
        const vm_status status = vm_init_with(&(vm_config){isa, VM_MODE_REPRODUCIBLE});
        right &= holds(status == (runs ? VM_OK : VM_ERROR_UNSUPPORTED_ISA) &&
                           vm_active_isa() == (runs ? isa : reproducible) && vm_active_mode() == VM_MODE_REPRODUCIBLE,
                       "a path that cannot run is refused, and the mode is kept");
    }
    return right;
}

static bool conforms(data_files files, call_way way, const char *name, vm_mode mode)
{
    const bool flushes = NEON_FLUSHES && !way.calls && way.table->isa == VM_ISA_NEON;
    case_tally total = {0};
    for (char **path = files.cases; *path; path++) {
        const case_tally tally = run_flushing_cases(*path, way, flushes ? neon_flushed : NULL);
        total.passed += tally.passed;
        total.failed += tally.failed;
        total.excused += tally.excused;
    }
    printf("%s, %s: %zu cases passed, %zu failed", name, vm_mode_name(mode), total.passed, total.failed);
    if (flushes)
        printf(", %zu lost to flush-to-zero", total.excused);
    size_t wrong_hashes = 0;
    if (mode == VM_MODE_REPRODUCIBLE) {
        wrong_hashes = count_wrong_hashes(files.hashes, way);
        printf("; %zu wrong hashes", wrong_hashes);
    }
    printf("\n");
    return total.passed > 0 && total.failed == 0 && wrong_hashes == 0;
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        (void)fputs("usage: conformance BEST_PATH hashes.tsv CASES.tsv...\n", stderr);
        return 2;
    }
    const data_files files = {argv[2], argv + 3};
    const char *const only = getenv("VECMATH_TEST_PATHS");
    if (only && !strstr(only, argv[1])) {
        (void)fprintf(stderr, "VECMATH_TEST_PATHS must include the best path, %s\n", argv[1]);
        return 2;
    }
    bool passed = chooses(argv[1]);
    for (vm_isa isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        for (vm_mode mode = VM_MODE_FAST; mode <= VM_MODE_REPRODUCIBLE; mode++) {
            const vm_table *table = vm_table_for(isa, mode);
            if (table && (!only || strstr(only, vm_isa_name(isa))))
                passed &= conforms(files, (call_way){table, NULL}, vm_isa_name(isa), mode);
        }
    }
    if (!only)
        passed &= conforms(files, (call_way){NULL, inline_calls}, "inline", VM_MODE_REPRODUCIBLE);
    return !passed;
}
