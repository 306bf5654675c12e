/* Sixteen threads make the library's first call at once, and then run streams while the path is switched under them.
 * This is a plain program because Criterion does not run under TSan.
 *
 * With FIRST_CALL=constructor in the environment it all happens before main. If LIBRARY is defined, that is loaded
 * with dlopen. */
#include <vecmath/vecmath.h>

#include <dlfcn.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 16, SWITCHES = 50, COUNT = 19 };

static void check(bool holds, const char *what)
{
    if (!holds) {
        (void)fprintf(stderr, "first_call: not so: %s\n", what);
        abort();
    }
}

#ifdef LIBRARY
static void *library;
#define CALL(name) (__extension__(__typeof__(&(name))) dlsym(library, #name))
#else
#define CALL(name) name
#endif

static pthread_barrier_t barrier;

static void normalize(void)
{
    const vm_float3 v = {3, 0, 4};
    vm_float3 out[COUNT];
    check(CALL(vm_vec3_normalize_stream)(out, sizeof *out, &v, 0, COUNT) == VM_OK, "the stream succeeds");
    for (size_t i = 0; i < COUNT; i++)
        check(fabsf(out[i].x - 0.6F) < 1e-6F, "the stream's results are right");
}

static void *race(void *argument)
{
    const int index = *(const int *)argument;
    pthread_barrier_wait(&barrier);
    if (index % 4 == 0)
        check(CALL(vm_init)() == VM_OK, "vm_init succeeds");
    else if (index % 4 == 1)
        check(CALL(vm_cpu_name)()[0] != '\0', "the CPU has a name");
    normalize();
    check(CALL(vm_active_table)() == CALL(vm_table_for)(VM_ISA_AUTO, VM_MODE_FAST), "the best path runs");

    pthread_barrier_wait(&barrier);
    const vm_config config = {index % 4 == 0 ? VM_ISA_SCALAR : VM_ISA_AUTO, VM_MODE_REPRODUCIBLE};
    for (int i = 0; i < SWITCHES; i++) {
        check((index % 2 == 0 ? CALL(vm_init_with)(&config) : CALL(vm_init)()) == VM_OK, "switching succeeds");
        check(index % 2 != 0 || CALL(vm_active_mode)() == VM_MODE_REPRODUCIBLE, "vm_init undoes no choice");
        normalize();
    }
    return NULL;
}

static void run_threads(void)
{
#ifdef LIBRARY
    library = dlopen(LIBRARY, RTLD_NOW);
    check(library != NULL, LIBRARY " loads");
#endif
    pthread_t threads[THREADS];
    int indices[THREADS];
    check(pthread_barrier_init(&barrier, NULL, THREADS) == 0, "there is a barrier");
    for (int i = 0; i < THREADS; i++) {
        indices[i] = i;
        check(pthread_create(&threads[i], NULL, race, &indices[i]) == 0, "a thread starts");
    }
    for (int i = 0; i < THREADS; i++)
        check(pthread_join(threads[i], NULL) == 0, "a thread ends");
}

static bool from_constructor(void)
{
    const char *when = getenv("FIRST_CALL");
    return when && strcmp(when, "constructor") == 0;
}

/* 101 is the earliest priority that a program may use. */
__attribute__((constructor(101))) static void before_main(void)
{
    if (from_constructor())
        run_threads();
}

int main(void)
{
    if (!from_constructor())
        run_threads();
    return 0;
}
