#include "linux/programs/programs.h"

#include "base/io/output.h"
#include "linux/os/words.h"

#include <inttypes.h>
#include <string.h>

/* A program that waits, or shares a busy machine, gets this many times its CPU time, and a second.
 */
static const double WALL_PER_CPU = 2;

void psat_reply_of_process(psat_reply *reply, psat_process *process) {
  static const psat_reply_end ends[] = {
      [PSAT_EXITED] = PSAT_REPLY_ENDED,          [PSAT_SIGNALLED] = PSAT_REPLY_SIGNALLED,
      [PSAT_OUT_OF_TIME] = PSAT_REPLY_SLOW,      [PSAT_FLOODED] = PSAT_REPLY_ENDLESS,
      [PSAT_OUT_OF_CPU] = PSAT_REPLY_SLOW,       [PSAT_OUT_OF_MEMORY] = PSAT_REPLY_NO_MEMORY,
      [PSAT_OUT_OF_TASKS] = PSAT_REPLY_NO_MEMORY};
  psat_process_describe(process, reply->ending, sizeof reply->ending);
  reply->end = process->ending == PSAT_EXITED && process->code
                   ? psat_end_by_traceback(psat_text_string(&process->errors))
                   : ends[process->ending];
  reply->status = process->code;
  reply->time.cpu = process->cpu_seconds;
  reply->read_input = process->read_input;
  reply->was_disturbed = psat_process_was_stopped(process);
  psat_text_free(&reply->output);
  psat_text_free(&reply->errors);
  reply->output = process->output;
  reply->errors = process->errors;
  process->output = process->errors = (psat_text){0};
}

static psat_status list_arguments(psat_words *words, const psat_command *command,
                                  const psat_question *question, const char *path,
                                  psat_error *error) {
  char size[16];
  char seed[24];
  psat_print_to(size, sizeof size, "%d", question->size);
  psat_print_to(seed, sizeof seed, "%" PRIu64, command->seed);
  psat_placeholder placeholders[] = {{"{n}", size}, {"{file}", path}, {"{seed}", seed}, {NULL}};
  psat_words_free(words);
  for (const char *const *argument = command->arguments; *argument; argument++)
    psat_words_add(words, *argument, placeholders);
  if (question->argument)
    psat_words_add(words, question->argument, placeholders);
  return psat_words_finish(words, error);
}

void psat_command_prepare(const psat_command *command, const psat_question *question,
                          psat_process *process, psat_deadline *deadline) {
  *deadline = psat_deadline_within(
      command->deadline, question->cpu_seconds > 0 ? WALL_PER_CPU * question->cpu_seconds + 1 : 0);
  process->deadline = deadline;
  process->folder = command->place.folder;
  process->environment = command->place.environment;
  process->rules = command->place.rules;
  process->user = command->place.user;
  process->output_limit = question->output_bytes;
  process->cpu_limit = question->cpu_seconds;
}

static psat_status run(const psat_command *command, const psat_question *question,
                       psat_words *words, psat_reply *reply, psat_error *error) {
  const bool is_typed = strcmp(question->input, question->file) != 0;
  psat_deadline deadline;
  char input_path[PSAT_SCRATCH_PATH];
  PSAT_TRY(list_arguments(words, command, question, "{file}", error));
  for (size_t i = 0; i < words->count; i++) {
    psat_text_add(&reply->call, i ? " " : "");
    psat_text_shell_word(&reply->call, words->list[i]);
  }
  psat_scratch_path(&command->scratch, "typed.txt", input_path);
  PSAT_TRY(psat_scratch_write(command->puzzle_path, question->file, error));
  if (is_typed)
    PSAT_TRY(psat_scratch_write(input_path, question->input, error));
  PSAT_TRY(list_arguments(words, command, question, command->puzzle_path, error));
  psat_process process = {words->list, is_typed ? input_path : command->puzzle_path};
  psat_command_prepare(command, question, &process, &deadline);
  const double start = psat_now();
  const psat_status status = psat_process_run(&process, error);
  reply->time.wall = psat_now() - start;
  psat_reply_of_process(reply, &process);
  return status;
}

static psat_status ask(psat_subject *subject, const psat_question *question, psat_reply *reply,
                       psat_error *error) {
  psat_words words = {0};
  const psat_status status = run((psat_command *)subject, question, &words, reply, error);
  psat_words_free(&words);
  return status;
}

void psat_command_set_arguments(psat_command *command, const char *const *arguments) {
  command->arguments = arguments;
  command->subject.has_placeholders = false;
  for (; *arguments; arguments++)
    command->subject.has_placeholders |= strstr(*arguments, "{n}") || strstr(*arguments, "{file}");
}

psat_status psat_command_open(psat_command *command, const char *const *arguments,
                              const psat_deadline *deadline, psat_error *error) {
  *command = (psat_command){{ask, command->puzzle_path}, .deadline = deadline};
  psat_command_set_arguments(command, arguments);
  PSAT_TRY(psat_scratch_open(&command->scratch, error));
  psat_scratch_path(&command->scratch, "puzzle.txt", command->puzzle_path);
  return PSAT_OK;
}

void psat_command_close(psat_command *command) {
  psat_scratch_close(&command->scratch);
}
