/* What the files of the extension share. */
#ifndef VECMATH_PYTHON_BINDING_H
#define VECMATH_PYTHON_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#define NPY_NO_DEPRECATED_API NPY_2_0_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL vecmath_array_api
#define PY_UFUNC_UNIQUE_SYMBOL vecmath_ufunc_api
#ifndef IMPORTS_NUMPY
#define NO_IMPORT_ARRAY
#define NO_IMPORT_UFUNC
#endif
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

#include "registry.h"

enum { MAX_OPERANDS = REGISTRY_MAX_VALUES, MAX_CORE_AXES = 3, ANY_LENGTH = -1 };

/* An argument of a ufunc. Its core is the trailing axes that make one element, or for a table all the elements. */
typedef struct operand {
    size_t slot; /* among the stream's arrays */
    stream_role role;
    size_t size; /* of one element */
    PyArray_Descr *dtype;
    int axes;
    npy_intp core[MAX_CORE_AXES]; /* a table's begins with ANY_LENGTH */
} operand;

/* A stream as a ufunc. Like the ufunc, it lasts as long as the process. */
typedef struct binding {
    const stream_entry *stream;
    PyObject *signature; /* a _signature.Signature, which does what is rare and easier in Python */
    vectorcallfunc numpy_call;
    int inputs;
    int count; /* of operands: the inputs, then the outputs */
    operand operands[MAX_OPERANDS];
} binding;

static inline const binding *binding_of(PyObject *ufunc) { return (const void *)((PyUFuncObject *)ufunc)->data; }

/* Whether the core has no gaps and is in C order. */
static inline bool core_is_packed(const operand *op, const npy_intp *lengths, const npy_intp *strides)
{
    npy_intp packed = PyDataType_ELSIZE(op->dtype);
    for (int axis = op->axes - 1; axis >= 0; packed *= lengths[axis--]) {
        if (lengths[axis] > 1 && strides[axis] != packed)
            return false;
    }
    return true;
}

/* These set an exception when they fail. */
const stream_entry *stream_named(const char *name);
void raise_status(vm_status status);
int add_buffer_type(PyObject *module);
PyObject *make_ufunc(PyObject *module, PyObject *args);
PyObject *call_ufunc(PyObject *ufunc, PyObject *const *args, size_t flagged_count, PyObject *keywords);
PyArrayMethod_StridedLoop stream_loop;

#endif
