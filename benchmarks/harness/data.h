/* A trial's arrays, filled with the catalogue's ordinary inputs. */
#ifndef VECMATH_BENCH_DATA_H
#define VECMATH_BENCH_DATA_H

#include "trial.h"

typedef struct column {
    const char *name;
    value_type type;
    size_t size;   /* of an element, which may be several values of the type */
    size_t length; /* in elements */
    size_t step;   /* in bytes */
    bool strided, written;
    bool is_list;
    char domain[NAME_BYTES];
    void *allocation;
} column;

typedef struct trial_data {
    column columns[REGISTRY_MAX_VALUES];
    vm_array arrays[REGISTRY_MAX_VALUES];
    size_t column_count;
} trial_data;

void create_data(trial_data *data, const trial *race);
void free_data(trial_data *data);

/* Reads a byte in each cache line of the inputs, and writes one in each of the outputs: all that the caches must move.
 */
void touch_lines(const trial_data *data, size_t count);

static inline char *element_at(const trial_data *data, size_t array, size_t index)
{
    return data->arrays[array].data + index * data->columns[array].step;
}

#endif
