/* Times creating and releasing buffers beside aligned_alloc and free. Fails if buffers take over twice as long. */
#include <vecmath/buffer.h>

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_THREADS = 2, HELD = 8, ROUNDS = 2000, TRIALS = 25 };

typedef struct contender {
    void *(*create)(size_t bytes);
    void (*release)(void *made);
} contender;

static void *create_block(size_t bytes) { return aligned_alloc(VM_BUFFER_ALIGNMENT, bytes); }
static void *create_buffer(size_t bytes) { return vm_buffer_create(bytes, NULL); }
static void release_buffer(void *made) { vm_buffer_release(made); }

typedef struct job {
    contender who;
    size_t bytes;
    pthread_barrier_t *start;
    double nanoseconds; /* for one create and release */
} job;

static double now(void)
{
    struct timespec time;
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void *churn(void *argument)
{
    job *task = argument;
    void *volatile held[HELD] = {0};
    pthread_barrier_wait(task->start);
    const double began = now();
    for (size_t i = 0; i < (size_t)ROUNDS * HELD; i++) {
        task->who.release(held[i % HELD]);
        held[i % HELD] = task->who.create(task->bytes);
        if (!held[i % HELD])
            abort();
    }
    task->nanoseconds = (now() - began) / (ROUNDS * HELD);
    for (size_t i = 0; i < HELD; i++)
        task->who.release(held[i]);
    return NULL;
}

/* The slowest thread's time. */
static double trial(contender who, size_t bytes, unsigned thread_count)
{
    pthread_barrier_t start;
    pthread_barrier_init(&start, NULL, thread_count);
    pthread_t threads[MAX_THREADS];
    job jobs[MAX_THREADS];
    for (unsigned i = 0; i < thread_count; i++) {
        jobs[i] = (job){who, bytes, &start, 0};
        if (pthread_create(&threads[i], NULL, churn, &jobs[i]) != 0)
            abort();
    }
    double slowest = 0;
    for (unsigned i = 0; i < thread_count; i++) {
        pthread_join(threads[i], NULL);
        slowest = fmax(slowest, jobs[i].nanoseconds);
    }
    pthread_barrier_destroy(&start);
    return slowest;
}

int main(void)
{
    static const size_t sizes[] = {64, 4096, 65536, 1 << 20};
    bool within = true;
    printf("ns to create and release, best of %d\n%8s %8s %14s %10s %6s\n", TRIALS, "threads", "bytes", "aligned_alloc",
           "vm_buffer", "ratio");
    for (unsigned threads = 1; threads <= MAX_THREADS; threads++) {
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
            double system = INFINITY;
            double ours = INFINITY;
            for (int turn = 0; turn < TRIALS; turn++) {
                system = fmin(system, trial((contender){create_block, free}, sizes[i], threads));
                ours = fmin(ours, trial((contender){create_buffer, release_buffer}, sizes[i], threads));
            }
            printf("%8u %8zu %14.1f %10.1f %6.2f\n", threads, sizes[i], system, ours, ours / system);
            within &= ours <= 2 * system;
        }
    }
    return within ? EXIT_SUCCESS : EXIT_FAILURE;
}
