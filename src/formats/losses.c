#include "formats/losses.h"

#include "base/hash_set.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/scan.h"
#include "formats/reader.h"
#include "formats/writer.h"

#include <string.h>

/* Of its letters and digits, since the rest is layout. 0 if it has none. */
static uint64_t hash_line(const char *line) {
  uint64_t hash = 0;
  for (; *line && *line != '\n'; line++)
    if (psat_is_letter(*line) || psat_is_digit(*line))
      hash = psat_mix(hash + (uint64_t)psat_lower(*line));
  return hash;
}

static psat_status add_written_lines(psat_hash_set *known, const psat_board *board,
                                     psat_error *error) {
  static const char *const forms[] = {"one-line", "grid",      "unruly",  "param",
                                      "numbers",  "numbers-0", "puzzlink"};
  psat_text text = {0};
  psat_status status = PSAT_OK;
  psat_text_printf(&text, "%d\n%s:%d\n", board->height, board->kind->name, board->height);
  for (size_t i = 0; i < PSAT_LENGTH(forms); i++)
    (void)psat_write_puzzle(&text, board, forms[i], &(psat_error){0}); /* No kind has them all. */
  for (const char *line = psat_text_string(&text); status == PSAT_OK && *line;) {
    status = psat_hash_set_add(known, hash_line(line), error);
    line += strcspn(line, "\n");
    line += *line != '\0';
  }
  psat_text_free(&text);
  return status;
}

static psat_status require_known_lines(const psat_source *source, const psat_hash_set *known,
                                       psat_error *error) {
  psat_lines lines;
  psat_status status = psat_lines_open(&lines, source, error);
  for (const char *line = NULL; status == PSAT_OK && (line = psat_lines_peek(&lines, 0));
       psat_lines_drop(&lines)) {
    lines.filler = 0;
    if (hash_line(line) && !psat_hash_set_has(known, hash_line(line)))
      status = psat_fail_at(error, psat_lines_place(&lines, lines.number),
                            "this line would be lost if the file were replaced; write to another");
  }
  status = psat_lines_status(&lines, status, error);
  psat_lines_close(&lines);
  return status;
}

psat_status psat_require_only_puzzles(const psat_source *source, psat_kinds kinds,
                                      const psat_read_options *options, psat_error *error) {
  psat_reader *reader = NULL;
  psat_puzzle puzzle = {0};
  psat_hash_set known = {0};
  psat_status status = psat_reader_open(source, kinds, options, &reader, error);
  for (bool found = true; status == PSAT_OK && found;) {
    status = psat_reader_next(reader, &puzzle, &found, error);
    if (found)
      status = add_written_lines(&known, &puzzle.board, error);
  }
  if (status == PSAT_OK)
    status = require_known_lines(source, &known, error);
  free(known.slots);
  psat_puzzle_free(&puzzle);
  psat_reader_close(reader);
  return status;
}
