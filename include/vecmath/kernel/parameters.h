/** @file
 *  The kinds of parameter that a kernel can have.
 *
 *  Each expands to the code that it adds at each place in VM_KERNEL, in this order:
 *
 *      declared   the C function's parameters       passed    their names
 *      received   the body's parameters             given     the body's arguments
 *      layout     its vm_array_layout               array     its vm_array
 *      field      its member of the call's state    started   before the call
 *      opened     before the loop                   read      before the body, in each block
 *      written    after the body                    closed    after the loop
 *      finished   after a call that succeeded */
#ifndef VECMATH_KERNEL_PARAMETERS_H
#define VECMATH_KERNEL_PARAMETERS_H

#include <vecmath/kernel/list.h>

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */

/** An input: `const T *name, size_t name_stride` in C. The body receives its value. */
#define VM_IN(format, name)                                                                                            \
    ((, const vm_stored_##format *name, size_t name##_stride), (, name, name##_stride),                                \
     (, vm_value_##format name), (, name),                                                                             \
     ({vm_size_##format, VM_ARRAY_READ},), ({(char *)name, name##_stride},), (), (),                                   \
     (VM_OPEN_ARRAY(name, vm_size_##format)),                                                                          \
     (const vm_value_##format name = vm_read_##format(VM_ELEMENT(name));), (), (), ())

/** An output: `T *name, size_t name_stride` in C. The body sets `*name`. */
#define VM_OUT(format, name)                                                                                           \
    VM_WRITTEN(vm_stored_##format, vm_value_##format, vm_size_##format, name, 0,                                       \
               (vm_value_##format name;), (vm_write_##format(VM_ELEMENT(name), name);))

/** An output that the caller may pass as NULL. The body sets it all the same. */
#define VM_OPTIONAL_OUT(format, name)                                                                                  \
    VM_WRITTEN(vm_stored_##format, vm_value_##format, vm_size_##format, name, VM_ARRAY_OPTIONAL,                       \
               (vm_value_##format name;), (if (name##_data) vm_write_##format(VM_ELEMENT(name), name);))

/** An array updated in place: `T *name, size_t name_stride` in C. The body reads and sets `*name`. */
#define VM_INOUT(format, name)                                                                                         \
    VM_WRITTEN(vm_stored_##format, vm_value_##format, vm_size_##format, name, VM_ARRAY_READ,                           \
               (vm_value_##format name = vm_read_##format(VM_ELEMENT(name));),                                         \
               (vm_write_##format(VM_ELEMENT(name), name);))

/** The number of elements: `size_t count` in C. Every kernel has one, and the body does not see it. */
#define VM_COUNT ((, size_t count), (, count), (), (), (), (), (), (), (), (), (), (), ())

/** One value for all elements: `const T *name` in C. It is read once, and the body receives it like an input. */
#define VM_SHARED(format, name)                                                                                        \
    ((, const vm_stored_##format *name), (, name), (, vm_value_##format name), (, name),                               \
     ({vm_size_##format, VM_ARRAY_READ | VM_ARRAY_WHOLE},), ({(char *)name, 1},), (), (),                              \
     (const vm_value_##format name = vm_read_##format((vm_next++)->data, 0);), (), (), (), ())

/** A whole array that any element may look into: `const type *name, size_t length`, in C and in the body. */
#define VM_TABLE(type, name, length)                                                                                   \
    ((, const type *name, size_t length), (, name, length), (, const type *name, size_t length), (, name, length),     \
     ({sizeof(type), VM_ARRAY_READ | VM_ARRAY_WHOLE},), ({(char *)name, length},), (), (),                             \
     (const type *const name = (const type *)(void *)vm_next->data; const size_t length = (vm_next++)->stride;),       \
     (), (), (), ())

/** Any C value, passed to the body as it is. */
#define VM_UNIFORM(type, name)                                                                                         \
    ((, type name), (, name), (, type name), (, name), (), (),                                                         \
     (type name;), (vm_state.name = name;), (type const name = vm_state->name;), (), (), (), ())

#define VM_WRITTEN(stored, value, size, name, use, read, write)                                                        \
    ((, stored *name, size_t name##_stride), (, name, name##_stride), (, value *name), (, &name),                      \
     ({size, VM_ARRAY_WRITTEN | (use)},), ({(char *)name, name##_stride},), (), (),                                    \
     (VM_OPEN_ARRAY(name, size)), read, write, (), ())

#define VM_OPEN_ARRAY(name, size)                                                                                      \
    char *const name##_data = vm_next->data;                                                                           \
    const size_t name##_stride = vm_packed ? (size_t)(size) : vm_next->stride;                                         \
    vm_next++;
#define VM_ELEMENT(name) name##_data + vm_index * name##_stride, name##_stride

#define VM_DECLARED(a, ...) VM_UNWRAP a
#define VM_PASSED(a, b, ...) VM_UNWRAP b
#define VM_RECEIVED(a, b, c, ...) VM_UNWRAP c
#define VM_GIVEN(a, b, c, d, ...) VM_UNWRAP d
#define VM_LAYOUT(a, b, c, d, e, ...) VM_UNWRAP e
#define VM_ARRAY(a, b, c, d, e, f, ...) VM_UNWRAP f
#define VM_FIELD(a, b, c, d, e, f, g, ...) VM_UNWRAP g
#define VM_STARTED(a, b, c, d, e, f, g, h, ...) VM_UNWRAP h
#define VM_OPENED(a, b, c, d, e, f, g, h, i, ...) VM_UNWRAP i
#define VM_READ(a, b, c, d, e, f, g, h, i, j, ...) VM_UNWRAP j
#define VM_WRITE(a, b, c, d, e, f, g, h, i, j, k, ...) VM_UNWRAP k
#define VM_CLOSED(a, b, c, d, e, f, g, h, i, j, k, l, m) VM_UNWRAP l
#define VM_FINISHED(a, b, c, d, e, f, g, h, i, j, k, l, m) VM_UNWRAP m

/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

#endif
