/* Calling a ufunc. Plain calls go straight to the stream, in a quarter of NumPy's time for one element. All other calls
 * are NumPy's own, with errors that name the argument. */
#include "binding.h"

enum { FEW_NUMBERS = 1024, WORTH_RELEASING_GIL = 128 };

static bool has_dtype(PyArrayObject *array, const operand *op)
{
    return PyArray_DESCR(array) == op->dtype || PyArray_EquivTypes(PyArray_DESCR(array), op->dtype);
}

/* A number, or a flat sequence of them. These need no check of their type, which saves making an array of doubles. */
static bool is_plainly_real(PyObject *value)
{
    const bool is_sequence = PyList_CheckExact(value) || PyTuple_CheckExact(value);
    PyObject *const *items = is_sequence ? PySequence_Fast_ITEMS(value) : &value;
    for (Py_ssize_t i = is_sequence ? PySequence_Fast_GET_SIZE(value) : 1; i > 0; i--) {
        if (!PyFloat_CheckExact(items[i - 1]) && !PyLong_CheckExact(items[i - 1]))
            return false;
    }
    return true;
}

/* The input as an array of the operand's type, if it is a sequence, a number, or an array that is small or of integers.
 * What cannot be converted is left for NumPy to deal with. */
static PyObject *converted(const binding *bound, int index, PyObject *value)
{
    const operand *op = &bound->operands[index];
    const bool is_array = PyArray_CheckExact(value);
    if (is_array ? has_dtype((PyArrayObject *)value, op)
                 : !PyList_CheckExact(value) && !PyTuple_CheckExact(value) && !PyArray_CheckAnyScalarExact(value))
        return Py_NewRef(value);
    if (PyDataType_ISINTEGER(op->dtype))
        return PyObject_CallMethod(bound->signature, "integers", "iO", index, value);
    if (PyDataType_ISFLOAT(op->dtype) && is_plainly_real(value))
        return PyArray_FromAny(value, (PyArray_Descr *)Py_NewRef(op->dtype), 0, 0, 0, NULL);
    PyArrayObject *array = (PyArrayObject *)PyArray_FROM_O(value);
    if (!array || (is_array && PyArray_SIZE(array) > FEW_NUMBERS) ||
        !PyArray_CanCastTypeTo(PyArray_DESCR(array), op->dtype, NPY_SAME_KIND_CASTING))
        return (PyObject *)array;
    PyObject *cast = PyArray_CastToType(array, (PyArray_Descr *)Py_NewRef(op->dtype), 0);
    Py_DECREF(array);
    return cast;
}

/* An array's elements: the axes before its core, seen as one. */
typedef struct run {
    const npy_intp *shape;
    int axes;
    npy_intp count;
    npy_intp step;
} run;

/* False unless `value` holds elements that a stream can take at one stride. */
static bool find_run(run *found, PyObject *value, const operand *op)
{
    PyArrayObject *array = (PyArrayObject *)value;
    if (!PyArray_CheckExact(value) || !has_dtype(array, op) || !PyArray_ISALIGNED(array) ||
        PyArray_NDIM(array) < op->axes || (role_is_written(op->role) && !PyArray_ISWRITEABLE(array)))
        return false;
    const npy_intp *shape = PyArray_DIMS(array);
    const npy_intp *strides = PyArray_STRIDES(array);
    *found = (run){shape, PyArray_NDIM(array) - op->axes, 1, 0};
    for (int axis = 0; axis < op->axes; axis++) {
        if (op->core[axis] != ANY_LENGTH && op->core[axis] != shape[found->axes + axis])
            return false;
    }
    for (int axis = found->axes - 1; axis >= 0; found->count *= shape[axis--]) {
        if (shape[axis] != 1 && found->count == 1)
            found->step = strides[axis];
        else if (shape[axis] != 1 && strides[axis] != found->step * found->count)
            return false;
    }
    return found->count != 0 && found->step >= 0 && (role_is_strided(op->role) || found->step == 0) &&
           (op->axes == 0 || core_is_packed(op, shape + found->axes, strides + found->axes));
}

/* The run that all others equal, or repeat one element along; NULL if there is none. */
static const run *common_run(const binding *bound, PyObject *const *values, run *runs)
{
    const run *longest = NULL;
    for (int i = 0; i < bound->count; i++) {
        if (!values[i])
            continue;
        if (!find_run(&runs[i], values[i], &bound->operands[i]))
            return NULL;
        if (!longest || runs[i].count > longest->count ||
            (runs[i].count == longest->count && runs[i].axes > longest->axes))
            longest = &runs[i];
    }
    for (int i = 0; longest && i < bound->count; i++) {
        if (!values[i] || (i < bound->inputs && runs[i].count == 1 && runs[i].axes <= longest->axes))
            continue;
        if (runs[i].axes != longest->axes || !PyArray_CompareLists(runs[i].shape, longest->shape, longest->axes))
            return NULL;
    }
    return longest && longest->axes + MAX_CORE_AXES <= NPY_MAXDIMS ? longest : NULL;
}

static PyObject *new_output(const operand *op, const run *common)
{
    npy_intp shape[NPY_MAXDIMS];
    for (int axis = 0; axis < common->axes + op->axes; axis++)
        shape[axis] = axis < common->axes ? common->shape[axis] : op->core[axis - common->axes];
    return PyArray_Empty(common->axes + op->axes, shape, (PyArray_Descr *)Py_NewRef(op->dtype), 0);
}

static vm_status run_stream(const binding *bound, PyObject *const *values, const run *runs, npy_intp count)
{
    vm_array arrays[MAX_OPERANDS];
    vm_mat shared[MAX_OPERANDS]; /* An array may be less aligned than this. */
    memset(arrays, 0, bound->stream->array_count * sizeof *arrays);
    for (int i = 0; i < bound->count; i++) {
        const operand *op = &bound->operands[i];
        vm_array *array = &arrays[op->slot];
        *array = (vm_array){PyArray_DATA((PyArrayObject *)values[i]), count == 1 ? op->size : (size_t)runs[i].step};
        if (op->role == ROLE_TABLE)
            array->stride = (size_t)runs[i].shape[runs[i].axes];
        if (op->role == ROLE_SHARED && op->size <= sizeof *shared)
            array->data = memcpy(&shared[i], array->data, op->size);
    }
    PyThreadState *const thread = count >= WORTH_RELEASING_GIL ? PyEval_SaveThread() : NULL;
    const vm_status status = bound->stream->run(NULL, arrays, (size_t)count);
    if (thread)
        PyEval_RestoreThread(thread);
    return status;
}

/* Takes the operands, with NULL for outputs to be made. NULL without an exception leaves the call to NumPy. */
static PyObject *call_directly(const binding *bound, PyObject **values)
{
    run runs[MAX_OPERANDS];
    const run *common = common_run(bound, values, runs);
    if (!common)
        return NULL;
    const int outputs = bound->count - bound->inputs;
    PyObject *results = PyTuple_New(outputs);
    bool made[MAX_OPERANDS];
    bool good = results != NULL;
    for (int i = bound->inputs; good && i < bound->count; i++) {
        made[i] = !values[i];
        if (made[i])
            runs[i].step = (npy_intp)bound->operands[i].size;
        values[i] = made[i] ? new_output(&bound->operands[i], common) : Py_NewRef(values[i]);
        PyTuple_SET_ITEM(results, i - bound->inputs, values[i]);
        good = values[i] != NULL;
    }
    /* A stream that refuses has written nothing. */
    good = good && run_stream(bound, values, runs, common->count) == VM_OK;
    for (int i = bound->inputs; good && i < bound->count; i++) {
        if (made[i])
            values[i] = PyArray_Return((PyArrayObject *)values[i]);
        PyTuple_SET_ITEM(results, i - bound->inputs, values[i]);
        good = values[i] != NULL;
    }
    PyObject *result = !good ? NULL : Py_NewRef(outputs == 1 ? values[bound->inputs] : results);
    Py_XDECREF(results);
    return result;
}

/* Puts the caller's outputs after the inputs in `values`. False unless there is no other keyword than `out`. */
static bool find_outputs(const binding *bound, PyObject **values, PyObject *const *args, Py_ssize_t count,
                         PyObject *keywords)
{
    const Py_ssize_t outputs = bound->count - bound->inputs;
    PyObject *const *given = args + bound->inputs;
    Py_ssize_t given_count = count - bound->inputs;
    if (keywords && PyTuple_GET_SIZE(keywords) != 0) {
        if (given_count != 0 || PyTuple_GET_SIZE(keywords) != 1 ||
            PyUnicode_CompareWithASCIIString(PyTuple_GET_ITEM(keywords, 0), "out") != 0)
            return false;
        const bool is_tuple = PyTuple_CheckExact(*given);
        given_count = is_tuple ? PyTuple_GET_SIZE(*given) : 1;
        given = is_tuple ? PySequence_Fast_ITEMS(*given) : given;
        if (given_count != outputs)
            return false;
    }
    for (Py_ssize_t i = 0; i < outputs; i++)
        values[bound->inputs + i] = i < given_count && given[i] != Py_None ? given[i] : NULL;
    return true;
}

static PyObject *call_plainly(PyObject *ufunc, PyObject **values, PyObject *const *args, Py_ssize_t count,
                              PyObject *keywords)
{
    const binding *bound = binding_of(ufunc);
    int ready = 0;
    while (ready < bound->inputs && (values[ready] = converted(bound, ready, args[ready])) != NULL)
        ready++;
    PyObject *result = ready == bound->inputs ? call_directly(bound, values) : NULL;
    if (!result && !PyErr_Occurred()) {
        for (Py_ssize_t i = ready; i < count + (keywords ? PyTuple_GET_SIZE(keywords) : 0); i++)
            values[i] = args[i];
        result = bound->numpy_call(ufunc, values, (size_t)count, keywords);
    }
    while (ready > 0)
        Py_DECREF(values[--ready]);
    return result;
}

/* Replaces the current exception if Signature.check() raises a better one. */
static void explain(const binding *bound, PyObject *const *args, Py_ssize_t count, PyObject *keywords)
{
    PyObject *type = NULL;
    PyObject *error = NULL;
    PyObject *traceback = NULL;
    PyErr_Fetch(&type, &error, &traceback);
    PyObject *check = PyObject_GetAttrString(bound->signature, "check");
    PyObject *passed = check ? PyObject_Vectorcall(check, args, (size_t)count, keywords) : NULL;
    Py_XDECREF(check);
    if (passed) {
        Py_DECREF(passed);
        PyErr_Restore(type, error, traceback);
        return;
    }
    Py_XDECREF(type);
    Py_XDECREF(error);
    Py_XDECREF(traceback);
}

PyObject *call_ufunc(PyObject *ufunc, PyObject *const *args, size_t flagged_count, PyObject *keywords)
{
    const binding *bound = binding_of(ufunc);
    const Py_ssize_t count = PyVectorcall_NARGS(flagged_count);
    if (count < bound->inputs || count > bound->count)
        return bound->numpy_call(ufunc, args, flagged_count, keywords);
    PyObject *values[MAX_OPERANDS];
    PyObject *result = find_outputs(bound, values, args, count, keywords)
                           ? call_plainly(ufunc, values, args, count, keywords)
                           : bound->numpy_call(ufunc, args, flagged_count, keywords);
    if (!result && (PyErr_ExceptionMatches(PyExc_ValueError) || PyErr_ExceptionMatches(PyExc_TypeError)))
        explain(bound, args, count, keywords);
    return result;
}
