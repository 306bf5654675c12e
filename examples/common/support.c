#include "support.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void check(vm_status status)
{
    if (status != VM_OK)
        die("%s", vm_status_message(status));
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        die("not enough memory");
    return memory;
}

double seconds_now(void)
{
    static time_t first; /* A double cannot count nanoseconds from 1970. */
    struct timespec time;
    if (!timespec_get(&time, TIME_UTC))
        die("there is no clock");
    first = first ? first : time.tv_sec;
    return (double)(time.tv_sec - first) + (double)time.tv_nsec * 1e-9;
}

/* assimp's own messages for these do not name the cause. */
static void check_readable(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file || fgetc(file) == EOF)
        die("cannot read '%s': %s", path, file && feof(file) ? "it is empty" : strerror(errno));
    fclose(file);
}

const struct aiScene *import_triangles(const char *path, unsigned steps)
{
    check_readable(path);
    const unsigned always = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                            aiProcess_GenSmoothNormals | aiProcess_JoinIdenticalVertices;
    const struct aiScene *scene = aiImportFile(path, always | steps);
    if (!scene)
        die("cannot load '%s': %s", path, aiGetErrorString());
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        if (is_triangles(scene->mMeshes[i]))
            return scene;
    }
    die("'%s' has no triangles to draw", path);
}
