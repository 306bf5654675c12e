#include "path.h"

#include <vecmath/frame/skin.h>
#include <vecmath/kernel/gather.h>
#include <vecmath/length.h>
#include <vecmath/matrix/formats.h>

#if VM_BUILD_FUSING
enum { INFLUENCES = 4 };

static size_t influences_size(vm_scalar_type type)
{
    return type == VM_TYPE_UINT8 ? 4 : type == VM_TYPE_UINT16 ? 8 : 16;
}

VM_INLINE vm_lanes bits_of(vm_lanes word, uint8_t first, uint32_t mask)
{
    return vm_lanes_and(vm_lanes_shift_right(word, first), vm_lanes_splat_bits(mask));
}

VM_INLINE vm_vec read_integers(vm_array array, vm_scalar_type type)
{
    if (type == VM_TYPE_UINT8) {
        const vm_lanes word = vm_x(vm_read_uint32(array.data, array.stride));
        return vm_join(bits_of(word, 0, 0xff), bits_of(word, 8, 0xff), bits_of(word, 16, 0xff),
                       bits_of(word, 24, 0xff));
    }
    const vm_vec words = vm_read_words(array.data, array.stride, 2);
    return vm_join(bits_of(vm_x(words), 0, 0xffff), bits_of(vm_x(words), 16, 0xffff), bits_of(vm_y(words), 0, 0xffff),
                   bits_of(vm_y(words), 16, 0xffff));
}

/* A block's joints, as offsets into the palette, and their weights. */
typedef struct influences {
    uint32_t offsets[INFLUENCES][VM_BLOCK];
    float weights[INFLUENCES][VM_BLOCK];
} influences;

/* False if a joint is out of range. */
VM_INLINE bool read_influences(influences *out, vm_array joints, vm_scalar_type joint_type, vm_array weights,
                               vm_scalar_type weight_type, size_t palette_count, size_t joint_size)
{
    const vm_vec integers = read_integers(joints, joint_type);
    const vm_vec indices = VM_MAP(vm_lanes_from_int, integers);
    const vm_lanes highest =
        vm_lanes_max(vm_lanes_max(vm_x(indices), vm_y(indices)), vm_lanes_max(vm_z(indices), vm_w(indices)));
    if (!vm_mask_all(
            vm_lanes_less(highest, vm_lanes_splat((float)(int)(palette_count < 65536 ? palette_count : 65536)))))
        return false;
    vm_vec shares;
    if (weight_type == VM_TYPE_FLOAT) {
        shares = vm_read_float4(weights.data, weights.stride);
    } else {
        const vm_vec codes = read_integers(weights, weight_type);
        shares = vm_times(VM_MAP(vm_lanes_from_int, codes),
                          vm_lanes_splat(weight_type == VM_TYPE_UINT8 ? 1.0F / 255 : 1.0F / 65535));
    }
    VM_UNROLL
    for (size_t k = 0; k < INFLUENCES; k++) {
        const vm_lanes offset = vm_lanes_mul(vm_component(indices, k), vm_lanes_splat((float)joint_size));
        vm_lanes_store((char *)out->offsets[k], vm_lanes_truncate_to_int(offset));
        vm_lanes_store((char *)out->weights[k], vm_component(shares, k));
    }
    return true;
}

/* Blends each vertex's matrices as flat arrays of floats, so that only the result is transposed. */
VM_INLINE void blend_matrices(vm_float4x4 *blended, const char *palette, size_t size, const influences *by)
{
    for (size_t vertex = 0; vertex < VM_BLOCK; vertex++) {
        VM_UNROLL
        for (size_t at = 0; at < size; at += sizeof(vm_lanes)) {
            vm_lanes sum = vm_lanes_zero();
            VM_UNROLL
            for (size_t k = 0; k < INFLUENCES; k++) {
                const vm_lanes entries = vm_lanes_load_first(palette + by->offsets[k][vertex] + at, (size - at) / 4);
                const vm_lanes weight = vm_lanes_splat(by->weights[k][vertex]);
                sum = k == 0 ? vm_lanes_mul(entries, weight) : vm_lanes_mul_add(entries, weight, sum);
            }
            vm_lanes_store((char *)&blended[vertex] + at, sum);
        }
    }
}

VM_INLINE vm_mat blend_4x4(const vm_float4x4 *palette, const influences *by)
{
    VM_ALIGNAS(64) vm_float4x4 blended[VM_BLOCK];
    blend_matrices(blended, (const char *)palette, sizeof *palette, by);
    return vm_read_float4x4(blended, sizeof *blended);
}

VM_INLINE vm_mat blend_3x4(const vm_float3x4 *palette, const influences *by)
{
    VM_ALIGNAS(64) vm_float4x4 blended[VM_BLOCK];
    blend_matrices(blended, (const char *)palette, sizeof *palette, by);
    return vm_read_float3x4(blended, sizeof *blended);
}

VM_INLINE vm_dual_quat gather_dual_quat(const vm_float2x4 *palette, const uint32_t *offsets)
{
    size_t places[VM_BLOCK];
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++)
        places[i] = offsets[i];
    return (vm_dual_quat){vm_gather_words((const char *)palette, places, 4),
                          vm_gather_words((const char *)palette + sizeof(vm_float4), places, 4)};
}

VM_INLINE vm_dual_quat blend_dual_quats(const vm_float2x4 *palette, const influences *by)
{
    const vm_dual_quat first = gather_dual_quat(palette, by->offsets[0]);
    vm_lanes weight = vm_lanes_load((const char *)by->weights[0]);
    vm_dual_quat sum = {vm_times(first.real, weight), vm_times(first.dual, weight)};
    for (size_t k = 1; k < INFLUENCES; k++) {
        const vm_dual_quat next = gather_dual_quat(palette, by->offsets[k]);
        const vm_mask is_far_side = vm_lanes_less(vm_dot_of(first.real, next.real, 4), vm_lanes_zero());
        weight = vm_lanes_xor(vm_lanes_load((const char *)by->weights[k]),
                              vm_lanes_keep(is_far_side, vm_lanes_splat_bits(VM_SIGN_BIT)));
        sum = (vm_dual_quat){vm_times_add(next.real, weight, sum.real), vm_times_add(next.dual, weight, sum.dual)};
    }
    /* Moving a point ignores the part of `dual` that lies along `real`, so scaling is all the normalising needed. */
    const vm_lanes scale =
        vm_lanes_reciprocal_sqrt(vm_lanes_max(vm_dot_of(sum.real, sum.real, 4), vm_lanes_splat(0x1p-100F)));
    return (vm_dual_quat){vm_times(sum.real, scale), vm_times(sum.dual, scale)};
}

VM_INLINE vm_vec turn_by_matrix(vm_vec v, vm_mat m) { return vm_vec3_normalize(vm_vec3_transform_normal(v, m)); }
VM_INLINE vm_vec turn_by_dual_quat(vm_vec v, vm_dual_quat d) { return vm_vec3_rotate(v, d.real); }

/* An input that is needed only if its output is wanted. */
#define OPTIONAL_OUT(type, name) VM_RAW(type, name, sizeof(type), VM_ARRAY_WRITTEN | VM_ARRAY_OPTIONAL)
#define INPUT_FOR(output, type, name)                                                                                  \
    VM_RAW(const type, name, sizeof(type), (output) ? VM_ARRAY_READ : VM_ARRAY_READ | VM_ARRAY_OPTIONAL)

#define SKINNING(name, joint, transform, blend, move, turn)                                                            \
    VM_DEFINE_KERNEL(                                                                                                  \
        name, VM_STRIDED_LOOP, , VM_RAW_OUT(vm_float3, out_positions), OPTIONAL_OUT(vm_float3, out_normals),           \
        OPTIONAL_OUT(vm_float4, out_tangents), VM_RAW_IN(vm_float3, positions),                                        \
        INPUT_FOR(out_normals, vm_float3, normals), INPUT_FOR(out_tangents, vm_float4, tangents),                      \
        VM_RAW(const void, joints, influences_size(joint_type), VM_ARRAY_READ),                                        \
        VM_RAW(const void, weights, influences_size(weight_type), VM_ARRAY_READ), VM_COUNT,                            \
        VM_TABLE(joint, palette, palette_count), VM_UNIFORM(vm_scalar_type, joint_type),                               \
        VM_UNIFORM(vm_scalar_type, weight_type),                                                                       \
        VM_REQUIRE(joint_type == VM_TYPE_UINT8 || joint_type == VM_TYPE_UINT16, VM_ERROR_UNSUPPORTED_TYPE),            \
        VM_REQUIRE(weight_type == VM_TYPE_UINT8 || weight_type == VM_TYPE_UINT16 || weight_type == VM_TYPE_FLOAT,      \
                   VM_ERROR_UNSUPPORTED_TYPE),                                                                         \
        VM_STATUS(status))                                                                                             \
    {                                                                                                                  \
        influences by;                                                                                                 \
        if (!read_influences(&by, joints, joint_type, weights, weight_type, palette_count, sizeof *palette)) {         \
            *status = VM_ERROR_INDEX_OUT_OF_RANGE;                                                                     \
            return;                                                                                                    \
        }                                                                                                              \
        const transform blended = blend(palette, &by);                                                                 \
        const vm_vec position = move(vm_read_float3(positions.data, positions.stride), blended);                       \
        if (out_normals.data)                                                                                          \
            vm_write_float3(out_normals.data, out_normals.stride,                                                      \
                            turn(vm_read_float3(normals.data, normals.stride), blended));                              \
        vm_write_float3(out_positions.data, out_positions.stride, position);                                           \
        if (out_tangents.data) {                                                                                       \
            const vm_vec tangent = vm_read_float4(tangents.data, tangents.stride);                                     \
            vm_write_float4(out_tangents.data, out_tangents.stride, vm_with_w(turn(tangent, blended), vm_w(tangent))); \
        }                                                                                                              \
    }

SKINNING(vm_skin_linear_stream, vm_float4x4, vm_mat, blend_4x4, vm_vec3_transform, turn_by_matrix)
SKINNING(vm_skin_linear_3x4_stream, vm_float3x4, vm_mat, blend_3x4, vm_vec3_transform, turn_by_matrix)
SKINNING(vm_skin_dual_quat_stream, vm_float2x4, vm_dual_quat, blend_dual_quats, vm_dual_quat_transform_point,
         turn_by_dual_quat)
#endif
