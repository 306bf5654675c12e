/* The arithmetic operators of XMVECTOR and XMMATRIX. */
#ifndef VECMATH_DIRECTXMATH_OPERATORS_HPP
#define VECMATH_DIRECTXMATH_OPERATORS_HPP

#include <vecmath/directxmath/constants.hpp>
#include <vecmath/directxmath/generated/core.hpp>

namespace DirectX
{

#define VM_XM_OPERATOR(symbol, routine, A, B)                                                                          \
    VM_XM_FUNCTION XMVECTOR XM_CALLCONV operator symbol(A a, B b) noexcept { return routine(a, b); }

#define VM_XM_ASSIGNMENT(symbol, routine, B)                                                                           \
    VM_XM_FUNCTION XMVECTOR &XM_CALLCONV operator symbol(XMVECTOR &a, B b) noexcept { return a = routine(a, b); }

#define VM_XM_EACH_OF_TWO(A, B)                                                                                        \
    VM_XM_OPERATOR(+, XMVectorAdd, A, B)                                                                               \
    VM_XM_OPERATOR(-, XMVectorSubtract, A, B)                                                                          \
    VM_XM_OPERATOR(*, XMVectorMultiply, A, B)                                                                          \
    VM_XM_OPERATOR(/, XMVectorDivide, A, B)

#define VM_XM_EACH_OF_ONE(V)                                                                                           \
    VM_XM_EACH_OF_TWO(V, V)                                                                                            \
    VM_XM_ASSIGNMENT(+=, XMVectorAdd, V)                                                                               \
    VM_XM_ASSIGNMENT(-=, XMVectorSubtract, V)                                                                          \
    VM_XM_ASSIGNMENT(*=, XMVectorMultiply, V)                                                                          \
    VM_XM_ASSIGNMENT(/=, XMVectorDivide, V)                                                                            \
    VM_XM_OPERATOR(*, XMVectorScale, V, float)                                                                         \
    VM_XM_FUNCTION XMVECTOR XM_CALLCONV operator*(float s, V v) noexcept { return v * s; }                             \
    VM_XM_FUNCTION XMVECTOR XM_CALLCONV operator/(V v, float s) noexcept { return v / XMVectorReplicate(s); }          \
    VM_XM_FUNCTION XMVECTOR XM_CALLCONV operator+(V v) noexcept { return v; }                                          \
    VM_XM_FUNCTION XMVECTOR XM_CALLCONV operator-(V v) noexcept { return XMVectorNegate(v); }

#ifndef _XM_NO_XMVECTOR_OVERLOADS_
VM_XM_EACH_OF_ONE(FXMVECTOR)
VM_XM_ASSIGNMENT(*=, XMVectorScale, float)
VM_XM_FUNCTION XMVECTOR &operator/=(XMVECTOR &v, float s) noexcept { return v = v / s; }
#endif

/* GCC's built-in operators do not convert a constant, as in `v * g_XMTwo`. */
#if !defined(_XM_NO_XMVECTOR_OVERLOADS_) || (VM_GNU && !defined(_XM_NO_INTRINSICS_))
VM_XM_EACH_OF_TWO(FXMVECTOR, const XMVECTORF32 &)
VM_XM_EACH_OF_TWO(const XMVECTORF32 &, FXMVECTOR)
VM_XM_EACH_OF_ONE(const XMVECTORF32 &)
#endif

#undef VM_XM_OPERATOR
#undef VM_XM_ASSIGNMENT
#undef VM_XM_EACH_OF_TWO
#undef VM_XM_EACH_OF_ONE

inline XMMATRIX XMMATRIX::operator-() const noexcept
{
    return {XMVectorNegate(r[0]), XMVectorNegate(r[1]), XMVectorNegate(r[2]), XMVectorNegate(r[3])};
}

inline XMMATRIX XM_CALLCONV XMMATRIX::operator+(FXMMATRIX b) const noexcept
{
    return {XMVectorAdd(r[0], b.r[0]), XMVectorAdd(r[1], b.r[1]), XMVectorAdd(r[2], b.r[2]), XMVectorAdd(r[3], b.r[3])};
}

inline XMMATRIX XM_CALLCONV XMMATRIX::operator-(FXMMATRIX b) const noexcept
{
    return {XMVectorSubtract(r[0], b.r[0]), XMVectorSubtract(r[1], b.r[1]), XMVectorSubtract(r[2], b.r[2]),
            XMVectorSubtract(r[3], b.r[3])};
}

inline XMMATRIX XM_CALLCONV XMMATRIX::operator*(FXMMATRIX b) const noexcept { return XMMatrixMultiply(*this, b); }

inline XMMATRIX XMMATRIX::operator*(float s) const noexcept
{
    return {XMVectorScale(r[0], s), XMVectorScale(r[1], s), XMVectorScale(r[2], s), XMVectorScale(r[3], s)};
}

inline XMMATRIX XMMATRIX::operator/(float s) const noexcept
{
    const XMVECTOR v = XMVectorReplicate(s);
    return {XMVectorDivide(r[0], v), XMVectorDivide(r[1], v), XMVectorDivide(r[2], v), XMVectorDivide(r[3], v)};
}

VM_XM_FUNCTION XMMATRIX XM_CALLCONV operator*(float s, FXMMATRIX m) noexcept { return m * s; }

} // namespace DirectX

#endif
