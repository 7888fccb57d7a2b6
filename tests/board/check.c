#include "board/kind.h"
#include "support/boards.h"

typedef struct example {
  const char *puzzle, *answer, *rule, *message;
} example;

TEST(an_answer_must_fit_be_full_and_keep_the_clues) {
  static const example examples[] = {{"0./..", "10/01", "clue", "'0' at (1, 1) was changed"},
                                     {"../.1", "01/10", "clue", "'1' at (2, 2) was changed"},
                                     {"../..", "01/1.", "incomplete", "(2, 2) is left open"},
                                     {"../..", "01/10/01", "size", "3 rows of 2"},
                                     {"../..", "011/100", "size", "2 rows of 3"}};
  EACH (example, each, examples) {
    psat_board puzzle = board_of(&psat_binary, each->puzzle);
    psat_board answer = board_of(&psat_binary, each->answer);
    psat_violation violation;
    assert_false(psat_check_answer(&puzzle, &answer, &violation));
    assert_string_equal(violation.rule, each->rule);
    assert_contains(violation.message, each->message);
    psat_board_free(&puzzle);
    psat_board_free(&answer);
  }
}

TEST(the_rules_are_those_of_the_puzzle) {
  psat_board puzzle = empty_board(&psat_binary, 4, 4);
  psat_board answer = board_of(&psat_binary, "0101/1010/0101/1010");
  psat_violation violation;
  set_repeats(&answer, true);
  assert_false(psat_check_answer(&puzzle, &answer, &violation));
  set_repeats(&puzzle, true);
  assert_true(psat_check_answer(&puzzle, &answer, &violation));
  psat_board_free(&puzzle);
  psat_board_free(&answer);
}

TEST(a_count_past_64_bits_is_refused) {
  psat_search search = {.error = &failure};
  assert_true(psat_search_add(&search, UINT64_MAX));
  assert_false(psat_search_add(&search, 1));
  assert_fails(search.status, PSAT_BAD_INPUT, "64 bits");
}

TEST(an_open_cell_or_a_changed_clue_is_marked) {
  static const char *const answers[] = {"01/1.", "10/01"};
  psat_board puzzle = board_of(&psat_binary, "../.0");
  EACH (const char *, rows, answers) {
    psat_board answer = board_of(&psat_binary, *rows);
    psat_violation violation;
    assert_false(psat_check_answer(&puzzle, &answer, &violation));
    assert_true(violation.cell_count == 1 && violation.cells[0] == 3);
    psat_board_free(&answer);
  }
  psat_board_free(&puzzle);
}
