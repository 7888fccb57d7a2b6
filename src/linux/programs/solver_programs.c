#include "linux/programs/programs.h"

#include "base/scan.h"
#include "base/system/scratch.h"
#include "linux/os/process.h"
#include "linux/os/words.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHATTER_LIMIT = 32 << 20, BYTES_PER_VALUE = 24 };
enum { EXIT_SATISFIABLE = 10, EXIT_UNSATISFIABLE = 20 };

typedef struct call {
  psat_solver *solver;
  psat_scratch scratch;
  char formula[PSAT_SCRATCH_PATH], result[PSAT_SCRATCH_PATH], proof[PSAT_SCRATCH_PATH];
  bool writes_result;
  psat_words words;
  psat_process process;
} call;

static psat_cnf_syntax syntax_of(const psat_solver *solver) {
  return solver->is_linear ? solver->spec->linear_syntax : solver->spec->syntax;
}

/* The file is plain and has no comments: some solvers obey comments, and some unpack by shell. */
static psat_status write_formula(call *self, psat_error *error) {
  const psat_cnf_syntax syntax = syntax_of(self->solver);
  psat_output *output = NULL;
  char name[32];
  PSAT_TRY(psat_scratch_open(&self->scratch, error));
  psat_print_to(name, sizeof name, "formula.%s", psat_syntaxes[syntax].ending);
  psat_scratch_path(&self->scratch, name, self->formula);
  psat_scratch_path(&self->scratch, "result.txt", self->result);
  psat_scratch_path(&self->scratch, "proof.drat", self->proof);
  PSAT_TRY(psat_output_open(self->formula, &output, error));
  psat_output_skip_sync(output);
  psat_output_set_deadline(output, self->solver->deadline);
  return psat_output_close(output, psat_formula_write(output, self->solver->cnf, syntax, "", error),
                           error);
}

static psat_status run_program(call *self, psat_error *error) {
  char seed[16];
  psat_print_to(seed, sizeof seed, "%d", (int)(self->solver->seed % 1000000000) + 1);
  psat_placeholder placeholders[] = {
      {"{}", self->formula, false},
      {"{result}", self->result, false},
      {"{seed}", seed, false},
      {"{proof}", self->solver->proof ? self->proof : "/dev/null", false},
      {NULL, NULL, false}};
  const psat_solver_spec *const spec = self->solver->spec;
  char randomised[200];
  const bool randomises = spec->randomising && self->solver->seed && !self->solver->shuffles;
  if (randomises)
    psat_print_to(randomised, sizeof randomised, "%s %s%s", spec->name, spec->randomising,
                  spec->command + strlen(spec->name));
  PSAT_TRY(
      psat_words_split(&self->words, randomises ? randomised : spec->command, placeholders, error));
  if (!placeholders[0].used)
    psat_words_add(&self->words, self->formula, NULL);
  if (self->solver->proof && spec->takes_proof_last)
    psat_words_add(&self->words, self->proof, NULL);
  self->writes_result = placeholders[1].used;
  PSAT_TRY(psat_words_finish(&self->words, error));
  self->process = (psat_process){
      .arguments = self->words.list,
      .deadline = self->solver->deadline,
      .output_limit = CHATTER_LIMIT + BYTES_PER_VALUE * (size_t)self->solver->cnf->variables};
  return psat_process_run(&self->process, error);
}

static void note_effort(psat_solver *solver, const char *output) {
  uint64_t conflicts = 0;
  uint64_t nodes = 0;
  solver->effort.has_told |= solver->spec->tells_effort;
  solver->effort.has_told |= psat_find_statistic(output, "conflicts|sat-conflicts", &conflicts);
  solver->effort.has_told |=
      psat_find_statistic(output, "decisions|choices|sat-decisions|enumerated nodes", &nodes);
  solver->effort.conflicts += conflicts;
  solver->effort.nodes += nodes;
}

/* MiniSat says only INDETERMINATE, as when it is interrupted, but then it writes no result. */
static bool lacked_memory(const call *self) {
  static const char *const signs[] = {"bad_alloc", "out of memory", "OutOfMemory", "MemoryError",
                                      "cannot allocate memory"};
  struct stat details;
  for (size_t i = 0; i < PSAT_LENGTH(signs); i++)
    if (psat_find_part(psat_text_string(&self->process.errors), signs[i]))
      return true;
  return self->writes_result &&
         strstr(psat_text_string(&self->process.output), "=\nINDETERMINATE") &&
         (stat(self->result, &details) != 0 || !details.st_size);
}

static psat_status read_answer(call *self, psat_error *error) {
  psat_solver *const solver = self->solver;
  const char *const name = solver->spec->name;
  char ending[256];
  psat_process_describe(&self->process, ending, sizeof ending);
  if (self->process.ending == PSAT_OUT_OF_TIME)
    return psat_fail(error, PSAT_TIMED_OUT, "time limit reached");
  note_effort(solver, psat_text_string(&self->process.output));
  solver->effort.was_disturbed = psat_process_was_stopped(&self->process);
  if (lacked_memory(self))
    return psat_fail(error, PSAT_NO_MEMORY, "%s ran out of memory", name);
  if (self->process.ending != PSAT_EXITED)
    return psat_fail(error, PSAT_IO_ERROR, "%s %s", name, ending);
  psat_source source = {"its output", psat_text_string(&self->process.output),
                        self->process.output.count, NULL};
  if (self->writes_result && access(self->result, F_OK) == 0)
    source = psat_file_source(self->result, solver->deadline);
  const psat_status status = psat_model_read_for(syntax_of(solver), &source, solver->cnf->variables,
                                                 &solver->model, error);
  if (status == PSAT_BAD_INPUT)
    return psat_fail(error, PSAT_ENGINE_FAULT, "%s gave a false answer: %s", name, error->message);
  PSAT_TRY(status);
  if (solver->model.claim == PSAT_NO_CLAIM)
    return psat_fail(error, PSAT_IO_ERROR, "%s gave no answer, and %s", name, ending);
  if (solver->model.claim == PSAT_UNDECIDED)
    return psat_fail(error, PSAT_TIMED_OUT, "%s gave up", name);
  if (self->process.code ==
      (solver->model.claim == PSAT_SATISFIABLE ? EXIT_UNSATISFIABLE : EXIT_SATISFIABLE))
    return psat_fail(error, PSAT_ENGINE_FAULT,
                     "%s gave a false answer: its output contradicts its exit status %d", name,
                     self->process.code);
  return PSAT_OK;
}

static psat_status solve(psat_solver *solver, psat_error *error) {
  call self = {.solver = solver};
  const psat_time loading = psat_time_now(solver->times_cpu);
  psat_status status = write_formula(&self, error);
  solver->effort.was_disturbed = status == PSAT_IO_ERROR;
  psat_time_add(&solver->effort.load, psat_time_since(loading));
  if (status == PSAT_OK)
    status = run_program(&self, error);
  if (status == PSAT_OK)
    status = read_answer(&self, error);
  if (status == PSAT_OK && solver->proof && solver->model.claim == PSAT_UNSATISFIABLE)
    status = psat_output_copy_file(solver->proof, self.proof, error);
  psat_process_free(&self.process);
  psat_words_free(&self.words);
  psat_scratch_close(&self.scratch);
  return status;
}

static psat_status split_command(psat_words *words, const char *command, psat_error *error) {
  PSAT_TRY(psat_words_split(words, command, NULL, error));
  return psat_words_finish(words, error);
}

static psat_status require(const psat_solver_spec *spec, psat_error *error) {
  psat_words words = {0};
  psat_status status = split_command(&words, spec->command, error);
  if (status == PSAT_OK && !psat_program_exists(words.list[0]))
    status = psat_fail(error, PSAT_BAD_USAGE,
                       "solver %s is missing: the program '%s' was not found; install it, or give "
                       "its path with --solver '%s=PATH {}'",
                       spec->name, words.list[0], spec->name);
  psat_words_free(&words);
  return status;
}

/* Solvers word it in many ways, so it is the first word that has digits around a dot, or else a
 * digit. */
static const char *find_version(const char *text) {
  const char *at = text;
  while (*at && !(psat_is_digit(at[0]) && at[1] == '.' && psat_is_digit(at[2])))
    at++;
  at = *at ? at : strpbrk(text, "0123456789");
  while (at && at > text && psat_is_word_part(at[-1]))
    at--;
  return at;
}

static void ask_version(const psat_solver_spec *spec, char *buffer, size_t size) {
  enum { PATIENCE_SECONDS = 5 };
  const psat_deadline deadline = psat_deadline_within(NULL, PATIENCE_SECONDS);
  psat_words words = {0};
  psat_error ignored;
  psat_print_to(buffer, size, "unknown");
  if (spec->version_command && split_command(&words, spec->version_command, &ignored) == PSAT_OK) {
    psat_process process = {
        .arguments = words.list, .deadline = &deadline, .output_limit = CHATTER_LIMIT};
    if (psat_process_run(&process, &ignored) == PSAT_OK && process.output.count) {
      const char *const version = find_version(process.output.items);
      if (version)
        psat_print_to(buffer, size, "%.*s", (int)strcspn(version, " \r\n"), version);
    }
    psat_process_free(&process);
  }
  psat_words_free(&words);
}

const psat_solver_calls psat_program_calls = {solve, require, ask_version};

#define PROGRAM(name, ...)                                                                         \
  &(const psat_solver_spec) {                                                                      \
    name, &psat_program_calls, __VA_ARGS__, .tells_effort = true                                   \
  }

const psat_solver_spec *const psat_built_in_solvers[] = {
    &psat_picosat_spec,
    PROGRAM("cadical", "cadical --seed={seed} {}", "cadical --version",
            "--shuffle=1 --shufflerandom=1", true),
    PROGRAM("kissat", "kissat --seed={seed} {}", "kissat --version", NULL, true),
    PROGRAM("minisat", "minisat -rnd-seed={seed} {} {result}", NULL, "-rnd-init"),
    PROGRAM("cryptominisat5", "cryptominisat5 --random {seed} {}", "cryptominisat5 --version",
            "--polar rnd"),
    PROGRAM("clasp", "clasp --stats --seed={seed} {}", "clasp --version",
            .linear_syntax = PSAT_OPB),
    PROGRAM("z3", "z3 -st smt.random_seed={seed} sat.random_seed={seed} {}", "z3 --version",
            .syntax = PSAT_SMT, .linear_syntax = PSAT_SMT),
    PROGRAM("cbc", "cbc {} randomSeed {seed} randomCbcSeed {seed} solve solution {result}",
            "cbc -quit", .syntax = PSAT_LP, .linear_syntax = PSAT_LP),
    NULL};
