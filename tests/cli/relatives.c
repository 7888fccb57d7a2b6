/* Tango and Star Battle, through the command. */
#include "support/command.h"

#define TANGO "psat1:tango:2x2+a0b1c:0c"
#define STARS "psat1:stars:4x4+1+AABBACBBCCDDCCDD"

static const char *converted(const char *text, const char *options) {
  write_file("p.txt", lines(text));
  return string(run(0, "puzzlesat convert p.txt --json %s", options), "puzzle");
}

TEST(each_form_of_tango_is_read) {
  static const char *const forms[] = {
      "S|0/=--/0x0",
      "2/0 ./=/.x.",
      "0   ./=/. x .",
      "|0|.|/ =/|.x.|",
      "+---+---+/| 0 |   |/+-=-+---+/|   x   |/+---+---+",
      "Tango 12:/\xe2\x98\x80 . /= -/.\xc3\x97./Good luck!",
      "%% a puzzle/grid(2). filled(1,1,0)./same((1,2),(1,1)). diff((1,2),(2,2)).",
      "#const n=2./diff((1,2),(2,2))./same((1,1),(1,2)). filled(1,1,0). grid(n)."};
  EACH (const char *, form, forms)
    assert_string_equal(converted(*form, ""), TANGO);
  assert_string_equal(converted("0|0/---/0|0", ""), "psat1:tango:2x2");
  assert_string_equal(converted("0./..", "--format tango"), "psat1:tango:2x2:0c");
  assert_string_equal(converted("0./..", ""), "psat1:binary:2x2:0c");
  write_file("two.txt", lines("0 ./=/.x.//0 .//.x."));
  assert_int_equal(occurrences(run(0, "puzzlesat convert two.txt"), "tango:2x2"), 2);
}

TEST(each_form_of_stars_is_read) {
  static const char *const forms[] = {
      "AABB/ACBB/CCDD/CCDD",
      "4/A A B B/A C B B/C C D D/C C D D",
      "4 4 1/7 7 12 12/7 3 12 12/3 3 1 1/3 3 1 1",
      "1 1 2 2/1 3 2 2/3 3 4 4/3 3 4 4",
      "Queens 4/0011/0211/2233/2233",
      "red,red,tan,tan/red,sky,tan,tan/sky,sky,ash,ash/sky,sky,ash,ash",
      "4/1/AABB/ACBB/CCDD/CCDD",
      "board = [[0,0,1,1],/[0,2,1,1],/[2,2,3,3],/[2,2,3,3]]",
      "{\"regions\":[[0,0,1,1],[0,2,1,1],[2,2,3,3],[2,2,3,3]]}",
      ("{\"regions\":[[\"0\",\"0\",\"1\",\"1\"],[\"0\",\"2\",\"1\",\"1\"],[\"2\",\"2\",\"3\",\"3\"]"
       ",[\"2\",\"2\",\"3\",\"3\"]]}"),
      "WWBB/WRBB/RRGG/RRGG"};
  EACH (const char *, form, forms)
    assert_string_equal(converted(*form, ""), STARS);
  static const char *const doubles[][2] = {{"4 4 2/", ""},
                                           {"4 2/", ""},
                                           {"4/2/", ""},
                                           {"# a 2-star puzzle/", "--stars 2"},
                                           {"", "--stars 2"}};
  for (size_t i = 0; i < PSAT_LENGTH(doubles); i++)
    assert_contains(converted(format("%sAABB/ACBB/CCDD/CCDD", doubles[i][0]), doubles[i][1]),
                    "4x4+2+");
  assert_string_equal(converted("4 4 1/@ 1 2 2/1 3 2 #/3 3 4 4/3 3 4 4", ""),
                      "psat1:stars:4x4+1+@ABBACB@CCDDCCDD");
}

#define TWO_STARS                                                                                  \
  "AAAABBBBB/CDAAABBEE/CDADABEEE/CDDDAAEEE/CDDDDCEFF/CCCCCCFFF/GGHHHCIIF/GGHHHCIII/GGHHCCIII/"

TEST(a_stated_number_of_stars_is_used) {
  static const char *const titles[] = {"# 2\u2605/" TWO_STARS,       "num_stars = 2;/" TWO_STARS,
                                       "starsPerRow = 2/" TWO_STARS, "Stars: 2/" TWO_STARS,
                                       "A 2-star battle/" TWO_STARS, TWO_STARS "/# 2 stars/"};
  EACH (const char *, title, titles)
    assert_contains(converted(*title, ""), "9x9+2+");
  assert_contains(converted("# 3 stars/" TWO_STARS, ""), "9x9+3+");
  assert_contains(run(0, "puzzlesat convert p.txt --stars 1"), "9x9+1+");
  assert_contains(converted("# Difficulty: 2 stars/AABBB/AABBC/DDBCC/EDDDC/EECCC", ""), "5x5+1+");
  assert_contains(converted("# Queens/" TWO_STARS, ""), "9x9+1+");
}

TEST(a_number_of_stars_that_is_not_stated_is_asked_for) {
  static const char *const files[] = {TWO_STARS, "Puzzle 2 Star Battle/" TWO_STARS,
                                      "# 1 star or 2 stars/" TWO_STARS};
  EACH (const char *, file, files) {
    write_file("p", lines(*file));
    assert_refused("give --stars", "puzzlesat convert p");
  }
  shell(0, "puzzlesat generate stars:9 --to grid | tail -n 9 | puzzlesat solve -");
}

TEST(the_kind_that_was_asked_for_binds) {
  assert_refused("this is a binary puzzle, but queens was asked for",
                 "puzzlesat solve binary:4 --format queens");
}

TEST(a_list_of_signs_gives_no_small_puzzles) {
  write_file("p", "[{\"constraints\":[[\"0,3\",\"0,4\",\"=\"],[\"1,0\",\"1,1\",\"=\"]]}]\n");
  assert_string_equal(run(2, "puzzlesat convert p"), "");
}

TEST(a_latin_square_has_no_regions) {
  write_file("p", lines("12345/34512/51234/23451/45123/"));
  run(2, "puzzlesat convert p");
}

TEST(puzz_link_is_read_and_written) {
  write_file("p", lines("9 2/" TWO_STARS));
  assert_string_equal(run(0, "puzzlesat convert p --to puzzlink"),
                      "https://puzz.link/p?starbattle/9/9/2/235fp54e0h6kol0p64gi0dnkvc0440\n");
  static const char *const modes[] = {"", "_edit", "_play"};
  EACH (const char *, mode, modes)
    assert_contains(run(0,
                        "puzzlesat convert "
                        "https://puzz.link/p?starbattle%s/9/9/2/235fp54e0h6kol0p64gi0dnkvc0440",
                        *mode),
                    "9x9+2+AAAABBBBB");
  shell(0, "puzzlesat generate stars:8 --count 9 >a; puzzlesat convert a --to puzzlink | puzzlesat "
           "convert - | cmp - a");
  static const char file[] =
      "pzprv3/starbattle/4/4/1/4/0 0 1 1/0 2 1 1/2 2 3 3/2 2 3 3/. . . ./. . . ./. . . ./";
  assert_string_equal(converted(format("%s. . . .", file), ""), STARS);
  write_file("p", lines(format("%s. # . ./", file)));
  assert_string_equal(run(2, "puzzlesat convert p"), "");
  assert_contains(standard_error(), "p:14:1: expected 4 dots");
}

TEST(bad_input_is_named) {
  static const char *const cases[][2] = {
      {"grid(4)./same((1,1),(2,2)).",
       "p.txt:2:5: this sign is between (1,1) and (2,2), which are not neighbours"},
      {"grid(4). diff((4,1),(5,1)).", "(5, 1) is off the board"},
      {"grid(4). same((1,1),(2,1)). diff((2,1),(1,1)).",
       "these cells were given the other sign before"},
      {"0|.|.|./-=-----/.|.|.|.",
       "p.txt:2:2: this sign is not between two cells that are neighbours"},
      {"0|.|.|./=------/.|.|.|./--x----", "p.txt:4:3: this sign has no cell below it"},
      {"0|.|.|./=------/.|.|./-------/.|.|.|.", "p.txt:3:1: this row has fewer or more cells"},
      {"psat1:tango:2x2+b0e", "the sign right of (1, 2) is not between two neighbours"},
      {"AABB/AABB/CCBB/CCCC",
       "p.txt:1:1: too few regions: there are 3, but a board of 4 x 4 needs 4"},
      {"AABB/ACBB/CCDD/CCDE", "too many regions: there are 5"},
      {"AAABB/ACCBB/CCDD/CCDDE/EEEEE", "p.txt:3:5: this row has 4 cells"},
      {"4 4 9/AABB/ACBB/CCDD/CCDD", "9 stars are past the limit"},
      {"stars:33", "sides run from 1 to 32"}};
  for (size_t i = 0; i < PSAT_LENGTH(cases); i++) {
    write_file("p.txt", lines(cases[i][0]));
    assert_refused(cases[i][1], "puzzlesat solve p.txt");
  }
}

static const char *const orders[] = {"tango:6", "tango:5x8:hard", "stars:7:hard",
                                     "stars:9 --stars 2"};

TEST(what_is_written_reads_back) {
  EACH (const char *, order, orders) {
    const bool is_tango = **order == 't';
    const char *const forms[] = {"grid", "csv", is_tango ? "spaced" : "numbers",
                                 is_tango ? "facts" : "numbers-0"};
    const char *const made = run(0, "puzzlesat generate %s --count 3", *order);
    write_file("made.txt", made);
    EACH (const char *, form, forms)
      assert_string_equal(
          shell(0, "puzzlesat convert made.txt --to %s | puzzlesat convert -", *form), made);
    shell(0, "head -1 made.txt >p; puzzlesat solve p >a; puzzlesat check p a; puzzlesat solve p "
             "--json | puzzlesat check p -; puzzlesat solve p --pairs | puzzlesat check p -");
  }
}

TEST(every_command_takes_them) {
  EACH (const char *, order, orders) {
    shell(0, "rm -rf r.jsonl proofs; puzzlesat generate %s >p", *order);
    assert_field(run(0, "puzzlesat compare p --certify -o proofs --json"), "certified", "true");
    assert_field(run(0, "puzzlesat count p --threads 2 --json"), "count", "1");
    assert_contains(shell(0, "puzzlesat encode p -o f.cnf.gz; { puzzlesat sat f.cnf.gz || true; } "
                             "| puzzlesat decode f.cnf.gz -"),
                    "solved and checked");
    shell(0, "puzzlesat check p --cnf f.cnf.gz; puzzlesat solve p --trace >t; puzzlesat check p "
             "--trace t; puzzlesat solve p --trace -o t.html");
    assert_contains(read_file("t.html"), **order == 't' ? "\"signs\":[[" : "\"regions\":[[1,");
    shell(0, "puzzlesat bench p --engines native,picosat/totalizer -o r.jsonl");
    assert_int_equal(occurrences(read_file("r.jsonl"), "\"outcome\":\"finished\""), 2);
  }
  shell(0, "puzzlesat bench stars:10:easy tango:6:hard --stars 2 --count 2 --engines native -o "
           "families.jsonl");
  assert_int_equal(occurrences(read_file("families.jsonl"), "10x10+2+"), 2);
}

TEST(an_explanation_keeps_only_the_rules_that_conflict) {
  write_file("p.txt", lines(".=.=.|./-------/.|.x.|./-------/.|.|1|./-------/.|.|.|."));
  assert_contains(run(1, "puzzlesat solve p.txt --explain"), "these 2 signs conflict");
  write_file("p.txt", lines("ABCCC/DDCCC/DDDCC/EEEEE/EEEEE"));
  const char *const out = run(1, "puzzlesat solve p.txt --explain --json");
  assert_contains(field(out, "conflict_rules"), "5x5+1+_______________AAAAAAAAAA");
}

TEST(answers_are_read_as_people_draw_them) {
  static const char *const right[] = {
      "A#BB/ACB#/#CDD/CC#D",
      "4 4 1/- x - -/- - - x/x - - -/- - x -",
      "(1,2) (2,4) (3,1) (4,3)",
      "[1, 3, 0, 2]",
      "[{'A': (1, 2), 'B': (2, 4), 'C': (3, 1), 'D': (4, 3)}]",
      "+--+/.*../+--+/...*/+--+/*.../+--+/..*./+--+",
      "****/A#BB/ACB#/#CDD/CC#D",
      ("-----------------/|     X |       |/|   .---.   .   |/|   |   |     X |/|---.   "
       ".---.---|/| "
       "X     |       |/|   .   .   .   |/|       | X     |/-----------------")};
  EACH (const char *, answer, right) {
    write_file("a.txt", lines(*answer));
    run(0, "puzzlesat check " STARS " a.txt");
  }
  write_file("a.txt", lines("#ABB/AC#B/C#DD/CCD#"));
  assert_contains(run(1, "puzzlesat check " STARS " a.txt"), "touch");
  write_file("a.txt", lines("S|M/=--/SxM"));
  assert_contains(run(1, "puzzlesat check " TANGO " a.txt"), "column 1 has 2 cells of 0");
}

TEST(a_seed_keeps_its_puzzles) {
  assert_string_equal(shell(0, "for order in tango:6:easy tango:8:hard stars:8 'stars:10:hard "
                               "--stars 2'; do puzzlesat generate $order --seed 1; done"),
                      read_file("source/tests/cli/stored/relatives-1.txt"));
}

TEST(each_published_puzzle_gives_its_published_answer) {
  need_shared_data();
  shell(0, "tail -n +2 data/tango/asp/answers.tsv | while read -r file rows; do puzzlesat compare "
           "data/tango/asp/$file --engines native,picosat --json | grep -F \"[\\\"${rows// "
           "/\\\",\\\"}\\\"],\\\"count\\\":1,\\\"agree\\\":true\" || exit 1; done");
  const char *const out =
      run(0, "puzzlesat compare data/stars/puzzlekit.json --engines native,picosat --json");
  assert_int_equal(occurrences(out, "\"agree\":true,\"published_valid\":true"),
                   occurrences(read_file("data/stars/puzzlekit.json"), "\"problem\""));
  run(0, "puzzlesat compare data/stars/levels.txt --stars 1 --engines native,picosat");
  assert_string_equal(
      shell(
          0,
          "puzzlesat compare data/stars/levels.txt --stars 1 --task all --engines native,textbook "
          "--timeout 60 --json "
          "| grep -o '\"count\":[0-9]*,\"agree\":true' | tr -dc '0-9\\n'"),
      shell(0, "sed -n 's/.*: \\([0-9]*\\) solutions/\\1/p' data/stars/levels.txt"));
}
