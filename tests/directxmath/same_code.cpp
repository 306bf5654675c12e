/* Compiled with and without -DDIRECT, this must give the same instructions. */
#include <DirectXCollision.h>
#include <DirectXPackedVector.h>

using namespace DirectX;
using namespace DirectX::PackedVector;

#ifdef DIRECT
#define EITHER(c, directxmath) c
#else
#define EITHER(c, directxmath) directxmath
#endif
using Matrix = EITHER(vm_mat, XMMATRIX);
using Float3 = EITHER(vm_float3, XMFLOAT3);
using Half4 = EITHER(vm_half4, XMHALF4);
using Sphere = EITHER(vm_sphere, BoundingSphere);
using Box = EITHER(vm_box, BoundingBox);

extern "C" {

vm_vec normal(vm_vec a, vm_vec b)
{
    return EITHER(vm_vec3_normalize(vm_vec3_cross(a, b)), XMVector3Normalize(XMVector3Cross(a, b)));
}

vm_vec slerp(vm_vec a, vm_vec b, float t) { return EITHER(vm_quat_slerp, XMQuaternionSlerp)(a, b, t); }

vm_vec permute(vm_vec a, vm_vec b)
{
    return EITHER(vm_vec_permute(a, b, 1, 0, 7, 4), (XMVectorPermute<1, 0, 7, 4>(a, b)));
}

vm_vec doubled(vm_vec v) { return EITHER(vm_vec_multiply(v, vm_vec_replicate(2)), v * g_XMTwo); }

void move_point(Float3 *p, const Matrix &m)
{
    EITHER(vm_store_float3(p, vm_vec3_transform_coord(vm_load_float3(p), m)),
           XMStoreFloat3(p, XMVector3TransformCoord(XMLoadFloat3(p), m)));
}

void multiply(Matrix &out, const Matrix &a, const Matrix &b) { out = EITHER(vm_mat_multiply(a, b), a * b); }

void invert(Matrix &out, const Matrix &m) { out = EITHER(vm_mat_inverse, XMMatrixInverse)(nullptr, m); }

void pack(Half4 *out, vm_vec v) { EITHER(vm_store_half4, XMStoreHalf4)(out, v); }

bool meets(const Box &box, const Sphere &sphere)
{
    return EITHER(vm_box_intersects_sphere(&box, &sphere), box.Intersects(sphere));
}

void move_box(Box &out, const Box &box, const Matrix &m)
{
    EITHER(vm_box_transform(&box, &out, m), box.Transform(out, m));
}
}
