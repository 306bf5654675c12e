/* What DirectXMath programs rely on, other than the routines that forwarding.py covers. */
#ifdef _WIN32
#include <windows.h>
#else
#include <algorithm>
#include <cmath>
/* The macros of windows.h that collide with most. */
#define min(a, b) broken
#define max(a, b) broken
#define near
#define far
#define small char
#endif

#include <DirectXCollision.h>
#include <DirectXColors.h>
#include <DirectXMath.h>
#include <DirectXPackedVector.h>

#undef min
#undef max
#if !defined(assert) || !defined(INFINITY)
#error "DirectXMath.h must bring in assert.h and math.h"
#endif

#include "check.hpp"

#include <initializer_list>
#include <type_traits>

namespace DirectX
{
struct XMFLOAT3; /* Programs declare these ahead of the header. */
struct XMMATRIX;
struct BoundingBox;
} // namespace DirectX
using namespace DirectX;
using namespace DirectX::PackedVector;

template <size_t Size, size_t Alignment, class... T>
constexpr bool plain = ((sizeof(T) == Size && alignof(T) == Alignment && std::is_standard_layout_v<T> &&
                         std::is_trivially_copyable_v<T> && std::is_nothrow_default_constructible_v<T> &&
                         std::is_nothrow_move_constructible_v<T> && std::is_nothrow_copy_assignable_v<T>) &&
                        ...);

static_assert(plain<8, 4, XMFLOAT2, XMINT2, XMUINT2> && plain<12, 4, XMFLOAT3, XMINT3, XMUINT3>);
static_assert(plain<16, 4, XMFLOAT4, XMINT4, XMUINT4, BoundingSphere> &&
              plain<16, 16, XMFLOAT2A, XMFLOAT3A, XMFLOAT4A>);
static_assert(plain<16, 16, XMVECTORF32, XMVECTORI32, XMVECTORU32, XMVECTORU8> && plain<64, 16, XMMATRIX, XMFLOAT4X4A>);
static_assert(plain<36, 4, XMFLOAT3X3> && plain<48, 4, XMFLOAT4X3, XMFLOAT3X4> && plain<64, 4, XMFLOAT4X4>);
static_assert(plain<48, 16, XMFLOAT4X3A, XMFLOAT3X4A>);
static_assert(plain<24, 4, BoundingBox> && plain<40, 4, BoundingOrientedBox> && plain<52, 4, BoundingFrustum>);
static_assert(plain<2, 2, HALF, XMU565, XMU555, XMUNIBBLE4, XMBYTE2, XMBYTEN2, XMUBYTE2, XMUBYTEN2>);
static_assert(plain<4, 4, XMCOLOR, XMHALF2, XMFLOAT3PK, XMFLOAT3SE, XMSHORT2, XMSHORTN2, XMUSHORT2, XMUSHORTN2>);
static_assert(
    plain<4, 4, XMBYTE4, XMBYTEN4, XMUBYTE4, XMUBYTEN4, XMDEC4, XMDECN4, XMXDEC4, XMXDECN4, XMUDEC4, XMUDECN4>);
static_assert(plain<8, 8, XMHALF4, XMSHORT4, XMSHORTN4, XMUSHORT4, XMUSHORTN4>);
static_assert(std::is_trivial_v<XMFLOAT3> && std::is_trivial_v<XMMATRIX> && std::is_base_of_v<XMFLOAT3, XMFLOAT3A>);
static_assert(!std::is_convertible_v<const float *, XMFLOAT3> && !std::is_convertible_v<uint32_t, XMUDEC4>);

static_assert(DIRECTX_MATH_VERSION == 321 && XM_CACHE_LINE_SIZE == 64 && XM_PERMUTE_1W == 7 && XM_SELECT_1 == ~0U);
static_assert(XMConvertToRadians(180) == XM_PI && XMConvertToDegrees(XM_PIDIV2) == 90);
static_assert(XMMin(1, 2) == 1 && XMMax<double>(1, 2.5) == 2.5 && XMComparisonAllTrue(XM_CRMASK_CR6TRUE));
static_assert(XMFLOAT3A(1, 2, 3).z == 3 && XMINT2(1, -2).y == -2 && XMFLOAT3X3(1, 2, 3, 4, 5, 6, 7, 8, 9)._23 == 6);
static_assert(XMCOLOR(0x11223344).c == 0x11223344 && XMU565(uint8_t{33}, uint8_t{63}, uint8_t{3}).x == 1);
static_assert(BoundingSphere().Radius == 1 && BoundingBox().Extents.y == 1 && BoundingBox().Center.y == 0);
static_assert(BoundingOrientedBox().Orientation.w == 1 && BoundingOrientedBox::CORNER_COUNT == 8);
static_assert(BoundingFrustum().LeftSlope == -1 && BoundingFrustum().Near == 0 && BoundingFrustum().Far == 1);
static_assert(DISJOINT == 0 && ContainmentType::CONTAINS == 2 && PlaneIntersectionType::BACK == 2);
static_assert(Colors::Red.f[0] == 1 && Colors::Gray.f[1] > 0.5F && ColorsLinear::Gray.f[1] < 0.25F);
static_assert(noexcept(XMMatrixInverse(nullptr, XMMATRIX())) && noexcept(BoundingBox().Contains(BoundingSphere())));

#if __cplusplus >= 202002L
static_assert(XMFLOAT3(1, 2, 3) == XMFLOAT3(1, 2, 3) && XMFLOAT3(1, 2, 3) != XMFLOAT3(1, 2, 4));
static_assert(XMINT3(1, 2, 9) < XMINT3(1, 3, 0) && XMFLOAT4X4() == XMFLOAT4X4() && XMFLOAT2A(2, 0) > XMFLOAT2A(1, 5));
static_assert((XMFLOAT2(NAN, 0) <=> XMFLOAT2(NAN, 0)) == std::partial_ordering::unordered);
#endif
/* A program's own operator, from before C++20. */
static constexpr bool operator==(const XMUINT2 &a, const XMUINT2 &b) { return a.x == b.x; }
static_assert(XMUINT2(1, 2) == XMUINT2(1, 3));

template <class T>
static constexpr bool is_reference(void (* /*function*/)(T))
{
    return std::is_reference_v<T>;
}
#define BY_REFERENCE(type) is_reference(static_cast<void (*)(type)>(nullptr))
static_assert(BY_REFERENCE(CXMVECTOR) && BY_REFERENCE(CXMMATRIX));
#if defined(_XM_NO_INTRINSICS_) || (defined(_WIN64) && !defined(_XM_VECTORCALL_))
static_assert(BY_REFERENCE(FXMVECTOR) && BY_REFERENCE(HXMVECTOR) && BY_REFERENCE(FXMMATRIX));
#elif defined(__aarch64__) || defined(_XM_VECTORCALL_)
static_assert(!BY_REFERENCE(FXMVECTOR) && !BY_REFERENCE(HXMVECTOR) && !BY_REFERENCE(FXMMATRIX));
#elif defined(__x86_64__)
static_assert(!BY_REFERENCE(FXMVECTOR) && !BY_REFERENCE(HXMVECTOR) && BY_REFERENCE(FXMMATRIX));
#endif

XM_ALIGNED_STRUCT(32) Aligned { XM_ALIGNED_DATA(16) float value; };
static_assert(alignof(Aligned) == 32);
XMGLOBALCONST XMVECTORF32 counting = {{{1, 2, 3, 4}}};

/* In the manner of DirectXTK's SimpleMath. */
struct Vector3 : XMFLOAT3 {
    using XMFLOAT3::XMFLOAT3;
    Vector3(FXMVECTOR v) noexcept { XMStoreFloat3(this, v); }
    operator XMVECTOR() const noexcept { return XMLoadFloat3(this); }
    bool operator==(const Vector3 &other) const noexcept { return XMVector3Equal(*this, other); }
};

static bool XM_CALLCONV is(FXMVECTOR v, float x, float y, float z, float w)
{
    return XMVector4Equal(v, XMVectorSet(x, y, z, w));
}

static bool XM_CALLCONV has_bits(FXMVECTOR v, uint32_t x, uint32_t y, uint32_t z, uint32_t w)
{
    return XMVector4EqualInt(v, XMVectorSetInt(x, y, z, w));
}

static void vectors()
{
    const XMVECTORI32 integers = {{{-1, 0, 1, 2}}};
    const XMVECTORU8 bytes = {{{1, 2, 3, 4}}};
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-braces"
    const XMVECTORF32 later = {5, 6, 7, 8};
    XMVECTOR v = {2, 4, 6, 8};
#pragma GCC diagnostic pop
    const float *floats = later;
    CHECK(floats[3] == 8 && is(later.v, 5, 6, 7, 8) && has_bits(integers, ~0U, 0, 1, 2));
    CHECK(has_bits(bytes, 0x04030201, 0, 0, 0));
    CHECK(is(-v + v * v - v / 2.F, 1, 10, 27, 52) && is(2.F * +v / v, 2, 2, 2, 2));
    CHECK(is(v * g_XMTwo - counting, 3, 6, 9, 12) && is(g_XMOne - counting, 0, -1, -2, -3));
    CHECK(is(-counting + 2.F * counting / g_XMOneHalf, 3, 6, 9, 12) && is(counting / 2.F, 0.5F, 1, 1.5F, 2));
    v += v, v -= counting, v *= 2.F, v /= counting, v *= v, v /= 4.F;
    CHECK(is(v, 9, 9, 9, 9));

    CHECK(is(XMVectorSwizzle<3, 0, 1, 1>(counting), 4, 1, 2, 2));
    CHECK(is(XMVectorPermute<7, 0, 5, 2>(counting, later), 8, 1, 6, 3));
    CHECK(is(XMVectorShiftLeft<1>(counting, later), 2, 3, 4, 5));
    CHECK(is(XMVectorRotateLeft<1>(counting), 2, 3, 4, 1) && is(XMVectorRotateRight<1>(counting), 4, 1, 2, 3));
    CHECK(is(XMVectorInsert<1, 1, 0, 0, 1>(counting, later), 6, 2, 3, 5));
    CHECK(is(XMVectorExp(counting), 2, 4, 8, 16) && is(XMVectorLog(g_XMFour), 2, 2, 2, 2));
    CHECK(Vector3(XMVector3Cross(Vector3(1, 0, 0), Vector3(0, 1, 0))) == Vector3(0, 0, 1));
    XMVECTOR(XM_CALLCONV *const operations[])(FXMVECTOR, FXMVECTOR) = {XMVectorAdd, XMVectorShiftLeft<2>};
    CHECK(is(operations[0](counting, later), 6, 8, 10, 12) && is(operations[1](counting, later), 3, 4, 5, 6));
    CHECK([](auto routine) { return routine(0.F); }(XMScalarCos) == 1);

#if defined(_XM_NO_INTRINSICS_)
    CHECK(v.vector4_f32[2] == 9 && XMMatrixTranslation(1, 2, 3)._42 == 2 && XMMatrixTranslation(1, 2, 3)(3, 2) == 3);
#elif defined(_XM_SSE4_INTRINSICS_)
    CHECK(is(_mm_dp_ps(v, counting, 0xf1), 90, 0, 0, 0));
#elif defined(_XM_SSE_INTRINSICS_)
    CHECK(_mm_cvtsi128_si32(integers) == -1 && is(XM_PERMUTE_PS(counting, _MM_SHUFFLE(0, 1, 2, 3)), 4, 3, 2, 1));
#else
    CHECK(is(vaddq_f32(v, counting), 10, 11, 12, 13));
#endif
}

static void constants()
{
    const XMMATRIX identity(g_XMIdentityR0, g_XMIdentityR1, g_XMIdentityR2, g_XMIdentityR3);
    const XMMATRIX negative(g_XMNegIdentityR0, g_XMNegIdentityR1, g_XMNegIdentityR2, g_XMNegIdentityR3);
    const XMMATRIX flips(g_XMNegateX, g_XMNegateY, g_XMNegateZ, g_XMNegateW);
    const XMMATRIX masks(g_XMMaskX, g_XMMaskY, g_XMMaskZ, g_XMMaskW);
    CHECK(XMMatrixIsIdentity(identity) && XMMatrixIsIdentity(-negative));
    for (size_t i = 0; i < 4; i++) {
        CHECK(XMVector4Equal(flips.r[i], g_XMOne - identity.r[i] * g_XMTwo));
        CHECK(XMVector4EqualInt(masks.r[i], XMVectorEqual(identity.r[i], g_XMOne)));
    }
    CHECK(XMVector4EqualInt(g_XMInfinity, XMVectorSplatInfinity()) && XMVector4IsNaN(g_XMQNaN));
    CHECK(XMVector4EqualInt(g_XMNegativeZero, -g_XMZero) && XMVector4Equal(g_XMEpsilon, XMVectorSplatEpsilon()));
    CHECK(XMVectorGetW(g_XMFltMin) == FLT_MIN && XMVectorGetW(g_XMFltMax) == FLT_MAX);
    CHECK(is(XMVectorAndInt(g_XMNegativeOne, g_XMAbsMask), 1, 1, 1, 1));
    CHECK(XMVector4Equal(g_XMTwoPi - g_XMPi, g_XMHalfPi * 2.F) && XMVectorGetZ(g_XMPi) == XM_PI);
    CHECK(has_bits(g_XMSelect1000, ~0U, 0, 0, 0) && has_bits(g_XMSelect1100, ~0U, ~0U, 0, 0));
    CHECK(has_bits(g_XMSelect1110, ~0U, ~0U, ~0U, 0) && has_bits(g_XMMask3, ~0U, ~0U, ~0U, 0));
    CHECK(has_bits(g_XMSelect1010, ~0U, 0, ~0U, 0) && has_bits(g_XMSelect0101, 0, ~0U, 0, ~0U));
    CHECK(has_bits(g_XMSelect1011, ~0U, 0, ~0U, ~0U) && XMVerifyCPUSupport());

    /* These have their own definitions, to be constexpr. */
    for (const uint32_t record : {0U, XM_CRMASK_CR6TRUE, XM_CRMASK_CR6FALSE}) {
        CHECK(XMComparisonAllTrue(record) == vm_comparison_all_true(record));
        CHECK(XMComparisonAnyTrue(record) == vm_comparison_any_true(record));
        CHECK(XMComparisonAllFalse(record) == vm_comparison_all_false(record));
        CHECK(XMComparisonAnyFalse(record) == vm_comparison_any_false(record));
        CHECK(XMComparisonMixed(record) == vm_comparison_mixed(record));
        CHECK(XMComparisonAllInBounds(record) == vm_comparison_all_in_bounds(record));
        CHECK(XMComparisonAnyOutOfBounds(record) == vm_comparison_any_out_of_bounds(record));
    }
    CHECK(XMConvertToRadians(33) == vm_convert_to_radians(33) && XMConvertToDegrees(2) == vm_convert_to_degrees(2));
}

static void matrices()
{
    const float values[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    XMMATRIX m(values);
    const XMMATRIX same(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    CHECK(is(m.r[1], 5, 6, 7, 8) && XMMatrixIsIdentity(+m - same + XMMatrixIdentity()));
    CHECK(is((XMMatrixTranslation(1, 2, 3) * XMMatrixScaling(2, 3, 4)).r[3], 2, 6, 12, 1));
    m += same * 2, m -= 0.5F * same, m *= 4, m /= 10, m *= XMMatrixScaling(1, 2, 3);
    CHECK(is(m.r[3], 13, 28, 45, 16));

    XMFLOAT4X3A stored(values);
    stored(0, 1) = -1;
    CHECK(stored._12 == -1 && stored.m[3][0] == 10 && stored.f[11] == 12 && XMFLOAT3X4(values)._31 == 9);
}

static void packed_types()
{
    const float values[] = {1, 0, 0.2F, 1};
    const int8_t small_values[] = {1, -2, 3, -4};
    CHECK(XMCOLOR(values) == 0xffff0033 && XMCOLOR(0.F, 1.F, 0.F, 0.F).g == 255);
    CHECK(XMHALF2(1.F, -2.F).v == 0xc0003c00 && XMHALF4(values).w == 0x3c00 && XMHALF2(HALF{1}, HALF{2}).y == 2);
    CHECK(XMBYTE4(small_values).v == 0xfc03fe01 && XMSHORTN4(values).x == 32767 && XMUBYTEN2(values).v == 255);
    CHECK(XMU555(1.F, 2.F, 3.F, true) == 0x8c41 && XMU555(uint8_t{1}, uint8_t{2}, uint8_t{3}, true) == 0x8c41);
    CHECK(XMU565(1.F, 2.F, 3.F) == 0x1841 && XMUNIBBLE4(1.F, 2.F, 3.F, 4.F) == 0x4321);
    CHECK(XMDEC4(-1.F, 2.F, 3.F, -1.F).w == -1 && XMXDEC4(-1.F, 2.F, 3.F, 3.F).w == 3 && XMDECN4(values).x == 511);
    XMFLOAT3PK small_floats(1.F, 2.F, 4.F);
    CHECK(small_floats.ye == 16 && is(XMLoadFloat3PK(&small_floats), 1, 2, 4, 0) && (small_floats = 7U).xm == 7);
}

static void volumes()
{
    const BoundingFrustum left_handed = XMMatrixPerspectiveLH(2, 2, 1, 2);
    const BoundingFrustum right_handed(XMMatrixPerspectiveRH(2, 2, 1, 2), true);
    CHECK(left_handed.Near == 1 && left_handed.Far == 2 && right_handed.Near == -2 && right_handed.Far == -1);

    /* The optimiser must see that the C routines touch these structs. */
    BoundingSphere sphere({1, 2, 3}, 4);
    BoundingSphere merged;
    sphere.Radius = 8;
    const auto merge = BoundingSphere::CreateMerged;
    merge(merged, sphere, merged);
    CHECK(merged.Radius == 8 && merged.Center.z == 3);

    bool (BoundingBox::*const meets)(const BoundingSphere &) const = &BoundingBox::Intersects;
    CHECK((BoundingBox().*meets)(sphere) && !(BoundingBox({20, 0, 0}, {1, 1, 1}).*meets)(sphere));
}

int main()
{
    vectors();
    constants();
    matrices();
    packed_types();
    volumes();
    return summary("surface");
}
