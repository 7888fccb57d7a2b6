#include "support/boards.h"

#include <inttypes.h>

#include "base/bits.h"
#include "formats/family.h"
#include "formats/one_line.h"
#include "formats/reader.h"

psat_board empty_board(const psat_kind *kind, int width, int height) {
  psat_board board = {0};
  assert_ok(psat_board_init(&board, kind, width, height, &failure));
  return board;
}

psat_board board_of(const psat_kind *kind, const char *rows) {
  const int width = (int)strcspn(rows, "/");
  const psat_board board = empty_board(kind, width, ((int)strlen(rows) + 1) / (width + 1));
  for (int cell = 0; cell < psat_board_area(&board); cell++)
    board.cells[cell] =
        (uint8_t)(strchrnul(kind->symbols, rows[cell + cell / width]) - kind->symbols);
  return board;
}

void set_repeats(psat_board *board, bool allowed) {
  board->number = board->kind->number.hint ? allowed : board->number;
}

const char *rows_of(const psat_board *board) {
  psat_text text = {0};
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    psat_text_add(&text, cell && cell % board->width == 0 ? "/" : "");
    psat_text_char(&text, board->kind->symbols[board->cells[cell]]);
  }
  const char *const rows = format("%s", text.items);
  psat_text_free(&text);
  return rows;
}

const char *one_line_of(const psat_board *board) {
  psat_text text = {0};
  psat_one_line_write(&text, board);
  const char *const line = format("%s", text.items);
  psat_text_free(&text);
  return line;
}

psat_board random_board(const psat_kind *kind, int width, int height, int zeros, int ones,
                        psat_random *random) {
  const psat_board board = empty_board(kind, width, height);
  for (int cell = 0; cell < width * height; cell++) {
    const int draw = psat_random_below(random, 100);
    if (draw < zeros + ones)
      board.cells[cell] = draw >= zeros;
  }
  return board;
}

psat_board generated(const char *order, uint64_t seed) {
  psat_family_spec parsed;
  psat_board board = {0};
  assert_ok(psat_family_spec_parse(order, psat_all_kinds, &parsed, &failure));
  assert_ok(psat_generate_puzzle(&parsed, seed, 0, NULL, &board, &failure));
  return board;
}

const char *read_puzzles(const void *bytes, size_t size, const char *format_names) {
  const psat_source source = {"f", bytes, size, NULL};
  const psat_read_options options = {.format = format_names};
  psat_reader *reader = NULL;
  psat_puzzle puzzle = {0};
  const char *all = "";
  assert_ok(psat_reader_open(&source, psat_all_kinds, &options, &reader, &failure));
  for (bool found = false; psat_reader_next(reader, &puzzle, &found, &failure) != PSAT_OK || found;)
    all = found ? format("%s%s%s %s\n", all, puzzle.board.kind->name,
                         !psat_board_is_plain(&puzzle.board) ? "+repeats" : "",
                         rows_of(&puzzle.board))
                : format("%serror: %s\n", all, failure.message);
  psat_reader_close(reader);
  psat_puzzle_free(&puzzle);
  return all;
}

psat_engine engine_for(const char *name, const psat_board *puzzle) {
  psat_engine engine;
  assert_ok(psat_engine_resolve(name, puzzle, &(psat_registry){0}, &engine, &failure));
  return engine;
}

static psat_result finish(const char *name, const psat_job *job) {
  const psat_engine engine = engine_for(name, job->puzzle);
  psat_result result = {0};
  assert_that(psat_run(&engine, job, &result) == PSAT_OK, "%s on %s: %s", name,
              one_line_of(job->puzzle), result.failure.message);
  return result;
}

tally run_job(const char *engine, const psat_job *job) {
  psat_result result = finish(engine, job);
  psat_result_free(&result);
  return (tally){result.count, result.digest, result.effort.nodes};
}

tally list_with(const char *engine, const psat_board *puzzle, uint64_t limit) {
  return run_job(engine, &(psat_job){.puzzle = puzzle, .limit = limit});
}

uint64_t count_with(const char *engine, const psat_board *puzzle) {
  return run_job(engine, &(psat_job){.puzzle = puzzle, .count_only = true}).count;
}

psat_board solve_with(const char *engine, const psat_board *puzzle, uint64_t seed) {
  const psat_result result =
      finish(engine, &(psat_job){.puzzle = puzzle, .limit = 1, .seed = seed});
  assert_that(result.count == 1, "%s finds no solution of %s", engine, one_line_of(puzzle));
  return result.solutions[0];
}

void use_instructions(int level) {
  assert_int_equal(setenv("PUZZLESAT_CPU", psat_instructions_name((psat_instructions)level), 1), 0);
}

uint64_t assert_same_solutions(const char *engine, const char *reference,
                               const psat_board *puzzle) {
  const tally expected = list_with(reference, puzzle, 0);
  const bool is_native = strcmp(engine, "native") == 0;
  for (int level = is_native ? 0 : INSTRUCTION_SETS - 1; level < INSTRUCTION_SETS; level++) {
    use_instructions(level);
    const tally listed = list_with(engine, puzzle, 0);
    const uint64_t counted = is_native ? count_with(engine, puzzle) : listed.count;
    assert_that(listed.count == expected.count && listed.digest == expected.digest &&
                    counted == expected.count,
                "on %s, %s lists %" PRIu64 " and counts %" PRIu64 ", but %s lists %" PRIu64,
                one_line_of(puzzle), engine, listed.count, counted, reference, expected.count);
  }
  return expected.count;
}
