/* An allocator that counts, checks the sizes given back to it, misaligns its blocks, and can be told to fail. */
#ifndef VECMATH_TESTS_LEDGER_H
#define VECMATH_TESTS_LEDGER_H

#include <vecmath/buffer.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct ledger {
    atomic_size_t attempts;
    atomic_size_t outstanding;
    size_t failing_attempt; /* counted from 1 */
} ledger;

typedef struct ledger_note {
    const ledger *owner;
    size_t bytes;
} ledger_note;

enum { LEDGER_PREFIX = sizeof(ledger_note) + 1 };

static inline void *ledger_allocate(size_t bytes, void *user)
{
    ledger *book = user;
    ledger_note *note = ++book->attempts == book->failing_attempt ? NULL : malloc(LEDGER_PREFIX + bytes);
    if (!note)
        return NULL;
    *note = (ledger_note){book, bytes};
    book->outstanding++;
    return (char *)note + LEDGER_PREFIX;
}

static inline void ledger_free(void *block, size_t bytes, void *user)
{
    ledger *book = user;
    ledger_note *note = (void *)((char *)block - LEDGER_PREFIX);
    if (note->owner != book || note->bytes != bytes)
        abort();
    book->outstanding--;
    free(note);
}

static inline vm_allocator ledger_allocator(ledger *book) { return (vm_allocator){ledger_allocate, ledger_free, book}; }

#endif
