/* vecmath-accuracy: measures the elementary functions against their stated bounds. */
#include "packed.h"
#include "report.h"
#include "sweep.h"

#include <fnmatch.h>
#include <getopt.h>
#include <stdlib.h>
#include <unistd.h>

static const char usage[] =
    "usage: vecmath-accuracy [OPTION]... [FUNCTION]...\n"
    "Measures the functions named (patterns such as 'log*'; by default all) on every input and in both modes.\n"
    "  --path PATTERN  only these paths, such as avx2 or 'sse*' (default: all that run here)\n"
    "  --threads N     (default: one for each core)\n"
    "  --stride N      only every Nth input, up to 65536; nothing is recorded\n"
    "The function 'packed' is every code of the packed formats, on one thread and whatever the stride.\n"
    "A full sweep updates its rows of docs/accuracy.md and tests/data/worst_inputs.tsv.\n"
    "The exit status is 1 if a bound is broken, and 2 for any other trouble.\n";

enum { BROKEN_BOUND = 1, TROUBLE = 2 };

static bool read_count(size_t *count, const char *option, size_t limit)
{
    char *end;
    *count = strtoul(optarg, &end, 10);
    if (*end == '\0' && *count >= 1 && *count <= limit)
        return true;
    (void)fprintf(stderr, "--%s takes a number from 1 to %zu, not '%s'\n", option, limit, optarg);
    return false;
}

static bool choose_tables(sweep_plan *plan, const char *pattern)
{
    bool any = false;
    for (size_t variant = FIRST_VARIANT; variant < VARIANT_END; variant++) {
        if (fnmatch(pattern, vm_isa_name(variant_isa(variant)), 0) == 0)
            plan->tables[variant] = vm_table_for(variant_isa(variant), variant_mode(variant));
        any = any || plan->tables[variant];
    }
    if (!any)
        (void)fprintf(stderr, "no path that runs here matches '%s'\n", pattern);
    return any;
}

static bool read_options(sweep_plan *plan, int argc, char **argv)
{
    static const struct option options[] = {{"path", required_argument, NULL, 'p'},
                                            {"threads", required_argument, NULL, 't'},
                                            {"stride", required_argument, NULL, 's'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    const char *paths = "*";
    for (bool valid = true; valid;) {
        switch (getopt_long(argc, argv, "h", options, NULL)) {
        case -1:
            return choose_tables(plan, paths);
        case 'p':
            paths = optarg;
            break;
        case 't':
            valid = read_count(&plan->threads, "threads", MAX_THREADS);
            break;
        case 's':
            valid = read_count(&plan->stride, "stride", 65536);
            break;
        case 'h':
            (void)fputs(usage, stdout);
            exit(EXIT_SUCCESS);
        default:
            (void)fputs(usage, stderr);
            valid = false;
        }
    }
    return false;
}

static bool is_named(const char *name, char *const *patterns, int count)
{
    for (int i = 0; i < count; i++) {
        if (fnmatch(patterns[i], name, 0) == 0)
            return true;
    }
    return count == 0;
}

static bool names_a_function(char *pattern)
{
    for (size_t i = 0; i < claim_count; i++) {
        if (is_named(claims[i].name, &pattern, 1))
            return true;
    }
    if (is_named("packed", &pattern, 1))
        return true;
    (void)fprintf(stderr, "no function matches '%s': docs/accuracy.md lists them\n", pattern);
    return false;
}

/* Saves after each function, so that a long run can be stopped. */
static bool record(size_t index, const findings *found)
{
    findings *all = calloc(claim_count, sizeof *all);
    bool saved = all && read_findings(all);
    for (size_t variant = FIRST_VARIANT; saved && variant < VARIANT_END; variant++) {
        if (found->on[variant].inputs > 0)
            all[index].on[variant] = found->on[variant];
    }
    saved = saved && write_findings(all) && write_report(all);
    free(all);
    return saved;
}

int main(int argc, char **argv)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    sweep_plan plan = {.threads = cores > MAX_THREADS ? MAX_THREADS : (size_t)cores, .stride = 1};
    if (cores < 1)
        plan.threads = 1;
    if (!read_options(&plan, argc, argv))
        return TROUBLE;
    for (int i = optind; i < argc; i++) {
        if (!names_a_function(argv[i]))
            return TROUBLE;
    }
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < claim_count; i++) {
        if (!is_named(claims[i].name, argv + optind, argc - optind))
            continue;
        const findings found = sweep(&claims[i], &plan);
        print_row(stdout, &claims[i], &found);
        (void)fflush(stdout);
        if (worst_finding(&found).error > claims[i].bound) {
            (void)fprintf(stderr, "%s breaks its bound\n", claims[i].name);
            status = BROKEN_BOUND;
        }
        if (plan.stride == 1 && !record(i, &found))
            return TROUBLE;
    }
    if (is_named("packed", argv + optind, argc - optind) && !sweep_packed_formats(&plan))
        status = BROKEN_BOUND;
    return status;
}
