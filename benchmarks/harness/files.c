#include "files.h"

#include "errors.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096, READ_BYTES = 1 << 16, LARGEST_RUN_BYTES = 1 << 28 };

static FILE *open_draft(const char *path, char draft[LONGEST_PATH])
{
    struct stat existing;
    if (!*path || (stat(path, &existing) == 0 && !S_ISREG(existing.st_mode)))
        fail(EXIT_FAILURE, "cannot write '%s': it is not a regular file", path);
    if (snprintf(draft, LONGEST_PATH, "%s.%ld.tmp", path, (long)getpid()) >= LONGEST_PATH)
        fail(EXIT_FAILURE, "cannot write '%s': the name is too long", path);
    FILE *file = fopen(draft, "wb");
    if (!file)
        fail(EXIT_FAILURE, "cannot write '%s': %s", path, strerror(errno));
    return file;
}

void check_writable(const char *path)
{
    char draft[LONGEST_PATH];
    fclose(open_draft(path, draft));
    remove(draft);
}

void save(const char *path, run_writer *write, const run *all)
{
    char draft[LONGEST_PATH];
    FILE *file = open_draft(path, draft);
    write(file, all);
    bool written = !ferror(file);
    written &= fclose(file) == 0;
#ifdef _WIN32
    if (written)
        remove(path); /* Windows will not rename over a file. */
#endif
    if (!written || rename(draft, path) != 0) {
        const int cause = errno;
        remove(draft);
        fail(EXIT_FAILURE, "cannot write '%s': %s", path, strerror(cause));
    }
}

char *read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(EXIT_FAILURE, "cannot read '%s': %s", path, strerror(errno));
    char *text = NULL;
    size_t length = 0;
    do {
        text = resize(text, length + READ_BYTES + 1, 1);
        length += fread(text + length, 1, READ_BYTES, file);
        if (ferror(file))
            fail(EXIT_FAILURE, "cannot read '%s': %s", path, strerror(errno));
    } while (!feof(file) && length < LARGEST_RUN_BYTES);
    fclose(file);
    text[length] = '\0'; /* NOLINT(clang-analyzer-security.ArrayBound): fread() gave at most READ_BYTES. */
    return text;
}
