/* What a call may use and leave behind. These reach every stream and table entry quickly, so on an emulated CPU they
 * also find instructions that it lacks. */
#include "frames.h"
#include "paths.h"
#include "workspace.h"

#include <fenv.h>
#include <string.h>
#include <ucontext.h>

enum { STACK_LIMIT = 16 * 1024, PAINT = 0xa5 };

/* The call that is being watched: makecontext passes no pointers. */
static struct {
    const vm_table *table;
    const stream_entry *stream;
    const routine_entry *routine;
    workspace space;
    call_frame frame;
} subject;

static void call_routine(void) { frame_call(&subject.frame, subject.routine, (call_way){subject.table, NULL}); }

/* Packed, shorter than a block, and with strides of 0, which take a stream's strided or staged route. */
static void call_stream(void)
{
    const stream_entry *stream = subject.stream;
    (void)stream->run(subject.table, subject.space.arrays, WORKSPACE_COUNT);
    (void)stream->run(subject.table, subject.space.arrays, 1);
    for (size_t i = 0; i < stream->array_count; i++) {
        if (stream->arrays[i].role == ROLE_IN)
            subject.space.arrays[i].stride = 0;
    }
    (void)stream->run(subject.table, subject.space.arrays, WORKSPACE_COUNT);
}

typedef void watcher(void (*call)(void), const char *name);

/* With ordinary inputs, and then with extreme ones, which take the rare branches. */
static void watch_every_call(const vm_table *table, watcher *watch)
{
    subject.table = table;
    for (uint64_t seed = 0; seed < 2; seed++) {
        for (subject.stream = stream_entries; subject.stream < stream_entries + stream_entry_count; subject.stream++) {
            workspace_sample(&subject.space, subject.stream, seed);
            watch(call_stream, subject.stream->name);
        }
        for (size_t i = 0; i < routine_entry_count; i++) {
            subject.routine = &routine_entries[i];
            if (subject.routine->call) {
                frame_sample(&subject.frame, subject.routine, seed);
                watch(call_routine, subject.routine->name);
            }
        }
    }
}

static void watch_stack(void (*call)(void), const char *name)
{
#ifdef VECMATH_TEST_SANITIZED
    cr_skip_test("sanitizers enlarge every frame");
#endif
    /* Room to overrun in, so that the message can say by how much. */
    static _Alignas(64) unsigned char stack[4 * STACK_LIMIT];
    static unsigned char painted[sizeof stack - STACK_LIMIT];
    if (painted[0] != PAINT) {
        memset(painted, PAINT, sizeof painted);
        memset(stack, PAINT, sizeof stack);
    }
    ucontext_t home;
    ucontext_t fiber;
    require(getcontext(&fiber) == 0, "getcontext failed");
    fiber.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    fiber.uc_link = &home;
    makecontext(&fiber, call, 0);
    require(swapcontext(&home, &fiber) == 0, "swapcontext failed");
    if (memcmp(stack, painted, sizeof painted) == 0)
        return;
    size_t untouched = 0;
    while (stack[untouched] == PAINT)
        untouched++;
    cr_expect_fail("%s used %zu bytes of stack on %s", name, sizeof stack - untouched,
                   table_name(subject.table ? subject.table : vm_active_table()));
    memset(stack, PAINT, sizeof stack);
}

PathTest(footprint, a_call_fits_in_16_kb_of_stack) { watch_every_call(table, watch_stack); }

Test(footprint, so_does_the_first_call_which_probes)
{
    subject.stream = find_stream("vec3_normalize_stream");
    cr_assert_not_null(subject.stream);
    workspace_sample(&subject.space, subject.stream, 0);
    watch_stack(call_stream, "the first call");
}

/* Rounding, flushing and traps, without the flags that record exceptions. */
static uint64_t float_controls(void)
{
#if defined(VM_TARGET_X86)
    return _mm_getcsr() & ~0x3fU;
#elif defined(VM_TARGET_NEON)
    uint64_t controls;
    __asm__ volatile("mrs %0, fpcr" : "=r"(controls) : : "memory");
    return controls;
#else
    return (uint64_t)fegetround();
#endif
}

/* The rounding is not the default, so that a call which restores the default is caught too. */
static void watch_float_controls(void (*call)(void), const char *name)
{
    require(fesetround(FE_TOWARDZERO) == 0, "fesetround failed");
    const uint64_t before = float_controls();
    call();
    require(float_controls() == before, "%s changed the floating-point environment", name);
    require(fesetround(FE_TONEAREST) == 0, "fesetround failed");
}

PathTest(footprint, the_float_environment_is_left_alone) { watch_every_call(table, watch_float_controls); }
