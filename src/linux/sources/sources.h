/* From what someone hands in to a solver that can be run. */
#ifndef PSAT_LINUX_SOURCES_SOURCES_H
#define PSAT_LINUX_SOURCES_SOURCES_H

#include "base/text.h"
#include "jobs/output/audit_report.h"
#include "linux/os/words.h"
#include "linux/programs/programs.h"

/* archive.c: archives: unpacking what an upload site or a student has packed, and packing a zip. */

enum { PSAT_MOST_CLASS_MEGABYTES = 1024, PSAT_MOST_PACKED_FILES = 100000 };

bool psat_is_archive(const char *path);
/* Only files and folders are made, and no clutter. Bad input if a path leads out of `folder`, or
 * past a limit. */
psat_status psat_unpack(const char *path, const char *folder, int most_megabytes,
                        psat_error *error);

typedef struct psat_packed_file {
  char name[128];
  psat_text content;
} psat_packed_file;

/* Each file is executable. */
psat_status psat_pack_zip(const char *path, const psat_packed_file *files, size_t count,
                          psat_error *error);

/* workspace.c: a scratch copy of someone's files, and the confined place in which they are built
 * and run. */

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

/* source_file.c: one source file of a workspace, as the subject of an audit: built and run as
 * processes. */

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

/* submission.c: what one author has handed in, from its files to its audit. */

/* How sources are run. It is the same for a whole class. All zeros at first. */
typedef struct psat_marking_setup {
  const psat_options *given;
  psat_audit_setup setup;
  psat_words hidden; /* What no submission may read. */
  bool is_confined;
} psat_marking_setup;

/* The first operand is a kind, or an assignment. Free it even after a failure. */
psat_status psat_marking_setup_open(psat_marking_setup *handling, const psat_options *given,
                                    bool has_sources, psat_error *error);
void psat_marking_setup_free(psat_marking_setup *handling);

/* All zeros at first. */
typedef struct psat_submission {
  const psat_marking_setup *handling;
  psat_workspace space;
  psat_source_file file;
  psat_words command;
  psat_audit audit;
  const char *original;  /* The path of the first file or folder. */
  char chosen[PATH_MAX]; /* The file that is audited, within the workspace. */
} psat_submission;

psat_status psat_submission_open(psat_submission *submission, psat_marking_setup *handling,
                                 psat_error *error);

/* Takes a copy of a file under that name, or with an empty name of all in a folder. The path must
 * outlive the submission. */
psat_status psat_submission_add(psat_submission *submission, const char *path, const char *name);

/* The same for one source, with what it imports from beside it. Only that source is audited. */
psat_status psat_submission_add_source(psat_submission *submission, const char *path);

/* Unpacks its archives, chooses its file, and audits that. */
psat_status psat_submission_audit(psat_submission *submission);
void psat_submission_close(psat_submission *submission);

#endif
