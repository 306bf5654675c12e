/* DirectXMath's named colours, on vecmath: see docs/directxmath.md. */
#ifndef VECMATH_DIRECTXCOLORS_H
#define VECMATH_DIRECTXCOLORS_H

#include "DirectXMath.h"

#define VM_XM_COLOR(c_name, name, r, g, b, linear_r, linear_g, linear_b, alpha)                                        \
    namespace Colors                                                                                                   \
    {                                                                                                                  \
    inline constexpr XMVECTORF32 name = {{{VM_COLOR_LEVEL(r), VM_COLOR_LEVEL(g), VM_COLOR_LEVEL(b), alpha}}};          \
    }                                                                                                                  \
    namespace ColorsLinear                                                                                             \
    {                                                                                                                  \
    inline constexpr XMVECTORF32 name = {{{linear_r, linear_g, linear_b, alpha}}};                                     \
    }

namespace DirectX
{
VM_EACH_NAMED_COLOR(VM_XM_COLOR)
} // namespace DirectX

#undef VM_XM_COLOR

#endif
