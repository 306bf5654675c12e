#include "callers.h"

#include "built_callers.h"
#include "paths.h"

#define CALLER(name, isa, mode) extern inline_call *const inline_calls_##name[];
BUILT_CALLERS
#undef CALLER
#define CALLER(name, isa, mode) {#name, inline_calls_##name, VM_ISA_##isa, VM_MODE_##mode},
static const caller callers[] = {BUILT_CALLERS};
enum { CALLER_COUNT = sizeof callers / sizeof *callers };

struct criterion_test_params each_caller(void)
{
    static size_t indices[CALLER_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < CALLER_COUNT; i++) {
        if (path_is_wanted(callers[i].isa))
            indices[count++] = i;
    }
    return cr_make_param_array(size_t, indices, count);
}

const caller *caller_or_skip(size_t index)
{
    table_or_skip(callers[index].isa, callers[index].mode);
    return &callers[index];
}
