/* vecmath's inline routines, built with the peers' flags. Values stay in registers from one call to the next. */
#include "loops.hpp"

#include <vecmath/vecmath.h>

template <class Stored, class Value, Value (*Load)(const Stored *), void (*Store)(Stored *, Value)>
struct Held {
    Value v;
};
using Vec3 = Held<vm_float3, vm_vec, vm_load_float3, vm_store_float3>;
using Vec4 = Held<vm_float4, vm_vec, vm_load_float4, vm_store_float4>;
using Mat = Held<vm_float4x4, vm_mat, vm_load_float4x4, vm_store_float4x4>;

template <class Stored, class Value, Value (*Load)(const Stored *), void (*Store)(Stored *, Value)>
struct Memory<Held<Stored, Value, Load, Store>> {
    using T = Held<Stored, Value, Load, Store>;
    static constexpr size_t size = sizeof(Stored);
    static ALWAYS_INLINE void load(T &held, const char *from) { held.v = Load(reinterpret_cast<const Stored *>(from)); }
    static ALWAYS_INLINE void store(char *to, const T &held) { Store(reinterpret_cast<Stored *>(to), held.v); }
};

template <class T, bool Written>
struct HeldSlot : BasicSlot {
    static constexpr size_t size = Memory<T>::size;
    static constexpr bool written = Written;
    T held;

    ALWAYS_INLINE T &get(const char *element, Position /*at*/)
    {
        if (!Written)
            Memory<T>::load(held, element);
        return held;
    }
    ALWAYS_INLINE void put(char *element)
    {
        if (Written)
            Memory<T>::store(element, held);
    }
};
template <>
struct Slot<Vec3 &> : HeldSlot<Vec3, true> {
};
template <>
struct Slot<Vec4 &> : HeldSlot<Vec4, true> {
};
template <>
struct Slot<Mat &> : HeldSlot<Mat, true> {
};
template <>
struct Slot<const Vec3 &> : HeldSlot<Vec3, false> {
};
template <>
struct Slot<const Vec4 &> : HeldSlot<Vec4, false> {
};
template <>
struct Slot<const Mat &> : HeldSlot<Mat, false> {
};

#define ALONE(name, ...) WORKLOAD(Loops, AS_CALL, name, __VA_ARGS__)
#define LINKED(name, ...) WORKLOAD(Loops, AS_CALL | AS_CHAIN, name, __VA_ARGS__)

LINKED(vec3_transform_coord, Vec3 &out, const Vec3 &v, const Shared<Mat> &m)
{
    out.v = vm_vec3_transform_coord(v.v, m.value.v);
}
LINKED(vec3_transform_normal, Vec3 &out, const Vec3 &v, const Shared<Mat> &m)
{
    out.v = vm_vec3_transform_normal(v.v, m.value.v);
}
LINKED(vec4_transform, Vec4 &out, const Vec4 &v, const Shared<Mat> &m) { out.v = vm_vec4_transform(v.v, m.value.v); }
LINKED(vec3_normalize, Vec3 &out, const Vec3 &v) { out.v = vm_vec3_normalize(v.v); }
ALONE(vec3_dot, float &out, const Vec3 &a, const Vec3 &b) { out = vm_vec_get_x(vm_vec3_dot(a.v, b.v)); }
LINKED(vec3_cross, Vec3 &out, const Vec3 &a, const Vec3 &b) { out.v = vm_vec3_cross(a.v, b.v); }
ALONE(vec3_length, float &out, const Vec3 &v) { out = vm_vec_get_x(vm_vec3_length(v.v)); }
LINKED(vec3_rotate, Vec3 &out, const Vec3 &v, const Vec4 &q) { out.v = vm_vec3_rotate(v.v, q.v); }
LINKED(quat_multiply, Vec4 &out, const Vec4 &a, const Vec4 &b) { out.v = vm_quat_multiply(a.v, b.v); }
LINKED(quat_slerp, Vec4 &out, const Vec4 &a, const Vec4 &b, const float &t) { out.v = vm_quat_slerp(a.v, b.v, t); }
ALONE(mat_rotation_quaternion, Mat &out, const Vec4 &q) { out.v = vm_mat_rotation_quaternion(q.v); }
LINKED(mat_multiply, Mat &out, const Mat &a, const Mat &b) { out.v = vm_mat_multiply(a.v, b.v); }
LINKED(mat_inverse, Mat &out, Unused /*determinant*/, const Mat &m) { out.v = vm_mat_inverse(nullptr, m.v); }
