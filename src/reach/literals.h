/* The size or the puzzle that a source has written into it, and how to put ours in its place. */
#ifndef PSAT_REACH_LITERALS_H
#define PSAT_REACH_LITERALS_H

#include "board/kind.h"
#include "reach/code.h"

typedef enum psat_literal_type {
  PSAT_SIZE_LITERAL,
  PSAT_GRID_LITERAL,
  PSAT_FILE_LITERAL
} psat_literal_type;

typedef struct psat_change {
  psat_literal_type type;
  size_t lexeme; /* Where it is. */
  int size;
  bool is_everywhere; /* Each number that equals the size is changed. */
  int open;           /* Which symbol of a grid is open, in the order of how common they are. */
} psat_change;

/* The `index`-th that is worth a try; false if there is none. `own_size` is what the program was
 * seen to solve, or 0. */
bool psat_find_change(psat_change *change, const psat_code *code, const psat_kind *kind,
                      psat_literal_type type, int own_size, int index);
/* The source with that change. `path` is that of a file with the puzzle. */
void psat_write_changed(psat_text *text, const psat_code *code, psat_change change,
                        const psat_board *puzzle, const char *path);
/* The largest size for which its arrays seem to have room, up to `most`. */
int psat_room_in(const psat_code *code, psat_change change, int most);

#endif
