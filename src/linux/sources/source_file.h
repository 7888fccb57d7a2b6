/* One source file of a workspace, as the subject of an audit: built and run as processes. */
#ifndef PSAT_LINUX_SOURCES_SOURCE_FILE_H
#define PSAT_LINUX_SOURCES_SOURCE_FILE_H

#include "linux/sources/workspace.h"

/* All zeros at first. */
typedef struct psat_source_file {
  psat_subject subject; /* First, so that it leads to the rest. */
  psat_solver_source source;
  psat_workspace *space;
  char path[PATH_MAX];      /* Within the workspace, of what is built. It starts with "./". */
  char main_name[PATH_MAX]; /* Its class in Java, or its module if it is in a Python package. */
  bool is_sanitized;        /* Then so is all that is built from now on. */
  uint64_t saved;           /* The hash of the text that the file has now. */
  psat_hash_set built;
  psat_words command; /* That of the latest build. */
  psat_text log;      /* What the latest build that failed said. */
  psat_process driver;
} psat_source_file;

/* Bad input if it cannot be read as its language, or the tools for that are missing. */
psat_status psat_source_file_open(psat_source_file *file, psat_workspace *space, const char *name,
                                  psat_error *error);
void psat_source_file_close(psat_source_file *file);

/* Replaces the file's text in the workspace. */
psat_status psat_source_file_save(psat_source_file *file, const char *text, psat_error *error);

/* As psat_subject.ask. */
psat_status psat_source_file_ask(psat_subject *subject, const psat_question *question,
                                 psat_reply *reply, psat_error *error);

/* The code of a file of the workspace; empty unless it is a source that can be read. */
psat_code psat_code_in(const psat_workspace *space, const char *name);

/* Whether the code imports or includes a file or a folder of that name; or, in Java, uses its
 * class. */
bool psat_imports(const psat_code *code, const char *name);

/* The file that holds the solver, from the files alone. Null, with the reason, if there is none or
 * they leave a real choice. */
const char *psat_choose_file(const psat_workspace *space, const psat_request *request,
                             bool takes_any, psat_finding *obstacle);

#endif
