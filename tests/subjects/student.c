#include "student.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int rows, columns;
char grid[MOST][MOST + 1];

static const char *task, *fault;
static long found;

bool has_fault(const char *name) {
  return *fault == *name && strcmp(fault, name) == 0;
}

static void print_grid(void) {
  for (int row = 0; row < rows; row++)
    printf("%.*s\n", columns, grid[row]);
  printf("\n");
}

bool report(void) {
  found++;
  if (has_fault("prints-nonsense") && rows > 3)
    printf("[[C@1b6d3586\n");
  else if (strcmp(task, "count") != 0 && !(has_fault("drops-the-fifth") && found == 5))
    print_grid();
  if (has_fault("repeats-the-third") && found == 3)
    print_grid();
  return strcmp(task, "solve") == 0 || has_fault("stops-at-the-first");
}

void count_twice(void) {
  found *= 2;
}

static bool read_puzzle(void) {
  char header[32];
  char *rest = NULL;
  if (!fgets(header, sizeof header, stdin))
    return false;
  rows = (int)strtol(header, &rest, 10);
  columns = *rest == ' ' ? (int)strtol(rest, NULL, 10) : rows;
  for (int row = 0; row < rows; row++)
    if (scanf("%64s", grid[row]) != 1)
      return false;
  return true;
}

int main(int argc, char **argv) {
  if (argc < 3 || !read_puzzle())
    return EXIT_FAILURE;
  task = argv[2];
  fault = argc > 3 ? argv[3] : "";
  if (has_fault("crashes") && rows >= 6)
    return raise(SIGSEGV);
  if (has_fault("is-slow") && rows >= 4)
    (void)sleep(600);
  (strcmp(argv[1], "binary") == 0 ? solve_binary : solve_queens)();
  if (strcmp(task, "count") == 0)
    printf("%ld\n", found);
  else if (!found)
    printf("no solution\n");
  return EXIT_SUCCESS;
}
