#include "base/io/input.h"
#include "support/command.h"

static const char *const packers[] = {"gzip", "xz", "bzip2"};

static psat_status read_to_end(const char *path) {
  const psat_source source = psat_file_source(path, NULL);
  psat_input *input = NULL;
  psat_status status = psat_input_open(&source, &input, &failure);
  for (psat_chunk chunk = {NULL, 1}; status == PSAT_OK && chunk.size;)
    status = psat_input_read(input, &chunk, &failure);
  psat_input_close(input);
  return status;
}

TEST(compression_is_found_by_content_and_streams_may_be_joined) {
  const char *const text = shell(0, "seq 50000 | tee plain");
  EACH (const char *, packer, packers) {
    shell(0, "%s <plain >one.txt && cat one.txt one.txt >two.txt", *packer);
    assert_string_equal(read_file("one.txt"), text);
    assert_string_equal(read_file("two.txt"), format("%s%s", text, text));
  }
}

TEST(a_truncated_stream_is_an_error) {
  EACH (const char *, packer, packers)
    for (int missing = 1; missing < 5000; missing *= 7) {
      shell(0, "seq 20000 | %s | head -c -%d >cut", *packer, missing);
      assert_fails(read_to_end("cut"), PSAT_BAD_INPUT,
                   format("cut: the %s data is truncated", *packer));
    }
}

TEST(a_wrong_checksum_is_an_error) {
  shell(0, "seq 100 | gzip >good && { head -c -8 good; printf XXXX; tail -c 4 good; } >bad");
  assert_fails(read_to_end("bad"), PSAT_BAD_INPUT, "gzip data is corrupt");
}

TEST(what_cannot_be_read_is_named) {
  write_file("sheet.xlsx", "PK\3\4rest");
  assert_fails(read_to_end("sheet.xlsx"), PSAT_BAD_INPUT, "save the sheet as CSV");
  assert_fails(read_to_end("missing"), PSAT_IO_ERROR, "missing: cannot open");
  assert_fails(read_to_end("tmp"), PSAT_IO_ERROR, "tmp: cannot read");
}

TEST(good_archives_with_odd_habits_are_read) {
  shell(0, "echo text | xz --lzma2=dict=256MiB,mf=hc3 >big.xz");
  assert_string_equal(read_file("big.xz"), "text\n");
  EACH (const char *, packer, packers) {
    shell(0, "{ echo text | %s; echo; } >padded; { cat padded; echo more; } >extended", *packer);
    assert_string_equal(read_file("padded"), "text\n");
    assert_fails(read_to_end("extended"), PSAT_BAD_INPUT, "extended: the ");
  }
}
