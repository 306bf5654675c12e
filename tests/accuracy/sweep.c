/* Inputs go in batches. All paths share a batch's reference results, and a path's results are not measured again if
 * another gave the same bits. A vectorised pass looks for errors above the worst so far, and libm confirms each. */
#include "sweep.h"

#include "references.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { PAIR_SAMPLES = 1 << 26, BATCHES_PER_REPORT = 1 << 14 };

typedef struct job {
    const claim *subject;
    const sweep_plan *plan;
    uint64_t inputs; /* of one sign, for a function of one argument */
    atomic_size_t next_batch;
} job;

typedef struct worker {
    job *job;
    pthread_t thread;
    findings found;
} worker;

typedef struct batch {
    float a[CLAIM_BATCH], b[CLAIM_BATCH];
    double exact[CLAIM_BATCH];
    float results[VARIANT_END][CLAIM_BATCH];
} batch;

static void note(finding *worst, finding other)
{
    /* Ties go to the lower bits, so that the threads' timing decides less. */
    if (other.error > worst->error || (other.error == worst->error && vm_float_bits(other.a) < vm_float_bits(worst->a)))
        *worst = other;
}

/* Might this result's error be above `limit`? Free of branches, for the vectoriser. */
VM_INLINE int is_suspect(error_kind kind, float result, double exact, double limit)
{
    const float rounded = (float)exact;
    const int differs = (vm_float_bits(result) != vm_float_bits(rounded)) & ((result == result) | (rounded == rounded));
    if (kind == ERROR_EXACT)
        return differs;
    const double miss = fabs(result - exact);
    if (kind == ERROR_ABSOLUTE)
        return differs & !(miss <= limit);
    return differs & (!(miss < limit * (kind == ERROR_RELATIVE ? fabs(exact) : ulp_of(exact))) | (rounded == 0));
}

VM_INLINE bool any_suspect_of_kind(error_kind kind, const float *results, const double *exact, double limit)
{
    int any = 0;
    for (size_t i = 0; i < CLAIM_BATCH; i++)
        any |= is_suspect(kind, results[i], exact[i], limit);
    return any;
}

static bool any_suspect(error_kind kind, const float *results, const double *exact, double limit)
{
    if (!any_suspect_of_kind(ERROR_EXACT, results, exact, limit))
        return false;
    switch (kind) {
    case ERROR_EXACT:
        return true;
    case ERROR_ABSOLUTE:
        return any_suspect_of_kind(ERROR_ABSOLUTE, results, exact, limit);
    case ERROR_RELATIVE:
        return any_suspect_of_kind(ERROR_RELATIVE, results, exact, limit);
    default:
        return any_suspect_of_kind(ERROR_ULP, results, exact, limit);
    }
}

/* Returns whether any result was suspect. */
static bool measure(const claim *subject, const batch *inputs, const float *results, finding *worst)
{
    if (!any_suspect(subject->kind, results, inputs->exact, worst->error))
        return false;
    for (size_t i = 0; i < CLAIM_BATCH; i++) {
        if (is_suspect(subject->kind, results[i], inputs->exact[i], worst->error)) {
            const double exact = exact_result(subject, inputs->a[i], inputs->b[i]);
            note(worst, (finding){0, error_of(subject, results[i], exact), inputs->a[i], inputs->b[i]});
        }
    }
    return true;
}

/* The first variant whose stream is the same function. */
static size_t first_alias(const job *work, size_t variant)
{
    const vm_table *const *tables = work->plan->tables;
    const size_t entry = work->subject->entry;
    size_t other = FIRST_VARIANT;
    while (!tables[other] || memcmp((const char *)tables[other] + entry, (const char *)tables[variant] + entry,
                                    sizeof(void (*)(void))) != 0)
        other++;
    return other;
}

static void check_batch(const job *work, batch *inputs, findings *found)
{
    bool is_clear[VARIANT_END] = {false};
    for (size_t variant = FIRST_VARIANT; variant < VARIANT_END; variant++) {
        const vm_table *table = work->plan->tables[variant];
        if (!table || first_alias(work, variant) != variant)
            continue;
        float *results = inputs->results[variant];
        finding *worst = &found->on[variant];
        if (!run_claim(work->subject, table, results, inputs->a, inputs->b, CLAIM_BATCH))
            worst->error = INFINITY;
        bool is_known = false;
        for (size_t other = FIRST_VARIANT; other < variant && !is_known; other++) {
            is_known =
                is_clear[other] && found->on[other].error <= worst->error &&
                memcmp((const char *)results, (const char *)inputs->results[other], sizeof *inputs->results) == 0;
        }
        is_clear[variant] = !is_known && !measure(work->subject, inputs, results, worst);
    }
}

static void check_pairs(const job *work, size_t index, batch *inputs, findings *found)
{
    random_source random = {index};
    random.state = (uint64_t)random_bits(&random) << 32 | index;
    for (size_t i = 0; i < CLAIM_BATCH; i++)
        sample_claim(work->subject, &random, &inputs->a[i], &inputs->b[i]);
    exact_results(work->subject, inputs->exact, inputs->a, inputs->b);
    check_batch(work, inputs, found);
}

static void check_sizes(const job *work, size_t index, batch *inputs, findings *found)
{
    const claim *subject = work->subject;
    const uint32_t stride = (uint32_t)work->plan->stride;
    const uint32_t first = first_size(subject) + (uint32_t)index * CLAIM_BATCH * stride;
    const uint32_t last = last_size(subject);
    for (uint32_t i = 0; i < CLAIM_BATCH; i++)
        inputs->a[i] = vm_bits_float(first + i * stride < last ? first + i * stride : last);
    exact_results(subject, inputs->exact, inputs->a, inputs->b);
    check_batch(work, inputs, found);

    for (size_t i = 0; i < CLAIM_BATCH; i++)
        inputs->a[i] = -inputs->a[i];
    if (subject->single.symmetry == ASYMMETRIC)
        exact_results(subject, inputs->exact, inputs->a, inputs->b);
    for (size_t i = 0; i < CLAIM_BATCH && subject->single.symmetry == ODD; i++)
        inputs->exact[i] = -inputs->exact[i];
    check_batch(work, inputs, found);
}

static void *work_through_batches(void *argument)
{
    worker *self = argument;
    job *work = self->job;
    const size_t batches = (size_t)((work->inputs + CLAIM_BATCH - 1) / CLAIM_BATCH);
    const bool shows_progress = isatty(STDERR_FILENO);
    batch inputs = {0};
    for (size_t index = work->next_batch++; index < batches; index = work->next_batch++) {
        if (shows_progress && index % BATCHES_PER_REPORT == 0)
            (void)fprintf(stderr, "%s %zu%%\r", work->subject->name, 100 * index / batches);
        /* Jumping about meets a large error early, after which few results are suspect. The factor is a prime. */
        const size_t scattered = (size_t)(index * UINT64_C(2654435761) % batches);
        (work->subject->pair.of ? check_pairs : check_sizes)(work, scattered, &inputs, &self->found);
    }
    return NULL;
}

findings sweep(const claim *subject, const sweep_plan *plan)
{
    const uint64_t domain = subject->pair.of ? PAIR_SAMPLES : (uint64_t)last_size(subject) - first_size(subject) + 1;
    job work = {subject, plan, (domain + plan->stride - 1) / plan->stride, 0};
    worker workers[MAX_THREADS];
    /* This thread is the first worker. If no more will start, the others do their share. */
    workers[0] = (worker){.job = &work};
    size_t started = 1;
    for (; started < plan->threads; started++) {
        workers[started] = (worker){.job = &work};
        if (pthread_create(&workers[started].thread, NULL, work_through_batches, &workers[started]) != 0)
            break;
    }
    (void)work_through_batches(&workers[0]);
    for (size_t i = 1; i < started; i++)
        (void)pthread_join(workers[i].thread, NULL);

    findings found = {0};
    for (size_t variant = FIRST_VARIANT; variant < VARIANT_END; variant++) {
        if (!plan->tables[variant])
            continue;
        for (size_t i = 0; i < started; i++)
            note(&found.on[variant], workers[i].found.on[first_alias(&work, variant)]);
        found.on[variant].inputs = subject->pair.of ? work.inputs : 2 * work.inputs;
    }
    return found;
}
