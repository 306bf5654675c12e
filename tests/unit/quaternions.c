#include "transform_bounds.h"

static double rotation_gap(exact a, exact b) { return fmin(gap(a, b, 4), gap(a, times(b, -1), 4)); }
static double relative_gap(exact a, exact b, size_t n) { return gap(a, b, n) / norm(b, n); }
static exact beside(exact q, exact reference) { return times(q, inner(q, reference, 4) < 0 ? -1 : 1); }
static double half_angle(exact q) { return atan2(norm(q, 3), q.e[3]); }
static exact logarithm(exact q) { return norm(q, 3) > 0 ? times(unit(xyz(q), 3), half_angle(q)) : xyz(q); }
static exact exponential(exact v) { return norm(v, 3) > 0 ? about(v, 2 * norm(v, 3)) : vec(0, 0, 0, 1); }
static exact turn_between(exact a, exact b) { return then(conjugate(a), beside(b, a)); }
static exact arc(exact a, exact b, double t) { return then(a, exponential(times(logarithm(turn_between(a, b)), t))); }

static void scaled(exact *v, random_source *random) { v[1] = times(v[1], any_scale(random, -30, 30)); }
static void shrunk(exact *v, random_source *random) { v[1] = times(v[1], any_scale(random, -30, 0)); }
static void slight(exact *v, random_source *random) { v[1] = about(v[1], any_scale(random, -30, 0)); }
static void slight_third(exact *v, random_source *random) { slight(v + 1, random); }
static void half_turn(exact *v, random_source *random) { v[1] = turning(about(v[1], M_PI - any_scale(random, -9, 0))); }
static void nearby(exact *v, random_source *random)
{
    v[2] = times(then(v[1], about(v[2], any_scale(random, -9, 0))), -1);
}

static void opposed(exact *v, random_source *random)
{
    v[2] = times(plus(v[1], times(v[2], any_scale(random, -9, 0))), -any_scale(random, -30, 30));
}

static void locked(exact *v, random_source *random)
{
    v[1] = euler(vec(copysign(M_PI / 2 - any_scale(random, -9, -1), v[1].e[0]), 3 * v[1].e[1], 3 * v[1].e[2], 0));
}

static void locked_matrix(exact *v, random_source *random)
{
    locked(v, random);
    v[1] = turning(v[1]);
}

static double dot(const exact *v) { return fabs(v[0].e[0] - inner(v[1], v[2], 4)) / norm(v[1], 4) / norm(v[2], 4); }
static double length_sq(const exact *v) { return fabs(v[0].e[0] / inner(v[1], v[1], 4) - 1); }
static double length(const exact *v) { return fabs(v[0].e[0] / norm(v[1], 4) - 1); }
static double reciprocal_length(const exact *v) { return fabs(v[0].e[0] * norm(v[1], 4) - 1); }
static double normalized(const exact *v) { return gap(v[0], unit(v[1], 4), 4); }
static double try_normalized(const exact *v) { return normalized(v + 1) + 1 - v[0].e[0]; }
static double conjugated(const exact *v) { return gap(v[0], conjugate(v[1]), 4); }
static double multiplied(const exact *v) { return relative_gap(v[0], then(v[1], v[2]), 4); }
static double inverted(const exact *v)
{
    return relative_gap(v[0], times(conjugate(v[1]), 1 / inner(v[1], v[1], 4)), 4);
}
static double ln(const exact *v) { return relative_gap(v[0], logarithm(v[1]), 4); }

static double exp_of(const exact *v)
{
    return worse(gap(v[0], exponential(v[1]), 4), gap(v[0], exponential(v[1]), 3) / norm(v[1], 3));
}

PathTest(quaternions, algebra)
{
    static const transform_bound bounds[] = {
        {"quat_dot", dot, 1.8e-7, NULL},
        {"quat_length_sq", length_sq, 1.8e-7, NULL},
        {"quat_length", length, 1.5e-7, scaled},
        {"quat_reciprocal_length", reciprocal_length, 2.1e-7, scaled},
        {"quat_normalize", normalized, 2.7e-7, scaled},
        {"quat_normalize_est", normalized, 3.7e-4, scaled},
        {"quat_try_normalize", try_normalized, 2.7e-7, NULL},
        {"quat_conjugate", conjugated, 0, NULL},
        {"quat_multiply", multiplied, 2.4e-7, scaled},
        {"quat_inverse", inverted, 3e-7, scaled},
        {"quat_ln", ln, 5e-7, slight},
        {"quat_exp", exp_of, 6e-7, shrunk},
    };
    check_transform_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}

static double from_vector(const exact *v) { return gap(v[0], euler(v[1]), 4); }
static double from_angles(const exact *v) { return gap(v[0], euler(vec(v[1].e[0], v[2].e[0], v[3].e[0], 0)), 4); }
static double from_axis(const exact *v) { return gap(v[0], about(v[1], v[2].e[0]), 4); }
static double to_axis(const exact *v) { return gap(v[0], v[2], 4) + fabs(v[1].e[0] / (2 * half_angle(v[2])) - 1); }
static double to_angles(const exact *v) { return fabs(v[0].e[0]) > VM_PIDIV2 ? NAN : rotation_gap(euler(v[0]), v[1]); }
static double matrix_to_angles(const exact *v) { return gap(turning(euler(v[0])), v[1], 12); }

/* The turn that is left over, as a quaternion's component: a quarter of the matrix's asymmetry. */
static double from_matrix(const exact *v)
{
    const exact rest = product(transposed(turning(v[0])), v[1]);
    const exact twist = vec(rest.e[1] - rest.e[4], rest.e[6] - rest.e[9], rest.e[8] - rest.e[2], 0);
    return rest.e[0] + rest.e[5] + rest.e[10] < 2 ? NAN : worse(norm(twist, 3) / 4, fabs(norm(v[0], 4) - 1));
}

static double from_to(const exact *v)
{
    const exact from = unit(xyz(v[1]), 3);
    const double twist = fabs(inner(v[0], from, 3));
    return worse(gap(product(from, turning(v[0])), unit(v[2], 3), 3), worse(twist, fabs(norm(v[0], 4) - 1)));
}

static double looking(const exact *v)
{
    const exact m = turning(v[0]);
    const exact up = unit(v[2], 3);
    return worse(gap(row(m, 2), unit(v[1], 3), 3), worse(fabs(inner(m, up, 3)), -inner(row(m, 1), up, 3)));
}

PathTest(quaternions, conversions)
{
    static const transform_bound bounds[] = {
        {"quat_rotation_roll_pitch_yaw", from_angles, 4e-7, NULL},
        {"quat_rotation_roll_pitch_yaw_from_vector", from_vector, 4e-7, NULL},
        {"quat_rotation_normal", from_axis, 2e-7, NULL},
        {"quat_rotation_axis", from_axis, 4e-7, scaled},
        {"quat_rotation_matrix", from_matrix, 3e-7, half_turn},
        {"quat_rotation_from_to", from_to, 1.5e-6, opposed},
        {"quat_look_rotation", looking, 1e-6, scaled},
        {"quat_to_axis_angle", to_axis, 5e-7, slight_third},
        {"quat_to_roll_pitch_yaw", to_angles, 1e-6, locked},
        {"mat_to_roll_pitch_yaw", matrix_to_angles, 2e-6, locked_matrix},
    };
    check_transform_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}

static exact straight(exact a, exact b, double t) { return unit(plus(times(a, 1 - t), times(beside(b, a), t)), 4); }
static double apart(exact a, exact b) { return 2 * half_angle(turn_between(a, b)); }
static double slerp(const exact *v) { return gap(v[0], arc(v[1], v[2], v[3].e[0]), 4); }
static double nlerp(const exact *v) { return gap(v[0], straight(v[1], v[2], v[3].e[0]), 4); }
static double angle(const exact *v) { return fabs(v[0].e[0] - apart(v[1], v[2])); }
static double towards(const exact *v)
{
    return rotation_gap(v[0], arc(v[1], v[2], fmin(1, v[3].e[0] / apart(v[1], v[2]))));
}

static double squad(const exact *v)
{
    const double t = v[5].e[0];
    return gap(v[0], arc(arc(v[1], v[4], t), arc(v[2], v[3], t), 2 * t * (1 - t)), 4);
}

static exact control(exact before, exact key, exact after)
{
    return then(key, exponential(times(plus(logarithm(turn_between(key, before)), logarithm(turn_between(key, after))),
                                       -0.25)));
}

static double squad_setup(const exact *v)
{
    const exact end = beside(v[5], v[4]);
    return worse(worse(gap(v[0], control(v[3], v[4], end), 4), gap(v[1], control(v[4], end, v[6]), 4)),
                 gap(v[2], end, 4));
}

static double barycentric(const exact *v)
{
    const double sum = v[4].e[0] + v[5].e[0];
    return gap(v[0], arc(arc(v[1], v[2], sum), arc(v[1], v[3], sum), v[5].e[0] / sum), 4);
}

PathTest(quaternions, interpolation)
{
    static const transform_bound bounds[] = {
        {"quat_slerp", slerp, 5e-7, nearby},
        {"quat_nlerp", nlerp, 3e-7, nearby},
        {"quat_angle_between", angle, 1e-6, nearby},
        {"quat_rotate_towards", towards, 1e-6, nearby},
        {"quat_squad", squad, 1e-6, NULL},
        {"quat_squad_setup", squad_setup, 1e-6, NULL},
        {"quat_barycentric", barycentric, 1e-6, nearby},
    };
    check_transform_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}

static exact shift(exact d) { return xyz(times(then(conjugate(d), row(d, 1)), 2 / inner(d, d, 4))); }
static exact motion(exact d) { return product(turning(d), moving(shift(d))); }
static double motion_gap(exact a, exact b) { return gap(a, b, 16) / norm(row(b, 3), 4); }
static double dual_translation(const exact *v) { return relative_gap(v[0], shift(v[1]), 4); }
static double dual_from_matrix(const exact *v) { return motion_gap(motion(v[0]), v[1]); }
static double dual_to_matrix(const exact *v) { return motion_gap(v[0], motion(v[1])); }
static double dual_product(const exact *v)
{
    return gap(motion(v[0]), product(motion(v[1]), motion(v[2])), 16) / (norm(v[1], 8) + norm(v[2], 8));
}
static double dual_conjugate(const exact *v)
{
    return gap(product(motion(v[0]), motion(v[1])), moving(vec(0, 0, 0, 0)), 16);
}

static double dual_compose(const exact *v)
{
    return gap(v[0], v[2], 4) + relative_gap(row(v[0], 1), times(then(v[2], xyz(v[1])), 0.5), 4);
}

static exact dual_unit(exact d)
{
    d = unit(d, 4);
    return rows(d, plus(row(d, 1), times(d, -inner(d, row(d, 1), 4))), row(d, 2), row(d, 3));
}

static double dual_normalized(const exact *v) { return relative_gap(v[0], dual_unit(v[1]), 8); }
static double dual_blend(const exact *v) { return relative_gap(v[0], dual_unit(straight(v[1], v[2], v[3].e[0])), 8); }

static double dual_point(const exact *v)
{
    const exact moved = row(product(moving(v[1]), motion(v[2])), 3);
    return gap(v[0], moved, 4) / (norm(v[1], 3) + norm(shift(v[2]), 3));
}

PathTest(quaternions, dual)
{
    static const transform_bound bounds[] = {
        {"dual_quat_compose", dual_compose, 2.4e-7, scaled},
        {"dual_quat_translation", dual_translation, 4e-7, NULL},
        {"dual_quat_from_matrix", dual_from_matrix, 1e-6, NULL},
        {"mat_from_dual_quat", dual_to_matrix, 1e-6, NULL},
        {"dual_quat_multiply", dual_product, 1e-6, NULL},
        {"dual_quat_conjugate", dual_conjugate, 1e-12, NULL},
        {"dual_quat_normalize", dual_normalized, 1e-6, scaled},
        {"dual_quat_blend", dual_blend, 1e-6, NULL},
        {"dual_quat_transform_point", dual_point, 1e-6, NULL},
    };
    check_transform_bounds(table, bounds, sizeof bounds / sizeof *bounds);
}
