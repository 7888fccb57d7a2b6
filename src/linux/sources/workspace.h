/* A scratch copy of someone's files, and the confined place in which they are built and run. */
#ifndef PSAT_LINUX_SOURCES_WORKSPACE_H
#define PSAT_LINUX_SOURCES_WORKSPACE_H

#include "linux/os/words.h"
#include "linux/programs/command.h"

enum { PSAT_MOST_COPIED_MEGABYTES = 64, PSAT_MOST_COPIED_FILES = 2000 };

/* Set the first four; the rest starts as zeros. */
typedef struct psat_workspace {
  bool is_confined;
  const char *const *hidden; /* What it must not read, wherever that lies. Ends with null. */
  const psat_deadline *deadline;
  uid_t user; /* Whom root runs it as; or 0. */

  psat_scratch work;  /* The copy, and all that the program can write. */
  psat_command shell; /* Its place and its scratch folder serve every command. */
  psat_words files;   /* Their paths within `work`. */
  uint64_t bytes;
  psat_words environment;
  char import_folder[PATH_MAX]; /* Within `work`: where Python finds its packages. */
  int claims[2];
} psat_workspace;

psat_status psat_workspace_open(psat_workspace *space, psat_error *error);
/* Copies a file, or all in a folder, to `name` within it. Links, and the folders of tools, are left
 * out. */
psat_status psat_workspace_copy(psat_workspace *space, const char *path, const char *name,
                                psat_error *error);
/* Gives it the environment and the confinement for a tool, which is a language's or any program.
 * `readable` ends with null. Bad input if the tool is missing. */
psat_status psat_workspace_equip(psat_workspace *space, const char *tool,
                                 const char *const *readable, psat_error *error);
/* Runs a command there. It has a minute. */
psat_status psat_workspace_run(const psat_workspace *space, psat_process *process,
                               psat_error *error);
/* Writes a file beside the puzzle, which the program can read and not change. */
psat_status psat_workspace_provide(const psat_workspace *space, const char *name, const char *text,
                                   char path[PSAT_SCRATCH_PATH], psat_error *error);

void psat_workspace_path(const psat_workspace *space, const char *name, char path[PATH_MAX]);
void psat_workspace_close(psat_workspace *space);

/* Whether a name in a folder is one that tools make, such as .git or __MACOSX. */
bool psat_is_clutter(const char *name);

#endif
