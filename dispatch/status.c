#include <vecmath/status.h>

const char *vm_status_message(vm_status status)
{
    switch (status) {
    case VM_OK:
        return "no error";
    case VM_ERROR_NULL_ARRAY:
        return "a required array is NULL";
    case VM_ERROR_OUTPUT_STRIDE:
        return "an output's stride is smaller than its element (strides are in bytes)";
    case VM_ERROR_SIZE_OVERFLOW:
        return "an array's size overflows the address space (is the count or a stride negative?)";
    case VM_ERROR_OVERLAP:
        return "an output overlaps another array, and is neither in place nor interleaved with it at the same stride";
    case VM_ERROR_INDEX_OUT_OF_RANGE:
        return "an index is out of range";
    case VM_ERROR_PARENT_ORDER:
        return "a node's parent does not come before it";
    case VM_ERROR_UNKNOWN_ISA:
        return "the requested ISA is unknown: vm_config.isa must be a vm_isa";
    case VM_ERROR_UNSUPPORTED_ISA:
        return "the requested ISA is not supported by this CPU, operating system or build";
    case VM_ERROR_UNKNOWN_MODE:
        return "the requested mode is unknown: vm_config.mode must be a vm_mode";
    case VM_ERROR_UNKNOWN_ENVIRONMENT_ISA:
        return "VECMATH_ISA has an unknown value: use scalar, sse2, sse4.1, avx2, avx512, neon or auto";
    case VM_ERROR_UNSUPPORTED_ENVIRONMENT_ISA:
        return "VECMATH_ISA names an ISA that is not supported by this CPU, operating system or build";
    case VM_ERROR_UNKNOWN_ENVIRONMENT_MODE:
        return "VECMATH_MODE has an unknown value: use fast or reproducible";
    case VM_ERROR_UNSUPPORTED_TYPE:
        return "an array of indices or weights cannot have the vm_scalar_type given for it";
    case VM_ERROR_ROUNDING_MODE:
        return "this thread does not round to nearest, which every error bound and reproducible mode assume";
    case VM_ERROR_FLUSH_TO_ZERO:
        return "this thread flushes subnormal numbers to zero (was anything linked with -ffast-math?)";
    }
    return "unknown status";
}
