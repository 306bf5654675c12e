#include "paths.h"

#include <criterion/hooks.h>
#include <criterion/stats.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(VM_TARGET_X86)
static const vm_isa paths[] = {VM_ISA_SCALAR, VM_ISA_SSE2, VM_ISA_SSE4_1, VM_ISA_AVX2, VM_ISA_AVX512};
#elif defined(VM_TARGET_NEON)
static const vm_isa paths[] = {VM_ISA_SCALAR, VM_ISA_NEON};
#else
static const vm_isa paths[] = {VM_ISA_SCALAR};
#endif
enum { PATH_COUNT = sizeof paths / sizeof *paths };

static const char *wanted_paths(void) { return getenv("VECMATH_TEST_PATHS"); }

/* No path's name is part of another's. */
bool path_is_wanted(vm_isa isa) { return !wanted_paths() || strstr(wanted_paths(), vm_isa_name(isa)); }

bool run_is_quick(void) { return getenv("VECMATH_TEST_QUICK") != NULL; }

struct criterion_test_params each_path(void)
{
    static vm_isa wanted[PATH_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < PATH_COUNT; i++) {
        if (path_is_wanted(paths[i]))
            wanted[count++] = paths[i];
    }
    return cr_make_param_array(vm_isa, wanted, count);
}

/* Criterion's summary counts skipped tests as passing, and it exits with 0 when nothing ran. */
ReportHook(POST_ALL)(struct criterion_global_stats *stats)
{
    size_t tested = 0;
    (void)fprintf(stderr, "Paths on %s:", vm_cpu_name());
    for (size_t i = 0; i < PATH_COUNT; i++) {
        if (!path_is_wanted(paths[i]))
            continue;
        const bool runs = vm_table_for(paths[i], VM_MODE_FAST) != NULL;
        (void)fprintf(stderr, runs ? " %s" : " [%s SKIPPED: not built, or cannot run here]", vm_isa_name(paths[i]));
        tested += runs;
    }
    (void)fputc('\n', stderr);
    if (tested == 0 || stats->tests_passed + stats->tests_failed == 0) {
        (void)fputs("Nothing was tested: check VECMATH_TEST_PATHS and --filter\n", stderr);
        _Exit(EXIT_FAILURE);
    }
}

const vm_table *table_or_skip(vm_isa isa, vm_mode mode)
{
    const vm_table *table = vm_table_for(isa, mode);
    cr_assert(table || !wanted_paths(), "VECMATH_TEST_PATHS names %s, which cannot run here", vm_isa_name(isa));
    if (!table)
        cr_skip_test("%s was not built or cannot run here", vm_isa_name(isa));
    cr_assert(table->isa == isa && table->mode == mode);
    return table;
}

const char *table_name(const vm_table *table)
{
    static char name[32];
    (void)snprintf(name, sizeof name, "%s, %s", vm_isa_name(table->isa), vm_mode_name(table->mode));
    return name;
}
