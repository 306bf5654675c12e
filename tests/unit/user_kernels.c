#include "kernels.h"
#include "paths.h"
#include "samples.h"

#include <math.h>

enum { MOST = 1500 };
static const size_t counts[] = {1, 2, 3, 7, 15, 16, 17, 33, 67, MOST};
enum { COUNTS = sizeof counts / sizeof *counts };

static void activate(const vm_table *table)
{
    cr_assert_eq(vm_init_with(&(vm_config){table->isa, table->mode}), VM_OK);
}

PathTest(user_kernels, follow_the_active_path_and_mode)
{
    activate(table);
    float path = 0;
    cr_assert_eq(which_path(&path, sizeof path, 1), VM_OK);
    const bool has_own_build = table->mode == VM_MODE_REPRODUCIBLE && table->isa != VM_ISA_SCALAR;
    cr_assert_eq(path, (float)table->isa + (has_own_build ? 100.0F : 0), "%s ran %g", table_name(table), path);
}

PathTest(user_kernels, update_each_element_once)
{
    activate(table);
    static struct {
        vm_float3 point;
        uint8_t landed;
    } all[MOST];
    for (size_t c = 0; c < COUNTS; c++) {
        const size_t count = counts[c];
        for (size_t i = 0; i < count; i++)
            all[i].point = (vm_float3){(float)i, (float)(i % 5), 0};
        const vm_float3 step = {1, -2, 3};
        cr_assert_eq(fall(&all->point, sizeof *all, &all->landed, sizeof *all, &step, 0, count, 9), VM_OK);
        for (size_t i = 0; i < count; i++) {
            const vm_float3 p = all[i].point;
            require(p.x == (float)i + 1 && p.y == (i % 5 < 2 ? 9 : (float)(i % 5) - 2) && p.z == 3 &&
                        all[i].landed == (i % 5 < 2),
                    "%s, %zu of %zu", table_name(table), i, count);
        }
    }
}

Test(user_kernels, keep_the_stream_contract)
{
    vm_float3 points[4] = {{1, 2, 3}};
    cr_expect_eq(fall(NULL, 12, NULL, 0, points, 12, 2, 0), VM_ERROR_NULL_ARRAY);
    cr_expect_eq(fall(points, 8, NULL, 0, points + 2, 12, 2, 0), VM_ERROR_OUTPUT_STRIDE);
    cr_expect_eq(fall(points, 12, NULL, 0, points + 1, 12, 2, 0), VM_ERROR_OVERLAP);
    cr_expect_eq(fall(points, 12, NULL, 0, points, 12, SIZE_MAX, 0), VM_ERROR_SIZE_OVERFLOW);
    cr_expect_eq(summarise(points, 12, 2, points + 1, points + 2, points + 3), VM_ERROR_OVERLAP);
    cr_expect_eq(summarise(points, 12, 1, points + 1, points + 2, NULL), VM_ERROR_NULL_ARRAY);
    cr_expect_eq(summarise(NULL, 0, 0, NULL, NULL, NULL), VM_OK);
    cr_expect(points[0].x == 1 && points[1].x == 0 && points[2].x == 0);
}

PathTest(user_kernels, take_an_array_for_each_component)
{
    activate(table);
    static float a[7][MOST];
    const float factor = 2;
    for (size_t c = 0; c < COUNTS; c++) {
        const size_t count = counts[c];
        for (size_t i = 0; i < count; i++)
            a[2][i] = 1, a[3][i] = 2, a[4][i] = (float)i, a[5][i] = -(float)i, a[6][i] = 0.5F;
        cr_assert_eq(split(a[0], 4, a[1], 4, a[2], 4, a[3], 4, a[4], 4, a[5], 4, a[6], 4, count, &factor), VM_OK);
        for (size_t i = 0; i < count; i++)
            require(a[0][i] == 0.5F && a[1][i] == (float)i && a[2][i] == 1 + 2 * (float)i &&
                        a[3][i] == 2 - 2 * (float)i,
                    "%s, %zu of %zu", table_name(table), i, count);
    }
}

/* The order that VM_SUM documents. */
static float sum_in_order(const vm_float4 *v, size_t count)
{
    float partial[16] = {0};
    for (size_t i = 0; i < count; i++)
        partial[i % 16] += v[i].x;
    for (size_t half = 8; half > 0; half /= 2) {
        for (size_t i = 0; i < half; i++)
            partial[i] += partial[i + half];
    }
    return partial[0];
}

PathTest(user_kernels, reduce_to_the_same_bits_at_any_width)
{
    activate(table);
    static vm_float4 v[MOST];
    random_source random = {7};
    vm_float3 sum;
    vm_float3 least;
    vm_float3 greatest;
    for (size_t c = 0; c < COUNTS; c++) {
        const size_t count = counts[c];
        float low = INFINITY;
        float high = -INFINITY;
        for (size_t i = 0; i < count; i++) {
            v[i] = (vm_float4){random_between(&random, -9, 9), i % 3 == 1 ? NAN : random_between(&random, 1, 9),
                               i % 2 ? 0.0F : -0.0F, 0};
            low = fminf(low, v[i].y);
            high = fmaxf(high, v[i].y);
        }
        cr_assert_eq(summarise((const vm_float3 *)v, sizeof *v, count, &sum, &least, &greatest), VM_OK);
        cr_assert(sum.x == sum_in_order(v, count) && least.y == low && greatest.y == high, "%s, %zu", table_name(table),
                  count);
        cr_assert(vm_float_bits(least.z) == 0 && vm_float_bits(greatest.z) == 0);
    }
    cr_assert_eq(summarise(NULL, 0, 0, &sum, &least, &greatest), VM_OK);
    cr_assert(sum.x == 0 && least.x == INFINITY && greatest.x == -INFINITY);
}

PathTest(user_kernels, gather_only_from_inside_the_table)
{
    activate(table);
    const vm_float3 entries[3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
    static uint16_t index[MOST];
    static vm_float3 out[MOST];
    for (size_t c = 0; c < COUNTS; c++) {
        const size_t count = counts[c];
        for (size_t i = 0; i < count; i++)
            index[i] = (uint16_t)(i + 1 == count ? 60000 : i * i % 3);
        cr_assert_eq(look_up(out, 12, index, 2, count, entries, 3, false), VM_OK);
        for (size_t i = 0; i < count; i++)
            require(out[i].z == (index[i] < 3 ? entries[index[i]].z : 0), "%s, %zu of %zu", table_name(table), i,
                    count);
        out[count - 1].x = -1;
        cr_assert_eq(look_up(out, 12, index, 2, count - 1, entries, 3, true), VM_OK);
        cr_assert_eq(look_up(out, 12, index, 2, count, entries, 3, true), VM_ERROR_INDEX_OUT_OF_RANGE);
        cr_assert_eq(out[count - 1].x, -1);
        cr_assert(look_up(out, 12, index, 2, count, NULL, 0, false) == VM_OK && out[0].x == 0);
    }
}

PathTest(user_kernels, know_each_elements_index)
{
    activate(table);
    static uint32_t out[MOST][2];
    vm_float4x4 moves[5] = {0};
    for (size_t i = 0; i < 5; i++)
        moves[i].m[3][1] = (float)(1U << i);
    for (size_t c = 0; c < COUNTS; c++) {
        const size_t count = counts[c];
        vm_float2 sum;
        cr_assert_eq(number(*out, sizeof *out, count, moves, 5, &sum), VM_OK);
        cr_assert_eq(sum.y, count < 5 ? (float)((1U << count) - 1) : 31);
        for (size_t i = 0; i < count; i++)
            require(out[i][0] == i, "%s, %zu of %zu", table_name(table), i, count);
    }
}
