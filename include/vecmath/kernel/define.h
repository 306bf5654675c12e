/* The loop of every stream, the library's and its users': read a block, run the body, write the block. */
#ifndef VECMATH_KERNEL_DEFINE_H
#define VECMATH_KERNEL_DEFINE_H

#include <vecmath/kernel/parameters.h>
#include <vecmath/kernel/plain.h>

/* The elements in a block. A file whose kernels move their own data may choose fewer than a vm_vec holds. */
#ifndef VM_KERNEL_BLOCK
#define VM_KERNEL_BLOCK VM_BLOCK
#endif

#define VM_FAST_NAME(name, path) VM_PASTE(name##_, path)
#ifdef VM_REPRODUCIBLE
#define VM_MODE_NAME(name, path) VM_PASTE(VM_FAST_NAME(name, path), _reproducible)
#else
#define VM_MODE_NAME VM_FAST_NAME
#endif
#define VM_PATH_NAME(name) VM_MODE_NAME(name, VM_PATH)

/* Which loops to compile. With one element to a block, strides cost nothing, and the strided loop serves every layout.
 */
enum { VM_PACKED_LOOP, VM_STRIDED_LOOP, VM_BOTH_LOOPS };
#define VM_LOOP_FOR_PACKED(name, loops)                                                                                \
    (VM_KERNEL_BLOCK == 1 || (loops) == VM_STRIDED_LOOP ? name##_strided : name##_packed)
#define VM_LOOP_FOR_STRIDED(name, loops) (VM_KERNEL_BLOCK == 1 || (loops) != VM_PACKED_LOOP ? name##_strided : NULL)

/* On x86, a third loop for the commonest vertex saves a register or an instruction for most addresses. */
#ifdef VM_TARGET_X86
#define VM_HAS_VERTEX_LOOP(loops) (VM_KERNEL_BLOCK > 1 && (loops) == VM_BOTH_LOOPS)
#else
#define VM_HAS_VERTEX_LOOP(loops) false
#endif

#define VM_DEFINE_LOOP(name, suffix, spacing)                                                                          \
    VM_OUT_OF_LINE vm_status name##_##suffix(const vm_array *arrays, size_t count, void *state, size_t first)          \
    {                                                                                                                  \
        return name##_loop(arrays, count, (name##_state *)state, first, spacing);                                      \
    }

#define VM_DESCRIBE(packed, strided) {packed, strided, vm_layouts, vm_array_count, VM_KERNEL_BLOCK, sizeof(vm_lanes)}

/* `storage` is `static`, unless the arrays' layouts vary by call.
 *
 * The cursor is the block being read. Where an input is read early, the body lags one block behind it. */
/* clang-format off */
#define VM_DEFINE_KERNEL(name, loops, storage, ...)                                                                    \
    typedef struct name##_state {                                                                                      \
        char vm_unused;                                                                                                \
        VM_EACH(VM_FIELD, __VA_ARGS__)                                                                                 \
    } name##_state;                                                                                                    \
    VM_INLINE void name##_body(VM_TRIM(VM_EACH(VM_RECEIVED, __VA_ARGS__)));                                            \
    VM_INLINE vm_status name##_loop(const vm_array *vm_next, size_t vm_count, name##_state *vm_state, size_t vm_first, \
                                    vm_stride_kind vm_spacing)                                                         \
    {                                                                                                                  \
        const bool vm_packed = vm_spacing == VM_PACKED;                                                                \
        bool vm_lags = false;                                                                                          \
        VM_EACH(VM_OPENED, __VA_ARGS__)                                                                                \
        const size_t vm_last = vm_count < VM_KERNEL_BLOCK ? 0 : vm_count - VM_KERNEL_BLOCK;                            \
        size_t vm_cursor = !vm_lags ? 0 : vm_last < VM_KERNEL_BLOCK ? vm_last : VM_KERNEL_BLOCK;                       \
        vm_status vm_outcome = VM_OK;                                                                                  \
        for (size_t vm_index, vm_behind = 0;; vm_cursor = vm_last) {                                                   \
            do {                                                                                                       \
                vm_index = vm_lags ? vm_behind : vm_cursor;                                                            \
                VM_EACH(VM_READ, __VA_ARGS__)                                                                          \
                name##_body(VM_TRIM(VM_EACH(VM_GIVEN, __VA_ARGS__)));                                                  \
                if (VM_UNLIKELY(vm_outcome != VM_OK))                                                                  \
                    break;                                                                                             \
                VM_EACH(VM_WRITE, __VA_ARGS__)                                                                         \
                vm_behind = vm_cursor;                                                                                 \
                vm_cursor += VM_KERNEL_BLOCK;                                                                          \
            } while (vm_cursor <= vm_last);                                                                            \
            if (vm_outcome != VM_OK || (vm_lags ? vm_index == vm_last : VM_KERNEL_BLOCK == 1 || vm_cursor >= vm_count))\
                break;                                                                                                 \
        }                                                                                                              \
        VM_EACH(VM_CLOSED, __VA_ARGS__)                                                                                \
        (void)vm_state, (void)vm_first, (void)vm_packed;                                                               \
        vm_lanes_leave();                                                                                              \
        return vm_outcome;                                                                                             \
    }                                                                                                                  \
    VM_DEFINE_LOOP(name, packed, VM_PACKED)                                                                            \
    VM_DEFINE_LOOP(name, strided_32, VM_IN_VERTICES)                                                                   \
    VM_DEFINE_LOOP(name, strided, VM_ANY_STRIDES)                                                                      \
    VM_EXTERN vm_status VM_PATH_NAME(name)(VM_TRIM(VM_EACH(VM_DECLARED, __VA_ARGS__)));                                \
    vm_status VM_PATH_NAME(name)(VM_TRIM(VM_EACH(VM_DECLARED, __VA_ARGS__)))                                           \
    {                                                                                                                  \
        storage const vm_array_layout vm_layouts[] = {VM_EACH(VM_LAYOUT, __VA_ARGS__)};                                \
        enum { vm_array_count = sizeof vm_layouts / sizeof *vm_layouts };                                              \
        VM_STATIC_ASSERT(vm_array_count <= +VM_KERNEL_MAX_ARRAYS, "a kernel has too many arrays");                     \
        storage const vm_kernel vm_self =                                                                              \
            VM_DESCRIBE(VM_LOOP_FOR_PACKED(name, loops), VM_LOOP_FOR_STRIDED(name, loops));                            \
        storage const vm_kernel vm_vertices = VM_DESCRIBE(name##_packed, name##_strided_32);                           \
        const vm_array vm_arrays[] = {VM_EACH(VM_ARRAY, __VA_ARGS__)};                                                 \
        name##_state vm_state;                                                                                         \
        VM_EACH(VM_STARTED, __VA_ARGS__)                                                                               \
        const vm_status vm_outcome =                                                                                   \
            (loops) == VM_PACKED_LOOP                                                                                  \
                ? vm_kernel_run(vm_arrays, count, &vm_state, &vm_self)                                                 \
                : vm_run_directly(vm_arrays, count, &vm_state, &vm_self,                                               \
                                  VM_HAS_VERTEX_LOOP(loops) ? &vm_vertices : NULL, vm_array_count);                    \
        if (vm_outcome == VM_OK) {                                                                                     \
            VM_EACH(VM_FINISHED, __VA_ARGS__)                                                                          \
        }                                                                                                              \
        return vm_outcome;                                                                                             \
    }                                                                                                                  \
    VM_INLINE void name##_body(VM_TRIM(VM_EACH(VM_RECEIVED, __VA_ARGS__)))
/* clang-format on */

#endif
