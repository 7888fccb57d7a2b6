#include "formats/structured/facts.h"

#include "base/scan.h"

#include <string.h>

static const char NAME_PARTS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

static bool scan_predicate(const char **cursor, const char *names) {
  const char *at = *cursor;
  if (!psat_scan_any(&at, names) || *psat_skip_blanks(at) != '(')
    return false;
  *cursor = psat_skip_blanks(at) + 1;
  return true;
}

static bool is_fact(const char *line, const char *predicates) {
  return scan_predicate(&line, predicates) && strchr(line, ')') &&
         psat_is_word_part(line[strspn(line, " \t(")]) && (*line != '(' || strstr(line, "))"));
}

bool psat_facts_claim(psat_lines *lines, size_t ahead, const char *predicates, bool or_none) {
  const char *line = psat_skip_blanks(psat_lines_peek(lines, ahead));
  const char *rest = line;
  if (!psat_scan_any(&rest, "#const|#show") &&
      !(psat_scan_word(&rest, "%*") && rest[strspn(rest, "*")] != '%'))
    return is_fact(line, predicates);
  for (bool in_comment = false; line; line = psat_lines_peek(lines, ++ahead)) {
    line = psat_skip_blanks(line);
    if (!in_comment && psat_is_letter(*line))
      return is_fact(line, predicates);
    in_comment = (in_comment || strstr(line, "%*")) && !strstr(line, "*%");
  }
  return or_none;
}

static void next_line(psat_facts *self) {
  psat_lines_drop(self->lines);
  self->at = psat_lines_peek(self->lines, 0);
}

static void skip_past(psat_facts *self, const char *end) {
  while (self->at && !strstr(self->at, end))
    next_line(self);
  self->at = self->at ? strstr(self->at, end) + strlen(end) : NULL;
}

static psat_status skip_space(psat_facts *self) {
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

bool psat_facts_take(psat_facts *self, const char *word) {
  return skip_space(self) == PSAT_OK && self->at && psat_scan_word(&self->at, word);
}

bool psat_facts_take_number(psat_facts *self, int *value) {
  if (!psat_facts_take(self, ""))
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

static bool read_constant(psat_facts *self) {
  int value = 0;
  if (self->constant_count == PSAT_MOST_CONSTANTS || !psat_facts_take(self, ""))
    return false;
  char *const name = self->constants[self->constant_count].name;
  const size_t length = strspn(self->at, NAME_PARTS);
  psat_print_to(name, sizeof self->constants[0].name, "%.*s", (int)length, self->at);
  self->at += length;
  if (!length || !psat_facts_take(self, "=") || !psat_facts_take_number(self, &value))
    return false;
  self->constants[self->constant_count++].value = value;
  return psat_facts_take(self, ".");
}

bool psat_facts_take_predicate(psat_facts *facts, const char *names) {
  return psat_facts_take(facts, "") && scan_predicate(&facts->at, names);
}

int psat_facts_constant(const psat_facts *facts, const char *name) {
  for (int i = 0; i < facts->constant_count; i++)
    if (strcasecmp(facts->constants[i].name, name) == 0)
      return facts->constants[i].value;
  return 0;
}

static bool is_at_opener(const psat_facts *self) {
  const char *at = self->at;
  return scan_predicate(&at, self->opener);
}

static bool starts_next_puzzle(const psat_facts *self) {
  return self->is_opened && self->at == psat_skip_blanks(psat_lines_peek(self->lines, 0)) &&
         is_at_opener(self);
}

static psat_status read_fact(psat_facts *self) {
  self->is_opened |= is_at_opener(self);
  if ((self->read_fact(self, psat_lines_position(self->lines, self->at)) &&
       psat_facts_take(self, ".")) ||
      self->status != PSAT_OK)
    return self->status;
  return psat_fail_at(self->error, psat_lines_position(self->lines, self->at),
                      "expected a fact such as %s", self->expected);
}

static psat_status read_statements(psat_facts *self) {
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

psat_status psat_facts_read(psat_facts *facts) {
  facts->at = psat_lines_peek(facts->lines, 0);
  const psat_status status = read_statements(facts);
  for (bool is_skipping = status != PSAT_OK; is_skipping && facts->at;) {
    next_line(facts);
    is_skipping = facts->at && !starts_next_puzzle(facts);
  }
  return psat_lines_status(facts->lines, status, facts->error);
}
