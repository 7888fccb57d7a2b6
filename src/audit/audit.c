#include "audit/audit.h"

#include "audit/encoder_contact.h"
#include "base/scan.h"

#include <string.h>

enum { OUTPUT_BYTES = 64 << 20 };
/* A slow case says nothing of the others, in which a real fault may yet show. */
enum { MOST_TIME_OUTS_AT_A_SIZE = 3, MOST_TIME_OUTS = 8, MOST_REFUSALS_AT_A_SIZE = 3 };

static const double USUAL_SECONDS = 10;
/* Hard cases go on while the slowest answer took under the first of these. */
static const double QUICK_SECONDS = 0.4;
static const double HARD_CASE_SECONDS = 4;
static const double SLOWDOWN = 10;

static double timeout_of(const psat_audit *audit) {
  return audit->request->timeout > 0 ? audit->request->timeout : USUAL_SECONDS;
}

void psat_audit_init(psat_audit *audit, const psat_audit_request *request, psat_subject *subject,
                     psat_error *error) {
  *audit = (psat_audit){
      {request->kind, request->scope, .random = {request->seed}, .deadline = request->deadline,
       .error = error},
      request,
      .contact = {subject, request->kind, request->scope.settings, request->settled,
                  request->scope.sizes, .timeout = request->timeout, .deadline = request->deadline,
                  .judge_formula = psat_judge_formula, .context = request->numbering,
                  .error = error, .known.protocol = request->protocol}};
}

bool psat_audit_is_over(const psat_audit *audit) {
  return (psat_is_accusation(audit->finding.fault) && !audit->request->goes_on) ||
         audit->time_outs >= MOST_TIME_OUTS || audit->finding.fault == PSAT_FAULT_NO_CONTACT ||
         (audit->request->most_cases && audit->asked.count >= audit->request->most_cases) ||
         (audit->has_met && !audit->contact.is_made);
}

void psat_audit_adopt_trial(psat_audit *audit, const char *aim) {
  const psat_finding old = audit->finding;
  audit->finding = audit->trial;
  audit->trial = old;
  psat_print_to(audit->aim, sizeof audit->aim, "%s", aim);
}

psat_status psat_audit_try(psat_audit *audit, const psat_board *puzzle, double seconds) {
  const double timeout = timeout_of(audit);
  if (audit->progress)
    audit->progress(audit, puzzle);
  return psat_examine(&audit->contact, puzzle,
                      (psat_patience){seconds > 0 ? PSAT_MIN(seconds, timeout) : timeout,
                                      PSAT_MAX(timeout, USUAL_SECONDS), OUTPUT_BYTES},
                      &audit->trial);
}

static void report_no_contact(psat_audit *audit) {
  psat_finding *const finding = &audit->finding;
  psat_reply *const attempt = &audit->contact.samples[0].reply;
  psat_finding_free(finding);
  *finding = (psat_finding){*attempt, .violation.rule = ""};
  *attempt = (psat_reply){0};
  audit->aim[0] = '\0';
  if (finding->reply.end >= PSAT_REPLY_SLOW)
    psat_finding_set(
        finding, PSAT_FAULT_TIME_OUT,
        "no answer in time, even to a tiny puzzle: the program is slow, or it never ends");
  else
    psat_finding_set(finding, PSAT_FAULT_NO_CONTACT, "%s, so nothing is known about it",
                     finding->reply.end == PSAT_REPLY_ENDLESS ? "the program's output is endless"
                     : audit->contact.obstacle ? "we could not make enough of the program's replies"
                                               : "the program's replies do not follow our puzzles");
}

void psat_audit_restart(psat_audit *audit, const psat_audit_request *request,
                        psat_subject *subject) {
  void (*const progress)(const psat_audit *, const psat_board *) = audit->progress;
  psat_error *const error = audit->exam.error;
  psat_audit_free(audit);
  psat_audit_init(audit, request, subject, error);
  audit->progress = progress;
}

void psat_audit_give_up(psat_audit *audit, psat_fault fault, const char *reason) {
  if (audit->contact.is_made)
    report_no_contact(audit);
  audit->has_met = true;
  audit->contact.is_made = false;
  audit->finding.violation.rule = "";
  psat_finding_set(&audit->finding, fault, "%s", reason);
}

void psat_audit_give_up_on_build(psat_audit *audit, const char *log) {
  const char *line = log; /* The first that names an error, and is no quotation of the source. */
  for (const char *found = log; (found = strstr(found, "rror")); found += strcspn(found, "\n")) {
    for (line = found; line > log && line[-1] != '\n';)
      line--;
    if (!psat_is_blank(*line))
      break;
    line = log;
  }
  psat_audit_give_up(audit, PSAT_FAULT_NO_BUILD, "");
  psat_finding_set(&audit->finding, PSAT_FAULT_NO_BUILD, "it does not build: %.*s",
                   (int)strcspn(line, "\n"), line);
  psat_text_add(&audit->finding.reply.errors, line[strcspn(line, "\n")] ? log : "");
}

psat_status psat_audit_sort(psat_audit *audit, const psat_board *puzzle, psat_sort *sort) {
  psat_exam *const exam = &audit->exam;
  if (!puzzle)
    PSAT_TRY(psat_exam_clear(exam, 1, 1));
  *sort = psat_sort_of(puzzle ? puzzle : &exam->work);
  sort->with_clues |= exam->scope.clues || (audit->has_met && audit->contact.known.sort.with_clues);
  return PSAT_OK;
}

psat_status psat_audit_meet(psat_audit *audit, const psat_board *puzzle) {
  psat_contact *const contact = &audit->contact;
  psat_exam *const exam = &audit->exam;
  psat_sort sort;
  PSAT_TRY(psat_audit_sort(audit, puzzle, &sort));
  if (audit->has_met && (!contact->is_made || psat_is_same_sort(sort, contact->known.sort)))
    return PSAT_OK;
  contact->known = (psat_knowledge){sort, audit->request->protocol};
  contact->is_made = false;
  contact->preferred_size = puzzle ? puzzle->height : 0;
  psat_settings_of_sort(&contact->settings, exam->kind, sort);
  audit->has_met = true;
  PSAT_TRY(psat_make_contact(contact));
  if (!contact->is_made)
    report_no_contact(audit);
  exam->wants_all = contact->known.protocol.duty != PSAT_SOLVES;
  if (contact->known.is_picky && !audit->request->settled.sizes)
    exam->scope.sizes = contact->known.answered;
  return PSAT_OK;
}

static bool is_required(const psat_audit *audit) {
  return audit->has_own_puzzles || audit->request->settled.sizes;
}

/* Endless output below all its sizes is a prompt that asks again. */
static bool is_refusal(const psat_audit *audit) {
  const psat_finding *const trial = &audit->trial;
  const int side = trial->reply.puzzle.height;
  const int least = psat_sizes_next(&audit->contact.known.answered, 0);
  if (side < PSAT_LEAST_MIDDLING_SIDE && side < least && !audit->contact.known.sort.with_clues &&
      (trial->reply.end == PSAT_REPLY_ENDLESS ||
       (trial->is_void && trial->answer.saying == PSAT_SAYS_OTHERWISE)))
    return true;
  return trial->fault == PSAT_FAULT_DECLINED;
}

static void note_right(psat_audit *audit) {
  const psat_finding *const trial = &audit->trial;
  const psat_board *const puzzle = &trial->reply.puzzle;
  const int size = PSAT_MAX(puzzle->width, puzzle->height);
  (void)psat_hash_set_add(&audit->right, psat_board_hash(puzzle), &(psat_error){0});
  audit->passed++;
  audit->passed_unsolvable += !trial->is_solvable;
  audit->slowest =
      PSAT_MAX(audit->slowest, trial->reply.time.cpu - audit->contact.known.startup.cpu);
  if (size <= PSAT_MAX_ORDINARY_SIDE)
    psat_sizes_set(&audit->covered, size, true);
  audit->current.right += size >= PSAT_LEAST_MIDDLING_SIDE;
  audit->most_at_a_size = PSAT_MAX(audit->most_at_a_size, audit->current.right);
}

static void note_trial(psat_audit *audit, const char *aim) {
  psat_finding *const trial = &audit->trial;
  const int side = trial->reply.puzzle.height;
  psat_testimony_add(&audit->testimony, &trial->reply.puzzle, &trial->answer,
                     audit->contact.known.protocol.duty);
  if (is_refusal(audit) && !is_required(audit)) {
    psat_sizes_set(&audit->declined, side, true);
    audit->current.refusals++;
    return;
  }
  if (is_refusal(audit) && trial->fault != PSAT_FAULT_DECLINED)
    psat_finding_set(trial, PSAT_FAULT_DECLINED, "the program gives no answer for size %d, and %s",
                     side, trial->reply.ending);
  if (trial->is_void && !trial->fault && audit->has_own_puzzles)
    psat_finding_set(trial, PSAT_FAULT_GAVE_UP,
                     "it shows no solution, but does not say that there is none");
  audit->time_outs += trial->fault == PSAT_FAULT_TIME_OUT;
  audit->current.time_outs += trial->fault == PSAT_FAULT_TIME_OUT;
  if (!trial->fault && !trial->is_void)
    note_right(audit);
  else if (trial->fault && (!audit->finding.fault || ((psat_is_accusation(trial->fault) ||
                                                       trial->fault == PSAT_FAULT_NO_CONTACT) &&
                                                      !psat_is_accusation(audit->finding.fault))))
    psat_audit_adopt_trial(audit, aim);
}

psat_status psat_audit_puzzle(psat_audit *audit, const psat_board *puzzle, const char *aim) {
  audit->has_own_puzzles = true;
  PSAT_TRY(psat_audit_meet(audit, puzzle));
  if (!audit->contact.is_made)
    return PSAT_OK;
  PSAT_TRY(psat_audit_try(audit, puzzle, 0));
  note_trial(audit, aim);
  return PSAT_OK;
}

psat_status psat_audit_end_series(psat_audit *audit) {
  audit->has_enough = true;
  return PSAT_CANCELLED;
}

/* Being late is the machine's doing, and must not shorten an audit that then passes. */
static bool is_past_its_limit(const psat_audit *audit, bool is_hard) {
  const psat_finding *const trial = &audit->trial;
  if (trial->fault == PSAT_FAULT_GAVE_UP)
    return is_hard || trial->reply.end == PSAT_REPLY_EXHAUSTED;
  return is_hard && (trial->reply.end == PSAT_REPLY_SLOW || trial->reply.end == PSAT_REPLY_ENDLESS);
}

static psat_status ask_within(psat_audit *audit, const psat_board *puzzle, const char *aim,
                              double seconds, bool is_hard) {
  const int size = PSAT_MAX(puzzle->width, puzzle->height);
  psat_size_record *const record = &audit->current;
  const size_t asked = audit->asked.count;
  if (size != record->size && record->time_outs && !record->right &&
      audit->time_outs >= MOST_TIME_OUTS_AT_A_SIZE)
    return psat_audit_end_series(audit);
  if (size != record->size)
    *record = (psat_size_record){size};
  PSAT_TRY(psat_hash_set_add(&audit->asked, psat_board_hash(puzzle), audit->exam.error));
  if (audit->asked.count == asked || record->time_outs == MOST_TIME_OUTS_AT_A_SIZE ||
      record->refusals == MOST_REFUSALS_AT_A_SIZE)
    return PSAT_OK;
  const psat_status status = psat_audit_try(audit, puzzle, seconds);
  if (audit->passed && (status == PSAT_OK ? is_past_its_limit(audit, is_hard)
                                          : is_hard && status == PSAT_TIMED_OUT)) {
    audit->too_slow_from = audit->too_slow_from ? audit->too_slow_from : size;
    return PSAT_OK;
  }
  PSAT_TRY(status);
  note_trial(audit, aim);
  return psat_audit_is_over(audit) ? psat_audit_end_series(audit) : PSAT_OK;
}

static psat_status ask_if_quick(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  psat_audit *const audit = (psat_audit *)exam;
  const bool is_requested = exam->scope.max_size && exam->kind->posed_by_size;
  if (!audit->too_slow_from && !is_requested && audit->slowest > QUICK_SECONDS)
    audit->too_slow_from = PSAT_MAX(puzzle->width, puzzle->height);
  if (audit->too_slow_from || audit->time_outs || psat_is_accusation(audit->finding.fault))
    return PSAT_OK;
  return ask_within(audit, puzzle, aim, is_requested || !audit->passed ? 0 : HARD_CASE_SECONDS,
                    true);
}

static psat_status ask(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  psat_audit *const audit = (psat_audit *)exam;
  /* On empty boards, a program that has been slowing down is not stuck: it is at its limit. */
  if (!audit->contact.known.sort.with_clues && !exam->scope.max_size &&
      audit->slowest > QUICK_SECONDS)
    return ask_if_quick(exam, puzzle, aim);
  /* After a first time-out, waiting as long again would tell nothing new. */
  return ask_within(audit, puzzle, aim,
                    audit->time_outs ? PSAT_MAX(1, SLOWDOWN * audit->slowest) : 0, false);
}

psat_status psat_audit_run_series(psat_audit *audit,
                                  psat_status (*ask_case)(psat_exam *, const psat_board *,
                                                          const char *)) {
  audit->exam.ask = ask_case;
  audit->has_enough = false;
  const psat_status status = psat_exam_run(&audit->exam);
  return audit->has_enough ? PSAT_OK : status;
}

psat_status psat_audit_series(psat_audit *audit) {
  psat_exam *const exam = &audit->exam;
  PSAT_TRY(psat_audit_meet(audit, NULL));
  if (!audit->contact.is_made)
    return PSAT_OK;
  psat_scope_narrow_to_one(&exam->scope,
                           audit->contact.known.is_picky || audit->request->settled.sizes);
  exam->ask_if_quick = ask_if_quick;
  return psat_audit_run_series(audit, ask);
}

void psat_audit_free(psat_audit *audit) {
  psat_finding_free(&audit->finding);
  psat_finding_free(&audit->trial);
  psat_contact_free(&audit->contact);
  psat_testimony_free(&audit->testimony);
  psat_board_free(&audit->exam.work);
  free(audit->asked.slots);
  free(audit->right.slots);
}
