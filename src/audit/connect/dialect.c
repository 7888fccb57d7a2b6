/* Writing puzzles in the dialect of a user's sample. The reader says which puzzle the sample holds.
 * We find where its grids, its lists and its numbers stand, and keep all the text around them. */
#include "audit/connect/dialect.h"

#include "formats/reader.h"

#include <string.h>

enum { LONGEST_SAMPLE = 1 << 16 };

/* The second number of "6x6" stands on its own. */
static bool is_within_word(const char *text, const char *number) {
  return number > text &&
         (psat_is_one_of(number[-1], "-._") || (psat_is_letter(number[-1]) && number[-1] != 'x'));
}

/* What a number outside the grids and lists stands for, if anything. */
static void find_numbers(psat_dialect *self) {
  const psat_board *const board = &self->board;
  const char *const text = self->text.items;
  bool has_size = false;
  for (size_t i = 0; i < self->numbers.count; i++) {
    const psat_span at = self->numbers.items[i];
    const long value = strtol(at.start, NULL, 10);
    psat_dialect_part part = {at, PSAT_PART_TEXT};
    if (!psat_is_free(self, at) || is_within_word(text, at.start))
      continue;
    for (const psat_dialect_part *list = self->parts.items; list < PSAT_END_OF(self->parts); list++)
      if (list->type == PSAT_PART_LIST && list->at.start > at.start &&
          value == psat_count_items(board, list->items) &&
          (i + 1 == self->numbers.count || self->numbers.items[i + 1].start >= list->at.start))
        part = (psat_dialect_part){at, PSAT_PART_COUNT, list->items};
    if (!part.type && (value == board->width || value == board->height))
      part.type = value == board->width && (has_size || value != board->height) ? PSAT_PART_WIDTH
                                                                                : PSAT_PART_HEIGHT;
    else if (!part.type && board->regions && value == board->number && (has_size || value > 1))
      part.type = PSAT_PART_NUMBER;
    has_size |= part.type == PSAT_PART_WIDTH || part.type == PSAT_PART_HEIGHT;
    self->text.failed |= part.type && !PSAT_PUSH(self->parts, part);
  }
}

bool psat_is_free(const psat_dialect *dialect, psat_span at) {
  for (size_t i = 0; i < dialect->parts.count; i++)
    if (dialect->parts.items[i].at.start < at.end && at.start < dialect->parts.items[i].at.end)
      return false;
  return true;
}

/* A grid with signs between its cells may have lost the blanks at the ends of its lines. */
static void pad_lines(psat_text *text) {
  psat_text padded = {0};
  size_t widest = 0;
  for (int pass = 0; pass < 2; pass++)
    for (const char *at = text->items; *at; at += strcspn(at, "\n"), at += *at != '\0') {
      const size_t length = strcspn(at, "\r\n");
      size_t width = 0;
      for (size_t i = 0; i < length; i++)
        width += (at[i] & 0xc0) != 0x80;
      widest = PSAT_MAX(widest, width);
      if (pass)
        psat_text_printf(&padded, "%.*s%*s\n", (int)length, at, (int)(widest - width), "");
    }
  psat_text_free(text);
  *text = padded;
}

static bool find_signs(psat_dialect *self) {
  return psat_find_list(self, PSAT_ALL_SIGNS) ||
         (psat_find_list(self, PSAT_SAME_SIGNS) && psat_find_list(self, PSAT_OPPOSITE_SIGNS)) ||
         (psat_find_list(self, PSAT_SIGNS_ACROSS) && psat_find_list(self, PSAT_SIGNS_DOWN)) ||
         (psat_find_grid(self, PSAT_SIGNS_ACROSS) && psat_find_grid(self, PSAT_SIGNS_DOWN));
}

static bool find_parts(psat_dialect *self) {
  self->numbers.count = self->parts.count = 0;
  for (const char *at = self->text.items; *(at += strcspn(at, "0123456789"));) {
    const psat_span number = {at, at + strspn(at, "0123456789")};
    self->text.failed |= !PSAT_PUSH(self->numbers, number);
    at = number.end;
  }
  if (self->board.signs && psat_find_grid(self, PSAT_CELLS_AND_SIGNS))
    return true;
  const bool has_grid = psat_find_grid(self, PSAT_ALL_CELLS);
  return (!self->board.signs || find_signs(self)) &&
         (has_grid || (!self->board.regions &&
                       (psat_find_list(self, PSAT_ALL_CELLS) ||
                        (psat_find_list(self, PSAT_ZEROS) && psat_find_list(self, PSAT_ONES)))));
}

static int by_place(const void *first, const void *second) {
  return ((const psat_dialect_part *)first)->at.start <
                 ((const psat_dialect_part *)second)->at.start
             ? -1
             : 1;
}

/* PSAT_BAD_INPUT unless the text holds just one puzzle of the kind. */
static psat_status read_one(const psat_source *source, const psat_kind *kind,
                            psat_read_options options, psat_board *board, psat_error *error) {
  const psat_kind *const kinds[] = {kind, NULL};
  psat_reader *reader = NULL;
  psat_puzzle puzzle = {0};
  bool is_found = false;
  options.format = options.format ? options.format : kind->name;
  psat_status status = psat_reader_open(source, kinds, &options, &reader, error);
  if (status == PSAT_OK &&
      (status = psat_reader_next(reader, &puzzle, &is_found, error)) == PSAT_OK)
    status = psat_board_copy(board, &puzzle.board, error);
  if (status == PSAT_OK &&
      (status = psat_reader_next(reader, &puzzle, &is_found, error)) == PSAT_OK &&
      (is_found || puzzle.has_published))
    status = psat_fail_at(error, puzzle.position,
                          "a sample for --like holds one puzzle, and no other board");
  psat_reader_close(reader);
  psat_puzzle_free(&puzzle);
  return status;
}

/* The proof that we have understood it: the reader gets other puzzles back as we wrote them. */
static psat_status read_back(const psat_dialect *self, psat_read_options options, bool *holds,
                             psat_error *error) {
  const psat_board *const own = &self->board;
  psat_sample sample = {0};
  psat_board read = {0};
  psat_text text = {0};
  psat_status status = PSAT_OK;
  if (own->regions)
    psat_settings_put(&options.settings, own->kind->number.setting, own->number);
  for (int variant = 0; variant < 2 && *holds && status == PSAT_OK; variant++) {
    status = psat_probe_make(
        &sample, (psat_probe){PSAT_PROBE_ONE, PSAT_MAX(own->height / 2 * 2, 6), variant}, own->kind,
        &options.settings, NULL, error);
    psat_text_clear(&text);
    if (status == PSAT_OK)
      psat_dialect_write(&text, self, &sample.reply.puzzle);
    *holds = status == PSAT_OK &&
             read_one(&(psat_source){"", psat_text_string(&text), text.count}, own->kind, options,
                      &read, error) == PSAT_OK &&
             psat_board_equal(&read, &sample.reply.puzzle);
  }
  psat_reply_free(&sample.reply);
  psat_board_free(&read);
  psat_text_free(&text);
  return status;
}

static psat_status understand(psat_dialect *self, const psat_source *sample, const psat_kind *kind,
                              const psat_read_options *options, psat_error *error) {
  psat_code code = {0};
  const psat_status status = psat_code_load(&code, *sample, "#", error);
  const char *const text = psat_text_string(&code.text);
  const char *at = text + (strncmp(text, PSAT_UTF8_MARK, 3) == 0 ? 3 : 0);
  for (; *at && self->text.count < LONGEST_SAMPLE; at++)
    psat_text_append(&self->text, at, *at != '\r' || at[1] != '\n'); /* A program here wants LF. */
  psat_code_free(&code);
  PSAT_TRY(status);
  PSAT_TRY(psat_text_status(&self->text, error));
  PSAT_TRY(read_one(sample, kind, *options, &self->board, error));
  bool holds = self->text.count && find_parts(self);
  if (!holds && self->text.count && kind->has_signs) {
    pad_lines(&self->text);
    holds = !self->text.failed && find_parts(self);
  }
  if (holds) {
    find_numbers(self);
    qsort(self->parts.items, self->parts.count, sizeof *self->parts.items, by_place);
  }
  PSAT_TRY(psat_text_status(&self->text, error));
  PSAT_TRY(read_back(self, *options, &holds, error));
  return holds ? PSAT_OK
               : psat_fail_at(error, ((psat_position){psat_source_name(sample), 1, 1}),
                              "we read this puzzle, but cannot write others like it. A sample must "
                              "show each symbol, and two "
                              "entries of each list. If it does, use an adapter: see 'puzzlesat "
                              "starter --help'");
}

psat_status psat_dialect_open(psat_dialect **dialect, const psat_source *sample,
                              const psat_kind *kind, const psat_read_options *options,
                              psat_error *error) {
  *dialect = PSAT_NEW(psat_dialect, 0);
  return *dialect ? understand(*dialect, sample, kind, options, error) : psat_no_memory(error);
}

void psat_dialect_write(psat_text *text, const psat_dialect *dialect, const psat_board *puzzle) {
  const char *done = dialect->text.items;
  for (const psat_dialect_part *part = dialect->parts.items; part < PSAT_END_OF(dialect->parts);
       part++) {
    psat_text_append(text, done, (size_t)(part->at.start - done));
    done = part->at.end;
    if (part->type == PSAT_PART_GRID)
      psat_write_grid_part(text, dialect, part, puzzle);
    else if (part->type == PSAT_PART_LIST)
      psat_write_list_part(text, part, puzzle);
    else
      psat_text_printf(text, "%d",
                       part->type == PSAT_PART_COUNT    ? psat_count_items(puzzle, part->items)
                       : part->type == PSAT_PART_WIDTH  ? puzzle->width
                       : part->type == PSAT_PART_HEIGHT ? puzzle->height
                                                        : puzzle->number);
    /* An empty list of lines leaves no empty line. */
    if (part->type == PSAT_PART_LIST && !psat_count_items(puzzle, part->items) &&
        (!text->count || text->items[text->count - 1] == '\n'))
      done += *done == '\r', done += *done == '\n';
  }
  psat_text_add(text, done);
}

bool psat_dialect_has_number(const psat_dialect *dialect) {
  for (size_t i = 0; i < dialect->parts.count; i++)
    if (dialect->parts.items[i].type == PSAT_PART_NUMBER)
      return true;
  return false;
}

void psat_dialect_close(psat_dialect *dialect) {
  if (!dialect)
    return;
  psat_text_free(&dialect->text);
  psat_board_free(&dialect->board);
  free(dialect->numbers.items);
  free(dialect->parts.items);
  free(dialect);
}
