#include "transform_bounds.h"

static exact numbers(const exact *v) { return vec(v[0].e[0], v[1].e[0], v[2].e[0], 0); }
static exact about_z(exact angle) { return about(vec(0, 0, 1, 0), angle.e[0]); }
static exact flat(exact v, double z) { return vec(v.e[0], v.e[1], z, 0); }
static exact linear(exact m) { return rows(xyz(m), xyz(row(m, 1)), xyz(row(m, 2)), vec(0, 0, 0, 1)); }
static double largest(exact m) { return gap(m, vec(0, 0, 0, 0), 16); }
static double relative_gap(exact a, exact b) { return gap(a, b, 16) / largest(b); }

static exact sizes(exact m)
{
    for (size_t i = 0; i < 16; i++)
        m.e[i] = fabs(m.e[i]);
    return m;
}

/* Each entry's error over its own scale. */
static double scaled_gap(exact a, exact b, exact scales)
{
    double worst = 0;
    for (size_t i = 0; i < 16; i++)
        worst = worse(worst, a.e[i] == b.e[i] ? 0 : fabs((a.e[i] - b.e[i]) / scales.e[i]));
    return worst;
}

static double row_gap(exact a, exact b)
{
    exact scales;
    for (size_t i = 0; i < 16; i++)
        scales.e[i] = norm(row(b, i / 4), 4);
    return scaled_gap(a, b, scales);
}

/* With `sign` -1, the cofactor of entry i; with 1, the same sum with every term added. */
static double cofactor(exact m, size_t i, double sign)
{
    double sum = 0;
    for (size_t k = 0; k < 3; k++) {
        double forward = 1;
        double backward = sign;
        for (size_t j = 0; j < 3; j++) {
            const size_t start = 4 * ((i / 4 + 1 + j) % 4);
            forward *= m.e[start + (i + 1 + (k + j) % 3) % 4];
            backward *= m.e[start + (i + 1 + (k + 3 - j) % 3) % 4];
        }
        sum += forward + backward;
    }
    return (i / 4 + i) % 2 ? sign * sum : sum;
}

static double expansion(exact m, double sign)
{
    return inner(m, vec(cofactor(m, 0, sign), cofactor(m, 1, sign), cofactor(m, 2, sign), cofactor(m, 3, sign)), 4);
}

static exact inverse(exact m)
{
    exact cofactors;
    for (size_t i = 0; i < 16; i++)
        cofactors.e[i] = cofactor(m, i, -1);
    return times(transposed(cofactors), 1 / expansion(m, -1));
}

static void scaled(exact *v, random_source *random) { v[1] = times(v[1], any_scale(random, -30, 30)); }
static void scaled_third(exact *v, random_source *random) { scaled(v + 1, random); }

static void stretched(exact *v, random_source *random)
{
    exact s = {{0}};
    for (size_t i = 0; i < 3; i++)
        s.e[i] = any_scale(random, -17, 17);
    v[1] = product(scaling(s), v[1]);
}

static void dependent(exact *v, random_source *random)
{
    const exact m = v[2];
    const exact mix = plus(times(m, 0.3), times(row(m, 1), 0.7));
    const exact third = random_bits(random) % 2 ? row(m, 2) : plus(times(m, 1.1), mix);
    v[2] = times(rows(m, row(m, 1), third, mix), any_scale(random, -30, 30));
}

static double multiplied(const exact *v)
{
    return scaled_gap(v[0], product(v[1], v[2]), product(sizes(v[1]), sizes(v[2])));
}
static double multiplied_transposed(const exact *v) { return multiplied((exact[]){transposed(v[0]), v[1], v[2]}); }
static double transpose(const exact *v) { return gap(v[0], transposed(v[1]), 16); }
static double tensor(const exact *v) { return scaled_gap(v[0], product(transposed(v[1]), v[2]), v[0]); }
static double determinant(const exact *v) { return fabs(v[0].e[0] - expansion(v[1], -1)) / expansion(sizes(v[1]), 1); }
static double inverted(const exact *v) { return relative_gap(v[0], inverse(v[2])); }
static double affine_inverted(const exact *v) { return row_gap(transposed(v[0]), transposed(inverse(v[1]))); }
static double normal_matrix(const exact *v) { return row_gap(v[0], transposed(inverse(linear(v[1])))); }

static double try_inverted(const exact *v)
{
    const bool is_regular = fabs(expansion(v[2], -1)) > 1e-4 * expansion(sizes(v[2]), 1);
    return fabs(v[0].e[0] - is_regular) + relative_gap(v[1], is_regular ? inverse(v[2]) : scaling(vec(1, 1, 1, 0)));
}

PathTest(matrices, algebra)
{
    static const transform_bound bounds[] = {
        {"mat_multiply", multiplied, 2.4e-7, scaled},
        {"mat_multiply_transpose", multiplied_transposed, 2.4e-7, NULL},
        {"mat_transpose", transpose, 0, NULL},
        {"mat_vector_tensor_product", tensor, 6e-8, NULL},
        {"mat_determinant", determinant, 4.8e-7, NULL},
        {"mat_inverse", inverted, 4e-7, scaled_third},
        {"mat_try_inverse", try_inverted, 4e-7, scaled_third},
        {"mat_try_inverse", try_inverted, 4e-7, dependent},
        {"mat_inverse_affine", affine_inverted, 1e-6, stretched},
        {"mat_inverse_rigid", affine_inverted, 1e-6, NULL},
        {"mat_normal_matrix", normal_matrix, 4e-7, stretched},
    };
    check_transform_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}

static exact around(exact point, exact m) { return product(product(moving(times(point, -1)), m), moving(point)); }

static exact whole(exact origin, exact axes, exact scale, exact pivot, exact q, exact offset)
{
    const exact stretch = product(product(turning(conjugate(axes)), scaling(scale)), turning(axes));
    return product(product(around(origin, stretch), around(pivot, turning(q))), moving(offset));
}

static exact composed(exact offset, exact q, exact scale, exact shear)
{
    exact m = scaling(scale);
    m.e[4] = shear.e[0];
    m.e[8] = shear.e[1];
    m.e[9] = shear.e[2];
    return product(product(m, turning(q)), moving(offset));
}

static const exact none = {{0, 0, 0, 1}}; /* as a rotation, a point or a shear */

static double translation(const exact *v) { return gap(v[0], moving(numbers(v + 1)), 16); }
static double translation_from_vector(const exact *v) { return gap(v[0], moving(v[1]), 16); }
static double scale(const exact *v) { return gap(v[0], scaling(numbers(v + 1)), 16); }
static double scale_from_vector(const exact *v) { return gap(v[0], scaling(v[1]), 16); }
static double x_turn(const exact *v) { return gap(v[0], turning(about(vec(1, 0, 0, 0), v[1].e[0])), 16); }
static double y_turn(const exact *v) { return gap(v[0], turning(about(vec(0, 1, 0, 0), v[1].e[0])), 16); }
static double z_turn(const exact *v) { return gap(v[0], turning(about_z(v[1])), 16); }
static double from_angles(const exact *v) { return gap(v[0], turning(euler(numbers(v + 1))), 16); }
static double from_vector(const exact *v) { return gap(v[0], turning(euler(v[1])), 16); }
static double from_axis(const exact *v) { return gap(v[0], turning(about(v[1], v[2].e[0])), 16); }
static double from_quaternion(const exact *v) { return gap(v[0], turning(v[1]), 16); }
static double compose(const exact *v) { return row_gap(v[0], composed(v[1], v[2], v[3], none)); }
static double compose_sheared(const exact *v) { return row_gap(v[0], composed(v[1], v[2], v[3], v[4])); }

/* Translations are sums of terms up to about this size. */
static double placed_gap(exact a, exact b) { return worse(gap(a, b, 12) / 2, gap(a, b, 16) / 16); }
static double affine(const exact *v) { return placed_gap(v[0], whole(none, none, v[1], v[2], v[3], v[4])); }
static double general(const exact *v) { return placed_gap(v[0], whole(v[1], v[2], v[3], v[4], v[5], v[6])); }
static double affine_2d(const exact *v)
{
    return placed_gap(v[0], whole(none, none, flat(v[1], 1), v[2], about_z(v[3]), flat(v[4], 0)));
}
static double general_2d(const exact *v)
{
    return placed_gap(v[0], whole(v[1], about_z(v[2]), flat(v[3], 1), v[4], about_z(v[5]), flat(v[6], 0)));
}

static double reflect(const exact *v)
{
    const exact plane = unit(v[1], 3);
    return relative_gap(v[0], plus(moving(none), product(transposed(plane), times(xyz(plane), -2))));
}

static double shadow(const exact *v)
{
    const exact plane = unit(v[1], 3);
    const exact m = plus(times(moving(none), inner(plane, v[2], 4)), product(transposed(plane), times(v[2], -1)));
    return gap(v[0], m, 16) / norm(plane, 4) / norm(v[2], 4);
}

/* Each axis is mirrored, flattened, or left, at its own scale. */
static void degenerate(exact *v, random_source *random)
{
    exact s = {{0}};
    for (size_t i = 0; i < 3; i++)
        s.e[i] = ((double)(random_bits(random) % 3) - 1) * any_scale(random, -30, 30);
    v[4] = product(scaling(s), v[4]);
}

static void collapsing(exact *v, random_source *random)
{
    const exact m = v[4];
    v[4] = rows(m, plus(times(m, 0.7), times(row(m, 1), any_scale(random, -9, 0))), row(m, 2), row(m, 3));
}

static double decompose(const exact *v) { return 1 - v[0].e[0] + row_gap(composed(v[3], v[2], v[1], none), v[4]); }
static double decompose_sheared(const exact *v)
{
    return gap(v[3], row(v[4], 3), 4) + row_gap(composed(none, v[2], v[0], v[1]), linear(v[4]));
}

PathTest(matrices, builders)
{
    static const transform_bound bounds[] = {
        {"mat_translation", translation, 0, NULL},
        {"mat_translation_from_vector", translation_from_vector, 0, NULL},
        {"mat_scaling", scale, 0, NULL},
        {"mat_scaling_from_vector", scale_from_vector, 0, NULL},
        {"mat_rotation_x", x_turn, 2e-7, NULL},
        {"mat_rotation_y", y_turn, 2e-7, NULL},
        {"mat_rotation_z", z_turn, 2e-7, NULL},
        {"mat_rotation_roll_pitch_yaw", from_angles, 4e-7, NULL},
        {"mat_rotation_roll_pitch_yaw_from_vector", from_vector, 4e-7, NULL},
        {"mat_rotation_normal", from_axis, 5e-7, NULL},
        {"mat_rotation_axis", from_axis, 1e-6, scaled},
        {"mat_rotation_quaternion", from_quaternion, 4e-7, NULL},
        {"mat_compose", compose, 4e-7, NULL},
        {"mat_compose_sheared", compose_sheared, 1e-6, NULL},
        {"mat_affine_transformation", affine, 1e-6, NULL},
        {"mat_affine_transformation_2d", affine_2d, 1e-6, NULL},
        {"mat_transformation", general, 1e-6, NULL},
        {"mat_transformation_2d", general_2d, 1e-6, NULL},
        {"mat_reflect", reflect, 1e-6, scaled},
        {"mat_shadow", shadow, 1e-6, scaled},
        {"mat_decompose", decompose, 2e-6, degenerate},
        {"mat_decompose_sheared", decompose_sheared, 2e-6, degenerate},
        {"mat_decompose_sheared", decompose_sheared, 2e-6, collapsing},
    };
    check_transform_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}

static bool has(exact clip, uint32_t flag) { return (uint32_t)clip.e[0] & flag; }
static double facing(exact clip) { return has(clip, VM_CLIP_RIGHT_HANDED) ? -1 : 1; }

/* From left-handed Direct3D's clip space to `clip`'s. */
static exact to_clip(exact clip)
{
    exact m = scaling(vec(1, has(clip, VM_CLIP_Y_DOWN) ? -1 : 1, 1, 0));
    if (has(clip, VM_CLIP_REVERSED_Z))
        m = product(m, around(vec(0, 0, 0.5, 0), scaling(vec(1, 1, -1, 0))));
    return has(clip, VM_CLIP_SIGNED_DEPTH) ? product(m, around(vec(0, 0, 1, 0), scaling(vec(1, 1, 2, 0)))) : m;
}

/* `edges` is left, right, bottom and top; `z` points to near, far and the flags. */
static double lens_gap(exact got, exact edges, const exact *z, bool is_perspective)
{
    const double *e = edges.e;
    const double near = z[0].e[0];
    const double far = z[1].e[0];
    exact m = product(moving(vec(-(e[0] + e[1]) / 2, -(e[2] + e[3]) / 2, -near, 0)),
                      scaling(vec(2 / (e[1] - e[0]), 2 / (e[3] - e[2]), 1 / (far - near), 0)));
    if (is_perspective)
        m = product(rows(vec(near, 0, 0, 0), vec(0, near, 0, 0), vec(0, 0, far + near, 1), vec(0, 0, -far * near, 0)),
                    m);
    m = product(product(scaling(vec(1, 1, facing(z[2]), 0)), m), to_clip(z[2]));
    exact scales = m;
    scales.e[14] = fabs(m.e[14]) + (is_perspective ? 0 : 1);
    return scaled_gap(got, m, scales);
}

static exact centred(double width, double height) { return vec(-width / 2, width / 2, -height / 2, height / 2); }
static exact edges_of(const exact *v) { return vec(v[1].e[0], v[2].e[0], v[3].e[0], v[4].e[0]); }
static double perspective(const exact *v) { return lens_gap(v[0], centred(v[1].e[0], v[2].e[0]), v + 3, true); }
static double orthographic(const exact *v) { return lens_gap(v[0], centred(v[1].e[0], v[2].e[0]), v + 3, false); }
static double perspective_off_center(const exact *v) { return lens_gap(v[0], edges_of(v), v + 5, true); }
static double orthographic_off_center(const exact *v) { return lens_gap(v[0], edges_of(v), v + 5, false); }

static double perspective_fov(const exact *v)
{
    const double height = 2 * v[3].e[0] * tan(v[1].e[0] / 2);
    return lens_gap(v[0], centred(height * v[2].e[0], height), v + 3, true);
}

static void exchanged(exact *v, random_source *random)
{
    v[3] = times(v[4], any_scale(random, 0, 3));
    v[4] = vec(0.1, 0, 0, 0);
}

static void upright(exact *v, random_source *random)
{
    v[3] = plus(times(v[2], 3), times(v[3], any_scale(random, -9, 0)));
}

/* A proper rotation, which puts the eye at the origin, `forward` on the z axis, and `up` above it. */
static double look_to(const exact *v)
{
    const exact turn = linear(v[0]);
    const exact up = product(unit(xyz(v[3]), 3), turn);
    const double rigid = worse(gap(product(turn, transposed(turn)), moving(none), 16), -expansion(turn, -1));
    const double aim = gap(product(unit(xyz(v[2]), 3), turn), vec(0, 0, facing(v[4]), 0), 4);
    const double place = gap(row(product(moving(v[1]), v[0]), 3), none, 4) / norm(v[1], 3);
    return worse(worse(rigid, aim), worse(place, norm(up, 2) < 2e-6 ? 0 : worse(fabs(up.e[0]), -up.e[1])));
}

static double look_at(const exact *v)
{
    return look_to((exact[]){v[0], v[1], plus(v[2], times(v[1], -1)), v[3], v[4]});
}
static double try_look_to(const exact *v) { return 1 - v[0].e[0] + look_to(v + 1); }
static double try_look_at(const exact *v) { return 1 - v[0].e[0] + look_at(v + 1); }

static exact to_pixels(const exact *v)
{
    const exact half = vec(v[4].e[0] / 2, -v[5].e[0] / 2, v[7].e[0] - v[6].e[0], 0);
    const exact middle = vec(v[2].e[0] + half.e[0], v[3].e[0] - half.e[1], v[6].e[0], 0);
    const exact unreversed = vec((uint32_t)v[11].e[0] & ~VM_CLIP_REVERSED_Z, 0, 0, 0);
    const exact to_direct3d = product(product(product(v[10], v[9]), v[8]), inverse(to_clip(unreversed)));
    return product(to_direct3d, product(scaling(half), moving(middle)));
}

static double mapped_gap(exact got, exact point, exact m)
{
    const exact p = row(product(moving(point), m), 3);
    const exact bulk = row(product(sizes(moving(point)), sizes(m)), 3);
    return gap(got, times(p, 1 / p.e[3]), 3) * p.e[3] * p.e[3] / (largest(bulk) * bulk.e[3]);
}

static double project(const exact *v) { return mapped_gap(v[0], v[1], to_pixels(v)); }
static double unproject(const exact *v) { return mapped_gap(v[0], v[1], inverse(to_pixels(v))); }

PathTest(matrices, cameras)
{
    static const transform_bound bounds[] = {
        {"mat_perspective", perspective, 6e-7, exchanged},
        {"mat_perspective_fov", perspective_fov, 6e-7, exchanged},
        {"mat_perspective_off_center", perspective_off_center, 6e-7, NULL},
        {"mat_orthographic", orthographic, 6e-7, exchanged},
        {"mat_orthographic_off_center", orthographic_off_center, 6e-7, NULL},
        {"mat_look_to", look_to, 1e-6, upright},
        {"mat_look_to", look_to, 1e-6, scaled_third},
        {"mat_look_at", look_at, 1e-6, NULL},
        {"mat_try_look_to", try_look_to, 1e-6, NULL},
        {"mat_try_look_at", try_look_at, 1e-6, NULL},
        {"vec3_project_clip", project, 2e-6, NULL},
        {"vec3_unproject_clip", unproject, 2e-6, NULL},
    };
    check_transform_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}
