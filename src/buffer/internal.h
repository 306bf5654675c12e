/* What the files of the buffer module share. */
#ifndef VECMATH_BUFFER_INTERNAL_H
#define VECMATH_BUFFER_INTERNAL_H

#include <vecmath/buffer.h>

/* Memory from an allocator, with all that is needed to give it back. */
typedef struct vm_block {
    void *start;
    size_t bytes;
    vm_allocator allocator;
} vm_block;

/* Returns `bytes` bytes aligned to `alignment`, a power of two, and describes them in `block`; or returns NULL. */
void *vm_block_allocate(vm_block *block, size_t bytes, size_t alignment, const vm_allocator *allocator);

/* By value, as the description usually lies within the block. */
static inline void vm_block_free(vm_block block)
{
    block.allocator.free(block.start, block.bytes, block.allocator.user);
}

/* A share of vm_live_bytes(). */
typedef struct vm_tally vm_tally;

/* Adds to this thread's tally and returns it. Subtract from the same one, so that none is ever negative. */
vm_tally *vm_tally_add(size_t bytes);
void vm_tally_subtract(vm_tally *tally, size_t bytes);

bool vm_zombies_enabled(void);

/* Does nothing unless zombies are enabled. */
void vm_report_misuse(vm_misuse misuse, const char *label);

/* False for NULL, and for a zombie, which is reported. */
bool vm_buffer_is_usable(const vm_buffer *buffer, vm_misuse misuse);

#endif
