#include "audit/audit.h"
#include "programs/probing.h"

#include <string.h>

enum { OUTPUT_BYTES = 64 << 20, ODD_SIDE = 13 };
/* A slow case says nothing of the others, in which a real fault may yet show. */
enum { MOST_TIME_OUTS_AT_A_SIZE = 3, MOST_TIME_OUTS = 8 };

static const double USUAL_SECONDS = 10;
/* Hard cases go on while the slowest answer, less the start, took under the first of these. */
static const double QUICK_SECONDS = 0.4;
static const double HARD_CASE_SECONDS = 4;
static const double SLOWDOWN = 10;

static double timeout_of(const psat_audit *audit) {
  return audit->timeout > 0 ? audit->timeout : USUAL_SECONDS;
}

static psat_court court_of(const psat_audit *audit) {
  return (psat_court){&audit->speaker.protocol, audit->numbering, timeout_of(audit),
                      audit->exam.deadline};
}

bool psat_audit_is_over(const psat_audit *audit) {
  return psat_is_accusation(audit->finding.fault) || audit->time_outs >= MOST_TIME_OUTS;
}

void psat_audit_adopt_trial(psat_audit *audit, const char *aim) {
  const psat_finding old = audit->finding;
  audit->finding = audit->trial;
  audit->trial = old;
  psat_print_to(audit->aim, sizeof audit->aim, "%s", aim);
}

psat_status psat_audit_try(psat_audit *audit, const psat_board *puzzle, double seconds) {
  const psat_court court = court_of(audit);
  const psat_patience patience = {seconds > 0 ? PSAT_MIN(seconds, court.timeout) : court.timeout,
                                  OUTPUT_BYTES};
  if (audit->progress)
    audit->progress(audit, puzzle);
  PSAT_TRY(psat_ask(&audit->speaker, puzzle, patience, &audit->trial.reply, audit->exam.error));
  return psat_judge(&court, &audit->trial, audit->exam.error);
}

static psat_status rate_formula(psat_contact *contact, psat_rating *rating) {
  const psat_audit *const audit =
      (const psat_audit *)((const char *)contact - offsetof(psat_audit, contact));
  const psat_court court = court_of(audit);
  psat_finding finding = {contact->reply};
  const psat_status status = psat_judge(&court, &finding, contact->error);
  const bool is_readable = finding.fault < PSAT_FAULT_UNREADABLE;
  *rating = !finding.fault                                             ? PSAT_RIGHT
            : !is_readable                                             ? PSAT_NO_ANSWER
            : finding.fault == PSAT_FAULT_RULE || !contact->with_clues ? PSAT_WELL_SHAPED
                                                                       : PSAT_SOME_BOARD;
  finding.reply = (psat_reply){0};
  psat_finding_free(&finding);
  return status;
}

static void give_up_contact(psat_audit *audit) {
  psat_finding *const finding = &audit->finding;
  const bool is_slow = finding->reply.process.ending == PSAT_OUT_OF_TIME;
  finding->fault = is_slow ? PSAT_FAULT_TIME_OUT : PSAT_FAULT_NO_CONTACT;
  finding->violation.rule = "";
  psat_board_free(&finding->printed);
  psat_print_to(
      finding->message, sizeof finding->message, "%s",
      is_slow ? "no answer in time, even to a tiny puzzle: the program is slow, or it never ends"
              : "the program gave no answer that we could read, so nothing is known about it");
  audit->is_in_contact = false;
}

psat_status psat_audit_begin(psat_audit *audit) {
  psat_exam *const exam = &audit->exam;
  psat_contact *const contact = &audit->contact;
  psat_protocol *const protocol = &audit->speaker.protocol;
  const psat_protocol given = *protocol;
  *contact = (psat_contact){
      &audit->speaker,
      audit->settled,
      {exam->kind, &exam->scope.settings},
      .with_clues = exam->scope.clues || !exam->kind->posed_by_size,
      .size_step = exam->kind->examiner->admits(&exam->scope, ODD_SIDE, ODD_SIDE) ? 1 : 2,
      .timeout = audit->timeout,
      .rate_formula = rate_formula,
      .error = exam->error};
  audit->is_in_contact = audit->settled.delivery && audit->settled.duty;
  if (!audit->is_in_contact) {
    PSAT_TRY(psat_make_contact(contact));
    audit->is_in_contact = contact->is_made;
  }
  if (!audit->is_in_contact) {
    audit->finding.reply = contact->reply;
    contact->reply = (psat_reply){0};
    protocol->sizes = given.sizes;
    give_up_contact(audit);
  }
  audit->declined = contact->declined;
  exam->scope.sizes = protocol->sizes;
  exam->wants_all = protocol->duty != PSAT_SOLVES;
  return PSAT_OK;
}

static psat_status note_trial(psat_audit *audit, const char *aim) {
  const psat_finding *const trial = &audit->trial;
  const psat_board *const puzzle = &trial->reply.puzzle;
  audit->time_outs += trial->fault == PSAT_FAULT_TIME_OUT;
  audit->time_outs_at_size += trial->fault == PSAT_FAULT_TIME_OUT;
  if (trial->fault) {
    if (trial->fault != PSAT_FAULT_TIME_OUT || audit->time_outs == 1)
      psat_audit_adopt_trial(audit, aim);
    return PSAT_OK;
  }
  audit->passed++;
  audit->passed_unsolvable += !trial->expected_count;
  audit->slowest = PSAT_MAX(audit->slowest, trial->reply.time.wall);
  psat_sizes_set(&audit->covered, PSAT_MAX(puzzle->width, puzzle->height), true);
  return audit->passed == 1
             ? psat_note_wording(&audit->contact.wordings, &trial->reply, audit->exam.error)
             : PSAT_OK;
}

psat_status psat_audit_puzzle(psat_audit *audit, const psat_board *puzzle, const char *aim) {
  PSAT_TRY(psat_audit_try(audit, puzzle, 0));
  if (!audit->is_in_contact && (audit->trial.fault || !audit->trial.expected_count))
    return PSAT_OK;
  if (!audit->is_in_contact)
    audit->finding.fault = PSAT_FAULT_NONE;
  audit->is_in_contact = true;
  return note_trial(audit, aim);
}

/* At a size that it has not answered yet, it may say that it does not take it, or answer for
 * another. */
static psat_status is_declined(psat_audit *audit, int size, bool *declines) {
  const psat_reply *const reply = &audit->trial.reply;
  const psat_fault fault = audit->trial.fault;
  *declines = false;
  if (!psat_is_accusation(fault) || psat_sizes_have(&audit->covered, size) ||
      reply->process.ending == PSAT_SIGNALLED || reply->boards.count)
    return PSAT_OK;
  *declines = psat_reply_objects(reply, &audit->contact.wordings);
  for (int taken = PSAT_USUAL_LEAST_SIZE - 1; !*declines && fault == PSAT_FAULT_UNREADABLE &&
                                              (taken = psat_sizes_next(&audit->covered, taken));)
    PSAT_TRY(psat_reply_is_for_size(reply, &audit->speaker.protocol, taken, declines,
                                    audit->exam.error));
  return PSAT_OK;
}

static psat_status ask_within(psat_audit *audit, const psat_board *puzzle, const char *aim,
                              double seconds, bool is_hard) {
  const int size = PSAT_MAX(puzzle->width, puzzle->height);
  bool declines = false;
  if (size != audit->size && audit->time_outs_at_size &&
      !psat_sizes_have(&audit->covered, audit->size) &&
      audit->time_outs >= MOST_TIME_OUTS_AT_A_SIZE)
    return PSAT_ENOUGH;
  audit->time_outs_at_size *= size == audit->size;
  audit->size = size;
  if (audit->time_outs_at_size == MOST_TIME_OUTS_AT_A_SIZE ||
      psat_sizes_have(&audit->declined, size))
    return PSAT_OK;
  const psat_status status = psat_audit_try(audit, puzzle, seconds);
  if (is_hard && audit->passed &&
      (status == PSAT_TIMED_OUT ||
       (status == PSAT_OK && audit->trial.reply.process.ending >= PSAT_OUT_OF_TIME))) {
    audit->too_slow_from = size;
    return PSAT_OK;
  }
  PSAT_TRY(status);
  PSAT_TRY(is_declined(audit, size, &declines));
  if (declines) {
    psat_sizes_set(&audit->declined, size, true);
    psat_sizes_set(&audit->exam.scope.sizes, size, false);
    psat_sizes_set(&audit->speaker.protocol.sizes, size, false);
    return PSAT_OK;
  }
  PSAT_TRY(note_trial(audit, aim));
  return psat_audit_is_over(audit) ? PSAT_ENOUGH : PSAT_OK;
}

static bool is_slowing(const psat_audit *audit) {
  return audit->slowest - audit->contact.startup > QUICK_SECONDS;
}

static psat_status ask_if_quick(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  psat_audit *const audit = (psat_audit *)exam;
  const bool is_requested = exam->scope.max_size && exam->kind->posed_by_size;
  if (!audit->too_slow_from && !is_requested && is_slowing(audit))
    audit->too_slow_from = PSAT_MAX(puzzle->width, puzzle->height);
  if (audit->too_slow_from || audit->time_outs)
    return PSAT_OK;
  return ask_within(audit, puzzle, aim,
                    is_requested || !audit->passed ? 0 : HARD_CASE_SECONDS + audit->contact.startup,
                    true);
}

static psat_status ask(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  psat_audit *const audit = (psat_audit *)exam;
  /* On empty boards, a program that has been slowing down is not stuck: it is at its limit. */
  if (!audit->contact.with_clues && !exam->scope.max_size && is_slowing(audit))
    return ask_if_quick(exam, puzzle, aim);
  /* After a first time-out, waiting as long again would tell nothing new. */
  return ask_within(audit, puzzle, aim,
                    audit->time_outs ? PSAT_MAX(1, SLOWDOWN * audit->slowest) : 0, false);
}

psat_status psat_audit_run_series(psat_audit *audit,
                                  psat_status (*ask_case)(psat_exam *, const psat_board *,
                                                          const char *)) {
  audit->exam.ask = ask_case;
  audit->exam.error->status = PSAT_OK;
  const psat_status status = psat_exam_run(&audit->exam);
  return status == PSAT_ENOUGH && audit->exam.error->status != PSAT_ENOUGH ? PSAT_OK : status;
}

psat_status psat_audit_series(psat_audit *audit) {
  psat_exam *const exam = &audit->exam;
  if (!audit->is_in_contact)
    return PSAT_OK;
  if (audit->speaker.protocol.delivery == PSAT_BY_NOTHING)
    exam->scope.max_size = psat_sizes_next(&exam->scope.sizes, 0);
  exam->ask_if_quick = ask_if_quick;
  PSAT_TRY(psat_audit_run_series(audit, ask));
  const psat_fault fault = audit->finding.fault;
  if (!audit->contact.is_made && audit->passed == audit->passed_unsolvable &&
      (fault == PSAT_FAULT_UNREADABLE || fault == PSAT_FAULT_CRASH))
    give_up_contact(audit);
  return PSAT_OK;
}

void psat_audit_free(psat_audit *audit) {
  psat_finding_free(&audit->finding);
  psat_finding_free(&audit->trial);
  psat_contact_free(&audit->contact);
  psat_scratch_close(&audit->speaker.scratch);
}
