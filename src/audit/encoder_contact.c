#include "audit/encoder_contact.h"

#include "audit/formula_check.h"
#include "cnf/dimacs.h"

#include <string.h>

enum { OUTPUT_BYTES = 1 << 30 };

static psat_status read_formula(const psat_reply *reply, psat_cnf *cnf, psat_error *error) {
  return psat_dimacs_read(
      &(psat_source){"output", psat_text_string(&reply->output), reply->output.count, NULL},
      &(psat_dimacs_options){.lenient = true}, cnf, error);
}

/* Free the check's formula and board, even after a failure. */
static psat_status check_reply(const psat_contact *contact, const psat_reply *reply, psat_cnf *cnf,
                               psat_formula_check *check) {
  *check = (psat_formula_check){&reply->puzzle, cnf, contact->context, contact->deadline};
  PSAT_TRY(read_formula(reply, cnf, contact->error));
  return psat_check_formula(check, contact->error);
}

psat_status psat_judge_formula(const psat_contact *contact, psat_finding *finding) {
  psat_cnf cnf;
  psat_formula_check check;
  psat_status status = check_reply(contact, &finding->reply, &cnf, &check);
  finding->fault = PSAT_FAULT_NONE;
  if (status == PSAT_BAD_INPUT) {
    psat_finding_set(finding, PSAT_FAULT_UNREADABLE, "%s", contact->error->message);
    status = PSAT_OK;
  } else if (status == PSAT_OK && check.flaw == PSAT_ALLOWS_TOO_MUCH) {
    finding->violation = check.violation;
    status = psat_finding_blame_board(finding, &check.board, "in a board that the formula allows",
                                      contact->error);
  } else if (status == PSAT_OK && check.flaw == PSAT_EXCLUDES_A_SOLUTION) {
    psat_finding_set(finding, PSAT_FAULT_MISSED, "the formula excludes a solution");
    status = psat_board_copy(&finding->expected, &check.board, contact->error);
  }
  psat_board_free(&check.board);
  psat_cnf_free(&cnf);
  return status;
}

/* A formula that has no model is wrong under any numbering, so there a guess does no harm. */
static psat_status vote(const psat_contact *contact, const psat_reply *reply,
                        int votes[PSAT_MOST_NUMBERINGS]) {
  psat_numbering rules[PSAT_MOST_NUMBERINGS];
  psat_cnf cnf;
  psat_formula_check check;
  const psat_status status = check_reply(contact, reply, &cnf, &check);
  if (status == PSAT_OK && !(check.is_numbering_a_guess && check.flaw == PSAT_ALLOWS_TOO_MUCH)) {
    psat_apply_numbering_rules(&reply->puzzle, &cnf, rules);
    for (int i = 0; i < PSAT_MOST_NUMBERINGS; i++)
      votes[i] += memcmp(&rules[i], &check.numbering, sizeof *rules) == 0;
  }
  psat_board_free(&check.board);
  psat_cnf_free(&cnf);
  return status == PSAT_BAD_INPUT ? PSAT_OK : status;
}

static psat_status refuse_numbering(const char *name, psat_status status, psat_error *error) {
  return psat_fail(error, status,
                   "cannot tell which variables of %s are the cells; let cell (r, c), counted from "
                   "0, be variable r * width + c + 1",
                   name);
}

psat_status psat_learn_numbering(const char *name, psat_contact *contact) {
  int votes[PSAT_MOST_NUMBERINGS] = {0};
  int *const rule = &contact->known.numbering_rule;
  for (const psat_sample *each = contact->samples; each < contact->samples + contact->sample_count;
       each++)
    if (each->count && each->reply.puzzle.height >= PSAT_LEAST_MIDDLING_SIDE)
      PSAT_TRY(vote(contact, &each->reply, votes));
  for (int i = 0; i < PSAT_MOST_NUMBERINGS; i++)
    *rule = votes[i] > votes[*rule] ? i : *rule;
  return votes[*rule] ? PSAT_OK : refuse_numbering(name, PSAT_BAD_USAGE, contact->error);
}

/* The other variables follow the cells, in their own order. */
static psat_status renumber(psat_cnf *cnf, psat_numbering numbering, const psat_board *puzzle,
                            psat_error *error) {
  psat_literal *const images = PSAT_NEW(psat_literal, cnf->variables);
  psat_literal last = psat_board_area(puzzle);
  if (!images)
    return psat_no_memory(error);
  for (int cell = 0; cell < psat_board_area(puzzle); cell++)
    images[abs(psat_cell_literal(numbering, puzzle, cell))] =
        numbering.first < 0 ? -(cell + 1) : cell + 1;
  for (int32_t variable = 1; variable <= cnf->variables; variable++)
    images[variable] = images[variable] ? images[variable] : ++last;
  for (size_t i = 0; i < cnf->literals.count; i++) {
    const psat_literal literal = cnf->literals.items[i];
    cnf->literals.items[i] = literal < 0 ? -images[-literal] : images[literal];
  }
  free(images);
  return PSAT_OK;
}

static psat_status encode(const char *name, psat_contact *contact, psat_reply *reply,
                          psat_cnf *cnf) {
  psat_numbering rules[PSAT_MOST_NUMBERINGS];
  psat_error *const error = contact->error;
  if (!psat_is_conveyed(&contact->known.protocol, &reply->puzzle))
    return psat_fail(error, PSAT_IO_ERROR, "the input of %s has no place for this puzzle's clues",
                     name);
  PSAT_TRY(psat_ask(contact, (psat_question){.output_bytes = OUTPUT_BYTES}, "", reply));
  if (reply->end >= PSAT_REPLY_SLOW)
    return psat_fail(error, PSAT_TIMED_OUT, "time limit reached");
  if (reply->end != PSAT_REPLY_ENDED || reply->status)
    return psat_fail(error, PSAT_IO_ERROR, "the encoder %s %s", name, reply->ending);
  const psat_status status = read_formula(reply, cnf, error);
  if (status == PSAT_BAD_INPUT)
    return psat_fail(error, PSAT_IO_ERROR, "the encoder %s gave no formula that can be read: %s",
                     name, error->message);
  PSAT_TRY(status);
  psat_apply_numbering_rules(&reply->puzzle, cnf, rules);
  const psat_numbering numbering =
      rules[(unsigned)contact->known.numbering_rule % PSAT_MOST_NUMBERINGS];
  return numbering.first ? renumber(cnf, numbering, &reply->puzzle, error)
                         : refuse_numbering(name, PSAT_IO_ERROR, error);
}

psat_status psat_encode_by_contact(const char *name, psat_contact *contact, psat_search *search,
                                   psat_cnf *cnf) {
  psat_reply reply = {0};
  psat_status status = psat_board_copy(&reply.puzzle, search->puzzle, search->error);
  if (status == PSAT_OK)
    status = encode(name, contact, &reply, cnf);
  search->effort.was_disturbed = reply.was_disturbed;
  psat_reply_free(&reply);
  return status;
}
