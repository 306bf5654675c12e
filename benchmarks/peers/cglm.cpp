/* cglm's inline API. Its conventions are GLM's. */
#define CGLM_ALL_UNALIGNED
#include "scene.hpp"

#include <cglm/cglm.h>

/* A mat4 would promise more alignment than the arrays have. */
using Matrix = vec4[4];

/* cglm declares no input const. */
template <class T>
static ALWAYS_INLINE T &raw(const T &input)
{
    return const_cast<T &>(input);
}

CHAIN(vec3_transform_coord, vec3 &out, const vec3 &v, const Shared<Matrix> &m)
{
    vec4 moved;
    glm_vec4(raw(v), 1, moved);
    glm_mat4_mulv(raw(m.value), moved, moved);
    glm_vec3_divs(moved, moved[3], out);
}
CHAIN(vec3_transform_normal, vec3 &out, const vec3 &v, const Shared<Matrix> &m)
{
    glm_mat4_mulv3(raw(m.value), raw(v), 0, out);
}
CHAIN(vec4_transform, vec4 &out, const vec4 &v, const Shared<Matrix> &m) { glm_mat4_mulv(raw(m.value), raw(v), out); }
CHAIN(vec3_normalize, vec3 &out, const vec3 &v) { glm_vec3_normalize_to(raw(v), out); }
CALL(vec3_dot, float &out, const vec3 &a, const vec3 &b) { out = glm_vec3_dot(raw(a), raw(b)); }
CHAIN(vec3_cross, vec3 &out, const vec3 &a, const vec3 &b) { glm_vec3_cross(raw(a), raw(b), out); }
CALL(vec3_length, float &out, const vec3 &v) { out = glm_vec3_norm(raw(v)); }

CHAIN(vec3_rotate, vec3 &out, const vec3 &v, const versor &q) { glm_quat_rotatev(raw(q), raw(v), out); }
CHAIN(quat_multiply, versor &out, const versor &a, const versor &b) { glm_quat_mul(raw(b), raw(a), out); }
STREAM(quat_normalize, versor &out, const versor &q) { glm_quat_normalize_to(raw(q), out); }
CHAIN(quat_slerp, versor &out, const versor &a, const versor &b, const float &t)
{
    /* Of the two equal rotations, cglm gives the one nearer b, and vecmath the one nearer a. */
    glm_quat_slerp(raw(b), raw(a), 1 - t, out);
}
CALL(mat_rotation_quaternion, Matrix &out, const versor &q) { glm_quat_mat4(raw(q), out); }

CHAIN(mat_multiply, Matrix &out, const Matrix &a, const Matrix &b) { glm_mat4_mul(raw(b), raw(a), out); }
CHAIN(mat_inverse, Matrix &out, Unused /*determinant*/, const Matrix &m) { glm_mat4_inv(raw(m), out); }
STREAM(mat_transpose, Matrix &out, const Matrix &m) { glm_mat4_transpose_to(raw(m), out); }

STREAM(local_to_world, Matrix &world, const Matrix &local, const int32_t &parent, Position at)
{
    if (parent < 0)
        glm_mat4_copy(raw(local), world);
    else
        glm_mat4_mul(at.output(world, static_cast<size_t>(parent)), raw(local), world);
}
STREAM(skin_linear, vec3 &out_position, vec3 &out_normal, vec4 &out_tangent, const vec3 &position, const vec3 &normal,
       const vec4 &tangent, const uint8_t (&joints)[4], const vec4 &weights, Table<Matrix> palette,
       Unused /*joint_type*/, Unused /*weight_type*/)
{
    Matrix m;
    for (int row = 0; row < 4; row++) {
        glm_vec4_scale(palette.at[joints[0]][row], weights[0], m[row]);
        for (int i = 1; i < 4; i++)
            glm_vec4_muladds(palette.at[joints[i]][row], weights[i], m[row]);
    }
    glm_mat4_mulv3(m, raw(position), 1, out_position);
    glm_mat4_mulv3(m, raw(normal), 0, out_normal);
    glm_mat4_mulv3(m, raw(tangent), 0, out_tangent);
    glm_vec3_normalize(out_normal);
    glm_vec3_normalize(out_tangent);
    out_tangent[3] = tangent[3];
}
