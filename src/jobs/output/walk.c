#include "jobs/output/show.h"

#include "audit/trace_check.h"
#include "base/io/output.h"
#include "base/scan.h"
#include "walk_assets.h"

#include <string.h>

/* The checker tells only the first violation. So cells of the others are opened, until it tells one
 * of this rule at this cell. Failing that, the first at this cell will do. */
static void ask_checker(psat_board *board, int cell, const char *rule, psat_violation *cause) {
  psat_violation found;
  while (!board->kind->check(board, &found)) {
    const bool is_here = psat_is_marked(&found, cell);
    const bool is_wanted = is_here && strcmp(found.rule, rule) == 0;
    int other = found.cell_count - 1;
    if (is_wanted || (is_here && !cause->cell_count))
      *cause = found;
    while (other >= 0 &&
           (found.cells[other] == cell || board->cells[found.cells[other]] == PSAT_OPEN))
      other--;
    if (is_wanted || other < 0)
      return;
    board->cells[found.cells[other]] = PSAT_OPEN;
  }
}

/* The search names the rule. The cells that go with it are found here. */
static void find_cause(psat_walk *self, const psat_step *step, psat_violation *cause) {
  enum { LARGEST_CHECKED = 128 * 128 };
  const int cell = step->row * self->board.width + step->column;
  psat_board board = {0};
  if (self->puzzle->cells[cell] == !step->value) {
    psat_violation_mark(cause, cell);
  } else if (strcmp(step->rule, "clue") == 0) { /* It would leave no room for one in its row. */
    for (int other = cell - step->column, end = other + self->board.width; other < end; other++)
      if (other != cell && self->puzzle->cells[other] == step->value)
        psat_violation_mark(cause, other);
  } else if (psat_board_area(&self->board) <= LARGEST_CHECKED &&
             psat_board_copy(&board, &self->board, &(psat_error){0}) == PSAT_OK) {
    board.cells[cell] = step->value;
    ask_checker(&board, cell, step->rule, cause);
  }
  psat_board_free(&board);
}

bool psat_walk_add(psat_walk *self, const psat_step *step) {
  psat_violation cause = {0};
  if (step->type == PSAT_STEP_TRY) /* The next step says what came of it. */
    return true;
  if (step->type == PSAT_STEP_REFUSE)
    find_cause(self, step, &cause);
  psat_step_apply(&self->board, self->puzzle, step);
  psat_text_printf(&self->steps, "%s[\"%s\",%d,%d,\"%s\"", self->count++ ? "," : "",
                   psat_step_names[step->type], step->row * self->board.width + step->column,
                   step->value, step->type == PSAT_STEP_REFUSE ? step->rule : "");
  for (int i = 0; i < cause.cell_count; i++)
    psat_text_printf(&self->steps, ",%d", cause.cells[i]);
  psat_text_char(&self->steps, ']');
  return self->count < PSAT_WALK_MOST_STEPS;
}

/* Nothing of the user's own text goes in: only cells, numbers and our words for the rules. */
static void write_data(psat_text *out, const psat_walk *self, uint64_t limit) {
  const psat_board *const puzzle = self->puzzle;
  psat_object object = {0};
  psat_object rules = {0};
  psat_violation violation;
  psat_put_string(&object, "kind", puzzle->kind->name);
  psat_put(&object, "rows", psat_json_of_cells(puzzle));
  psat_put_markings(&object, puzzle);
  for (const psat_rule *rule = puzzle->kind->rules; rule->name; rule++)
    psat_put_string(&rules, rule->name, rule->sentence);
  psat_put(&object, "rules", psat_object_take(&rules));
  psat_put_count(&object, "limit", limit);
  psat_put_bool(&object, "is_cut", self->count == PSAT_WALK_MOST_STEPS);
  if (!puzzle->kind->check(puzzle, &violation))
    psat_put_violation(&object, &violation, puzzle->width);
  psat_json_write(out, psat_object_take(&object));
  out->count -= out->count != 0; /* The steps go on within the object. */
  psat_text_printf(out, ",\"steps\":[%s]}", psat_text_string(&self->steps));
}

static void write_page(psat_text *page, const psat_walk *self, uint64_t limit) {
  /* The scripts become one, without the first line, in which one imports the other. */
  const char *const script = strchr(walk_js, '\n');
  psat_text_add(page, walk_html);
  psat_text_add(page, "<style>\n");
  psat_text_add(page, walk_css);
  psat_text_add(page, "</style>\n<script type=\"module\">\n");
  psat_text_add(page, board_js);
  psat_text_add(page, script);
  psat_text_add(page, "showWalk(document.querySelector('main'), ");
  write_data(page, self, limit);
  psat_text_add(page, ", Number(location.hash.slice(1)) || 0);\n</script>\n</body>\n</html>\n");
}

psat_status psat_walk_save(const psat_walk *self, uint64_t limit, const char *path,
                           psat_error *error) {
  psat_text text = {.failed = self->steps.failed};
  (psat_ends_with(path, ".json") ? write_data : write_page)(&text, self, limit);
  const psat_status status = psat_write_file(path, &text, error);
  psat_text_free(&text);
  return status;
}
