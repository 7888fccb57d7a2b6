
#include "base/scan.h"
#include "base/system/pipeline.h"
#include "jobs/jobs.h"
#include "jobs/kinds.h"

#include <inttypes.h>
#include <string.h>

/* Quick puzzles go to a thread several at a time, or passing them would cost more than solving. */
enum { LARGEST_BATCH = 32 };
static const double BATCH_SECONDS = 1e-3;

typedef struct entry {
  psat_turn state;
  psat_error unreadable; /* Its status is PSAT_OK when there is a puzzle. */
} entry;

typedef struct batch {
  size_t count;
  double seconds;
  entry entries[LARGEST_BATCH];
} batch;

typedef struct loop {
  const psat_options *given;
  const char *const *operands;
  size_t operands_left;
  int threads;
  void (*handle)(psat_turn *);
  void *context;
  int sizes_taken; /* From the series that is the current operand. */
  char sized[64];
  psat_source source;
  psat_reader *reader;
  entry ahead; /* One is read ahead, to tell a single puzzle from the first of many. */
  bool has_ahead;
  uint64_t made;
  atomic_size_t batch_size;
  int code;
} loop;

/* A series such as queens:4..12 or queens:8,12,20 stands for each of its sizes. */
static const char *next_operand(loop *self) {
  const char *const operand = *self->operands;
  const size_t length = strcspn(operand, ":");
  const char *at = operand + length;
  psat_series sizes = {0};
  const bool is_series = psat_find_kind(psat_all_kinds, operand, length) &&
                         psat_scan_word(&at, ":") && psat_scan_series(&at, &sizes) && !*at &&
                         psat_series_at(&sizes, PSAT_MAX_SIDE) < 0;
  if (is_series)
    psat_print_to(self->sized, sizeof self->sized, "%.*s:%d", (int)length, operand,
                  psat_series_at(&sizes, self->sizes_taken++));
  if (!is_series || psat_series_at(&sizes, self->sizes_taken) < 0) {
    self->operands++;
    self->operands_left--;
    self->sizes_taken = 0;
  }
  return is_series ? self->sized : operand;
}

static bool read_entry(loop *self, entry *into) {
  for (bool found = false; !found;) {
    into->unreadable.status = PSAT_OK;
    if (!self->reader && !self->operands_left)
      return false;
    if (!self->reader) {
      self->source = psat_operand_source(next_operand(self), psat_all_kinds, self->given->deadline);
      if (psat_reader_open(&self->source, psat_all_kinds, &self->given->reading, &self->reader,
                           &into->unreadable) != PSAT_OK)
        return true;
    }
    if (psat_next_puzzle(self->reader, self->given->deadline, &into->state.puzzle, &found,
                         &into->unreadable) != PSAT_OK)
      return true;
    into->unreadable.status = PSAT_OK;
    if (!found) {
      psat_reader_close(self->reader);
      self->reader = NULL;
    }
  }
  return true;
}

static bool next_entry(loop *self, entry *into) {
  if (self->has_ahead) {
    const psat_puzzle spare = into->state.puzzle;
    into->state.puzzle = self->ahead.state.puzzle;
    into->unreadable = self->ahead.unreadable;
    self->ahead.state.puzzle = spare;
    self->has_ahead = false;
  } else if (!read_entry(self, into)) {
    return false;
  }
  if (self->made++ == 0)
    self->has_ahead = read_entry(self, &self->ahead);
  psat_turn *const state = &into->state;
  const bool is_one_of_many = self->made > 1 || self->has_ahead;
  *state = (psat_turn){self->given, self->context,   state->puzzle,  self->made, is_one_of_many,
                       state->out,  state->warnings, PSAT_EXIT_DONE, false};
  return true;
}

static bool make_batch(void *context, void *job) {
  loop *const self = context;
  batch *const work = job;
  const size_t size = atomic_load(&self->batch_size);
  for (work->count = 0; work->count < size && next_entry(self, &work->entries[work->count]);)
    work->count++;
  return work->count != 0;
}

static void run_batch(void *context, void *job) {
  const loop *const self = context;
  batch *const work = job;
  const double start = psat_now();
  for (size_t i = 0; i < work->count; i++) {
    psat_turn *const current = &work->entries[i].state;
    psat_error *const error = &work->entries[i].unreadable;
    if (current->is_one_of_many)
      self->given->label("puzzle %" PRIu64, current->number);
    else
      self->given->label("working");
    if (error->status == PSAT_OK && psat_deadline_check(self->given->deadline, error) == PSAT_OK)
      self->handle(current);
    else
      psat_turn_fail(current, error);
  }
  work->seconds = psat_now() - start;
}

static bool print_batch(void *context, void *job) {
  loop *const self = context;
  batch *const work = job;
  for (size_t i = 0; i < work->count; i++) {
    psat_turn *const done = &work->entries[i].state;
    if (!psat_turn_flush(done))
      return false;
    self->code = psat_worse_exit(self->code, done->code);
    if (done->is_last)
      return false;
  }
  if (self->threads > 1)
    atomic_store(&self->batch_size, work->seconds < BATCH_SECONDS
                                        ? PSAT_MIN(2 * work->count, (size_t)LARGEST_BATCH)
                                        : (work->count + 1) / 2);
  return true;
}

static void release_batch(void *job) {
  batch *const work = job;
  for (size_t i = 0; i < LARGEST_BATCH; i++)
    psat_turn_free(&work->entries[i].state);
}

psat_status psat_each_puzzle(psat_turn *turn, size_t first, int threads,
                             void (*handle)(psat_turn *), psat_error *error) {
  if (turn->puzzle.board.cells) {
    handle(turn);
    return PSAT_OK;
  }
  loop self = {.given = turn->given,
               .operands = turn->given->operands + first,
               .operands_left = turn->given->operand_count - first,
               .threads = threads,
               .handle = handle,
               .context = turn->context,
               .batch_size = 1};
  const psat_pipeline pipeline = {threads,   sizeof(batch), &self,        make_batch,
                                  run_batch, print_batch,   release_batch};
  const psat_status status = psat_pipeline_run(&pipeline, error);
  psat_reader_close(self.reader);
  psat_puzzle_free(&self.ahead.state.puzzle);
  turn->code = self.code;
  return status;
}
