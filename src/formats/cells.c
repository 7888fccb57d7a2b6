#include "formats/cells.h"

#include "base/memory.h"

#include <string.h>

/* By psat_cut. */
static const char *const separators[] = {
    "|", "&", ",", ";", "\t", ",;\t", PSAT_CELL_BREAKS, PSAT_CELL_BREAKS, ""};

static bool parts(psat_cut cut, char character) {
  return !psat_is_word_part(character) && psat_is_one_of(character, separators[cut]);
}

static bool has_separator(psat_span text, psat_cut cut) {
  return text.start + strcspn(text.start, separators[cut]) < text.end;
}

psat_splitter psat_split_line(psat_span line) {
  line = psat_trim(line, " ");
  psat_cut cut = has_separator(line, PSAT_BY_WORDS) ? PSAT_BY_BARS : PSAT_BY_PITCH;
  while (cut < PSAT_BY_WORDS && !has_separator(line, cut))
    cut++;
  const psat_span bare = psat_trim(line, " \t");
  if (psat_span_length(bare) > 1 && *bare.start == '|' && bare.end[-1] == '|') {
    line = (psat_span){bare.start + 1, bare.end - 1};
    cut = has_separator(line, cut) ? cut : PSAT_BY_PITCH;
  } else if (psat_span_length(bare) > 1 && psat_is_one_of(bare.end[-2], "])}") &&
             psat_is_one_of(bare.end[-1], ",;")) {
    return psat_split_line((psat_span){bare.start, bare.end - 1}); /* It parts rows, not cells. */
  }
  return (psat_splitter){line, cut, 1};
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
      if (*box == '-' || !parts(PSAT_BY_WORDS, box[pitch - 1])) /* It is a line of borders. */
        return (psat_splitter){{NULL}};
    return (psat_splitter){{start, start + length}, PSAT_BY_PITCH, pitch};
  }
  return (psat_splitter){{NULL}};
}

/* The end of a blank that is quoted or bracketed, if one starts here; otherwise `at`. */
static const char *after_blank(const char *at, const char *end) {
  const char *const closer = psat_is_one_of(*at, "\"'[") ? at + 1 + strspn(at + 1, " ") : end;
  return closer < end && *closer == (*at == '[' ? ']' : *at) ? closer + 1 : at;
}

bool psat_next_cell(psat_splitter *splitter, psat_span *cell) {
  const psat_cut cut = splitter->cut;
  const char *const end = splitter->rest.end;
  const char *at = splitter->rest.start;
  for (; cut > PSAT_BY_FIELDS && at && at < end && parts(cut, *at); at++)
    if (cut == PSAT_BY_WORDS && after_blank(at, end) > at) {
      *cell = (psat_span){at, splitter->rest.start = after_blank(at, end)};
      return true;
    }
  if (!at || (cut > PSAT_BY_FIELDS && at >= end))
    return false;
  *cell =
      (psat_span){at, at + (cut == PSAT_BY_PITCH ? splitter->pitch : cut == PSAT_BY_CHARACTERS)};
  while (cut <= PSAT_BY_WORDS && cell->end < end && !parts(cut, *cell->end))
    cell->end++;
  splitter->rest = cell->end < end ? (psat_span){cell->end + (cut <= PSAT_BY_WORDS), end}
                                   : (psat_span){NULL, NULL};
  return true;
}
