#include "paths.h"
#include "samples.h"

#include <math.h>
#include <string.h>

/* Enough for the trees from the middle on to take turns with the first ones. */
enum { NODES = 230, TREE = 25, GRAFTED = 180 };

typedef struct node {
    vm_float4x4 local, world;
    vm_float3x4 local_3x4, world_3x4;
    int32_t parent;
} node;

static node nodes[NODES];

static void grow_forest(void)
{
    random_source random = {3};
    memset(nodes, 0, sizeof nodes);
    for (int32_t i = 0; i < NODES; i++) {
        sample_ordinary(&random, (value_type){"", sizeof(vm_float4x4), 4, true}, "affine", &nodes[i].local);
        vm_store_float3x4(&nodes[i].local_3x4, vm_load_float4x4(&nodes[i].local));
        const int32_t place = i % TREE;
        nodes[i].parent = place == 0 ? VM_NO_PARENT : i - 1 - (int32_t)(random_bits(&random) % (uint32_t)place);
    }
    /* A node whose turn comes before its parent's. */
    nodes[GRAFTED].parent = 4 * TREE - 1;
}

static void run_both(const vm_table *table, vm_status expected)
{
    const size_t s = sizeof *nodes;
    cr_assert_eq(table->local_to_world_stream(&nodes->world, s, &nodes->local, s, &nodes->parent, s, NODES), expected);
    cr_assert_eq(table->local_to_world_3x4_stream(&nodes->world_3x4, s, &nodes->local_3x4, s, &nodes->parent, s, NODES),
                 expected);
}

/* Carries a row of the node's matrix up through its ancestors. */
static void world_row(int32_t index, size_t row, double v[4])
{
    for (size_t c = 0; c < 4; c++)
        v[c] = c == row;
    for (; index != VM_NO_PARENT; index = nodes[index].parent) {
        double next[4] = {0};
        for (size_t k = 0; k < 16; k++)
            next[k % 4] += v[k / 4] * nodes[index].local.m[k / 4][k % 4];
        memcpy(v, next, sizeof next);
    }
}

PathTest(hierarchy, matches_double_precision)
{
    grow_forest();
    run_both(table, VM_OK);
    for (int32_t i = 0; i < NODES; i++) {
        for (size_t row = 0; row < 4; row++) {
            double want[4];
            world_row(i, row, want);
            const double allowed = 2e-6 * (1 + fabs(want[0]) + fabs(want[1]) + fabs(want[2]));
            for (size_t c = 0; c < 4; c++)
                require(fabs(nodes[i].world.m[row][c] - want[c]) <= allowed &&
                            (c == 3 || fabs(nodes[i].world_3x4.m[c][row] - want[c]) <= allowed),
                        "%s, node %d", table_name(table), i);
        }
    }
}

PathTest(hierarchy, works_in_place)
{
    const size_t s = sizeof *nodes;
    grow_forest();
    run_both(table, VM_OK);
    cr_assert_eq(table->local_to_world_stream(&nodes->local, s, &nodes->local, s, &nodes->parent, s, NODES), VM_OK);
    cr_assert_eq(table->local_to_world_3x4_stream(&nodes->local_3x4, s, &nodes->local_3x4, s, &nodes->parent, s, NODES),
                 VM_OK);
    for (size_t i = 0; i < NODES; i++) {
        cr_assert_arr_eq(&nodes[i].local, &nodes[i].world, sizeof(vm_float4x4));
        cr_assert_arr_eq(&nodes[i].local_3x4, &nodes[i].world_3x4, sizeof(vm_float3x4));
    }
}

static void check_stop(const vm_table *table, int32_t bad)
{
    const struct {
        int32_t parent;
        vm_status status;
    } faults[] = {{bad, VM_ERROR_PARENT_ORDER},         {NODES - 1, VM_ERROR_PARENT_ORDER},
                  {NODES, VM_ERROR_INDEX_OUT_OF_RANGE}, {INT32_MAX, VM_ERROR_INDEX_OUT_OF_RANGE},
                  {-2, VM_ERROR_INDEX_OUT_OF_RANGE},    {INT32_MIN, VM_ERROR_INDEX_OUT_OF_RANGE}};
    for (size_t f = 0; f < sizeof faults / sizeof *faults; f++) {
        grow_forest();
        nodes[bad].parent = faults[f].parent;
        run_both(table, faults[f].status);
        for (int32_t i = 0; i < NODES; i++)
            require((nodes[i].world.m[3][3] == 1) == (i < bad) && (nodes[i].world_3x4.m[0][3] != 0) == (i < bad),
                    "%s, node %d with a fault at %d", table_name(table), i, bad);
    }
}

PathTest(hierarchy, stops_at_a_bad_parent)
{
    static const int32_t places[] = {0, 20, 5 * TREE - 1, 5 * TREE, 5 * TREE + 1, GRAFTED + 1, NODES - 1};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        check_stop(table, places[i]);
}
