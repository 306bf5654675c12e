#include "cases.h"
#include "callers.h"
#include "paths.h"

#include <glob.h>

static void run_files(const char *pattern, call_way way, const char *name, bool all_known)
{
    glob_t files;
    cr_assert_eq(glob(pattern, 0, NULL, &files), 0, "nothing matches %s", pattern);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const case_tally tally = run_cases(files.gl_pathv[i], way);
        cr_expect_eq(tally.failed, 0, "%s: %zu cases of %s failed", name, tally.failed, files.gl_pathv[i]);
        cr_expect(!all_known || tally.unknown == 0, "%s names routines that do not exist", files.gl_pathv[i]);
    }
    globfree(&files);
}

#define RECORDED VECMATH_TEST_DATA "/recorded/*.tsv"
#define EDGES VECMATH_TEST_DATA "/edges/*.tsv"

PathTest(cases, recorded) { run_files(RECORDED, (call_way){table, NULL}, table_name(table), false); }
PathTest(cases, edges) { run_files(EDGES, (call_way){table, NULL}, table_name(table), true); }
CallerTest(cases, recorded_inline) { run_files(RECORDED, (call_way){NULL, way->calls}, way->name, false); }
CallerTest(cases, edges_inline) { run_files(EDGES, (call_way){NULL, way->calls}, way->name, true); }
