/** @file
 *  What went wrong. */
#ifndef VECMATH_STATUS_H
#define VECMATH_STATUS_H

#include <vecmath/config.h>

/** The outcome of a call. New values are added only at the end. */
typedef enum vm_status {
    VM_OK = 0,
    VM_ERROR_NULL_ARRAY,                  /**< A required array is NULL. */
    VM_ERROR_OUTPUT_STRIDE,               /**< An output's stride is smaller than its element. */
    VM_ERROR_SIZE_OVERFLOW,               /**< An array would not fit in the address space. */
    VM_ERROR_OVERLAP,                     /**< An output overlaps another array, and not in place or interleaved. */
    VM_ERROR_INDEX_OUT_OF_RANGE,          /**< An index lies outside the array that it refers to. */
    VM_ERROR_PARENT_ORDER,                /**< A node's parent does not come before it. */
    VM_ERROR_UNKNOWN_ISA,                 /**< vm_config.isa is not a vm_isa. */
    VM_ERROR_UNSUPPORTED_ISA,             /**< vm_config.isa was not built, or cannot run here. */
    VM_ERROR_UNKNOWN_MODE,                /**< vm_config.mode is not a vm_mode. */
    VM_ERROR_UNKNOWN_ENVIRONMENT_ISA,     /**< VECMATH_ISA names no path. */
    VM_ERROR_UNSUPPORTED_ENVIRONMENT_ISA, /**< VECMATH_ISA names a path that was not built, or cannot run here. */
    VM_ERROR_UNKNOWN_ENVIRONMENT_MODE,    /**< VECMATH_MODE names no mode. */
    VM_ERROR_UNSUPPORTED_TYPE,            /**< An array cannot have the vm_scalar_type given for it. */
    VM_ERROR_ROUNDING_MODE,               /**< This thread does not round to nearest. */
    VM_ERROR_FLUSH_TO_ZERO                /**< This thread flushes subnormal numbers to zero. */
} vm_status;

/** A sentence that explains `status`. Never NULL, and never freed. */
VM_API const char *vm_status_message(vm_status status);

#endif
