#include "path.h"

#include <vecmath/frame/skin.h>
#include <vecmath/length.h>
#include <vecmath/matrix/formats.h>

#if VM_BUILD_FUSING
enum { INFLUENCES = 4 };

static size_t influences_size(vm_scalar_type type)
{
    if (type == VM_TYPE_UINT8)
        return INFLUENCES;
    return INFLUENCES * (type == VM_TYPE_UINT16 ? sizeof(uint16_t) : sizeof(float));
}

VM_INLINE vm_vec read_integers(vm_array array, vm_scalar_type type)
{
    return type == VM_TYPE_UINT8 ? vm_read_narrow(array.data, array.stride, INFLUENCES, 1, false)
                                 : vm_read_narrow(array.data, array.stride, INFLUENCES, 2, false);
}

VM_INLINE bool are_in_range(vm_array joints, vm_scalar_type type, size_t palette_count)
{
    if (palette_count > (type == VM_TYPE_UINT8 ? UINT8_MAX : UINT16_MAX))
        return true;
    const vm_vec indices = read_integers(joints, type);
    const vm_vec limit = vm_spread(vm_lanes_splat_bits((uint32_t)palette_count));
    const vm_vec margins = VM_MAP2(vm_lanes_sub_int, indices, limit);
    const vm_lanes all =
        vm_lanes_and(vm_lanes_and(vm_x(margins), vm_y(margins)), vm_lanes_and(vm_z(margins), vm_w(margins)));
    return vm_mask_all(vm_lanes_less_int(all, vm_lanes_zero()));
}

/* A block's joints, and their weights as floats. */
typedef struct influences {
    vm_array joints, weights;
    bool has_short_joints;
} influences;

VM_INLINE influences influences_of(vm_array joints, vm_scalar_type joint_type, vm_array weights,
                                   vm_scalar_type weight_type, vm_float4 spare[VM_BLOCK])
{
    if (weight_type != VM_TYPE_FLOAT) {
        const vm_lanes scale = vm_lanes_splat(weight_type == VM_TYPE_UINT8 ? 1.0F / UINT8_MAX : 1.0F / UINT16_MAX);
        const vm_vec codes = read_integers(weights, weight_type);
        vm_write_float4(spare, sizeof *spare, vm_times(VM_MAP(vm_lanes_from_int, codes), scale));
        weights = (vm_array){(char *)spare, sizeof *spare};
    }
    return (influences){joints, weights, joint_type == VM_TYPE_UINT16};
}

VM_INLINE size_t joint_of(const influences *by, size_t vertex, size_t k, size_t joint_size)
{
    return vm_load_unsigned(by->joints.data + vertex * by->joints.stride + k * joint_size, joint_size);
}

/* Blends each vertex's matrices as flat arrays of floats, so that only the result is transposed. */
VM_INLINE void blend_each(vm_float4x4 *blended, const char *palette, size_t size, const influences *by,
                          size_t joint_size)
{
    for (size_t vertex = 0; vertex < VM_BLOCK; vertex++) {
        const char *matrices[INFLUENCES];
        vm_lanes weights[INFLUENCES];
        VM_UNROLL
        for (size_t k = 0; k < INFLUENCES; k++) {
            matrices[k] = palette + size * joint_of(by, vertex, k, joint_size);
            weights[k] = vm_x(vm_read_float(by->weights.data + vertex * by->weights.stride + k * sizeof(float), 0));
        }
        VM_UNROLL
        for (size_t at = 0; at < size; at += sizeof(vm_lanes)) {
            vm_lanes sum = vm_lanes_mul(vm_lanes_load_first(matrices[0] + at, (size - at) / 4), weights[0]);
            VM_UNROLL
            for (size_t k = 1; k < INFLUENCES; k++)
                sum = vm_lanes_mul_add(vm_lanes_load_first(matrices[k] + at, (size - at) / 4), weights[k], sum);
            vm_lanes_store((char *)&blended[vertex] + at, sum);
        }
    }
}

typedef struct matrices {
    VM_ALIGNAS(64) vm_float4x4 each[VM_BLOCK];
} matrices;

VM_INLINE void blend_matrices(matrices *blended, const char *palette, size_t size, const influences *by)
{
    if (by->has_short_joints)
        blend_each(blended->each, palette, size, by, 2);
    else
        blend_each(blended->each, palette, size, by, 1);
}

VM_INLINE vm_mat as_4x4(const matrices *blended) { return vm_read_float4x4(blended, sizeof *blended->each); }
VM_INLINE vm_mat as_3x4(const matrices *blended) { return vm_read_float3x4(blended, sizeof *blended->each); }

VM_INLINE vm_dual_quat gather_dual_quat(const char *palette, size_t size, const influences *by, size_t k,
                                        size_t joint_size)
{
    size_t places[VM_BLOCK];
    VM_UNROLL
    for (size_t i = 0; i < VM_BLOCK; i++)
        places[i] = size * joint_of(by, i, k, joint_size);
    return (vm_dual_quat){vm_gather_words(palette, places, 4), vm_gather_words(palette + sizeof(vm_float4), places, 4)};
}

/* The next block applies the scale, when the division is over. */
typedef struct dual_quats {
    vm_dual_quat sum;
    vm_lanes scale;
} dual_quats;

VM_INLINE void blend_each_dual_quat(dual_quats *blended, const char *palette, size_t size, const influences *by,
                                    size_t joint_size)
{
    const vm_dual_quat first = gather_dual_quat(palette, size, by, 0, joint_size);
    const vm_vec weights = vm_read_float4(by->weights.data, by->weights.stride);
    vm_lanes weight = vm_x(weights);
    vm_dual_quat sum = {vm_times(first.real, weight), vm_times(first.dual, weight)};
    VM_UNROLL
    for (size_t k = 1; k < INFLUENCES; k++) {
        const vm_dual_quat next = gather_dual_quat(palette, size, by, k, joint_size);
        const vm_mask is_far_side = vm_lanes_less(vm_dot_of(first.real, next.real, 4), vm_lanes_zero());
        weight = vm_lanes_xor(vm_component(weights, k), vm_lanes_keep(is_far_side, vm_lanes_splat_bits(VM_SIGN_BIT)));
        sum = (vm_dual_quat){vm_times_add(next.real, weight, sum.real), vm_times_add(next.dual, weight, sum.dual)};
    }
    /* Moving a point ignores the part of `dual` that lies along `real`, so scaling is all the normalising needed. */
    blended->sum = sum;
    blended->scale =
        vm_lanes_reciprocal_sqrt(vm_lanes_max(vm_dot_of(sum.real, sum.real, 4), vm_lanes_splat(0x1p-100F)));
}

VM_INLINE void blend_dual_quats(dual_quats *blended, const char *palette, size_t size, const influences *by)
{
    if (by->has_short_joints)
        blend_each_dual_quat(blended, palette, size, by, 2);
    else
        blend_each_dual_quat(blended, palette, size, by, 1);
}

VM_INLINE vm_dual_quat as_dual_quat(const dual_quats *blended)
{
    return (vm_dual_quat){vm_times(blended->sum.real, blended->scale), vm_times(blended->sum.dual, blended->scale)};
}

VM_INLINE vm_vec turn_by_dual_quat(vm_vec v, vm_dual_quat d) { return vm_vec3_rotate(v, d.real); }

/* Wide loads would straddle boundaries in a palette that lies as malloc leaves it, so a long call takes a copy. */
typedef struct held_palette {
    VM_ALIGNAS(64) vm_float4x4 copy[sizeof(vm_lanes) > 16 ? 128 : 1];
    const void *joints;
} held_palette;

VM_INLINE vm_status hold(held_palette *held, const void *palette, size_t length, size_t size, size_t vertices)
{
    const bool straddles =
        sizeof(vm_lanes) > 16 && size == sizeof *held->copy && (uintptr_t)palette % sizeof(vm_lanes) != 0;
    const bool pays = straddles && length <= sizeof held->copy / size && length <= vertices / 8;
    held->joints = pays ? memcpy(held->copy, palette, length * size) : palette;
    return VM_OK;
}

/* An input that is needed only if its output is wanted. */
#define OPTIONAL_OUT(type, name) VM_RAW_IF(true, type, name, sizeof(type), VM_ARRAY_WRITTEN | VM_ARRAY_OPTIONAL)
#define INPUT_FOR(output, type, name)                                                                                  \
    VM_RAW_IF(true, const type, name, sizeof(type), (output) ? VM_ARRAY_READ : VM_ARRAY_READ | VM_ARRAY_OPTIONAL)

/* The next block's joints are blended while this one's square roots and divisions are under way. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */
#define SKINNING(name, joint, blends, blend, transform, as_transform, move, turn, rescales)                            \
    VM_INLINE vm_status name##_blend(blends *blended, vm_array joints, vm_array weights, const joint *palette,         \
                                     size_t palette_count, vm_scalar_type joint_type, vm_scalar_type weight_type)      \
    {                                                                                                                  \
        if (VM_UNLIKELY(!are_in_range(joints, joint_type, palette_count)))                                             \
            return VM_ERROR_INDEX_OUT_OF_RANGE;                                                                        \
        vm_float4 spare[VM_BLOCK];                                                                                     \
        const influences by = influences_of(joints, joint_type, weights, weight_type, spare);                          \
        blend(blended, (const char *)palette, sizeof *palette, &by);                                                   \
        return VM_OK;                                                                                                  \
    }                                                                                                                  \
    VM_DEFINE_KERNEL(                                                                                                  \
        name, VM_STRIDED_LOOP, , VM_RAW_OUT(vm_float3, out_positions), OPTIONAL_OUT(vm_float3, out_normals),           \
        OPTIONAL_OUT(vm_float4, out_tangents), VM_RAW_IN(vm_float3, positions),                                        \
        INPUT_FOR(out_normals, vm_float3, normals), INPUT_FOR(out_tangents, vm_float4, tangents),                      \
        VM_EARLY_RAW(void, joints, influences_size(joint_type)),                                                       \
        VM_EARLY_RAW(void, weights, influences_size(weight_type)), VM_COUNT, VM_TABLE(joint, palette, palette_count),  \
        VM_UNIFORM(vm_scalar_type, joint_type), VM_UNIFORM(vm_scalar_type, weight_type),                               \
        VM_REQUIRE(joint_type == VM_TYPE_UINT8 || joint_type == VM_TYPE_UINT16, VM_ERROR_UNSUPPORTED_TYPE),            \
        VM_REQUIRE(weight_type == VM_TYPE_UINT8 || weight_type == VM_TYPE_UINT16 || weight_type == VM_TYPE_FLOAT,      \
                   VM_ERROR_UNSUPPORTED_TYPE),                                                                         \
        VM_PREPARED(held_palette, held, hold(&held, palette, palette_count, sizeof *palette, vm_count)),               \
        VM_PREPARED(                                                                                                   \
            blends, next,                                                                                              \
            name##_blend(&next, joints_first, weights_first, held.joints, palette_count, joint_type, weight_type)),    \
        VM_STATUS(status))                                                                                             \
    {                                                                                                                  \
        (void)palette;                                                                                                 \
        const transform blended = as_transform(next);                                                                  \
        vm_vec normal = vm_splat(0);                                                                                   \
        vm_vec tangent = normal;                                                                                       \
        if (out_normals.data)                                                                                          \
            normal = turn(vm_read_float3(normals.data, normals.stride), blended);                                      \
        if (out_tangents.data) {                                                                                       \
            tangent = vm_read_float4(tangents.data, tangents.stride);                                                  \
            tangent = vm_with_w(turn(tangent, blended), vm_w(tangent));                                                \
        }                                                                                                              \
        const vm_vec position = move(vm_read_float3(positions.data, positions.stride), blended);                       \
        if (out_normals.data && rescales)                                                                              \
            normal = vm_vec3_normalize(normal);                                                                        \
        vm_write_float3(out_positions.data, out_positions.stride, position);                                           \
        if (out_tangents.data && rescales)                                                                             \
            tangent = vm_with_w(vm_vec3_normalize(tangent), vm_w(tangent));                                            \
        if (joints.data)                                                                                               \
            *status = name##_blend(next, joints, weights, held->joints, palette_count, joint_type, weight_type);       \
        if (out_normals.data)                                                                                          \
            vm_write_float3(out_normals.data, out_normals.stride, normal);                                             \
        if (out_tangents.data)                                                                                         \
            vm_write_float4(out_tangents.data, out_tangents.stride, tangent);                                          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

SKINNING(vm_skin_linear_stream, vm_float4x4, matrices, blend_matrices, vm_mat, as_4x4, vm_vec3_transform,
         vm_vec3_transform_normal, true)
SKINNING(vm_skin_linear_3x4_stream, vm_float3x4, matrices, blend_matrices, vm_mat, as_3x4, vm_vec3_transform,
         vm_vec3_transform_normal, true)
SKINNING(vm_skin_dual_quat_stream, vm_float2x4, dual_quats, blend_dual_quats, vm_dual_quat, as_dual_quat,
         vm_dual_quat_transform_point, turn_by_dual_quat, false)
#endif
