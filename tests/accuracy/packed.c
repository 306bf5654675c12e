/* Every code of every packed format of up to 32 bits, and every float to half and to sRGB. The two modes share these
 * streams. */
#include "packed.h"

#include "../support/packed_checks.h"

#include <stdio.h>

bool sweep_packed_formats(const sweep_plan *plan)
{
    const vm_table *tables[VM_ISA_COUNT] = {NULL};
    size_t count = 0;
    for (size_t variant = FIRST_VARIANT; variant < VARIANT_END; variant++) {
        if (plan->tables[variant] && plan->tables[variant]->mode == VM_MODE_FAST)
            tables[count++] = plan->tables[variant];
    }
    const bool passed = check_packed_floats(tables, true) && check_packed_codes(tables, true);
    printf("packed formats: %s\n", passed ? "every code is right" : "FAILED");
    return passed;
}
