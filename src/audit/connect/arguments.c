/* The ways to pass a puzzle to a function. The first is the contract's. */
#include "audit/connect/connect.h"

#include <string.h>

enum { MOST_PARAMETERS = 6, SIGN_FORMS = 3 };

/* What a parameter's name says it is for. */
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
  int form; /* Of the signs; or, beside regions, the place of a board to fill. */
} plan;

static role role_of(const char *name, psat_variant variant) {
  const char *at = name;
  if (variant.number &&
      psat_scan_any(&at, "k|stars|star_*|starcount|starsper*|num_star*|numstar*|n_star*"))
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

static bool assign_roles(plan *self, const psat_function *function, psat_variant variant) {
  for (int part = 0; part < 2; part++)
    for (const char *at = function->parameters[part]; *at;
         at += strcspn(at, ","), at += *at == ',') {
      if (self->counts[part] == MOST_PARAMETERS)
        return false;
      const role found = role_of(at, variant);
      self->roles[part][self->counts[part]++] = found;
      self->of_role[found]++;
    }
  return true;
}

static psat_fit fit_for_sizes(plan *self, const psat_function *function) {
  const int count = self->counts[0] + self->counts[1];
  const int way = function->arguments;
  if (way >= (self->of_role[OTHER] ? (int)PSAT_LENGTH(for_sizes) : 1))
    return PSAT_NO_SUCH_WAY;
  self->spelling = &for_sizes[way];
  if (!way && count == 1 && !self->of_role[START]) { /* Whatever its name, it may be the size. */
    self->roles[!self->counts[0]][0] = SIZE;
    return psat_find_any(function->parameters[!self->counts[0]], "board|grid|mat*")
               ? PSAT_WITHOUT_SIZE
               : PSAT_PLAIN_FIT;
  }
  if (*function->flags || (!way && self->of_role[OTHER] > !self->of_role[SIZE]))
    return PSAT_UNFIT;
  return !self->of_role[SIZE]           ? PSAT_WITHOUT_SIZE
         : count == self->of_role[SIZE] ? PSAT_PLAIN_FIT
                                        : PSAT_GUESSED;
}

static psat_fit make_plan(plan *self, const psat_function *function, const psat_kind *kind,
                          psat_variant variant) {
  const spelling *const table = kind->has_regions   ? for_regions
                                : kind->places_ones ? for_placed
                                                    : for_values;
  const int rows = (int)(kind->has_regions   ? PSAT_LENGTH(for_regions)
                         : kind->places_ones ? PSAT_LENGTH(for_placed)
                                             : PSAT_LENGTH(for_values));
  *self =
      (plan){.spelling = &table[function->arguments % rows], .form = function->arguments / rows};
  if (!assign_roles(self, function, variant))
    return PSAT_NO_SUCH_WAY;
  if (!variant.with_clues)
    return fit_for_sizes(self, function);
  const int others = self->of_role[OTHER];
  if (!others || others > (kind->has_signs ? 3 : 1 + kind->has_regions) ||
      self->form >= (kind->has_signs && others > 1 ? SIGN_FORMS : 1 + (others == 2)))
    return PSAT_NO_SUCH_WAY;
  return self->of_role[START] || self->of_role[RESULTS] || others != (kind->has_signs ? 3 : 1) ||
                 self->form
             ? PSAT_GUESSED
             : PSAT_PLAIN_FIT;
}

psat_fit psat_fit_of(const psat_function *function, const psat_kind *kind, psat_variant variant) {
  return make_plan(&(plan){0}, function, kind, variant);
}

bool psat_takes_number(const psat_function *function, psat_variant variant) {
  plan self = {0};
  return assign_roles(&self, function, variant) && self.of_role[NUMBER];
}

psat_function psat_contract_function(const psat_kind *kind, const char *name) {
  psat_function function = {.seems_solver = true};
  psat_print_to(function.name, sizeof function.name, "%s", name ? name : "solve");
  psat_print_to(function.parameters[1], PSAT_LONGEST_NAMES, "%s",
                kind->posed_by_size ? "n"
                : kind->has_regions ? "regions,stars"
                : kind->has_signs   ? "grid,same,opposite"
                                    : "grid");
  return function;
}

/* The text of one cell: JSON in a nested list, and one character in a string. */
static void write_cell(psat_text *text, const spelling *way, const psat_board *puzzle, int cell) {
  const char *const quote = way->layout == NESTED ? "\"" : "";
  if (!puzzle->regions || way->cells[1])
    psat_text_add(text, way->cells[puzzle->cells[cell]]);
  else if (*way->cells[0] == 'A')
    psat_text_printf(text, "%s%c%s", quote, PSAT_REGION_SYMBOLS[puzzle->regions[cell]], quote);
  else
    psat_text_printf(text, "%d", psat_region_of(puzzle, cell) + *way->cells[0] - '0');
}

static char sign_or_blank(const psat_board *puzzle, int cell, bool below) {
  const char sign = PSAT_SIGN_SYMBOLS[psat_sign_after(puzzle, cell, below)];
  return (char)(sign ? sign : ' ');
}

/* With `step` 2, signs stand between the cells, and between the rows. */
static void write_grid(psat_text *text, const spelling *way, const psat_board *puzzle, int step) {
  const char *const marks = way->layout == NESTED ? "[], " : "\"\"";
  const char *const quote = way->layout == NESTED ? "\"" : "";
  for (int row = 0; row <= step * (puzzle->height - 1); row++) {
    psat_text_printf(text, "%s%c", row ? ", " : "[", marks[0]);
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
    psat_text_printf(text, form == 1 ? "%s[%d, %d, %d, %d" : "%s[[%d, %d], [%d, %d]", separator,
                     row, column, row + edge % 2, column + !(edge % 2));
    if (!wanted)
      psat_text_printf(text, ", \"%c\"", form == 2 && sign == 'x' ? 'X' : sign);
    psat_text_char(text, ']');
    separator = ", ";
  }
  psat_text_char(text, ']');
}

static void write_sign_grid(psat_text *text, const psat_board *puzzle, bool below) {
  for (int row = 0; row < puzzle->height - below; row++) {
    psat_text_add(text, row ? ", [" : "[[");
    for (int column = 0; column < puzzle->width - !below; column++)
      psat_text_printf(text, "%s\"%c\"", column ? ", " : "",
                       sign_or_blank(puzzle, row * puzzle->width + column, below));
    psat_text_char(text, ']');
  }
  psat_text_add(text, puzzle->height > below ? "]" : "[]");
}

/* The `place`-th of the parameters whose names told us nothing. */
static void write_other(psat_text *text, const plan *self, const psat_board *puzzle, int place) {
  static const spelling empty = {NESTED, {"0", "0", "0"}};
  const int others = self->of_role[OTHER];
  const bool has_signs = puzzle->kind->has_signs;
  const layout shape = self->spelling->layout;
  if (has_signs && place && others == 3 && self->form == 2) {
    write_sign_grid(text, puzzle, place == 2);
  } else if (has_signs && place) {
    write_sign_list(text, puzzle, (char)(others == 2 ? '\0' : PSAT_SIGN_SYMBOLS[place - 1]),
                    self->form);
  } else if (shape <= STRINGS) {
    write_grid(text,
               puzzle->regions && others == 2 && place == self->form ? &empty : self->spelling,
               puzzle, 1 + (has_signs && others == 1));
  } else if (shape == JUST_SIZE) {
    psat_text_printf(text, "%d", puzzle->height);
  } else {
    psat_text_char(text, '[');
    for (int i = 0; shape == COLUMNS && i < puzzle->height; i++)
      psat_text_add(text, i ? ", -1" : "-1");
    psat_text_char(text, ']');
  }
}

/* `place` counts those that hold the puzzle. */
static void write_argument(psat_text *text, const plan *self, role each, const psat_board *puzzle,
                           int *place) {
  if (each == OTHER)
    write_other(text, self, puzzle, (*place)++);
  else if (each == RESULTS)
    psat_text_add(text, "[]");
  else
    psat_text_printf(text, "%d",
                     each == SIZE     ? puzzle->height
                     : each == NUMBER ? puzzle->number
                                      : 0);
}

void psat_write_call(psat_text *request, psat_text *call, const psat_connection *connection,
                     const psat_board *puzzle) {
  const char *name = connection->function.name;
  plan self;
  int place = 0;
  (void)make_plan(&self, &connection->function, puzzle->kind, connection->variant);
  psat_text_printf(request, "[%d, ", connection->format.is_contract ? 0 : puzzle->height);
  psat_json_write(request, psat_json_string(name));
  for (int part = 0; part < 2; part++) {
    psat_text_add(request, ", [");
    const size_t start = request->count;
    for (int i = 0; i < self.counts[part]; i++) {
      psat_text_add(request, i ? ", " : "");
      write_argument(request, &self, self.roles[part][i], puzzle, &place);
    }
    const size_t length = part ? strlen(name) : self.counts[0] ? strcspn(name, ".") : 0;
    if (length && !request->failed)
      psat_text_printf(call, "%.*s(%s)", (int)length, name, request->items + start);
    name += length;
    psat_text_add(request, part ? "]]\n" : "]");
  }
}
