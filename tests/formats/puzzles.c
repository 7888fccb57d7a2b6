/* Every form of puzzle, in every way in which it may have been saved. */
#include "support/boards.h"
#include "support/command.h"

typedef struct form {
  const char *text, *puzzles;
} form;

#define BINARY "binary 0..1/..0./1.../.1.0\n"
#define QUEENS "queens .Q../..../#.../....\n"
#define BLOCKED "queens #.../..#./..../....\n"

static const form forms[] = {
    {"0..1/..0./1.../.1.0", BINARY},
    {"0--1/--0-/1---/-1-0", BINARY},
    {"0?/1?", "binary 0./1.\n"},
    {"0**1/**0*/1***/*1*0", BINARY},
    {"0xx1/xx0x/1xxx/x1x0", BINARY},
    {"0 _ _ 1/_ _ 0 _/1 _ _ _/_ 1 _ 0", BINARY},
    {"0,,,1/,,0,/1,,,/,1,,0", BINARY},
    {"0;;;1/;;0;/1;;;/;1;;0", BINARY},
    {"0\t\t\t1/\t\t0\t/1\t\t\t/\t1\t\t0", BINARY},
    {"\"0\",\"\",\"\",\"1\"/\"\",\"\",\"0\",\"\"/\"1\",\"\",\"\",\"\"/\"\",\"1\",\"\",\"0\"",
     BINARY},
    {"4/0..1/..0./1.../.1.0", BINARY},
    {"4 4/0..1/..0./1.../.1.0", BINARY},
    {"2 4/0..1/..0.", "binary 0..1/..0.\n"},
    {"|0  1|/|  0 |/|1   |/| 1 0|", BINARY},
    {"+-+-+/|0| |/+-+-+/|1| |/+-+-+", "binary 0./1.\n"},
    {"+---+---+/| 0 |   |/+---+---+/| 1 |   |/+---+---+", "binary 0./1.\n"},
    {"O..X/..O./X.../.X.O", BINARY},
    {"W..B/..W./B.../.B.W", BINARY},
    {"4/0\t2\t2\t1/2\t2\t0\t2/1\t2\t2\t2/2\t1\t2\t0", BINARY},
    {"4 4/1002/0010/2000/0201", BINARY},
    {"1 - - 2/- - 1 -/2 - - -/- 2 - 1", BINARY},
    {"0--1--0-1----1-0", BINARY},
    {"0-1- 0110", "binary 0./1.\n"},
    {"0b1b0a1d1a0", BINARY},
    {"0a1a", "binary 0./1.\n"},
    {"[[0,null,null,1],[null,null,0,null],[1,null,null,null],[null,1,null,0]]", BINARY},
    {"[/ [0, None],/ [1, None],/]", "binary 0./1.\n"},
    {"[[0,-1],[1,-1]]", "binary 0./1.\n"},
    {"[[\"0\",\"\"],[\"1\",\"\"]]", "binary 0./1.\n"},
    {"[\"0..1\", \"..0.\", \"1...\", \".1.0\"]", BINARY},
    {"psat1:binary:4x4:0b1b0a1d1a0", BINARY},
    {"   1 2 3 4/1| 0 . . 1/2| . . 0 ./3| 1 . . ./4| . 1 . 0", BINARY},
    {"1: 0..1/2: ..0./3: 1.../4: .1.0", BINARY},
    {"| | A | B | C | D |/|---|---|---|---|---|/| **1** | **0** | | | 1 |/| **2** | | | 0 | |/| "
     "**3** | 1 | | | |/| **4** | | 1 | | 0 |",
     BINARY},
    {"| **0** | | | **1** |/|:-:|:-:|:-:|:-:|/| | | 0 | |/| 1 | | | |/| | 1 | | 0 |", BINARY},
    {"Row 1: 0,,,1/Row 2: ,,0,/Row 3: 1,,,/Row 4: ,1,,0", BINARY},
    {"4 |0  1|/3 |  0 |/2 |1   |/1 | 1 0|/   abcd", BINARY},
    {"1 | 0 |   |   | 1 |/2 |   |   | 0 |   |/3 | 1 |   |   |   |/4 |   | 1 |   | 0 |", BINARY},
    {"id,V1,V2,V3,V4/1,0,,,1/2,,,0,/3,1,,,/4,,1,,0", BINARY},
    {"[0][ ][ ][1]/[ ][ ][ ][ ]/[1][ ][ ][ ]/[ ][1][ ][0]", "binary 0..1/..../1.../.1.0\n"},
    {"----/0..1/----/..0./----/1.../----/.1.0/----", BINARY},
    {"----/0--1/----/-1-0", "binary ..../0..1/..../.1.0\n"},
    {"0..1  # top/..0./1...  # third/.1.0", BINARY},
    {"4/4/0..1/..0./1.../.1.0", BINARY},
    {"2/4/0..1/..0./1.../.1.0/2/0./1.", BINARY "binary 0./1.\n"},
    {"4 4 0 0/weeb/eewe/beee/ebew", "binary+repeats 0..1/..0./1.../.1.0\n"},
    {"id,puzzle,solution/7,0..1..0.1....1.0,0011010110101100/8,0a1a,", BINARY "binary 0./1.\n"},
    {"{'size': 2, 'grid': [[0, None], [1, None],], 'tags': ['easy']}", "binary 0./1.\n"},
    {"[{\"a long name for the level of it\": {\"task\": \"0a1a\"}}, {\"cells\": [[1, -1], [0, "
     "-1]]}]",
     "binary 0./1.\nbinary 1./0.\n"},
    {"int board[2][2] = {{0, -1}, {1, -1}};", "binary 0./1.\n"},
    {"2221/0222/2222/2222//0001/2000/0000/0000",
     "binary ...1/0.../..../....\nbinary ...0/1.../..../....\n"},
    {"binary:3x2", "binary .../...\n"},
    {"0..1/..0./1.../.1.0//0./1.", BINARY "binary 0./1.\n"},
    {"# one/0..1/..0./1.../.1.0/# two/0..1/..0./1.../.1.0", BINARY BINARY},
    {"4/0..1/..0./1.../.1.0/2/0./1.", BINARY "binary 0./1.\n"},
    {"10/0........./........../........../........../........../........../........../........../"
     "........../.........1",
     "binary "
     "0........./........../........../........../........../........../........../........../"
     "........../.........1\n"},
    {"0.00e+00 -1.00e+00/1.00e+00 -1.00e+00", "binary 0./1.\n"},
    {".Q../..../#.../....", QUEENS},
    {"4/. Q . ./. . . ./x . . ./. . . .", QUEENS},
    {",Q,,/,,,/#,,,/,,,", QUEENS},
    {"#.../..#./..../....", BLOCKED},
    {"letting n = 4/letting blocks = [[1,1],[2,3],]", BLOCKED},
    {"letting n = 4/letting init = [[0,1]]", "queens .Q../..../..../....\n"},
    {"n = 4/numdiags = 2/diags = [[3,1],[5,0]]", "queens ...#/..#./##../##..\n"},
    {"board(4). block(1,1). block(2,3).", BLOCKED},
    {"num(1). num(2)./num(3). num(4)./block(1,1)./block(2,3).", BLOCKED}};

/* In these, the case of a letter is its value. */
static const form unruly_forms[] = {
    {"2x2u:aBb", "binary 0./1.\n"},
    {"2x2:aBb", "binary+repeats 0./1.\n"},
    {"6x6u:ZFf", "binary ....../....../....../....../....../1.....\n"}};

static void assert_read(const form *each, const char *text, size_t size) {
  const char *const read = read_puzzles(text, size, NULL);
  assert_that(strcmp(read, each->puzzles) == 0, "%s\nsaved as\n%s\nis read as\n%s", each->text,
              text, read);
}

static const char *replace(const char *text, char old, const char *replacement) {
  const char *const at = strchrnul(text, old);
  return *at ? format("%.*s%s%s", (int)(at - text), text, replacement,
                      replace(at + 1, old, replacement))
             : text;
}

static void assert_read_however_saved(const form *each) {
  const char *const text = lines(each->text);
  const char *const saved[] = {text,
                               format("%s\n", text),
                               format("%s\r\n", replace(text, '\n', "\r\n")),
                               replace(text, '\n', "\r"),
                               format("\xef\xbb\xbf%s", text),
                               format("\n\n%s\n\n\n", text),
                               format("%s  \n", replace(text, '\n', "  \n")),
                               replace(text, ' ', "\xc2\xa0"),
                               format("My puzzle from Sunday\n%s\n", text),
                               format("R\xe4tsel \x96 f\xfcr Sonntag\n%s\n", text),
                               format("# from page 12\n\n%s\n", text)};
  EACH (const char *, variant, saved)
    assert_read(each, *variant, strlen(*variant));

  for (size_t high = 0; high < 2; high++) {
    char wide[512] = {0};
    wide[high] = '\xfe';
    wide[!high] = '\xff';
    for (size_t i = 0; text[i]; i++)
      wide[2 * i + 2 + !high] = text[i];
    assert_read(each, wide, 2 * strlen(text) + 2);
  }
}

TEST(each_form_reads_like_the_clean_file) {
  EACH (form, each, forms)
    assert_read_however_saved(each);
  EACH (form, each, unruly_forms)
    assert_read_however_saved(each);
}

TEST(the_case_of_letters_does_not_matter) {
  EACH (form, each, forms) {
    char swapped[256] = "";
    const char *const text = lines(each->text);
    for (size_t i = 0; text[i]; i++)
      swapped[i] =
          (char)((text[i] | 0x20) >= 'a' && (text[i] | 0x20) <= 'z' ? text[i] ^ 0x20 : text[i]);
    assert_read(each, swapped, strlen(swapped));
  }
}

static const char *read_as(const char *text, const char *format_names) {
  return read_puzzles(lines(text), strlen(text), format_names);
}

TEST(a_grid_of_0_1_and_2_is_read_in_the_way_that_breaks_no_rule) {
  assert_string_equal(read_as("2221/0222/2222/2222", NULL), "binary ...1/0.../..../....\n");
  assert_string_equal(read_as("0001/2000/0000/0000", NULL), "binary ...0/1.../..../....\n");
  assert_contains(read_as("02/20", NULL), "say --format 2-open");
  assert_string_equal(read_as("02/12", "2-open"), "binary 0./1.\n");
  assert_string_equal(read_as("02/12", "0-open"), "binary .1/01\n");
}

TEST(lines_of_16_cells_are_read_in_the_way_that_breaks_no_rule) {
  static const char both[] = "0.............../.1..............";
  assert_contains(read_as(both, NULL), "--format grid");
  assert_string_equal(read_as(both, "grid"), format("binary %s\n", both));
  assert_string_equal(read_as(both, "lines"),
                      "binary 0.../..../..../....\nbinary .1../..../..../....\n");
  assert_int_equal(occurrences(read_as("..000.........../.1..............", NULL), "binary"), 2);
  assert_int_equal(occurrences(read_as("0...0...0......./.1..............", NULL), "binary"), 1);
}

TEST(an_error_gives_line_column_and_cause) {
  static const form errors[] = {
      {"0..1/..0/1.../.1.0", "f:2:4: this row has 3 cells, but the others have 4"},
      {"0..1/..0./1.7./.1.0", "f:3:3: unknown character '7'"},
      {"0.z1/..0./1.../.1.0", "f:1:3: unknown character 'z'"},
      {"#DIV!,,,1/,,0,/1,,,/,1,,0", "f:1:1: this field holds more than one cell"},
      {"0,,,1/1,,00,/1,,,/,1,,0", "f:2:4: this field holds more than one cell"},
      {"W. B/..W./B.../.B.W", "f:1:1: this line looks like part of a puzzle"},
      {"O..X/..O./X.../.X O", "f:4:1: this line looks like part of a puzzle"},
      {"4 4 1 0/weeb/eewe/beee/ebew", "f:1:1: this header makes lines wrap around"},
      {"{\"grid\": \"0..1\\n..0\\n1...\"}", "f:1:10: in grid:2:4: this row has 3 cells"},
      {"id,puzzle,solution/7,0a1a", "f:2:1: this row has 2 fields, but the heading has 3"},
      {"6/0..1/..0./1.../.1.0", "f:1:1: the header says 6 rows of 6, but the grid has 4 rows of 4"},
      {"4/0..1/..0./1...", "the grid has 3 rows of 4"},
      {".Q../..../....", "must be square"},
      {"letting n = 4/letting blocks = [[1,1],/[5,3]]", "f:3:1: (5, 3) is off the board"},
      {"letting n = 4/letting blocks = [[0,1]]", "counts from 1 to 4"},
      {"letting n = 4/letting init = [[0,4]]", "counts from 0 to 3"},
      {"letting n = 4/letting blocks = [[1,1],", "ends inside a list"},
      {"letting n = 4/letting walls = [[1,1]]",
       "f:2:1: the field \"walls\" looks like part of the puzzle"},
      {"n = 4/numdiags = 3/diags = [[3,1]]", "f:2:1: this line says 3 entries, but 1 are listed"},
      {"n = 4/diags = [[7,1]]", "f:2:10: the diagonal [7, 1] is off the board"},
      {"board(4). block(1,9).", "f:1:16: (1, 9) is off the board"},
      {"board(4). block(1,1). queen(1,1).", "is given both '#' and 'Q'"},
      {"2x2u:aB", "too short"},
      {"2x2u:aBbb", "too long"},
      {"0-1- 0110/0b1b0a1d1a0 0110", "the solution has 4 cells"},
      {"psat1:binary:2x2:0a", "the clues cover 2 cells, but the board has 4"},
      {"psat2:binary:2x2", "needs a newer puzzlesat"},
      {"binary:65", "sides run from 1 to 64"},
      {"queens:10001", "sides run from 1 to 10000"},
      {"letting n = 2000000000", "past the limit"},
      {"[[[[[[[[[[[[[[[[[[0]]]]]]]]]]]]]]]]]]", "nested past the limit"},
      {"size 6/0..1/..0./1.../.1.0", "f:1:1: the title says 6 rows of 6"},
      {"3/2/0./1./2/0./1.", "f:1:1: this line says 3 puzzles, but the file has 2"},
      {"4/2/0 0 0", "f:2:1: this line says 2 entries, but 1 are listed"},
      {"| 0 x   |   |/| 1 |   |   |/|   |   |   |",
       "f:1:14: this row has 2 cells, but the others have 3"},
      {"{\"grid\": [[0, -1], [1, -1]], \"ties\": [[0, 0, 0, 1]]}", "the field \"ties\""},
      {"{\"n\": 4, \"queens\": [[0, 1]]}", "the field \"queens\""},
      {"{\"n\": 4, \"grid\": [[0, 1], [1, 0]]}", "the size given beside it says 4 rows"},
      {"0./1./Solution:/011/100", "the solution has 2 rows of 3"},
      {"", "no puzzle found"},
      {"Dear diary, nothing today", "no puzzle found"}};
  EACH (form, each, errors)
    assert_contains(read_as(each->text, NULL), each->puzzles);
}

TEST(latex_commands_are_no_cells) {
  assert_string_equal(
      read_as("\\cellcolor{red} \\textbf{0} & $\\cdot$ \\\\ \\hline/{1} & ~ \\\\", NULL),
      "binary 0./1.\n");
}

TEST(padding_is_removed_where_that_is_certain) {
  static const char *const padded[] = {"| 0 . . 1 |/| . . 0 . |/| 1 . . . |/| . 1 . 0 |",
                                       ",0,,,1/,,,0,/,1,,,/,,1,,0", "0,,,1,,/,,0,,,/1,,,,,/,1,,0,,",
                                       "4/0,,,1,/,,0,,/1,,,,/,1,,0,",
                                       ",,,,,/,0,.,.,1,/,.,.,0,.,/,1,.,.,.,/,.,1,.,0,/,,,,,"};
  EACH (const char *, text, padded)
    assert_string_equal(read_as(*text, NULL), BINARY);
  assert_contains(read_as(",0,,1,/,,0,,/,1,,,/,,1,0,", NULL), "open cells or padding");
}

TEST(a_bad_puzzle_does_not_stop_the_others) {
  static const char *const files[] = {
      "0..1/..0./1.../.1.0//0..1/.0./1.../.1.0//0..1/..0./1.../.1.0",
      ("0--1--0-1----1-0 0011010110101100/0--1--0-1--7-1-0 0011010110101100/"
       "0--1--0-1----1-0 0011010110101100"),
      "0b1b0a1d1a0/0b1b0a1d1a01/0b1b0a1d1a0"};
  EACH (const char *, file, files) {
    const char *const read = read_as(*file, NULL);
    assert_int_equal(occurrences(read, BINARY), 2);
    assert_int_equal(occurrences(read, "error: f:"), 1);
  }
}
