/* Calls one function of a C source for puzzlesat, once. Its argument is the file of the request,
 * as driver.py has it. The build defines SOURCE, and may define FUNCTION and what it RETURNS. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define main own_main
#include SOURCE
#undef main

static int read_size(const char *path) {
  char text[32] = "[";
  FILE *const file = fopen(path, "r");
  if (!file || !fgets(text, sizeof text, file) || fclose(file) != 0)
    exit(EXIT_FAILURE);
  return (int)strtol(text + 1, NULL, 10);
}

int main(int count, char **words) {
  const int size = count > 1 ? read_size(words[1]) : 0;
#if defined(RETURNS_BOARDS)
  int found = 0;
  int *heights = NULL;
  char ***const boards = FUNCTION(size, &found, &heights);
  printf("\nreturns\n%s", found ? "" : "[]\n");
  for (int board = 0; board < found; board++)
    for (int row = 0; row < heights[board]; row++)
      printf("%s\n%s", boards[board][row], row + 1 < heights[board] ? "" : "\n");
#elif defined(RETURNS_NOTHING)
  FUNCTION(size);
#elif defined(RETURNS_TRUTH)
  if (!FUNCTION(size))
    printf("\nreturns\nfalse\n");
#elif defined(FUNCTION)
  const long long result = FUNCTION(size);
  printf("\nreturns\n%lld\n", result);
#endif
  return size < 0;
}
