/* DirectXMath's core, on vecmath: see docs/directxmath.md. Here are the functions that are more than a C routine under
 * another name. */
#ifndef VECMATH_DIRECTXMATH_H
#define VECMATH_DIRECTXMATH_H

#include <vecmath/directxmath/operators.hpp>

#undef XMMin
#undef XMMax

namespace DirectX
{

template <class T>
static constexpr T XMMin(T a, T b) noexcept
{
    return a < b ? a : b;
}
template <class T>
static constexpr T XMMax(T a, T b) noexcept
{
    return a > b ? a : b;
}

/* Programs use these in constant expressions, which cannot call C. */
static constexpr float XMConvertToRadians(float degrees) noexcept { return degrees * VM_RADIANS_PER_DEGREE; }
static constexpr float XMConvertToDegrees(float radians) noexcept { return radians * VM_DEGREES_PER_RADIAN; }
static constexpr bool XMComparisonAllTrue(uint32_t record) noexcept { return (record & XM_CRMASK_CR6TRUE) != 0; }
static constexpr bool XMComparisonAllFalse(uint32_t record) noexcept { return (record & XM_CRMASK_CR6FALSE) != 0; }
static constexpr bool XMComparisonAnyTrue(uint32_t record) noexcept { return !XMComparisonAllFalse(record); }
static constexpr bool XMComparisonAnyFalse(uint32_t record) noexcept { return !XMComparisonAllTrue(record); }
static constexpr bool XMComparisonMixed(uint32_t record) noexcept { return (record & XM_CRMASK_CR6) == 0; }
static constexpr bool XMComparisonAllInBounds(uint32_t record) noexcept { return (record & XM_CRMASK_CR6BOUNDS) != 0; }
static constexpr bool XMComparisonAnyOutOfBounds(uint32_t record) noexcept { return !XMComparisonAllInBounds(record); }

/* Old names for base 2. */
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorExp(FXMVECTOR v) noexcept { return XMVectorExp2(v); }
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorLog(FXMVECTOR v) noexcept { return XMVectorLog2(v); }

template <uint32_t X, uint32_t Y, uint32_t Z, uint32_t W>
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorSwizzle(FXMVECTOR v) noexcept
{
    static_assert((X | Y | Z | W) < 4, "a swizzle's indices are 0 to 3");
    return XMVectorSwizzle(v, X, Y, Z, W);
}

template <uint32_t X, uint32_t Y, uint32_t Z, uint32_t W>
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorPermute(FXMVECTOR a, FXMVECTOR b) noexcept
{
    static_assert((X | Y | Z | W) < 8, "a permute's indices are 0 to 7");
    return XMVectorPermute(a, b, X, Y, Z, W);
}

template <uint32_t Count>
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorShiftLeft(FXMVECTOR a, FXMVECTOR b) noexcept
{
    static_assert(Count < 4, "a shift is by 0 to 3 components");
    return XMVectorShiftLeft(a, b, Count);
}

template <uint32_t Count>
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorRotateLeft(FXMVECTOR v) noexcept
{
    static_assert(Count < 4, "a rotation is by 0 to 3 components");
    return XMVectorRotateLeft(v, Count);
}

template <uint32_t Count>
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorRotateRight(FXMVECTOR v) noexcept
{
    static_assert(Count < 4, "a rotation is by 0 to 3 components");
    return XMVectorRotateRight(v, Count);
}

template <uint32_t Count, uint32_t PickX, uint32_t PickY, uint32_t PickZ, uint32_t PickW>
VM_XM_FUNCTION XMVECTOR XM_CALLCONV XMVectorInsert(FXMVECTOR a, FXMVECTOR b) noexcept
{
    return XMVectorInsert(a, b, Count, PickX, PickY, PickZ, PickW);
}

} // namespace DirectX

#endif
