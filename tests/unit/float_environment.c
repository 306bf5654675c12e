#include "float_control.h"
#include "paths.h"

#include <fenv.h>

Test(float_environment, other_rounding_modes_are_reported)
{
    const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    cr_assert_eq(vm_check_float_environment(), VM_OK);
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        cr_assert_eq(fesetround(modes[i]), 0);
        const vm_status status = vm_check_float_environment();
        cr_assert_eq(fesetround(FE_TONEAREST), 0);
        cr_expect_eq(status, VM_ERROR_ROUNDING_MODE);
    }
}

Test(float_environment, either_kind_of_flushing_is_reported)
{
    for (unsigned kind = FLUSH_RESULTS; kind <= FLUSH_BOTH; kind++) {
        flush_to_zero(kind);
        const vm_status status = vm_check_float_environment();
        flush_to_zero(FLUSH_NOTHING);
        cr_expect_eq(status, VM_ERROR_FLUSH_TO_ZERO);
    }
}
