#include "command/command.h"
#include "command/output/console.h"

int main(int argc, const char **argv) {
  console_open();
  return console_close(run_command_line(argc, argv));
}
