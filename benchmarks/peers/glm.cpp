/* GLM. Its column vectors and column-major matrices have vecmath's layout, with products in the other order. */
#define GLM_ENABLE_EXPERIMENTAL
#include "scene.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/packing.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/dual_quaternion.hpp>
#include <glm/gtx/intersect.hpp>

using glm::dualquat, glm::mat3, glm::mat3x4, glm::mat4, glm::quat, glm::u8vec4, glm::uvec3, glm::vec2, glm::vec3,
    glm::vec4;
using Planes = Shared<vec4[6]>;

CHAIN(vec3_transform_coord, vec3 &out, const vec3 &v, const Shared<mat4> &m)
{
    const vec4 moved = m.value * vec4(v, 1);
    out = vec3(moved) / moved.w;
}
CHAIN(vec3_transform_normal, vec3 &out, const vec3 &v, const Shared<mat4> &m) { out = mat3(m.value) * v; }
CHAIN(vec4_transform, vec4 &out, const vec4 &v, const Shared<mat4> &m) { out = m.value * v; }
CHAIN(vec3_normalize, vec3 &out, const vec3 &v) { out = normalize(v); }
CALL(vec3_dot, float &out, const vec3 &a, const vec3 &b) { out = dot(a, b); }
CHAIN(vec3_cross, vec3 &out, const vec3 &a, const vec3 &b) { out = cross(a, b); }
CALL(vec3_length, float &out, const vec3 &v) { out = length(v); }
STREAM(vec3_reflect, vec3 &out, const vec3 &v, const vec3 &normal) { out = reflect(v, normal); }

CHAIN(vec3_rotate, vec3 &out, const vec3 &v, const quat &q) { out = q * v; }
CHAIN(quat_multiply, quat &out, const quat &a, const quat &b) { out = b * a; }
STREAM(quat_normalize, quat &out, const quat &q) { out = normalize(q); }
CHAIN(quat_slerp, quat &out, const quat &a, const quat &b, const float &t) { out = slerp(a, b, t); }
CALL(mat_rotation_quaternion, mat4 &out, const quat &q) { out = mat4_cast(q); }

CHAIN(mat_multiply, mat4 &out, const mat4 &a, const mat4 &b) { out = b * a; }
CHAIN(mat_inverse, mat4 &out, Unused /*determinant*/, const mat4 &m) { out = inverse(m); }
STREAM(mat_transpose, mat4 &out, const mat4 &m) { out = transpose(m); }
STREAM(mat_compose, mat4 &out, const vec3 &move, const quat &q, const vec3 &scale)
{
    const mat3 turn = mat3_cast(q);
    out = mat4(vec4(turn[0] * scale.x, 0), vec4(turn[1] * scale.y, 0), vec4(turn[2] * scale.z, 0), vec4(move, 1));
}

STREAM(convert_float_to_half, uint16_t &out, const float &x) { out = glm::packHalf1x16(x); }
STREAM(convert_half_to_float, float &out, const uint16_t &x) { out = glm::unpackHalf1x16(x); }
STREAM(store_ubyten4, uint32_t &out, const vec4 &v) { out = packUnorm4x8(v); }
STREAM(load_ubyten4, vec4 &out, const uint32_t &v) { out = glm::unpackUnorm4x8(v); }
STREAM(store_udecn4, uint32_t &out, const vec4 &v) { out = packUnorm3x10_1x2(v); }
STREAM(store_ubyten4_srgb, uint32_t &out, const vec4 &v) { out = packUnorm4x8(convertLinearToSRGB(v, 2.4F)); }
STREAM(store_shortn2_oct, uint32_t &out, const vec3 &v)
{
    const vec2 flat = vec2(v) / (std::abs(v.x) + std::abs(v.y) + std::abs(v.z));
    const vec2 signs(std::copysign(1.0F, v.x), std::copysign(1.0F, v.y));
    out = packSnorm2x16(v.z < 0 ? (1.0F - abs(vec2(flat.y, flat.x))) * signs : flat);
}

static ALWAYS_INLINE bool is_visible(const Sphere<vec3> &sphere, const Planes &planes)
{
    bool inside = true;
    for (const vec4 &plane : planes.value)
        inside &= dot(vec3(plane), sphere.center) + plane.w <= sphere.radius;
    return inside;
}
static ALWAYS_INLINE bool is_visible(const Box<vec3> &box, const Planes &planes)
{
    bool inside = true;
    for (const vec4 &plane : planes.value)
        inside &= dot(vec3(plane), box.center) + plane.w <= dot(abs(vec3(plane)), box.extents);
    return inside;
}
static ALWAYS_INLINE void list_if(bool kept, Table<uint32_t> indices, Result<size_t> &count, Position at)
{
    indices.at[count.value] = static_cast<uint32_t>(at.index);
    count.value += static_cast<size_t>(kept);
}
STREAM(sphere_cull, uint8_t &visible, const Sphere<vec3> &sphere, const Planes &planes)
{
    visible = static_cast<uint8_t>(is_visible(sphere, planes));
}
STREAM(sphere_cull_indices, Table<uint32_t> indices, Result<size_t> &count, const Sphere<vec3> &sphere,
       const Planes &planes, Position at)
{
    list_if(is_visible(sphere, planes), indices, count, at);
}
STREAM(box_cull, uint8_t &visible, const Box<vec3> &box, const Planes &planes)
{
    visible = static_cast<uint8_t>(is_visible(box, planes));
}
STREAM(box_cull_indices, Table<uint32_t> indices, Result<size_t> &count, const Box<vec3> &box, const Planes &planes,
       Position at)
{
    list_if(is_visible(box, planes), indices, count, at);
}
STREAM(vec3_bounds, Result<Least<vec3>> &least, Result<Greatest<vec3>> &greatest, const vec3 &point)
{
    least.value.point = min(least.value.point, point);
    greatest.value.point = max(greatest.value.point, point);
}
STREAM(local_to_world, mat4 &world, const mat4 &local, const int32_t &parent, Position at)
{
    world = parent < 0 ? local : at.output(world, static_cast<size_t>(parent)) * local;
}
STREAM(local_to_world_3x4, mat3x4 &world, const mat3x4 &local, const int32_t &parent, Position at)
{
    if (parent < 0) {
        world = local;
        return;
    }
    const mat3x4 above = at.output(world, static_cast<size_t>(parent));
    for (int i = 0; i < 3; i++)
        world[i] = local * vec3(above[i]) + vec4(0, 0, 0, above[i].w);
}

STREAM(skin_linear, vec3 &out_position, vec3 &out_normal, vec4 &out_tangent, const vec3 &position, const vec3 &normal,
       const vec4 &tangent, const u8vec4 &joints, const vec4 &weights, Table<const mat4> palette, Unused /*joint_type*/,
       Unused /*weight_type*/)
{
    const mat4 m = palette.at[joints.x] * weights.x + palette.at[joints.y] * weights.y +
                   palette.at[joints.z] * weights.z + palette.at[joints.w] * weights.w;
    out_position = m * vec4(position, 1);
    out_normal = normalize(mat3(m) * normal);
    out_tangent = vec4(normalize(mat3(m) * vec3(tangent)), tangent.w);
}
STREAM(skin_linear_3x4, vec3 &out_position, vec3 &out_normal, vec4 &out_tangent, const vec3 &position,
       const vec3 &normal, const vec4 &tangent, const u8vec4 &joints, const vec4 &weights, Table<const mat3x4> palette,
       Unused /*joint_type*/, Unused /*weight_type*/)
{
    const mat3x4 m = palette.at[joints.x] * weights.x + palette.at[joints.y] * weights.y +
                     palette.at[joints.z] * weights.z + palette.at[joints.w] * weights.w;
    out_position = vec4(position, 1) * m;
    out_normal = normalize(normal * mat3(m));
    out_tangent = vec4(normalize(vec3(tangent) * mat3(m)), tangent.w);
}
STREAM(skin_dual_quat, vec3 &out_position, vec3 &out_normal, vec4 &out_tangent, const vec3 &position,
       const vec3 &normal, const vec4 &tangent, const u8vec4 &joints, const vec4 &weights,
       Table<const dualquat> palette, Unused /*joint_type*/, Unused /*weight_type*/)
{
    const dualquat &first = palette.at[joints.x];
    dualquat blend = first * weights.x;
    for (int i = 1; i < 4; i++) {
        const dualquat &joint = palette.at[joints[i]];
        blend = blend + joint * std::copysign(weights[i], dot(first.real, joint.real));
    }
    blend = normalize(blend);
    out_position = blend * position;
    out_normal = blend.real * normal;
    out_tangent = vec4(blend.real * vec3(tangent), tangent.w);
}

STREAM(sphere_nearest_hit, Result<Hit> &hit, const Sphere<vec3> &sphere, const Shared<vec3> &origin,
       const Shared<vec3> &direction, const Shared<float> &limit, Position at)
{
    const vec3 to_center = sphere.center - origin.value;
    const float along = dot(to_center, direction.value);
    const float depth_sq = sphere.radius * sphere.radius - dot(to_center, to_center) + along * along;
    if (depth_sq >= 0 && along + std::sqrt(depth_sq) >= 0)
        keep_nearer(hit.value, at, glm::max(along - std::sqrt(depth_sq), 0.0F), limit.value);
}
STREAM(box_nearest_hit, Result<Hit> &hit, const Box<vec3> &box, const Shared<vec3> &origin,
       const Shared<vec3> &direction, const Shared<float> &limit, Position at)
{
    const vec3 inverse = 1.0F / direction.value;
    const vec3 middle = (box.center - origin.value) * inverse;
    const vec3 enter = middle - box.extents * abs(inverse);
    const vec3 leave = middle + box.extents * abs(inverse);
    const float distance = glm::max(glm::max(enter.x, enter.y), glm::max(enter.z, 0.0F));
    if (distance < hit.value.distance && distance <= glm::min(glm::min(leave.x, leave.y), leave.z))
        keep_nearer(hit.value, at, distance, limit.value);
}
STREAM(triangle_nearest_hit, Result<Hit> &hit, const uvec3 &corners, Table<const vec3> vertices, Unused /*stride*/,
       Unused /*index_type*/, const Shared<vec3> &origin, const Shared<vec3> &direction, const Shared<float> &limit,
       Position at)
{
    vec2 weights;
    float distance = 0;
    if (intersectRayTriangle(origin.value, direction.value, vertices.at[corners.x], vertices.at[corners.y],
                             vertices.at[corners.z], weights, distance) &&
        distance >= 0)
        keep_nearer(hit.value, at, distance, limit.value, weights.x, weights.y);
}
