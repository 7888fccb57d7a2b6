/* What the readers of answers share. */
#ifndef PSAT_AUDIT_ANSWERS_READING_H
#define PSAT_AUDIT_ANSWERS_READING_H

#include "audit/answers/answer.h"
#include "base/io/decoder.h"
#include "base/random.h"

#include <string.h>

void psat_word_set_add(psat_word_set *set, uint64_t hash);
bool psat_word_set_has(const psat_word_set *set, uint64_t hash);

/* A hash of what `set` has beyond `other`; 0 if nothing. */
uint64_t psat_word_set_excess(const psat_word_set *set, const psat_word_set *other);

/* The few phrases that the manual gives a meaning, as bits. A phrase is stated only if it is the
 * point of its sentence. Otherwise it is mentioned. */
enum {
  PSAT_STATES_NULL = 1, /* "None" may also be what a function returned after it printed a board. */
  PSAT_MENTIONS_NONE = 2,
  PSAT_STATES_NONE = 4,
  PSAT_STATES_GIVING_UP = 8,
  PSAT_STATES_FORMULA = 16,
  PSAT_LEAVES_OUT = 32 /* With "..." */
};

/* The line must have a byte before it, and be followed by one that is no letter or digit. */
unsigned psat_statements_in(psat_span line);

typedef enum psat_total_label {
  PSAT_NO_LABEL,
  PSAT_MENTIONED_TOTAL, /* "a good puzzle has 1 solution" */
  PSAT_BARE_NUMBER,
  PSAT_STATED_TOTAL /* "92 solutions", "Total: 92" */
} psat_total_label;

psat_total_label psat_label_of(psat_span line, psat_span number);

#define PSAT_NOT_WHOLE UINT64_MAX

enum { PSAT_KEPT_VALUES = 3, PSAT_MOST_SLOTS = 96 };

/* The numbers that stand between the same words. */
typedef struct psat_slot {
  uint64_t name; /* 0 for those with no word on either side. */
  size_t count;
  uint64_t values[PSAT_KEPT_VALUES]; /* The last first. */
  psat_total_label label;            /* Of the last. */
} psat_slot;

/* All that a text has beside its boards. All zeros is empty. */
typedef struct psat_remarks {
  psat_word_set words, data;
  int slot_count;
  psat_slot slots[PSAT_MOST_SLOTS];
  unsigned statements;
  uint64_t last_word;
  size_t length; /* In words, numbers and other marks. */
} psat_remarks;

/* Gives the line's statements. */
unsigned psat_remarks_add(psat_remarks *remarks, psat_span line);
const psat_slot *psat_find_slot(const psat_remarks *remarks, uint64_t name);
uint64_t psat_slot_name(psat_span line, const char *number);
bool psat_number_at(const psat_remarks *remarks, psat_number_place place, uint64_t *value);

/* How many cells the line seems to hold, if it could be a row or a list for this side; or 0. */
int psat_width_of_data(psat_span line, int side);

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
void psat_feed_close(psat_feed *feed);

/* The start and the end of what it holds, which is enough to learn from. */
psat_excerpt psat_feed_excerpt(const psat_feed *feed, const psat_board *puzzle);

typedef struct psat_shown_board {
  psat_board_state state;
  uint64_t heading; /* The last word before it, and its style. */
} psat_shown_board;

/* A text, sorted into boards and remarks. Set the first two; the rest starts as zeros. */
typedef struct psat_transcript {
  const psat_board *puzzle;
  const psat_output_format *format;

  psat_board_list boards;
  PSAT_ARRAY(psat_shown_board) shown;      /* One for each board. */
  size_t with_state[PSAT_RIGHT_BOARD + 1]; /* How many have this state, or a better one. */
  psat_remarks remarks;
  /* The first line of data that is no board, before the first finished board and after it. */
  uint64_t unread_lines[2];
  int data_lines;
  bool denies; /* After its last finished board. */
} psat_transcript;

psat_status psat_transcribe(psat_transcript *transcript, psat_feed *feed, psat_error *error);

/* The same for a reply, without its margins, and with the words of its standard error. */
psat_status psat_transcribe_reply(psat_transcript *transcript, const psat_reply *reply,
                                  psat_error *error);
psat_source psat_output_of(const psat_reply *reply, const psat_output_format *format);
void psat_transcript_free(psat_transcript *transcript);

/* Equal for replies that differ in the same way from its answers; 0 if it does not differ. */
uint64_t psat_signature_of(const psat_transcript *transcript, const psat_reply *reply);

psat_number_place psat_learn_total(const psat_transcript *transcripts, const psat_sample *samples,
                                   int count, bool *follows_count);

/* The number that is labelled as the total in the words of the manual. */
psat_number_place psat_stated_total(const psat_transcript *transcript);

/* Takes those boards that are claims. With `only_last`, the others only lead up to it. */
psat_status psat_take_boards(psat_answer *answer, const psat_transcript *transcript, bool only_last,
                             psat_error *error);
psat_status psat_read_printed(psat_answer *answer, const psat_reply *reply,
                              const psat_output_format *format, psat_error *error);

/* Leaves the shape PSAT_NO_VALUE unless the variable holds boards. */
psat_status psat_learn_value(psat_value_format *format, const char *variable,
                             const psat_sample *samples, int count, psat_error *error);
psat_status psat_read_value(psat_answer *answer, const psat_board *puzzle, const json_t *values,
                            const psat_value_format *format, psat_error *error);
psat_status psat_read_by_contract(psat_answer *answer, const psat_reply *reply,
                                  psat_program_task task, psat_error *error);

#endif
