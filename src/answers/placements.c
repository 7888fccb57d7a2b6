/* Answers given as numbers: each row's column, or pairs of row and column. They count from 0 if a 0
 * is among them, and otherwise from 1. */
#include "answers/forms.h"
#include "base/bits.h"
#include "base/memory.h"
#include "base/scan.h"

#include <string.h>

static const char PUNCTUATION[] = " \t,;[]{}()|\"'";

typedef struct placements {
  int count; /* Of the pairs gathered so far. */
  bool is_chess, were_run_together;
  psat_position start;
  int rows[PSAT_MAX_SIDE], columns[PSAT_MAX_SIDE];
} placements;

static bool fill(psat_answer_sink *sink, int count, int base, bool is_flipped) {
  const placements *const self = sink->state;
  psat_board *const board = &sink->board;
  memset(board->cells, PSAT_ZERO, (size_t)psat_board_area(board));
  for (int i = 0; i < count; i++) {
    const int row = self->rows[i] - base;
    const int column = self->columns[i] - base;
    if (PSAT_MIN(row, column) < 0 || PSAT_MAX(row, column) >= board->width) {
      PSAT_MISFIT(sink, self->start, "(%d, %d) is off the board, which counts from %d to %d here",
                  self->rows[i], self->columns[i], base, board->width - 1 + base);
      return false;
    }
    psat_set_cell(board, is_flipped ? board->height - 1 - row : row, column, PSAT_ONE);
  }
  return true;
}

static void end_pairs(psat_answer_sink *sink) {
  placements *const self = sink->state;
  const int count = self->count;
  int base = 1;
  self->count = 0;
  for (int i = 0; i < count; i++)
    base &= self->rows[i] != 0 && self->columns[i] != 0;
  /* One pair by itself is more likely two other numbers. */
  if (!count || (count == 1 && sink->board.width > 2) || !fill(sink, count, base, false))
    return;
  /* Chess counts ranks from the bottom, and most programs from the top. Only clues can tell. */
  if (self->is_chess && !psat_board_extends(sink->board.cells, sink->puzzle))
    (void)fill(sink, count, base, true);
  sink->take(sink);
}

static void add_pair(psat_answer_sink *sink, int row, int column, psat_position place) {
  placements *const self = sink->state;
  self->start = self->count ? self->start : place;
  self->rows[self->count] = row;
  self->columns[self->count++] = column;
  if (self->count == sink->board.kind->ones_wanted(&sink->board))
    end_pairs(sink);
}

/* Each "(1, 2)", "[1][2]" or "queen(1,2)", but no fact about a block. */
static bool scan_bracketed_pairs(psat_answer_sink *sink, const psat_answer_line *line) {
  const bool has_several = strchr(line->text, '[') != strrchr(line->text, '[');
  bool found = false;
  for (const char *at = line->text; (at = strpbrk(at, has_several ? "([" : "("));) {
    const char *name = at++;
    int row = 0;
    int column = 0;
    while (name > line->text && psat_is_letter(name[-1]))
      name--;
    at = psat_skip_blanks(at);
    if (psat_scan_word(&name, "block") || !psat_scan_int(&at, &row))
      continue;
    at += strspn(at, ",; \t][");
    if (psat_scan_int(&at, &column) && psat_is_one_of(*psat_skip_blanks(at), ")]")) {
      add_pair(sink, row, column, line->position);
      found = true;
    }
  }
  return found;
}

static bool scan_number_after(const char *text, const char *words, int *number) {
  const char *at = psat_find_any(text, words);
  for (; at && psat_scan_any(&at, words); at = psat_find_any(at, words)) {
    at += strspn(at, " \t:=#-.>");
    if (psat_is_digit(*at))
      return psat_scan_int(&at, number);
  }
  return false;
}

/* "Queen 1: row 1, column 2". A queen's own number may stand for its row or its column. */
static bool scan_sentence(psat_answer_sink *sink, const psat_answer_line *line) {
  int row = 0;
  int column = 0;
  const bool has_row = scan_number_after(line->text, "row|fila|linha|ligne|zeile", &row);
  const bool has_column = scan_number_after(line->text, "col*|spalte", &column);
  const bool is_pair = (has_row && has_column) ||
                       ((has_row || has_column) &&
                        scan_number_after(line->text, "queen|q|star", has_row ? &column : &row));
  if (is_pair)
    add_pair(sink, row, column, line->position);
  return is_pair;
}

/* "b1 d2 f3" */
static bool scan_chess(psat_answer_sink *sink, const psat_answer_line *line, const char *text) {
  placements *const self = sink->state;
  for (int pass = 0; pass < 2; pass++) {
    const char *at = text + strspn(text, PUNCTUATION);
    do {
      int rank = 0;
      at += *at == 'Q' && psat_is_letter(at[1]);
      const int file = psat_lower(*at) - 'a' + 1;
      if (!psat_is_letter(*at++) || !psat_is_digit(*at) || !psat_scan_int(&at, &rank) ||
          file > sink->board.width || !rank)
        return false;
      self->is_chess = pass;
      if (pass)
        add_pair(sink, rank, file, line->position);
    } while (*(at += strspn(at, PUNCTUATION)));
  }
  return true;
}

/* Gives how many numbers the text has, or 0 if it has anything else. */
static int scan_numbers(const char *text, const char *end, int numbers[PSAT_MAX_SIDE]) {
  int count = 0;
  for (text += strspn(text, PUNCTUATION); text < end; text += strspn(text, PUNCTUATION)) {
    int number = 0;
    if ((text[0] == '0' && psat_is_digit(text[1])) || count == PSAT_MAX_SIDE ||
        !psat_scan_int(&text, &number) || *text == '-' || psat_is_letter(*text))
      return 0;
    text += *text == '.' && !text[1];
    numbers[count++] = number;
  }
  return count;
}

/* "1302". A count or a time may have as many digits, but hardly all different and in range. */
static int scan_run_together(placements *self, const char *text, int size,
                             int numbers[PSAT_MAX_SIDE]) {
  uint64_t seen = 0;
  text += strspn(text, " \t\"'[");
  if (size < 4 || size > 10 || strspn(text, "0123456789") != (size_t)size ||
      text[size + (int)strspn(text + size, PUNCTUATION)])
    return 0;
  for (int i = 0; i < size; i++)
    seen |= psat_bit(numbers[i] = text[i] - '0');
  const bool is_in_range = psat_highest(seen) < size + !(seen & 1);
  self->were_run_together =
      seen > 3 &&
      (self->were_run_together || (is_in_range && (psat_count_bits(seen) == size || *text == '0')));
  return self->were_run_together ? size : 0;
}

/* All 0s and 1s, or one mark on a ground of 0s; perhaps between labels. */
static bool could_be_row(const int *numbers, int count, int size) {
  const int first = count > size;
  int marks = 0;
  bool is_binary = true;
  for (int i = first; i < count - (count > size + 1); i++) {
    marks += numbers[i] != 0;
    is_binary &= numbers[i] == 0 || numbers[i] == 1;
  }
  return size > 1 && (is_binary || (marks <= 1 && size > 3));
}

static void take_columns(psat_answer_sink *sink, const int *columns, psat_position place) {
  placements *const self = sink->state;
  int base = 1;
  end_pairs(sink);
  self->is_chess = false;
  for (int i = 0; i < sink->board.width; i++)
    base &= columns[i] != 0;
  for (int i = 0; i < sink->board.width; i++)
    add_pair(sink, i + base, columns[i], place);
}

/* What follows a label or a prompt. `is_marked` says whether brackets or a colon set it off. */
static const char *find_body(const char *text, const char **end, bool *is_marked) {
  const char *const bracket = strrchr(text, '[');
  const char *body = *end = text + strlen(text);
  *is_marked = bracket && strchr(bracket, ']');
  if (*is_marked) {
    *end = strchr(bracket, ']');
    return bracket;
  }
  while (body > text && !psat_is_one_of(body[-1], ":=>?") && !psat_is_letter(body[-1]) &&
         !(psat_is_one_of(body[-1], ").") && *body == ' ' && !strchr(text, '(')))
    body--;
  *is_marked = body == text || (!psat_is_letter(body[-1]) &&
                                psat_find_any(text, "solution|answer|result|position*|queens|q"));
  return body;
}

static bool scan_list(psat_answer_sink *sink, const psat_answer_line *line) {
  const int size = sink->board.width;
  const char *end = NULL;
  bool is_marked = false;
  int numbers[PSAT_MAX_SIDE];
  const char *const body = find_body(line->text, &end, &is_marked);
  int count = scan_run_together(sink->state, body, size, numbers);
  count = count ? count : scan_numbers(body, end, numbers);
  const bool is_bare = body == line->text || *body == '[';
  if (count == 2 && size != 2 && is_bare) {
    add_pair(sink, numbers[0], numbers[1], line->position);
    return true;
  }
  if (!count || (!line->is_last_resort && could_be_row(numbers, count, size)))
    return false;
  if (size !=
      sink->board.kind->ones_wanted(&sink->board)) /* Then a row has more than one column. */
    return false;
  if (count == size && (is_bare || size > 2)) {
    if (psat_is_one_of('-', body) && numbers[size - 1] == -1) /* A board that was never filled. */
      return true;
    take_columns(sink, numbers, line->position);
    return true;
  }
  if (count > 2 && is_marked)
    PSAT_MISFIT(sink, line->position, "this list has %d columns, but the board has %d rows", count,
                size);
  return count > 2 && is_marked;
}

static bool scan(psat_answer_sink *sink, const psat_answer_line *line) {
  static const char steps[] = "try*|placing|remov*|backtrack|backtracking|check*|conflict*|safe|"
                              "unsafe|undo*|attack*|refus*|cannot|share";
  const bool is_step = line && psat_find_any(line->text, steps) && !strchr(line->text, '[');
  const char *const colon = line ? strrchr(line->text, ':') : NULL;
  if (line && !is_step &&
      (scan_bracketed_pairs(sink, line) || scan_sentence(sink, line) ||
       scan_chess(sink, line, colon ? colon + 1 : line->text)))
    return true;
  if (line && scan_list(sink, line))
    return true;
  end_pairs(sink);
  return false;
}

const psat_answer_forms psat_placement_forms = {sizeof(placements), scan};
