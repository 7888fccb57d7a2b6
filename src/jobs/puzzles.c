#include "jobs/jobs.h"

#include "board/search.h"

#include <string.h>

/* Many sites leave out the number of stars, as their puzzles all have two. So the usual number is
 * accepted only where it makes a proper puzzle. Otherwise we ask: no other number is tried. */
static psat_status confirm_number(const psat_puzzle *puzzle, const psat_deadline *deadline,
                                  psat_error *error) {
  const psat_board *const board = &puzzle->board;
  const psat_number *const number = &board->kind->number;
  psat_search search = {.puzzle = board, .limit = 2, .deadline = deadline, .error = error};
  psat_find_backtracker(board->kind, "native")->search(&search);
  if (search.status != PSAT_OK || search.count == 1)
    return search.status;
  return psat_fail_at(error, puzzle->position,
                      "the file does not say how many %s each row has, and with %d the puzzle has "
                      "%s; give --%s %d or --%s %d",
                      number->name, board->number,
                      search.count ? "several solutions" : "no solution", number->setting,
                      board->number, number->setting, board->number + 1);
}

psat_status psat_next_puzzle(psat_reader *reader, const psat_deadline *deadline,
                             psat_puzzle *puzzle, bool *found, psat_error *error) {
  psat_status status = psat_reader_next(reader, puzzle, found, error);
  if (*found && puzzle->has_open_number)
    status = confirm_number(puzzle, deadline, error);
  *found &= status == PSAT_OK;
  return status;
}

psat_status psat_take_one_puzzle(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  if (turn->puzzle.board.cells)
    return PSAT_OK;
  const psat_source source = psat_operand_source(*given->operands, psat_all_kinds, given->deadline);
  psat_reader *reader = NULL;
  psat_puzzle second = {0};
  bool found = false;
  psat_status status = psat_reader_open(&source, psat_all_kinds, &given->reading, &reader, error);
  if (status == PSAT_OK)
    status = psat_next_puzzle(reader, given->deadline, &turn->puzzle, &found, error);
  if (status == PSAT_OK)
    status = psat_reader_next(reader, &second, &found, error);
  if (status == PSAT_OK && found)
    status = psat_fail_at(error, second.position,
                          "a second puzzle starts here, but this command takes one");
  psat_puzzle_free(&second);
  psat_reader_close(reader);
  return status;
}

psat_source psat_last_operand(const psat_options *given, const char *name,
                              const psat_deadline *deadline) {
  const char *const operand = given->operands[given->operand_count - 1];
  return given->host ? psat_file_source(operand, deadline)
                     : (psat_source){name, operand, strlen(operand), deadline};
}
