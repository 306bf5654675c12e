/* Room for the values of one call of any routine. */
#ifndef VECMATH_TESTS_FRAMES_H
#define VECMATH_TESTS_FRAMES_H

#include "samples.h"

enum { FRAME_VALUE_BYTES = 1024 };

typedef struct call_frame {
    _Alignas(16) char values[REGISTRY_MAX_VALUES][FRAME_VALUE_BYTES];
} call_frame;

/* How a routine is called: through `table` if `calls` is NULL and it has an entry there, else inline. */
typedef struct call_way {
    const vm_table *table;
    inline_call *const *calls;
} call_way;

void frame_call(call_frame *frame, const routine_entry *routine, call_way way);

/* Zeroes the outputs and makes the inputs for call number `seed`. Odd seeds give extreme values. */
void frame_sample(call_frame *frame, const routine_entry *routine, uint64_t seed);

/* The first values of the frame's inputs and outputs, for a message. */
const char *frame_text(const call_frame *frame, const routine_entry *routine);

#endif
