#include "jobs/output/walk.h"

#include "audit/trace_check.h"
#include "io/output.h"
#include "jobs/output/show.h"
#include "walk_assets.h"

bool psat_walk_add(psat_walk *self, const psat_step *step) {
  if (step->type != PSAT_STEP_TRY) /* The next step says what came of it. */
    psat_text_printf(&self->steps, "%s[\"%s\",%d,%d,%d,\"%s\"]", self->count++ ? "," : "",
                     psat_step_names[step->type], step->row, step->column, step->value,
                     step->rule ? step->rule : "");
  return self->count < PSAT_WALK_MOST_STEPS;
}

/* Nothing of the user's own text goes in: only cells, numbers and the names of rules. */
psat_status psat_walk_save(const psat_walk *self, const psat_board *puzzle, const char *path,
                           psat_error *error) {
  psat_text page = {.failed = self->steps.failed};
  psat_text_append(&page, (const char *)walk_html, sizeof walk_html);
  psat_text_printf(&page,
                   "<script>\nconst search = {kind: \"%s\", symbols: \"%s\", isCut: %s, rows: ",
                   puzzle->kind->name, puzzle->kind->symbols,
                   self->count == PSAT_WALK_MOST_STEPS ? "true" : "false");
  psat_json_write(&page, psat_json_of_rows(puzzle, false));
  psat_object markings = {0};
  psat_put_count(&markings, "width", (uint64_t)puzzle->width);
  psat_put_markings(&markings, puzzle);
  psat_text_add(&page, ",\nmarkings: ");
  psat_json_write(&page, psat_object_take(&markings));
  psat_text_printf(&page, ",\nsteps: [%s]};\n", psat_text_string(&self->steps));
  psat_text_append(&page, (const char *)walk_js, sizeof walk_js);
  psat_text_add(&page, "</script>\n</body>\n</html>\n");
  const psat_status status = psat_write_file(path, &page, error);
  psat_text_free(&page);
  return status;
}
