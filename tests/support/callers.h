/* Every inline routine, compiled under flags that callers use. tests/Callers.cmake has the flags. */
#ifndef VECMATH_TESTS_CALLERS_H
#define VECMATH_TESTS_CALLERS_H

#include "registry.h"

#include <criterion/parameterized.h>

typedef struct caller {
    const char *name;
    inline_call *const *calls;
    vm_isa isa; /* the path, and the mode, whose bits these flags should give */
    vm_mode mode;
} caller;

struct criterion_test_params each_caller(void);
const caller *caller_or_skip(size_t index);

#define CallerTest(suite, name)                                                                                        \
    static void suite##_##name##_as(const caller *way);                                                                \
    ParameterizedTestParameters(suite, name) { return each_caller(); }                                                 \
    ParameterizedTest(const size_t *index, suite, name) { suite##_##name##_as(caller_or_skip(*index)); }               \
    static void suite##_##name##_as(const caller *way)

#endif
