/* Each path is compiled in fast mode and again in reproducible mode. The second build holds only the routines whose
 * code would differ, and takes the others from the first. The generator sorts routines into three kinds by what they
 * call. */
#ifndef VECMATH_PATH_H
#define VECMATH_PATH_H

#include "alternating.h"
#include "own_parameters.h"

#include <vecmath/kernel/define.h>

/* As in <vecmath/kernel.h>, except that the table dispatches. */
#define VM_KERNEL(name, ...) VM_DEFINE_KERNEL(name, VM_BOTH_LOOPS, static, __VA_ARGS__)
#define VM_COMPACT_KERNEL(name, ...) VM_DEFINE_KERNEL(name, VM_PACKED_LOOP, static, __VA_ARGS__)

/* Most streams have no use for SSE4.1's instructions, so the build tells that path to take them from SSE2. */
#ifdef VM_STREAMS_PATH
#define VM_BUILD_STREAMS 0
#else
#define VM_BUILD_STREAMS 1
#define VM_STREAMS_PATH VM_PATH
#endif

#ifdef VM_REPRODUCIBLE
#define VM_PATH_MODE VM_MODE_REPRODUCIBLE
#define VM_BUILD_PLAIN 0
#else
#define VM_PATH_MODE VM_MODE_FAST
#define VM_BUILD_PLAIN 1
#endif
#define VM_PLAIN VM_FAST_NAME

#if VM_BUILD_PLAIN || defined(VM_HAS_FMA)
#define VM_BUILD_FUSING 1
#define VM_FUSING VM_MODE_NAME
#else
#define VM_BUILD_FUSING 0
#define VM_FUSING VM_FAST_NAME
#endif

#if VM_BUILD_PLAIN || defined(VM_HAS_ESTIMATES)
#define VM_BUILD_ESTIMATING 1
#define VM_ESTIMATING VM_MODE_NAME
#else
#define VM_BUILD_ESTIMATING 0
#define VM_ESTIMATING VM_FAST_NAME
#endif

#endif
