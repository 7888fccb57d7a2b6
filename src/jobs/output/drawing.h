/* Boards with signs between their cells, or with regions. */
#ifndef PSAT_JOBS_OUTPUT_DRAWING_H
#define PSAT_JOBS_OUTPUT_DRAWING_H

#include "board/kind.h"

bool psat_is_drawn(const psat_board *board);
/* `puzzle`, whose clues are set off on a terminal, and `marked` may be null. */
void psat_draw_board(psat_text *out, bool has_colour, const psat_board *board, const char *symbols,
                     const psat_board *puzzle, const psat_violation *marked);
/* The fields "signs", or "regions" and "stars", if the board has them. */
void psat_put_markings(psat_object *object, const psat_board *board);
bool psat_is_marked(const psat_violation *marked, int cell);

#endif
