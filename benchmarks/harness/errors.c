#include "errors.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void fail(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("error: ", stderr);
    /* NOLINTNEXTLINE(clang-analyzer-security.VAList): it does not know C23's va_start. */
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(status);
}

void *resize(void *memory, size_t count, size_t size)
{
    void *resized = count < PTRDIFF_MAX / size ? realloc(memory, count * size + 1) : NULL;
    if (!resized)
        fail(EXIT_FAILURE, "not enough memory for %.0f MB", (double)count * (double)size / 1e6);
    return resized;
}
