/* Reading, making, writing and looking at boards. */
#include "call.h"

typedef struct reading {
  call call;
  PyObject *puzzles;
  psat_status status;
} reading;

static bool keep_puzzle(const psat_board *board, void *data) {
  reading *const self = data;
  psat_board *copy = NULL;
  self->status = psat_board_clone(self->call.context, board, &copy);
  if (self->status != PSAT_OK)
    return false;
  call_lock(&self->call);
  (void)append(self->puzzles,
               Py_BuildValue("Ny", board_object(copy), psat_context_doubt(self->call.context)));
  return call_unlock(&self->call);
}

static PyObject *read_puzzles(PyObject *module, PyObject *arguments) {
  const char *text = NULL;
  const char *format = NULL;
  const char *field = NULL;
  int is_path = 0;
  int base = -1;
  reading self = {.puzzles = PyList_New(0)};
  (void)module;
  if (!self.puzzles ||
      !PyArg_ParseTuple(arguments, "ypzipiz", &text, &is_path, &format, &self.call.stars,
                        &self.call.allow_repeats, &base, &field) ||
      !call_begin(&self.call))
    return list_if(false, self.puzzles);
  psat_set_base(self.call.context, base);
  psat_status status = psat_set_field(self.call.context, field);
  if (status == PSAT_OK)
    status = (is_path ? psat_load_each : psat_parse_each)(self.call.context, text, format,
                                                          keep_puzzle, &self);
  return list_if(call_end(&self.call, status != PSAT_OK ? status : self.status), self.puzzles);
}

static PyObject *make(PyObject *module, PyObject *arguments) {
  const char *kind = NULL;
  const char *cells = NULL;
  const char *signs = NULL;
  Py_ssize_t area = 0;
  Py_ssize_t edges = 0;
  int width = 0;
  int height = 0;
  PyObject *names = NULL;
  psat_board *board = NULL;
  call self = {0};
  (void)module;
  if (!PyArg_ParseTuple(arguments, "siiy#y#O!ip", &kind, &width, &height, &cells, &area, &signs,
                        &edges, &PyList_Type, &names, &self.stars, &self.allow_repeats))
    return NULL;
  const Py_ssize_t named = PyList_Size(names);
  if (area != (int64_t)width * height || edges != 2 * area || (named && named != area))
    return PyErr_Format(PyExc_ValueError, "the cells, signs and regions differ in size");
  int32_t *const regions = integers_of(names);
  const bool is_made =
      regions && call_begin(&self) &&
      call_end(&self, psat_board_new(self.context, kind, width, height, (const uint8_t *)cells,
                                     signs, named ? regions : NULL, &board));
  PyMem_Free(regions);
  return is_made ? board_object(board) : NULL;
}

static PyObject *generate(PyObject *module, PyObject *arguments) {
  const char *family = NULL;
  unsigned long long seed = 0;
  unsigned long long index = 0;
  psat_board *board = NULL;
  call self = {0};
  (void)module;
  return PyArg_ParseTuple(arguments, "sKKipd", &family, &seed, &index, &self.stars,
                          &self.allow_repeats, &self.timeout) &&
                 call_begin(&self) &&
                 call_end(&self, psat_generate(self.context, family, seed, index, &board))
             ? board_object(board)
             : NULL;
}

static PyObject *to_text(PyObject *module, PyObject *arguments) {
  const psat_board *board = NULL;
  const char *format = NULL;
  char *text = NULL;
  call self = {0};
  (void)module;
  PyObject *const string =
      PyArg_ParseTuple(arguments, "O&s", board_argument, &board, &format) && call_begin(&self) &&
              call_end(&self, psat_board_to_text(self.context, board, format, &text))
          ? PyUnicode_FromString(text)
          : NULL;
  psat_free(text);
  return string;
}

static PyObject *describe(PyObject *module, PyObject *capsule) {
  const psat_board *board = NULL;
  (void)module;
  return board_argument(capsule, &board)
             ? Py_BuildValue("siiiNN", psat_board_kind(board), psat_board_width(board),
                             psat_board_height(board), psat_board_stars(board),
                             PyBool_FromLong(psat_board_allows_repeats(board)), cells_object(board))
             : NULL;
}

static PyObject *markings(PyObject *module, PyObject *capsule) {
  const psat_board *board = NULL;
  PyObject *const cells = PyList_New(0);
  bool is_well = cells && board_argument(capsule, &board);
  (void)module;
  for (int row = 0; is_well && row < psat_board_height(board); row++)
    for (int column = 0; is_well && column < psat_board_width(board); column++)
      is_well = append(cells, Py_BuildValue("iii", psat_board_sign(board, row, column, false),
                                            psat_board_sign(board, row, column, true),
                                            psat_board_region(board, row, column)));
  return list_if(is_well, cells);
}

PyMethodDef board_methods[] = {{"read", read_puzzles, METH_VARARGS},
                               {"make", make, METH_VARARGS},
                               {"generate", generate, METH_VARARGS},
                               {"to_text", to_text, METH_VARARGS},
                               {"describe", describe, METH_O},
                               {"markings", markings, METH_O},
                               {NULL}};
