/* XMVECTOR, XMMATRIX, how they are passed, and how they become the C types. */
#ifndef VECMATH_DIRECTXMATH_REGISTERS_HPP
#define VECMATH_DIRECTXMATH_REGISTERS_HPP

#include <vecmath/directxmath/config.hpp>

/* How many vector arguments the calling convention puts in registers, and whether it puts a matrix there. */
#if defined(_XM_NO_INTRINSICS_)
#define VM_XM_REGISTERS 0
#elif VM_XM_VECTORCALL || defined(__aarch64__) || defined(_M_ARM64)
#define VM_XM_REGISTERS 6
#define VM_XM_MATRIX_IN_REGISTERS
#elif defined(_WIN64) || defined(__CYGWIN__)
#define VM_XM_REGISTERS 0
#elif defined(__x86_64__)
#define VM_XM_REGISTERS 6
#elif defined(VM_TARGET_NEON)
#define VM_XM_REGISTERS 4
#else
#define VM_XM_REGISTERS 3
#endif

namespace DirectX
{

#ifdef _XM_NO_INTRINSICS_
struct alignas(16) __vector4 {
    union {
        float vector4_f32[4];
        uint32_t vector4_u32[4];
    };
};
using XMVECTOR = __vector4;
#else
using XMVECTOR = vm_vec;
#endif

/* The types of a function's vector parameters: F for the first three, G for the fourth, H for two more, then C. */
using CXMVECTOR = const XMVECTOR &;
#if VM_XM_REGISTERS >= 3
using FXMVECTOR = const XMVECTOR;
#else
using FXMVECTOR = CXMVECTOR;
#endif
#if VM_XM_REGISTERS >= 4
using GXMVECTOR = const XMVECTOR;
#else
using GXMVECTOR = CXMVECTOR;
#endif
#if VM_XM_REGISTERS >= 6
using HXMVECTOR = const XMVECTOR;
#else
using HXMVECTOR = CXMVECTOR;
#endif

/* The types of its matrix parameters: F for the first, then C. */
struct XMMATRIX;
using CXMMATRIX = const XMMATRIX &;
#ifdef VM_XM_MATRIX_IN_REGISTERS
using FXMMATRIX = const XMMATRIX;
#else
using FXMMATRIX = CXMMATRIX;
#endif

} // namespace DirectX

namespace vm_xm
{

#ifdef _XM_NO_INTRINSICS_
VM_XM_FUNCTION vm_vec to_c(DirectX::CXMVECTOR v) noexcept { return vm_load_int4(v.vector4_u32); }

VM_XM_FUNCTION DirectX::XMVECTOR from_c(vm_vec v) noexcept
{
    DirectX::XMVECTOR result;
    vm_store_int4(result.vector4_u32, v);
    return result;
}
#else
VM_XM_FUNCTION vm_vec to_c(vm_vec v) noexcept { return v; }
VM_XM_FUNCTION vm_vec from_c(vm_vec v) noexcept { return v; }
#endif

VM_XM_FUNCTION vm_mat to_c(DirectX::CXMMATRIX m) noexcept;
VM_XM_FUNCTION DirectX::XMMATRIX from_c(const vm_mat &m) noexcept;

template <class T>
VM_XM_FUNCTION T *element(T *first, size_t stride, size_t index) noexcept
{
    const char *bytes = reinterpret_cast<const char *>(first);
    return reinterpret_cast<T *>(const_cast<char *>(bytes) + stride * index);
}

} // namespace vm_xm

namespace DirectX
{

struct alignas(16) XMMATRIX {
#ifdef _XM_NO_INTRINSICS_
    VM_NAMELESS union {
        XMVECTOR r[4];
        struct {
            float _11, _12, _13, _14, _21, _22, _23, _24, _31, _32, _33, _34, _41, _42, _43, _44;
        };
        float m[4][4];
    };

    VM_XM_MEMBER float operator()(size_t row, size_t column) const noexcept { return m[row][column]; }
    VM_XM_MEMBER float &operator()(size_t row, size_t column) noexcept { return m[row][column]; }
#else
    XMVECTOR r[4];
#endif

    XMMATRIX() = default;

    VM_XM_MEMBER constexpr XMMATRIX(FXMVECTOR r0, FXMVECTOR r1, FXMVECTOR r2, CXMVECTOR r3) noexcept : r{r0, r1, r2, r3}
    {
    }

    VM_XM_MEMBER XMMATRIX(float m00, float m01, float m02, float m03, float m10, float m11, float m12, float m13,
                          float m20, float m21, float m22, float m23, float m30, float m31, float m32,
                          float m33) noexcept
        : XMMATRIX(
              vm_xm::from_c(vm_mat_set(m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23, m30, m31, m32, m33)))
    {
    }

    VM_XM_MEMBER explicit XMMATRIX(const float *values) noexcept
        : XMMATRIX(vm_xm::from_c(vm_load_float4x4(reinterpret_cast<const vm_float4x4 *>(values))))
    {
    }

    VM_XM_MEMBER XMMATRIX operator+() const noexcept { return *this; }

    /* Defined in operators.hpp. */
    VM_XM_MEMBER XMMATRIX operator-() const noexcept;
    VM_XM_MEMBER XMMATRIX XM_CALLCONV operator+(FXMMATRIX b) const noexcept;
    VM_XM_MEMBER XMMATRIX XM_CALLCONV operator-(FXMMATRIX b) const noexcept;
    VM_XM_MEMBER XMMATRIX XM_CALLCONV operator*(FXMMATRIX b) const noexcept;
    VM_XM_MEMBER XMMATRIX operator*(float s) const noexcept;
    VM_XM_MEMBER XMMATRIX operator/(float s) const noexcept;

    VM_XM_MEMBER XMMATRIX &XM_CALLCONV operator+=(FXMMATRIX b) noexcept { return *this = *this + b; }
    VM_XM_MEMBER XMMATRIX &XM_CALLCONV operator-=(FXMMATRIX b) noexcept { return *this = *this - b; }
    VM_XM_MEMBER XMMATRIX &XM_CALLCONV operator*=(FXMMATRIX b) noexcept { return *this = *this * b; }
    VM_XM_MEMBER XMMATRIX &operator*=(float s) noexcept { return *this = *this * s; }
    VM_XM_MEMBER XMMATRIX &operator/=(float s) noexcept { return *this = *this / s; }
};

} // namespace DirectX

namespace vm_xm
{

VM_XM_FUNCTION vm_mat to_c(DirectX::CXMMATRIX m) noexcept
{
    return {{to_c(m.r[0]), to_c(m.r[1]), to_c(m.r[2]), to_c(m.r[3])}};
}

VM_XM_FUNCTION DirectX::XMMATRIX from_c(const vm_mat &m) noexcept
{
    return {from_c(m.r[0]), from_c(m.r[1]), from_c(m.r[2]), from_c(m.r[3])};
}

} // namespace vm_xm

#endif
