/* No library: the arithmetic spelt out as in C, with no special cases, for the compiler to vectorise. */
#include "scene.hpp"
#include "wide_loops.hpp"

struct Float3 {
    float x, y, z;
};
struct Float4 {
    float x, y, z, w;
};
using Matrix = float[4][4];

static ALWAYS_INLINE float dot(Float3 a, Float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static ALWAYS_INLINE Float3 cross(Float3 a, Float3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static ALWAYS_INLINE float column(const Float3 &v, const Matrix &m, int i)
{
    return v.x * m[0][i] + v.y * m[1][i] + v.z * m[2][i];
}
static ALWAYS_INLINE float lesser(float a, float b) { return a < b ? a : b; }
static ALWAYS_INLINE float greater(float a, float b) { return a > b ? a : b; }
static ALWAYS_INLINE int32_t unorm(float x, float most)
{
    return static_cast<int32_t>(lesser(greater(x * most + 0.5F, 0), most)); /* NOLINT(bugprone-incorrect-roundings) */
}

STREAM(vec3_transform_coord, Float3 &out, const Float3 &v, const Shared<Matrix> &shared)
{
    const Matrix &m = shared.value;
    const float scale = 1 / (column(v, m, 3) + m[3][3]);
    out = {(column(v, m, 0) + m[3][0]) * scale, (column(v, m, 1) + m[3][1]) * scale,
           (column(v, m, 2) + m[3][2]) * scale};
}
STREAM(vec3_transform_normal, Float3 &out, const Float3 &v, const Shared<Matrix> &m)
{
    out = {column(v, m.value, 0), column(v, m.value, 1), column(v, m.value, 2)};
}
STREAM(vec4_transform, float (&out)[4], const Float4 &v, const Shared<Matrix> &m)
{
    for (int i = 0; i < 4; i++)
        out[i] = v.x * m.value[0][i] + v.y * m.value[1][i] + v.z * m.value[2][i] + v.w * m.value[3][i];
}
STREAM(vec3_normalize, Float3 &out, const Float3 &v)
{
    const float scale = 1 / sqrtf(dot(v, v));
    out = {v.x * scale, v.y * scale, v.z * scale};
}
STREAM(vec3_dot, float &out, const Float3 &a, const Float3 &b) { out = dot(a, b); }
STREAM(vec3_cross, Float3 &out, const Float3 &a, const Float3 &b) { out = cross(a, b); }
STREAM(vec3_length, float &out, const Float3 &v) { out = sqrtf(dot(v, v)); }
STREAM(vec_multiply_add, float &out, const float &a, const float &b, const float &c) { out = a * b + c; }

STREAM(vec3_rotate, Float3 &out, const Float3 &v, const Float4 &q)
{
    const Float3 t = cross({2 * q.x, 2 * q.y, 2 * q.z}, v);
    const Float3 u = cross({q.x, q.y, q.z}, t);
    out = {v.x + q.w * t.x + u.x, v.y + q.w * t.y + u.y, v.z + q.w * t.z + u.z};
}
STREAM(mat_multiply, Matrix &out, const Matrix &a, const Matrix &b)
{
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++)
            out[i][j] = a[i][0] * b[0][j] + a[i][1] * b[1][j] + a[i][2] * b[2][j] + a[i][3] * b[3][j];
    }
}

STREAM(store_ubyten4, uint8_t (&out)[4], const float (&v)[4])
{
    for (int i = 0; i < 4; i++)
        out[i] = static_cast<uint8_t>(unorm(v[i], 255));
}
STREAM(load_ubyten4, float (&out)[4], const uint8_t (&v)[4])
{
    for (int i = 0; i < 4; i++)
        out[i] = static_cast<float>(v[i]) * (1.0F / 255);
}
STREAM(store_udecn4, uint32_t &out, const Float4 &v)
{
    out = static_cast<uint32_t>(unorm(v.x, 1023) | unorm(v.y, 1023) << 10 | unorm(v.z, 1023) << 20) |
          static_cast<uint32_t>(unorm(v.w, 3)) << 30;
}

/* Compilers do not vectorise these conversions, so a user who cares writes the intrinsic. */
#if LANES == 16
WIDE(convert_float_to_half, Halves &out, const Floats &x) { out = reinterpret_cast<Halves>(_mm512_cvtps_ph(x, 0)); }
WIDE(convert_half_to_float, Floats &out, const Halves &x) { out = _mm512_cvtph_ps(reinterpret_cast<__m256i>(x)); }
#elif LANES == 8
WIDE(convert_float_to_half, Halves &out, const Floats &x) { out = reinterpret_cast<Halves>(_mm256_cvtps_ph(x, 0)); }
WIDE(convert_half_to_float, Floats &out, const Halves &x) { out = _mm256_cvtph_ps(reinterpret_cast<__m128i>(x)); }
#elif defined(__ARM_NEON)
WIDE(convert_float_to_half, Halves &out, const Floats &x) { out = reinterpret_cast<Halves>(vcvt_f16_f32(x)); }
WIDE(convert_half_to_float, Floats &out, const Halves &x) { out = vcvt_f32_f16(reinterpret_cast<float16x4_t>(x)); }
#endif

STREAM(sphere_cull, uint8_t &visible, const Sphere<Float3> &sphere, const Shared<Float4[6]> &planes)
{
    float farthest = -INFINITY;
    for (const Float4 &plane : planes.value)
        farthest = greater(dot({plane.x, plane.y, plane.z}, sphere.center) + plane.w, farthest);
    visible = static_cast<uint8_t>(farthest <= sphere.radius);
}
STREAM(vec3_bounds, Result<Least<float[3]>> &least, Result<Greatest<float[3]>> &greatest, const float (&point)[3])
{
    for (int i = 0; i < 3; i++) {
        least.value.point[i] = lesser(least.value.point[i], point[i]);
        greatest.value.point[i] = greater(greatest.value.point[i], point[i]);
    }
}
