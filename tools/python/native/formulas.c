/* Formulas, as lists of clauses one way and as flat lists of literals the other. */
#include "call.h"

/* Takes over the formula. */
static PyObject *formula_object(psat_cnf *cnf) {
  size_t length = 0;
  const int32_t *const literals = psat_cnf_literals(cnf, &length);
  PyObject *const clauses = PyList_New(0);
  PyObject *clause = NULL;
  bool is_well = clauses != NULL;
  for (size_t i = 0; is_well && i < length; i++) {
    if (!i || !literals[i - 1])
      is_well = append(clauses, clause = PyList_New(0));
    if (is_well && literals[i])
      is_well = append(clause, PyLong_FromLong(literals[i]));
  }
  const int variables = psat_cnf_variable_count(cnf);
  psat_cnf_delete(cnf);
  return Py_BuildValue("iN", variables, list_if(is_well, clauses));
}

static PyObject *to_cnf(PyObject *module, PyObject *arguments) {
  const psat_board *board = NULL;
  const char *encoding = NULL;
  psat_cnf *cnf = NULL;
  call self = {0};
  (void)module;
  return PyArg_ParseTuple(arguments, "O&z", board_argument, &board, &encoding) &&
                 call_begin(&self) &&
                 call_end(&self, psat_to_cnf(self.context, board, encoding, &cnf))
             ? formula_object(cnf)
             : NULL;
}

static PyObject *export_dimacs(PyObject *module, PyObject *arguments) {
  const psat_board *board = NULL;
  const char *encoding = NULL;
  const char *path = NULL;
  call self = {0};
  (void)module;
  if (!PyArg_ParseTuple(arguments, "O&zy", board_argument, &board, &encoding, &path) ||
      !call_begin(&self) ||
      !call_end(&self, psat_export_dimacs(self.context, board, encoding, path)))
    return NULL;
  Py_RETURN_NONE;
}

static PyObject *load_dimacs(PyObject *module, PyObject *arguments) {
  const char *path = NULL;
  psat_cnf *cnf = NULL;
  call self = {0};
  (void)module;
  return PyArg_ParseTuple(arguments, "y", &path) && call_begin(&self) &&
                 call_end(&self, psat_load_dimacs(self.context, path, &cnf))
             ? formula_object(cnf)
             : NULL;
}

static PyObject *model_object(const int32_t *model, int32_t variables) {
  if (!model)
    Py_RETURN_NONE;
  PyObject *const list = PyList_New(0);
  bool is_well = list != NULL;
  for (int32_t i = 0; is_well && i < variables; i++)
    is_well = append(list, PyLong_FromLong(model[i]));
  return list_if(is_well, list);
}

/* With a path it saves the formula, and otherwise solves it. */
static PyObject *use_clauses(PyObject *list, const char *path, double timeout) {
  const size_t length = (size_t)PyList_Size(list);
  int32_t *const literals = integers_of(list);
  int32_t *model = NULL;
  psat_cnf *cnf = NULL;
  PyObject *result = NULL;
  call self = {timeout};
  if (literals && call_begin(&self)) {
    psat_status status = psat_cnf_new(self.context, literals, length, &cnf);
    if (status == PSAT_OK)
      status = path ? psat_save_dimacs(self.context, cnf, path)
                    : psat_solve_cnf(self.context, cnf, NULL, &model);
    if (call_end(&self, status))
      result = model_object(model, psat_cnf_variable_count(cnf));
  }
  psat_free(model);
  psat_cnf_delete(cnf);
  PyMem_Free(literals);
  return result;
}

static PyObject *solve_cnf(PyObject *module, PyObject *arguments) {
  PyObject *list = NULL;
  double timeout = 0;
  (void)module;
  return PyArg_ParseTuple(arguments, "O!d", &PyList_Type, &list, &timeout)
             ? use_clauses(list, NULL, timeout)
             : NULL;
}

static PyObject *save_dimacs(PyObject *module, PyObject *arguments) {
  PyObject *list = NULL;
  const char *path = NULL;
  (void)module;
  return PyArg_ParseTuple(arguments, "O!y", &PyList_Type, &list, &path) ? use_clauses(list, path, 0)
                                                                        : NULL;
}

static PyObject *decode(PyObject *module, PyObject *arguments) {
  const psat_board *board = NULL;
  const char *encoding = NULL;
  PyObject *list = NULL;
  psat_board *solution = NULL;
  call self = {0};
  (void)module;
  if (!PyArg_ParseTuple(arguments, "O&zO!", board_argument, &board, &encoding, &PyList_Type, &list))
    return NULL;
  const size_t length = (size_t)PyList_Size(list);
  int32_t *const model = integers_of(list);
  PyObject *const cells =
      model && call_begin(&self) &&
              call_end(&self, psat_decode(self.context, board, encoding, model, length, &solution))
          ? cells_object(solution)
          : NULL;
  psat_board_delete(solution);
  PyMem_Free(model);
  return cells;
}

PyMethodDef formula_methods[] = {{"to_cnf", to_cnf, METH_VARARGS},
                                 {"export_dimacs", export_dimacs, METH_VARARGS},
                                 {"load_dimacs", load_dimacs, METH_VARARGS},
                                 {"solve_cnf", solve_cnf, METH_VARARGS},
                                 {"save_dimacs", save_dimacs, METH_VARARGS},
                                 {"decode", decode, METH_VARARGS},
                                 {NULL}};
