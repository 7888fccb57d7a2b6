/* What a student is shown of the contract. */
#include "audit/assignment.h"

#include "base/io/template.h"
#include "engines/run.h"
#include "formats/writer.h"
#include "starters.h"

#include <inttypes.h>
#include <string.h>

static json_t *add_lines(json_t *lines, const char *text) {
  for (; *text; text += strcspn(text, "\n") + 1)
    lines = psat_json_append(lines, json_pack("{ss%}", "line", text, strcspn(text, "\n")));
  return lines;
}

json_t *psat_contract_values(const psat_request *request) {
  const psat_kind *const kind = request->kind;
  const char *const strict = kind->examiner->strict_rule;
  const bool is_strict =
      strict && !psat_setting(&request->scope.settings, kind->number.setting, NULL);
  return json_pack(
      "{ss ss so si sb sb sb sb sb sb sb}", "kind", kind->name, "task",
      psat_program_task_names[request->task], "rules",
      add_lines(add_lines(json_array(), kind->examiner->statement), is_strict ? strict : ""),
      "largest", PSAT_LARGEST_ASSIGNED, "solves", request->task == PSAT_SOLVES, "counts",
      request->task == PSAT_COUNTS, "lists", request->task == PSAT_LISTS, "by_size",
      kind->posed_by_size, "has_grid", !kind->places_ones, "has_signs", kind->has_signs,
      "has_regions", kind->has_regions);
}

void psat_write_starter(psat_text *out, const psat_request *request,
                        const psat_language *language) {
  /* In the order of psat_languages. */
  static const char *const templates[] = {python_mustache, javascript_mustache, java_mustache,
                                          c_mustache, cpp_mustache};
  psat_fill_template(out, templates[language - psat_languages], psat_contract_values(request),
                     PSAT_PLAIN);
}

typedef struct writer {
  psat_text *out;
  int written;
} writer;

static bool write_solution(void *context, const psat_board *solution) {
  writer *const self = context;
  const int side = solution->width;
  psat_text_add(self->out, self->written++ ? "\n" : "");
  if (!solution->kind->places_ones)
    psat_write_cells(self->out, solution, &(psat_spelling){"01", "", ""}, "\n");
  for (int cell = 0; solution->kind->places_ones && cell < psat_board_area(solution); cell++)
    if (solution->cells[cell] == PSAT_ONE && solution->regions)
      psat_text_printf(self->out, "%d %d\n", cell / side, cell % side);
    else if (solution->cells[cell] == PSAT_ONE)
      psat_text_printf(self->out, "%d%c", cell % side, cell / side + 1 < side ? ' ' : '\n');
  return true;
}

psat_status psat_write_contract_answer(psat_text *out, const psat_board *puzzle,
                                       psat_program_task task, psat_error *error) {
  const bool counts = task == PSAT_COUNTS;
  psat_engine engine;
  psat_result result = {0};
  PSAT_TRY(psat_engine_resolve("native", puzzle, &(psat_registry){0}, &engine, error));
  const psat_status status =
      psat_run(&engine,
               &(psat_job){puzzle, task == PSAT_SOLVES, counts,
                           .visit = counts ? NULL : write_solution, .context = &(writer){out}},
               &result);
  if (status != PSAT_OK)
    *error = result.failure;
  else if (counts)
    psat_text_printf(out, "%" PRIu64 "\n", result.count);
  else if (!result.count)
    psat_text_add(out, "no solution\n");
  psat_result_free(&result);
  return status;
}
