#include "jobs/jobs.h"

#include "jobs/output/show.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct tally {
  psat_engine engine;
  psat_result result;
  bool is_whole; /* Neither cut short nor a shard. */
  bool has_classes;
  uint64_t classes;
} tally;

static void count_classes(tally *self, const psat_job *job) {
  const psat_deadline deadline = psat_deadline_within(job->deadline, job->timeout);
  psat_error ignored; /* The count stands without this extra. */
  psat_search search = {.puzzle = job->puzzle, .deadline = &deadline, .error = &ignored};
  self->has_classes =
      self->is_whole && job->puzzle->kind->count_classes &&
      job->puzzle->kind->count_classes(&search, self->result.count, &self->classes) == PSAT_OK;
}

static void describe_as_json(psat_turn *current, const tally *self) {
  const psat_result *const result = &self->result;
  const psat_share shard = current->given->shard;
  psat_object object = {0};
  psat_put_reading(&object, &current->puzzle);
  /* An empty shard says nothing of the puzzle. */
  psat_put_string(&object, "status",
                  psat_verdict_name(shard.parts > 1 && !result->count
                                        ? PSAT_UNKNOWN
                                        : psat_result_verdict(result)));
  psat_put_count(&object, result->failure.status == PSAT_OK ? "count" : "count_at_least",
                 result->count);
  psat_put_bool(&object, "complete", self->is_whole);
  if (shard.parts)
    psat_put(&object, "shard", json_sprintf("%" PRIu64 "/%" PRIu64, shard.part, shard.parts));
  if (self->has_classes)
    psat_put_count(&object, "up_to_symmetry", self->classes);
  psat_put_effort(&object, &self->engine, result);
  if (self->is_whole && !result->count)
    psat_show_why_unsolvable(current, &object);
  psat_object_write(&current->out, &object);
}

static void describe_as_text(psat_turn *current, const tally *self) {
  const psat_result *const result = &self->result;
  const psat_options *const given = current->given;
  psat_text *const out = &current->out;
  if (current->is_one_of_many) {
    psat_turn_name(current, out);
    psat_text_add(out, ": ");
  }
  if (result->failure.status != PSAT_OK)
    psat_text_printf(out, "unknown: %s after finding %" PRIu64,
                     psat_is_limit(result->failure.status) ? result->failure.message
                                                           : "the engine failed",
                     result->count);
  else
    psat_text_printf(out, "%" PRIu64 " solution%s%s", result->count, result->count == 1 ? "" : "s",
                     given->limit.given && result->count == given->limit.value ? " or more" : "");
  if (given->shard.parts)
    psat_text_printf(out, " in shard %" PRIu64 "/%" PRIu64, given->shard.part, given->shard.parts);
  if (self->has_classes && self->classes != result->count)
    psat_text_printf(out, ", %" PRIu64 " up to symmetry", self->classes);
  psat_text_add(out, " (");
  psat_show_effort(out, &self->engine, result);
  psat_text_add(out, ")\n");
  if (self->is_whole && !result->count)
    psat_show_why_unsolvable(current, NULL);
  (current->is_one_of_many ? psat_show_reading_in_line : psat_show_reading)(out, &current->puzzle);
}

static void show_progress(void *turn, double fraction_done) {
  const psat_options *const given = ((const psat_turn *)turn)->given;
  if (given->progress)
    given->progress(NULL, fraction_done);
  else
    psat_tell(given, json_pack("{sf}", "done", fraction_done));
}

static void count_into(psat_turn *current, psat_checkpoint *checkpoint) {
  const psat_options *const given = current->given;
  const bool is_alone = !current->is_one_of_many;
  const psat_job job = {.puzzle = &current->puzzle.board,
                        .limit = given->limit.value,
                        .count_only = true,
                        .seed = given->seed.value,
                        .timeout = given->timeout,
                        .deadline = given->deadline,
                        .threads = is_alone ? (int)given->threads.value : 1,
                        .shard = given->shard.part,
                        .shards = given->shard.parts,
                        .checkpoint = checkpoint,
                        .context = current,
                        .progress = is_alone && (given->progress || given->listener) ? show_progress
                                                                                     : NULL};
  tally self = {0};
  psat_error error;
  if (checkpoint && (!is_alone || given->limit.given)) {
    (void)psat_fail(&error, PSAT_BAD_USAGE,
                    "-o keeps the parts of one puzzle's count, without --limit");
    psat_turn_fail(current, &error);
    return;
  }
  if (psat_engine_resolve(psat_options_engine(given, given->encoding ? "picosat" : "native"),
                          job.puzzle, &given->registry, &self.engine, &error) != PSAT_OK) {
    psat_turn_fail(current, &error);
    return;
  }
  const psat_status status = psat_run_unless_hopeless(&self.engine, &job, &self.result);
  self.is_whole =
      status == PSAT_OK && job.shards <= 1 && (!job.limit || self.result.count < job.limit);
  current->code = psat_exit_code_of(status);
  if (status != PSAT_OK && !psat_is_limit(status))
    psat_turn_fail(current, &self.result.failure);
  count_classes(&self, &job);
  if (!current->is_last)
    (given->json ? describe_as_json : describe_as_text)(current, &self);
  psat_result_free(&self.result);
}

static void count_one(psat_turn *current) {
  const char *const path = current->given->output;
  psat_checkpoint *const checkpoint =
      path ? current->given->host->new_checkpoint(path, &current->warnings) : NULL;
  if (path && !checkpoint)
    current->out.failed = true;
  else
    count_into(current, checkpoint);
  free(checkpoint);
}

psat_status psat_count_job(psat_turn *turn, psat_error *error) {
  return psat_each_puzzle(turn, 0, (int)psat_amount_or(turn->given->threads, 1), count_one, error);
}
