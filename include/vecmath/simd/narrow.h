/* Vectors of bytes, shorts and half floats, for VM_BLOCK elements that lie `stride` bytes apart.
 *
 *   vm_read_narrow, vm_write_narrow  four bytes, or 1, 2 or 4 shorts. Those written are unsigned, and must fit
 *   vm_read_halves, vm_write_halves  1, 2 or 4 half floats
 *   vm_read_looked_up                a table's entry for the first three of four bytes, with a w of 0;
 *                                    or at a `step` of 0 and not 1, for one byte in every component
 *
 * Missing components read as 0. The wide shape takes whole words apart. The others widen each field where it lies, so
 * nothing is transposed. */
#ifndef VECMATH_SIMD_NARROW_H
#define VECMATH_SIMD_NARROW_H

#include <vecmath/simd/half.h>
#include <vecmath/simd/shape.h>

/* The integer in `bytes` bytes of each lane, from byte `first` up. */
VM_INLINE vm_lanes vm_lanes_bytes(vm_lanes a, size_t first, size_t bytes, bool is_signed)
{
    const uint8_t spare = (uint8_t)(32 - 8 * bytes);
    const vm_lanes top = vm_lanes_shift_left(a, (uint8_t)(spare - 8 * first));
    if (is_signed)
        return vm_lanes_shift_right_signed(top, spare);
    return first == 0 ? vm_lanes_and(a, vm_lanes_splat_bits(~0U >> spare)) : vm_lanes_shift_right(top, spare);
}

#ifndef VM_HAS_SIGNED_NARROW
VM_INLINE vm_lanes vm_lanes_load_narrow_signed(const char *p, size_t bytes)
{
    return vm_lanes_bytes(vm_lanes_load_narrow(p, bytes), 0, bytes, true);
}
#endif

/* A table's entry for a byte a lane, in the first `count` (3 or 4) of every four. Plain loads are as quick as gather
 * instructions, or quicker. */
VM_INLINE vm_lanes vm_lanes_look_up(const float table[256], const char *p, size_t quad_step, size_t lane_step,
                                    size_t count)
{
    float entries[VM_LANE_COUNT];
    VM_UNROLL
    for (size_t i = 0; i < VM_LANE_COUNT; i++)
        entries[i] = i % 4 < count ? table[(uint8_t)p[i / 4 * quad_step + i % 4 * lane_step]] : 0;
#if VM_LANE_COUNT == 4
    return vm_lanes_quad(entries[0], entries[1], entries[2], entries[3]);
#elif VM_GNU && VM_LANE_COUNT > 1
    vm_lanes lanes = vm_lanes_zero();
    VM_UNROLL
    for (size_t i = 0; i < VM_LANE_COUNT; i++)
        lanes[i] = entries[i];
    return lanes;
#else
    return vm_lanes_load((const char *)entries);
#endif
}

#if VM_SHAPE == VM_SHAPE_WIDE
VM_INLINE vm_vec vm_read_looked_up(const float table[256], const char *p, size_t stride, size_t step)
{
#ifdef VM_HAS_LOOK_UP
    const vm_lanes bytes = vm_read_scalar(p, stride, step == 0 ? 1 : 4);
    const vm_lanes x = vm_lanes_look_up_bytes(table, bytes);
    return step == 0 ? vm_spread(x)
                     : vm_join(x, vm_lanes_look_up_bytes(table, vm_lanes_shift_right(bytes, 8)),
                               vm_lanes_look_up_bytes(table, vm_lanes_shift_right(bytes, 16)), vm_lanes_zero());
#else
    return vm_join(vm_lanes_look_up(table, p, 4 * stride, stride, 4),
                   vm_lanes_look_up(table, p + step, 4 * stride, stride, 4),
                   vm_lanes_look_up(table, p + 2 * step, 4 * stride, stride, 4),
                   step == 0 ? vm_lanes_look_up(table, p, 4 * stride, stride, 4) : vm_lanes_zero());
#endif
}

VM_INLINE vm_vec vm_read_narrow(const char *p, size_t stride, size_t count, size_t bytes, bool is_signed)
{
    const vm_lanes zero = vm_lanes_zero();
    const vm_vec words =
        count == 4 ? vm_read_words(p, stride, bytes) : vm_spread(vm_read_scalar(p, stride, count * bytes));
    const vm_lanes zw = words.c[bytes - 1];
    return vm_join(vm_lanes_bytes(words.c[0], 0, bytes, is_signed),
                   count > 1 ? vm_lanes_bytes(words.c[0], bytes, bytes, is_signed) : zero,
                   count > 2 ? vm_lanes_bytes(zw, 2 * bytes % 4, bytes, is_signed) : zero,
                   count > 2 ? vm_lanes_bytes(zw, 4 - bytes, bytes, is_signed) : zero);
}

VM_INLINE void vm_write_narrow(char *p, size_t stride, size_t count, size_t bytes, vm_vec v)
{
    const vm_lanes xy = vm_lanes_or(v.c[0], vm_lanes_shift_left(v.c[1], (uint8_t)(8 * bytes)));
    const vm_lanes zw = vm_lanes_or(v.c[2], vm_lanes_shift_left(v.c[3], (uint8_t)(8 * bytes)));
    if (count < 4)
        vm_write_scalar(p, stride, count * bytes, count == 2 ? xy : v.c[0]);
    else if (bytes == 1)
        vm_write_scalar(p, stride, 4, vm_lanes_or(xy, vm_lanes_shift_left(zw, 16)));
    else
        vm_write_words(p, stride, 2, vm_join(xy, zw, zw, zw));
}

VM_INLINE vm_vec vm_read_halves(const char *p, size_t stride, size_t count)
{
    const vm_vec codes = vm_read_narrow(p, stride, count, 2, false);
    const vm_vec v = VM_MAP(vm_lanes_from_half, codes);
    return count == 4 ? v : vm_join(v.c[0], count == 2 ? v.c[1] : codes.c[1], codes.c[2], codes.c[3]);
}

VM_INLINE void vm_write_halves(char *p, size_t stride, size_t count, vm_vec v)
{
    vm_write_narrow(p, stride, count, 2, VM_MAP(vm_lanes_to_half, v));
}
#else
VM_INLINE vm_vec vm_read_looked_up(const float table[256], const char *p, size_t stride, size_t step)
{
    return vm_lanes_look_up(table, p, stride, step, step == 0 ? 4 : 3);
}

VM_INLINE bool vm_is_contiguous(size_t stride, size_t count, size_t bytes)
{
    return count == 4 && (VM_BLOCK == 1 || (VM_BLOCK == 2 ? VM_KNOWN(stride == 4 * bytes) : stride == 4 * bytes));
}

/* Where the elements are side by side and four fields long: at p, or else copied to `spare`. They go by way of a
 * register, so that the load which follows need not wait for several stores. */
VM_INLINE const char *vm_gather_fields(vm_lanes *spare, const char *p, size_t stride, size_t count, size_t bytes)
{
    if (vm_is_contiguous(stride, count, bytes))
        return p;
    uint32_t words[VM_LANE_COUNT] = {0};
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++) {
        words[bytes * i] = vm_load_unsigned(p + i * stride, count == 1 ? 2 : 4);
        if (count * bytes == 8)
            words[2 * i + 1] = vm_load_unsigned(p + i * stride + 4, 4);
    }
    *spare = vm_lanes_assemble(words);
    return (const char *)spare;
}

VM_INLINE void vm_scatter_fields(char *p, size_t stride, size_t count, size_t bytes, const char *fields)
{
    for (size_t i = 0; i < VM_BLOCK; i++)
        memcpy(p + i * stride, fields + 4 * bytes * i, count * bytes);
}

VM_INLINE vm_vec vm_read_narrow(const char *p, size_t stride, size_t count, size_t bytes, bool is_signed)
{
    vm_lanes spare;
    p = vm_gather_fields(&spare, p, stride, count, bytes);
    return is_signed ? vm_lanes_load_narrow_signed(p, bytes) : vm_lanes_load_narrow(p, bytes);
}

VM_INLINE void vm_write_narrow(char *p, size_t stride, size_t count, size_t bytes, vm_vec v)
{
    uint64_t spare[VM_BLOCK];
    vm_lanes_store_narrow(vm_is_contiguous(stride, count, bytes) ? p : (char *)spare, bytes, v);
    if (!vm_is_contiguous(stride, count, bytes))
        vm_scatter_fields(p, stride, count, bytes, (const char *)spare);
}

VM_INLINE vm_vec vm_read_halves(const char *p, size_t stride, size_t count)
{
    vm_lanes spare;
    return vm_lanes_load_halves(vm_gather_fields(&spare, p, stride, count, 2));
}

VM_INLINE void vm_write_halves(char *p, size_t stride, size_t count, vm_vec v)
{
    uint64_t spare[VM_BLOCK];
    vm_lanes_store_halves(vm_is_contiguous(stride, count, 2) ? p : (char *)spare, v);
    if (!vm_is_contiguous(stride, count, 2))
        vm_scatter_fields(p, stride, count, 2, (const char *)spare);
}
#endif

#endif
