#include "engines/explain.h"
#include "support/boards.h"

TEST(the_conflict_is_unsolvable_and_no_clue_of_it_can_be_spared) {
  int explained = 0;
  for (uint64_t seed = 0; seed < 24; seed++) {
    psat_board puzzle = generated(seed % 2 ? "unsolvable:8" : "completion:9:4", seed);
    psat_board core = {0};
    const psat_engine engine = engine_for(seed % 3 ? "native" : "picosat", &puzzle);
    if (!list_with("native", &puzzle, 1).count) {
      assert_ok(psat_find_conflict(&engine, &(psat_job){.puzzle = &puzzle}, &core, &failure));
      assert_true(psat_board_extends(puzzle.cells, &core));
      explained++;
    }
    for (int cell = 0; cell < psat_board_area(&core); cell++) {
      const uint8_t clue = core.cells[cell];
      core.cells[cell] = PSAT_OPEN;
      assert_int_equal(list_with("native", &core, 1).count, clue != PSAT_OPEN);
      core.cells[cell] = clue;
    }
    psat_board_free(&core);
    psat_board_free(&puzzle);
  }
  assert_true(explained > 12);
}
