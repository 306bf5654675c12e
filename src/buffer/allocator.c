/* The default allocator, and aligned blocks from any allocator. */
#include "internal.h"

#include <stdatomic.h>
#include <stdlib.h>

static void *system_allocate(size_t bytes, void *user)
{
    (void)user;
    return malloc(bytes);
}

static void system_free(void *block, size_t bytes, void *user)
{
    (void)bytes;
    (void)user;
    free(block);
}

static const vm_allocator system_allocator = {system_allocate, system_free, NULL};
static _Atomic(const vm_allocator *) default_allocator = &system_allocator;

void vm_set_default_allocator(const vm_allocator *allocator)
{
    atomic_store(&default_allocator, allocator ? allocator : &system_allocator);
}

void *vm_block_allocate(vm_block *block, size_t bytes, size_t alignment, const vm_allocator *allocator)
{
    block->allocator = *(allocator ? allocator : atomic_load(&default_allocator));
    if (bytes > (size_t)PTRDIFF_MAX - alignment || !block->allocator.allocate || !block->allocator.free)
        return NULL;
    block->bytes = bytes + alignment - 1;
    block->start = block->allocator.allocate(block->bytes, block->allocator.user);
    return block->start ? (char *)block->start + ((0 - (uintptr_t)block->start) & (alignment - 1)) : NULL;
}
