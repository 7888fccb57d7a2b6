#include "jobs/output/show.h"

#include "base/io/table.h"
#include "engines/explain.h"
#include "formats/writer.h"

#include <inttypes.h>
#include <string.h>

static const char BOLD_BLUE[] = "\033[1;34m";
static const char BOLD_RED[] = "\033[1;31m";
static const char PLAIN[] = "\033[0m";

static const char *symbols_of(const psat_board *board, bool is_answer) {
  return is_answer ? board->kind->answer_symbols : board->kind->symbols;
}

static void show_row_with_clues(psat_text *out, const psat_board *solution,
                                const psat_board *puzzle, int row, const char *symbols) {
  for (int column = 0; column < solution->width; column++) {
    const uint8_t clue = psat_cell(puzzle, row, column);
    if (clue == PSAT_OPEN)
      psat_text_printf(out, "%s%c", column ? " " : "", symbols[psat_cell(solution, row, column)]);
    else
      psat_text_printf(out, "%s%s%c%s", column ? " " : "", BOLD_BLUE, puzzle->kind->symbols[clue],
                       PLAIN);
  }
}

void psat_show_solution(psat_text *out, const psat_options *given, const psat_board *solution,
                        const psat_board *puzzle) {
  const bool has_colour = given->has_colour;
  const char *const symbols = symbols_of(solution, true);
  if (given->pairs && solution->kind->places_ones) {
    for (int cell = 0; cell < psat_board_area(solution); cell++)
      if (solution->cells[cell] == PSAT_ONE)
        psat_text_printf(out, "(%d, %d)\n", cell / solution->width + 1, cell % solution->width + 1);
    return;
  }
  if (psat_is_drawn(solution)) {
    psat_draw_board(out, has_colour, solution, symbols, puzzle, NULL);
    return;
  }
  for (int row = 0; row < solution->height; row++) {
    if (has_colour)
      show_row_with_clues(out, solution, puzzle, row, symbols);
    else
      psat_write_row(out, solution, row, symbols, ' ');
    psat_text_char(out, '\n');
  }
}

void psat_show_board(psat_text *out, const psat_options *given, const psat_board *board,
                     bool is_answer, const psat_violation *marked) {
  const bool has_colour = given->has_colour;
  const char *const symbols = symbols_of(board, is_answer);
  if (psat_is_drawn(board)) {
    psat_draw_board(out, has_colour, board, symbols, NULL, marked);
    return;
  }
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const char symbol = symbols[PSAT_MIN(board->cells[cell], (uint8_t)PSAT_OPEN)];
    const bool ends_row = (cell + 1) % board->width == 0;
    if (psat_is_marked(marked, cell))
      psat_text_printf(out, "%s[%c]%s", has_colour ? BOLD_RED : "", symbol,
                       has_colour ? PLAIN : "");
    else
      psat_text_printf(out, " %c%s", symbol, marked && !ends_row ? " " : "");
    psat_text_add(out, ends_row ? "\n" : "");
  }
}

static json_t *take_string(psat_text *text) {
  json_t *const string =
      text->failed ? NULL : json_stringn_nocheck(psat_text_string(text), text->count);
  psat_text_clear(text);
  return string;
}

static json_t *rows_in(const psat_board *board, const char *symbols) {
  json_t *rows = json_array();
  psat_text text = {0};
  for (int row = 0; row < board->height; row++) {
    psat_write_row(&text, board, row, symbols, '\0');
    rows = psat_json_append(rows, take_string(&text));
  }
  psat_text_free(&text);
  return rows;
}

json_t *psat_json_of_rows(const psat_board *board, bool is_answer) {
  return rows_in(board, symbols_of(board, is_answer));
}

json_t *psat_json_of_cells(const psat_board *board) {
  return rows_in(board, "01.");
}

/* Where each row always has one 1, a solution is their columns, counted from 1. */
json_t *psat_json_of_solution(const psat_board *solution) {
  if (!solution->kind->places_ones || solution->kind->number.setting)
    return psat_json_of_cells(solution);
  json_t *columns = json_array();
  for (int cell = 0; cell < psat_board_area(solution); cell++)
    if (solution->cells[cell] == PSAT_ONE)
      columns = psat_json_append(columns, json_integer(cell % solution->width + 1));
  return columns;
}

void psat_put_violation(psat_object *object, const psat_violation *violation, int width) {
  json_t *cells = json_array();
  for (int i = 0; i < violation->cell_count; i++)
    cells = psat_json_append(
        cells, json_pack("[ii]", violation->cells[i] / width + 1, violation->cells[i] % width + 1));
  psat_put_string(object, "rule", violation->rule);
  psat_put_string(object, "message", violation->message);
  psat_put(object, "cells", cells);
}

void psat_show_why_unsolvable(psat_turn *current, psat_object *object) {
  const psat_board *const puzzle = &current->puzzle.board;
  psat_violation violation;
  const bool breaks_rule = !puzzle->kind->check(puzzle, &violation);
  if (breaks_rule && object) {
    psat_put_violation(object, &violation, puzzle->width);
  } else if (breaks_rule) {
    psat_text_printf(&current->out, "the clues break a rule: %s\n", violation.message);
    if (!current->is_one_of_many && !current->given->explain)
      psat_show_board(&current->out, current->given, puzzle, false, &violation);
  }
  const char *const hint = psat_hint_at_relaxation(puzzle, current->given->deadline);
  if (!hint)
    return;
  if (object)
    psat_put_string(object, "hint", hint);
  else
    psat_text_printf(&current->out, "%s\n", hint);
}

void psat_show_reading(psat_text *out, const psat_puzzle *puzzle) {
  if (!puzzle->form) /* It was not read, but handed over. */
    return;
  if (*puzzle->doubt)
    psat_text_printf(out, "%s\n", puzzle->doubt);
  psat_describe_reading(out, puzzle);
  psat_text_char(out, '\n');
}

void psat_show_reading_in_line(psat_text *out, const psat_puzzle *puzzle) {
  if (out->count && out->items[out->count - 1] == '\n')
    out->count--;
  psat_text_printf(out, "; %s%s", puzzle->doubt, *puzzle->doubt ? "; " : "");
  psat_describe_reading(out, puzzle);
  psat_text_char(out, '\n');
}

void psat_show_effort(psat_text *out, const psat_engine *engine, const psat_result *result) {
  psat_text_add(out, engine->name);
  psat_text_add(out, " in ");
  psat_text_duration(out, result->time.wall);
  if (psat_knows_nodes(engine, &result->effort))
    psat_text_printf(out, ", %" PRIu64 " %s%s", result->effort.nodes,
                     engine->solver ? "decision" : "node", result->effort.nodes == 1 ? "" : "s");
  if (engine->program) {
    psat_text_add(out, ", of which start-up ");
    psat_text_duration(out, result->effort.load.wall);
  }
}

void psat_put_effort(psat_object *object, const psat_engine *engine, const psat_result *result) {
  psat_put_string(object, "engine", engine->name);
  psat_put_count(object, "nodes", result->effort.nodes);
  if (engine->backtracker && engine->backtracker->naive)
    psat_put_count(object, "placements", result->effort.placements);
  psat_put_real(object, "seconds", result->time.wall);
  if (engine->program)
    psat_put_real(object, "startup_seconds", result->effort.load.wall);
  if (result->failure.status != PSAT_OK)
    psat_put_string(object, "error", result->failure.message);
}
