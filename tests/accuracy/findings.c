#include "findings.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static size_t find_variant(const char *path, const char *mode)
{
    size_t variant = FIRST_VARIANT;
    while (variant < VARIANT_END && (strcmp(vm_isa_name(variant_isa(variant)), path) != 0 ||
                                     strcmp(vm_mode_name(variant_mode(variant)), mode) != 0))
        variant++;
    return variant;
}

static bool read_line(findings *all, const char *line)
{
    char fields[7][32];
    if (sscanf(line, "%31s %31s %31s %31s %31s %31s %31s", fields[0], fields[1], fields[2], fields[3], fields[4],
               fields[5], fields[6]) != 7)
        return false;
    const claim *subject = find_claim(fields[0]);
    const size_t variant = find_variant(fields[1], fields[2]);
    if (!subject || variant == VARIANT_END)
        return false;
    all[subject - claims].on[variant] = (finding){strtoull(fields[3], NULL, 10), strtod(fields[4], NULL),
                                                  strtof(fields[5], NULL), strtof(fields[6], NULL)};
    return true;
}

bool read_findings(findings *all)
{
    FILE *file = fopen(FINDINGS_FILE, "r");
    if (!file) {
        perror(FINDINGS_FILE);
        return false;
    }
    char line[256];
    bool valid = true;
    while (valid && fgets(line, sizeof line, file))
        valid = line[0] == '#' || read_line(all, line);
    if (!valid)
        (void)fprintf(stderr, "%s: cannot read this line: %s", FINDINGS_FILE, line);
    return fclose(file) == 0 && valid;
}

bool write_findings(const findings *all)
{
    FILE *file = fopen(FINDINGS_FILE ".new", "w");
    if (!file) {
        perror(FINDINGS_FILE ".new");
        return false;
    }
    (void)fputs("# Written by vecmath-accuracy: function, path, mode, inputs tried, worst error, its arguments\n",
                file);
    for (size_t i = 0; i < claim_count; i++) {
        for (size_t variant = FIRST_VARIANT; variant < VARIANT_END; variant++) {
            const finding *found = &all[i].on[variant];
            if (found->inputs > 0)
                (void)fprintf(file, "%s\t%s\t%s\t%" PRIu64 "\t%.6g\t%a\t%a\n", claims[i].name,
                              vm_isa_name(variant_isa(variant)), vm_mode_name(variant_mode(variant)), found->inputs,
                              found->error, found->a, found->b);
        }
    }
    return replace_file(file, FINDINGS_FILE ".new", FINDINGS_FILE);
}

bool replace_file(FILE *draft, const char *draft_path, const char *path)
{
    const bool written = !ferror(draft);
    if (fclose(draft) == 0 && written && rename(draft_path, path) == 0)
        return true;
    perror(path);
    (void)remove(draft_path);
    return false;
}

finding worst_finding(const findings *found)
{
    finding worst = {0};
    for (size_t variant = FIRST_VARIANT; variant < VARIANT_END; variant++) {
        if (found->on[variant].inputs > 0 && (worst.inputs == 0 || found->on[variant].error > worst.error))
            worst = found->on[variant];
    }
    return worst;
}
