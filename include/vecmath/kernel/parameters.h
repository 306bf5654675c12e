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
#include <vecmath/kernel/reduce.h>

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */

/** An input: `const T *name, size_t name_stride` in C. The body receives its value. */
#define VM_IN(format, name)                                                                                            \
    VM_INPUT(format, name, (), (const vm_value_##format name = vm_read_##format(VM_ELEMENT(name));))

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

/** An input of 2, 3 or 4 components with an array each: `const float *name_x, size_t name_x_stride, ...` in C. */
#define VM_SPLIT_IN(components, name)                                                                                  \
    VM_SPLIT(components, name, VM_DECLARE_CONST_PART, VM_READ_PART_LAYOUT, (, vm_vec name), (, name),                  \
             (VM_JOIN_PARTS(components, name)), ())

/** An output with an array for each component. */
#define VM_SPLIT_OUT(components, name)                                                                                 \
    VM_SPLIT(components, name, VM_DECLARE_PART, VM_WRITTEN_PART_LAYOUT, (, vm_vec *name), (, &name), (vm_vec name;),   \
             (VM_PARTS_##components(VM_WRITE_PART, name)))

/** An array for each component, updated in place. */
#define VM_SPLIT_INOUT(components, name)                                                                               \
    VM_SPLIT(components, name, VM_DECLARE_PART, VM_UPDATED_PART_LAYOUT, (, vm_vec *name), (, &name),                   \
             (VM_JOIN_PARTS(components, name)), (VM_PARTS_##components(VM_WRITE_PART, name)))

/** The sum over all elements of what the body puts in `*name`: `T *name` in C. The format is float, float2, float3 or
 *  float4. Element i goes to partial sum i % 16, on every path, so the bits do not depend on the path's width. */
#define VM_SUM(format, name)                                                                                           \
    VM_REDUCTION(vm_stored_##format, name, 0, vm_sum, vm_sum_add(&name##_so_far, name, VM_HERE);)

/** The least, for each component. NaNs are passed over, and no elements give infinity. */
#define VM_MIN(format, name)                                                                                           \
    VM_REDUCTION(vm_stored_##format, name, VM_ARRAY_IDEMPOTENT, vm_least, vm_least_add(&name##_so_far, name);)

/** The greatest, for each component. NaNs are passed over, and no elements give minus infinity. */
#define VM_MAX(format, name)                                                                                           \
    VM_REDUCTION(vm_stored_##format, name, VM_ARRAY_IDEMPOTENT, vm_greatest, vm_greatest_add(&name##_so_far, name);)

/** The element's index, modulo 2^32, as an integer in every component. Not a parameter in C. */
#define VM_INDEX(name) ((), (), (, vm_vec name), (, vm_indices_at(VM_HERE)), (), (), (), (), (), (), (), (), ())

/** Lets the body stop the call by setting `*name` to an error. Its block and later ones are then not written, and
 *  earlier ones may be. Not a parameter in C. */
#define VM_STATUS(name)                                                                                                \
    ((), (), (, vm_status *name), (, &vm_outcome), (), (), (), (), (), (), (), (), ())

#define VM_REDUCTION(stored, name, use, kind, add)                                                                     \
    ((, stored *name), (, name), (, vm_vec *name), (, &name),                                                          \
     ({sizeof(stored), VM_ARRAY_WRITTEN | VM_ARRAY_WHOLE | (use)},), ({(char *)name, 1},),                             \
     (kind##_saved name;), (kind##_start(&vm_state.name);),                                                            \
     (kind##_running name##_so_far = kind##_open(&vm_state->name); vm_next++;), (vm_vec name;), (add),                 \
     (kind##_close(&vm_state->name, &name##_so_far, sizeof(stored));),                                                 \
     (if (name) kind##_finish(name, sizeof *name, &vm_state.name);))

#define VM_SPLIT(components, name, declare, layout, received, given, read, write)                                      \
    ((VM_PARTS_##components(declare, name)), (VM_PARTS_##components(VM_PASS_PART, name)), received, given,             \
     (VM_PARTS_##components(layout, name)), (VM_PARTS_##components(VM_PART_ARRAY, name)), (), (),                      \
     (VM_PARTS_##components(VM_OPEN_PART, name)), read, write, (), ())
#define VM_PARTS_2(f, name) f(name, name##_x, 0) f(name, name##_y, 1)
#define VM_PARTS_3(f, name) VM_PARTS_2(f, name) f(name, name##_z, 2)
#define VM_PARTS_4(f, name) VM_PARTS_3(f, name) f(name, name##_w, 3)
#define VM_DECLARE_PART(name, part, i) , float *part, size_t part##_stride
#define VM_DECLARE_CONST_PART(name, part, i) , const float *part, size_t part##_stride
#define VM_PASS_PART(name, part, i) , part, part##_stride
#define VM_READ_PART_LAYOUT(name, part, i) {sizeof(float), VM_ARRAY_READ},
#define VM_WRITTEN_PART_LAYOUT(name, part, i) {sizeof(float), VM_ARRAY_WRITTEN},
#define VM_UPDATED_PART_LAYOUT(name, part, i) {sizeof(float), VM_ARRAY_READ | VM_ARRAY_WRITTEN},
#define VM_PART_ARRAY(name, part, i) {(char *)part, part##_stride},
#define VM_OPEN_PART(name, part, i) VM_OPEN_ARRAY(part, sizeof(float))
#define VM_READ_PART(name, part, i)                                                                                    \
    name = VM_BLEND(name, vm_read_float(VM_ELEMENT(part)), i == 0, i == 1, i == 2, i == 3);
#define VM_JOIN_PARTS(components, name) vm_vec name = vm_splat(0); VM_PARTS_##components(VM_READ_PART, name)
#define VM_WRITE_PART(name, part, i) vm_write_float(VM_ELEMENT(part), vm_spread(vm_component(name, i)));

#define VM_INPUT(format, name, opened, read)                                                                           \
    ((, const vm_stored_##format *name, size_t name##_stride), (, name, name##_stride),                                \
     (, vm_value_##format name), (, name),                                                                             \
     ({vm_size_##format, VM_ARRAY_READ},), ({(char *)name, name##_stride},), (), (),                                   \
     (VM_OPEN_ARRAY(name, vm_size_##format) VM_UNWRAP opened), read, (), (), ())

#define VM_WRITTEN(stored, value, size, name, use, read, write)                                                        \
    ((, stored *name, size_t name##_stride), (, name, name##_stride), (, value *name), (, &name),                      \
     ({size, VM_ARRAY_WRITTEN | (use)},), ({(char *)name, name##_stride},), (), (),                                    \
     (VM_OPEN_ARRAY(name, size)), read, write, (), ())

#define VM_OPEN_ARRAY(name, size)                                                                                      \
    char *name##_data = vm_next->data;                                                                           \
    const size_t name##_stride = vm_stride_in(vm_spacing, *vm_next, size);                                             \
    vm_next++;
#define VM_HERE vm_position_at(vm_first + vm_index, vm_count)
#define VM_HIDDEN (vm_spacing == VM_ANY_STRIDES && VM_KERNEL_BLOCK > 1)
#define VM_BLOCK_OF(name, index) vm_block_of(name##_data, name##_stride, index, VM_HIDDEN)
#define VM_ELEMENT_AT(name, index) VM_BLOCK_OF(name, index).data, VM_BLOCK_OF(name, index).stride
#define VM_ELEMENT(name) VM_ELEMENT_AT(name, vm_index)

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
