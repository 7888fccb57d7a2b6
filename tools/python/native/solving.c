/* Running engines and jobs. */
#include "call.h"

enum { MOST_OPTIONS = 64, MOST_SOURCES = 16 };

static PyObject *solve(PyObject *module, PyObject *arguments) {
  const psat_board *board = NULL;
  const char *engine = NULL;
  psat_board *solution = NULL;
  call self = {0};
  (void)module;
  PyObject *const cells =
      PyArg_ParseTuple(arguments, "O&sd", board_argument, &board, &engine, &self.timeout) &&
              call_begin(&self) &&
              call_end(&self, psat_solve(self.context, board, engine, &solution))
          ? cells_object(solution)
          : NULL;
  psat_board_delete(solution);
  return cells;
}

static PyObject *count(PyObject *module, PyObject *arguments) {
  const psat_board *board = NULL;
  const char *engine = NULL;
  unsigned long long limit = 0;
  uint64_t total = 0;
  call self = {0};
  (void)module;
  return PyArg_ParseTuple(arguments, "O&sKid", board_argument, &board, &engine, &limit,
                          &self.threads, &self.timeout) &&
                 call_begin(&self) &&
                 call_end(&self, psat_count_solutions(self.context, board, engine, limit, &total))
             ? PyLong_FromUnsignedLongLong(total)
             : NULL;
}

typedef struct gathering {
  call call;
  PyObject *items;
  Py_ssize_t room; /* Negative for no limit. */
} gathering;

static bool keep_solution(const psat_board *solution, void *data) {
  gathering *const self = data;
  call_lock(&self->call);
  (void)append(self->items, cells_object(solution));
  return call_unlock(&self->call) && --self->room;
}

static PyObject *solutions(PyObject *module, PyObject *arguments) {
  const psat_board *board = NULL;
  const char *engine = NULL;
  gathering self = {.items = PyList_New(0)};
  (void)module;
  return list_if(self.items &&
                     PyArg_ParseTuple(arguments, "O&snd", board_argument, &board, &engine,
                                      &self.room, &self.call.timeout) &&
                     call_begin(&self.call) &&
                     call_end(&self.call, psat_list_solutions(self.call.context, board, engine,
                                                              keep_solution, &self)),
                 self.items);
}

static bool keep_step(const psat_step *step, void *data) {
  gathering *const self = data;
  call_lock(&self->call);
  (void)append(self->items, Py_BuildValue("iiiiiz", (int)step->type, step->depth, step->row,
                                          step->column, step->value, step->rule));
  return call_unlock(&self->call) && --self->room;
}

static PyObject *trace(PyObject *module, PyObject *arguments) {
  const psat_board *board = NULL;
  unsigned long long limit = 0;
  gathering self = {.items = PyList_New(0)};
  (void)module;
  return list_if(
      self.items &&
          PyArg_ParseTuple(arguments, "O&Kn", board_argument, &board, &limit, &self.room) &&
          call_begin(&self.call) &&
          call_end(&self.call, psat_trace(self.call.context, board, limit, keep_step, &self)),
      self.items);
}

static PyObject *explain(PyObject *module, PyObject *arguments) {
  const psat_board *board = NULL;
  psat_board *conflict = NULL;
  call self = {0};
  (void)module;
  return PyArg_ParseTuple(arguments, "O&d", board_argument, &board, &self.timeout) &&
                 call_begin(&self) && call_end(&self, psat_explain(self.context, board, &conflict))
             ? board_object(conflict)
             : NULL;
}

typedef struct source {
  const char *name, *file, *text, *function;
  PyObject *interpret, *reply;
  call *call;
} source;

static const char *interpret(const char *order, void *data) {
  source *const self = data;
  call_lock(self->call);
  Py_CLEAR(self->reply);
  self->reply = PyErr_Occurred() ? NULL : PyObject_CallFunction(self->interpret, "y", order);
  const char *const reply = self->reply ? PyBytes_AsString(self->reply) : NULL;
  return call_unlock(self->call) ? reply : NULL;
}

typedef struct job {
  call call;
  const char *name, *operand;
  const psat_board *board;
  const char *options[MOST_OPTIONS + 1];
  source sources[MOST_SOURCES + 1];
} job;

/* The tuples keep their texts alive. */
static bool take_job(job *self, PyObject *arguments) {
  PyObject *board = NULL;
  PyObject *options = NULL;
  PyObject *sources = NULL;
  bool is_well = PyArg_ParseTuple(arguments, "sOzO!O!", &self->name, &board, &self->operand,
                                  &PyTuple_Type, &options, &PyTuple_Type, &sources) &&
                 (board == Py_None || board_argument(board, &self->board));
  if (is_well && (PyTuple_Size(options) > MOST_OPTIONS || PyTuple_Size(sources) > MOST_SOURCES)) {
    PyErr_Format(PyExc_ValueError, "a job takes %d options and %d functions at most", MOST_OPTIONS,
                 MOST_SOURCES);
    return false;
  }
  for (Py_ssize_t i = 0; is_well && i < PyTuple_Size(options); i++)
    is_well = PyArg_Parse(PyTuple_GetItem(options, i), "s", &self->options[i]);
  for (Py_ssize_t i = 0; is_well && i < PyTuple_Size(sources); i++) {
    source *const each = &self->sources[i];
    each->call = &self->call;
    is_well = PyArg_ParseTuple(PyTuple_GetItem(sources, i), "ssssO", &each->name, &each->file,
                               &each->text, &each->function, &each->interpret);
  }
  return is_well;
}

static PyObject *run_job(PyObject *module, PyObject *arguments) {
  job self = {0};
  psat_status status = PSAT_OK;
  char *output = NULL;
  int exit_status = 0;
  (void)module;
  if (!take_job(&self, arguments) || !call_begin(&self.call))
    return NULL;
  for (source *each = self.sources; each->name && status == PSAT_OK; each++)
    status = psat_register_source(self.call.context, each->name, each->file, each->text,
                                  each->function, interpret, each);
  if (status == PSAT_OK)
    status = psat_run_job(self.call.context, self.name, self.board, self.operand, self.options,
                          &output, &exit_status);
  PyObject *const record = call_end(&self.call, status) ? PyBytes_FromString(output) : NULL;
  for (source *each = self.sources; each->name; each++)
    Py_XDECREF(each->reply);
  psat_free(output);
  return record;
}

PyMethodDef solving_methods[] = {{"solve", solve, METH_VARARGS},
                                 {"count", count, METH_VARARGS},
                                 {"solutions", solutions, METH_VARARGS},
                                 {"trace", trace, METH_VARARGS},
                                 {"explain", explain, METH_VARARGS},
                                 {"run_job", run_job, METH_VARARGS},
                                 {NULL}};
