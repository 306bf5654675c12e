/* Kernels as a user would write them, one for each kind of parameter. */
#ifndef VECMATH_TESTS_KERNELS_H
#define VECMATH_TESTS_KERNELS_H

#include <vecmath/vecmath.h>

/* The kernel's path, plus 100 in reproducible mode. */
vm_status which_path(float *out, size_t out_stride, size_t count);

/* Moves each point by its step, and those that end below y = 0 back up to `rest`. */
vm_status fall(vm_float3 *point, size_t point_stride, uint8_t *landed, size_t landed_stride, const vm_float3 *step,
               size_t step_stride, size_t count, float rest);

/* sum += v * factor, and out = (v.z, v.x). */
vm_status split(float *out_x, size_t out_x_stride, float *out_y, size_t out_y_stride, float *sum_x, size_t sum_x_stride,
                float *sum_y, size_t sum_y_stride, const float *v_x, size_t v_x_stride, const float *v_y,
                size_t v_y_stride, const float *v_z, size_t v_z_stride, size_t count, const float *factor);

vm_status summarise(const vm_float3 *v, size_t v_stride, size_t count, vm_float3 *sum, vm_float3 *least,
                    vm_float3 *greatest);

/* out[i] = table[which[i]]; an index out of range is an error if `strict`. */
vm_status look_up(vm_float3 *out, size_t out_stride, const uint16_t *which, size_t which_stride, size_t count,
                  const vm_float3 *table, size_t length, bool strict);

/* out[i] = i, and the sum of the translations of table[i]. */
vm_status number(uint32_t *out, size_t out_stride, size_t count, const vm_float4x4 *table, size_t length,
                 vm_float2 *sum);

#endif
