/* Threads hand buffers to each other. Only the reference counts order their writes before the final read and free. */
#include "expect.h"
#include "ledger.h"

#include <pthread.h>

enum { THREADS = 4, ROUNDS = 3000, BYTES = 256, BATCH = 4 * BYTES };

static ledger book;
static vm_release_queue *queue;
static _Atomic(vm_buffer *) mailbox;
static vm_buffer *shared[ROUNDS];
static atomic_size_t shared_released;
static atomic_ptrdiff_t pressure;

static void note_pressure(ptrdiff_t change, void *user) { atomic_fetch_add((atomic_ptrdiff_t *)user, change); }

static void check_and_free(void *data, size_t bytes, void *user)
{
    (void)user;
    for (size_t i = 0; i < bytes; i++)
        EXPECT(((const char *)data)[i] == 1);
    free(data);
    atomic_fetch_add_explicit(&shared_released, 1, memory_order_relaxed);
}

/* Comes first and does nothing else, so that no other atomic hides a missing order. */
static void fill_shared(size_t index)
{
    for (size_t round = 0; round < ROUNDS; round++) {
        ((char *)vm_buffer_data(shared[round]))[index] = 1;
        vm_buffer_release(shared[round]);
    }
}

static void *work(void *index)
{
    fill_shared(*(const size_t *)index);
    vm_pool *pool = vm_pool_push();
    for (uint64_t round = 0; round < ROUNDS; round++) {
        vm_buffer *made = vm_buffer_autorelease(vm_buffer_create(BYTES, NULL));
        EXPECT(made != NULL);
        memset(vm_buffer_data(made), 7, BYTES);
        vm_buffer *received = atomic_exchange(&mailbox, vm_buffer_create_view(made, BYTES - 1, 1));
        EXPECT(!received || *(const char *)vm_buffer_data(received) == 7);
        EXPECT(vm_buffer_release_after(received, queue, round + 2));
        EXPECT(vm_live_bytes() <= (size_t)THREADS * ROUNDS * (BYTES + 1));
        vm_release_queue_collect(queue, round);
        if (round % 8 == 0)
            vm_pool_drain(pool);
    }
    vm_pool_pop(pool);
    return NULL;
}

int main(void)
{
    const vm_pressure_hook hook = {note_pressure, &pressure, BATCH};
    const vm_allocator allocator = ledger_allocator(&book);
    vm_set_pressure_hook(&hook);
    vm_set_default_allocator(&allocator);
    queue = vm_release_queue_create(NULL);
    for (size_t round = 0; round < ROUNDS; round++) {
        shared[round] = vm_buffer_create_adopting(calloc(THREADS, 1), THREADS, check_and_free, NULL, NULL);
        for (size_t i = 1; i < THREADS; i++)
            vm_buffer_retain(shared[round]);
    }
    pthread_t threads[THREADS];
    size_t indices[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        indices[i] = i;
        EXPECT(pthread_create(&threads[i], NULL, work, &indices[i]) == 0);
    }
    for (size_t i = 0; i < THREADS; i++)
        EXPECT(pthread_join(threads[i], NULL) == 0);
    vm_buffer_release(mailbox);
    vm_release_queue_destroy(queue);
    EXPECT(shared_released == ROUNDS);
    EXPECT(book.outstanding == 0);
    EXPECT(vm_live_bytes() == 0);
    EXPECT(pressure >= 0 && pressure < (ptrdiff_t)(THREADS + 1) * BATCH);
    printf("%d threads handed over %d buffers\n", THREADS, (THREADS + 1) * ROUNDS);
    return 0;
}
