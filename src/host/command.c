#include "host/command.h"

#include "io/output.h"
#include "os/words.h"

#include <inttypes.h>
#include <poll.h>
#include <string.h>

/* A program that waits, or shares a busy machine, gets this many times its CPU time, and a second.
 */
static const double WALL_PER_CPU = 2;

void psat_reply_of_process(psat_reply *reply, psat_process *process) {
  static const psat_reply_end ends[] = {
      [PSAT_EXITED] = PSAT_REPLY_ENDED,        [PSAT_SIGNALLED] = PSAT_REPLY_SIGNALLED,
      [PSAT_OUT_OF_TIME] = PSAT_REPLY_LATE,    [PSAT_FLOODED] = PSAT_REPLY_ENDLESS,
      [PSAT_OUT_OF_CPU] = PSAT_REPLY_SLOW,     [PSAT_OUT_OF_MEMORY] = PSAT_REPLY_CRAMPED,
      [PSAT_OUT_OF_TASKS] = PSAT_REPLY_CRAMPED};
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
                                  psat_delivery delivery, const psat_reply *reply, const char *path,
                                  psat_error *error) {
  const char *const added = psat_added_argument(delivery, "{file}", "{n}", &reply->input);
  char size[16];
  psat_print_to(size, sizeof size, "%d", reply->puzzle.height);
  char seed[24];
  psat_print_to(seed, sizeof seed, "%" PRIu64, command->seed);
  psat_placeholder placeholders[] = {
      {"{n}", size, false}, {"{file}", path, false}, {"{seed}", seed, false}, {NULL, NULL, false}};
  for (const char *const *argument = command->arguments; *argument; argument++)
    psat_words_add(words, *argument, placeholders);
  if (added)
    psat_words_add(words, added, placeholders);
  return psat_words_finish(words, error);
}

static psat_status note_command(const psat_command *command, psat_delivery delivery,
                                psat_reply *reply, psat_error *error) {
  psat_words words = {0};
  const psat_status status = list_arguments(&words, command, delivery, reply, "{file}", error);
  psat_text_clear(&reply->command);
  for (size_t i = 0; status == PSAT_OK && i < words.count; i++) {
    psat_text_add(&reply->command, i ? " " : "");
    psat_text_shell_word(&reply->command, words.list[i]);
  }
  psat_words_free(&words);
  return status;
}

static void type_lines(psat_words *lines, const char *typed, const psat_reply *reply,
                       const char *path) {
  char size[16];
  psat_text puzzle = {0};
  const psat_text *const input = &reply->input;
  psat_print_to(size, sizeof size, "%d", reply->puzzle.height);
  psat_text_append(&puzzle, input->items,
                   input->count - (input->count && input->items[input->count - 1] == '\n'));
  psat_words_add(
      lines, typed,
      (psat_placeholder[]){
          {"{n}", size}, {"{file}", path}, {"{puzzle}", psat_text_string(&puzzle)}, {NULL}});
  lines->text.failed |= puzzle.failed;
  psat_text_free(&puzzle);
}

static psat_status write_files(psat_command *command, psat_delivery delivery, psat_reply *reply,
                               char path[PSAT_SCRATCH_PATH], char input_path[PSAT_SCRATCH_PATH],
                               psat_error *error) {
  const char *const typed = command->typed                      ? command->typed
                            : delivery == PSAT_BY_NAME_ON_STDIN ? "{file}\n"
                                                                : NULL;
  psat_words lines = {0};
  if (!command->scratch.folder[0])
    PSAT_TRY(psat_scratch_open(&command->scratch, error));
  psat_scratch_path(&command->scratch, "puzzle.txt", path);
  psat_scratch_path(&command->scratch, typed ? "typed.txt" : "puzzle.txt", input_path);
  PSAT_TRY(psat_scratch_write(path, psat_text_string(&reply->input), error));
  if (!typed)
    return PSAT_OK;
  type_lines(&lines, typed, reply, path);
  const psat_status status = lines.text.failed
                                 ? psat_no_memory(error)
                                 : psat_scratch_write(input_path, lines.text.items, error);
  if (status == PSAT_OK && !strstr(typed, "{file}")) {
    psat_text_clear(&reply->input);
    psat_text_add(&reply->input, lines.text.items);
  }
  psat_words_free(&lines);
  return status;
}

void psat_command_prepare(psat_command *command, const psat_question *question,
                          psat_process *process, psat_deadline *deadline) {
  enum { PAUSE_MILLISECONDS = 20 };
  command->first_asked = command->first_asked ? command->first_asked : time(NULL);
  while (question->later && time(NULL) == command->first_asked)
    (void)poll(NULL, 0, PAUSE_MILLISECONDS);
  *deadline = psat_deadline_within(
      command->deadline, question->cpu_seconds > 0 ? WALL_PER_CPU * question->cpu_seconds + 1 : 0);
  process->deadline = deadline;
  process->folder = command->place.folder;
  process->environment = command->place.environment;
  process->rules = command->place.rules;
  process->output_limit = question->output_bytes;
  process->cpu_limit = question->cpu_seconds;
}

static psat_status ask(psat_subject *subject, const psat_question *question, psat_reply *reply,
                       psat_error *error) {
  psat_command *const command = (psat_command *)subject;
  const psat_delivery delivery = question->protocol->delivery;
  psat_words words = {0};
  psat_deadline deadline;
  char path[PSAT_SCRATCH_PATH];
  char input_path[PSAT_SCRATCH_PATH];
  PSAT_TRY(note_command(command, delivery, reply, error));
  PSAT_TRY(write_files(command, delivery, reply, path, input_path, error));
  psat_status status = list_arguments(&words, command, delivery, reply, path, error);
  psat_process process = {words.list, input_path};
  psat_command_prepare(command, question, &process, &deadline);
  const double start = psat_now();
  if (status == PSAT_OK)
    status = psat_process_run(&process, error);
  reply->time.wall = psat_now() - start;
  psat_reply_of_process(reply, &process);
  psat_words_free(&words);
  return status;
}

void psat_command_set_arguments(psat_command *command, const char *const *arguments) {
  command->arguments = arguments;
  command->subject.has_placeholders = command->typed != NULL;
  for (; *arguments; arguments++)
    command->subject.has_placeholders |= strstr(*arguments, "{n}") || strstr(*arguments, "{file}");
}

void psat_command_init(psat_command *command, const char *const *arguments, const char *typed,
                       const psat_deadline *deadline) {
  *command = (psat_command){{ask}, .deadline = deadline, .typed = typed};
  psat_command_set_arguments(command, arguments);
}

void psat_command_close(psat_command *command) {
  psat_scratch_close(&command->scratch);
}
