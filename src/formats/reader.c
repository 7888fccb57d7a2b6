#include "formats/reader.h"

#include "base/scan.h"
#include "base/system/files.h"
#include "formats/family.h"
#include "formats/gather.h"
#include "formats/one_line.h"
#include "formats/readings/readings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FAULTS_AT_START = 16, MOST_WAITING = 1000 };

typedef struct outcome {
  psat_puzzle puzzle;
  psat_error error; /* Its status is PSAT_OK if there is a puzzle. */
} outcome;

/* A puzzle of the file. While its counting is open, it has been read in each that may be meant. */
typedef struct item {
  outcome ways[PSAT_COUNTINGS];
  unsigned matters; /* The bits of a counting that would change it. */
  bool is_leftover, is_odd;
} item;

struct psat_reader {
  psat_vocabulary vocabulary;
  psat_gatherer gatherer;
  psat_assembler assembler;
  psat_draft draft;
  PSAT_ARRAY(item) queue; /* Those from `held` on are spare. */
  size_t next, held;
  psat_countings countings; /* Those that all the lists so far allow. */
  psat_size odd_size;       /* That of the first puzzle, if it is odd. */
  psat_size promised;
  uint64_t count;
  bool ended;
};

psat_status psat_reader_open(const psat_source *source, psat_kinds kinds,
                             const psat_read_options *options, psat_reader **reader,
                             psat_error *error) {
  psat_reader *const self = calloc(1, sizeof *self);
  *reader = NULL;
  if (!self)
    return psat_no_memory(error);
  psat_tokens *const tokens = &self->gatherer.text.tokens;
  psat_status status = psat_lines_open(&tokens->lines, source, error);
  if (status == PSAT_IO_ERROR && !psat_file_exists(source->name))
    psat_hint_at_operand(source->name, kinds, error);
  if (status == PSAT_OK)
    status = psat_vocabulary_init(&self->vocabulary, kinds, options, &tokens->lines, error);
  tokens->vocabulary = &self->vocabulary;
  tokens->expected = self->vocabulary.format;
  self->gatherer.text.layout = self->vocabulary.layout;
  self->gatherer.path = options->field;
  self->assembler.vocabulary = &self->vocabulary;
  self->countings = psat_countings_allowed(&options->settings);
  if (status == PSAT_OK)
    *reader = self;
  else
    psat_reader_close(self);
  return status;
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

static outcome *likeliest(const psat_reader *self, item *each) {
  return &each->ways[psat_first_counting(self->countings) & each->matters];
}

static bool take_end(psat_reader *self, psat_error *error) {
  const psat_lines *const lines = &self->gatherer.text.tokens.lines;
  self->ended = true;
  if (!self->count)
    (void)psat_fail_at(error, psat_lines_place(lines, 1),
                       "no puzzle found. " PSAT_PLAIN_FORMS "; 'puzzlesat list' shows the others");
  else if (self->promised.line && (uint64_t)self->promised.rows != self->count)
    (void)psat_fail_at(error, psat_lines_place(lines, self->promised.line),
                       "this line says %d puzzles, but the file has %" PRIu64, self->promised.rows,
                       self->count);
  return error->status != PSAT_OK;
}

static void refuse_odd(psat_reader *self, item *odd) {
  outcome *const way = likeliest(self, odd);
  odd->is_leftover = true;
  (void)psat_fail_at(&way->error, way->puzzle.position,
                     "these %d rows of %d are unlike the puzzles beside them; if they are one, put "
                     "their size above them",
                     way->puzzle.board.height, way->puzzle.board.width);
}

/* A list that fits none of the file's countings is at fault, and says nothing of the others. */
static void assemble_each_way(psat_reader *self, item *into) {
  const psat_countings fitting = psat_countings_of(&self->draft, &into->matters) & self->countings;
  const psat_assembler before = self->assembler;
  unsigned done = 0;
  self->countings = fitting ? fitting : self->countings;
  for (unsigned counting = PSAT_COUNTINGS; counting--;) {
    const unsigned place = counting & into->matters;
    outcome *const way = &into->ways[place];
    if (!(self->countings >> counting & 1U) || done >> place & 1U)
      continue;
    done |= 1U << place;
    self->assembler = before;
    self->assembler.counting = counting;
    way->error.status = psat_assemble(&self->assembler, &self->draft, &way->puzzle, &way->error);
  }
}

/* False at the end. */
static bool take_item(psat_reader *self, item *into) {
  psat_lines *const lines = &self->gatherer.text.tokens.lines;
  const psat_draft *const draft = &self->draft;
  into->matters = 0;
  into->is_leftover = into->is_odd = into->ways->puzzle.has_published = false;
  into->ways->error.status = PSAT_OK;
  if (!self->assembler.next_row && !psat_gather(&self->gatherer, &self->draft, &into->ways->puzzle))
    return take_end(self, &into->ways->error);
  if (draft->fault.status != PSAT_OK)
    into->ways->error = draft->fault;
  else
    assemble_each_way(self, into);

  outcome *const way = likeliest(self, into);
  const psat_board *const board = &way->puzzle.board;
  const bool is_read = way->error.status == PSAT_OK;
  if (way->error.status == PSAT_BAD_INPUT)
    psat_suggest_paths(&self->gatherer, &way->error);
  into->is_leftover = !is_read && (draft->said.is_leftover || !psat_draft_has_cells(draft) ||
                                   (self->assembler.is_odd && draft->fault.status == PSAT_OK &&
                                    draft->grid.rows.count > 1 && !self->assembler.next_row));
  into->is_odd = is_read && self->assembler.is_odd;
  if (!self->count++) {
    self->promised = self->assembler.promised;
    self->odd_size = (psat_size){into->is_odd ? board->height : -1, board->width};
  }
  if (into->is_odd && !psat_size_fits(self->odd_size, board->height, board->width))
    refuse_odd(self, into);
  self->ended = way->error.status > PSAT_BAD_INPUT || lines->failure.status != PSAT_OK;
  lines->filler = 0;
  return true;
}

/* `more` is false at the end. */
static psat_status hold_another(psat_reader *self, bool *more, psat_error *error) {
  if (self->held == self->queue.count && !PSAT_PUSH(self->queue, (item){0})) {
    self->ended = true;
    return psat_no_memory(error);
  }
  *more = !self->ended && take_item(self, &self->queue.items[self->held]);
  self->held += *more;
  return PSAT_OK;
}

/* What is left over beside a lone puzzle may be a part of it, so no puzzle is given until there are
 * two, or the file has ended without any such thing. Our own form cannot have loose parts. */
static psat_status read_start(psat_reader *self, psat_error *error) {
  size_t good = 0;
  for (bool more = true; more && good < 2 && self->held - good < MOST_FAULTS_AT_START;) {
    PSAT_TRY(hold_another(self, &more, error));
    item *const items = self->queue.items;
    const outcome *const last = more ? likeliest(self, &items[self->held - 1]) : NULL;
    if (!last || last->error.status != PSAT_OK)
      continue;
    good += last->puzzle.form == &psat_common_forms[PSAT_FORM_ONE_LINE] ? 2 : 1;
    if (self->held == 2 && items[0].is_odd && !items[1].is_odd) {
      refuse_odd(self, items);
      good--;
    }
  }
  psat_error *blamed = NULL;
  bool has_leftover = false;
  for (size_t i = self->held; i--;) {
    psat_error *const fault = &likeliest(self, &self->queue.items[i])->error;
    has_leftover |= self->queue.items[i].is_leftover;
    blamed =
        fault->status != PSAT_OK && (!blamed || blamed->status == PSAT_BAD_INPUT) ? fault : blamed;
  }
  if (!blamed || good > 1 || (good && !has_leftover))
    return PSAT_OK;
  *error = *blamed;
  if (good || !self->ended)
    psat_add_to_error(error, " (so none of this file is read)");
  self->held = 0;
  self->ended = true;
  return error->status;
}

/* Reads on until the file's lists show how the next puzzle's are counted. */
static psat_status settle_counting(psat_reader *self, psat_error *error) {
  const psat_settings *const settings = &self->vocabulary.options->settings;
  const unsigned matters = self->queue.items[self->next].matters;
  for (bool more = true; more && psat_open_questions(self->countings, settings) & matters &&
                         self->held - self->next < MOST_WAITING;)
    PSAT_TRY(hold_another(self, &more, error));
  const unsigned open = psat_open_questions(self->countings, settings) & matters;
  if (!open)
    return PSAT_OK;
  self->ended = true;
  self->held = 0;
  return psat_fail_at(error, likeliest(self, &self->queue.items[self->next])->puzzle.position, "%s",
                      open & PSAT_FROM_1
                          ? "the lists do not show whether rows and columns count from 0 or from "
                            "1; give --base 0 or --base 1"
                          : "the file does not show on which side of its cell a sign stands; with "
                            "--base it is right of the cell, or below it");
}

psat_status psat_reader_next(psat_reader *reader, psat_puzzle *puzzle, bool *found,
                             psat_error *error) {
  *found = false;
  if (!reader->count && !reader->ended)
    PSAT_TRY(read_start(reader, error));
  if (reader->next >= reader->held) {
    bool more = false;
    reader->next = reader->held = 0;
    PSAT_TRY(hold_another(reader, &more, error));
    if (!more)
      return PSAT_OK;
  }
  PSAT_TRY(settle_counting(reader, error));
  outcome *const way = likeliest(reader, &reader->queue.items[reader->next++]);
  if (way->error.status != PSAT_OK) {
    *error = way->error;
    return error->status;
  }
  const psat_puzzle spare = *puzzle;
  *puzzle = way->puzzle;
  way->puzzle.board = spare.board;
  way->puzzle.published = spare.published;
  *found = true;
  return PSAT_OK;
}

void psat_reader_close(psat_reader *reader) {
  if (!reader)
    return;
  for (size_t i = 0; i < reader->queue.count; i++)
    for (int way = 0; way < PSAT_COUNTINGS; way++)
      psat_puzzle_free(&reader->queue.items[i].ways[way].puzzle);
  free(reader->queue.items);
  psat_gatherer_close(&reader->gatherer);
  psat_draft_free(&reader->draft);
  free(reader);
}
