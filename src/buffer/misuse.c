/* VECMATH_ZOMBIES, and its reports. */
#include "internal.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Atomic(vm_misuse_handler *) installed_handler;

bool vm_zombies_enabled(void)
{
    enum { UNKNOWN, OFF, ON };
    static atomic_int known;
    int state = atomic_load_explicit(&known, memory_order_relaxed);
    if (VM_UNLIKELY(state == UNKNOWN)) {
        const char *text = getenv("VECMATH_ZOMBIES");
        state = text && strcmp(text, "1") == 0 ? ON : OFF;
        atomic_store_explicit(&known, state, memory_order_relaxed);
    }
    return state == ON;
}

void vm_set_misuse_handler(vm_misuse_handler *handler) { atomic_store(&installed_handler, handler); }

void vm_report_misuse(vm_misuse misuse, const char *label)
{
    static const char *const complaints[] = {
        [VM_MISUSE_USE_AFTER_RELEASE] = "was used after its last release",
        [VM_MISUSE_OVER_RELEASE] = "was released after its last release",
        [VM_MISUSE_NO_POOL] = "was autoreleased on a thread with no pool, and will leak",
    };
    if (!vm_zombies_enabled())
        return;
    char message[VM_BUFFER_LABEL_BYTES + 96] = "a pool that is not open on this thread was drained or popped";
    if (misuse != VM_MISUSE_UNKNOWN_POOL)
        (void)snprintf(message, sizeof message, "buffer \"%s\" %s", *label ? label : "(no label)", complaints[misuse]);
    vm_misuse_handler *const handler = atomic_load(&installed_handler);
    if (handler)
        handler(misuse, label, message);
    else
        (void)fprintf(stderr, "vecmath: %s\n", message);
}
