#include "formats/list.h"

#include "base/scan.h"
#include "formats/row.h"

#include <string.h>

static const char *end_of_string(const char *quote) {
  const char *at = quote + 1;
  while (*at && *at != *quote)
    at += at[0] == '\\' && at[1] ? 2 : 1;
  return at;
}

static bool is_row_string(const char *quote) {
  const char *const end = end_of_string(quote);
  return end - quote > 2 && !psat_is_cell_word(quote + 1, end);
}

bool psat_list_claims(const char *line) {
  line = psat_skip_blanks(line);
  if (*line == '{')
    return !line[1] || *psat_skip_blanks(line + 1) == '"';
  const char *const bracket = strchr(line, '[');
  if (!bracket || psat_is_one_of(*line, "#%/"))
    return false;
  const char *const inside = psat_skip_blanks(bracket + 1);
  return !*inside || psat_is_one_of(*inside, "[({") ||
         (psat_is_one_of(*inside, "\"'") && is_row_string(inside));
}

void psat_list_begin(psat_list *list, psat_lines *lines) {
  list->active = true;
  list->offset = strcspn(psat_lines_peek(lines, 0), "[{");
  list->opened = false;
  list->depth = 0;
  list->key[0] = '\0';
}

static void start_row(psat_list *list, psat_position start) {
  psat_text_clear(&list->row);
  list->row_start = start;
}

/* Whether plain values were gathered. A last comma adds no cell. */
static bool finish_row(psat_list *list) {
  while (list->row.count && psat_is_one_of(list->row.items[list->row.count - 1], " \t,"))
    list->row.items[--list->row.count] = '\0';
  return list->row.count != 0;
}

/* Gives true when the string is a row of its own. */
static bool take_string(psat_list *list, psat_lines *lines, const char *quote, bool gathering) {
  const char *const end = end_of_string(quote);
  const size_t length = (size_t)(end - quote) - 1;
  list->offset += length + (*end != '\0');
  if (list->brackets[list->depth - 1] == '{') {
    if (*end && *psat_skip_blanks(end + 1) == ':')
      psat_print_to(list->key, sizeof list->key, "%.*s", (int)(length % 64), quote + 1);
  } else if (is_row_string(quote)) {
    start_row(list, psat_lines_position(lines, quote + 1));
    psat_text_append(&list->row, quote + 1, length);
    return true;
  } else if (gathering) {
    psat_text_append(&list->row, quote, length + 1 + (*end != '\0'));
  }
  return false;
}

static psat_status abandon(psat_list *list, psat_lines *lines, const char *at, const char *cause,
                           psat_error *error) {
  const psat_position here = psat_lines_position(lines, at);
  list->active = false;
  psat_lines_drop(lines);
  return psat_lines_status(lines, psat_fail_at(error, here, "%s", cause), error);
}

psat_status psat_list_next(psat_list *list, psat_lines *lines, psat_list_event *event,
                           psat_error *error) {
  bool gathering = false;
  for (; !list->opened || list->depth; list->opened = true) {
    const char *const line = psat_lines_peek(lines, 0);
    if (!line)
      return abandon(list, lines, NULL, "the file ends inside a list", error);
    const char *const at = line + list->offset++;
    if (!*at || (*at == '#' && (!gathering || psat_is_letter(*psat_skip_blanks(at + 1))))) {
      psat_text_append(&list->row, " ", gathering);
      psat_lines_drop(lines);
      list->offset = 0;
    } else if (psat_is_one_of(*at, "[({")) {
      if (list->depth == PSAT_MAX_NESTING)
        return abandon(list, lines, at, "lists are nested past the limit of 16", error);
      list->brackets[list->depth++] = *at;
      gathering = *at != '{';
      start_row(list, psat_lines_position(lines, at + 1));
    } else if (psat_is_one_of(*at, "])}")) {
      list->depth--;
      *event = gathering && finish_row(list) ? PSAT_LIST_ROW : PSAT_LIST_CLOSE;
      return psat_text_status(&list->row, error);
    } else if (psat_is_one_of(*at, "\"'")) {
      *event = PSAT_LIST_ROW;
      if (take_string(list, lines, at, gathering))
        return psat_text_status(&list->row, error);
    } else if (gathering) {
      psat_text_char(&list->row, *at);
    }
  }
  list->active = false;
  psat_lines_drop(lines);
  *event = PSAT_LIST_END;
  return PSAT_OK;
}
