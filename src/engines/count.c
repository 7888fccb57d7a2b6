/* The parts depend only on the puzzle and the engine, so shards add up whatever their threads. */
#include "engines/run.h"

#include "base/system/pipeline.h"
#include "board/split.h"

enum { ENOUGH_PARTS = 256 };

/* A count that is over by then needs no progress, and is spared the cost of splitting. */
static const double UNSPLIT_SECONDS = 1;

typedef struct plan {
  const psat_engine *engine;
  const psat_job *job;
  psat_search *total;
  uint64_t parts;
  bool engine_splits;
  uint64_t radix; /* Otherwise each digit of a part's number picks a part of one more split. */
  uint64_t next;
  uint64_t pending, finished; /* The parts for this run. */
} plan;

typedef struct part {
  uint64_t number;
  psat_board board;
  psat_search search;
  psat_error error;
} part;

static void choose_parts(plan *self) {
  psat_split first;
  psat_split_choose(&first, self->total->puzzle);
  self->radix = (uint64_t)PSAT_MAX(first.parts, 2);
  for (self->parts = 1; self->parts < ENOUGH_PARTS;)
    self->parts *= self->radix;
}

/* False when the number names no part. */
static bool narrow(const plan *self, uint64_t number, psat_board *board) {
  psat_split split;
  for (uint64_t scale = 1; scale < self->parts; scale *= self->radix) {
    const int digit = (int)(number / scale % self->radix);
    psat_split_choose(&split, board);
    split.parts = PSAT_MIN(split.parts, (int)self->radix);
    if (digit >= split.parts)
      return false;
    psat_split_apply(&split, digit, board);
  }
  return true;
}

/* Hashing deals out the parts evenly, though their cost follows patterns in their numbers. */
static bool is_ours(const plan *self, uint64_t number) {
  return !self->job->shards || psat_mix(number) % self->job->shards == self->job->shard - 1;
}

static bool is_pending(const plan *self, uint64_t number) {
  return is_ours(self, number) &&
         !(self->job->checkpoint && self->job->checkpoint->entries[number].is_done);
}

static bool make_part(void *context, void *job) {
  plan *const self = context;
  while (self->next < self->parts && !is_pending(self, self->next))
    self->next++;
  ((part *)job)->number = self->next;
  return self->next++ < self->parts;
}

static void count_part(void *context, void *job) {
  const plan *const self = context;
  const psat_search *const total = self->total;
  part *const work = job;
  work->search = (psat_search){.puzzle = total->puzzle,
                               .limit = total->limit,
                               .seed = total->seed,
                               .times_cpu = total->times_cpu,
                               .deadline = total->deadline,
                               .error = &work->error};
  if (self->engine_splits) {
    work->search.part = work->number + 1;
  } else {
    if (!psat_search_goes_on_after(&work->search,
                                   psat_board_copy(&work->board, total->puzzle, &work->error)) ||
        !narrow(self, work->number, &work->board))
      return;
    work->search.puzzle = &work->board;
  }
  if (psat_search_poll(&work->search))
    psat_engine_search(self->engine, &work->search);
}

static bool add_part(void *context, void *job) {
  plan *const self = context;
  const part *const done = job;
  psat_effort_add(&self->total->effort, &done->search.effort);
  if (psat_search_add(self->total, done->search.count) && done->search.status != PSAT_OK) {
    *self->total->error = done->error;
    psat_search_goes_on_after(self->total, done->search.status);
  }
  if (self->job->checkpoint && !self->total->stopped)
    psat_search_goes_on_after(
        self->total,
        self->job->checkpoint->add(self->job->checkpoint, done->number, done->search.count,
                                   done->search.effort.nodes, self->total->error));
  if (self->job->progress)
    self->job->progress(self->job->context, (double)++self->finished / (double)self->pending);
  return !self->total->stopped;
}

static void release_part(void *job) {
  psat_board_free(&((part *)job)->board);
}

static bool finishes_quickly(const psat_engine *engine, psat_search *search) {
  const psat_deadline soon = psat_deadline_within(search->deadline, UNSPLIT_SECONDS);
  psat_error error = {0};
  psat_search attempt = *search;
  attempt.deadline = &soon;
  attempt.error = &error;
  psat_engine_search(engine, &attempt);
  if (attempt.status == PSAT_OK) {
    search->count = attempt.count;
    search->effort = attempt.effort;
  }
  return attempt.status == PSAT_OK;
}

static psat_status count_parts(plan *self) {
  const psat_job *const job = self->job;
  psat_search *const total = self->total;
  const psat_pipeline pipeline = {job->threads, sizeof(part), self,        make_part,
                                  count_part,   add_part,     release_part};
  psat_checkpoint *const checkpoint = job->checkpoint;
  if (checkpoint) {
    checkpoint->puzzle = total->puzzle;
    checkpoint->engine = self->engine->name;
    checkpoint->parts = self->parts;
    checkpoint->engine_splits = self->engine_splits;
    PSAT_TRY(checkpoint->open(checkpoint, total->error));
  }
  for (uint64_t number = 0; number < self->parts; number++)
    if (is_pending(self, number)) {
      self->pending++;
    } else if (checkpoint && is_ours(self, number)) {
      total->effort.nodes += checkpoint->entries[number].nodes;
      psat_search_add(total, checkpoint->entries[number].count);
    }
  return total->stopped ? total->status : psat_pipeline_run(&pipeline, total->error);
}

/* The textbook's node count is exact only for the whole puzzle. */
static bool stays_whole(const psat_backtracker *backtracker, const psat_job *job,
                        const psat_board *puzzle) {
  return (job->threads <= 1 &&
          (!job->progress || job->limit || (backtracker && backtracker->naive))) ||
         (backtracker && backtracker->counts_at_once && !job->limit &&
          backtracker->counts_at_once(puzzle));
}

void psat_count(const psat_engine *engine, const psat_job *job, psat_search *search) {
  const psat_backtracker *const backtracker = engine->backtracker;
  plan self = {.engine = engine, .job = job, .total = search};
  if (backtracker && backtracker->count_parts && (!job->limit || job->shards))
    self.parts = backtracker->count_parts(search->puzzle);
  self.engine_splits = self.parts != 0;
  if (!self.engine_splits && !job->shards && !job->checkpoint) {
    if (stays_whole(backtracker, job, search->puzzle)) {
      psat_engine_search(engine, search);
      return;
    }
    if (job->threads <= 1 && finishes_quickly(engine, search))
      return;
  }
  if (!self.engine_splits)
    choose_parts(&self);
  const psat_status status = count_parts(&self);
  psat_search_goes_on_after(
      search,
      job->checkpoint ? job->checkpoint->close(job->checkpoint, status, search->error) : status);
}
