/** @file
 *  Kernels: a function on one element, turned into a dispatched stream. docs/kernels.md is the tutorial.
 *
 *      VM_KERNEL(move_points, VM_INOUT(float3, position), VM_IN(float3, step), VM_COUNT)
 *      {
 *          *position = vm_vec_add(*position, step);
 *      }
 *
 *  The file is compiled once for each path and mode, so everything else in it must be `static`. */
#ifndef VECMATH_KERNEL_H
#define VECMATH_KERNEL_H

#if !defined(VM_PATH) || !defined(VM_STRICT_FP)
#error "A file of kernels is compiled once for each path: pass it to vecmath_add_kernels(), or see docs/kernels.md"
#endif

#include <vecmath/kernel/define.h>
#include <vecmath/kernel/gather.h>
#include <vecmath/vecmath.h>

/** Defines the stream `vm_status name(...)` from the body that follows. The other arguments are its parameters, in
 *  order: see kernel/parameters.h. */
#define VM_KERNEL(name, ...) VM_USER_KERNEL(name, VM_BOTH_LOOPS, __VA_ARGS__)

/** The same in far less code: arrays with gaps are copied through a buffer, not read where they lie. */
#define VM_COMPACT_KERNEL(name, ...) VM_USER_KERNEL(name, VM_PACKED_LOOP, __VA_ARGS__)

#define VM_USER_KERNEL(name, loops, ...)                                                                               \
    VM_DISPATCHER(name, __VA_ARGS__) VM_DEFINE_KERNEL(name, loops, static, __VA_ARGS__)

/* Each vm_isa's fast and reproducible variants, in the order of vm_kernel_variant(). The scalar path has only one,
 * and so has NEON on 32-bit Arm. cmake/VecmathPaths.cmake makes the same choices. */
/* clang-format off */
#if defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(_M_IX86)
#define VM_VECTOR_VARIANTS(name)                                                                                       \
    name##_sse2, name##_sse2_reproducible, name##_sse4_1, name##_sse4_1_reproducible,                                  \
    name##_avx2, name##_avx2_reproducible, name##_avx512, name##_avx512_reproducible
#define VM_FIRST_VECTOR_ISA VM_ISA_SSE2
#elif defined(__aarch64__) || defined(_M_ARM64)
#define VM_VECTOR_VARIANTS(name) name##_neon, name##_neon_reproducible
#define VM_FIRST_VECTOR_ISA VM_ISA_NEON
#elif defined(__ARM_ARCH_ISA_ARM) && defined(__ARM_ARCH_PROFILE) && defined(__ARM_FP) && defined(__linux__)
#define VM_VECTOR_VARIANTS(name) name##_neon
#define VM_FIRST_VECTOR_ISA VM_ISA_NEON
#else
#define VM_VECTOR_VARIANTS(name) name##_scalar
#define VM_FIRST_VECTOR_ISA VM_ISA_SSE2
#endif

/* The scalar build, which runs on any CPU, holds the function that programs call. */
#ifdef VM_NO_INTRINSICS
#define VM_DISPATCHER(name, ...)                                                                                       \
    typedef vm_status name##_function(VM_TRIM(VM_EACH(VM_DECLARED, __VA_ARGS__)));                                     \
    VM_EXTERN name##_function name, name##_scalar, VM_VECTOR_VARIANTS(name);                                           \
    vm_status name(VM_TRIM(VM_EACH(VM_DECLARED, __VA_ARGS__)))                                                         \
    {                                                                                                                  \
        static name##_function *const vm_variants[] = {VM_VECTOR_VARIANTS(name)};                                      \
        const unsigned vm_variant = vm_kernel_variant() - 2 * VM_FIRST_VECTOR_ISA;                                     \
        const bool vm_is_vector = vm_variant < sizeof vm_variants / sizeof *vm_variants;                               \
        return (vm_is_vector ? vm_variants[vm_variant] : name##_scalar)(VM_TRIM(VM_EACH(VM_PASSED, __VA_ARGS__)));     \
    }
#else
#define VM_DISPATCHER(name, ...)
#endif
/* clang-format on */

#endif
