/* Formats whose components are integer fields. A format is a table of four fields, which the compiler folds into the
 * constants of the one reader and writer here. */
#ifndef VECMATH_PACKED_FIELDS_H
#define VECMATH_PACKED_FIELDS_H

#include <vecmath/formats.h>
#include <vecmath/packed/types.h>

/* A field stands for (code - bias) / scale, and starts where the one before it ends. */
typedef struct vm_field {
    uint8_t bits;
    bool is_signed;
    uint32_t scale;
    uint32_t bias;
} vm_field;

/* clang-format off */
#define VM_UINT(bits) {bits, false, 1, 0}
#define VM_SINT(bits) {bits, true, 1, 0}
#define VM_UNORM(bits) {bits, false, (1U << (bits)) - 1, 0}
#define VM_SNORM(bits) {bits, true, (1U << (bits)) / 2 - 1, 0}
#define VM_EXTENDED_RANGE {10, false, 510, 384}
#define VM_ABSENT VM_UINT(0)
/* clang-format on */

/* x's field decides which steps are needed: no other may be signed, scaled or biased unless it is. */
#define VM_FIELDS_FORMAT(name, stored, x, y, z, w)                                                                     \
    static const vm_field vm_fields_##name[4] = {x, y, z, w};                                                          \
    VM_INLINE vm_vec vm_read_##name(const void *p, size_t stride)                                                      \
    {                                                                                                                  \
        return vm_read_fields((const char *)p, stride, sizeof(stored), vm_fields_##name);                              \
    }                                                                                                                  \
    VM_INLINE void vm_write_##name(void *p, size_t stride, vm_vec v)                                                   \
    {                                                                                                                  \
        vm_write_fields((char *)p, stride, sizeof(stored), vm_fields_##name, v);                                       \
    }                                                                                                                  \
    VM_FORMAT(name, stored, vm_vec)

/* Are these four whole bytes, or whole shorts? */
VM_INLINE bool vm_fields_are_narrow(const vm_field *f) { return f[3].bits == 8 || f[0].bits == 16; }

/* Where field i lies in its lane when it is converted to a float. */
VM_INLINE uint32_t vm_field_offset(const vm_field *f, size_t i)
{
    if (vm_fields_are_narrow(f) || f[i].bits == 0)
        return 0;
    return (i > 0 ? f[0].bits : 0U) + (i > 1 ? f[1].bits : 0U) + (i > 2 ? f[2].bits : 0U);
}

VM_INLINE uint32_t vm_field_ones(const vm_field *f, size_t i) { return (1U << f[i].bits) - 1; }
VM_INLINE uint32_t vm_field_mask(const vm_field *f, size_t i) { return vm_field_ones(f, i) << vm_field_offset(f, i); }
VM_INLINE int32_t vm_field_high(const vm_field *f, size_t i)
{
    return (int32_t)(vm_field_ones(f, i) >> f[i].is_signed);
}
VM_INLINE int32_t vm_field_low(const vm_field *f, size_t i) { return f[i].is_signed ? -vm_field_high(f, i) : 0; }
VM_INLINE uint32_t vm_field_scale(const vm_field *f, size_t i) { return f[i].scale; }
VM_INLINE uint32_t vm_field_bias(const vm_field *f, size_t i) { return f[i].bias; }

/* Below this, a value rounds to no code of the field. */
VM_INLINE double vm_field_edge(const vm_field *f, size_t i) { return f[i].is_signed ? vm_field_low(f, i) - 1.5 : 0; }

/* Conversion takes a lane's top bit, and no other, as a sign. Where a field's own top bit means otherwise, flipping it
 * only adds a constant, the field's excess. */
VM_INLINE uint32_t vm_field_flip(const vm_field *f, size_t i)
{
    const uint32_t top = vm_field_mask(f, i) & ~(vm_field_mask(f, i) >> 1);
    return f[i].is_signed != (top == VM_SIGN_BIT) ? top : 0;
}

VM_INLINE int32_t vm_field_excess(const vm_field *f, size_t i)
{
    return (int32_t)(vm_field_flip(f, i) + (f[i].bias << vm_field_offset(f, i)));
}

/* 1 / scale in two parts, the first so short that its product with a code is exact. The sum of the two products is the
 * correctly rounded quotient, without a division. */
VM_INLINE double vm_field_unit(const vm_field *f, size_t i) { return 0x1p-24 / (1U << vm_field_offset(f, i)); }

VM_INLINE double vm_field_step(const vm_field *f, size_t i)
{
    const uint32_t whole = (1U << 24) / f[i].scale;
    return vm_field_unit(f, i) * whole;
}

VM_INLINE double vm_field_step_rest(const vm_field *f, size_t i)
{
    return vm_field_unit(f, i) * ((1U << 24) % f[i].scale) / f[i].scale;
}

#define VM_FIELD_FLOATS(get, f) vm_constant((float)get(f, 0), (float)get(f, 1), (float)get(f, 2), (float)get(f, 3))
#define VM_FIELD_BITS(get, f) vm_constant_bits(get(f, 0), get(f, 1), get(f, 2), get(f, 3))

/* Each code less its bias, as a float, and still times 2^offset: SSE2 cannot shift each lane by its own count. */
VM_INLINE vm_vec vm_read_codes(const char *p, size_t stride, size_t size, const vm_field *f)
{
    if (vm_fields_are_narrow(f)) {
        const vm_vec codes = vm_read_narrow(p, stride, 8 * size / f->bits, f->bits / 8, f->is_signed);
        return VM_MAP(vm_lanes_from_int, codes);
    }
    const vm_vec word = vm_spread(vm_read_scalar(p, stride, size));
    const vm_vec masks = VM_FIELD_BITS(vm_field_mask, f);
    vm_vec v = VM_MAP2(vm_lanes_and, word, masks);
    if (size < 4 && !f->is_signed)
        return VM_MAP(vm_lanes_from_int, v);
    const vm_vec flips = VM_FIELD_BITS(vm_field_flip, f);
    const vm_vec excess = VM_FIELD_FLOATS(vm_field_excess, f);
    v = VM_MAP2(vm_lanes_xor, v, flips);
    v = VM_MAP(vm_lanes_from_int, v);
    return VM_MAP2(vm_lanes_sub, v, excess);
}

VM_INLINE vm_vec vm_read_fields(const char *p, size_t stride, size_t size, const vm_field *f)
{
    const vm_vec codes = vm_read_codes(p, stride, size, f);
    if (f->scale == 1 && vm_fields_are_narrow(f))
        return codes;
    const vm_vec step = VM_FIELD_FLOATS(vm_field_step, f);
    if (f->scale == 1)
        return VM_MAP2(vm_lanes_mul, codes, step);
    const vm_vec step_rest = VM_FIELD_FLOATS(vm_field_step_rest, f);
    const vm_vec rest = VM_MAP2(vm_lanes_mul, codes, step_rest);
    const vm_vec minus_one = vm_splat(-1);
    const vm_vec v = VM_MAP3(vm_lanes_exact_mul_add, codes, step, rest);
    return f->is_signed ? VM_MAP2(vm_lanes_max, v, minus_one) : v;
}

VM_INLINE vm_lanes vm_lanes_zero_if_nan(vm_lanes a)
{
    return vm_lanes_and_not(a, vm_lanes_from_mask(vm_lanes_is_nan(a)));
}

VM_INLINE vm_lanes vm_lanes_replace_below(vm_lanes a, vm_lanes edge, vm_lanes low)
{
    return vm_lanes_select(vm_lanes_less(a, edge), low, a);
}

/* The nearest codes, as unsigned integers. */
VM_INLINE vm_vec vm_codes_of(vm_vec v, const vm_field *f)
{
    const vm_vec scale = VM_FIELD_FLOATS(vm_field_scale, f);
    const vm_vec bias = VM_FIELD_FLOATS(vm_field_bias, f);
    const vm_vec low = VM_FIELD_FLOATS(vm_field_low, f);
    const vm_vec high = VM_FIELD_FLOATS(vm_field_high, f);
    const vm_vec edge = VM_FIELD_FLOATS(vm_field_edge, f);
    const vm_vec ones = VM_FIELD_BITS(vm_field_ones, f);
    if (f->is_signed)
        v = VM_MAP(vm_lanes_zero_if_nan, v);
    if (f->scale != 1)
        v = VM_MAP2(vm_lanes_mul, v, scale);
    if (f->bias != 0)
        v = VM_MAP2(vm_lanes_add, v, bias);
    /* Signed integers saturate symmetrically, as in DirectXMath, yet the most negative one can still be stored. */
    if (f->scale != 1)
        v = VM_MAP2(vm_lanes_at_least, v, low);
    else
        v = f->is_signed ? VM_MAP3(vm_lanes_replace_below, v, edge, low) : VM_MAP2(vm_lanes_max, v, low);
    v = VM_MAP2(vm_lanes_at_most, v, high);
    v = VM_MAP(vm_lanes_round_to_int, v);
    return f->is_signed ? VM_MAP2(vm_lanes_and, v, ones) : v;
}

VM_INLINE vm_lanes vm_lanes_append(vm_lanes low, uint32_t bits, vm_lanes high)
{
    return vm_lanes_or(low, vm_lanes_shift_left(high, (uint8_t)bits));
}

VM_INLINE void vm_write_fields(char *p, size_t stride, size_t size, const vm_field *f, vm_vec v)
{
    const vm_vec codes = vm_codes_of(v, f);
    if (vm_fields_are_narrow(f)) {
        vm_write_narrow(p, stride, 8 * size / f->bits, f->bits / 8, codes);
        return;
    }
    vm_lanes word = vm_lanes_append(vm_x(codes), f[0].bits, vm_y(codes));
    if (f[2].bits != 0)
        word = vm_lanes_append(word, vm_field_offset(f, 2), vm_z(codes));
    if (f[3].bits != 0)
        word = vm_lanes_append(word, vm_field_offset(f, 3), vm_w(codes));
    vm_write_scalar(p, stride, size, word);
}

#endif
