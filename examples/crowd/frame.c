#include "frame.h"

#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static size_t matrix_count(const character *model) { return model->node_count + model->joint_count; }

static void sample_instance(crowd *all, size_t instance, float phase)
{
    const size_t nodes = all->model->node_count;
    const pose *a = &all->model->poses[(size_t)(phase * POSES)];
    const pose *b = a + 1;
    const pose *out = &all->blended;
    const float t = phase * POSES - floorf(phase * POSES);
    check(vm_quat_slerp_stream(out->rotations, sizeof(vm_float4), a->rotations, sizeof(vm_float4), b->rotations,
                               sizeof(vm_float4), &t, 0, nodes));
    check(vm_vec_lerp_stream(&out->translations->x, sizeof(float), &a->translations->x, sizeof(float),
                             &b->translations->x, sizeof(float), &t, 0, 3 * nodes));
    check(vm_vec_lerp_stream(&out->scales->x, sizeof(float), &a->scales->x, sizeof(float), &b->scales->x, sizeof(float),
                             &t, 0, 3 * nodes));
    check(vm_mat_compose_stream(&all->locals[instance * matrix_count(all->model)], sizeof(vm_float4x4),
                                out->translations, sizeof(vm_float3), out->rotations, sizeof(vm_float4), out->scales,
                                sizeof(vm_float3), nodes));
}

static void build_instance(crowd *all, size_t instance)
{
    const size_t count = matrix_count(all->model);
    check(vm_local_to_world_stream(&all->worlds[instance * count], sizeof(vm_float4x4), &all->locals[instance * count],
                                   sizeof(vm_float4x4), all->model->parents, sizeof(int32_t), count));
}

static void skin_instance(const crowd *all, size_t instance, skinned_vertex *out)
{
    const character *model = all->model;
    const vertex *in = model->vertices;
    const vm_float4x4 *palette = &all->worlds[instance * matrix_count(model) + model->node_count];
    check(vm_skin_linear_stream((vm_float3 *)&out->position, sizeof *out, &out->normal, sizeof *out, nullptr, 0,
                                &in->position, sizeof *in, &in->normal, sizeof *in, nullptr, 0, in->joints, sizeof *in,
                                in->weights, sizeof *in, model->vertex_count, palette, model->joint_count,
                                VM_TYPE_UINT16, VM_TYPE_FLOAT));
}

static void sample(crowd *all)
{
    for (size_t i = 0; i < INSTANCES; i++)
        sample_instance(all, i, all->phases[i]);
}

static void build_hierarchies(crowd *all)
{
    for (size_t i = 0; i < INSTANCES; i++)
        build_instance(all, i);
}

static void cull(crowd *all)
{
    vm_float4 planes[6];
    vm_mat_cull_planes(planes, vm_mat_multiply(all->view, all->projection), VM_CLIP_DIRECT3D);
    check(vm_sphere_transform_each_stream(all->bounds, sizeof(vm_sphere), &all->reach, 0, all->placements,
                                          sizeof(vm_float4x4), INSTANCES));
    check(vm_sphere_cull_indices_stream(all->visible, &all->visible_count, all->bounds, sizeof(vm_sphere), INSTANCES,
                                        planes, 6));
}

static void skin(crowd *all)
{
    for (size_t i = 0; i < all->visible_count; i++)
        skin_instance(all, all->visible[i], &all->skinned[i * all->model->vertex_count]);
}

/* An instance at a time, so that the second stream finds the vertices in the cache. */
static void pack(crowd *all)
{
    const size_t count = all->model->vertex_count;
    for (size_t i = 0; i < all->visible_count; i++) {
        const skinned_vertex *in = &all->skinned[i * count];
        gpu_vertex *out = &all->packed[i * count];
        check(vm_store_half4_stream(&out->position, sizeof *out, &in->position, sizeof *in, count));
        check(vm_store_shortn2_oct_stream(&out->normal, sizeof *out, &in->normal, sizeof *in, count));
    }
}

static void pick(crowd *all)
{
    const character *model = all->model;
    const vm_vec from = vm_load_float3(&all->ray_origin);
    const vm_vec along = vm_load_float3(&all->ray_direction);
    all->picked = VM_NO_HIT;
    all->hit.distance = INFINITY;
    for (size_t i = 0; i < all->visible_count; i++) {
        const uint32_t instance = all->visible[i];
        if (!vm_sphere_intersects_ray(&all->bounds[instance], from, along, nullptr))
            continue;
        const vm_mat to_character = vm_mat_inverse(nullptr, vm_load_float4x4(&all->placements[instance]));
        vm_float3 origin;
        vm_float3 direction;
        vm_hit hit;
        vm_store_float3(&origin, vm_vec3_transform(from, to_character));
        vm_store_float3(&direction, vm_vec3_transform_normal(along, to_character));
        check(vm_triangle_nearest_hit_stream(&hit, model->triangles, sizeof *model->triangles, model->triangle_count,
                                             (const vm_float3 *)&all->skinned[i * model->vertex_count].position,
                                             model->vertex_count, sizeof(skinned_vertex), VM_TYPE_UINT32, &origin,
                                             &direction, all->hit.distance));
        if (hit.index != VM_NO_HIT) {
            all->picked = instance;
            all->hit = hit;
        }
    }
}

const stage stages[STAGES] = {{"sample", sample}, {"hierarchy", build_hierarchies},
                              {"cull", cull},     {"skin", skin},
                              {"pack", pack},     {"pick", pick}};

static vm_sphere measure_reach(crowd *all)
{
    vm_float3 corners[POSES][2];
    for (size_t i = 0; i < POSES; i++) {
        sample_instance(all, 0, (float)i / POSES);
        build_instance(all, 0);
        skin_instance(all, 0, all->skinned);
        check(vm_vec3_bounds_stream(&corners[i][0], &corners[i][1], (const vm_float3 *)&all->skinned->position,
                                    sizeof(skinned_vertex), all->model->vertex_count));
    }
    vm_box box;
    vm_sphere reach;
    vm_box_create_from_points(&box, (size_t)2 * POSES, *corners, sizeof(vm_float3));
    vm_sphere_create_from_box(&reach, &box);
    return reach;
}

crowd *create_crowd(const character *model)
{
    crowd *all = allocate(1, sizeof *all);
    all->model = model;
    all->blended = create_pose(model->node_count);
    all->locals = allocate(matrix_count(model), INSTANCES * sizeof(vm_float4x4));
    all->worlds = allocate(matrix_count(model), INSTANCES * sizeof(vm_float4x4));
    all->skinned = allocate(model->vertex_count, INSTANCES * sizeof(skinned_vertex));
    all->packed = allocate(model->vertex_count, INSTANCES * sizeof(gpu_vertex));
    for (size_t i = 0; i < INSTANCES; i++)
        memcpy(&all->locals[i * matrix_count(model) + model->node_count], model->inverse_binds,
               model->joint_count * sizeof(vm_float4x4));
    all->reach = measure_reach(all);
    return all;
}

void free_crowd(crowd *all)
{
    free_pose(&all->blended);
    free(all->locals);
    free(all->worlds);
    free(all->skinned);
    free(all->packed);
    free(all);
}
