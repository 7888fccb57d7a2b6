#include "io/output.h"
#include "support/command.h"

static psat_status write_and_close(const char *path, const char *text, psat_status ending) {
  psat_output *output = NULL;
  PSAT_TRY(psat_output_open(path, &output, &failure));
  assert_ok(psat_output_write(output, text, strlen(text), &failure));
  return psat_output_close(output, ending, &failure);
}

TEST(a_failed_write_keeps_the_old_file) {
  write_file("kept", "old");
  assert_int_equal(write_and_close("kept", "new", PSAT_CANCELLED), PSAT_CANCELLED);
  assert_string_equal(read_file("kept"), "old");
}

TEST(a_link_is_followed_and_the_mode_is_kept) {
  shell(0, "echo old >target && chmod 640 target && ln -s target link");
  assert_ok(write_and_close("link", "new", PSAT_OK));
  assert_string_equal(shell(0, "readlink link; stat -c %%a target; cat target"),
                      "target\n640\nnew");
}

TEST(gzip_itself_reads_what_is_written) {
  const char *const text = run(0, "seq 100000");
  assert_ok(write_and_close("out.gz", text, PSAT_OK));
  assert_string_equal(run(0, "gzip -dc out.gz"), text);
}

TEST(failures_name_the_file_and_the_cause) {
  assert_fails(write_and_close("/dev/full", "text", PSAT_OK), PSAT_IO_ERROR,
               "/dev/full: cannot write: No space");
  assert_fails(write_and_close("no/folder", "text", PSAT_OK), PSAT_IO_ERROR,
               "no/folder: cannot write");
  assert_fails(write_and_close("out.xz", "text", PSAT_OK), PSAT_BAD_USAGE, "only gzip");
}
