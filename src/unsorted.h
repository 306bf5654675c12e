/* Blocks as they lie in memory, not sorted into a register for each component. A routine that only takes dot products
 * and scales whole vectors can work on those, and sort one product in place of every input and output.
 *
 * The formats are `triples` and `quads`, and VM_ORDER tells the body how theirs lie. They are unsorted only on
 * x86: triples if they are packed, and quads below AVX-512. Quads alternate, and so must a kernel's other arrays. */
#ifndef VECMATH_UNSORTED_H
#define VECMATH_UNSORTED_H

#include "path.h"

#include <vecmath/product.h>

typedef enum vm_order { VM_SORTED, VM_TRIPLES, VM_QUADS } vm_order;

#define VM_ORDER(format) VM_LOCAL(const vm_order, order, VM_ORDER_OF_##format)

/* Unsorted input costs less to read again than to keep. */
#define VM_EARLY_UNSORTED(format, name)                                                                                \
    VM_EARLY_IN_IF(VM_SUITS_EARLY(format), vm_packed &&VM_ORDER_OF_##format != VM_SORTED, format, name)

VM_FORMAT(triples, vm_float3, vm_vec);
VM_FORMAT(quads, vm_float4, vm_vec);

VM_INLINE vm_vec vm_load_triples(const char *p, size_t stride)
{
    (void)stride;
    return vm_join(vm_lanes_load_once(p), vm_lanes_load_once(p + sizeof(vm_lanes)),
                   vm_lanes_load_once(p + 2 * sizeof(vm_lanes)), vm_lanes_zero());
}

VM_INLINE void vm_store_triples(char *p, size_t stride, vm_vec v)
{
    (void)stride;
    VM_UNROLL
    for (size_t i = 0; i < 3; i++)
        vm_lanes_store(p + i * sizeof(vm_lanes), v.c[i]);
}

#ifdef VM_HAS_TRIPLE_SORT
#define VM_ORDER_OF_triples (vm_packed ? VM_TRIPLES : VM_SORTED)
#define vm_read_triples(...) (vm_packed ? vm_load_triples(__VA_ARGS__) : vm_read_float3(__VA_ARGS__))
#define vm_write_triples(...) (vm_packed ? vm_store_triples(__VA_ARGS__) : vm_write_float3(__VA_ARGS__))
#if VM_LANE_COUNT == 16
#define VM_ORDER_OF_quads VM_SORTED
#define vm_read_quads vm_read_float4
#define vm_write_quads vm_write_float4
#else
#define VM_ORDER_OF_quads VM_QUADS
#define vm_read_quads vm_load_elements
#define vm_write_quads vm_store_elements
#endif

VM_INLINE vm_lanes vm_add_neighbours(vm_lanes a, vm_lanes b)
{
    return vm_lanes_add(VM_LANES_SHUFFLE(a, b, 0, 2, 0, 2), VM_LANES_SHUFFLE(a, b, 1, 3, 1, 3));
}
#else
#define VM_ORDER_OF_triples VM_SORTED
#define VM_ORDER_OF_quads VM_SORTED
#define vm_read_triples vm_read_float3
#define vm_write_triples vm_write_float3
#define vm_read_quads vm_read_float4
#define vm_write_quads vm_write_float4
#endif

/* vm_dot_of(), in that order. */
VM_INLINE vm_lanes vm_dot_in(vm_order order, vm_vec a, vm_vec b, size_t n)
{
    const vm_vec products = vm_vec_multiply(a, b);
#ifdef VM_HAS_TRIPLE_SORT
    if (order == VM_QUADS)
        return vm_add_neighbours(vm_add_neighbours(products.c[0], products.c[1]),
                                 vm_add_neighbours(products.c[2], products.c[3]));
    if (order == VM_TRIPLES)
        return vm_sum_of(vm_columns_sort_triples(products), n);
#endif
    (void)order;
    return vm_sum_of(products, n);
}

/* vm_spread(), in that order. */
VM_INLINE vm_vec vm_spread_in(vm_order order, vm_lanes a)
{
#ifdef VM_HAS_TRIPLE_SORT
    if (order == VM_QUADS)
        return vm_join(VM_LANES_SWIZZLE(a, 0, 0, 0, 0), VM_LANES_SWIZZLE(a, 1, 1, 1, 1),
                       VM_LANES_SWIZZLE(a, 2, 2, 2, 2), VM_LANES_SWIZZLE(a, 3, 3, 3, 3));
    if (order == VM_TRIPLES)
        return vm_columns_treble(a);
#endif
    (void)order;
    return vm_spread(a);
}

#endif
