/* Files and folders that the jobs write, and keep from one run to the next. */
#ifndef PSAT_LINUX_STORE_STORE_H
#define PSAT_LINUX_STORE_STORE_H

#include "base/error.h"
#include "base/io/input.h"
#include "base/io/json.h"
#include "base/text.h"
#include "engines/engine.h"
#include "engines/run.h"
#include "jobs/jobs.h"

#include <limits.h>
#include <pthread.h>

/* digest.c: SHA-256, in hexadecimal. */

enum { PSAT_DIGEST_SIZE = 65 };

void psat_digest_text(const char *text, char digest[PSAT_DIGEST_SIZE]);
psat_status psat_digest_file(const char *path, char digest[PSAT_DIGEST_SIZE], psat_error *error);

/* journal.c: a file of JSON lines that records long work, so that it can be resumed. While it is
 * written, it is locked against other writers, and only ever appended to. Its first line starts
 * with "format".
 */

typedef struct psat_journal {
  const char *path;
  int descriptor;
  uint64_t size; /* Of its whole lines. */
  bool tidied;
  pthread_mutex_t lock;
} psat_journal;

#define PSAT_CLOSED_JOURNAL                                                                        \
  { NULL, -1, 0, false, PTHREAD_MUTEX_INITIALIZER }

typedef struct psat_journal_reader {
  psat_status (*add)(void *context, json_t *line, psat_position position, psat_error *error);
  void *context;
  psat_text *warnings;  /* A line each. */
  uint64_t whole_bytes; /* Set to the size up to any torn last line. */
} psat_journal_reader;

psat_status psat_journal_read(psat_journal_reader *reader, const psat_source *source,
                              psat_error *error);
/* Reads what the file holds. Nothing in it changes before the first append. */
psat_status psat_journal_open(psat_journal *journal, const char *path, psat_journal_reader *reader,
                              psat_error *error);
/* Safe from any thread. A torn last line, from a crash or a full disk, is cut off first. */
psat_status psat_journal_append(psat_journal *journal, json_t *line, psat_error *error);
psat_status psat_journal_close(psat_journal *journal, psat_status status, psat_error *error);

/* checkpoint_file.c: the finished parts of a long count, in a file. Such files may be joined end to
 * end. */

enum { PSAT_CHECKPOINT_VERSION = 2 };

typedef struct psat_checkpoint_file {
  psat_checkpoint checkpoint; /* First, so that it leads to the rest. */
  const char *path;
  psat_text *warnings;
  json_t *heading;
  uint64_t version;                /* Of the latest heading; 0 before the first. */
  char identity[PSAT_DIGEST_SIZE]; /* Of the puzzle. */
  psat_journal journal;
} psat_checkpoint_file;

/* A file of another count is refused when the checkpoint is opened. */
psat_checkpoint *psat_new_checkpoint(const char *path, psat_text *warnings);

/* folder.c: an output folder. It is written aside and then moved in, so that it replaces all that
 * we wrote there before and that is unchanged, and touches nothing else. */

/* All zeros is closed. */
typedef struct psat_folder {
  const char *path;
  const char *job;
  char draft[PATH_MAX]; /* Write the files here. */
  int claim;
  json_t *earlier; /* The SHA-256 of each file that we wrote there, by its name. */
} psat_folder;

/* Each `job` keeps its own record, so that a report does not replace the formulas beside it. The
 * `inputs`, which may be null, are never replaced. */
psat_status psat_folder_open(psat_folder *folder, const char *path, const char *job,
                             const char *const *inputs, psat_error *error);
/* Fails now if a file of this name could not be moved in, so that no long work is lost. */
psat_status psat_folder_expect(const psat_folder *folder, const char *name, psat_error *error);
/* Where in the draft a file of this name goes. */
psat_status psat_folder_place(const psat_folder *folder, const char *name, char path[PATH_MAX],
                              psat_error *error);
/* Writes a file of the draft. Its name may have a folder in it. */
psat_status psat_folder_write(const psat_folder *folder, const char *name, const psat_text *text,
                              psat_error *error);
/* Moves the draft in if `status` is PSAT_OK, and discards it otherwise. Returns the final status.
 */
psat_status psat_folder_close(psat_folder *folder, psat_status status, psat_error *error);

/* export_folder.c: a folder of exported formulas, with a manifest. See psat_host. */

enum { PSAT_MANIFEST_VERSION = 1 };

psat_status psat_export_folder_add(psat_exports *exports, const psat_puzzle *puzzle,
                                   const psat_origin *origin, const psat_encoding_plan *plan,
                                   psat_text *entry, psat_error *error);
psat_status psat_export_folder_close(psat_exports *exports, psat_error *error);

/* certificate.c: a folder from which someone else can confirm that a puzzle has exactly certain
 * solutions. */

typedef struct psat_certificate {
  psat_proof_store proof_store; /* First, so that it leads to the rest. */
  const char *folder;
  const char *const *inputs;
  const psat_deadline *deadline;
  psat_folder files;
  psat_text readme;
  uint64_t puzzles; /* That have been begun. The rest is about the latest. */
  const psat_board *puzzle;
  psat_text solutions;
  uint64_t solution_count, parts;
  psat_cnf cover; /* A clause that excludes each part. */
} psat_certificate;

psat_proof_store *psat_new_certificate(const psat_options *given);

#endif
