/* A function's result as an answer. It arrives as JSON, so no text is searched. */
#include "audit/answers/reading.h"

enum {
  MOST_MEMBERS = 4,
  MOST_SYMBOLS = 12,
  SYMBOL_SIZE = sizeof((psat_value_format){0}).symbols[0]
};

typedef struct reader {
  const psat_value_format *format;
  const psat_board *puzzle;
  psat_answer *answer;
  psat_board board;
  int symbol_count; /* The different cells of its grids, for the learner. */
  char symbols[MOST_SYMBOLS][SYMBOL_SIZE];
} reader;

/* A row is a list, or a string whose blanks only part its cells. False past its end. */
static bool next_cell(const json_t *row, size_t width, size_t *place, char symbol[SYMBOL_SIZE]) {
  const char *const text = json_string_value(row);
  const json_t *const cell = json_array_get(row, *place);
  if (text) {
    *place += strlen(text) == width ? 0 : strspn(text + *place, " ");
    int length = text[*place] != '\0';
    while ((text[*place + (size_t)length] & 0xc0) == 0x80) /* The rest of one UTF-8 character. */
      length++;
    psat_print_to(symbol, SYMBOL_SIZE, "%.*s", length, text + *place);
    *place += (size_t)length;
    return length;
  }
  if (json_is_number(cell) || json_is_boolean(cell))
    psat_print_to(symbol, SYMBOL_SIZE, "%g", json_number_value(cell) + json_is_true(cell));
  else
    psat_print_to(symbol, SYMBOL_SIZE, "%s",
                  json_string_length(cell) ? json_string_value(cell) : ".");
  ++*place;
  return cell && !json_is_array(cell) && !json_is_object(cell);
}

static uint8_t value_of(reader *self, const char *symbol) {
  const psat_value_format *const format = self->format;
  int place = 0;
  while (place < self->symbol_count && strcmp(self->symbols[place], symbol) != 0)
    place++;
  if (place == self->symbol_count && place < MOST_SYMBOLS)
    memcpy(self->symbols[self->symbol_count++], symbol, SYMBOL_SIZE);
  for (uint8_t value = 0; value < 2; value++)
    if (strcmp(format->symbols[value], symbol) == 0)
      return value;
  return !*format->symbols[0] ? PSAT_ZERO : !*format->symbols[1] ? PSAT_ONE : PSAT_OPEN;
}

static bool read_grid(reader *self, const json_t *rows) {
  psat_board *const board = &self->board;
  for (int row = 0; row < board->height; row++) {
    const json_t *const cells = json_array_get(rows, (size_t)row);
    char symbol[SYMBOL_SIZE] = "";
    size_t place = 0;
    for (int column = 0; column <= board->width; column++) {
      if (next_cell(cells, (size_t)board->width, &place, symbol) != (column < board->width))
        return false;
      if (column < board->width)
        psat_set_cell(board, row, column, value_of(self, symbol));
    }
  }
  return json_array_size(rows) == (size_t)board->height;
}

static bool read_places(reader *self, const json_t *places) {
  const psat_value_format *const format = self->format;
  const bool are_pairs = format->shape == PSAT_PAIRS;
  const json_int_t side = self->board.height;
  memset(self->board.cells, PSAT_ZERO, (size_t)psat_board_area(&self->board));
  if (!json_is_array(places) || (!are_pairs && json_array_size(places) != (size_t)side))
    return false;
  for (size_t i = 0; i < json_array_size(places); i++) {
    const json_t *const item = json_array_get(places, i);
    const json_t *const last = are_pairs ? json_array_get(item, 1) : item;
    if (!json_is_integer(last) ||
        (are_pairs && (json_array_size(item) != 2 || !json_is_integer(json_array_get(item, 0)))))
      return false;
    const json_int_t row =
        are_pairs ? json_integer_value(json_array_get(item, 0)) : (json_int_t)i + format->base;
    const json_int_t column = json_integer_value(last);
    if (PSAT_MIN(row, column) >= format->base && PSAT_MAX(row, column) < side + format->base)
      psat_set_cell(&self->board, (int)(format->is_transposed ? column : row) - format->base,
                    (int)(format->is_transposed ? row : column) - format->base, PSAT_ONE);
    else if (column >= format->base || are_pairs) /* Below the base, it marks a row as empty. */
      psat_answer_set(self->answer, PSAT_OFF_BOARD,
                      "puts a piece off the board, at row %lld, column %lld, counted from %d",
                      (long long)row, (long long)column, format->base);
  }
  return true;
}

static const json_t *find_value(const json_t *values, const psat_value_format *format) {
  const json_t *const value = json_object_get(values, format->variable);
  if (!*format->member || !(json_is_array(value) || json_is_object(value)))
    return value;
  if (json_is_false(json_array_get(value, 0))) /* As in (False, board). */
    return NULL;
  return json_is_object(value) ? json_object_get(value, format->member)
                               : json_array_get(value, (size_t)(*format->member - '0'));
}

static bool means_none(const json_t *value) {
  return !value || json_is_null(value) || json_is_false(value) ||
         (json_is_array(value) && !json_array_size(value)) ||
         (json_is_integer(value) && json_integer_value(value) <= 0) ||
         (json_is_string(value) && psat_find_any(json_string_value(value), "no solution*"));
}

static psat_status read_boards(reader *self, const json_t *values, psat_error *error) {
  const psat_value_format *const format = self->format;
  const json_t *const value = find_value(values, format);
  psat_answer *const answer = self->answer;
  bool is_read = !format->is_list || json_is_array(value);
  /* A search that gathers all solutions in a list never succeeds, so its False denies nothing. */
  const bool is_denied = !format->is_list && json_is_false(json_object_get(values, "return"));
  /* A solver that works in place has nothing to change in a solved puzzle. */
  if (!value && values && !is_denied && format->shape == PSAT_GRID &&
      !psat_board_count(self->puzzle, PSAT_OPEN))
    return psat_answer_add(answer, self->puzzle, 0, error);
  if (means_none(value) || is_denied) {
    answer->type = PSAT_SAYS_NONE;
    return PSAT_OK;
  }
  PSAT_TRY(psat_board_copy(&self->board, self->puzzle, error));
  if (format->shape == PSAT_COUNT) {
    is_read = answer->has_total = json_is_integer(value);
    answer->total = (uint64_t)json_integer_value(value);
  }
  const size_t boards = format->is_list ? json_array_size(value) : format->shape != PSAT_COUNT;
  for (size_t i = 0; i < boards && is_read && !answer->type; i++) {
    const json_t *const item = format->is_list ? json_array_get(value, i) : value;
    is_read = (format->shape == PSAT_GRID ? read_grid : read_places)(self, item);
    if (is_read)
      PSAT_TRY(psat_answer_add(answer, &self->board, 0, error));
  }
  if (!is_read)
    psat_answer_set(answer, PSAT_UNREADABLE, "gives a value that is not like its other answers");
  /* A solver that works in place leaves the puzzle as it was when it finds nothing. */
  if (!answer->type && boards == 1 &&
      psat_state_of(&self->board, self->puzzle) == PSAT_ECHOED_PUZZLE &&
      strcmp(format->variable, "return") != 0)
    answer->type = PSAT_SAYS_NONE;
  return PSAT_OK;
}

psat_status psat_read_value(psat_answer *answer, const psat_board *puzzle, const json_t *values,
                            const psat_value_format *format, psat_error *error) {
  reader self = {format, puzzle, answer};
  const psat_status status = read_boards(&self, values, error);
  psat_board_free(&self.board);
  return status;
}

typedef struct learner {
  const psat_sample *samples;
  int count;
  psat_value_format *best;
  int best_merit;
  reader reader;
  psat_error *error;
} learner;

static psat_status rate(learner *self, psat_value_format format) {
  static const int merits[] = {
      [PSAT_UNFINISHED_BOARD] = 1, [PSAT_WRONG_BOARD] = 4, [PSAT_RIGHT_BOARD] = 16};
  psat_answer answer = {0};
  psat_status status = PSAT_OK;
  int merit = 0;
  for (const psat_sample *each = self->samples;
       each < self->samples + self->count && status == PSAT_OK; each++) {
    int most = 0;
    self->reader.format = &format;
    self->reader.puzzle = &each->reply.puzzle;
    self->reader.answer = &answer;
    if (psat_is_clear(each))
      status = read_boards(&self->reader, each->reply.values, self->error);
    for (size_t i = 0; i < answer.boards.count && answer.type <= PSAT_OFF_BOARD; i++) {
      const psat_board board = psat_board_list_at(&answer.boards, i);
      most = PSAT_MAX(most, merits[psat_state_of(&board, &each->reply.puzzle)] +
                                psat_follows_puzzle(&board, &each->reply.puzzle));
    }
    merit += most;
    psat_answer_free(&answer);
  }
  self->reader.format = NULL;
  self->reader.answer = NULL;
  if (merit > self->best_merit)
    *self->best = format;
  self->best_merit = PSAT_MAX(self->best_merit, merit);
  return status;
}

static psat_status rate_grids(learner *self, psat_value_format format, bool places_ones) {
  self->reader.symbol_count = 0;
  PSAT_TRY(rate(self, format)); /* This gathers the symbols. */
  const int count = self->reader.symbol_count;
  for (int pair = 0; pair < count * count; pair++) {
    const char *const zero = self->reader.symbols[pair / count];
    const char *const one = self->reader.symbols[pair % count];
    /* Digits mean what they say. Of marks, one symbol is enough: the mark, or else the ground. */
    if (places_ones ? pair / count > 1
                    : zero == one || (psat_is_digit(*one) && *zero > *one && psat_is_digit(*zero)))
      continue;
    psat_print_to(format.symbols[0], SYMBOL_SIZE, "%s",
                  !places_ones   ? zero
                  : pair < count ? ""
                                 : one);
    psat_print_to(format.symbols[1], SYMBOL_SIZE, "%s", !places_ones || pair < count ? one : "");
    PSAT_TRY(rate(self, format));
  }
  return PSAT_OK;
}

static psat_status rate_shapes(learner *self, psat_value_format format) {
  const psat_kind *const kind = self->samples->reply.puzzle.kind;
  for (int is_list = 0; is_list < 2; is_list++) {
    format.is_list = is_list;
    format.shape = PSAT_GRID;
    PSAT_TRY(rate_grids(self, format, kind->places_ones));
    for (int variant = 0; kind->places_ones && variant < 8; variant++) {
      psat_value_format places = format;
      places.shape = variant & 1 ? PSAT_PAIRS : PSAT_COLUMNS;
      places.base = variant >> 1 & 1;
      places.is_transposed = variant >> 2;
      PSAT_TRY(rate(self, places));
    }
  }
  return PSAT_OK;
}

psat_status psat_learn_value(psat_value_format *format, const char *variable,
                             const psat_sample *samples, int count, psat_error *error) {
  learner self = {samples, count, format, .error = error};
  psat_value_format trial = {.symbols = {"0", "1"}};
  json_t *whole = NULL;
  for (int i = 0; i < count && means_none(whole); i++)
    whole = json_object_get(samples[i].reply.values, variable);
  psat_print_to(trial.variable, sizeof trial.variable, "%s", variable);
  psat_status status = rate_shapes(&self, trial);
  /* Only if the whole holds no board may it be a record, such as (board, steps). */
  void *member = json_object_iter(whole);
  const bool is_record = !format->shape && json_array_size(whole) <= MOST_MEMBERS;
  for (size_t i = 0; is_record && status == PSAT_OK && (member || i < json_array_size(whole));
       i++) {
    psat_print_to(trial.member, sizeof trial.member, "%s",
                  member ? json_object_iter_key(member) : (const char[]){(char)('0' + i), '\0'});
    member = json_object_iter_next(whole, member);
    status = rate_shapes(&self, trial);
  }
  psat_board_free(&self.reader.board);
  return status;
}
