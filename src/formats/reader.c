#include "formats/reader.h"

#include "base/scan.h"
#include "base/suggest.h"
#include "formats/family.h"
#include "formats/list.h"
#include "formats/one_line.h"
#include "formats/shape.h"

#include <string.h>
#include <unistd.h>

const psat_layout_name psat_layout_names[] = {
    {"grid", "one grid: plain, separated or boxed", PSAT_ONE_GRID},
    {"csv", "one grid, with commas, semicolons or tabs", PSAT_ONE_GRID},
    {"list", "nested lists, as in JSON or Python", PSAT_ONE_GRID},
    {"lines", "a square puzzle on each line", PSAT_ONE_A_LINE},
    {"one-line", "psat1:KIND:WxH:CLUES, as --json prints it", PSAT_DETECT},
    {NULL}};

struct psat_reader {
  psat_kinds kinds;
  const psat_read_options *options;
  psat_arrangement asked_layout;
  const psat_format *asked_format;
  psat_hints hints;
  bool titled_repeats;

  psat_lines lines;
  psat_block block;
  psat_list list;
  const psat_format *last_format;
  size_t next_row;          /* In a block of one puzzle a line; 0 when there is none. */
  uint64_t after_one_liner; /* The line that follows the last one-line puzzle. */
  bool in_collection;       /* The last puzzle was one line of cells. */
  bool produced, ended;
};

static bool apply_format_name(psat_reader *self, psat_suggestion *suggestion) {
  for (const psat_layout_name *row = psat_layout_names; row->name; row++)
    if (psat_suggestion_offer(suggestion, row->name)) {
      self->asked_layout = row->arrangement;
      return true;
    }
  for (psat_kinds kind = self->kinds; *kind; kind++) {
    const psat_alphabet *alphabet = (*kind)->alphabets;
    const psat_format *format = (*kind)->formats;
    const bool is_kind = psat_suggestion_offer(suggestion, (*kind)->name);
    while (alphabet->name && !psat_suggestion_offer(suggestion, alphabet->name))
      alphabet++;
    while (format->name && !psat_suggestion_offer(suggestion, format->name))
      format++;
    self->hints.alphabet = alphabet->name ? alphabet : self->hints.alphabet;
    self->asked_format = format->name ? format : self->asked_format;
    self->hints.kind = is_kind || alphabet->name || format->name ? *kind : self->hints.kind;
    if (is_kind || alphabet->name || format->name)
      return true;
  }

  return false;
}

static psat_status apply_format(psat_reader *self, const char *names, psat_error *error) {
  while (names && *names) {
    char name[64];
    const size_t length = strcspn(names, ",");
    psat_print_to(name, sizeof name, "%.*s", (int)PSAT_MIN(length, sizeof name), names);
    psat_suggestion suggestion = {.typed = name};
    if (!apply_format_name(self, &suggestion))
      return psat_suggestion_fail(&suggestion, "format", error);
    names += length + (names[length] != '\0');
  }
  return PSAT_OK;
}

psat_status psat_reader_open(const psat_source *source, psat_kinds kinds,
                             const psat_read_options *options, psat_reader **reader,
                             psat_error *error) {
  psat_reader *const self = calloc(1, sizeof *self);
  *reader = NULL;
  if (!self)
    return psat_no_memory(error);
  self->kinds = kinds;
  self->options = options;
  self->hints.settings = &options->settings;
  psat_block_init(&self->block, &self->lines, kinds);
  psat_status status = apply_format(self, options->format, error);
  if (status == PSAT_OK)
    status = psat_lines_open(&self->lines, source, error);
  if (status == PSAT_IO_ERROR && access(source->name, F_OK) != 0)
    psat_hint_at_operand(source->name, kinds, error);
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
  if ((is_game_id || psat_one_line_claims(operand, kinds)) && access(operand, F_OK) != 0)
    return (psat_source){PSAT_OPERAND_NAME, operand, strlen(operand), deadline};
  return psat_file_source(operand, deadline);
}

/* The one-line form may also be the "puzzle" field of a line of JSON. */
static const char *find_one_line(const psat_reader *self, const char *line) {
  line = psat_first_field(line);
  const char *const field = *line == '{' ? strstr(line, "\"psat") : NULL;
  line = field ? field + 1 : line;
  return psat_one_line_claims(line, self->kinds) ? line : NULL;
}

static const psat_format *find_format(psat_reader *self) {
  const psat_format *const expected = self->asked_format ? self->asked_format : self->last_format;
  for (psat_kinds kind = self->kinds;
       *kind && self->asked_layout == PSAT_DETECT && !self->hints.alphabet; kind++)
    for (const psat_format *format = (*kind)->formats; format->name; format++)
      if (!(format->one_line && self->block.header.rows) &&
          format->claims(&self->lines, format == expected))
        return format;
  return NULL;
}

/* Two fields of equal and square length, the second of them all 0s and 1s. Gives the first's end.
 */
static const char *find_solved_pair(const char *line) {
  const char *const first = psat_first_field(line);
  const size_t length = strcspn(first, " \t,;\"'");
  const char *const second = first + length + strspn(first + length, " \t,;\"'");
  const size_t solved = strspn(second, "01");
  const bool is_pair =
      solved == length ? psat_exact_root(length) > 1 : solved >= 16 && length >= 16;
  return is_pair ? first + length : NULL;
}

static bool ends_grid(void *context) {
  psat_reader *const self = context;
  const char *const line = psat_lines_peek(&self->lines, 0);
  if (find_one_line(self, line) || psat_list_claims(line) ||
      (find_solved_pair(line) && self->asked_layout != PSAT_ONE_GRID))
    return true;
  const psat_grid *const grid = &self->block.grid;
  return strlen(psat_first_field(line)) != (size_t)grid->rows.items[0].width && find_format(self);
}

static psat_status read_next_row(psat_reader *self, psat_puzzle *puzzle, psat_error *error) {
  const psat_grid *const grid = &self->block.grid;
  const psat_grid_row *const row = &grid->rows.items[self->next_row];
  const psat_patch patch = psat_row_as_square(grid, self->next_row);
  self->next_row = (self->next_row + 1) % grid->rows.count;
  self->in_collection = true;
  self->after_one_liner = row->line + 1;
  puzzle->position.line = row->line;
  if (!patch.width)
    return psat_fail_at(
        error, ((psat_position){grid->file, row->line, (uint64_t)row->width + 1}),
        "a line of %d cells is no square puzzle; for a grid of one row, put its size above it",
        row->width);
  return psat_patch_read(&patch, self->kinds, &self->hints, &puzzle->board, error);
}

static psat_status read_single_row(psat_reader *self, const char *line, const char *pair_end,
                                   psat_puzzle *puzzle, psat_error *error) {
  psat_text field = {0};
  psat_text_append(&field, line, pair_end ? (size_t)(pair_end - line) : strlen(line));
  psat_row_scan(&self->block.row, psat_text_string(&field));
  psat_status status = psat_text_status(&field, error);
  psat_text_free(&field);
  if (status == PSAT_OK)
    status = psat_grid_add(&self->block.grid, &self->block.row,
                           psat_lines_position(&self->lines, NULL), error);
  if (status == PSAT_OK)
    status = read_next_row(self, puzzle, error);
  if (status == PSAT_OK && pair_end)
    status =
        psat_read_published(pair_end, psat_lines_position(&self->lines, pair_end), puzzle, error);
  psat_lines_drop(&self->lines);
  return status;
}

static psat_status read_whole_grid(psat_reader *self, psat_size_header header, psat_puzzle *puzzle,
                                   psat_error *error) {
  const psat_grid *const grid = &self->block.grid;
  const int width = psat_grid_usual_width(grid);
  const int height = (int)grid->rows.count;
  PSAT_TRY(psat_grid_require_width(grid, width, "the others have", error));
  const bool matches = (header.rows == height && header.columns == width) ||
                       (header.either_way && header.rows == width && header.columns == height);
  if (header.rows && !matches)
    return psat_fail_at(error, header.position,
                        "the header says %d rows of %d, but the grid has %d rows of %d",
                        header.rows, header.columns, height, width);
  const psat_patch patch = psat_whole_grid(grid);
  return psat_patch_read(&patch, self->kinds, &self->hints, &puzzle->board, error);
}

static psat_status read_block(psat_reader *self, psat_puzzle *puzzle, bool *found,
                              psat_error *error) {
  psat_block *const block = &self->block;
  psat_status status = psat_block_gather(block, ends_grid, self, error);
  if (status == PSAT_OK)
    status = psat_block_trim(block, error);
  const psat_size_header header = block->header;
  block->header.rows = block->header.columns = 0;
  PSAT_TRY(status);
  *found = block->grid.rows.count != 0;
  if (!*found)
    return PSAT_OK;
  bool one_a_line = false;
  /* A header may also give the side of the puzzles on the lines below it. */
  if (header.rows)
    one_a_line = header.rows == header.columns && header.rows > 1 &&
                 psat_grid_usual_width(&block->grid) == (int64_t)header.rows * header.rows;
  else if (self->asked_layout == PSAT_DETECT)
    PSAT_TRY(
        psat_is_one_a_line(block, self->kinds, self->hints, &puzzle->board, &one_a_line, error));
  return one_a_line ? read_next_row(self, puzzle, error)
                    : read_whole_grid(self, header, puzzle, error);
}

static psat_status read_from_list(psat_reader *self, psat_puzzle *puzzle, bool *found,
                                  psat_error *error) {
  psat_block *const block = &self->block;
  const psat_size_header header = block->header;
  psat_list_event event = PSAT_LIST_ROW;
  block->header.rows = block->header.columns = 0;
  while (event == PSAT_LIST_ROW) {
    PSAT_TRY(psat_list_next(&self->list, &self->lines, &event, error));
    if (event != PSAT_LIST_ROW || strcasestr(self->list.key, "solution") ||
        block->grid.rows.count > PSAT_MAX_SIDE)
      continue;
    psat_row_scan(&block->row, psat_text_string(&self->list.row));
    PSAT_TRY(psat_grid_add(&block->grid, &block->row, self->list.row_start, error));
  }
  *found = block->grid.rows.count != 0;
  return *found ? read_whole_grid(self, header, puzzle, error) : PSAT_OK;
}

static psat_status skip_note(psat_reader *self, const char *line, psat_error *error) {
  const psat_position here = psat_lines_position(&self->lines, psat_first_field(line));
  const char *const below = psat_lines_peek(&self->lines, 1);
  const bool is_amid_puzzles = here.line == self->after_one_liner && below && *below &&
                               self->block.row.width > 1 &&
                               !psat_row_is_all(&self->block.row, "-_*#~") &&
                               !psat_is_comment(&self->block, line, &self->block.row);
  for (psat_kinds kind = self->kinds; *kind; kind++)
    for (const char *const *word = (*kind)->title_words; *word; word++)
      self->hints.titled = strcasestr(line, *word) ? *kind : self->hints.titled;
  self->titled_repeats |= strcasestr(line, "--allow-repeats") && *line == '#';
  psat_lines_drop(&self->lines);
  if (is_amid_puzzles)
    return psat_fail_at(error, here,
                        "this line is not a puzzle like those around it; start a comment with '#'");
  return PSAT_OK;
}

static psat_status read_special(psat_reader *self, const psat_format *format, const char *one_line,
                                psat_puzzle *puzzle, psat_error *error) {
  psat_lines *const lines = &self->lines;
  const psat_status status =
      one_line ? psat_one_line_read(one_line, psat_lines_position(lines, one_line), self->kinds,
                                    &puzzle->board, error)
               : format->read(lines, self->options, puzzle, error);
  self->last_format = format;
  if (one_line || format->one_line) {
    psat_lines_drop(lines);
    self->after_one_liner = lines->number;
  }
  return status == PSAT_OK ? status : psat_locate(error, puzzle->position);
}

/* Takes one puzzle, or something that precedes one: then `found` turns false. */
static psat_status read_item(psat_reader *self, const char *line, psat_puzzle *puzzle, bool *found,
                             psat_error *error) {
  const bool continues_collection =
      self->in_collection && self->lines.number == self->after_one_liner;
  const char *const one_line = find_one_line(self, line);
  const psat_format *const format = one_line ? NULL : find_format(self);
  self->in_collection = false;
  if (one_line || format)
    return read_special(self, format, one_line, puzzle, error);
  if (psat_list_claims(line)) {
    psat_list_begin(&self->list, &self->lines);
    return read_from_list(self, puzzle, found, error);
  }
  const char *const pair_end = self->asked_layout == PSAT_ONE_GRID ? NULL : find_solved_pair(line);
  if (pair_end)
    return read_single_row(self, line, pair_end, puzzle, error);
  *found = false;
  if (!self->block.header.rows && psat_block_take_header(&self->block))
    return PSAT_OK;
  if (psat_block_at_note(&self->block))
    return skip_note(self, line, error);
  *found = true;
  if (continues_collection || self->asked_layout == PSAT_ONE_A_LINE) {
    self->block.header.rows = 0;
    return read_single_row(self, line, NULL, puzzle, error);
  }
  return read_block(self, puzzle, found, error);
}

static psat_status read_end(psat_reader *self, psat_error *error) {
  const psat_size_header *const header = &self->block.header;
  self->ended = true;
  if (header->rows)
    return psat_fail_at(error, header->position,
                        "the header says %d rows of %d, but no grid follows", header->rows,
                        header->columns);
  if (!self->produced)
    return psat_fail_at(error, ((psat_position){self->lines.name, 1, 1}),
                        "no puzzle found; 'puzzlesat list' shows the forms that are read");
  return PSAT_OK;
}

static psat_status advance(psat_reader *self, psat_puzzle *puzzle, bool *found, psat_error *error) {
  puzzle->position = psat_lines_position(&self->lines, NULL);
  *found = true;
  if (self->next_row)
    return read_next_row(self, puzzle, error);
  psat_grid_clear(&self->block.grid);
  if (self->list.active)
    return read_from_list(self, puzzle, found, error);
  const char *const line = psat_lines_peek(&self->lines, 0);
  *found = line != NULL;
  return line ? read_item(self, line, puzzle, found, error)
              : psat_lines_status(&self->lines, read_end(self, error), error);
}

psat_status psat_reader_next(psat_reader *reader, psat_puzzle *puzzle, bool *found,
                             psat_error *error) {
  psat_status status = PSAT_OK;
  puzzle->has_published = false;
  *found = false;
  while (status == PSAT_OK && !*found && !reader->ended)
    status = advance(reader, puzzle, found, error);
  if (status != PSAT_OK && (status != PSAT_BAD_INPUT || reader->lines.failure.status != PSAT_OK)) {
    reader->ended = true;
    status = psat_lines_status(&reader->lines, status, error);
  }
  *found &= status == PSAT_OK;
  if (*found)
    status = psat_relax(&puzzle->board, reader->titled_repeats ? NULL : &reader->options->settings,
                        error);
  reader->produced = true;
  reader->titled_repeats = false;
  reader->lines.filler = 0;
  return status;
}

void psat_reader_close(psat_reader *reader) {
  if (!reader)
    return;
  psat_lines_close(&reader->lines);
  psat_grid_free(&reader->block.grid);
  psat_text_free(&reader->list.row);
  free(reader);
}
