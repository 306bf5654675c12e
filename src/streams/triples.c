/* Streams that treat x, y and z alike, and so work on packed triples before sorting them into a register each. */
#include "unsorted.h"

#include <vecmath/frame/bounds.h>
#include <vecmath/reflect.h>

#if VM_BUILD_PLAIN
/* Takes in the whole blocks of a long packed array, and narrows it to its last block. */
VM_INLINE void bound_unsorted(vm_vec *least, vm_vec *greatest, char **points, size_t *count)
{
    vm_vec low = vm_spread(vm_lanes_splat_bits(VM_INFINITY_BITS));
    vm_vec high = vm_vec_negate(low);
    char *const last = *points + (*count - VM_BLOCK) * sizeof(vm_float3);
    for (char *block = *points; block < last; block += VM_BLOCK * sizeof(vm_float3)) {
        const vm_vec next = vm_load_triples(block, sizeof(vm_float3));
        vm_least_add(&low, next);
        vm_greatest_add(&high, next);
        vm_prefetch_beyond(block, VM_BLOCK * sizeof(vm_float3));
    }
    vm_least_add(least, vm_read_float3(&low, sizeof(vm_float3)));
    vm_greatest_add(greatest, vm_read_float3(&high, sizeof(vm_float3)));
    *points = last;
    *count = VM_BLOCK;
}

VM_KERNEL(vm_vec3_bounds_stream, VM_MIN(float3, least), VM_MAX(float3, greatest), VM_IN(float3, points), VM_COUNT,
          VM_BEFORE(if (vm_packed && vm_count / VM_BLOCK >= 4)
                        bound_unsorted(&least_so_far, &greatest_so_far, &points_data, &vm_count)))
{
    *least = points;
    *greatest = points;
}

VM_KERNEL(vm_vec3_dot_stream, VM_OUT(float, out), VM_IN(triples, a), VM_IN(triples, b), VM_COUNT, VM_ORDER(triples))
{
    *out = vm_spread(vm_dot_in(*order, a, b, 3));
}
#endif

#if VM_BUILD_FUSING
VM_KERNEL(vm_vec3_reflect_stream, VM_LATE_SCATTER(triples, out), VM_EARLY_UNSORTED(triples, incident),
          VM_EARLY_UNSORTED(triples, normal), VM_COUNT, VM_ORDER(triples))
{
    const vm_lanes along = vm_dot_in(*order, incident, normal, 3);
    *out = vm_mirrored(incident, normal, vm_spread_in(*order, vm_lanes_add(along, along)));
}
#endif
