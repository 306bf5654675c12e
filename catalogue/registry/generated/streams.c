/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#include "../registry.h"

#define COUNTED(array) array, sizeof(array) / sizeof *(array)

static const stream_array arrays_vec_add_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_add_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_add_stream : vm_vec_add_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_add(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_add(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_subtract_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_subtract_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_subtract_stream : vm_vec_subtract_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_subtract(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_subtract(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_multiply_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_multiply_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_multiply_stream : vm_vec_multiply_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_multiply(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_multiply(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_divide_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_divide_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_divide_stream : vm_vec_divide_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_divide(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_divide(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_multiply_add_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
    {"c", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 3},
};
static vm_status run_vec_multiply_add_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_multiply_add_stream : vm_vec_multiply_add_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec_multiply_add(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    const vm_vec c = vm_read_float(arrays[3].data, 0);
    out = table->vec_multiply_add(a, b, c);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_negative_multiply_subtract_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
    {"c", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 3},
};
static vm_status run_vec_negative_multiply_subtract_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_negative_multiply_subtract_stream : vm_vec_negative_multiply_subtract_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec_negative_multiply_subtract(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    const vm_vec c = vm_read_float(arrays[3].data, 0);
    out = table->vec_negative_multiply_subtract(a, b, c);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_negate_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
};
static vm_status run_vec_negate_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_negate_stream : vm_vec_negate_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_negate(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->vec_negate(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_abs_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
};
static vm_status run_vec_abs_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_abs_stream : vm_vec_abs_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_abs(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->vec_abs(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_min_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_min_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_min_stream : vm_vec_min_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_min(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_min(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_max_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_max_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_max_stream : vm_vec_max_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_max(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_max(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_scale_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"s", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
};
static vm_status run_vec_scale_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_scale_stream : vm_vec_scale_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_scale(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->vec_scale(v, *(float *)(void *)arrays[2].data);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_equal_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_equal_stream : vm_vec_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_equal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_equal(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_in_bounds_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"bounds", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0..4", 2},
};
static vm_status run_vec_in_bounds_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_in_bounds_stream : vm_vec_in_bounds_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_in_bounds(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    const vm_vec bounds = vm_read_float(arrays[2].data, 0);
    out = table->vec_in_bounds(v, bounds);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_equal_stream : vm_vec3_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_equal(a, b);
}

static const stream_array arrays_vec3_in_bounds_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"bounds", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "1..5", 2},
};
static vm_status run_vec3_in_bounds_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_in_bounds_stream : vm_vec3_in_bounds_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_in_bounds(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_vec bounds = vm_read_float3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_in_bounds(v, bounds);
}

static const stream_array arrays_vec_sin_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_sin_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_sin_stream : vm_vec_sin_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_sin(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_sin(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_sincos_stream[] = {
    {"sine", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"cosine", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 1},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 2},
};
static vm_status run_vec_sincos_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_sincos_stream : vm_vec_sincos_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_sincos(const vm_table *table, const vm_array *arrays)
{
    vm_vec sine;
    vm_vec cosine;
    const vm_vec x = vm_read_float(arrays[2].data, 0);
    table->vec_sincos(&sine, &cosine, x);
    vm_write_float(arrays[0].data, 0, sine);
    vm_write_float(arrays[1].data, 0, cosine);
}

static const stream_array arrays_sphere_cull_stream[] = {
    {"visible", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"spheres", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 1},
    {"planes", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_TABLE, "float4", 6, "plane", 2},
};
static vm_status run_sphere_cull_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_cull_stream : vm_sphere_cull_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data, arrays[2].stride);
}
static void element_sphere_cull(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->sphere_cull((vm_sphere *)(void *)arrays[1].data,
        (void *)arrays[2].data, arrays[2].stride);
}

static const stream_array arrays_vec3_dot_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_dot_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_dot_stream : vm_vec3_dot_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_dot(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    out = table->vec3_dot(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_dot_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_vec4_dot_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_dot_stream : vm_vec4_dot_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_dot(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->vec4_dot(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_cross_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_cross_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_cross_stream : vm_vec3_cross_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_cross(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    out = table->vec3_cross(a, b);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_length_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_length_stream : vm_vec3_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    out = table->vec3_length(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_normalize_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_normalize_stream : vm_vec3_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    out = table->vec3_normalize(v);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_normalize_est_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_normalize_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_normalize_est_stream : vm_vec3_normalize_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_normalize_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    out = table->vec3_normalize_est(v);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_multiply_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"a", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 1},
    {"b", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 2},
};
static vm_status run_mat_multiply_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_multiply_stream : vm_mat_multiply_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_mat_multiply(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_mat a = vm_read_float4x4(arrays[1].data, 0);
    const vm_mat b = vm_read_float4x4(arrays[2].data, 0);
    out = table->mat_multiply(&a, &b);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_transpose_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 1},
};
static vm_status run_mat_transpose_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_transpose_stream : vm_mat_transpose_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_transpose(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    out = table->mat_transpose(&m);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_inverse_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"determinant", {"float", sizeof(float), 4, true}, ROLE_OPTIONAL_OUT, "float", 1, "", 1},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 2},
};
static vm_status run_mat_inverse_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_inverse_stream : vm_mat_inverse_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_mat_inverse(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    vm_vec determinant;
    const vm_mat m = vm_read_float4x4(arrays[2].data, 0);
    out = table->mat_inverse(&determinant, &m);
    vm_write_float4x4(arrays[0].data, 0, out);
    vm_write_float(arrays[1].data, 0, determinant);
}

static const stream_array arrays_mat_determinant_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 1},
};
static vm_status run_mat_determinant_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_determinant_stream : vm_mat_determinant_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_determinant(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    out = table->mat_determinant(&m);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_convert_float_to_half_stream[] = {
    {"out", {"vm_half", sizeof(vm_half), 2, false}, ROLE_OUT, "half", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-100..100", 1},
};
static vm_status run_convert_float_to_half_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_float_to_half_stream : vm_convert_float_to_half_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_convert_float_to_half(const vm_table *table, const vm_array *arrays)
{
    *(vm_half *)(void *)arrays[0].data = (vm_half)table->convert_float_to_half(*(float *)(void *)arrays[1].data);
}

static const stream_array arrays_convert_half_to_float_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"vm_half", sizeof(vm_half), 2, false}, ROLE_IN, "half", 1, "", 1},
};
static vm_status run_convert_half_to_float_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_half_to_float_stream : vm_convert_half_to_float_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_convert_half_to_float(const vm_table *table, const vm_array *arrays)
{
    *(float *)(void *)arrays[0].data = (float)table->convert_half_to_float(*(vm_half *)(void *)arrays[1].data);
}

static const stream_array arrays_load_byte2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_byte2", sizeof(vm_byte2), sizeof(vm_byte2), false}, ROLE_IN, "byte2", 1, "", 1},
};
static vm_status run_load_byte2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_byte2_stream : vm_load_byte2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_byte2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_byte2((vm_byte2 *)(void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_store_byte2_stream[] = {
    {"dst", {"vm_byte2", sizeof(vm_byte2), sizeof(vm_byte2), false}, ROLE_OUT, "byte2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "-127..127", 1},
};
static vm_status run_store_byte2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_byte2_stream : vm_store_byte2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_byte2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_byte2((vm_byte2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_byten2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_byten2", sizeof(vm_byten2), sizeof(vm_byten2), false}, ROLE_IN, "byten2", 1, "", 1},
};
static vm_status run_load_byten2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_byten2_stream : vm_load_byten2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_byten2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_byten2((vm_byten2 *)(void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_store_byten2_stream[] = {
    {"dst", {"vm_byten2", sizeof(vm_byten2), sizeof(vm_byten2), false}, ROLE_OUT, "byten2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "-1..1", 1},
};
static vm_status run_store_byten2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_byten2_stream : vm_store_byten2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_byten2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_byten2((vm_byten2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_ubyte2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_ubyte2", sizeof(vm_ubyte2), sizeof(vm_ubyte2), false}, ROLE_IN, "ubyte2", 1, "", 1},
};
static vm_status run_load_ubyte2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_ubyte2_stream : vm_load_ubyte2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_ubyte2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_ubyte2((vm_ubyte2 *)(void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_store_ubyte2_stream[] = {
    {"dst", {"vm_ubyte2", sizeof(vm_ubyte2), sizeof(vm_ubyte2), false}, ROLE_OUT, "ubyte2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "0..255", 1},
};
static vm_status run_store_ubyte2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_ubyte2_stream : vm_store_ubyte2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_ubyte2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_ubyte2((vm_ubyte2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_ubyten2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_ubyten2", sizeof(vm_ubyten2), sizeof(vm_ubyten2), false}, ROLE_IN, "ubyten2", 1, "", 1},
};
static vm_status run_load_ubyten2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_ubyten2_stream : vm_load_ubyten2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_ubyten2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_ubyten2((vm_ubyten2 *)(void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_store_ubyten2_stream[] = {
    {"dst", {"vm_ubyten2", sizeof(vm_ubyten2), sizeof(vm_ubyten2), false}, ROLE_OUT, "ubyten2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "0..1", 1},
};
static vm_status run_store_ubyten2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_ubyten2_stream : vm_store_ubyten2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_ubyten2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_ubyten2((vm_ubyten2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_byte4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_byte4", sizeof(vm_byte4), sizeof(vm_byte4), false}, ROLE_IN, "byte4", 1, "", 1},
};
static vm_status run_load_byte4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_byte4_stream : vm_load_byte4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_byte4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_byte4((vm_byte4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_byte4_stream[] = {
    {"dst", {"vm_byte4", sizeof(vm_byte4), sizeof(vm_byte4), false}, ROLE_OUT, "byte4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-127..127", 1},
};
static vm_status run_store_byte4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_byte4_stream : vm_store_byte4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_byte4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_byte4((vm_byte4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_byten4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_byten4", sizeof(vm_byten4), sizeof(vm_byten4), false}, ROLE_IN, "byten4", 1, "", 1},
};
static vm_status run_load_byten4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_byten4_stream : vm_load_byten4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_byten4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_byten4((vm_byten4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_byten4_stream[] = {
    {"dst", {"vm_byten4", sizeof(vm_byten4), sizeof(vm_byten4), false}, ROLE_OUT, "byten4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-1..1", 1},
};
static vm_status run_store_byten4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_byten4_stream : vm_store_byten4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_byten4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_byten4((vm_byten4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_ubyte4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_ubyte4", sizeof(vm_ubyte4), sizeof(vm_ubyte4), false}, ROLE_IN, "ubyte4", 1, "", 1},
};
static vm_status run_load_ubyte4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_ubyte4_stream : vm_load_ubyte4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_ubyte4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_ubyte4((vm_ubyte4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_ubyte4_stream[] = {
    {"dst", {"vm_ubyte4", sizeof(vm_ubyte4), sizeof(vm_ubyte4), false}, ROLE_OUT, "ubyte4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..255", 1},
};
static vm_status run_store_ubyte4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_ubyte4_stream : vm_store_ubyte4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_ubyte4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_ubyte4((vm_ubyte4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_ubyten4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_ubyten4", sizeof(vm_ubyten4), sizeof(vm_ubyten4), false}, ROLE_IN, "ubyten4", 1, "", 1},
};
static vm_status run_load_ubyten4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_ubyten4_stream : vm_load_ubyten4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_ubyten4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_ubyten4((vm_ubyten4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_ubyten4_stream[] = {
    {"dst", {"vm_ubyten4", sizeof(vm_ubyten4), sizeof(vm_ubyten4), false}, ROLE_OUT, "ubyten4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_store_ubyten4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_ubyten4_stream : vm_store_ubyten4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_ubyten4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_ubyten4((vm_ubyten4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_short2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_short2", sizeof(vm_short2), sizeof(vm_short2), false}, ROLE_IN, "short2", 1, "", 1},
};
static vm_status run_load_short2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_short2_stream : vm_load_short2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_short2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_short2((vm_short2 *)(void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_store_short2_stream[] = {
    {"dst", {"vm_short2", sizeof(vm_short2), sizeof(vm_short2), false}, ROLE_OUT, "short2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "-32767..32767", 1},
};
static vm_status run_store_short2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_short2_stream : vm_store_short2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_short2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_short2((vm_short2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_shortn2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_shortn2", sizeof(vm_shortn2), sizeof(vm_shortn2), false}, ROLE_IN, "shortn2", 1, "", 1},
};
static vm_status run_load_shortn2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_shortn2_stream : vm_load_shortn2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_shortn2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_shortn2((vm_shortn2 *)(void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_store_shortn2_stream[] = {
    {"dst", {"vm_shortn2", sizeof(vm_shortn2), sizeof(vm_shortn2), false}, ROLE_OUT, "shortn2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "-1..1", 1},
};
static vm_status run_store_shortn2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_shortn2_stream : vm_store_shortn2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_shortn2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_shortn2((vm_shortn2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_ushort2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_ushort2", sizeof(vm_ushort2), sizeof(vm_ushort2), false}, ROLE_IN, "ushort2", 1, "", 1},
};
static vm_status run_load_ushort2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_ushort2_stream : vm_load_ushort2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_ushort2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_ushort2((vm_ushort2 *)(void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_store_ushort2_stream[] = {
    {"dst", {"vm_ushort2", sizeof(vm_ushort2), sizeof(vm_ushort2), false}, ROLE_OUT, "ushort2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "0..65535", 1},
};
static vm_status run_store_ushort2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_ushort2_stream : vm_store_ushort2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_ushort2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_ushort2((vm_ushort2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_ushortn2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_ushortn2", sizeof(vm_ushortn2), sizeof(vm_ushortn2), false}, ROLE_IN, "ushortn2", 1, "", 1},
};
static vm_status run_load_ushortn2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_ushortn2_stream : vm_load_ushortn2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_ushortn2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_ushortn2((vm_ushortn2 *)(void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_store_ushortn2_stream[] = {
    {"dst", {"vm_ushortn2", sizeof(vm_ushortn2), sizeof(vm_ushortn2), false}, ROLE_OUT, "ushortn2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "0..1", 1},
};
static vm_status run_store_ushortn2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_ushortn2_stream : vm_store_ushortn2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_ushortn2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_ushortn2((vm_ushortn2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_short4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_short4", sizeof(vm_short4), sizeof(vm_short4), false}, ROLE_IN, "short4", 1, "", 1},
};
static vm_status run_load_short4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_short4_stream : vm_load_short4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_short4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_short4((vm_short4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_short4_stream[] = {
    {"dst", {"vm_short4", sizeof(vm_short4), sizeof(vm_short4), false}, ROLE_OUT, "short4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-32767..32767", 1},
};
static vm_status run_store_short4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_short4_stream : vm_store_short4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_short4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_short4((vm_short4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_shortn4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_shortn4", sizeof(vm_shortn4), sizeof(vm_shortn4), false}, ROLE_IN, "shortn4", 1, "", 1},
};
static vm_status run_load_shortn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_shortn4_stream : vm_load_shortn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_shortn4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_shortn4((vm_shortn4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_shortn4_stream[] = {
    {"dst", {"vm_shortn4", sizeof(vm_shortn4), sizeof(vm_shortn4), false}, ROLE_OUT, "shortn4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-1..1", 1},
};
static vm_status run_store_shortn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_shortn4_stream : vm_store_shortn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_shortn4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_shortn4((vm_shortn4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_ushort4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_ushort4", sizeof(vm_ushort4), sizeof(vm_ushort4), false}, ROLE_IN, "ushort4", 1, "", 1},
};
static vm_status run_load_ushort4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_ushort4_stream : vm_load_ushort4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_ushort4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_ushort4((vm_ushort4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_ushort4_stream[] = {
    {"dst", {"vm_ushort4", sizeof(vm_ushort4), sizeof(vm_ushort4), false}, ROLE_OUT, "ushort4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..65535", 1},
};
static vm_status run_store_ushort4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_ushort4_stream : vm_store_ushort4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_ushort4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_ushort4((vm_ushort4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_ushortn4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_ushortn4", sizeof(vm_ushortn4), sizeof(vm_ushortn4), false}, ROLE_IN, "ushortn4", 1, "", 1},
};
static vm_status run_load_ushortn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_ushortn4_stream : vm_load_ushortn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_ushortn4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_ushortn4((vm_ushortn4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_ushortn4_stream[] = {
    {"dst", {"vm_ushortn4", sizeof(vm_ushortn4), sizeof(vm_ushortn4), false}, ROLE_OUT, "ushortn4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_store_ushortn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_ushortn4_stream : vm_store_ushortn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_ushortn4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_ushortn4((vm_ushortn4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_color_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_color", sizeof(vm_color), sizeof(vm_color), false}, ROLE_IN, "color", 1, "", 1},
};
static vm_status run_load_color_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_color_stream : vm_load_color_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_color(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_color((vm_color *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_color_stream[] = {
    {"dst", {"vm_color", sizeof(vm_color), sizeof(vm_color), false}, ROLE_OUT, "color", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_store_color_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_color_stream : vm_store_color_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_color(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_color((vm_color *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_u565_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"src", {"vm_u565", sizeof(vm_u565), sizeof(vm_u565), false}, ROLE_IN, "u565", 1, "", 1},
};
static vm_status run_load_u565_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_u565_stream : vm_load_u565_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_u565(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_u565((vm_u565 *)(void *)arrays[1].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_store_u565_stream[] = {
    {"dst", {"vm_u565", sizeof(vm_u565), sizeof(vm_u565), false}, ROLE_OUT, "u565", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "0..31", 1},
};
static vm_status run_store_u565_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_u565_stream : vm_store_u565_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_u565(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    table->store_u565((vm_u565 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_u555_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_u555", sizeof(vm_u555), sizeof(vm_u555), false}, ROLE_IN, "u555", 1, "", 1},
};
static vm_status run_load_u555_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_u555_stream : vm_load_u555_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_u555(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_u555((vm_u555 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_u555_stream[] = {
    {"dst", {"vm_u555", sizeof(vm_u555), sizeof(vm_u555), false}, ROLE_OUT, "u555", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..31", 1},
};
static vm_status run_store_u555_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_u555_stream : vm_store_u555_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_u555(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_u555((vm_u555 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_unibble4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_unibble4", sizeof(vm_unibble4), sizeof(vm_unibble4), false}, ROLE_IN, "unibble4", 1, "", 1},
};
static vm_status run_load_unibble4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_unibble4_stream : vm_load_unibble4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_unibble4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_unibble4((vm_unibble4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_unibble4_stream[] = {
    {"dst", {"vm_unibble4", sizeof(vm_unibble4), sizeof(vm_unibble4), false}, ROLE_OUT, "unibble4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..15", 1},
};
static vm_status run_store_unibble4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_unibble4_stream : vm_store_unibble4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_unibble4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_unibble4((vm_unibble4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_dec4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_dec4", sizeof(vm_dec4), sizeof(vm_dec4), false}, ROLE_IN, "dec4", 1, "", 1},
};
static vm_status run_load_dec4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_dec4_stream : vm_load_dec4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_dec4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_dec4((vm_dec4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_dec4_stream[] = {
    {"dst", {"vm_dec4", sizeof(vm_dec4), sizeof(vm_dec4), false}, ROLE_OUT, "dec4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-511..511", 1},
};
static vm_status run_store_dec4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_dec4_stream : vm_store_dec4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_dec4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_dec4((vm_dec4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_xdec4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_xdec4", sizeof(vm_xdec4), sizeof(vm_xdec4), false}, ROLE_IN, "xdec4", 1, "", 1},
};
static vm_status run_load_xdec4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_xdec4_stream : vm_load_xdec4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_xdec4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_xdec4((vm_xdec4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_xdec4_stream[] = {
    {"dst", {"vm_xdec4", sizeof(vm_xdec4), sizeof(vm_xdec4), false}, ROLE_OUT, "xdec4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-511..511", 1},
};
static vm_status run_store_xdec4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_xdec4_stream : vm_store_xdec4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_xdec4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_xdec4((vm_xdec4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_udec4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_udec4", sizeof(vm_udec4), sizeof(vm_udec4), false}, ROLE_IN, "udec4", 1, "", 1},
};
static vm_status run_load_udec4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_udec4_stream : vm_load_udec4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_udec4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_udec4((vm_udec4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_udec4_stream[] = {
    {"dst", {"vm_udec4", sizeof(vm_udec4), sizeof(vm_udec4), false}, ROLE_OUT, "udec4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1023", 1},
};
static vm_status run_store_udec4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_udec4_stream : vm_store_udec4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_udec4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_udec4((vm_udec4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_decn4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_decn4", sizeof(vm_decn4), sizeof(vm_decn4), false}, ROLE_IN, "decn4", 1, "", 1},
};
static vm_status run_load_decn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_decn4_stream : vm_load_decn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_decn4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_decn4((vm_decn4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_decn4_stream[] = {
    {"dst", {"vm_decn4", sizeof(vm_decn4), sizeof(vm_decn4), false}, ROLE_OUT, "decn4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-1..1", 1},
};
static vm_status run_store_decn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_decn4_stream : vm_store_decn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_decn4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_decn4((vm_decn4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_xdecn4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_xdecn4", sizeof(vm_xdecn4), sizeof(vm_xdecn4), false}, ROLE_IN, "xdecn4", 1, "", 1},
};
static vm_status run_load_xdecn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_xdecn4_stream : vm_load_xdecn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_xdecn4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_xdecn4((vm_xdecn4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_xdecn4_stream[] = {
    {"dst", {"vm_xdecn4", sizeof(vm_xdecn4), sizeof(vm_xdecn4), false}, ROLE_OUT, "xdecn4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-1..1", 1},
};
static vm_status run_store_xdecn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_xdecn4_stream : vm_store_xdecn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_xdecn4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_xdecn4((vm_xdecn4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_udecn4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_udecn4", sizeof(vm_udecn4), sizeof(vm_udecn4), false}, ROLE_IN, "udecn4", 1, "", 1},
};
static vm_status run_load_udecn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_udecn4_stream : vm_load_udecn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_udecn4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_udecn4((vm_udecn4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_udecn4_stream[] = {
    {"dst", {"vm_udecn4", sizeof(vm_udecn4), sizeof(vm_udecn4), false}, ROLE_OUT, "udecn4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_store_udecn4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_udecn4_stream : vm_store_udecn4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_udecn4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_udecn4((vm_udecn4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_udecn4_xr_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_udecn4", sizeof(vm_udecn4), sizeof(vm_udecn4), false}, ROLE_IN, "udecn4_xr", 1, "", 1},
};
static vm_status run_load_udecn4_xr_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_udecn4_xr_stream : vm_load_udecn4_xr_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_udecn4_xr(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_udecn4_xr((vm_udecn4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_udecn4_xr_stream[] = {
    {"dst", {"vm_udecn4", sizeof(vm_udecn4), sizeof(vm_udecn4), false}, ROLE_OUT, "udecn4_xr", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_store_udecn4_xr_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_udecn4_xr_stream : vm_store_udecn4_xr_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_udecn4_xr(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_udecn4_xr((vm_udecn4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_half2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_half2", sizeof(vm_half2), 2, false}, ROLE_IN, "half2", 1, "", 1},
};
static vm_status run_load_half2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_half2_stream : vm_load_half2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_half2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_half2((vm_half2 *)(void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_store_half2_stream[] = {
    {"dst", {"vm_half2", sizeof(vm_half2), 2, false}, ROLE_OUT, "half2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "-100..100", 1},
};
static vm_status run_store_half2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_half2_stream : vm_store_half2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_half2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_half2((vm_half2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_half4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_half4", sizeof(vm_half4), 2, false}, ROLE_IN, "half4", 1, "", 1},
};
static vm_status run_load_half4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_half4_stream : vm_load_half4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_half4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_half4((vm_half4 *)(void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_half4_stream[] = {
    {"dst", {"vm_half4", sizeof(vm_half4), 2, false}, ROLE_OUT, "half4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-100..100", 1},
};
static vm_status run_store_half4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_half4_stream : vm_store_half4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_half4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_half4((vm_half4 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_float3pk_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"src", {"vm_float3pk", sizeof(vm_float3pk), sizeof(vm_float3pk), false}, ROLE_IN, "float3pk", 1, "", 1},
};
static vm_status run_load_float3pk_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_float3pk_stream : vm_load_float3pk_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_float3pk(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_float3pk((vm_float3pk *)(void *)arrays[1].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_store_float3pk_stream[] = {
    {"dst", {"vm_float3pk", sizeof(vm_float3pk), sizeof(vm_float3pk), false}, ROLE_OUT, "float3pk", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "0..100", 1},
};
static vm_status run_store_float3pk_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_float3pk_stream : vm_store_float3pk_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_float3pk(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    table->store_float3pk((vm_float3pk *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_float3se_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"src", {"vm_float3se", sizeof(vm_float3se), sizeof(vm_float3se), false}, ROLE_IN, "float3se", 1, "", 1},
};
static vm_status run_load_float3se_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_float3se_stream : vm_load_float3se_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_float3se(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_float3se((vm_float3se *)(void *)arrays[1].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_store_float3se_stream[] = {
    {"dst", {"vm_float3se", sizeof(vm_float3se), sizeof(vm_float3se), false}, ROLE_OUT, "float3se", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "0..100", 1},
};
static vm_status run_store_float3se_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_float3se_stream : vm_store_float3se_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_float3se(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    table->store_float3se((vm_float3se *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_shortn2_oct_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"src", {"vm_shortn2", sizeof(vm_shortn2), sizeof(vm_shortn2), false}, ROLE_IN, "shortn2_oct", 1, "", 1},
};
static vm_status run_load_shortn2_oct_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_shortn2_oct_stream : vm_load_shortn2_oct_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_shortn2_oct(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_shortn2_oct((vm_shortn2 *)(void *)arrays[1].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_store_shortn2_oct_stream[] = {
    {"dst", {"vm_shortn2", sizeof(vm_shortn2), sizeof(vm_shortn2), false}, ROLE_OUT, "shortn2_oct", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit", 1},
};
static vm_status run_store_shortn2_oct_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_shortn2_oct_stream : vm_store_shortn2_oct_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_shortn2_oct(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    table->store_shortn2_oct((vm_shortn2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_load_byten2_oct_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"src", {"vm_byten2", sizeof(vm_byten2), sizeof(vm_byten2), false}, ROLE_IN, "byten2_oct", 1, "", 1},
};
static vm_status run_load_byten2_oct_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_byten2_oct_stream : vm_load_byten2_oct_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_byten2_oct(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_byten2_oct((vm_byten2 *)(void *)arrays[1].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_store_byten2_oct_stream[] = {
    {"dst", {"vm_byten2", sizeof(vm_byten2), sizeof(vm_byten2), false}, ROLE_OUT, "byten2_oct", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit", 1},
};
static vm_status run_store_byten2_oct_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_byten2_oct_stream : vm_store_byten2_oct_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_byten2_oct(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    table->store_byten2_oct((vm_byten2 *)(void *)arrays[0].data, v);
}

static const stream_array arrays_quat_slerp_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
    {"t", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..1", 3},
};
static vm_status run_quat_slerp_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_slerp_stream : vm_quat_slerp_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_quat_slerp(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->quat_slerp(a, b, *(float *)(void *)arrays[3].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_transform_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 2},
};
static vm_status run_vec2_transform_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_transform_stream : vm_vec2_transform_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_vec2_transform(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    out = table->vec2_transform(v, &m);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_transform_coord_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 2},
};
static vm_status run_vec2_transform_coord_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_transform_coord_stream : vm_vec2_transform_coord_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_vec2_transform_coord(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    out = table->vec2_transform_coord(v, &m);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_transform_normal_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 2},
};
static vm_status run_vec2_transform_normal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_transform_normal_stream : vm_vec2_transform_normal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_vec2_transform_normal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    out = table->vec2_transform_normal(v, &m);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_transform_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 2},
};
static vm_status run_vec3_transform_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_transform_stream : vm_vec3_transform_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_vec3_transform(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    out = table->vec3_transform(v, &m);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_transform_coord_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 2},
};
static vm_status run_vec3_transform_coord_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_transform_coord_stream : vm_vec3_transform_coord_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_vec3_transform_coord(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    out = table->vec3_transform_coord(v, &m);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_transform_normal_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 2},
};
static vm_status run_vec3_transform_normal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_transform_normal_stream : vm_vec3_transform_normal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_vec3_transform_normal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    out = table->vec3_transform_normal(v, &m);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_transform_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 2},
};
static vm_status run_vec4_transform_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_transform_stream : vm_vec4_transform_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_vec4_transform(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    out = table->vec4_transform(v, &m);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_plane_transform_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "plane", 1},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 2},
};
static vm_status run_plane_transform_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_transform_stream : vm_plane_transform_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_plane_transform(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    out = table->plane_transform(plane, &m);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_rotate_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
};
static vm_status run_vec3_rotate_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_rotate_stream : vm_vec3_rotate_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_rotate(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_vec q = vm_read_float4(arrays[2].data, 0);
    out = table->vec3_rotate(v, q);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_project_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "-1..1", 1},
    {"x", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "", 2},
    {"y", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "", 3},
    {"width", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "1..9", 4},
    {"height", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "1..9", 5},
    {"min_z", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "0..0.1", 6},
    {"max_z", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "0.9..1", 7},
    {"projection", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 8},
    {"view", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "rigid", 9},
    {"world", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "affine", 10},
};
static vm_status run_vec3_project_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_project_stream : vm_vec3_project_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data, *(float *)(void *)arrays[7].data, (void *)arrays[8].data,
        (void *)arrays[9].data, (void *)arrays[10].data);
}
static void element_vec3_project(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_mat projection = vm_read_mat(arrays[8].data, 0);
    const vm_mat view = vm_read_mat(arrays[9].data, 0);
    const vm_mat world = vm_read_mat(arrays[10].data, 0);
    out = table->vec3_project(v, *(float *)(void *)arrays[2].data, *(float *)(void *)arrays[3].data,
        *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data, *(float *)(void *)arrays[6].data,
        *(float *)(void *)arrays[7].data, &projection, &view, &world);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_unproject_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "0..1", 1},
    {"x", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "", 2},
    {"y", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "", 3},
    {"width", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "1..9", 4},
    {"height", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "1..9", 5},
    {"min_z", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "0..0.1", 6},
    {"max_z", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "real", 1, "0.9..1", 7},
    {"projection", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "", 8},
    {"view", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "rigid", 9},
    {"world", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "affine", 10},
};
static vm_status run_vec3_unproject_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_unproject_stream : vm_vec3_unproject_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data, *(float *)(void *)arrays[7].data, (void *)arrays[8].data,
        (void *)arrays[9].data, (void *)arrays[10].data);
}
static void element_vec3_unproject(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_mat projection = vm_read_mat(arrays[8].data, 0);
    const vm_mat view = vm_read_mat(arrays[9].data, 0);
    const vm_mat world = vm_read_mat(arrays[10].data, 0);
    out = table->vec3_unproject(v, *(float *)(void *)arrays[2].data, *(float *)(void *)arrays[3].data,
        *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data, *(float *)(void *)arrays[6].data,
        *(float *)(void *)arrays[7].data, &projection, &view, &world);
    vm_write_float3(arrays[0].data, 0, out);
}

const stream_entry stream_entries[] = {
    {"vec_add_stream", "arithmetic", COUNTED(arrays_vec_add_stream), run_vec_add_stream, element_vec_add},
    {"vec_subtract_stream", "arithmetic", COUNTED(arrays_vec_subtract_stream), run_vec_subtract_stream, element_vec_subtract},
    {"vec_multiply_stream", "arithmetic", COUNTED(arrays_vec_multiply_stream), run_vec_multiply_stream, element_vec_multiply},
    {"vec_divide_stream", "arithmetic", COUNTED(arrays_vec_divide_stream), run_vec_divide_stream, element_vec_divide},
    {"vec_multiply_add_stream", "arithmetic", COUNTED(arrays_vec_multiply_add_stream), run_vec_multiply_add_stream, element_vec_multiply_add},
    {"vec_negative_multiply_subtract_stream", "arithmetic", COUNTED(arrays_vec_negative_multiply_subtract_stream), run_vec_negative_multiply_subtract_stream, element_vec_negative_multiply_subtract},
    {"vec_negate_stream", "arithmetic", COUNTED(arrays_vec_negate_stream), run_vec_negate_stream, element_vec_negate},
    {"vec_abs_stream", "arithmetic", COUNTED(arrays_vec_abs_stream), run_vec_abs_stream, element_vec_abs},
    {"vec_min_stream", "arithmetic", COUNTED(arrays_vec_min_stream), run_vec_min_stream, element_vec_min},
    {"vec_max_stream", "arithmetic", COUNTED(arrays_vec_max_stream), run_vec_max_stream, element_vec_max},
    {"vec_scale_stream", "arithmetic", COUNTED(arrays_vec_scale_stream), run_vec_scale_stream, element_vec_scale},
    {"vec_equal_stream", "compare", COUNTED(arrays_vec_equal_stream), run_vec_equal_stream, element_vec_equal},
    {"vec_in_bounds_stream", "compare", COUNTED(arrays_vec_in_bounds_stream), run_vec_in_bounds_stream, element_vec_in_bounds},
    {"vec3_equal_stream", "compare", COUNTED(arrays_vec3_equal_stream), run_vec3_equal_stream, element_vec3_equal},
    {"vec3_in_bounds_stream", "compare", COUNTED(arrays_vec3_in_bounds_stream), run_vec3_in_bounds_stream, element_vec3_in_bounds},
    {"vec_sin_stream", "elementary", COUNTED(arrays_vec_sin_stream), run_vec_sin_stream, element_vec_sin},
    {"vec_sincos_stream", "elementary", COUNTED(arrays_vec_sincos_stream), run_vec_sincos_stream, element_vec_sincos},
    {"sphere_cull_stream", "frame", COUNTED(arrays_sphere_cull_stream), run_sphere_cull_stream, element_sphere_cull},
    {"vec3_dot_stream", "geometry", COUNTED(arrays_vec3_dot_stream), run_vec3_dot_stream, element_vec3_dot},
    {"vec4_dot_stream", "geometry", COUNTED(arrays_vec4_dot_stream), run_vec4_dot_stream, element_vec4_dot},
    {"vec3_cross_stream", "geometry", COUNTED(arrays_vec3_cross_stream), run_vec3_cross_stream, element_vec3_cross},
    {"vec3_length_stream", "geometry", COUNTED(arrays_vec3_length_stream), run_vec3_length_stream, element_vec3_length},
    {"vec3_normalize_stream", "geometry", COUNTED(arrays_vec3_normalize_stream), run_vec3_normalize_stream, element_vec3_normalize},
    {"vec3_normalize_est_stream", "geometry", COUNTED(arrays_vec3_normalize_est_stream), run_vec3_normalize_est_stream, element_vec3_normalize_est},
    {"mat_multiply_stream", "matrix", COUNTED(arrays_mat_multiply_stream), run_mat_multiply_stream, element_mat_multiply},
    {"mat_transpose_stream", "matrix", COUNTED(arrays_mat_transpose_stream), run_mat_transpose_stream, element_mat_transpose},
    {"mat_inverse_stream", "matrix", COUNTED(arrays_mat_inverse_stream), run_mat_inverse_stream, element_mat_inverse},
    {"mat_determinant_stream", "matrix", COUNTED(arrays_mat_determinant_stream), run_mat_determinant_stream, element_mat_determinant},
    {"convert_float_to_half_stream", "packed", COUNTED(arrays_convert_float_to_half_stream), run_convert_float_to_half_stream, element_convert_float_to_half},
    {"convert_half_to_float_stream", "packed", COUNTED(arrays_convert_half_to_float_stream), run_convert_half_to_float_stream, element_convert_half_to_float},
    {"load_byte2_stream", "packed", COUNTED(arrays_load_byte2_stream), run_load_byte2_stream, element_load_byte2},
    {"store_byte2_stream", "packed", COUNTED(arrays_store_byte2_stream), run_store_byte2_stream, element_store_byte2},
    {"load_byten2_stream", "packed", COUNTED(arrays_load_byten2_stream), run_load_byten2_stream, element_load_byten2},
    {"store_byten2_stream", "packed", COUNTED(arrays_store_byten2_stream), run_store_byten2_stream, element_store_byten2},
    {"load_ubyte2_stream", "packed", COUNTED(arrays_load_ubyte2_stream), run_load_ubyte2_stream, element_load_ubyte2},
    {"store_ubyte2_stream", "packed", COUNTED(arrays_store_ubyte2_stream), run_store_ubyte2_stream, element_store_ubyte2},
    {"load_ubyten2_stream", "packed", COUNTED(arrays_load_ubyten2_stream), run_load_ubyten2_stream, element_load_ubyten2},
    {"store_ubyten2_stream", "packed", COUNTED(arrays_store_ubyten2_stream), run_store_ubyten2_stream, element_store_ubyten2},
    {"load_byte4_stream", "packed", COUNTED(arrays_load_byte4_stream), run_load_byte4_stream, element_load_byte4},
    {"store_byte4_stream", "packed", COUNTED(arrays_store_byte4_stream), run_store_byte4_stream, element_store_byte4},
    {"load_byten4_stream", "packed", COUNTED(arrays_load_byten4_stream), run_load_byten4_stream, element_load_byten4},
    {"store_byten4_stream", "packed", COUNTED(arrays_store_byten4_stream), run_store_byten4_stream, element_store_byten4},
    {"load_ubyte4_stream", "packed", COUNTED(arrays_load_ubyte4_stream), run_load_ubyte4_stream, element_load_ubyte4},
    {"store_ubyte4_stream", "packed", COUNTED(arrays_store_ubyte4_stream), run_store_ubyte4_stream, element_store_ubyte4},
    {"load_ubyten4_stream", "packed", COUNTED(arrays_load_ubyten4_stream), run_load_ubyten4_stream, element_load_ubyten4},
    {"store_ubyten4_stream", "packed", COUNTED(arrays_store_ubyten4_stream), run_store_ubyten4_stream, element_store_ubyten4},
    {"load_short2_stream", "packed", COUNTED(arrays_load_short2_stream), run_load_short2_stream, element_load_short2},
    {"store_short2_stream", "packed", COUNTED(arrays_store_short2_stream), run_store_short2_stream, element_store_short2},
    {"load_shortn2_stream", "packed", COUNTED(arrays_load_shortn2_stream), run_load_shortn2_stream, element_load_shortn2},
    {"store_shortn2_stream", "packed", COUNTED(arrays_store_shortn2_stream), run_store_shortn2_stream, element_store_shortn2},
    {"load_ushort2_stream", "packed", COUNTED(arrays_load_ushort2_stream), run_load_ushort2_stream, element_load_ushort2},
    {"store_ushort2_stream", "packed", COUNTED(arrays_store_ushort2_stream), run_store_ushort2_stream, element_store_ushort2},
    {"load_ushortn2_stream", "packed", COUNTED(arrays_load_ushortn2_stream), run_load_ushortn2_stream, element_load_ushortn2},
    {"store_ushortn2_stream", "packed", COUNTED(arrays_store_ushortn2_stream), run_store_ushortn2_stream, element_store_ushortn2},
    {"load_short4_stream", "packed", COUNTED(arrays_load_short4_stream), run_load_short4_stream, element_load_short4},
    {"store_short4_stream", "packed", COUNTED(arrays_store_short4_stream), run_store_short4_stream, element_store_short4},
    {"load_shortn4_stream", "packed", COUNTED(arrays_load_shortn4_stream), run_load_shortn4_stream, element_load_shortn4},
    {"store_shortn4_stream", "packed", COUNTED(arrays_store_shortn4_stream), run_store_shortn4_stream, element_store_shortn4},
    {"load_ushort4_stream", "packed", COUNTED(arrays_load_ushort4_stream), run_load_ushort4_stream, element_load_ushort4},
    {"store_ushort4_stream", "packed", COUNTED(arrays_store_ushort4_stream), run_store_ushort4_stream, element_store_ushort4},
    {"load_ushortn4_stream", "packed", COUNTED(arrays_load_ushortn4_stream), run_load_ushortn4_stream, element_load_ushortn4},
    {"store_ushortn4_stream", "packed", COUNTED(arrays_store_ushortn4_stream), run_store_ushortn4_stream, element_store_ushortn4},
    {"load_color_stream", "packed", COUNTED(arrays_load_color_stream), run_load_color_stream, element_load_color},
    {"store_color_stream", "packed", COUNTED(arrays_store_color_stream), run_store_color_stream, element_store_color},
    {"load_u565_stream", "packed", COUNTED(arrays_load_u565_stream), run_load_u565_stream, element_load_u565},
    {"store_u565_stream", "packed", COUNTED(arrays_store_u565_stream), run_store_u565_stream, element_store_u565},
    {"load_u555_stream", "packed", COUNTED(arrays_load_u555_stream), run_load_u555_stream, element_load_u555},
    {"store_u555_stream", "packed", COUNTED(arrays_store_u555_stream), run_store_u555_stream, element_store_u555},
    {"load_unibble4_stream", "packed", COUNTED(arrays_load_unibble4_stream), run_load_unibble4_stream, element_load_unibble4},
    {"store_unibble4_stream", "packed", COUNTED(arrays_store_unibble4_stream), run_store_unibble4_stream, element_store_unibble4},
    {"load_dec4_stream", "packed", COUNTED(arrays_load_dec4_stream), run_load_dec4_stream, element_load_dec4},
    {"store_dec4_stream", "packed", COUNTED(arrays_store_dec4_stream), run_store_dec4_stream, element_store_dec4},
    {"load_xdec4_stream", "packed", COUNTED(arrays_load_xdec4_stream), run_load_xdec4_stream, element_load_xdec4},
    {"store_xdec4_stream", "packed", COUNTED(arrays_store_xdec4_stream), run_store_xdec4_stream, element_store_xdec4},
    {"load_udec4_stream", "packed", COUNTED(arrays_load_udec4_stream), run_load_udec4_stream, element_load_udec4},
    {"store_udec4_stream", "packed", COUNTED(arrays_store_udec4_stream), run_store_udec4_stream, element_store_udec4},
    {"load_decn4_stream", "packed", COUNTED(arrays_load_decn4_stream), run_load_decn4_stream, element_load_decn4},
    {"store_decn4_stream", "packed", COUNTED(arrays_store_decn4_stream), run_store_decn4_stream, element_store_decn4},
    {"load_xdecn4_stream", "packed", COUNTED(arrays_load_xdecn4_stream), run_load_xdecn4_stream, element_load_xdecn4},
    {"store_xdecn4_stream", "packed", COUNTED(arrays_store_xdecn4_stream), run_store_xdecn4_stream, element_store_xdecn4},
    {"load_udecn4_stream", "packed", COUNTED(arrays_load_udecn4_stream), run_load_udecn4_stream, element_load_udecn4},
    {"store_udecn4_stream", "packed", COUNTED(arrays_store_udecn4_stream), run_store_udecn4_stream, element_store_udecn4},
    {"load_udecn4_xr_stream", "packed", COUNTED(arrays_load_udecn4_xr_stream), run_load_udecn4_xr_stream, element_load_udecn4_xr},
    {"store_udecn4_xr_stream", "packed", COUNTED(arrays_store_udecn4_xr_stream), run_store_udecn4_xr_stream, element_store_udecn4_xr},
    {"load_half2_stream", "packed", COUNTED(arrays_load_half2_stream), run_load_half2_stream, element_load_half2},
    {"store_half2_stream", "packed", COUNTED(arrays_store_half2_stream), run_store_half2_stream, element_store_half2},
    {"load_half4_stream", "packed", COUNTED(arrays_load_half4_stream), run_load_half4_stream, element_load_half4},
    {"store_half4_stream", "packed", COUNTED(arrays_store_half4_stream), run_store_half4_stream, element_store_half4},
    {"load_float3pk_stream", "packed", COUNTED(arrays_load_float3pk_stream), run_load_float3pk_stream, element_load_float3pk},
    {"store_float3pk_stream", "packed", COUNTED(arrays_store_float3pk_stream), run_store_float3pk_stream, element_store_float3pk},
    {"load_float3se_stream", "packed", COUNTED(arrays_load_float3se_stream), run_load_float3se_stream, element_load_float3se},
    {"store_float3se_stream", "packed", COUNTED(arrays_store_float3se_stream), run_store_float3se_stream, element_store_float3se},
    {"load_shortn2_oct_stream", "packed", COUNTED(arrays_load_shortn2_oct_stream), run_load_shortn2_oct_stream, element_load_shortn2_oct},
    {"store_shortn2_oct_stream", "packed", COUNTED(arrays_store_shortn2_oct_stream), run_store_shortn2_oct_stream, element_store_shortn2_oct},
    {"load_byten2_oct_stream", "packed", COUNTED(arrays_load_byten2_oct_stream), run_load_byten2_oct_stream, element_load_byten2_oct},
    {"store_byten2_oct_stream", "packed", COUNTED(arrays_store_byten2_oct_stream), run_store_byten2_oct_stream, element_store_byten2_oct},
    {"quat_slerp_stream", "quaternion", COUNTED(arrays_quat_slerp_stream), run_quat_slerp_stream, element_quat_slerp},
    {"vec2_transform_stream", "transform", COUNTED(arrays_vec2_transform_stream), run_vec2_transform_stream, element_vec2_transform},
    {"vec2_transform_coord_stream", "transform", COUNTED(arrays_vec2_transform_coord_stream), run_vec2_transform_coord_stream, element_vec2_transform_coord},
    {"vec2_transform_normal_stream", "transform", COUNTED(arrays_vec2_transform_normal_stream), run_vec2_transform_normal_stream, element_vec2_transform_normal},
    {"vec3_transform_stream", "transform", COUNTED(arrays_vec3_transform_stream), run_vec3_transform_stream, element_vec3_transform},
    {"vec3_transform_coord_stream", "transform", COUNTED(arrays_vec3_transform_coord_stream), run_vec3_transform_coord_stream, element_vec3_transform_coord},
    {"vec3_transform_normal_stream", "transform", COUNTED(arrays_vec3_transform_normal_stream), run_vec3_transform_normal_stream, element_vec3_transform_normal},
    {"vec4_transform_stream", "transform", COUNTED(arrays_vec4_transform_stream), run_vec4_transform_stream, element_vec4_transform},
    {"plane_transform_stream", "transform", COUNTED(arrays_plane_transform_stream), run_plane_transform_stream, element_plane_transform},
    {"vec3_rotate_stream", "transform", COUNTED(arrays_vec3_rotate_stream), run_vec3_rotate_stream, element_vec3_rotate},
    {"vec3_project_stream", "transform", COUNTED(arrays_vec3_project_stream), run_vec3_project_stream, element_vec3_project},
    {"vec3_unproject_stream", "transform", COUNTED(arrays_vec3_unproject_stream), run_vec3_unproject_stream, element_vec3_unproject},
};
const size_t stream_entry_count = 108;
