/* Eigen's fixed-size types. Its conventions are GLM's. */
#define EIGEN_MAX_STATIC_ALIGN_BYTES 0 /* It still vectorises, with unaligned loads. */
#include "loops.hpp"

#include <Eigen/Geometry>

using Eigen::half, Eigen::Matrix4f, Eigen::Quaternionf, Eigen::Vector3f, Eigen::Vector4f;

CHAIN(vec3_transform_coord, Vector3f &out, const Vector3f &v, const Shared<Matrix4f> &m)
{
    const Vector4f moved = m.value * Vector4f(v.x(), v.y(), v.z(), 1);
    out = moved.head<3>() / moved.w();
}
CHAIN(vec3_transform_normal, Vector3f &out, const Vector3f &v, const Shared<Matrix4f> &m)
{
    out.noalias() = m.value.topLeftCorner<3, 3>() * v;
}
CHAIN(vec4_transform, Vector4f &out, const Vector4f &v, const Shared<Matrix4f> &m) { out.noalias() = m.value * v; }
CHAIN(vec3_normalize, Vector3f &out, const Vector3f &v) { out = v.normalized(); }
CALL(vec3_dot, float &out, const Vector3f &a, const Vector3f &b) { out = a.dot(b); }
CHAIN(vec3_cross, Vector3f &out, const Vector3f &a, const Vector3f &b) { out = a.cross(b); }
CALL(vec3_length, float &out, const Vector3f &v) { out = v.norm(); }

CHAIN(vec3_rotate, Vector3f &out, const Vector3f &v, const Quaternionf &q) { out = q * v; }
CHAIN(quat_multiply, Quaternionf &out, const Quaternionf &a, const Quaternionf &b) { out = b * a; }
STREAM(quat_normalize, Quaternionf &out, const Quaternionf &q) { out = q.normalized(); }
CHAIN(quat_slerp, Quaternionf &out, const Quaternionf &a, const Quaternionf &b, const float &t) { out = a.slerp(t, b); }
CALL(mat_rotation_quaternion, Matrix4f &out, const Quaternionf &q)
{
    out.setIdentity();
    out.topLeftCorner<3, 3>() = q.toRotationMatrix();
}

CHAIN(mat_multiply, Matrix4f &out, const Matrix4f &a, const Matrix4f &b) { out.noalias() = b * a; }
CHAIN(mat_inverse, Matrix4f &out, Unused /*determinant*/, const Matrix4f &m) { out = m.inverse(); }
STREAM(mat_transpose, Matrix4f &out, const Matrix4f &m) { out = m.transpose(); }

STREAM(convert_float_to_half, half &out, const float &x) { out = half(x); }
STREAM(convert_half_to_float, float &out, const half &x) { out = static_cast<float>(x); }
