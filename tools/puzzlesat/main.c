#include "base/build.h"
#include "base/io/codec.h"
#include "bench/bench.h"
#include "command/command.h"
#include "linux/grading/grading.h"
#include "linux/os/files.h"
#include "sat/solvers/solver.h"

#include <string.h>

const psat_job_row command_jobs[] = {
    {"assign", psat_assign_job, 1, 1, "output task sizes stars allow-repeats timeout points seed"},
    {"grade", psat_grade_job, 2, SIZE_MAX,
     PSAT_AUDIT_OPTIONS "function type like no-sandbox run-as output jobs"},
    {"bench", psat_bench_job, 1, SIZE_MAX,
     "engines task output repeat jobs shard count seed shuffle no-shuffle encoder memory cpu-limit "
     "lenient solver program contract numbering timeout" PSAT_READING_OPTIONS},
    {"report", psat_report_job, 1, SIZE_MAX, "output engines family baseline metric rows columns"},
    {PSAT_WORKER_JOB, psat_worker_job, 1, 2, "solver program encoder"},
    {"manual-page", write_manual_page, 0, 0, "output"},
    {NULL}};

/* An audited program's source is as much the user's as a puzzle is. */
static psat_status refuse_overwriting(const psat_job_row *job, const psat_options *given,
                                      psat_error *error) {
  const bool reads_proof = job->run == psat_check_job;
  const char *const checked[] = {reads_proof && given->proof ? given->proof : given->cnf, NULL};
  const char *const *const inputs[] = {given->operands, given->program, checked};
  const char *const outputs[] = {given->output, reads_proof ? NULL : given->proof, "-"};
  for (size_t out = 0; out < PSAT_LENGTH(outputs); out++)
    for (size_t in = 0; outputs[out] && in < PSAT_LENGTH(inputs); in++)
      PSAT_TRY(psat_refuse_overwriting(outputs[out], inputs[in], error));
  return PSAT_OK;
}

static psat_status require_operands(const psat_job_row *job, size_t count, psat_error *error) {
  psat_text usage = {0};
  if (count >= job->least_operands && count <= job->most_operands)
    return PSAT_OK;
  write_usage(&usage, job);
  (void)psat_fail(error, PSAT_BAD_USAGE, "usage: puzzlesat %s; see 'puzzlesat %s --help'",
                  psat_text_string(&usage), job->name);
  psat_text_free(&usage);
  return PSAT_BAD_USAGE;
}

static const char *take_operand(psat_options *given) {
  if (!given->operand_count)
    return NULL;
  given->operand_count--;
  return *given->operands++;
}

static psat_status dispatch(psat_options *given, psat_turn *turn, psat_error *error) {
  const psat_job_row *job = NULL;
  const char *name = take_operand(given);
  if (name && strcmp(name, "help") == 0) {
    given->help = true;
    name = take_operand(given);
  }
  if (given->version) {
    psat_text_printf(&turn->out, "puzzlesat %s (PicoSAT %s, zlib %s)\n", psat_build_version(),
                     psat_picosat_version(), psat_zlib_version());
    return PSAT_OK;
  }
  if (name)
    PSAT_TRY(psat_find_job(name, command_jobs, &job, error));
  if (given->help) {
    write_help(&turn->out, job);
    return PSAT_OK;
  }
  if (!job)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "usage: puzzlesat COMMAND ..., such as 'puzzlesat compare queens:8'; see "
                     "'puzzlesat --help'");
  PSAT_TRY(psat_check_options(job, given, error));
  PSAT_TRY(require_operands(job, given->operand_count, error));
  PSAT_TRY(refuse_overwriting(job, given, error));
  return job->run(turn, error);
}

int main(int argc, char **argv) {
  psat_options given;
  psat_turn turn = {&given};
  psat_error error;
  console_open();
  psat_status status = command_line_parse(&given, argc, argv, &error);
  if (status == PSAT_OK)
    status = dispatch(&given, &turn, &error);
  progress_stop();
  (void)psat_turn_flush(&turn);
  const int code = status == PSAT_OK ? turn.code : console_fail(&error);
  psat_turn_free(&turn);
  command_line_free(&given);
  return console_close(code);
}
