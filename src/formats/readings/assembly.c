#include "formats/readings/readings.h"

enum { SMALLEST_DOUBTFUL_SIDE = 4 };

/* How many of a header's numbers, from `first` on, are this size; or 0. */
static int numbers_of_size(const psat_header *header, int first, int rows, int columns) {
  const int *const numbers = header->numbers + first;
  const int count = header->count - first;
  if (count >= 2 &&
      psat_size_fits((psat_size){numbers[0], numbers[1], header->either_way}, rows, columns))
    return 2;
  return count >= 1 && numbers[0] == rows && rows == columns && !header->either_way;
}

/* After the size may come the stars, or WRAP and DISTINCT. False if the numbers are neither. */
static bool take_rules(const int *numbers, int count, psat_board *board, psat_error *error) {
  if (count == 1 && board->regions)
    (void)psat_set_number(board, *numbers, error);
  else if (count != 2 || !board->kind->number.hint || PSAT_MAX(numbers[0], numbers[1]) > 1)
    return !count;
  else if (numbers[0])
    (void)psat_fail(error, PSAT_BAD_INPUT,
                    "this header makes lines wrap around, which is another rule than ours");
  else
    board->number = !numbers[1];
  return true;
}

/* A lone first number that is not the size counts the puzzles. */
static psat_status take_header(psat_assembler *self, const psat_draft *draft, bool is_one_line,
                               psat_board *board, psat_error *error) {
  const psat_header *const header = &draft->said.header;
  const psat_position place = {*draft->said.field ? draft->said.field : draft->said.start.file,
                               header->line, 1};
  error->status = PSAT_OK;
  for (int first = 0; first <= header->starts_alone && header->count; first++) {
    const int used = first + numbers_of_size(header, first, board->height, board->width);
    if ((used > first || (first && is_one_line)) &&
        take_rules(header->numbers + used, header->count - used, board, error)) {
      self->has_stated_number = used < header->count;
      self->promised =
          first ? (psat_size){header->numbers[0], .line = header->line} : self->promised;
      return error->status == PSAT_OK ? PSAT_OK : psat_locate(error, place);
    }
  }
  const int *const last = header->numbers + header->last;
  if (numbers_of_size(header, header->last, board->height, board->width) == 2)
    return psat_fail_at(error, place, "this header has more numbers than the size");
  return header->count
             ? psat_fail_at(
                   error, place, "the header says %d rows of %d, but the grid has %d rows of %d",
                   last[0], last[header->count - header->last > 1], board->height, board->width)
             : PSAT_OK;
}

static psat_status require_size(const psat_draft *draft, int rows, int columns, psat_error *error) {
  const psat_statements *const said = &draft->said;
  const bool is_title = psat_size_fits(said->size, rows, columns);
  const psat_size size = is_title ? said->title.size : said->size;
  if (psat_size_fits(size, rows, columns))
    return PSAT_OK;
  return psat_fail_at(error, ((psat_position){said->start.file, size.line, 1}),
                      "the %s says %d rows of %d, but the grid has %d rows of %d",
                      is_title ? "title" : "size given beside it", size.rows ? size.rows : rows,
                      size.columns ? size.columns : columns, rows, columns);
}

/* Without a grid, the size must be said. */
static psat_status make_patch(const psat_assembler *self, const psat_draft *draft,
                              psat_patch *patch, psat_error *error) {
  const psat_statements *const said = &draft->said;
  const psat_header *const header = &said->header;
  const int height = psat_grid_height(&draft->grid);
  const psat_size size = psat_draft_size(draft);
  const psat_kind *const titled = said->title.kind ? said->title.kind : self->titled;
  *patch = (psat_patch){draft,
                        self->vocabulary,
                        &draft->grid,
                        self->vocabulary->hinted ? self->vocabulary->hinted : titled,
                        0,
                        height,
                        size.columns,
                        size.rows,
                        self->counting};
  if (!psat_draft_has_body(draft) && header->count)
    return psat_fail_at(error, ((psat_position){said->start.file, header->line, 1}),
                        "the header says %d rows of %d, but no grid follows", size.rows,
                        size.columns);
  if (!height && !patch->width && !size.line)
    return psat_fail_at(error, said->start, "the size of the board is not given");
  size_t counted = 0;
  for (size_t i = 0; i < draft->entries.count; i++)
    counted += !draft->entries.items[i].list || draft->entries.items[i].list->apply;
  if (said->has_entry_count && counted != (size_t)said->entry_count.rows)
    return psat_fail_at(error, ((psat_position){said->start.file, said->entry_count.line, 1}),
                        "this line says %d entries, but %zu are listed", said->entry_count.rows,
                        counted);
  return PSAT_OK;
}

static bool has_stated_size(const psat_statements *said) {
  return said->header.count || said->size.line || said->title.size.line;
}

/* Lists of numbers have such shapes too, but they show no open cells. */
static bool is_odd(const psat_patch *patch) {
  const bool is_drawn = psat_symbols_have_any(patch->grid->used, PSAT_VISIBLE_OPEN_MARKS) &&
                        patch->width % 2 == 0 && patch->height % 2 == 0;
  return !has_stated_size(&patch->draft->said) && !patch->draft->said.has_signs &&
         (patch->row_count == 1 ? patch->width < SMALLEST_DOUBTFUL_SIDE
                                : patch->width != patch->height && !is_drawn);
}

static bool fits_all(const psat_draft *draft, int rows, int columns) {
  const psat_header *const header = &draft->said.header;
  return require_size(draft, rows, columns, &(psat_error){0}) == PSAT_OK &&
         (!header->count || numbers_of_size(header, 0, rows, columns) > !header->starts_alone ||
          (header->starts_alone &&
           numbers_of_size(header, 1, rows, columns) >= PSAT_MIN(header->count - 1, 2) &&
           header->count > 1));
}

/* Above a puzzle on each line, a header gives their side or their number. */
static bool may_be_lines(const psat_patch *patch) {
  const psat_statements *const said = &patch->draft->said;
  const int side = psat_exact_root((size_t)patch->width);
  bool are_squares = true;
  for (int row = 0; row < patch->row_count; row++)
    are_squares &= psat_row_as_square(*patch, row).width >= SMALLEST_DOUBTFUL_SIDE;
  if (said->layout == PSAT_ONE_GRID || !patch->row_count || patch->grid->form > PSAT_FORM_CSV ||
      (patch->draft->entries.count && patch->height > 1))
    return false;
  if (has_stated_size(said))
    return (side > 1 && fits_all(patch->draft, side, side)) ||
           (are_squares && said->header.count == 1 && said->header.numbers[0] == patch->height &&
            patch->height != patch->width);
  return patch->height == 1 ? side != 1 : side >= SMALLEST_DOUBTFUL_SIDE || are_squares;
}

/* Where no grid can be read, the likelier layout says what is wrong. */
static psat_status choose_layout(const psat_assembler *self, const psat_patch *patch,
                                 psat_puzzle *puzzle, psat_reading *reading, psat_error *error) {
  const bool is_stated = has_stated_size(&patch->draft->said);
  const bool is_open = may_be_lines(patch);
  psat_readings readings = {0};
  *reading = (psat_reading){NULL};
  if (patch->draft->said.layout == PSAT_ONE_A_LINE || (is_open && !is_stated && patch->height == 1))
    return PSAT_OK;
  psat_status status = psat_require_rectangle(patch->grid, psat_place_of(patch, 0, 0).file, error);
  if (status == PSAT_OK && is_open && fits_all(patch->draft, patch->height, patch->width))
    psat_list_readings(patch, &readings);
  if (is_open && !readings.count && (is_stated || patch->height != patch->width))
    return PSAT_OK;
  PSAT_TRY(status);
  PSAT_TRY(require_size(patch->draft, patch->height, patch->width, error));
  return psat_choose(patch, self->previous, is_open, puzzle, reading, error);
}

static psat_status choose_for_row(psat_assembler *self, psat_patch *patch, psat_puzzle *puzzle,
                                  psat_reading *reading, psat_error *error) {
  const int row = self->next_row;
  const psat_row *const line = &patch->grid->rows.items[row];
  self->next_row = row + 1 < patch->row_count ? row + 1 : 0;
  *patch = psat_row_as_square(*patch, row);
  self->is_odd = is_odd(patch);
  puzzle->position.line = *patch->draft->said.field ? puzzle->position.line : line->line;
  if (!patch->width)
    return psat_fail_at(
        error, psat_place_of(patch, 0, (uint32_t)line->width + 1),
        "a line of %d cells is no square puzzle; for a grid of one row, put its size above it",
        line->width);
  if (!row)
    PSAT_TRY(require_size(patch->draft, patch->height, patch->width, error));
  return psat_choose(patch, self->previous, false, puzzle, reading, error);
}

static void name_form(const psat_patch *patch, const psat_script *script, psat_puzzle *puzzle) {
  const psat_form *const said = patch->draft->said.form;
  const psat_common_form form = !patch->row_count ? PSAT_FORM_CLUES
                                : script->kind->has_regions && patch->grid->form != PSAT_FORM_LIST
                                    ? PSAT_FORM_REGIONS
                                : patch->row_count != patch->height ? PSAT_FORM_LINES
                                                                    : patch->grid->form;
  const bool is_usual = script->alphabet == script->kind->alphabets;
  puzzle->form = said ? said : &psat_common_forms[form];
  puzzle->alphabet = is_usual && form > PSAT_FORM_LINES ? NULL : script->alphabet;
  puzzle->alphabet = script->kind->has_regions ? NULL : puzzle->alphabet;
}

static psat_status make_board(psat_assembler *self, const psat_draft *draft, psat_puzzle *puzzle,
                              psat_error *error) {
  const psat_statements *const said = &draft->said;
  const bool is_first = !self->next_row;
  psat_patch patch;
  psat_reading reading = {NULL};
  PSAT_TRY(make_patch(self, draft, &patch, error));
  if (!psat_draft_has_body(draft)) {
    puzzle->form = said->sized_form;
    return psat_board_init(&puzzle->board, said->sized_kind, patch.width, patch.height, error);
  }
  self->is_odd = is_odd(&patch);
  if (is_first)
    PSAT_TRY(choose_layout(self, &patch, puzzle, &reading, error));
  const bool is_one_line = !reading.script;
  if (is_one_line)
    PSAT_TRY(choose_for_row(self, &patch, puzzle, &reading, error));
  PSAT_TRY(psat_read_board(&patch, &reading, &puzzle->board, error));
  PSAT_TRY(take_header(self, draft, is_one_line, &puzzle->board, error));
  name_form(&patch, reading.script, puzzle);
  self->previous = reading.script;
  self->titled = reading.script->kind == patch.titled && !said->has_signs && patch.titled->has_signs
                     ? patch.titled
                     : NULL;
  return PSAT_OK;
}

static psat_status take_whole(psat_assembler *self, const psat_draft *draft, psat_board *board,
                              psat_error *error) {
  if (draft->entries.count)
    return psat_fail_at(error, draft->said.start,
                        "the lists beside this puzzle cannot be used with its form");
  PSAT_TRY(require_size(draft, board->height, board->width, error));
  return take_header(self, draft, true, board, error);
}

/* A title may speak for the puzzles below it too, but a record's fields only for that record. The
 * game called Queens has one star. */
static psat_status take_stars(psat_assembler *self, const psat_statements *said,
                              psat_puzzle *puzzle, psat_error *error) {
  psat_board *const board = &puzzle->board;
  const psat_number *const number = &board->kind->number;
  const psat_kind *const game = said->title.kind;
  uint64_t stated = said->title.stars ? said->title.stars : self->stars;
  self->stars = said->form ? 0 : (psat_digits)stated;
  if (!stated) {
    puzzle->has_open_number = board->width >= number->side_for_each * (number->usual + 1) &&
                              !(game && game->places_ones && !game->has_regions);
    return PSAT_OK;
  }
  const int stars = psat_take_lowest(&stated);
  if (stated)
    return psat_fail(error, PSAT_BAD_INPUT, "the file speaks of both %d and %d %s; give --%s",
                     stars, psat_take_lowest(&stated), number->name, number->setting);
  return psat_set_number(board, stars, error);
}

static psat_status assemble(psat_assembler *self, const psat_draft *draft, psat_puzzle *puzzle,
                            psat_error *error) {
  const psat_statements *const said = &draft->said;
  const psat_kind *const asked = self->vocabulary->kind;
  const psat_settings *const settings = &self->vocabulary->options->settings;
  psat_board *const board = &puzzle->board;
  PSAT_TRY(said->is_whole ? take_whole(self, draft, board, error)
                          : make_board(self, draft, puzzle, error));
  if (asked && board->kind != asked)
    return psat_fail(error, PSAT_BAD_INPUT, "this is a %s puzzle, but %s was asked for",
                     board->kind->name, asked->name);
  if (said->title.turns_rule_off)
    *board = psat_relaxed(board);
  if (board->regions && !said->is_whole && !self->has_stated_number &&
      !psat_setting(settings, board->kind->number.setting, NULL))
    PSAT_TRY(take_stars(self, said, puzzle, error));
  PSAT_TRY(psat_apply_settings(board, settings, error));
  if (!draft->solution.rows.count || self->next_row)
    return PSAT_OK;
  const psat_status status =
      psat_take_published(draft, said->is_whole ? NULL : self->previous, puzzle, error);
  return status == PSAT_BAD_INPUT && said->solution_is_label ? PSAT_OK : status;
}

psat_status psat_assemble(psat_assembler *assembler, const psat_draft *draft, psat_puzzle *puzzle,
                          psat_error *error) {
  puzzle->position = draft->said.start;
  puzzle->form = draft->said.form;
  puzzle->alphabet = NULL;
  puzzle->doubt[0] = '\0';
  puzzle->has_published &= draft->said.is_whole;
  puzzle->has_open_number = assembler->is_odd = assembler->has_stated_number = false;
  const psat_status status = assemble(assembler, draft, puzzle, error);
  if (status == PSAT_BAD_INPUT && error->line && *draft->said.field) {
    const psat_error inner = *error;
    return psat_fail_at(error, draft->said.start, "in %s", inner.message);
  }
  return status == PSAT_BAD_INPUT ? psat_locate(error, puzzle->position) : status;
}
