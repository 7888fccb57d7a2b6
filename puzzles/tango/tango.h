/* Tango, also called Binairo+: a binary puzzle whose lines may repeat, with signs between cells. */
#ifndef PSAT_TANGO_TANGO_H
#define PSAT_TANGO_TANGO_H

#include "encoders/tango.h"
#include "puzzles/binary/binary.h"

enum { PSAT_MOST_EDGES = 2 * PSAT_BINARY_MAX * PSAT_BINARY_MAX };

extern const psat_kind psat_tango;

extern const psat_rule_hooks psat_tango_rules;

/* An edge is twice its first cell, plus 1 if the other is below. */
bool psat_tango_has_edge(const psat_board *board, int edge);
/* `signs` has one for each edge, and none where the board has no edge. */
psat_status psat_tango_set_signs(psat_board *board, const uint8_t *signs, psat_error *error);
psat_status psat_tango_set_sign(psat_board *board, int edge, psat_sign sign, psat_error *error);
/* The one that the cells of a full board have. */
psat_sign psat_tango_true_sign(const psat_board *solution, int edge);

bool psat_tango_check(const psat_board *board, psat_violation *violation);
void psat_tango_textbook(psat_search *search);
void psat_tango_native(psat_search *search);
uint64_t psat_tango_native_parts(const psat_board *puzzle);

extern const psat_family psat_tango_families[];
extern const struct psat_examiner psat_tango_examiner;

#endif
