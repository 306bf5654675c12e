/* Every test between two shapes, on pairs that nearly touch, against support/solids.h. */
#include "paths.h"
#include "solids.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#ifndef TRIALS
#define TRIALS 60
#endif

/* For shapes within about 10 of the origin. */
#define MARGIN 2e-5

typedef struct answer {
    int value;
    float distance;
} answer;

static const routine_entry *routine_for(shape_kind a, const char *verb, shape_kind b)
{
    char name[64];
    (void)snprintf(name, sizeof name, "%s_%s_%s", shape_names[a], verb, shape_names[b]);
    return find_routine(name);
}

static size_t pass_shape(void **values, size_t count, shape *s)
{
    static const size_t part_counts[] = {1, 1, 1, 1, 3, 1, 2};
    const size_t parts = part_counts[s->kind];
    for (size_t i = 0; i < parts; i++)
        values[count + i] = &s->vectors[i];
    return count + parts;
}

static answer ask(const vm_table *table, const routine_entry *routine, shape a, shape b)
{
    union {
        bool truth;
        vm_containment containment;
    } result;
    answer found = {0, 0};
    void *values[REGISTRY_MAX_VALUES] = {&result};
    const bool ray_first = a.kind == TRIANGLE && b.kind == RAY;
    values[pass_shape(values, pass_shape(values, 1, ray_first ? &b : &a), ray_first ? &a : &b)] = &found.distance;
    routine->call(table, values);
    found.value = routine->values[0].type.size == sizeof(bool) ? result.truth : (int)result.containment;
    return found;
}

/* The answer must be one of those with a bit in `allowed`, and the same at tiny and huge scales. */
static void expect(const vm_table *table, const routine_entry *routine, shape a, shape b, unsigned allowed, int trial)
{
    static const float scales[] = {1, 0x1p-80F, 0x1p80F};
    for (size_t i = 0; routine && i < 3; i++) {
        const int got = ask(table, routine, shape_scaled(a, scales[i]), shape_scaled(b, scales[i])).value;
        require(allowed >> got & 1, "%s, %s: %d in trial %d at scale %g", routine->name, table_name(table), got, trial,
                scales[i]);
    }
}

static double gap_between(const shape *a, const shape *b, triple nearest[2])
{
    const solid first = solid_of(a);
    const solid second = solid_of(b);
    return solid_gap(&first, &second, nearest);
}

/* Would they still overlap if b moved by the margin along any axis? */
static bool overlap_firmly(const shape *a, const shape *b)
{
    const solid fixed = solid_of(a);
    for (size_t i = 0; i < 6; i++) {
        solid moved = solid_of(b);
        for (size_t k = 0; k < moved.count; k++)
            moved.points[k] =
                triple_step(moved.points[k], (triple){i % 3 == 0, i % 3 == 1, i % 3 == 2}, i < 3 ? MARGIN : -MARGIN);
        if (solid_gap(&fixed, &moved, NULL) > 1e-9)
            return false;
    }
    return true;
}

/* Moves b to just outside a. False if they overlap already, or would meet only far away. */
static bool bring_close(const shape *a, shape *b)
{
    triple nearest[2];
    const double gap = gap_between(a, b, nearest);
    if (gap < 0.01 || triple_dot(nearest[0], nearest[0]) > 100 || triple_dot(nearest[1], nearest[1]) > 100)
        return false;
    *b = shape_moved(*b, triple_step(nearest[0], nearest[1], -1),
                     (gap - MARGIN) / triple_distance(nearest[0], nearest[1]));
    return true;
}

/* Moves b on until it is just inside. Shapes that are too thin never get there. */
static bool push_in(const shape *a, shape *b)
{
    const triple inward = triple_step(shape_middle(a), shape_middle(b), -1);
    for (int i = 0; i < 8; i++) {
        *b = shape_moved(*b, inward, ldexp(MARGIN, i));
        if (overlap_firmly(a, b))
            return true;
    }
    return false;
}

static void expect_surface_at_distance(const vm_table *table, const routine_entry *routine, const shape *a,
                                       const shape *ray)
{
    const solid target = solid_of(a);
    const double distance = ask(table, routine, *a, *ray).distance;
    solid path = solid_at(triple_step(triple_of(ray->words), triple_of(ray->words + 4), distance));
    require(solid_gap(&target, &path, NULL) < MARGIN, "%s: %g is off the surface", routine->name, distance);
    if (a->kind != TRIANGLE && protrusion(a, &(solid){{triple_of(ray->words)}, 1, 0}) > 0)
        require(protrusion(a, &path) > -MARGIN, "%s: %g is inside", routine->name, distance);
}

static void check_contacts(const vm_table *table, shape_kind first, shape_kind second)
{
    const routine_entry *intersects = routine_for(first, "intersects", second);
    const routine_entry *contains = routine_for(first, "contains", second);
    random_source random = {first * 8U + second};
    const int wanted = first == TRIANGLE && second == RAY ? 8 * TRIALS : TRIALS; /* to meet enough slivers */
    int checked = 0;
    for (int trial = 0; (intersects || contains) && checked < wanted; trial++) {
        require(trial < 50 * wanted, "too few %s and %s pairs", shape_names[first], shape_names[second]);
        const shape a = random_shape(&random, first);
        shape b = random_shape(&random, second);
        if (!bring_close(&a, &b))
            continue;
        expect(table, intersects, a, b, 1 << false, trial);
        expect(table, contains, a, b, 1 << VM_DISJOINT, trial);
        if (!push_in(&a, &b))
            continue;
        expect(table, intersects, a, b, 1 << true, trial);
        expect(table, contains, a, b, 1 << VM_INTERSECTS | 1 << VM_CONTAINS, trial);
        if (second == RAY)
            expect_surface_at_distance(table, intersects, &a, &b);
        checked++;
    }
}

PathTest(collision, shapes_that_nearly_touch)
{
    for (shape_kind first = SPHERE; first <= TRIANGLE; first++) {
        for (shape_kind second = SPHERE; second <= RAY; second++)
            check_contacts(table, first, second);
    }
}

/* Slides the shape from inside the volume until it sticks out by this much. */
static shape slid_out(const shape *volume, const shape *s, triple along, double wanted)
{
    double times = 0;
    for (int i = 0; i < 26; i++) {
        const shape moved = shape_moved(*s, along, times + ldexp(4, -i));
        const solid inner = solid_of(&moved);
        times += protrusion(volume, &inner) < wanted ? ldexp(4, -i) : 0;
    }
    return shape_moved(*s, along, times);
}

PathTest(collision, shapes_that_nearly_stick_out)
{
    for (unsigned pair = 0; pair < 4 * RAY; pair++) {
        const routine_entry *contains = routine_for(pair % 4, "contains", pair / 4);
        random_source random = {pair};
        for (int trial = 0, checked = 0; checked < TRIALS / 6; trial++) {
            require(trial < 50 * TRIALS, "too few pairs for %s", contains->name);
            const shape volume = random_shape(&random, pair % 4);
            shape s = shape_scaled(random_shape(&random, pair / 4), 0.1F);
            s = shape_moved(s, triple_step(shape_middle(&volume), triple_of(s.words), -1), 1);
            const triple along = random_triple(&random, 1);
            solid inner = solid_of(&s);
            if (protrusion(&volume, &inner) > -0.01)
                continue;
            expect(table, contains, volume, slid_out(&volume, &s, along, -MARGIN), 1 << VM_CONTAINS, trial);
            s = slid_out(&volume, &s, along, MARGIN);
            inner = solid_of(&s);
            if (protrusion(&volume, &inner) < MARGIN / 2)
                continue;
            expect(table, contains, volume, s, 1 << (s.kind == POINT ? VM_DISJOINT : VM_INTERSECTS), trial);
            checked++;
        }
    }
}

static int ask_of_planes(const vm_table *table, const char *verb, shape s, vm_vec planes[6])
{
    char name[64];
    (void)snprintf(name, sizeof name, "%s_%s", shape_names[s.kind], verb);
    int result = -1;
    void *values[REGISTRY_MAX_VALUES] = {&result};
    const size_t count = pass_shape(values, 1, &s);
    for (size_t i = 0; i < 6; i++)
        values[count + i] = &planes[i];
    find_routine(name)->call(table, values);
    return result;
}

PathTest(collision, planes_that_nearly_touch)
{
    random_source random = {1};
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        const shape s = random_shape(&random, trial % 5);
        const solid body = solid_of(&s);
        const vm_float4 turn = random_orientation(&random);
        const triple n = triple_turned((triple){1, 0, 0}, &turn);
        const double high = solid_reach(&body, n);
        const double low = -solid_reach(&body, triple_step(n, n, -2));
        const double offsets[] = {low - MARGIN, low + MARGIN, high - MARGIN, high + MARGIN};
        for (size_t i = 0; i < 4; i++) {
            static const int sides[] = {VM_FRONT, VM_INTERSECTING, VM_INTERSECTING, VM_BACK};
            static const int containments[] = {VM_DISJOINT, VM_INTERSECTS, VM_INTERSECTS, VM_CONTAINS};
            if (fabs(offsets[i]) > 20)
                continue;
            vm_vec planes[6];
            for (size_t k = 0; k < 6; k++)
                planes[k] = vm_constant(0, 0, 1, -INFINITY);
            planes[0] = vm_constant((float)n.x, (float)n.y, (float)n.z, (float)-offsets[i]);
            require(ask_of_planes(table, "intersects_plane", s, planes) == sides[i], "side: trial %u, %zu", trial, i);
            const vm_vec plane = planes[0];
            planes[0] = planes[1];
            planes[trial % 6] = plane;
            require(ask_of_planes(table, "contained_by", s, planes) == containments[i], "trial %u, %zu", trial, i);
        }
    }
}

static vm_vec vec_of(triple v) { return vm_constant((float)v.x, (float)v.y, (float)v.z, 0); }

/* Aims at the hub and the spokes of a fan, from anywhere above it. */
PathTest(collision, no_ray_passes_between_triangles)
{
    random_source random = {2};
    for (int trial = 0; trial < 50 * TRIALS; trial++) {
        const vm_float4 turn = random_orientation(&random);
        const triple hub = random_triple(&random, 4);
        triple rim[6];
        for (int i = 0; i < 6; i++)
            rim[i] =
                triple_step(hub, triple_turned((triple){cos(i), sin(i), 0}, &turn), random_between(&random, 0.5F, 2));
        const triple above = triple_step(random_triple(&random, 1), (triple){0, 0, 1}, 1.5);
        const triple origin = triple_step(hub, triple_turned(above, &turn), trial % 3 ? 2 : 2000);
        const triple target =
            triple_step(hub, triple_step(rim[0], hub, -1), trial % 2 ? random_between(&random, 0, 0.5F) : 0);
        bool hit = false;
        for (int i = 0; i < 6; i++)
            hit |= table->triangle_intersects_ray(vec_of(origin), vec_of(triple_step(target, origin, -1)), vec_of(hub),
                                                  vec_of(rim[i]), vec_of(rim[(i + 1) % 6]), NULL);
        require(hit, "%s: trial %d", table_name(table), trial);
    }
}

/* Small whole numbers, so that the ray passes exactly through the corner. */
PathTest(collision, rays_through_a_corner_hit_the_box)
{
    random_source random = {3};
    for (int trial = 0; trial < 20 * TRIALS; trial++) {
        const triple r = random_triple(&random, 999);
        const triple direction = {round(r.x), round(r.y), round(r.z)};
        const vm_box box = {{0, 0, 0}, {1, 2, 3}};
        const triple origin = triple_step((triple){1, -2, 3}, direction, -(1 + trial % 97));
        require(table->box_intersects_ray(&box, vec_of(origin), vec_of(direction), NULL), "trial %d", trial);
    }
}

PathTest(collision, a_ray_at_the_diagonal_of_a_quad_hits_it)
{
    const vm_vec origin = vm_constant(-0.5F, -0.5F, 0, 0);
    const vm_vec direction = vm_constant(0.140943646F, 0.148773849F, 0.978775382F, 0);
    const vm_vec a = vm_constant(0, 0, 5, 0);
    const vm_vec c = vm_constant(1.1F, 1.3F, 5, 0);
    float distance;
    cr_assert(table->triangle_intersects_ray(origin, direction, a, vm_constant(1.1F, 0, 5, 0), c, &distance) ||
              table->triangle_intersects_ray(origin, direction, a, c, vm_constant(0, 1.3F, 5, 0), &distance));
    cr_assert_float_eq(distance, 5.108424, 2e-6);
}
