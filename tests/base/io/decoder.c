#include "base/io/decoder.h"
#include "support/testing.h"

static const char *decoded(const char *bytes, size_t size) {
  psat_decoder *decoder = NULL;
  const char *text = "";
  assert_ok(psat_decoder_open(&(psat_source){"f", bytes, size, NULL}, true, &decoder, &failure));
  for (psat_chunk chunk = {NULL, 1}; chunk.size;) {
    assert_ok(psat_decoder_read(decoder, &chunk, &failure));
    text = format("%s%.*s", text, (int)chunk.size, (const char *)chunk.bytes);
  }
  psat_decoder_close(decoder);
  return text;
}

#define assert_decoded(bytes, text) assert_string_equal(decoded(bytes, sizeof(bytes) - 1), text)

TEST(each_character_becomes_one_byte) {
  assert_decoded("\xef\xbb\xbfx\xc2\xa0\xe2\x99\x9b\xf0\x9f\x8c\x99\r\n.\r", "x QM\n.\n");
  assert_decoded("\xff\xfex\0\x3c\xd8\x19\xdf", "xM");
  assert_decoded("\xfe\xff\0x\x26\x5b", "xQ");
}

TEST(what_is_no_character_leaves_a_mark) {
  assert_decoded("R\xe4tsel \x96 1\xe2\x99", "R\x7ftsel \x7f 1\x7f\x7f");
  assert_decoded("0\0001", "0\1771");
  assert_decoded("\033[1;31m0\033[0m\0331 2x", "0\1771 2x");
}

TEST(a_character_may_span_two_chunks) {
  const char *const text = format("%*s\xe2\x99\x9b!", PSAT_CHUNK_SIZE - 1, "");
  assert_string_equal(decoded(text, strlen(text)) + PSAT_CHUNK_SIZE - 1, "Q!");
}
