/* Products, lengths, angles, lines, planes and transforms, against double precision at every scale. */
#include "vector_bounds.h"

#include <math.h>

static exact_vector minus(exact_vector a, exact_vector b) { return exact_mix(1, a, -1, b); }
static exact_vector times(exact_vector a, double s) { return exact_mix(s, a, 0, a); }
static exact_answer relative(double a) { return (exact_answer){exact_splat(a), fabs(a)}; }
static double minor_of(exact_vector a, exact_vector b, size_t i, size_t j) { return a.c[i] * b.c[j] - a.c[j] * b.c[i]; }
static double lengths(const exact_vector *in, size_t n) { return exact_length(in[0], n) * exact_length(in[1], n); }

static exact_vector cross_of(exact_vector a, exact_vector b)
{
    return (exact_vector){{minor_of(a, b, 1, 2), minor_of(a, b, 2, 0), minor_of(a, b, 0, 1), 0}};
}

static double area_of(exact_vector a, exact_vector b, size_t n)
{
    double area = 0;
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < i; j++)
            area = hypot(area, minor_of(a, b, i, j));
    }
    return area;
}

static exact_answer sum(const exact_vector *in, size_t n)
{
    return (exact_answer){exact_splat(exact_dot(in[0], exact_splat(1), n)), 2 * exact_length(in[0], n)};
}

static exact_answer dot(const exact_vector *in, size_t n)
{
    return (exact_answer){exact_splat(exact_dot(in[0], in[1], n)), lengths(in, n)};
}

static exact_answer cross(const exact_vector *in, size_t n)
{
    return (exact_answer){n == 2 ? exact_splat(minor_of(in[0], in[1], 0, 1)) : cross_of(in[0], in[1]), lengths(in, n)};
}

/* Each component is a cofactor. */
static exact_answer cross4(const exact_vector *in, size_t n)
{
    exact_answer answer = {.scale = lengths(in, n) * exact_length(in[2], n)};
    for (size_t i = 0; i < 4; i++) {
        exact_vector rows[3] = {0};
        for (size_t k = 0; k < 9; k++)
            rows[k / 3].c[k % 3] = in[k / 3].c[k % 3 + (k % 3 >= i)];
        answer.value.c[i] = (i % 2 ? -1 : 1) * exact_dot(rows[0], cross_of(rows[1], rows[2]), 3);
    }
    return answer;
}

static exact_answer length_sq(const exact_vector *in, size_t n) { return relative(exact_dot(in[0], in[0], n)); }

static exact_answer length(const exact_vector *in, size_t n) { return relative(exact_length(in[0], n)); }

static exact_answer reciprocal_length(const exact_vector *in, size_t n) { return relative(1 / exact_length(in[0], n)); }

static exact_answer unit(const exact_vector *in, size_t n)
{
    return (exact_answer){times(in[0], 1 / exact_length(in[0], n)), 1};
}

static exact_answer clamped(const exact_vector *in, size_t n)
{
    const double wanted = fmin(fmax(exact_length(in[0], n), in[1].c[0]), in[2].c[0]);
    return (exact_answer){times(unit(in, n).value, wanted), wanted};
}

static exact_answer reflected(const exact_vector *in, size_t n)
{
    return (exact_answer){exact_mix(1, in[0], -2 * exact_dot(in[0], in[1], n), in[1]), exact_length(in[0], n)};
}

/* Near the critical angle, errors grow as 1 over the cosine of the refracted ray. */
static exact_answer refracted(const exact_vector *in, size_t n)
{
    const double eta = in[2].c[0];
    const double cosine = exact_dot(in[0], in[1], n);
    const double out_sq = 1 - eta * eta * (1 - cosine * cosine);
    const exact_vector ray = out_sq < 0 ? exact_splat(0) : exact_mix(eta, in[0], -eta * cosine - sqrt(out_sq), in[1]);
    return (exact_answer){ray, fmax(1, eta * eta) * fmax(1, 1 / sqrt(fabs(out_sq)))};
}

static exact_answer parallel_part(const exact_vector *in, size_t n)
{
    return (exact_answer){times(in[1], exact_dot(in[0], in[1], n)), exact_length(in[0], n)};
}

static exact_answer perpendicular_part(const exact_vector *in, size_t n)
{
    return (exact_answer){minus(in[0], parallel_part(in, n).value), exact_length(in[0], n)};
}

static exact_answer angle(const exact_vector *in, size_t n)
{
    return (exact_answer){exact_splat(atan2(area_of(in[0], in[1], n), exact_dot(in[0], in[1], n))), 1};
}

static exact_answer line_distance(const exact_vector *in, size_t n)
{
    const exact_vector along = minus(in[1], in[0]);
    const exact_vector offset = minus(in[2], in[0]);
    return (exact_answer){exact_splat(area_of(along, offset, n) / exact_length(along, n)), exact_length(offset, n)};
}

/* The errors of the next few grow as the lines and planes near parallel. */
static exact_answer line_crossing(const exact_vector *in, size_t n)
{
    const exact_vector along[] = {minus(in[1], in[0]), minus(in[3], in[2])};
    const exact_vector offset = minus(in[0], in[2]);
    const double slope = minor_of(along[0], along[1], 0, 1);
    const exact_vector point = exact_mix(1, in[0], minor_of(along[1], offset, 0, 1) / slope, along[0]);
    const double size = exact_length(in[0], n) + exact_length(offset, n) + exact_length(point, n);
    return (exact_answer){point, size * lengths(along, n) / fabs(slope)};
}

static exact_answer plane_height(const exact_vector *in, size_t n)
{
    const double scale = lengths(in, n) + fabs(in[0].c[3]);
    return (exact_answer){exact_splat(exact_dot(in[0], in[1], n) + in[0].c[3]), scale};
}

static exact_answer plane_crossing(const exact_vector *in, size_t n)
{
    const exact_vector pair[] = {in[0], minus(in[2], in[1])};
    const double slope = exact_dot(pair[0], pair[1], n);
    const exact_vector point = exact_mix(1, in[1], -plane_height(in, n).value.c[0] / slope, pair[1]);
    return (exact_answer){point, (exact_length(in[1], n) + exact_length(point, n)) * lengths(pair, n) / fabs(slope)};
}

/* The point is a mix of the two normals. */
static exact_answer shared_point(const exact_vector *in, size_t n)
{
    const double area = area_of(in[0], in[1], n);
    const double mixed = exact_dot(in[0], in[1], n);
    const double first = in[1].c[3] * mixed - in[0].c[3] * exact_dot(in[1], in[1], n);
    const double second = in[0].c[3] * mixed - in[1].c[3] * exact_dot(in[0], in[0], n);
    const exact_vector point = times(exact_mix(first, in[0], second, in[1]), 1 / (area * area));
    return (exact_answer){point, exact_length(point, n) * lengths(in, n) / area};
}

static exact_answer plane_with_normal(const exact_vector *in, size_t n)
{
    (void)n;
    exact_answer answer = {in[1], lengths(in, 3)};
    answer.value.c[3] = -exact_dot(in[0], in[1], 3);
    return answer;
}

static exact_answer unit_plane(const exact_vector *in, size_t n)
{
    (void)n;
    const exact_vector plane = unit(in, 3).value;
    return (exact_answer){plane, fmax(1, fabs(plane.c[3]))};
}

static exact_answer plane_through(const exact_vector *in, size_t n)
{
    const exact_vector edges[] = {minus(in[1], in[0]), minus(in[2], in[0])};
    const double area = area_of(edges[0], edges[1], 3);
    const exact_vector point_and_normal[] = {in[0], times(cross_of(edges[0], edges[1]), 1 / area)};
    const double size = n == 4 ? fmax(1, exact_length(in[0], 3)) : 1;
    return (exact_answer){plane_with_normal(point_and_normal, n).value, size * lengths(edges, 3) / area};
}

/* The first n components of in[0], then zeros and `w`, times the matrix that follows it. */
static exact_answer product_of(const exact_vector *in, size_t n, double w)
{
    exact_answer answer = {0};
    exact_vector sizes = {0};
    for (size_t row = 0; row < 4; row++) {
        const double filler = row == 3 ? w : 0;
        for (size_t i = 0; i < 4; i++) {
            const double term = (row < n ? in[0].c[row] : filler) * in[1 + row].c[i];
            answer.value.c[i] += term;
            sizes.c[i] += fabs(term);
            answer.scale = fmax(answer.scale, sizes.c[i]);
        }
    }
    return answer;
}

static exact_answer moved_point(const exact_vector *in, size_t n) { return product_of(in, n, 1); }

static exact_answer moved_direction(const exact_vector *in, size_t n) { return product_of(in, n, 0); }

static exact_answer projected_point(const exact_vector *in, size_t n)
{
    const exact_answer product = moved_point(in, n);
    const double w = product.value.c[3];
    return (exact_answer){times(product.value, 1 / w), product.scale / fabs(w) * (1 + product.scale / fabs(w))};
}

/* q v q*, over the squared length of q, which rounding leaves a little off 1. */
static exact_answer rotated(const exact_vector *in, size_t n)
{
    const exact_vector q = times(in[1], 1 / exact_length(in[1], 4));
    const exact_vector straight = exact_mix(q.c[3] * q.c[3] - exact_dot(q, q, n), in[0], 2 * exact_dot(q, in[0], n), q);
    return (exact_answer){exact_mix(1, straight, 2 * q.c[3], cross_of(q, in[0])), exact_length(in[0], n)};
}

static exact_answer rotated_back(const exact_vector *in, size_t n)
{
    const exact_vector inverse[] = {in[0], {{-in[1].c[0], -in[1].c[1], -in[1].c[2], in[1].c[3]}}};
    return rotated(inverse, n);
}

PathTest(geometry, routines_meet_their_bounds)
{
    static const vector_bound bounds[] = {
        {"vec_sum", "4", "v", sum, 1.2e-7, 100, 0},
        {"vec#_dot", "234", "vv", dot, 1.8e-7, 50, 0},
        {"vec#_cross", "23", "vv", cross, 1.2e-7, 50, 0},
        {"vec4_cross", "4", "vvv", cross4, 4e-7, 30, 0},
        {"vec#_length_sq", "234", "v", length_sq, 1.8e-7, 50, 0},
        {"vec#_length", "234", "v", length, 1.5e-7, 115, 0},
        {"vec#_length_est", "234", "v", length, 1.5e-7, 115, 0},
        {"vec#_reciprocal_length", "234", "v", reciprocal_length, 2.1e-7, 115, 0},
        {"vec#_reciprocal_length_est", "234", "v", reciprocal_length, 3.7e-4, 115, 0},
        {"vec#_normalize", "234", "v", unit, 2.7e-7, 127, 0},
        {"vec#_normalize_est", "234", "v", unit, 3.7e-4, 127, 0},
        {"vec#_try_normalize", "234", "v", unit, 2.7e-7, 127, 1},
        {"vec#_clamp_length", "234", "vpp", clamped, 3.3e-7, 115, 0},
        {"vec#_clamp_length_v", "234", "spp", clamped, 3.3e-7, 115, 0},
        {"vec#_reflect", "234", "vu", reflected, 5e-7, 100, 0},
        {"vec#_refract", "234", "uut", refracted, 5e-7, 0, 0},
        {"vec#_refract_v", "234", "uue", refracted, 5e-7, 0, 0},
        {"vec3_components_from_normal", "3", "vu", parallel_part, 3e-7, 100, 0},
        {"vec3_components_from_normal", "3", "vu", perpendicular_part, 3e-7, 100, 1},
        {"vec#_angle_between_vectors", "234", "vv", angle, 5e-7, 127, 0},
        {"vec#_angle_between_vectors", "234", "vn", angle, 5e-7, 120, 0},
        {"vec#_angle_between_normals", "234", "un", angle, 5e-7, 0, 0},
        {"vec#_angle_between_normals_est", "234", "un", angle, 1.3e-5, 0, 0},
        {"vec#_line_point_distance", "23", "vvv", line_distance, 4e-7, 115, 0},
        {"vec2_intersect_line", "2", "ssss", line_crossing, 4e-7, 100, 0},
        {"plane_dot", "4", "vv", dot, 1.8e-7, 50, 0},
        {"plane_dot_normal", "3", "vv", dot, 1.8e-7, 50, 0},
        {"plane_dot_coord", "3", "vv", plane_height, 2.4e-7, 50, 0},
        {"plane_normalize", "4", "v", unit_plane, 2.7e-7, 127, 0},
        {"plane_normalize_est", "4", "v", unit_plane, 3.7e-4, 127, 0},
        {"plane_try_normalize", "4", "v", unit_plane, 2.7e-7, 127, 1},
        {"plane_from_point_normal", "4", "vv", plane_with_normal, 1.8e-7, 50, 0},
        {"plane_from_points", "34", "sss", plane_through, 4e-7, 120, 0},
        {"plane_intersect_line", "3", "vss", plane_crossing, 4e-7, 100, 0},
        {"plane_intersect_plane", "3", "vv", shared_point, 6e-7, 120, 0},
        {"plane_transform", "4", "vm", moved_point, 2.4e-7, 100, 0},
        {"vec#_transform", "234", "vm", moved_point, 2.4e-7, 100, 0},
        {"vec#_transform_normal", "23", "vm", moved_direction, 2.4e-7, 100, 0},
        {"vec#_transform_coord", "23", "vm", projected_point, 3.6e-7, 100, 0},
        {"vec3_rotate", "3", "vq", rotated, 1e-6, 100, 0},
        {"vec3_inverse_rotate", "3", "vq", rotated_back, 1e-6, 100, 0},
    };
    check_vector_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}

PathTest(geometry, orthogonal_vectors_are_at_right_angles_and_not_short)
{
    vm_vec(VM_CALL *const routines[])(vm_vec) = {table->vec2_orthogonal, table->vec3_orthogonal,
                                                 table->vec4_orthogonal};
    static const float values[] = {0, 0.1F, -0.1F, 3, -1e-30F, 1e30F};
    for (size_t n = 2; n <= 4; n++) {
        for (size_t i = 0; i < 1296; i++) {
            const vm_float4 f = {values[i % 6], values[i / 6 % 6], values[i / 36 % 6], values[i / 216]};
            vm_float4 g;
            vm_store_float4(&g, routines[n - 2](vm_load_float4(&f)));
            const exact_vector pair[] = {{{f.x, f.y, f.z, f.w}}, {{g.x, g.y, g.z, g.w}}};
            const double size = exact_length(pair[0], n);
            require(fabs(exact_dot(pair[0], pair[1], n)) <= 1e-15 * size * size &&
                        exact_length(pair[1], 4) >= 0.7 * size && exact_length(pair[1], 4) <= size * (1 + 1e-15),
                    "%s: n = %zu, case %zu", table_name(table), n, i);
        }
    }
}
