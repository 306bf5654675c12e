/** @file
 *  What the CPU and the operating system can run. */
#ifndef VECMATH_CPU_H
#define VECMATH_CPU_H

#include <vecmath/config.h>

/** Instruction-set extensions, as bits. */
enum vm_cpu_feature {
    VM_CPU_SSE2 = 1 << 0,
    VM_CPU_SSE3 = 1 << 1,
    VM_CPU_SSSE3 = 1 << 2,
    VM_CPU_SSE4_1 = 1 << 3,
    VM_CPU_SSE4_2 = 1 << 4,
    VM_CPU_POPCNT = 1 << 5,
    VM_CPU_AVX = 1 << 6,
    VM_CPU_AVX2 = 1 << 7,
    VM_CPU_FMA = 1 << 8,
    VM_CPU_F16C = 1 << 9,
    VM_CPU_BMI1 = 1 << 10,
    VM_CPU_BMI2 = 1 << 11,
    VM_CPU_AVX512F = 1 << 12,
    VM_CPU_AVX512VL = 1 << 13,
    VM_CPU_AVX512BW = 1 << 14,
    VM_CPU_AVX512DQ = 1 << 15,
    VM_CPU_AVX512CD = 1 << 16,
    VM_CPU_AVX512VBMI = 1 << 17,
    VM_CPU_AVX512VBMI2 = 1 << 18,
    VM_CPU_NEON = 1 << 19
};

/** The vm_cpu_feature bits that both this CPU and the operating system support. */
VM_API uint32_t vm_cpu_features(void);

/** The CPU's name, or its architecture's where it gives none. Never NULL, and never freed. */
VM_API const char *vm_cpu_name(void);

/** Whether this machine can run what the *calling* file was compiled for. Call it first, from a function that does no
 *  other work: the compiler may use the missing instructions anywhere in that file.
 *  DirectXMath: XMVerifyCPUSupport. */
VM_INLINE bool vm_verify_cpu_support(void)
{
    uint32_t needed = 0;
#if defined(__SSE2__) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
    needed |= VM_CPU_SSE2;
#endif
#ifdef __SSE3__
    needed |= VM_CPU_SSE3;
#endif
#ifdef __SSSE3__
    needed |= VM_CPU_SSSE3;
#endif
#ifdef __SSE4_1__
    needed |= VM_CPU_SSE4_1;
#endif
#ifdef __SSE4_2__
    needed |= VM_CPU_SSE4_2;
#endif
#ifdef __POPCNT__
    needed |= VM_CPU_POPCNT;
#endif
#ifdef __AVX__
    needed |= VM_CPU_AVX;
#endif
#ifdef __AVX2__
    needed |= VM_CPU_AVX2;
#endif
#ifdef __FMA__
    needed |= VM_CPU_FMA;
#endif
#ifdef __F16C__
    needed |= VM_CPU_F16C;
#endif
#ifdef __BMI__
    needed |= VM_CPU_BMI1;
#endif
#ifdef __BMI2__
    needed |= VM_CPU_BMI2;
#endif
#ifdef __AVX512F__
    needed |= VM_CPU_AVX512F;
#endif
#ifdef __AVX512VL__
    needed |= VM_CPU_AVX512VL;
#endif
#ifdef __AVX512BW__
    needed |= VM_CPU_AVX512BW;
#endif
#ifdef __AVX512DQ__
    needed |= VM_CPU_AVX512DQ;
#endif
#ifdef __AVX512CD__
    needed |= VM_CPU_AVX512CD;
#endif
#ifdef __AVX512VBMI__
    needed |= VM_CPU_AVX512VBMI;
#endif
#ifdef __AVX512VBMI2__
    needed |= VM_CPU_AVX512VBMI2;
#endif
#ifdef __ARM_NEON
    needed |= VM_CPU_NEON;
#endif
#if !VM_GNU && defined(__AVX2__)
    needed |= VM_CPU_FMA | VM_CPU_F16C | VM_CPU_BMI1 | VM_CPU_BMI2; /* MSVC implies these without naming them. */
#endif
    return (vm_cpu_features() & needed) == needed;
}

#endif
