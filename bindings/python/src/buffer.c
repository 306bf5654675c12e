/* vm_buffer as a Python object. */
#include "binding.h"

#include <vecmath/buffer.h>

enum { BATCH_BYTES = 8 << 20, GARBAGE_ALLOWED = 64 << 20 };

typedef struct buffer_object {
    PyObject base;
    vm_buffer *buffer;
} buffer_object;

static vm_buffer *buffer_of(PyObject *self) { return ((buffer_object *)self)->buffer; }

/* Python's raw allocator is one that tracemalloc watches. */
static void *allocate_traced(size_t bytes, void *user)
{
    (void)user;
    return PyMem_RawCalloc(1, bytes);
}

static void free_traced(void *block, size_t bytes, void *user)
{
    (void)bytes;
    (void)user;
    PyMem_RawFree(block);
}

static void collect(PyObject *collector, int generation)
{
    PyObject *found = PyObject_CallMethod(collector, "collect", "i", generation);
    if (!found)
        PyErr_WriteUnraisable(collector);
    Py_XDECREF(found);
}

/* Python collects cycles by the number of objects, however much memory they hold. So collect when buffers have doubled:
 * the young objects, and all of them if that was not enough. Only this file makes buffers, so the GIL is held. */
static void on_pressure(ptrdiff_t change, void *collector)
{
    static size_t in_use;
    const size_t live = vm_live_bytes();
    in_use = live < in_use ? live : in_use;
    const size_t allowed = in_use + GARBAGE_ALLOWED;
    if (change < 0 || live - in_use < allowed || !PyGC_IsEnabled())
        return;
    collect(collector, 1);
    if (vm_live_bytes() > in_use + allowed / 2) {
        collect(collector, 2);
        in_use = vm_live_bytes();
    }
}

/* Takes over the reference. */
static PyObject *wrap(PyTypeObject *type, vm_buffer *buffer)
{
    PyObject *self = buffer ? type->tp_alloc(type, 0) : PyErr_NoMemory();
    if (self)
        ((buffer_object *)self)->buffer = buffer;
    else
        vm_buffer_release(buffer);
    return self;
}

static PyObject *create(PyTypeObject *type, PyObject *args, PyObject *keywords)
{
    static char *names[] = {"size", NULL};
    Py_ssize_t size = 0;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "n:Buffer", names, &size))
        return NULL;
    if (size < 0)
        return PyErr_Format(PyExc_ValueError, "Buffer: size must not be negative, but is %zd", size);
    return wrap(type, vm_buffer_create((size_t)size, NULL));
}

static void destroy(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    vm_buffer_release(buffer_of(self));
    type->tp_free(self);
    Py_DECREF(type);
}

static Py_ssize_t length(PyObject *self) { return (Py_ssize_t)vm_buffer_size(buffer_of(self)); }
static PyObject *describe(PyObject *self)
{
    return PyUnicode_FromFormat("<vecmath.Buffer of %zd bytes>", length(self));
}

static int expose(PyObject *self, Py_buffer *exposed, int flags)
{
    return PyBuffer_FillInfo(exposed, self, vm_buffer_data(buffer_of(self)), length(self), 0, flags);
}

static PyObject *view(PyObject *self, PyObject *args)
{
    Py_ssize_t offset = 0;
    Py_ssize_t size = 0;
    if (!PyArg_ParseTuple(args, "nn:view", &offset, &size))
        return NULL;
    if (offset < 0 || size < 0 || size > length(self) - offset)
        return PyErr_Format(PyExc_ValueError, "view: %zd bytes at offset %zd do not lie within %R", size, offset, self);
    return wrap(Py_TYPE(self), vm_buffer_create_view(buffer_of(self), (size_t)offset, (size_t)size));
}

static PyObject *copy(PyObject *self, PyObject *nothing)
{
    (void)nothing;
    return wrap(Py_TYPE(self), vm_buffer_copy(buffer_of(self), NULL));
}

int add_buffer_type(PyObject *module)
{
    static PyMethodDef methods[] = {
        {"view", view, METH_VARARGS, "view($self, offset, size, /)\n--\n\nA range that shares this buffer's memory."},
        {"copy", copy, METH_NOARGS, "copy($self, /)\n--\n\nA new buffer with the same bytes."},
        {0}};
    static PyType_Slot slots[] = {
        {Py_tp_doc, "Buffer(size)\n--\n\nZeroed bytes, aligned to 64, that live as long as any array on them."},
        {Py_tp_new, (void *)create},
        {Py_tp_dealloc, (void *)destroy},
        {Py_tp_repr, (void *)describe},
        {Py_tp_methods, methods},
        {Py_sq_length, (void *)length},
        {Py_bf_getbuffer, (void *)expose},
        {0}};
    static PyType_Spec spec = {"vecmath.Buffer", sizeof(buffer_object), 0, Py_TPFLAGS_DEFAULT, slots};
    static const vm_allocator traced = {allocate_traced, free_traced, NULL};
    static vm_pressure_hook hook = {on_pressure, NULL, BATCH_BYTES};
    hook.user = PyImport_ImportModule("gc");
    PyObject *type = hook.user ? PyType_FromSpec(&spec) : NULL;
    if (!type)
        return -1;
    vm_set_default_allocator(&traced);
    vm_set_pressure_hook(&hook);
    const int added = PyModule_AddObjectRef(module, "Buffer", type);
    Py_DECREF(type);
    return added;
}
