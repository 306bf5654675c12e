/* Autorelease pools. */
#include "internal.h"

#include <string.h>

enum { FIRST_CAPACITY = 32 };

struct vm_pool {
    vm_block block;
    vm_pool *outer;
    vm_block held_block; /* valid once `capacity` is not 0 */
    vm_buffer **held;
    size_t count;
    size_t capacity;
};

static _Thread_local vm_pool *innermost;

vm_pool *vm_pool_push(void)
{
    vm_block block;
    vm_pool *pool = vm_block_allocate(&block, sizeof *pool, _Alignof(vm_pool), NULL);
    if (pool) {
        *pool = (vm_pool){.block = block, .outer = innermost};
        innermost = pool;
    }
    return pool;
}

static bool grow(vm_pool *pool)
{
    const size_t capacity = pool->capacity ? 2 * pool->capacity : FIRST_CAPACITY;
    vm_block block;
    void *held =
        vm_block_allocate(&block, capacity * sizeof(vm_buffer *), _Alignof(vm_buffer *), &pool->block.allocator);
    if (!held)
        return false;
    if (pool->capacity) {
        memcpy(held, (const void *)pool->held, pool->count * sizeof(vm_buffer *));
        vm_block_free(pool->held_block);
    }
    pool->held_block = block;
    pool->held = (vm_buffer **)held;
    pool->capacity = capacity;
    return true;
}

vm_buffer *vm_buffer_autorelease(vm_buffer *buffer)
{
    if (!vm_buffer_is_usable(buffer, VM_MISUSE_OVER_RELEASE))
        return NULL;
    vm_pool *const pool = innermost;
    if (!pool) {
        vm_report_misuse(VM_MISUSE_NO_POOL, vm_buffer_label(buffer));
        return buffer;
    }
    if (pool->count == pool->capacity && !grow(pool)) {
        vm_buffer_release(buffer);
        return NULL;
    }
    pool->held[pool->count++] = buffer;
    return buffer;
}

/* Only compares addresses, as `pool` may have been freed. */
static bool is_open(const vm_pool *pool)
{
    const vm_pool *open = innermost;
    while (open && open != pool)
        open = open->outer;
    if (pool && !open)
        vm_report_misuse(VM_MISUSE_UNKNOWN_POOL, "");
    return open != NULL;
}

/* A release may run a callback that autoreleases more, so each turn starts again from the innermost pool. */
static void release_held(const vm_pool *outermost)
{
    for (;;) {
        vm_pool *pool = innermost;
        while (pool->count == 0 && pool != outermost)
            pool = pool->outer;
        if (pool->count == 0)
            return;
        vm_buffer_release(pool->held[--pool->count]);
    }
}

void vm_pool_drain(vm_pool *pool)
{
    if (is_open(pool))
        release_held(pool);
}

void vm_pool_pop(vm_pool *pool)
{
    if (!is_open(pool))
        return;
    release_held(pool);
    for (const vm_pool *const outer = pool->outer; innermost != outer;) {
        const vm_pool closed = *innermost;
        innermost = closed.outer;
        if (closed.capacity)
            vm_block_free(closed.held_block);
        vm_block_free(closed.block);
    }
}
