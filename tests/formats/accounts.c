/* All that could be part of a puzzle is used, or else nothing is read. */
#include "support/command.h"

#define GRID "0.../..../..1./..../"
#define ROWS "[[0,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,1,-1],[-1,-1,-1,-1]]"
#define TANGO "psat1:tango:4x4+0v1h:0i1e\n"
#define STARS "psat1:stars:4x4+1+AABBACBBCCDDCCDD\n"

static const char *convert(int status, const char *text) {
  write_file("p", lines(text));
  return run(status, "puzzlesat convert p");
}

TEST(a_list_means_the_same_in_any_syntax) {
  static const char *const forms[] = {
      GRID "= 0 0 0 1/x 2 3 3 3",
      GRID "/2/(1,1) = (1,2)/(3,4) x (4,4)",
      GRID "Equal:/0 0 0 1/Opposite:/2 3 3 3",
      GRID "r1c1 = r1c2/r3c4 != r4c4",
      GRID "/= . ./. . ./. . ./. . .//. . . ./. . . ./. . . x",
      "Tango 4x4/0,0,sun/2,2,moon/0,0,0,1,same/2,3,3,3,different",
      "grid = " ROWS "/signs = {((0,0),(0,1)): '=', ((2,3),(3,3)): 'x'}",
      "{grid: " ROWS ", equals: [[[0,0],[0,1]]], opposites: [[2,3,3,3]]}",
      "{\"n\": 4, \"given\": [[0,0,0],[2,2,1]], \"rules\": [{\"r1\":0,\"c1\":0,\"r2\":0,\"c2\":1,"
      "\"type\":\"equal\"},{\"x1\":3,\"y1\":2,\"x2\":3,\"y2\":3,\"type\":\"\\u00d7\"}]}",
      "{grid: " ROWS ", h: [['=','',''],['','',''],['','',''],['','','']], "
      "v: [['','','',''],['','','',''],['','','','x']]}",
      GRID "/0 0 right =/2 3 below x",
      "{grid: " ROWS ", right: [['=','','',''],['','','',''],['','','',''],['','','','']], "
      "below: [['','','',''],['','','',''],['','','','x'],['','','','']]}",
      "{size: 4, suns: [[0,0]], moons: [[2,2]], same: [[0,0,0,1]], notEqual: [[2,3,3,3]]}",
      "0,=,.,,.,,./,,,,,,/.,,.,,.,,./,,,,,,/.,,.,,1,,./,,,,,,x/.,,.,,.,,."};
  EACH (const char *, form, forms)
    assert_that(
        strcmp(shell(0, "printf %%s \"$(cat <<'E'\n%s\nE\n)\" | puzzlesat convert - 2>&1 || true",
                     lines(*form)),
               TANGO) == 0,
        "%s", *form);
}

TEST(regions_are_read_from_lists_of_cells) {
  assert_string_equal(convert(0,
                              "{red: [[0,0],[0,1],[1,0]], blue: [[0,2],[0,3],[1,2],[1,3]], tan: "
                              "[[1,1],[2,0],[2,1],[3,0],[3,1]], ash: [[2,2],[2,3],[3,2],[3,3]]}"),
                      STARS);
  assert_string_equal(convert(0, "AABBACBBCCDDCCDD/1,1,2,2,1,3,2,2,3,3,4,4,3,3,4,4"), STARS STARS);
}

TEST(a_title_as_wide_as_the_regions_is_no_row) {
  assert_string_equal(convert(0, "Easy:/AABB/ACBB/CCDD/CCDD"), STARS);
  assert_string_equal(convert(0, "1 star/AABB/ACBB/CCDD/CCDD"), STARS);
}

TEST(the_smallest_boards_read_back_or_are_not_written) {
  static const char *const boards[] = {"psat1:stars:1x1", "psat1:stars:2x2+1+A@@B",
                                       "psat1:tango:1x1", "psat1:tango:1x3+a1d:1b"};
  EACH (const char *, board, boards)
    assert_string_equal(shell(0, "puzzlesat convert %s --to grid | puzzlesat convert -", *board),
                        format("%s\n", *board));
  assert_refused("a lone row", "puzzlesat convert tango:4x1 --to grid");
}

TEST(a_solution_is_checked_in_any_form) {
  static const char *const files[] = {
      "0./1./Solution:/2/01/10",
      "0./1./Solution:/[[0,1],[1,0]]",
      "0 ./x/.x./Solution:/0 1/x/1x0",
      "0a1a 0110",
      "id;quiz;answer/1;\"0./1.\";\"01/10\"",
      "{solutions: [[[0, 1], [1, 0]]], puzzle: [0, null, 1, null]}",
      "{grid: ['AABB','ACBB','CCDD','CCDD'], answer: '- x - -\\n- - - x\\nx - - -\\n- - x -'}"};
  EACH (const char *, file, files) {
    write_file("p", lines(*file));
    assert_that(strstr(run(0, "puzzlesat compare p --json"), "\"published_valid\":true"), "%s",
                *file);
  }
  assert_string_equal(convert(0, "{grid: '0.\\n1.', solution: 'see (1, 2) on page 3'}"),
                      "psat1:binary:2x2:0a1a\n");
}

TEST(what_is_left_over_refuses_the_file) {
  static const char *const files[] = {GRID "0 0 0 1 1/2 3 3 3 0",
                                      GRID "/0 1 0 2/1 1 1 2",
                                      GRID "(1,1) > (1,2)",
                                      GRID "/2/= 0 0 0 1",
                                      "grid = " ROWS "/walls = [1, 0, 7]",
                                      "{grid: " ROWS ", h: [[1,0,0],[0,0,0],[0,0,0],[0,0,2]]}",
                                      "{a: " ROWS ", b: [[1,0,0],[0,0,0],[0,0,0],[0,0,2]]}",
                                      "{board: {cells: " ROWS
                                      "}, rules: {ties: [[0,0,0,1], [1,1,1,2]]}}",
                                      ",0,0,/Report,,,/,,,/1,,,0/,,0,/0,,,1",
                                      "{puzzle: {grid: " ROWS "}, codes: [1, 0, 2]}",
                                      "grid(4). filled(1,1,0). less((1,1),(2,1)).",
                                      "DIRECTIONS = [[0, 1], [1, 0]]"};
  EACH (const char *, file, files) {
    assert_that(!*convert(2, *file), "%s", *file);
    assert_int_equal(occurrences(standard_error(), "puzzlesat: p:"), 1);
  }
}

TEST(one_bad_puzzle_in_a_collection_is_named_and_the_rest_are_read) {
  static const char *const files[] = {GRID "/0.../..../..1.//" GRID,
                                      "[{grid: " ROWS "}, {grid: " ROWS
                                      ", ties: [3, 4, 5]}, {grid: " ROWS "}]"};
  EACH (const char *, file, files) {
    assert_int_equal(occurrences(convert(2, *file), "psat1:binary:4x4:0i1e\n"), 2);
    assert_int_equal(occurrences(standard_error(), "puzzlesat: p:"), 1);
  }
}

TEST(a_base_comes_from_the_range_of_the_whole_file) {
  static const char open[] = "0.1./..../..../..../= 1 1 1 2//";
  assert_string_equal(convert(2, open), "");
  assert_contains(standard_error(), "give --base 0 or --base 1");
  assert_string_equal(run(0, "puzzlesat convert p --base 0"), "psat1:tango:4x4+j0u:0a1m\n");
  assert_contains(convert(0, format("%s%s" GRID "x 4 3 4 4", open, open)),
                  "psat1:tango:4x4+0ze:0a1m\npsat1:tango:4x4+0ze:0a1m\n");
  convert(2, GRID "= 0 0 0 1//" GRID "x 4 3 4 4");
  assert_contains(standard_error(), "(4, 3) is off the board, which counts from 0 to 3");
}

TEST(the_side_of_a_sign_comes_from_the_range_too) {
  static const char record[] = "{grid: " ROWS ", %s: [{row: 0, col: %d, type: '='}]}";
  assert_string_equal(convert(0, format(record, "horizontal", 0)), "psat1:tango:4x4+0ze:0i1e\n");
  assert_string_equal(convert(0, format(record, "horizontal", 3)), "psat1:tango:4x4+d0za:0i1e\n");
  assert_string_equal(convert(0, format(record, "right", 1)), "psat1:tango:4x4+b0zc:0i1e\n");
  assert_string_equal(convert(2, format(record, "horizontal", 1)), "");
  assert_contains(standard_error(), "on which side of its cell");
}

TEST(a_square_grid_of_signs_needs_its_direction) {
  static const char file[] = "0.../..../..../....//%s=.../.x../..../....";
  convert(2, format(file, ""));
  assert_contains(standard_error(), "write \"horizontal\" or \"vertical\" on the line before it");
  assert_string_equal(convert(0, format(file, "horizontal/")), "psat1:tango:4x4+0i1u:0o\n");
  assert_string_equal(convert(0, format(file, "vertical/")), "psat1:tango:4x4+a0i1t:0o\n");
}

TEST(a_sheet_may_have_empty_rows_and_a_title) {
  static const char *const sheets[][2] = {{"0,,,/,,,/,,1,/,1,,", "psat1:binary:4x4:0i1b1b\n"},
                                          {"A,A,B,B/A,C,B,B/C,C,D,D/C,C,D,D", STARS},
                                          {",Q,,/,,,/,,,/#,,,", "psat1:queens:4x4:a1j0c\n"}};
  static const char *const tops[] = {"Report,,,/", ",,,/,,,/Report of May,,,/", "Report,,,/,,,/"};
  for (size_t i = 0; i < PSAT_LENGTH(sheets); i++)
    EACH (const char *, top, tops)
      assert_string_equal(convert(0, format("%s%s", *top, sheets[i][0])), sheets[i][1]);
  assert_string_equal(convert(0, "A,A,B,B/A,C,B,B/,,,/C,C,D,D/C,C,D,D"), STARS);
  assert_string_equal(convert(0, ",Q,,/,,,/ /,,,/#,,,"), sheets[2][1]);
  assert_string_equal(convert(0, "A,A,B,B/,,,/A,C,B,B/C,C,D,D//C,C,D,D"), STARS);
}
