/* A file is understood if most of its first puzzles are. One that is not gives no puzzle at all,
 * since whatever could be read from it would be so by chance. */
#include "formats/reader.h"

#include "base/system/files.h"
#include "formats/family.h"
#include "formats/gather.h"
#include "formats/one_line.h"
#include "formats/readings/assembly.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_AHEAD = 16, MOST_CELLS_AHEAD = 1 << 20 };

typedef struct item {
  psat_puzzle puzzle;
  psat_error error; /* Its status is PSAT_OK if there is a puzzle. */
  bool is_leftover, is_odd;
} item;

struct psat_reader {
  psat_vocabulary vocabulary;
  psat_gatherer gatherer;
  psat_assembler assembler;
  psat_draft draft;
  item ahead[MOST_AHEAD];
  int ahead_count, next;
  psat_size odd_size; /* That of the first puzzle, if it is odd. */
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
  self->assembler = (psat_assembler){&self->vocabulary, source->deadline};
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
  if ((is_game_id || psat_one_line_claims(operand, kinds)) && !psat_file_exists(operand))
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), deadline};
  return psat_file_source(operand, deadline);
}

static bool take_end(psat_reader *self, item *into) {
  const psat_lines *const lines = &self->gatherer.text.tokens.lines;
  self->ended = true;
  if (!self->count)
    (void)psat_fail_at(&into->error, psat_lines_place(lines, 1),
                       "no puzzle found; 'puzzlesat list' shows the forms that are read, and "
                       "--values names other symbols");
  else if (self->promised.line && (uint64_t)self->promised.rows != self->count)
    (void)psat_fail_at(&into->error, psat_lines_place(lines, self->promised.line),
                       "this line says %d puzzles, but the file has %" PRIu64, self->promised.rows,
                       self->count);
  return into->error.status != PSAT_OK;
}

static void refuse_odd(item *odd) {
  odd->is_leftover = true;
  (void)psat_fail_at(&odd->error, odd->puzzle.position,
                     "these %d rows of %d are unlike the puzzles beside them; if they are one, put "
                     "their size above them",
                     odd->puzzle.board.height, odd->puzzle.board.width);
}

/* False at the end. */
static bool take_item(psat_reader *self, item *into) {
  psat_puzzle *const puzzle = &into->puzzle;
  psat_lines *const lines = &self->gatherer.text.tokens.lines;
  const psat_draft *const draft = &self->draft;
  puzzle->has_published = into->is_leftover = false;
  puzzle->alphabet = NULL;
  puzzle->doubt[0] = '\0';
  into->error.status = PSAT_OK;
  if (self->ended)
    return false;
  if (!self->assembler.next_row && !psat_gather(&self->gatherer, &self->draft, puzzle))
    return take_end(self, into);
  if (draft->fault.status != PSAT_OK)
    into->error = draft->fault;
  else
    into->error.status = psat_assemble(&self->assembler, draft, puzzle, &into->error);
  const bool is_read = into->error.status == PSAT_OK;
  into->is_leftover = !is_read && (draft->said.is_leftover || !psat_draft_has_cells(draft) ||
                                   (self->assembler.is_odd && draft->fault.status == PSAT_OK &&
                                    draft->grid.rows.count > 1 && !self->assembler.next_row));
  into->is_odd = is_read && self->assembler.is_odd;
  if (!self->count++) {
    self->promised = self->assembler.promised;
    self->odd_size = (psat_size){into->is_odd ? puzzle->board.height : -1, puzzle->board.width};
  }
  if (into->is_odd && !psat_size_fits(self->odd_size, puzzle->board.height, puzzle->board.width))
    refuse_odd(into);
  self->ended = into->error.status > PSAT_BAD_INPUT || lines->failure.status != PSAT_OK;
  lines->filler = 0;
  return true;
}

/* A puzzle in our own form needs no other to vouch for it. */
static void read_ahead(psat_reader *self) {
  item *const items = self->ahead;
  int good = 0;
  int leftovers = 0;
  for (int cells = 0; self->ahead_count < MOST_AHEAD && cells < MOST_CELLS_AHEAD &&
                      take_item(self, &items[self->ahead_count]);) {
    const item *const last = &items[self->ahead_count++];
    if (last->error.status == PSAT_OK &&
        last->puzzle.form == &psat_common_forms[PSAT_FORM_ONE_LINE])
      return;
    cells += psat_board_area(&last->puzzle.board);
  }
  if (self->ahead_count > 1 && items[0].is_odd && items[1].error.status == PSAT_OK &&
      !items[1].is_odd)
    refuse_odd(items);
  int blamed = -1;
  for (int i = self->ahead_count; i--;) {
    good += items[i].error.status == PSAT_OK;
    leftovers += items[i].is_leftover;
    if (items[i].error.status != PSAT_OK &&
        (blamed < 0 || items[blamed].error.status == PSAT_BAD_INPUT))
      blamed = i;
  }
  if (blamed >= 0 && (good <= leftovers || 2 * good < self->ahead_count)) {
    char *const message = items[blamed].error.message;
    psat_print_to(message + strlen(message), sizeof items->error.message - strlen(message), "%s",
                  good ? " (so none of this file is read)" : "");
    self->next = blamed;
    self->ahead_count = blamed + 1;
    self->ended = true;
  }
}

psat_status psat_reader_next(psat_reader *reader, psat_puzzle *puzzle, bool *found,
                             psat_error *error) {
  if (!reader->count && !reader->ended)
    read_ahead(reader);
  const bool is_held = reader->next < reader->ahead_count;
  item *const next = &reader->ahead[is_held ? reader->next++ : 0];
  *found = is_held || take_item(reader, next);
  if (*found && next->error.status != PSAT_OK) {
    *found = false;
    *error = next->error;
    return error->status;
  }
  if (*found) {
    const psat_puzzle spare = *puzzle;
    *puzzle = next->puzzle;
    next->puzzle.board = spare.board;
    next->puzzle.published = spare.published;
  }
  return PSAT_OK;
}

void psat_reader_close(psat_reader *reader) {
  if (!reader)
    return;
  for (int i = 0; i < MOST_AHEAD; i++)
    psat_puzzle_free(&reader->ahead[i].puzzle);
  psat_gatherer_close(&reader->gatherer);
  psat_draft_free(&reader->draft);
  free(reader);
}
