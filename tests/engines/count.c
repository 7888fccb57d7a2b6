#include "support/boards.h"

typedef struct work {
  const char *engine, *order;
} work;

static const work works[] = {{"native", "blocked:13:0"},  {"native", "blocked:12:9"},
                             {"native", "blocked:12:60"}, {"native", "multiple:10:hard"},
                             {"native", "blocked:1:0"},   {"textbook", "completion:9:1"},
                             {"picosat", "blocked:7:3"},  {"picosat", "multiple:6:hard"}};

TEST(threads_and_shards_add_up_to_the_whole) {
  EACH (work, each, works) {
    psat_board board = generated(each->order, 1);
    const uint64_t whole = list_with("native", &board, 0).count;
    psat_job job = {.puzzle = &board, .count_only = true, .threads = 3};
    assert_true(whole > 0);
    assert_int_equal(run_job(each->engine, &job).count, whole);
    uint64_t sum = 0;
    for (job.shard = 1, job.shards = 3; job.shard <= job.shards; job.shard++) {
      job.threads = (int)job.shard;
      sum += run_job(each->engine, &job).count;
    }
    assert_int_equal(sum, whole);
    psat_board_free(&board);
  }
}

TEST(a_limit_is_met_exactly) {
  for (psat_kinds kind = psat_all_kinds; *kind; kind++)
    for (uint64_t limit = 1; limit < 10000; limit *= 7) {
      psat_board board = empty_board(*kind, 12, 12);
      assert_int_equal(run_job("native", &(psat_job){.puzzle = &board,
                                                     .limit = limit,
                                                     .count_only = true,
                                                     .threads = (int)limit % 3})
                           .count,
                       limit);
      psat_board_free(&board);
    }
}

TEST(a_time_out_is_unknown) {
  static const char *const names[] = {"textbook", "native", "picosat"};
  for (psat_kinds kind = psat_all_kinds; *kind; kind++)
    EACH (const char *, name, names) {
      psat_board board = empty_board(*kind, 24, 24);
      const psat_engine engine = engine_for(*name, &board);
      psat_result result = {0};
      assert_int_equal(psat_run(&engine,
                                &(psat_job){.puzzle = &board, .count_only = true, .timeout = 0.05},
                                &result),
                       PSAT_TIMED_OUT);
      assert_int_equal(psat_result_verdict(&result), PSAT_UNKNOWN);
      psat_result_free(&result);
      psat_board_free(&board);
    }
}
