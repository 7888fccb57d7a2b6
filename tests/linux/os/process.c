#include "linux/os/process.h"

#include <signal.h>

#include "support/command.h"

static void assert_gone(const char *path) {
  assert_int_equal(kill((pid_t)strtol(read_file(path), NULL, 10), 0), -1);
}

TEST(nothing_outlives_a_program_whatever_its_group) {
  static const char *const endings[] = {"exit 0", "sleep 600"};
  EACH (const char *, ending, endings) {
    const psat_deadline deadline = psat_deadline_within(NULL, 2);
    const char *const script = format("rm -f pid; setsid sh -c 'sleep 600 & echo $! >new; mv new "
                                      "pid; wait' & until [ -e pid ]; do :; done; %s",
                                      *ending);
    psat_process process = {.arguments = (const char *const[]){"sh", "-c", script, NULL},
                            .deadline = &deadline,
                            .output_limit = 100};
    assert_ok(psat_process_run(&process, &failure));
    assert_int_equal(process.ending, ending == endings ? PSAT_EXITED : PSAT_OUT_OF_TIME);
    assert_gone("pid");
    psat_process_free(&process);
  }
}

TEST(the_status_is_known_though_sigchld_is_ignored) {
  (void)signal(SIGCHLD, SIG_IGN);
  assert_string_equal(shell(7, "echo out; exit 7"), "out\n");
  (void)signal(SIGCHLD, SIG_DFL);
}

TEST(pages_that_processes_share_count_once_against_the_memory_limit) {
  static const char SCRIPT[] = "import os, time\n"
                               "held = b'x' * (60 << 20)\n"
                               "os.fork(); os.fork(); time.sleep(1)";
  static const uint64_t megabytes[] = {150, 40};
  EACH (uint64_t, limit, megabytes) {
    psat_process process = {.arguments = (const char *const[]){"python3", "-c", SCRIPT, NULL},
                            .memory_limit = *limit << 20,
                            .output_limit = 100};
    assert_ok(psat_process_run(&process, &failure));
    assert_int_equal(process.ending, limit == megabytes ? PSAT_EXITED : PSAT_OUT_OF_MEMORY);
    psat_process_free(&process);
  }
}
