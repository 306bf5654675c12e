#include "paths.h"
#include "samples.h"

#include <math.h>
#include <string.h>

enum { VERTICES = 45, JOINTS = 300 };
typedef enum method { LINEAR, LINEAR_3X4, DUAL_QUAT } method;

typedef struct vertex {
    vm_float3 position, normal, out_position, out_normal;
    vm_float4 tangent, out_tangent;
    uint8_t joints8[4], weights8[4];
    uint16_t joints16[4], weights16[4];
    float weights[4];
} vertex;

static vertex mesh[VERTICES];
static vm_float4x4 matrices[JOINTS];
static vm_float3x4 matrices_3x4[JOINTS];
static vm_float2x4 dual_quats[JOINTS];

static void sample(random_source *random, const char *domain, void *value, size_t size)
{
    sample_ordinary(random, (value_type){"", size, 4, true}, domain, value);
}

static void make_mesh(void)
{
    random_source random = {5};
    memset(mesh, 0, sizeof mesh);
    for (size_t j = 0; j < JOINTS; j++) {
        sample(&random, "affine", &matrices[j], sizeof *matrices);
        vm_store_float3x4(&matrices_3x4[j], vm_load_float4x4(&matrices[j]));
        sample(&random, "vm_dual_quat", &dual_quats[j], sizeof *dual_quats);
    }
    for (vertex *v = mesh; v < mesh + VERTICES; v++) {
        sample(&random, "", &v->position, sizeof v->position);
        sample(&random, "unit", &v->normal, sizeof v->normal);
        sample(&random, "unit3", &v->tangent, sizeof v->tangent);
        v->tangent.w = -1;
        for (unsigned k = 0, left = 255; k < 4; left -= v->weights8[k++]) {
            v->joints16[k] = (uint16_t)(random_bits(&random) % JOINTS);
            v->joints8[k] = (uint8_t)(random_bits(&random) >> 8);
            const unsigned share = k == 0 ? 200 + random_bits(&random) % 56 : random_bits(&random) % (left + 1);
            v->weights8[k] = (uint8_t)(k == 3 ? left : share);
            v->weights16[k] = (uint16_t)(v->weights8[k] * 257);
            v->weights[k] = (float)v->weights8[k] / 255;
        }
    }
}

static vm_status skin(const vm_table *table, method how, vm_scalar_type joint_type, vm_scalar_type weight_type,
                      size_t joints)
{
    const size_t s = sizeof *mesh;
    const void *weights[] = {mesh->weights8, mesh->weights16, NULL, mesh->weights};
#define SKIN(stream, palette)                                                                                          \
    table->stream(&mesh->out_position, s, &mesh->out_normal, s, &mesh->out_tangent, s, &mesh->position, s,             \
                  &mesh->normal, s, &mesh->tangent, s,                                                                 \
                  joint_type == VM_TYPE_UINT8 ? (void *)mesh->joints8 : mesh->joints16, s, weights[weight_type], s,    \
                  VERTICES, palette, joints, joint_type, weight_type)
    if (how == DUAL_QUAT)
        return SKIN(skin_dual_quat_stream, dual_quats);
    return how == LINEAR ? SKIN(skin_linear_stream, matrices) : SKIN(skin_linear_3x4_stream, matrices_3x4);
}

/* The matrix of a dual quaternion of any length. */
static void dual_quat_matrix(const double d[8], double m[4][3])
{
    const double norm = d[0] * d[0] + d[1] * d[1] + d[2] * d[2] + d[3] * d[3];
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3;
        const size_t k = (i + 2) % 3;
        m[i][i] = 1 - 2 * (d[j] * d[j] + d[k] * d[k]) / norm;
        m[i][j] = 2 * (d[i] * d[j] + d[k] * d[3]) / norm;
        m[i][k] = 2 * (d[i] * d[k] - d[j] * d[3]) / norm;
        m[3][i] = 2 * (d[3] * d[4 + i] - d[7] * d[i] + d[j] * d[4 + k] - d[k] * d[4 + j]) / norm;
    }
}

static void blended_matrix(const vertex *v, method how, const size_t joints[4], double m[4][3])
{
    double d[8] = {0};
    memset(m, 0, 4 * sizeof *m);
    for (size_t k = 0; k < 4; k++) {
        const double weight = v->weights8[k] / 255.0;
        double side = 0;
        for (size_t i = 0; i < 4; i++)
            side += (double)dual_quats[joints[0]].m[0][i] * dual_quats[joints[k]].m[0][i];
        for (size_t i = 0; i < 8; i++)
            d[i] += copysign(weight, side) * dual_quats[joints[k]].m[i / 4][i % 4];
        for (size_t i = 0; i < 12; i++)
            m[i / 3][i % 3] += weight * matrices[joints[k]].m[i / 3][i % 3];
    }
    if (how == DUAL_QUAT)
        dual_quat_matrix(d, m);
}

/* A direction is compared as a unit vector. */
static double error_of(double m[4][3], const void *input, const void *output, bool is_point)
{
    float in[3];
    float out[3];
    double want[3];
    memcpy(in, input, sizeof in);
    memcpy(out, output, sizeof out);
    for (size_t c = 0; c < 3; c++)
        want[c] = in[0] * m[0][c] + in[1] * m[1][c] + in[2] * m[2][c] + (is_point ? m[3][c] : 0);
    const double length = is_point ? 1 : sqrt(want[0] * want[0] + want[1] * want[1] + want[2] * want[2]);
    return fabs(out[0] - want[0] / length) + fabs(out[1] - want[1] / length) + fabs(out[2] - want[2] / length);
}

static void check_mesh(const vm_table *table, method how, vm_scalar_type joint_type)
{
    for (const vertex *v = mesh; v < mesh + VERTICES; v++) {
        size_t joints[4];
        double m[4][3];
        for (size_t k = 0; k < 4; k++)
            joints[k] = joint_type == VM_TYPE_UINT8 ? v->joints8[k] : v->joints16[k];
        blended_matrix(v, how, joints, m);
        require(error_of(m, &v->position, &v->out_position, true) < 1e-5 &&
                    error_of(m, &v->normal, &v->out_normal, false) < 2e-6 &&
                    error_of(m, &v->tangent, &v->out_tangent, false) < 2e-6 && v->out_tangent.w == -1,
                "%s, method %d, vertex %td", table_name(table), how, v - mesh);
    }
}

PathTest(skin, matches_double_precision_for_every_type)
{
    const vm_scalar_type weight_types[] = {VM_TYPE_UINT8, VM_TYPE_UINT16, VM_TYPE_FLOAT};
    for (method how = LINEAR; how <= DUAL_QUAT; how++) {
        for (size_t types = 0; types < 6; types++) {
            const vm_scalar_type joint_type = types % 2 ? VM_TYPE_UINT16 : VM_TYPE_UINT8;
            make_mesh();
            cr_assert_eq(skin(table, how, joint_type, weight_types[types / 2], JOINTS), VM_OK);
            check_mesh(table, how, joint_type);
        }
    }
}

PathTest(skin, stops_before_a_joint_out_of_range)
{
    for (size_t bad = 0; bad < VERTICES; bad++) {
        make_mesh();
        mesh[bad].joints16[bad % 4] = bad % 2 ? JOINTS : UINT16_MAX;
        cr_assert_eq(skin(table, (method)(bad % 3), VM_TYPE_UINT16, VM_TYPE_FLOAT, JOINTS),
                     VM_ERROR_INDEX_OUT_OF_RANGE);
        for (size_t i = 0; i < VERTICES; i++) {
            const bool written = mesh[i].out_position.x != 0;
            require((i < bad || !written) && written == (mesh[i].out_tangent.w != 0), "%s, vertex %zu",
                    table_name(table), i);
        }
    }
    cr_assert_eq(skin(table, LINEAR, VM_TYPE_UINT8, VM_TYPE_FLOAT, 0), VM_ERROR_INDEX_OUT_OF_RANGE);
}

/* Long calls copy a misaligned palette of up to 128 joints. Each vertex takes its translation from another joint. */
PathTest(skin, finds_every_joint_wherever_the_palette_lies)
{
    enum { COUNT = 1101, MOST = 129 };
    VM_ALIGNAS(64) static float room[16 * (MOST + 1)];
    static uint8_t joints[COUNT][4];
    static vm_float3 out[COUNT];
    const vm_float3 origin = {0, 0, 0};
    const float weights[4] = {0, 0, 0, 1};
    for (size_t trial = 0; trial < 32; trial++) {
        const size_t length = MOST - trial / 16;
        vm_float4x4 *palette = (vm_float4x4 *)(void *)(room + trial % 16);
        for (size_t j = 0; j < length; j++)
            vm_store_float4x4(&palette[j], vm_mat_translation((float)j, 1, (float)trial));
        for (size_t i = 0; i < COUNT; i++)
            joints[i][3] = (uint8_t)(i % length);
        cr_assert_eq(table->skin_linear_stream(out, sizeof *out, NULL, 0, NULL, 0, &origin, 0, NULL, 0, NULL, 0, joints,
                                               sizeof *joints, weights, 0, COUNT, palette, length, VM_TYPE_UINT8,
                                               VM_TYPE_FLOAT),
                     VM_OK);
        for (size_t i = 0; i < COUNT; i++)
            require(out[i].x == (float)(i % length) && out[i].y == 1 && out[i].z == (float)trial,
                    "%s, trial %zu, vertex %zu", table_name(table), trial, i);
    }
}

PathTest(skin, refuses_other_types)
{
    cr_assert_eq(skin(table, LINEAR, VM_TYPE_FLOAT, VM_TYPE_FLOAT, JOINTS), VM_ERROR_UNSUPPORTED_TYPE);
    cr_assert_eq(skin(table, DUAL_QUAT, VM_TYPE_UINT8, VM_TYPE_UINT32, JOINTS), VM_ERROR_UNSUPPORTED_TYPE);
}

PathTest(skin, a_full_weight_on_the_identity_changes_nothing)
{
    const vm_float4x4 identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    const uint16_t full[4] = {UINT16_MAX};
    const uint8_t full8[4] = {UINT8_MAX};
    const uint8_t joints[4] = {0};
    const vm_float3 position = {0.1F, -7.3F, 1e6F};
    for (vm_scalar_type type = VM_TYPE_UINT8; type <= VM_TYPE_UINT16; type++) {
        vm_float3 out;
        cr_assert_eq(table->skin_linear_stream(&out, sizeof out, NULL, 0, NULL, 0, &position, 0, NULL, 0, NULL, 0,
                                               joints, 0, type == VM_TYPE_UINT8 ? (const void *)full8 : full, 0, 1,
                                               &identity, 1, VM_TYPE_UINT8, type),
                     VM_OK);
        cr_assert_arr_eq(&out, &position, sizeof out);
    }
}
