/* Compiled twice, with and without -mavx2, and linked into one program. */
#include <DirectXCollision.h>
#include <DirectXPackedVector.h>

using namespace DirectX;

/* NOLINTBEGIN(misc-use-internal-linkage): each build of this file defines one. */
float with_avx2(const BoundingBox &box, XMFLOAT3 point);
float baseline(const BoundingBox &box, XMFLOAT3 point);
/* NOLINTEND(misc-use-internal-linkage) */

/* Uses each kind of function that the headers have. */
#ifdef __AVX2__
float with_avx2(const BoundingBox &box, XMFLOAT3 point)
#else
float baseline(const BoundingBox &box, XMFLOAT3 point)
#endif
{
    ContainmentType (BoundingBox::*const volatile contains)(FXMVECTOR) const = &BoundingBox::Contains;
    XMMATRIX (XMMATRIX::*const volatile scaled)(float) const = &XMMATRIX::operator*;
    XMVECTOR (*volatile length)(FXMVECTOR) = XMVector3Length;
    const XMFLOAT3A aligned(point.x, point.y, XMMax(point.z, XMConvertToRadians(point.z)));
    const XMVECTOR v = XMVectorSwizzle<1, 0, 2, 3>(XMLoadFloat3A(&aligned)) * g_XMTwo;
    const XMMATRIX m = (XMMatrixIdentity().*scaled)(2) * XMMatrixIdentity();
    BoundingSphere around;
    BoundingSphere::CreateFromBoundingBox(around, box);
    const bool holds = (box.*contains)(v) == CONTAINS && around.Intersects(box) &&
                       PackedVector::XMCOLOR(0, 0, 1, 0) == 255U && aligned == point;
    return holds ? XMVectorGetX(length(XMVector3Transform(v, m))) : 0;
}

#ifndef __AVX2__
int main()
{
    const BoundingBox box({0, 0, 0}, {9, 9, 9});
    const bool has_avx2 = (vm_cpu_features() & VM_CPU_AVX2) != 0;
    return baseline(box, {3, 4, 0}) == 20 && (!has_avx2 || with_avx2(box, {3, 4, 0}) == 20) ? 0 : 1;
}
#endif
