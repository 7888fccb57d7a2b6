#include "base/io/output.h"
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
  assert_fails(write_and_close("out.bz2", "text", PSAT_OK), PSAT_BAD_USAGE, "only gzip");
}

TEST(a_name_gets_what_it_promises_or_is_refused) {
  static const char *const names[] = {"a.zip", "a.zst", "a.lzma", "A.BZ2", "a.tar"};
  const char *const text = run(0, "seq 100000");
  assert_ok(write_and_close("out.xz", text, PSAT_OK));
  assert_string_equal(run(0, "xz -dc out.xz"), text);
  EACH (const char *, name, names) {
    assert_fails(write_and_close(*name, "text", PSAT_OK), PSAT_BAD_USAGE, "only gzip and xz");
    assert_false(exists(*name));
  }
  assert_refused("plain file", "puzzlesat bench queens:4 --engines native -o runs.xz");
}

TEST(every_name_of_a_file_gets_the_new_content) {
  shell(0, "echo a longer old text >one && ln one two && mkdir in && ln -s ../made in/dangling");
  assert_int_equal(write_and_close("one", "lost", PSAT_CANCELLED), PSAT_CANCELLED);
  assert_string_equal(read_file("two"), "a longer old text\n");
  assert_ok(write_and_close("one", "new", PSAT_OK));
  assert_string_equal(read_file("two"), "new");
  assert_ok(write_and_close("in/dangling", "through", PSAT_OK));
  assert_string_equal(shell(0, "readlink in/dangling; cat made"), "../made\nthrough");
}

TEST(the_owner_is_kept_and_a_new_file_follows_the_umask) {
  const char *const owner = shell(0, "touch f; chown 12:34 f 2>/dev/null; stat -c %%u:%%g f");
  assert_ok(write_and_close("f", "new", PSAT_OK));
  assert_string_equal(shell(0, "stat -c %%u:%%g f"), owner);
  assert_string_equal(shell(0, "umask 027; puzzlesat convert queens:4 -o g; stat -c %%a g"),
                      "640\n");
}

TEST(a_descriptor_is_written_in_place) {
  static const char *const ways[] = {"/dev/fd/3 3>>", "/proc/self/fd/3 3>>", "/dev/stderr 2>>",
                                     "/dev/stdout >>"};
  EACH (const char *, way, ways) {
    shell(0, "echo old >log; puzzlesat convert queens:4 -o %slog", *way);
    assert_string_equal(read_file("log"), "old\npsat1:queens:4x4\n");
  }
}
