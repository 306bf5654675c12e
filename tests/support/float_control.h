#ifndef VECMATH_TESTS_FLOAT_CONTROL_H
#define VECMATH_TESTS_FLOAT_CONTROL_H

#include <vecmath/types.h>

enum { FLUSH_NOTHING, FLUSH_RESULTS, FLUSH_INPUTS, FLUSH_BOTH };

/* Arm has one switch for both. */
static inline void flush_to_zero(unsigned kind)
{
#ifdef VM_TARGET_X86
    _mm_setcsr((_mm_getcsr() & ~0x8040U) | (kind & FLUSH_RESULTS ? 0x8000U : 0) | (kind & FLUSH_INPUTS ? 0x40U : 0));
#else
    __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)(kind != FLUSH_NOTHING) << 24) : "memory");
#endif
}

#endif
