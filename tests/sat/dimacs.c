#include "sat/dimacs.h"
#include "base/random.h"
#include "support/testing.h"

/* The literals, or the error. */
static const char *read_formula(const char *text, bool lenient) {
  const psat_source source = {"f", lines(text), strlen(text), NULL};
  psat_dimacs_options options = {.lenient = lenient};
  psat_cnf cnf;
  const bool is_read = psat_dimacs_read(&source, &options, &cnf, &failure) == PSAT_OK;
  const char *result = is_read ? "" : failure.message;
  for (size_t i = 0; is_read && i < cnf.literals.count; i++)
    result = format("%s%s%d", result, i ? " " : "", cnf.literals.items[i]);
  assert_true(!is_read || lenient == (options.warning[0] != '\0'));
  psat_cnf_free(&cnf);
  return result;
}

TEST(the_quirks_of_real_files_change_nothing) {
  const char *const files[] = {"p cnf 3 2/1 -2 0/3 0/",
                               "p cnf 3 2/1/-2/0 3 0",
                               "p  cnf\t3  2 /\t1\t-2 0/ 3 0/",
                               "p cnf 3 2\r/1 -2 0\r/3 0\r/",
                               "\xef\xbb\xbfp cnf 3 2/1 -2 0/3 0/",
                               "p cnf 3 2/1 -2 0/3 0/%/0//",
                               "p cnf 3 2/1 -2 0/3 0/0/",
                               "c p cnf 9 9/p cnf 3 2/c 5 0/1 -2 0/3 0/c end",
                               "c caf\xe9/P CNF 3 2/1 -2 0/3 0/\x1a",
                               format("c %100000s 7 0/p cnf 3 2/1 -2 0/3 0", "")};
  EACH (const char *, file, files)
    assert_string_equal(read_formula(*file, false), "1 -2 0 3 0");
}

TEST(a_declared_empty_clause_stays) {
  assert_string_equal(read_formula("p cnf 1 2/1 0/0/", false), "1 0 0");
  assert_string_equal(read_formula("p cnf 0 0/", false), "");
}

typedef struct example {
  const char *text, *result;
} example;

TEST(the_rest_is_refused_with_place_and_cause) {
  static const example examples[] = {
      {"p cnf 2 3/1 0/2 0/", "f:1: the header declares 3 clauses, but the file has 2"},
      {"p cnf 2 1/1 0/2 0/", "declares 1 clauses, but the file has 2"},
      {"p cnf 2 2/1 0/2", "f:3:2: the last clause does not end in 0"},
      {"p cnf 2 1/1 3 0/", "variable 3 is above the 2"},
      {"p cnf 2 1/1 2x 0/", "f:2:4: expected a literal, but found 'x'"},
      {"p cnf 2 1/1 - 0/", "expected a literal"},
      {"p cnf 2 1/-2147483648 0/", "past the limit"},
      {"p cnf 2 1/1 0/%/2 0/", "text follows the '%'"},
      {"p cnf 2 1/p cnf 2 1/1 0/", "f:2:1: a header may stand only once"},
      {"p cnf 2/", "the header must be"},
      {"p cnf 2000000000 1/1 0/", "past the limit of 50000000"},
      {"p cnf 1 2000000000/1 0/", "past the limit of 200000000"},
      {"p wcnf 2 1 9/9 1 0/", "'p wcnf' is another dialect"},
      {"p cnf+ 2 1/", "'p cnf+' is another dialect"},
      {"h 1 2 0/", "wcnf"},
      {"p cnf 2 1/x1 2 0/", "XOR"},
      {"p cnf 2 1/a 1 0/1 0/", "QDIMACS"},
      {"1 2 0/", "expected the header"},
      {"", "no 'p cnf' header"}};
  EACH (example, each, examples)
    assert_contains(read_formula(each->text, false), each->result);
}

TEST(leniency_goes_on_with_a_warning) {
  static const example examples[] = {{"p cnf 2 3/1 0/2 0/", "1 0 2 0"},
                                     {"p cnf 2 3/1 2/-1 0/-2/", "1 2 0 -1 0 -2 0"},
                                     {"p cnf 1 1/1 5 0/", "1 5 0"},
                                     {"1 2 0/3", "1 2 0 3 0"}};
  EACH (example, each, examples)
    assert_string_equal(read_formula(each->text, true), each->result);
}

TEST(literals_are_written_as_printf_would) {
  for (int value = 1; value <= PSAT_MAX_VARIABLES;
       value = value % 10 == 9 ? value + 1 : value * 10 - 1)
    for (int sign = -1; sign <= 1; sign += 2) {
      char text[PSAT_LONGEST_LITERAL + 1];
      *psat_format_literal(text, sign * value) = '\0';
      assert_string_equal(text, format("%d ", sign * value));
    }
}

TEST(a_formula_is_bytes) {
  assert_contains(read_formula("p cnf 2 2/1 \0332/0/-1 0/", false),
                  "2:3: expected a literal, but found a control byte (0x1b)");
  assert_contains(read_formula("p cnf 2 1/1\0332 0/", true), "control byte");
  assert_contains(read_formula("\xff\xfep", false), "UTF-16");
  assert_string_equal(read_formula("\xef\xbb\xbfp cnf 2 2\r/1 2 0\rc \xe4\r-1 0\r/\x1a", false),
                      "1 2 0 -1 0");
}

TEST(a_packed_formula_unpacks_to_the_same_literals) {
  enum { LITERALS = 40000 };
  psat_random random = {1};
  psat_text text = {0};
  int clauses = 1;
  for (int i = 0; i < LITERALS; i++) {
    const int variable = psat_random_below(&random, 3)
                             ? 1 + psat_random_below(&random, i % 2 ? 9 : PSAT_MAX_VARIABLES)
                             : 0;
    psat_text_printf(&text, variable ? "%d " : "%d\n", i % 5 < 2 ? -variable : variable);
    clauses += !variable;
  }
  const char *const file =
      format("p cnf %d %d\n%s1 0\n0\n", PSAT_MAX_VARIABLES, clauses, text.items);
  const psat_source source = {"f", file, strlen(file), NULL};
  psat_cnf plain;
  psat_cnf packed;
  assert_ok(psat_dimacs_read(&source, &(psat_dimacs_options){0}, &plain, &failure));
  assert_ok(psat_dimacs_read(&source, &(psat_dimacs_options){.packs = true}, &packed, &failure));
  psat_literal block[PSAT_UNPACKED_BLOCK];
  psat_packing_state at = {0};
  size_t done = 0;
  for (size_t count = 0; (count = psat_unpack_literals(&packed.packed, &at, block)); done += count)
    assert_memory_equal(block, plain.literals.items + done, count * sizeof *block);
  assert_true(done > LITERALS / 2 && done + packed.literals.count == plain.literals.count);
  assert_memory_equal(packed.literals.items, plain.literals.items + done,
                      packed.literals.count * sizeof *block);
  assert_int_equal(psat_cnf_highest_used(&packed), psat_cnf_highest_used(&plain));
  psat_cnf_free(&plain);
  psat_cnf_free(&packed);
  psat_text_free(&text);
}
