#include "jobs/jobs.h"

#include "formats/one_line.h"

#include <inttypes.h>
#include <string.h>

bool psat_turn_flush(psat_turn *current) {
  const psat_options *const given = current->given;
  if (!given->print)
    return !current->out.failed;
  const bool goes_on = given->print(&current->out);
  if (goes_on && current->warnings.count)
    given->complain(psat_text_string(&current->warnings));
  psat_text_clear(&current->warnings);
  return goes_on;
}

void psat_tell(const psat_options *given, json_t *news) {
  psat_text text = {0};
  psat_json_write(&text, news);
  if (given->listener && !text.failed)
    given->listener(psat_text_string(&text), given->listener_data);
  psat_text_free(&text);
}

void psat_turn_warn(psat_turn *current, const char *label, const char *lines) {
  for (size_t length = 0; *lines; lines += length + (lines[length] != '\0')) {
    length = strcspn(lines, "\n");
    psat_text_printf(&current->warnings, "%s: %.*s\n", label, (int)length, lines);
  }
}

void psat_turn_free(psat_turn *current) {
  psat_puzzle_free(&current->puzzle);
  psat_text_free(&current->out);
  psat_text_free(&current->warnings);
}

void psat_turn_fail(psat_turn *current, const psat_error *error) {
  if (current->is_one_of_many && error->status == PSAT_ENGINE_FAULT) {
    psat_turn_name(current, &current->warnings);
    psat_text_add(&current->warnings, ": ");
  }
  psat_text_printf(&current->warnings, "%s\n", error->message);
  current->code = psat_worse_exit(current->code, psat_exit_code_of(error->status));
  if (current->failure)
    *current->failure = *error;
  current->is_last |= error->status == PSAT_BAD_USAGE || error->status == PSAT_CANCELLED;
}

void psat_turn_name(const psat_turn *current, psat_text *out) {
  const psat_position at = current->puzzle.position;
  if (strcmp(at.file, PSAT_OPERAND_NAME) == 0)
    psat_one_line_write(out, &current->puzzle.board);
  else
    psat_text_printf(out, "%s:%" PRIu64, at.file, at.line);
}

void psat_turn_warn_of_doubt(psat_turn *current) {
  if (!*current->puzzle.doubt)
    return;
  psat_text_add(&current->warnings, "warning: ");
  psat_turn_name(current, &current->warnings);
  psat_text_printf(&current->warnings, ": %s\n", current->puzzle.doubt);
}

void psat_turn_title(psat_turn *current) {
  if (!current->is_one_of_many)
    return;
  psat_text_add(&current->out, current->number > 1 ? "\n# " : "# ");
  psat_turn_name(current, &current->out);
  psat_text_char(&current->out, '\n');
}

int psat_exit_code_of(psat_status status) {
  if (status == PSAT_OK)
    return PSAT_EXIT_DONE;
  return psat_is_limit(status) ? PSAT_EXIT_OPEN : PSAT_EXIT_TROUBLE;
}

int psat_exit_code_of_verdict(psat_verdict verdict) {
  static const int codes[] = {[PSAT_UNKNOWN] = PSAT_EXIT_OPEN,
                              [PSAT_SOLVED] = PSAT_EXIT_DONE,
                              [PSAT_UNSOLVABLE] = PSAT_EXIT_NO};
  return codes[verdict];
}

int psat_worse_exit(int first, int second) {
  static const int ranks[] = {
      [PSAT_EXIT_DONE] = 0, [PSAT_EXIT_OPEN] = 1, [PSAT_EXIT_NO] = 2, [PSAT_EXIT_TROUBLE] = 3};
  return ranks[first] >= ranks[second] ? first : second;
}
