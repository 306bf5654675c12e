/* Under TSan: threads write neighbouring ranges of one array, and different fields of the same vertices. */
#include "kernels.h"

#include <pthread.h>
#include <stdio.h>

enum { COUNT = 1001, THREADS = 4, ROUNDS = 20 };

static struct {
    vm_float3 position, normal;
    float sums[2];
} vertices[COUNT];
static vm_float3 packed[COUNT];
static pthread_barrier_t start;

/* Each range ends inside a block. */
static bool write_own_range(size_t thread)
{
    const size_t first = COUNT * thread / THREADS;
    const vm_float3 step = {1, 1, 1};
    return fall(&packed[first], sizeof *packed, NULL, 0, &step, 0, COUNT * (thread + 1) / THREADS - first, 0) == VM_OK;
}

static bool write_own_field(size_t thread)
{
    static float spare[2][COUNT];
    const size_t s = sizeof *vertices;
    const vm_float3 step = {1, 1, 1};
    if (thread < 2)
        return fall(thread ? &vertices->normal : &vertices->position, s, NULL, 0, &step, 0, COUNT, 0) == VM_OK;
    return thread > 2 || split(spare[0], 4, spare[1], 4, &vertices->sums[0], s, &vertices->sums[1], s, &step.x, 0,
                               &step.y, 0, &step.z, 0, COUNT, &step.x) == VM_OK;
}

static void *work(void *thread)
{
    bool succeeded = true;
    pthread_barrier_wait(&start);
    for (int round = 0; round < ROUNDS; round++)
        succeeded = succeeded && write_own_range(*(size_t *)thread) && write_own_field(*(size_t *)thread);
    return succeeded ? thread : NULL;
}

static bool run_threads(void)
{
    pthread_t threads[THREADS];
    size_t numbers[THREADS];
    bool succeeded = true;
    for (size_t i = 0; i < THREADS; i++) {
        numbers[i] = i;
        if (pthread_create(&threads[i], NULL, work, &numbers[i]) != 0)
            return false;
    }
    for (size_t i = 0; i < THREADS; i++) {
        void *result = NULL;
        succeeded = pthread_join(threads[i], &result) == 0 && result && succeeded;
    }
    return succeeded;
}

int main(void)
{
    float total = 0;
    pthread_barrier_init(&start, NULL, THREADS);
    for (vm_isa isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        if (vm_init_with(&(vm_config){.isa = isa}) != VM_OK)
            continue;
        bool right = run_threads();
        total += ROUNDS;
        for (size_t i = 0; i < COUNT; i++)
            right &= packed[i].z == total && vertices[i].position.z == total && vertices[i].normal.x == total &&
                     vertices[i].sums[0] == total && vertices[i].sums[1] == total;
        printf("%s: %s\n", vm_isa_name(isa), right ? "no update was lost" : "FAILED");
        if (!right)
            return 1;
    }
    return 0;
}
