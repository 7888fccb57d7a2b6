#include "base/scan.h"
#include "formats/writer.h"
#include "jobs/jobs.h"
#include "jobs/output/show.h"

psat_status psat_writer_open(psat_puzzle_writer *writer, const psat_options *given,
                             psat_error *error) {
  *writer = (psat_puzzle_writer){0};
  return given->output ? psat_output_open(given->output, &writer->file, error) : PSAT_OK;
}

psat_status psat_writer_add(psat_puzzle_writer *writer, psat_turn *turn, json_t *more,
                            psat_error *error) {
  const char *const form = turn->given->to ? turn->given->to : "one-line";
  const psat_board *const board = &turn->puzzle.board;
  psat_text *const text = &turn->out;
  if (turn->given->json) {
    psat_object object = {0};
    psat_put_reading(&object, &turn->puzzle);
    psat_put(&object, "rows", psat_json_of_rows(board, false));
    psat_put_markings(&object, board);
    object.failed |= more && json_object_update(object.json, more) != 0;
    json_decref(more);
    psat_object_write(text, &object);
  } else {
    const bool is_parted = writer->count++ && !psat_is_listed("one-line unruly puzzlink", form);
    const size_t start = text->count;
    psat_text_add(text, is_parted ? "\n" : "");
    if (psat_write_puzzle(text, board, form, error) != PSAT_OK) {
      text->count = start;
      return error->status;
    }
  }
  PSAT_TRY(psat_text_status(text, error));
  if (!writer->file)
    return PSAT_OK;
  const psat_status status = psat_output_write(writer->file, text->items, text->count, error);
  psat_text_clear(text);
  return status;
}

psat_status psat_writer_close(psat_puzzle_writer *writer, const psat_turn *turn, psat_status status,
                              psat_error *error) {
  if (status == PSAT_OK && turn->code == PSAT_EXIT_DONE)
    return psat_output_close(writer->file, psat_deadline_check(turn->given->deadline, error),
                             error);
  (void)psat_output_close(writer->file, PSAT_CANCELLED, &(psat_error){0});
  return status;
}

static void convert_one(psat_turn *current) {
  psat_error error;
  psat_turn_warn_of_doubt(current);
  if (psat_writer_add(current->context, current, NULL, &error) != PSAT_OK) {
    psat_turn_fail(current, &error);
    current->is_last = true;
  }
}

psat_status psat_convert_job(psat_turn *turn, psat_error *error) {
  psat_puzzle_writer writer;
  PSAT_TRY(psat_writer_open(&writer, turn->given, error));
  turn->context = &writer;
  const psat_status status = psat_each_puzzle(turn, 0, 1, convert_one, error);
  turn->context = NULL;
  return psat_writer_close(&writer, turn, status, error);
}
