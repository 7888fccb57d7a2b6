#include "base/system/pipeline.h"
#include "base/random.h"
#include "support/testing.h"

#include <unistd.h>

typedef struct counter {
  uint64_t made, delivered, stop_at;
  bool in_order;
} counter;

static bool make(void *context, void *job) {
  counter *const self = context;
  *(uint64_t *)job = self->made;
  return self->made++ < 500;
}

static void work(void *context, void *job) {
  (void)context;
  *(uint64_t *)job = psat_mix(*(uint64_t *)job);
  (void)usleep((useconds_t)(*(uint64_t *)job % 200));
}

static bool deliver(void *context, void *job) {
  counter *const self = context;
  self->in_order &= *(uint64_t *)job == psat_mix(self->delivered);
  return ++self->delivered != self->stop_at;
}

TEST(results_arrive_in_order_until_they_are_refused) {
  for (int threads = 1; threads <= 5; threads += 2)
    for (uint64_t stop_at = 0; stop_at <= 123; stop_at += 123) {
      counter self = {.stop_at = stop_at, .in_order = true};
      assert_ok(psat_pipeline_run(
          &(psat_pipeline){threads, sizeof(uint64_t), &self, make, work, deliver, NULL}, &failure));
      assert_true(self.in_order);
      assert_int_equal(self.delivered, stop_at ? stop_at : 500);
    }
}
