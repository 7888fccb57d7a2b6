/* One call from Python into the library: a context, without the interpreter's lock. */
#ifndef PSAT_PYTHON_CALL_H
#define PSAT_PYTHON_CALL_H

#define Py_LIMITED_API 0x03090000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <puzzlesat/puzzlesat.h>

/* Set any of the first four; the rest starts as zeros. */
typedef struct call {
  double timeout;
  int threads, stars, allow_repeats;

  psat_context *context;
  PyThreadState *state; /* While the lock is released. */
  unsigned long thread;
  double next_look;
} call;

/* Releases the lock. False, with an exception, if memory ran out. */
bool call_begin(call *self);
/* For a callback on the calling thread. Unlocking tells whether no exception has been raised. */
void call_lock(call *self);
bool call_unlock(call *self);
/* Takes the lock back. False, with an exception, if the call failed. */
bool call_end(call *self, psat_status status);

/* Takes over the board. Null becomes None. */
PyObject *board_object(psat_board *board);
/* For "O&". */
int board_argument(PyObject *object, void *board);
PyObject *cells_object(const psat_board *board);
/* Takes over `item`, which may be null after a failure. */
bool append(PyObject *list, PyObject *item);
/* Gives the list if all is well, and otherwise releases it. */
PyObject *list_if(bool is_well, PyObject *list);
/* The items of a list, to be released with PyMem_Free; or null, with an exception. */
int32_t *integers_of(PyObject *list);

extern PyMethodDef board_methods[], formula_methods[], solving_methods[];

#endif
