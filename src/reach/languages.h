/* The languages whose sources we can build and call. Each is one row, and one file in drivers/. */
#ifndef PSAT_REACH_LANGUAGES_H
#define PSAT_REACH_LANGUAGES_H

#include "base/error.h"

/* Commands have the placeholders {source}, {out} (what the build makes), {main} (the class that has
 * it), {driver}, {request} and {cue}. */
typedef struct psat_language {
  const char *name;
  const char *endings;    /* Parted by spaces. */
  const char *companions; /* The endings of the files that a source may include. */
  const char *tool, *package;
  const char *locate; /* Prints the tool's own path, and then the folders that it reads; or null. */
  const char *comment;
  const char *input_words; /* A program that has none of these cannot be given a puzzle. */
  const char *build, *run; /* As a program. `build` may be null. */
  const char *libraries;
  const char *sanitizers;
  const char *build_driver, *run_driver;
  bool reflects; /* Its driver lists the functions, and serves many calls. */
  const char *driver_name;
  const unsigned char *driver;
  size_t driver_size;
} psat_language;

/* Ends with a null name. */
extern const psat_language psat_languages[];

bool psat_has_ending(const char *path, const char *endings);
/* By its ending; or null. */
const psat_language *psat_language_of(const char *path);

#endif
