/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#ifndef VECMATH_DIRECTXMATH_GENERATED_PACKED_HPP
#define VECMATH_DIRECTXMATH_GENERATED_PACKED_HPP

#include <vecmath/directxmath/generated/core.hpp>

/** DirectXMath's names for vecmath's routines. */
namespace DirectX::PackedVector {

using HALF = vm_half;

/** vm_half2 */
struct XMHALF2 {
    VM_NAMELESS union {
        struct {
            HALF x;
            HALF y;
        };
        uint32_t v;
    };

    XMHALF2() = default;
    VM_XM_MEMBER constexpr explicit XMHALF2(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMHALF2(float _x, float _y) noexcept : XMHALF2()
    {
        vm_store_half2(reinterpret_cast<vm_half2 *>(this), vm_vec_set(_x, _y, 0, 0));
    }
    VM_XM_MEMBER explicit XMHALF2(const float *values) noexcept
        : XMHALF2(values[0], values[1]) {}
    VM_XM_MEMBER XMHALF2 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMHALF2(HALF _x, HALF _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMHALF2(const HALF *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMHALF2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMHALF2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMHALF2, sizeof(vm_half2), alignof(vm_half2));

/** vm_half4 */
struct alignas(8) XMHALF4 {
    VM_NAMELESS union {
        struct {
            HALF x;
            HALF y;
            HALF z;
            HALF w;
        };
        uint64_t v;
    };

    XMHALF4() = default;
    VM_XM_MEMBER constexpr explicit XMHALF4(uint64_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMHALF4(float _x, float _y, float _z, float _w) noexcept : XMHALF4()
    {
        vm_store_half4(reinterpret_cast<vm_half4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMHALF4(const float *values) noexcept
        : XMHALF4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMHALF4 &operator=(uint64_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMHALF4(HALF _x, HALF _y, HALF _z, HALF _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMHALF4(const HALF *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMHALF4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMHALF4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMHALF4, sizeof(vm_half4), alignof(vm_half4));

/** vm_float3pk */
struct XMFLOAT3PK {
    VM_NAMELESS union {
        struct {
            uint32_t xm : 6;
            uint32_t xe : 5;
            uint32_t ym : 6;
            uint32_t ye : 5;
            uint32_t zm : 5;
            uint32_t ze : 5;
        };
        uint32_t v;
    };

    XMFLOAT3PK() = default;
    VM_XM_MEMBER constexpr explicit XMFLOAT3PK(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMFLOAT3PK(float _x, float _y, float _z) noexcept : XMFLOAT3PK()
    {
        vm_store_float3pk(reinterpret_cast<vm_float3pk *>(this), vm_vec_set(_x, _y, _z, 0));
    }
    VM_XM_MEMBER explicit XMFLOAT3PK(const float *values) noexcept
        : XMFLOAT3PK(values[0], values[1], values[2]) {}
    VM_XM_MEMBER XMFLOAT3PK &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint32_t() const noexcept { return v; }
};
VM_ASSERT_LAYOUT(XMFLOAT3PK, sizeof(vm_float3pk), alignof(vm_float3pk));

/** vm_float3se */
struct XMFLOAT3SE {
    VM_NAMELESS union {
        struct {
            uint32_t xm : 9;
            uint32_t ym : 9;
            uint32_t zm : 9;
            uint32_t e : 5;
        };
        uint32_t v;
    };

    XMFLOAT3SE() = default;
    VM_XM_MEMBER constexpr explicit XMFLOAT3SE(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMFLOAT3SE(float _x, float _y, float _z) noexcept : XMFLOAT3SE()
    {
        vm_store_float3se(reinterpret_cast<vm_float3se *>(this), vm_vec_set(_x, _y, _z, 0));
    }
    VM_XM_MEMBER explicit XMFLOAT3SE(const float *values) noexcept
        : XMFLOAT3SE(values[0], values[1], values[2]) {}
    VM_XM_MEMBER XMFLOAT3SE &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint32_t() const noexcept { return v; }
};
VM_ASSERT_LAYOUT(XMFLOAT3SE, sizeof(vm_float3se), alignof(vm_float3se));

/** vm_color */
struct XMCOLOR {
    VM_NAMELESS union {
        struct {
            uint8_t b;
            uint8_t g;
            uint8_t r;
            uint8_t a;
        };
        uint32_t c;
    };

    XMCOLOR() = default;
    VM_XM_MEMBER constexpr XMCOLOR(uint32_t packed) noexcept
        : c(packed) {}
    VM_XM_MEMBER XMCOLOR(float _r, float _g, float _b, float _a) noexcept : XMCOLOR()
    {
        vm_store_color(reinterpret_cast<vm_color *>(this), vm_vec_set(_r, _g, _b, _a));
    }
    VM_XM_MEMBER explicit XMCOLOR(const float *values) noexcept
        : XMCOLOR(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMCOLOR &operator=(uint32_t packed) noexcept { c = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint32_t() const noexcept { return c; }
};
VM_ASSERT_LAYOUT(XMCOLOR, sizeof(vm_color), alignof(vm_color));

/** vm_u565 */
struct XMU565 {
    VM_NAMELESS union {
        struct {
            uint16_t x : 5;
            uint16_t y : 6;
            uint16_t z : 5;
        };
        uint16_t v;
    };

    XMU565() = default;
    VM_XM_MEMBER constexpr explicit XMU565(uint16_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMU565(float _x, float _y, float _z) noexcept : XMU565()
    {
        vm_store_u565(reinterpret_cast<vm_u565 *>(this), vm_vec_set(_x, _y, _z, 0));
    }
    VM_XM_MEMBER explicit XMU565(const float *values) noexcept
        : XMU565(values[0], values[1], values[2]) {}
    VM_XM_MEMBER XMU565 &operator=(uint16_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint16_t() const noexcept { return v; }
    VM_XM_MEMBER constexpr XMU565(uint8_t _x, uint8_t _y, uint8_t _z) noexcept
        : x(_x & 31), y(_y & 63), z(_z & 31) {}
    VM_XM_MEMBER constexpr explicit XMU565(const uint8_t *values) noexcept
        : XMU565(values[0], values[1], values[2]) {}
};
VM_ASSERT_LAYOUT(XMU565, sizeof(vm_u565), alignof(vm_u565));

/** vm_u555 */
struct XMU555 {
    VM_NAMELESS union {
        struct {
            uint16_t x : 5;
            uint16_t y : 5;
            uint16_t z : 5;
            uint16_t w : 1;
        };
        uint16_t v;
    };

    XMU555() = default;
    VM_XM_MEMBER constexpr explicit XMU555(uint16_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMU555(float _x, float _y, float _z, bool _w) noexcept : XMU555()
    {
        vm_store_u555(reinterpret_cast<vm_u555 *>(this), vm_vec_set(_x, _y, _z, _w ? 1.0F : 0.0F));
    }
    VM_XM_MEMBER explicit XMU555(const float *values, bool _w) noexcept
        : XMU555(values[0], values[1], values[2], _w) {}
    VM_XM_MEMBER XMU555 &operator=(uint16_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint16_t() const noexcept { return v; }
    VM_XM_MEMBER constexpr XMU555(uint8_t _x, uint8_t _y, uint8_t _z, bool _w) noexcept
        : x(_x & 31), y(_y & 31), z(_z & 31), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMU555(const uint8_t *values, bool _w) noexcept
        : XMU555(values[0], values[1], values[2], _w) {}
};
VM_ASSERT_LAYOUT(XMU555, sizeof(vm_u555), alignof(vm_u555));

/** vm_unibble4 */
struct XMUNIBBLE4 {
    VM_NAMELESS union {
        struct {
            uint16_t x : 4;
            uint16_t y : 4;
            uint16_t z : 4;
            uint16_t w : 4;
        };
        uint16_t v;
    };

    XMUNIBBLE4() = default;
    VM_XM_MEMBER constexpr explicit XMUNIBBLE4(uint16_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUNIBBLE4(float _x, float _y, float _z, float _w) noexcept : XMUNIBBLE4()
    {
        vm_store_unibble4(reinterpret_cast<vm_unibble4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMUNIBBLE4(const float *values) noexcept
        : XMUNIBBLE4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMUNIBBLE4 &operator=(uint16_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint16_t() const noexcept { return v; }
    VM_XM_MEMBER constexpr XMUNIBBLE4(uint8_t _x, uint8_t _y, uint8_t _z, uint8_t _w) noexcept
        : x(_x & 15), y(_y & 15), z(_z & 15), w(_w & 15) {}
    VM_XM_MEMBER constexpr explicit XMUNIBBLE4(const uint8_t *values) noexcept
        : XMUNIBBLE4(values[0], values[1], values[2], values[3]) {}
};
VM_ASSERT_LAYOUT(XMUNIBBLE4, sizeof(vm_unibble4), alignof(vm_unibble4));

/** vm_dec4 */
struct XMDEC4 {
    VM_NAMELESS union {
        struct {
            int32_t x : 10;
            int32_t y : 10;
            int32_t z : 10;
            int32_t w : 2;
        };
        uint32_t v;
    };

    XMDEC4() = default;
    VM_XM_MEMBER constexpr explicit XMDEC4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMDEC4(float _x, float _y, float _z, float _w) noexcept : XMDEC4()
    {
        vm_store_dec4(reinterpret_cast<vm_dec4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMDEC4(const float *values) noexcept
        : XMDEC4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMDEC4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint32_t() const noexcept { return v; }
};
VM_ASSERT_LAYOUT(XMDEC4, sizeof(vm_dec4), alignof(vm_dec4));

/** vm_xdec4 */
struct XMXDEC4 {
    VM_NAMELESS union {
        struct {
            int32_t x : 10;
            int32_t y : 10;
            int32_t z : 10;
            uint32_t w : 2;
        };
        uint32_t v;
    };

    XMXDEC4() = default;
    VM_XM_MEMBER constexpr explicit XMXDEC4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMXDEC4(float _x, float _y, float _z, float _w) noexcept : XMXDEC4()
    {
        vm_store_xdec4(reinterpret_cast<vm_xdec4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMXDEC4(const float *values) noexcept
        : XMXDEC4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMXDEC4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint32_t() const noexcept { return v; }
};
VM_ASSERT_LAYOUT(XMXDEC4, sizeof(vm_xdec4), alignof(vm_xdec4));

/** vm_udec4 */
struct XMUDEC4 {
    VM_NAMELESS union {
        struct {
            uint32_t x : 10;
            uint32_t y : 10;
            uint32_t z : 10;
            uint32_t w : 2;
        };
        uint32_t v;
    };

    XMUDEC4() = default;
    VM_XM_MEMBER constexpr explicit XMUDEC4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUDEC4(float _x, float _y, float _z, float _w) noexcept : XMUDEC4()
    {
        vm_store_udec4(reinterpret_cast<vm_udec4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMUDEC4(const float *values) noexcept
        : XMUDEC4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMUDEC4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint32_t() const noexcept { return v; }
};
VM_ASSERT_LAYOUT(XMUDEC4, sizeof(vm_udec4), alignof(vm_udec4));

/** vm_decn4 */
struct XMDECN4 {
    VM_NAMELESS union {
        struct {
            int32_t x : 10;
            int32_t y : 10;
            int32_t z : 10;
            int32_t w : 2;
        };
        uint32_t v;
    };

    XMDECN4() = default;
    VM_XM_MEMBER constexpr explicit XMDECN4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMDECN4(float _x, float _y, float _z, float _w) noexcept : XMDECN4()
    {
        vm_store_decn4(reinterpret_cast<vm_decn4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMDECN4(const float *values) noexcept
        : XMDECN4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMDECN4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint32_t() const noexcept { return v; }
};
VM_ASSERT_LAYOUT(XMDECN4, sizeof(vm_decn4), alignof(vm_decn4));

/** vm_xdecn4 */
struct XMXDECN4 {
    VM_NAMELESS union {
        struct {
            int32_t x : 10;
            int32_t y : 10;
            int32_t z : 10;
            uint32_t w : 2;
        };
        uint32_t v;
    };

    XMXDECN4() = default;
    VM_XM_MEMBER constexpr explicit XMXDECN4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMXDECN4(float _x, float _y, float _z, float _w) noexcept : XMXDECN4()
    {
        vm_store_xdecn4(reinterpret_cast<vm_xdecn4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMXDECN4(const float *values) noexcept
        : XMXDECN4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMXDECN4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint32_t() const noexcept { return v; }
};
VM_ASSERT_LAYOUT(XMXDECN4, sizeof(vm_xdecn4), alignof(vm_xdecn4));

/** vm_udecn4 */
struct XMUDECN4 {
    VM_NAMELESS union {
        struct {
            uint32_t x : 10;
            uint32_t y : 10;
            uint32_t z : 10;
            uint32_t w : 2;
        };
        uint32_t v;
    };

    XMUDECN4() = default;
    VM_XM_MEMBER constexpr explicit XMUDECN4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUDECN4(float _x, float _y, float _z, float _w) noexcept : XMUDECN4()
    {
        vm_store_udecn4(reinterpret_cast<vm_udecn4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMUDECN4(const float *values) noexcept
        : XMUDECN4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMUDECN4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr operator uint32_t() const noexcept { return v; }
};
VM_ASSERT_LAYOUT(XMUDECN4, sizeof(vm_udecn4), alignof(vm_udecn4));

/** vm_byte2 */
struct XMBYTE2 {
    VM_NAMELESS union {
        struct {
            int8_t x;
            int8_t y;
        };
        uint16_t v;
    };

    XMBYTE2() = default;
    VM_XM_MEMBER constexpr explicit XMBYTE2(uint16_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMBYTE2(float _x, float _y) noexcept : XMBYTE2()
    {
        vm_store_byte2(reinterpret_cast<vm_byte2 *>(this), vm_vec_set(_x, _y, 0, 0));
    }
    VM_XM_MEMBER explicit XMBYTE2(const float *values) noexcept
        : XMBYTE2(values[0], values[1]) {}
    VM_XM_MEMBER XMBYTE2 &operator=(uint16_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMBYTE2(int8_t _x, int8_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMBYTE2(const int8_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMBYTE2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMBYTE2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMBYTE2, sizeof(vm_byte2), alignof(vm_byte2));

/** vm_byten2 */
struct XMBYTEN2 {
    VM_NAMELESS union {
        struct {
            int8_t x;
            int8_t y;
        };
        uint16_t v;
    };

    XMBYTEN2() = default;
    VM_XM_MEMBER constexpr explicit XMBYTEN2(uint16_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMBYTEN2(float _x, float _y) noexcept : XMBYTEN2()
    {
        vm_store_byten2(reinterpret_cast<vm_byten2 *>(this), vm_vec_set(_x, _y, 0, 0));
    }
    VM_XM_MEMBER explicit XMBYTEN2(const float *values) noexcept
        : XMBYTEN2(values[0], values[1]) {}
    VM_XM_MEMBER XMBYTEN2 &operator=(uint16_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMBYTEN2(int8_t _x, int8_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMBYTEN2(const int8_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMBYTEN2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMBYTEN2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMBYTEN2, sizeof(vm_byten2), alignof(vm_byten2));

/** vm_ubyte2 */
struct XMUBYTE2 {
    VM_NAMELESS union {
        struct {
            uint8_t x;
            uint8_t y;
        };
        uint16_t v;
    };

    XMUBYTE2() = default;
    VM_XM_MEMBER constexpr explicit XMUBYTE2(uint16_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUBYTE2(float _x, float _y) noexcept : XMUBYTE2()
    {
        vm_store_ubyte2(reinterpret_cast<vm_ubyte2 *>(this), vm_vec_set(_x, _y, 0, 0));
    }
    VM_XM_MEMBER explicit XMUBYTE2(const float *values) noexcept
        : XMUBYTE2(values[0], values[1]) {}
    VM_XM_MEMBER XMUBYTE2 &operator=(uint16_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMUBYTE2(uint8_t _x, uint8_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMUBYTE2(const uint8_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUBYTE2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUBYTE2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUBYTE2, sizeof(vm_ubyte2), alignof(vm_ubyte2));

/** vm_ubyten2 */
struct XMUBYTEN2 {
    VM_NAMELESS union {
        struct {
            uint8_t x;
            uint8_t y;
        };
        uint16_t v;
    };

    XMUBYTEN2() = default;
    VM_XM_MEMBER constexpr explicit XMUBYTEN2(uint16_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUBYTEN2(float _x, float _y) noexcept : XMUBYTEN2()
    {
        vm_store_ubyten2(reinterpret_cast<vm_ubyten2 *>(this), vm_vec_set(_x, _y, 0, 0));
    }
    VM_XM_MEMBER explicit XMUBYTEN2(const float *values) noexcept
        : XMUBYTEN2(values[0], values[1]) {}
    VM_XM_MEMBER XMUBYTEN2 &operator=(uint16_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMUBYTEN2(uint8_t _x, uint8_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMUBYTEN2(const uint8_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUBYTEN2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUBYTEN2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUBYTEN2, sizeof(vm_ubyten2), alignof(vm_ubyten2));

/** vm_byte4 */
struct XMBYTE4 {
    VM_NAMELESS union {
        struct {
            int8_t x;
            int8_t y;
            int8_t z;
            int8_t w;
        };
        uint32_t v;
    };

    XMBYTE4() = default;
    VM_XM_MEMBER constexpr explicit XMBYTE4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMBYTE4(float _x, float _y, float _z, float _w) noexcept : XMBYTE4()
    {
        vm_store_byte4(reinterpret_cast<vm_byte4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMBYTE4(const float *values) noexcept
        : XMBYTE4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMBYTE4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMBYTE4(int8_t _x, int8_t _y, int8_t _z, int8_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMBYTE4(const int8_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMBYTE4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMBYTE4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMBYTE4, sizeof(vm_byte4), alignof(vm_byte4));

/** vm_byten4 */
struct XMBYTEN4 {
    VM_NAMELESS union {
        struct {
            int8_t x;
            int8_t y;
            int8_t z;
            int8_t w;
        };
        uint32_t v;
    };

    XMBYTEN4() = default;
    VM_XM_MEMBER constexpr explicit XMBYTEN4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMBYTEN4(float _x, float _y, float _z, float _w) noexcept : XMBYTEN4()
    {
        vm_store_byten4(reinterpret_cast<vm_byten4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMBYTEN4(const float *values) noexcept
        : XMBYTEN4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMBYTEN4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMBYTEN4(int8_t _x, int8_t _y, int8_t _z, int8_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMBYTEN4(const int8_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMBYTEN4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMBYTEN4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMBYTEN4, sizeof(vm_byten4), alignof(vm_byten4));

/** vm_ubyte4 */
struct XMUBYTE4 {
    VM_NAMELESS union {
        struct {
            uint8_t x;
            uint8_t y;
            uint8_t z;
            uint8_t w;
        };
        uint32_t v;
    };

    XMUBYTE4() = default;
    VM_XM_MEMBER constexpr explicit XMUBYTE4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUBYTE4(float _x, float _y, float _z, float _w) noexcept : XMUBYTE4()
    {
        vm_store_ubyte4(reinterpret_cast<vm_ubyte4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMUBYTE4(const float *values) noexcept
        : XMUBYTE4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMUBYTE4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMUBYTE4(uint8_t _x, uint8_t _y, uint8_t _z, uint8_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMUBYTE4(const uint8_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUBYTE4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUBYTE4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUBYTE4, sizeof(vm_ubyte4), alignof(vm_ubyte4));

/** vm_ubyten4 */
struct XMUBYTEN4 {
    VM_NAMELESS union {
        struct {
            uint8_t x;
            uint8_t y;
            uint8_t z;
            uint8_t w;
        };
        uint32_t v;
    };

    XMUBYTEN4() = default;
    VM_XM_MEMBER constexpr explicit XMUBYTEN4(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUBYTEN4(float _x, float _y, float _z, float _w) noexcept : XMUBYTEN4()
    {
        vm_store_ubyten4(reinterpret_cast<vm_ubyten4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMUBYTEN4(const float *values) noexcept
        : XMUBYTEN4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMUBYTEN4 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMUBYTEN4(uint8_t _x, uint8_t _y, uint8_t _z, uint8_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMUBYTEN4(const uint8_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUBYTEN4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUBYTEN4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUBYTEN4, sizeof(vm_ubyten4), alignof(vm_ubyten4));

/** vm_short2 */
struct XMSHORT2 {
    VM_NAMELESS union {
        struct {
            int16_t x;
            int16_t y;
        };
        uint32_t v;
    };

    XMSHORT2() = default;
    VM_XM_MEMBER constexpr explicit XMSHORT2(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMSHORT2(float _x, float _y) noexcept : XMSHORT2()
    {
        vm_store_short2(reinterpret_cast<vm_short2 *>(this), vm_vec_set(_x, _y, 0, 0));
    }
    VM_XM_MEMBER explicit XMSHORT2(const float *values) noexcept
        : XMSHORT2(values[0], values[1]) {}
    VM_XM_MEMBER XMSHORT2 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMSHORT2(int16_t _x, int16_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMSHORT2(const int16_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMSHORT2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMSHORT2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMSHORT2, sizeof(vm_short2), alignof(vm_short2));

/** vm_shortn2 */
struct XMSHORTN2 {
    VM_NAMELESS union {
        struct {
            int16_t x;
            int16_t y;
        };
        uint32_t v;
    };

    XMSHORTN2() = default;
    VM_XM_MEMBER constexpr explicit XMSHORTN2(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMSHORTN2(float _x, float _y) noexcept : XMSHORTN2()
    {
        vm_store_shortn2(reinterpret_cast<vm_shortn2 *>(this), vm_vec_set(_x, _y, 0, 0));
    }
    VM_XM_MEMBER explicit XMSHORTN2(const float *values) noexcept
        : XMSHORTN2(values[0], values[1]) {}
    VM_XM_MEMBER XMSHORTN2 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMSHORTN2(int16_t _x, int16_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMSHORTN2(const int16_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMSHORTN2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMSHORTN2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMSHORTN2, sizeof(vm_shortn2), alignof(vm_shortn2));

/** vm_ushort2 */
struct XMUSHORT2 {
    VM_NAMELESS union {
        struct {
            uint16_t x;
            uint16_t y;
        };
        uint32_t v;
    };

    XMUSHORT2() = default;
    VM_XM_MEMBER constexpr explicit XMUSHORT2(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUSHORT2(float _x, float _y) noexcept : XMUSHORT2()
    {
        vm_store_ushort2(reinterpret_cast<vm_ushort2 *>(this), vm_vec_set(_x, _y, 0, 0));
    }
    VM_XM_MEMBER explicit XMUSHORT2(const float *values) noexcept
        : XMUSHORT2(values[0], values[1]) {}
    VM_XM_MEMBER XMUSHORT2 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMUSHORT2(uint16_t _x, uint16_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMUSHORT2(const uint16_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUSHORT2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUSHORT2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUSHORT2, sizeof(vm_ushort2), alignof(vm_ushort2));

/** vm_ushortn2 */
struct XMUSHORTN2 {
    VM_NAMELESS union {
        struct {
            uint16_t x;
            uint16_t y;
        };
        uint32_t v;
    };

    XMUSHORTN2() = default;
    VM_XM_MEMBER constexpr explicit XMUSHORTN2(uint32_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUSHORTN2(float _x, float _y) noexcept : XMUSHORTN2()
    {
        vm_store_ushortn2(reinterpret_cast<vm_ushortn2 *>(this), vm_vec_set(_x, _y, 0, 0));
    }
    VM_XM_MEMBER explicit XMUSHORTN2(const float *values) noexcept
        : XMUSHORTN2(values[0], values[1]) {}
    VM_XM_MEMBER XMUSHORTN2 &operator=(uint32_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMUSHORTN2(uint16_t _x, uint16_t _y) noexcept
        : x(_x), y(_y) {}
    VM_XM_MEMBER constexpr explicit XMUSHORTN2(const uint16_t *values) noexcept
        : x(values[0]), y(values[1]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUSHORTN2 &other) const noexcept
    {
        return x == other.x
            && y == other.y;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUSHORTN2 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y <=> other.y;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUSHORTN2, sizeof(vm_ushortn2), alignof(vm_ushortn2));

/** vm_short4 */
struct alignas(8) XMSHORT4 {
    VM_NAMELESS union {
        struct {
            int16_t x;
            int16_t y;
            int16_t z;
            int16_t w;
        };
        uint64_t v;
    };

    XMSHORT4() = default;
    VM_XM_MEMBER constexpr explicit XMSHORT4(uint64_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMSHORT4(float _x, float _y, float _z, float _w) noexcept : XMSHORT4()
    {
        vm_store_short4(reinterpret_cast<vm_short4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMSHORT4(const float *values) noexcept
        : XMSHORT4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMSHORT4 &operator=(uint64_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMSHORT4(int16_t _x, int16_t _y, int16_t _z, int16_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMSHORT4(const int16_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMSHORT4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMSHORT4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMSHORT4, sizeof(vm_short4), alignof(vm_short4));

/** vm_shortn4 */
struct alignas(8) XMSHORTN4 {
    VM_NAMELESS union {
        struct {
            int16_t x;
            int16_t y;
            int16_t z;
            int16_t w;
        };
        uint64_t v;
    };

    XMSHORTN4() = default;
    VM_XM_MEMBER constexpr explicit XMSHORTN4(uint64_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMSHORTN4(float _x, float _y, float _z, float _w) noexcept : XMSHORTN4()
    {
        vm_store_shortn4(reinterpret_cast<vm_shortn4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMSHORTN4(const float *values) noexcept
        : XMSHORTN4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMSHORTN4 &operator=(uint64_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMSHORTN4(int16_t _x, int16_t _y, int16_t _z, int16_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMSHORTN4(const int16_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMSHORTN4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMSHORTN4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMSHORTN4, sizeof(vm_shortn4), alignof(vm_shortn4));

/** vm_ushort4 */
struct alignas(8) XMUSHORT4 {
    VM_NAMELESS union {
        struct {
            uint16_t x;
            uint16_t y;
            uint16_t z;
            uint16_t w;
        };
        uint64_t v;
    };

    XMUSHORT4() = default;
    VM_XM_MEMBER constexpr explicit XMUSHORT4(uint64_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUSHORT4(float _x, float _y, float _z, float _w) noexcept : XMUSHORT4()
    {
        vm_store_ushort4(reinterpret_cast<vm_ushort4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMUSHORT4(const float *values) noexcept
        : XMUSHORT4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMUSHORT4 &operator=(uint64_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMUSHORT4(uint16_t _x, uint16_t _y, uint16_t _z, uint16_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMUSHORT4(const uint16_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUSHORT4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUSHORT4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUSHORT4, sizeof(vm_ushort4), alignof(vm_ushort4));

/** vm_ushortn4 */
struct alignas(8) XMUSHORTN4 {
    VM_NAMELESS union {
        struct {
            uint16_t x;
            uint16_t y;
            uint16_t z;
            uint16_t w;
        };
        uint64_t v;
    };

    XMUSHORTN4() = default;
    VM_XM_MEMBER constexpr explicit XMUSHORTN4(uint64_t packed) noexcept
        : v(packed) {}
    VM_XM_MEMBER XMUSHORTN4(float _x, float _y, float _z, float _w) noexcept : XMUSHORTN4()
    {
        vm_store_ushortn4(reinterpret_cast<vm_ushortn4 *>(this), vm_vec_set(_x, _y, _z, _w));
    }
    VM_XM_MEMBER explicit XMUSHORTN4(const float *values) noexcept
        : XMUSHORTN4(values[0], values[1], values[2], values[3]) {}
    VM_XM_MEMBER XMUSHORTN4 &operator=(uint64_t packed) noexcept { v = packed; return *this; }
    VM_XM_MEMBER constexpr XMUSHORTN4(uint16_t _x, uint16_t _y, uint16_t _z, uint16_t _w) noexcept
        : x(_x), y(_y), z(_z), w(_w) {}
    VM_XM_MEMBER constexpr explicit XMUSHORTN4(const uint16_t *values) noexcept
        : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
#ifdef __cpp_impl_three_way_comparison
    template <class = void> VM_XM_MEMBER constexpr bool operator==(const XMUSHORTN4 &other) const noexcept
    {
        return x == other.x
            && y == other.y
            && z == other.z
            && w == other.w;
    }
    template <class = void> VM_XM_MEMBER constexpr auto operator<=>(const XMUSHORTN4 &other) const noexcept
    {
        return x != other.x ? x <=> other.x
            : y != other.y ? y <=> other.y
            : z != other.z ? z <=> other.z
            : w <=> other.w;
    }
#endif
};
VM_ASSERT_LAYOUT(XMUSHORTN4, sizeof(vm_ushortn4), alignof(vm_ushortn4));

/** vm_load_u565() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadU565(const XMU565 *src) noexcept
{
    return vm_xm::from_c(vm_load_u565(reinterpret_cast<const vm_u565 *>(src)));
}

/** vm_store_u565() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreU565(XMU565 *dst, FXMVECTOR v) noexcept
{
    vm_store_u565(reinterpret_cast<vm_u565 *>(dst), vm_xm::to_c(v));
}

/** vm_load_u555() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadU555(const XMU555 *src) noexcept
{
    return vm_xm::from_c(vm_load_u555(reinterpret_cast<const vm_u555 *>(src)));
}

/** vm_store_u555() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreU555(XMU555 *dst, FXMVECTOR v) noexcept
{
    vm_store_u555(reinterpret_cast<vm_u555 *>(dst), vm_xm::to_c(v));
}

/** vm_load_unibble4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUNibble4(const XMUNIBBLE4 *src) noexcept
{
    return vm_xm::from_c(vm_load_unibble4(reinterpret_cast<const vm_unibble4 *>(src)));
}

/** vm_store_unibble4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUNibble4(XMUNIBBLE4 *dst, FXMVECTOR v) noexcept
{
    vm_store_unibble4(reinterpret_cast<vm_unibble4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_dec4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadDec4(const XMDEC4 *src) noexcept
{
    return vm_xm::from_c(vm_load_dec4(reinterpret_cast<const vm_dec4 *>(src)));
}

/** vm_store_dec4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreDec4(XMDEC4 *dst, FXMVECTOR v) noexcept
{
    vm_store_dec4(reinterpret_cast<vm_dec4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_xdec4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadXDec4(const XMXDEC4 *src) noexcept
{
    return vm_xm::from_c(vm_load_xdec4(reinterpret_cast<const vm_xdec4 *>(src)));
}

/** vm_store_xdec4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreXDec4(XMXDEC4 *dst, FXMVECTOR v) noexcept
{
    vm_store_xdec4(reinterpret_cast<vm_xdec4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_udec4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUDec4(const XMUDEC4 *src) noexcept
{
    return vm_xm::from_c(vm_load_udec4(reinterpret_cast<const vm_udec4 *>(src)));
}

/** vm_store_udec4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUDec4(XMUDEC4 *dst, FXMVECTOR v) noexcept
{
    vm_store_udec4(reinterpret_cast<vm_udec4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_decn4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadDecN4(const XMDECN4 *src) noexcept
{
    return vm_xm::from_c(vm_load_decn4(reinterpret_cast<const vm_decn4 *>(src)));
}

/** vm_store_decn4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreDecN4(XMDECN4 *dst, FXMVECTOR v) noexcept
{
    vm_store_decn4(reinterpret_cast<vm_decn4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_xdecn4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadXDecN4(const XMXDECN4 *src) noexcept
{
    return vm_xm::from_c(vm_load_xdecn4(reinterpret_cast<const vm_xdecn4 *>(src)));
}

/** vm_store_xdecn4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreXDecN4(XMXDECN4 *dst, FXMVECTOR v) noexcept
{
    vm_store_xdecn4(reinterpret_cast<vm_xdecn4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_udecn4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUDecN4(const XMUDECN4 *src) noexcept
{
    return vm_xm::from_c(vm_load_udecn4(reinterpret_cast<const vm_udecn4 *>(src)));
}

/** vm_store_udecn4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUDecN4(XMUDECN4 *dst, FXMVECTOR v) noexcept
{
    vm_store_udecn4(reinterpret_cast<vm_udecn4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_udecn4_xr() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUDecN4_XR(const XMUDECN4 *src) noexcept
{
    return vm_xm::from_c(vm_load_udecn4_xr(reinterpret_cast<const vm_udecn4 *>(src)));
}

/** vm_store_udecn4_xr() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUDecN4_XR(XMUDECN4 *dst, FXMVECTOR v) noexcept
{
    vm_store_udecn4_xr(reinterpret_cast<vm_udecn4 *>(dst), vm_xm::to_c(v));
}

/** vm_convert_float_to_half() */
VM_XM_FUNCTION HALF XMConvertFloatToHalf(float x) noexcept
{
    return vm_convert_float_to_half(x);
}

/** vm_convert_half_to_float() */
VM_XM_FUNCTION float XMConvertHalfToFloat(HALF x) noexcept
{
    return vm_convert_half_to_float(x);
}

/** vm_load_half2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadHalf2(const XMHALF2 *src) noexcept
{
    return vm_xm::from_c(vm_load_half2(reinterpret_cast<const vm_half2 *>(src)));
}

/** vm_store_half2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreHalf2(XMHALF2 *dst, FXMVECTOR v) noexcept
{
    vm_store_half2(reinterpret_cast<vm_half2 *>(dst), vm_xm::to_c(v));
}

/** vm_load_half4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadHalf4(const XMHALF4 *src) noexcept
{
    return vm_xm::from_c(vm_load_half4(reinterpret_cast<const vm_half4 *>(src)));
}

/** vm_store_half4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreHalf4(XMHALF4 *dst, FXMVECTOR v) noexcept
{
    vm_store_half4(reinterpret_cast<vm_half4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_byte2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadByte2(const XMBYTE2 *src) noexcept
{
    return vm_xm::from_c(vm_load_byte2(reinterpret_cast<const vm_byte2 *>(src)));
}

/** vm_store_byte2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreByte2(XMBYTE2 *dst, FXMVECTOR v) noexcept
{
    vm_store_byte2(reinterpret_cast<vm_byte2 *>(dst), vm_xm::to_c(v));
}

/** vm_load_byten2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadByteN2(const XMBYTEN2 *src) noexcept
{
    return vm_xm::from_c(vm_load_byten2(reinterpret_cast<const vm_byten2 *>(src)));
}

/** vm_store_byten2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreByteN2(XMBYTEN2 *dst, FXMVECTOR v) noexcept
{
    vm_store_byten2(reinterpret_cast<vm_byten2 *>(dst), vm_xm::to_c(v));
}

/** vm_load_ubyte2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUByte2(const XMUBYTE2 *src) noexcept
{
    return vm_xm::from_c(vm_load_ubyte2(reinterpret_cast<const vm_ubyte2 *>(src)));
}

/** vm_store_ubyte2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUByte2(XMUBYTE2 *dst, FXMVECTOR v) noexcept
{
    vm_store_ubyte2(reinterpret_cast<vm_ubyte2 *>(dst), vm_xm::to_c(v));
}

/** vm_load_ubyten2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUByteN2(const XMUBYTEN2 *src) noexcept
{
    return vm_xm::from_c(vm_load_ubyten2(reinterpret_cast<const vm_ubyten2 *>(src)));
}

/** vm_store_ubyten2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUByteN2(XMUBYTEN2 *dst, FXMVECTOR v) noexcept
{
    vm_store_ubyten2(reinterpret_cast<vm_ubyten2 *>(dst), vm_xm::to_c(v));
}

/** vm_load_byte4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadByte4(const XMBYTE4 *src) noexcept
{
    return vm_xm::from_c(vm_load_byte4(reinterpret_cast<const vm_byte4 *>(src)));
}

/** vm_store_byte4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreByte4(XMBYTE4 *dst, FXMVECTOR v) noexcept
{
    vm_store_byte4(reinterpret_cast<vm_byte4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_byten4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadByteN4(const XMBYTEN4 *src) noexcept
{
    return vm_xm::from_c(vm_load_byten4(reinterpret_cast<const vm_byten4 *>(src)));
}

/** vm_store_byten4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreByteN4(XMBYTEN4 *dst, FXMVECTOR v) noexcept
{
    vm_store_byten4(reinterpret_cast<vm_byten4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_ubyte4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUByte4(const XMUBYTE4 *src) noexcept
{
    return vm_xm::from_c(vm_load_ubyte4(reinterpret_cast<const vm_ubyte4 *>(src)));
}

/** vm_store_ubyte4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUByte4(XMUBYTE4 *dst, FXMVECTOR v) noexcept
{
    vm_store_ubyte4(reinterpret_cast<vm_ubyte4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_ubyten4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUByteN4(const XMUBYTEN4 *src) noexcept
{
    return vm_xm::from_c(vm_load_ubyten4(reinterpret_cast<const vm_ubyten4 *>(src)));
}

/** vm_store_ubyten4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUByteN4(XMUBYTEN4 *dst, FXMVECTOR v) noexcept
{
    vm_store_ubyten4(reinterpret_cast<vm_ubyten4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_short2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadShort2(const XMSHORT2 *src) noexcept
{
    return vm_xm::from_c(vm_load_short2(reinterpret_cast<const vm_short2 *>(src)));
}

/** vm_store_short2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreShort2(XMSHORT2 *dst, FXMVECTOR v) noexcept
{
    vm_store_short2(reinterpret_cast<vm_short2 *>(dst), vm_xm::to_c(v));
}

/** vm_load_shortn2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadShortN2(const XMSHORTN2 *src) noexcept
{
    return vm_xm::from_c(vm_load_shortn2(reinterpret_cast<const vm_shortn2 *>(src)));
}

/** vm_store_shortn2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreShortN2(XMSHORTN2 *dst, FXMVECTOR v) noexcept
{
    vm_store_shortn2(reinterpret_cast<vm_shortn2 *>(dst), vm_xm::to_c(v));
}

/** vm_load_ushort2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUShort2(const XMUSHORT2 *src) noexcept
{
    return vm_xm::from_c(vm_load_ushort2(reinterpret_cast<const vm_ushort2 *>(src)));
}

/** vm_store_ushort2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUShort2(XMUSHORT2 *dst, FXMVECTOR v) noexcept
{
    vm_store_ushort2(reinterpret_cast<vm_ushort2 *>(dst), vm_xm::to_c(v));
}

/** vm_load_ushortn2() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUShortN2(const XMUSHORTN2 *src) noexcept
{
    return vm_xm::from_c(vm_load_ushortn2(reinterpret_cast<const vm_ushortn2 *>(src)));
}

/** vm_store_ushortn2() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUShortN2(XMUSHORTN2 *dst, FXMVECTOR v) noexcept
{
    vm_store_ushortn2(reinterpret_cast<vm_ushortn2 *>(dst), vm_xm::to_c(v));
}

/** vm_load_short4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadShort4(const XMSHORT4 *src) noexcept
{
    return vm_xm::from_c(vm_load_short4(reinterpret_cast<const vm_short4 *>(src)));
}

/** vm_store_short4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreShort4(XMSHORT4 *dst, FXMVECTOR v) noexcept
{
    vm_store_short4(reinterpret_cast<vm_short4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_shortn4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadShortN4(const XMSHORTN4 *src) noexcept
{
    return vm_xm::from_c(vm_load_shortn4(reinterpret_cast<const vm_shortn4 *>(src)));
}

/** vm_store_shortn4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreShortN4(XMSHORTN4 *dst, FXMVECTOR v) noexcept
{
    vm_store_shortn4(reinterpret_cast<vm_shortn4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_ushort4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUShort4(const XMUSHORT4 *src) noexcept
{
    return vm_xm::from_c(vm_load_ushort4(reinterpret_cast<const vm_ushort4 *>(src)));
}

/** vm_store_ushort4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUShort4(XMUSHORT4 *dst, FXMVECTOR v) noexcept
{
    vm_store_ushort4(reinterpret_cast<vm_ushort4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_ushortn4() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadUShortN4(const XMUSHORTN4 *src) noexcept
{
    return vm_xm::from_c(vm_load_ushortn4(reinterpret_cast<const vm_ushortn4 *>(src)));
}

/** vm_store_ushortn4() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreUShortN4(XMUSHORTN4 *dst, FXMVECTOR v) noexcept
{
    vm_store_ushortn4(reinterpret_cast<vm_ushortn4 *>(dst), vm_xm::to_c(v));
}

/** vm_load_color() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadColor(const XMCOLOR *src) noexcept
{
    return vm_xm::from_c(vm_load_color(reinterpret_cast<const vm_color *>(src)));
}

/** vm_store_color() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreColor(XMCOLOR *dst, FXMVECTOR v) noexcept
{
    vm_store_color(reinterpret_cast<vm_color *>(dst), vm_xm::to_c(v));
}

/** vm_load_float3pk() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadFloat3PK(const XMFLOAT3PK *src) noexcept
{
    return vm_xm::from_c(vm_load_float3pk(reinterpret_cast<const vm_float3pk *>(src)));
}

/** vm_store_float3pk() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat3PK(XMFLOAT3PK *dst, FXMVECTOR v) noexcept
{
    vm_store_float3pk(reinterpret_cast<vm_float3pk *>(dst), vm_xm::to_c(v));
}

/** vm_load_float3se() */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMLoadFloat3SE(const XMFLOAT3SE *src) noexcept
{
    return vm_xm::from_c(vm_load_float3se(reinterpret_cast<const vm_float3se *>(src)));
}

/** vm_store_float3se() */
VM_XM_FUNCTION void XM_CALLCONV XMStoreFloat3SE(XMFLOAT3SE *dst, FXMVECTOR v) noexcept
{
    vm_store_float3se(reinterpret_cast<vm_float3se *>(dst), vm_xm::to_c(v));
}

/** vm_convert_float_to_half_stream(), or a loop of vm_convert_float_to_half() where that refuses the layout. */
VM_XM_FUNCTION HALF *XMConvertFloatToHalfStream(HALF *out, size_t out_stride, const float *x, size_t x_stride,
    size_t count) noexcept
{
    if (vm_convert_float_to_half_stream(out, out_stride, x, x_stride, count) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            float value;
            memcpy(&value, vm_xm::element(x, x_stride, i), sizeof value);
            const HALF result = XMConvertFloatToHalf(value);
            memcpy(vm_xm::element(out, out_stride, i), &result, sizeof result);
        }
    }
    return out;
}

/** vm_convert_half_to_float_stream(), or a loop of vm_convert_half_to_float() where that refuses the layout. */
VM_XM_FUNCTION float *XMConvertHalfToFloatStream(float *out, size_t out_stride, const HALF *x, size_t x_stride,
    size_t count) noexcept
{
    if (vm_convert_half_to_float_stream(out, out_stride, x, x_stride, count) != VM_OK) {
        for (size_t i = 0; i < count; i++) {
            HALF value;
            memcpy(&value, vm_xm::element(x, x_stride, i), sizeof value);
            const float result = XMConvertHalfToFloat(value);
            memcpy(vm_xm::element(out, out_stride, i), &result, sizeof result);
        }
    }
    return out;
}

} // namespace DirectX::PackedVector

#endif
