/* What the reader shares with its part for structured files. */
#ifndef PSAT_FORMATS_READER_STATE_H
#define PSAT_FORMATS_READER_STATE_H

#include "formats/grid/choice.h"
#include "formats/reader.h"
#include "formats/records.h"
#include "formats/structured/columns.h"
#include "formats/structured/list.h"
#include "formats/structured/objects.h"

struct psat_reader {
  psat_kinds kinds;
  const psat_read_options *options;
  int depth; /* Above 0 if the source is a field of another. */
  psat_request request;
  psat_records records;
  psat_chooser chooser;
  psat_tokens tokens;
  psat_token part; /* For text that is not a whole line. */
  psat_block block;
  psat_layout layout;
  size_t next_row; /* In a layout of one puzzle a line; 0 when there is none. */
  psat_list list;
  psat_objects objects;
  psat_columns columns;
  psat_entry entry;

  uint64_t after_one_liner; /* The line that follows the last one-line puzzle. */
  bool in_collection;       /* That puzzle was a line of cells. */
  psat_size promised;       /* How many puzzles the file says it has. */
  psat_offers offers;       /* The latest, since one title may speak for a whole file. */
  const psat_deadline *deadline;
  uint64_t produced;
  bool ended;
};

/* Reads the next grid as the puzzle's solution, by `script` if that fits. */
psat_status psat_read_solution(psat_reader *self, psat_puzzle *puzzle, const psat_script *script,
                               psat_error *error);
/* The next puzzle of a JSON object, or of a table with named columns. */
psat_status psat_read_structured(psat_reader *self, psat_puzzle *puzzle, psat_error *error);
/* If the block is a nested list whose rows are a kind's own grid, reads that. */
psat_status psat_read_listed_grid(psat_reader *self, psat_puzzle *puzzle, bool *is_own,
                                  psat_error *error);

#endif
