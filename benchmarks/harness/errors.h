/* The benchmarks are programs, not a library: an error ends them. */
#ifndef VECMATH_BENCH_ERRORS_H
#define VECMATH_BENCH_ERRORS_H

#include <stddef.h>

enum { EXIT_USAGE = 2 };

/* Prints "error: ..." and exits with `status`. */
[[gnu::format(printf, 2, 3)]] _Noreturn void fail(int status, const char *format, ...);

/* Like realloc for an array, but never NULL. */
void *resize(void *memory, size_t count, size_t size);

#endif
