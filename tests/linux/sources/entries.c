/* Sources as learners write them get a verdict as they are. */
#include "support/command.h"

#define PYTHON_QUEENS(undo, test)                                                                  \
  "def is_safe(cols, c):\n"                                                                        \
  "    return all(c != q and " test " != len(cols) - r for r, q in enumerate(cols))\n"             \
  "def boards(n, cols):\n"                                                                         \
  "    if len(cols) == n:\n"                                                                       \
  "        yield list(cols)\n"                                                                     \
  "    for c in range(n" undo " if len(cols) < n else 0):\n"                                       \
  "        if is_safe(cols, c):\n"                                                                 \
  "            yield from boards(n, cols + [c])\n"
#define RIGHT_PYTHON PYTHON_QUEENS("", "abs(c - q)")
#define C_QUEENS                                                                                   \
  "int cols[ROOM];\n"                                                                              \
  "int place(int n, int row) {\n"                                                                  \
  "  int found = row == n;\n"                                                                      \
  "  for (int c = 0; row < n && c < n; c++) {\n"                                                   \
  "    int r = 0;\n"                                                                               \
  "    while (r < row && cols[r] != c && cols[r] - c != row - r && c - cols[r] != row - r) r++;\n" \
  "    if (r == row) { cols[row] = c; found += place(n, row + 1); }\n"                             \
  "  }\n  return found;\n}\n"
#define PYTHON_BINARY                                                                              \
  "def fits(g):\n"                                                                                 \
  "    for ls in (g, list(zip(*g))):\n"                                                            \
  "        full = [tuple(l) for l in ls if E not in l]\n"                                          \
  "        if len(set(full)) < len(full): return False\n"                                          \
  "        for l in ls:\n"                                                                         \
  "            if 2 * max(l.count(0), l.count(1)) > len(l): return False\n"                        \
  "            if any(a == b == c != E for a, b, c in zip(l, l[1:], l[2:])): return False\n"       \
  "    return True\n"                                                                              \
  "def fill(g):\n"                                                                                 \
  "    for row in g:\n"                                                                            \
  "        if E in row:\n"                                                                         \
  "            c = row.index(E)\n"                                                                 \
  "            for row[c] in (0, 1):\n"                                                            \
  "                if fits(g) and fill(g): return True\n"                                          \
  "            row[c] = E\n"                                                                       \
  "            return False\n"                                                                     \
  "    return True\n"

static const char *audit(int status, const char *arguments, const char *name, const char *source) {
  write_file(name, source);
  const char *const out = run(status, "puzzlesat audit %s %s --json", arguments, name);
  assert_string_equal(read_file(name), source);
  return out;
}

static void assert_reached(const char *out, const char *how) {
  assert_that(strstr(string(out, "reached"), how), "%s", out);
}

TEST(a_function_is_found_past_a_demonstration_and_a_prompt) {
  static const char *const shapes[][2] = {
      {"def solve(n):\n    return next(boards(n, []), None)\nprint(solve(8))\n", "solve"},
      {"def solve(n):\n    for b in boards(n, []):\n        print(*b)\ninput('Press Enter')\n",
       "solve"},
      {"class Solution:\n    def totalNQueens(self, n: int) -> List[int]:\n        return "
       "len(list(boards(n, [])))\n",
       "Solution.totalNQueens"},
      {"class Game:\n    def __init__(self, size):\n        self.size, self.found = size, []\n"
       "    def solve(self):\n        self.found += boards(self.size, [])\n",
       "Game.solve"},
      {"total = 0\ndef solve(n):\n    global total\n    total += len(list(boards(n, [])))\n    "
       "return total\nx = solve(6)\n",
       "solve"}};
  for (size_t i = 0; i < PSAT_LENGTH(shapes); i++) {
    const char *const out =
        audit(0, "queens --max-size 8", "a.py", format("%s%s", RIGHT_PYTHON, shapes[i][0]));
    assert_that(strcmp(string(out, "function"), shapes[i][1]) == 0 ||
                    strcmp(string(out, "function"), "boards") == 0,
                "%s", out);
  }
  assert_reached(audit(0, "queens --max-size 8 --function boards", "a.py", RIGHT_PYTHON),
                 "calling boards");
}

TEST(a_wrong_function_fails_with_its_slip_and_replays) {
  static const char *const sources[][2] = {{PYTHON_QUEENS("", "c - q"), "one of the two diagonals"},
                                           {PYTHON_QUEENS(" - 1", "abs(c - q)"), "one short"}};
  for (size_t i = 0; i < PSAT_LENGTH(sources); i++) {
    const char *const out =
        audit(1, "queens --function count --task count", "a.py",
              format("%sdef count(n):\n    return len(list(boards(n, [])))\n", sources[i][0]));
    assert_contains(string(out, "likely_slip"), sources[i][1]);
    assert_contains(shell(1, "%s", string(out, "replay")), "FAIL (wrong-count)");
  }
}

TEST(a_helper_is_never_judged_as_the_solver) {
  const char *const out = audit(2, "queens", "a.py",
                                "def is_safe(board, row, col):\n    return True\n"
                                "def make_board(n):\n    return list(range(n))\ndef "
                                "factorial(n):\n    return n < 2 or n * factorial(n - 1)\n");
  assert_field(out, "fault", "\"no-contact\"");
}

TEST(what_does_not_build_says_why) {
  static const char *const sources[][3] = {
      {"a.py", "def f(:\n", "SyntaxError"},
      {"b.py", "import no_such_module\n", "No module named 'no_such_module'"},
      {"a.c", "int main(void) { return x; }\n", "undeclared"},
      {"a.ipynb", "{", "no notebook"}};
  for (size_t i = 0; i < PSAT_LENGTH(sources); i++) {
    const char *const out = audit(2, "queens", sources[i][0], sources[i][1]);
    assert_field(out, "fault", "\"no-build\"");
    assert_contains(string(out, "message"), sources[i][2]);
  }
  assert_contains(shell(2, "p=$(command -v puzzlesat); PATH=/nowhere $p audit queens a.c"),
                  "apt-get install gcc");
}

TEST(a_crash_names_its_line) {
  assert_contains(string(audit(1, "queens", "a.py",
                               RIGHT_PYTHON "def solve(n):\n    [0, 0, 0, 0, 0, 0, 0, 0][n - 1]\n"
                                            "    return next(boards(n, []), None)\n"),
                         "crashed_at"),
                  "a.py, line 10: [0, 0");
  assert_contains(string(audit(1, "queens", "a.ipynb",
                               "{\"cells\":[{\"cell_type\":\"markdown\",\"source\":\"Hi\"},{\"cell_"
                               "type\":\"code\",\"source\":[\"%matplotlib inline\\n\","
                               "\"!ls\\n\",\"def count(n):\\n\",\"    return [1, 0, 0, 2, 10, 4, "
                               "40][n - 1]\\n\",\"%time count(4)\"]}]}"),
                         "crashed_at"),
                  "a.ipynb, cell 2, line 4");
  const char *const out = audit(
      1, "queens", "a.c",
      "#define ROOM 16\n" C_QUEENS
      "int small[6];\nint total(int n) { return small[n > 8 ? 99999999 : 0] + place(n, 0); }\n");
  assert_contains(string(out, "crashed_at"), "a.c, line 13");
  assert_contains(string(out, "sanitizer"), "out of bounds");
}

TEST(a_size_in_the_source_is_changed) {
  assert_reached(audit(0, "queens", "a.c",
                       "#include <stdio.h>\n#define ROOM 6\n" C_QUEENS
                       "int main(void) { printf(\"%d\\n\", place(ROOM, 0)); }\n"),
                 "changing the size on line 2");
  /* The board beside it is a constant, so the changed program is wrong through no fault of its
   * author. */
  const char *const out = audit(
      2, "queens", "b.py",
      "import itertools\nN = 4\nboard = ['....', '....', '....', '....']\n"
      "for p in itertools.permutations(range(4)):\n"
      "    if len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == "
      "N:\n"
      "        print(*(row[:c] + 'Q' + row[c + 1:] for row, c in zip(board, p)), '', sep='\\n')\n");
  assert_field(out, "fault", "\"no-contact\"");
}

TEST(a_puzzle_is_passed_or_changed) {
  assert_reached(audit(0, "binary --max-size 6", "a.py", "E = -1\n" PYTHON_BINARY), "calling fill");
  assert_reached(audit(0, "binary", "b.py",
                       "import itertools\nE = 7\n"
                       "g = [[E, 0, E, E, E, E], [E, E, 1, E, E, 1], [0, E, E, 0, E, E], [E, E, E, "
                       "1, 1, E], [1, 1, E, E, E, 0], [E, 1, E, 0, E, E]]\n"
                       "lines = {l for l in itertools.product((0, 1), repeat=6) if sum(l) == 3 and "
                       "all(0 < sum(l[i:i + 3]) < 3 for i in range(4))}\n"
                       "starts, found = {l[:i] for l in lines for i in range(7)}, [[]]\n"
                       "for row in g:\n"
                       "    fit = [l for l in lines if all(a in (E, b) for a, b in zip(row, l))]\n"
                       "    found = [f + [l] for f in found for l in fit if l not in f and starts "
                       ">= {*zip(*f, l)}]\n"
                       "print(next((f for f in found if len({*zip(*f)}) == 6), 'no solution'))\n"),
                 "changing the puzzle on line 3");
}

TEST(lines_are_typed_for_a_menu) {
  const char *const source = RIGHT_PYTHON
      "if input('1 list, 2 count: ') == '2':\n    print(len(list(boards(int(input()), []))))\n";
  assert_contains(
      string(audit(0, "queens --max-size 7 --type 2 --type {n}", "a.py", source), "protocol"),
      "--task count --type 2 --type '{n}'");
}

TEST(a_source_brings_the_files_that_it_names) {
  write_file("helpers.py", RIGHT_PYTHON);
  audit(0, "queens --max-size 7", "a.py",
        "import helpers\nprint(*helpers.boards(int(input()), []), sep='\\n')\n");
  shell(0, "mkdir solver && mv a.py helpers.py solver");
  assert_contains(run(0, "puzzlesat audit queens solver --max-size 7"), "PASS");
  audit(0, "queens --max-size 7", "b.py",
        "from solver import helpers\nprint(*helpers.boards(int(input()), []), sep='\\n')\n");
}

TEST(cpp_has_the_signatures_of_coding_sites) {
  assert_reached(
      audit(0, "queens --max-size 8", "a.cpp",
            "#define ROOM 16\n" C_QUEENS "class Solution {\npublic:\n"
            "  int totalNQueens(int n) { vector<int> unused; return place(n, 0); }\n};\n"),
      "Solution::totalNQueens");
}

TEST(java_is_called_by_reflection) {
  need_program("javac");
  const char *const out = audit(
      1, "queens", "handed_in-2.java",
      "public class Solution {\n  static int found;\n  int[] cols = new int[7];\n"
      "  public int totalNQueens(int n) { List<Integer> unused; place(n, 0); return found; }\n"
      "  void place(int n, int row) {\n    if (row == n) found++;\n    for (int c = 0; row < n && "
      "c < n; c++) {\n      int r = 0;\n"
      "      while (r < row && cols[r] != c && Math.abs(cols[r] - c) != row - r) r++;\n"
      "      if (r == row) { cols[row] = c; place(n, row + 1); }\n    }\n  }\n}\n");
  assert_field(out, "passed", "7");
  assert_contains(string(out, "crashed_at"), "handed_in-2.java, line 10");
}

TEST(so_is_javascript) {
  need_program("node");
  static const char source[] =
      "const solveStars = (regions) => {\n  const n = regions.length, cols = [];\n"
      "  const go = (r) => r === n || [...regions.keys()].some((c) => {\n"
      "    if (cols.some((q, i) => q === c || regions[i][q] === regions[r][c] || (i === r - 1 && "
      "%s < 2))) return false;\n"
      "    cols.push(c);\n    return go(r + 1) || !(cols.pop() + 1);\n  });\n  return go(0) ? cols "
      ": null;\n};\n"
      "console.log(solveStars([[0]]));\nexport default solveStars;\n";
  assert_reached(audit(0, "stars --max-size 7", "a.js", format(source, "Math.abs(q - c)")),
                 "calling solveStars");
  assert_field(audit(1, "stars --max-size 7", "a.js", format(source, "q > c && q - c")), "fault",
               "\"broke-rule\"");
}

TEST(a_tango_function_gets_its_signs) {
  assert_reached(audit(0, "tango --max-size 6", "a.py",
                       "E = None\n" PYTHON_BINARY
                       "def solve(g, same, opposite):\n    global fits\n    plain = fits\n"
                       "    keeps = lambda pairs, equal: all(E in (g[a][b], g[c][d]) or (g[a][b] "
                       "== g[c][d]) == equal for (a, b), (c, d) in pairs)\n"
                       "    sound = lambda l: 2 * max(l.count(0), l.count(1)) <= len(l) and not "
                       "any(a == b == c != E for a, b, c in zip(l, l[1:], l[2:]))\n"
                       "    fits = lambda g: all(map(sound, g + list(zip(*g)))) and keeps(same, "
                       "True) and keeps(opposite, False)\n"
                       "    return fill(g)\n"),
                 "calling solve");
}

TEST(false_does_not_deny_the_solutions_that_a_search_has_gathered) {
  write_file("a.py", "def place(n, columns, found):\n"
                     "    if len(columns) == n:\n"
                     "        found.append(columns)\n"
                     "    for new in range(n):\n"
                     "        if all(abs(new - old) not in (0, len(columns) - row)\n"
                     "               for row, old in enumerate(columns)):\n"
                     "            place(n, columns + [new], found)\n"
                     "    return False\n");
  assert_contains(run(0, "puzzlesat audit queens a.py --max-size 7"), "list all solutions");
}

TEST(an_adapter_has_its_whole_set_up_and_the_sources_that_it_names) {
  write_file("N-Q.py",
             format("import absent\n%s", read_file("source/tools/web/examples/queens.py")));
  write_file("a.py", "# puzzlesat contract\n"
                     "import runpy, sys\n"
                     "sys.modules.update(absent=sys)\n"
                     "import absent\n"
                     "theirs = runpy.run_path('N-Q.py')\n"
                     "def solve(n):\n"
                     "    return theirs['solve'](n)\n");
  run(0, "puzzlesat audit queens a.py --max-size 7");
  shell(0, "rm N-Q.py");
  assert_contains(run(1, "puzzlesat audit queens a.py"), "raised FileNotFoundError");
}

TEST(a_word_in_a_refusal_is_no_board_of_one_cell) {
  write_file("a.py", format("%s\nn = int(input())\n"
                            "if n < 4:\n"
                            "    print('That side is not allowed.', None, sep='\\n')\n"
                            "    input()\n"
                            "for column in solve(n):\n"
                            "    print(*('.Q'[each == column] for each in range(n)))\n",
                            read_file("source/tools/web/examples/queens.py")));
  assert_contains(run(0, "puzzlesat audit queens a.py --max-size 8"), "declines N below");
}
