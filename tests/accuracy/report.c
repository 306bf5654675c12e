#include "report.h"

#include <inttypes.h>
#include <math.h>

#define REPORT_FILE VECMATH_SOURCE "/docs/accuracy.md"

static const char heading[] = "| function | bound | worst error | at | inputs | paths swept |\n";

static bool is_estimate(const claim *subject)
{
    return subject->kind == ERROR_ABSOLUTE || subject->kind == ERROR_RELATIVE;
}

static void print_bound(FILE *file, const claim *subject)
{
    if (subject->kind == ERROR_EXACT)
        (void)fputs("exact | ", file);
    else if (is_estimate(subject))
        (void)fprintf(file, "%.1e %s | ", subject->bound, subject->kind == ERROR_ABSOLUTE ? "absolute" : "relative");
    else
        (void)fprintf(file, "%g ULP | ", subject->bound);
}

static void print_worst(FILE *file, const claim *subject, finding worst)
{
    if (subject->kind == ERROR_EXACT)
        (void)fputs(worst.error == 0 ? "none" : "inexact", file);
    else if (is_estimate(subject))
        (void)fprintf(file, "%.2e", worst.error);
    else
        (void)fprintf(file, "%.2f", ceil(100 * worst.error) / 100);
    if (worst.error == 0)
        (void)fputs(" | ", file);
    else if (subject->pair.of)
        (void)fprintf(file, " | %.9g, %.9g", worst.a, worst.b);
    else
        (void)fprintf(file, " | %.9g", worst.a);
}

static void print_inputs(FILE *file, const claim *subject, uint64_t inputs)
{
    if (inputs != 2 * ((uint64_t)last_size(subject) - first_size(subject) + 1) || subject->pair.of)
        (void)fprintf(file, "%" PRIu64 " samples", inputs);
    else if (subject->largest == 0)
        (void)fputs("all", file);
    else
        (void)fprintf(file, "all of size %.3g to %.3g", subject->smallest, subject->largest);
}

void print_row(FILE *file, const claim *subject, const findings *found)
{
    const finding worst = worst_finding(found);
    (void)fprintf(file, "| `%s` | ", subject->name);
    print_bound(file, subject);
    if (worst.inputs == 0) {
        (void)fputs("| | | none |\n", file);
        return;
    }
    print_worst(file, subject, worst);
    (void)fputs(" | ", file);
    print_inputs(file, subject, worst.inputs);
    const char *separator = " | ";
    /* A run always sweeps both modes of a path. */
    for (size_t variant = FIRST_VARIANT; variant < VARIANT_END; variant += 2) {
        if (found->on[variant].inputs > 0) {
            (void)fprintf(file, "%s%s", separator, vm_isa_name(variant_isa(variant)));
            separator = ", ";
        }
    }
    (void)fputs(" |\n", file);
}

/* Copies the page, with new rows under the heading. */
static bool copy_with_table(FILE *draft, FILE *page, const findings *all)
{
    char line[1024];
    bool seen = false;
    bool in_table = false;
    while (fgets(line, sizeof line, page)) {
        in_table = in_table && line[0] == '|';
        if (!in_table)
            (void)fputs(line, draft);
        if (strcmp(line, heading) == 0) {
            seen = in_table = true;
            (void)fputs("|---|---|---|---|---|---|\n", draft);
            for (size_t i = 0; i < claim_count; i++)
                print_row(draft, &claims[i], &all[i]);
        }
    }
    if (!seen)
        (void)fprintf(stderr, "%s has no table that starts: %s", REPORT_FILE, heading);
    return seen;
}

bool write_report(const findings *all)
{
    FILE *page = fopen(REPORT_FILE, "r");
    if (!page) {
        perror(REPORT_FILE);
        return false;
    }
    FILE *draft = fopen(REPORT_FILE ".new", "w");
    if (!draft)
        perror(REPORT_FILE ".new");
    const bool copied = draft && copy_with_table(draft, page, all);
    (void)fclose(page);
    return draft && replace_file(draft, REPORT_FILE ".new", REPORT_FILE) && copied;
}
