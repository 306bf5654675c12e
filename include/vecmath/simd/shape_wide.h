/* The wide shape: a register for each component of VM_LANE_COUNT vectors. A shuffle is only a renaming. */
#ifndef VECMATH_SIMD_SHAPE_WIDE_H
#define VECMATH_SIMD_SHAPE_WIDE_H

#define VM_BLOCK VM_LANE_COUNT

typedef vm_columns vm_vec;

VM_INLINE vm_lanes vm_component(vm_vec v, size_t i) { return v.c[i % 4]; }
VM_INLINE vm_lanes vm_common(vm_vec v) { return v.c[0]; }
VM_INLINE vm_vec vm_join(vm_lanes x, vm_lanes y, vm_lanes z, vm_lanes w) { return vm_columns_of(x, y, z, w); }
VM_INLINE vm_vec vm_spread(vm_lanes a) { return vm_join(a, a, a, a); }

VM_INLINE vm_vec vm_constant(float x, float y, float z, float w)
{
    return vm_join(vm_lanes_splat(x), vm_lanes_splat(y), vm_lanes_splat(z), vm_lanes_splat(w));
}

VM_INLINE vm_vec vm_join_reals(vm_real x, vm_real y, vm_real z, vm_real w)
{
    return vm_join(x.lanes, y.lanes, z.lanes, w.lanes);
}

#define VM_MAP(f, a) vm_join(f((a).c[0]), f((a).c[1]), f((a).c[2]), f((a).c[3]))
#define VM_MAP_OUT(f, out, a)                                                                                          \
    vm_join(f(&(out)->c[0], (a).c[0]), f(&(out)->c[1], (a).c[1]), f(&(out)->c[2], (a).c[2]), f(&(out)->c[3], (a).c[3]))
#define VM_MAP2(f, a, b)                                                                                               \
    vm_join(f((a).c[0], (b).c[0]), f((a).c[1], (b).c[1]), f((a).c[2], (b).c[2]), f((a).c[3], (b).c[3]))
#define VM_MAP3(f, a, b, k)                                                                                            \
    vm_join(f((a).c[0], (b).c[0], (k).c[0]), f((a).c[1], (b).c[1], (k).c[1]), f((a).c[2], (b).c[2], (k).c[2]),         \
            f((a).c[3], (b).c[3], (k).c[3]))

VM_INLINE vm_vec vm_permute(vm_vec a, vm_vec b, uint32_t i, uint32_t j, uint32_t k, uint32_t l)
{
    return vm_join(i & 4 ? b.c[i % 4] : a.c[i % 4], j & 4 ? b.c[j % 4] : a.c[j % 4], k & 4 ? b.c[k % 4] : a.c[k % 4],
                   l & 4 ? b.c[l % 4] : a.c[l % 4]);
}

VM_INLINE vm_vec vm_wide_swizzle(vm_vec v, int i, int j, int k, int l)
{
    return vm_join(v.c[i], v.c[j], v.c[k], v.c[l]);
}

#define VM_SWIZZLE vm_wide_swizzle
#define VM_SHUFFLE(a, b, i, j, k, l) vm_permute(a, b, i, j, 4 + (k), 4 + (l))
#define VM_BLEND(a, b, x, y, z, w) vm_permute(a, b, 4 * (x), 1 + 4 * (y), 2 + 4 * (z), 3 + 4 * (w))

VM_INLINE vm_vec vm_without_w(vm_vec v) { return vm_join(v.c[0], v.c[1], v.c[2], vm_lanes_zero()); }

VM_INLINE vm_vec vm_choose(vm_mask mask, vm_vec yes, vm_vec no)
{
    return vm_join(vm_lanes_select(mask, yes.c[0], no.c[0]), vm_lanes_select(mask, yes.c[1], no.c[1]),
                   vm_lanes_select(mask, yes.c[2], no.c[2]), vm_lanes_select(mask, yes.c[3], no.c[3]));
}

VM_INLINE vm_bool vm_all_of(vm_vec masks, size_t n)
{
    vm_lanes all = vm_lanes_and(masks.c[0], masks.c[1]);
    all = n > 2 ? vm_lanes_and(all, masks.c[2]) : all;
    return vm_bool_of(vm_mask_from_lanes(n > 3 ? vm_lanes_and(all, masks.c[3]) : all));
}

VM_INLINE vm_bool vm_any_of(vm_vec masks, size_t n)
{
    vm_lanes any = vm_lanes_or(masks.c[0], masks.c[1]);
    any = n > 2 ? vm_lanes_or(any, masks.c[2]) : any;
    return vm_bool_of(vm_mask_from_lanes(n > 3 ? vm_lanes_or(any, masks.c[3]) : any));
}

VM_INLINE vm_lanes vm_wide_repeat_word(const char *p, size_t words, size_t i)
{
    float word = 0;
    if (i < words)
        memcpy(&word, p + 4 * i, sizeof word);
    return vm_lanes_splat(word);
}

VM_INLINE vm_vec vm_read_words(const char *p, size_t stride, size_t words)
{
    if (VM_BLOCK == 1 || !VM_UNLIKELY(stride == 0))
        return vm_columns_load(p, stride, words);
    return vm_join(vm_wide_repeat_word(p, words, 0), vm_wide_repeat_word(p, words, 1), vm_wide_repeat_word(p, words, 2),
                   vm_wide_repeat_word(p, words, 3));
}

VM_INLINE vm_vec vm_gather_words(const char *p, const size_t *offsets, size_t words)
{
#if VM_BLOCK == 1
    return vm_read_words(p + offsets[0], 0, words);
#else
#ifdef VM_HAS_SHORT_GATHER
    if (words < 4) {
        char *at[VM_BLOCK];
        VM_UNROLL
        for (size_t i = 0; i < VM_BLOCK; i++)
            at[i] = (char *)p + offsets[i];
        return vm_columns_load_scattered(at, words);
    }
#endif
    vm_columns elements;
    VM_UNROLL
    for (size_t i = 0; i < 4; i++) {
        size_t every_fourth[VM_BLOCK / 4];
        VM_UNROLL
        for (size_t quad = 0; quad < VM_BLOCK / 4; quad++)
            every_fourth[quad] = offsets[4 * quad + i];
        elements.c[i] = vm_lanes_gather_quads(p, every_fourth, words);
    }
    return vm_columns_unzip(elements);
#endif
}

VM_INLINE void vm_write_words(char *p, size_t stride, size_t words, vm_vec v) { vm_columns_store(p, stride, words, v); }

VM_INLINE void vm_write_two(char *p, size_t stride, vm_vec a, vm_vec b)
{
#if VM_BLOCK == 1
    vm_write_words(p, stride, 4, a);
    vm_write_words(p + 16, stride, 4, b);
#else
    const vm_columns first = vm_columns_transpose(a);
    const vm_columns second = vm_columns_transpose(b);
    vm_lanes_store_quad_pairs(p, 4 * stride, first.c[0], second.c[0]);
    vm_lanes_store_quad_pairs(p + stride, 4 * stride, first.c[1], second.c[1]);
    vm_lanes_store_quad_pairs(p + 2 * stride, 4 * stride, first.c[2], second.c[2]);
    vm_lanes_store_quad_pairs(p + 3 * stride, 4 * stride, first.c[3], second.c[3]);
#endif
}

VM_INLINE vm_lanes vm_read_scalar(const char *p, size_t stride, size_t bytes)
{
    if (bytes == 4)
        return vm_read_words(p, stride, 1).c[0];
    if (VM_UNLIKELY(stride == bytes))
        return vm_lanes_load_narrow(p, bytes);
#ifdef VM_VERTEX_STRIDE
    if (stride == VM_VERTEX_STRIDE)
        return vm_columns_load_vertices(p, bytes).c[0];
#endif
    char *at[VM_BLOCK];
    vm_locate(at, p, stride);
    uint32_t lanes[VM_BLOCK];
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++)
        lanes[i] = vm_load_unsigned(at[i], bytes);
    return vm_lanes_assemble(lanes);
}

VM_INLINE void vm_write_scalar(char *p, size_t stride, size_t bytes, vm_lanes a)
{
    if (VM_UNLIKELY(stride == bytes)) {
        if (bytes == 4)
            vm_lanes_store(p, a);
        else
            vm_lanes_store_narrow(p, bytes, a);
        return;
    }
#ifdef VM_VERTEX_STRIDE
    if (stride == VM_VERTEX_STRIDE) {
        vm_columns_store_vertices(p, bytes, vm_spread(a));
        return;
    }
#endif
    char *at[VM_BLOCK];
    vm_locate(at, p, stride);
    uint32_t lanes[VM_BLOCK];
    vm_lanes_store((char *)lanes, a);
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++)
        vm_store_unsigned(at[i], bytes, lanes[i]);
}

#endif
