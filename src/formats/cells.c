#include "formats/cells.h"

#include "base/bits.h"
#include "base/memory.h"

enum { BREAK = 1 << PSAT_BY_WORDS | 1 << PSAT_BY_CHARACTERS, FIELD = BREAK | 1 << PSAT_BY_FIELDS };

/* clang-format off */
const uint16_t psat_cuts_at[256] = {
    ['|'] = BREAK | 1 << PSAT_BY_BARS,   ['&'] = BREAK | 1 << PSAT_BY_AMPERSANDS,
    [','] = FIELD | 1 << PSAT_BY_COMMAS, [';'] = FIELD | 1 << PSAT_BY_SEMICOLONS,
    ['\t'] = FIELD | 1 << PSAT_BY_TABS,  [' '] = BREAK, ['\r'] = BREAK, ['\n'] = BREAK,
    ['['] = BREAK, [']'] = BREAK, ['('] = BREAK, [')'] = BREAK, ['{'] = BREAK, ['}'] = BREAK,
    ['"'] = BREAK, ['\''] = BREAK, ['`'] = BREAK, ['\\'] = BREAK};
/* clang-format on */

static psat_cut first_cut(psat_span text) {
  uint64_t cuts = 1U << PSAT_BY_PITCH;
  for (const char *at = text.start; at < text.end; at++)
    cuts |= psat_cuts_at[(unsigned char)*at];
  return (psat_cut)psat_take_lowest(&cuts);
}

psat_splitter psat_split_line(psat_span line) {
  const psat_span bare = psat_trim(line, " \t");
  const psat_span inside =
      psat_span_length(bare) > 1 ? (psat_span){bare.start + 1, bare.end - 1} : bare;
  if (inside.end < bare.end && *bare.start == '|' && *inside.end == '|')
    return (psat_splitter){inside, first_cut(inside) == PSAT_BY_BARS ? PSAT_BY_BARS : PSAT_BY_PITCH,
                           1};
  /* A comma after a row's bracket parts rows, not cells. */
  if (inside.end < bare.end && psat_is_one_of(inside.end[-1], "])}") &&
      psat_is_one_of(*inside.end, ",;"))
    line.end = inside.end;
  line = psat_trim(line, " ");
  return (psat_splitter){line, first_cut(line), 1};
}

psat_splitter psat_split_frame(psat_span line, size_t width) {
  /* How many characters a frame takes beyond its boxes, and how many of those lead. */
  static const size_t frames[][2] = {{1, 1}, {0, 0}, {2, 1}, {3, 1}};
  while (line.start < line.end && !psat_is_one_of(*line.start, "|["))
    line.start++;
  while (line.start < line.end && !psat_is_one_of(line.end[-1], "|]"))
    line.end--;
  for (size_t frame = 0; frame < PSAT_LENGTH(frames); frame++) {
    const size_t length = psat_span_length(line) - frames[frame][0];
    const char *const start = line.start + frames[frame][1];
    if (psat_span_length(line) < frames[frame][0] + width || length % width)
      continue;
    const size_t pitch = length / width;
    for (const char *box = start; !frame && pitch > 2 && box < start + length; box += pitch)
      if (*box == '-' || !psat_parts(PSAT_BY_WORDS, box[pitch - 1])) /* It is a line of borders. */
        return (psat_splitter){{NULL}};
    return (psat_splitter){{start, start + length}, PSAT_BY_PITCH, pitch};
  }
  return (psat_splitter){{NULL}};
}
