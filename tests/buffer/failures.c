/* Runs a frame that uses every kind of allocation, once for each allocation, which then fails. */
#include "expect.h"
#include "ledger.h"

enum { BYTES = 100, TEMPORARIES = 70 };

static size_t refusals;

static vm_buffer *noted(vm_buffer *buffer)
{
    refusals += !buffer;
    return buffer;
}

static void free_adopted(void *data, size_t bytes, void *user)
{
    (void)bytes;
    (void)user;
    free(data);
}

static void use_pools(void)
{
    vm_pool *outer = vm_pool_push();
    if (!outer) {
        refusals++;
        return;
    }
    refusals += !vm_pool_push();
    for (int i = 0; i < TEMPORARIES; i++) {
        vm_buffer *temporary = noted(vm_buffer_autorelease(vm_buffer_create(BYTES, NULL)));
        if (temporary)
            memset(vm_buffer_data(temporary), i, BYTES);
    }
    vm_pool_pop(outer);
}

static void use_queue(vm_buffer *buffer)
{
    vm_release_queue *queue = vm_release_queue_create(NULL);
    if (!queue) {
        refusals++;
        return;
    }
    for (uint64_t fence = 1; fence <= 3; fence++) {
        if (!vm_buffer_release_after(vm_buffer_retain(buffer), queue, fence)) {
            refusals++;
            vm_buffer_release(buffer);
        }
    }
    vm_release_queue_collect(queue, 2);
    vm_release_queue_destroy(queue);
}

static void run_frame(void)
{
    VM_SCOPED_BUFFER buffer = noted(vm_buffer_create(BYTES, NULL));
    if (!buffer)
        return;
    memset(vm_buffer_data(buffer), 1, BYTES);
    vm_buffer_release(noted(vm_buffer_copy(buffer, NULL)));
    vm_buffer_release(noted(vm_buffer_create_view(buffer, 1, 2)));
    vm_buffer_release(noted(vm_buffer_create_borrowing(vm_buffer_data(buffer), BYTES, NULL)));
    void *foreign = malloc(BYTES);
    VM_SCOPED_BUFFER adopted = noted(vm_buffer_create_adopting(foreign, BYTES, free_adopted, NULL, NULL));
    if (!adopted)
        free(foreign);
    use_pools();
    use_queue(buffer);
}

int main(void)
{
    static ledger book;
    const vm_allocator allocator = ledger_allocator(&book);
    vm_set_default_allocator(&allocator);
    do {
        book.failing_attempt++;
        book.attempts = 0;
        refusals = 0;
        run_frame();
        EXPECT(refusals == (book.attempts >= book.failing_attempt));
        EXPECT(book.outstanding == 0);
        EXPECT(vm_live_bytes() == 0);
    } while (refusals != 0);
    EXPECT(book.attempts > TEMPORARIES);
    printf("each of %zu allocations failed cleanly\n", book.failing_attempt - 1);
    return 0;
}
