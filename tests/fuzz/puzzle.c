/* Every form of puzzle, plain or compressed. What is read must also read back from a grid. */
#include "formats/reader.h"
#include "formats/writer.h"
#include "jobs/kinds.h"
#include "target.h"

enum { MOST_PUZZLES = 20, LARGEST_REWRITTEN = 400 };

static const psat_read_options detect = {0};

static void require_round_trip(const psat_board *board, const char *form) {
  psat_text text = {0};
  psat_puzzle again = {0};
  psat_reader *reader = NULL;
  psat_error error;
  bool found = false;
  const psat_status status = psat_write_puzzle(&text, board, form, &error);
  require(status == PSAT_OK || (status == PSAT_BAD_USAGE && !text.count));
  if (status != PSAT_OK)
    return;
  const psat_source source = {form, text.items, text.count, NULL};
  require(psat_reader_open(&source, psat_all_kinds, &detect, &reader, &error) == PSAT_OK);
  require(psat_reader_next(reader, &again, &found, &error) == PSAT_OK);
  require(found && psat_board_equal(board, &again.board));
  psat_reader_close(reader);
  psat_puzzle_free(&again);
  psat_text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static const char *const forms[] = {"one-line", "grid", "csv"};
  const psat_source source = fuzzed_source(bytes, size);
  psat_reader *reader = NULL;
  psat_puzzle puzzle = {0};
  psat_error error;
  bool more = accepted(psat_reader_open(&source, psat_all_kinds, &detect, &reader, &error), &error);
  for (size_t i = 0; more && i < MOST_PUZZLES; i++) {
    bool found = false;
    more = !accepted(psat_reader_next(reader, &puzzle, &found, &error), &error) || found;
    if (found && psat_board_area(&puzzle.board) <= LARGEST_REWRITTEN)
      require_round_trip(&puzzle.board, forms[(size + i) % 3]);
  }
  psat_reader_close(reader);
  psat_puzzle_free(&puzzle);
  return 0;
}
