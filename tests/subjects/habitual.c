/* The student's solver, with the habits of input and output that people's programs have:
 *   habitual binary|queens solve|count|all FAULT HABIT,HABIT... [FILE or N] */
#include "student.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SIZE = 4, FIXED_SIZE = 8 };

int rows, columns;
char grid[MOST][MOST + 1];

static const char *task, *fault, *habits;
static long found;

bool has_fault(const char *name) {
  return *fault == *name && strcmp(fault, name) == 0;
}

static bool has_habit(const char *name) {
  return strstr(habits, name) != NULL;
}

static void print_grid(void) {
  for (int column = 0; has_habit("column-numbers") && column < columns; column++)
    printf(column + 1 < columns ? "%d " : "%d\n", column + 1);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      if (has_habit("numbered-queens") && grid[row][column] == 'Q')
        printf("%d", row + 1);
      else
        putchar(grid[row][column]);
      putchar(column + 1 < columns ? ' ' : '\n');
    }
  printf("\n");
}

bool report(void) {
  found++;
  if (has_habit("headings"))
    printf("Solution %ld\n", found);
  if (strcmp(task, "count") != 0)
    print_grid();
  return strcmp(task, "solve") == 0;
}

void count_twice(void) {
  found *= 2;
}

static void clear(int size) {
  rows = columns = size;
  for (int row = 0; row < rows; row++)
    memset(grid[row], '.', (size_t)columns);
}

static int ask_for_size(void) {
  char line[MOST];
  int size = 0;
  do {
    printf("Enter the number of queens: ");
    size = fgets(line, sizeof line, stdin) ? (int)strtol(line, NULL, 10) : 0;
  } while (has_habit("insists") && size < LEAST_SIZE);
  return size;
}

static bool take_size(const char *argument) {
  int size = FIXED_SIZE;
  if (has_habit("argument"))
    size = argument ? (int)strtol(argument, NULL, 10) : 0;
  else if (has_habit("prompt"))
    size = ask_for_size();
  if (size < (has_habit("refuses-small") ? LEAST_SIZE : 1)) {
    printf("N must be at least %d\n", LEAST_SIZE);
    return false;
  }
  clear(has_habit("clamps") && size > FIXED_SIZE ? FIXED_SIZE : size);
  return true;
}

/* Either a size line, tabs and 2 for open; or no size line, spaces and _ for open. */
static bool take_grid(const char *path) {
  const bool is_tabbed = has_habit("tabs");
  FILE *const file = has_habit("file") ? fopen(path ? path : "", "r") : stdin;
  char line[4 * MOST];
  bool is_good = file && (!is_tabbed || fgets(line, sizeof line, file));
  for (; is_good && fgets(line, sizeof line, file); rows++) {
    columns = (int)strlen(line) / 2;
    for (size_t i = 0; i < (size_t)columns; i++) {
      is_good &= strchr(is_tabbed ? "012" : "01_", line[2 * i]) &&
                 strchr(is_tabbed ? "\t\n" : " \n", line[2 * i + 1]);
      grid[rows][i] = (char)(line[2 * i] > '1' ? '.' : line[2 * i]);
    }
  }
  if (file)
    (void)fclose(file);
  return is_good && rows && rows == columns;
}

static int raise_error(void) {
  (void)fprintf(stderr, "Traceback (most recent call last):\nAttributeError: state\n");
  return EXIT_FAILURE;
}

static int say_none(void) {
  if (has_habit("unchanged"))
    print_grid();
  if (has_habit("python-none"))
    printf("None\n");
  if (has_habit("dead-end")) {
    for (int row = 0; row < rows; row++)
      memset(grid[row], '0', (size_t)columns);
    print_grid();
    (void)fprintf(stderr, "the grid cannot be solved\n");
  }
  return has_habit("raises") ? raise_error() : has_habit("dead-end");
}

static int finish(void) {
  if (strcmp(task, "count") == 0 || has_habit("total"))
    printf("For %d queens there are %ld solutions, found in 0.25 s\n", rows,
           found + (has_fault("total-is-off") && rows > 6));
  if (has_fault("adds-a-bad-board") && rows > 6) {
    clear(rows);
    for (int row = 0; row < rows; row++)
      grid[row][row] = 'Q';
    print_grid();
  }
  if (has_fault("ends-in-a-traceback") && rows > 6)
    return raise_error();
  return found ? has_habit("void-main") : say_none() || has_habit("void-main");
}

int main(int argc, char **argv) {
  if (argc < 5)
    return EXIT_FAILURE;
  const bool is_binary = strcmp(argv[1], "binary") == 0;
  task = argv[2];
  fault = argv[3];
  habits = argv[4];
  if (has_habit("demonstration"))
    printf("For example:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\nNow yours.\n");
  if (!(is_binary ? take_grid : take_size)(argv[5]))
    return EXIT_FAILURE;
  if (has_habit("echo"))
    print_grid();
  if (has_fault("raises-at-once") && rows > 8)
    return raise_error();
  (is_binary ? solve_binary : solve_queens)();
  return finish();
}
