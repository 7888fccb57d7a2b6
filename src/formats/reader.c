#include "formats/reader.h"

#include "base/system/files.h"
#include "formats/family.h"
#include "formats/gather.h"
#include "formats/one_line.h"
#include "formats/readings/readings.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_AT_START = 18, MOST_WAITING = 1000 };

typedef struct outcome {
  psat_puzzle puzzle;
  psat_error error; /* Its status is PSAT_OK if there is a puzzle. */
} outcome;

struct psat_reader {
  psat_vocabulary vocabulary;
  psat_gatherer *gatherer;
  psat_assembler assembler;
  psat_draft *draft; /* Those that follow it were gathered to show how its lists are counted. */
  outcome start[MOST_AT_START];
  size_t next, held;
  psat_size odd_size; /* That of the first puzzle, if it is odd. */
  psat_size promised;
  uint64_t count;
  bool has_leftover; /* Something that was refused may be a part of another puzzle. */
  bool ended;
};

psat_status psat_reader_open(const psat_source *source, psat_kinds kinds,
                             const psat_read_options *options, psat_reader **reader,
                             psat_error *error) {
  psat_reader *const self = *reader = calloc(1, sizeof *self);
  psat_gatherer *const gatherer = self ? self->gatherer = calloc(1, sizeof *gatherer) : NULL;
  psat_status status = gatherer && (self->draft = calloc(1, sizeof *self->draft))
                           ? psat_lines_open(&gatherer->lines, source, error)
                           : psat_no_memory(error);
  if (status == PSAT_IO_ERROR && !psat_file_exists(source->name))
    psat_hint_at_operand(source->name, kinds, error);
  if (status == PSAT_OK)
    status = psat_vocabulary_init(&self->vocabulary, kinds, options, &gatherer->lines, error);
  if (status != PSAT_OK) {
    psat_reader_close(self);
    *reader = NULL;
    return status;
  }
  int base = 0;
  self->assembler = (psat_assembler){&self->vocabulary, PSAT_ALL_COUNTINGS};
  if (psat_setting(&options->settings, "base", &base))
    self->assembler.countings = PSAT_COUNTINGS_FROM_1 ^ (base ? 0 : PSAT_ALL_COUNTINGS);
  gatherer->vocabulary = &self->vocabulary;
  gatherer->expected = self->vocabulary.format;
  gatherer->layout = self->vocabulary.layout;
  gatherer->path = options->field;
  return PSAT_OK;
}

psat_source psat_operand_source(const char *operand, psat_kinds kinds,
                                const psat_deadline *deadline) {
  const char *rest = operand;
  int width = 0;
  int height = 0;
  const bool is_game_id =
      psat_scan_size(&rest, &width, &height) && strchr(rest, ':') && !strchr(rest, '/');
  const bool is_address = psat_scan_any(&(const char *){operand}, "http://*|https://*");
  if ((is_game_id || is_address || psat_one_line_claims(operand, kinds)) &&
      !psat_file_exists(operand))
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), deadline};
  return psat_file_source(operand, deadline);
}

/* A list that fits none of the file's countings is at fault, and says nothing of the others. */
static bool gather(psat_reader *self, psat_draft *draft) {
  const bool is_found = psat_gather(self->gatherer, draft);
  const psat_countings fitting = psat_countings_of(draft, self->assembler.countings);
  if (fitting && draft->fault.status == PSAT_OK)
    self->assembler.countings = fitting;
  return is_found;
}

/* Gives the one that followed it. */
static psat_draft *free_draft(psat_draft *draft) {
  psat_draft *const next = draft->next;
  psat_draft_free(draft);
  free(draft);
  return next;
}

/* Reads on until the file's lists show how those of the draft are counted. With --base, a sign
 * follows its cell where both sides fit. */
static void settle_counting(psat_reader *self, psat_draft *draft) {
  unsigned open = 0;
  psat_draft *last = draft;
  if (draft->fault.status != PSAT_OK ||
      psat_setting(&self->vocabulary.options->settings, "base", NULL))
    return;
  for (int waiting = 0; (open = psat_open_questions(draft, self->assembler.countings)) && last &&
                        last->fault.status <= PSAT_BAD_INPUT && waiting < MOST_WAITING;
       waiting++, last = last->next) {
    if (last->next)
      continue;
    if (!(last->next = calloc(1, sizeof *last)))
      (void)psat_no_memory(&draft->fault);
    else if (!gather(self, last->next))
      last->next = free_draft(last->next);
  }
  self->ended = open != 0;
  if (open)
    psat_refuse(draft, draft->said.start, "%s",
                open & PSAT_FROM_1
                    ? "the lists do not show whether rows and columns count from 0 or "
                      "from 1; give --base 0 or --base 1"
                    : "the file does not show on which side of its cell a sign stands; "
                      "with --base it is right of the cell, or below it");
}

static psat_status take_end(psat_reader *self, psat_error *error) {
  const psat_lines *const lines = &self->gatherer->lines;
  self->ended = true;
  if (!self->count)
    return psat_fail_at(error, psat_lines_place(lines, 1),
                        "no puzzle found. " PSAT_PLAIN_FORMS "; 'puzzlesat list' shows the others");
  if (self->promised.rows && (uint64_t)self->promised.rows != self->count)
    return psat_fail_at(error, psat_lines_place(lines, self->promised.place.line),
                        "this line says %d puzzles, but the file has %" PRIu64, self->promised.rows,
                        self->count);
  return PSAT_OK;
}

static psat_status refuse_odd(psat_reader *self, const psat_puzzle *odd, psat_error *error) {
  self->has_leftover = true;
  return psat_fail_at(
      error, odd->position,
      "these %d rows of %d are unlike the puzzles beside them; if they are one, put "
      "their size above them",
      odd->board.height, odd->board.width);
}

static psat_status refuse(psat_reader *self, const psat_draft *draft, psat_error *error) {
  const bool is_read = draft->fault.status == PSAT_OK;
  self->has_leftover |=
      !psat_draft_has_cells(draft) ||
      (is_read ? self->assembler.is_odd && draft->grid.rows.count > 1 && !self->assembler.next_row
               : !draft->said.is_whole);
  if (error->status == PSAT_BAD_INPUT) {
    (void)psat_locate(error, draft->said.start);
    error->line = *draft->fields[0][0] ? draft->said.start.line : error->line; /* Of the file. */
    if (!draft->next)
      (void)psat_suggest_paths(self->gatherer, error);
  }
  self->ended |= error->status > PSAT_BAD_INPUT ||
                 (!draft->next && self->gatherer->lines.failure.status != PSAT_OK);
  return error->status;
}

static psat_status read_next(psat_reader *self, psat_puzzle *puzzle, bool *found,
                             psat_error *error) {
  if (!self->assembler.next_row) {
    if (self->draft->next)
      self->draft = free_draft(self->draft);
    else if (!gather(self, self->draft))
      return take_end(self, error);
    settle_counting(self, self->draft);
  }
  psat_draft *const draft = self->draft;
  const bool is_first = !self->count++;
  if (draft->fault.status != PSAT_OK)
    *error = draft->fault;
  if (draft->fault.status != PSAT_OK ||
      psat_assemble(&self->assembler, draft, puzzle, error) != PSAT_OK)
    return refuse(self, draft, error);
  const psat_size size = {puzzle->board.height, puzzle->board.width};
  self->promised = is_first ? self->assembler.promised : self->promised;
  self->odd_size = is_first && self->assembler.is_odd ? size : self->odd_size;
  if (self->assembler.is_odd &&
      (size.rows != self->odd_size.rows || size.columns != self->odd_size.columns))
    return refuse_odd(self, puzzle, error);
  *found = true;
  return PSAT_OK;
}

/* What is left over beside a lone puzzle may be a part of it, so no puzzle is given until there are
 * two, or the file has ended without any such thing. Our own form cannot have loose parts. */
static psat_status read_start(psat_reader *self, psat_error *error) {
  const psat_error *blamed = NULL;
  int good = 0;
  while (!self->ended && good < 2 && self->held < MOST_AT_START) {
    outcome *const last = &self->start[self->held];
    bool found = false;
    last->error.status = read_next(self, &last->puzzle, &found, &last->error);
    self->held += found || last->error.status != PSAT_OK;
    good += !found ? 0 : last->puzzle.form == &psat_common_forms[PSAT_FORM_ONE_LINE] ? 2 : 1;
    if (found && self->held == 2 && self->odd_size.rows && !self->assembler.is_odd) {
      blamed = &self->start->error;
      good -= refuse_odd(self, &self->start->puzzle, &self->start->error) != PSAT_OK;
    }
    if (last->error.status > (blamed ? PSAT_BAD_INPUT : PSAT_OK))
      blamed = &last->error;
  }
  if (!blamed || good > 1 || (good && !self->has_leftover))
    return PSAT_OK;
  *error = *blamed;
  if (good || !self->ended)
    psat_add_to_error(error, " (so none of this file is read)");
  self->held = 0;
  self->ended = true;
  return error->status;
}

psat_status psat_reader_next(psat_reader *reader, psat_puzzle *puzzle, bool *found,
                             psat_error *error) {
  *found = false;
  if (!reader->count && !reader->ended)
    PSAT_TRY(read_start(reader, error));
  if (reader->next >= reader->held)
    return reader->ended ? PSAT_OK : read_next(reader, puzzle, found, error);
  outcome *const held = &reader->start[reader->next++];
  psat_puzzle_free(puzzle);
  *puzzle = held->puzzle;
  held->puzzle = (psat_puzzle){0};
  *found = held->error.status == PSAT_OK;
  if (!*found)
    *error = held->error;
  return held->error.status;
}

void psat_reader_close(psat_reader *reader) {
  if (!reader)
    return;
  for (size_t i = 0; i < MOST_AT_START; i++)
    psat_puzzle_free(&reader->start[i].puzzle);
  while (reader->draft)
    reader->draft = free_draft(reader->draft);
  psat_gatherer_free(reader->gatherer);
  free(reader);
}
