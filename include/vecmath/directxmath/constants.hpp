/* DirectXMath's constants, and the types that vector constants have. */
#ifndef VECMATH_DIRECTXMATH_CONSTANTS_HPP
#define VECMATH_DIRECTXMATH_CONSTANTS_HPP

#include <vecmath/directxmath/registers.hpp>

namespace DirectX
{

constexpr float XM_PI = VM_PI;
constexpr float XM_2PI = VM_2PI;
constexpr float XM_1DIVPI = VM_1DIVPI;
constexpr float XM_1DIV2PI = VM_1DIV2PI;
constexpr float XM_PIDIV2 = VM_PIDIV2;
constexpr float XM_PIDIV4 = VM_PIDIV4;

constexpr uint32_t XM_SELECT_0 = VM_SELECT_0;
constexpr uint32_t XM_SELECT_1 = VM_SELECT_1;
constexpr uint32_t XM_PERMUTE_0X = VM_PERMUTE_0X;
constexpr uint32_t XM_PERMUTE_0Y = VM_PERMUTE_0Y;
constexpr uint32_t XM_PERMUTE_0Z = VM_PERMUTE_0Z;
constexpr uint32_t XM_PERMUTE_0W = VM_PERMUTE_0W;
constexpr uint32_t XM_PERMUTE_1X = VM_PERMUTE_1X;
constexpr uint32_t XM_PERMUTE_1Y = VM_PERMUTE_1Y;
constexpr uint32_t XM_PERMUTE_1Z = VM_PERMUTE_1Z;
constexpr uint32_t XM_PERMUTE_1W = VM_PERMUTE_1W;
constexpr uint32_t XM_SWIZZLE_X = VM_SWIZZLE_X;
constexpr uint32_t XM_SWIZZLE_Y = VM_SWIZZLE_Y;
constexpr uint32_t XM_SWIZZLE_Z = VM_SWIZZLE_Z;
constexpr uint32_t XM_SWIZZLE_W = VM_SWIZZLE_W;
constexpr uint32_t XM_CRMASK_CR6 = VM_CRMASK_CR6;
constexpr uint32_t XM_CRMASK_CR6TRUE = VM_CRMASK_CR6TRUE;
constexpr uint32_t XM_CRMASK_CR6FALSE = VM_CRMASK_CR6FALSE;
constexpr uint32_t XM_CRMASK_CR6BOUNDS = VM_CRMASK_CR6BOUNDS;

#if defined(_XM_NO_INTRINSICS_)
#define VM_XM_OTHER_REGISTERS
#elif defined(_XM_SSE_INTRINSICS_)
#define VM_XM_OTHER_REGISTERS                                                                                          \
    VM_XM_MEMBER operator __m128i() const noexcept { return _mm_castps_si128(v); }                                     \
    VM_XM_MEMBER operator __m128d() const noexcept { return _mm_castps_pd(v); }
#elif VM_GNU
#define VM_XM_OTHER_REGISTERS                                                                                          \
    VM_XM_MEMBER operator int32x4_t() const noexcept { return vreinterpretq_s32_f32(v); }                              \
    VM_XM_MEMBER operator uint32x4_t() const noexcept { return vreinterpretq_u32_f32(v); }
#else
#define VM_XM_OTHER_REGISTERS /* To MSVC, NEON's registers are all one type. */
#endif

#define VM_XM_CONSTANT(values)                                                                                         \
    union {                                                                                                            \
        values;                                                                                                        \
        XMVECTOR v;                                                                                                    \
    };                                                                                                                 \
    VM_XM_MEMBER operator XMVECTOR() const noexcept { return v; }                                                      \
    VM_XM_OTHER_REGISTERS

struct alignas(16) XMVECTORF32 {
    VM_XM_CONSTANT(float f[4])
    VM_XM_MEMBER operator const float *() const noexcept { return f; }
};

struct alignas(16) XMVECTORI32 {
    VM_XM_CONSTANT(int32_t i[4])
};

struct alignas(16) XMVECTORU32 {
    VM_XM_CONSTANT(uint32_t u[4])
};

struct alignas(16) XMVECTORU8 {
    VM_XM_CONSTANT(uint8_t u[16])
};

#undef VM_XM_CONSTANT
#undef VM_XM_OTHER_REGISTERS

inline constexpr XMVECTORF32 g_XMZero = {{{0, 0, 0, 0}}};
inline constexpr XMVECTORF32 g_XMOne = {{{1, 1, 1, 1}}};
inline constexpr XMVECTORF32 g_XMTwo = {{{2, 2, 2, 2}}};
inline constexpr XMVECTORF32 g_XMFour = {{{4, 4, 4, 4}}};
inline constexpr XMVECTORF32 g_XMSix = {{{6, 6, 6, 6}}};
inline constexpr XMVECTORF32 g_XMOneHalf = {{{0.5F, 0.5F, 0.5F, 0.5F}}};
inline constexpr XMVECTORF32 g_XMNegativeOne = {{{-1, -1, -1, -1}}};
inline constexpr XMVECTORF32 g_XMNegativeOneHalf = {{{-0.5F, -0.5F, -0.5F, -0.5F}}};
inline constexpr XMVECTORF32 g_XMOne3 = {{{1, 1, 1, 0}}};
inline constexpr XMVECTORF32 g_XMPi = {{{XM_PI, XM_PI, XM_PI, XM_PI}}};
inline constexpr XMVECTORF32 g_XMTwoPi = {{{XM_2PI, XM_2PI, XM_2PI, XM_2PI}}};
inline constexpr XMVECTORF32 g_XMHalfPi = {{{XM_PIDIV2, XM_PIDIV2, XM_PIDIV2, XM_PIDIV2}}};
inline constexpr XMVECTORF32 g_XMNegativePi = {{{-XM_PI, -XM_PI, -XM_PI, -XM_PI}}};
inline constexpr XMVECTORF32 g_XMNegativeTwoPi = {{{-XM_2PI, -XM_2PI, -XM_2PI, -XM_2PI}}};
inline constexpr XMVECTORF32 g_XMReciprocalPi = {{{XM_1DIVPI, XM_1DIVPI, XM_1DIVPI, XM_1DIVPI}}};
inline constexpr XMVECTORF32 g_XMReciprocalTwoPi = {{{XM_1DIV2PI, XM_1DIV2PI, XM_1DIV2PI, XM_1DIV2PI}}};
inline constexpr XMVECTORF32 g_XMEpsilon = {{{FLT_EPSILON, FLT_EPSILON, FLT_EPSILON, FLT_EPSILON}}};
inline constexpr XMVECTORF32 g_XMByteMin = {{{-127, -127, -127, -127}}};
inline constexpr XMVECTORF32 g_XMByteMax = {{{127, 127, 127, 127}}};
inline constexpr XMVECTORF32 g_XMUByteMax = {{{255, 255, 255, 255}}};
inline constexpr XMVECTORF32 g_XMShortMin = {{{-32767, -32767, -32767, -32767}}};
inline constexpr XMVECTORF32 g_XMShortMax = {{{32767, 32767, 32767, 32767}}};
inline constexpr XMVECTORF32 g_XMUShortMax = {{{65535, 65535, 65535, 65535}}};

inline constexpr XMVECTORF32 g_XMIdentityR0 = {{{1, 0, 0, 0}}};
inline constexpr XMVECTORF32 g_XMIdentityR1 = {{{0, 1, 0, 0}}};
inline constexpr XMVECTORF32 g_XMIdentityR2 = {{{0, 0, 1, 0}}};
inline constexpr XMVECTORF32 g_XMIdentityR3 = {{{0, 0, 0, 1}}};
inline constexpr XMVECTORF32 g_XMNegIdentityR0 = {{{-1, 0, 0, 0}}};
inline constexpr XMVECTORF32 g_XMNegIdentityR1 = {{{0, -1, 0, 0}}};
inline constexpr XMVECTORF32 g_XMNegIdentityR2 = {{{0, 0, -1, 0}}};
inline constexpr XMVECTORF32 g_XMNegIdentityR3 = {{{0, 0, 0, -1}}};
inline constexpr XMVECTORF32 g_XMNegateX = {{{-1, 1, 1, 1}}};
inline constexpr XMVECTORF32 g_XMNegateY = {{{1, -1, 1, 1}}};
inline constexpr XMVECTORF32 g_XMNegateZ = {{{1, 1, -1, 1}}};
inline constexpr XMVECTORF32 g_XMNegateW = {{{1, 1, 1, -1}}};

inline constexpr XMVECTORI32 g_XMInfinity = {{{0x7f800000, 0x7f800000, 0x7f800000, 0x7f800000}}};
inline constexpr XMVECTORI32 g_XMQNaN = {{{0x7fc00000, 0x7fc00000, 0x7fc00000, 0x7fc00000}}};
inline constexpr XMVECTORI32 g_XMFltMin = {{{0x00800000, 0x00800000, 0x00800000, 0x00800000}}};
inline constexpr XMVECTORI32 g_XMFltMax = {{{0x7f7fffff, 0x7f7fffff, 0x7f7fffff, 0x7f7fffff}}};
inline constexpr XMVECTORI32 g_XMAbsMask = {{{0x7fffffff, 0x7fffffff, 0x7fffffff, 0x7fffffff}}};
inline constexpr XMVECTORU32 g_XMNegativeZero = {{{0x80000000, 0x80000000, 0x80000000, 0x80000000}}};
inline constexpr XMVECTORU32 g_XMNegate3 = {{{0x80000000, 0x80000000, 0x80000000, 0}}};
inline constexpr XMVECTORU32 g_XMNegInfinity = {{{0xff800000, 0xff800000, 0xff800000, 0xff800000}}};
inline constexpr XMVECTORU32 g_XMNegQNaN = {{{0xffc00000, 0xffc00000, 0xffc00000, 0xffc00000}}};
inline constexpr XMVECTORU32 g_XMNegOneMask = {{{~0U, ~0U, ~0U, ~0U}}};

inline constexpr XMVECTORU32 g_XMMaskX = {{{~0U, 0, 0, 0}}};
inline constexpr XMVECTORU32 g_XMMaskY = {{{0, ~0U, 0, 0}}};
inline constexpr XMVECTORU32 g_XMMaskZ = {{{0, 0, ~0U, 0}}};
inline constexpr XMVECTORU32 g_XMMaskW = {{{0, 0, 0, ~0U}}};
inline constexpr XMVECTORU32 g_XMMaskXY = {{{~0U, ~0U, 0, 0}}};
inline constexpr XMVECTORU32 g_XMMask3 = {{{~0U, ~0U, ~0U, 0}}};
inline constexpr XMVECTORU32 g_XMSelect1000 = {{{~0U, 0, 0, 0}}};
inline constexpr XMVECTORU32 g_XMSelect1100 = {{{~0U, ~0U, 0, 0}}};
inline constexpr XMVECTORU32 g_XMSelect1110 = {{{~0U, ~0U, ~0U, 0}}};
inline constexpr XMVECTORU32 g_XMSelect1010 = {{{~0U, 0, ~0U, 0}}};
inline constexpr XMVECTORU32 g_XMSelect0101 = {{{0, ~0U, 0, ~0U}}};
inline constexpr XMVECTORU32 g_XMSelect1011 = {{{~0U, 0, ~0U, ~0U}}};

} // namespace DirectX

#endif
