/* How a program replies, learnt by difference: what stays the same over several puzzles is frame,
 * and what varies is the size, an echo, boards, a total or noise. */
#ifndef PSAT_ANSWERS_HABITS_H
#define PSAT_ANSWERS_HABITS_H

#include "answers/reply.h"
#include "answers/survey.h"
#include "answers/totals.h"

/* On a smaller board, a size, a count and a board all look alike. */
enum { PSAT_LEAST_MIDDLING_SIDE = 4 };
enum { PSAT_MOST_SAMPLES = 16, PSAT_MOST_STEP_HEADINGS = 4 };

typedef struct psat_sample {
  psat_reply reply;
  uint64_t count, classes; /* Of the puzzle's solutions: all, and up to symmetry. */
} psat_sample;

/* Text that is the same at one end of every reply, and shows boards: a demonstration. */
typedef struct psat_margin {
  size_t size;
  uint64_t hash;
} psat_margin;

/* What is meant by the reply that it gives to puzzles with no solution. */
typedef enum psat_meaning {
  PSAT_MEANS_NOTHING_KNOWN,
  PSAT_MEANS_NONE,
  PSAT_MEANS_REFUSAL, /* These two are also what it says of a board of one cell. */
  PSAT_MEANS_EITHER
} psat_meaning;

/* It holds no pointer. */
typedef struct psat_habits {
  psat_frame frame;
  psat_margin margins[2];
  psat_word_set usual; /* The words of its answers. */
  unsigned statements; /* Those that all its answers make. */
  psat_number_place total, size;
  uint64_t step_headings[PSAT_MOST_STEP_HEADINGS]; /* Boards under these lead up to the answer. */
  uint64_t none_signature;
  size_t none_marks; /* The length of that reply. */
  psat_meaning none_meaning;
  bool none_is_silent, none_is_error;
  bool words_are_none, silence_is_none, error_is_none; /* As the user says. */
  bool is_alone;                                       /* There was one reply to learn from. */
  bool status_matters;
  bool echoes;           /* The puzzle, beside its answer. */
  bool has_preamble;     /* Data that we cannot read comes before its first board. */
  bool has_stock_data;   /* Some is the same each time, outside the margins. */
  bool shows_unfinished; /* Boards, on its way. */
  bool may_show_steps;   /* Wrong boards come before its one right one, and nothing marks them. */
  bool repeats_apart;    /* It shows a board again under another heading. */
  bool is_opaque;        /* It prints much that we cannot read, and no right board. */
} psat_habits;

/* `values` are the symbols that it was given for 0 and 1, or null. */
psat_status psat_learn_habits(psat_habits *habits, const psat_sample *samples, int count,
                              const char *values, psat_error *error);
/* From the one answer that `feed` starts with. */
psat_status psat_learn_alone(psat_habits *habits, const psat_feed *feed, const psat_board *puzzle,
                             psat_error *error);
/* Notes the headings of the boards that only lead up to a right one. */
void psat_learn_step_headings(psat_habits *habits, const psat_survey *const *surveys, int count);
bool psat_is_step(const psat_habits *habits, const psat_sighting *sighting);

/* Its output without the margins. */
psat_source psat_output_of(const psat_reply *reply, const psat_habits *habits);
/* Also takes in the words of its standard error. */
psat_status psat_survey_reply(psat_survey *survey, const psat_reply *reply,
                              const psat_habits *habits, psat_error *error);

/* How a reply differs from the program's answers. */
typedef struct psat_difference {
  uint64_t signature; /* Equal for replies that differ in the same way. */
  bool has_new_words, has_failed;
  bool names_bound; /* It has a new number, which is not the size. */
  bool is_unusual;  /* Either of those, or it lacks something that all answers had. */
} psat_difference;

psat_difference psat_difference_of(const psat_habits *habits, const psat_reply *reply,
                                   const psat_survey *survey);
/* How many of its boards are in this state or a later one. */
size_t psat_count_sightings(const psat_survey *survey, psat_board_state least);

#endif
