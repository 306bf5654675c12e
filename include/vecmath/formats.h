/** @file
 *  Formats: how a block of elements moves between memory and registers.
 *
 *  A format `f` has a type in memory, a type in registers, and `vm_read_f` and `vm_write_f`. These move VM_BLOCK
 * elements that lie `stride` bytes apart and touch no other byte. Reading at a stride of 0 repeats one element. Kernels
 * name their arrays by format, and the public loads and stores are these same functions on one element. */
#ifndef VECMATH_FORMATS_H
#define VECMATH_FORMATS_H

#include <vecmath/simd/narrow.h>
#include <vecmath/types.h>

#if VM_LANE_COUNT == 16
#include <vecmath/simd/avx512_matrices.h>
#endif

#define VM_FORMAT_OF_SIZE(name, stored, value, bytes)                                                                  \
    typedef stored vm_stored_##name;                                                                                   \
    typedef value vm_value_##name;                                                                                     \
    enum { vm_size_##name = (bytes) }
#define VM_FORMAT(name, stored, value) VM_FORMAT_OF_SIZE(name, stored, value, sizeof(stored))

/* A vector's first `words` components, bit for bit. The others read as 0. */
#define VM_WORDS_FORMAT(name, stored, words)                                                                           \
    VM_INLINE vm_vec vm_read_##name(const void *p, size_t stride)                                                      \
    {                                                                                                                  \
        return vm_read_words((const char *)p, stride, words);                                                          \
    }                                                                                                                  \
    VM_INLINE void vm_write_##name(void *p, size_t stride, vm_vec v) { vm_write_words((char *)p, stride, words, v); }  \
    VM_FORMAT(name, stored, vm_vec)

/* An unsigned integer or a float, bit for bit: read into every component, and written from x. */
#define VM_SCALAR_FORMAT(name, stored)                                                                                 \
    VM_INLINE vm_vec vm_read_##name(const void *p, size_t stride)                                                      \
    {                                                                                                                  \
        return vm_spread(vm_read_scalar((const char *)p, stride, sizeof(stored)));                                     \
    }                                                                                                                  \
    VM_INLINE void vm_write_##name(void *p, size_t stride, vm_vec v)                                                   \
    {                                                                                                                  \
        vm_write_scalar((char *)p, stride, sizeof(stored), vm_common(v));                                              \
    }                                                                                                                  \
    VM_FORMAT(name, stored, vm_vec)

VM_SCALAR_FORMAT(float, float);
VM_SCALAR_FORMAT(uint8, uint8_t);
VM_SCALAR_FORMAT(uint16, uint16_t);
VM_SCALAR_FORMAT(uint32, uint32_t);
VM_WORDS_FORMAT(float2, vm_float2, 2);
VM_WORDS_FORMAT(float3, vm_float3, 3);
VM_WORDS_FORMAT(float4, vm_float4, 4);
VM_WORDS_FORMAT(bits2, vm_uint2, 2);
VM_WORDS_FORMAT(bits3, vm_uint3, 3);
VM_WORDS_FORMAT(bits4, vm_uint4, 4);

/* A float as a vm_real. */
VM_FORMAT(real, float, vm_real);
VM_INLINE vm_real vm_read_real(const void *p, size_t stride) { return vm_real_of(vm_common(vm_read_float(p, stride))); }
VM_INLINE void vm_write_real(void *p, size_t stride, vm_real a)
{
    vm_write_float(p, stride, vm_spread(vm_lanes_of(a)));
}

/* A byte as a vm_bool: written as 0 or 1, and read as true unless 0. */
VM_FORMAT(flag, uint8_t, vm_bool);

VM_INLINE vm_bool vm_read_flag(const void *p, size_t stride)
{
    return vm_bool_of(vm_lanes_less_int(vm_lanes_zero(), vm_common(vm_read_uint8(p, stride))));
}

#if VM_SHAPE == VM_SHAPE_WIDE && defined(VM_TARGET_X86) && (VM_BLOCK == 4 || VM_BLOCK == 8)
/* Byte i of `lanes` has the bit of element i's lane. Integer registers do the work, as vector instructions that wait
 * at the end of a long test would keep the next block's from starting. */
VM_INLINE void vm_write_flag_bits(char *p, size_t stride, uint64_t bits, uint64_t lanes)
{
    const uint64_t ones = 0x0101010101010101U;
    const uint64_t flags = VM_BLOCK == 4 ? bits * 0x204081U & ones : ((bits * ones & lanes) + 0x7f * ones) >> 7 & ones;
    if (VM_UNLIKELY(stride == 1)) {
        memcpy(p, &flags, VM_BLOCK);
        return;
    }
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++)
        p[i * stride] = (char)((bits & (uint8_t)(lanes >> 8 * i)) != 0);
}

VM_INLINE void vm_write_flag(void *p, size_t stride, vm_bool a)
{
    vm_write_flag_bits((char *)p, stride, vm_mask_bits(vm_mask_of(a)), 0x8040201008040201U);
}
#else
VM_INLINE void vm_write_flag(void *p, size_t stride, vm_bool a)
{
    vm_write_uint8(p, stride, vm_spread(vm_lanes_keep(vm_mask_of(a), vm_lanes_splat_bits(1))));
}
#endif

/* A half float: read into every component, and written from x. */
VM_FORMAT(half, vm_half, vm_vec);

VM_INLINE vm_vec vm_read_half(const void *p, size_t stride)
{
    if (VM_BLOCK == VM_LANE_COUNT && VM_UNLIKELY(stride == sizeof(vm_half)))
        return vm_spread(vm_lanes_load_halves((const char *)p));
    return vm_spread(vm_x(vm_read_halves((const char *)p, stride, 1)));
}

VM_INLINE void vm_write_half(void *p, size_t stride, vm_vec v)
{
    if (VM_BLOCK == VM_LANE_COUNT && VM_UNLIKELY(stride == sizeof(vm_half)))
        vm_lanes_store_halves((char *)p, vm_common(v));
    else
        vm_write_halves((char *)p, stride, 1, v);
}

VM_FORMAT(float4x4, vm_float4x4, vm_mat);

VM_INLINE vm_mat vm_read_float4x4(const void *p, size_t stride)
{
#if VM_LANE_COUNT == 16
    if (!VM_KNOWN(stride == 0))
        return vm_avx512_read_matrices((const char *)p, stride);
#endif
    const vm_float4 *rows = (const vm_float4 *)p;
    return vm_mat_of_rows(vm_read_float4(rows, stride), vm_read_float4(rows + 1, stride),
                          vm_read_float4(rows + 2, stride), vm_read_float4(rows + 3, stride));
}

VM_INLINE void vm_write_float4x4(void *p, size_t stride, vm_mat m)
{
#if VM_LANE_COUNT == 16
    vm_avx512_write_matrices((char *)p, stride, m);
#else
    vm_write_two((char *)p, stride, m.r[0], m.r[1]);
    vm_write_two((char *)p + 32, stride, m.r[2], m.r[3]);
#endif
}

/* The caller's vm_mat, which has the layout of a vm_float4x4. */
VM_FORMAT_OF_SIZE(mat, vm_mat, vm_mat, sizeof(vm_float4x4));
VM_INLINE vm_mat vm_read_mat(const void *p, size_t stride) { return vm_read_float4x4(p, stride); }

#endif
