/* What a solver is given, and the options that say so. */
#include "audit/connect/connect.h"

#include "formats/writer.h"

#include <string.h>

const char *const psat_delivery_names[] = {"stdin",      "file", "size",       "line",
                                           "size-stdin", "none", "name-stdin", NULL};
const char *const psat_header_names[] = {"size", "none", "both", "cases", "number", NULL};
const char *const psat_program_task_names[] = {"solve", "count", "all", "encode", NULL};
const char *const psat_none_names[] = {"words", "silence", "error", NULL};

psat_request psat_plain_request(const psat_kind *kind, const psat_deadline *deadline) {
  return (psat_request){kind,
                        {psat_sizes_between(1, PSAT_MAX_ORDINARY_SIDE)},
                        .deadline = deadline,
                        .protocol.open = ".",
                        .none = PSAT_NONE_UNSTATED};
}

psat_variant psat_variant_of(const psat_board *puzzle) {
  psat_variant variant = {.with_clues = !puzzle->kind->posed_by_size || psat_has_clues(puzzle),
                          .number = psat_header_number(puzzle)};
  psat_print_to(variant.kind, sizeof variant.kind, "%s", puzzle->kind->name);
  return variant;
}

bool psat_is_same_variant(psat_variant first, psat_variant second) {
  return strcmp(first.kind, second.kind) == 0 && first.with_clues == second.with_clues &&
         first.number == second.number;
}

bool psat_is_conveyed(const psat_session *session, const psat_board *puzzle) {
  const psat_connection *const connection = &session->connection;
  const psat_delivery delivery = connection->protocol.delivery;
  if (session->subject->engine)
    return true;
  if (psat_has_clues(puzzle) &&
      (puzzle->kind->has_regions || !connection->variant.with_clues || delivery == PSAT_BY_SIZE ||
       delivery == PSAT_BY_SIZE_ON_STDIN || delivery == PSAT_BY_NOTHING))
    return false;
  if (connection->entry == PSAT_BY_CHANGE && connection->change.type == PSAT_GRID_LITERAL &&
      (puzzle->width != connection->change.size || puzzle->height != connection->change.size))
    return false;
  if (psat_header_number(puzzle) == connection->variant.number)
    return true;
  if (connection->entry == PSAT_AS_FUNCTION)
    return psat_takes_number(&connection->function, connection->variant);
  return session->request->dialect ? psat_dialect_has_number(session->request->dialect)
                                   : connection->protocol.header == PSAT_HEADER_NUMBER;
}

static void write_header(psat_text *text, psat_header_style header, const psat_board *puzzle) {
  const int number = psat_header_number(puzzle);
  if (header == PSAT_HEADER_NONE)
    return;
  psat_text_add(text, header == PSAT_HEADER_CASES ? "1\n" : "");
  if (header == PSAT_HEADER_BOTH || puzzle->width != puzzle->height)
    psat_text_printf(text, "%d ", puzzle->height);
  psat_text_printf(text, "%d", puzzle->width);
  if (number > (header == PSAT_HEADER_BOTH || header == PSAT_HEADER_NUMBER ? 0 : 1))
    psat_text_printf(text, " %d", number);
  psat_text_char(text, '\n');
}

/* Null for a kind whose puzzles are only cells. */
static const psat_notation *notation_of(const psat_protocol *protocol, const psat_kind *kind) {
  const psat_notation *const first = psat_notations_of(kind);
  for (const psat_notation *notation = first; notation && notation->name; notation++)
    if (strcmp(notation->name, protocol->form) == 0)
      return notation;
  return first;
}

psat_protocol psat_contract_protocol(const psat_kind *kind) {
  if (kind->has_regions)
    return (psat_protocol){.header = PSAT_HEADER_NUMBER, "numbers-0"};
  return kind->has_signs
             ? (psat_protocol){.form = "list", .open = "."}
             : (psat_protocol){kind->posed_by_size ? PSAT_BY_SIZE_ON_STDIN : PSAT_BY_STDIN,
                               .open = "."};
}

void psat_write_input(psat_text *text, const psat_protocol *protocol, const psat_board *puzzle) {
  const psat_notation *const notation = notation_of(protocol, puzzle->kind);
  const bool is_one_line = protocol->delivery == PSAT_BY_LINE;
  const psat_spelling spelling = {
      *protocol->values ? protocol->values : puzzle->kind->symbols, protocol->open,
      notation && notation->separator && !*protocol->separator ? notation->separator
                                                               : protocol->separator,
      notation ? notation->marks : NULL};
  if (protocol->delivery == PSAT_BY_NOTHING || protocol->delivery == PSAT_BY_SIZE)
    return;
  if (!is_one_line && !(notation && notation->has_own_header))
    write_header(text, protocol->header, puzzle);
  if (notation)
    notation->write(text, puzzle, &spelling);
  else if (protocol->delivery != PSAT_BY_SIZE_ON_STDIN)
    psat_write_cells(text, puzzle, &spelling, is_one_line ? "" : "\n");
}

static void add_option(psat_text *text, const char *option, const char *value) {
  psat_text_printf(text, " --%s ", option);
  psat_text_shell_word(text, strcmp(value, " ") == 0    ? "space"
                             : strcmp(value, "\t") == 0 ? "tab"
                                                        : value);
}

static void write_spelling(psat_text *text, const psat_protocol *protocol, const psat_kind *kind) {
  const psat_notation *const notation = notation_of(protocol, kind);
  if (notation)
    add_option(text, "form", notation->name);
  add_option(text, "separator", protocol->separator);
  if (!kind->has_regions)
    add_option(text, "open", protocol->open);
  if (*protocol->values)
    add_option(text, "values", protocol->values);
}

void psat_write_connection(psat_text *text, const psat_session *session) {
  const psat_connection *const connection = &session->connection;
  const psat_protocol *const protocol = &connection->protocol;
  const psat_output_format *const format = &connection->format;
  const psat_request *const request = session->request;
  const bool is_program =
      connection->entry == PSAT_AS_PROGRAM && !session->subject->engine && !format->is_contract;
  if (is_program || format->is_contract)
    psat_text_printf(text, "--%s%s ", is_program ? "input " : "contract",
                     is_program ? psat_delivery_names[protocol->delivery] : "");
  psat_text_printf(text, "--task %s", psat_program_task_names[format->task]);
  if (connection->entry == PSAT_AS_FUNCTION && (request->function || !format->is_contract))
    add_option(text, "function", connection->function.name);
  if (is_program && !request->dialect && (protocol->header || connection->variant.with_clues))
    add_option(text, "header", psat_header_names[protocol->header]);
  if (is_program && !request->dialect && connection->variant.with_clues)
    write_spelling(text, protocol, request->kind);
  if (format->none != PSAT_NONE_UNSTATED)
    add_option(text, "none", psat_none_names[format->none]);
  else if (is_program && (format->none_is_error || format->none_is_silent))
    add_option(text, "none",
               psat_none_names[format->none_is_error ? PSAT_NONE_BY_ERROR : PSAT_NONE_BY_SILENCE]);
  for (const char *at = request->typed; at && *at; at += strcspn(at, "\n") + 1) {
    char line[256];
    psat_print_to(line, sizeof line, "%.*s", (int)strcspn(at, "\n"), at);
    psat_text_add(text, " --type ");
    psat_text_shell_word(text, line);
  }
}

void psat_describe_entry(const psat_session *session, char *text, size_t size) {
  static const char *const literals[] = {"size", "puzzle", "name of its input file"};
  const psat_connection *const connection = &session->connection;
  const psat_solver_source *const source = session->subject ? session->subject->source : NULL;
  if (!source)
    *text = '\0';
  else if (connection->entry == PSAT_AS_FUNCTION)
    psat_print_to(text, size, "by calling %s in %s", connection->function.name, source->name);
  else if (connection->entry == PSAT_BY_CHANGE)
    psat_print_to(
        text, size, "by changing the %s on line %d, in a copy of %s",
        literals[connection->change.type],
        psat_code_line(&source->code, source->code.lexemes.items[connection->change.lexeme].start),
        source->name);
  else
    psat_print_to(text, size, "by running %s as a program", source->name);
}
