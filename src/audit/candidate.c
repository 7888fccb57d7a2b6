#include "audit/candidate.h"

#include "audit/verdict.h"
#include "io/output.h"
#include "os/words.h"

enum { OUTPUT_LIMIT = 64 << 20, OUTPUT_SHOWN = 1500 };

const char *const psat_fault_names[] = {"none",       "broke-rule",        "changed-clue",
                                        "incomplete", "false-no-solution", "missed-solution",
                                        "duplicate",  "wrong-count",       "unreadable",
                                        "crash",      "time-out"};

static void write_input(const psat_candidate *candidate, const psat_board *puzzle,
                        psat_text *text) {
  const char *const values = candidate->values ? candidate->values : puzzle->kind->symbols;
  psat_text_clear(text);
  if (candidate->header == PSAT_HEADER_BOTH ||
      (candidate->header == PSAT_HEADER_SIZE && puzzle->width != puzzle->height))
    psat_text_printf(text, "%d %d\n", puzzle->height, puzzle->width);
  else if (candidate->header == PSAT_HEADER_SIZE)
    psat_text_printf(text, "%d\n", puzzle->width);
  for (int cell = 0; cell < psat_board_area(puzzle); cell++) {
    if (puzzle->cells[cell] != PSAT_OPEN)
      psat_text_char(text, values[puzzle->cells[cell]]);
    else
      psat_text_add(text, candidate->open ? candidate->open : ".");
    if ((cell + 1) % puzzle->width == 0)
      psat_text_char(text, '\n');
    else if (candidate->separator)
      psat_text_add(text, candidate->separator);
  }
}

static psat_status run_program(psat_candidate *candidate, psat_finding *finding,
                               psat_process *process, psat_error *error) {
  char path[PSAT_SCRATCH_PATH];
  char size[16];
  write_input(candidate, &finding->puzzle, &finding->input);
  PSAT_TRY(psat_text_status(&finding->input, error));
  if (!candidate->scratch.folder[0])
    PSAT_TRY(psat_scratch_open(&candidate->scratch, error));
  psat_scratch_path(&candidate->scratch, "puzzle.txt", path);
  PSAT_TRY(psat_scratch_write(path, psat_text_string(&finding->input), error));

  psat_print_to(size, sizeof size, "%d", finding->puzzle.height);
  psat_placeholder placeholders[] = {
      {"{n}", size, false}, {"{file}", path, false}, {NULL, NULL, false}};
  psat_words words = {0};
  for (const char *const *argument = candidate->arguments; *argument; argument++)
    psat_words_add(&words, *argument, placeholders);
  psat_status status = psat_words_finish(&words, error);
  const psat_deadline deadline = psat_deadline_within(candidate->deadline, candidate->timeout);
  psat_process started = {.arguments = words.list,
                          .input_path = path,
                          .deadline = &deadline,
                          .output_limit = OUTPUT_LIMIT};
  if (status == PSAT_OK)
    status = psat_process_run(&started, error);
  *process = (psat_process){.output_limit = OUTPUT_LIMIT,
                            .ending = started.ending,
                            .code = started.code,
                            .output = started.output,
                            .complaints = started.complaints};
  psat_words_free(&words);
  return status;
}

static void judge_ending(const psat_candidate *candidate, const psat_process *process,
                         psat_finding *finding) {
  /* Many programs exit with 1 for "no solution", so a status counts only beside a missing answer.
   */
  const bool answer_is_missing = finding->fault == PSAT_FAULT_UNREADABLE ||
                                 (finding->fault == PSAT_FAULT_MISSED && process->complaints.count);
  char ending[300];
  if (process->ending == PSAT_EXITED && !(process->code && answer_is_missing))
    return;
  psat_process_describe(process, ending, sizeof ending);
  finding->fault = process->ending == PSAT_FLOODED ? PSAT_FAULT_UNREADABLE : PSAT_FAULT_CRASH;
  psat_print_to(finding->message, sizeof finding->message, "the program %s", ending);
  if (process->ending == PSAT_OUT_OF_TIME) {
    finding->fault = PSAT_FAULT_TIME_OUT;
    psat_print_to(finding->message, sizeof finding->message,
                  "no answer within %g s: the program is slow, or it never ends",
                  candidate->timeout);
  }
}

psat_status psat_judge(psat_candidate *candidate, const psat_board *puzzle, psat_finding *finding,
                       psat_error *error) {
  psat_process process = {0};
  finding->fault = PSAT_FAULT_NONE;
  finding->violation = (psat_violation){.rule = ""};
  psat_board_free(&finding->printed);
  psat_board_free(&finding->expected);
  psat_text_clear(&finding->output);
  PSAT_TRY(psat_board_copy(&finding->puzzle, puzzle, error));
  psat_status status = run_program(candidate, finding, &process, error);
  if (status == PSAT_OK) {
    const psat_source output = {"output", psat_text_string(&process.output),
                                process.ending == PSAT_EXITED ? process.output.count : 0,
                                candidate->deadline};
    psat_text_printable(&finding->output, process.output.items,
                        PSAT_MIN(process.output.count, (size_t)OUTPUT_SHOWN));
    status = psat_judge_output(&output, candidate->timeout, candidate->task, finding, error);
  }
  if (status == PSAT_OK)
    judge_ending(candidate, &process, finding);
  psat_process_free(&process);
  return status;
}

void psat_finding_free(psat_finding *finding) {
  psat_board_free(&finding->puzzle);
  psat_board_free(&finding->printed);
  psat_board_free(&finding->expected);
  psat_text_free(&finding->input);
  psat_text_free(&finding->output);
}
