#include "linux/store/store.h"

#include "base/io/lines.h"
#include "base/io/output.h"
#include "base/memory.h"
#include "linux/os/files.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A line that a crash cut off can only be the last, and lacks its line break. */
static psat_status add_line(psat_journal_reader *reader, psat_lines *lines, psat_error *error) {
  static const char opening[] = "{\"format\"";
  const char *text = psat_lines_peek(lines, 0);
  psat_position position = psat_lines_position(lines, NULL);
  json_error_t failure;
  text += strncmp(text, PSAT_UTF8_MARK, 3) == 0 ? 3 : 0;
  if (!text[strspn(text, " \t\r")])
    return PSAT_OK;
  json_t *const object = json_loads(text, 0, &failure);
  position.column = object ? 0 : (uint64_t)PSAT_MAX(failure.column, 1);
  if (!object &&
      (!lines->ended || (!reader->whole_bytes &&
                         strncmp(text, opening, PSAT_MIN(strlen(text), strlen(opening))) != 0)))
    return psat_fail_at(error, position, "not a line of JSON: %s", failure.text);
  if (!object) {
    psat_text_printf(reader->warnings, "%s: the last line is cut off, and is left out\n",
                     position.file);
    return PSAT_OK;
  }
  const psat_status status = reader->add(reader->context, object, position, error);
  json_decref(object);
  reader->whole_bytes = lines->offset;
  lines->filler = 0;
  return status;
}

psat_status psat_journal_read(psat_journal_reader *reader, const psat_source *source,
                              psat_error *error) {
  psat_lines lines;
  reader->whole_bytes = 0;
  psat_status status = psat_lines_open_raw(&lines, source, error);
  for (; status == PSAT_OK && psat_lines_peek(&lines, 0); psat_lines_drop(&lines))
    status = add_line(reader, &lines, error);
  status = psat_lines_status(&lines, status, error);
  psat_lines_close(&lines);
  return status;
}

psat_status psat_journal_open(psat_journal *journal, const char *path, psat_journal_reader *reader,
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
                     "%s: this is no plain result file of puzzlesat, so it is left alone", path);
  const psat_lock lock = psat_try_lock(journal->descriptor);
  if (lock == PSAT_LOCK_TAKEN)
    return psat_fail(error, PSAT_IO_ERROR,
                     "%s: another process is writing this file; give each writer its own, and "
                     "merge them afterwards",
                     path);
  if (lock == PSAT_LOCK_UNSUPPORTED)
    psat_text_printf(reader->warnings,
                     "%s: this file system has no locks, so a second writer would go unnoticed\n",
                     path);
  const psat_source source = psat_file_source(path, NULL);
  PSAT_TRY(psat_journal_read(reader, &source, error));
  journal->size = reader->whole_bytes;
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
