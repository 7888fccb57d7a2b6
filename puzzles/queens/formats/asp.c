/* ASP facts, counted from 1: the size as board(N) or num(1..N), then block(R,C) and queen(R,C). A
 * second board(N) starts the next puzzle. */
#include "base/scan.h"
#include "puzzles/queens/formats/formats.h"

#include <string.h>

typedef enum predicate { BLOCK, QUEEN, BOARD, NUM, PREDICATES } predicate;

enum { MOST_CONSTANTS = 8 };

typedef struct parser {
  psat_lines *lines;
  const char *at; /* In the current line; null at the end of the input. */
  psat_error *error;
  psat_listing listing;
  bool has_board;
  int constant_count;
  struct {
    char name[32];
    int value;
  } constants[MOST_CONSTANTS];
} parser;

static const char NAME_PARTS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

static predicate scan_predicate(const char **cursor) {
  static const char *const names[PREDICATES] = {"block|blocked", "queen", "board|size",
                                                "num|row|col"};
  for (predicate meaning = BLOCK; meaning < PREDICATES; meaning++) {
    const char *at = *cursor;
    if (psat_scan_any(&at, names[meaning]) && *psat_skip_blanks(at) == '(') {
      *cursor = psat_skip_blanks(at) + 1;
      return meaning;
    }
  }
  return PREDICATES;
}

bool psat_asp_claims(psat_lines *lines, size_t ahead, bool expected) {
  const char *line = psat_skip_blanks(psat_lines_peek(lines, ahead));
  (void)expected;
  if (psat_scan_any(&line, "#const|#show") ||
      (psat_scan_word(&line, "%*") && line[strspn(line, "*")] != '%'))
    return true;
  return scan_predicate(&line) != PREDICATES && strchr(line, ')') &&
         psat_is_word_part(*psat_skip_blanks(line));
}

static void next_line(parser *self) {
  psat_lines_drop(self->lines);
  self->at = psat_lines_peek(self->lines, 0);
}

static void skip_past(parser *self, const char *end) {
  while (self->at && !strstr(self->at, end))
    next_line(self);
  self->at = self->at ? strstr(self->at, end) + strlen(end) : NULL;
}

static psat_status skip_space(parser *self) {
  while (self->at) {
    self->at = psat_skip_blanks(self->at);
    const psat_position start = psat_lines_position(self->lines, self->at);
    if (psat_scan_word(&self->at, "%*")) {
      skip_past(self, "*%");
      if (!self->at)
        return psat_fail_at(self->error, start, "this comment is never closed by '*%%'");
    } else if (!*self->at || psat_is_one_of(*self->at, "%`") ||
               (*self->at == '#' && !psat_is_letter(self->at[1]))) {
      next_line(self);
    } else {
      break;
    }
  }
  return PSAT_OK;
}

static bool take(parser *self, const char *word) {
  return skip_space(self) == PSAT_OK && self->at && psat_scan_word(&self->at, word);
}

static bool take_number(parser *self, int *value) {
  if (!take(self, ""))
    return false;
  const size_t length = strspn(self->at, NAME_PARTS);
  for (int i = 0; i < self->constant_count; i++)
    if (strlen(self->constants[i].name) == length &&
        strncasecmp(self->constants[i].name, self->at, length) == 0) {
      *value = self->constants[i].value;
      self->at += length;
      return true;
    }
  return psat_scan_int(&self->at, value);
}

static bool read_constant(parser *self) {
  int value = 0;
  if (self->constant_count == MOST_CONSTANTS || !take(self, ""))
    return false;
  char *const name = self->constants[self->constant_count].name;
  const size_t length = strspn(self->at, NAME_PARTS);
  psat_print_to(name, sizeof self->constants[0].name, "%.*s", (int)length, self->at);
  self->at += length;
  if (!length || !take(self, "=") || !take_number(self, &value))
    return false;
  self->constants[self->constant_count++].value = value;
  return take(self, ".");
}

static psat_status refuse(const parser *self) {
  return psat_fail_at(self->error, psat_lines_position(self->lines, self->at),
                      "expected a fact such as board(8). num(1..8). or block(1,2).");
}

/* One fact may pool several, as in block(1,2; 3,4). */
static psat_status read_fact(parser *self) {
  const psat_position start = psat_lines_position(self->lines, self->at);
  const predicate meaning = scan_predicate(&self->at);
  self->has_board |= meaning == BOARD;
  do {
    psat_listed_pair pair = {meaning == QUEEN ? PSAT_LISTED_QUEEN : PSAT_LISTED_BLOCK, .base = 1};
    if (meaning == PREDICATES || !take_number(self, &pair.first) ||
        (meaning <= QUEEN ? !take(self, ",") || !take_number(self, &pair.second)
                          : take(self, "..") && !take_number(self, &pair.first)))
      return refuse(self);
    if (meaning <= QUEEN)
      PSAT_TRY(psat_listing_add(&self->listing, pair, start, self->error));
    else
      self->listing.size = PSAT_MAX(self->listing.size, pair.first);
  } while (take(self, ";"));
  return take(self, ")") && take(self, ".") ? PSAT_OK : refuse(self);
}

static bool starts_next_puzzle(const parser *self) {
  const char *at = self->at;
  return self->has_board && at == psat_skip_blanks(psat_lines_peek(self->lines, 0)) &&
         scan_predicate(&at) == BOARD;
}

static psat_status read_statements(parser *self) {
  for (;;) {
    PSAT_TRY(skip_space(self));
    if (!self->at || starts_next_puzzle(self))
      return PSAT_OK;
    if (psat_scan_any(&self->at, "#show"))
      skip_past(self, ".");
    else if (!psat_scan_any(&self->at, "#const"))
      PSAT_TRY(read_fact(self));
    else if (!read_constant(self))
      return psat_fail_at(self->error, psat_lines_position(self->lines, self->at),
                          "expected a constant such as #const n=8.");
  }
}

psat_status psat_asp_read(psat_lines *lines, const psat_read_options *options, psat_puzzle *puzzle,
                          psat_error *error) {
  parser self = {.lines = lines, .at = psat_lines_peek(lines, 0), .error = error};
  const psat_status status = read_statements(&self);
  for (bool is_skipping = status != PSAT_OK; is_skipping && self.at;) {
    next_line(&self);
    is_skipping = self.at && !starts_next_puzzle(&self);
  }
  for (int i = 0; i < self.constant_count && !self.listing.size; i++)
    self.listing.size = strcasecmp(self.constants[i].name, "n") == 0 ? self.constants[i].value : 0;
  return psat_listing_finish(&self.listing, psat_lines_status(lines, status, error), options,
                             puzzle, error);
}
