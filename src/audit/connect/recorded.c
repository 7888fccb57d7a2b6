#include "audit/connect/subjects.h"

#include "base/io/decoder.h"

#include <string.h>

enum { MOST_BYTES = 64 << 20 };

void psat_write_cases(psat_text *out, const psat_case_list *cases, const psat_request *request) {
  const psat_protocol protocol = psat_contract_protocol(request->kind);
  for (size_t i = 0; i < cases->cases.count; i++)
    if (psat_is_required(&cases->cases.items[i], request->task, &request->scope))
      psat_write_input(out, &protocol, &cases->cases.items[i].puzzle);
}

static psat_status ask(psat_subject *subject, const psat_question *question, psat_reply *reply,
                       psat_error *error) {
  const psat_recorded *const self = (const psat_recorded *)subject;
  reply->end = PSAT_REPLY_MISSING;
  for (size_t i = 0; i < self->replies.count && reply->end; i++) {
    const psat_recorded_reply *const each = &self->replies.items[i];
    if (strcmp(psat_text_string(&each->input), question->input) != 0)
      continue;
    psat_text_printf(&reply->call, "puzzle %zu of the cases", i + 1);
    if (!each->end)
      break;
    psat_text_append(&reply->output, each->start, (size_t)(each->end - each->start));
    reply->end = PSAT_REPLY_ENDED;
  }
  psat_print_to(reply->ending, sizeof reply->ending, "%s",
                reply->end ? "has no answer in the output: it crashed there, or was stopped"
                           : "went on");
  return psat_text_status(&reply->output, error);
}

static psat_status expect_replies(psat_recorded *self, const psat_case_list *cases,
                                  const psat_request *request, psat_error *error) {
  const psat_protocol protocol = psat_contract_protocol(request->kind);
  for (size_t i = 0; i < cases->cases.count; i++) {
    const psat_case *const each = &cases->cases.items[i];
    if (!psat_is_required(each, request->task, &request->scope))
      continue;
    if (!PSAT_PUSH(self->replies, ((psat_recorded_reply){.size = each->puzzle.height})))
      return psat_no_memory(error);
    psat_text *const input = &self->replies.items[self->replies.count - 1].input;
    psat_write_input(input, &protocol, &each->puzzle);
    PSAT_TRY(psat_text_status(input, error));
  }
  return PSAT_OK;
}

static bool scan_mark(const char *line, uint64_t *number, uint64_t *size) {
  return psat_scan_word(&line, "puzzle ") && psat_scan_count(&line, number) &&
         psat_scan_word(&line, ", size ") && psat_scan_count(&line, size) &&
         psat_is_one_of(*psat_skip_blanks(line), "\n");
}

static psat_status part_output(psat_recorded *self, const char *file, psat_error *error) {
  psat_recorded_reply *const replies = self->replies.items;
  psat_position position = {file, 1, 0};
  size_t marks = 0;
  const char *line = psat_text_string(&self->output);
  for (const char *next = NULL; *line; line = next, position.line++) {
    uint64_t number = 0;
    uint64_t size = 0;
    next = line + strcspn(line, "\n");
    next += *next != '\0';
    if (!scan_mark(line, &number, &size))
      continue;
    if (number != marks + 1 || marks == self->replies.count ||
        size != (uint64_t)replies[marks].size)
      return psat_fail_at(error, position,
                          "this is the output for other cases; run the program once, on the cases "
                          "for this kind of puzzle and this task");
    if (marks)
      replies[marks - 1].end = line;
    replies[marks++].start = next;
  }
  if (!marks)
    return psat_fail_at(error, ((psat_position){file, 1, 0}),
                        "this is not the output of a starter, as it has no line 'puzzle 1, size "
                        "%d'",
                        self->replies.count ? replies->size : 1);
  /* Only the next mark shows that a reply is whole. The last case has none. */
  psat_recorded_reply *const last = &replies[marks - 1];
  if (marks == self->replies.count && last->start[strspn(last->start, " \n")])
    last->end = line;
  return PSAT_OK;
}

psat_status psat_recorded_open(psat_recorded *self, const psat_source *output,
                               const psat_case_list *cases, const psat_request *request,
                               psat_error *error) {
  self->subject = (psat_subject){ask, "", .is_recorded = true};
  PSAT_TRY(psat_decode_whole(output, MOST_BYTES, &self->output, error));
  PSAT_TRY(expect_replies(self, cases, request, error));
  return part_output(self, psat_source_name(output), error);
}

void psat_recorded_free(psat_recorded *self) {
  for (size_t i = 0; i < self->replies.count; i++)
    psat_text_free(&self->replies.items[i].input);
  free(self->replies.items);
  psat_text_free(&self->output);
}
