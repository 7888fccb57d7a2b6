#include "call.h"

#include <time.h>

static const char BOARD[] = "puzzlesat.board";
static const double SECONDS_BETWEEN_LOOKS = 0.05;

void call_lock(call *self) {
  PyEval_RestoreThread(self->state);
}

bool call_unlock(call *self) {
  const bool is_well = !PyErr_Occurred();
  if (!is_well)
    psat_set_cancelled(self->context, true);
  self->state = PyEval_SaveThread();
  return is_well;
}

/* Python runs its handler for Ctrl-C only when asked to, with the lock. */
static bool look_for_signals(void *data) {
  call *const self = data;
  struct timespec time;
  if (PyThread_get_thread_ident() != self->thread || !timespec_get(&time, TIME_UTC))
    return true;
  const double now = (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
  const bool is_first = self->next_look <= 0;
  if (now < self->next_look)
    return true;
  self->next_look = now + SECONDS_BETWEEN_LOOKS;
  if (is_first)
    return true;
  call_lock(self);
  (void)PyErr_CheckSignals();
  return call_unlock(self);
}

bool call_begin(call *self) {
  self->context = psat_context_new();
  if (!self->context) {
    PyErr_NoMemory();
    return false;
  }
  psat_set_timeout(self->context, self->timeout);
  psat_set_threads(self->context, self->threads);
  psat_set_stars(self->context, self->stars);
  psat_set_allow_repeats(self->context, self->allow_repeats);
  psat_set_watcher(self->context, look_for_signals, self);
  self->thread = PyThread_get_thread_ident();
  self->state = PyEval_SaveThread();
  return true;
}

static void raise_error(const psat_error *error) {
  PyObject *const module = PyImport_ImportModule("puzzlesat.errors");
  PyObject *const exception =
      module
          ? PyObject_CallMethod(module, "_of_status", "iyKK", (int)error->status, error->message,
                                (unsigned long long)error->line, (unsigned long long)error->column)
          : NULL;
  if (exception)
    PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
  Py_XDECREF(exception);
  Py_XDECREF(module);
}

bool call_end(call *self, psat_status status) {
  call_lock(self);
  if (status != PSAT_OK && !PyErr_Occurred())
    raise_error(psat_context_error(self->context));
  psat_context_delete(self->context);
  return !PyErr_Occurred();
}

static void delete_board(PyObject *capsule) {
  psat_board_delete(PyCapsule_GetPointer(capsule, BOARD));
}

PyObject *board_object(psat_board *board) {
  if (!board)
    Py_RETURN_NONE;
  PyObject *const capsule = PyCapsule_New(board, BOARD, delete_board);
  if (!capsule)
    psat_board_delete(board);
  return capsule;
}

int board_argument(PyObject *object, void *board) {
  return (*(const psat_board **)board = PyCapsule_GetPointer(object, BOARD)) != NULL;
}

PyObject *cells_object(const psat_board *board) {
  if (!board)
    Py_RETURN_NONE;
  return PyBytes_FromStringAndSize((const char *)psat_board_cells(board),
                                   psat_board_width(board) * psat_board_height(board));
}

bool append(PyObject *list, PyObject *item) {
  const bool is_added = item && PyList_Append(list, item) == 0;
  Py_XDECREF(item);
  return is_added;
}

PyObject *list_if(bool is_well, PyObject *list) {
  if (is_well)
    return list;
  Py_XDECREF(list);
  return NULL;
}

int32_t *integers_of(PyObject *list) {
  const Py_ssize_t count = PyList_Size(list);
  int32_t *const items = PyMem_Malloc(((size_t)count + 1) * sizeof *items);
  if (!items)
    PyErr_NoMemory();
  for (Py_ssize_t i = 0; items && i < count && !PyErr_Occurred(); i++)
    (void)PyArg_Parse(PyList_GetItem(list, i), "i", &items[i]);
  if (!PyErr_Occurred())
    return items;
  PyMem_Free(items);
  return NULL;
}
