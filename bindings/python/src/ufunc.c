/* Making a ufunc of a stream. */
#include "binding.h"

/* There is one loop, so every input is cast to its types, as far as the call's `casting` allows. */
static int promote(PyObject *ufunc, PyArray_DTypeMeta *const given[], PyArray_DTypeMeta *const demanded[],
                   PyArray_DTypeMeta *chosen[])
{
    (void)given;
    const binding *bound = binding_of(ufunc);
    for (int i = 0; i < bound->count; i++)
        chosen[i] = NPY_DT_NewRef(demanded[i] ? demanded[i] : NPY_DTYPE(bound->operands[i].dtype));
    return 0;
}

static int add_loop(PyObject *ufunc, const binding *bound)
{
    PyArray_DTypeMeta *dtypes[MAX_OPERANDS];
    PyObject *any_types = PyTuple_New(bound->count);
    if (!any_types)
        return -1;
    for (int i = 0; i < bound->count; i++) {
        dtypes[i] = NPY_DTYPE(bound->operands[i].dtype);
        PyTuple_SET_ITEM(any_types, i, Py_NewRef(Py_None));
    }
    PyType_Slot slots[] = {{NPY_METH_strided_loop, (void *)stream_loop}, {0, NULL}};
    PyArrayMethod_Spec spec = {bound->stream->name,
                               bound->inputs,
                               bound->count - bound->inputs,
                               NPY_NO_CASTING,
                               NPY_METH_NO_FLOATINGPOINT_ERRORS,
                               dtypes,
                               slots};
    PyObject *promoter = PyCapsule_New((void *)promote, "numpy._ufunc_promoter", NULL);
    const bool added =
        promoter && PyUFunc_AddLoopFromSpec(ufunc, &spec) == 0 && PyUFunc_AddPromoter(ufunc, any_types, promoter) == 0;
    Py_XDECREF(promoter);
    Py_DECREF(any_types);
    return added ? 0 : -1;
}

/* Reads (name, dtype, core), and holds it against the registry, so that a wrong description cannot overrun an array. */
static bool read_operand(operand *op, PyObject *description, const stream_entry *stream, bool is_output)
{
    const char *name = NULL;
    PyObject *core = NULL;
    if (!PyArg_ParseTuple(description, "sO&O", &name, PyArray_DescrConverter, &op->dtype, &core))
        return false;
    op->axes = PyArray_IntpFromSequence(core, op->core, MAX_CORE_AXES);
    if (op->axes < 0)
        return false;
    while (op->slot < stream->array_count && strcmp(stream->arrays[op->slot].name, name) != 0)
        op->slot++;
    if (op->slot < stream->array_count && op->axes <= MAX_CORE_AXES) {
        op->role = stream->arrays[op->slot].role;
        op->size = (size_t)PyDataType_ELSIZE(op->dtype);
        for (int axis = op->role == ROLE_TABLE; axis < op->axes; axis++)
            op->size *= (size_t)op->core[axis];
        if (op->size == stream->arrays[op->slot].type.size && role_is_written(op->role) == is_output)
            return true;
    }
    PyErr_Format(PyExc_ImportError, "the description of %s does not match the library's %s", name, stream->name);
    return false;
}

PyObject *make_ufunc(PyObject *module, PyObject *args)
{
    (void)module;
    const char *name = NULL;
    const char *doc = NULL;
    const char *stream = NULL;
    const char *axes = NULL;
    PyObject *operands = NULL;
    binding read = {0};
    if (!PyArg_ParseTuple(args, "ssszO!iO", &name, &doc, &stream, &axes, &PyTuple_Type, &operands, &read.inputs,
                          &read.signature))
        return NULL;
    if (PyTuple_GET_SIZE(operands) > MAX_OPERANDS || read.inputs < 1 || read.inputs >= PyTuple_GET_SIZE(operands))
        return PyErr_Format(PyExc_ImportError, "%s has too many operands, or too few", name);
    read.count = (int)PyTuple_GET_SIZE(operands);
    read.stream = stream_named(stream);
    if (!read.stream)
        return NULL;
    for (int i = 0; i < read.count; i++) {
        if (!read_operand(&read.operands[i], PyTuple_GET_ITEM(operands, i), read.stream, i >= read.inputs))
            return NULL;
    }

    binding *bound = PyMem_Malloc(sizeof *bound);
    if (!bound)
        return PyErr_NoMemory();
    *bound = read;
    PyObject *ufunc = PyUFunc_FromFuncAndDataAndSignature(NULL, (void *const *)bound, NULL, 0, read.inputs,
                                                          read.count - read.inputs, PyUFunc_None, name, doc, 0, axes);
    if (!ufunc || add_loop(ufunc, bound) < 0) {
        Py_XDECREF(ufunc);
        PyMem_Free(bound);
        return NULL;
    }
    PyUFuncObject *fields = (PyUFuncObject *)ufunc;
    fields->obj = Py_BuildValue("(OOO)", PyTuple_GET_ITEM(args, 0), PyTuple_GET_ITEM(args, 1), read.signature);
    bound->numpy_call = fields->vectorcall;
    fields->vectorcall = call_ufunc;
    if (!fields->obj) /* It keeps the name, the text and the signature alive. */
        Py_CLEAR(ufunc);
    return ufunc;
}
