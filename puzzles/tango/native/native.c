/* The native engine of the binary puzzle, with lines that know their signs. */
#include "puzzles/tango/native/signed_line.h"

uint64_t psat_tango_native_parts(const psat_board *puzzle) {
  return !psat_board_is_plain(puzzle) ? 0 : psat_binary_native_parts(puzzle);
}

void psat_tango_native(psat_search *search) {
  psat_line_signs signs;
  psat_line_signs_load(&signs, search->puzzle);
  psat_binary_search_by_rule(
      search,
      (psat_line_rule){!psat_board_is_plain(search->puzzle) ? psat_signed_line_deduce : NULL,
                       &signs, signs.touched, signs.ties});
}
