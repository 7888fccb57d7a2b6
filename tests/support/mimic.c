#include "support/mimic.h"

#include "board/board_list.h"
#include "support/testing.h"

enum { GRID_STYLES = 7, STYLES = 13, MOST_LISTED = 400 };

typedef struct language {
  const char *banner, *prompt, *heading, *start, *none, *total, *noise, *refusal;
} language;

static const language languages[] = {
    {"*** Solver v2.1, by 3 authors ***\n", "Enter N: ", "Solution #%d:\n", "Start:\n",
     "No solution.\n", "Number of solutions for %d queens: %d\n", "Time: %d ms, %d nodes\n",
     "N must be at least 4\n"},
    {"Löser 2000\n", "Größe eingeben", "%d. Lösung\n", "Anfang\n", "Das geht nicht\n",
     "Bei Größe %d gibt es %d Lösungen\n", "%d Schritte (%d)\n", "Bitte mehr als 3\n"},
    {"八皇后\n========\n", "请输入:", "第%d个解:\n", "初始:\n", "无解\n", "n=%d 共有 %d 种\n",
     "耗时 0.%d 秒 步数 %d\n", "必须大于 3\n"},
    {"", "", "-- %d --\n", "before\n", "nope\n", "%d %d\n", "calls=%d depth=%d\n",
     "usage: solver N, from 4 on\n"}};

static void print_row(psat_text *out, const psat_board *board, int row, int style) {
  static const struct {
    const char *before, *cells[2][3], *between, *after;
  } styles[GRID_STYLES] = {{"", {{".", "Q", "."}, {"0", "1", "."}}, " ", "\n"},
                           {"", {{".", "Q", "."}, {"0", "1", "_"}}, "", "\n"},
                           {"[", {{"0", "1", "0"}, {"0", "1", "None"}}, ", ", "]\n"},
                           {"| ", {{" ", "♛", " "}, {"O", "X", " "}}, " | ", " |\n+---+---+\n"},
                           {"%d\t", {{"*", "x", "*"}, {"0", "1", "-"}}, "\t", "\n\n"},
                           {"'", {{"🟩", "🐝", "🟩"}, {"🐟", "🐝", "."}}, "", "', "},
                           {"(", {{"False", "True", "False"}, {"1", "2", "0"}}, " ", ")"}};
  if (*styles[style].before == '%')
    psat_text_printf(out, "%d\t", row + 1);
  else
    psat_text_add(out, styles[style].before);
  for (int column = 0; column < board->width; column++)
    psat_text_printf(out, "%s%s",
                     styles[style].cells[!board->kind->places_ones][psat_cell(board, row, column)],
                     column + 1 < board->width ? styles[style].between : styles[style].after);
}

static void print_place(psat_text *out, int row, int column, int style) {
  switch (style - GRID_STYLES) {
  case 0:
    psat_text_printf(out, "%d ", column + 1);
    break;
  case 1:
    psat_text_printf(out, "%s%d", row ? ", " : "[", column);
    break;
  case 2:
    psat_text_printf(out, "(%d, %d) ", row, column);
    break;
  case 3:
    psat_text_printf(out, "reina %d -> casilla %d\n", row + 1, column + 1);
    break;
  case 4:
    psat_text_printf(out, "%c%d ", 'a' + column, row + 1);
    break;
  default:
    psat_text_printf(out, "Q%d: rad %d, kolumn %d\n", row + 1, row, column);
  }
}

static void print_board(psat_text *out, const psat_board *board, int style) {
  for (int row = 0; row < board->height; row++) {
    if (style < GRID_STYLES)
      print_row(out, board, row, style);
    for (int column = 0; style >= GRID_STYLES && column < board->width; column++)
      if (psat_cell(board, row, column) == PSAT_ONE)
        print_place(out, row, column, style);
  }
  psat_text_add(out, style == GRID_STYLES + 1 ? "]\n" : "\n");
}

/* The manner of printf, for the few patterns of `languages`. */
static void say(psat_text *out, const char *pattern, int first, int second) {
  for (int used = 0; *pattern; pattern++)
    if (*pattern == '%')
      pattern++, psat_text_printf(out, "%d", used++ ? second : first);
    else
      psat_text_char(out, *pattern);
}

static bool keep(void *list, const psat_board *solution) {
  return psat_board_list_add(list, solution);
}

static void spoil(psat_board *board) {
  if (board->kind->places_ones) {
    memcpy(board->cells + psat_board_area(board) - board->width, board->cells,
           (size_t)board->width);
    return;
  }
  board->cells[psat_board_area(board) - 1] ^= 1;
}

static int show_solutions(const mimic *self, psat_reply *reply, mimic_fault fault) {
  psat_board_list found = {0};
  psat_search search = {&reply->puzzle, self->task == PSAT_SOLVES ? 1 : MOST_LISTED, .visit = keep,
                        .context = &found, .error = &failure};
  psat_find_backtracker(reply->puzzle.kind, "native")->search(&search);
  int count = fault == FALSE_DENIAL ? 0 : (int)found.count;
  count += count > 1 ? (fault == REPEATS_ONE) - (fault == LOSES_ONE) : 0;
  for (int i = 0; i < count && self->task != PSAT_COUNTS; i++) {
    psat_board board = psat_board_list_at(&found, (size_t)i % found.count);
    if (fault == BAD_BOARD && i == count / 2)
      spoil(&board);
    if (self->has_headings || self->starts_wrong)
      say(&reply->output, languages[self->language].heading, i + 1, 0);
    print_board(&reply->output, &board, self->style);
  }
  reply->end = found.count == MOST_LISTED ? PSAT_REPLY_SLOW : reply->end;
  psat_board_list_free(&found);
  return count + (fault == WRONG_TOTAL);
}

static void show_start(const mimic *self, psat_reply *reply) {
  psat_board start = {0};
  assert_ok(psat_board_copy(&start, &reply->puzzle, &failure));
  for (int cell = 0; self->starts_wrong && cell < psat_board_area(&start); cell++)
    start.cells[cell] = cell % start.width == cell / start.width;
  psat_text_add(&reply->output, languages[self->language].start);
  print_board(&reply->output, &start, self->style);
  psat_board_free(&start);
}

static void answer(mimic *self, psat_reply *reply) {
  const language *const words = &languages[self->language];
  const int side = reply->puzzle.height;
  const mimic_fault fault = side >= self->fault_from ? self->fault : NO_FAULT;
  if (self->echoes || self->starts_wrong)
    show_start(self, reply);
  if (fault == CRASHES) {
    psat_text_add(&reply->errors,
                  "Traceback (most recent call last):\nValueError: size must be smaller\n");
    reply->end = PSAT_REPLY_RAISED;
    reply->status = 1;
    return;
  }
  const int count = show_solutions(self, reply, fault);
  if (!count && self->none)
    psat_text_add(self->none == 1 ? &reply->output : &reply->errors, words->none);
  reply->status = !count && self->none == 2;
  if (self->total)
    say(&reply->output, self->total == 1 ? words->total : "%d\n", self->total == 1 ? side : count,
        count);
  if (self->noise)
    say(&reply->output, words->noise, psat_random_below(&self->random, 60) * (self->noise - 1),
        side * side * 7 + 100);
}

static psat_status ask(psat_subject *subject, const psat_question *question, psat_reply *reply,
                       psat_error *error) {
  mimic *const self = (mimic *)subject;
  const language *const words = &languages[self->language];
  const char *const argument = question->argument ? question->argument : "";
  const char *const second_line = strchr(question->input, '\n');
  const psat_delivery delivery = strcmp(argument, "{n}") == 0      ? PSAT_BY_SIZE
                                 : strcmp(argument, "{file}") == 0 ? PSAT_BY_FILE
                                 : second_line && !second_line[1]  ? PSAT_BY_SIZE_ON_STDIN
                                                                   : PSAT_BY_STDIN;
  psat_text_printf(&reply->output, "%s%s", self->has_banner ? words->banner : "",
                   self->delivery == PSAT_BY_SIZE_ON_STDIN ? words->prompt : "");
  if (delivery != self->delivery || (self->refuses_small && reply->puzzle.height < 4)) {
    psat_text_add(&reply->output, words->refusal);
    reply->status = self->none == 2;
  } else {
    answer(self, reply);
  }
  return psat_text_status(&reply->output, error);
}

mimic random_mimic(const psat_kind *kind, uint64_t seed, bool is_faulty) {
  mimic self = {{ask, "puzzle.txt"}, psat_random_stream(seed, 0)};
  psat_random *const random = &self.random;
  const bool by_size = kind->posed_by_size;
  self.task = (psat_program_task)psat_random_below(random, 3);
  self.delivery = psat_random_below(random, 2) ? (by_size ? PSAT_BY_SIZE : PSAT_BY_FILE)
                                               : (by_size ? PSAT_BY_SIZE_ON_STDIN : PSAT_BY_STDIN);
  self.style = psat_random_below(random, by_size ? STYLES : GRID_STYLES);
  self.language = psat_random_below(random, PSAT_LENGTH(languages));
  self.none = psat_random_below(random, 3);
  self.total = self.task == PSAT_SOLVES ? 0 : psat_random_below(random, 3);
  self.total += self.task == PSAT_COUNTS && !self.total;
  self.noise = psat_random_below(random, 3);
  self.has_banner = psat_random_below(random, 2);
  self.has_headings = psat_random_below(random, 2);
  self.echoes = !psat_random_below(random, 3) && self.style < GRID_STYLES;
  self.starts_wrong =
      !psat_random_below(random, 5) && by_size && self.task == PSAT_SOLVES && self.language != 3;
  self.refuses_small = !psat_random_below(random, 4);
  self.fault_from = psat_random_below(random, 2) ? 4 + psat_random_below(random, 5) : 1;
  while (is_faulty && (!self.fault || (self.fault >= LOSES_ONE && self.task == PSAT_SOLVES) ||
                       (self.fault == BAD_BOARD && self.task == PSAT_COUNTS) ||
                       (self.fault == WRONG_TOTAL && !self.total)))
    self.fault = (mimic_fault)psat_random_below(random, MIMIC_FAULTS);
  /* A program that never answers cannot be told from one that is not listening. */
  if (self.fault == FALSE_DENIAL || self.fault == CRASHES || (self.fault && !by_size))
    self.fault_from = PSAT_MAX(self.fault_from, 7);
  return self;
}

const char *describe_mimic(const mimic *program) {
  return format(
      "task %d, style %d, language %d, none %d, total %d, noise %d,%s%s%s%s%s fault %d from %d",
      program->task, program->style, program->language, program->none, program->total,
      program->noise, program->has_banner ? " banner," : "",
      program->has_headings ? " headings," : "", program->echoes ? " echo," : "",
      program->starts_wrong ? " start," : "", program->refuses_small ? " refuses," : "",
      program->fault, program->fault_from);
}
