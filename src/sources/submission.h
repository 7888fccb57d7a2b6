/* What one author has handed in, from its files to an audit that is in contact with it. */
#ifndef PSAT_SOURCES_SUBMISSION_H
#define PSAT_SOURCES_SUBMISSION_H

#include "reach/reach.h"
#include "sources/source_file.h"

/* The same for a whole class. Any of the pointers but the first two may be null. */
typedef struct psat_handling {
  const psat_audit_request *request;
  const char *const *hidden; /* What no submission may read. Ends with null. */
  bool is_confined;
  const char *function, *typed;
  const char *const *command; /* Runs a file, which is {program} or else comes last. */
} psat_handling;

/* All zeros at first. */
typedef struct psat_submission {
  const psat_handling *handling;
  psat_workspace space;
  psat_source_file file;
  psat_reach reach;
  psat_words command;
  psat_audit audit;
  const char *original;  /* The path of the first file or folder. */
  const char *only_file; /* If not null, the others are there only for it to import. */
} psat_submission;

psat_status psat_submission_open(psat_submission *submission, const psat_handling *handling,
                                 psat_error *error);
/* Takes a copy of a file under that name, or with an empty name of all in a folder. The path must
 * outlive the submission. */
psat_status psat_submission_add(psat_submission *submission, const char *path, const char *name);
/* The same for one source, with those beside it that it names. */
psat_status psat_submission_add_source(psat_submission *submission, const char *path);
/* Leaves the audit in contact for puzzles like this one, which may be null; or else with a finding
 * that says why not. */
psat_status psat_submission_reach(psat_submission *submission, const psat_board *puzzle);
/* Once the audit has its finding. */
psat_status psat_submission_explain(psat_submission *submission);
void psat_submission_close(psat_submission *submission);

#endif
