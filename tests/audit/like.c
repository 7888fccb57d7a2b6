/* --like writes other puzzles just as the sample's author would have. */
#include "support/command.h"
#include "support/testing.h"

#include <string.h>

/* What a program that ignores it is given for this puzzle. */
static const char *written_like(const char *kind, const char *sample, const char *puzzle) {
  write_file("sample.txt", sample);
  return string(run(1,
                    "puzzlesat audit %s %s --like sample.txt --input stdin --task solve "
                    "--no-shrink --json -- echo no solution",
                    kind, puzzle),
                "input");
}

static void assert_like(const char *kind, const char *sample, const char *expected) {
  write_file("puzzle.txt", expected);
  assert_string_equal(written_like(kind, sample, format("puzzle.txt --format %s", kind)), expected);
}

TEST(grids) {
  assert_like("binary", lines("4 4/1\t-\t-\t0/-\t-\t0\t-/-\t0\t-\t-/-\t1\t-\t0/"),
              lines("6 "
                    "6/1\t-\t-\t-\t-\t0/-\t-\t-\t-\t-\t-/-\t-\t-\t-\t-\t-/-\t-\t0\t-\t-\t-/"
                    "-\t-\t-\t-\t-\t-/-\t-\t-\t-\t-\t1/"));
  assert_like("binary",
              "{\"size\": 6, \"grid\": [[1, null, null, null, null, 0], [null, null, null, null, "
              "null, null], [null, null, null, null, null, null], "
              "[null, null, 0, null, null, null], [null, null, null, null, null, null], [null, "
              "null, null, null, null, 1]]}\n",
              "{\"size\": 4, \"grid\": [[1, null, null, 0], [null, null, 0, null], [null, 0, null, "
              "null], [null, 1, null, null]]}\n");
  assert_like("stars", lines("4 1/1 1 2 2/1 3 2 2/3 3 4 4/3 3 4 4/"),
              lines("5 1/1 1 1 1 1/2 2 2 2 2/3 3 3 3 4/4 4 4 4 4/5 5 5 5 5/"));
  assert_like("stars", lines("aabb/acbb/ccdd/ccdd/"), lines("aaaaa/bbbbb/ccccd/ddddd/eeeee/"));
}

TEST(signs_between_cells) {
  assert_like("tango", lines("1=.|.|0/--x----/.|.|.x./----=--/.|.|.|./-------/.|.|.|./"),
              lines(".x.|.|.|.|./----------=/.|.|.|.|.|./-----------/.|.|1|.|.|./-----------/"
                    ".|.|.|.|.|./-----------/.|.|.=.|.|./x----------/.|.|.|.|.|0/"));
}

TEST(lists_of_signs_and_of_clues) {
  assert_like("tango", lines("4/1..0/..../..../..../3/0 0 0 1 =/0 1 1 1 x/1 2 1 3 x/"),
              lines("6/....../....../..1.../....../....../.....0/2/0 0 0 1 x/4 5 5 5 =/"));
  assert_like(
      "tango",
      lines("grid(4)./filled(1,1,1)./filled(4,1,0)./same((1,1),(2,1))./diff((2,1),(2,2))./"
            "diff((3,2),(4,2))./"),
      lines("grid(6)./filled(3,2,1)./filled(6,6,0)./diff((1,1),(2,1))./same((6,4),(6,5))./"));
  assert_like("tango",
              "{\"grid\": [\"1..0\", \"....\", \"....\", \"....\"], \"same\": [[0, 0, 0, 1], [1, "
              "2, 2, 2]], \"opposite\": [[0, 1, 1, 1], [1, 2, 1, 3]]}\n",
              "{\"grid\": [\"......\", \"......\", \"..1...\", \"......\", \"......\", "
              "\".....0\"], \"same\": [[0, 0, 0, 1]], \"opposite\": []}\n");
}

TEST(a_sample_that_lacks_a_symbol_is_refused) {
  write_file("sample.txt", lines("1.../..../..1./..../"));
  assert_refused("must show each symbol", "puzzlesat audit binary --like sample.txt -- cat");
}
