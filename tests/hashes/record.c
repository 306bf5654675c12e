/* Prints a new data/hashes.tsv, given the present one. It adds routines freely, but refuses to change a hash unless
 * VM_REPRODUCIBLE_VERSION has changed. */
#include "hashes.h"

#include <inttypes.h>

int main(int argc, char **argv)
{
    FILE *old = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!old) {
        perror(argc == 2 ? argv[1] : "usage: vecmath-record-hashes PRESENT_FILE");
        return 2;
    }
    uint64_t stored = 0;
    const bool same_version = stored_hash(old, "VM_REPRODUCIBLE_VERSION", &stored) && stored == VM_REPRODUCIBLE_VERSION;
    const call_way scalar = {vm_table_for(VM_ISA_SCALAR, VM_MODE_REPRODUCIBLE), NULL};
    bool changed = false;
    printf("VM_REPRODUCIBLE_VERSION\t%x\n", VM_REPRODUCIBLE_VERSION);
    for (size_t i = 0; i < hash_count(); i++) {
        uint64_t hash = 0;
        if (!compute_hash(i, scalar, &hash))
            continue;
        printf("%s\t%016" PRIx64 "\n", hash_name(i), hash);
        if (same_version && stored_hash(old, hash_name(i), &stored) && stored != hash) {
            (void)fprintf(stderr, "%s gives other bits: undo that, or raise VM_REPRODUCIBLE_VERSION\n", hash_name(i));
            changed = true;
        }
    }
    (void)fclose(old);
    return changed;
}
