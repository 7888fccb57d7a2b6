#include "reach/arguments.h"

#include "base/scan.h"

#include <string.h>

enum { MOST_PARAMETERS = 6, SIGN_FORMS = 3 };

typedef enum role { SIZE, NUMBER, START, RESULTS, OTHER } role;

typedef enum layout { NESTED, STRINGS, JUST_SIZE, COLUMNS, NOTHING_YET } layout;

/* The cells for 0, 1 and open, as JSON. For regions, the first is the name of the first. */
typedef struct spelling {
  layout layout;
  const char *cells[3];
} spelling;

static const spelling for_sizes[] = {{JUST_SIZE},
                                     {NESTED, {"-1", "1", "0"}},
                                     {NESTED, {"\"#\"", "\"Q\"", "\".\""}},
                                     {COLUMNS},
                                     {NOTHING_YET}};
static const spelling for_placed[] = {
    {NESTED, {"\"#\"", "\"Q\"", "\".\""}}, {STRINGS, {"#", "Q", "."}}, {NESTED, {"-1", "1", "0"}}};
static const spelling for_regions[] = {
    {NESTED, {"0"}}, {NESTED, {"1"}}, {NESTED, {"A"}}, {STRINGS, {"A"}}};
static const spelling for_values[] = {{NESTED, {"0", "1", "null"}},
                                      {NESTED, {"0", "1", "-1"}},
                                      {NESTED, {"0", "1", "2"}},
                                      {NESTED, {"\"0\"", "\"1\"", "\".\""}},
                                      {NESTED, {"\"0\"", "\"1\"", "\"_\""}},
                                      {NESTED, {"\"0\"", "\"1\"", "\"-\""}},
                                      {NESTED, {"\"0\"", "\"1\"", "\" \""}},
                                      {NESTED, {"1", "2", "0"}},
                                      {NESTED, {"0", "1", "\".\""}},
                                      {NESTED, {"0", "1", "\"_\""}},
                                      {NESTED, {"0", "1", "\"\""}},
                                      {NESTED, {"\"O\"", "\"X\"", "\".\""}},
                                      {NESTED, {"\"S\"", "\"M\"", "\".\""}},
                                      {NESTED, {"\"S\"", "\"M\"", "null"}},
                                      {STRINGS, {"0", "1", "."}},
                                      {STRINGS, {"0", "1", "-"}}};

typedef struct plan {
  role roles[2][MOST_PARAMETERS];
  int counts[2];
  int of_role[OTHER + 1];
  const spelling *spelling;
  int sign_form;
  bool has_signs;
} plan;

static role role_of(const char *name, psat_sort sort) {
  const char *at = name;
  if (sort.number && psat_scan_any(&at, "k|stars|star_*|num_star*|numstar*|n_star*"))
    return NUMBER;
  if (psat_scan_any(
          &at,
          "n|size|dim*|side|num|number|board_size|boardsize|grid_size|gridsize|num_*|numq*|nq*"))
    return SIZE;
  if (psat_scan_any(&at, "row|col|column|r|c|i|j|k|x|y|idx|index|depth|level|pos|start|cur*") &&
      !psat_is_word_part(*at))
    return START;
  return psat_scan_any(&(const char *){name}, "ans*|res|result*|sols|solutions|out|output|all")
             ? RESULTS
             : OTHER;
}

static bool assign_roles(plan *self, const psat_function *function, psat_sort sort) {
  for (int part = 0; part < 2; part++)
    for (const char *at = function->parameters[part]; *at;
         at += strcspn(at, ","), at += *at == ',') {
      if (self->counts[part] == MOST_PARAMETERS)
        return false;
      const role found = role_of(at, sort);
      self->roles[part][self->counts[part]++] = found;
      self->of_role[found]++;
    }
  return true;
}

static psat_fit fit_for_sizes(plan *self, const psat_function *function, int variant) {
  const int count = self->counts[0] + self->counts[1];
  if (variant >= (self->of_role[OTHER] || (count == 1 && !self->of_role[SIZE])
                      ? (int)PSAT_LENGTH(for_sizes)
                      : 1))
    return PSAT_NO_SUCH_VARIANT;
  self->spelling = &for_sizes[variant];
  if (!variant && count == 1) { /* Whatever its name, the one parameter may be the size. */
    const bool is_plain = !self->of_role[START];
    self->roles[!self->counts[0]][0] = SIZE;
    return is_plain ? PSAT_PLAIN_FIT : PSAT_GUESSED;
  }
  if (*function->flags || (variant ? variant > 1 && !self->of_role[OTHER]
                                   : self->of_role[OTHER] > !self->of_role[SIZE]))
    return PSAT_UNFIT;
  return count && count == self->of_role[SIZE] ? PSAT_PLAIN_FIT : PSAT_GUESSED;
}

static psat_fit make_plan(plan *self, psat_binding binding, const psat_kind *kind, psat_sort sort) {
  const spelling *const table = kind->has_regions   ? for_regions
                                : kind->places_ones ? for_placed
                                                    : for_values;
  const int rows = (int)(kind->has_regions   ? PSAT_LENGTH(for_regions)
                         : kind->places_ones ? PSAT_LENGTH(for_placed)
                                             : PSAT_LENGTH(for_values));
  *self =
      (plan){.spelling = table, .sign_form = binding.variant / rows, .has_signs = kind->has_signs};
  if (!assign_roles(self, binding.function, sort))
    return PSAT_NO_SUCH_VARIANT;
  if (!sort.with_clues)
    return fit_for_sizes(self, binding.function, binding.variant);
  const int others = self->of_role[OTHER];
  self->spelling = &table[binding.variant % rows];
  if (!others || others > (self->has_signs ? 3 : 1 + kind->has_regions) ||
      self->sign_form >= (self->has_signs && others > 1 ? SIGN_FORMS : 1 + (others == 2)))
    return PSAT_NO_SUCH_VARIANT;
  if (self->has_signs && !(others == 3 && self->sign_form < 2))
    return PSAT_GUESSED_SIGNS;
  return self->of_role[START] || self->of_role[RESULTS] || (others == 2) ? PSAT_GUESSED
                                                                         : PSAT_PLAIN_FIT;
}

psat_fit psat_fit_of(psat_binding binding, const psat_kind *kind, psat_sort sort) {
  return make_plan(&(plan){0}, binding, kind, sort);
}

static void write_cell(psat_text *text, const spelling *way, const psat_board *puzzle, int cell) {
  const char *const quote = way->layout == NESTED ? "\"" : "";
  if (!puzzle->regions || way->cells[1])
    psat_text_add(text, way->cells[puzzle->cells[cell]]);
  else if (*way->cells[0] == 'A')
    psat_text_printf(
        text, "%s%c%s", quote,
        (psat_region_of(puzzle, cell) < 26 ? 'A' : 'a' - 26) + psat_region_of(puzzle, cell), quote);
  else
    psat_text_printf(text, "%d", psat_region_of(puzzle, cell) + *way->cells[0] - '0');
}

static char sign_or_blank(const psat_board *puzzle, int cell, bool below) {
  const char sign = PSAT_SIGN_SYMBOLS[psat_sign_after(puzzle, cell, below)];
  return (char)(sign ? sign : ' ');
}

/* With `step` 2, signs stand between the cells, and between the rows. */
static void write_grid(psat_text *text, const spelling *way, const psat_board *puzzle, int step) {
  const char *const marks = way->layout == NESTED ? "[]," : "\"\"";
  const char *const quote = way->layout == NESTED ? "\"" : "";
  for (int row = 0; row <= step * (puzzle->height - 1); row++) {
    psat_text_printf(text, "%c%c", row ? ',' : '[', marks[0]);
    for (int column = 0; column <= step * (puzzle->width - 1); column++) {
      const int cell = row / step * puzzle->width + column / step;
      psat_text_add(text, column ? marks + 2 : "");
      if (row % step || column % step)
        psat_text_printf(
            text, "%s%c%s", quote,
            row % step && column % step ? ' ' : sign_or_blank(puzzle, cell, row % step), quote);
      else
        write_cell(text, way, puzzle, cell);
    }
    psat_text_char(text, marks[1]);
  }
  psat_text_char(text, ']');
}

/* Those that are `wanted`, or all with their signs if that is 0. `form` 1 has the four numbers in
 * one list. */
static void write_sign_list(psat_text *text, const psat_board *puzzle, char wanted, int form) {
  const char *separator = "";
  psat_text_char(text, '[');
  for (int edge = 0; edge < 2 * psat_board_area(puzzle); edge++) {
    const char sign = sign_or_blank(puzzle, edge / 2, edge % 2);
    const int row = edge / 2 / puzzle->width;
    const int column = edge / 2 % puzzle->width;
    if (sign == ' ' || (wanted && sign != wanted))
      continue;
    psat_text_printf(text, form == 1 ? "%s[%d,%d,%d,%d" : "%s[[%d,%d],[%d,%d]", separator, row,
                     column, row + edge % 2, column + !(edge % 2));
    if (!wanted)
      psat_text_printf(text, ",\"%c\"", form == 2 && sign == 'x' ? 'X' : sign);
    psat_text_char(text, ']');
    separator = ",";
  }
  psat_text_char(text, ']');
}

static void write_sign_grid(psat_text *text, const psat_board *puzzle, bool below) {
  for (int row = 0; row < puzzle->height - below; row++) {
    psat_text_add(text, row ? ",[" : "[[");
    for (int column = 0; column < puzzle->width - !below; column++)
      psat_text_printf(text, "%s\"%c\"", column ? "," : "",
                       sign_or_blank(puzzle, row * puzzle->width + column, below));
    psat_text_char(text, ']');
  }
  psat_text_add(text, puzzle->height > below ? "]" : "[]");
}

/* The `place`-th of the parameters whose names told us nothing. */
static void write_other(psat_text *text, const plan *self, const psat_board *puzzle, int place) {
  static const spelling empty = {NESTED, {"0", "0", "0"}};
  const int others = self->of_role[OTHER];
  const layout kind = self->spelling->layout;
  if (self->has_signs && place && others == 3 && self->sign_form == 2)
    write_sign_grid(text, puzzle, place == 2);
  else if (self->has_signs && place)
    write_sign_list(text, puzzle, (char)(others == 2 ? '\0' : "=x"[place - 1]), self->sign_form);
  else if (kind <= STRINGS) /* Beside regions there may be a board to fill, before them or after. */
    write_grid(text,
               !self->spelling->cells[1] && others == 2 && place == self->sign_form
                   ? &empty
                   : self->spelling,
               puzzle, 1 + (self->has_signs && others == 1));
  else if (kind == JUST_SIZE)
    psat_text_printf(text, "%d", puzzle->height);
  else
    for (int i = 0; i <= (kind == COLUMNS ? puzzle->height : 0); i++)
      psat_text_printf(text, "%s%s", i ? "" : "[",
                       kind != COLUMNS || i == puzzle->height ? "]"
                       : i                                    ? ",-1"
                                                              : "-1");
}

static void write_arguments(psat_text *text, const plan *self, int part, const psat_board *puzzle,
                            psat_sort sort, int *place) {
  for (int i = 0; i < self->counts[part]; i++) {
    const role each = self->roles[part][i];
    psat_text_add(text, i ? "," : "");
    if (each == OTHER)
      write_other(text, self, puzzle, (*place)++);
    else if (each == RESULTS)
      psat_text_add(text, "[]");
    else
      psat_text_printf(text, "%d",
                       each == SIZE     ? puzzle->height
                       : each == NUMBER ? sort.number
                                        : 0);
  }
}

void psat_write_request(psat_text *text, psat_binding binding, const psat_board *puzzle,
                        psat_sort sort) {
  plan self;
  int place = 0;
  (void)make_plan(&self, binding, puzzle->kind, sort);
  psat_text_printf(text, "[%d,", puzzle->height);
  psat_json_write(text, psat_json_string(binding.function->name));
  for (int part = 0; part < 2; part++) {
    psat_text_add(text, ",[");
    write_arguments(text, &self, part, puzzle, sort, &place);
    psat_text_char(text, ']');
  }
  psat_text_printf(text, ",%d]\n", binding.shown);
}

void psat_write_call(psat_text *text, psat_binding binding, const psat_board *puzzle,
                     psat_sort sort) {
  const char *name = binding.function->name;
  plan self;
  int place = 0;
  (void)make_plan(&self, binding, puzzle->kind, sort);
  for (int part = !self.counts[0]; part < 2; part++) {
    const size_t length = part ? strlen(name) : strcspn(name, ".");
    psat_text_printf(text, "%.*s(", (int)length, name);
    write_arguments(text, &self, part, puzzle, sort, &place);
    psat_text_char(text, ')');
    name += length;
  }
}
