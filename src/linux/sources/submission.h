/* What one author has handed in, from its files to its audit. */
#ifndef PSAT_LINUX_SOURCES_SUBMISSION_H
#define PSAT_LINUX_SOURCES_SUBMISSION_H

#include "jobs/output/audit_report.h"
#include "linux/sources/source_file.h"

/* How sources are run. It is the same for a whole class. All zeros at first. */
typedef struct psat_handling {
  const psat_options *given;
  psat_audit_setup setup;
  psat_words hidden; /* What no submission may read. */
  bool is_confined;
} psat_handling;

/* The first operand is a kind, or an assignment. Free it even after a failure. */
psat_status psat_handling_open(psat_handling *handling, const psat_options *given, bool has_sources,
                               psat_error *error);
void psat_handling_free(psat_handling *handling);

/* All zeros at first. */
typedef struct psat_submission {
  const psat_handling *handling;
  psat_workspace space;
  psat_source_file file;
  psat_words command;
  psat_audit audit;
  const char *original;  /* The path of the first file or folder. */
  char chosen[PATH_MAX]; /* The file that is audited, within the workspace. */
} psat_submission;

psat_status psat_submission_open(psat_submission *submission, psat_handling *handling,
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
