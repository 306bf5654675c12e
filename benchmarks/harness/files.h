/* Files that appear whole or not at all. Each function exits with a message if it fails. */
#ifndef VECMATH_BENCH_FILES_H
#define VECMATH_BENCH_FILES_H

#include "trial.h"

#include <stdio.h>

typedef void run_writer(FILE *file, const run *all);

/* Fails now if save() would, so that no long run is lost. */
void check_writable(const char *path);

void save(const char *path, run_writer *write, const run *all);

/* The file's text, for the caller to free. */
char *read_file(const char *path);

#endif
