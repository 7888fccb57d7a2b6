#include "formats/structured/list.h"

#include "base/scan.h"
#include "formats/grid/cells.h"

#include <string.h>

static const char *end_of_string(const char *quote) {
  const char *at = quote + 1;
  while (*at && *at != *quote)
    at += at[0] == '\\' && at[1] ? 2 : 1;
  return at;
}

static bool is_row_string(const char *quote) {
  const char *const end = end_of_string(quote);
  return end - quote > 2 && !psat_cell_word((psat_span){quote + 1, end});
}

static bool starts_with_key(const char *text) {
  text = psat_skip_blanks(text);
  const char *end = psat_is_one_of(*text, "\"'") ? end_of_string(text) : text;
  end += end > text && *end;
  while (psat_is_letter(*text) && (psat_is_word_part(*end) || *end == '_'))
    end++;
  return end > text && *psat_skip_blanks(end) == ':';
}

const char *psat_find_list(const char *line) {
  const char *bracket = strpbrk(line, "[{");
  if (bracket && strstr(bracket, "] = ")) /* A declaration's own brackets. */
    bracket = strpbrk(strstr(bracket, "] = "), "[{");
  if (!bracket || psat_is_one_of(*psat_skip_blanks(line), "#%/\\") ||
      memchr(line, '&', (size_t)(bracket - line)))
    return NULL;
  const char *const inside = psat_skip_blanks(bracket + 1);
  const bool is_nested = !*inside || psat_is_one_of(*inside, "[({") ||
                         (*bracket == '{' && starts_with_key(inside)) ||
                         (psat_is_one_of(*inside, "\"'") && is_row_string(inside));
  return is_nested ? bracket : NULL;
}

void psat_list_begin(psat_list *list, psat_lines *lines, const char *start) {
  list->active = true;
  list->offset = (size_t)(start - psat_lines_peek(lines, 0));
  list->opened = false;
  list->depth = 0;
}

static void start_row(psat_list *list, psat_position start) {
  psat_text_clear(&list->row);
  list->row_start = start;
}

/* A last comma adds nothing. */
static void drop_last_comma(psat_text *text) {
  size_t end = text->count;
  while (end && psat_is_one_of(text->items[end - 1], " \t\n"))
    end--;
  if (end && text->items[end - 1] == ',')
    text->items[end - 1] = ' ';
}

static psat_status abandon(psat_list *list, psat_lines *lines, const char *at, const char *cause,
                           psat_error *error) {
  const psat_position here = psat_lines_position(lines, at);
  list->active = false;
  psat_lines_drop(lines);
  return psat_lines_status(lines, psat_fail_at(error, here, "%s", cause), error);
}

static bool is_end_of_line(const char *at, bool may_be_cell) {
  return !*at || (at[0] == '/' && at[1] == '/') ||
         (*at == '#' && (!may_be_cell ||
                         (psat_is_blank(at[1]) && psat_is_letter(at[2]) && psat_is_letter(at[3]))));
}

/* Writes one item of a Python or JavaScript literal as JSON has it, and gives its end. */
static const char *respell(psat_text *json, const char *at) {
  const char *end = at;
  if (psat_is_one_of(*at, "\"'")) {
    end = end_of_string(at);
    psat_text_char(json, '"');
    for (const char *inside = at + 1; inside < end; inside++) {
      const bool is_escaped = *inside == '\\' && inside + 1 < end;
      inside += is_escaped;
      psat_text_add(json, (is_escaped && *inside != '\'') || *inside == '"' ? "\\" : "");
      psat_text_char(json, *inside);
    }
    psat_text_add(json, *end ? "\"" : "");
    return end + (*end != '\0');
  }
  if (psat_scan_any(&end, "none|null|nan")) {
    psat_text_add(json, "null");
  } else if (psat_scan_any(&end, "true|false")) {
    psat_text_add(json, psat_lower(*at) == 't' ? "true" : "false");
  } else if (starts_with_key(at) && psat_is_letter(*at)) {
    end += strcspn(at, " \t:");
    psat_text_printf(json, "\"%.*s\"", (int)(end - at), at);
  } else {
    if (psat_is_one_of(*at, "])}"))
      drop_last_comma(json);
    psat_text_char(json, (char)(*at == '(' ? '[' : *at == ')' ? ']' : *at));
    end++;
  }
  return end;
}

static psat_status take_object(psat_list *list, psat_lines *lines, const char *at,
                               psat_error *error) {
  start_row(list, psat_lines_position(lines, at));
  for (int depth = 0; !list->row.failed;) {
    if (!at)
      return abandon(list, lines, NULL, "the file ends inside an object", error);
    if (is_end_of_line(at, false)) {
      psat_text_char(&list->row, '\n');
      psat_lines_drop(lines);
      at = psat_lines_peek(lines, 0);
      continue;
    }
    depth += psat_is_one_of(*at, "[({") - psat_is_one_of(*at, "])}");
    if (depth > PSAT_MAX_NESTING)
      return abandon(list, lines, at, "lists are nested past the limit of 16", error);
    at = respell(&list->row, at);
    if (!depth) {
      list->offset = (size_t)(at - psat_lines_peek(lines, 0));
      return PSAT_OK;
    }
  }
  return psat_no_memory(error);
}

static bool opens_object(psat_lines *lines, const char *at) {
  const char *inside = at + 1;
  for (size_t ahead = 1; inside && !*psat_skip_blanks(inside); ahead++)
    inside = psat_lines_peek(lines, ahead);
  return inside && starts_with_key(inside);
}

/* Gives true when the string is a row of its own. */
static bool take_string(psat_list *list, psat_lines *lines, const char *quote, bool gathering) {
  const char *const end = end_of_string(quote);
  const size_t length = (size_t)(end - quote) - 1;
  const bool is_row = is_row_string(quote);
  list->offset += length + (*end != '\0');
  if (is_row) {
    start_row(list, psat_lines_position(lines, quote + 1));
    psat_text_append(&list->row, quote + 1, length);
  } else if (gathering) {
    psat_text_append(&list->row, quote, length + 1 + (*end != '\0'));
  }
  return is_row;
}

static psat_list_event close_list(psat_list *list, bool gathering) {
  list->depth--;
  drop_last_comma(&list->row);
  return gathering && *psat_skip_blanks(psat_text_string(&list->row)) ? PSAT_LIST_ROW
                                                                      : PSAT_LIST_CLOSE;
}

psat_status psat_list_next(psat_list *list, psat_lines *lines, psat_list_event *event,
                           psat_error *error) {
  bool gathering = false;
  while (!list->opened || list->depth) {
    const char *const line = psat_lines_peek(lines, 0);
    if (!line)
      return abandon(list, lines, NULL, "the file ends inside a list", error);
    const char *const at = line + list->offset++;
    list->opened = true;
    if (is_end_of_line(at, gathering)) {
      psat_text_append(&list->row, " ", gathering);
      psat_lines_drop(lines);
      list->offset = 0;
    } else if (*at == '{' && opens_object(lines, at)) {
      *event = PSAT_LIST_OBJECT;
      return take_object(list, lines, at, error);
    } else if (psat_is_one_of(*at, "[({")) {
      if (list->depth++ == PSAT_MAX_NESTING)
        return abandon(list, lines, at, "lists are nested past the limit of 16", error);
      gathering = true;
      start_row(list, psat_lines_position(lines, at + 1));
    } else if (psat_is_one_of(*at, "])}")) {
      *event = close_list(list, gathering);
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
  *event = PSAT_LIST_END;
  return PSAT_OK;
}

psat_status psat_list_object(const psat_list *list, json_t **object, psat_error *error) {
  json_error_t failure;
  psat_position place = list->row_start;
  *object = json_loadb(list->row.items, list->row.count, JSON_REJECT_DUPLICATES, &failure);
  if (*object)
    return PSAT_OK;
  if (json_error_code(&failure) == json_error_out_of_memory)
    return psat_no_memory(error);
  place.line += (uint64_t)PSAT_MAX(failure.line - 1, 0);
  place.column = 0;
  return psat_fail_at(error, place, "not JSON: %s", failure.text);
}
