#include "callers.h"
#include "hashes.h"
#include "paths.h"

#define HASHES VECMATH_TEST_DATA "/hashes.tsv"

PathTest(reproducible, stored_hashes_hold)
{
    if (table->mode == VM_MODE_REPRODUCIBLE)
        cr_assert_eq(count_wrong_hashes(HASHES, (call_way){table, NULL}), 0, "%s", table_name(table));
}
