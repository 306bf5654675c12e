/* Finds out how this thread rounds by trying it, which needs no knowledge of any control register. */
#include <vecmath/runtime.h>

#include <float.h>

vm_status vm_check_float_environment(void)
{
    const volatile float one = 1;
    const volatile float nearer_below = one + 0.25F * FLT_EPSILON;
    const volatile float nearer_above = one + 0.75F * FLT_EPSILON;
    if (nearer_below != 1 || nearer_above == 1)
        return VM_ERROR_ROUNDING_MODE;
    /* The first product is lost if results are flushed, and the second if inputs are. */
    const volatile float smallest_normal = FLT_MIN;
    const volatile float subnormal = smallest_normal * 0.5F;
    const volatile float restored = subnormal * 2;
    return restored == FLT_MIN ? VM_OK : VM_ERROR_FLUSH_TO_ZERO;
}
