#include "command/output/puzzle_writer.h"

#include "command/output/console.h"
#include "formats/writer.h"
#include "jobs/output/show.h"

#include <string.h>

psat_status puzzle_writer_open(puzzle_writer *self, const psat_options *given, psat_error *error) {
  *self = (puzzle_writer){.given = given};
  return given->output ? psat_output_open(given->output, &self->file, error) : PSAT_OK;
}

psat_status puzzle_writer_add(puzzle_writer *self, const psat_puzzle *puzzle, psat_error *error) {
  const char *const form = self->given->to ? self->given->to : "one-line";
  psat_text_clear(&self->text);
  if (self->given->json) {
    psat_object object = {0};
    psat_put_reading(&object, puzzle);
    psat_put(&object, "rows", psat_json_of_rows(&puzzle->board, false));
    psat_put_markings(&object, &puzzle->board);
    psat_object_write(&self->text, &object);
  } else {
    psat_text_add(&self->text,
                  self->count++ && !psat_is_listed("one-line unruly puzzlink", form) ? "\n" : "");
    PSAT_TRY(psat_write_puzzle(&self->text, &puzzle->board, form, error));
  }
  PSAT_TRY(psat_text_status(&self->text, error));
  if (self->file)
    return psat_output_write(self->file, self->text.items, self->text.count, error);
  console_print(&self->text);
  return PSAT_OK;
}

int puzzle_writer_close(puzzle_writer *self, int code) {
  psat_error error;
  const bool keeps =
      code == PSAT_EXIT_DONE && psat_deadline_check(console_deadline(), &error) == PSAT_OK;
  psat_text_free(&self->text);
  return psat_output_close(self->file, keeps ? PSAT_OK : PSAT_CANCELLED, &error) != PSAT_OK && keeps
             ? console_fail(&error)
             : code;
}
