/* Someone's source, and a means to run it: processes, or an interpreter of the front end's. */
#ifndef PSAT_REACH_SCRIPT_H
#define PSAT_REACH_SCRIPT_H

#include "programs/subject.h"
#include "reach/code.h"
#include "reach/languages.h"

/* In a notebook, each cell of code follows a line that starts so, and goes on with its number. */
#define PSAT_CELL_MARK "# %% cell "

/* The calls fail only if the source cannot be started, or the work is cancelled. */
typedef struct psat_script psat_script;
struct psat_script {
  /* Hands a request to the language's driver, which `flags` may help to build. */
  psat_status (*call)(psat_script *script, const psat_question *question, const char *flags,
                      const char *request, psat_reply *reply);
  /* Runs it as a program; with `changed`, that text in its place. Sets the reply's command to the
   * arguments that follow its name. */
  psat_status (*run)(psat_script *script, const psat_question *question, const psat_text *changed,
                     psat_reply *reply);
  /* Only for a language whose driver does not reflect. */
  psat_status (*build)(psat_script *script, bool *is_built);

  const char *name;        /* As its author knows it. */
  const char *built_name;  /* As tracebacks know it. */
  const char *puzzle_path; /* Of the file in which a program finds the puzzle. */
  const char *const
      *files; /* The others that are there, and itself. Ends with null; may be null. */
  const psat_language *language;
  psat_code code;
  bool has_main;
  bool is_typed_to; /* The user has said what its input is. */
  psat_text log;    /* What the latest build that failed said. */
  psat_error *error;
};

/* "solver.py, line 12: return board[n]", for the innermost line of its files that a traceback or a
 * sanitizer names; or nothing. */
void psat_locate_crash(const psat_script *script, const char *errors, char *place, size_t size);
const char *psat_base_name(const char *path);

#endif
