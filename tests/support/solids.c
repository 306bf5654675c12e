#include "solids.h"

#include <math.h>

#define CUT_OFF 1e4

const char *const shape_names[] = {"sphere", "box", "obox", "frustum", "triangle", "point", "ray"};

static const triple zero = {0, 0, 0};

triple triple_of(const float *xyz) { return (triple){xyz[0], xyz[1], xyz[2]}; }
double triple_dot(triple a, triple b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

triple triple_step(triple from, triple along, double times)
{
    return (triple){from.x + along.x * times, from.y + along.y * times, from.z + along.z * times};
}

static triple minus(triple a, triple b) { return triple_step(a, b, -1); }
double triple_distance(triple a, triple b) { return sqrt(triple_dot(minus(a, b), minus(a, b))); }

static triple cross(triple a, triple b)
{
    return (triple){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

triple triple_turned(triple v, const vm_float4 *quaternion)
{
    const triple axis = {quaternion->x, quaternion->y, quaternion->z};
    const double w = quaternion->w;
    const triple change = triple_step(cross(axis, cross(axis, v)), cross(axis, v), w);
    return triple_step(v, change, 2 / (triple_dot(axis, axis) + w * w));
}

triple random_triple(random_source *random, float size)
{
    float xyz[3];
    for (size_t i = 0; i < 3; i++)
        xyz[i] = random_between(random, -size, size);
    return triple_of(xyz);
}

static vm_float4 rounded(triple v, double w) { return (vm_float4){(float)v.x, (float)v.y, (float)v.z, (float)w}; }

static vm_float4 orientation_near_none(random_source *random, float spread)
{
    const triple axis = random_triple(random, spread);
    const double w = random_between(random, -1, 1);
    const double length = sqrt(triple_dot(axis, axis) + w * w);
    return rounded(triple_step(zero, axis, 1 / length), w / length);
}

vm_float4 random_orientation(random_source *random) { return orientation_near_none(random, 1); }

static void fill_frustum(vm_frustum *f, random_source *random)
{
    const float forward = random_bits(random) % 2 ? 1 : -1;
    const float nearest = random_between(random, 0.1F, 1);
    const float farthest = random_bits(random) % 3 ? random_between(random, 2, 6) : INFINITY;
    f->near_z = fminf(forward * nearest, forward * farthest);
    f->far_z = fmaxf(forward * nearest, forward * farthest);
    f->left_slope = forward * random_between(random, -1, 0.2F);
    f->right_slope = f->left_slope + forward * random_between(random, 0.3F, 1.5F);
    f->bottom_slope = forward * random_between(random, -1, 0.2F);
    f->top_slope = f->bottom_slope + forward * random_between(random, 0.3F, 1.5F);
}

shape random_shape(random_source *random, shape_kind kind)
{
    shape s = {.kind = kind};
    const uint32_t style = random_bits(random) % 8;
    const vm_float4 orientation = orientation_near_none(random, style < 2 ? 1e-3F * (float)style : 1);
    for (size_t i = 0; i < 3; i++)
        s.vectors[i] = rounded(random_triple(random, 3), 0);
    if (kind <= OBOX) {
        for (size_t i = 3; i < 6; i++)
            s.words[i] = random_between(random, 0.25F, 2);
        s.words[4] *= style == 2 ? 0.01F : 1;
        s.obox.orientation = orientation;
    } else if (kind == FRUSTUM) {
        s.frustum.orientation = orientation;
        fill_frustum(&s.frustum, random);
    } else if (kind == TRIANGLE && style < 3) {
        const triple first = triple_of(s.words);
        const triple on_side = triple_step(first, minus(triple_of(s.words + 4), first), style == 0 ? 0 : 0.3);
        s.vectors[2] = rounded(triple_step(on_side, random_triple(random, 1e-3F), style == 2), 0);
    }
    return s;
}

shape shape_moved(shape s, triple along, double times)
{
    for (size_t i = 0; i < (s.kind == TRIANGLE ? 3U : 1U); i++)
        s.vectors[i] = rounded(triple_step(triple_of(s.words + 4 * i), along, times), s.vectors[i].w);
    return s;
}

shape shape_scaled(shape s, float scale)
{
    static const unsigned lengths[] = {0xf, 0x3f, 0x3f, 0x1807, 0x777, 0x7, 0x7}; /* a bit for each word */
    for (size_t i = 0; i < 13; i++)
        s.words[i] *= lengths[s.kind] >> i & 1 ? scale : 1;
    return s;
}

solid solid_at(triple point) { return (solid){{point}, 1, 0}; }

/* Corners go around one end, and then around the other. */
static triple corner_of(const shape *s, size_t i, double cut_off)
{
    const bool right = i % 4 == 1 || i % 4 == 2;
    const bool second = i % 4 >= 2;
    if (s->kind == FRUSTUM) {
        const vm_frustum *f = &s->frustum;
        const double z = fmax(-cut_off, fmin(cut_off, i < 4 ? f->near_z : f->far_z));
        const triple local = {z * (right ? f->right_slope : f->left_slope),
                              z * (second ? f->bottom_slope : f->top_slope), z};
        return triple_step(triple_of(s->words), triple_turned(local, &f->orientation), 1);
    }
    const triple e = triple_of(s->words + 3);
    const triple local = {right ? e.x : -e.x, second ? e.y : -e.y, i < 4 ? e.z : -e.z};
    return triple_step(triple_of(s->words), s->kind == OBOX ? triple_turned(local, &s->obox.orientation) : local, 1);
}

static solid solid_within(const shape *s, double cut_off)
{
    solid result = solid_at(triple_of(s->words));
    if (s->kind == SPHERE)
        result.radius = s->sphere.radius;
    if (s->kind == RAY)
        result.points[result.count++] = triple_step(result.points[0], triple_of(s->words + 4), cut_off);
    for (size_t i = 1; s->kind == TRIANGLE && i < 3; i++)
        result.points[result.count++] = triple_of(s->words + 4 * i);
    if (s->kind >= BOX && s->kind <= FRUSTUM) {
        for (result.count = 0; result.count < 8; result.count++)
            result.points[result.count] = corner_of(s, result.count, cut_off);
    }
    return result;
}

solid solid_of(const shape *s) { return solid_within(s, CUT_OFF); }

triple shape_middle(const shape *s)
{
    const solid part = solid_within(s, 3);
    triple middle = zero;
    for (size_t i = 0; i < part.count; i++)
        middle = triple_step(middle, part.points[i], 1.0 / (double)part.count);
    return middle;
}

static triple outermost(const solid *s, triple direction)
{
    triple best = s->points[0];
    for (size_t i = 1; i < s->count; i++)
        best = triple_dot(minus(s->points[i], best), direction) > 0 ? s->points[i] : best;
    return best;
}

double solid_reach(const solid *s, triple unit) { return triple_dot(outermost(s, unit), unit) + s->radius; }

/* Points of a - b, with the point of `a` that each came from. */
typedef struct simplex {
    triple points[4], sources[4];
    size_t count;
} simplex;

/* The point of the simplex's own space nearest the origin, by Gram and Schmidt. False if it lies outside. */
static bool foot_on(const simplex *s, triple *foot, triple *source)
{
    triple axes[4];
    double made_of[4][4] = {{0}};
    double weights[4] = {1, 0, 0, 0};
    *foot = s->points[0];
    for (size_t i = 1; i < s->count; i++) {
        axes[i] = minus(s->points[i], s->points[0]);
        made_of[i][0] = -1;
        made_of[i][i] = 1;
        for (size_t j = 1; j < i; j++) {
            const double share = triple_dot(axes[i], axes[j]) / triple_dot(axes[j], axes[j]);
            axes[i] = triple_step(axes[i], axes[j], -share);
            for (size_t k = 0; k < 4; k++)
                made_of[i][k] -= share * made_of[j][k];
        }
        const double step = -triple_dot(*foot, axes[i]) / triple_dot(axes[i], axes[i]);
        *foot = triple_step(*foot, axes[i], step);
        for (size_t k = 0; k < 4; k++)
            weights[k] += step * made_of[i][k];
    }
    *source = zero;
    for (size_t i = 0; i < s->count; i++)
        *source = triple_step(*source, s->sources[i], weights[i]);
    return weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0 && weights[3] >= 0;
}

double solid_gap(const solid *a, const solid *b, triple nearest[2])
{
    simplex kept = {{minus(a->points[0], b->points[0])}, {a->points[0]}, 1};
    triple gap = kept.points[0];
    triple on_a = a->points[0];
    for (bool closer = true; closer && kept.count < 4;) {
        const simplex old = kept;
        const triple from = outermost(a, minus(zero, gap));
        const triple fresh = minus(from, outermost(b, gap));
        closer = false;
        for (unsigned subset = 0; subset < 1U << old.count; subset++) {
            simplex trial = {{fresh}, {from}, 1};
            for (size_t i = 0; i < old.count; i++) {
                trial.points[trial.count] = old.points[i];
                trial.sources[trial.count] = old.sources[i];
                trial.count += subset >> i & 1;
            }
            triple foot;
            triple source;
            if (foot_on(&trial, &foot, &source) && triple_dot(foot, foot) < triple_dot(gap, gap)) {
                kept = trial;
                gap = foot;
                on_a = source;
                closer = true;
            }
        }
    }
    if (nearest) {
        nearest[0] = on_a;
        nearest[1] = minus(on_a, gap);
    }
    return triple_distance(gap, zero) - a->radius - b->radius;
}

double protrusion(const shape *volume, const solid *inner)
{
    static const size_t faces[6][3] = {{0, 1, 2}, {4, 5, 6}, {0, 1, 4}, {1, 2, 5}, {2, 3, 6}, {3, 0, 7}};
    const solid outer = solid_within(volume, 10 * CUT_OFF);
    double most = -INFINITY;
    for (size_t i = 0; volume->kind == SPHERE && i < inner->count; i++)
        most = fmax(most, triple_distance(inner->points[i], outer.points[0]) + inner->radius - outer.radius);
    const triple middle = shape_middle(volume);
    for (size_t i = 0; volume->kind != SPHERE && i < 6; i++) {
        const triple corner = outer.points[faces[i][0]];
        triple normal = cross(minus(outer.points[faces[i][1]], corner), minus(outer.points[faces[i][2]], corner));
        normal = triple_step(zero, normal,
                             copysign(1 / triple_distance(normal, zero), triple_dot(normal, minus(corner, middle))));
        most = fmax(most, solid_reach(inner, normal) - triple_dot(normal, corner));
    }
    return most;
}
