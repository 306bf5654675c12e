/* The inner loop of every ufunc. What a stream can take goes to it as it lies, and the rest passes through a buffer. */
#include "binding.h"

enum { STAGE_BYTES = 16384, STAGE_ALIGNMENT = 16 };

/* An operand as NumPy hands it over. */
typedef struct walk {
    char *data;
    npy_intp step;
    npy_intp lengths[MAX_CORE_AXES];
    const npy_intp *strides;
    size_t bytes; /* of the core */
    bool staged;
} walk;

/* Copies a core to or from packed memory, and returns where that ends. */
static char *move_core(char *packed, char *data, const operand *op, const walk *at, bool gather)
{
    npy_intp lengths[MAX_CORE_AXES] = {1, 1, 1};
    npy_intp strides[MAX_CORE_AXES] = {0};
    size_t run = at->bytes;
    if (!core_is_packed(op, at->lengths, at->strides)) {
        run = (size_t)PyDataType_ELSIZE(op->dtype);
        memcpy(lengths + MAX_CORE_AXES - op->axes, at->lengths, (size_t)op->axes * sizeof *lengths);
        memcpy(strides + MAX_CORE_AXES - op->axes, at->strides, (size_t)op->axes * sizeof *strides);
    }
    for (npy_intp i = 0; i < lengths[0]; i++) {
        for (npy_intp j = 0; j < lengths[1]; j++) {
            for (npy_intp k = 0; k < lengths[2]; k++, packed += run) {
                char *const scattered = data + i * strides[0] + j * strides[1] + k * strides[2];
                memcpy(gather ? packed : scattered, gather ? scattered : packed, run);
            }
        }
    }
    return packed;
}

static void move_elements(char *packed, const operand *op, const walk *at, npy_intp first, npy_intp count, bool gather)
{
    for (npy_intp i = first; i < first + count; i++)
        packed = move_core(packed, at->data + i * at->step, op, at, gather);
}

static vm_status run_piece(const binding *bound, const walk *walks, npy_intp first, npy_intp count, char *stage)
{
    vm_array arrays[MAX_OPERANDS];
    memset(arrays, 0, bound->stream->array_count * sizeof *arrays);
    for (int i = 0; i < bound->count; i++) {
        const operand *op = &bound->operands[i];
        const walk *at = &walks[i];
        vm_array *array = &arrays[op->slot];
        *array = (vm_array){at->data + first * at->step, count == 1 ? op->size : (size_t)at->step};
        if (at->staged) {
            const npy_intp distinct = at->step == 0 ? 1 : count;
            *array = (vm_array){stage, distinct == count ? op->size : 0};
            if (i < bound->inputs)
                move_elements(stage, op, at, first, distinct, true);
            stage += ((size_t)distinct * at->bytes + STAGE_ALIGNMENT - 1) / STAGE_ALIGNMENT * STAGE_ALIGNMENT;
        }
        if (op->role == ROLE_TABLE)
            array->stride = (size_t)at->lengths[0];
    }
    const vm_status status = bound->stream->run(NULL, arrays, (size_t)count);
    for (int i = bound->inputs; status == VM_OK && i < bound->count; i++) {
        if (walks[i].staged)
            move_elements(arrays[bound->operands[i].slot].data, &bound->operands[i], &walks[i], first, count, false);
    }
    return status;
}

/* Whether elements need a call each: a value that the stream shares differs between them, or, as in `reduce` and
 * `accumulate`, each reads what the one before wrote. */
static bool runs_singly(const binding *bound, const walk *walks)
{
    for (int i = 0; i < bound->count; i++) {
        if (i < bound->inputs ? bound->operands[i].role != ROLE_IN && walks[i].step != 0 : walks[i].step == 0)
            return true;
    }
    return walks[0].data + walks[0].step == walks[bound->inputs].data;
}

/* Advances `first` to `count`, or to a piece that the stream refuses. False if memory ran out. */
static bool run_pieces(const binding *bound, const walk *walks, npy_intp *first, npy_intp count, vm_status *status)
{
    size_t each = 0;
    size_t fixed = (size_t)bound->count * STAGE_ALIGNMENT;
    for (int i = 0; i < bound->count; i++)
        *(walks[i].step == 0 ? &fixed : &each) += walks[i].staged ? walks[i].bytes : 0;
    VM_ALIGNAS(STAGE_ALIGNMENT) char stack[STAGE_BYTES];
    const bool fits = fixed + each <= sizeof stack;
    const size_t room = fits ? sizeof stack - fixed : each + STAGE_BYTES;
    char *const stage = fits ? stack : PyMem_RawMalloc(fixed + room);
    if (!stage)
        return false;
    const npy_intp with_room = each != 0 ? (npy_intp)(room / each) : count;
    const npy_intp longest = runs_singly(bound, walks) ? 1 : with_room;
    for (*status = VM_OK; *first < count; *first += longest) {
        *status = run_piece(bound, walks, *first, count - *first < longest ? count - *first : longest, stage);
        if (*status != VM_OK)
            break;
    }
    if (!fits)
        PyMem_RawFree(stage);
    return true;
}

int stream_loop(PyArrayMethod_Context *context, char *const *data, const npy_intp *dimensions, const npy_intp *strides,
                NpyAuxData *auxiliary)
{
    (void)auxiliary;
    const PyUFuncObject *ufunc = (const PyUFuncObject *)context->caller;
    const binding *bound = binding_of(context->caller);
    walk walks[MAX_OPERANDS] = {0};
    const npy_intp *core_strides = strides + bound->count;
    for (int i = 0; i < bound->count; core_strides += bound->operands[i++].axes) {
        const operand *op = &bound->operands[i];
        walk *at = &walks[i];
        *at = (walk){data[i], strides[i], .strides = core_strides, .bytes = op->size};
        memcpy(at->lengths, op->core, sizeof op->core);
        if (op->role == ROLE_TABLE) {
            at->lengths[0] = dimensions[1 + ufunc->core_dim_ixs[ufunc->core_offsets[i]]];
            at->bytes *= (size_t)at->lengths[0];
        }
        /* A shared vm_mat is aligned to 16 bytes, which an array need not be. */
        at->staged = at->step < 0 || !core_is_packed(op, at->lengths, at->strides) ||
                     (op->role == ROLE_SHARED && (uintptr_t)at->data % STAGE_ALIGNMENT != 0);
    }

    vm_status status = VM_OK;
    npy_intp first = 0;
    bool ran = run_pieces(bound, walks, &first, dimensions[0], &status);
    if (status == VM_ERROR_OVERLAP || status == VM_ERROR_OUTPUT_STRIDE) {
        /* NumPy lets through any overlap where each element is read before it is overwritten. */
        for (int i = bound->inputs; i < bound->count; i++)
            walks[i].staged = true;
        ran = run_pieces(bound, walks, &first, dimensions[0], &status);
    }
    /* Routines compute both sides of a choice, so their floating-point flags must not become NumPy's warnings. */
    PyUFunc_clearfperr();
    if (ran && status == VM_OK)
        return 0;
    const PyGILState_STATE state = PyGILState_Ensure();
    if (ran)
        raise_status(status);
    else
        PyErr_NoMemory();
    PyGILState_Release(state);
    return -1;
}
