/* Star Battle: what the files of this kind share. */
#ifndef PSAT_PUZZLES_STARS_STARS_H
#define PSAT_PUZZLES_STARS_STARS_H

#include "audit/cases/slip.h"
#include "board/forward.h"
#include "encoders/encoders.h"
#include "formats/format.h"

/* Star Battle; with one star, "Queens" with coloured regions. */

enum {
  PSAT_STARS_MAX = PSAT_MOST_REGIONS,
  PSAT_STARS_CELLS = PSAT_STARS_MAX * PSAT_STARS_MAX,
  PSAT_MOST_STARS = PSAT_STARS_MAX / 4 /* No board has room for more. */
};

extern const psat_kind psat_stars;

enum { PSAT_SIDE_FOR_A_STAR = 4 };

/* The smallest side, but 1, that has room for them. */
static inline int psat_stars_least_side(int stars) {
  return PSAT_SIDE_FOR_A_STAR * stars;
}

bool psat_stars_check(const psat_board *board, psat_violation *violation);
void psat_stars_textbook(psat_search *search);
extern const psat_csp_rules psat_stars_constraints;
void psat_stars_native(psat_search *search);
bool psat_stars_counts_at_once(const psat_board *puzzle);

extern const psat_family psat_stars_families[];
psat_status psat_stars_draw_up(psat_board *board, int solutions, psat_recipe *recipe,
                               psat_error *error);
extern const struct psat_examiner psat_stars_examiner;
extern const psat_slip psat_stars_slips[];
void psat_stars_search_with_slip(psat_slipped_search *search);

/* formats.c: the forms of Star Battle. */

extern const psat_alphabet psat_stars_alphabets[], psat_stars_answer_alphabets[];
extern const psat_format psat_stars_formats[];

bool psat_claims_link(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_read_link(psat_lines *lines, psat_board *board, psat_error *error);
psat_status psat_write_link(psat_text *text, const psat_board *board, psat_error *error);
bool psat_claims_pzpr(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_read_pzpr(psat_lines *lines, psat_board *board, psat_error *error);

#endif
