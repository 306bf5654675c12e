/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VECMATH_DIRECTXMATH_GENERATED_CORE_HPP
#define VECMATH_DIRECTXMATH_GENERATED_CORE_HPP

#include <vecmath/directxmath/registers.hpp>

/** DirectXMath's names for vecmath's routines. */
namespace DirectX {

/** vm_float2 */
struct XMFLOAT2 {
    float x;
    float y;

    XMFLOAT2() = default;
    VM_XM_MEMBER constexpr XMFLOAT2(float _x, float _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT2(const float *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMFLOAT2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMFLOAT2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMFLOAT2, sizeof(vm_float2), alignof(vm_float2));

/** vm_float2a */
struct alignas(16) XMFLOAT2A : XMFLOAT2 {
    XMFLOAT2A() = default;
    VM_XM_MEMBER constexpr XMFLOAT2A(float _x, float _y) noexcept
        : XMFLOAT2(_x, _y) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT2A(const float *values) noexcept
        : XMFLOAT2(values) {}
};
VM_ASSERT_LAYOUT(XMFLOAT2A, sizeof(vm_float2a), alignof(vm_float2a));

/** vm_float3 */
struct XMFLOAT3 {
    float x;
    float y;
    float z;

    XMFLOAT3() = default;
    VM_XM_MEMBER constexpr XMFLOAT3(float _x, float _y, float _z) noexcept
        : x(_x), y(_y), z(_z) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT3(const float *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMFLOAT3 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMFLOAT3 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z <=> other.z;
    }
#endif
};
VM_ASSERT_LAYOUT(XMFLOAT3, sizeof(vm_float3), alignof(vm_float3));

/** vm_float3a */
struct alignas(16) XMFLOAT3A : XMFLOAT3 {
    XMFLOAT3A() = default;
    VM_XM_MEMBER constexpr XMFLOAT3A(float _x, float _y, float _z) noexcept
        : XMFLOAT3(_x, _y, _z) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT3A(const float *values) noexcept
        : XMFLOAT3(values) {}
};
VM_ASSERT_LAYOUT(XMFLOAT3A, sizeof(vm_float3a), alignof(vm_float3a));

/** vm_float4 */
struct XMFLOAT4 {
    float x;
    float y;
    float z;
    float w;

    XMFLOAT4() = default;
    VM_XM_MEMBER constexpr XMFLOAT4(float _x, float _y, float _z, float _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT4(const float *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMFLOAT4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMFLOAT4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMFLOAT4, sizeof(vm_float4), alignof(vm_float4));

/** vm_float4a */
struct alignas(16) XMFLOAT4A : XMFLOAT4 {
    XMFLOAT4A() = default;
    VM_XM_MEMBER constexpr XMFLOAT4A(float _x, float _y, float _z, float _w) noexcept
        : XMFLOAT4(_x, _y, _z, _w) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT4A(const float *values) noexcept
        : XMFLOAT4(values) {}
};
VM_ASSERT_LAYOUT(XMFLOAT4A, sizeof(vm_float4a), alignof(vm_float4a));

/** vm_int2 */
struct XMINT2 {
    int32_t x;
    int32_t y;

    XMINT2() = default;
    VM_XM_MEMBER constexpr XMINT2(int32_t _x, int32_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMINT2(const int32_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMINT2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMINT2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMINT2, sizeof(vm_int2), alignof(vm_int2));

/** vm_int3 */
struct XMINT3 {
    int32_t x;
    int32_t y;
    int32_t z;

    XMINT3() = default;
    VM_XM_MEMBER constexpr XMINT3(int32_t _x, int32_t _y, int32_t _z) noexcept
        : x(_x), y(_y), z(_z) {}
    VM_XM_MEMBER constexpr explicit XMINT3(const int32_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMINT3 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMINT3 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z <=> other.z;
    }
#endif
};
VM_ASSERT_LAYOUT(XMINT3, sizeof(vm_int3), alignof(vm_int3));

/** vm_int4 */
struct XMINT4 {
    int32_t x;
    int32_t y;
    int32_t z;
    int32_t w;

    XMINT4() = default;
    VM_XM_MEMBER constexpr XMINT4(int32_t _x, int32_t _y, int32_t _z, int32_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMINT4(const int32_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMINT4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMINT4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMINT4, sizeof(vm_int4), alignof(vm_int4));

/** vm_uint2 */
struct XMUINT2 {
    uint32_t x;
    uint32_t y;

    XMUINT2() = default;
    VM_XM_MEMBER constexpr XMUINT2(uint32_t _x, uint32_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMUINT2(const uint32_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUINT2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUINT2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUINT2, sizeof(vm_uint2), alignof(vm_uint2));

/** vm_uint3 */
struct XMUINT3 {
    uint32_t x;
    uint32_t y;
    uint32_t z;

    XMUINT3() = default;
    VM_XM_MEMBER constexpr XMUINT3(uint32_t _x, uint32_t _y, uint32_t _z) noexcept
        : x(_x), y(_y), z(_z) {}
    VM_XM_MEMBER constexpr explicit XMUINT3(const uint32_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUINT3 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUINT3 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z <=> other.z;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUINT3, sizeof(vm_uint3), alignof(vm_uint3));

/** vm_uint4 */
struct XMUINT4 {
    uint32_t x;
    uint32_t y;
    uint32_t z;
    uint32_t w;

    XMUINT4() = default;
    VM_XM_MEMBER constexpr XMUINT4(uint32_t _x, uint32_t _y, uint32_t _z, uint32_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMUINT4(const uint32_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUINT4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUINT4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUINT4, sizeof(vm_uint4), alignof(vm_uint4));

/** vm_float3x3 */
struct XMFLOAT3X3 {
    VM_NAMELESS union {
        struct {
            float _11;
            float _12;
            float _13;
            float _21;
            float _22;
            float _23;
            float _31;
            float _32;
            float _33;
        };
        float m[3][3];
    };

    XMFLOAT3X3() = default;
    VM_XM_MEMBER constexpr XMFLOAT3X3(float m11, float m12, float m13, float m21, float m22, float m23, float m31,
        float m32, float m33) noexcept
        : _11(m11), _12(m12), _13(m13), _21(m21), _22(m22), _23(m23), _31(m31), _32(m32), _33(m33) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT3X3(const float *values) noexcept
        : _11(values[0]), _12(values[1]), _13(values[2]), _21(values[3]), _22(values[4]), _23(values[5]),
            _31(values[6]), _32(values[7]), _33(values[8]) {}
    VM_XM_MEMBER float operator()(size_t row, size_t column) const noexcept { return m[row][column]; }
    VM_XM_MEMBER float &operator()(size_t row, size_t column) noexcept { return m[row][column]; }
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMFLOAT3X3 &other) const noexcept
    {
        return _11 == other._11
            && _12 == other._12
            && _13 == other._13
            && _21 == other._21
            && _22 == other._22
            && _23 == other._23
            && _31 == other._31
            && _32 == other._32
            && _33 == other._33;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMFLOAT3X3 &other) const noexcept
    {
        return _11 != other._11 ? _11 <=> other._11
            : _12 != other._12 ? _12 <=> other._12
            : _13 != other._13 ? _13 <=> other._13
            : _21 != other._21 ? _21 <=> other._21
            : _22 != other._22 ? _22 <=> other._22
            : _23 != other._23 ? _23 <=> other._23
            : _31 != other._31 ? _31 <=> other._31
            : _32 != other._32 ? _32 <=> other._32
            : _33 <=> other._33;
    }
#endif
};
VM_ASSERT_LAYOUT(XMFLOAT3X3, sizeof(vm_float3x3), alignof(vm_float3x3));

/** vm_float4x3 */
struct XMFLOAT4X3 {
    VM_NAMELESS union {
        struct {
            float _11;
            float _12;
            float _13;
            float _21;
            float _22;
            float _23;
            float _31;
            float _32;
            float _33;
            float _41;
            float _42;
            float _43;
        };
        float m[4][3];
        float f[12];
    };

    XMFLOAT4X3() = default;
    VM_XM_MEMBER constexpr XMFLOAT4X3(float m11, float m12, float m13, float m21, float m22, float m23, float m31,
        float m32, float m33, float m41, float m42, float m43) noexcept
        : _11(m11), _12(m12), _13(m13), _21(m21), _22(m22), _23(m23), _31(m31), _32(m32), _33(m33), _41(m41), _42(m42),
            _43(m43) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT4X3(const float *values) noexcept
        : _11(values[0]), _12(values[1]), _13(values[2]), _21(values[3]), _22(values[4]), _23(values[5]),
            _31(values[6]), _32(values[7]), _33(values[8]), _41(values[9]), _42(values[10]), _43(values[11]) {}
    VM_XM_MEMBER float operator()(size_t row, size_t column) const noexcept { return m[row][column]; }
    VM_XM_MEMBER float &operator()(size_t row, size_t column) noexcept { return m[row][column]; }
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMFLOAT4X3 &other) const noexcept
    {
        return _11 == other._11
            && _12 == other._12
            && _13 == other._13
            && _21 == other._21
            && _22 == other._22
            && _23 == other._23
            && _31 == other._31
            && _32 == other._32
            && _33 == other._33
            && _41 == other._41
            && _42 == other._42
            && _43 == other._43;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMFLOAT4X3 &other) const noexcept
    {
        return _11 != other._11 ? _11 <=> other._11
            : _12 != other._12 ? _12 <=> other._12
            : _13 != other._13 ? _13 <=> other._13
            : _21 != other._21 ? _21 <=> other._21
            : _22 != other._22 ? _22 <=> other._22
            : _23 != other._23 ? _23 <=> other._23
            : _31 != other._31 ? _31 <=> other._31
            : _32 != other._32 ? _32 <=> other._32
            : _33 != other._33 ? _33 <=> other._33
            : _41 != other._41 ? _41 <=> other._41
            : _42 != other._42 ? _42 <=> other._42
            : _43 <=> other._43;
    }
#endif
};
VM_ASSERT_LAYOUT(XMFLOAT4X3, sizeof(vm_float4x3), alignof(vm_float4x3));

/** vm_float4x3a */
struct alignas(16) XMFLOAT4X3A : XMFLOAT4X3 {
    XMFLOAT4X3A() = default;
    VM_XM_MEMBER constexpr XMFLOAT4X3A(float m11, float m12, float m13, float m21, float m22, float m23, float m31,
        float m32, float m33, float m41, float m42, float m43) noexcept
        : XMFLOAT4X3(m11, m12, m13, m21, m22, m23, m31, m32, m33, m41, m42, m43) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT4X3A(const float *values) noexcept
        : XMFLOAT4X3(values) {}
};
VM_ASSERT_LAYOUT(XMFLOAT4X3A, sizeof(vm_float4x3a), alignof(vm_float4x3a));

/** vm_float3x4 */
struct XMFLOAT3X4 {
    VM_NAMELESS union {
        struct {
            float _11;
            float _12;
            float _13;
            float _14;
            float _21;
            float _22;
            float _23;
            float _24;
            float _31;
            float _32;
            float _33;
            float _34;
        };
        float m[3][4];
        float f[12];
    };

    XMFLOAT3X4() = default;
    VM_XM_MEMBER constexpr XMFLOAT3X4(float m11, float m12, float m13, float m14, float m21, float m22, float m23,
        float m24, float m31, float m32, float m33, float m34) noexcept
        : _11(m11), _12(m12), _13(m13), _14(m14), _21(m21), _22(m22), _23(m23), _24(m24), _31(m31), _32(m32), _33(m33),
            _34(m34) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT3X4(const float *values) noexcept
        : _11(values[0]), _12(values[1]), _13(values[2]), _14(values[3]), _21(values[4]), _22(values[5]),
            _23(values[6]), _24(values[7]), _31(values[8]), _32(values[9]), _33(values[10]), _34(values[11]) {}
    VM_XM_MEMBER float operator()(size_t row, size_t column) const noexcept { return m[row][column]; }
    VM_XM_MEMBER float &operator()(size_t row, size_t column) noexcept { return m[row][column]; }
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMFLOAT3X4 &other) const noexcept
    {
        return _11 == other._11
            && _12 == other._12
            && _13 == other._13
            && _14 == other._14
            && _21 == other._21
            && _22 == other._22
            && _23 == other._23
            && _24 == other._24
            && _31 == other._31
            && _32 == other._32
            && _33 == other._33
            && _34 == other._34;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMFLOAT3X4 &other) const noexcept
    {
        return _11 != other._11 ? _11 <=> other._11
            : _12 != other._12 ? _12 <=> other._12
            : _13 != other._13 ? _13 <=> other._13
            : _14 != other._14 ? _14 <=> other._14
            : _21 != other._21 ? _21 <=> other._21
            : _22 != other._22 ? _22 <=> other._22
            : _23 != other._23 ? _23 <=> other._23
            : _24 != other._24 ? _24 <=> other._24
            : _31 != other._31 ? _31 <=> other._31
            : _32 != other._32 ? _32 <=> other._32
            : _33 != other._33 ? _33 <=> other._33
            : _34 <=> other._34;
    }
#endif
};
VM_ASSERT_LAYOUT(XMFLOAT3X4, sizeof(vm_float3x4), alignof(vm_float3x4));

/** vm_float3x4a */
struct alignas(16) XMFLOAT3X4A : XMFLOAT3X4 {
    XMFLOAT3X4A() = default;
    VM_XM_MEMBER constexpr XMFLOAT3X4A(float m11, float m12, float m13, float m14, float m21, float m22, float m23,
        float m24, float m31, float m32, float m33, float m34) noexcept
        : XMFLOAT3X4(m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT3X4A(const float *values) noexcept
        : XMFLOAT3X4(values) {}
};
VM_ASSERT_LAYOUT(XMFLOAT3X4A, sizeof(vm_float3x4a), alignof(vm_float3x4a));

/** vm_float4x4 */
struct XMFLOAT4X4 {
    VM_NAMELESS union {
        struct {
            float _11;
            float _12;
            float _13;
            float _14;
            float _21;
            float _22;
            float _23;
            float _24;
            float _31;
            float _32;
            float _33;
            float _34;
            float _41;
            float _42;
            float _43;
            float _44;
        };
        float m[4][4];
    };

    XMFLOAT4X4() = default;
    VM_XM_MEMBER constexpr XMFLOAT4X4(float m11, float m12, float m13, float m14, float m21, float m22, float m23,
        float m24, float m31, float m32, float m33, float m34, float m41, float m42, float m43, float m44) noexcept
        : _11(m11), _12(m12), _13(m13), _14(m14), _21(m21), _22(m22), _23(m23), _24(m24), _31(m31), _32(m32), _33(m33),
            _34(m34), _41(m41), _42(m42), _43(m43), _44(m44) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT4X4(const float *values) noexcept
        : _11(values[0]), _12(values[1]), _13(values[2]), _14(values[3]), _21(values[4]), _22(values[5]),
            _23(values[6]), _24(values[7]), _31(values[8]), _32(values[9]), _33(values[10]), _34(values[11]),
            _41(values[12]), _42(values[13]), _43(values[14]), _44(values[15]) {}
    VM_XM_MEMBER float operator()(size_t row, size_t column) const noexcept { return m[row][column]; }
    VM_XM_MEMBER float &operator()(size_t row, size_t column) noexcept { return m[row][column]; }
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMFLOAT4X4 &other) const noexcept
    {
        return _11 == other._11
            && _12 == other._12
            && _13 == other._13
            && _14 == other._14
            && _21 == other._21
            && _22 == other._22
            && _23 == other._23
            && _24 == other._24
            && _31 == other._31
            && _32 == other._32
            && _33 == other._33
            && _34 == other._34
            && _41 == other._41
            && _42 == other._42
            && _43 == other._43
            && _44 == other._44;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMFLOAT4X4 &other) const noexcept
    {
        return _11 != other._11 ? _11 <=> other._11
            : _12 != other._12 ? _12 <=> other._12
            : _13 != other._13 ? _13 <=> other._13
            : _14 != other._14 ? _14 <=> other._14
            : _21 != other._21 ? _21 <=> other._21
            : _22 != other._22 ? _22 <=> other._22
            : _23 != other._23 ? _23 <=> other._23
            : _24 != other._24 ? _24 <=> other._24
            : _31 != other._31 ? _31 <=> other._31
            : _32 != other._32 ? _32 <=> other._32
            : _33 != other._33 ? _33 <=> other._33
            : _34 != other._34 ? _34 <=> other._34
            : _41 != other._41 ? _41 <=> other._41
            : _42 != other._42 ? _42 <=> other._42
            : _43 != other._43 ? _43 <=> other._43
            : _44 <=> other._44;
    }
#endif
};
VM_ASSERT_LAYOUT(XMFLOAT4X4, sizeof(vm_float4x4), alignof(vm_float4x4));

/** vm_float4x4a */
struct alignas(16) XMFLOAT4X4A : XMFLOAT4X4 {
    XMFLOAT4X4A() = default;
    VM_XM_MEMBER constexpr XMFLOAT4X4A(float m11, float m12, float m13, float m14, float m21, float m22, float m23,
        float m24, float m31, float m32, float m33, float m34, float m41, float m42, float m43, float m44) noexcept
        : XMFLOAT4X4(m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44) {}
    VM_XM_MEMBER constexpr explicit XMFLOAT4X4A(const float *values) noexcept
        : XMFLOAT4X4(values) {}
};
VM_ASSERT_LAYOUT(XMFLOAT4X4A, sizeof(vm_float4x4a), alignof(vm_float4x4a));

/** vm_vec_zero() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorZero() noexcept
{
    return vm_xm::from_c(vm_vec_zero());
}

/** vm_vec_set() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSet(float x, float y, float z, float w) noexcept
{
    return vm_xm::from_c(vm_vec_set(x, y, z, w));
}

/** vm_vec_set_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetInt(uint32_t x, uint32_t y, uint32_t z, uint32_t w) noexcept
{
    return vm_xm::from_c(vm_vec_set_int(x, y, z, w));
}

/** vm_vec_set_binary_constant() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetBinaryConstant(uint32_t bit0, uint32_t bit1, uint32_t bit2,
    uint32_t bit3) noexcept
{
    return vm_xm::from_c(vm_vec_set_binary_constant(bit0, bit1, bit2, bit3));
}

/** vm_vec_replicate() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorReplicate(float x) noexcept
{
    return vm_xm::from_c(vm_vec_replicate(x));
}

/** vm_vec_replicate_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorReplicatePtr(const float *x) noexcept
{
    return vm_xm::from_c(vm_vec_replicate_ptr(x));
}

/** vm_vec_replicate_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorReplicateInt(uint32_t x) noexcept
{
    return vm_xm::from_c(vm_vec_replicate_int(x));
}

/** vm_vec_replicate_int_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorReplicateIntPtr(const uint32_t *x) noexcept
{
    return vm_xm::from_c(vm_vec_replicate_int_ptr(x));
}

/** vm_vec_splat_constant_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatConstantInt(int32_t n) noexcept
{
    return vm_xm::from_c(vm_vec_splat_constant_int(n));
}

/** vm_vec_true_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorTrueInt() noexcept
{
    return vm_xm::from_c(vm_vec_true_int());
}

/** vm_vec_false_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorFalseInt() noexcept
{
    return vm_xm::from_c(vm_vec_false_int());
}

/** vm_vec_splat_one() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatOne() noexcept
{
    return vm_xm::from_c(vm_vec_splat_one());
}

/** vm_vec_splat_infinity() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatInfinity() noexcept
{
    return vm_xm::from_c(vm_vec_splat_infinity());
}

/** vm_vec_splat_qnan() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatQNaN() noexcept
{
    return vm_xm::from_c(vm_vec_splat_qnan());
}

/** vm_vec_splat_epsilon() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatEpsilon() noexcept
{
    return vm_xm::from_c(vm_vec_splat_epsilon());
}

/** vm_vec_splat_sign_mask() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatSignMask() noexcept
{
    return vm_xm::from_c(vm_vec_splat_sign_mask());
}

/** vm_vec_splat_x() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatX(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_splat_x(vm_xm::to_c(v)));
}

/** vm_vec_splat_y() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatY(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_splat_y(vm_xm::to_c(v)));
}

/** vm_vec_splat_z() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatZ(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_splat_z(vm_xm::to_c(v)));
}

/** vm_vec_splat_w() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatW(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_splat_w(vm_xm::to_c(v)));
}

/** vm_vec_get_x() */
VM_XM_FUNCTION float XM_CALLCONV XMVectorGetX(FXMVECTOR v) noexcept
{
    return vm_vec_get_x(vm_xm::to_c(v));
}

/** vm_vec_get_y() */
VM_XM_FUNCTION float XM_CALLCONV XMVectorGetY(FXMVECTOR v) noexcept
{
    return vm_vec_get_y(vm_xm::to_c(v));
}

/** vm_vec_get_z() */
VM_XM_FUNCTION float XM_CALLCONV XMVectorGetZ(FXMVECTOR v) noexcept
{
    return vm_vec_get_z(vm_xm::to_c(v));
}

/** vm_vec_get_w() */
VM_XM_FUNCTION float XM_CALLCONV XMVectorGetW(FXMVECTOR v) noexcept
{
    return vm_vec_get_w(vm_xm::to_c(v));
}

/** vm_vec_get_by_index() */
VM_XM_FUNCTION float XM_CALLCONV XMVectorGetByIndex(FXMVECTOR v, size_t index) noexcept
{
    return vm_vec_get_by_index(vm_xm::to_c(v), index);
}

/** vm_vec_set_x() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetX(FXMVECTOR v, float x) noexcept
{
    return vm_xm::from_c(vm_vec_set_x(vm_xm::to_c(v), x));
}

/** vm_vec_set_y() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetY(FXMVECTOR v, float y) noexcept
{
    return vm_xm::from_c(vm_vec_set_y(vm_xm::to_c(v), y));
}

/** vm_vec_set_z() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetZ(FXMVECTOR v, float z) noexcept
{
    return vm_xm::from_c(vm_vec_set_z(vm_xm::to_c(v), z));
}

/** vm_vec_set_w() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetW(FXMVECTOR v, float w) noexcept
{
    return vm_xm::from_c(vm_vec_set_w(vm_xm::to_c(v), w));
}

/** vm_vec_set_by_index() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetByIndex(FXMVECTOR v, float value, size_t index) noexcept
{
    return vm_xm::from_c(vm_vec_set_by_index(vm_xm::to_c(v), value, index));
}

/** vm_vec_set_x_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetXPtr(FXMVECTOR v, const float *x) noexcept
{
    return vm_xm::from_c(vm_vec_set_x_ptr(vm_xm::to_c(v), x));
}

/** vm_vec_set_y_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetYPtr(FXMVECTOR v, const float *y) noexcept
{
    return vm_xm::from_c(vm_vec_set_y_ptr(vm_xm::to_c(v), y));
}

/** vm_vec_set_z_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetZPtr(FXMVECTOR v, const float *z) noexcept
{
    return vm_xm::from_c(vm_vec_set_z_ptr(vm_xm::to_c(v), z));
}

/** vm_vec_set_w_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetWPtr(FXMVECTOR v, const float *w) noexcept
{
    return vm_xm::from_c(vm_vec_set_w_ptr(vm_xm::to_c(v), w));
}

/** vm_vec_set_by_index_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetByIndexPtr(FXMVECTOR v, const float *value, size_t index) noexcept
{
    return vm_xm::from_c(vm_vec_set_by_index_ptr(vm_xm::to_c(v), value, index));
}

/** vm_vec_set_int_x() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntX(FXMVECTOR v, uint32_t x) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_x(vm_xm::to_c(v), x));
}

/** vm_vec_set_int_y() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntY(FXMVECTOR v, uint32_t y) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_y(vm_xm::to_c(v), y));
}

/** vm_vec_set_int_z() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntZ(FXMVECTOR v, uint32_t z) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_z(vm_xm::to_c(v), z));
}

/** vm_vec_set_int_w() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntW(FXMVECTOR v, uint32_t w) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_w(vm_xm::to_c(v), w));
}

/** vm_vec_set_int_by_index() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntByIndex(FXMVECTOR v, uint32_t value, size_t index) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_by_index(vm_xm::to_c(v), value, index));
}

/** vm_vec_set_int_x_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntXPtr(FXMVECTOR v, const uint32_t *x) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_x_ptr(vm_xm::to_c(v), x));
}

/** vm_vec_set_int_y_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntYPtr(FXMVECTOR v, const uint32_t *y) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_y_ptr(vm_xm::to_c(v), y));
}

/** vm_vec_set_int_z_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntZPtr(FXMVECTOR v, const uint32_t *z) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_z_ptr(vm_xm::to_c(v), z));
}

/** vm_vec_set_int_w_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntWPtr(FXMVECTOR v, const uint32_t *w) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_w_ptr(vm_xm::to_c(v), w));
}

/** vm_vec_set_int_by_index_ptr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSetIntByIndexPtr(FXMVECTOR v, const uint32_t *value, size_t index) noexcept
{
    return vm_xm::from_c(vm_vec_set_int_by_index_ptr(vm_xm::to_c(v), value, index));
}

/** vm_vec_get_x_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetXPtr(float *x, FXMVECTOR v) noexcept
{
    vm_vec_get_x_ptr(x, vm_xm::to_c(v));
}

/** vm_vec_get_y_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetYPtr(float *y, FXMVECTOR v) noexcept
{
    vm_vec_get_y_ptr(y, vm_xm::to_c(v));
}

/** vm_vec_get_z_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetZPtr(float *z, FXMVECTOR v) noexcept
{
    vm_vec_get_z_ptr(z, vm_xm::to_c(v));
}

/** vm_vec_get_w_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetWPtr(float *w, FXMVECTOR v) noexcept
{
    vm_vec_get_w_ptr(w, vm_xm::to_c(v));
}

/** vm_vec_get_by_index_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetByIndexPtr(float *value, FXMVECTOR v, size_t index) noexcept
{
    vm_vec_get_by_index_ptr(value, vm_xm::to_c(v), index);
}

/** vm_vec_get_int_x() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVectorGetIntX(FXMVECTOR v) noexcept
{
    return vm_vec_get_int_x(vm_xm::to_c(v));
}

/** vm_vec_get_int_y() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVectorGetIntY(FXMVECTOR v) noexcept
{
    return vm_vec_get_int_y(vm_xm::to_c(v));
}

/** vm_vec_get_int_z() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVectorGetIntZ(FXMVECTOR v) noexcept
{
    return vm_vec_get_int_z(vm_xm::to_c(v));
}

/** vm_vec_get_int_w() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVectorGetIntW(FXMVECTOR v) noexcept
{
    return vm_vec_get_int_w(vm_xm::to_c(v));
}

/** vm_vec_get_int_by_index() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVectorGetIntByIndex(FXMVECTOR v, size_t index) noexcept
{
    return vm_vec_get_int_by_index(vm_xm::to_c(v), index);
}

/** vm_vec_get_int_x_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetIntXPtr(uint32_t *x, FXMVECTOR v) noexcept
{
    vm_vec_get_int_x_ptr(x, vm_xm::to_c(v));
}

/** vm_vec_get_int_y_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetIntYPtr(uint32_t *y, FXMVECTOR v) noexcept
{
    vm_vec_get_int_y_ptr(y, vm_xm::to_c(v));
}

/** vm_vec_get_int_z_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetIntZPtr(uint32_t *z, FXMVECTOR v) noexcept
{
    vm_vec_get_int_z_ptr(z, vm_xm::to_c(v));
}

/** vm_vec_get_int_w_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetIntWPtr(uint32_t *w, FXMVECTOR v) noexcept
{
    vm_vec_get_int_w_ptr(w, vm_xm::to_c(v));
}

/** vm_vec_get_int_by_index_ptr() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorGetIntByIndexPtr(uint32_t *value, FXMVECTOR v, size_t index) noexcept
{
    vm_vec_get_int_by_index_ptr(value, vm_xm::to_c(v), index);
}

/** vm_vec_add() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorAdd(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_add(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_subtract() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSubtract(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_subtract(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_multiply() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorMultiply(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_multiply(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_divide() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorDivide(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_divide(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_multiply_add() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorMultiplyAdd(FXMVECTOR a, FXMVECTOR b, FXMVECTOR c) noexcept
{
    return vm_xm::from_c(vm_vec_multiply_add(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(c)));
}

/** vm_vec_negative_multiply_subtract() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorNegativeMultiplySubtract(FXMVECTOR a, FXMVECTOR b, FXMVECTOR c) noexcept
{
    return vm_xm::from_c(vm_vec_negative_multiply_subtract(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(c)));
}

/** vm_vec_negate() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorNegate(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_negate(vm_xm::to_c(v)));
}

/** vm_vec_abs() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorAbs(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_abs(vm_xm::to_c(v)));
}

/** vm_vec_min() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorMin(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_min(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_max() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorMax(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_max(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_scale() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorScale(FXMVECTOR v, float s) noexcept
{
    return vm_xm::from_c(vm_vec_scale(vm_xm::to_c(v), s));
}

/** vm_vec_clamp() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorClamp(FXMVECTOR v, FXMVECTOR low, FXMVECTOR high) noexcept
{
    return vm_xm::from_c(vm_vec_clamp(vm_xm::to_c(v), vm_xm::to_c(low), vm_xm::to_c(high)));
}

/** vm_vec_saturate() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSaturate(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_saturate(vm_xm::to_c(v)));
}

/** vm_vec_and_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorAndInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_and_int(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_and_c_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorAndCInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_and_c_int(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_or_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorOrInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_or_int(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_xor_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorXorInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_xor_int(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_nor_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorNorInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_nor_int(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_select() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSelect(FXMVECTOR a, FXMVECTOR b, FXMVECTOR mask) noexcept
{
    return vm_xm::from_c(vm_vec_select(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(mask)));
}

/** vm_vec_select_control() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSelectControl(uint32_t pick0, uint32_t pick1, uint32_t pick2,
    uint32_t pick3) noexcept
{
    return vm_xm::from_c(vm_vec_select_control(pick0, pick1, pick2, pick3));
}

/** vm_color_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMColorEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_color_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_color_not_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMColorNotEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_color_not_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_color_greater() */
VM_XM_FUNCTION bool XM_CALLCONV XMColorGreater(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_color_greater(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_color_greater_or_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMColorGreaterOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_color_greater_or_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_color_less() */
VM_XM_FUNCTION bool XM_CALLCONV XMColorLess(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_color_less(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_color_less_or_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMColorLessOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_color_less_or_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_color_is_nan() */
VM_XM_FUNCTION bool XM_CALLCONV XMColorIsNaN(FXMVECTOR color) noexcept
{
    return vm_color_is_nan(vm_xm::to_c(color));
}

/** vm_color_is_infinite() */
VM_XM_FUNCTION bool XM_CALLCONV XMColorIsInfinite(FXMVECTOR color) noexcept
{
    return vm_color_is_infinite(vm_xm::to_c(color));
}

/** vm_color_negative() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorNegative(FXMVECTOR color) noexcept
{
    return vm_xm::from_c(vm_color_negative(vm_xm::to_c(color)));
}

/** vm_color_modulate() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorModulate(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_color_modulate(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_color_adjust_saturation() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorAdjustSaturation(FXMVECTOR color, float amount) noexcept
{
    return vm_xm::from_c(vm_color_adjust_saturation(vm_xm::to_c(color), amount));
}

/** vm_color_adjust_contrast() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorAdjustContrast(FXMVECTOR color, float amount) noexcept
{
    return vm_xm::from_c(vm_color_adjust_contrast(vm_xm::to_c(color), amount));
}

/** vm_color_rgb_to_hsl() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorRGBToHSL(FXMVECTOR rgb) noexcept
{
    return vm_xm::from_c(vm_color_rgb_to_hsl(vm_xm::to_c(rgb)));
}

/** vm_color_hsl_to_rgb() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorHSLToRGB(FXMVECTOR hsl) noexcept
{
    return vm_xm::from_c(vm_color_hsl_to_rgb(vm_xm::to_c(hsl)));
}

/** vm_color_rgb_to_hsv() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorRGBToHSV(FXMVECTOR rgb) noexcept
{
    return vm_xm::from_c(vm_color_rgb_to_hsv(vm_xm::to_c(rgb)));
}

/** vm_color_hsv_to_rgb() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorHSVToRGB(FXMVECTOR hsv) noexcept
{
    return vm_xm::from_c(vm_color_hsv_to_rgb(vm_xm::to_c(hsv)));
}

/** vm_color_rgb_to_yuv() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorRGBToYUV(FXMVECTOR rgb) noexcept
{
    return vm_xm::from_c(vm_color_rgb_to_yuv(vm_xm::to_c(rgb)));
}

/** vm_color_yuv_to_rgb() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorYUVToRGB(FXMVECTOR yuv) noexcept
{
    return vm_xm::from_c(vm_color_yuv_to_rgb(vm_xm::to_c(yuv)));
}

/** vm_color_rgb_to_yuv_hd() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorRGBToYUV_HD(FXMVECTOR rgb) noexcept
{
    return vm_xm::from_c(vm_color_rgb_to_yuv_hd(vm_xm::to_c(rgb)));
}

/** vm_color_yuv_to_rgb_hd() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorYUVToRGB_HD(FXMVECTOR yuv) noexcept
{
    return vm_xm::from_c(vm_color_yuv_to_rgb_hd(vm_xm::to_c(yuv)));
}

/** vm_color_rgb_to_yuv_uhd() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorRGBToYUV_UHD(FXMVECTOR rgb) noexcept
{
    return vm_xm::from_c(vm_color_rgb_to_yuv_uhd(vm_xm::to_c(rgb)));
}

/** vm_color_yuv_to_rgb_uhd() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorYUVToRGB_UHD(FXMVECTOR yuv) noexcept
{
    return vm_xm::from_c(vm_color_yuv_to_rgb_uhd(vm_xm::to_c(yuv)));
}

/** vm_color_rgb_to_srgb() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorRGBToSRGB(FXMVECTOR rgb) noexcept
{
    return vm_xm::from_c(vm_color_rgb_to_srgb(vm_xm::to_c(rgb)));
}

/** vm_color_srgb_to_rgb() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorSRGBToRGB(FXMVECTOR srgb) noexcept
{
    return vm_xm::from_c(vm_color_srgb_to_rgb(vm_xm::to_c(srgb)));
}

/** vm_color_rgb_to_xyz() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorRGBToXYZ(FXMVECTOR rgb) noexcept
{
    return vm_xm::from_c(vm_color_rgb_to_xyz(vm_xm::to_c(rgb)));
}

/** vm_color_xyz_to_rgb() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorXYZToRGB(FXMVECTOR xyz) noexcept
{
    return vm_xm::from_c(vm_color_xyz_to_rgb(vm_xm::to_c(xyz)));
}

/** vm_color_srgb_to_xyz() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorSRGBToXYZ(FXMVECTOR srgb) noexcept
{
    return vm_xm::from_c(vm_color_srgb_to_xyz(vm_xm::to_c(srgb)));
}

/** vm_color_xyz_to_srgb() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMColorXYZToSRGB(FXMVECTOR xyz) noexcept
{
    return vm_xm::from_c(vm_color_xyz_to_srgb(vm_xm::to_c(xyz)));
}

/** vm_vec_equal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_equal(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_equal_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorEqualInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_equal_int(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_not_equal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorNotEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_not_equal(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_not_equal_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorNotEqualInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_not_equal_int(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_greater() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorGreater(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_greater(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_greater_or_equal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorGreaterOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_greater_or_equal(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_less() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorLess(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_less(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_less_or_equal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorLessOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_less_or_equal(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_in_bounds() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorInBounds(FXMVECTOR v, FXMVECTOR bounds) noexcept
{
    return vm_xm::from_c(vm_vec_in_bounds(vm_xm::to_c(v), vm_xm::to_c(bounds)));
}

/** vm_vec_near_equal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorNearEqual(FXMVECTOR a, FXMVECTOR b, FXMVECTOR epsilon) noexcept
{
    return vm_xm::from_c(vm_vec_near_equal(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(epsilon)));
}

/** vm_vec_is_nan() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorIsNaN(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_is_nan(vm_xm::to_c(v)));
}

/** vm_vec_is_infinite() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorIsInfinite(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_is_infinite(vm_xm::to_c(v)));
}

/** vm_vec2_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2Equal(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_equal_int() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2EqualInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_equal_int(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_not_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2NotEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_not_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_not_equal_int() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2NotEqualInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_not_equal_int(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_greater() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2Greater(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_greater(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_greater_or_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2GreaterOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_greater_or_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_less() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2Less(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_less(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_less_or_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2LessOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_less_or_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_in_bounds() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2InBounds(FXMVECTOR v, FXMVECTOR bounds) noexcept
{
    return vm_vec2_in_bounds(vm_xm::to_c(v), vm_xm::to_c(bounds));
}

/** vm_vec2_near_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2NearEqual(FXMVECTOR a, FXMVECTOR b, FXMVECTOR epsilon) noexcept
{
    return vm_vec2_near_equal(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(epsilon));
}

/** vm_vec2_is_nan() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2IsNaN(FXMVECTOR v) noexcept
{
    return vm_vec2_is_nan(vm_xm::to_c(v));
}

/** vm_vec2_is_infinite() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector2IsInfinite(FXMVECTOR v) noexcept
{
    return vm_vec2_is_infinite(vm_xm::to_c(v));
}

/** vm_vec3_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3Equal(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_equal_int() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3EqualInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_equal_int(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_not_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3NotEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_not_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_not_equal_int() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3NotEqualInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_not_equal_int(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_greater() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3Greater(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_greater(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_greater_or_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3GreaterOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_greater_or_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_less() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3Less(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_less(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_less_or_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3LessOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_less_or_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_in_bounds() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3InBounds(FXMVECTOR v, FXMVECTOR bounds) noexcept
{
    return vm_vec3_in_bounds(vm_xm::to_c(v), vm_xm::to_c(bounds));
}

/** vm_vec3_near_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3NearEqual(FXMVECTOR a, FXMVECTOR b, FXMVECTOR epsilon) noexcept
{
    return vm_vec3_near_equal(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(epsilon));
}

/** vm_vec3_is_nan() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3IsNaN(FXMVECTOR v) noexcept
{
    return vm_vec3_is_nan(vm_xm::to_c(v));
}

/** vm_vec3_is_infinite() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector3IsInfinite(FXMVECTOR v) noexcept
{
    return vm_vec3_is_infinite(vm_xm::to_c(v));
}

/** vm_vec4_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4Equal(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_equal_int() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4EqualInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_equal_int(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_not_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4NotEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_not_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_not_equal_int() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4NotEqualInt(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_not_equal_int(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_greater() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4Greater(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_greater(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_greater_or_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4GreaterOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_greater_or_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_less() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4Less(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_less(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_less_or_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4LessOrEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_less_or_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_in_bounds() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4InBounds(FXMVECTOR v, FXMVECTOR bounds) noexcept
{
    return vm_vec4_in_bounds(vm_xm::to_c(v), vm_xm::to_c(bounds));
}

/** vm_vec4_near_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4NearEqual(FXMVECTOR a, FXMVECTOR b, FXMVECTOR epsilon) noexcept
{
    return vm_vec4_near_equal(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(epsilon));
}

/** vm_vec4_is_nan() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4IsNaN(FXMVECTOR v) noexcept
{
    return vm_vec4_is_nan(vm_xm::to_c(v));
}

/** vm_vec4_is_infinite() */
VM_XM_FUNCTION bool XM_CALLCONV XMVector4IsInfinite(FXMVECTOR v) noexcept
{
    return vm_vec4_is_infinite(vm_xm::to_c(v));
}

/** vm_scalar_near_equal() */
VM_XM_FUNCTION bool XMScalarNearEqual(float a, float b, float epsilon) noexcept
{
    return vm_scalar_near_equal(a, b, epsilon);
}

/** vm_vec_equal_r() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorEqualR(uint32_t *record, FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_equal_r(record, vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_equal_int_r() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorEqualIntR(uint32_t *record, FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_equal_int_r(record, vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_greater_r() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorGreaterR(uint32_t *record, FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_greater_r(record, vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_greater_or_equal_r() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorGreaterOrEqualR(uint32_t *record, FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_greater_or_equal_r(record, vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_in_bounds_r() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorInBoundsR(uint32_t *record, FXMVECTOR v, FXMVECTOR bounds) noexcept
{
    return vm_xm::from_c(vm_vec_in_bounds_r(record, vm_xm::to_c(v), vm_xm::to_c(bounds)));
}

/** vm_vec2_equal_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector2EqualR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_equal_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_equal_int_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector2EqualIntR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_equal_int_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_greater_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector2GreaterR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_greater_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec2_greater_or_equal_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector2GreaterOrEqualR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec2_greater_or_equal_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_equal_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector3EqualR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_equal_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_equal_int_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector3EqualIntR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_equal_int_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_greater_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector3GreaterR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_greater_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec3_greater_or_equal_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector3GreaterOrEqualR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec3_greater_or_equal_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_equal_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector4EqualR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_equal_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_equal_int_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector4EqualIntR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_equal_int_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_greater_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector4GreaterR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_greater_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_vec4_greater_or_equal_r() */
VM_XM_FUNCTION uint32_t XM_CALLCONV XMVector4GreaterOrEqualR(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_vec4_greater_or_equal_r(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_convert_vector_int_to_float() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMConvertVectorIntToFloat(FXMVECTOR v, uint32_t exponent) noexcept
{
    return vm_xm::from_c(vm_convert_vector_int_to_float(vm_xm::to_c(v), exponent));
}

/** vm_convert_vector_float_to_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMConvertVectorFloatToInt(FXMVECTOR v, uint32_t exponent) noexcept
{
    return vm_xm::from_c(vm_convert_vector_float_to_int(vm_xm::to_c(v), exponent));
}

/** vm_convert_vector_uint_to_float() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMConvertVectorUIntToFloat(FXMVECTOR v, uint32_t exponent) noexcept
{
    return vm_xm::from_c(vm_convert_vector_uint_to_float(vm_xm::to_c(v), exponent));
}

/** vm_convert_vector_float_to_uint() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMConvertVectorFloatToUInt(FXMVECTOR v, uint32_t exponent) noexcept
{
    return vm_xm::from_c(vm_convert_vector_float_to_uint(vm_xm::to_c(v), exponent));
}

/** vm_vec_splat_constant() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSplatConstant(int32_t n, uint32_t exponent) noexcept
{
    return vm_xm::from_c(vm_vec_splat_constant(n, exponent));
}

/** vm_load_sint2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadSInt2(const XMINT2 *src) noexcept
{
    return vm_xm::from_c(vm_load_sint2(reinterpret_cast<const vm_int2 *>(src)));
}

/** vm_load_sint3() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadSInt3(const XMINT3 *src) noexcept
{
    return vm_xm::from_c(vm_load_sint3(reinterpret_cast<const vm_int3 *>(src)));
}

/** vm_load_sint4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadSInt4(const XMINT4 *src) noexcept
{
    return vm_xm::from_c(vm_load_sint4(reinterpret_cast<const vm_int4 *>(src)));
}

/** vm_load_uint2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUInt2(const XMUINT2 *src) noexcept
{
    return vm_xm::from_c(vm_load_uint2(reinterpret_cast<const vm_uint2 *>(src)));
}

/** vm_load_uint3() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUInt3(const XMUINT3 *src) noexcept
{
    return vm_xm::from_c(vm_load_uint3(reinterpret_cast<const vm_uint3 *>(src)));
}

/** vm_load_uint4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUInt4(const XMUINT4 *src) noexcept
{
    return vm_xm::from_c(vm_load_uint4(reinterpret_cast<const vm_uint4 *>(src)));
}

/** vm_store_sint2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreSInt2(XMINT2 *dst, FXMVECTOR v) noexcept
{
    vm_store_sint2(reinterpret_cast<vm_int2 *>(dst), vm_xm::to_c(v));
}

/** vm_store_sint3() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreSInt3(XMINT3 *dst, FXMVECTOR v) noexcept
{
    vm_store_sint3(reinterpret_cast<vm_int3 *>(dst), vm_xm::to_c(v));
}

/** vm_store_sint4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreSInt4(XMINT4 *dst, FXMVECTOR v) noexcept
{
    vm_store_sint4(reinterpret_cast<vm_int4 *>(dst), vm_xm::to_c(v));
}

/** vm_store_uint2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUInt2(XMUINT2 *dst, FXMVECTOR v) noexcept
{
    vm_store_uint2(reinterpret_cast<vm_uint2 *>(dst), vm_xm::to_c(v));
}

/** vm_store_uint3() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUInt3(XMUINT3 *dst, FXMVECTOR v) noexcept
{
    vm_store_uint3(reinterpret_cast<vm_uint3 *>(dst), vm_xm::to_c(v));
}

/** vm_store_uint4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUInt4(XMUINT4 *dst, FXMVECTOR v) noexcept
{
    vm_store_uint4(reinterpret_cast<vm_uint4 *>(dst), vm_xm::to_c(v));
}

/** vm_verify_cpu_support() */
VM_XM_FUNCTION bool XMVerifyCPUSupport() noexcept
{
    return vm_verify_cpu_support();
}

/** vm_vec_mod_angles() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorModAngles(FXMVECTOR angles) noexcept
{
    return vm_xm::from_c(vm_vec_mod_angles(vm_xm::to_c(angles)));
}

/** vm_vec_add_angles() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorAddAngles(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_add_angles(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_subtract_angles() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSubtractAngles(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_subtract_angles(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_scalar_mod_angle() */
VM_XM_FUNCTION float XMScalarModAngle(float x) noexcept
{
    return vm_scalar_mod_angle(x);
}

/** vm_vec_exp2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorExp2(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_exp2(vm_xm::to_c(v)));
}

/** vm_vec_exp_e() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorExpE(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_exp_e(vm_xm::to_c(v)));
}

/** vm_vec_exp10() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorExp10(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_exp10(vm_xm::to_c(v)));
}

/** vm_vec_sinh() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSinH(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_sinh(vm_xm::to_c(v)));
}

/** vm_vec_cosh() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorCosH(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_cosh(vm_xm::to_c(v)));
}

/** vm_vec_tanh() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorTanH(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_tanh(vm_xm::to_c(v)));
}

/** vm_vec_asin() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorASin(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_asin(vm_xm::to_c(v)));
}

/** vm_vec_acos() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorACos(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_acos(vm_xm::to_c(v)));
}

/** vm_vec_atan() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorATan(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_atan(vm_xm::to_c(v)));
}

/** vm_vec_atan2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorATan2(FXMVECTOR y, FXMVECTOR x) noexcept
{
    return vm_xm::from_c(vm_vec_atan2(vm_xm::to_c(y), vm_xm::to_c(x)));
}

/** vm_vec_asin_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorASinEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_asin_est(vm_xm::to_c(v)));
}

/** vm_vec_acos_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorACosEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_acos_est(vm_xm::to_c(v)));
}

/** vm_vec_atan_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorATanEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_atan_est(vm_xm::to_c(v)));
}

/** vm_vec_atan2_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorATan2Est(FXMVECTOR y, FXMVECTOR x) noexcept
{
    return vm_xm::from_c(vm_vec_atan2_est(vm_xm::to_c(y), vm_xm::to_c(x)));
}

/** vm_scalar_asin() */
VM_XM_FUNCTION float XMScalarASin(float x) noexcept
{
    return vm_scalar_asin(x);
}

/** vm_scalar_acos() */
VM_XM_FUNCTION float XMScalarACos(float x) noexcept
{
    return vm_scalar_acos(x);
}

/** vm_scalar_asin_est() */
VM_XM_FUNCTION float XMScalarASinEst(float x) noexcept
{
    return vm_scalar_asin_est(x);
}

/** vm_scalar_acos_est() */
VM_XM_FUNCTION float XMScalarACosEst(float x) noexcept
{
    return vm_scalar_acos_est(x);
}

/** vm_vec_log2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorLog2(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_log2(vm_xm::to_c(v)));
}

/** vm_vec_log_e() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorLogE(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_log_e(vm_xm::to_c(v)));
}

/** vm_vec_log10() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorLog10(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_log10(vm_xm::to_c(v)));
}

/** vm_vec_pow() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorPow(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_pow(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_sqrt() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSqrt(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_sqrt(vm_xm::to_c(v)));
}

/** vm_vec_reciprocal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorReciprocal(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_reciprocal(vm_xm::to_c(v)));
}

/** vm_vec_reciprocal_sqrt() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorReciprocalSqrt(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_reciprocal_sqrt(vm_xm::to_c(v)));
}

/** vm_vec_sqrt_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSqrtEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_sqrt_est(vm_xm::to_c(v)));
}

/** vm_vec_reciprocal_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorReciprocalEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_reciprocal_est(vm_xm::to_c(v)));
}

/** vm_vec_reciprocal_sqrt_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorReciprocalSqrtEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_reciprocal_sqrt_est(vm_xm::to_c(v)));
}

/** vm_vec_round() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorRound(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_round(vm_xm::to_c(v)));
}

/** vm_vec_truncate() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorTruncate(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_truncate(vm_xm::to_c(v)));
}

/** vm_vec_floor() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorFloor(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_floor(vm_xm::to_c(v)));
}

/** vm_vec_ceiling() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorCeiling(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_ceiling(vm_xm::to_c(v)));
}

/** vm_vec_mod() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorMod(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_mod(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_sin() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSin(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_sin(vm_xm::to_c(v)));
}

/** vm_vec_cos() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorCos(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_cos(vm_xm::to_c(v)));
}

/** vm_vec_sincos() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorSinCos(XMVECTOR *sine, XMVECTOR *cosine, FXMVECTOR v) noexcept
{
    vm_vec_sincos(reinterpret_cast<vm_vec *>(sine), reinterpret_cast<vm_vec *>(cosine), vm_xm::to_c(v));
}

/** vm_vec_tan() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorTan(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_tan(vm_xm::to_c(v)));
}

/** vm_vec_sin_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSinEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_sin_est(vm_xm::to_c(v)));
}

/** vm_vec_cos_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorCosEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_cos_est(vm_xm::to_c(v)));
}

/** vm_vec_sincos_est() */
VM_XM_FUNCTION void XM_CALLCONV XMVectorSinCosEst(XMVECTOR *sine, XMVECTOR *cosine, FXMVECTOR v) noexcept
{
    vm_vec_sincos_est(reinterpret_cast<vm_vec *>(sine), reinterpret_cast<vm_vec *>(cosine), vm_xm::to_c(v));
}

/** vm_vec_tan_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorTanEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_tan_est(vm_xm::to_c(v)));
}

/** vm_scalar_sin() */
VM_XM_FUNCTION float XMScalarSin(float x) noexcept
{
    return vm_scalar_sin(x);
}

/** vm_scalar_cos() */
VM_XM_FUNCTION float XMScalarCos(float x) noexcept
{
    return vm_scalar_cos(x);
}

/** vm_scalar_sincos() */
VM_XM_FUNCTION void XMScalarSinCos(float *sine, float *cosine, float x) noexcept
{
    vm_scalar_sincos(sine, cosine, x);
}

/** vm_scalar_sin_est() */
VM_XM_FUNCTION float XMScalarSinEst(float x) noexcept
{
    return vm_scalar_sin_est(x);
}

/** vm_scalar_cos_est() */
VM_XM_FUNCTION float XMScalarCosEst(float x) noexcept
{
    return vm_scalar_cos_est(x);
}

/** vm_scalar_sincos_est() */
VM_XM_FUNCTION void XMScalarSinCosEst(float *sine, float *cosine, float x) noexcept
{
    vm_scalar_sincos_est(sine, cosine, x);
}

/** vm_vec_lerp_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorLerpV(FXMVECTOR a, FXMVECTOR b, FXMVECTOR t) noexcept
{
    return vm_xm::from_c(vm_vec_lerp_v(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(t)));
}

/** vm_vec_lerp() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorLerp(FXMVECTOR a, FXMVECTOR b, float t) noexcept
{
    return vm_xm::from_c(vm_vec_lerp(vm_xm::to_c(a), vm_xm::to_c(b), t));
}

/** vm_vec_hermite() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorHermite(FXMVECTOR p0, FXMVECTOR m0, FXMVECTOR p1, GXMVECTOR m1,
    float t) noexcept
{
    return vm_xm::from_c(vm_vec_hermite(vm_xm::to_c(p0), vm_xm::to_c(m0), vm_xm::to_c(p1), vm_xm::to_c(m1), t));
}

/** vm_vec_hermite_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorHermiteV(FXMVECTOR p0, FXMVECTOR m0, FXMVECTOR p1, GXMVECTOR m1,
    HXMVECTOR t) noexcept
{
    return vm_xm::from_c(vm_vec_hermite_v(vm_xm::to_c(p0), vm_xm::to_c(m0), vm_xm::to_c(p1), vm_xm::to_c(m1),
        vm_xm::to_c(t)));
}

/** vm_vec_catmull_rom_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorCatmullRomV(FXMVECTOR p0, FXMVECTOR p1, FXMVECTOR p2, GXMVECTOR p3,
    HXMVECTOR t) noexcept
{
    return vm_xm::from_c(vm_vec_catmull_rom_v(vm_xm::to_c(p0), vm_xm::to_c(p1), vm_xm::to_c(p2), vm_xm::to_c(p3),
        vm_xm::to_c(t)));
}

/** vm_vec_catmull_rom() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorCatmullRom(FXMVECTOR p0, FXMVECTOR p1, FXMVECTOR p2, GXMVECTOR p3,
    float t) noexcept
{
    return vm_xm::from_c(vm_vec_catmull_rom(vm_xm::to_c(p0), vm_xm::to_c(p1), vm_xm::to_c(p2), vm_xm::to_c(p3), t));
}

/** vm_vec_barycentric_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorBaryCentricV(FXMVECTOR p0, FXMVECTOR p1, FXMVECTOR p2, GXMVECTOR f,
    HXMVECTOR g) noexcept
{
    return vm_xm::from_c(vm_vec_barycentric_v(vm_xm::to_c(p0), vm_xm::to_c(p1), vm_xm::to_c(p2), vm_xm::to_c(f),
        vm_xm::to_c(g)));
}

/** vm_vec_barycentric() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorBaryCentric(FXMVECTOR p0, FXMVECTOR p1, FXMVECTOR p2, float f,
    float g) noexcept
{
    return vm_xm::from_c(vm_vec_barycentric(vm_xm::to_c(p0), vm_xm::to_c(p1), vm_xm::to_c(p2), f, g));
}

/** vm_vec2_length_sq() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2LengthSq(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec2_length_sq(vm_xm::to_c(v)));
}

/** vm_vec2_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2Length(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec2_length(vm_xm::to_c(v)));
}

/** vm_vec2_length_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2LengthEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec2_length_est(vm_xm::to_c(v)));
}

/** vm_vec2_reciprocal_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2ReciprocalLength(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec2_reciprocal_length(vm_xm::to_c(v)));
}

/** vm_vec2_reciprocal_length_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2ReciprocalLengthEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec2_reciprocal_length_est(vm_xm::to_c(v)));
}

/** vm_vec2_normalize() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2Normalize(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec2_normalize(vm_xm::to_c(v)));
}

/** vm_vec2_normalize_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2NormalizeEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec2_normalize_est(vm_xm::to_c(v)));
}

/** vm_vec2_clamp_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2ClampLength(FXMVECTOR v, float low, float high) noexcept
{
    return vm_xm::from_c(vm_vec2_clamp_length(vm_xm::to_c(v), low, high));
}

/** vm_vec2_clamp_length_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2ClampLengthV(FXMVECTOR v, FXMVECTOR low, FXMVECTOR high) noexcept
{
    return vm_xm::from_c(vm_vec2_clamp_length_v(vm_xm::to_c(v), vm_xm::to_c(low), vm_xm::to_c(high)));
}

/** vm_vec3_length_sq() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3LengthSq(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec3_length_sq(vm_xm::to_c(v)));
}

/** vm_vec3_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Length(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec3_length(vm_xm::to_c(v)));
}

/** vm_vec3_length_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3LengthEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec3_length_est(vm_xm::to_c(v)));
}

/** vm_vec3_reciprocal_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3ReciprocalLength(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec3_reciprocal_length(vm_xm::to_c(v)));
}

/** vm_vec3_reciprocal_length_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3ReciprocalLengthEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec3_reciprocal_length_est(vm_xm::to_c(v)));
}

/** vm_vec3_normalize() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Normalize(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec3_normalize(vm_xm::to_c(v)));
}

/** vm_vec3_normalize_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3NormalizeEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec3_normalize_est(vm_xm::to_c(v)));
}

/** vm_vec3_clamp_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3ClampLength(FXMVECTOR v, float low, float high) noexcept
{
    return vm_xm::from_c(vm_vec3_clamp_length(vm_xm::to_c(v), low, high));
}

/** vm_vec3_clamp_length_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3ClampLengthV(FXMVECTOR v, FXMVECTOR low, FXMVECTOR high) noexcept
{
    return vm_xm::from_c(vm_vec3_clamp_length_v(vm_xm::to_c(v), vm_xm::to_c(low), vm_xm::to_c(high)));
}

/** vm_vec4_length_sq() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4LengthSq(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec4_length_sq(vm_xm::to_c(v)));
}

/** vm_vec4_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4Length(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec4_length(vm_xm::to_c(v)));
}

/** vm_vec4_length_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4LengthEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec4_length_est(vm_xm::to_c(v)));
}

/** vm_vec4_reciprocal_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4ReciprocalLength(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec4_reciprocal_length(vm_xm::to_c(v)));
}

/** vm_vec4_reciprocal_length_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4ReciprocalLengthEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec4_reciprocal_length_est(vm_xm::to_c(v)));
}

/** vm_vec4_normalize() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4Normalize(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec4_normalize(vm_xm::to_c(v)));
}

/** vm_vec4_normalize_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4NormalizeEst(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec4_normalize_est(vm_xm::to_c(v)));
}

/** vm_vec4_clamp_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4ClampLength(FXMVECTOR v, float low, float high) noexcept
{
    return vm_xm::from_c(vm_vec4_clamp_length(vm_xm::to_c(v), low, high));
}

/** vm_vec4_clamp_length_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4ClampLengthV(FXMVECTOR v, FXMVECTOR low, FXMVECTOR high) noexcept
{
    return vm_xm::from_c(vm_vec4_clamp_length_v(vm_xm::to_c(v), vm_xm::to_c(low), vm_xm::to_c(high)));
}

/** vm_vec2_angle_between_vectors() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2AngleBetweenVectors(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec2_angle_between_vectors(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec2_angle_between_normals() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2AngleBetweenNormals(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec2_angle_between_normals(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec2_angle_between_normals_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2AngleBetweenNormalsEst(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec2_angle_between_normals_est(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec3_angle_between_vectors() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3AngleBetweenVectors(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec3_angle_between_vectors(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec3_angle_between_normals() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3AngleBetweenNormals(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec3_angle_between_normals(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec3_angle_between_normals_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3AngleBetweenNormalsEst(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec3_angle_between_normals_est(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec4_angle_between_vectors() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4AngleBetweenVectors(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec4_angle_between_vectors(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec4_angle_between_normals() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4AngleBetweenNormals(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec4_angle_between_normals(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec4_angle_between_normals_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4AngleBetweenNormalsEst(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec4_angle_between_normals_est(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec2_line_point_distance() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2LinePointDistance(FXMVECTOR p0, FXMVECTOR p1, FXMVECTOR point) noexcept
{
    return vm_xm::from_c(vm_vec2_line_point_distance(vm_xm::to_c(p0), vm_xm::to_c(p1), vm_xm::to_c(point)));
}

/** vm_vec3_line_point_distance() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3LinePointDistance(FXMVECTOR p0, FXMVECTOR p1, FXMVECTOR point) noexcept
{
    return vm_xm::from_c(vm_vec3_line_point_distance(vm_xm::to_c(p0), vm_xm::to_c(p1), vm_xm::to_c(point)));
}

/** vm_vec2_intersect_line() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2IntersectLine(FXMVECTOR a0, FXMVECTOR a1, FXMVECTOR b0,
    GXMVECTOR b1) noexcept
{
    return vm_xm::from_c(vm_vec2_intersect_line(vm_xm::to_c(a0), vm_xm::to_c(a1), vm_xm::to_c(b0), vm_xm::to_c(b1)));
}

/** vm_load_float() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadFloat(const float *src) noexcept
{
    return vm_xm::from_c(vm_load_float(src));
}

/** vm_load_float2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadFloat2(const XMFLOAT2 *src) noexcept
{
    return vm_xm::from_c(vm_load_float2(reinterpret_cast<const vm_float2 *>(src)));
}

/** vm_load_float2a() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadFloat2A(const XMFLOAT2A *src) noexcept
{
    return vm_xm::from_c(vm_load_float2a(reinterpret_cast<const vm_float2a *>(src)));
}

/** vm_load_float3() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadFloat3(const XMFLOAT3 *src) noexcept
{
    return vm_xm::from_c(vm_load_float3(reinterpret_cast<const vm_float3 *>(src)));
}

/** vm_load_float3a() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadFloat3A(const XMFLOAT3A *src) noexcept
{
    return vm_xm::from_c(vm_load_float3a(reinterpret_cast<const vm_float3a *>(src)));
}

/** vm_load_float4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadFloat4(const XMFLOAT4 *src) noexcept
{
    return vm_xm::from_c(vm_load_float4(reinterpret_cast<const vm_float4 *>(src)));
}

/** vm_load_float4a() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadFloat4A(const XMFLOAT4A *src) noexcept
{
    return vm_xm::from_c(vm_load_float4a(reinterpret_cast<const vm_float4a *>(src)));
}

/** vm_load_int() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadInt(const uint32_t *src) noexcept
{
    return vm_xm::from_c(vm_load_int(src));
}

/** vm_load_int2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadInt2(const uint32_t *src) noexcept
{
    return vm_xm::from_c(vm_load_int2(src));
}

/** vm_load_int2a() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadInt2A(const uint32_t *src) noexcept
{
    return vm_xm::from_c(vm_load_int2a(src));
}

/** vm_load_int3() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadInt3(const uint32_t *src) noexcept
{
    return vm_xm::from_c(vm_load_int3(src));
}

/** vm_load_int3a() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadInt3A(const uint32_t *src) noexcept
{
    return vm_xm::from_c(vm_load_int3a(src));
}

/** vm_load_int4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadInt4(const uint32_t *src) noexcept
{
    return vm_xm::from_c(vm_load_int4(src));
}

/** vm_load_int4a() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadInt4A(const uint32_t *src) noexcept
{
    return vm_xm::from_c(vm_load_int4a(src));
}

/** vm_load_float3x3() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMLoadFloat3x3(const XMFLOAT3X3 *src) noexcept
{
    return vm_xm::from_c(vm_load_float3x3(reinterpret_cast<const vm_float3x3 *>(src)));
}

/** vm_load_float4x3() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMLoadFloat4x3(const XMFLOAT4X3 *src) noexcept
{
    return vm_xm::from_c(vm_load_float4x3(reinterpret_cast<const vm_float4x3 *>(src)));
}

/** vm_load_float4x3a() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMLoadFloat4x3A(const XMFLOAT4X3A *src) noexcept
{
    return vm_xm::from_c(vm_load_float4x3a(reinterpret_cast<const vm_float4x3a *>(src)));
}

/** vm_load_float3x4() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMLoadFloat3x4(const XMFLOAT3X4 *src) noexcept
{
    return vm_xm::from_c(vm_load_float3x4(reinterpret_cast<const vm_float3x4 *>(src)));
}

/** vm_load_float3x4a() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMLoadFloat3x4A(const XMFLOAT3X4A *src) noexcept
{
    return vm_xm::from_c(vm_load_float3x4a(reinterpret_cast<const vm_float3x4a *>(src)));
}

/** vm_load_float4x4() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMLoadFloat4x4(const XMFLOAT4X4 *src) noexcept
{
    return vm_xm::from_c(vm_load_float4x4(reinterpret_cast<const vm_float4x4 *>(src)));
}

/** vm_load_float4x4a() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMLoadFloat4x4A(const XMFLOAT4X4A *src) noexcept
{
    return vm_xm::from_c(vm_load_float4x4a(reinterpret_cast<const vm_float4x4a *>(src)));
}

/** vm_store_float() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat(float *dst, FXMVECTOR v) noexcept
{
    vm_store_float(dst, vm_xm::to_c(v));
}

/** vm_store_float2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat2(XMFLOAT2 *dst, FXMVECTOR v) noexcept
{
    vm_store_float2(reinterpret_cast<vm_float2 *>(dst), vm_xm::to_c(v));
}

/** vm_store_float2a() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat2A(XMFLOAT2A *dst, FXMVECTOR v) noexcept
{
    vm_store_float2a(reinterpret_cast<vm_float2a *>(dst), vm_xm::to_c(v));
}

/** vm_store_float3() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat3(XMFLOAT3 *dst, FXMVECTOR v) noexcept
{
    vm_store_float3(reinterpret_cast<vm_float3 *>(dst), vm_xm::to_c(v));
}

/** vm_store_float3a() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat3A(XMFLOAT3A *dst, FXMVECTOR v) noexcept
{
    vm_store_float3a(reinterpret_cast<vm_float3a *>(dst), vm_xm::to_c(v));
}

/** vm_store_float4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat4(XMFLOAT4 *dst, FXMVECTOR v) noexcept
{
    vm_store_float4(reinterpret_cast<vm_float4 *>(dst), vm_xm::to_c(v));
}

/** vm_store_float4a() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat4A(XMFLOAT4A *dst, FXMVECTOR v) noexcept
{
    vm_store_float4a(reinterpret_cast<vm_float4a *>(dst), vm_xm::to_c(v));
}

/** vm_store_int() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreInt(uint32_t *dst, FXMVECTOR v) noexcept
{
    vm_store_int(dst, vm_xm::to_c(v));
}

/** vm_store_int2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreInt2(uint32_t *dst, FXMVECTOR v) noexcept
{
    vm_store_int2(dst, vm_xm::to_c(v));
}

/** vm_store_int2a() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreInt2A(uint32_t *dst, FXMVECTOR v) noexcept
{
    vm_store_int2a(dst, vm_xm::to_c(v));
}

/** vm_store_int3() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreInt3(uint32_t *dst, FXMVECTOR v) noexcept
{
    vm_store_int3(dst, vm_xm::to_c(v));
}

/** vm_store_int3a() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreInt3A(uint32_t *dst, FXMVECTOR v) noexcept
{
    vm_store_int3a(dst, vm_xm::to_c(v));
}

/** vm_store_int4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreInt4(uint32_t *dst, FXMVECTOR v) noexcept
{
    vm_store_int4(dst, vm_xm::to_c(v));
}

/** vm_store_int4a() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreInt4A(uint32_t *dst, FXMVECTOR v) noexcept
{
    vm_store_int4a(dst, vm_xm::to_c(v));
}

/** vm_store_float3x3() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat3x3(XMFLOAT3X3 *dst, FXMMATRIX m) noexcept
{
    vm_store_float3x3(reinterpret_cast<vm_float3x3 *>(dst), vm_xm::to_c(m));
}

/** vm_store_float4x3() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat4x3(XMFLOAT4X3 *dst, FXMMATRIX m) noexcept
{
    vm_store_float4x3(reinterpret_cast<vm_float4x3 *>(dst), vm_xm::to_c(m));
}

/** vm_store_float4x3a() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat4x3A(XMFLOAT4X3A *dst, FXMMATRIX m) noexcept
{
    vm_store_float4x3a(reinterpret_cast<vm_float4x3a *>(dst), vm_xm::to_c(m));
}

/** vm_store_float3x4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat3x4(XMFLOAT3X4 *dst, FXMMATRIX m) noexcept
{
    vm_store_float3x4(reinterpret_cast<vm_float3x4 *>(dst), vm_xm::to_c(m));
}

/** vm_store_float3x4a() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat3x4A(XMFLOAT3X4A *dst, FXMMATRIX m) noexcept
{
    vm_store_float3x4a(reinterpret_cast<vm_float3x4a *>(dst), vm_xm::to_c(m));
}

/** vm_store_float4x4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat4x4(XMFLOAT4X4 *dst, FXMMATRIX m) noexcept
{
    vm_store_float4x4(reinterpret_cast<vm_float4x4 *>(dst), vm_xm::to_c(m));
}

/** vm_store_float4x4a() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat4x4A(XMFLOAT4X4A *dst, FXMMATRIX m) noexcept
{
    vm_store_float4x4a(reinterpret_cast<vm_float4x4a *>(dst), vm_xm::to_c(m));
}

/** vm_mat_identity() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixIdentity() noexcept
{
    return vm_xm::from_c(vm_mat_identity());
}

/** vm_mat_set() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixSet(float m00, float m01, float m02, float m03, float m10, float m11,
    float m12, float m13, float m20, float m21, float m22, float m23, float m30, float m31, float m32,
    float m33) noexcept
{
    return vm_xm::from_c(vm_mat_set(m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23, m30, m31, m32, m33));
}

/** vm_mat_is_nan() */
VM_XM_FUNCTION bool XM_CALLCONV XMMatrixIsNaN(FXMMATRIX m) noexcept
{
    return vm_mat_is_nan(vm_xm::to_c(m));
}

/** vm_mat_is_infinite() */
VM_XM_FUNCTION bool XM_CALLCONV XMMatrixIsInfinite(FXMMATRIX m) noexcept
{
    return vm_mat_is_infinite(vm_xm::to_c(m));
}

/** vm_mat_is_identity() */
VM_XM_FUNCTION bool XM_CALLCONV XMMatrixIsIdentity(FXMMATRIX m) noexcept
{
    return vm_mat_is_identity(vm_xm::to_c(m));
}

/** vm_mat_translation_from_vector() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixTranslationFromVector(FXMVECTOR offset) noexcept
{
    return vm_xm::from_c(vm_mat_translation_from_vector(vm_xm::to_c(offset)));
}

/** vm_mat_translation() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixTranslation(float x, float y, float z) noexcept
{
    return vm_xm::from_c(vm_mat_translation(x, y, z));
}

/** vm_mat_scaling_from_vector() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixScalingFromVector(FXMVECTOR scale) noexcept
{
    return vm_xm::from_c(vm_mat_scaling_from_vector(vm_xm::to_c(scale)));
}

/** vm_mat_scaling() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixScaling(float x, float y, float z) noexcept
{
    return vm_xm::from_c(vm_mat_scaling(x, y, z));
}

/** vm_mat_affine_transformation() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixAffineTransformation(FXMVECTOR scale, FXMVECTOR pivot, FXMVECTOR q,
    GXMVECTOR offset) noexcept
{
    return vm_xm::from_c(vm_mat_affine_transformation(vm_xm::to_c(scale), vm_xm::to_c(pivot), vm_xm::to_c(q),
        vm_xm::to_c(offset)));
}

/** vm_mat_transformation() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixTransformation(FXMVECTOR scale_origin, FXMVECTOR scale_q, FXMVECTOR scale,
    GXMVECTOR pivot, HXMVECTOR q, HXMVECTOR offset) noexcept
{
    return vm_xm::from_c(vm_mat_transformation(vm_xm::to_c(scale_origin), vm_xm::to_c(scale_q), vm_xm::to_c(scale),
        vm_xm::to_c(pivot), vm_xm::to_c(q), vm_xm::to_c(offset)));
}

/** vm_mat_affine_transformation_2d() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixAffineTransformation2D(FXMVECTOR scale, FXMVECTOR pivot, float angle,
    FXMVECTOR offset) noexcept
{
    return vm_xm::from_c(vm_mat_affine_transformation_2d(vm_xm::to_c(scale), vm_xm::to_c(pivot), angle,
        vm_xm::to_c(offset)));
}

/** vm_mat_transformation_2d() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixTransformation2D(FXMVECTOR scale_origin, float scale_angle, FXMVECTOR scale,
    FXMVECTOR pivot, float angle, GXMVECTOR offset) noexcept
{
    return vm_xm::from_c(vm_mat_transformation_2d(vm_xm::to_c(scale_origin), scale_angle, vm_xm::to_c(scale),
        vm_xm::to_c(pivot), angle, vm_xm::to_c(offset)));
}

/** vm_mat_reflect() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixReflect(FXMVECTOR plane) noexcept
{
    return vm_xm::from_c(vm_mat_reflect(vm_xm::to_c(plane)));
}

/** vm_mat_shadow() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixShadow(FXMVECTOR plane, FXMVECTOR light) noexcept
{
    return vm_xm::from_c(vm_mat_shadow(vm_xm::to_c(plane), vm_xm::to_c(light)));
}

/** vm_mat_decompose() */
VM_XM_FUNCTION bool XM_CALLCONV XMMatrixDecompose(XMVECTOR *scale, XMVECTOR *q, XMVECTOR *offset, FXMMATRIX m) noexcept
{
    return vm_mat_decompose(reinterpret_cast<vm_vec *>(scale), reinterpret_cast<vm_vec *>(q),
        reinterpret_cast<vm_vec *>(offset), vm_xm::to_c(m));
}

/** vm_mat_inverse() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixInverse(XMVECTOR *determinant, FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_mat_inverse(reinterpret_cast<vm_vec *>(determinant), vm_xm::to_c(m)));
}

/** vm_mat_determinant() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMMatrixDeterminant(FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_mat_determinant(vm_xm::to_c(m)));
}

/** vm_mat_multiply() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixMultiply(FXMMATRIX a, CXMMATRIX b) noexcept
{
    return vm_xm::from_c(vm_mat_multiply(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_mat_transpose() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixTranspose(FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_mat_transpose(vm_xm::to_c(m)));
}

/** vm_mat_multiply_transpose() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixMultiplyTranspose(FXMMATRIX a, CXMMATRIX b) noexcept
{
    return vm_xm::from_c(vm_mat_multiply_transpose(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_mat_vector_tensor_product() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixVectorTensorProduct(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_mat_vector_tensor_product(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_mat_perspective_lh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixPerspectiveLH(float width, float height, float near_z, float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_perspective_lh(width, height, near_z, far_z));
}

/** vm_mat_perspective_rh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixPerspectiveRH(float width, float height, float near_z, float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_perspective_rh(width, height, near_z, far_z));
}

/** vm_mat_perspective_fov_lh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixPerspectiveFovLH(float fov_y, float aspect, float near_z,
    float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_perspective_fov_lh(fov_y, aspect, near_z, far_z));
}

/** vm_mat_perspective_fov_rh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixPerspectiveFovRH(float fov_y, float aspect, float near_z,
    float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_perspective_fov_rh(fov_y, aspect, near_z, far_z));
}

/** vm_mat_perspective_off_center_lh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixPerspectiveOffCenterLH(float left, float right, float bottom, float top,
    float near_z, float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_perspective_off_center_lh(left, right, bottom, top, near_z, far_z));
}

/** vm_mat_perspective_off_center_rh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixPerspectiveOffCenterRH(float left, float right, float bottom, float top,
    float near_z, float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_perspective_off_center_rh(left, right, bottom, top, near_z, far_z));
}

/** vm_mat_orthographic_lh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixOrthographicLH(float width, float height, float near_z,
    float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_orthographic_lh(width, height, near_z, far_z));
}

/** vm_mat_orthographic_rh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixOrthographicRH(float width, float height, float near_z,
    float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_orthographic_rh(width, height, near_z, far_z));
}

/** vm_mat_orthographic_off_center_lh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixOrthographicOffCenterLH(float left, float right, float bottom, float top,
    float near_z, float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_orthographic_off_center_lh(left, right, bottom, top, near_z, far_z));
}

/** vm_mat_orthographic_off_center_rh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixOrthographicOffCenterRH(float left, float right, float bottom, float top,
    float near_z, float far_z) noexcept
{
    return vm_xm::from_c(vm_mat_orthographic_off_center_rh(left, right, bottom, top, near_z, far_z));
}

/** vm_mat_rotation_x() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixRotationX(float angle) noexcept
{
    return vm_xm::from_c(vm_mat_rotation_x(angle));
}

/** vm_mat_rotation_y() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixRotationY(float angle) noexcept
{
    return vm_xm::from_c(vm_mat_rotation_y(angle));
}

/** vm_mat_rotation_z() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixRotationZ(float angle) noexcept
{
    return vm_xm::from_c(vm_mat_rotation_z(angle));
}

/** vm_mat_rotation_roll_pitch_yaw_from_vector() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixRotationRollPitchYawFromVector(FXMVECTOR angles) noexcept
{
    return vm_xm::from_c(vm_mat_rotation_roll_pitch_yaw_from_vector(vm_xm::to_c(angles)));
}

/** vm_mat_rotation_roll_pitch_yaw() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixRotationRollPitchYaw(float pitch, float yaw, float roll) noexcept
{
    return vm_xm::from_c(vm_mat_rotation_roll_pitch_yaw(pitch, yaw, roll));
}

/** vm_mat_rotation_normal() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixRotationNormal(FXMVECTOR normal, float angle) noexcept
{
    return vm_xm::from_c(vm_mat_rotation_normal(vm_xm::to_c(normal), angle));
}

/** vm_mat_rotation_axis() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixRotationAxis(FXMVECTOR axis, float angle) noexcept
{
    return vm_xm::from_c(vm_mat_rotation_axis(vm_xm::to_c(axis), angle));
}

/** vm_mat_look_to_lh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixLookToLH(FXMVECTOR eye, FXMVECTOR forward, FXMVECTOR up) noexcept
{
    return vm_xm::from_c(vm_mat_look_to_lh(vm_xm::to_c(eye), vm_xm::to_c(forward), vm_xm::to_c(up)));
}

/** vm_mat_look_to_rh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixLookToRH(FXMVECTOR eye, FXMVECTOR forward, FXMVECTOR up) noexcept
{
    return vm_xm::from_c(vm_mat_look_to_rh(vm_xm::to_c(eye), vm_xm::to_c(forward), vm_xm::to_c(up)));
}

/** vm_mat_look_at_lh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixLookAtLH(FXMVECTOR eye, FXMVECTOR target, FXMVECTOR up) noexcept
{
    return vm_xm::from_c(vm_mat_look_at_lh(vm_xm::to_c(eye), vm_xm::to_c(target), vm_xm::to_c(up)));
}

/** vm_mat_look_at_rh() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixLookAtRH(FXMVECTOR eye, FXMVECTOR target, FXMVECTOR up) noexcept
{
    return vm_xm::from_c(vm_mat_look_at_rh(vm_xm::to_c(eye), vm_xm::to_c(target), vm_xm::to_c(up)));
}

/** vm_plane_dot() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMPlaneDot(FXMVECTOR plane, FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_plane_dot(vm_xm::to_c(plane), vm_xm::to_c(v)));
}

/** vm_plane_dot_coord() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMPlaneDotCoord(FXMVECTOR plane, FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_plane_dot_coord(vm_xm::to_c(plane), vm_xm::to_c(v)));
}

/** vm_plane_dot_normal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMPlaneDotNormal(FXMVECTOR plane, FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_plane_dot_normal(vm_xm::to_c(plane), vm_xm::to_c(v)));
}

/** vm_plane_normalize() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMPlaneNormalize(FXMVECTOR plane) noexcept
{
    return vm_xm::from_c(vm_plane_normalize(vm_xm::to_c(plane)));
}

/** vm_plane_normalize_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMPlaneNormalizeEst(FXMVECTOR plane) noexcept
{
    return vm_xm::from_c(vm_plane_normalize_est(vm_xm::to_c(plane)));
}

/** vm_plane_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMPlaneEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_plane_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_plane_not_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMPlaneNotEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_plane_not_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_plane_near_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMPlaneNearEqual(FXMVECTOR a, FXMVECTOR b, FXMVECTOR epsilon) noexcept
{
    return vm_plane_near_equal(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(epsilon));
}

/** vm_plane_is_nan() */
VM_XM_FUNCTION bool XM_CALLCONV XMPlaneIsNaN(FXMVECTOR plane) noexcept
{
    return vm_plane_is_nan(vm_xm::to_c(plane));
}

/** vm_plane_is_infinite() */
VM_XM_FUNCTION bool XM_CALLCONV XMPlaneIsInfinite(FXMVECTOR plane) noexcept
{
    return vm_plane_is_infinite(vm_xm::to_c(plane));
}

/** vm_plane_from_point_normal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMPlaneFromPointNormal(FXMVECTOR point, FXMVECTOR normal) noexcept
{
    return vm_xm::from_c(vm_plane_from_point_normal(vm_xm::to_c(point), vm_xm::to_c(normal)));
}

/** vm_plane_from_points() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMPlaneFromPoints(FXMVECTOR p0, FXMVECTOR p1, FXMVECTOR p2) noexcept
{
    return vm_xm::from_c(vm_plane_from_points(vm_xm::to_c(p0), vm_xm::to_c(p1), vm_xm::to_c(p2)));
}

/** vm_plane_intersect_line() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMPlaneIntersectLine(FXMVECTOR plane, FXMVECTOR p0, FXMVECTOR p1) noexcept
{
    return vm_xm::from_c(vm_plane_intersect_line(vm_xm::to_c(plane), vm_xm::to_c(p0), vm_xm::to_c(p1)));
}

/** vm_plane_intersect_plane() */
VM_XM_FUNCTION void XM_CALLCONV XMPlaneIntersectPlane(XMVECTOR *p0, XMVECTOR *p1, FXMVECTOR a, FXMVECTOR b) noexcept
{
    vm_plane_intersect_plane(reinterpret_cast<vm_vec *>(p0), reinterpret_cast<vm_vec *>(p1), vm_xm::to_c(a),
        vm_xm::to_c(b));
}

/** vm_vec_sum() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSum(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec_sum(vm_xm::to_c(v)));
}

/** vm_vec2_dot() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2Dot(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec2_dot(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec3_dot() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Dot(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec3_dot(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec4_dot() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4Dot(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec4_dot(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec2_cross() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2Cross(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec2_cross(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec3_cross() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Cross(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec3_cross(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec4_cross() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4Cross(FXMVECTOR a, FXMVECTOR b, FXMVECTOR c) noexcept
{
    return vm_xm::from_c(vm_vec4_cross(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(c)));
}

/** vm_vec3_project() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Project(FXMVECTOR v, float x, float y, float width, float height,
    float min_z, float max_z, FXMMATRIX projection, CXMMATRIX view, CXMMATRIX world) noexcept
{
    return vm_xm::from_c(vm_vec3_project(vm_xm::to_c(v), x, y, width, height, min_z, max_z, vm_xm::to_c(projection),
        vm_xm::to_c(view), vm_xm::to_c(world)));
}

/** vm_vec3_unproject() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Unproject(FXMVECTOR v, float x, float y, float width, float height,
    float min_z, float max_z, FXMMATRIX projection, CXMMATRIX view, CXMMATRIX world) noexcept
{
    return vm_xm::from_c(vm_vec3_unproject(vm_xm::to_c(v), x, y, width, height, min_z, max_z, vm_xm::to_c(projection),
        vm_xm::to_c(view), vm_xm::to_c(world)));
}

/** vm_quat_identity() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionIdentity() noexcept
{
    return vm_xm::from_c(vm_quat_identity());
}

/** vm_quat_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMQuaternionEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_quat_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_quat_not_equal() */
VM_XM_FUNCTION bool XM_CALLCONV XMQuaternionNotEqual(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_quat_not_equal(vm_xm::to_c(a), vm_xm::to_c(b));
}

/** vm_quat_is_nan() */
VM_XM_FUNCTION bool XM_CALLCONV XMQuaternionIsNaN(FXMVECTOR q) noexcept
{
    return vm_quat_is_nan(vm_xm::to_c(q));
}

/** vm_quat_is_infinite() */
VM_XM_FUNCTION bool XM_CALLCONV XMQuaternionIsInfinite(FXMVECTOR q) noexcept
{
    return vm_quat_is_infinite(vm_xm::to_c(q));
}

/** vm_quat_is_identity() */
VM_XM_FUNCTION bool XM_CALLCONV XMQuaternionIsIdentity(FXMVECTOR q) noexcept
{
    return vm_quat_is_identity(vm_xm::to_c(q));
}

/** vm_quat_dot() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionDot(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_quat_dot(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_quat_length_sq() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionLengthSq(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_quat_length_sq(vm_xm::to_c(q)));
}

/** vm_quat_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionLength(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_quat_length(vm_xm::to_c(q)));
}

/** vm_quat_reciprocal_length() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionReciprocalLength(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_quat_reciprocal_length(vm_xm::to_c(q)));
}

/** vm_quat_normalize() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionNormalize(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_quat_normalize(vm_xm::to_c(q)));
}

/** vm_quat_normalize_est() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionNormalizeEst(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_quat_normalize_est(vm_xm::to_c(q)));
}

/** vm_quat_multiply() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionMultiply(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_quat_multiply(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_quat_conjugate() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionConjugate(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_quat_conjugate(vm_xm::to_c(q)));
}

/** vm_quat_inverse() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionInverse(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_quat_inverse(vm_xm::to_c(q)));
}

/** vm_quat_ln() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionLn(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_quat_ln(vm_xm::to_c(q)));
}

/** vm_quat_exp() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionExp(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_quat_exp(vm_xm::to_c(q)));
}

/** vm_mat_rotation_quaternion() */
VM_XM_FUNCTION XMMATRIX XM_CALLCONV XMMatrixRotationQuaternion(FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_mat_rotation_quaternion(vm_xm::to_c(q)));
}

/** vm_quat_rotation_matrix() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionRotationMatrix(FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_quat_rotation_matrix(vm_xm::to_c(m)));
}

/** vm_quat_rotation_roll_pitch_yaw_from_vector() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionRotationRollPitchYawFromVector(FXMVECTOR angles) noexcept
{
    return vm_xm::from_c(vm_quat_rotation_roll_pitch_yaw_from_vector(vm_xm::to_c(angles)));
}

/** vm_quat_rotation_roll_pitch_yaw() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionRotationRollPitchYaw(float pitch, float yaw, float roll) noexcept
{
    return vm_xm::from_c(vm_quat_rotation_roll_pitch_yaw(pitch, yaw, roll));
}

/** vm_quat_rotation_normal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionRotationNormal(FXMVECTOR normal, float angle) noexcept
{
    return vm_xm::from_c(vm_quat_rotation_normal(vm_xm::to_c(normal), angle));
}

/** vm_quat_rotation_axis() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionRotationAxis(FXMVECTOR axis, float angle) noexcept
{
    return vm_xm::from_c(vm_quat_rotation_axis(vm_xm::to_c(axis), angle));
}

/** vm_quat_to_axis_angle() */
VM_XM_FUNCTION void XM_CALLCONV XMQuaternionToAxisAngle(XMVECTOR *axis, float *angle, FXMVECTOR q) noexcept
{
    vm_quat_to_axis_angle(reinterpret_cast<vm_vec *>(axis), angle, vm_xm::to_c(q));
}

/** vm_quat_slerp() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionSlerp(FXMVECTOR a, FXMVECTOR b, float t) noexcept
{
    return vm_xm::from_c(vm_quat_slerp(vm_xm::to_c(a), vm_xm::to_c(b), t));
}

/** vm_quat_slerp_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionSlerpV(FXMVECTOR a, FXMVECTOR b, FXMVECTOR t) noexcept
{
    return vm_xm::from_c(vm_quat_slerp_v(vm_xm::to_c(a), vm_xm::to_c(b), vm_xm::to_c(t)));
}

/** vm_quat_squad() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionSquad(FXMVECTOR q0, FXMVECTOR q1, FXMVECTOR q2, GXMVECTOR q3,
    float t) noexcept
{
    return vm_xm::from_c(vm_quat_squad(vm_xm::to_c(q0), vm_xm::to_c(q1), vm_xm::to_c(q2), vm_xm::to_c(q3), t));
}

/** vm_quat_squad_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionSquadV(FXMVECTOR q0, FXMVECTOR q1, FXMVECTOR q2, GXMVECTOR q3,
    HXMVECTOR t) noexcept
{
    return vm_xm::from_c(vm_quat_squad_v(vm_xm::to_c(q0), vm_xm::to_c(q1), vm_xm::to_c(q2), vm_xm::to_c(q3),
        vm_xm::to_c(t)));
}

/** vm_quat_squad_setup() */
VM_XM_FUNCTION void XM_CALLCONV XMQuaternionSquadSetup(XMVECTOR *a, XMVECTOR *b, XMVECTOR *c, FXMVECTOR q0,
    FXMVECTOR q1, FXMVECTOR q2, GXMVECTOR q3) noexcept
{
    vm_quat_squad_setup(reinterpret_cast<vm_vec *>(a), reinterpret_cast<vm_vec *>(b), reinterpret_cast<vm_vec *>(c),
        vm_xm::to_c(q0), vm_xm::to_c(q1), vm_xm::to_c(q2), vm_xm::to_c(q3));
}

/** vm_quat_barycentric() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionBaryCentric(FXMVECTOR q0, FXMVECTOR q1, FXMVECTOR q2, float f,
    float g) noexcept
{
    return vm_xm::from_c(vm_quat_barycentric(vm_xm::to_c(q0), vm_xm::to_c(q1), vm_xm::to_c(q2), f, g));
}

/** vm_quat_barycentric_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMQuaternionBaryCentricV(FXMVECTOR q0, FXMVECTOR q1, FXMVECTOR q2, GXMVECTOR f,
    HXMVECTOR g) noexcept
{
    return vm_xm::from_c(vm_quat_barycentric_v(vm_xm::to_c(q0), vm_xm::to_c(q1), vm_xm::to_c(q2), vm_xm::to_c(f),
        vm_xm::to_c(g)));
}

/** vm_vec2_reflect() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2Reflect(FXMVECTOR incident, FXMVECTOR normal) noexcept
{
    return vm_xm::from_c(vm_vec2_reflect(vm_xm::to_c(incident), vm_xm::to_c(normal)));
}

/** vm_vec2_refract() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2Refract(FXMVECTOR incident, FXMVECTOR normal, float eta) noexcept
{
    return vm_xm::from_c(vm_vec2_refract(vm_xm::to_c(incident), vm_xm::to_c(normal), eta));
}

/** vm_vec2_refract_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2RefractV(FXMVECTOR incident, FXMVECTOR normal, FXMVECTOR eta) noexcept
{
    return vm_xm::from_c(vm_vec2_refract_v(vm_xm::to_c(incident), vm_xm::to_c(normal), vm_xm::to_c(eta)));
}

/** vm_vec3_reflect() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Reflect(FXMVECTOR incident, FXMVECTOR normal) noexcept
{
    return vm_xm::from_c(vm_vec3_reflect(vm_xm::to_c(incident), vm_xm::to_c(normal)));
}

/** vm_vec3_refract() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Refract(FXMVECTOR incident, FXMVECTOR normal, float eta) noexcept
{
    return vm_xm::from_c(vm_vec3_refract(vm_xm::to_c(incident), vm_xm::to_c(normal), eta));
}

/** vm_vec3_refract_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3RefractV(FXMVECTOR incident, FXMVECTOR normal, FXMVECTOR eta) noexcept
{
    return vm_xm::from_c(vm_vec3_refract_v(vm_xm::to_c(incident), vm_xm::to_c(normal), vm_xm::to_c(eta)));
}

/** vm_vec4_reflect() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4Reflect(FXMVECTOR incident, FXMVECTOR normal) noexcept
{
    return vm_xm::from_c(vm_vec4_reflect(vm_xm::to_c(incident), vm_xm::to_c(normal)));
}

/** vm_vec4_refract() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4Refract(FXMVECTOR incident, FXMVECTOR normal, float eta) noexcept
{
    return vm_xm::from_c(vm_vec4_refract(vm_xm::to_c(incident), vm_xm::to_c(normal), eta));
}

/** vm_vec4_refract_v() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4RefractV(FXMVECTOR incident, FXMVECTOR normal, FXMVECTOR eta) noexcept
{
    return vm_xm::from_c(vm_vec4_refract_v(vm_xm::to_c(incident), vm_xm::to_c(normal), vm_xm::to_c(eta)));
}

/** vm_fresnel_term() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMFresnelTerm(FXMVECTOR cos_angle, FXMVECTOR eta) noexcept
{
    return vm_xm::from_c(vm_fresnel_term(vm_xm::to_c(cos_angle), vm_xm::to_c(eta)));
}

/** vm_vec3_components_from_normal() */
VM_XM_FUNCTION void XM_CALLCONV XMVector3ComponentsFromNormal(XMVECTOR *parallel, XMVECTOR *perpendicular, FXMVECTOR v,
    FXMVECTOR normal) noexcept
{
    vm_vec3_components_from_normal(reinterpret_cast<vm_vec *>(parallel), reinterpret_cast<vm_vec *>(perpendicular),
        vm_xm::to_c(v), vm_xm::to_c(normal));
}

/** vm_vec2_orthogonal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2Orthogonal(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec2_orthogonal(vm_xm::to_c(v)));
}

/** vm_vec3_orthogonal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Orthogonal(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec3_orthogonal(vm_xm::to_c(v)));
}

/** vm_vec4_orthogonal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4Orthogonal(FXMVECTOR v) noexcept
{
    return vm_xm::from_c(vm_vec4_orthogonal(vm_xm::to_c(v)));
}

/** vm_vec_swizzle() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSwizzle(FXMVECTOR v, uint32_t i0, uint32_t i1, uint32_t i2,
    uint32_t i3) noexcept
{
    return vm_xm::from_c(vm_vec_swizzle(vm_xm::to_c(v), i0, i1, i2, i3));
}

/** vm_vec_permute() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorPermute(FXMVECTOR a, FXMVECTOR b, uint32_t i0, uint32_t i1, uint32_t i2,
    uint32_t i3) noexcept
{
    return vm_xm::from_c(vm_vec_permute(vm_xm::to_c(a), vm_xm::to_c(b), i0, i1, i2, i3));
}

/** vm_vec_merge_xy() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorMergeXY(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_merge_xy(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_merge_zw() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorMergeZW(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return vm_xm::from_c(vm_vec_merge_zw(vm_xm::to_c(a), vm_xm::to_c(b)));
}

/** vm_vec_shift_left() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorShiftLeft(FXMVECTOR a, FXMVECTOR b, uint32_t count) noexcept
{
    return vm_xm::from_c(vm_vec_shift_left(vm_xm::to_c(a), vm_xm::to_c(b), count));
}

/** vm_vec_rotate_left() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorRotateLeft(FXMVECTOR v, uint32_t count) noexcept
{
    return vm_xm::from_c(vm_vec_rotate_left(vm_xm::to_c(v), count));
}

/** vm_vec_rotate_right() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorRotateRight(FXMVECTOR v, uint32_t count) noexcept
{
    return vm_xm::from_c(vm_vec_rotate_right(vm_xm::to_c(v), count));
}

/** vm_vec_insert() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorInsert(FXMVECTOR a, FXMVECTOR b, uint32_t count, uint32_t pick0,
    uint32_t pick1, uint32_t pick2, uint32_t pick3) noexcept
{
    return vm_xm::from_c(vm_vec_insert(vm_xm::to_c(a), vm_xm::to_c(b), count, pick0, pick1, pick2, pick3));
}

/** vm_vec2_transform() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2Transform(FXMVECTOR v, FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_vec2_transform(vm_xm::to_c(v), vm_xm::to_c(m)));
}

/** vm_vec2_transform_coord() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2TransformCoord(FXMVECTOR v, FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_vec2_transform_coord(vm_xm::to_c(v), vm_xm::to_c(m)));
}

/** vm_vec2_transform_normal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector2TransformNormal(FXMVECTOR v, FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_vec2_transform_normal(vm_xm::to_c(v), vm_xm::to_c(m)));
}

/** vm_vec3_transform() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Transform(FXMVECTOR v, FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_vec3_transform(vm_xm::to_c(v), vm_xm::to_c(m)));
}

/** vm_vec3_transform_coord() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3TransformCoord(FXMVECTOR v, FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_vec3_transform_coord(vm_xm::to_c(v), vm_xm::to_c(m)));
}

/** vm_vec3_transform_normal() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3TransformNormal(FXMVECTOR v, FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_vec3_transform_normal(vm_xm::to_c(v), vm_xm::to_c(m)));
}

/** vm_vec4_transform() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector4Transform(FXMVECTOR v, FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_vec4_transform(vm_xm::to_c(v), vm_xm::to_c(m)));
}

/** vm_plane_transform() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMPlaneTransform(FXMVECTOR plane, FXMMATRIX m) noexcept
{
    return vm_xm::from_c(vm_plane_transform(vm_xm::to_c(plane), vm_xm::to_c(m)));
}

/** vm_vec3_rotate() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3Rotate(FXMVECTOR v, FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_vec3_rotate(vm_xm::to_c(v), vm_xm::to_c(q)));
}

/** vm_vec3_inverse_rotate() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVector3InverseRotate(FXMVECTOR v, FXMVECTOR q) noexcept
{
    return vm_xm::from_c(vm_vec3_inverse_rotate(vm_xm::to_c(v), vm_xm::to_c(q)));
}

/** vm_vec3_project_stream(), or a loop of vm_vec3_project() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT3 *XM_CALLCONV XMVector3ProjectStream(XMFLOAT3 *out, size_t out_stride, const XMFLOAT3 *v,
    size_t v_stride, size_t count, float x, float y, float width, float height, float min_z, float max_z,
    FXMMATRIX projection, CXMMATRIX view, CXMMATRIX world) noexcept
{
    const vm_mat c_projection = vm_xm::to_c(projection);
    const vm_mat c_view = vm_xm::to_c(view);
    const vm_mat c_world = vm_xm::to_c(world);
    if (vm_vec3_project_stream(reinterpret_cast<vm_float3 *>(out), out_stride, reinterpret_cast<const vm_float3 *>(v),
        v_stride, count, x, y, width, height, min_z, max_z, &c_projection, &c_view, &c_world) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat3(vm_xm::element(v, v_stride, i));
            XMStoreFloat3(vm_xm::element(out, out_stride, i), XMVector3Project(value, x, y, width, height, min_z, max_z,
                projection, view, world));
        }
    }
    return out;
}

/** vm_vec3_unproject_stream(), or a loop of vm_vec3_unproject() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT3 *XM_CALLCONV XMVector3UnprojectStream(XMFLOAT3 *out, size_t out_stride, const XMFLOAT3 *v,
    size_t v_stride, size_t count, float x, float y, float width, float height, float min_z, float max_z,
    FXMMATRIX projection, CXMMATRIX view, CXMMATRIX world) noexcept
{
    const vm_mat c_projection = vm_xm::to_c(projection);
    const vm_mat c_view = vm_xm::to_c(view);
    const vm_mat c_world = vm_xm::to_c(world);
    if (vm_vec3_unproject_stream(reinterpret_cast<vm_float3 *>(out), out_stride, reinterpret_cast<const vm_float3 *>(v),
        v_stride, count, x, y, width, height, min_z, max_z, &c_projection, &c_view, &c_world) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat3(vm_xm::element(v, v_stride, i));
            XMStoreFloat3(vm_xm::element(out, out_stride, i), XMVector3Unproject(value, x, y, width, height, min_z,
                max_z, projection, view, world));
        }
    }
    return out;
}

/** vm_vec2_transform_stream(), or a loop of vm_vec2_transform() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT4 *XM_CALLCONV XMVector2TransformStream(XMFLOAT4 *out, size_t out_stride, const XMFLOAT2 *v,
    size_t v_stride, size_t count, FXMMATRIX m) noexcept
{
    const vm_mat c_m = vm_xm::to_c(m);
    if (vm_vec2_transform_stream(reinterpret_cast<vm_float4 *>(out), out_stride, reinterpret_cast<const vm_float2 *>(v),
        v_stride, count, &c_m) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat2(vm_xm::element(v, v_stride, i));
            XMStoreFloat4(vm_xm::element(out, out_stride, i), XMVector2Transform(value, m));
        }
    }
    return out;
}

/** vm_vec2_transform_coord_stream(), or a loop of vm_vec2_transform_coord() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT2 *XM_CALLCONV XMVector2TransformCoordStream(XMFLOAT2 *out, size_t out_stride, const XMFLOAT2 *v,
    size_t v_stride, size_t count, FXMMATRIX m) noexcept
{
    const vm_mat c_m = vm_xm::to_c(m);
    if (vm_vec2_transform_coord_stream(reinterpret_cast<vm_float2 *>(out), out_stride,
        reinterpret_cast<const vm_float2 *>(v), v_stride, count, &c_m) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat2(vm_xm::element(v, v_stride, i));
            XMStoreFloat2(vm_xm::element(out, out_stride, i), XMVector2TransformCoord(value, m));
        }
    }
    return out;
}

/** vm_vec2_transform_normal_stream(), or a loop of vm_vec2_transform_normal() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT2 *XM_CALLCONV XMVector2TransformNormalStream(XMFLOAT2 *out, size_t out_stride, const XMFLOAT2 *v,
    size_t v_stride, size_t count, FXMMATRIX m) noexcept
{
    const vm_mat c_m = vm_xm::to_c(m);
    if (vm_vec2_transform_normal_stream(reinterpret_cast<vm_float2 *>(out), out_stride,
        reinterpret_cast<const vm_float2 *>(v), v_stride, count, &c_m) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat2(vm_xm::element(v, v_stride, i));
            XMStoreFloat2(vm_xm::element(out, out_stride, i), XMVector2TransformNormal(value, m));
        }
    }
    return out;
}

/** vm_vec3_transform_stream(), or a loop of vm_vec3_transform() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT4 *XM_CALLCONV XMVector3TransformStream(XMFLOAT4 *out, size_t out_stride, const XMFLOAT3 *v,
    size_t v_stride, size_t count, FXMMATRIX m) noexcept
{
    const vm_mat c_m = vm_xm::to_c(m);
    if (vm_vec3_transform_stream(reinterpret_cast<vm_float4 *>(out), out_stride, reinterpret_cast<const vm_float3 *>(v),
        v_stride, count, &c_m) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat3(vm_xm::element(v, v_stride, i));
            XMStoreFloat4(vm_xm::element(out, out_stride, i), XMVector3Transform(value, m));
        }
    }
    return out;
}

/** vm_vec3_transform_coord_stream(), or a loop of vm_vec3_transform_coord() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT3 *XM_CALLCONV XMVector3TransformCoordStream(XMFLOAT3 *out, size_t out_stride, const XMFLOAT3 *v,
    size_t v_stride, size_t count, FXMMATRIX m) noexcept
{
    const vm_mat c_m = vm_xm::to_c(m);
    if (vm_vec3_transform_coord_stream(reinterpret_cast<vm_float3 *>(out), out_stride,
        reinterpret_cast<const vm_float3 *>(v), v_stride, count, &c_m) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat3(vm_xm::element(v, v_stride, i));
            XMStoreFloat3(vm_xm::element(out, out_stride, i), XMVector3TransformCoord(value, m));
        }
    }
    return out;
}

/** vm_vec3_transform_normal_stream(), or a loop of vm_vec3_transform_normal() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT3 *XM_CALLCONV XMVector3TransformNormalStream(XMFLOAT3 *out, size_t out_stride, const XMFLOAT3 *v,
    size_t v_stride, size_t count, FXMMATRIX m) noexcept
{
    const vm_mat c_m = vm_xm::to_c(m);
    if (vm_vec3_transform_normal_stream(reinterpret_cast<vm_float3 *>(out), out_stride,
        reinterpret_cast<const vm_float3 *>(v), v_stride, count, &c_m) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat3(vm_xm::element(v, v_stride, i));
            XMStoreFloat3(vm_xm::element(out, out_stride, i), XMVector3TransformNormal(value, m));
        }
    }
    return out;
}

/** vm_vec4_transform_stream(), or a loop of vm_vec4_transform() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT4 *XM_CALLCONV XMVector4TransformStream(XMFLOAT4 *out, size_t out_stride, const XMFLOAT4 *v,
    size_t v_stride, size_t count, FXMMATRIX m) noexcept
{
    const vm_mat c_m = vm_xm::to_c(m);
    if (vm_vec4_transform_stream(reinterpret_cast<vm_float4 *>(out), out_stride, reinterpret_cast<const vm_float4 *>(v),
        v_stride, count, &c_m) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat4(vm_xm::element(v, v_stride, i));
            XMStoreFloat4(vm_xm::element(out, out_stride, i), XMVector4Transform(value, m));
        }
    }
    return out;
}

/** vm_plane_transform_stream(), or a loop of vm_plane_transform() where that refuses the layout. */
VM_XM_FUNCTION XMFLOAT4 *XM_CALLCONV XMPlaneTransformStream(XMFLOAT4 *out, size_t out_stride, const XMFLOAT4 *plane,
    size_t plane_stride, size_t count, FXMMATRIX m) noexcept
{
    const vm_mat c_m = vm_xm::to_c(m);
    if (vm_plane_transform_stream(reinterpret_cast<vm_float4 *>(out), out_stride,
        reinterpret_cast<const vm_float4 *>(plane), plane_stride, count, &c_m) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            const XMVECTOR value = XMLoadFloat4(vm_xm::element(plane, plane_stride, i));
            XMStoreFloat4(vm_xm::element(out, out_stride, i), XMPlaneTransform(value, m));
        }
    }
    return out;
}

} // namespace DirectX

#endif
