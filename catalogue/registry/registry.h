/* The catalogue as C data, so that tests, benchmarks and bindings can call any routine or stream by name. */
#ifndef VECMATH_REGISTRY_H
#define VECMATH_REGISTRY_H

#include <vecmath/kernel/run.h>
#include <vecmath/vecmath.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { REGISTRY_MAX_VALUES = VM_KERNEL_MAX_ARRAYS };

typedef struct value_type {
    const char *name;
    size_t size;
    size_t scalar_size;
    bool is_float;
} value_type;

/* A routine's return value (named "return") or parameter. */
typedef struct call_value {
    const char *name;
    value_type type;
    size_t length; /* as declared: 8 for `corners[8]` */
    bool written;
    const char *domain;
} call_value;

/* Calls take a pointer to each value, in order. */
typedef struct routine_entry {
    const char *name;
    const call_value *values;
    size_t value_count;
    void (*call)(const vm_table *table, void *const *values); /* NULL if it is only inline */
} routine_entry;

/* generated/inline_calls.c defines an array of these, in the order of routine_entries, under the name INLINE_CALLS. */
typedef void inline_call(void *const *values);

typedef enum stream_role {
    ROLE_OUT,
    ROLE_OPTIONAL_OUT,
    ROLE_IN,
    ROLE_SHARED,     /* one value, by pointer */
    ROLE_UNIFORM,    /* one value, passed by value */
    ROLE_TABLE,      /* vm_array.stride is its length */
    ROLE_RESULT,     /* one value written for the whole call */
    ROLE_RESULT_LIST /* up to `count` packed values written */
} stream_role;

typedef struct stream_array {
    const char *name;
    value_type type;
    stream_role role;
    const char *format;
    size_t length; /* of a sample table */
    const char *domain;
    size_t value; /* its index among the routine's values */
} stream_array;

typedef struct stream_entry {
    const char *name;
    const char *module;
    const stream_array *arrays;
    size_t array_count;
    /* A NULL table calls the exported stream. */
    vm_status (*run)(const vm_table *table, const vm_array *arrays, size_t count);
    /* Does the first element by a table call of the routine. NULL if the stream has no routine. */
    void (*element)(const vm_table *table, const vm_array *arrays);
} stream_entry;

extern const routine_entry routine_entries[];
extern const size_t routine_entry_count;
extern const stream_entry stream_entries[];
extern const size_t stream_entry_count;

/* By name, without `vm_`. NULL if there is none. */
const routine_entry *find_routine(const char *name);
const stream_entry *find_stream(const char *name);

static inline bool role_is_strided(stream_role role) { return role <= ROLE_IN; }
static inline bool role_is_written(stream_role role) { return role <= ROLE_OPTIONAL_OUT || role >= ROLE_RESULT; }

/* How many elements the array has in a call of `count`. */
size_t array_length(const stream_array *array, size_t count);

/* Bit for bit, except that any NaN equals any other. */
bool same_value(value_type type, const void *a, const void *b);

#ifdef __cplusplus
}
#endif

#endif
