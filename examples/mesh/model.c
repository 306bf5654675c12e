#include "model.h"

#include "support.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <math.h>
#include <stdlib.h>

static void append_part(model *mesh, const struct aiMesh *part)
{
    for (unsigned i = 0; i < part->mNumFaces; i++, mesh->triangle_count++) {
        for (size_t k = 0; k < 3; k++)
            mesh->triangles[mesh->triangle_count][k] = mesh->vertex_count + part->mFaces[i].mIndices[k];
    }
    for (unsigned i = 0; i < part->mNumVertices; i++) {
        const struct aiVector3D p = part->mVertices[i];
        const struct aiVector3D n = part->mNormals[i];
        const struct aiVector3D uv = part->mTextureCoords[0] ? part->mTextureCoords[0][i] : (struct aiVector3D){0};
        vertex *added = &mesh->vertices[mesh->vertex_count++];
        *added = (vertex){{p.x, p.y, p.z}, {n.x, n.y, n.z}, {uv.x, uv.y}};
        if (!isfinite(n.x + n.y + n.z)) /* assimp's normal for a triangle with no area */
            added->normal = (vm_float3){0, 0, 0};
    }
}

static void fit_unit_sphere(const model *mesh, const char *path)
{
    vertex *const end = mesh->vertices + mesh->vertex_count;
    vm_vec least = vm_load_float3(&mesh->vertices->position);
    vm_vec greatest = least;
    for (const vertex *v = mesh->vertices; v < end; v++) {
        const vm_vec position = vm_load_float3(&v->position);
        if (vm_vec3_is_nan(position) || vm_vec3_is_infinite(position))
            die("'%s' has a vertex whose position is not a finite number", path);
        least = vm_vec_min(least, position);
        greatest = vm_vec_max(greatest, position);
    }
    const vm_vec centre = vm_vec_add(vm_vec_scale(least, 0.5F), vm_vec_scale(greatest, 0.5F));
    vm_vec radius = vm_vec_zero();
    for (const vertex *v = mesh->vertices; v < end; v++)
        radius = vm_vec_max(radius, vm_vec3_length(vm_vec_subtract(vm_load_float3(&v->position), centre)));
    if (vm_vec_get_x(radius) == 0 || isinf(vm_vec_get_x(radius)))
        die("'%s' cannot be drawn: its radius is %g", path, (double)vm_vec_get_x(radius));
    for (vertex *v = mesh->vertices; v < end; v++)
        vm_store_float3(&v->position, vm_vec_divide(vm_vec_subtract(vm_load_float3(&v->position), centre), radius));
}

model load_model(const char *path)
{
    const struct aiScene *scene = import_triangles(path, aiProcess_PreTransformVertices);
    size_t vertices = 0;
    size_t faces = 0;
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        vertices += scene->mMeshes[i]->mNumVertices;
        faces += scene->mMeshes[i]->mNumFaces;
    }
    model mesh = {allocate(vertices, sizeof *mesh.vertices), 0, allocate(faces, sizeof *mesh.triangles), 0};
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        if (is_triangles(scene->mMeshes[i]))
            append_part(&mesh, scene->mMeshes[i]);
    }
    aiReleaseImport(scene);
    fit_unit_sphere(&mesh, path);
    return mesh;
}

void free_model(model *mesh)
{
    free(mesh->vertices);
    free(mesh->triangles);
}
