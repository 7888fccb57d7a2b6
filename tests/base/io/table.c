#include "base/io/table.h"
#include "support/testing.h"

static const char *written(const char *cell, psat_markup markup) {
  psat_table table = {.layout = "lr"};
  psat_text text = {0};
  psat_table_add_all(&table, "name|n");
  psat_table_add(&table, "%s", cell);
  psat_table_add(&table, "-1");
  psat_table_write(&text, &table, markup);
  const char *const result = format("%s", psat_text_string(&text));
  psat_text_free(&text);
  psat_table_free(&table);
  return result;
}

TEST(text_stays_text_in_each_markup) {
  assert_string_equal(written("abcde", PSAT_PLAIN), "name    n\nabcde  -1\n");
  assert_string_equal(written("=1+\"2\"", PSAT_CSV), "name,n\n\"'=1+\"\"2\"\"\",-1\n");
  assert_contains(written("<b a='1'>&", PSAT_HTML), "<td>&lt;b a=&#39;1&#39;&gt;&amp;</td>");
  assert_contains(written("a_b%\\x{}", PSAT_LATEX), "a\\_b\\%\\textbackslash{}x\\{\\} & -1");
  assert_contains(written("a|b_<", PSAT_MARKDOWN), "| a\\|b\\_&lt; | -1 |");
}

TEST(durations_have_three_digits) {
  psat_text text = {0};
  static const double seconds[] = {1.234e-6, 0.9996e-3, 0.0456, 123.4};
  EACH (double, value, seconds)
    psat_text_duration(&text, *value);
  assert_string_equal(text.items, "1.23 us1.00 ms45.6 ms123 s");
  psat_text_free(&text);
}
