/* Transforms, lights and projects a model's interleaved vertices on every path, and draws the result. */
#include "model.h"
#include "picture.h"
#include "support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 800, MOST_TIMINGS = 200, FEWEST_TIMINGS = 3 };

/* Paths that fuse multiply-adds round differently, by far less than these. */
static constexpr float pixel_tolerance = 0.01F;
static constexpr float light_tolerance = 1e-4F;

typedef struct lit_vertex {
    vm_float3 position, normal; /* in the world */
    vm_float3 screen;
    float light; /* the cosine between the normal and the sun */
} lit_vertex;

typedef struct scene {
    vm_mat world, view, projection, identity;
    vm_float3 to_sun;
} scene;

static scene set_scene(void)
{
    const float distance = 3.2F;
    const vm_vec up = vm_vec_set(0, 1, 0, 0);
    const vm_vec eye = vm_vec_scale(vm_vec3_normalize(vm_vec_set(0, 0.45F, 1, 0)), distance);
    scene set = {.world = vm_mat_rotation_y(2.2F),
                 .view = vm_mat_look_at_rh(eye, vm_vec_zero(), up),
                 .projection =
                     vm_mat_perspective_fov_rh(2 * asinf(1.02F / distance), 1, distance - 1.1F, distance + 1.1F),
                 .identity = vm_mat_identity()};
    vm_store_float3(&set.to_sun, vm_vec3_normalize(vm_vec_set(-0.5F, 0.8F, 0.7F, 0)));
    return set;
}

/* Each stream reads one field of the vertices and writes another. A stride of 0 gives every vertex the same sun. */
static void shade(lit_vertex *out, const model *mesh, const scene *set)
{
    const vertex *in = mesh->vertices;
    const size_t count = mesh->vertex_count;
    check(vm_vec3_transform_coord_stream(&out->position, sizeof *out, &in->position, sizeof *in, count, &set->world));
    check(vm_vec3_transform_normal_stream(&out->normal, sizeof *out, &in->normal, sizeof *in, count, &set->world));
    check(vm_vec3_normalize_stream(&out->normal, sizeof *out, &out->normal, sizeof *out, count));
    check(vm_vec3_dot_stream(&out->light, sizeof *out, &out->normal, sizeof *out, &set->to_sun, 0, count));
    check(vm_vec3_project_stream(&out->screen, sizeof *out, &out->position, sizeof *out, count, 0, 0, SIDE, SIDE, 0, 1,
                                 &set->projection, &set->view, &set->identity));
}

static double best_seconds(lit_vertex *out, const model *mesh, const scene *set)
{
    const double deadline = seconds_now() + 0.2;
    double best = INFINITY;
    for (int i = 0; i < FEWEST_TIMINGS || (i < MOST_TIMINGS && seconds_now() < deadline); i++) {
        const double start = seconds_now();
        shade(out, mesh, set);
        best = fmin(best, seconds_now() - start);
    }
    return best;
}

/* Returns the greatest distance between the two on the screen. */
static float check_agreement(const lit_vertex *got, const lit_vertex *scalar, size_t count)
{
    float worst = 0;
    for (size_t i = 0; i < count; i++) {
        const vm_vec offset = vm_vec_subtract(vm_load_float3(&got[i].screen), vm_load_float3(&scalar[i].screen));
        const float pixels = vm_vec_get_x(vm_vec3_length(offset));
        if (!(pixels <= pixel_tolerance && fabsf(got[i].light - scalar[i].light) <= light_tolerance))
            die("the %s path disagrees with the scalar one on vertex %zu", vm_isa_name(vm_active_isa()), i);
        worst = fmaxf(worst, pixels);
    }
    return worst;
}

static void compare_paths(const model *mesh, const scene *set)
{
    lit_vertex *scalar = allocate(mesh->vertex_count, sizeof *scalar);
    double scalar_seconds = 0;
    printf("%-8s %12s %11s %9s %19s\n", "path", "microseconds", "ns a vertex", "speed-up", "pixels from scalar");
    for (int isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        if (!vm_table_for((vm_isa)isa, VM_MODE_DEFAULT))
            continue;
        check(vm_init_with(&(vm_config){.isa = (vm_isa)isa}));
        lit_vertex *lit = allocate(mesh->vertex_count, sizeof *lit);
        const double seconds = best_seconds(lit, mesh, set);
        if (isa == VM_ISA_SCALAR) {
            memcpy(scalar, lit, mesh->vertex_count * sizeof *lit);
            scalar_seconds = seconds;
        }
        printf("%-8s %12.1f %11.2f %8.2fx %19.5f\n", vm_isa_name((vm_isa)isa), seconds * 1e6,
               seconds * 1e9 / (double)mesh->vertex_count, scalar_seconds / seconds,
               (double)check_agreement(lit, scalar, mesh->vertex_count));
        free(lit);
    }
    free(scalar);
    check(vm_init_with(nullptr));
}

/* Both sides of a surface are lit, as many files have their normals inside out. */
static corner corner_of(const lit_vertex *v)
{
    const float light = 0.06F + 0.94F * v->light * v->light;
    return (corner){v->screen, {0.9F * light, 0.6F * light, 0.3F * light}};
}

static void draw(const model *mesh, const scene *set, const char *path)
{
    lit_vertex *lit = allocate(mesh->vertex_count, sizeof *lit);
    shade(lit, mesh, set);
    picture canvas = create_picture(SIDE, SIDE, (vm_float3){0.008F, 0.012F, 0.02F});
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const size_t *at = mesh->triangles[i];
        draw_triangle(&canvas, corner_of(&lit[at[0]]), corner_of(&lit[at[1]]), corner_of(&lit[at[2]]));
    }
    save_png(&canvas, path);
    free_picture(&canvas);
    free(lit);
}

int main(int argc, char **argv)
{
    const char *picture_path =
        read_arguments(argc, argv, "mesh", "mesh.png",
                       "Transforms, lights and projects any model that assimp reads on every path, and draws it");
    check(vm_init());

    model mesh = load_model(argv[1]);
    printf("%s: %zu vertices, %zu triangles\n\n", argv[1], mesh.vertex_count, mesh.triangle_count);
    const scene set = set_scene();
    compare_paths(&mesh, &set);
    draw(&mesh, &set, picture_path);
    printf("\nThe paths agree. Drew %s on the %s path.\n", picture_path, vm_isa_name(vm_active_isa()));
    free_model(&mesh);
    return EXIT_SUCCESS;
}
