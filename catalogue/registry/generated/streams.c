/* Generated from the catalogue by catalogue/generate.py. Do not edit. */
/* clang-format off */
#include "../registry.h"

#define COUNTED(array) array, sizeof(array) / sizeof *(array)

static const stream_array arrays_mat_translation_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 1},
    {"y", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
    {"z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 3},
};
static vm_status run_mat_translation_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_translation_stream : vm_mat_translation_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_mat_translation(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_translation(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_translation_from_vector_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"offset", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_mat_translation_from_vector_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_translation_from_vector_stream : vm_mat_translation_from_vector_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_translation_from_vector(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec offset = vm_read_float3(arrays[1].data, 0);
    out = table->mat_translation_from_vector(offset);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_scaling_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 1},
    {"y", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
    {"z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 3},
};
static vm_status run_mat_scaling_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_scaling_stream : vm_mat_scaling_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_mat_scaling(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_scaling(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_scaling_from_vector_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"scale", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_mat_scaling_from_vector_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_scaling_from_vector_stream : vm_mat_scaling_from_vector_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_scaling_from_vector(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec scale = vm_read_float3(arrays[1].data, 0);
    out = table->mat_scaling_from_vector(scale);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_compose_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"translation", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"rotation", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
    {"scale", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "0.5..2", 3},
};
static vm_status run_mat_compose_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_compose_stream : vm_mat_compose_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_mat_compose(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec translation = vm_read_float3(arrays[1].data, 0);
    const vm_vec rotation = vm_read_float4(arrays[2].data, 0);
    const vm_vec scale = vm_read_float3(arrays[3].data, 0);
    out = table->mat_compose(translation, rotation, scale);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_compose_sheared_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"translation", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"rotation", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
    {"scale", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "0.5..2", 3},
    {"shear", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "-1..1", 4},
};
static vm_status run_mat_compose_sheared_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_compose_sheared_stream : vm_mat_compose_sheared_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_compose_sheared(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec translation = vm_read_float3(arrays[1].data, 0);
    const vm_vec rotation = vm_read_float4(arrays[2].data, 0);
    const vm_vec scale = vm_read_float3(arrays[3].data, 0);
    const vm_vec shear = vm_read_float3(arrays[4].data, 0);
    out = table->mat_compose_sheared(translation, rotation, scale, shear);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_affine_transformation_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"scale", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "0.5..2", 1},
    {"pivot", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 3},
    {"offset", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 4},
};
static vm_status run_mat_affine_transformation_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_affine_transformation_stream : vm_mat_affine_transformation_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_affine_transformation(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec scale = vm_read_float3(arrays[1].data, 0);
    const vm_vec pivot = vm_read_float3(arrays[2].data, 0);
    const vm_vec q = vm_read_float4(arrays[3].data, 0);
    const vm_vec offset = vm_read_float3(arrays[4].data, 0);
    out = table->mat_affine_transformation(scale, pivot, q, offset);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_affine_transformation_2d_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"scale", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "0.5..2", 1},
    {"pivot", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 3},
    {"offset", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 4},
};
static vm_status run_mat_affine_transformation_2d_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_affine_transformation_2d_stream : vm_mat_affine_transformation_2d_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_affine_transformation_2d(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec scale = vm_read_float2(arrays[1].data, 0);
    const vm_vec pivot = vm_read_float2(arrays[2].data, 0);
    const vm_vec offset = vm_read_float2(arrays[4].data, 0);
    out = table->mat_affine_transformation_2d(scale, pivot, *(float *)(void *)arrays[3].data, offset);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_transformation_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"scale_origin", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"scale_q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
    {"scale", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "0.5..2", 3},
    {"pivot", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 4},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 5},
    {"offset", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 6},
};
static vm_status run_mat_transformation_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_transformation_stream : vm_mat_transformation_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride, count);
}
static void element_mat_transformation(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec scale_origin = vm_read_float3(arrays[1].data, 0);
    const vm_vec scale_q = vm_read_float4(arrays[2].data, 0);
    const vm_vec scale = vm_read_float3(arrays[3].data, 0);
    const vm_vec pivot = vm_read_float3(arrays[4].data, 0);
    const vm_vec q = vm_read_float4(arrays[5].data, 0);
    const vm_vec offset = vm_read_float3(arrays[6].data, 0);
    out = table->mat_transformation(scale_origin, scale_q, scale, pivot, q, offset);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_transformation_2d_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"scale_origin", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"scale_angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
    {"scale", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "0.5..2", 3},
    {"pivot", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 4},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 5},
    {"offset", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 6},
};
static vm_status run_mat_transformation_2d_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_transformation_2d_stream : vm_mat_transformation_2d_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride, count);
}
static void element_mat_transformation_2d(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec scale_origin = vm_read_float2(arrays[1].data, 0);
    const vm_vec scale = vm_read_float2(arrays[3].data, 0);
    const vm_vec pivot = vm_read_float2(arrays[4].data, 0);
    const vm_vec offset = vm_read_float2(arrays[6].data, 0);
    out = table->mat_transformation_2d(scale_origin, *(float *)(void *)arrays[2].data, scale, pivot,
        *(float *)(void *)arrays[5].data, offset);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_reflect_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "plane", 1},
};
static vm_status run_mat_reflect_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_reflect_stream : vm_mat_reflect_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_reflect(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    out = table->mat_reflect(plane);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_shadow_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "plane", 1},
    {"light", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_mat_shadow_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_shadow_stream : vm_mat_shadow_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_mat_shadow(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    const vm_vec light = vm_read_float4(arrays[2].data, 0);
    out = table->mat_shadow(plane, light);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_decompose_stream[] = {
    {"ok", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"scale", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 1},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 2},
    {"offset", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 3},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "affine", 4},
};
static vm_status run_mat_decompose_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_decompose_stream : vm_mat_decompose_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_decompose(const vm_table *table, const vm_array *arrays)
{
    vm_vec scale;
    vm_vec q;
    vm_vec offset;
    const vm_mat m = vm_read_float4x4(arrays[4].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->mat_decompose(&scale, &q, &offset, &m);
    vm_write_float3(arrays[1].data, 0, scale);
    vm_write_float4(arrays[2].data, 0, q);
    vm_write_float3(arrays[3].data, 0, offset);
}

static const stream_array arrays_mat_decompose_sheared_stream[] = {
    {"scale", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"shear", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 1},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 2},
    {"offset", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 3},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 4},
};
static vm_status run_mat_decompose_sheared_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_decompose_sheared_stream : vm_mat_decompose_sheared_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_decompose_sheared(const vm_table *table, const vm_array *arrays)
{
    vm_vec scale;
    vm_vec shear;
    vm_vec q;
    vm_vec offset;
    const vm_mat m = vm_read_float4x4(arrays[4].data, 0);
    table->mat_decompose_sheared(&scale, &shear, &q, &offset, &m);
    vm_write_float3(arrays[0].data, 0, scale);
    vm_write_float3(arrays[1].data, 0, shear);
    vm_write_float4(arrays[2].data, 0, q);
    vm_write_float3(arrays[3].data, 0, offset);
}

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

static const stream_array arrays_vec_clamp_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"low", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-3..0", 2},
    {"high", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0..3", 3},
};
static vm_status run_vec_clamp_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_clamp_stream : vm_vec_clamp_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec_clamp(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    const vm_vec low = vm_read_float(arrays[2].data, 0);
    const vm_vec high = vm_read_float(arrays[3].data, 0);
    out = table->vec_clamp(v, low, high);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_saturate_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1..2", 1},
};
static vm_status run_vec_saturate_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_saturate_stream : vm_vec_saturate_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_saturate(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->vec_saturate(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_copysign_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"magnitude", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"sign", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_copysign_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_copysign_stream : vm_vec_copysign_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_copysign(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec magnitude = vm_read_float(arrays[1].data, 0);
    const vm_vec sign = vm_read_float(arrays[2].data, 0);
    out = table->vec_copysign(magnitude, sign);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_sign_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
};
static vm_status run_vec_sign_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_sign_stream : vm_vec_sign_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_sign(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->vec_sign(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_fract_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
};
static vm_status run_vec_fract_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_fract_stream : vm_vec_fract_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_fract(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->vec_fract(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_and_int_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 1},
    {"b", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 2},
};
static vm_status run_vec_and_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_and_int_stream : vm_vec_and_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_and_int(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_uint32(arrays[1].data, 0);
    const vm_vec b = vm_read_uint32(arrays[2].data, 0);
    out = table->vec_and_int(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_and_c_int_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 1},
    {"b", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 2},
};
static vm_status run_vec_and_c_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_and_c_int_stream : vm_vec_and_c_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_and_c_int(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_uint32(arrays[1].data, 0);
    const vm_vec b = vm_read_uint32(arrays[2].data, 0);
    out = table->vec_and_c_int(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_or_int_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 1},
    {"b", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 2},
};
static vm_status run_vec_or_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_or_int_stream : vm_vec_or_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_or_int(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_uint32(arrays[1].data, 0);
    const vm_vec b = vm_read_uint32(arrays[2].data, 0);
    out = table->vec_or_int(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_xor_int_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 1},
    {"b", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 2},
};
static vm_status run_vec_xor_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_xor_int_stream : vm_vec_xor_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_xor_int(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_uint32(arrays[1].data, 0);
    const vm_vec b = vm_read_uint32(arrays[2].data, 0);
    out = table->vec_xor_int(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_nor_int_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 1},
    {"b", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 2},
};
static vm_status run_vec_nor_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_nor_int_stream : vm_vec_nor_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_nor_int(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_uint32(arrays[1].data, 0);
    const vm_vec b = vm_read_uint32(arrays[2].data, 0);
    out = table->vec_nor_int(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_select_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
    {"mask", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 3},
};
static vm_status run_vec_select_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_select_stream : vm_vec_select_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec_select(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    const vm_vec mask = vm_read_uint32(arrays[3].data, 0);
    out = table->vec_select(a, b, mask);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_lerp_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
    {"t", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..1", 3},
};
static vm_status run_vec_lerp_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_lerp_stream : vm_vec_lerp_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec_lerp(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_lerp(a, b, *(float *)(void *)arrays[3].data);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_hermite_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"p0", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"m0", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
    {"p1", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 3},
    {"m1", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 4},
    {"t", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..1", 5},
};
static vm_status run_vec_hermite_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_hermite_stream : vm_vec_hermite_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, count);
}
static void element_vec_hermite(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec p0 = vm_read_float(arrays[1].data, 0);
    const vm_vec m0 = vm_read_float(arrays[2].data, 0);
    const vm_vec p1 = vm_read_float(arrays[3].data, 0);
    const vm_vec m1 = vm_read_float(arrays[4].data, 0);
    out = table->vec_hermite(p0, m0, p1, m1, *(float *)(void *)arrays[5].data);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_catmull_rom_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"p0", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"p1", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
    {"p2", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 3},
    {"p3", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 4},
    {"t", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..1", 5},
};
static vm_status run_vec_catmull_rom_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_catmull_rom_stream : vm_vec_catmull_rom_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, count);
}
static void element_vec_catmull_rom(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec p0 = vm_read_float(arrays[1].data, 0);
    const vm_vec p1 = vm_read_float(arrays[2].data, 0);
    const vm_vec p2 = vm_read_float(arrays[3].data, 0);
    const vm_vec p3 = vm_read_float(arrays[4].data, 0);
    out = table->vec_catmull_rom(p0, p1, p2, p3, *(float *)(void *)arrays[5].data);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_barycentric_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"p0", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"p1", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
    {"p2", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 3},
    {"f", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..1", 4},
    {"g", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..1", 5},
};
static vm_status run_vec_barycentric_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_barycentric_stream : vm_vec_barycentric_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, count);
}
static void element_vec_barycentric(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec p0 = vm_read_float(arrays[1].data, 0);
    const vm_vec p1 = vm_read_float(arrays[2].data, 0);
    const vm_vec p2 = vm_read_float(arrays[3].data, 0);
    out = table->vec_barycentric(p0, p1, p2, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_step_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"edge", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_step_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_step_stream : vm_vec_step_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_step(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec edge = vm_read_float(arrays[1].data, 0);
    const vm_vec v = vm_read_float(arrays[2].data, 0);
    out = table->vec_step(edge, v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_smoothstep_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"low", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-3..-1", 1},
    {"high", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "1..3", 2},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 3},
};
static vm_status run_vec_smoothstep_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_smoothstep_stream : vm_vec_smoothstep_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec_smoothstep(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec low = vm_read_float(arrays[1].data, 0);
    const vm_vec high = vm_read_float(arrays[2].data, 0);
    const vm_vec v = vm_read_float(arrays[3].data, 0);
    out = table->vec_smoothstep(low, high, v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_look_to_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"eye", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"forward", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"up", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 4},
};
static vm_status run_mat_look_to_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_look_to_stream : vm_mat_look_to_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count, *(uint32_t *)(void *)arrays[4].data);
}
static void element_mat_look_to(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec eye = vm_read_float3(arrays[1].data, 0);
    const vm_vec forward = vm_read_float3(arrays[2].data, 0);
    const vm_vec up = vm_read_float3(arrays[3].data, 0);
    out = table->mat_look_to(eye, forward, up, *(uint32_t *)(void *)arrays[4].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_look_to_lh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"eye", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"forward", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"up", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
};
static vm_status run_mat_look_to_lh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_look_to_lh_stream : vm_mat_look_to_lh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_mat_look_to_lh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec eye = vm_read_float3(arrays[1].data, 0);
    const vm_vec forward = vm_read_float3(arrays[2].data, 0);
    const vm_vec up = vm_read_float3(arrays[3].data, 0);
    out = table->mat_look_to_lh(eye, forward, up);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_look_to_rh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"eye", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"forward", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"up", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
};
static vm_status run_mat_look_to_rh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_look_to_rh_stream : vm_mat_look_to_rh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_mat_look_to_rh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec eye = vm_read_float3(arrays[1].data, 0);
    const vm_vec forward = vm_read_float3(arrays[2].data, 0);
    const vm_vec up = vm_read_float3(arrays[3].data, 0);
    out = table->mat_look_to_rh(eye, forward, up);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_try_look_to_stream[] = {
    {"ok", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 1},
    {"eye", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"forward", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
    {"up", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 4},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 5},
};
static vm_status run_mat_try_look_to_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_try_look_to_stream : vm_mat_try_look_to_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count,
        *(uint32_t *)(void *)arrays[5].data);
}
static void element_mat_try_look_to(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec eye = vm_read_float3(arrays[2].data, 0);
    const vm_vec forward = vm_read_float3(arrays[3].data, 0);
    const vm_vec up = vm_read_float3(arrays[4].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->mat_try_look_to(&out, eye, forward, up,
        *(uint32_t *)(void *)arrays[5].data);
    vm_write_float4x4(arrays[1].data, 0, out);
}

static const stream_array arrays_mat_look_at_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"eye", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"target", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"up", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 4},
};
static vm_status run_mat_look_at_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_look_at_stream : vm_mat_look_at_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count, *(uint32_t *)(void *)arrays[4].data);
}
static void element_mat_look_at(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec eye = vm_read_float3(arrays[1].data, 0);
    const vm_vec target = vm_read_float3(arrays[2].data, 0);
    const vm_vec up = vm_read_float3(arrays[3].data, 0);
    out = table->mat_look_at(eye, target, up, *(uint32_t *)(void *)arrays[4].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_look_at_lh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"eye", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"target", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"up", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
};
static vm_status run_mat_look_at_lh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_look_at_lh_stream : vm_mat_look_at_lh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_mat_look_at_lh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec eye = vm_read_float3(arrays[1].data, 0);
    const vm_vec target = vm_read_float3(arrays[2].data, 0);
    const vm_vec up = vm_read_float3(arrays[3].data, 0);
    out = table->mat_look_at_lh(eye, target, up);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_look_at_rh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"eye", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"target", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"up", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
};
static vm_status run_mat_look_at_rh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_look_at_rh_stream : vm_mat_look_at_rh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_mat_look_at_rh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec eye = vm_read_float3(arrays[1].data, 0);
    const vm_vec target = vm_read_float3(arrays[2].data, 0);
    const vm_vec up = vm_read_float3(arrays[3].data, 0);
    out = table->mat_look_at_rh(eye, target, up);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_try_look_at_stream[] = {
    {"ok", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 1},
    {"eye", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"target", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
    {"up", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 4},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 5},
};
static vm_status run_mat_try_look_at_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_try_look_at_stream : vm_mat_try_look_at_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count,
        *(uint32_t *)(void *)arrays[5].data);
}
static void element_mat_try_look_at(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec eye = vm_read_float3(arrays[2].data, 0);
    const vm_vec target = vm_read_float3(arrays[3].data, 0);
    const vm_vec up = vm_read_float3(arrays[4].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->mat_try_look_at(&out, eye, target, up,
        *(uint32_t *)(void *)arrays[5].data);
    vm_write_float4x4(arrays[1].data, 0, out);
}

static const stream_array arrays_mat_perspective_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"width", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 1},
    {"height", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 3},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 4},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 5},
};
static vm_status run_mat_perspective_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_perspective_stream : vm_mat_perspective_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count,
        *(uint32_t *)(void *)arrays[5].data);
}
static void element_mat_perspective(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_perspective(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(uint32_t *)(void *)arrays[5].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_perspective_lh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"width", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 1},
    {"height", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 3},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 4},
};
static vm_status run_mat_perspective_lh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_perspective_lh_stream : vm_mat_perspective_lh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_perspective_lh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_perspective_lh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_perspective_rh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"width", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 1},
    {"height", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 3},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 4},
};
static vm_status run_mat_perspective_rh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_perspective_rh_stream : vm_mat_perspective_rh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_perspective_rh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_perspective_rh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_perspective_fov_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"fov_y", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.3..2.5", 1},
    {"aspect", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.5..2.5", 2},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 3},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 4},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 5},
};
static vm_status run_mat_perspective_fov_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_perspective_fov_stream : vm_mat_perspective_fov_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count,
        *(uint32_t *)(void *)arrays[5].data);
}
static void element_mat_perspective_fov(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_perspective_fov(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(uint32_t *)(void *)arrays[5].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_perspective_fov_lh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"fov_y", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.3..2.5", 1},
    {"aspect", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.5..2.5", 2},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 3},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 4},
};
static vm_status run_mat_perspective_fov_lh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_perspective_fov_lh_stream : vm_mat_perspective_fov_lh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_perspective_fov_lh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_perspective_fov_lh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_perspective_fov_rh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"fov_y", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.3..2.5", 1},
    {"aspect", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.5..2.5", 2},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 3},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 4},
};
static vm_status run_mat_perspective_fov_rh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_perspective_fov_rh_stream : vm_mat_perspective_fov_rh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_perspective_fov_rh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_perspective_fov_rh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_perspective_off_center_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"left", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 1},
    {"right", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"bottom", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 3},
    {"top", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 4},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 5},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 6},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 7},
};
static vm_status run_mat_perspective_off_center_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_perspective_off_center_stream : vm_mat_perspective_off_center_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride, count,
        *(uint32_t *)(void *)arrays[7].data);
}
static void element_mat_perspective_off_center(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_perspective_off_center(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data, *(uint32_t *)(void *)arrays[7].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_perspective_off_center_lh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"left", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 1},
    {"right", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"bottom", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 3},
    {"top", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 4},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 5},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 6},
};
static vm_status run_mat_perspective_off_center_lh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_perspective_off_center_lh_stream : vm_mat_perspective_off_center_lh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride, count);
}
static void element_mat_perspective_off_center_lh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_perspective_off_center_lh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_perspective_off_center_rh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"left", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 1},
    {"right", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"bottom", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 3},
    {"top", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 4},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 5},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 6},
};
static vm_status run_mat_perspective_off_center_rh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_perspective_off_center_rh_stream : vm_mat_perspective_off_center_rh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride, count);
}
static void element_mat_perspective_off_center_rh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_perspective_off_center_rh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_orthographic_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"width", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 1},
    {"height", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 3},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 4},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 5},
};
static vm_status run_mat_orthographic_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_orthographic_stream : vm_mat_orthographic_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count,
        *(uint32_t *)(void *)arrays[5].data);
}
static void element_mat_orthographic(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_orthographic(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(uint32_t *)(void *)arrays[5].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_orthographic_lh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"width", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 1},
    {"height", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 3},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 4},
};
static vm_status run_mat_orthographic_lh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_orthographic_lh_stream : vm_mat_orthographic_lh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_orthographic_lh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_orthographic_lh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_orthographic_rh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"width", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 1},
    {"height", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 3},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 4},
};
static vm_status run_mat_orthographic_rh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_orthographic_rh_stream : vm_mat_orthographic_rh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_mat_orthographic_rh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_orthographic_rh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_orthographic_off_center_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"left", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 1},
    {"right", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"bottom", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 3},
    {"top", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 4},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 5},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 6},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 7},
};
static vm_status run_mat_orthographic_off_center_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_orthographic_off_center_stream : vm_mat_orthographic_off_center_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride, count,
        *(uint32_t *)(void *)arrays[7].data);
}
static void element_mat_orthographic_off_center(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_orthographic_off_center(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data, *(uint32_t *)(void *)arrays[7].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_orthographic_off_center_lh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"left", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 1},
    {"right", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"bottom", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 3},
    {"top", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 4},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 5},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 6},
};
static vm_status run_mat_orthographic_off_center_lh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_orthographic_off_center_lh_stream : vm_mat_orthographic_off_center_lh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride, count);
}
static void element_mat_orthographic_off_center_lh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_orthographic_off_center_lh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_orthographic_off_center_rh_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"left", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 1},
    {"right", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 2},
    {"bottom", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-4..-1", 3},
    {"top", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..4", 4},
    {"near_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.1..1", 5},
    {"far_z", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "10..1000", 6},
};
static vm_status run_mat_orthographic_off_center_rh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_orthographic_off_center_rh_stream : vm_mat_orthographic_off_center_rh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride, count);
}
static void element_mat_orthographic_off_center_rh(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_orthographic_off_center_rh(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_project_clip_stream[] = {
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
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 11},
};
static vm_status run_vec3_project_clip_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_project_clip_stream : vm_vec3_project_clip_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data, *(float *)(void *)arrays[7].data, (void *)arrays[8].data,
        (void *)arrays[9].data, (void *)arrays[10].data, *(uint32_t *)(void *)arrays[11].data);
}
static void element_vec3_project_clip(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_mat projection = vm_read_mat(arrays[8].data, 0);
    const vm_mat view = vm_read_mat(arrays[9].data, 0);
    const vm_mat world = vm_read_mat(arrays[10].data, 0);
    out = table->vec3_project_clip(v, *(float *)(void *)arrays[2].data, *(float *)(void *)arrays[3].data,
        *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data, *(float *)(void *)arrays[6].data,
        *(float *)(void *)arrays[7].data, &projection, &view, &world, *(uint32_t *)(void *)arrays[11].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_unproject_clip_stream[] = {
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
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 11},
};
static vm_status run_vec3_unproject_clip_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_unproject_clip_stream : vm_vec3_unproject_clip_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data,
        *(float *)(void *)arrays[6].data, *(float *)(void *)arrays[7].data, (void *)arrays[8].data,
        (void *)arrays[9].data, (void *)arrays[10].data, *(uint32_t *)(void *)arrays[11].data);
}
static void element_vec3_unproject_clip(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_mat projection = vm_read_mat(arrays[8].data, 0);
    const vm_mat view = vm_read_mat(arrays[9].data, 0);
    const vm_mat world = vm_read_mat(arrays[10].data, 0);
    out = table->vec3_unproject_clip(v, *(float *)(void *)arrays[2].data, *(float *)(void *)arrays[3].data,
        *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data, *(float *)(void *)arrays[6].data,
        *(float *)(void *)arrays[7].data, &projection, &view, &world, *(uint32_t *)(void *)arrays[11].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_sphere_contains_point_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"point", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_SHARED, "sphere", 1, "", 1},
};
static vm_status run_sphere_contains_point_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_contains_point_stream : vm_sphere_contains_point_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_sphere_contains_point(const vm_table *table, const vm_array *arrays)
{
    const vm_vec point = vm_read_float3(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->sphere_contains_point((void *)arrays[2].data, point);
}

static const stream_array arrays_sphere_contains_sphere_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"other", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 2},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_SHARED, "sphere", 1, "", 1},
};
static vm_status run_sphere_contains_sphere_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_contains_sphere_stream : vm_sphere_contains_sphere_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_sphere_contains_sphere(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->sphere_contains_sphere((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_box_contains_point_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"point", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_SHARED, "box", 1, "", 1},
};
static vm_status run_box_contains_point_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_contains_point_stream : vm_box_contains_point_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_box_contains_point(const vm_table *table, const vm_array *arrays)
{
    const vm_vec point = vm_read_float3(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->box_contains_point((void *)arrays[2].data, point);
}

static const stream_array arrays_box_contains_sphere_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 2},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_SHARED, "box", 1, "", 1},
};
static vm_status run_box_contains_sphere_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_contains_sphere_stream : vm_box_contains_sphere_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_box_contains_sphere(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->box_contains_sphere((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_box_contains_box_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"other", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 2},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_SHARED, "box", 1, "", 1},
};
static vm_status run_box_contains_box_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_contains_box_stream : vm_box_contains_box_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_box_contains_box(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->box_contains_box((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_obox_contains_point_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"point", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_SHARED, "obox", 1, "", 1},
};
static vm_status run_obox_contains_point_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->obox_contains_point_stream : vm_obox_contains_point_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_obox_contains_point(const vm_table *table, const vm_array *arrays)
{
    const vm_vec point = vm_read_float3(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->obox_contains_point((void *)arrays[2].data, point);
}

static const stream_array arrays_frustum_contains_point_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"point", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, ROLE_SHARED, "frustum", 1, "", 1},
};
static vm_status run_frustum_contains_point_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->frustum_contains_point_stream : vm_frustum_contains_point_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_frustum_contains_point(const vm_table *table, const vm_array *arrays)
{
    const vm_vec point = vm_read_float3(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->frustum_contains_point((void *)arrays[2].data, point);
}

static const stream_array arrays_frustum_contains_sphere_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 2},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, ROLE_SHARED, "frustum", 1, "", 1},
};
static vm_status run_frustum_contains_sphere_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->frustum_contains_sphere_stream : vm_frustum_contains_sphere_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_frustum_contains_sphere(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->frustum_contains_sphere((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_frustum_contains_box_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 2},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, ROLE_SHARED, "frustum", 1, "", 1},
};
static vm_status run_frustum_contains_box_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->frustum_contains_box_stream : vm_frustum_contains_box_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_frustum_contains_box(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->frustum_contains_box((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_frustum_contains_obox_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "containment", 1, "", 0},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_IN, "obox", 1, "", 2},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, ROLE_SHARED, "frustum", 1, "", 1},
};
static vm_status run_frustum_contains_obox_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->frustum_contains_obox_stream : vm_frustum_contains_obox_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_frustum_contains_obox(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->frustum_contains_obox((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_sphere_intersects_triangle_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"v0", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"v1", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
    {"v2", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 4},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_SHARED, "sphere", 1, "", 1},
};
static vm_status run_sphere_intersects_triangle_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_intersects_triangle_stream : vm_sphere_intersects_triangle_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count, (void *)arrays[4].data);
}
static void element_sphere_intersects_triangle(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v0 = vm_read_float3(arrays[1].data, 0);
    const vm_vec v1 = vm_read_float3(arrays[2].data, 0);
    const vm_vec v2 = vm_read_float3(arrays[3].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->sphere_intersects_triangle((void *)arrays[4].data, v0, v1, v2);
}

static const stream_array arrays_sphere_intersects_sphere_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"other", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 2},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_SHARED, "sphere", 1, "", 1},
};
static vm_status run_sphere_intersects_sphere_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_intersects_sphere_stream : vm_sphere_intersects_sphere_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_sphere_intersects_sphere(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->sphere_intersects_sphere((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_sphere_intersects_box_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 2},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_SHARED, "sphere", 1, "", 1},
};
static vm_status run_sphere_intersects_box_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_intersects_box_stream : vm_sphere_intersects_box_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_sphere_intersects_box(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->sphere_intersects_box((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_sphere_intersects_obox_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_IN, "obox", 1, "", 2},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_SHARED, "sphere", 1, "", 1},
};
static vm_status run_sphere_intersects_obox_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_intersects_obox_stream : vm_sphere_intersects_obox_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_sphere_intersects_obox(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->sphere_intersects_obox((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_box_intersects_triangle_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"v0", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"v1", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
    {"v2", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 4},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_SHARED, "box", 1, "", 1},
};
static vm_status run_box_intersects_triangle_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_intersects_triangle_stream : vm_box_intersects_triangle_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count, (void *)arrays[4].data);
}
static void element_box_intersects_triangle(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v0 = vm_read_float3(arrays[1].data, 0);
    const vm_vec v1 = vm_read_float3(arrays[2].data, 0);
    const vm_vec v2 = vm_read_float3(arrays[3].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->box_intersects_triangle((void *)arrays[4].data, v0, v1, v2);
}

static const stream_array arrays_box_intersects_sphere_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 2},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_SHARED, "box", 1, "", 1},
};
static vm_status run_box_intersects_sphere_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_intersects_sphere_stream : vm_box_intersects_sphere_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_box_intersects_sphere(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->box_intersects_sphere((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_box_intersects_box_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"other", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 2},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_SHARED, "box", 1, "", 1},
};
static vm_status run_box_intersects_box_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_intersects_box_stream : vm_box_intersects_box_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_box_intersects_box(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->box_intersects_box((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_box_intersects_obox_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_IN, "obox", 1, "", 2},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_SHARED, "box", 1, "", 1},
};
static vm_status run_box_intersects_obox_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_intersects_obox_stream : vm_box_intersects_obox_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_box_intersects_obox(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->box_intersects_obox((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_obox_intersects_sphere_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 2},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_SHARED, "obox", 1, "", 1},
};
static vm_status run_obox_intersects_sphere_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->obox_intersects_sphere_stream : vm_obox_intersects_sphere_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_obox_intersects_sphere(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->obox_intersects_sphere((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_obox_intersects_box_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 2},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_SHARED, "obox", 1, "", 1},
};
static vm_status run_obox_intersects_box_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->obox_intersects_box_stream : vm_obox_intersects_box_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_obox_intersects_box(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->obox_intersects_box((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_obox_intersects_obox_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"other", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_IN, "obox", 1, "", 2},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_SHARED, "obox", 1, "", 1},
};
static vm_status run_obox_intersects_obox_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->obox_intersects_obox_stream : vm_obox_intersects_obox_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_obox_intersects_obox(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->obox_intersects_obox((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_frustum_intersects_sphere_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 2},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, ROLE_SHARED, "frustum", 1, "", 1},
};
static vm_status run_frustum_intersects_sphere_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->frustum_intersects_sphere_stream : vm_frustum_intersects_sphere_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_frustum_intersects_sphere(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->frustum_intersects_sphere((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_frustum_intersects_box_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 2},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, ROLE_SHARED, "frustum", 1, "", 1},
};
static vm_status run_frustum_intersects_box_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->frustum_intersects_box_stream : vm_frustum_intersects_box_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_frustum_intersects_box(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->frustum_intersects_box((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_frustum_intersects_obox_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "contact", 1, "", 0},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_IN, "obox", 1, "", 2},
    {"frustum", {"vm_frustum", sizeof(vm_frustum), 4, true}, ROLE_SHARED, "frustum", 1, "", 1},
};
static vm_status run_frustum_intersects_obox_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->frustum_intersects_obox_stream : vm_frustum_intersects_obox_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_frustum_intersects_obox(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->frustum_intersects_obox((void *)arrays[2].data,
        (void *)arrays[1].data);
}

static const stream_array arrays_sphere_transform_stream[] = {
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_OUT, "sphere", 1, "", 1},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 0},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "affine", 2},
};
static vm_status run_sphere_transform_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_transform_stream : vm_sphere_transform_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_sphere_transform(const vm_table *table, const vm_array *arrays)
{
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    table->sphere_transform((void *)arrays[1].data, (void *)arrays[0].data, &m);
}

static const stream_array arrays_box_transform_stream[] = {
    {"out", {"vm_box", sizeof(vm_box), 4, true}, ROLE_OUT, "box", 1, "", 1},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 0},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "affine", 2},
};
static vm_status run_box_transform_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_transform_stream : vm_box_transform_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_box_transform(const vm_table *table, const vm_array *arrays)
{
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    table->box_transform((void *)arrays[1].data, (void *)arrays[0].data, &m);
}

static const stream_array arrays_obox_transform_stream[] = {
    {"out", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_OUT, "obox", 1, "", 1},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_IN, "obox", 1, "", 0},
    {"m", {"vm_mat", sizeof(vm_mat), 4, true}, ROLE_SHARED, "mat", 1, "affine", 2},
};
static vm_status run_obox_transform_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->obox_transform_stream : vm_obox_transform_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data);
}
static void element_obox_transform(const vm_table *table, const vm_array *arrays)
{
    const vm_mat m = vm_read_mat(arrays[2].data, 0);
    table->obox_transform((void *)arrays[1].data, (void *)arrays[0].data, &m);
}

static const stream_array arrays_sphere_transform_srt_stream[] = {
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_OUT, "sphere", 1, "", 1},
    {"sphere", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 0},
    {"scale", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.5..2", 2},
    {"rotation", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 3},
    {"offset", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 4},
};
static vm_status run_sphere_transform_srt_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_transform_srt_stream : vm_sphere_transform_srt_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_sphere_transform_srt(const vm_table *table, const vm_array *arrays)
{
    const vm_vec rotation = vm_read_float4(arrays[3].data, 0);
    const vm_vec offset = vm_read_float3(arrays[4].data, 0);
    table->sphere_transform_srt((void *)arrays[1].data, (void *)arrays[0].data, *(float *)(void *)arrays[2].data,
        rotation, offset);
}

static const stream_array arrays_box_transform_srt_stream[] = {
    {"out", {"vm_box", sizeof(vm_box), 4, true}, ROLE_OUT, "box", 1, "", 1},
    {"box", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 0},
    {"scale", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.5..2", 2},
    {"rotation", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 3},
    {"offset", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 4},
};
static vm_status run_box_transform_srt_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_transform_srt_stream : vm_box_transform_srt_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_box_transform_srt(const vm_table *table, const vm_array *arrays)
{
    const vm_vec rotation = vm_read_float4(arrays[3].data, 0);
    const vm_vec offset = vm_read_float3(arrays[4].data, 0);
    table->box_transform_srt((void *)arrays[1].data, (void *)arrays[0].data, *(float *)(void *)arrays[2].data, rotation,
        offset);
}

static const stream_array arrays_obox_transform_srt_stream[] = {
    {"out", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_OUT, "obox", 1, "", 1},
    {"obox", {"vm_obox", sizeof(vm_obox), 4, true}, ROLE_IN, "obox", 1, "", 0},
    {"scale", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.5..2", 2},
    {"rotation", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 3},
    {"offset", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 4},
};
static vm_status run_obox_transform_srt_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->obox_transform_srt_stream : vm_obox_transform_srt_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_obox_transform_srt(const vm_table *table, const vm_array *arrays)
{
    const vm_vec rotation = vm_read_float4(arrays[3].data, 0);
    const vm_vec offset = vm_read_float3(arrays[4].data, 0);
    table->obox_transform_srt((void *)arrays[1].data, (void *)arrays[0].data, *(float *)(void *)arrays[2].data,
        rotation, offset);
}

static const stream_array arrays_sphere_transform_each_stream[] = {
    {"out", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_OUT, "sphere", 1, "", 0},
    {"spheres", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "affine", 0},
};
static vm_status run_sphere_transform_each_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_transform_each_stream : vm_sphere_transform_each_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}

static const stream_array arrays_box_transform_each_stream[] = {
    {"out", {"vm_box", sizeof(vm_box), 4, true}, ROLE_OUT, "box", 1, "", 0},
    {"boxes", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "affine", 0},
};
static vm_status run_box_transform_each_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_transform_each_stream : vm_box_transform_each_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}

static const stream_array arrays_color_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 2},
};
static vm_status run_color_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_equal_stream : vm_color_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_color_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->color_equal(a, b);
}

static const stream_array arrays_color_not_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 2},
};
static vm_status run_color_not_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_not_equal_stream : vm_color_not_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_color_not_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->color_not_equal(a, b);
}

static const stream_array arrays_color_greater_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 2},
};
static vm_status run_color_greater_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_greater_stream : vm_color_greater_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_color_greater(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->color_greater(a, b);
}

static const stream_array arrays_color_greater_or_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 2},
};
static vm_status run_color_greater_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_greater_or_equal_stream : vm_color_greater_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_color_greater_or_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->color_greater_or_equal(a, b);
}

static const stream_array arrays_color_less_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 2},
};
static vm_status run_color_less_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_less_stream : vm_color_less_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_color_less(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->color_less(a, b);
}

static const stream_array arrays_color_less_or_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 2},
};
static vm_status run_color_less_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_less_or_equal_stream : vm_color_less_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_color_less_or_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->color_less_or_equal(a, b);
}

static const stream_array arrays_color_is_nan_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"color", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_is_nan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_is_nan_stream : vm_color_is_nan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_is_nan(const vm_table *table, const vm_array *arrays)
{
    const vm_vec color = vm_read_float4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->color_is_nan(color);
}

static const stream_array arrays_color_is_infinite_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"color", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_is_infinite_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_is_infinite_stream : vm_color_is_infinite_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_is_infinite(const vm_table *table, const vm_array *arrays)
{
    const vm_vec color = vm_read_float4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->color_is_infinite(color);
}

static const stream_array arrays_color_negative_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"color", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_negative_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_negative_stream : vm_color_negative_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_negative(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec color = vm_read_float4(arrays[1].data, 0);
    out = table->color_negative(color);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_modulate_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 2},
};
static vm_status run_color_modulate_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_modulate_stream : vm_color_modulate_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_color_modulate(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->color_modulate(a, b);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_adjust_saturation_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"color", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
    {"amount", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..2", 2},
};
static vm_status run_color_adjust_saturation_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_adjust_saturation_stream : vm_color_adjust_saturation_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_color_adjust_saturation(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec color = vm_read_float4(arrays[1].data, 0);
    out = table->color_adjust_saturation(color, *(float *)(void *)arrays[2].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_adjust_contrast_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"color", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
    {"amount", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..2", 2},
};
static vm_status run_color_adjust_contrast_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_adjust_contrast_stream : vm_color_adjust_contrast_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_color_adjust_contrast(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec color = vm_read_float4(arrays[1].data, 0);
    out = table->color_adjust_contrast(color, *(float *)(void *)arrays[2].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_rgb_to_hsl_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"rgb", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_rgb_to_hsl_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_rgb_to_hsl_stream : vm_color_rgb_to_hsl_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_rgb_to_hsl(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec rgb = vm_read_float4(arrays[1].data, 0);
    out = table->color_rgb_to_hsl(rgb);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_hsl_to_rgb_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"hsl", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_hsl_to_rgb_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_hsl_to_rgb_stream : vm_color_hsl_to_rgb_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_hsl_to_rgb(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec hsl = vm_read_float4(arrays[1].data, 0);
    out = table->color_hsl_to_rgb(hsl);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_rgb_to_hsv_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"rgb", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_rgb_to_hsv_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_rgb_to_hsv_stream : vm_color_rgb_to_hsv_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_rgb_to_hsv(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec rgb = vm_read_float4(arrays[1].data, 0);
    out = table->color_rgb_to_hsv(rgb);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_hsv_to_rgb_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"hsv", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_hsv_to_rgb_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_hsv_to_rgb_stream : vm_color_hsv_to_rgb_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_hsv_to_rgb(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec hsv = vm_read_float4(arrays[1].data, 0);
    out = table->color_hsv_to_rgb(hsv);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_rgb_to_yuv_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"rgb", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_rgb_to_yuv_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_rgb_to_yuv_stream : vm_color_rgb_to_yuv_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_rgb_to_yuv(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec rgb = vm_read_float4(arrays[1].data, 0);
    out = table->color_rgb_to_yuv(rgb);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_yuv_to_rgb_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"yuv", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_yuv_to_rgb_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_yuv_to_rgb_stream : vm_color_yuv_to_rgb_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_yuv_to_rgb(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec yuv = vm_read_float4(arrays[1].data, 0);
    out = table->color_yuv_to_rgb(yuv);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_rgb_to_yuv_hd_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"rgb", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_rgb_to_yuv_hd_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_rgb_to_yuv_hd_stream : vm_color_rgb_to_yuv_hd_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_rgb_to_yuv_hd(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec rgb = vm_read_float4(arrays[1].data, 0);
    out = table->color_rgb_to_yuv_hd(rgb);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_yuv_to_rgb_hd_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"yuv", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_yuv_to_rgb_hd_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_yuv_to_rgb_hd_stream : vm_color_yuv_to_rgb_hd_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_yuv_to_rgb_hd(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec yuv = vm_read_float4(arrays[1].data, 0);
    out = table->color_yuv_to_rgb_hd(yuv);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_rgb_to_yuv_uhd_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"rgb", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_rgb_to_yuv_uhd_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_rgb_to_yuv_uhd_stream : vm_color_rgb_to_yuv_uhd_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_rgb_to_yuv_uhd(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec rgb = vm_read_float4(arrays[1].data, 0);
    out = table->color_rgb_to_yuv_uhd(rgb);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_yuv_to_rgb_uhd_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"yuv", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_yuv_to_rgb_uhd_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_yuv_to_rgb_uhd_stream : vm_color_yuv_to_rgb_uhd_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_yuv_to_rgb_uhd(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec yuv = vm_read_float4(arrays[1].data, 0);
    out = table->color_yuv_to_rgb_uhd(yuv);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_rgb_to_srgb_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"rgb", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_rgb_to_srgb_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_rgb_to_srgb_stream : vm_color_rgb_to_srgb_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_rgb_to_srgb(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec rgb = vm_read_float4(arrays[1].data, 0);
    out = table->color_rgb_to_srgb(rgb);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_srgb_to_rgb_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"srgb", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_srgb_to_rgb_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_srgb_to_rgb_stream : vm_color_srgb_to_rgb_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_srgb_to_rgb(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec srgb = vm_read_float4(arrays[1].data, 0);
    out = table->color_srgb_to_rgb(srgb);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_rgb_to_xyz_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"rgb", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_rgb_to_xyz_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_rgb_to_xyz_stream : vm_color_rgb_to_xyz_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_rgb_to_xyz(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec rgb = vm_read_float4(arrays[1].data, 0);
    out = table->color_rgb_to_xyz(rgb);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_xyz_to_rgb_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"xyz", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_xyz_to_rgb_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_xyz_to_rgb_stream : vm_color_xyz_to_rgb_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_xyz_to_rgb(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec xyz = vm_read_float4(arrays[1].data, 0);
    out = table->color_xyz_to_rgb(xyz);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_srgb_to_xyz_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"srgb", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_color_srgb_to_xyz_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_srgb_to_xyz_stream : vm_color_srgb_to_xyz_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_srgb_to_xyz(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec srgb = vm_read_float4(arrays[1].data, 0);
    out = table->color_srgb_to_xyz(srgb);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_color_xyz_to_srgb_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"xyz", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0.2..0.35", 1},
};
static vm_status run_color_xyz_to_srgb_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->color_xyz_to_srgb_stream : vm_color_xyz_to_srgb_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_color_xyz_to_srgb(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec xyz = vm_read_float4(arrays[1].data, 0);
    out = table->color_xyz_to_srgb(xyz);
    vm_write_float4(arrays[0].data, 0, out);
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

static const stream_array arrays_vec_equal_int_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "0..1", 1},
    {"b", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "0..1", 2},
};
static vm_status run_vec_equal_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_equal_int_stream : vm_vec_equal_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_equal_int(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_uint32(arrays[1].data, 0);
    const vm_vec b = vm_read_uint32(arrays[2].data, 0);
    out = table->vec_equal_int(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_not_equal_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_not_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_not_equal_stream : vm_vec_not_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_not_equal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_not_equal(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_not_equal_int_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "0..1", 1},
    {"b", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "0..1", 2},
};
static vm_status run_vec_not_equal_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_not_equal_int_stream : vm_vec_not_equal_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_not_equal_int(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_uint32(arrays[1].data, 0);
    const vm_vec b = vm_read_uint32(arrays[2].data, 0);
    out = table->vec_not_equal_int(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_greater_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_greater_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_greater_stream : vm_vec_greater_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_greater(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_greater(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_greater_or_equal_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_greater_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_greater_or_equal_stream : vm_vec_greater_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_greater_or_equal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_greater_or_equal(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_less_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_less_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_less_stream : vm_vec_less_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_less(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_less(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_less_or_equal_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
};
static vm_status run_vec_less_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_less_or_equal_stream : vm_vec_less_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_less_or_equal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_less_or_equal(a, b);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_in_bounds_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"bounds", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "1..5", 2},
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

static const stream_array arrays_vec_near_equal_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 2},
    {"epsilon", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "1..5", 3},
};
static vm_status run_vec_near_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_near_equal_stream : vm_vec_near_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec_near_equal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    const vm_vec epsilon = vm_read_float(arrays[3].data, 0);
    out = table->vec_near_equal(a, b, epsilon);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_is_nan_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
};
static vm_status run_vec_is_nan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_is_nan_stream : vm_vec_is_nan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_is_nan(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->vec_is_nan(v);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_is_infinite_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
};
static vm_status run_vec_is_infinite_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_is_infinite_stream : vm_vec_is_infinite_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_is_infinite(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->vec_is_infinite(v);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_equal_stream : vm_vec2_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_equal(a, b);
}

static const stream_array arrays_vec2_equal_int_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_uint2", sizeof(vm_uint2), 4, false}, ROLE_IN, "bits2", 1, "0..1", 1},
    {"b", {"vm_uint2", sizeof(vm_uint2), 4, false}, ROLE_IN, "bits2", 1, "0..1", 2},
};
static vm_status run_vec2_equal_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_equal_int_stream : vm_vec2_equal_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_equal_int(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_bits2(arrays[1].data, 0);
    const vm_vec b = vm_read_bits2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_equal_int(a, b);
}

static const stream_array arrays_vec2_not_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_not_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_not_equal_stream : vm_vec2_not_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_not_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_not_equal(a, b);
}

static const stream_array arrays_vec2_not_equal_int_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_uint2", sizeof(vm_uint2), 4, false}, ROLE_IN, "bits2", 1, "0..1", 1},
    {"b", {"vm_uint2", sizeof(vm_uint2), 4, false}, ROLE_IN, "bits2", 1, "0..1", 2},
};
static vm_status run_vec2_not_equal_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_not_equal_int_stream : vm_vec2_not_equal_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_not_equal_int(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_bits2(arrays[1].data, 0);
    const vm_vec b = vm_read_bits2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_not_equal_int(a, b);
}

static const stream_array arrays_vec2_greater_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_greater_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_greater_stream : vm_vec2_greater_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_greater(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_greater(a, b);
}

static const stream_array arrays_vec2_greater_or_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_greater_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_greater_or_equal_stream : vm_vec2_greater_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_greater_or_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_greater_or_equal(a, b);
}

static const stream_array arrays_vec2_less_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_less_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_less_stream : vm_vec2_less_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_less(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_less(a, b);
}

static const stream_array arrays_vec2_less_or_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_less_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_less_or_equal_stream : vm_vec2_less_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_less_or_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_less_or_equal(a, b);
}

static const stream_array arrays_vec2_in_bounds_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"bounds", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "1..5", 2},
};
static vm_status run_vec2_in_bounds_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_in_bounds_stream : vm_vec2_in_bounds_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_in_bounds(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    const vm_vec bounds = vm_read_float2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_in_bounds(v, bounds);
}

static const stream_array arrays_vec2_near_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
    {"epsilon", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "1..5", 3},
};
static vm_status run_vec2_near_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_near_equal_stream : vm_vec2_near_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec2_near_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    const vm_vec epsilon = vm_read_float2(arrays[3].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_near_equal(a, b, epsilon);
}

static const stream_array arrays_vec2_is_nan_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_is_nan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_is_nan_stream : vm_vec2_is_nan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_is_nan(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_is_nan(v);
}

static const stream_array arrays_vec2_is_infinite_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_is_infinite_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_is_infinite_stream : vm_vec2_is_infinite_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_is_infinite(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_is_infinite(v);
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

static const stream_array arrays_vec3_equal_int_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_uint3", sizeof(vm_uint3), 4, false}, ROLE_IN, "bits3", 1, "0..1", 1},
    {"b", {"vm_uint3", sizeof(vm_uint3), 4, false}, ROLE_IN, "bits3", 1, "0..1", 2},
};
static vm_status run_vec3_equal_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_equal_int_stream : vm_vec3_equal_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_equal_int(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_bits3(arrays[1].data, 0);
    const vm_vec b = vm_read_bits3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_equal_int(a, b);
}

static const stream_array arrays_vec3_not_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_not_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_not_equal_stream : vm_vec3_not_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_not_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_not_equal(a, b);
}

static const stream_array arrays_vec3_not_equal_int_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_uint3", sizeof(vm_uint3), 4, false}, ROLE_IN, "bits3", 1, "0..1", 1},
    {"b", {"vm_uint3", sizeof(vm_uint3), 4, false}, ROLE_IN, "bits3", 1, "0..1", 2},
};
static vm_status run_vec3_not_equal_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_not_equal_int_stream : vm_vec3_not_equal_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_not_equal_int(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_bits3(arrays[1].data, 0);
    const vm_vec b = vm_read_bits3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_not_equal_int(a, b);
}

static const stream_array arrays_vec3_greater_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_greater_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_greater_stream : vm_vec3_greater_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_greater(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_greater(a, b);
}

static const stream_array arrays_vec3_greater_or_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_greater_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_greater_or_equal_stream : vm_vec3_greater_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_greater_or_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_greater_or_equal(a, b);
}

static const stream_array arrays_vec3_less_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_less_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_less_stream : vm_vec3_less_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_less(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_less(a, b);
}

static const stream_array arrays_vec3_less_or_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_less_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_less_or_equal_stream : vm_vec3_less_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_less_or_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_less_or_equal(a, b);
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

static const stream_array arrays_vec3_near_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"epsilon", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "1..5", 3},
};
static vm_status run_vec3_near_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_near_equal_stream : vm_vec3_near_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec3_near_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    const vm_vec epsilon = vm_read_float3(arrays[3].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_near_equal(a, b, epsilon);
}

static const stream_array arrays_vec3_is_nan_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_is_nan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_is_nan_stream : vm_vec3_is_nan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_is_nan(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_is_nan(v);
}

static const stream_array arrays_vec3_is_infinite_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_is_infinite_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_is_infinite_stream : vm_vec3_is_infinite_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_is_infinite(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_is_infinite(v);
}

static const stream_array arrays_vec4_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_vec4_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_equal_stream : vm_vec4_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_equal(a, b);
}

static const stream_array arrays_vec4_equal_int_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_uint4", sizeof(vm_uint4), 4, false}, ROLE_IN, "bits4", 1, "0..1", 1},
    {"b", {"vm_uint4", sizeof(vm_uint4), 4, false}, ROLE_IN, "bits4", 1, "0..1", 2},
};
static vm_status run_vec4_equal_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_equal_int_stream : vm_vec4_equal_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_equal_int(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_bits4(arrays[1].data, 0);
    const vm_vec b = vm_read_bits4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_equal_int(a, b);
}

static const stream_array arrays_vec4_not_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_vec4_not_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_not_equal_stream : vm_vec4_not_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_not_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_not_equal(a, b);
}

static const stream_array arrays_vec4_not_equal_int_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_uint4", sizeof(vm_uint4), 4, false}, ROLE_IN, "bits4", 1, "0..1", 1},
    {"b", {"vm_uint4", sizeof(vm_uint4), 4, false}, ROLE_IN, "bits4", 1, "0..1", 2},
};
static vm_status run_vec4_not_equal_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_not_equal_int_stream : vm_vec4_not_equal_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_not_equal_int(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_bits4(arrays[1].data, 0);
    const vm_vec b = vm_read_bits4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_not_equal_int(a, b);
}

static const stream_array arrays_vec4_greater_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_vec4_greater_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_greater_stream : vm_vec4_greater_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_greater(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_greater(a, b);
}

static const stream_array arrays_vec4_greater_or_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_vec4_greater_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_greater_or_equal_stream : vm_vec4_greater_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_greater_or_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_greater_or_equal(a, b);
}

static const stream_array arrays_vec4_less_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_vec4_less_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_less_stream : vm_vec4_less_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_less(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_less(a, b);
}

static const stream_array arrays_vec4_less_or_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_vec4_less_or_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_less_or_equal_stream : vm_vec4_less_or_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_less_or_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_less_or_equal(a, b);
}

static const stream_array arrays_vec4_in_bounds_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"bounds", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "1..5", 2},
};
static vm_status run_vec4_in_bounds_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_in_bounds_stream : vm_vec4_in_bounds_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_in_bounds(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    const vm_vec bounds = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_in_bounds(v, bounds);
}

static const stream_array arrays_vec4_near_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
    {"epsilon", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "1..5", 3},
};
static vm_status run_vec4_near_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_near_equal_stream : vm_vec4_near_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec4_near_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    const vm_vec epsilon = vm_read_float4(arrays[3].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_near_equal(a, b, epsilon);
}

static const stream_array arrays_vec4_is_nan_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_is_nan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_is_nan_stream : vm_vec4_is_nan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_is_nan(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_is_nan(v);
}

static const stream_array arrays_vec4_is_infinite_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_is_infinite_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_is_infinite_stream : vm_vec4_is_infinite_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_is_infinite(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_is_infinite(v);
}

static const stream_array arrays_convert_vector_int_to_float_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 1},
    {"exponent", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "0..31", 2},
};
static vm_status run_convert_vector_int_to_float_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_vector_int_to_float_stream : vm_convert_vector_int_to_float_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_convert_vector_int_to_float(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_uint32(arrays[1].data, 0);
    out = table->convert_vector_int_to_float(v, *(uint32_t *)(void *)arrays[2].data);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_convert_vector_float_to_int_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"exponent", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "0..31", 2},
};
static vm_status run_convert_vector_float_to_int_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_vector_float_to_int_stream : vm_convert_vector_float_to_int_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_convert_vector_float_to_int(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->convert_vector_float_to_int(v, *(uint32_t *)(void *)arrays[2].data);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_convert_vector_uint_to_float_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "", 1},
    {"exponent", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "0..31", 2},
};
static vm_status run_convert_vector_uint_to_float_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_vector_uint_to_float_stream : vm_convert_vector_uint_to_float_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_convert_vector_uint_to_float(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_uint32(arrays[1].data, 0);
    out = table->convert_vector_uint_to_float(v, *(uint32_t *)(void *)arrays[2].data);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_convert_vector_float_to_uint_stream[] = {
    {"out", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_OUT, "uint32", 1, "", 0},
    {"v", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "", 1},
    {"exponent", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_IN, "uint32", 1, "0..31", 2},
};
static vm_status run_convert_vector_float_to_uint_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_vector_float_to_uint_stream : vm_convert_vector_float_to_uint_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_convert_vector_float_to_uint(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float(arrays[1].data, 0);
    out = table->convert_vector_float_to_uint(v, *(uint32_t *)(void *)arrays[2].data);
    vm_write_uint32(arrays[0].data, 0, out);
}

static const stream_array arrays_convert_to_radians_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "real", 1, "", 0},
    {"degrees", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "-360..360", 1},
};
static vm_status run_convert_to_radians_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_to_radians_stream : vm_convert_to_radians_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_convert_to_radians(const vm_table *table, const vm_array *arrays)
{
    *(float *)(void *)arrays[0].data = (float)table->convert_to_radians(*(float *)(void *)arrays[1].data);
}

static const stream_array arrays_convert_to_degrees_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "real", 1, "", 0},
    {"radians", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 1},
};
static vm_status run_convert_to_degrees_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_to_degrees_stream : vm_convert_to_degrees_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_convert_to_degrees(const vm_table *table, const vm_array *arrays)
{
    *(float *)(void *)arrays[0].data = (float)table->convert_to_degrees(*(float *)(void *)arrays[1].data);
}

static const stream_array arrays_load_sint2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_int2", sizeof(vm_int2), 4, false}, ROLE_IN, "sint2", 1, "", 1},
};
static vm_status run_load_sint2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_sint2_stream : vm_load_sint2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_sint2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_sint2((void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_load_sint3_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"src", {"vm_int3", sizeof(vm_int3), 4, false}, ROLE_IN, "sint3", 1, "", 1},
};
static vm_status run_load_sint3_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_sint3_stream : vm_load_sint3_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_sint3(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_sint3((void *)arrays[1].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_load_sint4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_int4", sizeof(vm_int4), 4, false}, ROLE_IN, "sint4", 1, "", 1},
};
static vm_status run_load_sint4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_sint4_stream : vm_load_sint4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_sint4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_sint4((void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_load_uint2_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"src", {"vm_uint2", sizeof(vm_uint2), 4, false}, ROLE_IN, "uint2", 1, "", 1},
};
static vm_status run_load_uint2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_uint2_stream : vm_load_uint2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_uint2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_uint2((void *)arrays[1].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_load_uint3_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"src", {"vm_uint3", sizeof(vm_uint3), 4, false}, ROLE_IN, "uint3", 1, "", 1},
};
static vm_status run_load_uint3_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_uint3_stream : vm_load_uint3_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_uint3(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_uint3((void *)arrays[1].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_load_uint4_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_uint4", sizeof(vm_uint4), 4, false}, ROLE_IN, "uint4", 1, "", 1},
};
static vm_status run_load_uint4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_uint4_stream : vm_load_uint4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_uint4(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_uint4((void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_sint2_stream[] = {
    {"dst", {"vm_int2", sizeof(vm_int2), 4, false}, ROLE_OUT, "sint2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "-1000..1000", 1},
};
static vm_status run_store_sint2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_sint2_stream : vm_store_sint2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_sint2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_sint2((void *)arrays[0].data, v);
}

static const stream_array arrays_store_sint3_stream[] = {
    {"dst", {"vm_int3", sizeof(vm_int3), 4, false}, ROLE_OUT, "sint3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "-1000..1000", 1},
};
static vm_status run_store_sint3_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_sint3_stream : vm_store_sint3_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_sint3(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    table->store_sint3((void *)arrays[0].data, v);
}

static const stream_array arrays_store_sint4_stream[] = {
    {"dst", {"vm_int4", sizeof(vm_int4), 4, false}, ROLE_OUT, "sint4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-1000..1000", 1},
};
static vm_status run_store_sint4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_sint4_stream : vm_store_sint4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_sint4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_sint4((void *)arrays[0].data, v);
}

static const stream_array arrays_store_uint2_stream[] = {
    {"dst", {"vm_uint2", sizeof(vm_uint2), 4, false}, ROLE_OUT, "uint2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "-1000..1000", 1},
};
static vm_status run_store_uint2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_uint2_stream : vm_store_uint2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_uint2(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    table->store_uint2((void *)arrays[0].data, v);
}

static const stream_array arrays_store_uint3_stream[] = {
    {"dst", {"vm_uint3", sizeof(vm_uint3), 4, false}, ROLE_OUT, "uint3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "-1000..1000", 1},
};
static vm_status run_store_uint3_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_uint3_stream : vm_store_uint3_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_uint3(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    table->store_uint3((void *)arrays[0].data, v);
}

static const stream_array arrays_store_uint4_stream[] = {
    {"dst", {"vm_uint4", sizeof(vm_uint4), 4, false}, ROLE_OUT, "uint4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "-1000..1000", 1},
};
static vm_status run_store_uint4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_uint4_stream : vm_store_uint4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_uint4(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_uint4((void *)arrays[0].data, v);
}

static const stream_array arrays_vec2_reflect_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"incident", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"normal", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "unit", 2},
};
static vm_status run_vec2_reflect_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_reflect_stream : vm_vec2_reflect_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_reflect(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec incident = vm_read_float2(arrays[1].data, 0);
    const vm_vec normal = vm_read_float2(arrays[2].data, 0);
    out = table->vec2_reflect(incident, normal);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_refract_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"incident", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "unit", 1},
    {"normal", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "unit", 2},
    {"eta", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.5..1.5", 3},
};
static vm_status run_vec2_refract_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_refract_stream : vm_vec2_refract_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec2_refract(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec incident = vm_read_float2(arrays[1].data, 0);
    const vm_vec normal = vm_read_float2(arrays[2].data, 0);
    out = table->vec2_refract(incident, normal, *(float *)(void *)arrays[3].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_reflect_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"incident", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"normal", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 2},
};
static vm_status run_vec3_reflect_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_reflect_stream : vm_vec3_reflect_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_reflect(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec incident = vm_read_float3(arrays[1].data, 0);
    const vm_vec normal = vm_read_float3(arrays[2].data, 0);
    out = table->vec3_reflect(incident, normal);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_refract_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"incident", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 1},
    {"normal", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 2},
    {"eta", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.5..1.5", 3},
};
static vm_status run_vec3_refract_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_refract_stream : vm_vec3_refract_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec3_refract(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec incident = vm_read_float3(arrays[1].data, 0);
    const vm_vec normal = vm_read_float3(arrays[2].data, 0);
    out = table->vec3_refract(incident, normal, *(float *)(void *)arrays[3].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_reflect_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"incident", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"normal", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
};
static vm_status run_vec4_reflect_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_reflect_stream : vm_vec4_reflect_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_reflect(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec incident = vm_read_float4(arrays[1].data, 0);
    const vm_vec normal = vm_read_float4(arrays[2].data, 0);
    out = table->vec4_reflect(incident, normal);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_refract_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"incident", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"normal", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
    {"eta", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0.5..1.5", 3},
};
static vm_status run_vec4_refract_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_refract_stream : vm_vec4_refract_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec4_refract(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec incident = vm_read_float4(arrays[1].data, 0);
    const vm_vec normal = vm_read_float4(arrays[2].data, 0);
    out = table->vec4_refract(incident, normal, *(float *)(void *)arrays[3].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_fresnel_term_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"cos_angle", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0..1", 1},
    {"eta", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "1..3", 2},
};
static vm_status run_fresnel_term_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->fresnel_term_stream : vm_fresnel_term_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_fresnel_term(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec cos_angle = vm_read_float(arrays[1].data, 0);
    const vm_vec eta = vm_read_float(arrays[2].data, 0);
    out = table->fresnel_term(cos_angle, eta);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_components_from_normal_stream[] = {
    {"parallel", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"perpendicular", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 1},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"normal", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 3},
};
static vm_status run_vec3_components_from_normal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_components_from_normal_stream : vm_vec3_components_from_normal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec3_components_from_normal(const vm_table *table, const vm_array *arrays)
{
    vm_vec parallel;
    vm_vec perpendicular;
    const vm_vec v = vm_read_float3(arrays[2].data, 0);
    const vm_vec normal = vm_read_float3(arrays[3].data, 0);
    table->vec3_components_from_normal(&parallel, &perpendicular, v, normal);
    vm_write_float3(arrays[0].data, 0, parallel);
    vm_write_float3(arrays[1].data, 0, perpendicular);
}

static const stream_array arrays_vec2_orthogonal_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_orthogonal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_orthogonal_stream : vm_vec2_orthogonal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_orthogonal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    out = table->vec2_orthogonal(v);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_orthogonal_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_orthogonal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_orthogonal_stream : vm_vec3_orthogonal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_orthogonal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    out = table->vec3_orthogonal(v);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_orthogonal_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_orthogonal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_orthogonal_stream : vm_vec4_orthogonal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_orthogonal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec4_orthogonal(v);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_angle_between_vectors_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_angle_between_vectors_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_angle_between_vectors_stream : vm_vec2_angle_between_vectors_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_angle_between_vectors(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    out = table->vec2_angle_between_vectors(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_angle_between_normals_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "unit", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "unit", 2},
};
static vm_status run_vec2_angle_between_normals_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_angle_between_normals_stream : vm_vec2_angle_between_normals_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_angle_between_normals(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    out = table->vec2_angle_between_normals(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_angle_between_normals_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "unit", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "unit", 2},
};
static vm_status run_vec2_angle_between_normals_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_angle_between_normals_est_stream : vm_vec2_angle_between_normals_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_angle_between_normals_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    out = table->vec2_angle_between_normals_est(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_angle_between_vectors_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_angle_between_vectors_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_angle_between_vectors_stream : vm_vec3_angle_between_vectors_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_angle_between_vectors(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    out = table->vec3_angle_between_vectors(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_angle_between_normals_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 2},
};
static vm_status run_vec3_angle_between_normals_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_angle_between_normals_stream : vm_vec3_angle_between_normals_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_angle_between_normals(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    out = table->vec3_angle_between_normals(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_angle_between_normals_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 1},
    {"b", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 2},
};
static vm_status run_vec3_angle_between_normals_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_angle_between_normals_est_stream : vm_vec3_angle_between_normals_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_angle_between_normals_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float3(arrays[1].data, 0);
    const vm_vec b = vm_read_float3(arrays[2].data, 0);
    out = table->vec3_angle_between_normals_est(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_angle_between_vectors_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_vec4_angle_between_vectors_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_angle_between_vectors_stream : vm_vec4_angle_between_vectors_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_angle_between_vectors(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->vec4_angle_between_vectors(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_angle_between_normals_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
};
static vm_status run_vec4_angle_between_normals_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_angle_between_normals_stream : vm_vec4_angle_between_normals_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_angle_between_normals(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->vec4_angle_between_normals(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_angle_between_normals_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
};
static vm_status run_vec4_angle_between_normals_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_angle_between_normals_est_stream : vm_vec4_angle_between_normals_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_angle_between_normals_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->vec4_angle_between_normals_est(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_line_point_distance_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"p0", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"p1", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
    {"point", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 3},
};
static vm_status run_vec2_line_point_distance_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_line_point_distance_stream : vm_vec2_line_point_distance_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec2_line_point_distance(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec p0 = vm_read_float2(arrays[1].data, 0);
    const vm_vec p1 = vm_read_float2(arrays[2].data, 0);
    const vm_vec point = vm_read_float2(arrays[3].data, 0);
    out = table->vec2_line_point_distance(p0, p1, point);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_line_point_distance_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"p0", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"p1", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"point", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
};
static vm_status run_vec3_line_point_distance_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_line_point_distance_stream : vm_vec3_line_point_distance_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec3_line_point_distance(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec p0 = vm_read_float3(arrays[1].data, 0);
    const vm_vec p1 = vm_read_float3(arrays[2].data, 0);
    const vm_vec point = vm_read_float3(arrays[3].data, 0);
    out = table->vec3_line_point_distance(p0, p1, point);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_intersect_line_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"a0", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"a1", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
    {"b0", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 3},
    {"b1", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 4},
};
static vm_status run_vec2_intersect_line_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_intersect_line_stream : vm_vec2_intersect_line_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride, count);
}
static void element_vec2_intersect_line(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a0 = vm_read_float2(arrays[1].data, 0);
    const vm_vec a1 = vm_read_float2(arrays[2].data, 0);
    const vm_vec b0 = vm_read_float2(arrays[3].data, 0);
    const vm_vec b1 = vm_read_float2(arrays[4].data, 0);
    out = table->vec2_intersect_line(a0, a1, b0, b1);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_dual_quat_compose_stream[] = {
    {"out", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_OUT, "float2x4", 1, "", 0},
    {"translation", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"rotation", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
};
static vm_status run_dual_quat_compose_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->dual_quat_compose_stream : vm_dual_quat_compose_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_dual_quat_compose(const vm_table *table, const vm_array *arrays)
{
    vm_dual_quat out;
    const vm_vec translation = vm_read_float3(arrays[1].data, 0);
    const vm_vec rotation = vm_read_float4(arrays[2].data, 0);
    out = table->dual_quat_compose(translation, rotation);
    vm_write_float2x4(arrays[0].data, 0, out);
}

static const stream_array arrays_dual_quat_translation_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"d", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_IN, "float2x4", 1, "vm_dual_quat", 1},
};
static vm_status run_dual_quat_translation_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->dual_quat_translation_stream : vm_dual_quat_translation_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_dual_quat_translation(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_dual_quat d = vm_read_float2x4(arrays[1].data, 0);
    out = table->dual_quat_translation(&d);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_dual_quat_from_matrix_stream[] = {
    {"out", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_OUT, "float2x4", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "rigid", 1},
};
static vm_status run_dual_quat_from_matrix_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->dual_quat_from_matrix_stream : vm_dual_quat_from_matrix_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_dual_quat_from_matrix(const vm_table *table, const vm_array *arrays)
{
    vm_dual_quat out;
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    out = table->dual_quat_from_matrix(&m);
    vm_write_float2x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_from_dual_quat_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"d", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_IN, "float2x4", 1, "vm_dual_quat", 1},
};
static vm_status run_mat_from_dual_quat_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_from_dual_quat_stream : vm_mat_from_dual_quat_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_from_dual_quat(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_dual_quat d = vm_read_float2x4(arrays[1].data, 0);
    out = table->mat_from_dual_quat(&d);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_dual_quat_multiply_stream[] = {
    {"out", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_OUT, "float2x4", 1, "", 0},
    {"a", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_IN, "float2x4", 1, "vm_dual_quat", 1},
    {"b", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_IN, "float2x4", 1, "vm_dual_quat", 2},
};
static vm_status run_dual_quat_multiply_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->dual_quat_multiply_stream : vm_dual_quat_multiply_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_dual_quat_multiply(const vm_table *table, const vm_array *arrays)
{
    vm_dual_quat out;
    const vm_dual_quat a = vm_read_float2x4(arrays[1].data, 0);
    const vm_dual_quat b = vm_read_float2x4(arrays[2].data, 0);
    out = table->dual_quat_multiply(&a, &b);
    vm_write_float2x4(arrays[0].data, 0, out);
}

static const stream_array arrays_dual_quat_conjugate_stream[] = {
    {"out", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_OUT, "float2x4", 1, "", 0},
    {"d", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_IN, "float2x4", 1, "vm_dual_quat", 1},
};
static vm_status run_dual_quat_conjugate_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->dual_quat_conjugate_stream : vm_dual_quat_conjugate_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_dual_quat_conjugate(const vm_table *table, const vm_array *arrays)
{
    vm_dual_quat out;
    const vm_dual_quat d = vm_read_float2x4(arrays[1].data, 0);
    out = table->dual_quat_conjugate(&d);
    vm_write_float2x4(arrays[0].data, 0, out);
}

static const stream_array arrays_dual_quat_normalize_stream[] = {
    {"out", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_OUT, "float2x4", 1, "", 0},
    {"d", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_IN, "float2x4", 1, "vm_dual_quat", 1},
};
static vm_status run_dual_quat_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->dual_quat_normalize_stream : vm_dual_quat_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_dual_quat_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_dual_quat out;
    const vm_dual_quat d = vm_read_float2x4(arrays[1].data, 0);
    out = table->dual_quat_normalize(&d);
    vm_write_float2x4(arrays[0].data, 0, out);
}

static const stream_array arrays_dual_quat_blend_stream[] = {
    {"out", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_OUT, "float2x4", 1, "", 0},
    {"a", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_IN, "float2x4", 1, "vm_dual_quat", 1},
    {"b", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_IN, "float2x4", 1, "vm_dual_quat", 2},
    {"t", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..1", 3},
};
static vm_status run_dual_quat_blend_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->dual_quat_blend_stream : vm_dual_quat_blend_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_dual_quat_blend(const vm_table *table, const vm_array *arrays)
{
    vm_dual_quat out;
    const vm_dual_quat a = vm_read_float2x4(arrays[1].data, 0);
    const vm_dual_quat b = vm_read_float2x4(arrays[2].data, 0);
    out = table->dual_quat_blend(&a, &b, *(float *)(void *)arrays[3].data);
    vm_write_float2x4(arrays[0].data, 0, out);
}

static const stream_array arrays_dual_quat_transform_point_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"d", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_IN, "float2x4", 1, "vm_dual_quat", 2},
};
static vm_status run_dual_quat_transform_point_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->dual_quat_transform_point_stream : vm_dual_quat_transform_point_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_dual_quat_transform_point(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_dual_quat d = vm_read_float2x4(arrays[2].data, 0);
    out = table->dual_quat_transform_point(v, &d);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_round_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1000..1000", 1},
};
static vm_status run_vec_round_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_round_stream : vm_vec_round_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_round(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_round(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_truncate_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1000..1000", 1},
};
static vm_status run_vec_truncate_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_truncate_stream : vm_vec_truncate_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_truncate(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_truncate(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_floor_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1000..1000", 1},
};
static vm_status run_vec_floor_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_floor_stream : vm_vec_floor_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_floor(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_floor(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_ceiling_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1000..1000", 1},
};
static vm_status run_vec_ceiling_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_ceiling_stream : vm_vec_ceiling_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_ceiling(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_ceiling(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_mod_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-100..100", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.5..10", 2},
};
static vm_status run_vec_mod_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_mod_stream : vm_vec_mod_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_mod(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_mod(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_mod_angles_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-20..20", 1},
};
static vm_status run_vec_mod_angles_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_mod_angles_stream : vm_vec_mod_angles_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_mod_angles(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_mod_angles(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_add_angles_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-3..3", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-6..6", 2},
};
static vm_status run_vec_add_angles_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_add_angles_stream : vm_vec_add_angles_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_add_angles(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_add_angles(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_subtract_angles_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-3..3", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-6..6", 2},
};
static vm_status run_vec_subtract_angles_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_subtract_angles_stream : vm_vec_subtract_angles_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_subtract_angles(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_subtract_angles(a, b);
    vm_write_float(arrays[0].data, 0, out);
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

static const stream_array arrays_vec_cos_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_cos_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_cos_stream : vm_vec_cos_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_cos(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_cos(x);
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

static const stream_array arrays_vec_tan_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_tan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_tan_stream : vm_vec_tan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_tan(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_tan(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_sin_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-3..3", 1},
};
static vm_status run_vec_sin_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_sin_est_stream : vm_vec_sin_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_sin_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_sin_est(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_cos_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-3..3", 1},
};
static vm_status run_vec_cos_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_cos_est_stream : vm_vec_cos_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_cos_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_cos_est(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_sincos_est_stream[] = {
    {"sine", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"cosine", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 1},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-3..3", 2},
};
static vm_status run_vec_sincos_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_sincos_est_stream : vm_vec_sincos_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_sincos_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec sine;
    vm_vec cosine;
    const vm_vec x = vm_read_float(arrays[2].data, 0);
    table->vec_sincos_est(&sine, &cosine, x);
    vm_write_float(arrays[0].data, 0, sine);
    vm_write_float(arrays[1].data, 0, cosine);
}

static const stream_array arrays_vec_tan_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1.5..1.5", 1},
};
static vm_status run_vec_tan_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_tan_est_stream : vm_vec_tan_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_tan_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_tan_est(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_asin_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1..1", 1},
};
static vm_status run_vec_asin_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_asin_stream : vm_vec_asin_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_asin(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_asin(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_acos_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1..1", 1},
};
static vm_status run_vec_acos_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_acos_stream : vm_vec_acos_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_acos(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_acos(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_atan_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_atan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_atan_stream : vm_vec_atan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_atan(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_atan(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_atan2_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"y", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 2},
};
static vm_status run_vec_atan2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_atan2_stream : vm_vec_atan2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_atan2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec y = vm_read_float(arrays[1].data, 0);
    const vm_vec x = vm_read_float(arrays[2].data, 0);
    out = table->vec_atan2(y, x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_asin_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1..1", 1},
};
static vm_status run_vec_asin_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_asin_est_stream : vm_vec_asin_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_asin_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_asin_est(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_acos_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-1..1", 1},
};
static vm_status run_vec_acos_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_acos_est_stream : vm_vec_acos_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_acos_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_acos_est(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_atan_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_atan_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_atan_est_stream : vm_vec_atan_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_atan_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_atan_est(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_atan2_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"y", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 2},
};
static vm_status run_vec_atan2_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_atan2_est_stream : vm_vec_atan2_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_atan2_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec y = vm_read_float(arrays[1].data, 0);
    const vm_vec x = vm_read_float(arrays[2].data, 0);
    out = table->vec_atan2_est(y, x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_exp2_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_exp2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_exp2_stream : vm_vec_exp2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_exp2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_exp2(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_exp_e_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_exp_e_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_exp_e_stream : vm_vec_exp_e_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_exp_e(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_exp_e(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_exp10_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_exp10_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_exp10_stream : vm_vec_exp10_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_exp10(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_exp10(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_sinh_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_sinh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_sinh_stream : vm_vec_sinh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_sinh(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_sinh(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_cosh_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_cosh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_cosh_stream : vm_vec_cosh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_cosh(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_cosh(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_tanh_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-10..10", 1},
};
static vm_status run_vec_tanh_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_tanh_stream : vm_vec_tanh_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_tanh(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_tanh(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_log2_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.001..1000", 1},
};
static vm_status run_vec_log2_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_log2_stream : vm_vec_log2_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_log2(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_log2(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_log_e_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.001..1000", 1},
};
static vm_status run_vec_log_e_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_log_e_stream : vm_vec_log_e_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_log_e(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_log_e(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_log10_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.001..1000", 1},
};
static vm_status run_vec_log10_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_log10_stream : vm_vec_log10_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_log10(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_log10(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_pow_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.01..10", 1},
    {"b", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "-4..4", 2},
};
static vm_status run_vec_pow_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_pow_stream : vm_vec_pow_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec_pow(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float(arrays[1].data, 0);
    const vm_vec b = vm_read_float(arrays[2].data, 0);
    out = table->vec_pow(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_sqrt_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.001..1000", 1},
};
static vm_status run_vec_sqrt_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_sqrt_stream : vm_vec_sqrt_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_sqrt(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_sqrt(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_reciprocal_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.001..1000", 1},
};
static vm_status run_vec_reciprocal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_reciprocal_stream : vm_vec_reciprocal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_reciprocal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_reciprocal(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_reciprocal_sqrt_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.001..1000", 1},
};
static vm_status run_vec_reciprocal_sqrt_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_reciprocal_sqrt_stream : vm_vec_reciprocal_sqrt_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_reciprocal_sqrt(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_reciprocal_sqrt(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_sqrt_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.001..1000", 1},
};
static vm_status run_vec_sqrt_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_sqrt_est_stream : vm_vec_sqrt_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_sqrt_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_sqrt_est(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_reciprocal_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.001..1000", 1},
};
static vm_status run_vec_reciprocal_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_reciprocal_est_stream : vm_vec_reciprocal_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_reciprocal_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_reciprocal_est(x);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec_reciprocal_sqrt_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0.001..1000", 1},
};
static vm_status run_vec_reciprocal_sqrt_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_reciprocal_sqrt_est_stream : vm_vec_reciprocal_sqrt_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_reciprocal_sqrt_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec x = vm_read_float(arrays[1].data, 0);
    out = table->vec_reciprocal_sqrt_est(x);
    vm_write_float(arrays[0].data, 0, out);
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
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->sphere_cull((void *)arrays[1].data,
        (void *)arrays[2].data, arrays[2].stride);
}

static const stream_array arrays_box_cull_stream[] = {
    {"visible", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"boxes", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 1},
    {"planes", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_TABLE, "float4", 6, "plane", 2},
};
static vm_status run_box_cull_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_cull_stream : vm_box_cull_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data, arrays[2].stride);
}
static void element_box_cull(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->box_cull((void *)arrays[1].data,
        (void *)arrays[2].data, arrays[2].stride);
}

static const stream_array arrays_mat_cull_planes_stream[] = {
    {"planes", {"vm_float6x4", sizeof(vm_float6x4), 4, true}, ROLE_OUT, "float6x4", 1, "", 0},
    {"view_projection", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 1},
    {"clip", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_UNIFORM, "uint32", 1, "0..15", 2},
};
static vm_status run_mat_cull_planes_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_cull_planes_stream : vm_mat_cull_planes_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count, *(uint32_t *)(void *)arrays[2].data);
}
static void element_mat_cull_planes(const vm_table *table, const vm_array *arrays)
{
    const vm_mat view_projection = vm_read_float4x4(arrays[1].data, 0);
    table->mat_cull_planes((void *)arrays[0].data, &view_projection, *(uint32_t *)(void *)arrays[2].data);
}

static const stream_array arrays_sphere_cull_indices_stream[] = {
    {"indices", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_RESULT_LIST, "uint32", 1, "", 0},
    {"index_count", {"size_t", sizeof(size_t), sizeof(size_t), false}, ROLE_RESULT, "size", 1, "", 0},
    {"spheres", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 0},
    {"planes", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_TABLE, "float4", 6, "plane", 0},
};
static vm_status run_sphere_cull_indices_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_cull_indices_stream : vm_sphere_cull_indices_stream)((void *)arrays[0].data,
        (void *)arrays[1].data, (void *)arrays[2].data, arrays[2].stride, count,
        (void *)arrays[3].data, arrays[3].stride);
}

static const stream_array arrays_box_cull_indices_stream[] = {
    {"indices", {"uint32_t", sizeof(uint32_t), sizeof(uint32_t), false}, ROLE_RESULT_LIST, "uint32", 1, "", 0},
    {"index_count", {"size_t", sizeof(size_t), sizeof(size_t), false}, ROLE_RESULT, "size", 1, "", 0},
    {"boxes", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 0},
    {"planes", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_TABLE, "float4", 6, "plane", 0},
};
static vm_status run_box_cull_indices_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_cull_indices_stream : vm_box_cull_indices_stream)((void *)arrays[0].data,
        (void *)arrays[1].data, (void *)arrays[2].data, arrays[2].stride, count,
        (void *)arrays[3].data, arrays[3].stride);
}

static const stream_array arrays_vec3_bounds_stream[] = {
    {"least", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_RESULT, "float3", 1, "", 0},
    {"greatest", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_RESULT, "float3", 1, "", 0},
    {"points", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 0},
};
static vm_status run_vec3_bounds_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_bounds_stream : vm_vec3_bounds_stream)((void *)arrays[0].data, (void *)arrays[1].data,
        (void *)arrays[2].data, arrays[2].stride, count);
}

static const stream_array arrays_local_to_world_stream[] = {
    {"world", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"local", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "affine", 0},
    {"parent", {"int32_t", sizeof(int32_t), sizeof(int32_t), false}, ROLE_IN, "int32", 1, "-1..-1", 0},
};
static vm_status run_local_to_world_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->local_to_world_stream : vm_local_to_world_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}

static const stream_array arrays_local_to_world_3x4_stream[] = {
    {"world", {"vm_float3x4", sizeof(vm_float3x4), 4, true}, ROLE_OUT, "float3x4", 1, "", 0},
    {"local", {"vm_float3x4", sizeof(vm_float3x4), 4, true}, ROLE_IN, "float3x4", 1, "", 0},
    {"parent", {"int32_t", sizeof(int32_t), sizeof(int32_t), false}, ROLE_IN, "int32", 1, "-1..-1", 0},
};
static vm_status run_local_to_world_3x4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->local_to_world_3x4_stream : vm_local_to_world_3x4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}

static const stream_array arrays_skin_linear_stream[] = {
    {"out_positions", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"out_normals", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OPTIONAL_OUT, "float3", 1, "", 0},
    {"out_tangents", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OPTIONAL_OUT, "float4", 1, "", 0},
    {"positions", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 0},
    {"normals", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit", 0},
    {"tangents", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit3", 0},
    {"joints", {"vm_ubyte4", sizeof(vm_ubyte4), sizeof(vm_ubyte4), false}, ROLE_IN, "ubyte4", 1, "joints", 0},
    {"weights", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..0.5", 0},
    {"palette", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_TABLE, "float4x4", 6, "affine", 0},
    {"joint_type", {"vm_scalar_type", sizeof(vm_scalar_type), sizeof(vm_scalar_type), false}, ROLE_UNIFORM, "type", 1, "0..0", 0},
    {"weight_type", {"vm_scalar_type", sizeof(vm_scalar_type), sizeof(vm_scalar_type), false}, ROLE_UNIFORM, "type", 1, "3..3", 0},
};
static vm_status run_skin_linear_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->skin_linear_stream : vm_skin_linear_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride,
        (void *)arrays[7].data, arrays[7].stride, count, (void *)arrays[8].data, arrays[8].stride,
        *(vm_scalar_type *)(void *)arrays[9].data, *(vm_scalar_type *)(void *)arrays[10].data);
}

static const stream_array arrays_skin_linear_3x4_stream[] = {
    {"out_positions", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"out_normals", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OPTIONAL_OUT, "float3", 1, "", 0},
    {"out_tangents", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OPTIONAL_OUT, "float4", 1, "", 0},
    {"positions", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 0},
    {"normals", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit", 0},
    {"tangents", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit3", 0},
    {"joints", {"vm_ubyte4", sizeof(vm_ubyte4), sizeof(vm_ubyte4), false}, ROLE_IN, "ubyte4", 1, "joints", 0},
    {"weights", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..0.5", 0},
    {"palette", {"vm_float3x4", sizeof(vm_float3x4), 4, true}, ROLE_TABLE, "float3x4", 6, "", 0},
    {"joint_type", {"vm_scalar_type", sizeof(vm_scalar_type), sizeof(vm_scalar_type), false}, ROLE_UNIFORM, "type", 1, "0..0", 0},
    {"weight_type", {"vm_scalar_type", sizeof(vm_scalar_type), sizeof(vm_scalar_type), false}, ROLE_UNIFORM, "type", 1, "3..3", 0},
};
static vm_status run_skin_linear_3x4_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->skin_linear_3x4_stream : vm_skin_linear_3x4_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride,
        (void *)arrays[7].data, arrays[7].stride, count, (void *)arrays[8].data, arrays[8].stride,
        *(vm_scalar_type *)(void *)arrays[9].data, *(vm_scalar_type *)(void *)arrays[10].data);
}

static const stream_array arrays_skin_dual_quat_stream[] = {
    {"out_positions", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"out_normals", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OPTIONAL_OUT, "float3", 1, "", 0},
    {"out_tangents", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OPTIONAL_OUT, "float4", 1, "", 0},
    {"positions", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 0},
    {"normals", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit", 0},
    {"tangents", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit3", 0},
    {"joints", {"vm_ubyte4", sizeof(vm_ubyte4), sizeof(vm_ubyte4), false}, ROLE_IN, "ubyte4", 1, "joints", 0},
    {"weights", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..0.5", 0},
    {"palette", {"vm_float2x4", sizeof(vm_float2x4), 4, true}, ROLE_TABLE, "float2x4", 6, "vm_dual_quat", 0},
    {"joint_type", {"vm_scalar_type", sizeof(vm_scalar_type), sizeof(vm_scalar_type), false}, ROLE_UNIFORM, "type", 1, "0..0", 0},
    {"weight_type", {"vm_scalar_type", sizeof(vm_scalar_type), sizeof(vm_scalar_type), false}, ROLE_UNIFORM, "type", 1, "3..3", 0},
};
static vm_status run_skin_dual_quat_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->skin_dual_quat_stream : vm_skin_dual_quat_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride,
        (void *)arrays[7].data, arrays[7].stride, count, (void *)arrays[8].data, arrays[8].stride,
        *(vm_scalar_type *)(void *)arrays[9].data, *(vm_scalar_type *)(void *)arrays[10].data);
}

static const stream_array arrays_sphere_nearest_hit_stream[] = {
    {"hit", {"vm_hit", sizeof(vm_hit), sizeof(vm_hit), false}, ROLE_RESULT, "hit", 1, "", 0},
    {"spheres", {"vm_sphere", sizeof(vm_sphere), 4, true}, ROLE_IN, "sphere", 1, "", 0},
    {"origin", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_SHARED, "float3", 1, "", 0},
    {"direction", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_SHARED, "float3", 1, "unit", 0},
    {"max_distance", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "float", 1, "4..40", 0},
};
static vm_status run_sphere_nearest_hit_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->sphere_nearest_hit_stream : vm_sphere_nearest_hit_stream)((void *)arrays[0].data,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data, (void *)arrays[3].data,
        *(float *)(void *)arrays[4].data);
}

static const stream_array arrays_box_nearest_hit_stream[] = {
    {"hit", {"vm_hit", sizeof(vm_hit), sizeof(vm_hit), false}, ROLE_RESULT, "hit", 1, "", 0},
    {"boxes", {"vm_box", sizeof(vm_box), 4, true}, ROLE_IN, "box", 1, "", 0},
    {"origin", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_SHARED, "float3", 1, "", 0},
    {"direction", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_SHARED, "float3", 1, "unit", 0},
    {"max_distance", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "float", 1, "4..40", 0},
};
static vm_status run_box_nearest_hit_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->box_nearest_hit_stream : vm_box_nearest_hit_stream)((void *)arrays[0].data,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data, (void *)arrays[3].data,
        *(float *)(void *)arrays[4].data);
}

static const stream_array arrays_triangle_nearest_hit_stream[] = {
    {"hit", {"vm_hit", sizeof(vm_hit), sizeof(vm_hit), false}, ROLE_RESULT, "hit", 1, "", 0},
    {"triangles", {"vm_uint3", sizeof(vm_uint3), 4, false}, ROLE_IN, "uint3", 1, "0..63", 0},
    {"vertices", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_TABLE, "float3", 64, "", 0},
    {"vertex_stride", {"size_t", sizeof(size_t), sizeof(size_t), false}, ROLE_UNIFORM, "size", 1, "12..12", 0},
    {"index_type", {"vm_scalar_type", sizeof(vm_scalar_type), sizeof(vm_scalar_type), false}, ROLE_UNIFORM, "type", 1, "2..2", 0},
    {"origin", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_SHARED, "float3", 1, "", 0},
    {"direction", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_SHARED, "float3", 1, "unit", 0},
    {"max_distance", {"float", sizeof(float), 4, true}, ROLE_UNIFORM, "float", 1, "4..40", 0},
};
static vm_status run_triangle_nearest_hit_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->triangle_nearest_hit_stream : vm_triangle_nearest_hit_stream)((void *)arrays[0].data,
        (void *)arrays[1].data, arrays[1].stride, count, (void *)arrays[2].data, arrays[2].stride,
        *(size_t *)(void *)arrays[3].data, *(vm_scalar_type *)(void *)arrays[4].data, (void *)arrays[5].data,
        (void *)arrays[6].data, *(float *)(void *)arrays[7].data);
}

static const stream_array arrays_vec_sum_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec_sum_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec_sum_stream : vm_vec_sum_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec_sum(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec_sum(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_dot_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_dot_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_dot_stream : vm_vec2_dot_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_dot(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    out = table->vec2_dot(a, b);
    vm_write_float(arrays[0].data, 0, out);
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

static const stream_array arrays_vec2_cross_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"b", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_cross_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_cross_stream : vm_vec2_cross_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_cross(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float2(arrays[1].data, 0);
    const vm_vec b = vm_read_float2(arrays[2].data, 0);
    out = table->vec2_cross(a, b);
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

static const stream_array arrays_vec4_cross_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
    {"c", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 3},
};
static vm_status run_vec4_cross_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_cross_stream : vm_vec4_cross_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec4_cross(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    const vm_vec c = vm_read_float4(arrays[3].data, 0);
    out = table->vec4_cross(a, b, c);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_length_sq_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_length_sq_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_length_sq_stream : vm_vec2_length_sq_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_length_sq(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    out = table->vec2_length_sq(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_length_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_length_stream : vm_vec2_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    out = table->vec2_length(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_length_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_length_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_length_est_stream : vm_vec2_length_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_length_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    out = table->vec2_length_est(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_reciprocal_length_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_reciprocal_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_reciprocal_length_stream : vm_vec2_reciprocal_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_reciprocal_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    out = table->vec2_reciprocal_length(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_reciprocal_length_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_reciprocal_length_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_reciprocal_length_est_stream : vm_vec2_reciprocal_length_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_reciprocal_length_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    out = table->vec2_reciprocal_length_est(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_normalize_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_normalize_stream : vm_vec2_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    out = table->vec2_normalize(v);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_normalize_est_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
};
static vm_status run_vec2_normalize_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_normalize_est_stream : vm_vec2_normalize_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec2_normalize_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    out = table->vec2_normalize_est(v);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_vec2_try_normalize_stream[] = {
    {"ok", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 1},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 2},
};
static vm_status run_vec2_try_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_try_normalize_stream : vm_vec2_try_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec2_try_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec2_try_normalize(&out, v);
    vm_write_float2(arrays[1].data, 0, out);
}

static const stream_array arrays_vec2_clamp_length_stream[] = {
    {"out", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_OUT, "float2", 1, "", 0},
    {"v", {"vm_float2", sizeof(vm_float2), 4, true}, ROLE_IN, "float2", 1, "", 1},
    {"low", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..3", 2},
    {"high", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "3..5", 3},
};
static vm_status run_vec2_clamp_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec2_clamp_length_stream : vm_vec2_clamp_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec2_clamp_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float2(arrays[1].data, 0);
    out = table->vec2_clamp_length(v, *(float *)(void *)arrays[2].data, *(float *)(void *)arrays[3].data);
    vm_write_float2(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_length_sq_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_length_sq_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_length_sq_stream : vm_vec3_length_sq_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_length_sq(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    out = table->vec3_length_sq(v);
    vm_write_float(arrays[0].data, 0, out);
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

static const stream_array arrays_vec3_length_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_length_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_length_est_stream : vm_vec3_length_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_length_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    out = table->vec3_length_est(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_reciprocal_length_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_reciprocal_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_reciprocal_length_stream : vm_vec3_reciprocal_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_reciprocal_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    out = table->vec3_reciprocal_length(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec3_reciprocal_length_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_vec3_reciprocal_length_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_reciprocal_length_est_stream : vm_vec3_reciprocal_length_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec3_reciprocal_length_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    out = table->vec3_reciprocal_length_est(v);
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

static const stream_array arrays_vec3_try_normalize_stream[] = {
    {"ok", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 1},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_vec3_try_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_try_normalize_stream : vm_vec3_try_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_try_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec3_try_normalize(&out, v);
    vm_write_float3(arrays[1].data, 0, out);
}

static const stream_array arrays_vec3_clamp_length_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"low", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..3", 2},
    {"high", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "3..5", 3},
};
static vm_status run_vec3_clamp_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_clamp_length_stream : vm_vec3_clamp_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec3_clamp_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    out = table->vec3_clamp_length(v, *(float *)(void *)arrays[2].data, *(float *)(void *)arrays[3].data);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_length_sq_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_length_sq_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_length_sq_stream : vm_vec4_length_sq_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_length_sq(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec4_length_sq(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_length_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_length_stream : vm_vec4_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec4_length(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_length_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_length_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_length_est_stream : vm_vec4_length_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_length_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec4_length_est(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_reciprocal_length_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_reciprocal_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_reciprocal_length_stream : vm_vec4_reciprocal_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_reciprocal_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec4_reciprocal_length(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_reciprocal_length_est_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_reciprocal_length_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_reciprocal_length_est_stream : vm_vec4_reciprocal_length_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_reciprocal_length_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec4_reciprocal_length_est(v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_normalize_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_normalize_stream : vm_vec4_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec4_normalize(v);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_normalize_est_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_vec4_normalize_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_normalize_est_stream : vm_vec4_normalize_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_vec4_normalize_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec4_normalize_est(v);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_vec4_try_normalize_stream[] = {
    {"ok", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 1},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_vec4_try_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_try_normalize_stream : vm_vec4_try_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec4_try_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->vec4_try_normalize(&out, v);
    vm_write_float4(arrays[1].data, 0, out);
}

static const stream_array arrays_vec4_clamp_length_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"low", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "1..3", 2},
    {"high", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "3..5", 3},
};
static vm_status run_vec4_clamp_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec4_clamp_length_stream : vm_vec4_clamp_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_vec4_clamp_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    out = table->vec4_clamp_length(v, *(float *)(void *)arrays[2].data, *(float *)(void *)arrays[3].data);
    vm_write_float4(arrays[0].data, 0, out);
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

static const stream_array arrays_mat_is_nan_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 1},
};
static vm_status run_mat_is_nan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_is_nan_stream : vm_mat_is_nan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_is_nan(const vm_table *table, const vm_array *arrays)
{
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->mat_is_nan(&m);
}

static const stream_array arrays_mat_is_infinite_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 1},
};
static vm_status run_mat_is_infinite_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_is_infinite_stream : vm_mat_is_infinite_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_is_infinite(const vm_table *table, const vm_array *arrays)
{
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->mat_is_infinite(&m);
}

static const stream_array arrays_mat_is_identity_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 1},
};
static vm_status run_mat_is_identity_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_is_identity_stream : vm_mat_is_identity_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_is_identity(const vm_table *table, const vm_array *arrays)
{
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->mat_is_identity(&m);
}

static const stream_array arrays_mat_multiply_transpose_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"a", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 1},
    {"b", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 2},
};
static vm_status run_mat_multiply_transpose_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_multiply_transpose_stream : vm_mat_multiply_transpose_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_mat_multiply_transpose(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_mat a = vm_read_float4x4(arrays[1].data, 0);
    const vm_mat b = vm_read_float4x4(arrays[2].data, 0);
    out = table->mat_multiply_transpose(&a, &b);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_vector_tensor_product_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_mat_vector_tensor_product_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_vector_tensor_product_stream : vm_mat_vector_tensor_product_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_mat_vector_tensor_product(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->mat_vector_tensor_product(a, b);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_try_inverse_stream[] = {
    {"ok", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 1},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "", 2},
};
static vm_status run_mat_try_inverse_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_try_inverse_stream : vm_mat_try_inverse_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_mat_try_inverse(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_mat m = vm_read_float4x4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->mat_try_inverse(&out, &m);
    vm_write_float4x4(arrays[1].data, 0, out);
}

static const stream_array arrays_mat_inverse_affine_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "affine", 1},
};
static vm_status run_mat_inverse_affine_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_inverse_affine_stream : vm_mat_inverse_affine_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_inverse_affine(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    out = table->mat_inverse_affine(&m);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_inverse_rigid_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "rigid", 1},
};
static vm_status run_mat_inverse_rigid_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_inverse_rigid_stream : vm_mat_inverse_rigid_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_inverse_rigid(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    out = table->mat_inverse_rigid(&m);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_normal_matrix_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "affine", 1},
};
static vm_status run_mat_normal_matrix_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_normal_matrix_stream : vm_mat_normal_matrix_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_normal_matrix(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    out = table->mat_normal_matrix(&m);
    vm_write_float4x4(arrays[0].data, 0, out);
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
    out = table->load_byte2((void *)arrays[1].data);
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
    table->store_byte2((void *)arrays[0].data, v);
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
    out = table->load_byten2((void *)arrays[1].data);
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
    table->store_byten2((void *)arrays[0].data, v);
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
    out = table->load_ubyte2((void *)arrays[1].data);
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
    table->store_ubyte2((void *)arrays[0].data, v);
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
    out = table->load_ubyten2((void *)arrays[1].data);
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
    table->store_ubyten2((void *)arrays[0].data, v);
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
    out = table->load_byte4((void *)arrays[1].data);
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
    table->store_byte4((void *)arrays[0].data, v);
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
    out = table->load_byten4((void *)arrays[1].data);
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
    table->store_byten4((void *)arrays[0].data, v);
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
    out = table->load_ubyte4((void *)arrays[1].data);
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
    table->store_ubyte4((void *)arrays[0].data, v);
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
    out = table->load_ubyten4((void *)arrays[1].data);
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
    table->store_ubyten4((void *)arrays[0].data, v);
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
    out = table->load_short2((void *)arrays[1].data);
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
    table->store_short2((void *)arrays[0].data, v);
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
    out = table->load_shortn2((void *)arrays[1].data);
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
    table->store_shortn2((void *)arrays[0].data, v);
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
    out = table->load_ushort2((void *)arrays[1].data);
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
    table->store_ushort2((void *)arrays[0].data, v);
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
    out = table->load_ushortn2((void *)arrays[1].data);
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
    table->store_ushortn2((void *)arrays[0].data, v);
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
    out = table->load_short4((void *)arrays[1].data);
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
    table->store_short4((void *)arrays[0].data, v);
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
    out = table->load_shortn4((void *)arrays[1].data);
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
    table->store_shortn4((void *)arrays[0].data, v);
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
    out = table->load_ushort4((void *)arrays[1].data);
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
    table->store_ushort4((void *)arrays[0].data, v);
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
    out = table->load_ushortn4((void *)arrays[1].data);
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
    table->store_ushortn4((void *)arrays[0].data, v);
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
    out = table->load_color((void *)arrays[1].data);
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
    table->store_color((void *)arrays[0].data, v);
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
    out = table->load_u565((void *)arrays[1].data);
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
    table->store_u565((void *)arrays[0].data, v);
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
    out = table->load_u555((void *)arrays[1].data);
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
    table->store_u555((void *)arrays[0].data, v);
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
    out = table->load_unibble4((void *)arrays[1].data);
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
    table->store_unibble4((void *)arrays[0].data, v);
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
    out = table->load_dec4((void *)arrays[1].data);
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
    table->store_dec4((void *)arrays[0].data, v);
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
    out = table->load_xdec4((void *)arrays[1].data);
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
    table->store_xdec4((void *)arrays[0].data, v);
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
    out = table->load_udec4((void *)arrays[1].data);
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
    table->store_udec4((void *)arrays[0].data, v);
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
    out = table->load_decn4((void *)arrays[1].data);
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
    table->store_decn4((void *)arrays[0].data, v);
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
    out = table->load_xdecn4((void *)arrays[1].data);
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
    table->store_xdecn4((void *)arrays[0].data, v);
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
    out = table->load_udecn4((void *)arrays[1].data);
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
    table->store_udecn4((void *)arrays[0].data, v);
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
    out = table->load_udecn4_xr((void *)arrays[1].data);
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
    table->store_udecn4_xr((void *)arrays[0].data, v);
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
    out = table->load_half2((void *)arrays[1].data);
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
    table->store_half2((void *)arrays[0].data, v);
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
    out = table->load_half4((void *)arrays[1].data);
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
    table->store_half4((void *)arrays[0].data, v);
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
    out = table->load_float3pk((void *)arrays[1].data);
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
    table->store_float3pk((void *)arrays[0].data, v);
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
    out = table->load_float3se((void *)arrays[1].data);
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
    table->store_float3se((void *)arrays[0].data, v);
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
    out = table->load_shortn2_oct((void *)arrays[1].data);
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
    table->store_shortn2_oct((void *)arrays[0].data, v);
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
    out = table->load_byten2_oct((void *)arrays[1].data);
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
    table->store_byten2_oct((void *)arrays[0].data, v);
}

static const stream_array arrays_convert_srgb8_to_float_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"x", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_IN, "srgb8", 1, "", 1},
};
static vm_status run_convert_srgb8_to_float_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_srgb8_to_float_stream : vm_convert_srgb8_to_float_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_convert_srgb8_to_float(const vm_table *table, const vm_array *arrays)
{
    *(float *)(void *)arrays[0].data = (float)table->convert_srgb8_to_float(*(uint8_t *)(void *)arrays[1].data);
}

static const stream_array arrays_convert_float_to_srgb8_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "srgb8", 1, "", 0},
    {"x", {"float", sizeof(float), 4, true}, ROLE_IN, "float", 1, "0..1", 1},
};
static vm_status run_convert_float_to_srgb8_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->convert_float_to_srgb8_stream : vm_convert_float_to_srgb8_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_convert_float_to_srgb8(const vm_table *table, const vm_array *arrays)
{
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->convert_float_to_srgb8(*(float *)(void *)arrays[1].data);
}

static const stream_array arrays_load_ubyten4_srgb_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"src", {"vm_ubyten4", sizeof(vm_ubyten4), sizeof(vm_ubyten4), false}, ROLE_IN, "ubyten4_srgb", 1, "", 1},
};
static vm_status run_load_ubyten4_srgb_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->load_ubyten4_srgb_stream : vm_load_ubyten4_srgb_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_load_ubyten4_srgb(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->load_ubyten4_srgb((void *)arrays[1].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_store_ubyten4_srgb_stream[] = {
    {"dst", {"vm_ubyten4", sizeof(vm_ubyten4), sizeof(vm_ubyten4), false}, ROLE_OUT, "ubyten4_srgb", 1, "", 0},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0..1", 1},
};
static vm_status run_store_ubyten4_srgb_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->store_ubyten4_srgb_stream : vm_store_ubyten4_srgb_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_store_ubyten4_srgb(const vm_table *table, const vm_array *arrays)
{
    const vm_vec v = vm_read_float4(arrays[1].data, 0);
    table->store_ubyten4_srgb((void *)arrays[0].data, v);
}

static const stream_array arrays_plane_dot_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "plane", 1},
    {"v", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_plane_dot_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_dot_stream : vm_plane_dot_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_plane_dot(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    const vm_vec v = vm_read_float4(arrays[2].data, 0);
    out = table->plane_dot(plane, v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_plane_dot_coord_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "plane", 1},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_plane_dot_coord_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_dot_coord_stream : vm_plane_dot_coord_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_plane_dot_coord(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    const vm_vec v = vm_read_float3(arrays[2].data, 0);
    out = table->plane_dot_coord(plane, v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_plane_dot_normal_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "plane", 1},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_plane_dot_normal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_dot_normal_stream : vm_plane_dot_normal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_plane_dot_normal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    const vm_vec v = vm_read_float3(arrays[2].data, 0);
    out = table->plane_dot_normal(plane, v);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_plane_normalize_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_plane_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_normalize_stream : vm_plane_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_plane_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    out = table->plane_normalize(plane);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_plane_normalize_est_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_plane_normalize_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_normalize_est_stream : vm_plane_normalize_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_plane_normalize_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    out = table->plane_normalize_est(plane);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_plane_try_normalize_stream[] = {
    {"ok", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 1},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_plane_try_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_try_normalize_stream : vm_plane_try_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_plane_try_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec plane = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->plane_try_normalize(&out, plane);
    vm_write_float4(arrays[1].data, 0, out);
}

static const stream_array arrays_plane_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_plane_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_equal_stream : vm_plane_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_plane_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->plane_equal(a, b);
}

static const stream_array arrays_plane_not_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_plane_not_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_not_equal_stream : vm_plane_not_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_plane_not_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->plane_not_equal(a, b);
}

static const stream_array arrays_plane_near_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
    {"epsilon", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "0.5..2", 3},
};
static vm_status run_plane_near_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_near_equal_stream : vm_plane_near_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_plane_near_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    const vm_vec epsilon = vm_read_float4(arrays[3].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->plane_near_equal(a, b, epsilon);
}

static const stream_array arrays_plane_is_nan_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_plane_is_nan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_is_nan_stream : vm_plane_is_nan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_plane_is_nan(const vm_table *table, const vm_array *arrays)
{
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->plane_is_nan(plane);
}

static const stream_array arrays_plane_is_infinite_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_plane_is_infinite_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_is_infinite_stream : vm_plane_is_infinite_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_plane_is_infinite(const vm_table *table, const vm_array *arrays)
{
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->plane_is_infinite(plane);
}

static const stream_array arrays_plane_from_point_normal_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"point", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"normal", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 2},
};
static vm_status run_plane_from_point_normal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_from_point_normal_stream : vm_plane_from_point_normal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_plane_from_point_normal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec point = vm_read_float3(arrays[1].data, 0);
    const vm_vec normal = vm_read_float3(arrays[2].data, 0);
    out = table->plane_from_point_normal(point, normal);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_plane_from_points_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"p0", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"p1", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"p2", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
};
static vm_status run_plane_from_points_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_from_points_stream : vm_plane_from_points_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_plane_from_points(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec p0 = vm_read_float3(arrays[1].data, 0);
    const vm_vec p1 = vm_read_float3(arrays[2].data, 0);
    const vm_vec p2 = vm_read_float3(arrays[3].data, 0);
    out = table->plane_from_points(p0, p1, p2);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_plane_intersect_line_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"plane", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "plane", 1},
    {"p0", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
    {"p1", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 3},
};
static vm_status run_plane_intersect_line_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_intersect_line_stream : vm_plane_intersect_line_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_plane_intersect_line(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec plane = vm_read_float4(arrays[1].data, 0);
    const vm_vec p0 = vm_read_float3(arrays[2].data, 0);
    const vm_vec p1 = vm_read_float3(arrays[3].data, 0);
    out = table->plane_intersect_line(plane, p0, p1);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_plane_intersect_plane_stream[] = {
    {"p0", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"p1", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 1},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "plane", 2},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "plane", 3},
};
static vm_status run_plane_intersect_plane_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->plane_intersect_plane_stream : vm_plane_intersect_plane_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_plane_intersect_plane(const vm_table *table, const vm_array *arrays)
{
    vm_vec p0;
    vm_vec p1;
    const vm_vec a = vm_read_float4(arrays[2].data, 0);
    const vm_vec b = vm_read_float4(arrays[3].data, 0);
    table->plane_intersect_plane(&p0, &p1, a, b);
    vm_write_float3(arrays[0].data, 0, p0);
    vm_write_float3(arrays[1].data, 0, p1);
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

static const stream_array arrays_quat_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_quat_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_equal_stream : vm_quat_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->quat_equal(a, b);
}

static const stream_array arrays_quat_not_equal_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_quat_not_equal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_not_equal_stream : vm_quat_not_equal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_not_equal(const vm_table *table, const vm_array *arrays)
{
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->quat_not_equal(a, b);
}

static const stream_array arrays_quat_is_nan_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_is_nan_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_is_nan_stream : vm_quat_is_nan_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_is_nan(const vm_table *table, const vm_array *arrays)
{
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->quat_is_nan(q);
}

static const stream_array arrays_quat_is_infinite_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_is_infinite_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_is_infinite_stream : vm_quat_is_infinite_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_is_infinite(const vm_table *table, const vm_array *arrays)
{
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->quat_is_infinite(q);
}

static const stream_array arrays_quat_is_identity_stream[] = {
    {"out", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_is_identity_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_is_identity_stream : vm_quat_is_identity_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_is_identity(const vm_table *table, const vm_array *arrays)
{
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->quat_is_identity(q);
}

static const stream_array arrays_quat_dot_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_quat_dot_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_dot_stream : vm_quat_dot_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_dot(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->quat_dot(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_length_sq_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_length_sq_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_length_sq_stream : vm_quat_length_sq_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_length_sq(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->quat_length_sq(q);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_length_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_length_stream : vm_quat_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->quat_length(q);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_reciprocal_length_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_reciprocal_length_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_reciprocal_length_stream : vm_quat_reciprocal_length_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_reciprocal_length(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->quat_reciprocal_length(q);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_normalize_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_normalize_stream : vm_quat_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->quat_normalize(q);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_normalize_est_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_normalize_est_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_normalize_est_stream : vm_quat_normalize_est_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_normalize_est(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->quat_normalize_est(q);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_try_normalize_stream[] = {
    {"ok", {"uint8_t", sizeof(uint8_t), sizeof(uint8_t), false}, ROLE_OUT, "flag", 1, "", 0},
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 1},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 2},
};
static vm_status run_quat_try_normalize_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_try_normalize_stream : vm_quat_try_normalize_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_try_normalize(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[2].data, 0);
    *(uint8_t *)(void *)arrays[0].data = (uint8_t)table->quat_try_normalize(&out, q);
    vm_write_float4(arrays[1].data, 0, out);
}

static const stream_array arrays_quat_multiply_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
};
static vm_status run_quat_multiply_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_multiply_stream : vm_quat_multiply_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_multiply(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->quat_multiply(a, b);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_conjugate_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_conjugate_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_conjugate_stream : vm_quat_conjugate_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_conjugate(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->quat_conjugate(q);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_inverse_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "", 1},
};
static vm_status run_quat_inverse_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_inverse_stream : vm_quat_inverse_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_inverse(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->quat_inverse(q);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_ln_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
};
static vm_status run_quat_ln_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_ln_stream : vm_quat_ln_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_ln(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->quat_ln(q);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_exp_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"q", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "-1.5..1.5", 1},
};
static vm_status run_quat_exp_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_exp_stream : vm_quat_exp_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_exp(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float3(arrays[1].data, 0);
    out = table->quat_exp(q);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_nlerp_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
    {"t", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..1", 3},
};
static vm_status run_quat_nlerp_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_nlerp_stream : vm_quat_nlerp_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_quat_nlerp(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->quat_nlerp(a, b, *(float *)(void *)arrays[3].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_angle_between_stream[] = {
    {"out", {"float", sizeof(float), 4, true}, ROLE_OUT, "float", 1, "", 0},
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
};
static vm_status run_quat_angle_between_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_angle_between_stream : vm_quat_angle_between_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_angle_between(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec a = vm_read_float4(arrays[1].data, 0);
    const vm_vec b = vm_read_float4(arrays[2].data, 0);
    out = table->quat_angle_between(a, b);
    vm_write_float(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_rotate_towards_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"from", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"to", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
    {"max_angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..3", 3},
};
static vm_status run_quat_rotate_towards_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_rotate_towards_stream : vm_quat_rotate_towards_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_quat_rotate_towards(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec from = vm_read_float4(arrays[1].data, 0);
    const vm_vec to = vm_read_float4(arrays[2].data, 0);
    out = table->quat_rotate_towards(from, to, *(float *)(void *)arrays[3].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_squad_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"q0", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"q1", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
    {"q2", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 3},
    {"q3", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 4},
    {"t", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..1", 5},
};
static vm_status run_quat_squad_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_squad_stream : vm_quat_squad_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, count);
}
static void element_quat_squad(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q0 = vm_read_float4(arrays[1].data, 0);
    const vm_vec q1 = vm_read_float4(arrays[2].data, 0);
    const vm_vec q2 = vm_read_float4(arrays[3].data, 0);
    const vm_vec q3 = vm_read_float4(arrays[4].data, 0);
    out = table->quat_squad(q0, q1, q2, q3, *(float *)(void *)arrays[5].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_squad_setup_stream[] = {
    {"a", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"b", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 1},
    {"c", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 2},
    {"q0", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 3},
    {"q1", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 4},
    {"q2", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 5},
    {"q3", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 6},
};
static vm_status run_quat_squad_setup_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_squad_setup_stream : vm_quat_squad_setup_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, (void *)arrays[6].data, arrays[6].stride, count);
}
static void element_quat_squad_setup(const vm_table *table, const vm_array *arrays)
{
    vm_vec a;
    vm_vec b;
    vm_vec c;
    const vm_vec q0 = vm_read_float4(arrays[3].data, 0);
    const vm_vec q1 = vm_read_float4(arrays[4].data, 0);
    const vm_vec q2 = vm_read_float4(arrays[5].data, 0);
    const vm_vec q3 = vm_read_float4(arrays[6].data, 0);
    table->quat_squad_setup(&a, &b, &c, q0, q1, q2, q3);
    vm_write_float4(arrays[0].data, 0, a);
    vm_write_float4(arrays[1].data, 0, b);
    vm_write_float4(arrays[2].data, 0, c);
}

static const stream_array arrays_quat_barycentric_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"q0", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
    {"q1", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
    {"q2", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 3},
    {"f", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..0.5", 4},
    {"g", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "0..0.5", 5},
};
static vm_status run_quat_barycentric_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_barycentric_stream : vm_quat_barycentric_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, (void *)arrays[4].data, arrays[4].stride,
        (void *)arrays[5].data, arrays[5].stride, count);
}
static void element_quat_barycentric(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q0 = vm_read_float4(arrays[1].data, 0);
    const vm_vec q1 = vm_read_float4(arrays[2].data, 0);
    const vm_vec q2 = vm_read_float4(arrays[3].data, 0);
    out = table->quat_barycentric(q0, q1, q2, *(float *)(void *)arrays[4].data, *(float *)(void *)arrays[5].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_rotation_quaternion_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
};
static vm_status run_mat_rotation_quaternion_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_rotation_quaternion_stream : vm_mat_rotation_quaternion_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_rotation_quaternion(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->mat_rotation_quaternion(q);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_rotation_matrix_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "rigid", 1},
};
static vm_status run_quat_rotation_matrix_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_rotation_matrix_stream : vm_quat_rotation_matrix_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_rotation_matrix(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    out = table->quat_rotation_matrix(&m);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_rotation_x_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 1},
};
static vm_status run_mat_rotation_x_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_rotation_x_stream : vm_mat_rotation_x_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_rotation_x(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_rotation_x(*(float *)(void *)arrays[1].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_rotation_y_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 1},
};
static vm_status run_mat_rotation_y_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_rotation_y_stream : vm_mat_rotation_y_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_rotation_y(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_rotation_y(*(float *)(void *)arrays[1].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_rotation_z_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 1},
};
static vm_status run_mat_rotation_z_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_rotation_z_stream : vm_mat_rotation_z_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_rotation_z(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_rotation_z(*(float *)(void *)arrays[1].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_rotation_roll_pitch_yaw_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"pitch", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 1},
    {"yaw", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
    {"roll", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 3},
};
static vm_status run_mat_rotation_roll_pitch_yaw_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_rotation_roll_pitch_yaw_stream : vm_mat_rotation_roll_pitch_yaw_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_mat_rotation_roll_pitch_yaw(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    out = table->mat_rotation_roll_pitch_yaw(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_rotation_roll_pitch_yaw_from_vector_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"angles", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_mat_rotation_roll_pitch_yaw_from_vector_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_rotation_roll_pitch_yaw_from_vector_stream : vm_mat_rotation_roll_pitch_yaw_from_vector_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_rotation_roll_pitch_yaw_from_vector(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec angles = vm_read_float3(arrays[1].data, 0);
    out = table->mat_rotation_roll_pitch_yaw_from_vector(angles);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_rotation_normal_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"normal", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 1},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
};
static vm_status run_mat_rotation_normal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_rotation_normal_stream : vm_mat_rotation_normal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_mat_rotation_normal(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec normal = vm_read_float3(arrays[1].data, 0);
    out = table->mat_rotation_normal(normal, *(float *)(void *)arrays[2].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_rotation_axis_stream[] = {
    {"out", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_OUT, "float4x4", 1, "", 0},
    {"axis", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
};
static vm_status run_mat_rotation_axis_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_rotation_axis_stream : vm_mat_rotation_axis_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_mat_rotation_axis(const vm_table *table, const vm_array *arrays)
{
    vm_mat out;
    const vm_vec axis = vm_read_float3(arrays[1].data, 0);
    out = table->mat_rotation_axis(axis, *(float *)(void *)arrays[2].data);
    vm_write_float4x4(arrays[0].data, 0, out);
}

static const stream_array arrays_mat_to_roll_pitch_yaw_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"m", {"vm_float4x4", sizeof(vm_float4x4), 4, true}, ROLE_IN, "float4x4", 1, "rigid", 1},
};
static vm_status run_mat_to_roll_pitch_yaw_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->mat_to_roll_pitch_yaw_stream : vm_mat_to_roll_pitch_yaw_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_mat_to_roll_pitch_yaw(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_mat m = vm_read_float4x4(arrays[1].data, 0);
    out = table->mat_to_roll_pitch_yaw(&m);
    vm_write_float3(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_rotation_roll_pitch_yaw_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"pitch", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 1},
    {"yaw", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
    {"roll", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 3},
};
static vm_status run_quat_rotation_roll_pitch_yaw_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_rotation_roll_pitch_yaw_stream : vm_quat_rotation_roll_pitch_yaw_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride,
        (void *)arrays[3].data, arrays[3].stride, count);
}
static void element_quat_rotation_roll_pitch_yaw(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    out = table->quat_rotation_roll_pitch_yaw(*(float *)(void *)arrays[1].data, *(float *)(void *)arrays[2].data,
        *(float *)(void *)arrays[3].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_rotation_roll_pitch_yaw_from_vector_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"angles", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
};
static vm_status run_quat_rotation_roll_pitch_yaw_from_vector_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_rotation_roll_pitch_yaw_from_vector_stream : vm_quat_rotation_roll_pitch_yaw_from_vector_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_rotation_roll_pitch_yaw_from_vector(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec angles = vm_read_float3(arrays[1].data, 0);
    out = table->quat_rotation_roll_pitch_yaw_from_vector(angles);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_rotation_normal_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"normal", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "unit3", 1},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
};
static vm_status run_quat_rotation_normal_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_rotation_normal_stream : vm_quat_rotation_normal_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_rotation_normal(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec normal = vm_read_float3(arrays[1].data, 0);
    out = table->quat_rotation_normal(normal, *(float *)(void *)arrays[2].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_rotation_axis_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"axis", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_IN, "real", 1, "", 2},
};
static vm_status run_quat_rotation_axis_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_rotation_axis_stream : vm_quat_rotation_axis_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_rotation_axis(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec axis = vm_read_float3(arrays[1].data, 0);
    out = table->quat_rotation_axis(axis, *(float *)(void *)arrays[2].data);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_rotation_from_to_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"from", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"to", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_quat_rotation_from_to_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_rotation_from_to_stream : vm_quat_rotation_from_to_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_rotation_from_to(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec from = vm_read_float3(arrays[1].data, 0);
    const vm_vec to = vm_read_float3(arrays[2].data, 0);
    out = table->quat_rotation_from_to(from, to);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_look_rotation_stream[] = {
    {"out", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_OUT, "float4", 1, "", 0},
    {"forward", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"up", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 2},
};
static vm_status run_quat_look_rotation_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_look_rotation_stream : vm_quat_look_rotation_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_look_rotation(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec forward = vm_read_float3(arrays[1].data, 0);
    const vm_vec up = vm_read_float3(arrays[2].data, 0);
    out = table->quat_look_rotation(forward, up);
    vm_write_float4(arrays[0].data, 0, out);
}

static const stream_array arrays_quat_to_axis_angle_stream[] = {
    {"axis", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"angle", {"float", sizeof(float), 4, true}, ROLE_OUT, "real", 1, "", 1},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
};
static vm_status run_quat_to_axis_angle_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_to_axis_angle_stream : vm_quat_to_axis_angle_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_quat_to_axis_angle(const vm_table *table, const vm_array *arrays)
{
    vm_vec axis;
    const vm_vec q = vm_read_float4(arrays[2].data, 0);
    table->quat_to_axis_angle(&axis, (void *)arrays[1].data, q);
    vm_write_float3(arrays[0].data, 0, axis);
}

static const stream_array arrays_quat_to_roll_pitch_yaw_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 1},
};
static vm_status run_quat_to_roll_pitch_yaw_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->quat_to_roll_pitch_yaw_stream : vm_quat_to_roll_pitch_yaw_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, count);
}
static void element_quat_to_roll_pitch_yaw(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec q = vm_read_float4(arrays[1].data, 0);
    out = table->quat_to_roll_pitch_yaw(q);
    vm_write_float3(arrays[0].data, 0, out);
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

static const stream_array arrays_vec3_inverse_rotate_stream[] = {
    {"out", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_OUT, "float3", 1, "", 0},
    {"v", {"vm_float3", sizeof(vm_float3), 4, true}, ROLE_IN, "float3", 1, "", 1},
    {"q", {"vm_float4", sizeof(vm_float4), 4, true}, ROLE_IN, "float4", 1, "unit", 2},
};
static vm_status run_vec3_inverse_rotate_stream(const vm_table *table, const vm_array *arrays, size_t count)
{
    return (table ? table->vec3_inverse_rotate_stream : vm_vec3_inverse_rotate_stream)((void *)arrays[0].data, arrays[0].stride,
        (void *)arrays[1].data, arrays[1].stride, (void *)arrays[2].data, arrays[2].stride, count);
}
static void element_vec3_inverse_rotate(const vm_table *table, const vm_array *arrays)
{
    vm_vec out;
    const vm_vec v = vm_read_float3(arrays[1].data, 0);
    const vm_vec q = vm_read_float4(arrays[2].data, 0);
    out = table->vec3_inverse_rotate(v, q);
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
    {"mat_translation_stream", "affine", COUNTED(arrays_mat_translation_stream), run_mat_translation_stream, element_mat_translation},
    {"mat_translation_from_vector_stream", "affine", COUNTED(arrays_mat_translation_from_vector_stream), run_mat_translation_from_vector_stream, element_mat_translation_from_vector},
    {"mat_scaling_stream", "affine", COUNTED(arrays_mat_scaling_stream), run_mat_scaling_stream, element_mat_scaling},
    {"mat_scaling_from_vector_stream", "affine", COUNTED(arrays_mat_scaling_from_vector_stream), run_mat_scaling_from_vector_stream, element_mat_scaling_from_vector},
    {"mat_compose_stream", "affine", COUNTED(arrays_mat_compose_stream), run_mat_compose_stream, element_mat_compose},
    {"mat_compose_sheared_stream", "affine", COUNTED(arrays_mat_compose_sheared_stream), run_mat_compose_sheared_stream, element_mat_compose_sheared},
    {"mat_affine_transformation_stream", "affine", COUNTED(arrays_mat_affine_transformation_stream), run_mat_affine_transformation_stream, element_mat_affine_transformation},
    {"mat_affine_transformation_2d_stream", "affine", COUNTED(arrays_mat_affine_transformation_2d_stream), run_mat_affine_transformation_2d_stream, element_mat_affine_transformation_2d},
    {"mat_transformation_stream", "affine", COUNTED(arrays_mat_transformation_stream), run_mat_transformation_stream, element_mat_transformation},
    {"mat_transformation_2d_stream", "affine", COUNTED(arrays_mat_transformation_2d_stream), run_mat_transformation_2d_stream, element_mat_transformation_2d},
    {"mat_reflect_stream", "affine", COUNTED(arrays_mat_reflect_stream), run_mat_reflect_stream, element_mat_reflect},
    {"mat_shadow_stream", "affine", COUNTED(arrays_mat_shadow_stream), run_mat_shadow_stream, element_mat_shadow},
    {"mat_decompose_stream", "affine", COUNTED(arrays_mat_decompose_stream), run_mat_decompose_stream, element_mat_decompose},
    {"mat_decompose_sheared_stream", "affine", COUNTED(arrays_mat_decompose_sheared_stream), run_mat_decompose_sheared_stream, element_mat_decompose_sheared},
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
    {"vec_clamp_stream", "arithmetic", COUNTED(arrays_vec_clamp_stream), run_vec_clamp_stream, element_vec_clamp},
    {"vec_saturate_stream", "arithmetic", COUNTED(arrays_vec_saturate_stream), run_vec_saturate_stream, element_vec_saturate},
    {"vec_copysign_stream", "arithmetic", COUNTED(arrays_vec_copysign_stream), run_vec_copysign_stream, element_vec_copysign},
    {"vec_sign_stream", "arithmetic", COUNTED(arrays_vec_sign_stream), run_vec_sign_stream, element_vec_sign},
    {"vec_fract_stream", "arithmetic", COUNTED(arrays_vec_fract_stream), run_vec_fract_stream, element_vec_fract},
    {"vec_and_int_stream", "arithmetic", COUNTED(arrays_vec_and_int_stream), run_vec_and_int_stream, element_vec_and_int},
    {"vec_and_c_int_stream", "arithmetic", COUNTED(arrays_vec_and_c_int_stream), run_vec_and_c_int_stream, element_vec_and_c_int},
    {"vec_or_int_stream", "arithmetic", COUNTED(arrays_vec_or_int_stream), run_vec_or_int_stream, element_vec_or_int},
    {"vec_xor_int_stream", "arithmetic", COUNTED(arrays_vec_xor_int_stream), run_vec_xor_int_stream, element_vec_xor_int},
    {"vec_nor_int_stream", "arithmetic", COUNTED(arrays_vec_nor_int_stream), run_vec_nor_int_stream, element_vec_nor_int},
    {"vec_select_stream", "arithmetic", COUNTED(arrays_vec_select_stream), run_vec_select_stream, element_vec_select},
    {"vec_lerp_stream", "arithmetic", COUNTED(arrays_vec_lerp_stream), run_vec_lerp_stream, element_vec_lerp},
    {"vec_hermite_stream", "arithmetic", COUNTED(arrays_vec_hermite_stream), run_vec_hermite_stream, element_vec_hermite},
    {"vec_catmull_rom_stream", "arithmetic", COUNTED(arrays_vec_catmull_rom_stream), run_vec_catmull_rom_stream, element_vec_catmull_rom},
    {"vec_barycentric_stream", "arithmetic", COUNTED(arrays_vec_barycentric_stream), run_vec_barycentric_stream, element_vec_barycentric},
    {"vec_step_stream", "arithmetic", COUNTED(arrays_vec_step_stream), run_vec_step_stream, element_vec_step},
    {"vec_smoothstep_stream", "arithmetic", COUNTED(arrays_vec_smoothstep_stream), run_vec_smoothstep_stream, element_vec_smoothstep},
    {"mat_look_to_stream", "camera", COUNTED(arrays_mat_look_to_stream), run_mat_look_to_stream, element_mat_look_to},
    {"mat_look_to_lh_stream", "camera", COUNTED(arrays_mat_look_to_lh_stream), run_mat_look_to_lh_stream, element_mat_look_to_lh},
    {"mat_look_to_rh_stream", "camera", COUNTED(arrays_mat_look_to_rh_stream), run_mat_look_to_rh_stream, element_mat_look_to_rh},
    {"mat_try_look_to_stream", "camera", COUNTED(arrays_mat_try_look_to_stream), run_mat_try_look_to_stream, element_mat_try_look_to},
    {"mat_look_at_stream", "camera", COUNTED(arrays_mat_look_at_stream), run_mat_look_at_stream, element_mat_look_at},
    {"mat_look_at_lh_stream", "camera", COUNTED(arrays_mat_look_at_lh_stream), run_mat_look_at_lh_stream, element_mat_look_at_lh},
    {"mat_look_at_rh_stream", "camera", COUNTED(arrays_mat_look_at_rh_stream), run_mat_look_at_rh_stream, element_mat_look_at_rh},
    {"mat_try_look_at_stream", "camera", COUNTED(arrays_mat_try_look_at_stream), run_mat_try_look_at_stream, element_mat_try_look_at},
    {"mat_perspective_stream", "camera", COUNTED(arrays_mat_perspective_stream), run_mat_perspective_stream, element_mat_perspective},
    {"mat_perspective_lh_stream", "camera", COUNTED(arrays_mat_perspective_lh_stream), run_mat_perspective_lh_stream, element_mat_perspective_lh},
    {"mat_perspective_rh_stream", "camera", COUNTED(arrays_mat_perspective_rh_stream), run_mat_perspective_rh_stream, element_mat_perspective_rh},
    {"mat_perspective_fov_stream", "camera", COUNTED(arrays_mat_perspective_fov_stream), run_mat_perspective_fov_stream, element_mat_perspective_fov},
    {"mat_perspective_fov_lh_stream", "camera", COUNTED(arrays_mat_perspective_fov_lh_stream), run_mat_perspective_fov_lh_stream, element_mat_perspective_fov_lh},
    {"mat_perspective_fov_rh_stream", "camera", COUNTED(arrays_mat_perspective_fov_rh_stream), run_mat_perspective_fov_rh_stream, element_mat_perspective_fov_rh},
    {"mat_perspective_off_center_stream", "camera", COUNTED(arrays_mat_perspective_off_center_stream), run_mat_perspective_off_center_stream, element_mat_perspective_off_center},
    {"mat_perspective_off_center_lh_stream", "camera", COUNTED(arrays_mat_perspective_off_center_lh_stream), run_mat_perspective_off_center_lh_stream, element_mat_perspective_off_center_lh},
    {"mat_perspective_off_center_rh_stream", "camera", COUNTED(arrays_mat_perspective_off_center_rh_stream), run_mat_perspective_off_center_rh_stream, element_mat_perspective_off_center_rh},
    {"mat_orthographic_stream", "camera", COUNTED(arrays_mat_orthographic_stream), run_mat_orthographic_stream, element_mat_orthographic},
    {"mat_orthographic_lh_stream", "camera", COUNTED(arrays_mat_orthographic_lh_stream), run_mat_orthographic_lh_stream, element_mat_orthographic_lh},
    {"mat_orthographic_rh_stream", "camera", COUNTED(arrays_mat_orthographic_rh_stream), run_mat_orthographic_rh_stream, element_mat_orthographic_rh},
    {"mat_orthographic_off_center_stream", "camera", COUNTED(arrays_mat_orthographic_off_center_stream), run_mat_orthographic_off_center_stream, element_mat_orthographic_off_center},
    {"mat_orthographic_off_center_lh_stream", "camera", COUNTED(arrays_mat_orthographic_off_center_lh_stream), run_mat_orthographic_off_center_lh_stream, element_mat_orthographic_off_center_lh},
    {"mat_orthographic_off_center_rh_stream", "camera", COUNTED(arrays_mat_orthographic_off_center_rh_stream), run_mat_orthographic_off_center_rh_stream, element_mat_orthographic_off_center_rh},
    {"vec3_project_clip_stream", "camera", COUNTED(arrays_vec3_project_clip_stream), run_vec3_project_clip_stream, element_vec3_project_clip},
    {"vec3_unproject_clip_stream", "camera", COUNTED(arrays_vec3_unproject_clip_stream), run_vec3_unproject_clip_stream, element_vec3_unproject_clip},
    {"sphere_contains_point_stream", "collision", COUNTED(arrays_sphere_contains_point_stream), run_sphere_contains_point_stream, element_sphere_contains_point},
    {"sphere_contains_sphere_stream", "collision", COUNTED(arrays_sphere_contains_sphere_stream), run_sphere_contains_sphere_stream, element_sphere_contains_sphere},
    {"box_contains_point_stream", "collision", COUNTED(arrays_box_contains_point_stream), run_box_contains_point_stream, element_box_contains_point},
    {"box_contains_sphere_stream", "collision", COUNTED(arrays_box_contains_sphere_stream), run_box_contains_sphere_stream, element_box_contains_sphere},
    {"box_contains_box_stream", "collision", COUNTED(arrays_box_contains_box_stream), run_box_contains_box_stream, element_box_contains_box},
    {"obox_contains_point_stream", "collision", COUNTED(arrays_obox_contains_point_stream), run_obox_contains_point_stream, element_obox_contains_point},
    {"frustum_contains_point_stream", "collision", COUNTED(arrays_frustum_contains_point_stream), run_frustum_contains_point_stream, element_frustum_contains_point},
    {"frustum_contains_sphere_stream", "collision", COUNTED(arrays_frustum_contains_sphere_stream), run_frustum_contains_sphere_stream, element_frustum_contains_sphere},
    {"frustum_contains_box_stream", "collision", COUNTED(arrays_frustum_contains_box_stream), run_frustum_contains_box_stream, element_frustum_contains_box},
    {"frustum_contains_obox_stream", "collision", COUNTED(arrays_frustum_contains_obox_stream), run_frustum_contains_obox_stream, element_frustum_contains_obox},
    {"sphere_intersects_triangle_stream", "collision", COUNTED(arrays_sphere_intersects_triangle_stream), run_sphere_intersects_triangle_stream, element_sphere_intersects_triangle},
    {"sphere_intersects_sphere_stream", "collision", COUNTED(arrays_sphere_intersects_sphere_stream), run_sphere_intersects_sphere_stream, element_sphere_intersects_sphere},
    {"sphere_intersects_box_stream", "collision", COUNTED(arrays_sphere_intersects_box_stream), run_sphere_intersects_box_stream, element_sphere_intersects_box},
    {"sphere_intersects_obox_stream", "collision", COUNTED(arrays_sphere_intersects_obox_stream), run_sphere_intersects_obox_stream, element_sphere_intersects_obox},
    {"box_intersects_triangle_stream", "collision", COUNTED(arrays_box_intersects_triangle_stream), run_box_intersects_triangle_stream, element_box_intersects_triangle},
    {"box_intersects_sphere_stream", "collision", COUNTED(arrays_box_intersects_sphere_stream), run_box_intersects_sphere_stream, element_box_intersects_sphere},
    {"box_intersects_box_stream", "collision", COUNTED(arrays_box_intersects_box_stream), run_box_intersects_box_stream, element_box_intersects_box},
    {"box_intersects_obox_stream", "collision", COUNTED(arrays_box_intersects_obox_stream), run_box_intersects_obox_stream, element_box_intersects_obox},
    {"obox_intersects_sphere_stream", "collision", COUNTED(arrays_obox_intersects_sphere_stream), run_obox_intersects_sphere_stream, element_obox_intersects_sphere},
    {"obox_intersects_box_stream", "collision", COUNTED(arrays_obox_intersects_box_stream), run_obox_intersects_box_stream, element_obox_intersects_box},
    {"obox_intersects_obox_stream", "collision", COUNTED(arrays_obox_intersects_obox_stream), run_obox_intersects_obox_stream, element_obox_intersects_obox},
    {"frustum_intersects_sphere_stream", "collision", COUNTED(arrays_frustum_intersects_sphere_stream), run_frustum_intersects_sphere_stream, element_frustum_intersects_sphere},
    {"frustum_intersects_box_stream", "collision", COUNTED(arrays_frustum_intersects_box_stream), run_frustum_intersects_box_stream, element_frustum_intersects_box},
    {"frustum_intersects_obox_stream", "collision", COUNTED(arrays_frustum_intersects_obox_stream), run_frustum_intersects_obox_stream, element_frustum_intersects_obox},
    {"sphere_transform_stream", "collision_volumes", COUNTED(arrays_sphere_transform_stream), run_sphere_transform_stream, element_sphere_transform},
    {"box_transform_stream", "collision_volumes", COUNTED(arrays_box_transform_stream), run_box_transform_stream, element_box_transform},
    {"obox_transform_stream", "collision_volumes", COUNTED(arrays_obox_transform_stream), run_obox_transform_stream, element_obox_transform},
    {"sphere_transform_srt_stream", "collision_volumes", COUNTED(arrays_sphere_transform_srt_stream), run_sphere_transform_srt_stream, element_sphere_transform_srt},
    {"box_transform_srt_stream", "collision_volumes", COUNTED(arrays_box_transform_srt_stream), run_box_transform_srt_stream, element_box_transform_srt},
    {"obox_transform_srt_stream", "collision_volumes", COUNTED(arrays_obox_transform_srt_stream), run_obox_transform_srt_stream, element_obox_transform_srt},
    {"sphere_transform_each_stream", "collision_volumes", COUNTED(arrays_sphere_transform_each_stream), run_sphere_transform_each_stream, NULL},
    {"box_transform_each_stream", "collision_volumes", COUNTED(arrays_box_transform_each_stream), run_box_transform_each_stream, NULL},
    {"color_equal_stream", "color", COUNTED(arrays_color_equal_stream), run_color_equal_stream, element_color_equal},
    {"color_not_equal_stream", "color", COUNTED(arrays_color_not_equal_stream), run_color_not_equal_stream, element_color_not_equal},
    {"color_greater_stream", "color", COUNTED(arrays_color_greater_stream), run_color_greater_stream, element_color_greater},
    {"color_greater_or_equal_stream", "color", COUNTED(arrays_color_greater_or_equal_stream), run_color_greater_or_equal_stream, element_color_greater_or_equal},
    {"color_less_stream", "color", COUNTED(arrays_color_less_stream), run_color_less_stream, element_color_less},
    {"color_less_or_equal_stream", "color", COUNTED(arrays_color_less_or_equal_stream), run_color_less_or_equal_stream, element_color_less_or_equal},
    {"color_is_nan_stream", "color", COUNTED(arrays_color_is_nan_stream), run_color_is_nan_stream, element_color_is_nan},
    {"color_is_infinite_stream", "color", COUNTED(arrays_color_is_infinite_stream), run_color_is_infinite_stream, element_color_is_infinite},
    {"color_negative_stream", "color", COUNTED(arrays_color_negative_stream), run_color_negative_stream, element_color_negative},
    {"color_modulate_stream", "color", COUNTED(arrays_color_modulate_stream), run_color_modulate_stream, element_color_modulate},
    {"color_adjust_saturation_stream", "color", COUNTED(arrays_color_adjust_saturation_stream), run_color_adjust_saturation_stream, element_color_adjust_saturation},
    {"color_adjust_contrast_stream", "color", COUNTED(arrays_color_adjust_contrast_stream), run_color_adjust_contrast_stream, element_color_adjust_contrast},
    {"color_rgb_to_hsl_stream", "color", COUNTED(arrays_color_rgb_to_hsl_stream), run_color_rgb_to_hsl_stream, element_color_rgb_to_hsl},
    {"color_hsl_to_rgb_stream", "color", COUNTED(arrays_color_hsl_to_rgb_stream), run_color_hsl_to_rgb_stream, element_color_hsl_to_rgb},
    {"color_rgb_to_hsv_stream", "color", COUNTED(arrays_color_rgb_to_hsv_stream), run_color_rgb_to_hsv_stream, element_color_rgb_to_hsv},
    {"color_hsv_to_rgb_stream", "color", COUNTED(arrays_color_hsv_to_rgb_stream), run_color_hsv_to_rgb_stream, element_color_hsv_to_rgb},
    {"color_rgb_to_yuv_stream", "color", COUNTED(arrays_color_rgb_to_yuv_stream), run_color_rgb_to_yuv_stream, element_color_rgb_to_yuv},
    {"color_yuv_to_rgb_stream", "color", COUNTED(arrays_color_yuv_to_rgb_stream), run_color_yuv_to_rgb_stream, element_color_yuv_to_rgb},
    {"color_rgb_to_yuv_hd_stream", "color", COUNTED(arrays_color_rgb_to_yuv_hd_stream), run_color_rgb_to_yuv_hd_stream, element_color_rgb_to_yuv_hd},
    {"color_yuv_to_rgb_hd_stream", "color", COUNTED(arrays_color_yuv_to_rgb_hd_stream), run_color_yuv_to_rgb_hd_stream, element_color_yuv_to_rgb_hd},
    {"color_rgb_to_yuv_uhd_stream", "color", COUNTED(arrays_color_rgb_to_yuv_uhd_stream), run_color_rgb_to_yuv_uhd_stream, element_color_rgb_to_yuv_uhd},
    {"color_yuv_to_rgb_uhd_stream", "color", COUNTED(arrays_color_yuv_to_rgb_uhd_stream), run_color_yuv_to_rgb_uhd_stream, element_color_yuv_to_rgb_uhd},
    {"color_rgb_to_srgb_stream", "color", COUNTED(arrays_color_rgb_to_srgb_stream), run_color_rgb_to_srgb_stream, element_color_rgb_to_srgb},
    {"color_srgb_to_rgb_stream", "color", COUNTED(arrays_color_srgb_to_rgb_stream), run_color_srgb_to_rgb_stream, element_color_srgb_to_rgb},
    {"color_rgb_to_xyz_stream", "color", COUNTED(arrays_color_rgb_to_xyz_stream), run_color_rgb_to_xyz_stream, element_color_rgb_to_xyz},
    {"color_xyz_to_rgb_stream", "color", COUNTED(arrays_color_xyz_to_rgb_stream), run_color_xyz_to_rgb_stream, element_color_xyz_to_rgb},
    {"color_srgb_to_xyz_stream", "color", COUNTED(arrays_color_srgb_to_xyz_stream), run_color_srgb_to_xyz_stream, element_color_srgb_to_xyz},
    {"color_xyz_to_srgb_stream", "color", COUNTED(arrays_color_xyz_to_srgb_stream), run_color_xyz_to_srgb_stream, element_color_xyz_to_srgb},
    {"vec_equal_stream", "compare", COUNTED(arrays_vec_equal_stream), run_vec_equal_stream, element_vec_equal},
    {"vec_equal_int_stream", "compare", COUNTED(arrays_vec_equal_int_stream), run_vec_equal_int_stream, element_vec_equal_int},
    {"vec_not_equal_stream", "compare", COUNTED(arrays_vec_not_equal_stream), run_vec_not_equal_stream, element_vec_not_equal},
    {"vec_not_equal_int_stream", "compare", COUNTED(arrays_vec_not_equal_int_stream), run_vec_not_equal_int_stream, element_vec_not_equal_int},
    {"vec_greater_stream", "compare", COUNTED(arrays_vec_greater_stream), run_vec_greater_stream, element_vec_greater},
    {"vec_greater_or_equal_stream", "compare", COUNTED(arrays_vec_greater_or_equal_stream), run_vec_greater_or_equal_stream, element_vec_greater_or_equal},
    {"vec_less_stream", "compare", COUNTED(arrays_vec_less_stream), run_vec_less_stream, element_vec_less},
    {"vec_less_or_equal_stream", "compare", COUNTED(arrays_vec_less_or_equal_stream), run_vec_less_or_equal_stream, element_vec_less_or_equal},
    {"vec_in_bounds_stream", "compare", COUNTED(arrays_vec_in_bounds_stream), run_vec_in_bounds_stream, element_vec_in_bounds},
    {"vec_near_equal_stream", "compare", COUNTED(arrays_vec_near_equal_stream), run_vec_near_equal_stream, element_vec_near_equal},
    {"vec_is_nan_stream", "compare", COUNTED(arrays_vec_is_nan_stream), run_vec_is_nan_stream, element_vec_is_nan},
    {"vec_is_infinite_stream", "compare", COUNTED(arrays_vec_is_infinite_stream), run_vec_is_infinite_stream, element_vec_is_infinite},
    {"vec2_equal_stream", "compare", COUNTED(arrays_vec2_equal_stream), run_vec2_equal_stream, element_vec2_equal},
    {"vec2_equal_int_stream", "compare", COUNTED(arrays_vec2_equal_int_stream), run_vec2_equal_int_stream, element_vec2_equal_int},
    {"vec2_not_equal_stream", "compare", COUNTED(arrays_vec2_not_equal_stream), run_vec2_not_equal_stream, element_vec2_not_equal},
    {"vec2_not_equal_int_stream", "compare", COUNTED(arrays_vec2_not_equal_int_stream), run_vec2_not_equal_int_stream, element_vec2_not_equal_int},
    {"vec2_greater_stream", "compare", COUNTED(arrays_vec2_greater_stream), run_vec2_greater_stream, element_vec2_greater},
    {"vec2_greater_or_equal_stream", "compare", COUNTED(arrays_vec2_greater_or_equal_stream), run_vec2_greater_or_equal_stream, element_vec2_greater_or_equal},
    {"vec2_less_stream", "compare", COUNTED(arrays_vec2_less_stream), run_vec2_less_stream, element_vec2_less},
    {"vec2_less_or_equal_stream", "compare", COUNTED(arrays_vec2_less_or_equal_stream), run_vec2_less_or_equal_stream, element_vec2_less_or_equal},
    {"vec2_in_bounds_stream", "compare", COUNTED(arrays_vec2_in_bounds_stream), run_vec2_in_bounds_stream, element_vec2_in_bounds},
    {"vec2_near_equal_stream", "compare", COUNTED(arrays_vec2_near_equal_stream), run_vec2_near_equal_stream, element_vec2_near_equal},
    {"vec2_is_nan_stream", "compare", COUNTED(arrays_vec2_is_nan_stream), run_vec2_is_nan_stream, element_vec2_is_nan},
    {"vec2_is_infinite_stream", "compare", COUNTED(arrays_vec2_is_infinite_stream), run_vec2_is_infinite_stream, element_vec2_is_infinite},
    {"vec3_equal_stream", "compare", COUNTED(arrays_vec3_equal_stream), run_vec3_equal_stream, element_vec3_equal},
    {"vec3_equal_int_stream", "compare", COUNTED(arrays_vec3_equal_int_stream), run_vec3_equal_int_stream, element_vec3_equal_int},
    {"vec3_not_equal_stream", "compare", COUNTED(arrays_vec3_not_equal_stream), run_vec3_not_equal_stream, element_vec3_not_equal},
    {"vec3_not_equal_int_stream", "compare", COUNTED(arrays_vec3_not_equal_int_stream), run_vec3_not_equal_int_stream, element_vec3_not_equal_int},
    {"vec3_greater_stream", "compare", COUNTED(arrays_vec3_greater_stream), run_vec3_greater_stream, element_vec3_greater},
    {"vec3_greater_or_equal_stream", "compare", COUNTED(arrays_vec3_greater_or_equal_stream), run_vec3_greater_or_equal_stream, element_vec3_greater_or_equal},
    {"vec3_less_stream", "compare", COUNTED(arrays_vec3_less_stream), run_vec3_less_stream, element_vec3_less},
    {"vec3_less_or_equal_stream", "compare", COUNTED(arrays_vec3_less_or_equal_stream), run_vec3_less_or_equal_stream, element_vec3_less_or_equal},
    {"vec3_in_bounds_stream", "compare", COUNTED(arrays_vec3_in_bounds_stream), run_vec3_in_bounds_stream, element_vec3_in_bounds},
    {"vec3_near_equal_stream", "compare", COUNTED(arrays_vec3_near_equal_stream), run_vec3_near_equal_stream, element_vec3_near_equal},
    {"vec3_is_nan_stream", "compare", COUNTED(arrays_vec3_is_nan_stream), run_vec3_is_nan_stream, element_vec3_is_nan},
    {"vec3_is_infinite_stream", "compare", COUNTED(arrays_vec3_is_infinite_stream), run_vec3_is_infinite_stream, element_vec3_is_infinite},
    {"vec4_equal_stream", "compare", COUNTED(arrays_vec4_equal_stream), run_vec4_equal_stream, element_vec4_equal},
    {"vec4_equal_int_stream", "compare", COUNTED(arrays_vec4_equal_int_stream), run_vec4_equal_int_stream, element_vec4_equal_int},
    {"vec4_not_equal_stream", "compare", COUNTED(arrays_vec4_not_equal_stream), run_vec4_not_equal_stream, element_vec4_not_equal},
    {"vec4_not_equal_int_stream", "compare", COUNTED(arrays_vec4_not_equal_int_stream), run_vec4_not_equal_int_stream, element_vec4_not_equal_int},
    {"vec4_greater_stream", "compare", COUNTED(arrays_vec4_greater_stream), run_vec4_greater_stream, element_vec4_greater},
    {"vec4_greater_or_equal_stream", "compare", COUNTED(arrays_vec4_greater_or_equal_stream), run_vec4_greater_or_equal_stream, element_vec4_greater_or_equal},
    {"vec4_less_stream", "compare", COUNTED(arrays_vec4_less_stream), run_vec4_less_stream, element_vec4_less},
    {"vec4_less_or_equal_stream", "compare", COUNTED(arrays_vec4_less_or_equal_stream), run_vec4_less_or_equal_stream, element_vec4_less_or_equal},
    {"vec4_in_bounds_stream", "compare", COUNTED(arrays_vec4_in_bounds_stream), run_vec4_in_bounds_stream, element_vec4_in_bounds},
    {"vec4_near_equal_stream", "compare", COUNTED(arrays_vec4_near_equal_stream), run_vec4_near_equal_stream, element_vec4_near_equal},
    {"vec4_is_nan_stream", "compare", COUNTED(arrays_vec4_is_nan_stream), run_vec4_is_nan_stream, element_vec4_is_nan},
    {"vec4_is_infinite_stream", "compare", COUNTED(arrays_vec4_is_infinite_stream), run_vec4_is_infinite_stream, element_vec4_is_infinite},
    {"convert_vector_int_to_float_stream", "convert", COUNTED(arrays_convert_vector_int_to_float_stream), run_convert_vector_int_to_float_stream, element_convert_vector_int_to_float},
    {"convert_vector_float_to_int_stream", "convert", COUNTED(arrays_convert_vector_float_to_int_stream), run_convert_vector_float_to_int_stream, element_convert_vector_float_to_int},
    {"convert_vector_uint_to_float_stream", "convert", COUNTED(arrays_convert_vector_uint_to_float_stream), run_convert_vector_uint_to_float_stream, element_convert_vector_uint_to_float},
    {"convert_vector_float_to_uint_stream", "convert", COUNTED(arrays_convert_vector_float_to_uint_stream), run_convert_vector_float_to_uint_stream, element_convert_vector_float_to_uint},
    {"convert_to_radians_stream", "convert", COUNTED(arrays_convert_to_radians_stream), run_convert_to_radians_stream, element_convert_to_radians},
    {"convert_to_degrees_stream", "convert", COUNTED(arrays_convert_to_degrees_stream), run_convert_to_degrees_stream, element_convert_to_degrees},
    {"load_sint2_stream", "convert", COUNTED(arrays_load_sint2_stream), run_load_sint2_stream, element_load_sint2},
    {"load_sint3_stream", "convert", COUNTED(arrays_load_sint3_stream), run_load_sint3_stream, element_load_sint3},
    {"load_sint4_stream", "convert", COUNTED(arrays_load_sint4_stream), run_load_sint4_stream, element_load_sint4},
    {"load_uint2_stream", "convert", COUNTED(arrays_load_uint2_stream), run_load_uint2_stream, element_load_uint2},
    {"load_uint3_stream", "convert", COUNTED(arrays_load_uint3_stream), run_load_uint3_stream, element_load_uint3},
    {"load_uint4_stream", "convert", COUNTED(arrays_load_uint4_stream), run_load_uint4_stream, element_load_uint4},
    {"store_sint2_stream", "convert", COUNTED(arrays_store_sint2_stream), run_store_sint2_stream, element_store_sint2},
    {"store_sint3_stream", "convert", COUNTED(arrays_store_sint3_stream), run_store_sint3_stream, element_store_sint3},
    {"store_sint4_stream", "convert", COUNTED(arrays_store_sint4_stream), run_store_sint4_stream, element_store_sint4},
    {"store_uint2_stream", "convert", COUNTED(arrays_store_uint2_stream), run_store_uint2_stream, element_store_uint2},
    {"store_uint3_stream", "convert", COUNTED(arrays_store_uint3_stream), run_store_uint3_stream, element_store_uint3},
    {"store_uint4_stream", "convert", COUNTED(arrays_store_uint4_stream), run_store_uint4_stream, element_store_uint4},
    {"vec2_reflect_stream", "direction", COUNTED(arrays_vec2_reflect_stream), run_vec2_reflect_stream, element_vec2_reflect},
    {"vec2_refract_stream", "direction", COUNTED(arrays_vec2_refract_stream), run_vec2_refract_stream, element_vec2_refract},
    {"vec3_reflect_stream", "direction", COUNTED(arrays_vec3_reflect_stream), run_vec3_reflect_stream, element_vec3_reflect},
    {"vec3_refract_stream", "direction", COUNTED(arrays_vec3_refract_stream), run_vec3_refract_stream, element_vec3_refract},
    {"vec4_reflect_stream", "direction", COUNTED(arrays_vec4_reflect_stream), run_vec4_reflect_stream, element_vec4_reflect},
    {"vec4_refract_stream", "direction", COUNTED(arrays_vec4_refract_stream), run_vec4_refract_stream, element_vec4_refract},
    {"fresnel_term_stream", "direction", COUNTED(arrays_fresnel_term_stream), run_fresnel_term_stream, element_fresnel_term},
    {"vec3_components_from_normal_stream", "direction", COUNTED(arrays_vec3_components_from_normal_stream), run_vec3_components_from_normal_stream, element_vec3_components_from_normal},
    {"vec2_orthogonal_stream", "direction", COUNTED(arrays_vec2_orthogonal_stream), run_vec2_orthogonal_stream, element_vec2_orthogonal},
    {"vec3_orthogonal_stream", "direction", COUNTED(arrays_vec3_orthogonal_stream), run_vec3_orthogonal_stream, element_vec3_orthogonal},
    {"vec4_orthogonal_stream", "direction", COUNTED(arrays_vec4_orthogonal_stream), run_vec4_orthogonal_stream, element_vec4_orthogonal},
    {"vec2_angle_between_vectors_stream", "direction", COUNTED(arrays_vec2_angle_between_vectors_stream), run_vec2_angle_between_vectors_stream, element_vec2_angle_between_vectors},
    {"vec2_angle_between_normals_stream", "direction", COUNTED(arrays_vec2_angle_between_normals_stream), run_vec2_angle_between_normals_stream, element_vec2_angle_between_normals},
    {"vec2_angle_between_normals_est_stream", "direction", COUNTED(arrays_vec2_angle_between_normals_est_stream), run_vec2_angle_between_normals_est_stream, element_vec2_angle_between_normals_est},
    {"vec3_angle_between_vectors_stream", "direction", COUNTED(arrays_vec3_angle_between_vectors_stream), run_vec3_angle_between_vectors_stream, element_vec3_angle_between_vectors},
    {"vec3_angle_between_normals_stream", "direction", COUNTED(arrays_vec3_angle_between_normals_stream), run_vec3_angle_between_normals_stream, element_vec3_angle_between_normals},
    {"vec3_angle_between_normals_est_stream", "direction", COUNTED(arrays_vec3_angle_between_normals_est_stream), run_vec3_angle_between_normals_est_stream, element_vec3_angle_between_normals_est},
    {"vec4_angle_between_vectors_stream", "direction", COUNTED(arrays_vec4_angle_between_vectors_stream), run_vec4_angle_between_vectors_stream, element_vec4_angle_between_vectors},
    {"vec4_angle_between_normals_stream", "direction", COUNTED(arrays_vec4_angle_between_normals_stream), run_vec4_angle_between_normals_stream, element_vec4_angle_between_normals},
    {"vec4_angle_between_normals_est_stream", "direction", COUNTED(arrays_vec4_angle_between_normals_est_stream), run_vec4_angle_between_normals_est_stream, element_vec4_angle_between_normals_est},
    {"vec2_line_point_distance_stream", "direction", COUNTED(arrays_vec2_line_point_distance_stream), run_vec2_line_point_distance_stream, element_vec2_line_point_distance},
    {"vec3_line_point_distance_stream", "direction", COUNTED(arrays_vec3_line_point_distance_stream), run_vec3_line_point_distance_stream, element_vec3_line_point_distance},
    {"vec2_intersect_line_stream", "direction", COUNTED(arrays_vec2_intersect_line_stream), run_vec2_intersect_line_stream, element_vec2_intersect_line},
    {"dual_quat_compose_stream", "dual_quaternion", COUNTED(arrays_dual_quat_compose_stream), run_dual_quat_compose_stream, element_dual_quat_compose},
    {"dual_quat_translation_stream", "dual_quaternion", COUNTED(arrays_dual_quat_translation_stream), run_dual_quat_translation_stream, element_dual_quat_translation},
    {"dual_quat_from_matrix_stream", "dual_quaternion", COUNTED(arrays_dual_quat_from_matrix_stream), run_dual_quat_from_matrix_stream, element_dual_quat_from_matrix},
    {"mat_from_dual_quat_stream", "dual_quaternion", COUNTED(arrays_mat_from_dual_quat_stream), run_mat_from_dual_quat_stream, element_mat_from_dual_quat},
    {"dual_quat_multiply_stream", "dual_quaternion", COUNTED(arrays_dual_quat_multiply_stream), run_dual_quat_multiply_stream, element_dual_quat_multiply},
    {"dual_quat_conjugate_stream", "dual_quaternion", COUNTED(arrays_dual_quat_conjugate_stream), run_dual_quat_conjugate_stream, element_dual_quat_conjugate},
    {"dual_quat_normalize_stream", "dual_quaternion", COUNTED(arrays_dual_quat_normalize_stream), run_dual_quat_normalize_stream, element_dual_quat_normalize},
    {"dual_quat_blend_stream", "dual_quaternion", COUNTED(arrays_dual_quat_blend_stream), run_dual_quat_blend_stream, element_dual_quat_blend},
    {"dual_quat_transform_point_stream", "dual_quaternion", COUNTED(arrays_dual_quat_transform_point_stream), run_dual_quat_transform_point_stream, element_dual_quat_transform_point},
    {"vec_round_stream", "elementary", COUNTED(arrays_vec_round_stream), run_vec_round_stream, element_vec_round},
    {"vec_truncate_stream", "elementary", COUNTED(arrays_vec_truncate_stream), run_vec_truncate_stream, element_vec_truncate},
    {"vec_floor_stream", "elementary", COUNTED(arrays_vec_floor_stream), run_vec_floor_stream, element_vec_floor},
    {"vec_ceiling_stream", "elementary", COUNTED(arrays_vec_ceiling_stream), run_vec_ceiling_stream, element_vec_ceiling},
    {"vec_mod_stream", "elementary", COUNTED(arrays_vec_mod_stream), run_vec_mod_stream, element_vec_mod},
    {"vec_mod_angles_stream", "elementary", COUNTED(arrays_vec_mod_angles_stream), run_vec_mod_angles_stream, element_vec_mod_angles},
    {"vec_add_angles_stream", "elementary", COUNTED(arrays_vec_add_angles_stream), run_vec_add_angles_stream, element_vec_add_angles},
    {"vec_subtract_angles_stream", "elementary", COUNTED(arrays_vec_subtract_angles_stream), run_vec_subtract_angles_stream, element_vec_subtract_angles},
    {"vec_sin_stream", "elementary", COUNTED(arrays_vec_sin_stream), run_vec_sin_stream, element_vec_sin},
    {"vec_cos_stream", "elementary", COUNTED(arrays_vec_cos_stream), run_vec_cos_stream, element_vec_cos},
    {"vec_sincos_stream", "elementary", COUNTED(arrays_vec_sincos_stream), run_vec_sincos_stream, element_vec_sincos},
    {"vec_tan_stream", "elementary", COUNTED(arrays_vec_tan_stream), run_vec_tan_stream, element_vec_tan},
    {"vec_sin_est_stream", "elementary", COUNTED(arrays_vec_sin_est_stream), run_vec_sin_est_stream, element_vec_sin_est},
    {"vec_cos_est_stream", "elementary", COUNTED(arrays_vec_cos_est_stream), run_vec_cos_est_stream, element_vec_cos_est},
    {"vec_sincos_est_stream", "elementary", COUNTED(arrays_vec_sincos_est_stream), run_vec_sincos_est_stream, element_vec_sincos_est},
    {"vec_tan_est_stream", "elementary", COUNTED(arrays_vec_tan_est_stream), run_vec_tan_est_stream, element_vec_tan_est},
    {"vec_asin_stream", "elementary", COUNTED(arrays_vec_asin_stream), run_vec_asin_stream, element_vec_asin},
    {"vec_acos_stream", "elementary", COUNTED(arrays_vec_acos_stream), run_vec_acos_stream, element_vec_acos},
    {"vec_atan_stream", "elementary", COUNTED(arrays_vec_atan_stream), run_vec_atan_stream, element_vec_atan},
    {"vec_atan2_stream", "elementary", COUNTED(arrays_vec_atan2_stream), run_vec_atan2_stream, element_vec_atan2},
    {"vec_asin_est_stream", "elementary", COUNTED(arrays_vec_asin_est_stream), run_vec_asin_est_stream, element_vec_asin_est},
    {"vec_acos_est_stream", "elementary", COUNTED(arrays_vec_acos_est_stream), run_vec_acos_est_stream, element_vec_acos_est},
    {"vec_atan_est_stream", "elementary", COUNTED(arrays_vec_atan_est_stream), run_vec_atan_est_stream, element_vec_atan_est},
    {"vec_atan2_est_stream", "elementary", COUNTED(arrays_vec_atan2_est_stream), run_vec_atan2_est_stream, element_vec_atan2_est},
    {"vec_exp2_stream", "elementary", COUNTED(arrays_vec_exp2_stream), run_vec_exp2_stream, element_vec_exp2},
    {"vec_exp_e_stream", "elementary", COUNTED(arrays_vec_exp_e_stream), run_vec_exp_e_stream, element_vec_exp_e},
    {"vec_exp10_stream", "elementary", COUNTED(arrays_vec_exp10_stream), run_vec_exp10_stream, element_vec_exp10},
    {"vec_sinh_stream", "elementary", COUNTED(arrays_vec_sinh_stream), run_vec_sinh_stream, element_vec_sinh},
    {"vec_cosh_stream", "elementary", COUNTED(arrays_vec_cosh_stream), run_vec_cosh_stream, element_vec_cosh},
    {"vec_tanh_stream", "elementary", COUNTED(arrays_vec_tanh_stream), run_vec_tanh_stream, element_vec_tanh},
    {"vec_log2_stream", "elementary", COUNTED(arrays_vec_log2_stream), run_vec_log2_stream, element_vec_log2},
    {"vec_log_e_stream", "elementary", COUNTED(arrays_vec_log_e_stream), run_vec_log_e_stream, element_vec_log_e},
    {"vec_log10_stream", "elementary", COUNTED(arrays_vec_log10_stream), run_vec_log10_stream, element_vec_log10},
    {"vec_pow_stream", "elementary", COUNTED(arrays_vec_pow_stream), run_vec_pow_stream, element_vec_pow},
    {"vec_sqrt_stream", "elementary", COUNTED(arrays_vec_sqrt_stream), run_vec_sqrt_stream, element_vec_sqrt},
    {"vec_reciprocal_stream", "elementary", COUNTED(arrays_vec_reciprocal_stream), run_vec_reciprocal_stream, element_vec_reciprocal},
    {"vec_reciprocal_sqrt_stream", "elementary", COUNTED(arrays_vec_reciprocal_sqrt_stream), run_vec_reciprocal_sqrt_stream, element_vec_reciprocal_sqrt},
    {"vec_sqrt_est_stream", "elementary", COUNTED(arrays_vec_sqrt_est_stream), run_vec_sqrt_est_stream, element_vec_sqrt_est},
    {"vec_reciprocal_est_stream", "elementary", COUNTED(arrays_vec_reciprocal_est_stream), run_vec_reciprocal_est_stream, element_vec_reciprocal_est},
    {"vec_reciprocal_sqrt_est_stream", "elementary", COUNTED(arrays_vec_reciprocal_sqrt_est_stream), run_vec_reciprocal_sqrt_est_stream, element_vec_reciprocal_sqrt_est},
    {"sphere_cull_stream", "frame", COUNTED(arrays_sphere_cull_stream), run_sphere_cull_stream, element_sphere_cull},
    {"box_cull_stream", "frame", COUNTED(arrays_box_cull_stream), run_box_cull_stream, element_box_cull},
    {"mat_cull_planes_stream", "frame", COUNTED(arrays_mat_cull_planes_stream), run_mat_cull_planes_stream, element_mat_cull_planes},
    {"sphere_cull_indices_stream", "frame", COUNTED(arrays_sphere_cull_indices_stream), run_sphere_cull_indices_stream, NULL},
    {"box_cull_indices_stream", "frame", COUNTED(arrays_box_cull_indices_stream), run_box_cull_indices_stream, NULL},
    {"vec3_bounds_stream", "frame", COUNTED(arrays_vec3_bounds_stream), run_vec3_bounds_stream, NULL},
    {"local_to_world_stream", "frame", COUNTED(arrays_local_to_world_stream), run_local_to_world_stream, NULL},
    {"local_to_world_3x4_stream", "frame", COUNTED(arrays_local_to_world_3x4_stream), run_local_to_world_3x4_stream, NULL},
    {"skin_linear_stream", "frame", COUNTED(arrays_skin_linear_stream), run_skin_linear_stream, NULL},
    {"skin_linear_3x4_stream", "frame", COUNTED(arrays_skin_linear_3x4_stream), run_skin_linear_3x4_stream, NULL},
    {"skin_dual_quat_stream", "frame", COUNTED(arrays_skin_dual_quat_stream), run_skin_dual_quat_stream, NULL},
    {"sphere_nearest_hit_stream", "frame", COUNTED(arrays_sphere_nearest_hit_stream), run_sphere_nearest_hit_stream, NULL},
    {"box_nearest_hit_stream", "frame", COUNTED(arrays_box_nearest_hit_stream), run_box_nearest_hit_stream, NULL},
    {"triangle_nearest_hit_stream", "frame", COUNTED(arrays_triangle_nearest_hit_stream), run_triangle_nearest_hit_stream, NULL},
    {"vec_sum_stream", "geometry", COUNTED(arrays_vec_sum_stream), run_vec_sum_stream, element_vec_sum},
    {"vec2_dot_stream", "geometry", COUNTED(arrays_vec2_dot_stream), run_vec2_dot_stream, element_vec2_dot},
    {"vec3_dot_stream", "geometry", COUNTED(arrays_vec3_dot_stream), run_vec3_dot_stream, element_vec3_dot},
    {"vec4_dot_stream", "geometry", COUNTED(arrays_vec4_dot_stream), run_vec4_dot_stream, element_vec4_dot},
    {"vec2_cross_stream", "geometry", COUNTED(arrays_vec2_cross_stream), run_vec2_cross_stream, element_vec2_cross},
    {"vec3_cross_stream", "geometry", COUNTED(arrays_vec3_cross_stream), run_vec3_cross_stream, element_vec3_cross},
    {"vec4_cross_stream", "geometry", COUNTED(arrays_vec4_cross_stream), run_vec4_cross_stream, element_vec4_cross},
    {"vec2_length_sq_stream", "geometry", COUNTED(arrays_vec2_length_sq_stream), run_vec2_length_sq_stream, element_vec2_length_sq},
    {"vec2_length_stream", "geometry", COUNTED(arrays_vec2_length_stream), run_vec2_length_stream, element_vec2_length},
    {"vec2_length_est_stream", "geometry", COUNTED(arrays_vec2_length_est_stream), run_vec2_length_est_stream, element_vec2_length_est},
    {"vec2_reciprocal_length_stream", "geometry", COUNTED(arrays_vec2_reciprocal_length_stream), run_vec2_reciprocal_length_stream, element_vec2_reciprocal_length},
    {"vec2_reciprocal_length_est_stream", "geometry", COUNTED(arrays_vec2_reciprocal_length_est_stream), run_vec2_reciprocal_length_est_stream, element_vec2_reciprocal_length_est},
    {"vec2_normalize_stream", "geometry", COUNTED(arrays_vec2_normalize_stream), run_vec2_normalize_stream, element_vec2_normalize},
    {"vec2_normalize_est_stream", "geometry", COUNTED(arrays_vec2_normalize_est_stream), run_vec2_normalize_est_stream, element_vec2_normalize_est},
    {"vec2_try_normalize_stream", "geometry", COUNTED(arrays_vec2_try_normalize_stream), run_vec2_try_normalize_stream, element_vec2_try_normalize},
    {"vec2_clamp_length_stream", "geometry", COUNTED(arrays_vec2_clamp_length_stream), run_vec2_clamp_length_stream, element_vec2_clamp_length},
    {"vec3_length_sq_stream", "geometry", COUNTED(arrays_vec3_length_sq_stream), run_vec3_length_sq_stream, element_vec3_length_sq},
    {"vec3_length_stream", "geometry", COUNTED(arrays_vec3_length_stream), run_vec3_length_stream, element_vec3_length},
    {"vec3_length_est_stream", "geometry", COUNTED(arrays_vec3_length_est_stream), run_vec3_length_est_stream, element_vec3_length_est},
    {"vec3_reciprocal_length_stream", "geometry", COUNTED(arrays_vec3_reciprocal_length_stream), run_vec3_reciprocal_length_stream, element_vec3_reciprocal_length},
    {"vec3_reciprocal_length_est_stream", "geometry", COUNTED(arrays_vec3_reciprocal_length_est_stream), run_vec3_reciprocal_length_est_stream, element_vec3_reciprocal_length_est},
    {"vec3_normalize_stream", "geometry", COUNTED(arrays_vec3_normalize_stream), run_vec3_normalize_stream, element_vec3_normalize},
    {"vec3_normalize_est_stream", "geometry", COUNTED(arrays_vec3_normalize_est_stream), run_vec3_normalize_est_stream, element_vec3_normalize_est},
    {"vec3_try_normalize_stream", "geometry", COUNTED(arrays_vec3_try_normalize_stream), run_vec3_try_normalize_stream, element_vec3_try_normalize},
    {"vec3_clamp_length_stream", "geometry", COUNTED(arrays_vec3_clamp_length_stream), run_vec3_clamp_length_stream, element_vec3_clamp_length},
    {"vec4_length_sq_stream", "geometry", COUNTED(arrays_vec4_length_sq_stream), run_vec4_length_sq_stream, element_vec4_length_sq},
    {"vec4_length_stream", "geometry", COUNTED(arrays_vec4_length_stream), run_vec4_length_stream, element_vec4_length},
    {"vec4_length_est_stream", "geometry", COUNTED(arrays_vec4_length_est_stream), run_vec4_length_est_stream, element_vec4_length_est},
    {"vec4_reciprocal_length_stream", "geometry", COUNTED(arrays_vec4_reciprocal_length_stream), run_vec4_reciprocal_length_stream, element_vec4_reciprocal_length},
    {"vec4_reciprocal_length_est_stream", "geometry", COUNTED(arrays_vec4_reciprocal_length_est_stream), run_vec4_reciprocal_length_est_stream, element_vec4_reciprocal_length_est},
    {"vec4_normalize_stream", "geometry", COUNTED(arrays_vec4_normalize_stream), run_vec4_normalize_stream, element_vec4_normalize},
    {"vec4_normalize_est_stream", "geometry", COUNTED(arrays_vec4_normalize_est_stream), run_vec4_normalize_est_stream, element_vec4_normalize_est},
    {"vec4_try_normalize_stream", "geometry", COUNTED(arrays_vec4_try_normalize_stream), run_vec4_try_normalize_stream, element_vec4_try_normalize},
    {"vec4_clamp_length_stream", "geometry", COUNTED(arrays_vec4_clamp_length_stream), run_vec4_clamp_length_stream, element_vec4_clamp_length},
    {"mat_multiply_stream", "matrix", COUNTED(arrays_mat_multiply_stream), run_mat_multiply_stream, element_mat_multiply},
    {"mat_transpose_stream", "matrix", COUNTED(arrays_mat_transpose_stream), run_mat_transpose_stream, element_mat_transpose},
    {"mat_inverse_stream", "matrix", COUNTED(arrays_mat_inverse_stream), run_mat_inverse_stream, element_mat_inverse},
    {"mat_determinant_stream", "matrix", COUNTED(arrays_mat_determinant_stream), run_mat_determinant_stream, element_mat_determinant},
    {"mat_is_nan_stream", "matrix", COUNTED(arrays_mat_is_nan_stream), run_mat_is_nan_stream, element_mat_is_nan},
    {"mat_is_infinite_stream", "matrix", COUNTED(arrays_mat_is_infinite_stream), run_mat_is_infinite_stream, element_mat_is_infinite},
    {"mat_is_identity_stream", "matrix", COUNTED(arrays_mat_is_identity_stream), run_mat_is_identity_stream, element_mat_is_identity},
    {"mat_multiply_transpose_stream", "matrix", COUNTED(arrays_mat_multiply_transpose_stream), run_mat_multiply_transpose_stream, element_mat_multiply_transpose},
    {"mat_vector_tensor_product_stream", "matrix", COUNTED(arrays_mat_vector_tensor_product_stream), run_mat_vector_tensor_product_stream, element_mat_vector_tensor_product},
    {"mat_try_inverse_stream", "matrix", COUNTED(arrays_mat_try_inverse_stream), run_mat_try_inverse_stream, element_mat_try_inverse},
    {"mat_inverse_affine_stream", "matrix", COUNTED(arrays_mat_inverse_affine_stream), run_mat_inverse_affine_stream, element_mat_inverse_affine},
    {"mat_inverse_rigid_stream", "matrix", COUNTED(arrays_mat_inverse_rigid_stream), run_mat_inverse_rigid_stream, element_mat_inverse_rigid},
    {"mat_normal_matrix_stream", "matrix", COUNTED(arrays_mat_normal_matrix_stream), run_mat_normal_matrix_stream, element_mat_normal_matrix},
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
    {"convert_srgb8_to_float_stream", "packed", COUNTED(arrays_convert_srgb8_to_float_stream), run_convert_srgb8_to_float_stream, element_convert_srgb8_to_float},
    {"convert_float_to_srgb8_stream", "packed", COUNTED(arrays_convert_float_to_srgb8_stream), run_convert_float_to_srgb8_stream, element_convert_float_to_srgb8},
    {"load_ubyten4_srgb_stream", "packed", COUNTED(arrays_load_ubyten4_srgb_stream), run_load_ubyten4_srgb_stream, element_load_ubyten4_srgb},
    {"store_ubyten4_srgb_stream", "packed", COUNTED(arrays_store_ubyten4_srgb_stream), run_store_ubyten4_srgb_stream, element_store_ubyten4_srgb},
    {"plane_dot_stream", "plane", COUNTED(arrays_plane_dot_stream), run_plane_dot_stream, element_plane_dot},
    {"plane_dot_coord_stream", "plane", COUNTED(arrays_plane_dot_coord_stream), run_plane_dot_coord_stream, element_plane_dot_coord},
    {"plane_dot_normal_stream", "plane", COUNTED(arrays_plane_dot_normal_stream), run_plane_dot_normal_stream, element_plane_dot_normal},
    {"plane_normalize_stream", "plane", COUNTED(arrays_plane_normalize_stream), run_plane_normalize_stream, element_plane_normalize},
    {"plane_normalize_est_stream", "plane", COUNTED(arrays_plane_normalize_est_stream), run_plane_normalize_est_stream, element_plane_normalize_est},
    {"plane_try_normalize_stream", "plane", COUNTED(arrays_plane_try_normalize_stream), run_plane_try_normalize_stream, element_plane_try_normalize},
    {"plane_equal_stream", "plane", COUNTED(arrays_plane_equal_stream), run_plane_equal_stream, element_plane_equal},
    {"plane_not_equal_stream", "plane", COUNTED(arrays_plane_not_equal_stream), run_plane_not_equal_stream, element_plane_not_equal},
    {"plane_near_equal_stream", "plane", COUNTED(arrays_plane_near_equal_stream), run_plane_near_equal_stream, element_plane_near_equal},
    {"plane_is_nan_stream", "plane", COUNTED(arrays_plane_is_nan_stream), run_plane_is_nan_stream, element_plane_is_nan},
    {"plane_is_infinite_stream", "plane", COUNTED(arrays_plane_is_infinite_stream), run_plane_is_infinite_stream, element_plane_is_infinite},
    {"plane_from_point_normal_stream", "plane", COUNTED(arrays_plane_from_point_normal_stream), run_plane_from_point_normal_stream, element_plane_from_point_normal},
    {"plane_from_points_stream", "plane", COUNTED(arrays_plane_from_points_stream), run_plane_from_points_stream, element_plane_from_points},
    {"plane_intersect_line_stream", "plane", COUNTED(arrays_plane_intersect_line_stream), run_plane_intersect_line_stream, element_plane_intersect_line},
    {"plane_intersect_plane_stream", "plane", COUNTED(arrays_plane_intersect_plane_stream), run_plane_intersect_plane_stream, element_plane_intersect_plane},
    {"quat_slerp_stream", "quaternion", COUNTED(arrays_quat_slerp_stream), run_quat_slerp_stream, element_quat_slerp},
    {"quat_equal_stream", "quaternion", COUNTED(arrays_quat_equal_stream), run_quat_equal_stream, element_quat_equal},
    {"quat_not_equal_stream", "quaternion", COUNTED(arrays_quat_not_equal_stream), run_quat_not_equal_stream, element_quat_not_equal},
    {"quat_is_nan_stream", "quaternion", COUNTED(arrays_quat_is_nan_stream), run_quat_is_nan_stream, element_quat_is_nan},
    {"quat_is_infinite_stream", "quaternion", COUNTED(arrays_quat_is_infinite_stream), run_quat_is_infinite_stream, element_quat_is_infinite},
    {"quat_is_identity_stream", "quaternion", COUNTED(arrays_quat_is_identity_stream), run_quat_is_identity_stream, element_quat_is_identity},
    {"quat_dot_stream", "quaternion", COUNTED(arrays_quat_dot_stream), run_quat_dot_stream, element_quat_dot},
    {"quat_length_sq_stream", "quaternion", COUNTED(arrays_quat_length_sq_stream), run_quat_length_sq_stream, element_quat_length_sq},
    {"quat_length_stream", "quaternion", COUNTED(arrays_quat_length_stream), run_quat_length_stream, element_quat_length},
    {"quat_reciprocal_length_stream", "quaternion", COUNTED(arrays_quat_reciprocal_length_stream), run_quat_reciprocal_length_stream, element_quat_reciprocal_length},
    {"quat_normalize_stream", "quaternion", COUNTED(arrays_quat_normalize_stream), run_quat_normalize_stream, element_quat_normalize},
    {"quat_normalize_est_stream", "quaternion", COUNTED(arrays_quat_normalize_est_stream), run_quat_normalize_est_stream, element_quat_normalize_est},
    {"quat_try_normalize_stream", "quaternion", COUNTED(arrays_quat_try_normalize_stream), run_quat_try_normalize_stream, element_quat_try_normalize},
    {"quat_multiply_stream", "quaternion", COUNTED(arrays_quat_multiply_stream), run_quat_multiply_stream, element_quat_multiply},
    {"quat_conjugate_stream", "quaternion", COUNTED(arrays_quat_conjugate_stream), run_quat_conjugate_stream, element_quat_conjugate},
    {"quat_inverse_stream", "quaternion", COUNTED(arrays_quat_inverse_stream), run_quat_inverse_stream, element_quat_inverse},
    {"quat_ln_stream", "quaternion", COUNTED(arrays_quat_ln_stream), run_quat_ln_stream, element_quat_ln},
    {"quat_exp_stream", "quaternion", COUNTED(arrays_quat_exp_stream), run_quat_exp_stream, element_quat_exp},
    {"quat_nlerp_stream", "quaternion", COUNTED(arrays_quat_nlerp_stream), run_quat_nlerp_stream, element_quat_nlerp},
    {"quat_angle_between_stream", "quaternion", COUNTED(arrays_quat_angle_between_stream), run_quat_angle_between_stream, element_quat_angle_between},
    {"quat_rotate_towards_stream", "quaternion", COUNTED(arrays_quat_rotate_towards_stream), run_quat_rotate_towards_stream, element_quat_rotate_towards},
    {"quat_squad_stream", "quaternion", COUNTED(arrays_quat_squad_stream), run_quat_squad_stream, element_quat_squad},
    {"quat_squad_setup_stream", "quaternion", COUNTED(arrays_quat_squad_setup_stream), run_quat_squad_setup_stream, element_quat_squad_setup},
    {"quat_barycentric_stream", "quaternion", COUNTED(arrays_quat_barycentric_stream), run_quat_barycentric_stream, element_quat_barycentric},
    {"mat_rotation_quaternion_stream", "rotation", COUNTED(arrays_mat_rotation_quaternion_stream), run_mat_rotation_quaternion_stream, element_mat_rotation_quaternion},
    {"quat_rotation_matrix_stream", "rotation", COUNTED(arrays_quat_rotation_matrix_stream), run_quat_rotation_matrix_stream, element_quat_rotation_matrix},
    {"mat_rotation_x_stream", "rotation", COUNTED(arrays_mat_rotation_x_stream), run_mat_rotation_x_stream, element_mat_rotation_x},
    {"mat_rotation_y_stream", "rotation", COUNTED(arrays_mat_rotation_y_stream), run_mat_rotation_y_stream, element_mat_rotation_y},
    {"mat_rotation_z_stream", "rotation", COUNTED(arrays_mat_rotation_z_stream), run_mat_rotation_z_stream, element_mat_rotation_z},
    {"mat_rotation_roll_pitch_yaw_stream", "rotation", COUNTED(arrays_mat_rotation_roll_pitch_yaw_stream), run_mat_rotation_roll_pitch_yaw_stream, element_mat_rotation_roll_pitch_yaw},
    {"mat_rotation_roll_pitch_yaw_from_vector_stream", "rotation", COUNTED(arrays_mat_rotation_roll_pitch_yaw_from_vector_stream), run_mat_rotation_roll_pitch_yaw_from_vector_stream, element_mat_rotation_roll_pitch_yaw_from_vector},
    {"mat_rotation_normal_stream", "rotation", COUNTED(arrays_mat_rotation_normal_stream), run_mat_rotation_normal_stream, element_mat_rotation_normal},
    {"mat_rotation_axis_stream", "rotation", COUNTED(arrays_mat_rotation_axis_stream), run_mat_rotation_axis_stream, element_mat_rotation_axis},
    {"mat_to_roll_pitch_yaw_stream", "rotation", COUNTED(arrays_mat_to_roll_pitch_yaw_stream), run_mat_to_roll_pitch_yaw_stream, element_mat_to_roll_pitch_yaw},
    {"quat_rotation_roll_pitch_yaw_stream", "rotation", COUNTED(arrays_quat_rotation_roll_pitch_yaw_stream), run_quat_rotation_roll_pitch_yaw_stream, element_quat_rotation_roll_pitch_yaw},
    {"quat_rotation_roll_pitch_yaw_from_vector_stream", "rotation", COUNTED(arrays_quat_rotation_roll_pitch_yaw_from_vector_stream), run_quat_rotation_roll_pitch_yaw_from_vector_stream, element_quat_rotation_roll_pitch_yaw_from_vector},
    {"quat_rotation_normal_stream", "rotation", COUNTED(arrays_quat_rotation_normal_stream), run_quat_rotation_normal_stream, element_quat_rotation_normal},
    {"quat_rotation_axis_stream", "rotation", COUNTED(arrays_quat_rotation_axis_stream), run_quat_rotation_axis_stream, element_quat_rotation_axis},
    {"quat_rotation_from_to_stream", "rotation", COUNTED(arrays_quat_rotation_from_to_stream), run_quat_rotation_from_to_stream, element_quat_rotation_from_to},
    {"quat_look_rotation_stream", "rotation", COUNTED(arrays_quat_look_rotation_stream), run_quat_look_rotation_stream, element_quat_look_rotation},
    {"quat_to_axis_angle_stream", "rotation", COUNTED(arrays_quat_to_axis_angle_stream), run_quat_to_axis_angle_stream, element_quat_to_axis_angle},
    {"quat_to_roll_pitch_yaw_stream", "rotation", COUNTED(arrays_quat_to_roll_pitch_yaw_stream), run_quat_to_roll_pitch_yaw_stream, element_quat_to_roll_pitch_yaw},
    {"vec2_transform_stream", "transform", COUNTED(arrays_vec2_transform_stream), run_vec2_transform_stream, element_vec2_transform},
    {"vec2_transform_coord_stream", "transform", COUNTED(arrays_vec2_transform_coord_stream), run_vec2_transform_coord_stream, element_vec2_transform_coord},
    {"vec2_transform_normal_stream", "transform", COUNTED(arrays_vec2_transform_normal_stream), run_vec2_transform_normal_stream, element_vec2_transform_normal},
    {"vec3_transform_stream", "transform", COUNTED(arrays_vec3_transform_stream), run_vec3_transform_stream, element_vec3_transform},
    {"vec3_transform_coord_stream", "transform", COUNTED(arrays_vec3_transform_coord_stream), run_vec3_transform_coord_stream, element_vec3_transform_coord},
    {"vec3_transform_normal_stream", "transform", COUNTED(arrays_vec3_transform_normal_stream), run_vec3_transform_normal_stream, element_vec3_transform_normal},
    {"vec4_transform_stream", "transform", COUNTED(arrays_vec4_transform_stream), run_vec4_transform_stream, element_vec4_transform},
    {"plane_transform_stream", "transform", COUNTED(arrays_plane_transform_stream), run_plane_transform_stream, element_plane_transform},
    {"vec3_rotate_stream", "transform", COUNTED(arrays_vec3_rotate_stream), run_vec3_rotate_stream, element_vec3_rotate},
    {"vec3_inverse_rotate_stream", "transform", COUNTED(arrays_vec3_inverse_rotate_stream), run_vec3_inverse_rotate_stream, element_vec3_inverse_rotate},
    {"vec3_project_stream", "transform", COUNTED(arrays_vec3_project_stream), run_vec3_project_stream, element_vec3_project},
    {"vec3_unproject_stream", "transform", COUNTED(arrays_vec3_unproject_stream), run_vec3_unproject_stream, element_vec3_unproject},
};
const size_t stream_entry_count = 467;
