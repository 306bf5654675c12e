#include "paths.h"
#include "samples.h"

#include <math.h>

enum { COUNT = 501, MOST_PLANES = 9 };

static void sample(random_source *random, const char *name, void *value, size_t size)
{
    sample_ordinary(random, (value_type){"", size, 4, true}, name, value);
}

static double height(vm_float4 plane, double x, double y, double z)
{
    return plane.x * x + plane.y * y + plane.z * z + plane.w;
}

/* The most by which every corner is outside one plane. */
static double box_gap(vm_box b, const vm_float4 *planes, size_t plane_count)
{
    double gap = -INFINITY;
    for (size_t p = 0; p < plane_count; p++) {
        double nearest = INFINITY;
        for (unsigned k = 0; k < 8; k++)
            nearest = fmin(nearest, height(planes[p], b.center.x + (k & 1 ? 1.0 : -1.0) * b.extents.x,
                                           b.center.y + (k & 2 ? 1.0 : -1.0) * b.extents.y,
                                           b.center.z + (k & 4 ? 1.0 : -1.0) * b.extents.z));
        gap = fmax(gap, nearest);
    }
    return gap;
}

static void check_kept(const double *gaps, const uint8_t *flags, const uint32_t *indices, size_t kept)
{
    size_t listed = 0;
    for (size_t i = 0; i < COUNT; i++) {
        require(fabs(gaps[i]) < 2e-6 || flags[i] == (gaps[i] < 0), "volume %zu is %g outside", i, gaps[i]);
        require(!flags[i] || (listed < kept && indices[listed] == i), "volume %zu is not listed", i);
        listed += flags[i];
    }
    cr_assert_eq(listed, kept);
}

PathTest(cull, flags_and_lists_match_double_precision)
{
    static vm_sphere spheres[COUNT];
    static vm_box boxes[COUNT];
    static double gaps[2][COUNT];
    static uint8_t flags[COUNT];
    static uint32_t indices[COUNT];
    vm_float4 planes[MOST_PLANES];
    random_source random = {11};
    for (size_t n = 0, kept; n <= MOST_PLANES; n++) {
        for (size_t p = 0; p < n; p++)
            sample(&random, "plane", &planes[p], sizeof *planes);
        for (size_t i = 0; i < COUNT; i++) {
            sample(&random, "vm_sphere", &spheres[i], sizeof *spheres);
            sample(&random, "vm_box", &boxes[i], sizeof *boxes);
            gaps[0][i] = box_gap((vm_box){spheres[i].center, {0, 0, 0}}, planes, n) - spheres[i].radius;
            gaps[1][i] = box_gap(boxes[i], planes, n);
        }
        cr_assert_eq(table->sphere_cull_stream(flags, 1, spheres, sizeof *spheres, COUNT, n ? planes : NULL, n), VM_OK);
        cr_assert_eq(table->sphere_cull_indices_stream(indices, &kept, spheres, sizeof *spheres, COUNT, planes, n),
                     VM_OK);
        check_kept(gaps[0], flags, indices, kept);
        cr_assert_eq(table->box_cull_stream(flags, 1, boxes, sizeof *boxes, COUNT, planes, n), VM_OK);
        cr_assert_eq(table->box_cull_indices_stream(indices, &kept, boxes, sizeof *boxes, COUNT, planes, n), VM_OK);
        check_kept(gaps[1], flags, indices, kept);
    }
}

PathTest(cull, touching_and_nan_are_kept)
{
    const vm_float4 plane = {1, 0, 0, -2};
    cr_expect(table->sphere_cull(&(vm_sphere){{3, 0, 0}, 1}, &plane, 1));
    cr_expect(table->sphere_cull(&(vm_sphere){{NAN, 0, 0}, 1}, &plane, 1));
    cr_expect(table->sphere_cull(&(vm_sphere){{9, 0, 0}, NAN}, &plane, 1));
    cr_expect(table->box_cull(&(vm_box){{3, 0, 0}, {1, 1, 1}}, &plane, 1));
    cr_expect(table->box_cull(&(vm_box){{9, 0, 0}, {NAN, 1, 1}}, &plane, 1));
}

/* How far inside the clip volume a point is, relative to w. */
static double clip_margin(const vm_float4x4 *m, vm_float3 p, uint32_t clip)
{
    double c[4];
    for (size_t i = 0; i < 4; i++)
        c[i] = height((vm_float4){m->m[0][i], m->m[1][i], m->m[2][i], m->m[3][i]}, p.x, p.y, p.z);
    return fmin(fmin(c[3] - fabs(c[0]), c[3] - fabs(c[1])),
                fmin(c[3] - c[2], clip & VM_CLIP_SIGNED_DEPTH ? c[3] + c[2] : c[2]));
}

/* Depth is a + b / distance, with the near plane at 0.5. */
static vm_mat perspective(float far_z, uint32_t clip)
{
    const float least = clip & VM_CLIP_SIGNED_DEPTH ? -1 : 0;
    const float at_near = clip & VM_CLIP_REVERSED_Z ? 1 : least;
    const float b = (2 * at_near - 1 - least) / (2 - 1 / far_z);
    const float a = at_near - 2 * b;
    const float ahead = clip & VM_CLIP_RIGHT_HANDED ? -1 : 1;
    const vm_float4x4 m = {
        {{0.4F, 0, 0, 0}, {0, clip & VM_CLIP_Y_DOWN ? -0.6F : 0.6F, 0, 0}, {0.1F, 0, a * ahead, ahead}, {0, 0, b, 0}}};
    return vm_load_float4x4(&m);
}

PathTest(cull, planes_bound_what_any_projection_sees)
{
    random_source random = {13};
    size_t seen = 0;
    for (uint32_t clip = 0; clip < 32; clip++) {
        vm_float4x4 m;
        sample(&random, "rigid", &m, sizeof m);
        const vm_mat projection = perspective(clip < 16 ? 5 : INFINITY, clip);
        const vm_mat view_projection = vm_mat_multiply(vm_load_float4x4(&m), projection);
        vm_store_float4x4(&m, view_projection);
        vm_float4 planes[6];
        table->mat_cull_planes(planes, &view_projection, clip % 16);
        for (size_t i = 0; i < 200; i++) {
            vm_sphere point = {0};
            sample(&random, "-8..8", &point.center, sizeof point.center);
            const double margin = clip_margin(&m, point.center, clip);
            require(fabs(margin) < 1e-4 || table->sphere_cull(&point, planes, 6) == (margin > 0), "clip flags %u",
                    clip);
            seen += margin > 0;
        }
    }
    cr_assert_gt(seen, 300);
}

PathTest(bounds, are_exact)
{
    static vm_float4 points[COUNT];
    random_source random = {17};
    vm_float3 want_least = {INFINITY, INFINITY, INFINITY};
    vm_float3 want_greatest = {-INFINITY, -INFINITY, -INFINITY};
    for (size_t count = 0; count < 70; count++) {
        vm_float3 least;
        vm_float3 greatest;
        cr_assert_eq(table->vec3_bounds_stream(&least, &greatest, (vm_float3 *)points, sizeof *points, count), VM_OK);
        cr_assert_arr_eq(&least, &want_least, sizeof least);
        cr_assert_arr_eq(&greatest, &want_greatest, sizeof greatest);
        const vm_float4 p = {random_between(&random, -9, 9), count % 3 ? (float)count + 1 : NAN, -(float)count - 1, 99};
        points[count] = p;
        want_least = (vm_float3){fminf(want_least.x, p.x), fminf(want_least.y, p.y), fminf(want_least.z, p.z)};
        want_greatest =
            (vm_float3){fmaxf(want_greatest.x, p.x), fmaxf(want_greatest.y, p.y), fmaxf(want_greatest.z, p.z)};
    }
}

PathTest(bounds, see_every_point_of_a_packed_array)
{
    static vm_float3 points[COUNT];
    for (size_t count = 29; count < COUNT; count += 47) {
        for (size_t odd = 0; odd < count; odd++) {
            for (size_t i = 0; i < count; i++)
                points[i] = (vm_float3){1, i % 8 ? 2 : NAN, NAN};
            points[odd] = (vm_float3){-5, 7, 3};
            vm_float3 least;
            vm_float3 greatest;
            require(table->vec3_bounds_stream(&least, &greatest, points, sizeof *points, count) == VM_OK &&
                        least.x == -5 && least.y == 2 && least.z == 3 && greatest.x == 1 && greatest.y == 7 &&
                        greatest.z == 3,
                    "%s, point %zu of %zu", table_name(table), odd, count);
        }
    }
}
