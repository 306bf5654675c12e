/* Initialisation. Each test is a new process, in which the library has not been called. */
#include "paths.h"

#include <fenv.h>
#include <stdlib.h>
#include <string.h>

#ifdef VM_TARGET_X86
static const vm_isa foreign = VM_ISA_NEON;
#else
static const vm_isa foreign = VM_ISA_AVX2;
#endif

static void set_environment(const char *isa, const char *mode)
{
    cr_assert(setenv("VECMATH_ISA", isa, 1) == 0 && setenv("VECMATH_MODE", mode, 1) == 0);
}

static void clear_environment(void) { cr_assert(unsetenv("VECMATH_ISA") == 0 && unsetenv("VECMATH_MODE") == 0); }

TestSuite(runtime, .init = clear_environment);

static vm_isa best(void) { return vm_table_for(VM_ISA_AUTO, VM_MODE_FAST)->isa; }
static vm_status init_with(vm_isa isa, vm_mode mode) { return vm_init_with(&(vm_config){isa, mode}); }

static bool runs_on(vm_isa isa, vm_mode mode)
{
    return vm_active_isa() == isa && vm_active_mode() == mode && vm_active_table() == vm_table_for(isa, mode);
}

/* This proves that the tests run inside the emulator, and not on its host. */
Test(runtime, the_best_path_is_the_one_expected_of_this_cpu)
{
    const char *expected = getenv("VECMATH_TEST_BEST");
    if (!expected)
        cr_skip_test("VECMATH_TEST_BEST names no path");
    cr_expect_str_eq(vm_isa_name(vm_active_isa()), expected);
    for (vm_isa isa = vm_active_isa() + 1; isa < VM_ISA_COUNT; isa++)
        cr_expect_eq(init_with(isa, VM_MODE_FAST), VM_ERROR_UNSUPPORTED_ISA, "%s", vm_isa_name(isa));
    const char *host = getenv("VECMATH_TEST_HOST_CPU");
    cr_expect(!host || strcmp(host, vm_cpu_name()) != 0, "this test ran on the host, %s", host);
}

Test(runtime, a_call_before_init_runs_on_the_best_path)
{
    const float x = -2;
    float size = 0;
    cr_expect(vm_vec_abs_stream(&size, sizeof size, &x, sizeof x, 1) == VM_OK && size == 2);
    cr_expect(runs_on(best(), VM_MODE_FAST));
    cr_expect(vm_init() == VM_OK && vm_init() == VM_OK && runs_on(best(), VM_MODE_FAST));
    cr_expect(vm_verify_cpu_support());
}

Test(runtime, a_call_before_init_follows_the_environment)
{
    set_environment("scalar", "reproducible");
    cr_expect(runs_on(VM_ISA_SCALAR, VM_MODE_REPRODUCIBLE));
}

Test(runtime, init_follows_the_environment_or_names_the_cause)
{
    const struct {
        const char *isa_text, *mode_text;
        vm_status status;
        vm_isa isa;
        vm_mode mode;
    } rows[] = {
        {"ScAlAr", "REPRODUCIBLE", VM_OK, VM_ISA_SCALAR, VM_MODE_REPRODUCIBLE},
        {"", "", VM_OK, best(), VM_MODE_FAST},
        {" scalar\n", "fast ", VM_OK, VM_ISA_SCALAR, VM_MODE_FAST},
        {"auto", "default", VM_OK, best(), VM_MODE_FAST},
        {"scala", "reproducible", VM_ERROR_UNKNOWN_ENVIRONMENT_ISA, best(), VM_MODE_REPRODUCIBLE},
        {"scalars", "", VM_ERROR_UNKNOWN_ENVIRONMENT_ISA, best(), VM_MODE_FAST},
        {vm_isa_name(foreign), "reproducible", VM_ERROR_UNSUPPORTED_ENVIRONMENT_ISA, best(), VM_MODE_REPRODUCIBLE},
        {"scalar", "exact", VM_ERROR_UNKNOWN_ENVIRONMENT_MODE, VM_ISA_SCALAR, VM_MODE_FAST}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        set_environment(rows[i].isa_text, rows[i].mode_text);
        cr_expect(vm_init() == rows[i].status && vm_init() == rows[i].status, "row %zu", i);
        cr_expect(runs_on(rows[i].isa, rows[i].mode), "row %zu", i);
        cr_expect(rows[i].status == VM_OK || strstr(vm_status_message(rows[i].status), "VECMATH_"), "row %zu", i);
    }
}

Test(runtime, the_environment_fills_in_only_what_the_program_left)
{
    set_environment("scalar", "reproducible");
    cr_expect(init_with(best(), VM_MODE_DEFAULT) == VM_OK && runs_on(best(), VM_MODE_REPRODUCIBLE));
    cr_expect(init_with(VM_ISA_AUTO, VM_MODE_FAST) == VM_OK && runs_on(VM_ISA_SCALAR, VM_MODE_FAST));
    cr_expect(vm_init_with(NULL) == VM_OK && runs_on(VM_ISA_SCALAR, VM_MODE_REPRODUCIBLE));
    set_environment("nonsense", "nonsense");
    cr_expect(init_with(best(), VM_MODE_FAST) == VM_OK && runs_on(best(), VM_MODE_FAST));
}

Test(runtime, a_refused_path_keeps_the_mode_asked_for)
{
    cr_expect_eq(init_with(foreign, VM_MODE_REPRODUCIBLE), VM_ERROR_UNSUPPORTED_ISA);
    cr_expect(runs_on(best(), VM_MODE_REPRODUCIBLE));
    cr_expect_eq(init_with((vm_isa)-1, VM_MODE_REPRODUCIBLE), VM_ERROR_UNKNOWN_ISA);
    cr_expect(runs_on(best(), VM_MODE_REPRODUCIBLE));
}

Test(runtime, an_unknown_mode_leaves_the_mode_as_it_was)
{
    set_environment("", "reproducible");
    cr_expect(init_with(best(), (vm_mode)3) == VM_ERROR_UNKNOWN_MODE && runs_on(best(), VM_MODE_REPRODUCIBLE));
    clear_environment();
    cr_expect(init_with(best(), (vm_mode)3) == VM_ERROR_UNKNOWN_MODE && runs_on(best(), VM_MODE_REPRODUCIBLE));
}

Test(runtime, there_is_no_table_for_what_cannot_run)
{
    cr_expect_null(vm_table_for(foreign, VM_MODE_FAST));
    cr_expect_null(vm_table_for((vm_isa)VM_ISA_COUNT, VM_MODE_FAST));
    cr_expect_null(vm_table_for(VM_ISA_SCALAR, (vm_mode)-1));
}

Test(runtime, names)
{
    static const char *const names[] = {"auto", "scalar", "sse2", "sse4.1", "avx2", "avx512", "neon", "unknown"};
    for (int isa = 0; isa <= VM_ISA_COUNT; isa++)
        cr_expect_str_eq(vm_isa_name((vm_isa)isa), names[isa]);
    cr_expect_str_eq(vm_status_message((vm_status)-1), "unknown status");
    cr_expect_eq(vm_reproducible_version(), VM_REPRODUCIBLE_VERSION);
}

Test(runtime, the_float_environment_is_checked)
{
    cr_expect_eq(vm_check_float_environment(), VM_OK);
    static const int roundings[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (size_t i = 0; i < sizeof roundings / sizeof *roundings; i++)
        cr_expect(fesetround(roundings[i]) == 0 && vm_check_float_environment() == VM_ERROR_ROUNDING_MODE);
}

PathTest(runtime, init_with_switches_and_init_does_not_undo_it)
{
    cr_expect(init_with(table->isa, table->mode) == VM_OK && vm_active_table() == table);
    set_environment("scalar", "fast");
    cr_expect(vm_init() == VM_OK && vm_active_table() == table);
    cr_expect_eq(vm_table_for(table->isa, VM_MODE_DEFAULT), table);
}
