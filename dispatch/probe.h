/* What the machine offers, and which paths follow from that. */
#ifndef VECMATH_PROBE_H
#define VECMATH_PROBE_H

#include <vecmath/runtime.h>

typedef struct vm_cpu {
    uint32_t features; /* vm_cpu_feature bits that the operating system supports too */
    bool enables_avx512_lazily;
    char name[52];
} vm_cpu;

/* The only function that knows cpu_features. */
vm_cpu vm_probe(void);

bool vm_cpu_runs(const vm_cpu *cpu, vm_isa isa);

/* The best of the paths in `built`, which has a bit for each vm_isa. */
vm_isa vm_best_isa(const vm_cpu *cpu, unsigned built);

#endif
