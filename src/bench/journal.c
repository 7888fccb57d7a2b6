#include "bench/journal.h"

#include "io/output.h"
#include "os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

psat_status psat_journal_open(psat_journal *journal, const char *path, psat_results *results,
                              psat_error *error) {
  struct stat details;
  char first = '{';
  if (psat_names_archive(path) || psat_named_descriptor(path) >= 0)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "%s: results go to a plain file, so that they can be resumed", path);
  journal->path = path;
  journal->descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (journal->descriptor < 0 || fstat(journal->descriptor, &details) != 0)
    return psat_fail_errno(error, path, "write");
  if (!S_ISREG(details.st_mode) || pread(journal->descriptor, &first, 1, 0) < 0 || first != '{')
    return psat_fail(error, PSAT_IO_ERROR,
                     "%s: this is no plain result file of 'puzzlesat bench', so it is left alone",
                     path);
  const psat_lock lock = psat_try_lock(journal->descriptor);
  if (lock == PSAT_LOCK_TAKEN)
    return psat_fail(error, PSAT_IO_ERROR,
                     "%s: another bench is writing this file; give each writer its own, and let "
                     "'report' merge them",
                     path);
  if (lock == PSAT_LOCK_UNSUPPORTED)
    psat_text_printf(&results->warnings,
                     "%s: this file system has no locks, so a second writer would go unnoticed\n",
                     path);
  const psat_source source = psat_file_source(path, NULL);
  PSAT_TRY(psat_results_load(results, &source, error));
  journal->size = results->whole_bytes;
  return PSAT_OK;
}

static bool tidy(psat_journal *journal) {
  char last = '\n';
  if (ftruncate(journal->descriptor, (off_t)journal->size) != 0 ||
      (journal->size && pread(journal->descriptor, &last, 1, (off_t)journal->size - 1) != 1))
    return false;
  if (last != '\n' && !psat_write_fully(journal->descriptor, "\n", 1))
    return false;
  journal->size += last != '\n';
  return true;
}

psat_status psat_journal_append(psat_journal *journal, json_t *line, psat_error *error) {
  psat_text text = {0};
  psat_json_write(&text, json_incref(line));
  psat_text_char(&text, '\n');
  psat_status status = psat_text_status(&text, error);
  (void)pthread_mutex_lock(&journal->lock);
  if (status == PSAT_OK) {
    journal->tidied = (journal->tidied || tidy(journal)) &&
                      psat_write_fully(journal->descriptor, text.items, text.count);
    if (journal->tidied)
      journal->size += text.count;
    else
      status = psat_fail_errno(error, journal->path, "write");
  }
  (void)pthread_mutex_unlock(&journal->lock);
  psat_text_free(&text);
  return status;
}

psat_status psat_journal_close(psat_journal *journal, psat_status status, psat_error *error) {
  if (journal->descriptor < 0)
    return status;
  if (status == PSAT_OK && fsync(journal->descriptor) != 0)
    status = psat_fail_errno(error, journal->path, "write");
  (void)close(journal->descriptor);
  journal->descriptor = -1;
  return status;
}
