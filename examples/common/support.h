/* What any small program needs: errors, memory, a clock and model files. */
#ifndef EXAMPLES_SUPPORT_H
#define EXAMPLES_SUPPORT_H

#include <assimp/scene.h>
#include <vecmath/vecmath.h>

/* Prints "error: ..." and exits. */
[[noreturn, gnu::format(printf, 1, 2)]] void die(const char *format, ...);

/* Exits with the status's message unless it is VM_OK. */
void check(vm_status status);

/* Zeroed, and never null. */
[[nodiscard]] void *allocate(size_t count, size_t size);

/* Takes `MODEL [PICTURE.png]`, and returns the picture's path. Anything else prints the usage and exits. */
const char *read_arguments(int argc, char **argv, const char *program, const char *default_picture,
                           const char *purpose);

double seconds_now(void);

/* A scene whose polygons are triangles with normals, after assimp's further post-processing `steps`. Release it with
 * aiReleaseImport(). Exits if the file cannot be read or has no triangle. */
const struct aiScene *import_triangles(const char *path, unsigned steps);

/* A scene may also have meshes of points or lines. */
static inline bool is_triangles(const struct aiMesh *mesh)
{
    return (mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) && mesh->mNormals;
}

#endif
