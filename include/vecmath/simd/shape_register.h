/* The single and side-by-side shapes: a vector is four lanes of one register. */
#ifndef VECMATH_SIMD_SHAPE_REGISTER_H
#define VECMATH_SIMD_SHAPE_REGISTER_H

#define VM_BLOCK (VM_LANE_COUNT / 4)

/** Four floats in the platform's vector register: `__m128` on x86 and `float32x4_t` on Arm. */
typedef vm_lanes vm_vec;

#define VM_MAP(f, a) f(a)
#define VM_MAP2(f, a, b) f(a, b)
#define VM_MAP3(f, a, b, c) f(a, b, c)
#define VM_MAP_OUT(f, out, a) f(out, a)
#define VM_SHUFFLE VM_LANES_SHUFFLE
#define VM_BLEND VM_LANES_BLEND
#define VM_SWIZZLE VM_LANES_SWIZZLE

VM_INLINE vm_lanes vm_component(vm_vec v, size_t i)
{
    switch (i % 4) {
    case 0:
        return VM_SWIZZLE(v, 0, 0, 0, 0);
    case 1:
        return VM_SWIZZLE(v, 1, 1, 1, 1);
    case 2:
        return VM_SWIZZLE(v, 2, 2, 2, 2);
    default:
        return VM_SWIZZLE(v, 3, 3, 3, 3);
    }
}

VM_INLINE vm_lanes vm_common(vm_vec v) { return v; }
VM_INLINE vm_vec vm_spread(vm_lanes a) { return a; }
VM_INLINE vm_vec vm_constant(float x, float y, float z, float w) { return vm_lanes_quad(x, y, z, w); }
VM_INLINE vm_vec vm_choose(vm_mask mask, vm_vec yes, vm_vec no) { return vm_lanes_select(mask, yes, no); }

/* One instruction everywhere, where a blend is three on SSE2. */
VM_INLINE vm_vec vm_without_w(vm_vec v)
{
    const float all = vm_bits_float(~0U);
    return vm_lanes_and(v, vm_constant(all, all, all, 0));
}

VM_INLINE vm_vec vm_join(vm_lanes x, vm_lanes y, vm_lanes z, vm_lanes w)
{
    const vm_lanes xxyy = VM_SHUFFLE(x, y, 0, 1, 0, 1);
    const vm_lanes zzww = VM_SHUFFLE(z, w, 0, 1, 0, 1);
    return VM_SHUFFLE(xxyy, zzww, 0, 2, 0, 2);
}

/* With constant indices, each compiler turns its form into the one shuffle that does it, where there is one. */
VM_INLINE vm_vec vm_permute(vm_vec a, vm_vec b, uint32_t i, uint32_t j, uint32_t k, uint32_t l)
{
#if VM_LANE_COUNT == 4 && defined(__clang__)
    return vm_constant((i & 4 ? b : a)[i % 4], (j & 4 ? b : a)[j % 4], (k & 4 ? b : a)[k % 4], (l & 4 ? b : a)[l % 4]);
#elif VM_LANE_COUNT == 4 && VM_GNU
    typedef uint32_t vm_indices __attribute__((vector_size(16)));
    const vm_indices indices = {i, j, k, l};
    return __builtin_shuffle(a, b, indices);
#else
    return vm_join(vm_component(i & 4 ? b : a, i), vm_component(j & 4 ? b : a, j), vm_component(k & 4 ? b : a, k),
                   vm_component(l & 4 ? b : a, l));
#endif
}

#if VM_SHAPE == VM_SHAPE_SINGLE
VM_INLINE vm_vec vm_join_reals(vm_real x, vm_real y, vm_real z, vm_real w) { return vm_constant(x, y, z, w); }
VM_INLINE vm_bool vm_all_of(vm_vec masks, size_t n) { return (~vm_mask_bits(masks) & ((1U << n) - 1)) == 0; }
VM_INLINE vm_bool vm_any_of(vm_vec masks, size_t n) { return (vm_mask_bits(masks) & ((1U << n) - 1)) != 0; }
#else
VM_INLINE vm_vec vm_join_reals(vm_real x, vm_real y, vm_real z, vm_real w)
{
    return vm_join(x.lanes, y.lanes, z.lanes, w.lanes);
}

VM_INLINE vm_bool vm_any_of(vm_vec masks, size_t n)
{
    vm_lanes any = vm_lanes_or(vm_component(masks, 0), vm_component(masks, 1));
    any = n > 2 ? vm_lanes_or(any, vm_component(masks, 2)) : any;
    return vm_bool_of(vm_mask_from_lanes(n > 3 ? vm_lanes_or(any, vm_component(masks, 3)) : any));
}

VM_INLINE vm_bool vm_all_of(vm_vec masks, size_t n)
{
    return vm_bool_of(vm_mask_not(vm_any_of(vm_lanes_xor(masks, vm_lanes_splat_bits(~0U)), n).mask));
}
#endif

VM_INLINE vm_vec vm_read_words(const char *p, size_t stride, size_t words)
{
    return vm_lanes_load_quads(p, stride, words);
}

VM_INLINE vm_vec vm_gather_words(const char *p, const size_t *offsets, size_t words)
{
    return vm_lanes_gather_quads(p, offsets, words);
}

VM_INLINE void vm_write_words(char *p, size_t stride, size_t words, vm_vec v)
{
    vm_lanes_store_quads(p, stride, words, v);
}

VM_INLINE void vm_write_two(char *p, size_t stride, vm_vec a, vm_vec b) { vm_lanes_store_quad_pairs(p, stride, a, b); }

VM_INLINE vm_lanes vm_read_scalar(const char *p, size_t stride, size_t bytes)
{
    if (VM_BLOCK == 1)
        return vm_lanes_splat_bits(vm_load_unsigned(p, bytes));
    if (bytes == 4)
        return vm_component(vm_read_words(p, stride, 1), 0);
    uint32_t words[VM_BLOCK];
    for (size_t i = 0; i < VM_BLOCK; i++)
        words[i] = vm_load_unsigned(p + i * stride, bytes);
    return vm_component(vm_read_words((const char *)words, 4, 1), 0);
}

VM_INLINE void vm_write_scalar(char *p, size_t stride, size_t bytes, vm_lanes a)
{
    if (bytes == 4) {
        vm_write_words(p, stride, 1, a);
        return;
    }
    uint32_t words[VM_BLOCK];
    vm_write_words((char *)words, 4, 1, a);
    for (size_t i = 0; i < VM_BLOCK; i++)
        vm_store_unsigned(p + i * stride, bytes, words[i]);
}

#endif
