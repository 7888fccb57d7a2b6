/* Each encoding of each kind, with each option. */
#include "sat/encoder.h"
#include "support/boards.h"

typedef void encoding_test(const psat_kind *kind, const char *engine);

static void for_each_encoding(encoding_test *test) {
  static const char *const options[] = {"+redundant+simplify", "+redundant+no-simplify",
                                        "+no-redundant+simplify", "+no-redundant+no-simplify"};
  for (psat_kinds kind = psat_all_kinds; *kind; kind++)
    for (const psat_encoding *encoding = NULL;
         (encoding = (*kind)->encoder->next_encoding(encoding));)
      for (size_t i = 0; i < PSAT_LENGTH(options) && !psat_is_linear(encoding); i++)
        test(*kind, format("picosat/%s%s", encoding->name, options[i]));
}

/* With every clause given at once, as in an export. */
static tally list_eagerly(const char *name, const psat_board *puzzle) {
  psat_engine engine = engine_for(name, puzzle);
  psat_result result = {0};
  engine.plan.lazy = false;
  assert_int_equal(psat_run(&engine, &(psat_job){.puzzle = puzzle}, &result), PSAT_OK);
  psat_result_free(&result);
  return (tally){result.count, result.digest, 0};
}

static void count_empty_boards(const psat_kind *kind, const char *engine) {
  static const struct {
    const psat_kind *kind;
    int known[3];
  } counts[] = {{&psat_binary, {2, 2, 2}},  {&psat_binary, {3, 3, 84}}, {&psat_binary, {4, 4, 72}},
                {&psat_binary, {4, 6, 96}}, {&psat_queens, {1, 1, 1}},  {&psat_queens, {3, 3, 0}},
                {&psat_queens, {6, 6, 4}},  {&psat_queens, {8, 8, 92}}, {&psat_tango, {3, 3, 102}},
                {&psat_tango, {4, 4, 90}},  {&psat_stars, {3, 3, 0}},   {&psat_stars, {6, 6, 90}}};
  for (size_t i = 0; i < PSAT_LENGTH(counts); i++) {
    const int *const known = counts[i].known;
    if (counts[i].kind != kind)
      continue;
    psat_board board = empty_board(kind, known[0], known[1]);
    assert_int_equal(list_eagerly(engine, &board).count, known[2]);
    psat_board_free(&board);
  }
}

TEST(the_published_counts) {
  for_each_encoding(count_empty_boards);
}

static void list_random_boards(const psat_kind *kind, const char *engine) {
  psat_random random = {psat_hash_string(0, engine)};
  for (int side = 1; side <= 18; side++) {
    const int square = side % (kind == &psat_stars ? 7 : 9) + 1; /* Stars have more solutions. */
    psat_board board = kind->square ? random_board(kind, square, square, 15, 2, &random)
                       : side > 5 && side < 13 && kind == &psat_binary
                           ? generated(format("multiple:%d", side), random.state)
                           : random_board(kind, side % 5 + 1, side % 4 + 2, 15, 15, &random);
    assert_same_solutions(engine, "native", &board);
    assert_int_equal(list_eagerly(engine, &board).digest, list_with("native", &board, 0).digest);
    psat_board_free(&board);
  }
}

TEST(boards_with_clues) {
  for_each_encoding(list_random_boards);
}

static void break_symmetry(const psat_kind *kind, const char *name) {
  for (int side = 1; side <= 7 && kind->encoder->break_symmetry; side++) {
    psat_board board = empty_board(kind, side, side);
    const psat_engine engine = engine_for(format("%s+break-symmetry", name), &board);
    psat_result result = {0};
    assert_int_equal(list_with(engine.name, &board, 1).count, list_with("native", &board, 1).count);
    assert_int_equal(psat_run(&engine, &(psat_job){.puzzle = &board, .limit = 2}, &result),
                     PSAT_BAD_USAGE);
    board.cells[0] = PSAT_ONE;
    if (side > 1)
      assert_int_equal(psat_run(&engine, &(psat_job){.puzzle = &board, .limit = 1}, &result),
                       PSAT_BAD_USAGE);
    psat_board_free(&board);
  }
}

TEST(symmetry_breaking_keeps_a_solution_or_is_refused) {
  for_each_encoding(break_symmetry);
}

TEST(symmetry_breaking_spares_the_middle_column) {
  psat_board board = board_of(&psat_queens, "##.##/...../...../...../.....");
  assert_int_equal(list_with("picosat/+break-symmetry", &board, 1).count, 1);
  psat_board_free(&board);
}

/* The formula of an export. */
static psat_status encode(const psat_kind *kind, const char *rows, const char *options,
                          psat_cnf *cnf) {
  psat_board board = board_of(kind, rows);
  psat_encoding_plan plan;
  *cnf = (psat_cnf){.error = &failure};
  assert_ok(psat_plan_encoding(&board, &(psat_encoding_request){.name = options}, false, &plan,
                               &failure));
  const psat_status status = psat_encode(cnf, &board, &plan, NULL);
  psat_board_free(&board);
  return status;
}

static uint64_t clauses_of(const psat_kind *kind, const char *rows, const char *options) {
  psat_cnf cnf;
  assert_ok(encode(kind, rows, options, &cnf));
  const uint64_t clauses = cnf.clauses;
  psat_cnf_free(&cnf);
  return clauses;
}

TEST(each_option_adds_or_saves_the_clauses_that_it_should) {
  static const char empty[] = "..../..../..../....";
  const uint64_t queens = clauses_of(&psat_queens, empty, "");
  const uint64_t binary = clauses_of(&psat_binary, empty, "totalizer");
  assert_int_equal(clauses_of(&psat_queens, empty, "+break-symmetry"), queens + 2);
  assert_int_equal(clauses_of(&psat_queens, empty, "+no-redundant"), queens - 4);
  assert_int_equal(clauses_of(&psat_binary, empty, "totalizer+break-symmetry"), binary + 1);
  /* Two more for each of the 4 positions in each of the 12 pairs of lines. */
  assert_int_equal(clauses_of(&psat_binary, empty, "totalizer+redundant"), binary + 2 * 4 * 12);
  /* Four queens attack all the rest, which leaves a unit clause for each square. */
  assert_int_equal(clauses_of(&psat_queens, ".Q../...Q/Q.../..Q.", "+simplify"), 16);
}

TEST(one_clue_anywhere_spoils_the_mirror_symmetry) {
  for (int cell = 0; cell < 16; cell++) {
    char rows[] = "..../..../..../....";
    psat_cnf cnf;
    rows[cell + cell / 4] = '#';
    assert_fails(encode(&psat_queens, rows, "+break-symmetry", &cnf), PSAT_BAD_USAGE,
                 "not symmetric");
    psat_cnf_free(&cnf);
  }
}

static void grow_polynomially(const psat_kind *kind, const char *name) {
  uint64_t clauses[2];
  for (int i = 0; i < 2; i++) {
    psat_board board = empty_board(kind, 16 << i, 16 << i);
    psat_engine engine = engine_for(name, &board);
    psat_cnf cnf = {.error = &failure};
    engine.plan.lazy = false;
    assert_ok(psat_encode(&cnf, &board, &engine.plan, NULL));
    clauses[i] = cnf.clauses;
    psat_cnf_free(&cnf);
    psat_board_free(&board);
  }
  assert_in_range(clauses[1], 3 * clauses[0], 9 * clauses[0]);
}

TEST(formulas_grow_at_most_with_the_cube_of_the_side) {
  for_each_encoding(grow_polynomially);
}
