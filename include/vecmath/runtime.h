/** @file
 *  Choosing a path and a mode. Everything here is thread-safe. */
#ifndef VECMATH_RUNTIME_H
#define VECMATH_RUNTIME_H

#include <vecmath/cpu.h>
#include <vecmath/status.h>

/** A path: the library as compiled for one instruction set. */
typedef enum vm_isa {
    VM_ISA_AUTO = 0, /**< VECMATH_ISA if it is set, else the best path for this machine. */
    VM_ISA_SCALAR,
    VM_ISA_SSE2,
    VM_ISA_SSE4_1,
    VM_ISA_AVX2,
    VM_ISA_AVX512,
    VM_ISA_NEON
} vm_isa;

/** One more than the last vm_isa: `for (int isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++)`. */
#define VM_ISA_COUNT (VM_ISA_NEON + 1)

/** Whether results may differ between paths, within their error bounds. */
typedef enum vm_mode {
    VM_MODE_DEFAULT = 0, /**< VECMATH_MODE if it is set, else fast. */
    VM_MODE_FAST,        /**< Fuses multiply-adds and uses the hardware's estimates. */
    VM_MODE_REPRODUCIBLE /**< The same bits on every path and CPU. */
} vm_mode;

/** What a program asks for. The environment fills in fields left at 0. */
typedef struct vm_config {
    vm_isa isa;
    vm_mode mode;
} vm_config;

typedef struct vm_table vm_table;

/** Probes the CPU and chooses a path and mode, unless vm_init_with() already has. An error means that VECMATH_ISA or
 *  VECMATH_MODE could not be followed; the library then runs on its best path, or in fast mode. Any call made earlier
 *  makes the same choice, with no way to report such an error. */
VM_API vm_status vm_init(void);

/** Switches every thread to the path and mode in `config`, atomically and at any time. NULL means all defaults.
 *  If the path cannot be had, the best one runs, still in the mode asked for. An unknown mode leaves the mode as it
 * was. */
VM_API vm_status vm_init_with(const vm_config *config);

/** The path that streams run on. */
VM_API vm_isa vm_active_isa(void);

/** The mode that streams run in. */
VM_API vm_mode vm_active_mode(void);

/** The table of the active path and mode. Tables never change, and last as long as the library. */
VM_API const vm_table *VM_CALL vm_active_table(void);

/** The table of any path, or NULL if it was not built or cannot run here. VM_ISA_AUTO is the best path, and
 *  VM_MODE_DEFAULT the active mode. NEON on 32-bit Arm has no reproducible mode. */
VM_API const vm_table *VM_CALL vm_table_for(vm_isa isa, vm_mode mode);

/** "auto", "scalar", "sse2", "sse4.1", "avx2", "avx512", "neon", or else "unknown". */
VM_API const char *vm_isa_name(vm_isa isa);

/** "default", "fast", "reproducible", or else "unknown". */
VM_API const char *vm_mode_name(vm_mode mode);

/** VM_REPRODUCIBLE_VERSION of the library that is running, for lockstep peers to compare. */
VM_API uint32_t vm_reproducible_version(void);

/** Whether the calling thread's floating-point environment is the one that reproducible mode assumes: VM_OK,
 *  VM_ERROR_ROUNDING_MODE or VM_ERROR_FLUSH_TO_ZERO. */
VM_API vm_status vm_check_float_environment(void);

#endif
