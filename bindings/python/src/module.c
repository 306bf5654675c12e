/* vecmath._core: the runtime, and the two ways to reach a stream. The package's Python files give it its shape. */
#define IMPORTS_NUMPY
#include "binding.h"

#include <vecmath/buffer.h>

const stream_entry *stream_named(const char *name)
{
    for (const stream_entry *stream = stream_entries; stream < stream_entries + stream_entry_count; stream++) {
        if (strcmp(stream->name, name) == 0)
            return stream;
    }
    PyErr_Format(PyExc_LookupError, "the library has no %s", name);
    return NULL;
}

void raise_status(vm_status status)
{
    PyErr_SetString(status == VM_ERROR_INDEX_OUT_OF_RANGE ? PyExc_IndexError : PyExc_ValueError,
                    vm_status_message(status));
}

static PyObject *none_or_raise(vm_status status)
{
    if (status == VM_OK)
        Py_RETURN_NONE;
    raise_status(status);
    return NULL;
}

/* Trusts its caller with shapes and types, as C would. Each of the stream's arrays is an ndarray or None. */
static PyObject *run(PyObject *module, PyObject *args)
{
    (void)module;
    const char *name = NULL;
    Py_ssize_t count = 0;
    PyObject *values = NULL;
    if (!PyArg_ParseTuple(args, "snO!", &name, &count, &PyTuple_Type, &values))
        return NULL;
    const stream_entry *stream = stream_named(name);
    if (!stream)
        return NULL;
    if ((size_t)PyTuple_GET_SIZE(values) != stream->array_count)
        return PyErr_Format(PyExc_TypeError, "%s takes %zu arrays", name, stream->array_count);
    vm_array arrays[MAX_OPERANDS] = {0};
    for (size_t i = 0; i < stream->array_count; i++) {
        PyArrayObject *array = (PyArrayObject *)PyTuple_GET_ITEM(values, i);
        if (!PyArray_Check(array))
            continue;
        arrays[i].data = PyArray_DATA(array);
        if (PyArray_NDIM(array) == 0)
            continue;
        const npy_intp length = PyArray_DIM(array, 0);
        const npy_intp stride = length == 1 ? PyArray_NBYTES(array) : PyArray_STRIDE(array, 0);
        arrays[i].stride = (size_t)(stream->arrays[i].role == ROLE_TABLE ? length : stride);
    }
    PyThreadState *const thread = PyEval_SaveThread();
    const vm_status status = stream->run(NULL, arrays, (size_t)count);
    PyEval_RestoreThread(thread);
    return none_or_raise(status);
}

static PyObject *init_with(PyObject *module, PyObject *args)
{
    (void)module;
    int isa = 0;
    int mode = 0;
    if (!PyArg_ParseTuple(args, "ii", &isa, &mode))
        return NULL;
    return none_or_raise(vm_init_with(&(vm_config){(vm_isa)isa, (vm_mode)mode}));
}

static PyObject *active(PyObject *module, PyObject *nothing)
{
    (void)module;
    (void)nothing;
    const vm_table *table = vm_active_table();
    return Py_BuildValue("ss", vm_isa_name(table->isa), vm_mode_name(table->mode));
}

static PyObject *live_bytes(PyObject *module, PyObject *nothing)
{
    (void)module;
    (void)nothing;
    return PyLong_FromSize_t(vm_live_bytes());
}

static bool set_number(PyObject *numbers, const char *name, long number)
{
    PyObject *value = PyLong_FromLong(number);
    const bool set = value && PyDict_SetItemString(numbers, name, value) == 0;
    Py_XDECREF(value);
    return set;
}

static bool add_constants(PyObject *module)
{
    PyObject *isas = PyDict_New();
    PyObject *modes = PyDict_New();
    bool good = isas && modes;
    for (int isa = VM_ISA_SCALAR; good && isa < VM_ISA_COUNT; isa++)
        good = !vm_table_for((vm_isa)isa, VM_MODE_FAST) || set_number(isas, vm_isa_name((vm_isa)isa), isa);
    for (int mode = VM_MODE_FAST; good && mode <= VM_MODE_REPRODUCIBLE; mode++)
        good = set_number(modes, vm_mode_name((vm_mode)mode), mode);
    good = good && PyModule_AddObjectRef(module, "ISAS", isas) == 0 &&
           PyModule_AddObjectRef(module, "MODES", modes) == 0 &&
           PyModule_AddIntConstant(module, "REPRODUCIBLE_VERSION", (long)vm_reproducible_version()) == 0 &&
           PyModule_AddStringConstant(module, "VERSION",
                                      Py_STRINGIFY(VM_VERSION_MAJOR) "." Py_STRINGIFY(
                                          VM_VERSION_MINOR) "." Py_STRINGIFY(VM_VERSION_PATCH)) == 0;
    Py_XDECREF(isas);
    Py_XDECREF(modes);
    return good;
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier, misc-use-internal-linkage): Python finds it by this name. */
PyMODINIT_FUNC PyInit__core(void)
{
    static PyMethodDef functions[] = {
        {"make_ufunc", make_ufunc, METH_VARARGS, NULL},
        {"run", run, METH_VARARGS, NULL},
        {"init_with", init_with, METH_VARARGS, NULL},
        {"active", active, METH_NOARGS, NULL},
        {"live_bytes", live_bytes, METH_NOARGS, "live_bytes()\n--\n\nThe memory that all live Buffers hold."},
        {0}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "vecmath._core", .m_size = -1,
                                     .m_methods = functions};
    if (PyArray_ImportNumPyAPI() < 0 || PyUFunc_ImportUFuncAPI() < 0)
        return NULL;
    const vm_status status = vm_init();
    if (status != VM_OK && PyErr_WarnFormat(PyExc_RuntimeWarning, 1, "vecmath: %s", vm_status_message(status)) < 0)
        return NULL;
    PyObject *module = PyModule_Create(&definition);
    if (module && (!add_constants(module) || add_buffer_type(module) < 0))
        Py_CLEAR(module);
    return module;
}
