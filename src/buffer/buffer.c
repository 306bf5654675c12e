/* Buffers and their reference counts. */
#include "internal.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct vm_buffer {
    atomic_size_t references;
    char *data;
    size_t size;
    vm_block block;    /* the buffer's own bytes, if it has any, and then this header */
    vm_tally *tally;   /* NULL if the memory is someone else's */
    vm_buffer *parent; /* never itself a view, so that releases do not recurse deeply */
    void (*release)(void *data, size_t bytes, void *user);
    void *user;
    vm_buffer *older_zombie;
    char label[VM_BUFFER_LABEL_BYTES];
};

/* Keeps zombies reachable, so that leak checkers pass over them. */
static _Atomic(vm_buffer *) newest_zombie;

/* A buffer with one reference and `bytes` bytes of its own. A header that is to become a zombie must outlast the block
 * and its allocator, so it comes from malloc. */
static vm_buffer *allocate(size_t bytes, const vm_allocator *allocator)
{
    if (bytes > PTRDIFF_MAX)
        return NULL;
    /* Whole cache lines, so that counting references does not disturb whoever is writing the bytes. */
    const size_t padded = (bytes + VM_BUFFER_ALIGNMENT - 1) & ~(size_t)(VM_BUFFER_ALIGNMENT - 1);
    vm_block block;
    char *data = vm_block_allocate(&block, padded + sizeof(vm_buffer), VM_BUFFER_ALIGNMENT, allocator);
    if (!data)
        return NULL;
    vm_buffer *buffer = vm_zombies_enabled() ? malloc(sizeof *buffer) : (void *)(data + padded);
    if (!buffer) {
        vm_block_free(block);
        return NULL;
    }
    atomic_init(&buffer->references, 1);
    buffer->data = data;
    buffer->size = bytes;
    buffer->block = block;
    buffer->tally = NULL;
    buffer->parent = NULL;
    buffer->release = NULL;
    buffer->label[0] = '\0';
    return buffer;
}

/* Frees a buffer that has no references left, and returns its parent. */
static vm_buffer *destroy(vm_buffer *buffer)
{
    vm_buffer *const parent = buffer->parent;
    vm_tally *const tally = buffer->tally;
    const size_t size = buffer->size;
    if (buffer->release)
        buffer->release(buffer->data, size, buffer->user);
    if (vm_zombies_enabled())
        buffer->older_zombie = atomic_exchange(&newest_zombie, buffer);
    vm_block_free(buffer->block);
    if (tally)
        vm_tally_subtract(tally, size);
    return parent;
}

bool vm_buffer_is_usable(const vm_buffer *buffer, vm_misuse misuse)
{
    if (VM_UNLIKELY(buffer && atomic_load_explicit(&buffer->references, memory_order_relaxed) == 0)) {
        vm_report_misuse(misuse, buffer->label);
        return false;
    }
    return buffer != NULL;
}

static bool is_alive(const vm_buffer *buffer) { return vm_buffer_is_usable(buffer, VM_MISUSE_USE_AFTER_RELEASE); }

vm_buffer *vm_buffer_create(size_t bytes, const vm_allocator *allocator)
{
    vm_buffer *buffer = allocate(bytes, allocator);
    if (buffer)
        buffer->tally = vm_tally_add(bytes);
    return buffer;
}

vm_buffer *vm_buffer_copy(const vm_buffer *source, const vm_allocator *allocator)
{
    vm_buffer *copy = is_alive(source) ? vm_buffer_create(source->size, allocator) : NULL;
    if (copy && source->size != 0)
        memcpy(copy->data, source->data, source->size);
    return copy;
}

vm_buffer *vm_buffer_create_borrowing(void *data, size_t bytes, const vm_allocator *allocator)
{
    const bool exists = (data || bytes == 0) && bytes <= PTRDIFF_MAX && bytes <= UINTPTR_MAX - (uintptr_t)data;
    vm_buffer *buffer = exists ? allocate(0, allocator) : NULL;
    if (buffer) {
        buffer->data = data;
        buffer->size = bytes;
    }
    return buffer;
}

vm_buffer *vm_buffer_create_adopting(void *data, size_t bytes, void (*release)(void *data, size_t bytes, void *user),
                                     void *user, const vm_allocator *allocator)
{
    vm_buffer *buffer = vm_buffer_create_borrowing(data, bytes, allocator);
    if (buffer) {
        buffer->release = release;
        buffer->user = user;
        buffer->tally = vm_tally_add(bytes);
    }
    return buffer;
}

vm_buffer *vm_buffer_create_view(vm_buffer *parent, size_t offset, size_t bytes)
{
    if (!is_alive(parent) || offset > parent->size || bytes > parent->size - offset)
        return NULL;
    char *const start = parent->data ? parent->data + offset : NULL;
    vm_buffer *view = vm_buffer_create_borrowing(start, bytes, &parent->block.allocator);
    if (view)
        view->parent = vm_buffer_retain(parent->parent ? parent->parent : parent);
    return view;
}

void *vm_buffer_data(const vm_buffer *buffer) { return is_alive(buffer) ? buffer->data : NULL; }
size_t vm_buffer_size(const vm_buffer *buffer) { return is_alive(buffer) ? buffer->size : 0; }
const char *vm_buffer_label(const vm_buffer *buffer) { return is_alive(buffer) ? buffer->label : ""; }

void vm_buffer_set_label(vm_buffer *buffer, const char *label)
{
    if (!is_alive(buffer))
        return;
    size_t length = 0;
    for (; label && label[length] && length + 1 < sizeof buffer->label; length++)
        buffer->label[length] = label[length];
    /* Do not leave half of a UTF-8 character. */
    while (length > 0 && (label[length] & 0xC0) == 0x80)
        length--;
    buffer->label[length] = '\0';
}

vm_buffer *vm_buffer_retain(vm_buffer *buffer)
{
    if (!is_alive(buffer))
        return NULL;
    atomic_fetch_add_explicit(&buffer->references, 1, memory_order_relaxed);
    return buffer;
}

void vm_buffer_release(vm_buffer *buffer)
{
    while (vm_buffer_is_usable(buffer, VM_MISUSE_OVER_RELEASE) &&
           atomic_fetch_sub_explicit(&buffer->references, 1, memory_order_acq_rel) == 1)
        buffer = destroy(buffer);
}
