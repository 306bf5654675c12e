/* The kinds of kernel parameter that only the library's own streams have. kernel/parameters.h has their form. */
#ifndef VECMATH_OWN_PARAMETERS_H
#define VECMATH_OWN_PARAMETERS_H

#include <vecmath/kernel/parameters.h>

VM_INLINE vm_array vm_block_if_any(vm_array array, bool optional, size_t index, bool hidden)
{
    return optional && !array.data ? array : vm_block_of(array.data, array.stride, index, hidden);
}

enum { VM_CACHE_LINE = 64 };

/* A hint to fetch `bytes` from far beyond `p`, which cannot fault. It has been timed on x86 alone. */
VM_INLINE void vm_prefetch_beyond(const char *p, size_t bytes)
{
#if VM_GNU && defined(VM_TARGET_X86)
    const size_t distance = 2048;
    VM_UNROLL
    for (size_t at = 0; at < bytes; at += VM_CACHE_LINE)
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the array, where no pointer may be computed. */
        __builtin_prefetch((const void *)((uintptr_t)p + distance + at));
#else
    (void)p, (void)bytes;
#endif
}

/* Fetching only some of an array's lines would upset the CPU's own prefetching, so wider strides than a vertex's are
 * left to that. */
VM_INLINE void vm_prefetch(vm_array block, bool packed)
{
    const size_t stride = packed ? block.stride : 32;
    const size_t bytes = VM_BLOCK * stride;
    if (block.stride <= stride)
        vm_prefetch_beyond(block.data, bytes < VM_CACHE_LINE ? bytes : bytes - bytes % VM_CACHE_LINE);
}

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */

/* NEON's structure loads would have to be moved out of their registers. */
#ifdef VM_TARGET_NEON
#define VM_SUITS_EARLY(format) (VM_BLOCK > 1 && vm_size_##format == 4)
#else
#define VM_SUITS_EARLY(format) (VM_BLOCK > 1)
#endif

/* Fetches an input far ahead. A loop with much arithmetic keeps too few loads in flight to fill the bus. The hint
 * follows the body, as GCC moves no intrinsic that comes after it out of the loop. */
#define VM_PREFETCH_IF(pays, name)                                                                                     \
    ((), (), (), (), (), (), (), (), (), (), (if (pays) vm_prefetch(VM_BLOCK_OF(name, vm_index), vm_packed);), (), ())

/* With gaps, that pays only in a stream that has no strided output. */
#define VM_PREFETCH(name) VM_PREFETCH_IF(vm_packed, name)

/* For a stream that boils vectors down to less. Other short loops lose more in cache than they gain from memory. */
#define VM_PREFETCH_IF_WIDER(format, name, written)                                                                    \
    VM_PREFETCH_IF(vm_packed && vm_size_##format > sizeof(float) && vm_size_##format > (size_t)(written), name)

/* Is there a block after the body's? Only a loop that lags can tell. */
#define VM_HAS_NEXT (!VM_UNLIKELY(vm_cursor == vm_index))
/* If not, a packed loop reads its last block again, which costs less than asking each time. */
#define VM_READS_ON(lags) (vm_packed || !(lags) || VM_HAS_NEXT)

/* A VM_IN that is read a block early, so that the body never waits for loads and transposes. It needs registers. */
#define VM_EARLY_IN(format, name) VM_EARLY_IN_IF(VM_SUITS_EARLY(format), false, format, name)
#define VM_EARLY_IN_IF(pays, twice, format, name)                                                                      \
    VM_INPUT(format, name,                                                                                             \
             (const bool name##_is_early = (pays); vm_lags |= name##_is_early;                                         \
              vm_value_##format name##_early = vm_read_##format(VM_ELEMENT_AT(name, 0));),                             \
             (const vm_value_##format name##_late = (twice) ? vm_read_##format(VM_ELEMENT(name)) : name##_early;       \
              if (VM_READS_ON(pays))                                                                                   \
                  name##_early = vm_read_##format(VM_ELEMENT_AT(name, (pays) ? vm_cursor : vm_index));                 \
              const vm_value_##format name = (pays) ? name##_late : name##_early;))

/* Before a short chain it pays only on AVX2: SSE has no registers to spare, and AVX-512 sorts in fewer steps. */
#define VM_AVX2_EARLY_IN(format, name) VM_EARLY_IN_IF(VM_BLOCK == 8, false, format, name)

/* A value that is worked out as early as `input` is read, from it and its like, with `_early` after their names. */
#define VM_AHEAD(input, type, name, value)                                                                             \
    ((), (), (, type name), (, name), (), (), (), (), (type name##_early = value;),                                    \
     (const type name##_late = name##_early; if (VM_READS_ON(input##_is_early)) name##_early = value;                  \
      const type name = input##_is_early ? name##_late : name##_early;), (), (), ())

/* A VM_OUT that, if that `pays`, is written after the next block's arithmetic, when its stores need not wait. It does
 * pay on AVX2. SSE has no registers to spare, AVX-512 gains nothing, and NEON has not been timed. */
#define VM_LATE_OUT_IF(pays, format, name)                                                                             \
    ((, vm_stored_##format *name, size_t name##_stride), (, name, name##_stride),                                      \
     (, vm_value_##format *name), (, &name),                                                                           \
     ({vm_size_##format, VM_ARRAY_WRITTEN},), ({(char *)name, name##_stride},), (), (),                                \
     (VM_OPEN_ARRAY(name, vm_size_##format) const bool name##_waits = VM_BLOCK == 8 && (pays);                         \
      vm_value_##format name##_held = {0}; size_t name##_index = SIZE_MAX;),                                           \
     (vm_value_##format name;),                                                                                        \
     (if (!name##_waits) vm_write_##format(VM_ELEMENT(name), name);                                                    \
      else if (!VM_UNLIKELY(name##_index == SIZE_MAX)) VM_WRITE_HELD(format, name);                                    \
      name##_held = name; name##_index = vm_index;),                                                                   \
     (if (name##_waits) VM_WRITE_HELD(format, name);), ())
#define VM_WRITE_HELD(format, name) vm_write_##format(VM_ELEMENT_AT(name, name##_index), name##_held)
#define VM_LATE_OUT(format, name) VM_LATE_OUT_IF(true, format, name)

/* Scattering takes many stores, which would all wait for a long chain of arithmetic. */
#define VM_LATE_SCATTER(format, name) VM_LATE_OUT_IF(!vm_packed, format, name)

/* A statement to run before the loop. */
#define VM_BEFORE(statement) ((), (), (), (), (), (), (), (), (statement;), (), (), (), ())

/* A vm_position, for the body. */
#define VM_POSITION(name) ((), (), (, vm_position name), (, VM_HERE), (), (), (), (), (), (), (), (), ())

/* Refuses the call unless a condition on its parameters holds. */
#define VM_REQUIRE(condition, status)                                                                                  \
    ((), (), (), (), (), (), (), (if (!(condition)) return status;), (), (), (), (), ())

/* A variable that lasts for one loop, made from the parameters once they have been checked. */
#define VM_LOCAL(type, name, value)                                                                                    \
    ((), (), (, type *name), (, &name), (), (), (), (), (type name = value;), (), (), (), ())

/* The same, for a variable that `attempt` fills in. The loop is not run unless that gives VM_OK. */
#define VM_PREPARED(type, name, attempt)                                                                               \
    ((), (), (, type *name), (, &name), (), (), (), (),                                                                \
     (type name; const vm_status name##_status = attempt; if (name##_status != VM_OK) return name##_status;),          \
     (), (), (), ())

/* One value that the body updates from block to block, and that is written if the call succeeds. `use` is
 * VM_ARRAY_IDEMPOTENT or 0. */
#define VM_RESULT(type, name, initial, use)                                                                            \
    ((, type *name), (, name), (, type *name), (, &name),                                                              \
     ({sizeof(type), VM_ARRAY_WRITTEN | VM_ARRAY_WHOLE | (use)},), ({(char *)name, 1},),                               \
     (type name;), (vm_state.name = initial;), (type name = vm_state->name; vm_next++;), (), (),                       \
     (vm_state->name = name;), (if (name) *name = vm_state.name;))

/* Room for `count` values, which the body fills as it likes. */
#define VM_RESULT_LIST(type, name)                                                                                     \
    ((, type *name), (, name), (, type *name), (, name),                                                               \
     ({sizeof(type), VM_ARRAY_WRITTEN | VM_ARRAY_WHOLE},), ({(char *)name, count},), (), (),                           \
     (type *const name = (type *)(void *)(vm_next++)->data;), (), (), (), ())

/* A VM_TABLE with gaps. The body receives it as bytes. */
#define VM_STRIDED_TABLE(type, name, length, stride)                                                                   \
    ((, const type *name, size_t length, size_t stride), (, name, length, stride),                                     \
     (, const char *name, size_t length, size_t stride), (, name, vm_state->length, vm_state->stride),                 \
     ({1, VM_ARRAY_READ | VM_ARRAY_WHOLE},), ({(char *)name, vm_extent(length, stride, sizeof(type))},),               \
     (size_t length; size_t stride;), (vm_state.length = length; vm_state.stride = stride;),                           \
     (const char *const name = (vm_next++)->data;), (), (), (), ())

/* An array that the body reads or writes itself, from a vm_array of its block. The size and use may vary by call. */
#define VM_RAW(type, name, size, use) VM_RAW_IF(false, type, name, size, use)
#define VM_RAW_IN(type, name) VM_RAW(const type, name, sizeof(type), VM_ARRAY_READ)
#define VM_RAW_OUT(type, name) VM_RAW(type, name, sizeof(type), VM_ARRAY_WRITTEN)
#define VM_RAW_IF(optional, type, name, size, use)                                                                     \
    ((, type *name, size_t name##_stride), (, name, name##_stride), (, vm_array name), (, name),                       \
     ({(uint16_t)(size), use},), ({(char *)name, name##_stride},), (), (), (const vm_array name##_all = *vm_next++;),  \
     (const vm_array name = vm_block_if_any(name##_all, optional, vm_index, VM_HIDDEN);), (), (), ())

/* The same for an input that the body gets a block early, with NULL data in the last. */
#define VM_EARLY_RAW(type, name, size)                                                                                 \
    ((, const type *name, size_t name##_stride), (, name, name##_stride), (, vm_array name), (, name),                 \
     ({(uint16_t)(size), VM_ARRAY_READ},), ({(char *)name, name##_stride},), (), (),                                   \
     (const vm_array name##_first = *vm_next++; vm_lags = true;),                                                      \
     (vm_array name = vm_block_of(name##_first.data, name##_first.stride, vm_cursor, VM_HIDDEN);                       \
      if (!VM_HAS_NEXT) name.data = NULL;), (), (), ())

/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

#endif
