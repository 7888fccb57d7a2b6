/* One pass over a reply, which sorts its text into boards and remarks. It draws no conclusion. */
#ifndef PSAT_ANSWERS_SURVEY_H
#define PSAT_ANSWERS_SURVEY_H

#include "answers/boards/choice.h"
#include "answers/remarks.h"
#include "board/board_list.h"
#include "io/decoder.h"

/* What is the same in all of a program's replies. All zeros if nothing is known. */
typedef struct psat_frame {
  psat_styles styles;
  psat_word_set items; /* Those that every answer had. */
  psat_word_set slots; /* Where numbers stood that were no board. */
} psat_frame;

typedef struct psat_sighting {
  psat_board_state state;
  uint64_t heading; /* The last word before it, and its style. */
  uint64_t hash, line;
} psat_sighting;

/* Set the first two; the rest starts as zeros. */
typedef struct psat_survey {
  const psat_board *puzzle;
  const psat_frame *frame;

  psat_board_list boards;
  PSAT_ARRAY(psat_sighting) sightings; /* One for each board. */
  psat_remarks remarks;
  /* The first line of data that is no board, before the first finished board and after it. */
  uint64_t unread_lines[2];
  bool denies_after_board;
  int data_lines;
} psat_survey;

/* Decoded text, which comes in pieces so that a long list needs no room of its own. */
typedef struct psat_feed {
  const char *name;
  psat_decoder *decoder;
  psat_text text; /* It starts with two line breaks, so that a reader can look back. */
  bool has_ended;
  char values[3]; /* The user's symbols, as they are decoded; or empty. */
} psat_feed;

/* `values` may be null. Close it even after a failure. */
psat_status psat_feed_open(psat_feed *feed, const psat_source *source, const char *values,
                           const psat_board *puzzle, psat_error *error);
/* The start and the end of what it holds, which is enough to learn from. */
void psat_feed_excerpt(const psat_feed *feed, const psat_board *puzzle, psat_excerpt *excerpt);
void psat_feed_close(psat_feed *feed);

psat_status psat_survey_run(psat_survey *survey, psat_feed *feed, psat_error *error);
/* The same for a whole source. */
psat_status psat_survey_source(psat_survey *survey, const psat_source *source, psat_error *error);
void psat_survey_free(psat_survey *survey);

#endif
