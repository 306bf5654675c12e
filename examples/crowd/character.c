#include "character.h"

#include "support.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <stdlib.h>
#include <string.h>

pose create_pose(size_t node_count)
{
    return (pose){allocate(node_count, sizeof(vm_float3)), allocate(node_count, sizeof(vm_float3)),
                  allocate(node_count, sizeof(vm_float4))};
}

void free_pose(pose *nodes)
{
    free(nodes->translations);
    free(nodes->scales);
    free(nodes->rotations);
}

static vm_vec vector_of(struct aiVector3D v) { return vm_vec_set(v.x, v.y, v.z, 0); }
static vm_vec rotation_of(struct aiQuaternion q) { return vm_vec_set(q.x, q.y, q.z, q.w); }

/* assimp's matrices multiply column vectors. */
static vm_mat matrix_of(const struct aiMatrix4x4 *m)
{
    vm_float4x4 stored;
    memcpy(&stored, m, sizeof stored);
    return vm_mat_transpose(vm_load_float4x4(&stored));
}

typedef struct skeleton {
    const struct aiNode **nodes;
    size_t count;
} skeleton;

/* Breadth first, which puts parents before their children. */
static skeleton list_nodes(const struct aiNode *root)
{
    skeleton all = {(const struct aiNode **)allocate(1, sizeof *all.nodes), 1};
    all.nodes[0] = root;
    for (size_t i = 0; i < all.count; i++) {
        const struct aiNode *node = all.nodes[i];
        void *grown = realloc((void *)all.nodes, (all.count + node->mNumChildren) * sizeof *all.nodes);
        if (!grown)
            die("out of memory");
        all.nodes = (const struct aiNode **)grown;
        for (unsigned child = 0; child < node->mNumChildren; child++)
            all.nodes[all.count++] = node->mChildren[child];
    }
    return all;
}

static int32_t node_named(skeleton all, const struct aiString *name)
{
    for (size_t i = 0; i < all.count; i++) {
        if (strcmp(all.nodes[i]->mName.data, name->data) == 0)
            return (int32_t)i;
    }
    die("the model has no node called '%s'", name->data);
}

/* Sets `result` to a channel's keys, blended at `time`. */
#define SAMPLE(result, keys, count, time, value_of, blend)                                                             \
    if ((count) > 0) {                                                                                                 \
        unsigned next = 0;                                                                                             \
        while (next + 1 < (count) && (keys)[next].mTime < (time))                                                      \
            next++;                                                                                                    \
        const unsigned previous = next > 0 ? next - 1 : 0;                                                             \
        const double span = (keys)[next].mTime - (keys)[previous].mTime;                                               \
        const double t = span > 0 ? ((time) - (keys)[previous].mTime) / span : 0;                                      \
        (result) = blend(value_of((keys)[previous].mValue), value_of((keys)[next].mValue), t < 1 ? (float)t : 1);      \
    }

static pose sample_pose(skeleton all, const struct aiAnimation *animation, double time)
{
    const pose sampled = create_pose(all.count);
    for (size_t i = 0; i < all.count; i++) {
        vm_vec scale;
        vm_vec rotation;
        vm_vec translation;
        vm_mat_decompose(&scale, &rotation, &translation, matrix_of(&all.nodes[i]->mTransformation));
        for (unsigned c = 0; c < animation->mNumChannels; c++) {
            const struct aiNodeAnim *channel = animation->mChannels[c];
            if (strcmp(channel->mNodeName.data, all.nodes[i]->mName.data) != 0)
                continue;
            SAMPLE(scale, channel->mScalingKeys, channel->mNumScalingKeys, time, vector_of, vm_vec_lerp)
            SAMPLE(rotation, channel->mRotationKeys, channel->mNumRotationKeys, time, rotation_of, vm_quat_slerp)
            SAMPLE(translation, channel->mPositionKeys, channel->mNumPositionKeys, time, vector_of, vm_vec_lerp)
        }
        vm_store_float3(&sampled.scales[i], scale);
        vm_store_float4(&sampled.rotations[i], rotation);
        vm_store_float3(&sampled.translations[i], translation);
    }
    return sampled;
}

static void read_mesh(character *model, const struct aiMesh *mesh)
{
    model->vertex_count = mesh->mNumVertices;
    model->vertices = allocate(mesh->mNumVertices, sizeof *model->vertices);
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        vm_store_float3(&model->vertices[i].position, vector_of(mesh->mVertices[i]));
        vm_store_float3(&model->vertices[i].normal, vector_of(mesh->mNormals[i]));
    }
    for (unsigned joint = 0; joint < mesh->mNumBones; joint++) {
        for (unsigned i = 0; i < mesh->mBones[joint]->mNumWeights; i++) {
            const struct aiVertexWeight share = mesh->mBones[joint]->mWeights[i];
            vertex *v = &model->vertices[share.mVertexId];
            size_t slot = 0;
            while (slot < 3 && v->weights[slot] != 0)
                slot++;
            if (share.mWeight != 0) {
                v->joints[slot] = (uint16_t)joint;
                v->weights[slot] = share.mWeight;
            }
        }
    }
    model->triangles = allocate(mesh->mNumFaces, sizeof *model->triangles);
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        if (mesh->mFaces[i].mNumIndices == 3)
            memcpy(model->triangles[model->triangle_count++], mesh->mFaces[i].mIndices, sizeof *model->triangles);
    }
}

static const struct aiMesh *skinned_mesh(const struct aiScene *scene, const char *path)
{
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        if (is_triangles(scene->mMeshes[i]) && scene->mMeshes[i]->mNumBones > 0 &&
            scene->mMeshes[i]->mNumBones <= 65536)
            return scene->mMeshes[i];
    }
    die("%s has no mesh with bones (at most 65536)", path);
}

character load_character(const char *path)
{
    const struct aiScene *scene = import_triangles(path, aiProcess_LimitBoneWeights);
    const struct aiMesh *mesh = skinned_mesh(scene, path);
    if (scene->mNumAnimations == 0)
        die("%s has no animation", path);
    const skeleton all = list_nodes(scene->mRootNode);

    character model = {.node_count = all.count, .joint_count = mesh->mNumBones};
    model.parents = allocate(all.count + mesh->mNumBones, sizeof *model.parents);
    model.parents[0] = VM_NO_PARENT;
    for (size_t i = 0, child = 1; i < all.count; i++) {
        for (unsigned k = 0; k < all.nodes[i]->mNumChildren; k++)
            model.parents[child++] = (int32_t)i;
    }
    model.inverse_binds = allocate(mesh->mNumBones, sizeof *model.inverse_binds);
    for (unsigned joint = 0; joint < mesh->mNumBones; joint++) {
        model.parents[all.count + joint] = node_named(all, &mesh->mBones[joint]->mName);
        vm_store_float4x4(&model.inverse_binds[joint], matrix_of(&mesh->mBones[joint]->mOffsetMatrix));
    }
    for (size_t i = 0; i <= POSES; i++)
        model.poses[i] = sample_pose(all, scene->mAnimations[0], scene->mAnimations[0]->mDuration * (double)i / POSES);
    read_mesh(&model, mesh);
    free((void *)all.nodes);
    aiReleaseImport(scene);
    return model;
}

void free_character(character *model)
{
    for (size_t i = 0; i <= POSES; i++)
        free_pose(&model->poses[i]);
    free(model->parents);
    free(model->inverse_binds);
    free(model->vertices);
    free(model->triangles);
}
