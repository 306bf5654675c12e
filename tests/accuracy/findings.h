/* The worst error that a sweep found for each claim on each path. They are kept in a file, so that a run can replace
 * some and leave the rest, and so that the tests can replay the inputs. */
#ifndef VECMATH_ACCURACY_FINDINGS_H
#define VECMATH_ACCURACY_FINDINGS_H

#include "claims.h"

#include <stdio.h>

#define FINDINGS_FILE VECMATH_SOURCE "/tests/data/worst_inputs.tsv"

typedef struct finding {
    uint64_t inputs; /* how many were tried: 0 if the path was not swept */
    double error;
    float a, b;
} finding;

/* A variant is a path in a mode: twice its vm_isa, plus 1 in reproducible mode. */
enum { FIRST_VARIANT = 2 * VM_ISA_SCALAR, VARIANT_END = 2 * VM_ISA_COUNT };

static inline vm_isa variant_isa(size_t variant) { return (vm_isa)(variant / 2); }
static inline vm_mode variant_mode(size_t variant) { return variant % 2 ? VM_MODE_REPRODUCIBLE : VM_MODE_FAST; }

typedef struct findings {
    finding on[VARIANT_END];
} findings;

/* `all` has an entry for each claim. On failure these say why on stderr. */
bool read_findings(findings *all);
bool write_findings(const findings *all);

/* Closes the draft and, if all of it was written, moves it to `path`. */
bool replace_file(FILE *draft, const char *draft_path, const char *path);

/* The largest error, and of equal ones the first. */
finding worst_finding(const findings *found);

#endif
