/* Calls one function of a C source for puzzlesat, once. Its argument is the file of the request,
 * as driver.py has it. The build defines SOURCE, and may define FUNCTION and what it RETURNS. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define main own_main
#include SOURCE
#undef main

#define VALUES "\n\035{\"return\": "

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
  printf(VALUES "[");
  for (int board = 0; board < found; board++) {
    printf(board ? ", [" : "[");
    for (int row = 0; row < heights[board]; row++)
      printf("%s\"%s\"", row ? ", " : "", boards[board][row]);
    printf("]");
  }
  printf("]}\n");
#elif defined(RETURNS_NOTHING)
  FUNCTION(size);
  printf(VALUES "null}\n");
#elif defined(RETURNS_TRUTH)
  const bool result = FUNCTION(size);
  printf(VALUES "%s}\n", result ? "true" : "false");
#elif defined(FUNCTION)
  const long long result = FUNCTION(size);
  printf(VALUES "%lld}\n", result);
#endif
  return size < 0;
}
