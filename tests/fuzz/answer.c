/* A program's output, read as the answer to boards of several sizes. */
#include "audit/answers/answer.h"
#include "jobs/kinds.h"
#include "target.h"

static void require_cells(const psat_answer *answer) {
  for (size_t i = 0; i < answer->boards.cells.count; i++)
    require(answer->boards.cells.items[i] <= PSAT_OPEN);
}

/* Alone, and then as one of two replies: the whole, and its second half. Then under the contract.
 */
static void read_for(const psat_kind *kind, int side, const psat_source *source) {
  psat_sample samples[2] = {{.count = 2}, {.count = 1}};
  psat_answer answer = {0};
  psat_output_format format = {.none = PSAT_NONE_UNSTATED};
  psat_error error;
  for (size_t i = 0; i < 2; i++) {
    require(psat_board_init(&samples[i].reply.puzzle, kind, side + (int)i, side + (int)i, &error) ==
            PSAT_OK);
    psat_text_append(&samples[i].reply.output, (const char *)source->bytes + i * source->size / 2,
                     source->size - i * source->size / 2);
    samples[i].reply.values = json_loadb(source->bytes, source->size, 0, NULL);
  }
  if (accepted(psat_read_answer(&answer, &samples->reply.puzzle, source, PSAT_LISTS, NULL, &error),
               &error))
    require_cells(&answer);
  if (psat_learn_format(&format, false, samples, 2, NULL, &error) == PSAT_OK &&
      psat_read_reply(&answer, &samples->reply, &format, &error) == PSAT_OK)
    require_cells(&answer);
  for (int task = PSAT_SOLVES; task <= PSAT_LISTS; task++)
    if (psat_read_reply(&answer, &samples->reply,
                        &(psat_output_format){(psat_program_task)task, .is_contract = true},
                        &error) == PSAT_OK)
      require_cells(&answer);
  psat_answer_free(&answer);
  psat_reply_free(&samples[0].reply);
  psat_reply_free(&samples[1].reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  for (psat_kinds kind = psat_all_kinds; *kind; kind++) {
    read_for(*kind, 4, &source);
    read_for(*kind, 1 + (int)(size % 6), &source);
  }
  return 0;
}
