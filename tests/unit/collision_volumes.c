/* Volumes that are fitted, merged, moved or made from a projection: do they enclose, and are they tight? */
#include "paths.h"
#include "solids.h"

#include <math.h>
#include <string.h>

#ifndef TRIALS
#define TRIALS 60
#endif

#define MARGIN 2e-5
#define STARTS (TRIALS < 600 ? TRIALS / 6 : 100)

typedef struct cloud {
    vm_float3 points[400];
    size_t count;
} cloud;

static const triple zero = {0, 0, 0};

static vm_float3 rounded(triple v) { return (vm_float3){(float)v.x, (float)v.y, (float)v.z}; }
static triple widened(vm_float3 v) { return (triple){v.x, v.y, v.z}; }

/* Points in a box, on an ellipsoid or on a sphere, turned and moved, at a scale from 1e-25 to 1e25. */
static cloud random_cloud(random_source *random, size_t count, int trial)
{
    cloud c = {.count = count};
    const vm_float4 turn = random_orientation(random);
    const triple middle = random_triple(random, 2);
    const triple size = triple_step((triple){1, 1, 1}, random_triple(random, 0.9F), trial % 3 != 2);
    const double scale = pow(10, 25 * (trial % 5 - 2) / 2.0);
    for (size_t i = 0; i < count; i++) {
        triple p = random_triple(random, 1);
        p = triple_step(zero, p, trial % 3 ? 1 / triple_distance(p, zero) : 1);
        p = triple_turned((triple){p.x * size.x, p.y * size.y, p.z * size.z}, &turn);
        c.points[i] = rounded(triple_step(zero, triple_step(p, middle, 1), scale));
    }
    return c;
}

PathTest(collision_volumes, fitted_volumes_contain_their_points_on_any_path)
{
    static const size_t counts[] = {1, 2, 3, 4, 8, 33, 400};
    const vm_table *scalar = vm_table_for(VM_ISA_SCALAR, VM_MODE_FAST);
    random_source random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const cloud c = random_cloud(&random, counts[trial % 7], trial);
        vm_sphere sphere;
        vm_box box;
        vm_obox obox;
        table->sphere_create_from_points(&sphere, c.count, c.points, sizeof *c.points);
        table->box_create_from_points(&box, c.count, c.points, sizeof *c.points);
        table->obox_create_from_points(&obox, c.count, c.points, sizeof *c.points);
        for (size_t i = 0; i < 2 * c.count; i++) {
            const vm_table *judge = i % 2 ? table : scalar;
            const vm_vec point = vm_load_float3(&c.points[i / 2]);
            require(judge->sphere_contains_point(&sphere, point) == VM_CONTAINS, "sphere, trial %d", trial);
            require(judge->box_contains_point(&box, point) == VM_CONTAINS, "box, trial %d", trial);
            require(judge->obox_contains_point(&obox, point) == VM_CONTAINS, "oriented box, trial %d", trial);
        }
    }
}

/* No sphere around points at least `inner` from a centre is smaller than sqrt(inner^2 - gap^2), where the gap is from
 * that centre to their hull. */
static double least_radius_bound(const cloud *c, triple center, double radius)
{
    double best = 0;
    for (int step = 0; step < 8; step++) {
        const double inner = 1 - ldexp(1e-6, step);
        solid outermost = {.count = 0};
        for (size_t i = 0; i < c->count && outermost.count < SOLID_POINTS; i++) {
            const triple p = triple_step(zero, triple_step(widened(c->points[i]), center, -1), 1 / radius);
            if (triple_distance(p, zero) >= inner)
                outermost.points[outermost.count++] = p;
        }
        const solid middle = solid_at(zero);
        const double gap = outermost.count ? solid_gap(&outermost, &middle, NULL) : 1;
        best = fmax(best, sqrt(fmax(0, inner * inner - gap * gap)));
    }
    return best * radius;
}

PathTest(collision_volumes, fitted_spheres_are_the_least)
{
    random_source random = {2};
    double worst = 0;
    for (int trial = 0; trial < 4 * TRIALS; trial++) {
        const cloud c = random_cloud(&random, 4 + random_bits(&random) % (trial % 2 ? 12 : 396), trial);
        vm_sphere sphere;
        table->sphere_create_from_points(&sphere, c.count, c.points, sizeof *c.points);
        worst = fmax(worst, sphere.radius / least_radius_bound(&c, widened(sphere.center), sphere.radius) - 1);
    }
    cr_log_info("%s: radius at most %.2g above the least", table_name(table), worst);
    require(worst < 1e-5, "%s: %g above the least", table_name(table), worst);
}

static double volume_along(const cloud *c, const vm_float4 *turn)
{
    static const triple axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    double volume = 1;
    for (size_t k = 0; k < 3; k++) {
        const triple axis = triple_turned(axes[k], turn);
        double low = INFINITY;
        double high = -INFINITY;
        for (size_t i = 0; i < c->count; i++) {
            const double along = c->points[i].x * axis.x + c->points[i].y * axis.y + c->points[i].z * axis.z;
            low = along < low ? along : low;
            high = along > high ? along : high;
        }
        volume *= high - low;
    }
    return volume;
}

/* By random steps that shrink, from many random starts. */
static double least_volume_found(const cloud *c, random_source *random)
{
    double least = INFINITY;
    for (int start = 0; start < STARTS; start++) {
        vm_float4 turn = random_orientation(random);
        double volume = INFINITY;
        for (int i = 0; i < 200; i++) {
            const vm_float4 d = random_orientation(random);
            const float size = exp2f((float)-i / 20);
            const vm_float4 trial = {turn.x + size * d.x, turn.y + size * d.y, turn.z + size * d.z,
                                     turn.w + size * d.w};
            const double found = volume_along(c, &trial);
            turn = found < volume ? trial : turn;
            volume = fmin(found, volume);
        }
        least = fmin(least, volume);
    }
    return least;
}

PathTest(collision_volumes, fitted_oriented_boxes_are_near_the_least)
{
    const int clouds = TRIALS / 4;
    random_source random = {3};
    double worst = 0;
    double mean = 0;
    for (int trial = 0; trial < clouds; trial++) {
        const cloud c = random_cloud(&random, 6 + random_bits(&random) % (trial % 4 ? 26 : 394), trial);
        vm_obox obox;
        table->obox_create_from_points(&obox, c.count, c.points, sizeof *c.points);
        const double ratio = 8.0 * obox.extents.x * obox.extents.y * obox.extents.z / least_volume_found(&c, &random);
        worst = fmax(worst, ratio);
        mean += ratio / clouds;
    }
    cr_log_info("%s: volume %.4f of the least found, and %.4f at worst", table_name(table), mean, worst);
    require(mean < 1.01 && worst < 1.1, "%s: mean %g, worst %g", table_name(table), mean, worst);
}

PathTest(collision_volumes, the_corners_of_a_box_give_that_box)
{
    static const vm_float3 sizes[] = {
        {1200, 600, 300}, {1, 1, 1}, {2e-20F, 2e-20F, 1e-20F}, {4e20F, 1e20F, 0}, {100, 1, 1}};
    random_source random = {4};
    for (int trial = 0; trial < TRIALS; trial++) {
        const vm_float3 size = sizes[trial % 5];
        const vm_obox made = {{size.y, 0, 0}, size, random_orientation(&random)};
        vm_float3 corners[8];
        vm_obox fitted;
        table->obox_get_corners(&made, corners);
        table->obox_create_from_points(&fitted, 8, corners, sizeof *corners);
        require(triple_distance(widened(fitted.extents), widened(size)) < 1e-5 * size.x, "trial %d: %g %g %g", trial,
                fitted.extents.x, fitted.extents.y, fitted.extents.z);
    }
}

PathTest(collision_volumes, volumes_made_from_volumes_contain_them_closely)
{
    random_source random = {5};
    for (int trial = 0; trial < 10 * TRIALS; trial++) {
        const shape a = random_shape(&random, OBOX);
        const shape b = random_shape(&random, OBOX);
        const shape view = random_shape(&random, FRUSTUM);
        shape made = {.kind = SPHERE};
        table->sphere_create_merged(&made.sphere, &a.sphere, &b.sphere);
        const double across =
            triple_distance(triple_of(a.words), triple_of(b.words)) + a.sphere.radius + b.sphere.radius;
        require(made.sphere.radius < fmax(across / 2, fmaxf(a.sphere.radius, b.sphere.radius)) + MARGIN, "%d", trial);
        require(table->sphere_contains_sphere(&made.sphere, &a.sphere) == VM_CONTAINS, "trial %d", trial);
        require(table->sphere_contains_sphere(&made.sphere, &b.sphere) == VM_CONTAINS, "trial %d", trial);
        table->sphere_create_from_box(&made.sphere, &a.box);
        require(table->sphere_contains_box(&made.sphere, &a.box) == VM_CONTAINS, "trial %d", trial);
        table->sphere_create_from_obox(&made.sphere, &a.obox);
        require(table->sphere_contains_obox(&made.sphere, &a.obox) == VM_CONTAINS, "trial %d", trial);
        table->sphere_create_from_frustum(&made.sphere, &view.frustum);
        require(table->sphere_contains_frustum(&made.sphere, &view.frustum) == VM_CONTAINS, "trial %d", trial);
        cloud corners = {.count = 8};
        table->frustum_get_corners(&view.frustum, corners.points);
        require(isinf(view.frustum.far_z - view.frustum.near_z) ||
                    made.sphere.radius <
                        1.00001 * least_radius_bound(&corners, triple_of(made.words), made.sphere.radius),
                "trial %d", trial);
        table->box_create_merged(&made.box, &a.box, &b.box);
        require(table->box_contains_box(&made.box, &a.box) == VM_CONTAINS, "trial %d", trial);
        require(table->box_contains_box(&made.box, &b.box) == VM_CONTAINS, "trial %d", trial);
        table->box_create_from_sphere(&made.box, &a.sphere);
        require(table->box_contains_sphere(&made.box, &a.sphere) == VM_CONTAINS, "trial %d", trial);
    }
}

static shape transformed(const vm_table *table, shape s, const vm_mat *m)
{
    if (s.kind == SPHERE)
        table->sphere_transform(&s.sphere, &s.sphere, m);
    else if (s.kind == BOX)
        table->box_transform(&s.box, &s.box, m);
    else if (s.kind == OBOX)
        table->obox_transform(&s.obox, &s.obox, m);
    else
        table->frustum_transform(&s.frustum, &s.frustum, m);
    return s;
}

/* Any matrix far from singular, mirrors included. The moved volume must touch its bounds, unless it is a sphere. */
PathTest(collision_volumes, moved_volumes_still_enclose)
{
    random_source random = {6};
    for (unsigned trial = 0; trial < 20 * TRIALS; trial++) {
        const shape s = random_shape(&random, trial % 4);
        triple rows[4];
        vm_mat m;
        for (size_t i = 0; i < 4; i++) {
            const vm_float3 row = rounded(random_triple(&random, 1));
            rows[i] = widened(row);
            m.r[i] = vm_constant(row.x, row.y, row.z, i == 3 ? 1.0F : 0.0F);
        }
        if (fabsf(vm_real_of(vm_mat_determinant(m))) < 0.2F ||
            (s.kind == FRUSTUM && isinf(s.frustum.far_z - s.frustum.near_z)))
            continue;
        solid body = solid_of(&s);
        for (; body.radius > 0 && body.count < SOLID_POINTS; body.count++) {
            const vm_float4 turn = random_orientation(&random);
            body.points[body.count] = triple_step(body.points[0], triple_turned((triple){1, 0, 0}, &turn), body.radius);
        }
        body.radius = 0;
        for (size_t i = 0; i < body.count; i++) {
            const triple p = body.points[i];
            body.points[i] = triple_step(triple_step(triple_step(rows[3], rows[0], p.x), rows[1], p.y), rows[2], p.z);
        }
        const shape moved = transformed(table, s, &m);
        const double out = protrusion(&moved, &body);
        require(out < MARGIN && out > (s.kind == SPHERE ? -0.25 * moved.sphere.radius : -MARGIN),
                "%s, trial %u: out by %g", shape_names[s.kind], trial, out);
    }
}

PathTest(collision_volumes, each_volume_moves_by_its_own_matrix)
{
    enum { COUNT = 37 };
    random_source random = {7};
    shape shapes[COUNT];
    vm_float4x4 matrices[COUNT];
    vm_sphere spheres[COUNT];
    vm_box boxes[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        shapes[i] = random_shape(&random, BOX);
        sample_ordinary(&random, (value_type){"vm_float4x4", sizeof *matrices, 4, true}, "affine", &matrices[i]);
    }
    cr_assert_eq(table->sphere_transform_each_stream(spheres, sizeof *spheres, &shapes->sphere, sizeof *shapes,
                                                     matrices, sizeof *matrices, COUNT),
                 VM_OK);
    cr_assert_eq(table->box_transform_each_stream(boxes, sizeof *boxes, &shapes->box, sizeof *shapes, matrices,
                                                  sizeof *matrices, COUNT),
                 VM_OK);
    for (size_t i = 0; i < COUNT; i++) {
        const vm_mat m = vm_load_float4x4(&matrices[i]);
        const shape box = transformed(table, shapes[i], &m);
        shapes[i].kind = SPHERE;
        const shape sphere = transformed(table, shapes[i], &m);
        cr_assert_arr_eq(&boxes[i], &box.box, sizeof *boxes);
        cr_assert_arr_eq(&spheres[i], &sphere.sphere, sizeof *spheres);
    }
}

/* The projection that shows a frustum, in the style that the bits choose: reversed in z, and upside down. */
static vm_mat projection_of(const vm_frustum *f, unsigned style)
{
    const float w = f->near_z < 0 ? -1 : 1;
    const float ends[] = {fminf(w * f->near_z, w * f->far_z), fmaxf(w * f->near_z, w * f->far_z)};
    const float offset = 1 / (1 / ends[!(style & 1)] - 1 / ends[style & 1]);
    const float depth = style & 1 ? -offset / ends[1] : 1 - offset / ends[1];
    const float x = 2 * w / (f->right_slope - f->left_slope);
    const float y = (style & 2 ? -2.0F : 2.0F) * w / (f->top_slope - f->bottom_slope);
    return vm_mat_of_rows(
        vm_constant(x, 0, 0, 0), vm_constant(0, y, 0, 0),
        vm_constant(-x * (f->right_slope + f->left_slope) / 2, -y * (f->top_slope + f->bottom_slope) / 2, w * depth, w),
        vm_constant(0, 0, offset, 0));
}

PathTest(collision_volumes, any_perspective_projection_gives_its_frustum)
{
    random_source random = {8};
    for (unsigned trial = 0; trial < 10 * TRIALS; trial++) {
        shape view = random_shape(&random, FRUSTUM);
        vm_mat m = projection_of(&view.frustum, trial);
        if (trial & 4) {
            vm_mat camera = vm_mat_rotation_quaternion(vm_load_float4(&view.frustum.orientation));
            camera.r[3] = vm_with_w(vm_load_float3(&view.frustum.origin), vm_lanes_one());
            m = vm_mat_multiply(vm_mat_inverse(NULL, camera), m);
        } else {
            view.frustum.origin = (vm_float3){0, 0, 0};
            view.frustum.orientation = (vm_float4){0, 0, 0, 1};
        }
        shape made = {.kind = FRUSTUM};
        table->frustum_create_from_matrix(&made.frustum, &m, (view.frustum.near_z < 0) != (trial % 16 > 12));
        const solid wanted = solid_of(&view);
        const solid got = solid_of(&made);
        for (size_t i = 0; i < 8; i++) {
            double nearest = INFINITY;
            for (size_t k = 0; k < 8; k++)
                nearest = fmin(nearest, triple_distance(wanted.points[i], got.points[k]));
            require(nearest < 1e-4 * (1 + triple_distance(wanted.points[i], zero)), "trial %u: corner %zu is %g off",
                    trial, i, nearest);
        }
    }
}
