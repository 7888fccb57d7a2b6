/* A program's output, read as boards of several sizes and as a count. */
#include "answers/answer.h"
#include "answers/count_answer.h"
#include "api/kinds.h"
#include "target.h"

static void read_for(const psat_kind *kind, int side, const psat_source *source) {
  psat_board puzzle = {0};
  psat_answers answers = {0};
  psat_error error;
  require(psat_board_init(&puzzle, kind, side, side, &error) == PSAT_OK);
  (void)accepted(psat_read_answers(source, &puzzle, &answers, &error), &error);
  for (size_t i = 0; i < answers.boards.cells.count; i++)
    require(answers.boards.cells.items[i] <= PSAT_OPEN);
  psat_board_list_free(&answers.boards);
  psat_board_free(&puzzle);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  psat_error error;
  uint64_t count = 0;
  for (psat_kinds kind = psat_all_kinds; *kind; kind++) {
    read_for(*kind, 4, &source);
    read_for(*kind, 1 + (int)(size % 3), &source);
  }
  (void)accepted(psat_read_count(&source, &count, &error), &error);
  return 0;
}
