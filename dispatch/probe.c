#include "probe.h"

#include <string.h>

#if defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(_M_IX86)
#include <cpuinfo_x86.h>
#if VM_GNU
#include <cpuid.h>
#else
#include <intrin.h>
#endif

static uint32_t bit_if(bool present, uint32_t feature) { return present ? feature : 0; }

/* Without XSAVE, cpu_features takes these from /proc/cpuinfo, which may be missing or describe an emulator's host. */
static uint32_t sse_features(void)
{
    unsigned leaf[4] = {0};
#if VM_GNU
    __get_cpuid(1, &leaf[0], &leaf[1], &leaf[2], &leaf[3]);
#else
    __cpuid((int *)leaf, 1);
#endif
    const unsigned ecx = leaf[2];
    return bit_if(leaf[3] >> 26 & 1, VM_CPU_SSE2) | bit_if(ecx & 1, VM_CPU_SSE3) | bit_if(ecx >> 9 & 1, VM_CPU_SSSE3) |
           bit_if(ecx >> 19 & 1, VM_CPU_SSE4_1) | bit_if(ecx >> 20 & 1, VM_CPU_SSE4_2) |
           bit_if(ecx >> 23 & 1, VM_CPU_POPCNT);
}

vm_cpu vm_probe(void)
{
    const X86Info info = GetX86Info();
    const X86Features has = info.features;
    vm_cpu cpu = {.name = "x86"};
    /* cpu_features reports F16C even where the system has not enabled the registers that it needs. */
    cpu.features = sse_features() | bit_if(has.avx, VM_CPU_AVX) | bit_if(has.avx2, VM_CPU_AVX2) |
                   bit_if(has.fma3, VM_CPU_FMA) | bit_if(has.f16c && has.avx, VM_CPU_F16C) |
                   bit_if(has.bmi1, VM_CPU_BMI1) | bit_if(has.bmi2, VM_CPU_BMI2) | bit_if(has.avx512f, VM_CPU_AVX512F) |
                   bit_if(has.avx512vl, VM_CPU_AVX512VL) | bit_if(has.avx512bw, VM_CPU_AVX512BW) |
                   bit_if(has.avx512dq, VM_CPU_AVX512DQ) | bit_if(has.avx512cd, VM_CPU_AVX512CD) |
                   bit_if(has.avx512vbmi, VM_CPU_AVX512VBMI) | bit_if(has.avx512vbmi2, VM_CPU_AVX512VBMI2);
#ifdef __APPLE__
    cpu.enables_avx512_lazily = true;
#endif
    const char *name = info.brand_string + strspn(info.brand_string, " ");
    size_t length = strlen(name);
    while (length > 0 && name[length - 1] == ' ')
        length--;
    if (length > 0) {
        memcpy(cpu.name, name, length);
        cpu.name[length] = '\0';
    }
    return cpu;
}

#elif defined(__aarch64__) && defined(__linux__)
#include <cpuinfo_aarch64.h>

vm_cpu vm_probe(void)
{
    return (vm_cpu){.features = GetAarch64Info().features.asimd ? VM_CPU_NEON : 0, .name = "aarch64"};
}

#elif defined(__aarch64__) || defined(_M_ARM64)
/* The other aarch64 systems all require NEON. */
vm_cpu vm_probe(void) { return (vm_cpu){.features = VM_CPU_NEON, .name = "aarch64"}; }

#elif defined(__arm__) && defined(__linux__)
#include <sys/auxv.h>

/* cpu_features would also believe /proc/cpuinfo, which may describe an emulator's host. */
vm_cpu vm_probe(void)
{
    enum { HAS_NEON = 1 << 12 };
    return (vm_cpu){.features = getauxval(AT_HWCAP) & HAS_NEON ? VM_CPU_NEON : 0, .name = "arm"};
}

#else
vm_cpu vm_probe(void) { return (vm_cpu){.name = "unknown"}; }
#endif
