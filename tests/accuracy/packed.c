/* Every code of every packed format of up to 32 bits, and every float to half and to sRGB, on each path that runs here.
 * The two modes share these streams. */
#include "packed.h"

#include "../support/packed_checks.h"

bool sweep_packed_formats(void)
{
    const vm_table *tables[VM_ISA_COUNT] = {NULL};
    size_t count = 0;
    for (int isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        tables[count] = vm_table_for((vm_isa)isa, VM_MODE_FAST);
        count += tables[count] != NULL;
    }
    return count > 0 && check_packed_floats(tables, true) && check_packed_codes(tables, true);
}
