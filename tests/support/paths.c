#include "paths.h"

#include <stdio.h>

struct criterion_test_params each_path(void)
{
#if defined(VM_TARGET_X86)
    static vm_isa paths[] = {VM_ISA_SCALAR, VM_ISA_SSE2, VM_ISA_SSE4_1, VM_ISA_AVX2, VM_ISA_AVX512};
#elif defined(VM_TARGET_NEON)
    static vm_isa paths[] = {VM_ISA_SCALAR, VM_ISA_NEON};
#else
    static vm_isa paths[] = {VM_ISA_SCALAR};
#endif
    return cr_make_param_array(vm_isa, paths, sizeof paths / sizeof *paths);
}

const vm_table *table_or_skip(vm_isa isa, vm_mode mode)
{
    const vm_table *table = vm_table_for(isa, mode);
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
