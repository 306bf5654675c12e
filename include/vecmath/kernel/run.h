/* What a kernel hands to the library, which checks its arrays and deals with strides and tails. Programs' kernels are
 * compiled against these types, so they are part of the ABI. */
#ifndef VECMATH_KERNEL_RUN_H
#define VECMATH_KERNEL_RUN_H

#include <vecmath/status.h>

enum { VM_KERNEL_MAX_BLOCK = 16, VM_KERNEL_MAX_ARRAYS = 24 };

typedef struct vm_array {
    char *data;
    size_t stride; /* in bytes; for a VM_ARRAY_WHOLE, its length in elements */
} vm_array;

enum vm_array_use {
    VM_ARRAY_READ = 1,
    VM_ARRAY_WRITTEN = 2,
    VM_ARRAY_OPTIONAL = 4,   /* may be NULL */
    VM_ARRAY_WHOLE = 8,      /* the same for every element, not indexed by it */
    VM_ARRAY_IDEMPOTENT = 16 /* a whole result, such as a minimum, that seeing an element twice does not change */
};

typedef struct vm_array_layout {
    uint16_t size; /* of an element */
    uint16_t use;
} vm_array_layout;

/* What a loop knows of its arrays' strides. In vertices, all are 32 bytes. */
typedef enum vm_stride_kind { VM_PACKED, VM_IN_VERTICES, VM_ANY_STRIDES } vm_stride_kind;

VM_INLINE size_t vm_stride_in(vm_stride_kind spacing, vm_array array, size_t size)
{
    if (spacing == VM_ANY_STRIDES)
        return array.stride;
    return spacing == VM_PACKED ? size : 32;
}

VM_INLINE bool vm_is_absent(vm_array array, vm_array_layout layout)
{
    return (layout.use & VM_ARRAY_OPTIONAL) && !array.data;
}

/* As far as this array goes, is it harmless to run an element twice? */
VM_INLINE bool vm_may_repeat(vm_array_layout layout)
{
    return !(layout.use & VM_ARRAY_WRITTEN) || !(layout.use & (VM_ARRAY_READ | VM_ARRAY_WHOLE)) ||
           (layout.use & VM_ARRAY_IDEMPOTENT);
}

/* Runs elements `first` to `first + count` of a call, which start at the arrays' `data`. Where the count is not a whole
 * number of blocks, the last block steps back over elements already done; the library asks that only where it is
 * harmless. Where the count is under one block, the arrays have been padded to one. */
typedef vm_status vm_kernel_loop(const vm_array *arrays, size_t count, void *state, size_t first);

typedef struct vm_kernel {
    vm_kernel_loop *packed;  /* for arrays with no gaps */
    vm_kernel_loop *strided; /* for any strides; if NULL, the library packs the arrays piece by piece */
    const vm_array_layout *layouts;
    uint16_t array_count;
    uint16_t block;     /* a power of two */
    uint16_t alignment; /* the bytes in a register, or 0 not to align blocks */
} vm_kernel;

/* The product of two smaller numbers cannot overflow. */
#define VM_SURELY_SMALL ((size_t)1 << (4 * sizeof(size_t) - 1))

/* The bytes from an array's first to its last, or SIZE_MAX if no object could be that long. */
VM_INLINE size_t vm_extent(size_t count, size_t stride, size_t size)
{
    if (count == 0)
        return 0;
    if (VM_UNLIKELY((count | stride) >= VM_SURELY_SMALL) && stride != 0 && count - 1 > (PTRDIFF_MAX - size) / stride)
        return SIZE_MAX;
    return (count - 1) * stride + size;
}

VM_API vm_status vm_kernel_run(const vm_array *arrays, size_t count, void *state, const vm_kernel *kernel);

/* Twice the active vm_isa, plus 1 in reproducible mode: both from one moment. */
VM_API unsigned vm_kernel_variant(void);

#endif
