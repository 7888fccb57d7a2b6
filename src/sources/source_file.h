/* One source file of a workspace, and the programs that are built from it. */
#ifndef PSAT_SOURCES_SOURCE_FILE_H
#define PSAT_SOURCES_SOURCE_FILE_H

#include "base/hash_set.h"
#include "reach/script.h"
#include "sources/workspace.h"

/* See running.h for how to make one. */
typedef struct psat_source_file {
  psat_script script; /* First, so that it leads to the rest. */
  psat_workspace *space;
  char path[PATH_MAX]; /* Within the workspace, of what is built. It starts with "./". */
  char puzzle_path[PSAT_SCRATCH_PATH];
  char main_class[256];
  bool is_sanitized; /* Then so is all that is built from now on. */
  psat_hash_set built;
  psat_words command; /* That of the latest build. */
  psat_process driver;
} psat_source_file;

/* Bad input if it cannot be read as its language, or the tools for that are missing. */
psat_status psat_source_file_open(psat_source_file *file);
void psat_source_file_close(psat_source_file *file);

typedef struct psat_build {
  bool is_driver;
  const char *flags;     /* More for the compiler; or null. */
  const psat_text *text; /* In place of the file's own; or null. */
} psat_build;

/* Writes the text, builds it unless that has been done, and gives the command that runs it. That is
 * left empty if the build fails. */
psat_status psat_source_file_build(psat_source_file *file, psat_build build, psat_words *command);
void psat_request_path(const psat_source_file *file, char path[PSAT_SCRATCH_PATH]);

#endif
