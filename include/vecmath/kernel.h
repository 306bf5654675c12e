/** @file
 *  Kernels: a function on one element, turned into a stream. The library's own streams are kernels too.
 *
 *      VM_KERNEL(move_points, VM_INOUT(float3, position), VM_IN(float3, step), VM_COUNT)
 *      {
 *          *position = vm_vec_add(*position, step);
 *      }
 *
 *  The file is compiled once for each path, with VM_PATH as the path's name. */
#ifndef VECMATH_KERNEL_H
#define VECMATH_KERNEL_H

#include <vecmath/formats.h>
#include <vecmath/kernel/parameters.h>
#include <vecmath/kernel/run.h>

/** Defines a stream from the body that follows. The parameters are those of the C function, in order. */
#define VM_KERNEL(name, ...) VM_DEFINE_KERNEL(name, true, __VA_ARGS__)

/** The same in half the code: arrays with gaps are copied through a buffer, not read where they lie. */
#define VM_COMPACT_KERNEL(name, ...) VM_DEFINE_KERNEL(name, false, __VA_ARGS__)

#define VM_FAST_NAME(name) VM_PASTE(name##_, VM_PATH)
#ifdef VM_REPRODUCIBLE
#define VM_PATH_NAME(name) VM_PASTE(VM_FAST_NAME(name), _reproducible)
#else
#define VM_PATH_NAME(name) VM_FAST_NAME(name)
#endif

/* With one element to a block, strides cost nothing, and one loop serves every layout. */
/* clang-format off */
#define VM_DEFINE_KERNEL(name, direct, ...)                                                                            \
    typedef struct name##_state {                                                                                      \
        char vm_unused;                                                                                                \
        VM_EACH(VM_FIELD, __VA_ARGS__)                                                                                 \
    } name##_state;                                                                                                    \
    VM_INLINE void name##_body(VM_TRIM(VM_EACH(VM_RECEIVED, __VA_ARGS__)));                                            \
    VM_INLINE vm_status name##_loop(const vm_array *vm_next, size_t vm_count, name##_state *vm_state, size_t vm_first, \
                                    bool vm_packed)                                                                    \
    {                                                                                                                  \
        VM_EACH(VM_OPENED, __VA_ARGS__)                                                                                \
        const size_t vm_last = vm_count < VM_BLOCK ? 0 : vm_count - VM_BLOCK;                                          \
        size_t vm_index = 0;                                                                                           \
        for (;;) {                                                                                                     \
            do {                                                                                                       \
                VM_EACH(VM_READ, __VA_ARGS__)                                                                          \
                name##_body(VM_TRIM(VM_EACH(VM_GIVEN, __VA_ARGS__)));                                                  \
                VM_EACH(VM_WRITE, __VA_ARGS__)                                                                         \
                vm_index += VM_BLOCK;                                                                                  \
            } while (vm_index <= vm_last);                                                                             \
            if (VM_BLOCK == 1 || vm_index >= vm_count)                                                                 \
                break;                                                                                                 \
            vm_index = vm_last;                                                                                        \
        }                                                                                                              \
        VM_EACH(VM_CLOSED, __VA_ARGS__)                                                                                \
        (void)vm_state, (void)vm_first;                                                                                \
        vm_lanes_leave();                                                                                              \
        return VM_OK;                                                                                                  \
    }                                                                                                                  \
    static inline vm_status name##_packed(const vm_array *arrays, size_t count, void *state, size_t first)             \
    {                                                                                                                  \
        return name##_loop(arrays, count, (name##_state *)state, first, true);                                         \
    }                                                                                                                  \
    static inline vm_status name##_strided(const vm_array *arrays, size_t count, void *state, size_t first)            \
    {                                                                                                                  \
        return name##_loop(arrays, count, (name##_state *)state, first, false);                                        \
    }                                                                                                                  \
    VM_EXTERN vm_status VM_PATH_NAME(name)(VM_TRIM(VM_EACH(VM_DECLARED, __VA_ARGS__)));                                \
    vm_status VM_PATH_NAME(name)(VM_TRIM(VM_EACH(VM_DECLARED, __VA_ARGS__)))                                           \
    {                                                                                                                  \
        static const vm_array_layout vm_layouts[] = {VM_EACH(VM_LAYOUT, __VA_ARGS__)};                                 \
        static const vm_kernel vm_self = {VM_BLOCK == 1 ? name##_strided : name##_packed,                              \
                                          VM_BLOCK == 1 || (direct) ? name##_strided : NULL, vm_layouts,               \
                                          sizeof vm_layouts / sizeof *vm_layouts, VM_BLOCK};                           \
        const vm_array vm_arrays[] = {VM_EACH(VM_ARRAY, __VA_ARGS__)};                                                 \
        name##_state vm_state;                                                                                         \
        VM_EACH(VM_STARTED, __VA_ARGS__)                                                                               \
        const vm_status vm_outcome = vm_kernel_run(vm_arrays, count, &vm_state, &vm_self);                             \
        if (vm_outcome == VM_OK) {                                                                                     \
            VM_EACH(VM_FINISHED, __VA_ARGS__)                                                                          \
        }                                                                                                              \
        return vm_outcome;                                                                                             \
    }                                                                                                                  \
    VM_INLINE void name##_body(VM_TRIM(VM_EACH(VM_RECEIVED, __VA_ARGS__)))
/* clang-format on */

#endif
