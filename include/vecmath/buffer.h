/** @file
 *  Reference-counted buffers, for memory that is shared with a GPU, another thread or another language.
 *
 *  The mathematics does not depend on this header, and <vecmath/vecmath.h> does not include it. A function with
 * `create` or `copy` in its name returns a reference that the caller owns; all others borrow. Whatever allocates
 * returns NULL or false if memory runs out or a size overflows, and leaks nothing. A NULL buffer, pool or queue is
 * accepted everywhere. Nothing here takes a lock, and all is thread-safe unless it says otherwise. */
#ifndef VECMATH_BUFFER_H
#define VECMATH_BUFFER_H

#include <vecmath/config.h>

/** The alignment of the memory that vm_buffer_create() and vm_buffer_copy() provide. */
#define VM_BUFFER_ALIGNMENT 64

/** A label's size, with its terminator. */
#define VM_BUFFER_LABEL_BYTES 48

/** Where memory comes from. Whatever is made from an allocator keeps a copy of it, and is freed through that copy, on
 *  the thread that lets go last. One that lacks a function provides no memory. */
typedef struct vm_allocator {
    void *(*allocate)(size_t bytes, void *user); /**< NULL if it cannot. Any alignment will do. */
    void (*free)(void *block, size_t bytes, void *user);
    void *user;
} vm_allocator;

/** Chooses what a NULL allocator means from now on; NULL restores malloc and free. The struct is not copied: keep it
 *  unchanged until it has been replaced and calls in progress have returned. */
VM_API void vm_set_default_allocator(const vm_allocator *allocator);

typedef struct vm_buffer vm_buffer;

/** A buffer of `bytes` uninitialised bytes, which may be 0. */
VM_API vm_buffer *vm_buffer_create(size_t bytes, const vm_allocator *allocator);

/** A new buffer with the bytes that `source` holds now. */
VM_API vm_buffer *vm_buffer_copy(const vm_buffer *source, const vm_allocator *allocator);

/** Wraps memory that stays the caller's, and must outlive the buffer and its views. `data` may be NULL only if `bytes`
 *  is 0. The allocator provides just the bookkeeping. */
VM_API vm_buffer *vm_buffer_create_borrowing(void *data, size_t bytes, const vm_allocator *allocator);

/** Wraps memory and takes it over: the last release calls `release`, once. On failure `release` is not called, and the
 *  memory is still the caller's. */
VM_API vm_buffer *vm_buffer_create_adopting(void *data, size_t bytes,
                                            void (*release)(void *data, size_t bytes, void *user), void *user,
                                            const vm_allocator *allocator);

/** A range of `parent`, whose memory it keeps alive. NULL if the range does not lie within the parent. */
VM_API vm_buffer *vm_buffer_create_view(vm_buffer *parent, size_t offset, size_t bytes);

/** The first byte. It never moves. */
VM_API void *vm_buffer_data(const vm_buffer *buffer);

/** The size in bytes. */
VM_API size_t vm_buffer_size(const vm_buffer *buffer);

/** Names the buffer in reports of misuse. The text is copied, and cut to fit VM_BUFFER_LABEL_BYTES. Set it before the
 *  buffer is shared with other threads. */
VM_API void vm_buffer_set_label(vm_buffer *buffer, const char *label);

/** The label, which is "" at first. It lasts as long as the buffer. */
VM_API const char *vm_buffer_label(const vm_buffer *buffer);

/** Adds a reference, which the caller owns, and returns `buffer`. */
VM_API vm_buffer *vm_buffer_retain(vm_buffer *buffer);

/** Gives up a reference. The last one frees the buffer, after all that its other owners did to it. */
VM_API void vm_buffer_release(vm_buffer *buffer);

#if VM_GNU
static inline void vm_buffer_release_variable(vm_buffer *const *variable) { vm_buffer_release(*variable); }

/** Declares a variable that releases its buffer on leaving the scope: `VM_SCOPED_BUFFER b = vm_buffer_create(n,
 * NULL);`. Defined only where the compiler has the cleanup attribute. */
#define VM_SCOPED_BUFFER __attribute__((cleanup(vm_buffer_release_variable), unused)) vm_buffer *
#endif

/** Holds references until a frame or a task ends. A pool belongs to the thread that pushed it, which must pop it. */
typedef struct vm_pool vm_pool;

/** Opens a pool inside this thread's current one, with memory from the default allocator. */
VM_API vm_pool *vm_pool_push(void);

/** Releases what `pool` and the pools inside it hold, newest first. They all stay open. */
VM_API void vm_pool_drain(vm_pool *pool);

/** Drains and closes `pool` and the pools inside it. */
VM_API void vm_pool_pop(vm_pool *pool);

/** Hands one of the caller's references to this thread's innermost pool, and returns `buffer`. If the pool cannot grow,
 *  the reference is released at once and the result is NULL. With no pool open, the reference is leaked. */
VM_API vm_buffer *vm_buffer_autorelease(vm_buffer *buffer);

/** Holds references until fences complete. Fences are numbers that rise, as a timeline semaphore's do. */
typedef struct vm_release_queue vm_release_queue;

/** An empty queue, to be ended by vm_release_queue_destroy(). */
VM_API vm_release_queue *vm_release_queue_create(const vm_allocator *allocator);

/** Hands one of the caller's references to `queue`, until `fence` has completed. Fences may come in any order. If this
 *  returns false the caller still owns the reference, so that memory in use is never freed early. */
VM_API bool vm_buffer_release_after(vm_buffer *buffer, vm_release_queue *queue, uint64_t fence);

/** Releases every reference whose fence is at most `completed`, and returns how many. What another thread is adding or
 *  collecting at that moment may be left for the next call. */
VM_API size_t vm_release_queue_collect(vm_release_queue *queue, uint64_t completed);

/** Releases all that is left, whatever its fence, and frees the queue. No other thread may be using it. */
VM_API void vm_release_queue_destroy(vm_release_queue *queue);

/** The summed sizes of all live buffers that own their memory: created, copied or adopted. While other threads create
 *  and release, it may lag behind them. */
VM_API size_t vm_live_bytes(void);

/** Tells a garbage collector of memory that it cannot see. */
typedef struct vm_pressure_hook {
    /** Gets the change in live bytes, on a thread that is creating or releasing. It may release and create buffers. */
    void (*notify)(ptrdiff_t change, void *user);
    void *user;
    /** How far the live bytes of one thread's buffers must move between calls. 0 means 1 MiB. */
    size_t batch_bytes;
} vm_pressure_hook;

/** Installs a hook, or with NULL removes it. Its first changes include buffers that were already alive. The struct is
 *  not copied: keep it unchanged until it has been replaced and calls in progress have returned. */
VM_API void vm_set_pressure_hook(const vm_pressure_hook *hook);

/** What VECMATH_ZOMBIES=1 detects. */
typedef enum vm_misuse {
    VM_MISUSE_USE_AFTER_RELEASE = 1, /**< The call then acts as it does for a NULL buffer. */
    VM_MISUSE_OVER_RELEASE,          /**< A release after the last one. It is ignored. */
    VM_MISUSE_NO_POOL,               /**< An autorelease on a thread with no pool. */
    VM_MISUSE_UNKNOWN_POOL           /**< A drain or pop of a pool that is not open on this thread. It is ignored. */
} vm_misuse;

/** `label` is the buffer's, and `message` a sentence that includes it. Both last only for the call. */
typedef void vm_misuse_handler(vm_misuse misuse, const char *label, const char *message);

/** Replaces the handler. NULL restores the default, which writes the message to stderr. Handlers are called only if the
 *  environment had VECMATH_ZOMBIES=1 when this module was first used. */
VM_API void vm_set_misuse_handler(vm_misuse_handler *handler);

#endif
