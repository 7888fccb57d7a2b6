/* The splitter that puzzles, answers and grids in sources share. */
#include "formats/cells.h"
#include "support/testing.h"

/* The cells, each followed by a '/'. */
static const char *cells_of(psat_splitter splitter) {
  const char *all = "";
  for (psat_span cell; psat_next_cell(&splitter, &cell);)
    all = format("%s%.*s/", all, (int)psat_span_length(psat_bare(cell)), psat_bare(cell).start);
  return all;
}

TEST(a_line_is_split_by_the_first_separator_that_it_has) {
  static const char *const same[] = {
      "0,,1",     "0;;1",      "0\t\t1",     "| 0 |   | 1 |", "|0 1|",
      "0 &  & 1", "[0][ ][1]", "'0' '' '1'", "[0, , 1],",     "\"0\",\"\",\"1\""};
  EACH (const char *, line, same)
    assert_string_equal(cells_of(psat_split_line(psat_span_of(*line))), "0//1/");
  assert_string_equal(cells_of(psat_split_line(psat_span_of("  0.1"))), "0/./1/");
  assert_string_equal(cells_of(psat_split_line(psat_span_of("10  11"))), "10/11/");
  assert_string_equal(cells_of(psat_split_line(psat_span_of(",0,"))), "/0//");
}

TEST(a_stated_cut_stays_within_its_span) {
  static const char text[] = "Q., 10; x";
  const psat_span part = {text, text + 6};
  assert_string_equal(cells_of((psat_splitter){part, PSAT_BY_WORDS}), "Q./10/");
  assert_string_equal(cells_of((psat_splitter){part, PSAT_BY_CHARACTERS}), "Q/./1/0/");
  assert_string_equal(cells_of((psat_splitter){part, PSAT_BY_SEMICOLONS}), "Q., 10/");
}

TEST(a_frame_is_split_into_equal_boxes) {
  assert_string_equal(cells_of(psat_split_frame(psat_span_of("2 |   | Q     |"), 3)), "/Q//");
  assert_string_equal(cells_of(psat_split_frame(psat_span_of("|   .---.   |"), 3)), "");
}

TEST(labels_count_from_0_1_or_a) {
  static const char *const three[] = {"0 1 2", ",A,B,C", "abc", "| | **1** | **2** | **3** |",
                                      "Column 1,Column 2,Column 3"};
  static const char *const none[] = {"2 3 4", "1 2 4", "1 2", "Level 1 2 3"};
  EACH (const char *, line, three)
    assert_int_equal(psat_column_labels(psat_span_of(*line)), 3);
  EACH (const char *, line, none)
    assert_int_equal(psat_column_labels(psat_span_of(*line)), 0);
  psat_span row = psat_span_of("Row 12: ,0,1");
  assert_int_equal(psat_row_label(&row), 12);
  assert_string_equal(row.start, ",0,1");
  row = psat_span_of("0**1**");
  assert_int_equal(psat_row_label(&row), PSAT_NOT_A_LABEL);
}
