#include "base/scan.h"
#include "command/commands/check/checks.h"
#include "command/output/console.h"
#include "command/output/show.h"
#include "engines/judgement.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* An answer such as "2 4 1 3" or "no solution" may be the operand itself. */
static psat_source answer_source(const char *operand) {
  const char *const dot = strrchr(operand, '.');
  const bool is_path =
      strchr(operand, '/') || (dot && dot > operand && psat_is_word_part(dot[-1]) &&
                               psat_is_letter(dot[1]) && psat_is_letter(dot[2]));
  const bool is_answer = psat_denial_in(operand) || strpbrk(operand, " ,\n") ||
                         !operand[strspn(operand, "0123456789[]()")];
  if (*operand && is_answer && !is_path && access(operand, F_OK) != 0)
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), console_deadline()};
  return psat_file_source(operand, console_deadline());
}

static void describe(psat_text *out, const options *given, const psat_puzzle *puzzle,
                     const psat_judgement *verdict) {
  const psat_answer *const answer = &verdict->answer;
  const bool is_denied = psat_answer_denies(answer);
  const uint64_t boards =
      is_denied && verdict->is_valid
          ? 0
          : answer->boards[PSAT_FINISHED_BOARD] + answer->boards[PSAT_UNFINISHED_BOARD];
  if (given->json) {
    psat_object object = {0};
    psat_put_reading(&object, puzzle);
    psat_put_bool(&object, "valid", verdict->is_valid);
    psat_put_count(&object, "answers", boards);
    if (!verdict->is_valid)
      put_violation(&object, &verdict->violation, puzzle->board.width);
    psat_object_write(out, &object);
    return;
  }
  if (!verdict->is_valid) {
    psat_text_printf(out, "invalid, by the rule '%s': %s\n", verdict->violation.rule,
                     verdict->violation.message);
    if (verdict->board.cells)
      show_board(out, &verdict->board, true, &verdict->violation);
  } else if (boards > 1) {
    psat_text_printf(out, "valid: each of the %" PRIu64 " boards is a solution\n", boards);
  } else if (boards) {
    psat_text_add(out, "valid\n");
  } else {
    psat_text_add(out, is_denied || answer->denial ? "valid: there is no solution\n"
                                                   : "valid: that is the number of solutions\n");
  }
}

psat_status check_answer(const options *given, const psat_puzzle *puzzle, psat_text *out,
                         bool *is_valid, psat_error *error) {
  const psat_source source = answer_source(given->operands[1]);
  psat_judgement verdict = {{&puzzle->board, &given->reading}, given->timeout};
  const psat_status status = psat_judge_answer(&verdict, &source, error);
  if (status == PSAT_OK)
    describe(out, given, puzzle, &verdict);
  *is_valid = verdict.is_valid;
  psat_judgement_free(&verdict);
  return status;
}
