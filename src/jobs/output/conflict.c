#include "engines/explain.h"
#include "jobs/output/show.h"

void psat_show_conflict(psat_text *out, const psat_options *given, const psat_board *puzzle,
                        const psat_board *core, bool is_minimal) {
  const int clues = psat_board_area(core) - psat_board_count(core, PSAT_OPEN);
  const int parts = psat_count_signs(core) + psat_count_regions(core);
  psat_violation marks = {0};
  if (!clues && !parts) {
    psat_text_add(out, "no clue is to blame: even the empty board has no solution\n");
    return;
  }
  for (int cell = 0; cell < psat_board_area(core); cell++)
    if (core->cells[cell] != PSAT_OPEN)
      psat_violation_mark(&marks, cell);
  psat_text_add(out, "these ");
  if (clues)
    psat_text_printf(out, "%d clues %s", clues, parts ? "and " : "");
  if (parts)
    psat_text_printf(out, "%d %s ", parts, core->signs ? "signs" : "regions");
  psat_text_printf(out, "conflict, %s:\n",
                   is_minimal ? "and none of them can be spared"
                              : "but may not be minimal; a longer --timeout may drop more");
  /* With too many to mark, or with more than clues to blame, the others are left out instead. */
  const bool marks_all = clues == marks.cell_count && !core->signs && !core->regions;
  psat_show_board(out, given, marks_all ? puzzle : core, false, marks_all ? &marks : NULL);
  const psat_rule_set blamed = psat_rules_to_blame(core);
  psat_text_add(out, blamed ? "each way to go on from them breaks one of these rules:\n" : "");
  for (int i = 0; core->kind->rules[i].name; i++)
    if (blamed >> i & 1)
      psat_text_printf(out, " %s\n", core->kind->rules[i].sentence);
}

void psat_put_conflict(psat_object *object, const psat_board *core, bool is_minimal) {
  const psat_rule_set blamed = psat_rules_to_blame(core);
  psat_object whole = {0};
  json_t *sentences = json_array();
  psat_put(object, "conflict", psat_json_of_rows(core, false));
  psat_put_puzzle(&whole, core);
  psat_put_markings(&whole, core);
  psat_put(object, "conflict_rules", psat_object_take(&whole));
  psat_put_bool(object, "conflict_minimal", is_minimal);
  for (int i = 0; core->kind->rules[i].name; i++)
    if (blamed >> i & 1)
      sentences = psat_json_append(sentences, json_string(core->kind->rules[i].sentence));
  psat_put(object, "conflict_breaks", sentences);
}
