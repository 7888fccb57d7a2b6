/* Gives each named file to a fuzz target, without libFuzzer. */
#include <stdio.h>

#include "target.h"

int main(int argc, char **argv) {
  static uint8_t bytes[1 << 16];
  require(argc > 1);
  for (int i = 1; i < argc; i++) {
    FILE *const file = fopen(argv[i], "rb");
    require(file != NULL);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    require(fclose(file) == 0 && puts(argv[i]) >= 0);
    LLVMFuzzerTestOneInput(bytes, size);
  }
  return EXIT_SUCCESS;
}
