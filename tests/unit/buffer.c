/* Buffers, pools, queues and zombies. Each test has a process of its own. tests/buffer has failures and threads. */
#include "../buffer/ledger.h"

#include <criterion/criterion.h>
#include <criterion/redirect.h>

static ledger book;
static vm_allocator counting;

static void count_by_default(void)
{
    counting = ledger_allocator(&book);
    vm_set_default_allocator(&counting);
}

static void expect_nothing_left(void)
{
    cr_expect_eq(book.outstanding, 0);
    cr_expect_eq(vm_live_bytes(), 0);
}

static char released[8];

static void note_release(void *data, size_t bytes, void *user)
{
    (void)bytes;
    (void)user;
    released[strlen(released)] = *(const char *)data;
}

/* A buffer that adds its letter to `released` as it dies. */
static vm_buffer *lettered(char letter)
{
    static char letters[] = "abcdefg";
    return vm_buffer_create_adopting(&letters[letter - 'a'], 1, note_release, NULL, NULL);
}

TestSuite(buffer, .init = count_by_default);

Test(buffer, is_aligned_and_counted_at_every_size)
{
    for (size_t bytes = 0; bytes < 200; bytes++) {
        VM_SCOPED_BUFFER buffer = vm_buffer_create(bytes, NULL);
        cr_assert_not_null(vm_buffer_data(buffer));
        memset(vm_buffer_data(buffer), 0xFF, bytes);
        cr_assert_eq((uintptr_t)vm_buffer_data(buffer) % 64, 0);
        cr_assert_eq(vm_buffer_size(buffer), bytes);
        cr_assert_eq(vm_live_bytes(), bytes);
    }
    expect_nothing_left();
}

Test(buffer, impossible_requests_never_reach_the_allocator)
{
    for (size_t less = 0; less < 400; less++)
        cr_assert_null(vm_buffer_create(SIZE_MAX - less, NULL));
    cr_assert_null(vm_buffer_create(PTRDIFF_MAX, NULL));
    cr_assert_null(vm_buffer_create_borrowing(NULL, 1, NULL));
    cr_assert_null(vm_buffer_create_borrowing(released, SIZE_MAX, NULL));
    cr_assert_null(vm_buffer_create(1, &(vm_allocator){ledger_allocate, NULL, &book}));
    cr_assert_eq(book.attempts, 0);
}

Test(buffer, null_is_accepted_everywhere)
{
    vm_buffer_release(NULL);
    vm_buffer_set_label(NULL, "none");
    vm_pool_drain(NULL);
    vm_pool_pop(NULL);
    vm_release_queue_destroy(NULL);
    cr_assert(!vm_buffer_retain(NULL) && !vm_buffer_autorelease(NULL) && !vm_buffer_data(NULL));
    cr_assert(!vm_buffer_copy(NULL, NULL) && !vm_buffer_create_view(NULL, 0, 0));
    cr_assert(vm_buffer_size(NULL) == 0 && vm_release_queue_collect(NULL, 1) == 0);
    VM_SCOPED_BUFFER buffer = lettered('a');
    cr_assert_not(vm_buffer_release_after(buffer, NULL, 1));
    cr_assert_str_empty(released);
}

Test(buffer, is_freed_by_the_allocator_that_made_it)
{
    static ledger other;
    vm_allocator fleeting = ledger_allocator(&other);
    vm_buffer *first = vm_buffer_create(8, NULL);
    vm_buffer *second = vm_buffer_create(8, &fleeting);
    fleeting = counting;
    vm_set_default_allocator(NULL);
    vm_buffer *third = vm_buffer_create(8, NULL);
    cr_assert(book.attempts == 1 && other.attempts == 1);
    vm_buffer_release(first);
    vm_buffer_release(second);
    vm_buffer_release(third);
    cr_assert_eq(other.outstanding, 0);
    expect_nothing_left();
}

Test(buffer, a_copy_is_separate_and_borrowed_memory_is_not_counted)
{
    char text[] = "abc";
    VM_SCOPED_BUFFER borrowed = vm_buffer_create_borrowing(text, sizeof text, NULL);
    cr_assert(vm_buffer_data(borrowed) == text && vm_live_bytes() == 0);
    VM_SCOPED_BUFFER copy = vm_buffer_copy(borrowed, NULL);
    text[0] = 'x';
    cr_assert_str_eq(vm_buffer_data(copy), "abc");
    cr_assert_eq(vm_live_bytes(), sizeof text);
}

Test(buffer, views_stay_within_their_parent_and_keep_it_alive)
{
    char text[] = "abcdef";
    vm_buffer *view = vm_buffer_create_adopting(text, 6, note_release, NULL, NULL);
    cr_assert(!vm_buffer_create_view(view, 7, 0) && !vm_buffer_create_view(view, 2, 5));
    cr_assert_null(vm_buffer_create_view(view, 2, SIZE_MAX));
    for (size_t bytes = 5; bytes > 2; bytes--) {
        VM_SCOPED_BUFFER parent = view;
        view = vm_buffer_create_view(parent, 1, bytes);
    }
    cr_assert(vm_buffer_data(view) == text + 3 && vm_buffer_size(view) == 3 && vm_live_bytes() == 6);
    cr_assert_str_empty(released);
    vm_buffer_release(view);
    cr_assert_str_eq(released, "a");
    expect_nothing_left();
}

Test(buffer, labels_are_copied_and_cut_between_characters)
{
    VM_SCOPED_BUFFER buffer = vm_buffer_create(1, NULL);
    char label[VM_BUFFER_LABEL_BYTES + 1];
    memset(label, 'x', sizeof label);
    memcpy(label + VM_BUFFER_LABEL_BYTES - 2, "\xC3\xA9", 3);
    vm_buffer_set_label(buffer, label);
    label[VM_BUFFER_LABEL_BYTES - 2] = '\0';
    cr_assert_str_eq(vm_buffer_label(buffer), label);
    vm_buffer_set_label(buffer, NULL);
    cr_assert_str_empty(vm_buffer_label(buffer));
}

Test(buffer, pools_nest_and_release_newest_first)
{
    vm_pool *outer = vm_pool_push();
    vm_buffer_autorelease(lettered('a'));
    vm_buffer *kept = vm_buffer_retain(vm_buffer_autorelease(lettered('b')));
    vm_pool *inner = vm_pool_push();
    vm_buffer_autorelease(lettered('c'));
    vm_buffer_autorelease(lettered('d'));
    vm_pool_drain(inner);
    cr_assert_str_eq(released, "dc");
    vm_buffer_autorelease(lettered('e'));
    vm_pool_pop(outer);
    cr_assert_str_eq(released, "dcea");
    vm_buffer_release(kept);
    cr_assert_str_eq(released, "dceab");
    expect_nothing_left();
}

static void autorelease_another(void *data, size_t bytes, void *user)
{
    (void)data;
    (void)bytes;
    vm_buffer_autorelease(user);
}

Test(buffer, a_callback_may_autorelease_during_a_drain)
{
    vm_pool *outer = vm_pool_push();
    vm_buffer_autorelease(vm_buffer_create_adopting(NULL, 0, autorelease_another, lettered('a'), NULL));
    cr_assert_not_null(vm_pool_push());
    vm_pool_pop(outer);
    cr_assert_str_eq(released, "a");
    expect_nothing_left();
}

Test(buffer, a_queue_waits_for_each_fence)
{
    vm_release_queue *queue = vm_release_queue_create(NULL);
    cr_assert(vm_buffer_release_after(lettered('c'), queue, UINT64_MAX));
    cr_assert(vm_buffer_release_after(lettered('a'), queue, 5));
    cr_assert(vm_buffer_release_after(lettered('b'), queue, 1ULL << 40));
    cr_assert_eq(vm_release_queue_collect(queue, 4), 0);
    cr_assert_eq(vm_release_queue_collect(queue, 5), 1);
    cr_assert_eq(vm_release_queue_collect(queue, 1ULL << 41), 1);
    cr_assert_str_eq(released, "ab");
    vm_release_queue_destroy(queue);
    cr_assert_str_eq(released, "abc");
    expect_nothing_left();
}

static ptrdiff_t pressure;
static int notifications;

/* As a collector would, it releases its garbage. */
static void collect(ptrdiff_t change, void *user)
{
    vm_buffer **garbage = (vm_buffer **)user;
    vm_buffer *dead = *garbage;
    *garbage = NULL;
    pressure += change;
    notifications++;
    vm_buffer_release(dead);
}

Test(buffer, pressure_comes_in_batches_that_add_up)
{
    vm_buffer *garbage = vm_buffer_create(5000, NULL);
    const vm_pressure_hook hook = {collect, (void *)&garbage, 1000};
    vm_set_pressure_hook(&hook);
    vm_pool *pool = vm_pool_push();
    for (int i = 0; i < 1001; i++)
        vm_buffer_autorelease(vm_buffer_create(10, NULL));
    cr_assert(!garbage && pressure == 10010 && vm_live_bytes() == 10010);
    cr_assert_eq(notifications, 2 + 10);
    vm_pool_pop(pool);
    cr_assert(pressure == 10 && notifications == 22);
    vm_set_pressure_hook(NULL);
    vm_buffer_release(vm_buffer_create(5000, NULL));
    cr_assert_eq(notifications, 22);
}

static int misuses[VM_MISUSE_UNKNOWN_POOL + 1];

static void note_misuse(vm_misuse misuse, const char *label, const char *message)
{
    cr_assert_str_eq(label, misuse == VM_MISUSE_UNKNOWN_POOL ? "" : "bones");
    cr_assert_not_null(strstr(message, label));
    misuses[misuse]++;
}

static vm_buffer *bones(const char *zombies)
{
    cr_assert_eq(setenv("VECMATH_ZOMBIES", zombies, 1), 0);
    vm_buffer *buffer = vm_buffer_create(100, NULL);
    vm_buffer_set_label(buffer, "bones");
    return buffer;
}

Test(buffer, zombies_report_each_misuse_by_label)
{
    vm_buffer *buffer = bones("1");
    vm_set_misuse_handler(note_misuse);
    vm_buffer_release(vm_buffer_autorelease(buffer));
    expect_nothing_left();
    cr_assert(!vm_buffer_data(buffer) && !vm_buffer_size(buffer) && !vm_buffer_retain(buffer));
    cr_assert(!vm_buffer_copy(buffer, NULL) && !vm_buffer_create_view(buffer, 0, 0));
    vm_buffer_release(buffer);
    cr_assert_null(vm_buffer_autorelease(buffer));
    vm_pool *pool = vm_pool_push();
    vm_pool_pop(pool);
    vm_pool_pop(pool);
    const int expected[] = {0, 5, 2, 1, 1};
    cr_assert_arr_eq(misuses, expected, sizeof expected);
}

Test(buffer, the_default_handler_writes_to_stderr, .init = cr_redirect_stderr)
{
    vm_buffer *buffer = bones("1");
    vm_buffer_release(buffer);
    vm_buffer_release(buffer);
    cr_assert_stderr_eq_str("vecmath: buffer \"bones\" was released after its last release\n");
}

Test(buffer, nothing_is_reported_without_zombies)
{
    vm_buffer *buffer = bones("0");
    vm_set_misuse_handler(note_misuse);
    vm_buffer_release(vm_buffer_autorelease(buffer));
    cr_assert_eq(misuses[VM_MISUSE_NO_POOL], 0);
}
