/* Releases that wait for a fence: a stack that is pushed to one entry at a time and only ever taken whole, which needs
 * no lock and has no ABA problem. */
#include "internal.h"

#include <stdatomic.h>

typedef struct entry {
    vm_block block;
    struct entry *next;
    vm_buffer *buffer;
    uint64_t fence;
} entry;

struct vm_release_queue {
    vm_block block;
    _Atomic(entry *) top;
};

static void push(vm_release_queue *queue, entry *waiting)
{
    entry *top = atomic_load(&queue->top);
    do
        waiting->next = top;
    while (!atomic_compare_exchange_weak(&queue->top, &top, waiting));
}

vm_release_queue *vm_release_queue_create(const vm_allocator *allocator)
{
    vm_block block;
    vm_release_queue *queue = vm_block_allocate(&block, sizeof *queue, _Alignof(vm_release_queue), allocator);
    if (queue) {
        queue->block = block;
        atomic_init(&queue->top, NULL);
    }
    return queue;
}

bool vm_buffer_release_after(vm_buffer *buffer, vm_release_queue *queue, uint64_t fence)
{
    if (!vm_buffer_is_usable(buffer, VM_MISUSE_OVER_RELEASE))
        return true;
    vm_block block;
    entry *waiting =
        queue ? vm_block_allocate(&block, sizeof *waiting, _Alignof(entry), &queue->block.allocator) : NULL;
    if (!waiting)
        return false;
    *waiting = (entry){.block = block, .buffer = buffer, .fence = fence};
    push(queue, waiting);
    return true;
}

size_t vm_release_queue_collect(vm_release_queue *queue, uint64_t completed)
{
    size_t released = 0;
    entry *rest = queue ? atomic_exchange(&queue->top, NULL) : NULL;
    while (rest) {
        entry *const waiting = rest;
        rest = waiting->next;
        if (waiting->fence > completed) {
            push(queue, waiting);
            continue;
        }
        vm_buffer_release(waiting->buffer);
        vm_block_free(waiting->block);
        released++;
    }
    return released;
}

void vm_release_queue_destroy(vm_release_queue *queue)
{
    /* A release callback may add to the queue. */
    while (vm_release_queue_collect(queue, UINT64_MAX) != 0) {
    }
    if (queue)
        vm_block_free(queue->block);
}
