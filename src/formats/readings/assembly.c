#include "formats/readings/readings.h"

enum { SMALLEST_DOUBTFUL_SIDE = 4 };

/* How many of a header's numbers, from `first` on, are this size; or 0. */
static int numbers_of_size(const psat_header *header, int first, int rows, int columns) {
  const int *const numbers = header->numbers + first;
  const bool either_way = header->size.either_way;
  if (header->count - first >= 2 &&
      psat_size_fits((psat_size){numbers[0], numbers[1], either_way}, rows, columns))
    return 2;
  return header->count > first && numbers[0] == rows && rows == columns && !either_way;
}

/* A lone first number that is not the size counts the puzzles. After the size may come the stars,
 * or WRAP and DISTINCT. */
static psat_status take_header(psat_assembler *self, const psat_header *header, bool is_one_line,
                               psat_board *board, psat_error *error) {
  const psat_size size = header->size;
  for (int first = 0; first <= header->starts_alone && header->count; first++) {
    const int used = first + numbers_of_size(header, first, board->height, board->width);
    const int *const rules = header->numbers + used;
    const int count = header->count - used;
    const bool are_flags =
        count == 2 && board->kind->number.hint && PSAT_MAX(rules[0], rules[1]) <= 1;
    if ((used == first && !(first && is_one_line)) ||
        (count && !are_flags && !(count == 1 && board->regions)))
      continue;
    self->has_stated_number = count > 0;
    self->promised = first ? (psat_size){*header->numbers, .place = size.place} : self->promised;
    if (are_flags && rules[0])
      return psat_fail_at(error, size.place,
                          "this header makes lines wrap around, which is another rule than ours");
    return count && psat_set_number(board, are_flags ? !rules[1] : *rules, error)
               ? psat_locate(error, size.place)
               : PSAT_OK;
  }
  if (numbers_of_size(header, header->last, board->height, board->width) == 2)
    return psat_fail_at(error, size.place, "this header has more numbers than the size");
  return header->count
             ? psat_fail_at(error, size.place,
                            "the header says %d rows of %d, but the grid has %d rows of %d",
                            size.rows, size.columns, board->height, board->width)
             : PSAT_OK;
}

static psat_status require_size(const psat_statements *said, int rows, int columns,
                                psat_error *error) {
  const bool is_title = psat_size_fits(said->size, rows, columns);
  const psat_size size = is_title ? said->title.size : said->size;
  if (psat_size_fits(size, rows, columns))
    return PSAT_OK;
  return psat_fail_at(error, size.place,
                      "the %s says %d rows of %d, but the grid has %d rows of %d",
                      is_title ? "title" : "size given beside it", size.rows ? size.rows : rows,
                      size.columns ? size.columns : columns, rows, columns);
}

static bool has_stated_size(const psat_statements *said) {
  return said->header.count || said->size.place.line || said->title.size.place.line;
}

static psat_status require_all_parts(const psat_draft *draft, psat_size size, psat_error *error) {
  const psat_statements *const said = &draft->said;
  size_t counted = 0;
  for (size_t i = 0; i < draft->entries.count; i++)
    counted += !draft->entries.items[i].list || draft->entries.items[i].list->apply;
  if (!psat_draft_has_body(draft) && said->header.count)
    return psat_fail_at(error, size.place, "the header says %d rows of %d, but no grid follows",
                        size.rows, size.columns);
  if (!draft->grid.rows.count && !has_stated_size(said))
    return psat_fail_at(error, said->start, "the size of the board is not given");
  if (said->entry_count.place.line && counted != (size_t)said->entry_count.rows)
    return psat_fail_at(error, said->entry_count.place,
                        "this line says %d entries, but %zu are listed", said->entry_count.rows,
                        counted);
  return PSAT_OK;
}

/* Lists of numbers have such shapes too, but they show no open cells. */
static bool is_odd(const psat_patch *patch) {
  const bool is_drawn = psat_symbols_have_any(patch->used, PSAT_VISIBLE_OPEN_MARKS) &&
                        patch->width % 2 == 0 && patch->height % 2 == 0;
  return !has_stated_size(&patch->draft->said) && !patch->draft->said.has_signs &&
         (patch->grid.rows.count == 1 ? patch->width < SMALLEST_DOUBTFUL_SIDE
                                      : patch->width != patch->height && !is_drawn);
}

static bool fits_all(const psat_statements *said, int rows, int columns) {
  const psat_header *const header = &said->header;
  return psat_size_fits(said->size, rows, columns) &&
         psat_size_fits(said->title.size, rows, columns) &&
         (!header->count || numbers_of_size(header, 0, rows, columns) > !header->starts_alone ||
          (header->starts_alone && header->count > 1 &&
           numbers_of_size(header, 1, rows, columns) >= PSAT_MIN(header->count - 1, 2)));
}

/* Above a puzzle on each line, a header gives their side or their number. */
static bool may_be_lines(const psat_patch *patch) {
  const psat_statements *const said = &patch->draft->said;
  const int side = psat_exact_root((size_t)patch->width);
  bool are_squares = true;
  for (const psat_row *row = patch->grid.rows.items; row < PSAT_END_OF(patch->grid.rows); row++)
    are_squares &= psat_exact_root((size_t)row->width) >= SMALLEST_DOUBTFUL_SIDE;
  if (said->layout == PSAT_ONE_GRID || !patch->grid.rows.count ||
      patch->grid.form > PSAT_FORM_CSV || (patch->draft->entries.count && patch->height > 1))
    return false;
  if (has_stated_size(said))
    return (side > 1 && fits_all(said, side, side)) ||
           (are_squares && said->header.count == 1 && said->header.numbers[0] == patch->height &&
            patch->height != patch->width);
  return patch->height == 1 ? side != 1 : side >= SMALLEST_DOUBTFUL_SIDE || are_squares;
}

/* Gives a null script for a puzzle on each line. Where no grid can be read, the likelier layout
 * says what is wrong. */
static psat_status choose_layout(const psat_patch *patch, const psat_script **script,
                                 psat_puzzle *puzzle, psat_error *error) {
  const psat_statements *const said = &patch->draft->said;
  const bool is_open = may_be_lines(patch);
  const psat_status status = psat_require_rectangle(&patch->grid, error);
  psat_readings readings;
  readings.count = 0;
  if (status == PSAT_OK && is_open && fits_all(said, patch->height, patch->width) &&
      (has_stated_size(said) || patch->height > 1))
    psat_list_readings(patch, &readings);
  if (said->layout == PSAT_ONE_A_LINE ||
      (is_open && !readings.count && (has_stated_size(said) || patch->height != patch->width))) {
    *script = NULL;
    return PSAT_OK;
  }
  PSAT_TRY(status);
  PSAT_TRY(require_size(said, patch->height, patch->width, error));
  return psat_choose(patch, is_open, script, puzzle, error);
}

static psat_status choose_for_row(psat_assembler *self, psat_patch *patch, psat_puzzle *puzzle,
                                  psat_error *error) {
  const int row = self->next_row;
  self->next_row = row + 1 < patch->height ? row + 1 : 0;
  *patch = psat_row_as_square(*patch, row);
  self->is_odd = is_odd(patch);
  const psat_row *const line = patch->grid.rows.items;
  puzzle->position.line =
      patch->grid.file == puzzle->position.file ? line->line : puzzle->position.line;
  if (!patch->width)
    return psat_fail_at(
        error, psat_place_in(&patch->grid, 0, line->width),
        "a line of %d cells is no square puzzle; for a grid of one row, put its size above it",
        line->width);
  PSAT_TRY(row ? PSAT_OK : require_size(&patch->draft->said, patch->height, patch->width, error));
  return psat_choose(patch, false, &self->previous, puzzle, error);
}

static void name_form(const psat_patch *patch, const psat_script *script, psat_puzzle *puzzle) {
  const bool has_regions = script->kind->has_regions;
  const psat_common_form form =
      !patch->grid.rows.count                             ? PSAT_FORM_CLUES
      : has_regions && patch->grid.form != PSAT_FORM_LIST ? PSAT_FORM_REGIONS
      : psat_grid_height(&patch->grid) != patch->height   ? PSAT_FORM_LINES
                                                          : patch->grid.form;
  const bool is_implied = script->alphabet == script->kind->alphabets && form > PSAT_FORM_LINES;
  puzzle->form = puzzle->form ? puzzle->form : &psat_common_forms[form];
  puzzle->alphabet = has_regions || is_implied ? NULL : script->alphabet;
}

static psat_status make_board(psat_assembler *self, const psat_draft *draft, psat_puzzle *puzzle,
                              psat_error *error) {
  const psat_statements *const said = &draft->said;
  const psat_size size = psat_draft_size(draft);
  const psat_kind *const titled = said->title.kind ? said->title.kind : self->titled;
  /* A list that fits none of the file's countings gets an error in one of them. */
  const psat_countings fitting = psat_countings_of(draft, self->countings);
  psat_patch patch = {draft,
                      self->vocabulary,
                      self->vocabulary->hinted ? self->vocabulary->hinted : titled,
                      (unsigned)psat_take_lowest(&(uint64_t){fitting ? fitting : self->countings}),
                      draft->grid,
                      size.columns,
                      size.rows};
  const psat_script *script = self->next_row ? NULL : self->previous;
  PSAT_TRY(require_all_parts(draft, size, error));
  if (!psat_draft_has_body(draft)) {
    puzzle->form = said->sized_form;
    return psat_board_init(&puzzle->board, said->sized_kind, patch.width, patch.height, error);
  }
  if (!self->next_row) {
    patch.used = psat_symbols_union(draft->grid.rows.count ? psat_symbols_in(&draft->grid)
                                                           : psat_symbols_of(" "),
                                    said->listed);
    self->is_odd = is_odd(&patch);
    PSAT_TRY(choose_layout(&patch, &script, puzzle, error));
  }
  if (script)
    self->previous = script;
  else
    PSAT_TRY(choose_for_row(self, &patch, puzzle, error));
  PSAT_TRY(psat_read_board(&patch, self->previous, &puzzle->board, error));
  name_form(&patch, self->previous, puzzle);
  const psat_kind *const kind = puzzle->board.kind;
  self->titled = kind == patch.titled && kind->has_signs && !said->has_signs ? kind : NULL;
  return take_header(self, &said->header, !script, &puzzle->board, error);
}

static psat_status take_whole(psat_assembler *self, psat_draft *draft, psat_board *board,
                              psat_error *error) {
  const psat_board spare = *board;
  *board = draft->board;
  draft->board = spare;
  if (draft->entries.count)
    return psat_fail(error, PSAT_BAD_INPUT,
                     "the lists beside this puzzle cannot be used with its form");
  PSAT_TRY(require_size(&draft->said, board->height, board->width, error));
  return take_header(self, &draft->said.header, true, board, error);
}

/* A title may speak for the puzzles below it too, but a record's fields only for that record. The
 * game called Queens has one star. */
static psat_status take_stars(psat_assembler *self, const psat_statements *said,
                              psat_puzzle *puzzle, psat_error *error) {
  const psat_number *const number = &puzzle->board.kind->number;
  const psat_kind *const game = said->title.kind;
  uint64_t stated = said->title.stars ? said->title.stars : self->stars;
  self->stars = said->form ? 0 : (unsigned)stated;
  puzzle->has_open_number = !stated && !(game && game->places_ones && !game->has_regions) &&
                            puzzle->board.width >= number->side_for_each * (number->usual + 1);
  const int stars = stated ? psat_take_lowest(&stated) : number->usual;
  if (stated)
    return psat_fail(error, PSAT_BAD_INPUT, "the file speaks of both %d and %d %s; give --%s",
                     stars, psat_take_lowest(&stated), number->name, number->setting);
  return psat_set_number(&puzzle->board, stars, error);
}

psat_status psat_assemble(psat_assembler *self, psat_draft *draft, psat_puzzle *puzzle,
                          psat_error *error) {
  const psat_statements *const said = &draft->said;
  const psat_kind *const asked = self->vocabulary->kind;
  const psat_settings *const settings = &self->vocabulary->options->settings;
  psat_board *const board = &puzzle->board;
  *puzzle = (psat_puzzle){*board, puzzle->published, .position = said->start, said->form};
  self->is_odd = self->has_stated_number = false;
  PSAT_TRY(said->is_whole ? take_whole(self, draft, board, error)
                          : make_board(self, draft, puzzle, error));
  if (asked && board->kind != asked)
    return psat_fail(error, PSAT_BAD_INPUT, "this is a %s puzzle, but %s was asked for",
                     board->kind->name, asked->name);
  *board = said->title.turns_rule_off ? psat_relaxed(board) : *board;
  if (board->regions && !said->is_whole && !self->has_stated_number &&
      !psat_setting(settings, board->kind->number.setting, NULL))
    PSAT_TRY(take_stars(self, said, puzzle, error));
  PSAT_TRY(psat_apply_settings(board, settings, error));
  const psat_status status =
      draft->solution.rows.count && !self->next_row
          ? psat_read_published(draft, said->is_whole ? NULL : self->previous, puzzle, error)
          : PSAT_OK;
  return status == PSAT_BAD_INPUT && said->solution_is_label ? PSAT_OK : status;
}
