/* Live bytes, and telling a collector about them. One counter would bounce between cores, so threads take turns at
 * picking one of several. */
#include "internal.h"

#include <stdatomic.h>

enum { TALLY_COUNT = 64, DEFAULT_BATCH_BYTES = 1 << 20, CACHE_LINE_PAIR = 128 };

struct vm_tally {
    VM_ALIGNAS(CACHE_LINE_PAIR) atomic_size_t live;
    atomic_size_t reported; /* what the hook believes `live` to be */
};

static vm_tally tallies[TALLY_COUNT];
static _Atomic(const vm_pressure_hook *) installed_hook;

static void report_if_due(vm_tally *tally)
{
    const vm_pressure_hook *hook = atomic_load(&installed_hook);
    if (!hook)
        return;
    const size_t batch = hook->batch_bytes ? hook->batch_bytes : DEFAULT_BATCH_BYTES;
    size_t reported = atomic_load(&tally->reported);
    /* Look again after each report: `live` may have moved meanwhile, in a thread that saw nothing due. */
    for (;;) {
        const size_t live = atomic_load(&tally->live);
        if ((live > reported ? live - reported : reported - live) < batch)
            return;
        if (atomic_compare_exchange_strong(&tally->reported, &reported, live)) {
            hook->notify((ptrdiff_t)live - (ptrdiff_t)reported, hook->user);
            reported = atomic_load(&tally->reported);
        }
        if (hook != atomic_load(&installed_hook))
            return;
    }
}

vm_tally *vm_tally_add(size_t bytes)
{
    static atomic_uint turn;
    static _Thread_local vm_tally *this_threads;
    vm_tally *tally = this_threads;
    if (!tally)
        tally = this_threads = &tallies[atomic_fetch_add(&turn, 1) % TALLY_COUNT];
    atomic_fetch_add(&tally->live, bytes);
    report_if_due(tally);
    return tally;
}

void vm_tally_subtract(vm_tally *tally, size_t bytes)
{
    atomic_fetch_sub(&tally->live, bytes);
    report_if_due(tally);
}

size_t vm_live_bytes(void)
{
    size_t sum = 0;
    for (size_t i = 0; i < TALLY_COUNT; i++)
        sum += atomic_load(&tallies[i].live);
    return sum;
}

void vm_set_pressure_hook(const vm_pressure_hook *hook)
{
    atomic_store(&installed_hook, NULL);
    for (size_t i = 0; i < TALLY_COUNT; i++)
        atomic_store(&tallies[i].reported, 0);
    atomic_store(&installed_hook, hook && hook->notify ? hook : NULL);
}
