/* For the plain C tests, which run where Criterion cannot. */
#ifndef VECMATH_TESTS_EXPECT_H
#define VECMATH_TESTS_EXPECT_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void expect_at(bool holds, const char *condition, const char *file, int line)
{
    if (!holds) {
        (void)fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
        abort();
    }
}

#define EXPECT(condition) expect_at(condition, #condition, __FILE__, __LINE__)

#endif
