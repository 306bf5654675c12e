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
    /* NOLINTNEXTLINE(clang-analyzer-security.VAList): it does not know C23's va_start. */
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

static bool names_png(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && (strcmp(extension, ".png") == 0 || strcmp(extension, ".PNG") == 0);
}

const char *read_arguments(int argc, char **argv, const char *program, const char *default_picture, const char *purpose)
{
    const bool wants_help = argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0);
    if (wants_help || argc < 2 || argc > 3) {
        fprintf(wants_help ? stdout : stderr, "Usage: %s MODEL [PICTURE.png]\n%s (to %s).\n", program, purpose,
                default_picture);
        exit(wants_help ? EXIT_SUCCESS : 2);
    }
    const char *picture = argc == 3 ? argv[2] : default_picture;
    if (!names_png(picture)) /* `mesh *.obj` must not overwrite the second model. */
        die("the picture's name must end in .png, and '%s' does not", picture);
    return picture;
}
