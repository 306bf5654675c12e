/* Animates, culls, skins, packs and picks from a thousand instances of a model on every path, and draws the frame. */
#include "frame.h"
#include "picture.h"
#include "support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1000, HEIGHT = 500, COLUMNS = 40, TIMINGS = 5 };

static float scatter(size_t instance, float seed) { return fmodf((float)instance * seed, 1); }

/* Instances are scaled to a radius of 1, and stand in loose rows ahead of the camera. */
static void set_scene(crowd *all)
{
    const vm_vec up = vm_vec_set(0, 1, 0, 0);
    const vm_vec center = vm_load_float3(&all->reach.center);
    const vm_vec scale = vm_vec_replicate(1 / all->reach.radius);
    for (size_t i = 0; i < INSTANCES; i++) {
        const size_t row = i / COLUMNS;
        const vm_vec place = vm_vec_set(1.7F * ((float)(i % COLUMNS) - 20 + 0.5F * scatter(i, 0.618F)), 0,
                                        -1.9F * ((float)row + 0.4F * scatter(i, 0.414F)), 0);
        const vm_mat stand = vm_mat_compose(place, vm_quat_rotation_axis(up, 2 + 0.5F * scatter(i, 0.732F)), scale);
        vm_store_float4x4(&all->placements[i],
                          vm_mat_multiply(vm_mat_translation_from_vector(vm_vec_negate(center)), stand));
        all->phases[i] = scatter(i, 0.377F);
    }
    const vm_vec eye = vm_vec_set(0.3F, 3.2F, 4.2F, 0);
    all->view = vm_mat_look_at_rh(eye, vm_vec_set(0, 0, -5, 0), up);
    all->projection = vm_mat_perspective_fov_rh(0.62F, (float)WIDTH / HEIGHT, 0.5F, 100);
    const vm_vec target = vm_load_float4x4(&all->placements[COLUMNS + 20]).r[3];
    const vm_vec middle = vm_vec3_transform_normal(center, vm_load_float4x4(&all->placements[COLUMNS + 20]));
    vm_store_float3(&all->ray_origin, eye);
    vm_store_float3(&all->ray_direction, vm_vec3_normalize(vm_vec_subtract(vm_vec_add(target, middle), eye)));
}

static void time_stages(crowd *all)
{
    double total = 0;
    printf("%-8s", vm_isa_name(vm_active_isa()));
    for (size_t s = 0; s < STAGES; s++) {
        double best = INFINITY;
        for (int i = 0; i < TIMINGS; i++) {
            const double start = seconds_now();
            stages[s].run(all);
            best = fmin(best, seconds_now() - start);
        }
        printf(" %10.3f", best * 1e3);
        total += best;
    }
    printf(" %10.3f\n", total * 1e3);
}

static void compare_paths(crowd *all)
{
    printf("%-8s", "ms");
    for (size_t s = 0; s < STAGES; s++)
        printf(" %10s", stages[s].name);
    printf(" %10s\n", "total");
    size_t visible_count = 0;
    uint32_t picked = 0;
    for (vm_isa isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        if (vm_init_with(&(vm_config){.isa = isa}) != VM_OK)
            continue;
        time_stages(all);
        if (isa != VM_ISA_SCALAR && (all->visible_count != visible_count || all->picked != picked))
            die("the %s path sees or picks other instances than the scalar one", vm_isa_name(isa));
        visible_count = all->visible_count;
        picked = all->picked;
    }
    check(vm_init_with(nullptr));
}

/* What a vertex shader would do with the packed vertices. */
static void shade(corner *out, const crowd *all, size_t visible_index)
{
    const uint32_t instance = all->visible[visible_index];
    const gpu_vertex *in = &all->packed[visible_index * all->model->vertex_count];
    const vm_mat world = vm_load_float4x4(&all->placements[instance]);
    const vm_vec sun = vm_vec3_normalize(vm_vec_set(-0.4F, 0.8F, 0.6F, 0));
    const vm_vec coat = instance == all->picked
                            ? vm_vec_set(1, 0.35F, 0.05F, 0)
                            : vm_vec_lerp(vm_vec_set(0.2F, 0.45F, 0.8F, 0), vm_vec_set(0.7F, 0.75F, 0.8F, 0),
                                          scatter(instance, 0.291F));
    for (size_t i = 0; i < all->model->vertex_count; i++) {
        const vm_vec normal = vm_vec3_normalize(vm_vec3_transform_normal(vm_load_shortn2_oct(&in[i].normal), world));
        const float light = 0.08F + 0.92F * fmaxf(vm_vec_get_x(vm_vec3_dot(normal, sun)), 0);
        vm_store_float3(&out[i].colour, vm_vec_scale(coat, light));
        vm_store_float3(&out[i].screen, vm_load_half4(&in[i].position));
    }
    check(vm_vec3_project_stream(&out->screen, sizeof *out, &out->screen, sizeof *out, all->model->vertex_count, 0, 0,
                                 WIDTH, HEIGHT, 0, 1, &all->projection, &all->view, &world));
}

static void draw(const crowd *all, const char *path)
{
    const character *model = all->model;
    corner *corners = allocate(model->vertex_count, sizeof *corners);
    picture canvas = create_picture(WIDTH, HEIGHT, (vm_float3){0.008F, 0.012F, 0.02F});
    for (size_t i = 0; i < all->visible_count; i++) {
        shade(corners, all, i);
        for (size_t t = 0; t < model->triangle_count; t++)
            draw_triangle(&canvas, corners[model->triangles[t][0]], corners[model->triangles[t][1]],
                          corners[model->triangles[t][2]]);
    }
    save_png(&canvas, path);
    free_picture(&canvas);
    free(corners);
}

int main(int argc, char **argv)
{
    const char *picture_path =
        read_arguments(argc, argv, "crowd", "crowd.png",
                       "Runs one frame of a crowd of a skinned, animated model on every path, and draws it");
    check(vm_init());
    character model = load_character(argv[1]);
    printf("%s: %zu nodes, %zu joints, %zu vertices, %zu triangles\n\n", argv[1], model.node_count, model.joint_count,
           model.vertex_count, model.triangle_count);
    crowd *all = create_crowd(&model);
    set_scene(all);
    compare_paths(all);
    printf("\n%zu of %d instances are visible.\n", all->visible_count, INSTANCES);
    if (all->picked == VM_NO_HIT)
        printf("The ray hits none.\n");
    else
        printf("The ray hits instance %u, on triangle %u, at %.3f.\n", all->picked, all->hit.index,
               (double)all->hit.distance);
    draw(all, picture_path);
    printf("Wrote %s\n", picture_path);
    free_crowd(all);
    free_character(&model);
    return 0;
}
