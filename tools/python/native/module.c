/* puzzlesat._core: the public C API, with Python's types. _core.pyi has the signatures. */
#include "call.h"

PyMODINIT_FUNC PyInit__core(void); /* NOLINT(bugprone-reserved-identifier): Python's name. */

PyMODINIT_FUNC PyInit__core(void) {
  static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "puzzlesat._core", NULL, 0,
                                   board_methods};
  PyObject *const module = PyModule_Create(&definition);
  if (module && PyModule_AddFunctions(module, formula_methods) == 0 &&
      PyModule_AddFunctions(module, solving_methods) == 0 &&
      PyModule_AddStringConstant(module, "version", psat_version()) == 0)
    return module;
  Py_XDECREF(module);
  return NULL;
}
