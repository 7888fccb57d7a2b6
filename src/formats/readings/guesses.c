#include "formats/readings/guesses.h"

enum { FROM_0 = 1, FROM_1 = 2 };

psat_status psat_count_for_reading(const psat_board *board, const psat_deadline *deadline,
                                   uint64_t *count, psat_error *error) {
  psat_search search = {.puzzle = board, .limit = 2, .deadline = deadline, .error = error};
  psat_find_backtracker(board->kind, "native")->search(&search);
  *count = search.count;
  return search.status;
}

unsigned psat_possible_bases(const psat_patch *patch) {
  const psat_draft *const draft = patch->draft;
  unsigned bases = FROM_0 | FROM_1;
  bool is_open = false;
  for (size_t index = 0; index < draft->entries.count; index++) {
    const psat_entry *const entry = &draft->entries.items[index];
    for (int i = 0; i < entry->count && entry->base == PSAT_UNKNOWN_BASE; i++) {
      if (!entry->rows[i] || !entry->columns[i])
        return FROM_0;
      is_open = true;
      bases = entry->rows[i] >= patch->height || entry->columns[i] >= patch->width ? FROM_1 : bases;
    }
  }
  return is_open ? bases : FROM_0;
}

typedef struct tally {
  int solvable, unique;
  psat_reading chosen;
} tally;

static psat_status try_bases(const psat_patch *patch, psat_reading reading,
                             const psat_deadline *deadline, tally *found, psat_error *error) {
  psat_board board = {0};
  psat_status status = PSAT_OK;
  for (reading.base = 0; reading.base < 2 && status == PSAT_OK; reading.base++) {
    uint64_t count = 0;
    if (psat_possible_bases(patch) >> reading.base & 1)
      status = psat_read_board(patch, &reading, &board, error);
    else
      continue;
    status = status == PSAT_OK          ? psat_count_for_reading(&board, deadline, &count, error)
             : status == PSAT_BAD_INPUT ? PSAT_OK
                                        : status;
    found->solvable += count > 0;
    found->unique += count == 1;
    found->chosen = count == 1 ? reading : found->chosen;
  }
  psat_board_free(&board);
  return status;
}

psat_status psat_settle_entries(const psat_patch *patch, psat_reading reading,
                                const psat_deadline *deadline, psat_puzzle *puzzle,
                                psat_error *error) {
  const psat_draft *const draft = patch->draft;
  const bool has_two_bases = psat_possible_bases(patch) == (FROM_0 | FROM_1);
  bool is_guess = has_two_bases;
  bool may_be_turned = false; /* Against a grid. Otherwise that only mirrors the whole puzzle. */
  tally found = {0};
  for (size_t i = 0; i < draft->entries.count; i++) {
    const psat_entry *const entry = &draft->entries.items[i];
    is_guess |= entry->has_guessed_direction;
    may_be_turned |= patch->row_count && entry->base == PSAT_UNKNOWN_BASE && !entry->has_named_axes;
  }
  if (!is_guess && !may_be_turned)
    return PSAT_OK;
  PSAT_TRY(try_bases(patch, reading, deadline, &found, error));
  reading.is_column_first = may_be_turned && !found.solvable;
  if (reading.is_column_first)
    PSAT_TRY(try_bases(patch, reading, deadline, &found, error));
  if (found.unique != 1 && is_guess)
    return psat_fail_at(error, puzzle->position,
                        "the lists do not show %s, and no one reading has exactly one solution",
                        has_two_bases ? "whether they count from 0 or from 1"
                                      : "on which side of its cell a sign stands");
  if (found.unique != 1 || (!has_two_bases && !reading.is_column_first))
    return PSAT_OK;
  psat_print_to(puzzle->doubt, sizeof puzzle->doubt,
                "read with the %s first, counted from %d: only that gives exactly one solution",
                reading.is_column_first ? "column" : "row", found.chosen.base);
  const int number = puzzle->board.number;
  PSAT_TRY(psat_read_board(patch, &found.chosen, &puzzle->board, error));
  puzzle->board.number = number;
  return PSAT_OK;
}

psat_status psat_settle_offers(psat_offers offers, const psat_deadline *deadline,
                               psat_puzzle *puzzle, psat_error *error) {
  psat_board trial = puzzle->board;
  const psat_number *const rule = &trial.kind->number;
  int unique = 0;
  if (!trial.regions || trial.number != rule->usual ||
      offers >> 2U == 0) /* Any other was stated. */
    return PSAT_OK;
  for (; trial.number <= rule->most; trial.number++) {
    uint64_t count = 0;
    if (trial.number == rule->usual || offers >> (unsigned)trial.number & 1U)
      PSAT_TRY(psat_count_for_reading(&trial, deadline, &count, error));
    puzzle->board.number = count == 1 ? trial.number : puzzle->board.number;
    unique += count == 1;
  }
  if (unique != 1)
    return psat_fail_at(error, puzzle->position,
                        "the file has a number that may be the %s in each row, and no one reading "
                        "has exactly one solution; give --%s",
                        rule->name, rule->setting);
  psat_print_to(puzzle->doubt, sizeof puzzle->doubt,
                "read with --%s %d: of the numbers that the file offers, only that gives exactly "
                "one solution",
                rule->setting, puzzle->board.number);
  return PSAT_OK;
}

void psat_doubt_number(const psat_deadline *deadline, psat_puzzle *puzzle) {
  static const double PATIENCE = 0.2;
  const psat_deadline soon = psat_deadline_within(deadline, PATIENCE);
  psat_board trial = puzzle->board;
  psat_error ignored;
  uint64_t count = 0;
  for (; trial.number <= trial.kind->number.most && count != 1; trial.number++)
    if (psat_count_for_reading(&trial, &soon, &count, &ignored) != PSAT_OK || !count)
      return;
  if (count == 1 && --trial.number != puzzle->board.number)
    psat_print_to(puzzle->doubt, sizeof puzzle->doubt,
                  "the file does not give the %s; as read it has several solutions, and with --%s "
                  "%d exactly one",
                  trial.kind->number.name, trial.kind->number.setting, trial.number);
}
