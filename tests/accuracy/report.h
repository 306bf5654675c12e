#ifndef VECMATH_ACCURACY_REPORT_H
#define VECMATH_ACCURACY_REPORT_H

#include "findings.h"

/* One claim as a row of a Markdown table. */
void print_row(FILE *file, const claim *subject, const findings *found);

/* Rewrites the table in docs/accuracy.md. On failure it says why on stderr. */
bool write_report(const findings *all);

#endif
