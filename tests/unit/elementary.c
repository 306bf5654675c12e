/* A quick version of vecmath-accuracy, for every path that the tests reach. */
#include "findings.h"
#include "paths.h"

#include <math.h>
#include <stdlib.h>

enum { SAMPLES = CLAIM_BATCH };

static void require_bound(const claim *subject, const vm_table *table, const float *a, const float *b, size_t count)
{
    float results[CLAIM_BATCH];
    require(run_claim(subject, table, results, a, b, count), "%s was refused", subject->stream);
    for (size_t i = 0; i < count; i++) {
        const double error = error_of(subject, results[i], exact_result(subject, a[i], b[i]));
        require(error <= subject->bound, "%s, %s: %a, %a gives %a, an error of %g", subject->name, table_name(table),
                a[i], b[i], results[i], error);
    }
}

PathTest(elementary, bounds_hold_on_a_sample)
{
    random_source random = {1};
    float a[SAMPLES];
    float b[SAMPLES];
    for (const claim *subject = claims; subject < claims + claim_count; subject++) {
        for (size_t round = 0; round < 4; round++) {
            for (size_t i = 0; i < SAMPLES; i++)
                sample_claim(subject, &random, &a[i], &b[i]);
            require_bound(subject, table, a, b, SAMPLES);
        }
    }
}

PathTest(elementary, bounds_hold_on_the_worst_inputs_found)
{
    findings *all = calloc(claim_count, sizeof *all);
    cr_assert(all && read_findings(all));
    size_t replayed = 0;
    for (size_t i = 0; i < claim_count; i++) {
        for (const finding *worst = all[i].on; worst < all[i].on + VARIANT_END; worst++) {
            if (worst->error > 0) {
                require_bound(&claims[i], table, &worst->a, &worst->b, 1);
                replayed++;
            }
        }
    }
    free(all);
    cr_assert_gt(replayed, 0);
}

/* An error of one ULP there would make a later acos or sqrt(1 - s * s) NaN. */
PathTest(elementary, sines_and_cosines_never_exceed_one)
{
    static const char *const names[] = {"sin", "cos", "sincos.sine", "sincos.cosine"};
    float angles[CLAIM_BATCH];
    float results[CLAIM_BATCH];
    for (int quarters = 0; quarters <= 4; quarters++) {
        for (int start = -8 * CLAIM_BATCH; start < 8 * CLAIM_BATCH; start += CLAIM_BATCH) {
            for (int i = 0; i < CLAIM_BATCH; i++)
                angles[i] = (float)(quarters * M_PI_2 + (start + i) * 0x1p-23);
            for (size_t k = 0; k < sizeof names / sizeof *names; k++) {
                cr_assert(run_claim(find_claim(names[k]), table, results, angles, NULL, CLAIM_BATCH));
                for (size_t i = 0; i < CLAIM_BATCH; i++)
                    require(fabsf(results[i]) <= 1, "%s, %s: %a", names[k], table_name(table), angles[i]);
            }
        }
    }
}

static bool is_first_of(float scalar, vm_vec v)
{
    return vm_float_bits(scalar) == vm_float_bits(vm_lanes_first(v)) || (isnan(scalar) && isnan(vm_lanes_first(v)));
}

PathTest(elementary, scalar_forms_equal_vector_forms)
{
    const struct {
        float(VM_CALL *scalar)(float);
        vm_vec(VM_CALL *vector)(vm_vec);
    } twins[] = {
        {table->scalar_sin, table->vec_sin},
        {table->scalar_sin_est, table->vec_sin_est},
        {table->scalar_cos, table->vec_cos},
        {table->scalar_cos_est, table->vec_cos_est},
        {table->scalar_asin, table->vec_asin},
        {table->scalar_asin_est, table->vec_asin_est},
        {table->scalar_acos, table->vec_acos},
        {table->scalar_acos_est, table->vec_acos_est},
        {table->scalar_mod_angle, table->vec_mod_angles},
    };
    random_source random = {2};
    for (int i = 0; i < SAMPLES; i++) {
        const float x = ldexpf(random_between(&random, -1, 1), i % 2 * i / 32);
        const vm_vec v = vm_constant(x, 1e30F, NAN, 0);
        for (size_t k = 0; k < sizeof twins / sizeof *twins; k++)
            require(is_first_of(twins[k].scalar(x), twins[k].vector(v)), "pair %zu, %s: %a", k, table_name(table), x);
        for (int estimate = 0; estimate < 2; estimate++) {
            float scalars[2];
            vm_vec vectors[2];
            (estimate ? table->scalar_sincos_est : table->scalar_sincos)(&scalars[0], &scalars[1], x);
            (estimate ? table->vec_sincos_est : table->vec_sincos)(&vectors[0], &vectors[1], v);
            require(is_first_of(scalars[0], vectors[0]) && is_first_of(scalars[1], vectors[1]), "sincos, %s: %a",
                    table_name(table), x);
        }
    }
}
