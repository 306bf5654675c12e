/* Tests that run once for each path of this architecture. */
#ifndef VECMATH_TESTS_PATHS_H
#define VECMATH_TESTS_PATHS_H

#include <vecmath/vecmath.h>

#include <criterion/criterion.h>
#include <criterion/parameterized.h>

/* VECMATH_TEST_PATHS, such as "scalar,avx2", limits a run to those paths, and makes it fail if one cannot run. */
bool path_is_wanted(vm_isa isa);

/* With VECMATH_TEST_QUICK set, for Bochs, the longest tests still reach every routine, but with fewer inputs. */
bool run_is_quick(void);

struct criterion_test_params each_path(void);

/* The table asked for, or else the test is reported as skipped. */
const vm_table *table_or_skip(vm_isa isa, vm_mode mode);

/* "avx2, fast": for messages. */
const char *table_name(const vm_table *table);

/* The body that follows runs with `table` in fast mode, and then in reproducible mode. */
#define PathTest(suite, name)                                                                                          \
    static void suite##_##name##_on(const vm_table *table);                                                            \
    ParameterizedTestParameters(suite, name) { return each_path(); }                                                   \
    ParameterizedTest(const vm_isa *isa, suite, name)                                                                  \
    {                                                                                                                  \
        suite##_##name##_on(table_or_skip(*isa, VM_MODE_FAST));                                                        \
        suite##_##name##_on(table_or_skip(*isa, VM_MODE_REPRODUCIBLE));                                                \
    }                                                                                                                  \
    static void suite##_##name##_on(const vm_table *table)

/* cr_assert for loops: Criterion's own is slow even when it passes. */
#define require(condition, ...)                                                                                        \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            cr_assert_fail(__VA_ARGS__);                                                                               \
    } while (0)

#endif
