#include "sources/notebook.h"

#include "base/memory.h"
#include "base/scan.h"
#include "io/json.h"
#include "reach/script.h"

#include <string.h>

static bool is_escape(const char *code) {
  return psat_is_one_of(*code, "%!") && (psat_is_letter(code[1]) || code[1] == '%');
}

static void add_cell(psat_text *python, const char *cell) {
  const char *magic = cell + strspn(cell, " \n");
  if (psat_scan_word(&magic, "%%") && !psat_scan_any(&magic, "time|timeit|capture|prun|writefile"))
    return; /* It is in another language. */
  for (size_t length = 0; *cell; cell += length + (cell[length] == '\n')) {
    const char *code = psat_skip_blanks(cell);
    length = strcspn(cell, "\n");
    psat_text_append(python, cell, (size_t)(code - cell));
    (void)psat_scan_word(&code, "%time ");
    if (is_escape(code))
      psat_text_add(python, "pass");
    else
      psat_text_append(python, code, length - (size_t)(code - cell));
    psat_text_char(python, '\n');
  }
}

psat_status psat_notebook_to_python(psat_text *python, const char *path, psat_error *error) {
  json_error_t problem;
  json_t *const notebook = json_load_file(path, 0, &problem);
  const json_t *const cells = json_object_get(notebook, "cells");
  psat_text source = {0};
  for (size_t i = 0; i < json_array_size(cells); i++) {
    const json_t *const cell = json_array_get(cells, i);
    const json_t *const lines = json_object_get(cell, "source");
    if (strcmp(psat_get_string(cell, "cell_type"), "code") != 0)
      continue;
    psat_text_clear(&source);
    psat_text_add(&source, psat_get_string(cell, "source"));
    for (size_t line = 0; line < json_array_size(lines); line++)
      psat_text_append(&source, json_string_value(json_array_get(lines, line)),
                       json_string_length(json_array_get(lines, line)));
    psat_text_printf(python, "%s%zu\n", PSAT_CELL_MARK, i + 1);
    add_cell(python, psat_text_string(&source));
  }
  python->failed |= source.failed;
  psat_text_free(&source);
  const psat_status status =
      cells ? psat_text_status(python, error)
            : psat_fail_at(error,
                           ((psat_position){strrchr(path, '/') + 1,
                                            notebook ? 1 : (uint64_t)PSAT_MAX(problem.line, 1)}),
                           "this is no notebook: %s", notebook ? "it has no cells" : problem.text);
  json_decref(notebook);
  return status;
}
