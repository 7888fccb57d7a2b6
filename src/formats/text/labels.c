#include "formats/text/text.h"

#include "base/scan.h"

#include <string.h>

enum { LETTER_A = 100000, LETTERS = 26 };

static const char AROUND_A_LABEL[] = " \t,;&|\"'*[]():";

/* "7", "G", "AB", "r7", "row 7" or "Column_7". */
static int scan_label(const char **cursor) {
  const char *at = *cursor;
  int number = 0;
  if (psat_scan_any(&at, "row|line|col|column"))
    at += *at == ' ' || *at == '_';
  else if (psat_is_one_of(psat_lower(*at), "rcv") && psat_is_digit(at[1]))
    at++;
  if (psat_is_digit(*at) && psat_scan_int(&at, &number) && number < LETTER_A) {
    *cursor = at;
    return number;
  }
  for (at = *cursor, number = 0; psat_is_letter(*at) && at - *cursor < 2; at++)
    number = number * LETTERS + psat_lower(*at) - 'a' + 1;
  *cursor = at;
  return number ? LETTER_A + number - 1 : PSAT_NO_LABEL;
}

bool psat_is_first_label(int label) {
  return label == 0 || label == 1 || label == LETTER_A;
}

static void cut_repeated_label(psat_span *inside, psat_span label) {
  const psat_span text = psat_trim(*inside, " \t");
  const ptrdiff_t length = label.end - label.start;
  if (text.end - text.start > length && psat_is_one_of(text.end[-length - 1], " |") &&
      memcmp(text.end - length, label.start, (size_t)length) == 0)
    inside->end = text.end - length;
}

int psat_row_label(psat_span *inside, bool on_both_sides) {
  psat_span label = {inside->start + strspn(inside->start, " |\"'*["), NULL};
  const char *at = label.start;
  const int count = scan_label(&at);
  label.end = at;
  if (at < inside->end && !psat_is_one_of(*at, AROUND_A_LABEL) && !(*at == '.' && at[1] == ' '))
    return PSAT_NO_LABEL;
  at += *at == '.' ? 1 : strspn(at, "\"'*]):");
  at += strspn(at, " ");
  at += psat_is_one_of(*at, ",;\t&") ||
        (*at == '|' && psat_trim(*inside, " ").end[-1] != '|' && !on_both_sides);
  if (count == PSAT_NO_LABEL || at > inside->end)
    return PSAT_NO_LABEL;
  inside->start = at;
  if (on_both_sides)
    cut_repeated_label(inside, label);
  return count;
}

/* "0123456789012", "ABCDEF" */
static int count_run_together(psat_span word) {
  const char *at = word.start + 1;
  while (at < word.end && *at == (at[-1] == '9' ? '0' : at[-1] + 1))
    at++;
  return at == word.end && at - word.start >= 4 && psat_is_one_of(*word.start, "01Aa")
             ? (int)(at - word.start)
             : 0;
}

int psat_column_labels(psat_span line) {
  int count = 0;
  line = psat_trim(line, AROUND_A_LABEL);
  if (count_run_together(line))
    return count_run_together(line);
  const char *at = line.start;
  /* The corner may have a name. */
  if (psat_scan_any(&at, "index|id|row") && psat_is_digit(*psat_skip_blanks(at)))
    at = line.start;
  for (int previous = PSAT_NO_LABEL; (at += strspn(at, AROUND_A_LABEL)) < line.end && *at != '\\';
       count++) {
    const int label = scan_label(&at);
    const bool follows =
        count ? label == previous + 1 || (previous == 9 && label == 0) : psat_is_first_label(label);
    if (!follows || (at < line.end && !psat_is_one_of(*at, AROUND_A_LABEL)))
      return 0;
    previous = label;
  }
  return count > 1 ? count : 0;
}
