/* Stores of the commonest vertex formats. x86's saturating packs gather their fields from whole elements, so there
 * nothing is transposed. */
#include "path.h"

#include <vecmath/packed/bit_fields.h>
#include <vecmath/packed/integers.h>

#if VM_BUILD_PLAIN
#ifdef VM_HAS_SATURATING_PACKS
/* The packs take negative integers to 0. NaN, which passes the limit, converts to one. */
VM_INLINE vm_columns signed_codes(vm_columns elements, const vm_field *f)
{
    const vm_lanes most = vm_lanes_quad((float)f[0].scale, (float)f[1].scale, (float)f[2].scale, (float)f[3].scale);
    VM_UNROLL
    for (size_t i = 0; i < 4; i++)
        elements.c[i] = vm_lanes_round_to_int(vm_lanes_min(most, vm_lanes_mul(elements.c[i], most)));
    return elements;
}

#define STORE(format, pack)                                                                                            \
    VM_SCALAR_FORMAT(format##_word, vm_##format);                                                                      \
    VM_KERNEL(vm_store_##format##_stream, VM_OUT(format##_word, dst), VM_IN(elements, v), VM_PREFETCH(v), VM_COUNT)    \
    {                                                                                                                  \
        *dst = vm_spread(vm_lanes_collate(pack(signed_codes(v, vm_fields_##format))));                                 \
    }
#else
#define STORE(format, pack)                                                                                            \
    VM_KERNEL(vm_store_##format##_stream, VM_OUT(format, dst), VM_IN(float4, v), VM_COUNT) { *dst = v; }
#endif

STORE(ubyten4, vm_columns_pack_bytes)
STORE(udecn4, vm_columns_pack_tens)
#endif
