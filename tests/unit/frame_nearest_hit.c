#include "paths.h"
#include "samples.h"

#include <math.h>

enum { COUNT = 77, RAYS = 100 };

typedef struct triple {
    double v[3];
} triple;

static triple widen(vm_float3 p) { return (triple){{p.x, p.y, p.z}}; }
static triple minus(triple a, triple b) { return (triple){{a.v[0] - b.v[0], a.v[1] - b.v[1], a.v[2] - b.v[2]}}; }
static double dot(triple a, triple b) { return a.v[0] * b.v[0] + a.v[1] * b.v[1] + a.v[2] * b.v[2]; }

static double volume(triple a, triple b, triple c)
{
    return dot(a, (triple){{b.v[1] * c.v[2] - b.v[2] * c.v[1], b.v[2] * c.v[0] - b.v[0] * c.v[2],
                            b.v[0] * c.v[1] - b.v[1] * c.v[0]}});
}

static double to_sphere(vm_sphere s, triple origin, triple direction)
{
    const triple offset = minus(widen(s.center), origin);
    const double along = dot(offset, direction);
    const double half =
        sqrt(along * along - dot(direction, direction) * (dot(offset, offset) - (double)s.radius * s.radius));
    return along + half >= 0 ? fmax((along - half) / dot(direction, direction), 0) : INFINITY;
}

static double to_box(vm_box b, triple origin, triple direction)
{
    double entry = 0;
    double exit = INFINITY;
    for (size_t i = 0; i < 3; i++) {
        const double middle = (widen(b.center).v[i] - origin.v[i]) / direction.v[i];
        const double half = fabs(widen(b.extents).v[i] / direction.v[i]);
        entry = fmax(entry, middle - half);
        exit = fmin(exit, middle + half);
    }
    return entry <= exit ? entry : INFINITY;
}

/* By Cramer's rule: the distance, u and v. */
static triple to_triangle(const vm_float3 *corners, triple origin, triple direction)
{
    const triple a = minus(widen(corners[1]), widen(corners[0]));
    const triple b = minus(widen(corners[2]), widen(corners[0]));
    const triple offset = minus(origin, widen(corners[0]));
    const double scale = volume(direction, a, b);
    const triple t = {
        {-volume(offset, a, b) / scale, volume(direction, offset, b) / scale, volume(direction, a, offset) / scale}};
    return t.v[0] >= 0 && t.v[1] >= 0 && t.v[2] >= 0 && t.v[1] + t.v[2] <= 1 ? t : (triple){{INFINITY}};
}

static bool check_nearest(vm_hit hit, const double *distances, double limit)
{
    uint32_t nearest = VM_NO_HIT;
    for (uint32_t i = 0; i < COUNT; i++) {
        if (distances[i] <= limit && isfinite(distances[i]) &&
            (nearest == VM_NO_HIT || distances[i] < distances[nearest]))
            nearest = i;
    }
    require(hit.index == nearest, "hit %u, not %u", hit.index, nearest);
    require(nearest == VM_NO_HIT ? hit.distance == INFINITY : fabs(hit.distance - distances[nearest]) < 1e-4, "at %g",
            hit.distance);
    return nearest != VM_NO_HIT;
}

static void sample(random_source *random, const char *name, void *value, size_t size)
{
    sample_ordinary(random, (value_type){"", size, 4, true}, name, value);
}

PathTest(nearest_hit, matches_double_precision)
{
    vm_sphere spheres[COUNT];
    vm_box boxes[COUNT];
    vm_float3 vertices[3 * COUNT];
    uint16_t triangles[3 * COUNT];
    random_source random = {19};
    for (size_t i = 0; i < COUNT; i++) {
        sample(&random, "vm_sphere", &spheres[i], sizeof *spheres);
        sample(&random, "vm_box", &boxes[i], sizeof *boxes);
        sample(&random, "", &vertices[3 * i], 3 * sizeof *vertices);
        for (size_t k = 3 * i; k < 3 * i + 3; k++)
            triangles[k] = (uint16_t)k;
    }
    size_t hits = 0;
    for (size_t ray = 0; ray < RAYS; ray++) {
        vm_float3 o;
        vm_float3 d;
        sample(&random, "-8..8", &o, sizeof o);
        sample(&random, "-2..2", &d, sizeof d);
        const float limit = ray % 2 ? INFINITY : 2;
        double distances[3][COUNT];
        for (size_t i = 0; i < COUNT; i++) {
            distances[0][i] = to_sphere(spheres[i], widen(o), widen(d));
            distances[1][i] = to_box(boxes[i], widen(o), widen(d));
            distances[2][i] = to_triangle(&vertices[3 * i], widen(o), widen(d)).v[0];
        }
        vm_hit hit;
        cr_assert_eq(table->sphere_nearest_hit_stream(&hit, spheres, sizeof *spheres, COUNT, &o, &d, limit), VM_OK);
        check_nearest(hit, distances[0], limit);
        cr_assert_eq(table->box_nearest_hit_stream(&hit, boxes, sizeof *boxes, COUNT, &o, &d, limit), VM_OK);
        check_nearest(hit, distances[1], limit);
        cr_assert_eq(table->triangle_nearest_hit_stream(&hit, triangles, 6, COUNT, vertices, (size_t)3 * COUNT, 12,
                                                        VM_TYPE_UINT16, &o, &d, limit),
                     VM_OK);
        if (check_nearest(hit, distances[2], limit)) {
            const triple want = to_triangle(&vertices[(size_t)3 * hit.index], widen(o), widen(d));
            require(fabs(hit.u - want.v[1]) < 1e-4 && fabs(hit.v - want.v[2]) < 1e-4, "%s, ray %zu", table_name(table),
                    ray);
            hits++;
        }
    }
    cr_assert_gt(hits, 3);
}

enum { SIDE = 6, CELLS = (SIDE - 1) * (SIDE - 1) };
static vm_float4 grid[SIDE * SIDE];
static uint32_t cells[CELLS][6];

static void make_bumpy_sheet(random_source *random)
{
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        const uint32_t row = i / SIDE;
        grid[i] = (vm_float4){(float)(i % SIDE) * 1.1F, (float)row * 1.3F, random_between(random, 5, 5.2F), NAN};
    }
    for (uint32_t i = 0; i < CELLS; i++) {
        const uint32_t corner = i + i / (SIDE - 1);
        const uint32_t steps[6] = {0, 1, SIDE + 1, 0, SIDE + 1, SIDE};
        for (size_t k = 0; k < 6; k++)
            cells[i][k] = corner + steps[k];
    }
}

static vm_status cast_at_sheet(const vm_table *table, vm_hit *hit, vm_float3 origin, vm_float3 direction)
{
    return table->triangle_nearest_hit_stream(hit, cells, 12, (size_t)2 * CELLS, (vm_float3 *)grid, (size_t)SIDE * SIDE,
                                              sizeof *grid, VM_TYPE_UINT32, &origin, &direction, INFINITY);
}

PathTest(nearest_hit, no_ray_slips_through_an_edge_or_vertex)
{
    random_source random = {23};
    make_bumpy_sheet(&random);
    for (size_t ray = 0; ray < 600; ray++) {
        const vm_float4 a = grid[2 * SIDE + 2];
        const vm_float4 b = grid[2 * SIDE + 2 + (ray % 3 == 0 ? 1 : SIDE + ray % 3 - 1)];
        const float t = ray % 4 ? random_between(&random, 0, 1) : 0;
        vm_float3 o;
        sample(&random, "-1..1", &o, sizeof o);
        const vm_float3 d = {a.x + t * (b.x - a.x) - o.x, a.y + t * (b.y - a.y) - o.y, a.z + t * (b.z - a.z) - o.z};
        vm_hit hit;
        require(cast_at_sheet(table, &hit, o, d) == VM_OK && fabsf(hit.distance - 1) < 1e-5F, "%s, ray %zu",
                table_name(table), ray);
    }
}

PathTest(nearest_hit, an_index_out_of_range_writes_nothing)
{
    random_source random = {29};
    for (size_t bad = 0; bad < (size_t)6 * CELLS; bad += 7) {
        make_bumpy_sheet(&random);
        cells[bad / 6][bad % 6] = bad % 2 ? SIDE * SIDE : UINT32_MAX;
        vm_hit hit = {.index = 1234};
        cr_assert_eq(cast_at_sheet(table, &hit, (vm_float3){1, 1, 0}, (vm_float3){0, 0, 1}),
                     VM_ERROR_INDEX_OUT_OF_RANGE);
        cr_assert_eq(hit.index, 1234);
    }
}

/* A sliver, or now and then a plump triangle, with `target` inside it. */
static void surround(vm_float3 corners[3], random_source *random, vm_vec target, float size)
{
    vm_float3 sides[2];
    sample(random, "-1..1", sides, sizeof sides);
    const vm_vec along = vm_vec_scale(vm_load_float3(&sides[0]), size);
    const vm_vec across = vm_vec_scale(vm_load_float3(&sides[1]), ldexpf(size, -(int)(random_bits(random) % 20)));
    const vm_vec base = vm_vec_subtract(target, across);
    vm_store_float3(&corners[0], vm_vec_add(base, along));
    vm_store_float3(&corners[1], vm_vec_subtract(base, along));
    vm_store_float3(&corners[2], vm_vec_add(target, across));
}

/* The stream passes over triangles that seem out of reach. A cast at one triangle has no such short cut. */
PathTest(nearest_hit, a_hit_at_the_very_limit_counts)
{
    static const uint32_t triangle[3] = {0, 1, 2};
    random_source random = {31};
    size_t hits = 0;
    for (int trial = 0; trial < 4000; trial++) {
        const float scale = ldexpf(1, (trial % 9 - 4) * 15);
        vm_float3 origin = {0, 0, 0};
        vm_float3 direction;
        sample(&random, "-1..1", &direction, sizeof direction);
        const vm_vec d = vm_load_float3(&direction);
        vm_float3 corners[3];
        surround(corners, &random, vm_vec_scale(d, trial % 4 ? scale : 0), ldexpf(scale, trial % 7 * 3 - 9));
        float distance;
        if (!table->triangle_intersects_ray(vm_load_float3(&origin), d, vm_load_float3(&corners[0]),
                                            vm_load_float3(&corners[1]), vm_load_float3(&corners[2]), &distance))
            continue;
        vm_hit hit;
        require(table->triangle_nearest_hit_stream(&hit, triangle, 0, 1, corners, 3, sizeof *corners, VM_TYPE_UINT32,
                                                   &origin, &direction, distance) == VM_OK &&
                    hit.index == 0 && hit.distance == distance,
                "%s, trial %d", table_name(table), trial);
        hits++;
    }
    cr_assert_gt(hits, 2000);
}
