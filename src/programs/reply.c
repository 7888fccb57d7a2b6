#include "programs/reply.h"

#include "base/scan.h"
#include "io/output.h"
#include "os/words.h"

#include <string.h>

enum { LONGEST_LINE = 300 };

bool psat_takes_placeholders(const char *const *arguments) {
  while (*arguments && !strstr(*arguments, "{n}") && !strstr(*arguments, "{file}"))
    arguments++;
  return *arguments != NULL;
}

static psat_status list_arguments(psat_words *words, const psat_speaker *speaker,
                                  const psat_reply *reply, const char *path, psat_error *error) {
  const char *const added[PSAT_BY_NAME_ON_STDIN + 1] = {[PSAT_BY_FILE] = "{file}",
                                                        [PSAT_BY_SIZE] = "{n}",
                                                        [PSAT_BY_LINE] =
                                                            psat_text_string(&reply->input)};
  char size[16];
  psat_print_to(size, sizeof size, "%d", reply->puzzle.height);
  psat_placeholder placeholders[] = {
      {"{n}", size, false}, {"{file}", path, false}, {NULL, NULL, false}};
  for (const char *const *argument = speaker->arguments; *argument; argument++)
    psat_words_add(words, *argument, placeholders);
  if (added[speaker->protocol.delivery])
    psat_words_add(words, added[speaker->protocol.delivery], placeholders);
  return psat_words_finish(words, error);
}

static psat_status note_command(const psat_speaker *speaker, psat_reply *reply, psat_error *error) {
  psat_words words = {0};
  const psat_status status = list_arguments(&words, speaker, reply, "{file}", error);
  psat_text_clear(&reply->command);
  for (size_t i = 0; status == PSAT_OK && i < words.count; i++) {
    psat_text_add(&reply->command, i ? " " : "");
    psat_text_shell_word(&reply->command, words.list[i]);
  }
  psat_words_free(&words);
  return status;
}

static psat_status prepare_stdin(const psat_speaker *speaker, const char *puzzle_path,
                                 char input_path[PSAT_SCRATCH_PATH], psat_error *error) {
  const bool has_name = speaker->protocol.delivery == PSAT_BY_NAME_ON_STDIN;
  char line[PSAT_SCRATCH_PATH + 1];
  psat_scratch_path(&speaker->scratch, has_name ? "name.txt" : "puzzle.txt", input_path);
  psat_print_to(line, sizeof line, "%s\n", puzzle_path);
  return has_name ? psat_scratch_write(input_path, line, error) : PSAT_OK;
}

psat_status psat_ask(psat_speaker *speaker, const psat_board *puzzle, psat_patience patience,
                     psat_reply *reply, psat_error *error) {
  psat_process *const process = &reply->process;
  psat_words words = {0};
  char path[PSAT_SCRATCH_PATH];
  PSAT_TRY(psat_board_copy(&reply->puzzle, puzzle, error));
  PSAT_TRY(psat_require_posable(puzzle, error));
  psat_write_input(&reply->input, &speaker->protocol, puzzle);
  PSAT_TRY(psat_text_status(&reply->input, error));
  PSAT_TRY(note_command(speaker, reply, error));
  if (!speaker->scratch.folder[0])
    PSAT_TRY(psat_scratch_open(&speaker->scratch, error));
  psat_scratch_path(&speaker->scratch, "puzzle.txt", path);
  PSAT_TRY(psat_scratch_write(path, psat_text_string(&reply->input), error));
  char input_path[PSAT_SCRATCH_PATH];
  PSAT_TRY(prepare_stdin(speaker, path, input_path, error));
  psat_status status = list_arguments(&words, speaker, reply, path, error);
  const psat_time start = psat_time_now(true);
  const psat_deadline deadline = psat_deadline_within(speaker->deadline, patience.seconds);
  *process = (psat_process){words.list,
                            input_path,
                            NULL,
                            &deadline,
                            patience.output_bytes,
                            .output = process->output,
                            .complaints = process->complaints};
  if (status == PSAT_OK)
    status = psat_process_run(process, error);
  reply->time = psat_time_since(start);
  process->arguments = NULL;
  process->input_path = NULL;
  process->deadline = NULL;
  psat_words_free(&words);
  return status == PSAT_OK ? psat_reply_read(reply, &speaker->protocol, error) : status;
}

psat_source psat_reply_source(const psat_reply *reply, const psat_protocol *protocol) {
  const char *start = psat_text_string(&reply->process.output);
  const char *end =
      start + (reply->process.ending == PSAT_EXITED ? reply->process.output.count : 0);
  for (int lines = protocol->lines_before; lines && start < end; start++)
    lines -= *start == '\n';
  for (int lines = protocol->lines_after; lines && start < end; lines--)
    for (end--; end > start && end[-1] != '\n';)
      end--;
  return (psat_source){"output", start, (size_t)(end - start), NULL};
}

static psat_status keep_board(void *context, const psat_board *board, psat_board_state state,
                              bool *is_new) {
  psat_reply *const reply = context;
  *is_new = true;
  if (state != PSAT_FINISHED_BOARD)
    return psat_board_copy(&reply->unfinished, board, reply->error);
  PSAT_TRY(psat_hash_set_add(&reply->distinct, psat_board_hash(board), reply->error));
  return psat_board_list_add(&reply->boards, board) ? PSAT_OK : psat_no_memory(reply->error);
}

static void forget_reading(psat_reply *reply) {
  psat_board_list_free(&reply->boards);
  psat_board_free(&reply->unfinished);
  free(reply->distinct.slots);
  reply->distinct = (psat_hash_set){0};
}

psat_status psat_reply_read(psat_reply *reply, const psat_protocol *protocol, psat_error *error) {
  const psat_source source = psat_reply_source(reply, protocol);
  const char *const values = *protocol->values ? protocol->values : reply->puzzle.kind->symbols;
  /* The answer may be in the symbols of the question. */
  const bool has_own_values = *protocol->values && psat_lower(values[0]) != psat_lower(values[1]);
  const bool has_own_open =
      strlen(protocol->open) == 1 && !psat_is_one_of(*protocol->open, PSAT_OPEN_MARKS) &&
      !reply->puzzle.kind->posed_by_size && psat_lower(*protocol->open) != psat_lower(values[0]) &&
      psat_lower(*protocol->open) != psat_lower(values[1]);
  const psat_read_options options = {.values = has_own_values ? values : NULL,
                                     .open = has_own_open ? protocol->open : NULL};
  forget_reading(reply);
  reply->error = error;
  reply->answer = (psat_answer){&reply->puzzle, &options, keep_board, reply};
  const psat_status status =
      protocol->duty == PSAT_ENCODES ? PSAT_OK : psat_read_answer(&reply->answer, &source, error);
  reply->answer.options = NULL;
  if (status == PSAT_BAD_INPUT)
    reply->answer.misfit = *error;
  else if (protocol->ignores_misfits)
    reply->answer.misfit.status = PSAT_OK;
  return status == PSAT_BAD_INPUT ? PSAT_OK : status;
}

void psat_reply_free(psat_reply *reply) {
  forget_reading(reply);
  psat_board_free(&reply->puzzle);
  psat_text_free(&reply->input);
  psat_text_free(&reply->command);
  psat_process_free(&reply->process);
}

/* Copies the start of the next line, and gives where the one after it starts. */
static const char *take_line(const char *text, char line[LONGEST_LINE]) {
  const size_t length = strcspn(text, "\n");
  psat_print_to(line, LONGEST_LINE, "%.*s", (int)PSAT_MIN(length, (size_t)LONGEST_LINE), text);
  return text + length + (text[length] != '\0');
}

bool psat_reply_complains_of_none(const psat_reply *reply) {
  char line[LONGEST_LINE];
  for (const char *at = psat_text_string(&reply->process.complaints); *at;) {
    at = take_line(at, line);
    if (*line != ' ' && psat_denial_in(line) == PSAT_DENIAL) /* Indented lines quote source code. */
      return true;
  }
  return false;
}

bool psat_reply_denies(const psat_reply *reply) {
  return psat_answer_denies(&reply->answer) ||
         (!reply->boards.count && (reply->answer.denial || psat_reply_complains_of_none(reply)));
}

psat_status psat_reply_is_for_size(const psat_reply *reply, const psat_protocol *protocol, int size,
                                   bool *is_for_size, psat_error *error) {
  psat_reply other = {.process = reply->process};
  psat_status status = psat_board_init(&other.puzzle, reply->puzzle.kind, size, size, error);
  if (status == PSAT_OK)
    status = psat_reply_read(&other, protocol, error);
  *is_for_size = other.boards.count && !other.answer.misfit.status;
  other.process = (psat_process){0};
  psat_reply_free(&other);
  return status;
}

bool psat_reply_has_traceback(const psat_reply *reply) {
  static const char *const marks[] = {"Traceback (most", "  File \"", "Exception in thread",
                                      "\tat ",           "    at ",   "panicked at",
                                      "panic: ",         ":in `",     "Sanitizer"};
  const char *const text = psat_text_string(&reply->process.complaints);
  for (size_t i = 0; reply->process.code && i < PSAT_LENGTH(marks); i++)
    if (strstr(text, marks[i]))
      return !(reply->boards.count || reply->answer.counts.clarity == PSAT_NAMED_COUNT ||
               psat_reply_denies(reply)) ||
             !(strstr(text, "EOFError") || strstr(text, "NoSuchElement"));
  return false;
}

bool psat_reply_has_total(const psat_reply *reply, const psat_protocol *protocol) {
  const psat_clarity clarity = reply->answer.counts.clarity;
  return clarity == PSAT_NAMED_COUNT || (clarity && protocol->has_bare_total);
}

/* The phrases of a reply: those of its output, and then those of its standard error. */
typedef struct phrases {
  const char *rest, *complaints;
  bool is_complaint;
  char text[LONGEST_LINE];
  uint64_t wording; /* A hash of its letters. */
} phrases;

static phrases phrases_of(const psat_reply *reply) {
  return (phrases){psat_text_string(&reply->process.output),
                   psat_text_string(&reply->process.complaints)};
}

/* A prompt is a phrase by itself, as it shares its line with whatever follows. */
static bool next_phrase(phrases *self) {
  if (!*self->rest && !self->is_complaint) {
    self->rest = self->complaints;
    self->is_complaint = true;
  }
  if (!*self->rest)
    return false;
  const size_t length = strcspn(self->rest, ":?\n");
  psat_print_to(self->text, LONGEST_LINE, "%.*s", (int)PSAT_MIN(length, (size_t)LONGEST_LINE),
                self->rest);
  self->rest += length + (self->rest[length] != '\0');
  self->wording = 0;
  for (const char *at = self->text; *at; at++)
    self->wording = psat_is_letter(*at) ? psat_mix(self->wording + (uint64_t)*at) : self->wording;
  return true;
}

psat_status psat_note_wording(psat_hash_set *wordings, const psat_reply *reply, psat_error *error) {
  for (phrases each = phrases_of(reply); next_phrase(&each);)
    PSAT_TRY(psat_hash_set_add(wordings, each.wording, error));
  return PSAT_OK;
}

bool psat_reply_objects(const psat_reply *reply, const psat_hash_set *wordings) {
  static const char limits[] =
      "must|should|support*|unsupported|only|between|too|max|maximum|min|minimum|least|most|power*|"
      "allowed|limit|limited|exceed*|greater|larger|bigger|smaller|invalid|wrong|incorrect|doit|"
      "debe|deve|muss|clamp*|using";
  static const char sizes[] =
      "n|size|sizes|dimension*|queens|number|input|value|board*|grid*|large|big|small|support*|"
      "unsupported|taille|least|most|between|power*|x";
  for (phrases each = phrases_of(reply); next_phrase(&each);) {
    const bool is_source_code = each.is_complaint && strncmp(each.text, "  ", 2) == 0;
    if (!is_source_code && psat_find_any(each.text, limits) && psat_find_any(each.text, sizes) &&
        !psat_find_any(each.text, "index|literal|recursion|traceback") &&
        !psat_hash_set_has(wordings, each.wording))
      return true;
  }
  return false;
}
